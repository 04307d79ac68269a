//! Stats, a person's own settings, and being forgotten.

use std::cmp::Reverse;

use crate::discord::input::custom_id::CustomId;
use crate::discord::limits;
use crate::discord::messages::markdown::escape;
use crate::discord::messages::{Message, confirm, show_everyone};
use crate::puzzle::Board;
use crate::service::{Person, Preferences, Stats, Tally};
use crate::words::{Language, tr};

/// The fewest bars in a chart, which is one for each rating. It has more as far as the results go.
const FEWEST_BARS: u8 = 4;
/// The most bars in a chart. The last of them takes in all results that are worse.
const MOST_BARS: u8 = 8;
const BAR_LENGTH: u64 = 12;

/// A person's stats for whoever asked, with a button to show everyone where that is possible.
pub fn own_stats(lang: Language, person: &Person, found: &Stats) -> Message {
    let can_be_shown = found.name.is_some() && found.server_streak.is_some();
    let button = can_be_shown.then(|| show_everyone(lang, CustomId::ShowStats(person.user)));
    stats(lang, &person.name, found).buttons(button)
}

/// A person's stats, with a chart for each board.
/// Nine charts can be more than a message holds, so the least played boards may go without.
pub fn stats(lang: Language, name: &str, stats: &Stats) -> Message {
    let mut charted: Vec<Board> = stats.played_boards().map(|(board, _)| board).collect();
    charted.sort_by_key(|board| Reverse(stats.boards[board].played()));
    loop {
        let text = stats_lines(lang, name, stats, &charted).join("\n");
        if text.chars().count() <= limits::CONTENT_CHARACTERS || charted.pop().is_none() {
            return Message::text(text);
        }
    }
}

fn stats_lines(lang: Language, name: &str, stats: &Stats, charted: &[Board]) -> Vec<String> {
    let mut lines = lang.achievements(stats);
    if stats.longest_streak > 0 {
        let mut streaks = vec![tr!(lang, "stats-streak", days = stats.streak)];
        streaks.extend(
            stats
                .server_streak
                .map(|days| tr!(lang, "status-server-streak", days = days)),
        );
        lines.extend([
            streaks.join(" · "),
            tr!(lang, "stats-longest-streak", days = stats.longest_streak),
        ]);
    }
    for (board, tally) in stats.played_boards() {
        lines.extend([
            format!("### {}", lang.board(board)),
            board_stats(lang, board, tally),
        ]);
        lines.extend(charted.contains(&board).then(|| chart(lang, tally)));
    }
    if lines.is_empty() {
        lines.push(tr!(lang, "stats-unplayed"));
    }
    lines.insert(0, tr!(lang, "stats-heading", player = escape(name)));
    lines
}

fn board_stats(lang: Language, board: Board, tally: &Tally) -> String {
    tr!(
        lang,
        "stats-board",
        played = lang.number(tally.played()),
        fewest = tally.fewest_pegs().unwrap_or_default(),
        wins = lang.number(tally.wins),
        unassisted = lang.number(tally.unassisted_wins),
        stars = tally.stars(),
        unsolved = lang.runs(&tally.unsolved_starts(board))
    )
}

/// A bar chart of the games by pegs left. It is text, so that it is also read out.
fn chart(lang: Language, tally: &Tally) -> String {
    let worst = tally.games.keys().copied().max().unwrap_or_default();
    let last_bar = worst.clamp(FEWEST_BARS, MOST_BARS);
    let games_in = |bar: u8| -> u64 {
        let counted = tally
            .games
            .iter()
            .filter(|(pegs, _)| last_bar.min(**pegs) == bar);
        counted.map(|(_, &games)| u64::from(games)).sum()
    };
    let longest = (1..=last_bar).map(games_in).fold(1, u64::max);
    let label = |pegs| match pegs {
        MOST_BARS => tr!(lang, "stats-last-bar", pegs = pegs),
        _ => tr!(lang, "peg-count", pegs = pegs),
    };
    let width = label(MOST_BARS).chars().count() + 1;
    let mut chart = String::new();
    for pegs in 1..=last_bar {
        let label = label(pegs);
        let games = games_in(pegs);
        let bar = "█".repeat((games * BAR_LENGTH).div_ceil(longest) as usize);
        chart += &format!("{label:<width$}{bar} {}\n", lang.number(games));
    }
    format!("```\n{chart}```")
}

pub fn preferences(lang: Language, preferences: Preferences) -> Message {
    Message::lines([
        tr!(lang, "me-heading"),
        if preferences.wants_ping {
            tr!(lang, "me-ping-on")
        } else {
            tr!(lang, "me-ping-off")
        },
        if preferences.wants_text {
            tr!(lang, "me-text-on")
        } else {
            tr!(lang, "me-text-off")
        },
    ])
}

pub fn ask_to_forget(lang: Language) -> Message {
    confirm(lang, tr!(lang, "forget-question"), CustomId::Forget)
}

pub fn forgotten(lang: Language) -> Message {
    Message::text(tr!(lang, "forget-done"))
}
