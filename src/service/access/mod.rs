//! Guests, links and passes: who a browser is, and which games it may see.

pub(super) mod admission;
mod attendance;
mod belongings;
mod destination;
mod links;
mod names;
pub mod secret;
mod visits;

pub use admission::{Ticket, Visit};
pub use attendance::Attendee;
pub use belongings::Belongings;
pub use destination::Destination;
pub use links::{Inviting, LINK_LASTS, PASS_LASTS};
pub use names::{GuestName, LONGEST_NAME};
pub use secret::Secret;
