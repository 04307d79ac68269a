//! Commands, buttons and chat become one typed request.

pub mod commands;
pub mod events;
pub mod options;
pub mod request;
pub mod throttle;
