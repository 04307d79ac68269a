//! Whether a board is edited, posted anew or left. Nothing else decides that.

use crate::ids::{Edition, MessageId};

/// What is known of a game's board.
#[derive(Clone, Copy, Debug)]
pub struct BoardState {
    /// The channel's live board.
    pub live: Option<MessageId>,
    /// The latest edition of the game that is stored.
    pub edition: Edition,
    pub is_closed: bool,
    /// Whether the bot is not in the channel, and can only answer there.
    pub is_outside: bool,
    /// Whether so much chat has followed the live board that nobody sees it.
    pub is_buried: bool,
    /// Whether the write before this one in the queue has drawn the newest view already.
    pub is_drawn: bool,
    /// Whether the write before this one in the queue posted the board anew.
    pub was_posted: bool,
    /// What was drawn within the last few seconds, which a press on its way knew nothing of.
    pub just_drawn: Option<Shown>,
}

/// A board message, and the edition that it shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown {
    pub message: MessageId,
    pub edition: Edition,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trigger {
    /// A command, whose response is the board.
    Command,
    /// A move in chat, which has pushed the board up the channel.
    Chat,
    /// A press on a board, which was carried out.
    Press(MessageId),
    RefusedPress(Shown),
    /// A press on another message, or a new game that replaces this one.
    Indirect,
    /// A suggestion that was not made on the board. It leaves the board where it is, and gives way to the mover.
    Advice,
    Timer,
    /// The board's message is gone, or takes no more edits.
    NotEditable,
    /// A timer has found the board's thread archived. Posting there would open it again.
    ArchivedAtTimer,
}

