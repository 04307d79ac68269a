//! One request's sender, and the checks and refusals that the routes share.

use std::sync::Arc;

use axum::http::header::{CACHE_CONTROL, HOST, SET_COOKIE};
use axum::http::{HeaderMap, StatusCode};
use axum::response::{IntoResponse, Response};

use super::guard;
use super::listener::Peer;
use crate::service::{Problem, Secret};
use crate::web::Web;
use crate::web::limits::{Allowance, MESSAGE, Sender, Slot};
use crate::web::view::wording;
use crate::words::{Language, tr};

pub type Refused = (StatusCode, String);
pub type Answer = Result<Response, Refused>;

/// One request, and what is known of it before its route.
#[derive(Clone)]
pub struct Asker {
    pub web: Arc<Web>,
    pub peer: Peer,
    pub sender: Sender,
    pub lang: Language,
}

impl Asker {
    /// The origin under which others know the site. The request's host has been checked by now.
    pub fn public_origin(&self, headers: &HeaderMap) -> String {
        let asked = || format!("http://{}", guard::text(headers, HOST).unwrap_or_default());
        self.web.site.public_url.clone().unwrap_or_else(asked)
    }

    /// Admits a page's WebSocket, and returns the page's origin and its place among the pages of its address.
    pub fn admit_page(&self, headers: &HeaderMap) -> Result<(String, Slot), Refused> {
        let origin = self.check_origin(headers)?.to_owned();
        self.check_rate(MESSAGE)?;
        let slot = self.web.limits.pages.take(self.sender.address);
        Ok((origin, slot.ok_or_else(|| self.too_many())?))
    }

    pub fn check_origin<'a>(&self, headers: &'a HeaderMap) -> Result<&'a str, Refused> {
        let refusal = || {
            self.web.advice.note_unknown_name(headers);
            (StatusCode::FORBIDDEN, tr!(self.lang, "web-wrong-origin"))
        };
        self.web.site.own_origin(headers).ok_or_else(refusal)
    }

    pub fn check_rate(&self, allowance: Allowance) -> Result<(), Refused> {
        if self.web.limits.allow(self.sender, allowance) {
            Ok(())
        } else {
            Err(self.too_many())
        }
    }

    pub fn too_many(&self) -> Refused {
        (
            StatusCode::TOO_MANY_REQUESTS,
            tr!(self.lang, "web-too-fast"),
        )
    }

    pub fn not_found(&self) -> Refused {
        (StatusCode::NOT_FOUND, tr!(self.lang, "web-not-found"))
    }

    pub fn refuse(&self, problem: Problem) -> Refused {
        problem.log();
        let status = match problem {
            Problem::Unconfirmed(_) => StatusCode::CONFLICT,
            Problem::DeviceLinkVoid => StatusCode::GONE,
            Problem::SameDevice => StatusCode::BAD_REQUEST,
            _ => StatusCode::SERVICE_UNAVAILABLE,
        };
        (status, wording::problem(self.lang, &problem))
    }

    pub fn set_cookie(&self, secret: Option<Secret>, headers: &HeaderMap) -> Response {
        let cookie = self.web.site.cookie(secret, headers);
        (
            StatusCode::NO_CONTENT,
            [(SET_COOKIE, cookie.as_str()), (CACHE_CONTROL, "no-store")],
        )
            .into_response()
    }
}
