//! Commands, buttons and chat become one typed [`Request`].

pub mod allowances;

mod call;
pub mod choices;
mod commands;
pub mod custom_id;
pub mod permissions;

mod events;
mod gate;

mod lateness;

mod presses;
mod request;

pub use call::{
    ApplicationId, Arrival, AttachmentId, Call, ChatMessage, Interaction, InteractionKind, Source,
};
pub use commands::definitions;
pub use events::{Incoming, Presence, read};
pub use gate::Gate;
pub use request::{
    AdminRequest, BadInput, CoachRequest, HelpTopic, Parsed, PlayRequest, RecordsRequest, Request,
    Showing,
};
