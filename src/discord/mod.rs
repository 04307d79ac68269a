//! The Discord front end. Its folders are the stages of a request, in order:
//!
//! ```text
//! gateway → input → handlers → messages → delivery → api
//!                      ↕
//!                   service
//! ```
//!
//! `bot` starts them and joins them up. `limits` has the numbers that every stage keeps to.

mod api;
mod bot;

mod delivery;
mod gateway;
mod handlers;
mod input;
mod limits;
mod messages;

pub use api::{Access, check};
pub use bot::run;
