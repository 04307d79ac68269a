//! `/peg help`

use super::Message;
use super::markdown::escape;
use crate::discord::input::HelpTopic;
use crate::words::{Language, tr};

pub fn help(lang: Language, topic: Option<HelpTopic>, contact: Option<&str>) -> Message {
    let mut lines = vec![match topic {
        None => tr!(lang, "help-overview"),
        Some(HelpTopic::Rules) => tr!(lang, "help-rules"),
        Some(HelpTopic::Notation) => tr!(lang, "help-notation"),
        Some(HelpTopic::Scoring) => tr!(lang, "help-scoring"),
        Some(HelpTopic::Tips) => tr!(lang, "help-tips"),
        Some(HelpTopic::Starts) => tr!(lang, "help-starts"),
        Some(HelpTopic::Levels) => tr!(lang, "help-levels"),
        Some(HelpTopic::Daily) => tr!(lang, "help-daily"),
        Some(HelpTopic::Privacy) => tr!(lang, "help-privacy"),
    }];
    if let (None | Some(HelpTopic::Privacy), Some(contact)) = (topic, contact) {
        // Escaped, a link could not be tapped.
        let is_link = contact.starts_with("http") && !contact.contains(' ');
        let contact = if is_link {
            format!("<{contact}>")
        } else {
            escape(contact)
        };
        lines.push(tr!(lang, "help-contact", contact = contact));
    }
    Message::lines(lines)
}

/// The help that is given in chat. It is short, because the whole channel sees it.
pub fn in_brief(lang: Language) -> Message {
    Message::text(tr!(lang, "help-brief"))
}
