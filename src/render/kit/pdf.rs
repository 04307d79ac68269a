//! Binds sheets into a PDF, with the fonts that they use.

use std::collections::BTreeMap;
use std::io::Write;

use flate2::{Compression, write::ZlibEncoder};
use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Filter, Name, Pdf, Rect, Ref, Str, TextStr};
use tiny_skia::Point;

use super::Paper;
use super::sheet::Sheet;
use crate::render::font::{BOLD, CAP_HEIGHT, Font, REGULAR, UNITS};

/// The character collection which says that text is written as the font's own glyph ids.
const GLYPH_IDS: SystemInfo = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};

pub(super) fn bind(title: &str, paper: Paper, sheets: Vec<Sheet>) -> Vec<u8> {
    let mut pdf = Pdf::new();
    let mut next = Ref::new(1);
    let tree = next.bump();
    pdf.catalog(next.bump())
        .pages(tree)
        .viewer_preferences()
        .pair(Name(b"PrintScaling"), Name(b"None"));
    pdf.document_info(next.bump())
        .title(TextStr(title))
        .creator(TextStr("onepeg"));
    let fonts = [&*REGULAR, &*BOLD]
        .map(|font| (Name(font.name.as_bytes()), embed(&mut pdf, &mut next, font)));

    let Point {
        x: width,
        y: height,
    } = paper.size();
    let mut pages = Vec::new();
    for sheet in sheets {
        let id = next.bump();
        let content = next.bump();
        pdf.stream(content, &deflate(&sheet.content.finish()))
            .filter(Filter::FlateDecode);
        let mut page = pdf.page(id);
        page.parent(tree)
            .media_box(Rect::new(0.0, 0.0, width, height))
            .contents(content);
        page.resources().fonts().pairs(fonts);
        pages.push(id);
    }
    pdf.pages(tree).count(pages.len() as i32).kids(pages);
    pdf.finish()
}

fn embed(pdf: &mut Pdf, next: &mut Ref, font: &Font) -> Ref {
    let id = next.bump();
    let descriptor = next.bump();
    let file = next.bump();
    let name = Name(font.name.as_bytes());
    pdf.stream(file, &deflate(font.file))
        .filter(Filter::FlateDecode)
        .pair(Name(b"Length1"), font.file.len() as i32);
    pdf.font_descriptor(descriptor)
        .name(name)
        .flags(FontFlags::SYMBOLIC)
        .bbox(Rect::new(-100.0, -250.0, 1100.0, 970.0))
        .italic_angle(0.0)
        .ascent(970.0)
        .descent(-250.0)
        .cap_height(CAP_HEIGHT * UNITS)
        .stem_v(90.0)
        .font_file2(file);
    let (glyphs, letters) = (next.bump(), next.bump());
    pdf.type0_font(id)
        .base_font(name)
        .encoding_predefined(Name(b"Identity-H"))
        .descendant_font(glyphs)
        .to_unicode(letters);
    let mut described = pdf.cid_font(glyphs);
    described
        .subtype(CidFontType::Type2)
        .base_font(name)
        .system_info(GLYPH_IDS)
        .font_descriptor(descriptor)
        .cid_to_gid_map_predefined(Name(b"Identity"));
    // Where two letters share a glyph, as the two spaces may, the first has it.
    let by_id: BTreeMap<u16, _> = font
        .glyphs
        .iter()
        .rev()
        .map(|(&letter, glyph)| (glyph.id, (letter, glyph.advance)))
        .collect();
    let last = by_id.keys().max().copied().unwrap_or_default();
    described.widths().consecutive(
        0,
        (0..=last).map(|id| by_id.get(&id).map_or(0.0, |&(_, advance)| advance)),
    );
    drop(described);
    // This keeps the text selectable.
    let mut map = UnicodeCmap::new(Name(b"Letters"), GLYPH_IDS);
    for (id, (letter, _)) in by_id {
        map.pair(id, letter);
    }
    pdf.cmap(letters, &deflate(&map.finish()))
        .filter(Filter::FlateDecode);
    id
}

fn deflate(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::default());
    encoder
        .write_all(bytes)
        .and_then(|()| encoder.finish())
        .expect("writing to memory cannot fail")
}
