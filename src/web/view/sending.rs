//! What a visitor sends on, as the page shows it: a link or a result, and a QR code of a link.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};
use serde::Serialize;

use crate::service::{Destination, LINK_LASTS};
use crate::web::address::Address;
use crate::web::reach::Reach;
use crate::words::{Language, tr};

/// How many light modules a reader needs all round a QR code.
const QUIET_ZONE: i32 = 4;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Sending {
    heading: String,
    note: String,
    /// The name of the field that holds the text.
    label: String,
    /// The link, or a result that ends in one.
    link: String,
    code: Option<Code>,
    /// Why friends cannot follow the link, and what to do about it.
    warning: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Code {
    /// The side of the code's square, in modules.
    size: i32,
    /// The dark modules, as an SVG path.
    path: String,
}

impl Sending {
    pub fn invite(lang: Language, reach: &Reach, destination: Destination) -> Self {
        Self {
            label: tr!(lang, "page-invite-link"),
            ..Self::new(
                lang,
                reach,
                &destination.link(""),
                tr!(lang, "page-invite"),
                tr!(lang, "page-invite-note"),
            )
        }
    }

    pub fn puzzle(lang: Language, reach: &Reach, address: &Address) -> Self {
        let (heading, note) = match address {
            Address::Line(..) => (
                tr!(lang, "button-send-solution"),
                tr!(lang, "web-solution-note"),
            ),
            _ => (
                tr!(lang, "button-send-puzzle"),
                tr!(lang, "web-puzzle-note"),
            ),
        };
        Self::new(lang, reach, &address.to_string(), heading, note)
    }

    pub fn device(lang: Language, reach: &Reach, path: &str) -> Self {
        let note = tr!(lang, "web-device-note", minutes = LINK_LASTS.as_mins());
        Self::new(lang, reach, path, tr!(lang, "page-device"), note)
    }

    /// A daily's score. A link that nobody else could follow is left out.
    pub fn score(lang: Language, reach: &Reach, line: String) -> Self {
        Self {
            heading: tr!(lang, "button-share"),
            note: tr!(lang, "web-share-note"),
            label: tr!(lang, "page-result"),
            link: if reach.is_local {
                line
            } else {
                format!("{line}\n{}{}", reach.origin, Address::Daily(None))
            },
            code: None,
            warning: None,
        }
    }

    fn new(lang: Language, reach: &Reach, path: &str, heading: String, note: String) -> Self {
        let link = format!("{}{path}", reach.origin);
        Self {
            heading,
            note,
            label: tr!(lang, "page-link"),
            code: Code::of(&link),
            warning: reach.is_local.then(|| tr!(lang, "web-invite-local")),
            link,
        }
    }
}

impl Code {
    /// The QR code of a text, or `None` if the text is too long for one.
    fn of(text: &str) -> Option<Self> {
        let code = QrCode::encode_text(text, QrCodeEcc::Low).ok()?;
        let mut path = String::new();
        for y in 0..code.size() {
            for x in (0..code.size()).filter(|&x| code.get_module(x, y)) {
                let _ = write!(path, "M{} {}h1v1h-1z", x + QUIET_ZONE, y + QUIET_ZONE);
            }
        }
        Some(Self {
            size: code.size() + 2 * QUIET_ZONE,
            path,
        })
    }
}
