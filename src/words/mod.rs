//! A value and a language become a sentence, from `locales`. Knows nothing of Discord.
//!
//! What more than one front end says is a method of [`Language`].
//! The rest they look up with [`tr`].

mod captions;
mod coach;
mod kit;
mod language;
mod names;
mod questions;
mod quoting;
mod refusals;
mod status;

pub use language::Language;
pub(crate) use language::tr;
pub use quoting::{Escape, isolated};

#[cfg(test)]
mod tests;
