//! The button for each of the service's controls.

use super::{Button, Style};
use crate::discord::input::custom_id::{CustomId, PickerStep, Press, Surface};
use crate::service::{Control, View};
use crate::words::{Language, tr};

/// A button for each of these controls, but for those that only the page has.
pub fn buttons(
    lang: Language,
    view: &View,
    surface: Surface,
    controls: impl IntoIterator<Item = Control>,
) -> Vec<Button> {
    controls
        .into_iter()
        .filter_map(|control| button(lang, view, surface, control))
        .collect()
}

pub fn course(lang: Language) -> Button {
    Button::new(
        CustomId::Course,
        tr!(lang, "button-course"),
        Style::Secondary,
    )
}

fn button(lang: Language, view: &View, surface: Surface, control: Control) -> Option<Button> {
    let (press, label) = match control {
        Control::Undo => (Press::Undo, tr!(lang, "button-undo")),
        Control::Redo => (Press::Redo, tr!(lang, "button-redo")),
        Control::Rewind => (
            Press::Rewind(view.hint?.lost_after?),
            tr!(lang, "button-rewind"),
        ),
        Control::Restart => (Press::Restart, tr!(lang, "button-restart")),
        Control::TryAgain => (Press::Restart, tr!(lang, "button-try-again")),
        Control::ShowPar => (Press::ShowPar, tr!(lang, "button-show-par")),
        Control::Course => return Some(course(lang)),
        Control::End => (Press::End, tr!(lang, "button-end")),
        Control::KeepExploring => (Press::KeepExploring, tr!(lang, "button-keep-exploring")),
        Control::Hint => (
            Press::Hint(view.next_hint_stage()),
            tr!(lang, "button-hint"),
        ),
        Control::Review => (Press::Review, tr!(lang, "button-review")),
        Control::FollowKey => (Press::FollowKey, tr!(lang, "button-follow-key")),
        Control::NextPuzzle => (Press::NextPuzzle, tr!(lang, "button-next-puzzle")),
        Control::Choose => (
            Press::Picker(PickerStep::Boards),
            tr!(lang, "button-choose-puzzle"),
        ),
        Control::Join => (Press::Join, tr!(lang, "button-join")),
        Control::Leave => (Press::Leave, tr!(lang, "button-leave")),
        Control::Skip => (Press::Skip, tr!(lang, "button-skip")),
        Control::StillThinking => (Press::StillThinking, tr!(lang, "button-still-thinking")),
        Control::NewTable => (Press::NewTable, tr!(lang, "button-new-table")),
        Control::Share => (Press::ShareScore, tr!(lang, "button-share")),
        Control::SendPuzzle => (Press::SendPuzzle, tr!(lang, "button-send-puzzle")),
        Control::SendSolution => (Press::SendSolution, tr!(lang, "button-send-solution")),
        Control::Results => {
            let results = CustomId::Results(view.daily?.date);
            return Some(Button::new(
                results,
                tr!(lang, "button-results"),
                Style::Secondary,
            ));
        }
        Control::Solve
        | Control::Invite
        | Control::NewLink
        | Control::Name
        | Control::PlayAlone
        | Control::Forget => return None,
    };
    let style = match control {
        Control::Join => Style::Success,
        Control::NextPuzzle if view.anyone_may(Control::TryAgain) => Style::Secondary,
        Control::KeepExploring
        | Control::NextPuzzle
        | Control::Share
        | Control::StillThinking
        | Control::TryAgain => Style::Primary,
        _ => Style::Secondary,
    };
    Some(Button::new(surface.custom_id(view, press), label, style))
}
