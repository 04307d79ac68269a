//! The page's server and its protocol, with the real binary. `tests/browser` has the page itself.

#![cfg(unix)]

mod alone;
mod discord;
mod hosting;
mod strangers;
mod suggestions;
mod together;

use std::time::Duration;

use serde_json::{Value, json};
use stand_in::*;

fn jump(from: u8, to: u8) -> Value {
    json!({ "type": "jump", "from": from, "to": to })
}

fn choose(board: &str, start: &str) -> Value {
    json!({ "type": "choose", "board": board, "start": start })
}

/// A host and Ben at one table, and its link.
fn table(site: &Site) -> (Browser, Browser, String) {
    let mut host = site.newcomer().open("");
    let link = host.link();
    let ben = site.join(&link, "Ben");
    host.sees("Ben joined");
    (host, ben, link)
}
