//! Commands, buttons and chat become one typed [`Request`].

mod chat;
mod commands;
mod definitions;
mod events;
mod gate;
mod options;
mod presses;
mod request;

pub use definitions::definitions;
pub use events::{
    Call, ChatMessage, Incoming, Interaction, InteractionKind, Presence, Source, read,
};
pub use gate::Gate;
pub use request::{
    AdminRequest, BadInput, CoachRequest, HelpTopic, Parsed, PlayRequest, RecordsRequest, Request,
};
