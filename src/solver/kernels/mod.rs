//! The searches. One is exact, by branch and bound. The other closes in on its answer with a beam and a proof.

pub mod aim;
pub mod beam;
pub mod book;
pub mod endings;
pub mod exact;
pub mod grid;
pub mod par;
pub mod proof;
pub mod reach;
pub mod search;

/// SplitMix64's finaliser. The book and the daily puzzles depend on it, so it never changes.
pub fn mix(number: u64) -> u64 {
    let number = (number ^ number >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let number = (number ^ number >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    number ^ number >> 31
}
