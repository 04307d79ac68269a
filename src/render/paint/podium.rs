//! The picture of a podium. It has no names, since the font cannot draw everyone's.

use tiny_skia::{PathBuilder, Point, Rect};

use super::{Brush, gem};
use crate::render::font::{BOLD, REGULAR};
use crate::render::geometry::{circle, point, polar, polygon, polyline, star};
use crate::render::palette::{
    BEVEL, BRASS, CREAM, Colour, FELT, FELT_SHADOW, GOLD, GRAIN, GROOVE, HOLE_DEPTH, INK, Stone,
    WHITE, WOOD,
};

const WIDTH: f32 = 1080.0;
const HEIGHT: f32 = 720.0;
const FLOOR: f32 = 664.0;
const STEP_WIDTH: f32 = 288.0;
/// The height and the stone of each rank's step.
const STEPS: [(f32, Stone); 3] = [
    (268.0, Stone::Topaz),
    (214.0, Stone::Aquamarine),
    (170.0, Stone::Ruby),
];
/// The most gems on a step. A number counts the people beyond them.
const MOST_GEMS: usize = 3;

/// A podium with a step for each rank that someone holds.
pub struct Podium {
    pub title: String,
    pub subtitle: String,
    /// Up to three steps, the highest first.
    pub steps: Vec<Step>,
}

pub struct Step {
    /// From 1 to 3. After a tie, one is left out.
    pub rank: usize,
    /// How many people share the step. Each is a gem.
    pub people: usize,
    pub score: String,
    /// Whether the score is in stars.
    pub has_star: bool,
}

impl Podium {
    pub fn png(&self) -> Vec<u8> {
        draw(self).png()
    }
}

fn draw(podium: &Podium) -> Brush {
    let mut brush = Brush::new(WIDTH as u32, HEIGHT as u32);
    backdrop(&mut brush);
    for (text, font, size, y, colour) in [
        (&podium.title, &*BOLD, 60.0_f32, 72.0, CREAM),
        (&podium.subtitle, &*REGULAR, 32.0, 134.0, BRASS),
    ] {
        let size = size.min(size * (WIDTH - 120.0) / font.width(text, size));
        brush.fill(font.outline(text, size, point(WIDTH / 2.0, y)), colour);
    }
    // The second stands to the left of the first, and the third to its right.
    let steps: Vec<&Step> = [1, 0, 2]
        .iter()
        .filter_map(|&place| podium.steps.get(place))
        .collect();
    let first_x = (WIDTH - STEP_WIDTH * (steps.len() as f32 - 1.0)) / 2.0;
    for (column, step) in (0_u8..).zip(steps) {
        let (height, stone) = STEPS[step.rank.clamp(1, STEPS.len()) - 1];
        brush.origin = point(first_x + f32::from(column) * STEP_WIDTH, FLOOR - height);
        block(&mut brush, height);
        inscribe(&mut brush, step, height, stone);
        crown(&mut brush, step, stone);
    }
    brush
}

/// Draws felt, with light that fans out from behind the winner, and stars that drift through it.
fn backdrop(brush: &mut Brush) {
    rectangle(brush, point(0.0, 0.0), point(WIDTH, HEIGHT), FELT);
    let glow = point(WIDTH / 2.0, 340.0);
    brush.faintly(9, |brush| {
        for ray in (0..20_u8).map(|ray| f32::from(ray) / 20.0) {
            brush.fill(
                polygon([
                    glow,
                    glow + polar(WIDTH, ray - 0.011),
                    glow + polar(WIDTH, ray + 0.011),
                ]),
                CREAM,
            );
        }
    });
    brush.faintly(3, |brush| {
        (3..22_u8).for_each(|ring| brush.fill(circle(glow, f32::from(ring) * 14.0), GOLD))
    });
    let drifting = [
        (74.0, 214.0, 17.0),
        (168.0, 168.0, 9.0),
        (52.0, 388.0, 10.0),
        (312.0, 218.0, 13.0),
        (392.0, 186.0, 7.0),
        (58.0, 548.0, 14.0),
        (132.0, 292.0, 7.0),
    ];
    for (x, y, size) in drifting {
        brush.fill(polygon(star(point(x, y), size)), GOLD);
        brush.fill(
            polygon(gem::glint(point(WIDTH - x - 8.0, y + 26.0), 1.2 * size)),
            CREAM,
        );
    }
    rectangle(brush, point(0.0, FLOOR), point(WIDTH, HEIGHT), FELT_SHADOW);
}

