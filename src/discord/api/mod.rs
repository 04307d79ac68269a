//! Discord's HTTP API.

pub mod application;
pub mod client;
