//! `/peg help`

use super::MenuOption;
use super::Message;
use super::markdown::escape;
use super::welcome::{Readers, first_steps};
use crate::discord::input::HelpTopic;
use crate::discord::input::choices::Choice;
use crate::discord::input::custom_id::CustomId;
use crate::puzzle::Named;
use crate::words::{Language, tr};

pub fn help(
    lang: Language,
    topic: Option<HelpTopic>,
    contact: Option<&str>,
    readers: Readers,
) -> Message {
    let mut lines = vec![match topic {
        None => tr!(lang, "help-overview"),
        Some(HelpTopic::Rules) => tr!(lang, "help-rules"),
        Some(HelpTopic::Commands) => tr!(lang, "help-commands"),
        Some(HelpTopic::Notation) => tr!(lang, "help-notation"),
        Some(HelpTopic::Scoring) => tr!(lang, "help-scoring"),
        Some(HelpTopic::Tips) => tr!(lang, "help-tips"),
        Some(HelpTopic::Starts) => tr!(lang, "help-starts"),
        Some(HelpTopic::Levels) => tr!(lang, "help-levels"),
        Some(HelpTopic::Daily) => tr!(lang, "help-daily"),
        Some(HelpTopic::Privacy) => tr!(lang, "help-privacy"),
    }];
    if readers == Readers::PlayersAndManagers && matches!(topic, None | Some(HelpTopic::Commands)) {
        lines.push(tr!(lang, "help-manager"));
    }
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
    let rows = if topic.is_none() {
        first_steps(lang, readers)
    } else {
        Vec::new()
    };
    let topics = HelpTopic::ALL
        .iter()
        .map(|topic| MenuOption::new(topic.label(lang), topic.name().into()));
    Message {
        rows,
        ..Message::lines(lines)
    }
    .menu(
        CustomId::HelpMenu,
        tr!(lang, "menu-topics"),
        topics.collect(),
    )
}

/// The help that is given in chat. It is short, because the whole channel sees it.
pub fn in_brief(lang: Language) -> Message {
    Message::text(tr!(lang, "help-brief"))
}
