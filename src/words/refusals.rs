//! Why typed text gave no jumps, and why a game refused.

use super::{Escape, Language, tr};
use crate::game::Refusal;
use crate::puzzle::notation::{BadPosition, Cause, MAX_CHARACTERS, Misread};
use crate::puzzle::{Board, Hole, Illegal, Lattice, Level, Named, Position, Puzzle};
use crate::service::{BadPuzzle, View};
use crate::solver::Finishes;

impl Language {
    /// Some name a slash command, so a front end that has none words those itself.
    pub fn refusal(self, refusal: &Refusal, view: &View, escape: Escape) -> String {
        let name = |player| self.player(view, player, escape);
        match *refusal {
            Refusal::Closed => tr!(self, "refused-closed"),
            Refusal::Finished if view.kind.is_private() => tr!(self, "refused-finished-private"),
            Refusal::PrivateBoard => tr!(self, "refused-private-board"),
            Refusal::Finished => tr!(self, "refused-finished"),
            Refusal::Paused => tr!(self, "refused-paused"),
            Refusal::NotPaused => tr!(self, "refused-not-paused"),
            Refusal::NotFinished => tr!(self, "refused-not-finished"),
            Refusal::StillInPlay => tr!(self, "refused-still-in-play"),
            Refusal::NotYourTurn(mover) => tr!(self, "refused-not-your-turn", mover = name(mover)),
            Refusal::Spectator(mover) => tr!(self, "refused-spectator", mover = name(mover)),
            Refusal::NobodySeated => tr!(self, "status-nobody-seated"),
            Refusal::NotSeated => tr!(self, "refused-not-seated"),
            Refusal::NotTeam => tr!(self, "refused-not-team"),
            Refusal::NotHost => match view.host {
                Some(host) => tr!(self, "refused-not-host", host = name(host)),
                None => tr!(self, "refused-no-host"),
            },
            Refusal::NotHostInPlay => match view.host {
                Some(host) => tr!(self, "refused-not-host-in-play", host = name(host)),
                None => tr!(self, "refused-no-host"),
            },
            Refusal::HintIsTheMovers => tr!(self, "refused-hint-is-the-movers"),
            Refusal::HintsOff => tr!(self, "refused-hints-off"),
            Refusal::Latecomer => tr!(self, "refused-latecomer"),
            Refusal::BeforeJoining { own } => tr!(self, "refused-before-joining", jumps = own),
            Refusal::AlreadySeated => tr!(self, "refused-already-seated"),
            Refusal::TableFull(seats) => tr!(self, "refused-table-full", seats = seats.get()),
            Refusal::Removed => tr!(self, "refused-removed"),
            Refusal::TargetNotInGame => tr!(self, "refused-target-not-in-game"),
            Refusal::RemovingSelf => tr!(self, "refused-removing-self"),
            Refusal::OwnHelper => tr!(self, "refused-own-helper"),
            Refusal::NoHelper => tr!(self, "refused-no-helper"),
            Refusal::HelperWasRemoved => tr!(self, "refused-helper-was-removed"),
            Refusal::NobodyToPassTo => tr!(self, "refused-nobody-to-pass-to"),
            Refusal::MoverNotIdle(mover) => {
                tr!(self, "refused-mover-not-idle", mover = name(mover))
            }
            Refusal::PegCannotJump => tr!(self, "refused-peg-cannot-jump"),
            Refusal::Misread(ref misread) => self.misread(misread, Some(view.position), escape),
            Refusal::TooManyJumps { typed, left } => {
                tr!(self, "refused-too-many-jumps", typed = typed, jumps = left)
            }
            Refusal::NothingToUndo => tr!(self, "refused-nothing-to-undo"),
            Refusal::UndoTooFar { played } => tr!(self, "refused-undo-too-far", jumps = played),
            Refusal::RedoTooFar { undone } => tr!(self, "refused-redo-too-far", jumps = undone),
            Refusal::NothingToRedo => tr!(self, "refused-nothing-to-redo"),
        }
    }

