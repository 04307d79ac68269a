//! Boards and counters in black and white.

use tiny_skia::Point;

use super::sheet::{BLACK, FAINT, Sheet, Type, WHITE};
use crate::puzzle::{Jump, Lattice, Position, Puzzle};
use crate::render::geometry::{
    BORDER, Label, Layout, arrowhead, circle, flag, point, polar, polygon, polyline, scaled,
};

/// The radius of a hole of the playing board, in pitches.
/// The space around it holds its number when it is covered.
pub(super) const HOLE_RADIUS: f32 = 0.37;
pub(super) const COUNTER_RADIUS: f32 = 0.35;
const SHADED: f32 = 0.78;

/// Draws the board to play on. The holes that start empty are dashed, and a finish has a ring and a flag.
pub(super) fn playing_board(sheet: &mut Sheet, layout: Layout, Puzzle { start, finish }: Puzzle) {
    let pitch = layout.pitch;
    outline(sheet, layout);
    layout
        .lines()
        .for_each(|line| sheet.stroke(polyline(line), 1.5, FAINT));
    for Label { text, at } in layout.edge_labels(15.0) {
        sheet.centred(&text, Type::regular(13.0), at);
    }
    let beside = match layout.board.lattice() {
        Lattice::Triangular => point(0.0, -0.48 * pitch),
        Lattice::Square => point(-0.35 * pitch, -0.37 * pitch),
    };
    for hole in layout.board.holes() {
        let at = layout.centre(hole);
        let number = hole.to_string();
        let rim = circle(at, HOLE_RADIUS * pitch);
        sheet.fill(rim.clone(), WHITE);
        if start.has_peg(hole) {
            sheet.stroke(rim, 1.5, BLACK)
        } else {
            sheet.dashed(rim, 1.2)
        }
        sheet.centred(&number, Type::bold(0.34 * pitch), at);
        sheet.centred(&number, Type::bold((0.165 * pitch).min(10.5)), at + beside);
        if finish == Some(hole) {
            sheet.stroke(circle(at, (HOLE_RADIUS + 0.04) * pitch), 1.5, BLACK);
            sheet.fill(
                polygon(flag(at + point(0.42 * pitch, -0.42 * pitch), 0.11 * pitch)),
                BLACK,
            );
        }
    }
}

/// The board's rim is a wide black stroke, less a white one that is nearly as wide.
fn outline(sheet: &mut Sheet, layout: Layout) {
    let corners = layout.hull();
    for (margin, grey) in [(11.0, BLACK), (8.0, WHITE)] {
        // Each side is stroked alone, since viewers drop the join where a single row turns back on itself.
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            sheet.stroke(
                polyline([from, to]),
                2.0 * BORDER * layout.pitch + margin,
                grey,
            );
        }
    }
    sheet.fill(polygon(corners), WHITE);
}

pub(super) fn counter(sheet: &mut Sheet, at: Point, radius: f32) {
    let ring = |radius: f32, turned: f32| {
        (0..8_u8).map(move |step| at + polar(radius, (f32::from(step) + turned) / 8.0))
    };
    sheet.fill(circle(at, radius), SHADED);
    sheet.stroke(circle(at, radius), 1.0, BLACK);
    let facets = ring(radius * 0.86, 0.0)
        .zip(ring(radius * 0.52, 0.5))
        .flat_map(<[Point; 2]>::from);
    for outline in [
        polygon(ring(radius * 0.86, 0.0)),
        polygon(facets),
        polygon(ring(radius * 0.52, 0.5)),
    ] {
        sheet.fill(outline.clone(), WHITE);
        sheet.stroke(outline, 0.6, BLACK);
    }
}

/// Draws a small board with its counters shaded. The one that is about to jump is black, with arrows.
pub(super) fn small_board(
    sheet: &mut Sheet,
    layout: Layout,
    position: Position,
    jump: Option<Jump>,
) {
    layout
        .lines()
        .for_each(|line| sheet.stroke(polyline(line), 0.5, FAINT));
    for hole in layout.board.holes() {
        let at = layout.centre(hole);
        let is_jumping = jump.is_some_and(|jump| jump.from == hole);
        let rim = circle(at, HOLE_RADIUS * layout.pitch);
        let (face, ink) = match (is_jumping, position.has_peg(hole)) {
            (true, _) => (BLACK, WHITE),
            (false, true) => (SHADED, BLACK),
            (false, false) => (WHITE, BLACK),
        };
        sheet.fill(rim.clone(), face);
        sheet.stroke(
            rim,
            if jump.is_some_and(|jump| jump.to == hole) {
                1.8
            } else {
                0.5
            },
            BLACK,
        );
        sheet.centred(
            &hole.to_string(),
            Type {
                grey: ink,
                ..Type::regular(0.42 * layout.pitch)
            },
            at,
        );
    }
    for (from, to) in jump
        .into_iter()
        .flat_map(|jump| [(jump.from, jump.over), (jump.over, jump.to)])
    {
        let (from, step) = (layout.centre(from), layout.centre(to) - layout.centre(from));
        sheet.fill(
            polygon(arrowhead(from + scaled(step, 0.5), scaled(step, 0.34))),
            BLACK,
        );
    }
}
