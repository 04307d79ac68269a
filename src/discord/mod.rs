//! The Discord front end: events become requests to `service`, and its views become messages.
//!
//! ```text
//! gateway → intake → dispatch → handlers → service
//!                        ↓          ↓
//!       rest ← responder, boards ← text
//! ```

mod ask;
mod boards;
mod commands;
mod control;
mod dispatch;
mod gateway;
mod handlers;
mod intake;
mod lanes;
mod limits;
mod message;
mod notices;
mod options;
mod portal;
mod responder;
mod rest;
mod session;
mod text;
mod throttle;

use std::sync::atomic::AtomicBool;

use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

pub use portal::{Access, Fatal, check};
pub use session::run;

use crate::service::Service;
use lanes::Lanes;
use rest::Rest;

/// What every task shares. Its methods are spread over this module's files, by subject.
struct Bot {
    service: Service,
    rest: Rest,
    lanes: std::sync::Arc<Lanes>,
    /// The work in hand, which a shutdown waits for.
    tasks: TaskTracker,
    stopping: CancellationToken,
    hears_plain_chat: AtomicBool,
    is_connected: AtomicBool,
}