    /// With a `position`, the examples are jumps that can be played in it.
    pub fn misread(self, misread: &Misread, position: Option<Position>, escape: Escape) -> String {
        let cause = self.cause(&misread.cause, position, escape);
        match misread.jump {
            Some(number) => tr!(
                self,
                "misread-one-of-several",
                number = number,
                cause = cause
            ),
            None => cause,
        }
    }

    pub fn bad_puzzle(self, bad: &BadPuzzle, escape: Escape) -> String {
        match bad {
            &BadPuzzle::NoSuchHole { board, number } => tr!(
                self,
                "problem-no-such-hole",
                hole = number.to_string(),
                board = self.board(board),
                last = board.hole_count()
            ),
            BadPuzzle::NoSuchLevel(number) => tr!(
                self,
                "problem-no-such-level",
                level = number.to_string(),
                last = Level::LAST.get()
            ),
            BadPuzzle::FigureWithOtherStart => tr!(self, "problem-figure"),
            &BadPuzzle::Clash(one, other) => tr!(self, "problem-clash", one = one, other = other),
            BadPuzzle::Unreadable(board, bad) => tr!(
                self,
                "problem-pegs",
                cause = self.bad_position(bad, *board, escape),
                board = self.board(*board)
            ),
            BadPuzzle::TooFewPegs => tr!(self, "problem-too-few-pegs"),
            BadPuzzle::Unsolvable {
                puzzle,
                finishes,
                empty_holes,
            } => self.unsolvable(*puzzle, finishes, empty_holes),
        }
    }

    fn unsolvable(self, puzzle: Puzzle, finishes: &Finishes, empty_holes: &[Hole]) -> String {
        let start = self.puzzle(Puzzle::new(puzzle.start));
        let holes = self.list(empty_holes);
        let is_lost_anyhow = finishes.found.is_empty() && finishes.are_all;
        let Some(hole) = puzzle.finish.filter(|_| !is_lost_anyhow) else {
            return match empty_holes {
                [] => tr!(self, "unsolvable-pegs"),
                _ => tr!(self, "unsolvable-start", start = start, holes = holes),
            };
        };
        let mut sentences = vec![match finishes.found[..] {
            [] => tr!(self, "unsolvable-finish-alone", start = start, hole = hole),
            _ => tr!(
                self,
                "unsolvable-finish",
                start = start,
                hole = hole,
                finishes = self.list(&finishes.found)
            ),
        }];
        if !finishes.are_all {
            sentences.push(tr!(self, "unsolvable-others-unsure"));
        }
        if !empty_holes.is_empty() {
            sentences.push(tr!(
                self,
                "unsolvable-other-starts",
                hole = hole,
                holes = holes
            ));
        }
        sentences.join(" ")
    }

    pub fn bad_position(self, bad: &BadPosition, board: Board, escape: Escape) -> String {
        let last = board.hole_count();
        match *bad {
            BadPosition::TooLong => self.cause(&Cause::TooLong, None, escape),
            BadPosition::NoSuchHole(ref name) => tr!(
                self,
                "misread-no-such-hole",
                hole = name.to_string(),
                last = last
            ),
            BadPosition::Unknown(ref text) => {
                tr!(self, "position-unknown", text = escape(text), last = last)
            }
            BadPosition::Pair(ref text) => {
                tr!(self, "position-pair", text = escape(text), last = last)
            }
            BadPosition::BadRange(ref text) => tr!(self, "position-bad-range", text = escape(text)),
            BadPosition::BothEmptyAndPeg(hole) => tr!(self, "position-both", hole = hole),
            BadPosition::SignCount(signs) => {
                tr!(self, "position-sign-count", signs = signs, holes = last)
            }
            BadPosition::RowLength { row, signs, holes } => tr!(
                self,
                "position-row-length",
                row = row,
                signs = signs,
                holes = holes
            ),
            BadPosition::RowCount(rows) => tr!(
                self,
                "position-row-count",
                rows = rows,
                wanted = board.row_count()
            ),
            BadPosition::Grid { rows, columns } => {
                tr!(self, "position-grid", rows = rows, columns = columns)
            }
            BadPosition::OtherBoard(other) => tr!(
                self,
                "position-other-board",
                board = self.board(other),
                name = other.name()
            ),
            BadPosition::AmbiguousSigns(ref signs) => {
                let quoted = signs
                    .iter()
                    .map(|sign| format!("\"{}\"", escape(&sign.to_string())));
                tr!(
                    self,
                    "position-ambiguous",
                    signs = self.alternatives(quoted)
                )
            }
        }
    }

