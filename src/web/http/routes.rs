//! Every address that the page's server answers.

use std::sync::Arc;

use axum::extract::{DefaultBodyLimit, Path, Request, State, WebSocketUpgrade};
use axum::http::header::{
    CONTENT_DISPOSITION, CONTENT_SECURITY_POLICY, CONTENT_TYPE, REFERRER_POLICY,
    X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Router};

use super::asker::{Answer, Asker};
use super::listener::Peer;
use super::{guard, identity, previews, screens};
use crate::puzzle::{KitPuzzle, Named};
use crate::render::Paper;
use crate::web::Web;
use crate::web::limits::{HEAVY, LARGEST_MESSAGE, Sender};
use crate::web::session::client::Client;
use crate::web::session::connection;
use crate::words::tr;

const SAFETY_HEADERS: [(HeaderName, &str); 3] = [
    (
        CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (REFERRER_POLICY, "same-origin"),
    (X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

pub fn router(web: Arc<Web>) -> Router {
    Router::new()
        .route("/socket", get(socket).post(why_no_socket))
        .route(
            "/session",
            post(identity::begin_session).delete(identity::forget),
        )
        .route(
            "/session/devices",
            post(identity::make_device_link).put(identity::follow_device_link),
        )
        .route("/files/{version}/{name}", get(file))
        .route("/kit/{board}/{start}/{paper}", get(kit))
        .route("/preview/{*address}", get(previews::picture))
        .route("/manifest.webmanifest", get(previews::manifest))
        .route("/robots.txt", get(previews::ROBOTS))
        .fallback(get(screens::screen))
        .layer(DefaultBodyLimit::max(LARGEST_MESSAGE))
        .layer(middleware::from_fn_with_state(web, receive))
}

/// Does what every request needs: checks its host, finds out who asks, and adds the safety headers to its answer.
async fn receive(
    State(web): State<Arc<Web>>,
    Extension(peer): Extension<Peer>,
    mut request: Request,
    next: Next,
) -> Response {
    let sender = Sender {
        address: web.site.address(peer, request.headers()),
        browser: guard::browser(request.headers()),
    };
    let lang = guard::language(request.uri(), request.headers());
    web.advice.note_request(&web.site, peer, request.headers());
    let mut response = if web.site.is_own_host(request.headers()) {
        request.extensions_mut().insert(Asker {
            web,
            peer,
            sender,
            lang,
        });
        next.run(request).await
    } else {
        web.advice.note_unknown_name(request.headers());
        (StatusCode::MISDIRECTED_REQUEST, tr!(lang, "web-wrong-host")).into_response()
    };
    for (name, value) in SAFETY_HEADERS {
        response
            .headers_mut()
            .insert(name, HeaderValue::from_static(value));
    }
    response
}

async fn file(
    Extension(asker): Extension<Asker>,
    Path([version, name]): Path<[String; 2]>,
    headers: HeaderMap,
) -> Answer {
    let file = asker.web.files.serve(&version, &name, &headers);
    file.ok_or_else(|| asker.not_found())
}

async fn socket(
    Extension(asker): Extension<Asker>,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Answer {
    let (origin, slot) = asker.admit_page(&headers)?;
    let Asker {
        web,
        peer,
        sender,
        lang,
    } = asker;
    let client = Client {
        address: sender.address,
        peer: peer.0,
        origin,
        lang,
        browser: sender.browser,
    };
    // The usual buffer is 128 KiB for each connection.
    let upgrade = upgrade
        .read_buffer_size(LARGEST_MESSAGE)
        .max_message_size(LARGEST_MESSAGE)
        .max_frame_size(LARGEST_MESSAGE);
    Ok(upgrade.on_upgrade(async move |socket| {
        web.stopping
            .run_until_cancelled(connection::serve(&web, socket, client))
            .await;
        drop(slot);
    }))
}

/// Tells a page why its WebSocket was refused. A browser does not, so the page asks here.
async fn why_no_socket(Extension(asker): Extension<Asker>, headers: HeaderMap) -> Answer {
    asker.admit_page(&headers)?;
    Ok(StatusCode::NO_CONTENT.into_response())
}

async fn kit(
    Extension(asker): Extension<Asker>,
    Path([board, start, paper]): Path<[String; 3]>,
) -> Answer {
    let (printed, paper) = KitPuzzle::named(&board, &start)
        .zip(Paper::named(&paper))
        .ok_or_else(|| asker.not_found())?;
    asker.check_rate(HEAVY)?;
    let (service, lang) = (&asker.web.service, asker.lang);
    let pdf = service.offload(move || lang.kit(printed, paper).pdf());
    let pdf = pdf.await.map_err(|problem| asker.refuse(problem))?;
    let name = format!("attachment; filename={}", printed.file_name("kit"));
    Ok((
        [
            (CONTENT_TYPE, "application/pdf"),
            (CONTENT_DISPOSITION, &name),
        ],
        pdf,
    )
        .into_response())
}
