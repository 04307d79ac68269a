//! A cut stone from above: a flat table that carries the number, in a crown of triangular facets.

use std::f32::consts::TAU;

use tiny_skia::Point;

use super::Brush;
use crate::render::geometry::{polar, polygon, scaled};
use crate::render::palette::{Colour, Stone, WHITE};

const SIDES: u8 = 10;
const TABLE: f32 = 0.71;
/// Where the light comes from, in turns clockwise from above.
const LIGHT: f32 = -0.1;

pub(super) fn draw(brush: &mut Brush, stone: Stone, radius: f32) {
    for Facet { corners, colour } in facets(stone, radius) {
        brush.fill(polygon(corners), colour);
    }
}

pub(in crate::render) struct Facet {
    pub corners: Vec<Point>,
    pub colour: Colour,
}

impl Facet {
    fn new(corners: impl IntoIterator<Item = Point>, colour: Colour) -> Self {
        Self {
            corners: corners.into_iter().collect(),
            colour,
        }
    }
}

/// A gem's facets around the origin, each to be drawn over those before it.
pub(in crate::render) fn facets(stone: Stone, radius: f32) -> Vec<Facet> {
    let side = 1.0 / f32::from(SIDES);
    let girdle = |step: f32| polar(radius - 1.5, step * side);
    let table = |step: f32| polar(radius * TABLE, (step + 0.5) * side);
    let steps = || (0..SIDES).map(f32::from);
    let lit = |turns: f32, middle: f32| {
        stone.shade((middle + 3.6 * ((turns - LIGHT) * TAU).cos()).round() as u8)
    };
    let mut facets = vec![
        Facet::new(
            steps().map(|step| polar(radius, step * side)),
            stone.shade(0),
        ),
        Facet::new(steps().map(girdle), stone.shade(6)),
    ];
    for step in steps() {
        let outer = [girdle(step), girdle(step + 1.0), table(step)];
        let inner = [girdle(step), table(step), table(step - 1.0)];
        facets.push(Facet::new(outer, lit((step + 0.5) * side, 4.9)));
        facets.push(Facet::new(inner, lit(step * side, 7.9)));
    }
    facets.extend([
        Facet::new(steps().map(table), stone.shade(9)),
        Facet::new([6.0, 7.0, 8.0, 9.0, 0.0, 1.0].map(table), stone.shade(10)),
        Facet::new(
            glint(polar(radius * 0.8, LIGHT - 0.02), radius * 0.24),
            WHITE,
        ),
    ]);
    facets
}

/// The gem's outline, for its shadow.
pub(super) fn silhouette(at: Point, radius: f32) -> impl Iterator<Item = Point> {
    (0..SIDES).map(move |step| at + polar(radius, f32::from(step) / f32::from(SIDES)))
}

/// A glint with four points.
pub(super) fn glint(at: Point, radius: f32) -> impl Iterator<Item = Point> {
    (0..8_u8).map(move |step| {
        at + scaled(
            polar(radius, f32::from(step) / 8.0),
            if step % 2 == 0 { 1.0 } else { 0.3 },
        )
    })
}