    fn cause(self, cause: &Cause, position: Option<Position>, escape: Escape) -> String {
        let board = position.map(Position::board).unwrap_or_default();
        let example = match position.and_then(|position| position.jumps().next()) {
            Some(jump) => self.short_jump(jump),
            None => tr!(self, "misread-example"),
        };
        match *cause {
            Cause::Empty => tr!(self, "misread-empty", example = example),
            Cause::TooLong => tr!(
                self,
                "misread-too-long",
                limit = self.number(MAX_CHARACTERS as u64)
            ),
            Cause::NotAJump(ref text) => tr!(
                self,
                "misread-not-a-jump",
                text = escape(text),
                example = example
            ),
            Cause::UnknownWord(ref unknown) => tr!(
                self,
                "misread-unknown-word",
                word = escape(&unknown.word),
                context = escape(&unknown.context),
                example = example
            ),
            Cause::OneHole(hole, ref jumps) if jumps.is_empty() => {
                tr!(
                    self,
                    "misread-one-stuck-hole",
                    hole = hole,
                    example = example
                )
            }
            Cause::OneHole(hole, ref jumps) => {
                let jumps = jumps
                    .iter()
                    .map(|&jump| format!("`{}`", self.short_jump(jump)));
                tr!(
                    self,
                    "misread-one-hole",
                    hole = hole,
                    jumps = self.list(jumps)
                )
            }
            Cause::NoSuchHole(ref name) => {
                tr!(
                    self,
                    "misread-no-such-hole",
                    hole = name.to_string(),
                    last = board.hole_count()
                )
            }
            Cause::Coordinates => tr!(self, "misread-coordinates", example = example),
            Cause::SameHole(hole) => tr!(self, "misread-same-hole", hole = hole),
            Cause::NotInLine(from, to) => match board.lattice() {
                Lattice::Square => tr!(self, "misread-not-in-square-line", from = from, to = to),
                Lattice::Triangular => tr!(self, "misread-not-in-line", from = from, to = to),
            },
            Cause::TooFar(from, to) => tr!(self, "misread-too-far", from = from, to = to),
            Cause::OffTheBoard { from, over } => {
                tr!(self, "misread-off-the-board", from = from, over = over)
            }
            Cause::LandsOnNeighbour(jump) => {
                tr!(
                    self,
                    "misread-neighbour",
                    hole = jump.over,
                    from = jump.from,
                    jump = self.short_jump(jump)
                )
            }
            Cause::OverTheLanding(jump) => {
                tr!(
                    self,
                    "misread-over-the-landing",
                    hole = jump.to,
                    from = jump.from,
                    jump = self.jump(jump)
                )
            }
            Cause::WrongLanding(jump, typed) => {
                tr!(
                    self,
                    "misread-wrong-landing",
                    jump = self.short_jump(jump),
                    to = jump.to,
                    typed = typed
                )
            }
            Cause::WrongPeg(jump, typed) => tr!(
                self,
                "misread-wrong-peg",
                from = jump.from,
                to = jump.to,
                over = jump.over,
                typed = typed
            ),
            Cause::Illegal(Illegal::NoPeg(hole)) => tr!(self, "misread-no-peg", hole = hole),
            Cause::Illegal(Illegal::NothingToJump(hole)) => {
                tr!(self, "misread-nothing-to-jump", hole = hole)
            }
            Cause::Illegal(Illegal::HoleTaken(hole)) => {
                tr!(self, "misread-hole-taken", hole = hole)
            }
        }
    }
}
