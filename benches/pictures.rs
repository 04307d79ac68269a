//! A board's PNG against drawing it afresh in full colour, and the replay.
#![allow(
    unused,
    reason = "the crate's modules are private, so they are compiled in here whole"
)]

mod common;

use std::collections::HashSet;
use std::io::Cursor;

use common::{Times, timed};
use image::{AnimationDecoder, ImageFormat, RgbaImage};
use onepeg::internals::{
    Board, CaptionedJump, Focus, Named, Picture, Position, Puzzle, Remark, Replay, Solver, notation,
};

const PICTURES: usize = 300;

fn baseline(picture: &Picture) -> Vec<u8> {
    let pixmap = picture.paint();
    let mut file = Cursor::new(Vec::new());
    RgbaImage::from_raw(pixmap.width(), pixmap.height(), pixmap.take())
        .unwrap()
        .write_to(&mut file, ImageFormat::Png)
        .unwrap();
    file.into_inner()
}

/// Each of a position that none before it had, with every kind of focus in turn.
fn pictures(board: Board) -> Vec<Picture> {
    let mut random = fastrand::Rng::with_seed(1);
    let mut seen = HashSet::new();
    let mut pictures = Vec::new();
    while pictures.len() < PICTURES {
        let mut position = Position::start(
            board,
            board.hole(random.u8(1..=board.hole_count())).unwrap(),
        );
        while let Some(jump) = random.choice(position.jumps().collect::<Vec<_>>()) {
            let kinds = [
                Focus::HintedJump(jump),
                Focus::HintedPeg(jump.from),
                Focus::Lifted(jump.from),
            ];
            let (shown, focus) = match kinds.get(pictures.len() % 4) {
                Some(&focus) => (position, focus),
                None => (position.after(jump), Focus::LastJump(jump)),
            };
            pictures.extend(seen.insert(shown).then(|| Picture {
                focus,
                caption: format!("Try {}", notation::in_full([jump])),
                ..Picture::plain(shown)
            }));
            position = position.after(jump);
        }
    }
    pictures
}

fn main() {
    println!("\nPictures: medians of at least {PICTURES} different positions a board");
    println!(
        "{:<12}{:>13}{:>13}{:>7}{:>15}{:>13}",
        "", "baseline ms", "no cache ms", "ratio", "bands kept ms", "largest KiB"
    );
    for &board in Board::ALL {
        let pictures = pictures(board);
        let run = |draw: fn(&Picture) -> Vec<u8>| {
            let (times, sizes): (Vec<_>, Vec<_>) = pictures
                .iter()
                .map(|picture| timed(|| draw(picture).len()))
                .unzip();
            (
                times.into_iter().collect::<Times>().percentile(50),
                sizes.into_iter().max().unwrap() as f64 / 1024.0,
            )
        };
        let [(plain, _), (cold, size), (warm, _)] =
            [baseline, Picture::png_from_nothing, Picture::png].map(run);
        println!(
            "{:<12}{plain:>13.2}{cold:>13.2}{:>7.1}{warm:>15.2}{size:>13.1}",
            board.name(),
            plain / cold
        );
    }

    let mut largest = 0;
    let mut times = Vec::new();
    for start in Board::ENGLISH
        .holes()
        .map(|hole| Position::start(Board::ENGLISH, hole))
    {
        let key = Solver::new().key(Puzzle::new(start)).jumps;
        let jumps = (1..)
            .zip(key)
            .map(|(number, jump)| CaptionedJump {
                jump,
                caption: format!("Jump {number}"),
            })
            .collect();
        let slip = Some(Remark {
            better: None,
            explanation: None,
            index: 9,
            caption: "Jump 10 lost the game".into(),
        });
        let replay = Replay {
            puzzle: Puzzle::new(start),
            opening: "Replay".into(),
            jumps,
            remarks: slip.into_iter().collect(),
            ending: "Master alchemist: 1 peg left".into(),
        };
        let (time, gif) = timed(|| replay.gif());
        let frames = image::codecs::gif::GifDecoder::new(Cursor::new(&gif))
            .unwrap()
            .into_frames()
            .count();
        times.push(time / frames as u32);
        largest = largest.max(gif.len());
    }
    let frame = times.into_iter().collect::<Times>().percentile(50);
    println!(
        "A 31-jump replay from each English start: {frame:.2} ms a frame, {} KiB at most (target 363).",
        largest.div_ceil(1024)
    );
}
