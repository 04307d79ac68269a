//! The words of the printable kit and its key.

use super::{Language, tr};
use crate::puzzle::{Board, Jump, KitPuzzle, Lattice, Level, Position, Puzzle};
use crate::render::{CaptionedJump, HostKey, Kit, LogText, Paper, Rules, Section, Steps};
use crate::service::Route;

const ATTEMPTS_LOGGED: u8 = 3;

impl Language {
    pub fn kit_title(self, KitPuzzle { puzzle, level }: KitPuzzle) -> String {
        match level {
            Some(level) => self.with_finish(self.level(level), puzzle),
            None => self.puzzle(puzzle),
        }
    }

    pub fn kit(self, printed: KitPuzzle, paper: Paper) -> Kit {
        let Puzzle { start, finish } = printed.puzzle;
        let puzzle = self.kit_title(printed);
        Kit {
            start,
            finish,
            paper,
            title: tr!(self, "kit-title", puzzle = puzzle.as_str()),
            puzzle,
            rules: self.rules(printed.puzzle),
            board: Section::new(
                tr!(self, "kit-board-heading"),
                self.board_note(printed.level),
            ),
            scale: tr!(self, "kit-scale"),
            counters: Section::new(
                tr!(self, "kit-counters-heading"),
                tr!(
                    self,
                    "kit-counters-note",
                    needed = start.peg_count(),
                    spare = Kit::SPARE_COUNTERS
                ),
            ),
            log: self.move_log(),
            pencil: Section::new(
                tr!(self, "kit-pencil-heading"),
                tr!(self, "kit-pencil-note"),
            ),
        }
    }

    pub fn host_key(self, route: &Route, paper: Paper) -> HostKey {
        let puzzle = self.kit_title(route.printed);
        HostKey {
            paper,
            title: tr!(self, "kit-key-title", puzzle = puzzle.as_str()),
            puzzle,
            first_page: Section::new(tr!(self, "kit-key-heading"), tr!(self, "kit-key-note")),
            later_pages: Section::new(tr!(self, "kit-key-continued"), tr!(self, "kit-key-note")),
            steps: self.steps(route.printed.puzzle.start, &route.jumps),
        }
    }

    /// What stands above the playing board. A level of the course adds its lesson and its blocks.
    fn board_note(self, level: Option<Level>) -> String {
        let course =
            level.and_then(|level| Some([self.lesson(level), self.blocks(level.route()?)]));
        let sentences = [tr!(self, "kit-board-note")]
            .into_iter()
            .chain(course.into_iter().flatten());
        sentences.collect::<Vec<_>>().join(" ")
    }

    fn rules(self, puzzle: Puzzle) -> Rules {
        let start = puzzle.start;
        let (example, worked) = example(puzzle);
        let aside = (example != start).then(|| tr!(self, "kit-example-apart"));
        let directions = match start.board().lattice() {
            Lattice::Triangular => tr!(self, "kit-jump-triangular"),
            Lattice::Square => tr!(self, "kit-jump-square"),
        };
        let mut finish = vec![if start.is_classic() {
            tr!(self, "kit-finish")
        } else {
            tr!(self, "kit-finish-unrated")
        }];
        if let Some(hole) = puzzle.finish {
            finish.push(tr!(self, "kit-finish-named", hole = hole));
        } else if let Some(hole) = start.board().centre().filter(|_| start.is_classic()) {
            finish.push(tr!(self, "kit-finish-centre", hole = hole));
        }
        finish.push(tr!(self, "kit-finish-again"));
        Rules {
            top: Section::new(tr!(self, "kit-rules-heading"), tr!(self, "kit-rules-note")),
            before_example: vec![
                Section::new(
                    tr!(self, "kit-ready-heading"),
                    tr!(self, "kit-ready", counters = start.peg_count()),
                ),
                Section::new(
                    tr!(self, "kit-jump-heading"),
                    [directions, tr!(self, "kit-jump")].join(" "),
                ),
                Section::new(tr!(self, "kit-turns-heading"), tr!(self, "kit-turns")),
                Section::new(
                    tr!(self, "kit-example-heading"),
                    self.worked_example(aside, example, &worked),
                ),
            ],
            example: self.steps(example, &worked),
            after_example: vec![
                Section::new(tr!(self, "kit-undo-heading"), tr!(self, "kit-undo")),
                Section::new(tr!(self, "kit-finish-heading"), finish.join(" ")),
                Section::new(tr!(self, "kit-tips-heading"), tr!(self, "kit-tips")),
            ],
        }
    }

