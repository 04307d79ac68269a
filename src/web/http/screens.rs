//! The HTML at each of the site's addresses. Making it stores nothing, and asks the solver nothing.

use axum::Extension;
use axum::extract::Query;
use axum::http::header::CACHE_CONTROL;
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{IntoResponse, Response};
use serde_json::json;

use super::asker::Asker;
use super::bundle;
use super::files::File;
use crate::puzzle::Named;
use crate::service::UtcOffset;
use crate::web::address::{Address, BadAddress};
use crate::web::view::screen::Screen;
use crate::web::view::setup::Setup;
use crate::words::Language;

pub async fn screen(
    Extension(asker): Extension<Asker>,
    Query(query): Query<Vec<(String, String)>>,
    uri: Uri,
    headers: HeaderMap,
) -> Response {
    let (lang, now) = (asker.lang, asker.web.service.now());
    let moves = query
        .iter()
        .find(|(name, _)| name == "moves")
        .map(|(_, moves)| moves.as_str());
    let address = Address::read(uri.path(), moves).and_then(|address| match address {
        // Whether a date has come for this visitor is found out once their page says where it is.
        Address::Daily(Some(date)) if date > UtcOffset::EASTERNMOST.date_at(now) => {
            Err(BadAddress::FutureDate(date))
        }
        other => Ok(other),
    });
    let (status, screen) = match address {
        Ok(address) => (
            StatusCode::OK,
            Screen::at(lang, &address, UtcOffset::default().date_at(now)),
        ),
        Err(bad @ (BadAddress::IllegalLine(..) | BadAddress::NoJump(_))) => {
            (StatusCode::BAD_REQUEST, Screen::of_problem(lang, &bad))
        }
        Err(bad) => (StatusCode::NOT_FOUND, Screen::of_problem(lang, &bad)),
    };
    let html = html(
        lang,
        screen,
        &asker.public_origin(&headers),
        &asker.web.files.folder(),
    );
    let file = File::new("text/html; charset=utf-8", html.into());
    (
        status,
        [(CACHE_CONTROL, "private, no-cache")],
        file.serve(&headers),
    )
        .into_response()
}

fn html(lang: Language, screen: Screen, origin: &str, files: &str) -> String {
    let layout = screen.layout.name();
    let (lead_path, lead_label) = screen.lead.unwrap_or_default();
    // Within a script element, only `<` could end the data.
    let setup = json!(Setup::new(lang, screen.content))
        .to_string()
        .replace('<', "\\u003c");
    let template = bundle::source("shell.html")
        .replace("{{main}}", &bundle::source(&format!("{layout}.html")));
    fill_in(&template, |name| match name {
        "setup" => setup.clone(),
        "lang" => lang.code().into(),
        "layout" => layout.into(),
        "section" => screen.section.into(),
        "files" => files.into(),
        "title" => escape(&screen.title),
        "heading" => escape(&screen.heading),
        "description" => escape(&screen.description),
        "url" => escape(&format!("{origin}{}", screen.address)),
        "picture" => escape(&format!(
            "{origin}/preview{}.png?lang={}",
            screen.pictured,
            lang.code()
        )),
        "lead-path" => escape(&lead_path),
        "lead-label" => escape(&lead_label),
        message => escape(&lang.catalogue().get(message)),
    })
}

/// Puts a value in the place of each `{{name}}`, in one pass, so that no value is taken for a name.
fn fill_in(template: &str, value_of: impl Fn(&str) -> String) -> String {
    let fill = |part: &str| match part.split_once("}}") {
        Some((name, rest)) => value_of(name) + rest,
        None => part.into(),
    };
    template
        .lines()
        .map(str::trim)
        .collect::<Vec<_>>()
        .join("\n")
        .split("{{")
        .map(fill)
        .collect()
}

fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::web::view::screen::Layout;

    #[test]
    fn the_templates_name_only_messages_that_exist_and_take_no_argument() {
        let lang = Language::english();
        for &layout in Layout::ALL {
            let screen = Screen {
                layout,
                ..Screen::of_problem(lang, &BadAddress::Unknown)
            };
            let html = html(lang, screen, "", "");
            assert!(
                !html.contains("No localization") && !html.contains("{$"),
                "{html}"
            );
        }
        assert!(
            lang.catalogue()
                .get("no-such-message")
                .contains("No localization")
        );
    }
}
