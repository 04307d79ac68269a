//! What else can be done: the private menu behind More, the page, and a second table.

use super::board::status;
use super::board::widgets::peg_menu;
use super::board::widgets::phone_rows;
use super::{Button, Message, Style, controls};
use crate::discord::input::custom_id::{CustomId, Press, Surface};
use crate::discord::input::permissions::NoThread;
use crate::discord::limits::ROWS;
use crate::game::Kind;
use crate::game::Origin;
use crate::ids::ChannelId;
use crate::service::{Caller, Control, Destination, LINK_LASTS, Offers, PASS_LASTS, Secret, View};
use crate::words::{Language, tr};

const BEHIND_MORE: [Control; 11] = [
    Control::Join,
    Control::NewTable,
    Control::Skip,
    Control::Redo,
    Control::Restart,
    Control::ShowPar,
    Control::Choose,
    Control::Leave,
    Control::End,
    Control::SendPuzzle,
    Control::SendSolution,
];

pub fn more(lang: Language, offers: &Offers, has_page: bool) -> Message {
    let view = &offers.view;
    let title = lang.title(view);
    let mut lines = vec![tr!(
        lang,
        "more-heading",
        title = title,
        attempt = view.attempt.0
    )];
    lines.extend(
        view.par
            .map(|par| [lang.par(par), tr!(lang, "what-a-move-is")].join(" ")),
    );
    let odds = match view.origin {
        Origin::Random { one_in } => Some(one_in),
        _ => view.daily.map(|daily| daily.one_in),
    };
    lines.extend(odds.map(|games| tr!(lang, "random-odds", games = lang.number(games))));
    if view.kind == Kind::PrivateLevel {
        lines.push(tr!(lang, "more-level"));
    } else if view.kind.is_private() {
        lines.push(tr!(lang, "more-private"));
    } else {
        lines.push(status::team(lang, view));
        lines.extend(status::clock(lang, view).filter(|_| view.finish.is_none()));
        lines.extend(
            view.kind
                .can_be_posted_to()
                .then(|| tr!(lang, "more-commands")),
        );
    }
    let open = BEHIND_MORE
        .into_iter()
        .filter(|control| offers.controls.contains(control));
    let mut buttons = controls::buttons(lang, view, Surface::Side, open);
    buttons.push(Button::new(
        CustomId::LogPage(view.game, 0),
        tr!(lang, "button-log"),
        Style::Secondary,
    ));
    buttons.push(button(
        view,
        Press::TextBoard,
        tr!(lang, "button-text-board"),
    ));
    if has_page {
        buttons.push(button(
            view,
            Press::OpenInBrowser,
            tr!(lang, "button-open-in-browser"),
        ));
    }
    let mut rows = phone_rows(buttons);
    if !view.suggestions.is_empty() && rows.len() < ROWS {
        rows.push(peg_menu(lang, view));
    }
    Message {
        rows,
        ..Message::lines(lines)
    }
}

/// The brackets keep Discord from fetching a preview.
pub fn browser_link(lang: Language, origin: &str, link: Secret) -> Message {
    let link = format!("<{}>", Destination::Discord(Some(link)).link(origin));
    Message::text(tr!(
        lang,
        "browser-link",
        link = link,
        minutes = LINK_LASTS.as_mins(),
        hours = PASS_LASTS.as_hours()
    ))
}

pub fn thread_name(lang: Language, view: &View) -> String {
    tr!(lang, "table-name", title = lang.title(view))
}

pub fn table_opened(lang: Language, thread: ChannelId, model: &View, reader: &Caller) -> Message {
    let thread = format!("<#{thread}>");
    if model.teacher().is_none() {
        return Message::text(tr!(lang, "table-opened", thread = thread));
    }
    let another = model.is_taught_by(reader).then_some(Control::NewTable);
    Message::text(tr!(lang, "table-opened-for-class", thread = thread)).buttons(controls::buttons(
        lang,
        model,
        Surface::Side,
        another,
    ))
}

/// Tells a class where its next table is.
pub fn table_link(lang: Language, thread: ChannelId) -> Message {
    Message::text(tr!(lang, "table-link", thread = format!("<#{thread}>")))
}

/// Says why no thread was opened for a new table. With no reason given, it is Discord that has failed.
pub fn table_not_opened(lang: Language, why: Option<NoThread>) -> Message {
    Message::text(match why {
        Some(NoThread::NotAllowed) => tr!(lang, "table-not-opened"),
        Some(NoThread::NotThatKind) => tr!(lang, "table-no-threads"),
        None => tr!(lang, "table-failed"),
    })
}

pub(super) fn button(view: &View, press: Press, label: String) -> Button {
    Button::new(
        Surface::Side.custom_id(view, press),
        label,
        Style::Secondary,
    )
}
