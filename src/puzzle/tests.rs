//! Tests of boards, positions and ratings.

use std::collections::{HashMap, HashSet};

use super::*;

/// Games by pegs left, from 0 to 10.
fn games(position: Position, known: &mut HashMap<Position, [u32; 11]>) -> [u32; 11] {
    if let Some(&counts) = known.get(&position) {
        return counts;
    }
    let mut counts = [0; 11];
    if position.is_finished() {
        counts[usize::from(position.peg_count())] = 1;
    }
    for jump in position.jumps() {
        counts
            .iter_mut()
            .zip(games(position.after(jump), known))
            .for_each(|(sum, more)| *sum += more);
    }
    known.insert(position, counts);
    counts
}

/// The wins are published at durangobill.com/PegSolitaire.html; the rest is from an independent
/// enumeration.
#[test]
fn the_triangle_has_its_known_games_from_every_start() {
    let table: [(&[u8], [u32; 11]); 4] = [
        (
            &[1, 11, 15],
            [
                0, 29_760, 139_614, 259_578, 123_664, 14_844, 844, 324, 2, 0, 0,
            ],
        ),
        (
            &[2, 3, 7, 10, 12, 14],
            [0, 14_880, 70_481, 133_919, 65_832, 8_740, 522, 168, 1, 0, 0],
        ),
        (
            &[4, 6, 13],
            [
                0, 85_258, 290_954, 510_556, 233_060, 27_878, 1_458, 404, 0, 0, 0,
            ],
        ),
        (
            &[5, 8, 9],
            [0, 1_550, 20_686, 62_736, 46_728, 5_688, 374, 82, 0, 0, 2],
        ),
    ];
    let board = Board::TRIANGLE;
    let mut known = HashMap::new();
    for (holes, expected) in table {
        let starts: Vec<_> = holes
            .iter()
            .map(|&hole| Position::start(board, board.hole(hole).unwrap()))
            .collect();
        for start in &starts {
            assert_eq!(games(*start, &mut known), expected, "{start:?}");
            assert_eq!(start.canonical(), starts[0].canonical());
        }
    }
}

/// OEIS A335656.
#[test]
fn the_english_board_has_its_published_positions_by_depth() {
    let mut level = HashSet::from([Position::usual_start(Board::ENGLISH)]);
    for expected in [4, 12, 60, 296, 1_338, 5_648, 21_842, 77_559] {
        level = level
            .iter()
            .flat_map(|position| position.jumps().map(|jump| position.after(jump)))
            .collect();
        assert_eq!(level.len(), expected);
    }
}

#[test]
fn symmetries_are_distinct_and_keep_the_lines() {
    for (board, jumps, symmetries) in [
        (Board::TRIANGLE, 36, 6),
        (Board::TRIANGLE21, 60, 6),
        (Board::ENGLISH, 76, 8),
    ] {
        assert_eq!(board.jumps().len(), jumps);
        assert_eq!(board.symmetries().collect::<HashSet<_>>().len(), symmetries);
        for (image, jump) in board
            .symmetries()
            .flat_map(|image| board.jumps().map(move |j| (image, j)))
        {
            let [from, over, to] = [jump.from, jump.over, jump.to].map(|hole| image[hole.index()]);
            assert!(board.jumps().any(|other| other == Jump { from, over, to }));
        }
    }
}

#[test]
fn a_finished_board_is_rated_by_its_pegs() {
    let rating =
        |board, pegs| Position::new(board, notation::read_holes(pegs, board).unwrap()).rating();
    assert_eq!(rating(Board::ENGLISH, "d4"), Some(Rating::MasterAlchemist));
    assert_eq!(rating(Board::ENGLISH, "2"), Some(Rating::Genius));
    assert_eq!(rating(Board::TRIANGLE21, "17"), Some(Rating::Genius));
    assert_eq!(rating(Board::ENGLISH, "17, 1"), Some(Rating::PrettySmart));
    assert_eq!(rating(Board::TRIANGLE, "1, 11, 15"), Some(Rating::Average));
    assert_eq!(
        rating(Board::TRIANGLE, "1, 5, 11, 15"),
        Some(Rating::KeepPracticing)
    );
    assert_eq!(rating(Board::TRIANGLE, "1, 2"), None);
}

#[test]
fn a_new_shape_gets_its_jumps_and_symmetries_from_its_rows_alone() {
    let hexagon = Board::of_rows(
        Lattice::Triangular,
        &[0..4, 0..5, 0..6, 0..7, 1..7, 2..7, 3..7],
    );
    let french = Board::of_rows(Lattice::Square, &[2..5, 1..6, 0..7, 0..7, 0..7, 1..6, 2..5]);
    let oblong = Board::of_rows(Lattice::Square, &[0..9, 0..9, 0..9]);
    let lopsided = Board::of_rows(Lattice::Square, &[0..2, 0..3, 0..5]);
    for (board, jumps, symmetries) in [
        (hexagon, 138, 12),
        (french, 92, 8),
        (oblong, 60, 4),
        (lopsided, 12, 1),
    ] {
        assert_eq!(board.jumps().count(), jumps);
        assert_eq!(board.symmetries().collect::<HashSet<_>>().len(), symmetries);
    }
}
