//! The page's scripts, styles and pictures. They are compiled in, and are compressed once, at the start.

use std::collections::BTreeMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Write;

use axum::body::Bytes;
use axum::http::HeaderMap;
use axum::http::header::{ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, VARY};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::write::GzEncoder;

use super::{bundle, guard};
use crate::puzzle::{Board, Named};
use crate::render::svg::Drawing;
use crate::render::{Stone, icon, svg};
use crate::web::view::screen::Layout;

/// The sizes of the icons, in pixels.
pub const ICON_SIZES: [u16; 2] = [192, 512];
const SVG: &str = "image/svg+xml";
const KEPT_FOR_GOOD: &str = "max-age=31536000, immutable";

pub struct Files {
    files: BTreeMap<String, File>,
    /// A hash of all the files, which is part of their paths. So a browser keeps them, and never runs an old script.
    version: String,
}

pub struct File {
    media_type: &'static str,
    plain: Bytes,
    gzipped: Bytes,
}

impl Files {
    pub fn new() -> Self {
        let mut files = BTreeMap::new();
        let mut add =
            |name, media_type, bytes: Vec<u8>| files.insert(name, File::new(media_type, bytes));
        add(
            "page.css".into(),
            "text/css; charset=utf-8",
            bundle::styles().into(),
        );
        for name in Layout::ALL
            .iter()
            .map(|layout| format!("{}.js", layout.name()))
        {
            let script = bundle::script(&name);
            add(name, "text/javascript; charset=utf-8", script.into());
        }
        let boards = Board::ALL
            .iter()
            .map(|&board| (board.name(), Drawing::of(board).svg()));
        let gems = Stone::ALL
            .iter()
            .map(|&stone| (stone.name(), svg::gem(stone)));
        for (name, drawing) in boards.chain(gems).chain([
            ("flag", svg::flag()),
            ("sheet", Drawing::of_sheet().on_slab("")),
        ]) {
            add(format!("{name}.svg"), SVG, drawing.into());
        }
        for size in ICON_SIZES {
            add(format!("icon-{size}.png"), "image/png", icon(size));
        }
        let contents: Vec<&Bytes> = files.values().map(|file| &file.plain).collect();
        let version = format!(
            "{:x}",
            BuildHasherDefault::<DefaultHasher>::default().hash_one(contents)
        );
        Self { files, version }
    }

    /// The path of the files' folder, with no slash at its end.
    pub fn folder(&self) -> String {
        format!("/files/{}", self.version)
    }

    /// A page from before an upgrade may still ask for a picture, which it gets but does not keep.
    pub fn serve(&self, version: &str, name: &str, headers: &HeaderMap) -> Option<Response> {
        let caching = if version == self.version {
            KEPT_FOR_GOOD
        } else {
            "no-cache"
        };
        let response = match self.files.get(name) {
            Some(file) => file.serve(headers),
            // There is no end of custom boards, so their pictures are made when they are asked for.
            None => File::new(
                SVG,
                Drawing::of(Board::of_key(name.strip_suffix(".svg")?)?)
                    .svg()
                    .into(),
            )
            .serve(headers),
        };
        Some(([(CACHE_CONTROL, caching)], response).into_response())
    }
}

impl File {
    pub fn new(media_type: &'static str, plain: Vec<u8>) -> Self {
        let mut encoder = GzEncoder::new(Vec::new(), Compression::default());
        let gzipped = encoder.write_all(&plain).and_then(|()| encoder.finish());
        Self {
            media_type,
            plain: plain.into(),
            gzipped: gzipped.expect("writing to memory does not fail").into(),
        }
    }

    pub fn serve(&self, headers: &HeaderMap) -> Response {
        let about = [(CONTENT_TYPE, self.media_type), (VARY, "accept-encoding")];
        if guard::text(headers, ACCEPT_ENCODING).is_some_and(|list| list.contains("gzip")) {
            (about, [(CONTENT_ENCODING, "gzip")], self.gzipped.clone()).into_response()
        } else {
            (about, self.plain.clone()).into_response()
        }
    }
}
