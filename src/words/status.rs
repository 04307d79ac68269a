//! How a game stands, and what has just happened in it.

use super::{Language, Text, sentence, tr};
use crate::game::{DailyLabel, Event, Origin, PlayerId};
use crate::puzzle::Level;
use crate::puzzle::{Figure, Named, Par, Stars};
use crate::service::Stats;
use crate::service::Suggestion;
use crate::service::{Finish, LevelRecords, View};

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
            (None, Origin::Pegs | Origin::Unsolvable(_))
                if view.position.board().is_custom() && !view.kind.is_private() =>
            {
                board()
            }
            (None, Origin::Standard | Origin::Unsolvable(_)) => return self.puzzle(view.puzzle),
            (None, Origin::Level(level)) => self.level(level),
            (None, _) if view.kind.is_private() => return self.puzzle(view.puzzle),
            (None, Origin::Pegs) => tr!(self, "puzzle-by-hand", board = board()),
            (None, Origin::Random { .. }) => tr!(self, "puzzle-random", board = board()),
        };
        self.with_finish(title, view.puzzle)
    }

    /// What there is to say of a puzzle before its first jump, besides a level's lesson.
    pub fn introduction(self, view: &View) -> Option<String> {
        let about = match (view.daily, view.origin) {
            (Some(daily), _) => Some(self.grade(daily)),
            (None, Origin::Level(_) | Origin::Random { .. }) => None,
            (None, Origin::Unsolvable(best)) => Some(self.best_possible(best, view.puzzle)),
            (None, Origin::Pegs) => self.goal(view.puzzle),
            (None, Origin::Standard) => return self.goal(view.puzzle),
        };
        let sentences: Vec<String> = about
            .into_iter()
            .chain(view.par.map(|par| self.par(par)))
            .collect();
        (!sentences.is_empty()).then(|| sentences.join(" "))
    }

    pub fn par(self, par: Par) -> String {
        if par.is_exact {
            tr!(self, "par", moves = par.moves)
        } else {
            tr!(self, "best-known", moves = par.moves)
        }
    }

    pub fn levels_solved(self, records: &LevelRecords) -> String {
        tr!(
            self,
            "levels-solved",
            solved = records.len(),
            total = Level::LAST.get(),
            stars = Stars::total(records.values().copied())
        )
    }

    /// A line each for the dailies, the levels and the figures, where someone has solved any.
    pub fn achievements(self, stats: &Stats) -> Vec<String> {
        let mut lines = Vec::new();
        let dailies = stats.dailies();
        if !dailies.is_empty() {
            lines.push(tr!(
                self,
                "stats-dailies",
                solved = self.number(dailies.len() as u64),
                stars = self.number(Stars::total(dailies.into_values()))
            ));
        }
        lines.extend((!stats.levels.is_empty()).then(|| self.levels_solved(&stats.levels)));
        let figures = stats.figures();
        if !figures.is_empty() {
            let named = figures
                .iter()
                .map(|&(figure, stars)| format!("{} {stars}", self.figure(figure)));
            lines.push(tr!(
                self,
                "stats-figures",
                solved = figures.len(),
                total = Figure::ALL.len(),
                figures = self.list(named)
            ));
        }
        lines
    }

    /// Says how many moves a solved game took, beside par if that is known.
    /// Gives `None` for a game that is not solved, and on a level that does not speak of moves.
    pub fn moves(self, view: &View) -> Option<String> {
        if view.level().is_some_and(|level| !level.speaks_of_par()) {
            return None;
        }
        let moves = view
            .finish
            .as_ref()
            .filter(|finish| finish.is_solved)?
            .moves;
        let count = match view.par {
            Some(par) if par.is_exact && view.has_par_to_centre() => {
                tr!(self, "moves-and-centre", moves = moves, par = par.moves)
            }
            Some(par) if par.is_exact => tr!(self, "moves-and-par", moves = moves, par = par.moves),
            Some(par) => tr!(self, "moves-and-best", moves = moves, par = par.moves),
            None => tr!(self, "moves-alone", moves = moves),
        };
        // Small puzzles are where people first meet the word, which matters to whoever has missed par.
        Some(
            if view.puzzle.start.is_classic() || !view.has_missed_par() {
                count
            } else {
                [count, tr!(self, "what-a-move-is")].join(" ")
            },
        )
    }

    pub fn grade(self, daily: DailyLabel) -> String {
        let weekday = daily.date.weekday().to_monday_one_offset();
        tr!(self, "daily-grade", weekday = weekday)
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

    /// Says how a game finished: its stars or that it is not solved, its rating if it has one, and what is left.
    pub fn verdict(self, view: &View, finish: &Finish) -> Text {
        let (pegs, stars) = (view.position.peg_count(), finish.stars.to_string());
        let rating = view
            .position
            .rating()
            .filter(|_| view.puzzle.start.is_classic())
            .map(|rating| self.rating(rating));
        let title = || rating.clone().unwrap_or_else(|| tr!(self, "not-solved"));
        match (view.position.pegs().next(), view.puzzle.finish) {
            (Some(hole), _) if finish.is_solved => match rating {
                Some(rating) => sentence!(
                    self,
                    "status-solved",
                    stars = stars,
                    rating = rating,
                    hole = hole
                ),
                // The count of moves follows, and says that it is solved.
                None if self.moves(view).is_some() => {
                    sentence!(self, "status-well-done", stars = stars)
                }
                None => sentence!(self, "status-starred", stars = stars),
            },
            _ if view.has_reached_its_best() => Text::join(
                [
                    sentence!(self, "status-finished", rating = title(), pegs = pegs),
                    sentence!(self, "status-best-possible"),
                ],
                " ",
            ),
            (Some(hole), Some(wanted)) if pegs == 1 => sentence!(
                self,
                "status-missed",
                rating = title(),
                hole = hole,
                finish = wanted
            ),
            _ => sentence!(self, "status-finished", rating = title(), pegs = pegs),
        }
    }

    pub fn credits(self, view: &View, finish: &Finish) -> Option<Text> {
        let name = |&player: &PlayerId| self.player(view, player);
        let names = |players: &[PlayerId]| self.names(players.iter().map(name));
        let mut unassisted = finish.credited.clone();
        unassisted.retain(|player| !finish.assisted.contains(player));
        Some(match (&unassisted[..], &finish.assisted[..]) {
            ([], []) => return None,
            _ if !finish.is_solved => {
                sentence!(self, "status-played", players = names(&finish.credited))
            }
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
