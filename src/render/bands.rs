//! Makes a PNG out of bands that are compressed already.
//!
//! Compressing a picture costs as much as all the rest of a jump. But a band that holds one row of
//! holes has few possible looks, and deflate streams that end on a whole byte can be joined. So
//! each band is compressed by itself and kept, and most pictures are only a matter of copying.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use flate2::{Compress, Compression, FlushCompress};
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use zlib_rs::adler32::{adler32, adler32_combine};

use super::atlas::{Atlas, LINE, Lines, Offset, Sprite};
use super::palette::{Index, PALETTE};
use super::scene::{self, Piece, Scene};
use crate::puzzle::{Hole, Position};

/// How hard a band is compressed.
/// The lowest that keeps the English board under 40 KiB. Level 6 saves a tenth, in twice the time.
const DEFLATE_LEVEL: u32 = 3;
const ZLIB_HEADER: [u8; 2] = [0x78, 0x01];
const EMPTY_LAST_BLOCK: [u8; 2] = [0x03, 0x00];
const EMPTY_CHECKSUM: u32 = 1;
/// PNG's code for a line with no filter. Differences between palette indices mean nothing, so none is filtered.
const NO_FILTER: u8 = 0;
const CACHE_BYTES: u64 = 32 << 20;
/// The rough size of a band, so that the cache knows how many to expect.
const BYTES_A_BAND: u64 = 4 << 10;
/// How many lines lie between the last row's band and the caption's.
const UNDER_THE_ROWS: Offset = 36;

pub(super) static ENCODER: LazyLock<PngEncoder> = LazyLock::new(|| PngEncoder::new(CACHE_BYTES));

/// All that decides how a band looks.
#[derive(Clone, PartialEq, Eq, Hash)]
struct BandKey {
    start: Offset,
    pegs: Position,
    pieces: Vec<(Piece, Offset)>,
}

struct Band {
    deflated: Box<[u8]>,
    length: u64,
    checksum: u32,
}

#[derive(Clone)]
struct ByBytes;

impl Weighter<BandKey, Arc<Band>> for ByBytes {
    fn weight(&self, _: &BandKey, band: &Arc<Band>) -> u64 {
        band.deflated.len() as u64
    }
}

pub(super) struct PngEncoder {
    cache: Cache<BandKey, Arc<Band>, ByBytes>,
    /// The one compressor. It is reused, because a new one for each picture fragments the heap between cached bands.
    compressor: Mutex<Compress>,
}

impl PngEncoder {
    pub fn new(cache_bytes: u64) -> Self {
        let expected_bands = (cache_bytes / BYTES_A_BAND) as usize;
        let compressor = Compress::new(Compression::new(DEFLATE_LEVEL), false);
        Self {
            cache: Cache::with_weighter(expected_bands, cache_bytes, ByBytes),
            compressor: Mutex::new(compressor),
        }
    }

    pub fn png(&self, scene: &Scene) -> Vec<u8> {
        let mut stream = Vec::with_capacity(40 << 10);
        let mut checksum = EMPTY_CHECKSUM;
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

    /// A scene's bands, from top to bottom: the margin, each row of holes, the gap under them, and the caption.
    fn bands(&self, scene: &Scene) -> Vec<Arc<Band>> {
        let board = scene.layout.board;
        let atlas = Atlas::of(board);
        let sprites = atlas.sprites(scene);
        let band = |lines: Lines, row: Option<i8>| {
            let is_in_row = |peg: &Hole| Some(board.cell(*peg).row) == row;
            let pegs = Position::new(board, scene.standing.pegs().filter(is_in_row));
            self.band(&atlas, lines, pegs, &sprites)
        };

        let rows_end = atlas.lines_of(board.row_count()).start;
        let caption_start = rows_end + UNDER_THE_ROWS * LINE;
        let mut bands = vec![band(0..atlas.lines_of(0).start, None)];
        bands.extend((0..board.row_count()).map(|row| band(atlas.lines_of(row), Some(row))));
        bands.push(band(rows_end..caption_start, None));
        bands.push(band(caption_start..atlas.all_lines().end, None));
        bands
    }

    fn band(&self, atlas: &Atlas, lines: Lines, pegs: Position, sprites: &[Sprite]) -> Arc<Band> {
        let touching = sprites.iter().filter(|sprite| sprite.touches(&lines));
        let key = BandKey {
            start: lines.start,
            pegs,
            pieces: touching
                .map(|sprite| (sprite.piece, sprite.middle))
                .collect(),
        };
        if let Some(band) = self.cache.get(&key) {
            return band;
        }
        let pixels = atlas.compose(pegs, sprites, &lines);
        let mut compressor = self
            .compressor
            .lock()
            .unwrap_or_else(PoisonError::into_inner);
        let band = Arc::new(Band::new(&pixels, &mut compressor));
        self.cache.insert(key, Arc::clone(&band));
        band
    }

    #[cfg(test)]
    pub fn cached_bytes(&self) -> u64 {
        self.cache.weight()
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
