//! What other programs fetch: a link's picture for a chat, the manifest for a home screen, and the rules for crawlers.

use axum::Extension;
use axum::extract::Path;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::response::IntoResponse;
use serde_json::json;

use super::asker::{Answer, Asker};
use super::files::ICON_SIZES;
use crate::puzzle::{Figure, Position, Puzzle};
use crate::render::Picture;
use crate::service::UtcOffset;
use crate::web::address::Address;
use crate::web::limits::PREVIEW;
use crate::words::tr;

/// A kit takes long to make, and there is no end of them.
pub const ROBOTS: &str = "User-agent: *\nDisallow: /kit/\n";
/// The colour of the felt.
const FELT: &str = "#1a2432";

/// The picture of a puzzle or a daily, at `/preview` and its address.
pub async fn picture(Extension(asker): Extension<Asker>, Path(path): Path<String>) -> Answer {
    asker.check_rate(PREVIEW)?;
    let (service, lang) = (&asker.web.service, asker.lang);
    let address = path
        .strip_suffix(".png")
        .and_then(|path| Address::read(path, None).ok());
    let latest = UtcOffset::EASTERNMOST.date_at(service.now());
    let picture = match address {
        Some(Address::Puzzle(puzzle)) => lang.picture(puzzle, &[]),
        Some(Address::Daily(Some(date))) if date <= latest => {
            match service.daily_to_preview(date).await {
                Ok(Some(daily)) => lang.picture(daily, &[]),
                Ok(None) => Picture {
                    caption: tr!(
                        lang,
                        "day-and-month",
                        day = date.day(),
                        month = date.month()
                    ),
                    ..lang.picture(Puzzle::new(Position::new(Figure::BOARD, [])), &[])
                },
                Err(problem) => return Err(asker.refuse(problem)),
            }
        }
        _ => return Err(asker.not_found()),
    };
    let png = service.offload(move || picture.png()).await;
    let about = [
        (CONTENT_TYPE, "image/png"),
        (CACHE_CONTROL, "max-age=86400"),
    ];
    Ok((about, png.map_err(|problem| asker.refuse(problem))?).into_response())
}

pub async fn manifest(Extension(Asker { web, lang, .. }): Extension<Asker>) -> impl IntoResponse {
    let icon = |size, purpose| {
        let source = format!("{}/icon-{size}.png", web.files.folder());
        json!({ "src": source, "sizes": format!("{size}x{size}"), "type": "image/png", "purpose": purpose })
    };
    let manifest = json!({
        "name": "onepeg",
        "description": tr!(lang, "preview-home"),
        "lang": lang.code(),
        "start_url": "/",
        "display": "standalone",
        "background_color": FELT,
        "theme_color": FELT,
        "icons": ICON_SIZES.map(|size| [icon(size, "any"), icon(size, "maskable")]).concat(),
        "shortcuts": [{ "name": tr!(lang, "button-daily"), "url": Address::Daily(None).to_string() }],
    });
    (
        [(CONTENT_TYPE, "application/manifest+json")],
        manifest.to_string(),
    )
}
