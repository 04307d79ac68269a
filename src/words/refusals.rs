//! Why typed text gave no jumps, and why a game refused.

use super::{Language, Text, sentence, tr};
use crate::game::Refusal;
use crate::puzzle::notation::{BadPosition, Cause, MAX_CHARACTERS, Misread};
use crate::puzzle::{BadShape, BoardChoice};
use crate::puzzle::{Board, Hole, Illegal, Lattice, Level, Named, Position, Puzzle};
use crate::service::{BadPuzzle, View};
use crate::solver::Finishes;

impl Language {
    /// Says why a game refused. Some refusals name a slash command, so a front end that has none words those itself.
    pub fn refusal(self, refusal: &Refusal, view: &View) -> Text {
        let name = |player| self.player(view, player);
        match *refusal {
            Refusal::Closed => sentence!(self, "refused-closed"),
            Refusal::Finished if view.kind.is_private() => {
                sentence!(self, "refused-finished-private")
            }
            Refusal::PrivateBoard => sentence!(self, "refused-private-board"),
            Refusal::Finished => sentence!(self, "refused-finished"),
            Refusal::Paused => sentence!(self, "refused-paused"),
            Refusal::NotPaused => sentence!(self, "refused-not-paused"),
            Refusal::NotFinished => sentence!(self, "refused-not-finished"),
            Refusal::StillInPlay => sentence!(self, "refused-still-in-play"),
            Refusal::NotYourTurn(mover) | Refusal::Spectator(mover) => {
                sentence!(self, "refused-not-your-turn", mover = name(mover))
            }

            Refusal::NobodySeated => sentence!(self, "status-nobody-seated"),
            Refusal::NotSeated => sentence!(self, "refused-not-seated"),
            Refusal::NotTeam => sentence!(self, "refused-not-team"),
            Refusal::NotHost => match view.host {
                Some(host) => sentence!(self, "refused-not-host", host = name(host)),
                None => sentence!(self, "refused-no-host"),
            },
            Refusal::NotHostInPlay => match view.host {
                Some(host) => sentence!(self, "refused-not-host-in-play", host = name(host)),
                None => sentence!(self, "refused-no-host"),
            },
            Refusal::HintNeedsASeat => sentence!(self, "refused-hint-needs-a-seat"),
            Refusal::SeveralSuggested => sentence!(self, "refused-several-suggested"),
            Refusal::TurnHasCome => sentence!(self, "refused-turn-has-come"),
            Refusal::HintsOff => sentence!(self, "refused-hints-off"),
            Refusal::Latecomer => sentence!(self, "refused-latecomer"),
            Refusal::BeforeJoining { own } => {
                sentence!(self, "refused-before-joining", jumps = own)
            }
            Refusal::AlreadySeated => sentence!(self, "refused-already-seated"),
            Refusal::TableFull(_) if !view.kind.has_further_tables() => {
                sentence!(self, "refused-no-seat-free")
            }
            Refusal::TableFull(seats) => sentence!(self, "refused-table-full", seats = seats.get()),
            Refusal::Removed => sentence!(self, "refused-removed"),
            Refusal::TargetNotInGame => sentence!(self, "refused-target-not-in-game"),
            Refusal::RemovingSelf => sentence!(self, "refused-removing-self"),
            Refusal::OwnHelper => sentence!(self, "refused-own-helper"),
            Refusal::NoHelper => sentence!(self, "refused-no-helper"),
            Refusal::HelperWasRemoved => sentence!(self, "refused-helper-was-removed"),
            Refusal::NobodyToPassTo => sentence!(self, "refused-nobody-to-pass-to"),
            Refusal::MoverNotIdle(mover) => {
                sentence!(self, "refused-mover-not-idle", mover = name(mover))
            }
            Refusal::PegCannotJump => sentence!(self, "refused-peg-cannot-jump"),
            Refusal::Misread(ref misread) => self.misread(misread, Some(view.position)),
            Refusal::TooManyJumps { typed, left } => {
                sentence!(self, "refused-too-many-jumps", typed = typed, jumps = left)
            }
            Refusal::NothingToUndo => sentence!(self, "refused-nothing-to-undo"),
            Refusal::UndoTooFar { played } => {
                sentence!(self, "refused-undo-too-far", jumps = played)
            }
            Refusal::RedoTooFar { undone } => {
                sentence!(self, "refused-redo-too-far", jumps = undone)
            }
            Refusal::NothingToRedo => sentence!(self, "refused-nothing-to-redo"),
        }
    }

