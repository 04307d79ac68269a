use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_bundle::FluentResource;

use super::*;
use crate::puzzle::{Board, KitPuzzle, Level, Named, Position, Puzzle, notation};
use crate::render::Paper;
use crate::service::Route;
use crate::solver::Solver;

const CATALOGUE: &str = include_str!("../../locales/en/onepeg.ftl");

fn sources(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(folder) => folder
            .map(|entry| sources(&entry.unwrap().path()))
            .collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

/// The build checks the arguments of a call only if it has at least one.
#[test]
fn every_message_parses_is_used_and_gets_its_arguments() {
    assert_eq!(
        FluentResource::try_new(CATALOGUE.into())
            .err()
            .map(|failed| failed.1),
        None
    );
    let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let code: String = code.split_whitespace().collect();
    let page = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/page/screens"));
    let ids: Vec<&str> = CATALOGUE
        .lines()
        .filter(|line| line.starts_with(char::is_alphabetic))
        .filter_map(|line| line.split(' ').next())
        .collect();
    assert!(ids.len() > 100);
    for id in ids {
        let is_used = page.contains(&["{{", id, "}}"].concat())
            || code.contains(&format!(",\"{id}\""))
            || CATALOGUE.contains(&format!("{{ {id} }}"));
        assert!(is_used, "{id} is not used");
        let is_called_bare = ["lang", "self"]
            .iter()
            .any(|of| code.contains(&format!("!({of},\"{id}\")")));
        let bare = Language::english().catalogue().get(id);
        assert!(!(is_called_bare && bare.contains("{$")), "{id}: {bare}");
    }
}

fn source(lang: Language) -> String {
    fs::read_to_string(format!(
        "{}/locales/{}/onepeg.ftl",
        env!("CARGO_MANIFEST_DIR"),
        lang.code()
    ))
    .unwrap()
}

/// Each message's text, with that of the messages that it refers to.
fn messages(lang: Language) -> BTreeMap<String, String> {
    let mut messages: Vec<(String, String)> = Vec::new();
    for line in source(lang).lines().filter(|line| !line.starts_with('#')) {
        match line
            .split_once(" =")
            .filter(|_| line.starts_with(char::is_alphabetic))
        {
            Some((id, text)) => messages.push((id.into(), text.into())),
            None => messages
                .last_mut()
                .into_iter()
                .for_each(|last| last.1 += line),
        }
    }
    for (id, text) in [messages.clone(), messages.clone()].concat() {
        for message in &mut messages {
            message.1 = message.1.replace(&format!("{{ {id} }}"), &text);
        }
    }
    messages.into_iter().collect()
}

#[test]
fn every_language_has_the_same_messages_arguments_and_commands() {
    let outline = |text: &str| {
        let name = |rest: &str| {
            rest.chars()
                .take_while(char::is_ascii_alphabetic)
                .collect::<String>()
        };
        let commands = text
            .split('`')
            .filter(|part| part.starts_with('/'))
            .map(String::from);
        text.split('$')
            .skip(1)
            .map(name)
            .chain(commands)
            .collect::<BTreeSet<_>>()
    };
    let english = messages(Language::english());
    assert_eq!(Language::codes()[0], "en");
    assert!(
        ["de", "es", "fr", "pt-BR", "ru"]
            .iter()
            .all(|code| Language::codes().contains(code))
    );
    for lang in Language::all() {
        assert_eq!(
            FluentResource::try_new(source(lang))
                .err()
                .map(|failed| failed.1),
            None
        );
        let own = messages(lang);
        assert!(own.keys().eq(english.keys()), "{}", lang.code());
        for (id, text) in &own {
            assert_eq!(outline(text), outline(&english[id]), "{} {id}", lang.code());
        }
    }
}

#[test]
fn a_message_that_a_language_lacks_is_english() {
    struct Partial;
    impl i18n_embed::I18nAssets for Partial {
        fn get_files(&self, path: &str) -> Vec<std::borrow::Cow<'_, [u8]>> {
            let text = if path.starts_with("en/") {
                CATALOGUE
            } else {
                "button-undo = Annulla"
            };
            vec![text.as_bytes().into()]
        }
        fn filenames_iter(&self) -> Box<dyn Iterator<Item = String>> {
            Box::new(std::iter::empty())
        }
    }
    let italian = language::Catalogue::read(&"it".parse().unwrap(), &Partial).messages;
    assert_eq!(
        [italian.get("button-undo"), italian.get("button-redo")],
        ["Annulla", "Redo"]
    );
}

