//! Commands, buttons and chat become one typed [`Request`].

pub mod allowances;
mod chat;
pub mod choices;
mod commands;
pub mod custom_id;
pub mod permissions;

mod events;
mod gate;
mod interactions;
mod lateness;

mod presses;
mod request;
mod wire;

pub use commands::definitions;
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
