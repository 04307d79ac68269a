//! How a game stands, and what has just happened in it.

use super::{Language, Text, sentence, tr};
use crate::game::{DailyLabel, Event, Origin, PlayerId};
use crate::puzzle::Level;
use crate::service::Suggestion;
use crate::service::{Finish, LevelRecord, LevelRecords, View};

/// The most characters of a name in a line about suggestions.
const SHORT_NAME: usize = 14;

impl Language {
    /// The language of what a whole channel reads about this game.
    pub fn of_game(view: &View) -> Self {
        Self::of(view.language.as_ref())
    }

    pub fn title(self, view: &View) -> String {
        let board = || self.board(view.position.board());
        let title = match (view.daily, view.origin) {
            (Some(daily), _) => self.daily(daily.date),
            (None, Origin::Standard) => return self.puzzle(view.puzzle),
            (None, Origin::Level(level)) => self.level(level),
            (None, Origin::Pegs) => tr!(self, "puzzle-by-hand", board = board()),
            (None, Origin::Random { .. }) => tr!(self, "puzzle-random", board = board()),
        };
        self.with_finish(title, view.puzzle)
    }

    /// What there is to say of a puzzle before its first jump.
    pub fn introduction(self, view: &View) -> Option<String> {
        match (view.daily, view.origin) {
            (Some(daily), _) => Some(self.grade(daily)),
            (None, Origin::Level(level)) => Some(self.lesson(level.chapter())),
            (None, Origin::Random { one_in }) => {
                Some(tr!(self, "random-odds", games = self.number(one_in)))
            }
            (None, _) => self.goal(view.puzzle),
        }
    }

    pub fn levels_solved(self, records: &LevelRecords) -> String {
        let count = |is_it: fn(&&LevelRecord) -> bool| records.values().filter(is_it).count();
        tr!(
            self,
            "levels-solved",
            solved = records.len(),
            total = Level::LAST.get(),
            unassisted = count(|record| record.unassisted),
            par = count(|record| record.at_par)
        )
    }

    /// Says how many moves a solved game took, beside par if that is known.
    /// Gives `None` for a game that is not solved.
    pub fn moves(self, view: &View) -> Option<String> {
        let moves = view
            .finish
            .as_ref()
            .filter(|finish| finish.is_solved)?
            .moves;
        Some(match view.par {
            Some(par) if par.is_exact => tr!(self, "moves-and-par", moves = moves, par = par.moves),
            Some(par) => tr!(self, "moves-and-best", moves = moves, par = par.moves),
            None => tr!(self, "moves-alone", moves = moves),
        })
    }

    pub fn grade(self, daily: DailyLabel) -> String {
        let weekday = daily.date.weekday().to_monday_one_offset();
        tr!(
            self,
            "daily-grade",
            weekday = weekday,
            games = self.number(daily.one_in)
        )
    }

    pub fn player(self, view: &View, player: PlayerId) -> Text {
        match view.person(player) {
            // The host of a web table need not give a name.
            Some(person) if person.name.is_empty() => sentence!(self, "nameless-player"),
            Some(person) => Text::quoting(&person.name),
            None => sentence!(self, "former-player"),
        }
    }

    /// A player's name, cut to fit a line of a phone beside a jump.
    pub fn short_player(self, view: &View, player: PlayerId) -> Text {
        match view.person(player) {
            Some(person) if person.name.chars().count() > SHORT_NAME => {
                let start: String = person.name.chars().take(SHORT_NAME - 1).collect();
                Text::quoting(&format!("{}…", start.trim_end()))
            }
            _ => self.player(view, player),
        }
    }

    /// Several names as one, such as `Ana, Bo and Cy`.
    pub fn names(self, names: impl IntoIterator<Item = Text>) -> Text {
        let mut names: Vec<Text> = names.into_iter().collect();
        let last = names.pop().unwrap_or_default();
        if names.is_empty() {
            return last;
        }
        let first = Text::join(names, &tr!(self, "list-separator"));
        sentence!(self, "list-and", first = first, second = last)
    }

