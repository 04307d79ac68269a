//! Tests of the books, and of their file format.

use super::*;
use crate::puzzle::Position;
use crate::solver::kernels::grid::Grid;
use crate::solver::kernels::search::{NO_CEILING, Search, TranspositionTable};

fn sample(count: usize) -> impl Iterator<Item = (Position, u8)> {
    let mut random = fastrand::Rng::with_seed(3);
    (0..count).map(move |_| {
        let entries: Vec<_> = SHIPPED
            .block(random.usize(..SHIPPED.blocks.len()))
            .collect();
        let (rank, fewest) = entries[random.usize(..entries.len())];
        (
            Position::from_bits(BOARD, SHIPPED.keys.key_at(rank)),
            fewest,
        )
    })
}

#[test]
fn entries_agree_with_a_search_that_has_no_book() {
    let (grid, mut table) = (&*Grid::of(BOARD), TranspositionTable::default());
    for (position, fewest) in sample(400)
        .filter(|(position, _)| position.peg_count() <= 21)
        .take(60)
    {
        let bits = grid.bits(position);
        assert_eq!(SHIPPED.get(bits, position.peg_count()), Some(fewest));
        assert_eq!(
            Search::new(grid, None, &mut table).fewest(bits, 1, NO_CEILING),
            Ok(fewest),
            "{position:?}"
        );
    }
}

#[test]
fn entries_of_every_size_agree_with_the_best_of_their_jumps() {
    let grid = Grid::of(BOARD);
    let mut table = TranspositionTable::default();
    for (position, fewest) in sample(150) {
        let mut search = Search::new(&grid, Some(&SHIPPED), &mut table);
        let best = position
            .jumps()
            .map(|jump| {
                search
                    .fewest(grid.bits(position.after(jump)), 1, NO_CEILING)
                    .unwrap()
            })
            .min();
        assert_eq!(best, Some(fewest), "{position:?}");
        assert_eq!(position.canonical(), position);
    }
}

#[test]
fn a_book_gives_back_what_was_put_in_and_nothing_else() {
    let entries: Vec<(Rank, u8)> = (1..200)
        .map(|n| (n * n * n * n * 2, (n % 4) as u8 + 1))
        .collect();
    let file = encode(&entries);
    let book = Book::new(BOARD, &file);
    for (rank, fewest) in entries {
        assert_eq!(
            [rank - 1, rank, rank + 1].map(|rank| book.find(rank)),
            [None, Some(fewest), None]
        );
    }
}

#[test]
fn the_book_stays_under_eight_megabytes() {
    assert!(SHIPPED.blocks.len() * 8 + SHIPPED.entries.len() < 8_000_000);
}

/// A book takes long to build and cannot be reviewed, so it must not change by accident.
#[test]
fn the_books_are_the_ones_that_were_checked() {
    let hash = |name: &str| {
        let file = std::fs::read(format!("{}/assets/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
        format!("{:?}", ring::digest::digest(&ring::digest::SHA256, &file))
    };
    assert_eq!(
        hash("english.book"),
        "SHA256:d829c5288d51d1d82d57f0f07cdc792a2c5de6c08c5f07981ecebeffc0d02e5b"
    );
    assert_eq!(
        hash("losses.book"),
        "SHA256:1a7891adb04678429dc478ea87bb6733656acbb9ef81c0c5ed7ff495688b0a2e"
    );
}
