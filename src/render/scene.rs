//! What goes where in a picture: the pegs that stand in their holes, and pieces laid over them.

use tiny_skia::Point;

use super::font::BOLD;
use super::geometry::{Layout, point};
use super::palette::{self, Colour, Stone};
use super::{Focus, Picture};
use crate::puzzle::Stars;
use crate::puzzle::{Board, Cell, Hole, Jump, Lattice, Position};

pub(super) const WIDTH: u32 = 720;
/// The font sizes of a caption, which takes the first at which it fits its plaque.
const CAPTION_SIZES: [u8; 3] = [32, 28, 24];
const CAPTION_WIDTH: f32 = 570.0;
/// The space along a picture's edge in which nothing is drawn, since some phones crop it.
const MARGIN: f32 = 26.0;
pub(super) const LABEL_ROOM: f32 = 32.0;
/// The distance from the board's lower edge to the middle of the caption, and from there to the picture's edge.
const CAPTION_DROP: f32 = 54.0;

/// A shape that is drawn once and then stamped.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Piece {
    Gem(Stone),
    /// A peg that is picked up, drawn larger and above its shadow.
    LiftedGem,
    /// A jumped peg on its way out.
    FadingGem,
    Number(Hole),
    /// A frame around three holes along a step, with arrows between them.
    Track(Cell, Track),
    /// An arrow along a step, which bends round the hole in its middle.
    Arrow(Cell),
    /// The flag that marks the hole in which the last peg must end.
    Flag,
    /// A ring with a warning, around a peg that has lost the game.
    Blame,
    /// A dashed ring, around a hole that the coach speaks of.
    Ring,
    /// The side of a hole that faces along a step, as a part of an outline.
    Side(Cell),
    Rays,
    Landing,
    Cross,
    Sparkles,
    Plaque(Colour),
    /// A letter of a caption, with its colour and size.
    Letter(char, Colour, u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Track {
    Played,
    Hinted,
    Slip,
}

pub(super) struct Scene {
    pub layout: Layout,
    /// The plain pegs.
    pub standing: Position,
    /// The pieces that are laid over the board, each at a whole pixel.
    pub pieces: Vec<(Piece, Point)>,
}

pub(super) fn layout(board: Board) -> Layout {
    let inset = MARGIN
        + if board.lattice() == Lattice::Square {
            LABEL_ROOM
        } else {
            6.0
        };
    let fitted = Layout::fitted(
        board,
        point(WIDTH as f32 / 2.0, inset),
        WIDTH as f32 - 2.0 * inset,
    );
    // An even pitch gives the pegs of a row the same pixels, which compress as repeats.
    let half = fitted.pitch / 2.0;
    // Rounding up may add only a hundredth, or nine rows would push the buttons off a small phone.
    let half = half.round().min((1.01 * half).floor());
    Layout {
        pitch: 2.0 * half,
        top: whole(fitted.top),
        board,
    }
}

pub(super) fn height(layout: Layout) -> u32 {
    (layout.bottom() + 2.0 * CAPTION_DROP) as u32
}

pub(super) fn whole(at: Point) -> Point {
    point(at.x.round(), at.y.round())
}

impl Scene {
    pub fn new(position: Position, finish: Option<Hole>) -> Self {
        let mut scene = Self {
            layout: layout(position.board()),
            standing: position,
            pieces: Vec::new(),
        };
        if let Some(hole) = finish {
            scene.put(Piece::Flag, hole);
        }
        scene
    }

    pub fn of(picture: &Picture) -> Self {
        let Picture {
            position,
            finish,
            focus,
            ref arrows,
            explanation,
            block,
            is_solved,
            ref caption,
        } = *picture;
        let mut scene = Self::new(position, None);
        if let Some(block) = block {
            scene.outline(block.pegs);
        }
        match focus {
            Focus::Nothing => {}
            Focus::LastJump(jump) => {
                scene.track(jump, Track::Played);
                scene.recut(jump.to, Piece::Gem(Stone::Topaz));
            }
            Focus::Slip(jump) => {
                scene.track(jump, Track::Slip);
                scene.recut(jump.to, Piece::Gem(Stone::Ruby));
            }
            Focus::Choice { played, better } => {
                scene.recut(played.from, Piece::Gem(Stone::Ruby));
                scene.track(played, Track::Slip);
                scene.track(better, Track::Hinted);
            }
            Focus::Lifted(peg) => {
                for jump in position.jumps_from(peg) {
                    scene.put(Piece::Landing, jump.to);
                    scene.put(Piece::Number(jump.to), jump.to);
                }
                scene.remove(peg);
                let above = scene.layout.centre(peg) - point(0.0, 0.2 * scene.layout.pitch);
                scene.pieces.extend(
                    [Piece::LiftedGem, Piece::Number(peg)].map(|piece| (piece, whole(above))),
                );
            }
            Focus::HintedPeg(peg) => {
                scene.put(Piece::Rays, peg);
                scene.recut(peg, Piece::Gem(Stone::Emerald));
            }
            Focus::HintedJump(jump) => {
                scene.recut(jump.from, Piece::Gem(Stone::Emerald));
                scene.track(jump, Track::Hinted);
            }
        }
        if let Some(explanation) = explanation {
            let ring = if explanation.blames_pegs() {
                Piece::Blame
            } else {
                Piece::Ring
            };
            explanation.holes().for_each(|hole| scene.put(ring, hole));
        }
        // The badges come last, so that no ring runs over one.
        match focus {
            Focus::Slip(jump) => scene.put(Piece::Cross, jump.to),
            Focus::Choice { played, .. } => scene.put(Piece::Cross, played.from),
            _ => {}
        }
        if let Some(hole) = finish {
            scene.put(Piece::Flag, hole);
        }
        for &jump in arrows {
            scene.along(jump, Piece::Arrow);
        }
        let plaque = match focus {
            Focus::Slip(_) => Some(palette::RED),
            _ if position.is_finished() && !caption.is_empty() => Some(palette::GOLD),
            _ => None,
        };
        if is_solved {
            position
                .pegs()
                .for_each(|peg| scene.put(Piece::Sparkles, peg));
        }
        scene.caption(caption, plaque);
        scene
    }

    pub fn put(&mut self, piece: Piece, hole: Hole) {
        self.pieces.push((piece, whole(self.layout.centre(hole))));
    }

    pub fn remove(&mut self, peg: Hole) {
        self.standing = Position::new(
            self.layout.board,
            self.standing.pegs().filter(|&other| other != peg),
        );
    }

    pub fn caption(&mut self, text: &str, plaque: Option<Colour>) {
        let middle = whole(point(
            WIDTH as f32 / 2.0,
            self.layout.bottom() + CAPTION_DROP,
        ));
        self.pieces
            .extend(plaque.map(|colour| (Piece::Plaque(colour), middle)));
        let ink = if plaque.is_some() {
            palette::INK
        } else {
            palette::CREAM
        };
        // The font has no stars, so they are drawn.
        let advance = |letter, size: u8| match letter {
            Stars::EARNED | Stars::UNEARNED => 1.15 * f32::from(size),
            _ => BOLD.advance(letter, size.into()),
        };
        let width = |size| {
            text.chars()
                .map(|letter| advance(letter, size))
                .sum::<f32>()
        };
        let fits = |&size: &u8| width(size) <= CAPTION_WIDTH;
        let size = CAPTION_SIZES.into_iter().find(fits);
        debug_assert!(size.is_some(), "{text:?} is too long for a caption");
        let size = size.unwrap_or(CAPTION_SIZES[2]);
        let mut x = middle.x - width(size) / 2.0;
        for letter in text.chars() {
            let advance = advance(letter, size);
            self.pieces.push((
                Piece::Letter(letter, ink, size),
                whole(point(x + advance / 2.0, middle.y)),
            ));
            x += advance;
        }
    }

    /// Draws a line around the holes in which this position has pegs.
    fn outline(&mut self, area: Position) {
        let board = area.board();
        for hole in area.pegs() {
            for step in board.lattice().directions() {
                let neighbour = board.hole_at(board.cell(hole).moved(step, 1));
                if !neighbour.is_some_and(|neighbour| area.has_peg(neighbour)) {
                    self.put(Piece::Side(step), hole);
                }
            }
        }
    }

    /// Swaps a plain peg for another gem.
    fn recut(&mut self, peg: Hole, gem: Piece) {
        self.remove(peg);
        self.put(gem, peg);
        self.put(Piece::Number(peg), peg);
    }

    fn track(&mut self, jump: Jump, track: Track) {
        self.along(jump, |step| Piece::Track(step, track));
    }

    fn along(&mut self, jump: Jump, piece: impl FnOnce(Cell) -> Piece) {
        if let Some(line) = self.layout.board.line(jump.from, jump.over) {
            self.put(piece(line.step), jump.over);
        }
    }
}
