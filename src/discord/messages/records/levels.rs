//! `/peg levels`, and the menus that list the levels.

use crate::discord::input::custom_id::CustomId;
use crate::discord::messages::{Button, Menu, MenuOption, Message, Row, Style, controls};
use crate::puzzle::Stars;
use crate::puzzle::{Chapter, Level, Named};
use crate::service::LevelRecords;
use crate::words::{Language, tr};

/// How many levels one menu lists, which is two chapters.
const LEVELS_A_MENU: usize = 20;

pub fn progress(lang: Language, records: &LevelRecords) -> Message {
    let mut lines = vec![tr!(lang, "levels-heading"), lang.levels_solved(records)];
    for &chapter in Chapter::ALL {
        let marks: String = chapter
            .levels()
            .map(|level| mark(records.get(&level)))
            .collect();
        let numbers = || chapter.levels().map(Level::get);
        let [first, last] = [numbers().min(), numbers().max()].map(Option::unwrap_or_default);
        lines.push(format!("{marks} {first}–{last} {}", lang.chapter(chapter)));
    }
    lines.push(tr!(lang, "levels-legend"));
    let next = next_to_play(records);
    lines.push(tr!(
        lang,
        "levels-next",
        level = next.get(),
        lesson = lang.lesson(next)
    ));
    let play = Button::new(
        CustomId::PlayLevel(next),
        tr!(lang, "button-play"),
        Style::Success,
    );
    let mut message = Message::lines(lines).buttons([play, controls::course(lang)]);
    message
        .rows
        .extend(menus(lang, records, CustomId::LevelMenu));
    message
}

pub fn menus(
    lang: Language,
    records: &LevelRecords,
    custom_id: impl Fn(usize) -> CustomId,
) -> Vec<Row> {
    let option = |&level: &Level| {
        let start = level.puzzle().start;
        MenuOption {
            label: format!(
                "{} {}",
                records.get(&level).copied().unwrap_or_default(),
                lang.level(level)
            ),
            description: tr!(
                lang,
                "menu-level",
                chapter = lang.chapter(level.chapter()),
                board = lang.board(start.board()),
                pegs = start.peg_count()
            ),
            value: level.to_string(),
        }
    };
    let menu = |(index, levels): (usize, &[Level])| {
        Row::Menu(Menu {
            custom_id: custom_id(index),
            placeholder: tr!(
                lang,
                "menu-levels",
                first = levels[0].get(),
                last = levels[levels.len() - 1].get()
            ),
            options: levels.iter().map(option).collect(),
        })
    };
    Level::all()
        .collect::<Vec<_>>()
        .chunks(LEVELS_A_MENU)
        .enumerate()
        .map(menu)
        .collect()
}

/// The first level that is unsolved, or else the first of those with the most left to earn.
fn next_to_play(records: &LevelRecords) -> Level {
    Level::all()
        .min_by_key(|level| records.get(level))
        .unwrap_or(Level::FIRST)
}

/// A level's stars as one sign, for a row of ten. The signs differ in shape too, so none depends on colour.
fn mark(stars: Option<&Stars>) -> &'static str {
    ["⬜", "1️⃣", "2️⃣", "⭐"][usize::from(stars.copied().unwrap_or_default().get())]
}
