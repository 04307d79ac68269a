//! One page's WebSocket: whom it belongs to, and what each of its wishes does.

mod arrival;
pub mod client;
pub mod connection;
mod failure;
mod handler;
pub mod hub;

pub mod protocol;
mod visitor;