#[test]
fn a_tag_finds_its_language_however_it_is_written() {
    for (tag, code) in [
        ("PT_br", "pt-BR"),
        ("pt", "pt-BR"),
        ("es-419", "es"),
        ("de_AT.UTF-8", "de"),
        (" en-GB", "en"),
    ] {
        assert_eq!(Language::find(tag).map(Language::code), Some(code));
    }
    assert!(Language::find("ja").is_none() && Language::find("").is_none());
}

#[test]
fn plurals_numbers_and_dates_are_each_languages_own() {
    let [russian, german] = ["ru", "de"].map(|code| Language::find(code).unwrap());
    assert_eq!(
        [1, 3, 11, 21].map(|pegs| tr!(russian, "peg-count", pegs = pegs)),
        ["1 фишка", "3 фишки", "11 фишек", "21 фишка"]
    );
    assert_eq!(german.number(14_880_u32), "14.880");
    assert_eq!(
        german.date(jiff::civil::date(2027, 3, 1)),
        "Montag, 1. März 2027"
    );
}

#[test]
fn what_the_bot_writes_in_any_language_is_read_back() {
    let start = Position::usual_start(Board::ENGLISH);
    let key = Solver::new().key(Puzzle::new(start)).jumps;
    for lang in Language::all() {
        for written in [lang.jumps(key.clone()), lang.short_jumps(key.clone())] {
            assert_eq!(
                notation::read(&written, start).as_ref(),
                Ok(&key),
                "{written}"
            );
        }
        for position in [
            start.after(key[0]),
            Position::new(Board::ENGLISH, Board::ENGLISH.holes()),
        ] {
            assert_eq!(
                notation::read_position(&lang.position(position), Board::ENGLISH),
                Ok(position)
            );
        }
        let examples = messages(lang);
        let examples = examples["help-notation"]
            .split('`')
            .skip(1)
            .step_by(2)
            .filter(|example| example.starts_with('4'));
        for example in examples {
            assert!(notation::Typed::parse(example).is_ok(), "{example}");
        }
    }
}

/// Drawing fails on a letter that the font lacks, and on a caption that is too long.
#[test]
fn every_language_can_be_drawn_and_printed() {
    for lang in Language::all() {
        for (id, text) in messages(lang) {
            let is_drawn = [
                "caption-", "rating-", "board-", "figure-", "puzzle-", "kit-",
            ]
            .iter()
            .any(|kind| id.starts_with(kind));
            let is_for_discord =
                id.contains("message") || id.contains("heading") && id.starts_with("board");
            assert!(
                !is_drawn || is_for_discord || text.chars().all(crate::render::can_draw),
                "{} {id}",
                lang.code()
            );
        }
        let dead_end = Puzzle::new(Position::usual_start(Board::ENGLISH));
        let jumps =
            notation::read("5-17, 24-10, 15-17, 18-16, 20-18, 32-24", dead_end.start).unwrap();
        let captions = [
            tr!(lang, "caption-hint-jump", jump = lang.jump(jumps[4])),
            tr!(lang, "caption-lost", number = 30),
            tr!(lang, "caption-stranded", number = 30),
            tr!(lang, "caption-better", jump = lang.short_jump(jumps[4])),
            tr!(lang, "caption-cost-a-peg", number = 30),
            lang.ending(dead_end, dead_end.after(jumps).start),
            format!(
                "★★☆ {}",
                lang.ending(
                    dead_end,
                    Position::new(Board::ENGLISH, Board::ENGLISH.centre())
                )
            ),
        ];
        for caption in captions {
            assert!(
                !crate::render::Picture {
                    caption,
                    ..lang.picture(dead_end, &[])
                }
                .png()
                .is_empty()
            );
        }
        let starts = Board::ALL
            .iter()
            .map(|&board| Puzzle::new(Position::usual_start(board)));
        assert!(
            lang.kit(KitPuzzle::of_level(Level::LAST), Paper::Letter)
                .pdf()
                .starts_with(b"%PDF")
        );
        for puzzle in starts.take(3).chain([Level::new(35).unwrap().puzzle()]) {
            let printed = KitPuzzle {
                puzzle,
                level: None,
            };
            let route = Route {
                printed,
                jumps: Solver::new().key(puzzle).jumps,
            };
            assert!(
                lang.kit(printed, Paper::Letter).pdf().starts_with(b"%PDF")
                    && lang.host_key(&route, Paper::A4).pdf().starts_with(b"%PDF")
            );
        }
    }
}
