//! Every address that the page's server answers.

use std::sync::Arc;

use axum::extract::{Path, Request, State, WebSocketUpgrade};
use axum::http::header::{
    CACHE_CONTROL, CONTENT_DISPOSITION, CONTENT_SECURITY_POLICY, CONTENT_TYPE, REFERRER_POLICY,
    SET_COOKIE, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, Uri};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post};
use axum::{Extension, Router};

use super::guard;
use super::listener::Peer;
use crate::puzzle::{KitPuzzle, Named};
use crate::render::Paper;
use crate::service::{Problem, Secret};
use crate::web::Web;
use crate::web::limits::{Allowance, HEAVY, LARGEST_MESSAGE, MESSAGE, Sender, Slot};
use crate::web::session::client::Client;
use crate::web::session::connection;
use crate::web::view::wording;
use crate::words::{Language, tr};

const SAFETY_HEADERS: [(HeaderName, &str); 3] = [
    (
        CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (REFERRER_POLICY, "same-origin"),
    (X_CONTENT_TYPE_OPTIONS, "nosniff"),
];

type Refused = (StatusCode, String);
type Answer = Result<Response, Refused>;

pub fn router(web: Arc<Web>) -> Router {
    Router::new()
        .route("/socket", get(socket).post(why_no_socket))
        .route("/session", post(begin_session).delete(forget))
        .route("/kit/{board}/{start}/{paper}", get(kit))
        .fallback(get(file))
        .layer(middleware::from_fn_with_state(web, screen))
}

/// One request, and what is known of it before its route.
#[derive(Clone)]
struct Asker {
    web: Arc<Web>,
    peer: Peer,
    sender: Sender,
    lang: Language,
}

/// Does what every request needs: checks its host, finds out who asks, and adds the safety headers to its answer.
async fn screen(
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

async fn file(Extension(asker): Extension<Asker>, uri: Uri, headers: HeaderMap) -> Answer {
    let page = asker.web.pages.get(asker.lang.code());
    page.and_then(|page| page.serve(uri.path(), &headers))
        .ok_or_else(|| asker.not_found())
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

/// Gives the browser its cookie, or lets the one that it has last another year. The server stores nothing.
async fn begin_session(Extension(asker): Extension<Asker>, headers: HeaderMap) -> Answer {
    asker.check_origin(&headers)?;
    let secret = asker.sender.browser.unwrap_or_else(Secret::random);
    Ok(asker.set_cookie(Some(secret), &headers))
}

async fn forget(Extension(asker): Extension<Asker>, headers: HeaderMap) -> Answer {
    asker.check_origin(&headers)?;
    asker.check_rate(HEAVY)?;
    if let Some(browser) = asker.sender.browser {
        let forgotten = asker.web.service.forget_browser(browser).await;
        forgotten.map_err(|error| asker.unavailable(error.into()))?;
    }
    Ok(asker.set_cookie(None, &headers))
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
    let pdf = pdf.await.map_err(|problem| asker.unavailable(problem))?;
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

impl Asker {
    /// Admits a page's WebSocket, and returns the page's origin and its place among the pages of its address.
    fn admit_page(&self, headers: &HeaderMap) -> Result<(String, Slot), Refused> {
        let origin = self.check_origin(headers)?.to_owned();
        self.check_rate(MESSAGE)?;
        let slot = self.web.limits.pages.take(self.sender.address);
        Ok((origin, slot.ok_or_else(|| self.too_many())?))
    }

    fn check_origin<'a>(&self, headers: &'a HeaderMap) -> Result<&'a str, Refused> {
        let refusal = || {
            self.web.advice.note_unknown_name(headers);
            (StatusCode::FORBIDDEN, tr!(self.lang, "web-wrong-origin"))
        };
        self.web.site.own_origin(headers).ok_or_else(refusal)
    }

    fn check_rate(&self, allowance: Allowance) -> Result<(), Refused> {
        if self.web.limits.allow(self.sender, allowance) {
            Ok(())
        } else {
            Err(self.too_many())
        }
    }

    fn too_many(&self) -> Refused {
        (
            StatusCode::TOO_MANY_REQUESTS,
            tr!(self.lang, "web-too-fast"),
        )
    }

    fn not_found(&self) -> Refused {
        (StatusCode::NOT_FOUND, tr!(self.lang, "web-not-found"))
    }

    fn unavailable(&self, problem: Problem) -> Refused {
        problem.log();
        (
            StatusCode::SERVICE_UNAVAILABLE,
            wording::problem(self.lang, &problem),
        )
    }

    fn set_cookie(&self, secret: Option<Secret>, headers: &HeaderMap) -> Response {
        let cookie = self.web.site.cookie(secret, headers);
        (
            StatusCode::NO_CONTENT,
            [(SET_COOKIE, cookie.as_str()), (CACHE_CONTROL, "no-store")],
        )
            .into_response()
    }
}
