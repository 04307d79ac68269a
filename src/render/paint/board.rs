//! The empty board: a slab of walnut with a brass inlay, on felt. The light comes from above.

use tiny_skia::{FillRule, Mask, Path, PathBuilder, Point, Rect, Transform};

use super::{Brush, NUMBER_SIZE, outline};
use crate::render::font::BOLD;
use crate::render::geometry::{
    BORDER, HOLE_RADIUS, Label, Layout, circle, point, polygon, polyline,
};
use crate::render::palette::{
    BEVEL, BRASS, CREAM, Colour, FELT, FELT_SHADOW, GRAIN, GROOVE, HOLE, HOLE_DEPTH, WOOD,
};
use crate::render::scene::{LABEL_ROOM, whole};

const THICKNESS: f32 = 11.0;

pub(super) fn draw(brush: &mut Brush, layout: Layout) {
    let width = brush.pixmap.width() as f32;
    let height = brush.pixmap.height() as f32;
    brush.fill(
        Rect::from_xywh(0.0, 0.0, width, height).map(PathBuilder::from_rect),
        FELT,
    );
    for Label { text, at } in layout.edge_labels(LABEL_ROOM * 0.62) {
        brush.fill(BOLD.outline(&text, 28.0, whole(at)), CREAM);
    }

    let mut slab = |inset: f32, drop: f32, colour: Colour| {
        slab_shape(layout, inset, drop)
            .into_iter()
            .for_each(|part| brush.fill(part, colour));
    };
    slab(-3.0, THICKNESS + 5.0, FELT_SHADOW);
    slab(0.0, THICKNESS, HOLE);
    slab(0.0, THICKNESS / 2.0, GROOVE);
    slab(0.0, 0.0, BEVEL);
    slab(2.5, 1.5, WOOD);
    slab(8.0, 0.0, BRASS);
    slab(10.0, 0.0, WOOD);
    grain(brush, layout);

    for line in layout.lines() {
        brush.stroke(polyline(line.map(whole)), 4.0, GROOVE);
    }
    let radius = HOLE_RADIUS * layout.pitch;
    for hole in layout.board.holes() {
        let at = whole(layout.centre(hole));
        brush.fill(circle(at + point(0.0, 2.0), radius + 1.0), BEVEL);
        brush.fill(circle(at, radius), HOLE_DEPTH);
        brush.fill(circle(at + point(0.0, radius * 0.1), radius * 0.9), HOLE);
        brush.fill(
            BOLD.outline(&hole.to_string(), NUMBER_SIZE * layout.pitch * 0.92, at),
            CREAM,
        );
    }
}

/// The two parts that cover the board, `inset` from its edge and moved down by `drop`.
fn slab_shape(layout: Layout, inset: f32, drop: f32) -> [Option<Path>; 2] {
    let hull = polygon(
        layout
            .hull()
            .into_iter()
            .map(|corner| corner + point(0.0, drop)),
    );
    [
        outline(hull.clone(), 2.0 * (BORDER * layout.pitch - inset)),
        hull,
    ]
}

/// Draws the wood's grain, in streaks that run across, which is the direction in which they compress.
fn grain(brush: &mut Brush, layout: Layout) {
    brush.clip = Mask::new(brush.pixmap.width(), brush.pixmap.height()).map(|mut mask| {
        for part in slab_shape(layout, 11.0, 0.0).iter().flatten() {
            mask.fill_path(part, FillRule::Winding, false, Transform::identity());
        }
        mask
    });
    let width = brush.pixmap.width();
    for streak in (0..brush.pixmap.height() / 19).map(|streak| streak as f32) {
        let edge = |side: f32, x: u32| -> Point {
            let x = x as f32;
            let middle = streak * 19.0
                + 5.0 * (x / 150.0 + streak * 0.45).sin()
                + 3.0 * (streak * 2.3).sin();
            point(
                x,
                middle + side * (1.6 + 2.2 * (x / 95.0 + streak * 2.1).sin()).max(0.0),
            )
        };
        let across = (0..=width / 12).map(|step| step * 12);
        let corners = across
            .clone()
            .map(|x| edge(-1.0, x))
            .chain(across.rev().map(|x| edge(1.0, x)));
        brush.fill(polygon(corners), GRAIN);
    }
    brush.clip = None;
}
