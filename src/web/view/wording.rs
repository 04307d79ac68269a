//! The catalogue's sentences as the plain text that the page shows, and what it says when something fails.

use crate::game::{PlayerId, Refusal};
use crate::service::{LONGEST_NAME, Problem, View};
use crate::words::{Language, isolated, tr};

pub fn problem(lang: Language, problem: &Problem) -> String {
    match problem {
        Problem::Refused(cause, view) => refusal(lang, cause, view),
        Problem::Stale(_) => tr!(lang, "web-stale"),
        Problem::GameInTheWay { .. } => tr!(lang, "web-game-in-the-way"),
        Problem::Unconfirmed(question) => plain(&lang.question(question, escape)),
        Problem::BadPuzzle(bad) => plain(&lang.bad_puzzle(bad, escape)),

        Problem::BadName => tr!(lang, "web-bad-name", limit = LONGEST_NAME),
        Problem::NameTaken => tr!(lang, "web-name-taken"),
        Problem::OnlyForGuests => tr!(lang, "web-only-for-guests"),
        Problem::Busy => tr!(lang, "web-busy"),
        // The others are a fault of the server's, or about what only Discord can ask for.
        _ => tr!(lang, "web-failed"),
    }
}

pub fn refusal(lang: Language, refusal: &Refusal, view: &View) -> String {
    let is_at_web_table = view.kind.is_for_guests();
    let name = |player| lang.player(view, player, escape);
    plain(&match (refusal, view.host.filter(|_| is_at_web_table)) {
        (Refusal::Closed, _) => tr!(lang, "status-closed"),
        (&Refusal::Spectator(mover), _) => tr!(lang, "web-watching", mover = name(mover)),
        (Refusal::NotSeated | Refusal::NotTeam | Refusal::HintIsTheMovers, _) => {
            tr!(lang, "web-not-seated")
        }
        (Refusal::TableFull(_), _) => tr!(lang, "web-table-full"),
        (Refusal::Removed, _) => tr!(lang, "web-removed"),
        (Refusal::RemovingSelf, _) => tr!(lang, "web-removing-self"),
        (Refusal::PrivateBoard, _) => tr!(lang, "web-private-board"),
        (Refusal::NotHost | Refusal::NotHostInPlay, Some(host)) => {
            tr!(lang, "web-not-host", host = name(host))
        }
        _ => lang.refusal(refusal, view, escape),
    })
}

/// For a name that stands alone.
pub fn name(lang: Language, view: &View, player: PlayerId) -> String {
    lang.player(view, player, str::to_owned)
}

/// Keeps a name whole through [`plain`].
pub fn escape(text: &str) -> String {
    isolated(text, |text| {
        let mut escaped = String::new();
        for c in text.chars() {
            escaped.extend(r"\*`#".contains(c).then_some('\\'));
            escaped.push(c);
        }
        escaped
    })
}

/// Takes the Markdown out of a sentence that Discord shows too.
pub fn plain(markdown: &str) -> String {
    let mut plain = String::new();
    let markdown = markdown.replace("-# ", "");
    let mut chars = markdown.chars();
    while let Some(c) = chars.next() {
        match c {
            '\\' => plain.extend(chars.next()),
            '*' | '`' => {}
            _ => plain.push(c),
        }
    }
    plain
}
