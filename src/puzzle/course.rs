//! The course, which teaches the English board by blocks.
//!
//! A block is a few pegs that are cleared while every other peg ends up where it was.
//! Berlekamp, Conway and Guy call them purges, in "Winning Ways".

use std::collections::HashMap;
use std::sync::LazyLock;

use strum::{IntoStaticStr, VariantArray};

use super::{Board, Hole, Jump, Named, Position, Puzzle, data};

const COURSE: &str = include_str!("../../assets/course.txt");
const BOARD: Board = Board::ENGLISH;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum BlockKind {
    /// Three pegs in a line.
    Three,
    /// Two rows of three.
    Six,
    /// Six pegs in the shape of an L.
    Ell,
    /// The two pegs of the last jump.
    Last,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Block {
    pub kind: BlockKind,
    /// The pegs that it clears.
    pub pegs: Position,
    /// The peg that jumps out over the block, and back again.
    pub helper: Option<Hole>,
}

/// The way through one level of the course.
pub struct BlockRoute {
    pub puzzle: Puzzle,
    pub blocks: Vec<Block>,
    pub jumps: Vec<Jump>,
    stages: HashMap<Position, Stage>,
}

/// Where a game stands on its route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    pub block: Block,
    pub next: Jump,
}

impl BlockRoute {
    pub(super) fn of_level(number: u8) -> Option<&'static Self> {
        static ROUTES: LazyLock<HashMap<u8, BlockRoute>> =
            LazyLock::new(|| data::entries(COURSE, read_entry).into_iter().collect());
        ROUTES.get(&number)
    }

    /// The stage of a position, or `None` if it is off the route. A block's jumps may come in any order that works.
    pub fn stage(&self, position: Position) -> Option<Stage> {
        self.stages.get(&position).copied()
    }

    /// Works the start out backwards from the last peg. Returns `None` if the jumps cannot be played.
    fn new(blocks: Vec<(BlockKind, Vec<Jump>)>) -> Option<Self> {
        let jumps: Vec<Jump> = blocks.iter().flat_map(|(_, jumps)| jumps.clone()).collect();
        let finish = jumps.last()?.to;
        let undo = |after: Position, jump: &Jump| {
            after
                .predecessors()
                .find(|before| before.bits() ^ after.bits() == jump.bits())
        };
        let start = jumps
            .iter()
            .rev()
            .try_fold(Position::new(BOARD, [finish]), undo)?;
        let mut route = Self {
            puzzle: Puzzle {
                start,
                finish: Some(finish),
            },
            blocks: Vec::new(),
            jumps,
            stages: HashMap::new(),
        };
        let mut before = start;
        for (kind, jumps) in blocks {
            let after = before.after_all(jumps.iter().copied());
            let pegs = Position::from_bits(BOARD, before.bits() & !after.bits());
            let helper = jumps
                .last()
                .map(|jump| jump.to)
                .filter(|&hole| before.has_peg(hole));
            let block = Block { kind, pegs, helper };
            route.blocks.push(block);
            route.add_stages(block, &jumps, before, after);
            before = after;
        }
        Some(route)
    }

    /// Adds every position on a way to `end` that keeps to the holes of the listed jumps. Says whether there is a way.
    fn add_stages(
        &mut self,
        block: Block,
        listed: &[Jump],
        position: Position,
        end: Position,
    ) -> bool {
        if position.peg_count() == end.peg_count() {
            return position == end;
        }
        let holes = listed.iter().fold(0, |holes, jump| holes | jump.bits());
        let due = listed[listed.len() - usize::from(position.peg_count() - end.peg_count())];
        let mut ways: Vec<Jump> = position
            .jumps()
            .filter(|jump| jump.bits() & !holes == 0)
            .collect();
        ways.retain(|&jump| self.add_stages(block, listed, position.after(jump), end));
        let next = ways.into_iter().min_by_key(|&jump| jump != due);
        self.stages
            .extend(next.map(|next| (position, Stage { block, next })));
        next.is_some()
    }
}

impl Block {
    pub fn holes(self) -> impl Iterator<Item = Hole> {
        self.pegs.pegs()
    }
}

fn read_entry(entry: &str) -> Option<(u8, BlockRoute)> {
    let (number, blocks) = entry.split_once(' ')?;
    let block = |text: &str| {
        let (kind, jumps) = text.split_once(' ')?;
        Some((
            BlockKind::named(kind)?,
            data::jumps(BOARD, jumps.split(' '))?,
        ))
    };
    let blocks = blocks.split(" / ").map(block).collect::<Option<_>>()?;
    Some((number.parse().ok()?, BlockRoute::new(blocks)?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn routes() -> impl Iterator<Item = &'static BlockRoute> {
        (61..=72).map(|number| BlockRoute::of_level(number).unwrap())
    }

    #[test]
    fn the_stages_lead_along_each_route_and_each_block_takes_only_its_own_pegs() {
        for route in routes() {
            let mut position = route.puzzle.start;
            let mut jumps = route.jumps.iter();
            for &block in &route.blocks {
                let before = position;
                let size = match block.kind {
                    BlockKind::Three => 3,
                    BlockKind::Six | BlockKind::Ell => 6,
                    BlockKind::Last => 1,
                };
                for &next in jumps.by_ref().take(size) {
                    assert_eq!(route.stage(position), Some(Stage { block, next }));
                    position = position.after(next);
                }
                assert!(
                    block.kind == BlockKind::Last
                        || position.bits() | block.pegs.bits() == before.bits()
                );
            }
            assert!(route.puzzle.is_solved(position));
        }
    }

    #[test]
    fn from_any_stage_the_next_jumps_solve_the_level() {
        for route in routes() {
            for mut position in route.stages.keys().copied() {
                while let Some(stage) = route.stage(position) {
                    position = position.after(stage.next);
                }
                assert!(route.puzzle.is_solved(position));
            }
        }
    }

    #[test]
    fn the_last_six_levels_grow_backwards_into_the_whole_board() {
        let last: Vec<&BlockRoute> = routes().skip(6).collect();
        assert!(last.is_sorted_by(|shorter, longer| longer.jumps.ends_with(&shorter.jumps)));
        let whole = Puzzle::new(Position::usual_start(BOARD)).to_centre();
        assert_eq!(Some(last[5].puzzle), whole);
        assert!(last[5].stages.len() > last[5].jumps.len());
    }
}
