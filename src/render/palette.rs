//! The colours of the pictures, and the one palette that every PNG and GIF shares.

use std::sync::LazyLock;
use std::sync::atomic::{AtomicU8, Ordering::Relaxed};

use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Colour(pub [u8; 3]);

pub(super) const FELT: Colour = Colour([26, 36, 50]);
pub(super) const FELT_SHADOW: Colour = Colour([14, 20, 30]);
pub(super) const WOOD: Colour = Colour([118, 70, 42]);
pub(super) const GRAIN: Colour = Colour([106, 62, 38]);
pub(super) const BEVEL: Colour = Colour([166, 110, 66]);
pub(super) const GROOVE: Colour = Colour([78, 46, 26]);
pub(super) const HOLE: Colour = Colour([50, 30, 18]);
pub(super) const HOLE_DEPTH: Colour = Colour([26, 14, 10]);
pub(super) const BRASS: Colour = Colour([206, 162, 94]);
pub(super) const CREAM: Colour = Colour([246, 230, 198]);
pub(super) const INK: Colour = Colour([10, 26, 42]);
pub(super) const WHITE: Colour = Colour([254, 254, 254]);
pub(super) const GOLD: Colour = Stone::Topaz.shades()[1];
pub(super) const GREEN: Colour = Stone::Emerald.shades()[1];
pub(super) const RED: Colour = Stone::Ruby.shades()[1];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Stone {
    Aquamarine,
    Topaz,
    Emerald,
    Ruby,
}

impl Stone {
    pub const LIGHTEST: u8 = 12;

    /// The stone's darkest, middle and lightest shades.
    const fn shades(self) -> [Colour; 3] {
        match self {
            Self::Aquamarine => [
                Colour([6, 62, 122]),
                Colour([34, 170, 226]),
                Colour([222, 250, 254]),
            ],
            Self::Topaz => [
                Colour([134, 58, 2]),
                Colour([250, 178, 38]),
                Colour([254, 250, 214]),
            ],
            Self::Emerald => [
                Colour([2, 86, 50]),
                Colour([78, 222, 118]),
                Colour([230, 254, 226]),
            ],
            Self::Ruby => [
                Colour([114, 10, 38]),
                Colour([246, 94, 102]),
                Colour([254, 230, 226]),
            ],
        }
    }

    pub(super) fn shade(self, level: u8) -> Colour {
        let [dark, middle, light] = self.shades();
        let half = Self::LIGHTEST / 2;
        if level <= half {
            dark.towards(middle, level, half)
        } else {
            middle.towards(light, level - half, half)
        }
    }
}

impl Colour {
    fn towards(self, other: Self, step: u8, steps: u8) -> Self {
        let step = u16::from(step);
        let steps = u16::from(steps);
        let channel = |i: usize| {
            (u16::from(self.0[i]) * (steps - step) + u16::from(other.0[i]) * step) / steps
        };
        Self([0, 1, 2].map(|i| channel(i) as u8))
    }
}

impl std::fmt::Display for Colour {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self([red, green, blue]) = self;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// An index into the palette.
pub(super) type Index = u8;
/// The index that no colour has, so that a GIF can use it for what has not changed.
pub(super) const TRANSPARENT: Index = 0;

pub(super) static PALETTE: LazyLock<Palette> = LazyLock::new(Palette::new);

pub(super) struct Palette {
    colours: Vec<Colour>,
    /// The nearest colour to each cube of 4 × 4 × 4 colours, or [`TRANSPARENT`] until it is first
    /// needed.
    nearest: Vec<AtomicU8>,
}

impl Palette {
    /// Makes the palette of the flat colours, and a few steps between each pair that meets at an anti-aliased edge.
    fn new() -> Self {
        let mut colours = vec![
            FELT,
            FELT,
            FELT_SHADOW,
            WOOD,
            GRAIN,
            BEVEL,
            GROOVE,
            HOLE,
            HOLE_DEPTH,
            BRASS,
            CREAM,
            INK,
            WHITE,
        ];
        let mut edges = vec![
            (FELT, CREAM, 5),
            (FELT, BEVEL, 4),
            (HOLE, CREAM, 5),
            (WOOD, BRASS, 3),
            (WOOD, CREAM, 4),
        ];
        edges.extend([
            (WOOD, BEVEL, 2),
            (WOOD, HOLE_DEPTH, 4),
            (INK, WHITE, 5),
            (FELT, FELT_SHADOW, 2),
        ]);
        for stone in Stone::VARIANTS {
            colours.extend((0..=Stone::LIGHTEST).map(|level| stone.shade(level)));
            edges.extend([
                (INK, stone.shade(10), 5),
                (INK, stone.shade(6), 4),
                (WOOD, stone.shade(6), 5),
            ]);
            edges.push((WOOD, stone.shade(0), 3));
        }
        for (from, to, steps) in edges {
            colours.extend((1..steps).map(|step| from.towards(to, step, steps)));
        }
        Self {
            colours,
            nearest: (0..1 << 18).map(|_| AtomicU8::new(TRANSPARENT)).collect(),
        }
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|colour| colour.0).collect()
    }

    pub fn colour(&self, index: Index) -> Colour {
        self.colours[usize::from(index)]
    }

    pub fn index(&self, Colour(channels): Colour) -> Index {
        let known = &self.nearest[channels
            .iter()
            .fold(0, |cube, &channel| cube << 6 | usize::from(channel >> 2))];
        if known.load(Relaxed) == TRANSPARENT {
            let middle = channels.map(|channel| channel & !3 | 2);
            let distance = |colour: &Colour| {
                (0..3)
                    .map(|i| u32::from(middle[i].abs_diff(colour.0[i])).pow(2))
                    .sum::<u32>()
            };
            let candidates = (0..=Index::MAX).zip(&self.colours).skip(1);
            known.store(
                candidates
                    .min_by_key(|(_, colour)| distance(colour))
                    .map_or(1, |(index, _)| index),
                Relaxed,
            );
        }
        known.load(Relaxed)
    }
}