/// Draws a block of walnut with a brass inlay. The brush's origin is the middle of its top.
fn block(brush: &mut Brush, height: f32) {
    let half = STEP_WIDTH / 2.0 - 5.0;
    brush.faintly(150, |brush| {
        rectangle(
            brush,
            point(-half, height),
            point(half + 8.0, height + 12.0),
            HOLE_DEPTH,
        )
    });
    for (inset, colour) in [(0.0, WOOD), (12.0, BRASS), (15.0, WOOD)] {
        rectangle(
            brush,
            point(inset - half, 14.0 + inset),
            point(half - inset, height - inset),
            colour,
        );
    }
    for streak in (2..(height as u16 - 16) / 17).map(f32::from) {
        let (y, sway) = (streak * 17.0 + 4.0, 46.0 * (streak * 2.3).sin());
        brush.stroke(
            polyline([point(sway - 72.0, y), point(sway + 72.0, y + 2.0)]),
            3.0,
            GRAIN,
        );
    }
    rectangle(brush, point(-half, 14.0), point(half, 19.0), GROOVE);
    rectangle(
        brush,
        point(-half - 4.0, 0.0),
        point(half + 4.0, 14.0),
        BEVEL,
    );
}

/// Puts a medal with the rank on a block's face, and the score under it.
fn inscribe(brush: &mut Brush, step: &Step, height: f32, stone: Stone) {
    const SIZE: f32 = 44.0;
    let radius = 0.17 * height;
    let medal = point(0.0, 0.41 * height);
    for (inset, level) in [(-3.0, 0), (0.0, 10), (4.0, 7)] {
        brush.fill(circle(medal, radius - inset), stone.shade(level));
    }
    brush.fill(
        BOLD.outline(&step.rank.to_string(), 1.3 * radius, medal),
        INK,
    );
    let star_room = if step.has_star { SIZE } else { 0.0 };
    let middle = point(star_room / 2.0, 0.755 * height);
    brush.fill(BOLD.outline(&step.score, SIZE, middle), CREAM);
    if step.has_star {
        let left = middle - point((BOLD.width(&step.score, SIZE) + SIZE) / 2.0 + 4.0, 0.0);
        brush.fill(polygon(star(left, 0.48 * SIZE)), GOLD);
    }
}

/// Stands a gem on the block for each of its people.
fn crown(brush: &mut Brush, step: &Step, stone: Stone) {
    let top = brush.origin;
    let (radius, places): (f32, &[(f32, f32)]) = match step.people {
        0 | 1 => (if step.rank == 1 { 96.0 } else { 74.0 }, &[(0.0, 1.0)]),
        2 => (64.0, &[(-0.98, 1.0), (0.98, 1.0)]),
        _ => (56.0, &[(-0.98, 1.0), (0.98, 1.0), (0.0, 2.66)]),
    };
    for &(across, up) in places {
        brush.origin = top + point(across * radius, 2.0 - up * radius);
        gem::draw(brush, stone, radius);
    }
    if let Some(more @ 1..) = step.people.checked_sub(MOST_GEMS) {
        brush.origin = top + point(1.72 * radius, -2.75 * radius);
        let size = if more < 100 { 34.0 } else { 26.0 };
        brush.fill(
            BOLD.outline(&format!("+{more}"), size, Point::zero()),
            WHITE,
        );
    }
}

fn rectangle(brush: &mut Brush, top_left: Point, bottom_right: Point, colour: Colour) {
    let shape = Rect::from_ltrb(top_left.x, top_left.y, bottom_right.x, bottom_right.y);
    brush.fill(shape.map(PathBuilder::from_rect), colour);
}
