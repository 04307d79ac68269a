//! The words of the printable kit and its key.

use super::{Language, tr};
use crate::puzzle::{Jump, Lattice, Position};
use crate::render::{CaptionedJump, HostKey, Kit, LogText, Paper, Rules, Section, Steps};
use crate::service::Route;

/// The players' file shows this much of the key, and no more.
const WORKED_JUMPS: usize = 2;
const ATTEMPTS_LOGGED: u8 = 3;

impl Language {
    pub fn kit(self, route: &Route, paper: Paper) -> Kit {
        let start = route.puzzle.start;
        let puzzle = self.puzzle(route.puzzle);
        Kit {
            start,
            finish: route.puzzle.finish,
            paper,
            title: tr!(self, "kit-title", puzzle = puzzle.as_str()),
            puzzle,
            rules: self.rules(route),
            board: Section::new(tr!(self, "kit-board-heading"), tr!(self, "kit-board-note")),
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
        let puzzle = self.puzzle(route.puzzle);
        HostKey {
            paper,
            title: tr!(self, "kit-key-title", puzzle = puzzle.as_str()),
            puzzle,
            first_page: Section::new(tr!(self, "kit-key-heading"), tr!(self, "kit-key-note")),
            later_pages: Section::new(tr!(self, "kit-key-continued"), tr!(self, "kit-key-note")),
            steps: self.steps(route.puzzle.start, &route.jumps),
        }
    }

    fn rules(self, route: &Route) -> Rules {
        let start = route.puzzle.start;
        let worked = &route.jumps[..WORKED_JUMPS.min(route.jumps.len())];
        let directions = match start.board().lattice() {
            Lattice::Triangular => tr!(self, "kit-jump-triangular"),
            Lattice::Square => tr!(self, "kit-jump-square"),
        };
        let mut finish = vec![tr!(self, "kit-finish")];
        if let Some(hole) = route.puzzle.finish {
            finish.push(tr!(self, "kit-finish-named", hole = hole));
        } else if let Some(hole) = start.board().centre() {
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
                    self.worked_example(start, worked),
                ),
            ],
            example: self.steps(start, worked),
            after_example: vec![
                Section::new(tr!(self, "kit-undo-heading"), tr!(self, "kit-undo")),
                Section::new(tr!(self, "kit-finish-heading"), finish.join(" ")),
                Section::new(tr!(self, "kit-tips-heading"), tr!(self, "kit-tips")),
            ],
        }
    }

    fn worked_example(self, start: Position, jumps: &[Jump]) -> String {
        let tell = |&jump: &Jump| {
            tr!(
                self,
                "kit-example-jump",
                jump = self.jump(jump),
                over = jump.over
            )
        };
        let mut sentences: Vec<String> = jumps.iter().map(tell).collect();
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
