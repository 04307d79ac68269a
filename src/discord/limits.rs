//! Discord's limits that this bot comes near.

use std::time::Duration;

pub const CONTENT_CHARACTERS: usize = 2000;
pub const ALT_TEXT_CHARACTERS: usize = 1024;
pub const NAME_CHARACTERS: usize = 32;
pub const ROWS: usize = 5;
pub const BUTTONS_A_ROW: usize = 5;
/// The most choices in a select menu, and in an autocomplete.
pub const CHOICES: usize = 25;
pub const CHOICE_CHARACTERS: usize = 100;
const FILE_BYTES: usize = 10 << 20;
pub const FIRST_RESPONSE: Duration = Duration::from_secs(3);

/// The largest file to send, in bytes, given the limit that an interaction states. Zero states none.
pub fn file_bytes(stated: u32) -> usize {
    match stated {
        0 => FILE_BYTES,
        _ => FILE_BYTES.min(stated as usize),
    }
}
