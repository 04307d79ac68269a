//! The page's files. They are compiled in, and are filled in and compressed once, at the start.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Read;

use axum::body::Bytes;
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY,
};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::read::GzEncoder;
use serde_json::json;

use super::guard;
use crate::puzzle::{Board, Named};
use crate::render::svg::Drawing;
use crate::render::{Stone, svg};
use crate::web::view::setup::Setup;
use crate::words::Language;

const TEMPLATE: &str = "index.html";
/// The text that stands in the template for the language's code.
const LANGUAGE_CODE: &str = "%lang%";

#[derive(rust_embed::RustEmbed)]
#[folder = "assets/page"]
struct Sources;

pub struct Page(HashMap<String, File>);

struct File {
    media_type: &'static str,
    plain: Bytes,
    gzipped: Bytes,
    tag: String,
}

impl Page {
    pub fn new(lang: Language) -> Self {
        let mut texts = vec![(
            "setup.js".into(),
            format!("export default {};", json!(Setup::new(lang))),
        )];
        texts.push(("flag.svg".into(), svg::flag()));
        for name in Sources::iter() {
            let Some(source) = Sources::get(&name) else {
                continue;
            };
            let text = String::from_utf8_lossy(&source.data);
            texts.push((
                name.to_string(),
                if name == TEMPLATE {
                    fill_in(lang, &text).replace(LANGUAGE_CODE, lang.code())
                } else {
                    text.into()
                },
            ));
        }
        for &board in Board::ALL {
            texts.push((
                format!("boards/{}.svg", board.name()),
                Drawing::of(board).svg(),
            ));
        }
        for &stone in Stone::ALL {
            texts.push((format!("gems/{}.svg", stone.name()), svg::gem(stone)));
        }
        let file = |(name, text): (String, String)| {
            Some((
                format!("/{}", name.trim_end_matches(TEMPLATE)),
                File::new(&name, text)?,
            ))
        };
        Self(texts.into_iter().filter_map(file).collect())
    }

    pub fn serve(&self, path: &str, headers: &HeaderMap) -> Option<Response> {
        let file = self.0.get(path)?;
        // A browser asks each time, so it never runs an old script against a new server.
        let about = [
            (CONTENT_TYPE, file.media_type),
            (ETAG, &file.tag),
            (CACHE_CONTROL, "no-cache"),
            (VARY, "accept-encoding, accept-language, cookie"),
        ];
        let takes_gzip =
            guard::text(headers, ACCEPT_ENCODING).is_some_and(|list| list.contains("gzip"));
        Some(if guard::text(headers, IF_NONE_MATCH) == Some(&file.tag) {
            (StatusCode::NOT_MODIFIED, about).into_response()
        } else if takes_gzip {
            (about, [(CONTENT_ENCODING, "gzip")], file.gzipped.clone()).into_response()
        } else {
            (about, file.plain.clone()).into_response()
        })
    }
}

impl File {
    /// Prepares a file for serving, or gives `None` for one that is only for developers.
    fn new(name: &str, text: String) -> Option<Self> {
        let media_type = match name.rsplit_once('.')?.1 {
            "html" => "text/html; charset=utf-8",
            "css" => "text/css; charset=utf-8",
            "js" => "text/javascript; charset=utf-8",
            "svg" => "image/svg+xml",
            _ => return None,
        };
        let mut gzipped = Vec::new();
        GzEncoder::new(text.as_bytes(), Compression::best())
            .read_to_end(&mut gzipped)
            .ok()?;
        let hash = BuildHasherDefault::<DefaultHasher>::default().hash_one(&text);
        Some(Self {
            media_type,
            plain: text.into(),
            gzipped: gzipped.into(),
            tag: format!("W/\"{hash:x}\""),
        })
    }
}

/// Puts the catalogue's message in the place of each `{{id}}`.
fn fill_in(lang: Language, template: &str) -> String {
    let fill = |part: &str| match part.split_once("}}") {
        Some((id, rest)) => {
            let text = lang.catalogue().get(id).replace('&', "&amp;");
            text.replace('<', "&lt;").replace('"', "&quot;") + rest
        }
        None => part.into(),
    };
    template.split("{{").map(fill).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_template_names_only_messages_that_exist_and_take_no_argument() {
        let template = include_str!("../../../assets/page/index.html");
        let catalogue = Language::english().catalogue();
        for part in template.split("{{").skip(1) {
            let (id, _) = part.split_once("}}").unwrap();
            assert!(
                catalogue.has(id) && !catalogue.get(id).contains("{$"),
                "{id}"
            );
        }
    }
}
