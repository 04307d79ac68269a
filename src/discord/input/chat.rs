//! Moves that are typed in a channel. Chat that is no move ends here.

use serenity::all::{Message, MessageType};

use super::events::place;
use super::options::person;
use super::{Call, ChatMessage, Request, Source};
use crate::game::Action;
use crate::puzzle::notation::Typed;
use crate::service::{Caller, EventId, MessageId, Target, UserId};

pub fn read(message: &Message, bot: UserId) -> Option<Call> {
    let is_by_a_person = !message.author.bot && message.webhook_id.is_none();
    let is_written = matches!(
        message.kind,
        MessageType::Regular | MessageType::InlineReply
    );
    if !is_by_a_person || !is_written || message.content.is_empty() {
        return None;
    }
    let mention = format!("<@{bot}>");
    let content = message.content.replace(&format!("<@!{bot}>"), &mention);
    let text = content.replace(&mention, " ");
    let is_direct = message.guild_id.is_none();
    let request = if is_direct || content.trim_start().starts_with(&mention) {
        Request::typed_jumps(&text)
    } else {
        let typed = Typed::overheard(&text)?;
        Ok(Request::act(Target::Channel, Action::TypedJumps(typed)))
    };

    let nickname = message
        .member
        .as_ref()
        .and_then(|member| member.nick.as_deref());
    let caller = Caller {
        person: person(&message.author, nickname),
        place: place(message.guild_id, message.channel_id),
        is_moderator: false,
        is_manager: false,
        event: Some(EventId(message.id.get())),
    };
    let source = Source::Chat(ChatMessage {
        id: MessageId(message.id.get()),
        is_addressed: is_direct || content.contains(&mention),
    });
    Some(Call {
        caller,
        request,
        source,
    })
}
