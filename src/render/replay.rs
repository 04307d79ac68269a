//! The animated replay: a GIF with one palette, whose frames hold only what has changed.

use std::borrow::Cow;

use super::atlas::Atlas;
use super::geometry::{point, scaled};
use super::palette::{Index, PALETTE, Stone, TRANSPARENT};
use super::scene::{self, Piece, Scene};
use super::{CaptionedJump, Focus, Picture};
use crate::puzzle::{Explanation, Jump, Puzzle};

/// How long a frame shows, in hundredths of a second.
type Delay = u16;
const OPENING: Delay = 100;
const BEFORE_JUMP: Delay = 14;
const IN_FLIGHT: Delay = 8;
const AFTER_JUMP: Delay = 26;
const SLIP: Delay = 300;
const ENDING: Delay = 500;

/// The share of its way that a peg has gone in each frame of its flight.
const FLIGHT: [f32; 3] = [0.25, 0.5, 0.78];

pub struct Replay {
    pub puzzle: Puzzle,
    pub opening: String,
    pub jumps: Vec<CaptionedJump>,
    /// The remarks on the jumps that went wrong.
    pub remarks: Vec<Remark>,
    pub ending: String,
}

pub struct Remark {
    /// How many jumps came before the one that the remark is about.
    pub index: usize,
    /// A better jump, which is shown beside that one before it is played.
    pub better: Option<CaptionedJump>,
    /// What there is to point at after it.
    pub explanation: Option<Explanation>,
    pub caption: String,
}

impl Replay {
    pub fn gif(&self) -> Vec<u8> {
        let atlas = Atlas::of(self.puzzle.start.board());
        let encode = || -> Result<Vec<u8>, gif::EncodingError> {
            let height = scene::height(scene::layout(self.puzzle.start.board()));
            let mut encoder = gif::Encoder::new(
                Vec::new(),
                scene::WIDTH as u16,
                height as u16,
                &PALETTE.bytes(),
            )?;
            encoder.set_repeat(gif::Repeat::Infinite)?;
            let mut shown = vec![TRANSPARENT; atlas.all_lines().len()];
            for (scene, delay) in self.scenes() {
                let next =
                    atlas.compose(scene.standing, &atlas.sprites(&scene), &atlas.all_lines());
                encoder.write_frame(&difference(&shown, &next, delay))?;
                shown = next;
            }
            encoder.into_inner()
        };
        encode().expect("frames within the picture can be encoded into memory")
    }

    fn scenes(&self) -> Vec<(Scene, Delay)> {
        let finish = self.puzzle.finish;
        let picture = |position, focus, caption: &str| Picture {
            finish,
            focus,
            is_solved: self.puzzle.is_solved(position),
            caption: caption.into(),
            ..Picture::plain(position)
        };
        let still = |position, focus, caption: &str| Scene::of(&picture(position, focus, caption));
        let mut position = self.puzzle.start;
        let mut scenes = vec![(still(position, Focus::Nothing, &self.opening), OPENING)];
        for (index, CaptionedJump { jump, caption }) in self.jumps.iter().enumerate() {
            let captioned = |mut scene: Scene| {
                scene.caption(caption, None);
                scene
            };
            let remark = self.remarks.iter().find(|remark| remark.index == index);
            if let Some(better) = remark.and_then(|remark| remark.better.as_ref()) {
                let focus = Focus::Choice {
                    played: *jump,
                    better: better.jump,
                };
                scenes.push((still(position, focus, &better.caption), SLIP));
            }
            // The caption changes in a frame of its own, which keeps the rectangles of the others
            // small.
            scenes.push((captioned(Scene::new(position, finish)), BEFORE_JUMP));
            scenes.extend(FLIGHT.map(|share| {
                (
                    captioned(in_flight(Scene::new(position, finish), *jump, share)),
                    IN_FLIGHT,
                )
            }));
            position = position.after(*jump);
            scenes.push((captioned(Scene::new(position, finish)), AFTER_JUMP));
            if let Some(remark) = remark {
                let after = Picture {
                    explanation: remark.explanation,
                    ..picture(position, Focus::Slip(*jump), &remark.caption)
                };
                scenes.push((Scene::of(&after), SLIP));
            }
        }
        let last_jump = self
            .jumps
            .last()
            .map_or(Focus::Nothing, |last| Focus::LastJump(last.jump));
        scenes.push((still(position, last_jump, &self.ending), ENDING));
        scenes
    }
}

fn in_flight(mut scene: Scene, jump: Jump, share: f32) -> Scene {
    scene.remove(jump.from);
    if share > 0.5 {
        scene.remove(jump.over);
        scene.put(Piece::FadingGem, jump.over);
    }
    let from = scene.layout.centre(jump.from);
    let to = scene.layout.centre(jump.to);
    let lift = point(0.0, share * (1.0 - share) * scene.layout.pitch);
    scene.pieces.push((
        Piece::Gem(Stone::Topaz),
        scene::whole(from + scaled(to - from, share) - lift),
    ));
    scene
}

/// The smallest frame that turns one picture into the next.
fn difference(shown: &[Index], next: &[Index], delay: Delay) -> gif::Frame<'static> {
    let rows: Vec<(&[Index], &[Index])> = shown
        .chunks(scene::WIDTH as usize)
        .zip(next.chunks(scene::WIDTH as usize))
        .collect();
    let changed: Vec<usize> = (0..rows.len())
        .filter(|&y| rows[y].0 != rows[y].1)
        .collect();
    let differs = |&x: &usize| changed.iter().any(|&y| rows[y].0[x] != rows[y].1[x]);
    let top = changed.first().copied().unwrap_or(0);
    let bottom = changed.last().copied().unwrap_or(0);
    let columns = || 0..scene::WIDTH as usize;
    let left = columns().find(differs).unwrap_or(0);
    let right = columns().rfind(differs).unwrap_or(0);

    let pixels = rows[top..=bottom]
        .iter()
        .flat_map(|(old, new)| old[left..=right].iter().zip(&new[left..=right]));
    gif::Frame {
        delay,
        dispose: gif::DisposalMethod::Keep,
        transparent: Some(TRANSPARENT),
        top: top as u16,
        left: left as u16,
        width: (right - left + 1) as u16,
        height: (bottom - top + 1) as u16,
        buffer: Cow::Owned(
            pixels
                .map(|(old, &new)| if *old == new { TRANSPARENT } else { new })
                .collect(),
        ),
        ..gif::Frame::default()
    }
}
