//! Tests of what is drawn.

use std::collections::HashSet;
use std::io::Cursor;

use image::codecs::gif::GifDecoder;
use image::{AnimationDecoder, DynamicImage, Frame, RgbImage};

use super::geometry::{PEG_RADIUS, polar};
use super::*;
use crate::puzzle::{Board, Named, Puzzle, notation};

const ENGLISH_WIN: &str = "5-17 12-10 3-11 18-6 1-3 3-11 30-18 27-25 13-27 24-26 27-25 22-24 31-23 16-28 33-31 31-23 \
    4-16 7-9 21-7 10-8 7-9 24-22 22-8 8-10 10-12 12-26 26-24 17-15 29-17 18-16 15-17";

fn decode(picture: &Picture) -> RgbImage {
    image::load_from_memory(&picture.png()).unwrap().into_rgb8()
}

/// A hole holds a peg if most of a ring just inside a peg's table is bright. A hole is dark there.
fn pegs_seen(image: &RgbImage, board: Board) -> Position {
    let layout = scene::layout(board);
    let is_bright = |hole: Hole, turns: u8| {
        let at =
            layout.centre(hole) + polar(0.64 * PEG_RADIUS * layout.pitch, f32::from(turns) / 16.0);
        image.get_pixel(at.x as u32, at.y as u32).0[1] > 150
    };
    Position::new(
        board,
        board
            .holes()
            .filter(|&hole| (0..16).filter(|&turns| is_bright(hole, turns)).count() > 8),
    )
}

/// Every picture of a few random games.
fn pictures(board: Board) -> Vec<Picture> {
    let mut random = fastrand::Rng::with_seed(5);
    let mut pictures = Vec::new();
    for _ in 0..2 {
        let mut position = Position::start(
            board,
            random.choice(board.holes().collect::<Vec<_>>()).unwrap(),
        );
        while let Some(jump) = random.choice(position.jumps().collect::<Vec<_>>()) {
            let focus = random.choice([
                Focus::HintedJump(jump),
                Focus::HintedPeg(jump.from),
                Focus::Lifted(jump.from),
            ]);
            pictures.push(Picture {
                focus: focus.unwrap(),
                caption: format!("Try {}", notation::in_full([jump])),
                ..Picture::plain(position)
            });
            position = position.after(jump);
            pictures.push(Picture {
                focus: Focus::LastJump(jump),
                caption: "Keep practicing: 10 pegs left".into(),
                ..Picture::plain(position)
            });
        }
    }
    pictures
}

fn replay(board: Board, moves: &str, slip: Option<usize>) -> (Replay, Position) {
    let start = Position::usual_start(board);
    let jumps = notation::read(moves, start).unwrap();
    let end = start.after_all(jumps.iter().copied());
    let jumps = (1..)
        .zip(jumps)
        .map(|(number, jump)| CaptionedJump {
            jump,
            caption: format!("Jump {number}"),
        })
        .collect();
    let slip = slip.map(|index| Remark {
        better: None,
        explanation: None,
        index,
        caption: "This one cost a peg".into(),
    });
    (
        Replay {
            puzzle: Puzzle::new(start),
            opening: "Start".into(),
            jumps,
            remarks: slip.into_iter().collect(),
            ending: "The end".into(),
        },
        end,
    )
}

fn frames(gif: &[u8]) -> Vec<Frame> {
    GifDecoder::new(Cursor::new(gif))
        .unwrap()
        .into_frames()
        .collect_frames()
        .unwrap()
}

fn opaque(frame: &Frame) -> RgbImage {
    assert!(frame.buffer().pixels().all(|pixel| pixel.0[3] == u8::MAX));
    DynamicImage::from(frame.buffer().clone()).into_rgb8()
}

#[test]
fn a_picture_is_wide_and_small_and_has_a_peg_exactly_where_the_position_does() {
    for &board in Board::ALL {
        let most_kib = if board.hole_count() > 33 { 48 } else { 40 };
        for picture in pictures(board) {
            assert!(
                picture.png().len() <= most_kib << 10,
                "{} bytes for {picture:?}",
                picture.png().len()
            );
            let image = decode(&picture);
            assert!(image.width() >= 720);
            if !matches!(picture.focus, Focus::Lifted(_)) {
                assert_eq!(pegs_seen(&image, board), picture.position, "{picture:?}");
            }
        }
    }
}

#[test]
fn stamping_gives_the_picture_that_drawing_would() {
    for &board in Board::ALL {
        for picture in pictures(board).into_iter().step_by(7) {
            let stamped = decode(&picture);
            let drawn = picture.paint();
            let is_off =
                |(a, b): &(&[u8], &[u8])| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 60);
            assert_eq!(
                stamped
                    .chunks(3)
                    .zip(drawn.data().chunks(4))
                    .filter(is_off)
                    .count(),
                0,
                "{picture:?}"
            );
        }
    }
}

#[test]
fn kept_bands_change_no_picture_and_take_bounded_room() {
    let encoder = bands::PngEncoder::new(100_000);
    for picture in Board::ALL.iter().flat_map(|&board| pictures(board)) {
        let from_nothing = picture.png_from_nothing();
        assert!(
            from_nothing == encoder.png(&Scene::of(&picture)) && from_nothing == picture.png(),
            "{picture:?}"
        );
        assert!(encoder.cached_bytes() < 220_000);
    }
}

#[test]
fn the_joined_bands_pass_a_strict_decoders_checksums() {
    let mut decoder = png::Decoder::new(Cursor::new(pictures(Board::ENGLISH)[9].png()));
    decoder.ignore_checksums(false);
    let mut reader = decoder.read_info().unwrap();
    let frame = reader
        .next_frame(&mut vec![0; reader.output_buffer_size().unwrap()])
        .unwrap();
    assert_eq!((frame.width, reader.finish().is_ok()), (720, true));
}

