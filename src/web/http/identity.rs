//! The routes by which a browser becomes someone, becomes someone from another device, or is forgotten.

use axum::Extension;
use axum::extract::Query;
use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::IntoResponse;
use serde::Deserialize;
use serde_json::json;

use super::asker::{Answer, Asker, Refused};
use crate::service::{Consent, Problem, Secret};
use crate::web::address::Address;
use crate::web::limits::{HEAVY, NEW_TABLE};
use crate::web::view::sending::Sending;
use crate::words::tr;

#[derive(Deserialize)]
pub struct Following {
    #[serde(default)]
    confirmed: bool,
}

/// Gives the browser its cookie, or lets the one that it has last another year. The server stores nothing.
pub async fn begin_session(Extension(asker): Extension<Asker>, headers: HeaderMap) -> Answer {
    asker.check_origin(&headers)?;
    let secret = asker.sender.browser.unwrap_or_else(Secret::random);
    Ok(asker.set_cookie(Some(secret), &headers))
}

pub async fn forget(Extension(asker): Extension<Asker>, headers: HeaderMap) -> Answer {
    asker.check_origin(&headers)?;
    asker.check_rate(HEAVY)?;
    if let Some(browser) = asker.sender.browser {
        let forgotten = asker.web.service.forget_browser(browser).await;
        forgotten.map_err(|error| asker.refuse(error.into()))?;
    }
    Ok(asker.set_cookie(None, &headers))
}

pub async fn make_device_link(Extension(asker): Extension<Asker>, headers: HeaderMap) -> Answer {
    let origin = asker.check_origin(&headers)?;
    // It may store a new guest.
    asker.check_rate(NEW_TABLE)?;
    let made = asker.web.service.device_link(browser_of(&asker)?).await;
    let secret = made.map_err(|problem| asker.refuse(problem))?;
    let path = format!("{}#{}", Address::Device, secret.reveal());
    let sending = Sending::device(
        asker.lang,
        &asker.web.site.reach(origin, asker.peer.0),
        &path,
    );
    let about = [
        (CONTENT_TYPE, "application/json"),
        (CACHE_CONTROL, "no-store"),
    ];
    Ok((about, json!(sending).to_string()).into_response())
}

/// Follows the link whose secret is the body. Only a button sends this, so no preview spends a link.
pub async fn follow_device_link(
    Extension(asker): Extension<Asker>,
    Query(Following { confirmed }): Query<Following>,
    headers: HeaderMap,
    body: String,
) -> Answer {
    asker.check_origin(&headers)?;
    asker.check_rate(HEAVY)?;
    let link = Secret::read(&body).ok_or_else(|| asker.refuse(Problem::DeviceLinkVoid))?;
    let consent = if confirmed {
        Consent::Given
    } else {
        Consent::NotAsked
    };
    let followed = asker
        .web
        .service
        .follow_device_link(browser_of(&asker)?, link, consent)
        .await;
    followed.map_err(|problem| asker.refuse(problem))?;
    Ok(StatusCode::NO_CONTENT.into_response())
}

fn browser_of(asker: &Asker) -> Result<Secret, Refused> {
    let refusal = || (StatusCode::FORBIDDEN, tr!(asker.lang, "web-no-cookie"));
    asker.sender.browser.ok_or_else(refusal)
}
