//! What the bot asks before it does something that cannot be taken back.

use jiff::civil::Date;

use super::markdown::markdown;
use super::{Button, Message, Style};
use crate::discord::input::custom_id::{CustomId, Press, Surface};
use crate::service::{Cost, Question};
use crate::words::{Language, tr};

/// Asks before something is thrown away.
pub(super) fn confirm(lang: Language, question: String, custom_id: CustomId) -> Message {
    Message::text(question).buttons(answers(lang, custom_id, Style::Danger))
}

/// Puts one of the service's questions, with the buttons that answer it.
pub(super) fn ask(lang: Language, question: &Question) -> Message {
    let buttons = match *question {
        Question::InGame {
            step,
            cost,
            ref view,
        } => {
            let yes = Surface::Side.custom_id(view, Press::Confirm(step));
            let style = if cost.is_to_record() {
                Style::Primary
            } else {
                Style::Danger
            };
            let mut buttons = answers(lang, yes, style);
            if let Cost::OwnDaily(date) = cost {
                buttons.push(play_alone(lang, date));
            }
            buttons
        }
        Question::DailyTogether(date) => [
            answers(lang, CustomId::ConfirmDaily, Style::Primary),
            vec![play_alone(lang, date)],
        ]
        .concat(),
        // Its button has to name the kit, so its handler adds that.
        Question::KitKey => Vec::new(),
        // Only a browser is asked this.
        Question::ReplaceRecords => Vec::new(),
    };
    Message::text(markdown(lang.question(question))).buttons(buttons)
}

/// Asks before help that belongs to no game, and says what it does to a record.
pub fn first_help(lang: Language, custom_id: CustomId) -> Message {
    ask(lang, &Question::KitKey).buttons(answers(lang, custom_id, Style::Primary))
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
        CustomId::PlayDaily(date),
        tr!(lang, "button-play-alone"),
        Style::Success,
    )
}
