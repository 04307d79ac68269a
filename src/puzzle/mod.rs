//! Boards, positions, jumps, ratings and notation. Knows nothing of anything else.

mod board;
mod figure;
mod jump;
pub mod notation;
mod position;
mod rating;

pub use board::{Board, Cell, Hole, Lattice};
pub use figure::Figure;
pub use jump::{Illegal, Jump};
pub use position::Position;
pub use rating::Rating;

/// A value with a stable name, under which it is typed and stored.
pub trait Named: Copy + 'static {
    const ALL: &'static [Self];

    fn name(self) -> &'static str;

    /// Finds a value by its name, in any letter case and spacing.
    fn named(text: &str) -> Option<Self> {
        let plain = |text: &str| -> String {
            text.chars()
                .filter(|c| c.is_alphanumeric())
                .flat_map(char::to_lowercase)
                .collect()
        };
        let wanted = plain(text);
        Self::ALL
            .iter()
            .copied()
            .find(|value| plain(value.name()) == wanted)
    }

    /// Every name, for an error that lists the choices.
    fn names() -> String {
        Self::ALL
            .iter()
            .map(|value| value.name())
            .collect::<Vec<_>>()
            .join(", ")
    }
}

#[cfg(test)]
mod tests;
