//! Who a request is from, and whether it comes from the page itself.

use std::net::IpAddr;

use axum::http::header::{ACCEPT_LANGUAGE, AsHeaderName, COOKIE, HOST, ORIGIN};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, Uri};
use cookie::{Cookie, SameSite};
use fluent_langneg::accepted_languages;

use super::listener::Peer;
use crate::service::{GUESTS_KEPT, Secret};
use crate::web::Site;
use crate::web::limits::Address;
use crate::words::Language;

const COOKIE_NAME: &str = "onepeg";
/// The name of the cookie that the page's language picker sets.
const LANGUAGE_COOKIE: &str = "onepeg-language";

impl Site {
    /// Whether a request's host is the public URL's, `localhost` or an IP address.
    /// Any other name may be a stranger's, which has been pointed at this address.
    pub(super) fn is_own_host(&self, headers: &HeaderMap) -> bool {
        let Some(asked) = text(headers, HOST).and_then(|host| host.parse::<Authority>().ok())
        else {
            return false;
        };
        let public = self
            .public_url
            .as_ref()
            .and_then(|url| url.parse::<Uri>().ok());
        let mut names = public
            .as_ref()
            .and_then(Uri::host)
            .into_iter()
            .chain(["localhost"]);
        names.any(|name| name.eq_ignore_ascii_case(asked.host()))
            || asked
                .host()
                .trim_matches(['[', ']'])
                .parse::<IpAddr>()
                .is_ok()
    }

    /// The origin of the page that makes a request, if that is this page.
    pub(super) fn own_origin<'a>(&self, headers: &'a HeaderMap) -> Option<&'a str> {
        let origin = text(headers, ORIGIN)?;
        let is_direct = origin.strip_prefix("http://") == Some(text(headers, HOST)?);
        (is_direct || self.public_url.as_deref() == Some(origin)).then_some(origin)
    }

    /// The address that a request is from: the peer's, or the one that the trusted proxy names.
    /// Only the last entry of `X-Forwarded-For` is the proxy's own word.
    pub(super) fn address(&self, Peer(peer): Peer, headers: &HeaderMap) -> Address {
        let forwarded = || {
            let list = headers.get_all("x-forwarded-for").iter().next_back()?;
            list.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
        };
        let is_proxy = self.trusted_proxy == Some(peer);
        Address::of(is_proxy.then(forwarded).flatten().unwrap_or(peer))
    }

    /// The value of `Set-Cookie` that gives a browser its secret. With no secret it removes the cookie.
    pub(super) fn cookie(&self, secret: Option<Secret>, headers: &HeaderMap) -> String {
        let value = secret.map(Secret::reveal).unwrap_or_default();
        let seconds = secret.map_or(0, |_| GUESTS_KEPT.as_secs());
        let has_tls = self
            .own_origin(headers)
            .is_some_and(|origin| origin.starts_with("https:"));
        Cookie::build((COOKIE_NAME, value))
            .max_age(cookie::time::Duration::seconds(seconds))
            .path("/")
            .http_only(true)
            .same_site(SameSite::Strict)
            .secure(has_tls)
            .to_string()
    }
}

pub fn browser(headers: &HeaderMap) -> Option<Secret> {
    cookie(headers, COOKIE_NAME, Secret::read)
}

/// The language for a request: that of the page which asks, or else the one that was picked, or else the browser's.
pub fn language(uri: &Uri, headers: &HeaderMap) -> Language {
    let asked = uri
        .query()
        .and_then(|query| Language::find(query.strip_prefix("lang=")?));
    let accepted = || {
        let wanted = accepted_languages::parse(text(headers, ACCEPT_LANGUAGE)?);
        wanted
            .iter()
            .find_map(|tag| Language::find(&tag.to_string()))
    };
    asked
        .or_else(|| cookie(headers, LANGUAGE_COOKIE, Language::find))
        .or_else(accepted)
        .unwrap_or_else(Language::english)
}

fn cookie<T>(headers: &HeaderMap, wanted: &str, read: fn(&str) -> Option<T>) -> Option<T> {
    // Another program on this host may have left a cookie that is not ASCII.
    let line = String::from_utf8_lossy(headers.get(COOKIE)?.as_bytes());
    let cookies = Cookie::split_parse(line).flatten();
    cookies
        .filter(|cookie| cookie.name() == wanted)
        .find_map(|cookie| read(cookie.value()))
}

pub fn text(headers: &HeaderMap, name: impl AsHeaderName) -> Option<&str> {
    headers.get(name)?.to_str().ok()
}
