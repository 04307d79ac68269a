//! Why a call to Discord failed, as read from Discord's answer.

use crate::ids::MessageId;
use std::fmt;

use reqwest::StatusCode;
use serde::Deserialize;
use serde_json::Value;

/// Why a call failed. No failure holds an address, because an interaction's address has its token in it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("the token was rejected")]
    BadToken,
    #[error("the message is gone")]
    MessageGone,
    #[error("the message takes no more edits for now")]
    EditsUsedUp,
    #[error("the channel is gone")]
    ChannelGone,
    #[error("the interaction has expired")]
    Expired,
    #[error("the interaction was already answered")]
    AlreadyAnswered,
    #[error("the thread is archived")]
    Archived,
    #[error("the thread is locked")]
    Locked,
    #[error("a permission is missing: {0}")]
    Forbidden(Reason),
    #[error("Discord takes no files there: {0}")]
    UploadsRefused(Reason),
    /// Discord refused the call, and no permission would mend that.
    #[error("Discord refused the request: {0}")]
    Refused(Reason),
    /// Discord did not answer, or is too busy. This is the only failure that may go away by itself.
    #[error("Discord did not answer ({0})")]
    Unavailable(String),
    /// The call may have been carried out, and doing it again could do it twice.
    #[error("{0}, so it is not known whether that was done")]
    InDoubt(Box<Failure>),
    /// The message was meant for everyone, and Discord has shown it to the caller alone.
    #[error("Discord has kept the message private")]
    KeptPrivate(MessageId),
    /// An optional call that was not made, to leave room for those that matter.
    #[error("there was no room for it within Discord's limits")]
    Skipped,
}

pub type Result<T> = std::result::Result<T, Failure>;

/// Those of Discord's error codes that are asked about elsewhere.
pub(super) mod code {
    pub const NO_ACCESS: u32 = 50001;
    pub const NO_HISTORY: u32 = 160002;
    pub const AUTOMOD: u32 = 200000;
    pub const ENTRY_POINT_LEFT_OUT: u32 = 50240;
}

/// Why Discord refused a call, in its own words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reason {
    pub(super) status: StatusCode,
    pub(super) code: u32,
    text: String,
}

/// The body of an answer that is no success.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct ErrorBody {
    code: u32,
    message: String,
    errors: Value,
    pub retry_after: Option<f64>,
    pub global: bool,
}

impl Failure {
    pub(super) fn of(status: StatusCode, body: &ErrorBody) -> Self {
        const LONGEST_REASON: usize = 300;
        let mut parts = vec![body.message.clone()];
        faulty_fields("", &body.errors, &mut parts);
        let text = parts.join("; ");
        let text = text
            .chars()
            .filter(|c| !c.is_control())
            .take(LONGEST_REASON)
            .collect();
        let reason = Reason {
            status,
            code: body.code,
            text,
        };
        match (status.as_u16(), body.code) {
            (_, 10008) => Self::MessageGone,
            (_, 30046) => Self::EditsUsedUp,
            (_, 10003 | 10004) => Self::ChannelGone,
            (_, 10015 | 10062 | 50027) => Self::Expired,
            (_, 40060) => Self::AlreadyAnswered,
            (_, 50083) => Self::Archived,
            (_, 160005) => Self::Locked,
            (_, code::NO_ACCESS | 50013 | code::NO_HISTORY) => Self::Forbidden(reason),
            (_, 400001) => Self::UploadsRefused(reason),
            (401, _) => Self::BadToken,
            (429 | 500.., _) => Self::Unavailable(format!("HTTP {}", status.as_u16())),
            _ => Self::Refused(reason),
        }
    }

    pub(super) fn code(&self) -> Option<u32> {
        match self {
            Self::Forbidden(reason) | Self::UploadsRefused(reason) | Self::Refused(reason) => {
                Some(reason.code)
            }
            _ => None,
        }
    }

    /// Whether the message that failed might be taken without its file, or without being a reply.
    pub(super) fn may_concern_a_part(&self) -> bool {
        match self {
            Self::Forbidden(reason) => reason.code != code::NO_ACCESS,
            other => matches!(other, Self::UploadsRefused(_)),
        }
    }
}

/// Adds each field that Discord complains of to `found`. The complaints are nested as the request's own JSON is.
fn faulty_fields(path: &str, errors: &Value, found: &mut Vec<String>) {
    for (key, inner) in errors.as_object().into_iter().flatten() {
        if key == "_errors" {
            let code = inner[0]["code"].as_str().unwrap_or_default();
            found.push(format!("{} {code}", path.trim_start_matches('.')));
        } else {
            faulty_fields(&format!("{path}.{key}"), inner, found);
        }
    }
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{} (HTTP {}, code {})",
            self.text,
            self.status.as_u16(),
            self.code
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invalid_body_is_logged_with_the_paths_of_its_faults() {
        let body = r#"{"code":50035,"message":"Invalid Form Body",
            "errors":{"components":{"0":{"label":{"_errors":[{"code":"TOO_LONG"}]}}}}}"#;
        let failure = Failure::of(
            StatusCode::BAD_REQUEST,
            &serde_json::from_str(body).unwrap(),
        );
        assert!(
            failure
                .to_string()
                .ends_with("Invalid Form Body; components.0.label TOO_LONG (HTTP 400, code 50035)")
        );
    }
}
