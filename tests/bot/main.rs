//! The real binary against the stand-in, as players, moderators and hosts use it.
#![cfg(unix)]

mod admin;
mod any_board;
mod coach;
mod company;
mod connections;
mod daily;
mod database;
mod faults;
mod gateway;
mod languages;
mod limits;
mod messages;
mod next;
mod outside;
mod permissions;
mod phone;
mod play;
mod puzzles;
mod questions;
mod records;
mod releases;

mod rules_of_the_stand_in;
mod seats;
mod soak;
mod suggestions;
mod teaching;
mod typing;
mod week;
mod welcome;

use std::time::Duration;

use stand_in::*;
