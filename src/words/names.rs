//! What things are called, and how lists, numbers and dates are written.

use std::fmt::Display;

use jiff::civil::Date;

use super::{Language, tr};
use crate::puzzle::{Board, Chapter, Figure, Hole, Jump, Level, Named, Position, Puzzle, Rating};

impl Language {
    pub fn list(self, items: impl IntoIterator<Item = impl Display>) -> String {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        if items.is_empty() {
            tr!(self, "list-none")
        } else {
            items.join(&tr!(self, "list-separator"))
        }
    }

    /// Holes in order, with each run of three or more as its ends, such as `1–6, 9`.
    pub fn runs(self, holes: &[Hole]) -> String {
        let words = |run: &[Hole]| match run {
            [first, _, .., last] => format!("{first}–{last}"),
            _ => self.list(run),
        };
        self.list(
            holes
                .chunk_by(|one, next| one.number() + 1 == next.number())
                .map(words),
        )
    }

    /// Several things as one, such as `1, 7 and 11`.
    pub fn all_of(self, items: impl IntoIterator<Item = impl Display>) -> String {
        let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
        match items.split_last() {
            Some((last, first @ [_, ..])) => tr!(
                self,
                "list-and",
                first = self.list(first),
                second = last.as_str()
            ),
            _ => self.list(items),
        }
    }

    pub fn alternatives(self, items: impl IntoIterator<Item = impl Display>) -> String {
        let items = items.into_iter().map(|item| item.to_string());
        let joined =
            items.reduce(|first, second| tr!(self, "list-or", first = first, second = second));
        joined.unwrap_or_default()
    }

    /// A number with its thousands marked, such as `14,880`.
    pub fn number(self, number: impl Into<u64>) -> String {
        match number.into() {
            small @ ..1000 => small.to_string(),
            large => tr!(
                self,
                "thousands",
                thousands = self.number(large / 1000),
                units = format!("{:03}", large % 1000)
            ),
        }
    }

    pub fn date(self, date: Date) -> String {
        tr!(
            self,
            "date",
            weekday = date.weekday().to_monday_one_offset(),
            day = date.day(),
            month = date.month(),
            year = date.year()
        )
    }

    /// A span of days, such as `28 December – 3 January 2027`.
    pub fn dates(self, first: Date, last: Date) -> String {
        let day = |date: Date| {
            tr!(
                self,
                "day-and-month",
                day = date.day(),
                month = date.month()
            )
        };
        tr!(
            self,
            "dates",
            first = day(first),
            last = day(last),
            year = last.year()
        )
    }

    /// A jump in full, such as `4 over 2 into 1`.
    pub fn jump(self, Jump { from, over, to }: Jump) -> String {
        tr!(self, "jump", from = from, over = over, to = to)
    }

    /// A jump without its landing, such as `4 over 2`.
    pub fn short_jump(self, Jump { from, over, .. }: Jump) -> String {
        tr!(self, "jump-short", from = from, over = over)
    }

    /// A jump with an arrow for its direction, such as `4 ↗ 1`.
    pub fn arrow_jump(self, board: Board, jump: Jump) -> String {
        format!("{} {} {}", jump.from, board.arrow(jump), jump.to)
    }

    pub fn jumps(self, jumps: impl IntoIterator<Item = Jump>) -> String {
        self.list(jumps.into_iter().map(|jump| self.jump(jump)))
    }

    pub fn short_jumps(self, jumps: impl IntoIterator<Item = Jump>) -> String {
        self.list(jumps.into_iter().map(|jump| self.short_jump(jump)))
    }

    pub fn board(self, board: Board) -> String {
        tr!(self, "board-name", name = board.name())
    }

    pub fn figure(self, figure: Figure) -> String {
        match figure {
            Figure::Cross => tr!(self, "figure-cross"),
            Figure::Plus => tr!(self, "figure-plus"),
            Figure::Fireplace => tr!(self, "figure-fireplace"),
            Figure::Pyramid => tr!(self, "figure-pyramid"),
            Figure::Arrow => tr!(self, "figure-arrow"),
            Figure::Diamond => tr!(self, "figure-diamond"),
        }
    }

    pub fn puzzle(self, puzzle: Puzzle) -> String {
        self.with_finish(self.start(puzzle.start), puzzle)
    }

    pub(super) fn with_finish(self, title: String, puzzle: Puzzle) -> String {
        match puzzle.finish {
            Some(hole) => tr!(self, "puzzle-finish", title = title, hole = hole),
            None => title,
        }
    }

    pub fn level(self, level: Level) -> String {
        tr!(self, "puzzle-level", level = level.get())
    }

    pub fn chapter(self, chapter: Chapter) -> String {
        tr!(self, "chapter", name = chapter.name())
    }

    pub fn goal(self, puzzle: Puzzle) -> Option<String> {
        puzzle
            .finish
            .map(|hole| tr!(self, "goal-finish", hole = hole))
    }

    fn start(self, start: Position) -> String {
        let board = self.board(start.board());
        if let Some(hole) = start.only_empty_hole().filter(|_| start.is_whole()) {
            tr!(self, "puzzle-empty-hole", board = board, hole = hole)
        } else if let Some(figure) = Figure::of(start) {
            tr!(
                self,
                "puzzle-figure",
                board = board,
                figure = self.figure(figure)
            )
        } else {
            tr!(self, "puzzle-pegs", board = board, pegs = start.peg_count())
        }
    }

    pub fn daily(self, date: Date) -> String {
        tr!(self, "puzzle-daily", date = self.date(date))
    }

    pub fn position(self, position: Position) -> String {
        tr!(
            self,
            "position",
            empty = self.list(position.empty_holes()),
            pegs = self.list(position.pegs())
        )
    }

    pub fn rating(self, rating: Rating) -> String {
        match rating {
            Rating::MasterAlchemist => tr!(self, "rating-master-alchemist"),
            Rating::Genius => tr!(self, "rating-genius"),
            Rating::PrettySmart => tr!(self, "rating-pretty-smart"),
            Rating::Average => tr!(self, "rating-average"),
            Rating::KeepPracticing => tr!(self, "rating-keep-practicing"),
        }
    }
}
