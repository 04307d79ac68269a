//! A value and a language become a sentence, from `locales`. Knows nothing of Discord.
//!
//! What more than one front end says is a method of [`Language`].
//! Where that has emphasis or a name in it, it is a [`Text`]. The rest they look up with [`tr`].

mod captions;
mod coach;
mod daily;
mod kit;
mod language;
mod lessons;
mod names;
mod questions;
mod quoting;
mod refusals;
mod status;
mod text;

pub use language::Language;
pub(crate) use language::tr;
pub use quoting::isolated;
pub(crate) use text::sentence;
pub use text::{Emphasis, Parts, Span, Text};

#[cfg(test)]
mod tests;
