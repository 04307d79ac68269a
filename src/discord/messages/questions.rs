//! What the bot asks before it does something that cannot be taken back.

use jiff::civil::Date;

use super::markdown::escape;
use super::{Button, Message, Style};
use crate::discord::input::custom_id::{CustomId, Press, Surface};
use crate::service::{Cost, Question};
use crate::words::{Language, tr};

/// Asks before something is thrown away.
pub(super) fn confirm(lang: Language, question: String, custom_id: CustomId) -> Message {
    Message::text(question).buttons(answers(lang, custom_id, Style::Danger))
}

/// Asks before a step in a game makes a result assisted.
pub(super) fn assisted(lang: Language, question: &Question) -> Message {
    let custom_id = Surface::Side.custom_id(&question.view, Press::Confirm(question.step));
    let mut buttons = answers(lang, custom_id, Style::Primary);
    if let Cost::OwnDaily(date) = question.cost {
        buttons.push(play_alone(lang, date));
    }
    Message::text(lang.question(question, escape)).buttons(buttons)
}

pub(super) fn daily_together(lang: Language, date: Date) -> Message {
    let mut buttons = answers(lang, CustomId::ConfirmDaily, Style::Primary);
    buttons.push(play_alone(lang, date));
    Message::text(tr!(lang, "ask-daily-together")).buttons(buttons)
}

/// Says what help does to a record, where it belongs to no game.
pub fn first_help(lang: Language, custom_id: CustomId) -> Message {
    Message::text(lang.help_cost()).buttons(answers(lang, custom_id, Style::Primary))
}

pub fn cancelled(lang: Language) -> Message {
    Message::text(tr!(lang, "ask-cancelled"))
}

fn answers(lang: Language, custom_id: CustomId, style: Style) -> Vec<Button> {
    vec![
        Button::new(custom_id, tr!(lang, "button-confirm"), style),
        Button::new(
            CustomId::Cancel,
            tr!(lang, "button-cancel"),
            Style::Secondary,
        ),
    ]
}

fn play_alone(lang: Language, date: Date) -> Button {
    Button::new(
        CustomId::PlayDaily(Some(date)),
        tr!(lang, "button-play-alone"),
        Style::Success,
    )
}
