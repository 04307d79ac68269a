//! The Discord front end: events become requests to `service`, and its views become messages.
//!
//! ```text
//! gateway → intake → dispatch → handlers → service
//!                        ↓          ↓
//!       rest ← responder, boards ← text
//! ```

mod api;
mod bot;
mod control;
mod delivery;
mod gateway;
mod handlers;
mod input;
mod limits;
mod messages;

use std::sync::atomic::AtomicBool;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use api::application::{Access, Fatal, check};
pub use bot::run;

use crate::service::Service;
use api::client::Rest;
use delivery::queue::Lanes;

/// What every task shares. Its methods are spread over this module's files, by subject.
pub struct Bot {
    service: Service,
    rest: Rest,
    lanes: std::sync::Arc<Lanes>,
    /// The work in hand, which a shutdown waits for.
    tasks: TaskTracker,
    stopping: CancellationToken,
    hears_plain_chat: AtomicBool,
    is_connected: AtomicBool,
}
