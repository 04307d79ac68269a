//! What a visitor has done, and the games that they can go back to.

use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::Serialize;

use super::content::Pegs;
use super::wording::plain;
use crate::ids::{GameId, UserId};
use crate::puzzle::{Board, Level, Puzzle, Stars};
use crate::service::{Belongings, Destination, Stats, Tally, View};
use crate::web::address::Address;
use crate::words::{Language, sentence, tr};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Records {
    boards: Vec<BoardRecords>,
    /// A line each for the dailies, the levels and the figures.
    achievements: Vec<String>,
    /// The best stars of each level, in order.
    levels: Vec<u8>,
    /// How many levels are solved, as a sentence.
    progress: String,
    dailies: Dailies,
    games: Vec<ListedGame>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardRecords {
    board: String,
    played: String,
    fewest: String,
    wins: String,
    stars: String,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Dailies {
    /// The visitor's date.
    today: String,
    streak: u32,
    longest: u32,
    /// The stars of each date that was solved on its day.
    solved: BTreeMap<String, u8>,
    /// The stars of each date that was solved at all, on a board that is still kept.
    practised: BTreeMap<String, u8>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct ListedGame {
    game: GameId,
    path: String,
    title: String,
    /// Who else is there, or else how many pegs are left.
    note: String,
    is_awaited: bool,
    puzzle: Pegs,
}

impl Records {
    pub fn new(
        lang: Language,
        reader: UserId,
        today: Date,
        stats: &Stats,
        belongings: Belongings,
    ) -> Self {
        let of_board = |(board, tally): (Board, &Tally)| BoardRecords {
            board: lang.board(board),
            played: lang.number(tally.played()),
            fewest: lang.number(tally.fewest_pegs().unwrap_or_default()),
            wins: lang.number(tally.wins),
            stars: lang.number(tally.stars()),
        };
        let by_date = |days: BTreeMap<Date, Stars>| {
            days.iter()
                .map(|(date, stars)| (date.to_string(), stars.get()))
                .collect()
        };
        let stars_of = |level| stats.levels.get(&level).map_or(0, |stars| stars.get());
        Self {
            boards: stats.played_boards().map(of_board).collect(),
            achievements: lang.achievements(stats),
            levels: Level::all().map(stars_of).collect(),
            progress: lang.levels_solved(&stats.levels),
            dailies: Dailies {
                today: today.to_string(),
                streak: stats.streak,
                longest: stats.longest_streak,
                solved: by_date(stats.dailies()),
                practised: by_date(belongings.dailies),
            },
            games: belongings
                .games
                .iter()
                .map(|view| ListedGame::new(lang, reader, view))
                .collect(),
        }
    }
}

impl ListedGame {
    fn new(lang: Language, reader: UserId, view: &View) -> Self {
        let others = view
            .seated
            .iter()
            .filter(|&&player| view.player(reader) != Some(player));
        let names = lang.names(others.map(|&player| lang.short_player(view, player)));
        Self {
            game: view.game,
            path: match view.place.table() {
                Some(table) => Destination::Table(table, None).link(""),
                None => Address::of(view.challenge()).to_string(),
            },
            title: lang.title(view),
            note: if view.is_shared() {
                plain(&sentence!(lang, "web-with", players = names))
            } else {
                tr!(lang, "web-pegs-left", pegs = view.position.peg_count())
            },
            is_awaited: view.is_shared() && view.rights(reader).why_not_jump().is_none(),
            puzzle: Pegs::of(Puzzle {
                start: view.position,
                ..view.puzzle
            }),
        }
    }
}