    /// Says why typed text gave no jumps. With a `position`, the examples are jumps that can be played in it.
    pub fn misread(self, misread: &Misread, position: Option<Position>) -> Text {
        let cause = self.cause(&misread.cause, position);
        match misread.jump {
            Some(number) => sentence!(
                self,
                "misread-one-of-several",
                number = number,
                cause = cause
            ),
            None => cause,
        }
    }

    pub fn bad_puzzle(self, bad: &BadPuzzle) -> Text {
        match bad {
            // Another `board` would not help, since `pegs` has decided it.
            &BadPuzzle::NoSuchHole { board, number } if board.is_custom() => sentence!(
                self,
                "misread-no-such-hole",
                hole = number.to_string(),
                last = board.hole_count()
            ),
            &BadPuzzle::NoSuchHole { board, number } => sentence!(
                self,
                "problem-no-such-hole",
                hole = number.to_string(),
                board = self.board(board),
                last = board.hole_count()
            ),
            BadPuzzle::NoSuchLevel(number) => sentence!(
                self,
                "problem-no-such-level",
                level = number.to_string(),
                last = Level::LAST.get()
            ),
            BadPuzzle::FigureWithOtherStart => sentence!(self, "problem-figure"),
            &BadPuzzle::Clash(one, other) => {
                sentence!(self, "problem-clash", one = one, other = other)
            }
            &BadPuzzle::Unreadable(BoardChoice::Named(board), ref bad)
                if !bad.is_of_own_board() =>
            {
                sentence!(
                    self,
                    "problem-pegs",
                    cause = self.bad_position(bad, board),
                    board = self.board(board)
                )
            }
            BadPuzzle::Unreadable(_, bad) => self.bad_position(bad, Board::default()),
            BadPuzzle::NoShape => sentence!(self, "problem-no-shape"),
            BadPuzzle::NoJump => sentence!(self, "problem-no-jump"),
            BadPuzzle::TooFewPegs => sentence!(self, "problem-too-few-pegs"),
            BadPuzzle::Unsolvable {
                puzzle,
                finishes,
                empty_holes,
            } => self.unsolvable(*puzzle, finishes, empty_holes).into(),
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

    pub fn bad_position(self, bad: &BadPosition, board: Board) -> Text {
        let last = board.hole_count();
        match *bad {
            BadPosition::TooLong => self.cause(&Cause::TooLong, None),
            BadPosition::LinkWithoutCode => sentence!(self, "link-without-code"),
            BadPosition::DamagedCode => sentence!(self, "damaged-code"),
            BadPosition::Shape(BadShape::NoHole) => sentence!(self, "shape-no-hole"),
            BadPosition::Shape(BadShape::TooManyHoles(holes)) => sentence!(
                self,
                "shape-too-many-holes",
                holes = holes,
                most = Hole::MOST
            ),
            BadPosition::Shape(BadShape::TooLarge { rows, columns }) => sentence!(
                self,
                "shape-too-large",
                rows = rows,
                columns = columns,
                most = Board::SIDE
            ),
            BadPosition::NoShapeSign(sign) => sentence!(
                self,
                "shape-sign",
                sign = Text::quoting(&sign.escape_debug().to_string())
            ),
            BadPosition::UnclearSpaces => sentence!(self, "shape-spaces"),
            BadPosition::BadGameId => sentence!(self, "shape-game-id"),
            BadPosition::GameIdLength { letters, cells } => sentence!(
                self,
                "shape-game-id-length",
                letters = letters,
                cells = cells
            ),
            BadPosition::NoPeg => sentence!(self, "problem-too-few-pegs"),
            BadPosition::NoEmptyHole => sentence!(self, "shape-no-empty-hole"),
            BadPosition::NoJump => sentence!(self, "problem-no-jump"),
            BadPosition::NoSuchHole(ref name) => sentence!(
                self,
                "misread-no-such-hole",
                hole = name.to_string(),
                last = last
            ),
            BadPosition::Unknown(ref text) => {
                sentence!(
                    self,
                    "position-unknown",
                    text = Text::quoting(text),
                    last = last
                )
            }
            BadPosition::Pair(ref text) => {
                sentence!(
                    self,
                    "position-pair",
                    text = Text::quoting(text),
                    last = last
                )
            }
            BadPosition::BadRange(ref text) => {
                sentence!(self, "position-bad-range", text = Text::quoting(text))
            }
            BadPosition::BothEmptyAndPeg(hole) => sentence!(self, "position-both", hole = hole),
            BadPosition::SignCount(signs) => {
                sentence!(self, "position-sign-count", signs = signs, holes = last)
            }
            BadPosition::RowLength { row, signs, holes } => sentence!(
                self,
                "position-row-length",
                row = row,
                signs = signs,
                holes = holes
            ),
            BadPosition::RowCount(rows) => sentence!(
                self,
                "position-row-count",
                rows = rows,
                wanted = board.row_count()
            ),
            BadPosition::Grid { rows, columns } => {
                sentence!(self, "position-grid", rows = rows, columns = columns)
            }
            BadPosition::OtherBoard(other) => sentence!(
                self,
                "position-other-board",
                board = self.board(other),
                name = other.name()
            ),
            BadPosition::AmbiguousSigns(ref signs) => {
                let mark = || Text::from("\"".to_owned());
                let quoted = |sign: &char| {
                    Text::join([mark(), Text::quoting(&sign.to_string()), mark()], "")
                };
                let either =
                    |first, second| sentence!(self, "list-or", first = first, second = second);
                let signs = signs.iter().map(quoted).reduce(either).unwrap_or_default();
                sentence!(self, "position-ambiguous", signs = signs)
            }
        }
    }

    fn cause(self, cause: &Cause, position: Option<Position>) -> Text {
        let board = position.map(Position::board).unwrap_or_default();
        let example = match position.and_then(|position| position.jumps().next()) {
            Some(jump) => self.short_jump(jump),
            None => tr!(self, "misread-example"),
        };
        match *cause {
            Cause::Empty => sentence!(self, "misread-empty", example = example),
            Cause::TooLong => sentence!(
                self,
                "misread-too-long",
                limit = self.number(MAX_CHARACTERS as u64)
            ),
            Cause::NotAJump(ref text) => sentence!(
                self,
                "misread-not-a-jump",
                text = Text::quoting(text),
                example = example
            ),
            Cause::UnknownWord(ref unknown) => sentence!(
                self,
                "misread-unknown-word",
                word = Text::quoting(&unknown.word),
                context = Text::quoting(&unknown.context),
                example = example
            ),
            Cause::OneHole(hole, ref jumps) if jumps.is_empty() => {
                sentence!(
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
                sentence!(
                    self,
                    "misread-one-hole",
                    hole = hole,
                    jumps = self.list(jumps)
                )
            }
            Cause::NoSuchHole(ref name) => {
                sentence!(
                    self,
                    "misread-no-such-hole",
                    hole = name.to_string(),
                    last = board.hole_count()
                )
            }
            Cause::Coordinates => sentence!(self, "misread-coordinates", example = example),
            Cause::SameHole(hole) => sentence!(self, "misread-same-hole", hole = hole),
            Cause::NotInLine(from, to) => match board.lattice() {
                Lattice::Square => {
                    sentence!(self, "misread-not-in-square-line", from = from, to = to)
                }
                Lattice::Triangular => sentence!(self, "misread-not-in-line", from = from, to = to),
            },
            Cause::TooFar(from, to) => sentence!(self, "misread-too-far", from = from, to = to),
            Cause::OffTheBoard { from, over } => {
                sentence!(self, "misread-off-the-board", from = from, over = over)
            }
            Cause::LandsOnNeighbour(jump) => {
                sentence!(
                    self,
                    "misread-neighbour",
                    hole = jump.over,
                    from = jump.from,
                    jump = self.short_jump(jump)
                )
            }
            Cause::OverTheLanding(jump) => {
                sentence!(
                    self,
                    "misread-over-the-landing",
                    hole = jump.to,
                    from = jump.from,
                    jump = self.jump(jump)
                )
            }
            Cause::WrongLanding(jump, typed) => {
                sentence!(
                    self,
                    "misread-wrong-landing",
                    jump = self.short_jump(jump),
                    to = jump.to,
                    typed = typed
                )
            }
            Cause::WrongPeg(jump, typed) => sentence!(
                self,
                "misread-wrong-peg",
                from = jump.from,
                to = jump.to,
                over = jump.over,
                typed = typed
            ),
            Cause::Illegal(Illegal::NoPeg(hole)) => sentence!(self, "misread-no-peg", hole = hole),
            Cause::Illegal(Illegal::NothingToJump(hole)) => {
                sentence!(self, "misread-nothing-to-jump", hole = hole)
            }
            Cause::Illegal(Illegal::HoleTaken(hole)) => {
                sentence!(self, "misread-hole-taken", hole = hole)
            }
        }
    }
}
