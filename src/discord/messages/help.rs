//! `/peg help`

use super::Message;
use crate::discord::input::HelpTopic;
use crate::words::{Language, tr};

pub fn help(lang: Language, topic: Option<HelpTopic>) -> Message {
    Message::text(match topic {
        None => tr!(lang, "help-overview"),
        Some(HelpTopic::Rules) => tr!(lang, "help-rules"),
        Some(HelpTopic::Notation) => tr!(lang, "help-notation"),
        Some(HelpTopic::Scoring) => tr!(lang, "help-scoring"),
        Some(HelpTopic::Tips) => tr!(lang, "help-tips"),
        Some(HelpTopic::Starts) => tr!(lang, "help-starts"),
        Some(HelpTopic::Privacy) => tr!(lang, "help-privacy"),
    })
}
