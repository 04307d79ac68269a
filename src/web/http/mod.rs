//! Who may connect, from where, and what each address answers.

pub mod advice;
mod asker;
mod bundle;
pub mod files;
mod guard;
mod identity;
pub mod listener;
pub mod monitor;
mod previews;
pub mod routes;
mod screens;