    fn worked_example(self, aside: Option<String>, start: Position, jumps: &[Jump]) -> String {
        let tell = |&jump: &Jump| {
            tr!(
                self,
                "kit-example-jump",
                jump = self.jump(jump),
                over = jump.over
            )
        };
        let mut sentences: Vec<String> = aside.into_iter().chain(jumps.iter().map(tell)).collect();
        let end = start.after_all(jumps.iter().copied());
        sentences.push(tr!(self, "kit-example-end", counters = end.peg_count()));
        sentences.join(" ")
    }

    fn steps(self, start: Position, jumps: &[Jump]) -> Steps {
        let captioned = |(number, &jump): (usize, &Jump)| CaptionedJump {
            jump,
            caption: tr!(self, "kit-diagram", number = number, jump = self.jump(jump)),
        };
        let end = start.after_all(jumps.iter().copied());
        Steps {
            start,
            jumps: (1..).zip(jumps).map(captioned).collect(),
            ending: tr!(self, "kit-diagram-end", counters = end.peg_count()),
        }
    }

    fn move_log(self) -> LogText {
        let attempt = |number: u8| tr!(self, "kit-log-attempt", number = number);
        LogText {
            top: Section::new(tr!(self, "kit-log-heading"), tr!(self, "kit-log-note")),
            names: tr!(self, "kit-log-names"),
            attempts: (1..=ATTEMPTS_LOGGED).map(attempt).collect(),
            columns: [
                tr!(self, "kit-log-mover"),
                tr!(self, "kit-log-from"),
                tr!(self, "kit-log-over"),
                tr!(self, "kit-log-into"),
            ],
            total: tr!(self, "kit-log-total"),
        }
    }
}

/// A position, and a turn of two jumps from it that tells nothing of how the puzzle is solved.
fn example(puzzle: Puzzle) -> (Position, Vec<Jump>) {
    let Puzzle { start, .. } = puzzle;
    let board = start.board();
    if puzzle == Puzzle::new(Position::usual_start(Board::TRIANGLE)) {
        let traditional = [board.jump(4, 1), board.jump(6, 4)];
        return (start, traditional.into_iter().flatten().collect());
    }
    // One peg takes two others. Neither jump can open the puzzle, so that nobody takes it for advice.
    let chains = board.jumps().flat_map(|first| {
        let follows = move |second: &Jump| second.from == first.to && second.to != first.from;
        board
            .jumps()
            .filter(follows)
            .map(move |second| [first, second])
    });
    let set_up = |[first, second]: [Jump; 2]| {
        (
            Position::new(board, [first.from, first.over, second.over]),
            vec![first, second],
        )
    };
    let first_turn: Vec<Position> = start
        .jumps()
        .map(|jump| start.after(jump))
        .chain([start])
        .collect();
    let could_open = |jump: &&Jump| {
        first_turn
            .iter()
            .any(|position| position.check(**jump).is_ok())
    };
    let likeness = |(_, jumps): &(Position, Vec<Jump>)| jumps.iter().filter(could_open).count();
    let least_alike = chains.map(set_up).min_by_key(likeness);
    // A small custom board may have no room for two jumps in a row.
    least_alike.unwrap_or_else(|| example(Puzzle::new(Position::usual_start(Board::ENGLISH))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{BoardChoice, Named, notation};

    #[test]
    fn a_board_with_no_room_for_a_turn_still_has_an_example() {
        let row = notation::read_puzzle("xx.", BoardChoice::Custom).unwrap();
        let (position, jumps) = example(row);
        assert_eq!((position.board(), jumps.len()), (Board::ENGLISH, 2));
    }

    #[test]
    fn only_the_usual_triangles_example_is_of_its_own_puzzle() {
        let usual = Puzzle::new(Position::usual_start(Board::TRIANGLE));
        let starts = Board::ALL.iter().flat_map(|&board| {
            board
                .holes()
                .map(move |empty| Puzzle::new(Position::start(board, empty)))
        });
        for puzzle in starts.chain(Level::all().map(Level::puzzle)) {
            let (position, jumps) = example(puzzle);
            assert_eq!(
                position.after_all(jumps.clone()).peg_count(),
                position.peg_count() - 2
            );
            let is_of_puzzle = jumps.iter().any(|&jump| puzzle.start.check(jump).is_ok());
            assert_eq!(is_of_puzzle, puzzle == usual, "{puzzle:?}");
        }
    }
}
