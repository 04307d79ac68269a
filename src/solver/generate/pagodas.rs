//! Finds the pagoda functions for each last hole.
//!
//! For a position of a random game, linear programming looks for weights that no jump raises, and under which the
//! position weighs less than the last peg. Of those found, it keeps the ones that rule out the most other positions.

use microlp::{ComparisonOp, OptimizationDirection, Problem};

use crate::puzzle::{Board, Hole, Lattice, Named, Position};
use crate::solver::kernels::aim::images;
use crate::solver::kernels::grid::Grid;
use crate::solver::puzzles::growth::Random;

const HEADING: &str =
    "# Made by `onepeg book --of pagodas`: a board, a last hole, and a weight for each hole.\n";
/// The most pagodas for a last hole, mirror images included. The search weighs sixteen at once.
const MOST_PAGODAS: usize = 48;
const GAMES: usize = 1000;
/// How many positions are given to the linear program for each pagoda that is kept.
const TRIES: usize = 100;
/// The fewest pegs of a sampled position. A smaller one is quick to search.
const FEWEST_PEGS: u8 = 12;
const HEAVIEST: i16 = 60;

/// A weight for each hole.
type Pagoda = Vec<i16>;

/// Builds the pagodas' file for these boards. The triangular ones are quick to search without any.
/// `report` gets each entry as it is chosen.
pub fn build(boards: &[Board], seed: u64, mut report: impl FnMut(&str)) -> String {
    let mut random = Random(seed);
    let mut file = String::from(HEADING);
    for &board in boards
        .iter()
        .filter(|board| board.lattice() == Lattice::Square)
    {
        let is_first_image = |last: &Hole| {
            board
                .symmetries()
                .all(|symmetry| symmetry[last.index()] >= *last)
        };
        for last in board.holes().filter(is_first_image) {
            for pagoda in choose(board, last, GAMES, TRIES, &mut random) {
                let weights: Vec<String> = pagoda.iter().map(i16::to_string).collect();
                let entry = format!("{} {last} {}", board.name(), weights.join(" "));
                report(&entry);
                file += &(entry + "\n");
            }
        }
    }
    file
}

/// Chooses the pagodas for a last hole, the strongest first.
/// Each is judged on games that those before it have not already shown to be lost.
fn choose(
    board: Board,
    last: Hole,
    games: usize,
    tries: usize,
    random: &mut Random,
) -> Vec<Pagoda> {
    let mut chosen = Vec::new();
    let mut in_use: Vec<Pagoda> = Vec::new();
    loop {
        let is_open = |position| !rules_out(&in_use, position, last);
        let open = sample(board, last, games, is_open, random);
        let candidates = (0..tries.min(open.len()))
            .filter_map(|_| separate(open[below(open.len(), random)], last));
        let with_images = |pagoda: Pagoda| (images(board, &pagoda, last, last), pagoda);
        let strength = |(all, _): &(Vec<Pagoda>, Pagoda)| {
            open.iter()
                .filter(|&&position| rules_out(all, position, last))
                .count()
                / all.len()
        };
        let fitting = candidates
            .map(with_images)
            .filter(|(all, _)| in_use.len() + all.len() <= MOST_PAGODAS);
        let Some((all, pagoda)) = fitting.max_by_key(strength) else {
            return chosen;
        };
        in_use.extend(all);
        chosen.push(pagoda);
    }
}

/// The positions of random games from the starts whose class lets them end in this hole. Only jumps that stay open are played.
fn sample(
    board: Board,
    last: Hole,
    games: usize,
    is_open: impl Fn(Position) -> bool,
    random: &mut Random,
) -> Vec<Position> {
    let grid = Grid::of(board);
    let is_in_class = |&empty: &Hole| {
        grid.class(grid.bits(Position::start(board, empty))) == grid.class(grid.pack([last]))
    };
    let empty_holes: Vec<Hole> = board.holes().filter(is_in_class).collect();
    let mut positions = Vec::new();
    for &empty in empty_holes.iter().cycle().take(games) {
        let mut position = Position::start(board, empty);
        while position.peg_count() > FEWEST_PEGS {
            let next: Vec<Position> = position
                .jumps()
                .map(|jump| position.after(jump))
                .filter(|&next| is_open(next))
                .collect();
            if next.is_empty() {
                break;
            }
            position = next[below(next.len(), random)];
            positions.push(position);
        }
    }
    positions
}

/// A pagoda under which the position weighs less than the last peg, if there is one in small whole numbers.
fn separate(position: Position, last: Hole) -> Option<Pagoda> {
    let board = position.board();
    let mut problem = Problem::new(OptimizationDirection::Minimize);
    let surplus = |hole| f64::from(position.has_peg(hole)) - f64::from(hole == last);
    let weights: Vec<_> = board
        .holes()
        .map(|hole| problem.add_var(surplus(hole), (-1.0, 1.0)))
        .collect();
    for jump in board.jumps() {
        let terms = [(jump.from, 1.0), (jump.over, 1.0), (jump.to, -1.0)]
            .map(|(hole, sign)| (weights[hole.index()], sign));
        problem.add_constraint(terms, ComparisonOp::Ge, 0.0);
    }
    let solution = problem.solve().ok()?.into_solution().ok()?;
    let scaled = |scale: i16| -> Pagoda {
        weights
            .iter()
            .map(|&weight| (solution.var_value(weight) * f64::from(scale)).round() as i16)
            .collect()
    };
    (1..=HEAVIEST).map(scaled).find(|pagoda| {
        is_pagoda(board, pagoda) && rules_out(std::slice::from_ref(pagoda), position, last)
    })
}

fn is_pagoda(board: Board, weights: &[i16]) -> bool {
    let weight = |hole: Hole| weights[hole.index()];
    board
        .jumps()
        .all(|jump| weight(jump.to) <= weight(jump.from) + weight(jump.over))
}

fn rules_out(pagodas: &[Pagoda], position: Position, last: Hole) -> bool {
    pagodas.iter().any(|weights| {
        position.pegs().map(|peg| weights[peg.index()]).sum::<i16>() < weights[last.index()]
    })
}

fn below(count: usize, random: &mut Random) -> usize {
    (random.next() % count as u64) as usize
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Puzzle;
    use crate::solver::pars;

    #[test]
    fn what_is_chosen_rules_out_most_random_games_and_no_position_of_a_win() {
        let board = Board::ENGLISH;
        let centre = board.centre().unwrap();
        let random = &mut Random(1);
        let chosen = choose(board, centre, 30, 10, random);
        let all: Vec<Pagoda> = chosen
            .iter()
            .flat_map(|pagoda| images(board, pagoda, centre, centre))
            .collect();
        assert!(all.iter().all(|pagoda| is_pagoda(board, pagoda)));
        let mut ends = sample(board, centre, 200, |_| true, random);
        ends.retain(|position| position.peg_count() == FEWEST_PEGS);
        assert!(
            2 * ends
                .iter()
                .filter(|&&end| rules_out(&all, end, centre))
                .count()
                > ends.len()
        );

        let mut position = Position::usual_start(board);
        for &jump in &pars::shortest_line(Puzzle {
            start: position,
            finish: Some(centre),
        })
        .unwrap()
        .jumps
        {
            position = position.after(jump);
            assert!(!rules_out(&all, position, centre));
        }
    }
}