impl Trigger {
    /// The trigger that follows if the edit that this one led to finds the thread archived.
    pub fn archived(self) -> Self {
        if self == Self::Timer {
            Self::ArchivedAtTimer
        } else {
            Self::NotEditable
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Plan {
    Keep,
    /// Redraw the pressed message, as the response to the press.
    Respond(MessageId),
    /// Redraw through the channel, and remove an earlier board that should not be there.
    Edit {
        live: MessageId,
        leftover: Option<MessageId>,
    },
    /// Post at the bottom of the channel, and remove the board that was live.
    Post,
}

pub fn plan(board: BoardState, trigger: Trigger) -> Plan {
    if board.is_outside {
        return plan_outside(board, trigger);
    }
    match trigger {
        Trigger::Chat if board.is_drawn && board.was_posted => Plan::Keep,
        Trigger::Command | Trigger::Chat => Plan::Post,
        Trigger::Press(_) | Trigger::Indirect | Trigger::Advice
            if board.is_buried && !board.is_closed =>
        {
            Plan::Post
        }
        Trigger::Press(pressed) => match board.live {
            // Ids rise with time.
            Some(live) if pressed < live => Plan::Edit {
                live,
                leftover: Some(pressed),
            },
            Some(live) if pressed == live && board.is_drawn => Plan::Keep,
            _ => Plan::Respond(pressed),
        },
        Trigger::RefusedPress(pressed) => {
            let live = board.live.map(|message| Shown {
                message,
                edition: board.edition,
            });
            let newest = Shown {
                edition: board.edition,
                ..pressed
            };
            if live == Some(pressed) || board.just_drawn == Some(newest) {
                Plan::Keep
            } else {
                // After a crash, a failed request or a restore, it is not what the database has.
                plan(board, Trigger::Press(pressed.message))
            }
        }
        Trigger::ArchivedAtTimer => Plan::Keep,
        Trigger::Indirect | Trigger::Advice | Trigger::Timer => match board.live {
            _ if board.is_drawn => Plan::Keep,
            Some(live) => Plan::Edit {
                live,
                leftover: None,
            },
            None => plan(board, Trigger::NotEditable),
        },
        Trigger::NotEditable if board.is_closed => Plan::Keep,
        Trigger::NotEditable => Plan::Post,
    }
}

/// Where the bot can only answer, no earlier board can be edited or removed. Each catches up when it is pressed.
fn plan_outside(board: BoardState, trigger: Trigger) -> Plan {
    match trigger {
        Trigger::RefusedPress(pressed) if pressed.edition == board.edition => Plan::Keep,
        Trigger::Press(message) | Trigger::RefusedPress(Shown { message, .. }) => {
            Plan::Respond(message)
        }
        Trigger::Command | Trigger::Chat | Trigger::Indirect | Trigger::Advice => Plan::Post,
        Trigger::Timer | Trigger::NotEditable | Trigger::ArchivedAtTimer => Plan::Keep,
    }
}

#[cfg(test)]
mod tests {
    use super::Plan::*;
    use super::Trigger::*;
    use super::*;

    const EARLIER: MessageId = MessageId(4);
    const LIVE: MessageId = MessageId(5);
    const LATER: MessageId = MessageId(6);
    const BOARD: BoardState = BoardState {
        live: Some(LIVE),
        edition: Edition(9),
        is_closed: false,
        is_outside: false,
        is_buried: false,
        is_drawn: false,
        was_posted: false,
        just_drawn: None,
    };
    const DRAWN: BoardState = BoardState {
        is_drawn: true,
        ..BOARD
    };
    const UNPOSTED: BoardState = BoardState {
        live: None,
        ..BOARD
    };

    fn shown(message: MessageId, edition: u64) -> Shown {
        Shown {
            message,
            edition: Edition(edition),
        }
    }

    #[test]
    fn whatever_is_typed_brings_the_board_down() {
        for board in [
            BOARD,
            DRAWN,
            UNPOSTED,
            BoardState {
                is_closed: true,
                ..BOARD
            },
        ] {
            assert_eq!([plan(board, Command), plan(board, Chat)], [Post, Post]);
        }
        let just_posted = BoardState {
            was_posted: true,
            ..DRAWN
        };
        assert_eq!(
            [plan(just_posted, Command), plan(just_posted, Chat)],
            [Post, Keep]
        );
    }

    #[test]
    fn a_press_is_answered_in_place_unless_a_later_board_is_live() {
        assert_eq!(plan(BOARD, Press(LIVE)), Respond(LIVE));
        assert_eq!(plan(DRAWN, Press(LIVE)), Keep);
        assert_eq!(
            plan(DRAWN, Press(EARLIER)),
            Edit {
                live: LIVE,
                leftover: Some(EARLIER)
            }
        );
        // A kill came between posting these and storing their ids.
        assert_eq!(plan(DRAWN, Press(LATER)), Respond(LATER));
        assert_eq!(plan(UNPOSTED, Press(LIVE)), Respond(LIVE));
    }

    #[test]
    fn a_refused_press_redraws_only_a_board_that_is_wrong() {
        assert_eq!(plan(BOARD, RefusedPress(shown(LIVE, 9))), Keep);
        assert_eq!(plan(BOARD, RefusedPress(shown(LIVE, 8))), Respond(LIVE));
        assert_eq!(plan(BOARD, RefusedPress(shown(LIVE, 10))), Respond(LIVE));
        assert_eq!(
            plan(BOARD, RefusedPress(shown(EARLIER, 9))),
            Edit {
                live: LIVE,
                leftover: Some(EARLIER)
            }
        );
        for (edition, expected) in [(9, Keep), (8, Respond(LIVE))] {
            let board = BoardState {
                just_drawn: Some(shown(LIVE, edition)),
                ..BOARD
            };
            assert_eq!(plan(board, RefusedPress(shown(LIVE, 7))), expected);
        }
    }

    #[test]
    fn a_board_that_cannot_be_edited_is_posted_anew_unless_its_game_is_closed() {
        assert_eq!(
            plan(BOARD, Indirect),
            Edit {
                live: LIVE,
                leftover: None
            }
        );
        assert_eq!(plan(DRAWN, Indirect), Keep);
        assert_eq!(
            [Indirect, Timer].map(|trigger| plan(BOARD, trigger.archived())),
            [Post, Keep]
        );
        for (board, trigger) in [(UNPOSTED, Indirect), (BOARD, NotEditable)] {
            assert_eq!(plan(board, trigger), Post);
            assert_eq!(
                plan(
                    BoardState {
                        is_closed: true,
                        ..board
                    },
                    trigger
                ),
                Keep
            );
        }
    }
}
