//! Discord's HTTP API: time-outs, retries, rates, errors, and the JSON of a message.

mod access;
mod application;
mod backoff;
mod call;
mod channels;
mod client;
mod failure;
mod interaction;
mod json;
mod mentions;
mod rates;
mod refusals;

pub use access::Access;
pub use application::{
    Application, Fatal, GatewayInfo, check, install_summary, invite_link, summary,
};
pub use backoff::Backoff;
pub use call::Priority;
pub use channels::Nonce;
pub use client::Api;
pub use failure::{Failure, Result};
pub use interaction::Responder;
