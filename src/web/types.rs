//! Writes the page's types from the Rust ones. `ONEPEG_WRITE_TYPES=1 cargo test --lib web::types` brings them up to date.

use ts_rs::{Config, TS};

use super::session::protocol;
use super::view::{
    answers, content, editing, records, sending, setup, shape, sketch, state, wording,
};
use crate::game::{PlayerId, Revision};
use crate::ids::GameId;
use crate::puzzle::{Board, BoardChoice, Hole, Jump, Named};
use crate::service::Control;
use crate::solver::random::Grade;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/page/protocol.d.ts");

/// Gives each of these types, which the other layers own, a name of its own on the page.
macro_rules! aliases {
    ($($rust:ty => $name:literal = $definition:expr,)*) => {$(
        impl TS for $rust {
            type WithoutGenerics = Self;
            type OptionInnerType = Self;

            fn name(_: &Config) -> String {
                $name.into()
            }

            fn inline(_: &Config) -> String {
                $definition.into()
            }

            fn decl(config: &Config) -> String {
                format!("type {} = {};", $name, Self::inline(config))
            }
        }
    )*};
}

aliases! {
    Hole => "Hole" = branded("Hole"),
    GameId => "GameId" = branded("GameId"),
    PlayerId => "PlayerId" = branded("PlayerId"),
    Revision => "Revision" = branded("Revision"),
    Jump => "Jump" = "[from: Hole, over: Hole, to: Hole]",
    Board => "AnyBoard" = one_of::<Board>() + " | Shape",
    BoardChoice => "BoardChoice" = one_of::<BoardChoice>(),
    sketch::Spot => "Spot" = "Hole",
    Control => "Control" = one_of::<Control>(),
    Grade => "Grade" = one_of::<Grade>(),
}

fn one_of<T: Named>() -> String {
    let names: Vec<String> = T::ALL
        .iter()
        .map(|each| format!("{:?}", each.name()))
        .collect();
    names.join(" | ")
}

/// A number that cannot be passed for one of another kind.
fn branded(name: &str) -> String {
    format!("number & {{ readonly brand: {name:?} }}")
}

macro_rules! declarations {
    ($($rust:ty),* $(,)?) => {{
        let config = Config::new().with_large_int("number");
        [$(format!("{}export {}\n", <$rust>::docs().unwrap_or_default(), <$rust>::decl(&config))),*].join("\n")
    }};
}

#[test]
fn the_pages_types_are_those_of_the_protocol() {
    let declared = declarations![
        Hole,
        GameId,
        PlayerId,
        Revision,
        Jump,
        Board,
        protocol::Hello,
        protocol::Request,
        protocol::Wish,
        protocol::Message,
        state::State,
        wording::Phrase,
        state::ShownHint,
        state::ShownSuggestion,
        state::Seat,
        Control,
        answers::Verdicts,
        answers::ReviewSteps,
        answers::Step,
        answers::Rings,
        state::ShownDaily,
        Grade,
        records::Records,
        records::BoardRecords,
        records::Dailies,
        records::ListedGame,
        sending::Sending,
        sending::Code,
        editing::Links,
        editing::Judgement,
        content::Content,
        content::Pegs,
        content::Tile,
        content::ListedChapter,
        content::Choice,
        content::LineStep,
        setup::Setup,
        setup::NamedShape,
        shape::Shape,
        sketch::Sketch,
        sketch::Spot,
        content::Preset,
        BoardChoice,
        setup::Words,
    ];
    let fresh = format!("// Written by src/web/types.rs. Do not edit it.\n\n{declared}");
    if std::env::var_os("ONEPEG_WRITE_TYPES").is_some() {
        std::fs::write(FILE, &fresh).unwrap();
    }
    assert!(
        std::fs::read_to_string(FILE).is_ok_and(|written| written == fresh),
        "{FILE} is stale; this test's file says how to write it anew"
    );
}
