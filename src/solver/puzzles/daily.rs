//! The daily puzzle, grown from its date alone. Every server must get the same one from every
//! release, so nothing here may change, down to the order of the random numbers.

use std::ops::Range;

use jiff::civil::{Date, Weekday, date};

use super::growth::{Random, grow};
use super::odds;
use crate::puzzle::{Board, Position, Puzzle};
use crate::solver::kernels::mix;

pub const BOARD: Board = Board::ENGLISH;

/// Each weekday's grade, Monday first: the pegs, and the band in which the chance that random play wins must fall.
const GRADES: [(u8, Range<f64>); 7] = [
    (8, 1.0 / 16.0..1.0 / 4.0),
    (9, 1.0 / 40.0..1.0 / 16.0),
    (10, 1.0 / 100.0..1.0 / 40.0),
    (11, 1.0 / 300.0..1.0 / 100.0),
    (12, 1.0 / 1_000.0..1.0 / 300.0),
    (13, 1.0 / 4_000.0..1.0 / 1_000.0),
    (14, 1.0 / 100_000.0..1.0 / 4_000.0),
];

/// Positions are dealt into this many lots and each week draws from the next lot.
/// So no puzzle, nor a mirror image of it, can return within this many weeks.
const LOTS: i64 = 128;

const FIRST_MONDAY: Date = date(2001, 1, 1);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Daily {
    pub date: Date,
    pub start: Position,
}

impl Daily {
    pub fn of(date: Date) -> Self {
        let day = date.duration_since(FIRST_MONDAY).as_hours() / 24;
        let lot = day.div_euclid(7).rem_euclid(LOTS) as u64;
        let (pegs, band) = grade(date.weekday());
        let mut random = Random(mix(day as u64));
        loop {
            let fits = |start: &Position| {
                mix(start.canonical().bits()) % LOTS as u64 == lot
                    && band.contains(&odds::chance_of_winning(Puzzle::new(*start)))
            };
            if let Some(start) = grow(BOARD, *pegs, &mut random).filter(fits) {
                return Self { date, start };
            }
        }
    }

    /// The daily's odds: random play wins one game in this many.
    pub fn one_in(self) -> u32 {
        odds::one_in(Puzzle::new(self.start))
    }
}

fn grade(weekday: Weekday) -> &'static (u8, Range<f64>) {
    &GRADES[weekday.to_monday_zero_offset() as usize]
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use jiff::ToSpan;

    use super::*;
    use crate::puzzle::Hole;
    use crate::solver::Solver;

    /// One whole round of the lots, which also shows that no lot lacks a puzzle for some weekday.
    #[test]
    fn dailies_are_solvable_different_and_harder_through_the_week() {
        let mut solver = Solver::new();
        let mut seen = HashSet::new();
        let mut yesterday = 0;
        for date in date(2026, 12, 21).series(1.day()).take(7 * LOTS as usize) {
            let daily = Daily::of(date);
            assert!(daily.start.peg_count() <= 16);
            assert!(seen.insert(daily.start.canonical()), "{date} repeats");
            let end = daily
                .start
                .after_all(solver.key(crate::puzzle::Puzzle::new(daily.start)).jumps);
            assert_eq!(end.peg_count(), 1, "{date}");
            assert!(
                date.weekday() == Weekday::Monday || daily.one_in() >= yesterday,
                "{date}"
            );
            yesterday = daily.one_in();
        }
    }

    #[test]
    fn released_dailies_never_change() {
        let pinned: [(Date, &[u8], u32); 4] = [
            (
                date(2026, 12, 25),
                &[4, 5, 8, 9, 10, 15, 18, 22, 23, 26, 27, 29],
                348,
            ),
            (date(2027, 1, 4), &[4, 5, 11, 12, 14, 15, 21, 22], 7),
            (date(2028, 2, 29), &[5, 6, 9, 14, 18, 19, 21, 29, 32], 36),
            (
                date(2030, 6, 30),
                &[4, 6, 9, 11, 15, 17, 18, 20, 21, 22, 25, 28, 30, 31],
                28616,
            ),
        ];
        for (date, pegs, one_in) in pinned {
            let daily = Daily::of(date);
            assert_eq!(
                (
                    daily.start.pegs().map(Hole::number).collect(),
                    daily.one_in()
                ),
                (pegs.to_vec(), one_in)
            );
        }
    }
}