    /// Says who suggests a jump.
    pub fn suggestion(self, view: &View, Suggestion { jump, by }: &Suggestion) -> Text {
        let players = self.names(by.iter().map(|&player| self.short_player(view, player)));
        let jump = self.short_jump(*jump);
        match by[..] {
            [_] => sentence!(self, "suggests-one", player = players, jump = jump),
            _ => sentence!(self, "suggests-several", players = players, jump = jump),
        }
    }

    /// Says what has just happened, or gives `None` where the board shows that by itself.
    pub fn news(self, view: &View) -> Option<Text> {
        let name = |player| self.player(view, player);
        Some(match *view.event()? {
            Event::Joined(player) => sentence!(self, "news-joined", player = name(player)),
            Event::Left(player) => sentence!(self, "news-left", player = name(player)),
            Event::Skipped(player) => sentence!(self, "news-skipped", player = name(player)),
            Event::Unseated(player) => sentence!(self, "news-unseated", player = name(player)),
            Event::StillThinking(player) => {
                sentence!(self, "news-still-thinking", player = name(player))
            }
            Event::HelperSet(player, Some(helper)) => sentence!(
                self,
                "news-helper",
                helper = name(helper),
                player = name(player)
            ),
            Event::HelperSet(player, None) => {
                sentence!(self, "news-no-helper", player = name(player))
            }
            Event::Removed(player) => sentence!(self, "news-removed", player = name(player)),
            Event::Undone(player, ref jumps) => match jumps[..] {
                [jump] => sentence!(
                    self,
                    "news-undid-one",
                    player = name(player),
                    jump = self.jump(jump)
                ),
                _ => sentence!(
                    self,
                    "news-undid-several",
                    player = name(player),
                    jumps = jumps.len()
                ),
            },
            Event::Redone(jumps) => sentence!(self, "news-redone", jumps = jumps),
            Event::Restarted => sentence!(self, "news-restarted", attempt = view.attempt.0),
            Event::Jumped
            | Event::Suggested(..)
            | Event::Withdrew(_)
            | Event::Handled
            | Event::Ended
            | Event::Resumed
            | Event::Hinted
            | Event::Paused
            | Event::MoverIdle => return None,
        })
    }

    /// Says how a game finished: its rating, and what is left on the board.
    pub fn verdict(self, view: &View, finish: &Finish) -> Text {
        let rating = self.rating(finish.rating);
        match view.position.pegs().next() {
            Some(hole) if finish.is_solved => {
                sentence!(self, "status-solved", rating = rating, hole = hole)
            }
            Some(hole)
                if let (Some(wanted), 1) = (view.puzzle.finish, view.position.peg_count()) =>
            {
                sentence!(
                    self,
                    "status-missed",
                    rating = rating,
                    hole = hole,
                    finish = wanted
                )
            }
            _ => sentence!(
                self,
                "status-finished",
                rating = rating,
                pegs = view.position.peg_count()
            ),
        }
    }

    pub fn credits(self, view: &View, finish: &Finish) -> Option<Text> {
        let name = |&player: &PlayerId| self.player(view, player);
        let names = |players: &[PlayerId]| {
            Text::join(players.iter().map(name), &tr!(self, "list-separator"))
        };
        let mut unassisted = finish.credited.clone();
        unassisted.retain(|player| !finish.assisted.contains(player));
        Some(match (&unassisted[..], &finish.assisted[..]) {
            ([], []) => return None,
            (all, []) => sentence!(self, "status-recorded", players = names(all)),
            ([], all) => sentence!(self, "status-recorded-assisted", players = names(all)),
            (some, others) => sentence!(
                self,
                "status-recorded-both",
                players = names(some),
                assisted = names(others)
            ),
        })
    }
}
