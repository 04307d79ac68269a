//! Moves that are typed in a channel. Chat that is no move ends here.

use std::num::NonZeroUsize;

use serenity::all::{Message, MessageType};

use super::channel;
use crate::discord::input::call::person;
use crate::discord::input::{Call, ChatMessage, CoachRequest, PlayRequest, Request, Source};
use crate::game::Action;
use crate::ids::{EventId, MessageId, UserId};
use crate::place::Place;
use crate::puzzle::notation::Typed;
use crate::service::{Caller, Target, WayIn};

pub fn read(message: &Message, bot: UserId) -> Option<Call> {
    let is_by_a_person = !message.author.bot && message.webhook_id.is_none();
    // The other kinds are Discord's own notes.
    let is_written = matches!(
        message.kind,
        MessageType::Regular | MessageType::InlineReply
    );
    let content = &message.content;
    if !is_by_a_person || !is_written || content.is_empty() {
        return None;
    }
    let mention = format!("<@{bot}>");
    let content = content.replace(&format!("<@!{bot}>"), &mention);
    let text = content.replace(&mention, " ");
    let is_direct = message.guild_id.is_none();
    let request = if is_direct || content.trim_start().starts_with(&mention) {
        command_word(&text).map_or_else(|| Request::typed_jumps(Target::Channel, &text), Ok)
    } else {
        let typed = Typed::overheard(&text)?;
        Ok(Request::act(Target::Channel, Action::TypedJumps(typed)))
    };

    let channel = channel(message.guild_id, message.channel_id);
    let person = person(
        &message.author,
        message
            .member
            .as_ref()
            .and_then(|member| member.nick.as_deref()),
    );
    let caller = Caller {
        event: Some(EventId(message.id.get())),
        ..Caller::new(person, Place::Channel(channel), WayIn::Bot)
    };
    let source = Source::Chat(ChatMessage {
        id: MessageId(message.id.get()),
        channel,
        is_addressed: is_direct || content.contains(&mention),
    });
    Some(Call {
        caller,
        request,
        source,
    })
}

/// Reads one of the few commands that can be said to the bot. The bot's name alone asks for help.
fn command_word(text: &str) -> Option<Request> {
    let word = text.trim_matches(|c: char| !c.is_alphanumeric());
    Some(match word.to_lowercase().as_str() {
        "" | "help" => Request::Play(PlayRequest::HelpAloud),
        "board" => Request::Play(PlayRequest::Board(Target::Channel)),
        "join" => Request::act(Target::Channel, Action::Join),
        "undo" => Request::act(Target::Channel, Action::Undo(NonZeroUsize::MIN)),
        "hint" => Request::Coach(CoachRequest::HintAloud),
        _ => return None,
    })
}
