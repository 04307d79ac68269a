//! The pieces of a scene, each drawn around the brush's origin.

use tiny_skia::{Path, Point, StrokeDash};

use super::{Brush, NUMBER_SIZE, gem, outline};
use crate::puzzle::Stars;
use crate::render::font::BOLD;
use crate::render::geometry::star;
use crate::render::geometry::{
    HOLE_RADIUS, Layout, PEG_RADIUS, arrowhead, circle, flag, point, polar, polygon, polyline,
    scaled,
};
use crate::render::palette::{CREAM, GOLD, GREEN, HOLE_DEPTH, INK, RED, Stone, WHITE};
use crate::render::scene::{Piece, Track, WIDTH};

const ORIGIN: Point = Point { x: 0.0, y: 0.0 };

pub(super) fn draw(brush: &mut Brush, piece: Piece, layout: Layout) {
    let pitch = layout.pitch;
    let radius = PEG_RADIUS * pitch;
    match piece {
        Piece::Gem(stone) => {
            shadow(brush, point(0.025 * pitch, 0.035 * pitch), radius * 0.97);
            gem::draw(brush, stone, radius);
        }
        Piece::LiftedGem => {
            shadow(brush, point(0.06 * pitch, 0.22 * pitch), radius);
            brush.fill(polygon(gem::silhouette(ORIGIN, radius * 1.15 + 4.0)), WHITE);
            gem::draw(brush, Stone::Topaz, radius * 1.15);
        }
        Piece::FadingGem => gem::draw(brush, Stone::Aquamarine, radius * 0.55),
        Piece::Number(hole) => brush.fill(
            BOLD.outline(&hole.to_string(), NUMBER_SIZE * pitch, ORIGIN),
            INK,
        ),
        Piece::Track(step, style) => track(brush, layout.step(step), pitch, style),
        Piece::Arrow(step) => arrow(brush, layout.step(step), pitch),
        Piece::Flag => {
            brush.stroke(circle(ORIGIN, 0.445 * pitch), 0.045 * pitch, GOLD);
            let badge = point(-0.36 * pitch, -0.36 * pitch);
            brush.fill(circle(badge, 0.2 * pitch), INK);
            brush.fill(circle(badge, 0.175 * pitch), GOLD);
            brush.fill(polygon(flag(badge, 0.115 * pitch)), INK);
        }
        Piece::Blame => {
            brush.stroke(circle(ORIGIN, 0.445 * pitch), 0.075 * pitch + 4.0, INK);
            brush.stroke(circle(ORIGIN, 0.445 * pitch), 0.075 * pitch, RED);
            let badge = point(0.36 * pitch, 0.33 * pitch);
            brush.fill(circle(badge, 0.2 * pitch), INK);
            brush.fill(circle(badge, 0.175 * pitch), WHITE);
            brush.fill(BOLD.outline("!", 0.3 * pitch, badge), INK);
        }
        Piece::Ring => {
            let ring = dashed(circle(ORIGIN, 0.445 * pitch), 0.1 * pitch, 0.133 * pitch);
            brush.stroke(ring.clone(), 0.06 * pitch + 4.0, INK);
            brush.stroke(ring, 0.06 * pitch, WHITE);
        }
        Piece::Side(step) => {
            let middle = scaled(layout.step(step), 0.5);
            let half = point(middle.y, -middle.x);
            brush.stroke(
                polyline([middle - half, middle + half]),
                0.06 * pitch,
                WHITE,
            );
        }
        Piece::Rays => {
            let rays = |tip: f32, foot: f32| {
                (0..32_u8).map(move |step| {
                    polar(
                        pitch * if step % 2 == 0 { tip } else { foot },
                        f32::from(step) / 32.0,
                    )
                })
            };
            brush.fill(polygon(rays(0.64, 0.48)), INK);
            brush.fill(polygon(rays(0.6, 0.45)), WHITE);
        }
        Piece::Landing => {
            for (reach, opacity) in [(0.54, 50), (0.47, 70), (0.4, 120)] {
                brush.faintly(opacity, |brush| {
                    brush.fill(circle(ORIGIN, reach * pitch), GOLD)
                });
            }
            brush.fill(circle(ORIGIN, (HOLE_RADIUS + 0.015) * pitch), WHITE);
        }
        Piece::Cross => {
            let badge = point(0.36 * pitch, -0.36 * pitch);
            brush.fill(circle(badge, 0.2 * pitch), INK);
            brush.fill(circle(badge, 0.175 * pitch), WHITE);
            for turns in [0.125, 0.375] {
                let arm = polar(0.1 * pitch, turns);
                brush.stroke(polyline([badge - arm, badge + arm]), 0.055 * pitch, INK);
            }
        }
        Piece::Sparkles => {
            for (turns, size) in [(0.11, 0.2), (0.33, 0.12), (0.6, 0.16), (0.85, 0.11)] {
                brush.fill(
                    polygon(gem::glint(polar(0.62 * pitch, turns), size * pitch)),
                    WHITE,
                );
            }
        }
        Piece::Plaque(colour) => {
            let end = point(WIDTH as f32 / 2.0 - 86.0, 0.0);
            brush.stroke(polyline([-end, end]), 52.0, colour);
        }
        Piece::Letter(sign @ (Stars::EARNED | Stars::UNEARNED), colour, size) => {
            let shape = polygon(star(ORIGIN, 0.5 * f32::from(size)));
            brush.stroke(shape.clone(), 2.5, colour);
            if sign == Stars::EARNED {
                brush.fill(shape, colour);
            }
        }
        Piece::Letter(letter, colour, size) => brush.fill(
            BOLD.outline(&letter.to_string(), size.into(), ORIGIN),
            colour,
        ),
    }
}

