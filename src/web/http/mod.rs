//! Who may connect, from where, and what each address answers.

pub mod advice;
mod guard;
pub mod listener;
pub mod monitor;
pub mod page;
pub mod routes;
