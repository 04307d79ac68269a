//! One page's WebSocket: whom it belongs to, and what each of its wishes does.

pub mod client;
pub mod connection;
mod failure;
mod handler;
pub mod hub;
mod names;
pub mod protocol;
mod visitor;
