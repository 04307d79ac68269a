//! The routes that write to a channel.

use std::sync::LazyLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use reqwest::Method;

use super::call::{HttpCall, Priority, Route};
use super::json::Audience;
use super::{Api, Failure, Result, json};
use crate::discord::input::permissions::ChannelKind;
use crate::discord::messages::Message;
use crate::ids::{ChannelId, MessageId, NoticeId};

/// A key for one post. Discord posts a message once, however often it is sent with the same nonce.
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
        priority: Priority,
    ) -> Result<MessageId> {
        let call = |message: &Message| {
            let mut body = serde_json::json!(json::payload(message, Audience::Channel));
            body["nonce"] = nonce.0.as_str().into();
            body["enforce_nonce"] = true.into();
            let path = format!("/channels/{channel}/messages");
            HttpCall {
                is_reply: message.reply_to.is_some(),
                priority,
                ..HttpCall::new(Route::Post(channel), Method::POST, path).json(&body)
            }
        };
        let mut answer = self.send(message, call).await;
        if message.reply_to.is_some() && answer.as_ref().is_err_and(Failure::may_concern_a_part) {
            // Only a reply needs Read Message History.
            answer = self
                .send(
                    &Message {
                        reply_to: None,
                        ..message.clone()
                    },
                    call,
                )
                .await;
        }
        json::message_id(&answer?)
    }

    pub async fn edit(
        &self,
        channel: ChannelId,
        id: MessageId,
        message: &Message,
        priority: Priority,
    ) -> Result<()> {
        let call = |message: &Message| {
            let path = format!("/channels/{channel}/messages/{id}");
            HttpCall {
                priority,
                ..HttpCall::new(Route::Edit(channel), Method::PATCH, path)
                    .json(&json::payload(message, Audience::Unchanged))
            }
        };
        self.send(message, call).await.map(drop)
    }

    pub async fn open_thread(
        &self,
        channel: ChannelId,
        kind: ChannelKind,
        name: &str,
    ) -> Result<ChannelId> {
        const ANNOUNCEMENT_THREAD: u8 = 10;
        const PUBLIC_THREAD: u8 = 11;
        let thread = if kind == ChannelKind::Announcements {
            ANNOUNCEMENT_THREAD
        } else {
            PUBLIC_THREAD
        };
        let body = serde_json::json!({ "name": name, "type": thread });
        let path = format!("/channels/{channel}/threads");
        let call = HttpCall {
            // A thread takes no nonce, so a second try could make a second thread.
            is_repeatable: false,
            ..HttpCall::new(Route::OpenThread(channel), Method::POST, path).json(&body)
        };
        let id = json::id_of(&self.call(call).await?);
        id.map(ChannelId)
            .ok_or(Failure::Unavailable("the answer names no thread".into()))
    }

    pub async fn delete(&self, channel: ChannelId, id: MessageId) -> Result<()> {
        let path = format!("/channels/{channel}/messages/{id}");
        self.call(HttpCall::new(Route::Delete(channel), Method::DELETE, path))
            .await
            .map(drop)
    }
}
