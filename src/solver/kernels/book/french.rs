//! The early French positions that cannot come down to one peg, although no pagoda shows it.
//! Proving one takes up to minutes. The file has the form of the English book.

use std::sync::LazyLock;

use super::Book;
use crate::puzzle::Board;
use crate::solver::kernels::grid::Bits;

pub const BOARD: Board = Board::FRENCH;
/// The fewest pegs of a position in the book. With fewer, a proof is quick.
pub const FEWEST_PEGS_BOOKED: u8 = 27;

static SHIPPED: LazyLock<Book<'static>> =
    LazyLock::new(|| Book::new(BOARD, include_bytes!("../../../../assets/french.book")));

#[inline]
pub fn has(pegs: Bits) -> bool {
    pegs.count_ones() >= FEWEST_PEGS_BOOKED.into()
        && SHIPPED
            .find(SHIPPED.keys.rank(SHIPPED.keys.key(pegs)))
            .is_some()
}
