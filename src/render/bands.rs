//! Makes a PNG out of bands that are compressed already.
//!
//! Compressing a picture costs as much as all the rest of a jump. But a band that holds one row of holes
//! has few possible looks, and deflate streams that end on a whole byte can be joined. So each band is
//! compressed by itself and kept, and most pictures are only a matter of copying.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use flate2::{Compress, Compression, FlushCompress};
use zlib_rs::adler32::{adler32, adler32_combine};

use super::atlas::{Atlas, LINE, Lines, Offset};
use super::palette::{Index, PALETTE};
use super::scene::{self, Piece, Scene};
use crate::puzzle::Position;

/// The lowest that keeps every picture under 40 KiB.
const DEFLATE_LEVEL: u32 = 3;
const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
const EMPTY_LAST_BLOCK: [u8; 2] = [0x03, 0x00];
const EMPTY_CHECKSUM: u32 = 1;
/// Differences between palette indices mean nothing, so no line is filtered.
const NO_FILTER: u8 = 0;
/// The shelf holds two generations of this size.
const GENERATION_BYTES: usize = 16 << 20;
/// Lines between the last row's band and the caption's.
const UNDER_THE_ROWS: Offset = 36;

pub(super) static SHELF: LazyLock<Shelf> = LazyLock::new(|| Shelf::new(GENERATION_BYTES));

/// All that decides how a band looks.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Look {
    start: Offset,
    pegs: Position,
    pieces: Vec<(Piece, Offset)>,
}

struct Band {
    deflated: Box<[u8]>,
    length: u64,
    checksum: u32,
}

pub(super) struct Shelf {
    generation_bytes: usize,
    generations: Mutex<Generations>,
    /// Kept, because making one for each picture, between the bands that stay, fragments the heap.
    compressor: Mutex<Compress>,
}

/// A band that is used moves to the young ones. When those are many they grow old, and the old are dropped.
#[derive(Default)]
struct Generations {
    young: HashMap<Look, Arc<Band>>,
    old: HashMap<Look, Arc<Band>>,
    young_bytes: usize,
}

impl Shelf {
    pub fn new(generation_bytes: usize) -> Self {
        let compressor = Mutex::new(Compress::new(Compression::new(DEFLATE_LEVEL), false));
        Self {
            generation_bytes,
            generations: Mutex::default(),
            compressor,
        }
    }

    pub fn png(&self, scene: &Scene) -> Vec<u8> {
        let (mut stream, mut checksum) = (Vec::with_capacity(40 << 10), EMPTY_CHECKSUM);
        stream.extend(ZLIB_HEADER);
        for band in self.bands(scene) {
            stream.extend_from_slice(&band.deflated);
            checksum = adler32_combine(checksum, band.checksum, band.length);
        }
        stream.extend(EMPTY_LAST_BLOCK.into_iter().chain(checksum.to_be_bytes()));

        let encode = || -> Result<Vec<u8>, png::EncodingError> {
            let mut file = Vec::with_capacity(stream.len() + 1024);
            let mut encoder =
                png::Encoder::new(&mut file, scene::WIDTH, scene::height(scene.layout));
            encoder.set_color(png::ColorType::Indexed);
            encoder.set_palette(PALETTE.bytes());
            let mut writer = encoder.write_header()?;
            writer.write_chunk(png::chunk::IDAT, &stream)?;
            writer.finish()?;
            Ok(file)
        };
        encode().expect("writing to memory cannot fail")
    }

    fn bands(&self, scene: &Scene) -> Vec<Arc<Band>> {
        let (board, atlas) = (scene.layout.board, Atlas::of(scene.layout.board));
        let stamps = atlas.stamps(scene);
        let (top, bottom) = (
            atlas.lines_of(0).start,
            atlas.lines_of(board.row_count()).start,
        );
        let caption = bottom + UNDER_THE_ROWS * LINE;
        let rows = (0..board.row_count()).map(|row| (atlas.lines_of(row), Some(row)));
        let all = [(0..top, None)].into_iter().chain(rows).chain([
            (bottom..caption, None),
            (caption..atlas.all_lines().end, None),
        ]);

        let band = |(lines, row): (Lines, Option<i8>)| {
            let pegs = Position::new(
                board,
                scene
                    .standing
                    .pegs()
                    .filter(|&peg| Some(board.cell(peg).row) == row),
            );
            let pieces = stamps
                .iter()
                .filter(|stamp| stamp.touches(&lines))
                .map(|stamp| (stamp.piece, stamp.middle));
            self.fetch(
                Look {
                    start: lines.start,
                    pegs,
                    pieces: pieces.collect(),
                },
                || {
                    let compressor = &mut self
                        .compressor
                        .lock()
                        .unwrap_or_else(PoisonError::into_inner);
                    Band::new(&atlas.compose(pegs, &stamps, &lines), compressor)
                },
            )
        };
        all.map(band).collect()
    }

    fn fetch(&self, look: Look, make: impl FnOnce() -> Band) -> Arc<Band> {
        if let Some(band) = self.lock().young.get(&look) {
            return Arc::clone(band);
        }
        let old = self.lock().old.remove(&look);
        let band = old.unwrap_or_else(|| Arc::new(make()));
        let mut generations = self.lock();
        if generations.young_bytes >= self.generation_bytes {
            *generations = Generations {
                old: std::mem::take(&mut generations.young),
                ..Generations::default()
            };
        }
        generations.young_bytes += band.deflated.len();
        generations.young.insert(look, Arc::clone(&band));
        band
    }

    fn lock(&self) -> MutexGuard<'_, Generations> {
        self.generations
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    #[cfg(test)]
    pub fn bytes(&self) -> usize {
        let Generations { young, old, .. } = &*self.lock();
        young
            .values()
            .chain(old.values())
            .map(|band| band.deflated.len())
            .sum()
    }
}

impl Band {
    fn new(pixels: &[Index], compressor: &mut Compress) -> Self {
        let mut lines = Vec::with_capacity(pixels.len() + pixels.len() / LINE as usize);
        for line in pixels.chunks(LINE as usize) {
            lines.push(NO_FILTER);
            lines.extend_from_slice(line);
        }
        let mut deflated = Vec::with_capacity(zlib_rs::compress_bound(lines.len()));
        compressor.reset();
        compressor
            .compress_vec(&lines, &mut deflated, FlushCompress::Sync)
            .expect("the output has room");
        Self {
            deflated: deflated.as_slice().into(),
            length: lines.len() as u64,
            checksum: adler32(EMPTY_CHECKSUM, &lines),
        }
    }
}
