use reqwest::StatusCode;

/// Why a call failed. None of these holds an address, because an interaction's has its token in it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Failure {
    #[error("the token was rejected")]
    BadToken,
    #[error("the message is gone or takes no more edits")]
    MessageGone,
    #[error("the channel is gone")]
    ChannelGone,
    #[error("the interaction has expired")]
    Expired,
    #[error("the interaction was already answered")]
    AlreadyAnswered,
    #[error("a permission is missing")]
    Forbidden,
    #[error("the thread is archived")]
    Archived,
    #[error("the thread is locked")]
    Locked,
    /// The only one that may go away by itself.
    #[error("Discord did not answer ({0})")]
    Unavailable(String),
    #[error("Discord refused the request (HTTP {0}, code {1})")]
    Refused(u16, u32),
}

pub type Result<T> = std::result::Result<T, Failure>;

impl Failure {
    pub(super) fn of(status: StatusCode, code: u32) -> Self {
        match (status.as_u16(), code) {
            (_, 10008 | 30046) => Self::MessageGone,
            (_, 10003 | 10004) => Self::ChannelGone,
            (_, 10015 | 10062 | 50027) => Self::Expired,
            (_, 40060) => Self::AlreadyAnswered,
            (_, 50083) => Self::Archived,
            (_, 160005) => Self::Locked,
            (_, 50001 | 50013) | (403, _) => Self::Forbidden,
            (401, _) => Self::BadToken,
            (429 | 500.., _) => Self::Unavailable(format!("HTTP {}", status.as_u16())),
            (status, code) => Self::Refused(status, code),
        }
    }
}
