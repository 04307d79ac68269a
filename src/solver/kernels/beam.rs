//! Finds a way without proving that there is none: at each jump it keeps only the most promising positions.

use super::aim::Aim;
use super::grid::Bits;
use super::mix;

#[derive(Clone, Copy)]
struct Node {
    pegs: Bits,
    rank: u32,
    /// The index of the node's parent in the layer before.
    parent: u32,
}

/// The positions after each jump of the longest way that it finds, which stops short if the aim cannot be met.
pub fn longest_way(aim: &Aim, start: Bits, width: usize) -> Vec<Bits> {
    let mut layers = vec![vec![Node {
        pegs: start,
        rank: 0,
        parent: 0,
    }]];
    let mut next = Vec::new();
    while let Some(layer) = layers.last() {
        for (parent, node) in (0..).zip(layer) {
            aim.grid.children(node.pegs, |pegs| {
                if aim.may_be_met(pegs) && (!pegs.is_power_of_two() || aim.is_met(pegs)) {
                    next.push(Node {
                        pegs,
                        rank: rank(aim.grid.looseness(pegs), pegs),
                        parent,
                    });
                }
            });
        }
        if next.is_empty() {
            break;
        }
        // A position comes about by several orders of its jumps, so this leaves about `width` different ones.
        if next.len() > 4 * width {
            next.select_nth_unstable_by_key(4 * width, |node| node.rank);
            next.truncate(4 * width);
        }
        next.sort_unstable_by_key(|node| (node.rank, node.pegs));
        next.dedup_by_key(|node| node.pegs);
        layers.push(next.drain(..).take(width).collect());
    }
    let mut place = 0;
    let mut way: Vec<Bits> = layers[1..]
        .iter()
        .rev()
        .map(|layer| {
            let node = layer[place];
            place = node.parent as usize;
            node.pegs
        })
        .collect();
    way.reverse();
    way
}

/// A position's sort key, lowest for the least `doubt`.
/// Equals come in a mixed order, or the beam would favour one side of the board.
pub fn rank(doubt: i32, pegs: Bits) -> u32 {
    ((doubt + (1 << 15)) as u32) << 16 | mix(pegs) as u16 as u32
}
