//! Commands, buttons and chat become one typed [`Request`].

mod chat;
mod commands;
mod definitions;
mod events;
mod gate;
mod interactions;
mod lateness;
mod options;
mod presses;
mod request;
mod wire;

pub use definitions::definitions;
pub use events::{
    ApplicationId, Arrival, AttachmentId, Call, ChatMessage, Incoming, Presence, Source, read,
};
pub use gate::Gate;
pub use interactions::{Interaction, InteractionKind};
pub use request::{
    AdminRequest, BadInput, CoachRequest, HelpTopic, Parsed, PlayRequest, RankBy, RecordsRequest,
    Request, Showing,
};
pub use wire::Number;
