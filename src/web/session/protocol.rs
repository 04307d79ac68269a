//! The JSON on the WebSocket. `types.rs` writes the page's side of it.
//!
//! The page opens with a [`Hello`]. Each [`Request`] then gets one answer, in order, after the state
//! that it led to. A state, the records and `alive` also come unasked.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::game::{PlayerId, Revision};
use crate::ids::GameId;
use crate::puzzle::{BoardChoice, Hole, Jump, Named};
use crate::service::Control;
use crate::solver::random::Grade;
use crate::web::view::answers::{ReviewSteps, Verdicts};
use crate::web::view::editing::{Judgement, Links};
use crate::web::view::records::Records;
use crate::web::view::sending::Sending;
use crate::web::view::sketch::Sketch;
use crate::web::view::state::State;

/// A page's first message, which says which game it wants.
#[derive(Default, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(default, rename_all = "camelCase")]
pub struct Hello {
    pub path: String,
    /// The part of the page's address after `#`, which a browser sends to no server itself.
    pub fragment: String,
    /// The game that the page showed before it was reloaded, or lost its connection.
    pub game: Option<GameId>,
    /// How many minutes the visitor's clock is ahead of UTC.
    pub utc_offset: i32,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Request {
    /// The game that the page showed.
    pub game: GameId,
    /// The revision that the page showed.
    pub revision: Revision,
    /// Whether the visitor has said yes to the question that this request brought.
    #[serde(default)]
    pub confirmed: bool,
    pub wish: Wish,
}

#[derive(Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Wish {
    Jump {
        from: Hole,
        to: Hole,
    },
    /// Suggests a jump to the mover, in place of any that the visitor has suggested.
    Suggest {
        from: Hole,
        to: Hole,
    },
    Withdraw,
    Undo,
    Redo,
    Rewind {
        keep: usize,
    },
    Restart,
    KeepExploring,
    /// Asks for a hint. Naming the stage makes it safe to send twice. With none, it gives the next stage.
    #[serde(rename_all = "camelCase")]
    Hint {
        shows_jump: Option<bool>,
    },
    Solve,
    Review,
    ShowPar,
    NextPuzzle,
    Course,
    /// Changes the table's puzzle to the one at this path.
    Choose {
        path: String,
    },
    /// Changes the table's puzzle to a random one.
    Random {
        board: BoardChoice,
        grade: Grade,
    },
    /// Asks for the path of a random puzzle, to play alone.
    FindRandom {
        board: BoardChoice,
        grade: Grade,
    },
    /// Asks where a puzzle from the editor is played and sent.
    Locate {
        puzzle: Sketch,
    },
    /// Asks whether a puzzle from the editor can be solved.
    Judge {
        puzzle: Sketch,
    },
    SendPuzzle,
    SendSolution,
    Share,
    Invite,
    NewLink,
    /// Takes a seat. Someone from Discord gives no name, since they have theirs already.
    Join {
        name: Option<String>,
    },
    Rename {
        name: String,
    },
    Leave,
    Skip,
    StillThinking,
    Remove {
        player: PlayerId,
    },
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "camelCase")]
pub enum Message {
    State(Box<State>),
    Records(Records),
    /// A sign of life. A page cannot see pings, and needs to know a dead connection from a quiet one.
    Alive,
    /// Tells the page that it may not see its game. It is the last message on its connection.
    ShutOut {
        text: String,
        /// The fragment of a game that the page is to open in its place.
        instead: Option<String>,
    },
    Done,
    /// The answer to a slow request that a later one has cut short, or whose position has gone.
    Dropped,
    Refusal {
        text: String,
    },
    Question {
        text: String,
    },
    Solution(Verdicts),
    Review(ReviewSteps),
    Invite(Sending),
    Sending(Sending),
    Links(Links),
    Judgement(Judgement),
    /// Sends the page to another address.
    Go {
        path: String,
    },
}

impl Wish {
    /// Whether this wish waits for the solver. No other request waits for a slow one.
    pub fn is_slow(&self) -> bool {
        matches!(self, Self::Hint { .. } | Self::Solve | Self::Judge { .. })
    }

    /// Whether this wish is about no game, or only reads the puzzle. It stores nothing for a new visitor.
    pub fn needs_no_game(&self) -> bool {
        matches!(
            self,
            Self::FindRandom { .. } | Self::Locate { .. } | Self::Judge { .. } | Self::SendPuzzle
        )
    }
}

impl Serialize for Hole {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.number().serialize(to)
    }
}

impl<'de> Deserialize<'de> for Hole {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::new(u8::deserialize(from)?).ok_or_else(|| de::Error::custom("no such hole"))
    }
}

impl Serialize for Jump {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.numbers().serialize(to)
    }
}

impl Serialize for Control {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.name().serialize(to)
    }
}

impl<'de> Deserialize<'de> for Grade {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::named(&String::deserialize(from)?).ok_or_else(|| de::Error::custom("no such grade"))
    }
}
