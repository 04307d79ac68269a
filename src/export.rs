//! A server's results as CSV that is safe to open in a spreadsheet.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use crate::puzzle::{Named, Puzzle};
use crate::store::LoggedResult;

/// The first line of the CSV. Without its byte-order mark, Excel reads UTF-8 as a legacy encoding.
const HEADER: &str = "\u{feff}result,season,finished_at,game,attempt,board,empty_at_start,daily,pegs_left,assisted,user_id,name,moves,private,take_backs,finish,solved,origin,level,stars,code\r\n";
/// The bytes that are kept free in a part, which are more than deflate and gzip add to what is still buffered.
const FRAMING: usize = 256;
const IN_MEMORY: &str = "writing to memory cannot fail";

pub enum Export {
    Csv(Vec<u8>),
    /// A CSV that is too large for one file, in gzipped parts. Each part is a whole CSV, with its header.
    Gzipped(Vec<Vec<u8>>),
}

/// An export that is being written. It is compressed as it goes, so that a large one is never in memory as text.
pub struct Parts {
    limit: usize,
    full: Vec<Vec<u8>>,
    open: GzEncoder<Vec<u8>>,
    /// How many bytes of text have been written in all.
    written: usize,
    /// How many bytes of text have been written since the last flush, which the encoder may not have put out yet.
    buffered: usize,
}

impl Parts {
    pub fn new(limit: usize) -> Self {
        let mut parts = Self {
            limit,
            full: Vec::new(),
            open: encoder(),
            written: 0,
            buffered: 0,
        };
        parts.write(HEADER.as_bytes());
        parts
    }

    pub fn add(&mut self, result: &LoggedResult) {
        let row = row(result);
        if !self.has_room(row.len()) {
            self.open.flush().expect(IN_MEMORY);
            self.buffered = 0;
        }
        if !self.has_room(row.len()) {
            self.full.push(
                std::mem::replace(&mut self.open, encoder())
                    .finish()
                    .expect(IN_MEMORY),
            );
            self.write(HEADER.as_bytes());
        }
        self.write(&row);
    }

    pub fn finish(mut self) -> Export {
        let last = self.open.finish().expect(IN_MEMORY);
        if self.full.is_empty() && self.written <= self.limit {
            let mut csv = Vec::new();
            GzDecoder::new(&last[..])
                .read_to_end(&mut csv)
                .expect(IN_MEMORY);
            return Export::Csv(csv);
        }
        self.full.push(last);
        Export::Gzipped(self.full)
    }

    fn has_room(&self, bytes: usize) -> bool {
        self.open.get_ref().len() + self.buffered + bytes + FRAMING <= self.limit
    }

    fn write(&mut self, bytes: &[u8]) {
        self.open.write_all(bytes).expect(IN_MEMORY);
        self.written += bytes.len();
        self.buffered += bytes.len();
    }
}

fn encoder() -> GzEncoder<Vec<u8>> {
    GzEncoder::new(Vec::new(), Compression::default())
}

fn row(result: &LoggedResult) -> Vec<u8> {
    let LoggedResult { credit, person, .. } = result;
    let empty: Vec<String> = credit
        .start
        .empty_holes()
        .map(|hole| hole.to_string())
        .collect();
    let fields = [
        result.id.to_string(),
        result.season.to_string(),
        format!("{:.0}", result.finished_at),
        credit.attempt.game.to_string(),
        credit.attempt.number.to_string(),
        credit.start.board().name().into(),
        empty.join(" "),
        credit
            .daily
            .map(|date| date.to_string())
            .unwrap_or_default(),
        credit.pegs_left.to_string(),
        credit.assisted.to_string(),
        // As a number, an id would be rounded to fifteen digits.
        person
            .as_ref()
            .map(|person| as_text(&person.user.to_string()))
            .unwrap_or_default(),
        person
            .as_ref()
            .map(|person| as_text(&person.name))
            .unwrap_or_default(),
        result.moves.clone(),
        result.take_backs.is_some().to_string(),
        result
            .take_backs
            .map(|count| count.to_string())
            .unwrap_or_default(),
        result
            .finish
            .map(|hole| hole.to_string())
            .unwrap_or_default(),
        credit.stars.is_solved().to_string(),
        result.origin.map_or("", Named::name).into(),
        result
            .level
            .map(|level| level.to_string())
            .unwrap_or_default(),
        credit.stars.get().to_string(),
        Puzzle {
            start: credit.start,
            finish: result.finish,
        }
        .code(),
    ];
    let mut writer = csv::WriterBuilder::new()
        .terminator(csv::Terminator::CRLF)
        .buffer_capacity(1024)
        .from_writer(Vec::new());
    writer.write_record(fields).expect(IN_MEMORY);
    writer.into_inner().expect(IN_MEMORY)
}

/// Puts an apostrophe before text that a spreadsheet would take for a formula, a number or a truth value.
/// Text that begins with one gets a second, so taking one off always gives the original back.
fn as_text(text: &str) -> String {
    let first = text.trim_start().chars().next();
    let is_taken_for_more = first
        .is_some_and(|first| first.is_numeric() || "=+-@'.$(#＝＋－＠".contains(first))
        || ["true", "false"]
            .iter()
            .any(|word| text.eq_ignore_ascii_case(word));
    if is_taken_for_more {
        format!("'{text}")
    } else {
        text.into()
    }
}
