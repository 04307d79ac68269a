//! The routes that write to a channel.

use std::sync::LazyLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use reqwest::Method;

use super::client::HttpCall;
use super::json::{self, Audience};
use super::{Api, Result};
use crate::discord::messages::Message;
use crate::service::{ChannelId, MessageId, NoticeId};

/// Discord posts a message once, however often it is sent with the same one of these.
pub struct Nonce(String);

impl Nonce {
    pub fn fresh() -> Self {
        // Counting from the time keeps clear of those from before a restart.
        static NEXT: LazyLock<AtomicU64> = LazyLock::new(|| {
            jiff::Timestamp::now()
                .as_microsecond()
                .cast_unsigned()
                .into()
        });
        Self(NEXT.fetch_add(1, Relaxed).to_string())
    }

    pub fn of_notice(notice: NoticeId) -> Self {
        Self(format!("notice-{notice}"))
    }
}

impl Api {
    pub async fn post(
        &self,
        channel: ChannelId,
        message: &Message,
        nonce: Nonce,
    ) -> Result<MessageId> {
        let mut body = serde_json::json!(json::payload(message, Audience::Channel));
        body["nonce"] = nonce.0.into();
        body["enforce_nonce"] = true.into();
        let call = HttpCall::new(Method::POST, format!("/channels/{channel}/messages"));
        json::message_id(&self.call(call.json(&body).file_of(message)).await?)
    }

    pub async fn edit(&self, channel: ChannelId, id: MessageId, message: &Message) -> Result<()> {
        let body = json::payload(message, Audience::Unchanged);
        let call = HttpCall::new(Method::PATCH, format!("/channels/{channel}/messages/{id}"));
        self.call(call.json(&body).file_of(message)).await.map(drop)
    }

    pub async fn delete(&self, channel: ChannelId, id: MessageId) -> Result<()> {
        let call = HttpCall::new(Method::DELETE, format!("/channels/{channel}/messages/{id}"));
        self.call(call).await.map(drop)
    }
}