fn dashed(path: Option<Path>, dash: f32, gap: f32) -> Option<Path> {
    path?.dash(&StrokeDash::new(vec![dash, gap], 0.0)?, 1.0)
}

fn shadow(brush: &mut Brush, offset: Point, radius: f32) {
    brush.faintly(190, |brush| {
        brush.fill(polygon(gem::silhouette(offset, radius)), HOLE_DEPTH)
    });
}

/// Draws a jump's frame and arrows. They run around the holes and between them, so they hide no number.
fn track(brush: &mut Brush, step: Point, pitch: f32, style: Track) {
    let frame = outline(polyline([-step, step]), 0.92 * pitch);
    let (frame, width, arrow, colour) = match style {
        Track::Played => (frame, 0.03, 0.21, CREAM),
        Track::Slip => (frame, 0.07, 0.21, RED),
        Track::Hinted => (
            dashed(frame, 0.13 * pitch, 0.132 * pitch),
            0.07,
            0.24,
            GREEN,
        ),
    };
    if style != Track::Played {
        brush.stroke(frame.clone(), width * pitch + 4.0, INK);
    }
    brush.stroke(frame, width * pitch, colour);
    let between = if style == Track::Hinted {
        [-0.5, 0.54]
    } else {
        [-0.51, 0.46]
    };
    for along in between {
        let head = polygon(arrowhead(scaled(step, along), scaled(step, arrow)));
        if style == Track::Hinted {
            brush.stroke(head.clone(), 5.0, INK);
        }
        brush.fill(head, colour);
    }
}

/// Draws a suggested jump: from a dot on its peg, round the jumped one, to a head in its hole.
/// It is white with a dark edge, so it reads on any gem and without colour.
fn arrow(brush: &mut Brush, step: Point, pitch: f32) {
    const STEPS: u8 = 16;
    let at = |along: f32, aside: f32| scaled(step, along) + scaled(point(step.y, -step.x), aside);
    let (start, bend, end) = (at(-0.76, 0.24), at(0.0, 0.68), at(0.66, 0.28));
    let curve = polyline((0..=STEPS).map(|done| {
        let done = f32::from(done) / f32::from(STEPS);
        let left = 1.0 - done;
        scaled(start, left * left) + scaled(bend, 2.0 * left * done) + scaled(end, done * done)
    }));
    let head = polygon(arrowhead(end, scaled(end - bend, 0.42)));
    for (edge, colour) in [(0.035 * pitch, INK), (0.0, WHITE)] {
        brush.stroke(curve.clone(), 0.085 * pitch + 2.0 * edge, colour);
        brush.fill(circle(start, 0.085 * pitch + edge), colour);
        brush.stroke(head.clone(), 1.0 + 2.0 * edge, colour);
        brush.fill(head.clone(), colour);
    }
}
