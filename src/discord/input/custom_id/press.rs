//! What a button or a menu of a game stands for.

use std::fmt;
use std::str::FromStr;

use crate::game::{Help, HintStage};
use crate::puzzle::{Board, BoardChoice, Hole, JumpEnds, Level, Named};
use crate::service::Step;
use crate::solver::random::Grade;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Jump(JumpEnds),
    /// A menu of jumps. It is numbered, because a message may need more than one.
    JumpMenu(usize),
    PegMenu,
    PutDown,
    Undo,
    Redo,
    Rewind(usize),
    /// Asks for a hint. It names its stage, so that a double tap does not give the jump away.
    Hint(HintStage),
    Join,
    Restart,
    End,
    Review,
    ShowPar,
    KeepExploring,
    FollowKey,
    Skip,
    StillThinking,
    /// Goes ahead with a step, now that its cost has been said.
    Confirm(Step),
    ShareHint(HintStage),
    ShareSolve,
    ShareReview,
    ShareScore,
    More,
    Leave,
    TextBoard,
    NextPuzzle,
    Picker(PickerStep),
    /// A menu of starts on this board. It is numbered, because a message may need more than one.
    StartMenu(Board, usize),
    LevelMenu(usize),
    Random(BoardChoice, Grade),
    NewTable,
    OpenInBrowser,
    SendPuzzle,
    SendSolution,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PickerStep {
    Boards,
    Holes(Board),
    Figures,
    Levels,
    Random,
    RandomShape,
}

impl Press {
    /// The presses that carry no number, each with its name in a `custom_id`.
    const NAMED: &[(&str, Self)] = &[
        ("pegs", Self::PegMenu),
        ("down", Self::PutDown),
        ("undo", Self::Undo),
        ("redo", Self::Redo),
        ("hint-peg", Self::Hint(HintStage::Peg)),
        ("hint-jump", Self::Hint(HintStage::Jump)),
        ("join", Self::Join),
        ("restart", Self::Restart),
        ("restart-confirmed", Self::Confirm(Step::Restart)),
        ("end", Self::End),
        ("end-confirmed", Self::Confirm(Step::End)),
        ("more", Self::More),
        ("leave", Self::Leave),
        ("text", Self::TextBoard),
        ("next", Self::NextPuzzle),
        ("choose", Self::Picker(PickerStep::Boards)),
        ("choose-figure", Self::Picker(PickerStep::Figures)),
        ("choose-level", Self::Picker(PickerStep::Levels)),
        ("choose-random", Self::Picker(PickerStep::Random)),
        ("choose-shape", Self::Picker(PickerStep::RandomShape)),
        ("table", Self::NewTable),
        ("browser", Self::OpenInBrowser),
        ("send-puzzle", Self::SendPuzzle),
        ("send-solution", Self::SendSolution),
        ("review", Self::Review),
        ("par", Self::ShowPar),
        ("explore", Self::KeepExploring),
        ("follow", Self::FollowKey),
        ("skip", Self::Skip),
        ("thinking", Self::StillThinking),
        ("share-peg", Self::ShareHint(HintStage::Peg)),
        ("share-jump", Self::ShareHint(HintStage::Jump)),
        ("share-solve", Self::ShareSolve),
        ("share-review", Self::ShareReview),
        ("share", Self::ShareScore),
        ("join-confirmed", Self::Confirm(Step::Join)),
        ("table-confirmed", Self::Confirm(Step::NewTable)),
        ("log-confirmed", Self::Confirm(Step::ReadLog)),
    ];

    pub(super) fn parse(parts: &[&str]) -> Option<Self> {
        match *parts {
            ["jump", from, to] => read_ends(from, to).map(Self::Jump),
            ["jump-confirmed", from, to] => read_ends(from, to).map(Step::Jump).map(Self::Confirm),
            ["jumps", menu] => number(menu).map(Self::JumpMenu),
            ["rewind", keep] => number(keep).map(Self::Rewind),
            ["choose", board] => Some(Self::Picker(PickerStep::Holes(Board::named(board)?))),
            ["starts", board, menu] => Some(Self::StartMenu(Board::named(board)?, number(menu)?)),
            ["levels", menu] => number(menu).map(Self::LevelMenu),
            ["random", board, grade] => Some(Self::Random(
                BoardChoice::named(board)?,
                Grade::named(grade)?,
            )),
            ["confirm", help] => Help::named(help).map(Step::Help).map(Self::Confirm),
            [wanted] => Self::NAMED
                .iter()
                .find(|&&(name, _)| name == wanted)
                .map(|&(_, press)| press),
            _ => None,
        }
    }
}

impl fmt::Display for Press {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Jump(JumpEnds { from, to }) => write!(f, "jump:{from}:{to}"),
            Self::JumpMenu(menu) => write!(f, "jumps:{menu}"),
            Self::Picker(PickerStep::Holes(board)) => write!(f, "choose:{}", board.name()),
            Self::StartMenu(board, menu) => write!(f, "starts:{}:{menu}", board.name()),
            Self::LevelMenu(menu) => write!(f, "levels:{menu}"),
            Self::Random(board, grade) => write!(f, "random:{}:{}", board.name(), grade.name()),
            Self::Confirm(Step::Help(help)) => write!(f, "confirm:{}", help.name()),
            Self::Confirm(Step::Jump(JumpEnds { from, to })) => {
                write!(f, "jump-confirmed:{from}:{to}")
            }
            Self::Rewind(keep) => write!(f, "rewind:{keep}"),
            _ => Self::NAMED
                .iter()
                .filter(|(_, press)| press == self)
                .try_for_each(|(name, _)| f.write_str(name)),
        }
    }
}

/// Joins the two holes in the value of a jump menu's option, in every language.
const JUMP_VALUE_SEPARATOR: &str = " to ";

pub fn jump_value(JumpEnds { from, to }: JumpEnds) -> String {
    format!("{from}{JUMP_VALUE_SEPARATOR}{to}")
}

pub fn read_jump_value(value: &str) -> Option<JumpEnds> {
    let (from, to) = value.split_once(JUMP_VALUE_SEPARATOR)?;
    read_ends(from, to)
}

fn read_ends(from: &str, to: &str) -> Option<JumpEnds> {
    Some(JumpEnds {
        from: read_hole(from)?,
        to: read_hole(to)?,
    })
}

pub fn read_level(text: &str) -> Option<Level> {
    Level::new(number(text)?)
}

pub fn read_hole(text: &str) -> Option<Hole> {
    Hole::new(number(text)?)
}

pub(super) fn number<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}
