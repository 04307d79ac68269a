//! The page's server and its protocol, with the real binary. `tests/browser` has the page itself.

#![cfg(unix)]

mod addresses;
mod alone;
mod daily;
mod devices;
mod discord;
mod hosting;
mod places;
mod strangers;
mod suggestions;
mod together;

use std::time::Duration;

use onepeg::internals::{Board, Daily, Named, Position, Puzzle, Solver};
use serde_json::{Value, json};
use stand_in::*;

fn jump(from: u8, to: u8) -> Value {
    json!({ "type": "jump", "from": from, "to": to })
}

fn start_of(board: &str, start: &str) -> Puzzle {
    Puzzle::new(Position::named_start(Board::named(board).unwrap(), start).unwrap())
}

fn pegs_on(board: Board, pegs: &[u8], finish: Option<u8>) -> Puzzle {
    let hole = |number| board.hole(number).unwrap();
    Puzzle {
        start: Position::new(board, pegs.iter().copied().map(hole)),
        finish: finish.map(hole),
    }
}

fn choose_at(path: &str) -> Value {
    json!({ "type": "choose", "path": path })
}

fn choose(board: &str, start: &str) -> Value {
    choose_at(&start_of(board, start).path())
}

/// Plays the page's game to its win, with no help from the page.
fn solve(page: &mut Browser) {
    let editor = page.state["editor"].as_str().unwrap();
    let puzzle = Puzzle::of_code(editor.strip_prefix("/edit/").unwrap()).unwrap();
    for each in Solver::new().key(puzzle).jumps {
        page.does(jump(each.from.number(), each.to.number()));
    }
    assert_ne!(page.state["stars"], 0);
}

fn make_first_jump(page: &mut Browser) {
    let legal = &page.state["jumps"][0];
    page.does(json!({ "type": "jump", "from": legal[0], "to": legal[2] }));
}

/// A host and Ben at one table, and its link.
fn table(site: &Site) -> (Browser, Browser, String) {
    let mut host = site.newcomer().open("");
    let link = host.link();
    let ben = site.join(&link, "Ben");
    host.sees("Ben joined");
    (host, ben, link)
}