#[test]
fn every_focus_differs_from_every_other_in_greyscale() {
    let before = Position::usual_start(Board::TRIANGLE);
    let last = before.jumps().next().unwrap();
    let position = before.after(last);
    let next = position.jumps().next().unwrap();
    let focuses = [
        Focus::Nothing,
        Focus::LastJump(last),
        Focus::Slip(last),
        Focus::Lifted(next.from),
        Focus::HintedPeg(next.from),
        Focus::HintedJump(next),
        Focus::Choice {
            played: position.jumps().last().unwrap(),
            better: next,
        },
    ];
    let grey = |focus| {
        DynamicImage::from(decode(&Picture {
            focus,
            caption: String::new(),
            ..Picture::plain(position)
        }))
        .into_luma8()
    };
    let images = focuses.map(grey);
    for (index, a) in images.iter().enumerate() {
        for b in &images[..index] {
            assert!(
                a.iter()
                    .zip(b.iter())
                    .filter(|(a, b)| a.abs_diff(**b) > 60)
                    .count()
                    > 1500,
                "{:?}",
                focuses[index]
            );
        }
    }
}

#[test]
fn a_full_english_replay_is_small_and_holds_its_final_position() {
    let (replay, end) = replay(Board::ENGLISH, ENGLISH_WIN, Some(20));
    let gif = replay.gif();
    assert_eq!(replay.jumps.len(), 31);
    assert!(gif.len() <= 363 << 10, "{} bytes", gif.len());
    let frames = frames(&gif);
    let last = frames.last().unwrap();
    assert_eq!(
        pegs_seen(&opaque(&frames[0]), Board::ENGLISH),
        replay.puzzle.start
    );
    assert_eq!(pegs_seen(&opaque(last), Board::ENGLISH), end);
    assert!(
        frames[..frames.len() - 1]
            .iter()
            .all(|frame| frame.delay() < last.delay())
    );
}

#[test]
fn a_replay_moves_its_pegs_and_marks_the_slip() {
    let (replay, end) = replay(Board::TRIANGLE, "4-1", Some(0));
    let shown: Vec<RgbImage> = frames(&replay.gif()).iter().map(opaque).collect();
    assert!(
        shown
            .iter()
            .map(|image| image.as_raw())
            .collect::<HashSet<_>>()
            .len()
            >= 7
    );
    let marked = Picture {
        focus: Focus::Slip(replay.jumps[0].jump),
        caption: replay.remarks[0].caption.clone(),
        ..Picture::plain(end)
    };
    assert!(shown.contains(&decode(&marked)));
}

#[test]
fn each_suggestion_has_an_arrow_that_shows_in_grey() {
    let start = Position::usual_start(Board::HEXAGON);
    let position = start.after(start.jumps().next().unwrap());
    let grey = |count| {
        let picture = Picture {
            arrows: position.jumps().take(count).collect(),
            ..Picture::plain(position)
        };
        DynamicImage::from(decode(&picture)).to_luma8()
    };
    for count in 0..3 {
        let (before, after) = (grey(count), grey(count + 1));
        let brighter = before
            .iter()
            .zip(after.iter())
            .filter(|&(&old, &new)| new > old.saturating_add(60));
        assert!(brighter.count() > 400, "arrow {count}");
    }
}

#[test]
fn a_podium_has_a_gem_for_each_winner() {
    let draw = |places: &[(usize, usize)]| {
        let step = |&(rank, people): &(usize, usize)| Step {
            rank,
            people,
            score: (22 - 2 * rank).to_string(),
            has_star: true,
        };
        let podium = Podium {
            title: "Stars of the week".into(),
            subtitle: "28 December – 3 January 2027".into(),
            steps: places.iter().map(step).collect(),
        };
        let png = podium.png();
        if let Some(folder) = std::env::var_os("ONEPEG_SCREENSHOTS") {
            std::fs::write(
                std::path::Path::new(&folder).join(format!("podium-{places:?}.png")),
                &png,
            )
            .unwrap();
        }
        assert!(png.len() < 256 << 10);
        image::load_from_memory(&png).unwrap().to_rgb8()
    };
    let pictures = [
        &[(1, 1)][..],
        &[(1, 1), (2, 1)],
        &[(1, 1), (2, 1), (3, 1)],
        &[(1, 2), (3, 7)],
        &[(1, 30)],
        &[(1, 3)],
    ]
    .map(draw);
    for (index, picture) in pictures.iter().enumerate() {
        assert!(!pictures[..index].contains(picture), "picture {index}");
    }
}

#[test]
fn rings_and_outlines_show_in_grey() {
    use crate::puzzle::{Explanation, ExplanationKind, Level};
    let route = Level::LAST.route().unwrap();
    let (plain, block) = (Picture::plain(route.puzzle.start), route.blocks[0]);
    let ringed = |kind| Picture {
        explanation: Some(Explanation {
            kind,
            marked: block.pegs,
        }),
        ..plain.clone()
    };
    let pictures = [
        ringed(ExplanationKind::Stranded),
        ringed(ExplanationKind::BestEnding),
        Picture {
            block: Some(block),
            ..plain.clone()
        },
        plain.clone(),
    ];
    let greys = pictures.map(|picture| DynamicImage::from(decode(&picture)).to_luma8());
    for (index, one) in greys.iter().enumerate() {
        for other in &greys[..index] {
            assert!(
                one.iter()
                    .zip(other.iter())
                    .filter(|(a, b)| a.abs_diff(**b) > 60)
                    .count()
                    > 1000
            );
        }
    }
}
