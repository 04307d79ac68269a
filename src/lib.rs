//! Cooperative peg solitaire for Discord and the browser, with an exact coach.
//!
//! This crate is a program, and [`main`] is all that it exports.
//! ARCHITECTURE.md describes the inside.

mod calendar;
mod cli;
mod clock;
mod config;
mod discord;
mod export;
mod game;
mod ids;
mod lock;
mod log;
mod metrics;
mod place;
mod puzzle;
mod render;
mod service;
mod solver;
mod store;
mod throttle;

mod web;
mod words;

pub use cli::main;

/// What the benchmarks measure. It is no promise to later releases.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub use crate::puzzle::{
        Board, BoardChoice, Figure, Hole, Jump, Level, Named, Pars, Position, Puzzle, Verdict,
        notation,
    };
    pub use crate::render::{CaptionedJump, Focus, Picture, Remark, Replay};
    pub use crate::solver::{Solver, daily::Daily, pars, random};
}
