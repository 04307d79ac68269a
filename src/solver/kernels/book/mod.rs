//! The fewest pegs of those English positions that are too expensive to search.
//!
//! The file is a little-endian `u32` count of blocks; then for each block its first rank (5 bytes)
//! and the offset of its entries (3 bytes); then the entries in order of rank, each a LEB128 number
//! that holds `gap since the last rank << 2 | fewest - 1`. It is read in place, so nothing is
//! loaded.

pub mod french;
pub mod key;
pub mod losses;

use std::sync::LazyLock;

use super::grid::Bits;
use crate::puzzle::Board;
use key::{Keys, Rank};

pub const BOARD: Board = Board::ENGLISH;
/// The fewest pegs of a position in the book.
/// Smaller positions are always searched, which spares most of a search from looking them up.
pub const FEWEST_PEGS_BOOKED: u8 = 16;
const VALUE_BITS: u32 = 2;
pub const LARGEST_VALUE: u8 = 1 << VALUE_BITS;
const BLOCK_ENTRIES: usize = 64;
const RANK_BITS: u32 = 40;

pub static SHIPPED: LazyLock<Book<'static>> =
    LazyLock::new(|| Book::new(BOARD, include_bytes!("../../../../assets/english.book")));

pub struct Book<'a> {
    keys: Keys,
    blocks: &'a [[u8; 8]],
    entries: &'a [u8],
}

impl<'a> Book<'a> {
    /// Reads a book in place. An empty file is an empty book, so that the first book can be built.
    fn new(board: Board, file: &'a [u8]) -> Self {
        let (count, rest) = file.split_first_chunk().unwrap_or((&[0; 4], &[]));
        let (blocks, entries) = rest.split_at(u32::from_le_bytes(*count) as usize * 8);
        Self {
            keys: Keys::new(board),
            blocks: blocks.as_chunks().0,
            entries,
        }
    }

    #[inline]
    pub fn get(&self, pegs: Bits, count: u8) -> Option<u8> {
        if count < FEWEST_PEGS_BOOKED {
            None
        } else {
            self.find(self.keys.rank(self.keys.key(pegs)))
        }
    }

    fn find(&self, wanted: Rank) -> Option<u8> {
        let block = self
            .blocks
            .partition_point(|&block| header(block).0 <= wanted)
            .checked_sub(1)?;
        self.block(block)
            .find(|&(rank, _)| rank >= wanted)
            .filter(|&(rank, _)| rank == wanted)
            .map(|entry| entry.1)
    }

    fn block(&self, index: usize) -> impl Iterator<Item = (Rank, u8)> {
        let (mut rank, offset) = header(self.blocks[index]);
        let mut bytes = self.entries[offset..].iter();
        let entry = move || {
            let mut number = 0;
            for shift in (0..u64::BITS).step_by(7) {
                let byte = bytes.next()?;
                number |= u64::from(byte & 0x7f) << shift;
                if byte & 0x80 == 0 {
                    break;
                }
            }
            rank += number >> VALUE_BITS;
            Some((rank, number as u8 % LARGEST_VALUE + 1))
        };
        std::iter::from_fn(entry).take(BLOCK_ENTRIES)
    }
}

fn header(block: [u8; 8]) -> (Rank, usize) {
    let block = u64::from_le_bytes(block);
    (
        block & ((1 << RANK_BITS) - 1),
        (block >> RANK_BITS) as usize,
    )
}

/// The file for these entries, which are in order of rank.
pub fn encode(entries: &[(Rank, u8)]) -> Vec<u8> {
    let mut file = (entries.len().div_ceil(BLOCK_ENTRIES) as u32)
        .to_le_bytes()
        .to_vec();
    let mut body = Vec::new();
    for block in entries.chunks(BLOCK_ENTRIES) {
        assert!(
            body.len() >> (u64::BITS - RANK_BITS) == 0,
            "the book has outgrown its offsets"
        );
        let mut last = block[0].0;
        file.extend((last | (body.len() as u64) << RANK_BITS).to_le_bytes());
        for &(rank, fewest) in block {
            let mut number = (rank - last) << VALUE_BITS | u64::from(fewest - 1);
            while number >= 0x80 {
                body.push(number as u8 | 0x80);
                number >>= 7;
            }
            body.push(number as u8);
            last = rank;
        }
    }
    file.extend(body);
    file
}

#[cfg(test)]
mod tests;
