//! An invite as the page shows it: a link, and a QR code of it.

use std::fmt::Write;

use qrcodegen::{QrCode, QrCodeEcc};
use serde::Serialize;

use crate::service::Destination;
use crate::web::reach::Reach;
use crate::words::{Language, tr};

/// How many light modules a reader needs all round a QR code.
const QUIET_ZONE: i32 = 4;

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Invitation {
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

impl Invitation {
    pub fn new(
        lang: Language,
        destination: Destination,
        Reach { origin, is_local }: Reach,
    ) -> Self {
        let link = destination.link(&origin);
        Self {
            code: Code::of(&link),
            warning: is_local.then(|| tr!(lang, "web-invite-local")),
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
