//! What happens with nobody asking: timers, outages and erasure.

mod devices;
mod forgetting;
pub mod hearing;
pub mod housekeeping;
mod pings;
mod presence;
mod timers;

pub use hearing::Silence;
pub use housekeeping::GUESTS_KEPT;
pub use timers::{NoBot, Notice, NoticeKind, NoticeReceiver};
