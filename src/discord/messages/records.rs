//! Stats, the leaderboard, and being forgotten.

use super::{confirm, escape, page_of, page_turners};
use crate::discord::control::Control;
use crate::discord::messages::english::{self as words, count, grouped, list, pegs};
use crate::discord::messages::message::Message;
use crate::puzzle::{Board, Named};
use crate::service::{Leaderboard, Period, Person, Standing, Stats, Tally, UserId};

const STANDINGS_A_PAGE: usize = 10;
/// The chart has a bar for each rating, and more as far as the results go. The last takes in all the rest.
const FEWEST_BARS: u8 = 4;
const MOST_BARS: u8 = 8;
const BAR_LENGTH: u64 = 12;

pub fn stats(person: &Person, stats: &Stats) -> Message {
    let mut lines = vec![format!("**Stats** · {}", escape(&person.name))];
    for &board in Board::ALL {
        lines.push(format!("### {}", words::board(board)));
        match stats.boards.get(&board) {
            Some(tally) => lines.extend(board_stats(board, tally)),
            None => lines.push("Games played: 0\nUnsolved starts: all".into()),
        }
    }
    let server = stats
        .server_streak
        .map(|days| format!(" · this server: {}", count(days, "day")));
    lines.push(format!(
        "\n🔥 Daily streak: {}{}",
        count(stats.streak, "day"),
        server.unwrap_or_default()
    ));
    Message::lines(lines)
}

fn board_stats(board: Board, tally: &Tally) -> [String; 5] {
    [
        format!("Games played: {}", grouped(tally.played().into())),
        format!("Fewest pegs: {}", tally.fewest_pegs().unwrap_or_default()),
        format!(
            "One-peg finishes: {} ({} unassisted)",
            grouped(tally.wins.into()),
            grouped(tally.unassisted_wins.into())
        ),
        format!("Unsolved starts: {}", list(tally.unsolved_starts(board))),
        chart(tally),
    ]
}

/// Text, so that it is also read out.
fn chart(tally: &Tally) -> String {
    let last = tally
        .games
        .keys()
        .copied()
        .fold(FEWEST_BARS, u8::max)
        .min(MOST_BARS);
    let games_in = |bar| {
        tally
            .games
            .iter()
            .filter(|&(&left, _)| left.min(last) == bar)
            .map(|(_, &games)| u64::from(games))
            .sum()
    };
    let bars: Vec<(u8, u64)> = (1..=last).map(|bar| (bar, games_in(bar))).collect();
    let longest = bars
        .iter()
        .map(|&(_, games)| games)
        .max()
        .unwrap_or_default()
        .max(1);
    let line = |&(bar, games): &(u8, u64)| {
        let label = if bar == MOST_BARS {
            format!("{bar}+ pegs")
        } else {
            pegs(bar)
        };
        format!(
            "{label:<8}{} {}\n",
            "█".repeat((games * BAR_LENGTH).div_ceil(longest) as usize),
            grouped(games)
        )
    };
    format!("```\n{}```", bars.iter().map(line).collect::<String>())
}

pub fn leaderboard(leaderboard: &Leaderboard, page: usize, caller: UserId) -> Message {
    let crate::service::Scope { board, period } = leaderboard.scope;
    let when = match (period, leaderboard.season) {
        (Period::Week, _) => "this week".into(),
        (Period::Month, _) => "this month".into(),
        (Period::All, 1) => "all time".into(),
        (Period::All, season) => format!("season {season}"),
    };
    let (standings, page, last) = page_of(&leaderboard.standings, page, STANDINGS_A_PAGE);
    let mut lines = vec![format!(
        "**Leaderboard** · {} · {when}",
        board.map_or("All boards", words::board)
    )];
    lines.extend(standings.iter().map(standing));
    lines.push(
        match leaderboard
            .standings
            .iter()
            .find(|standing| standing.person.user == caller)
        {
            Some(own) => format!(
                "\nYour rank: {} of {}.",
                own.rank,
                leaderboard.standings.len()
            ),
            None if standings.is_empty() => {
                "Nobody has finished a game yet. Be the first, with `/peg start`.".into()
            }
            None => "\nYou are not ranked here.".into(),
        },
    );
    lines.extend((last > 0).then(|| format!("-# Page {} of {}", page + 1, last + 1)));
    Message::lines(lines).buttons(page_turners(page, last, |page| {
        Control::LeaderboardPage(board, period, page)
    }))
}

/// Not a markdown list, which would renumber a shared rank.
fn standing(standing: &Standing) -> String {
    let record = match standing.score.wins {
        0 => format!("fewest pegs: {}", standing.score.fewest_pegs.0),
        wins => format!(
            "{} ({} unassisted), {}",
            count(standing.score.puzzles, "puzzle"),
            standing.score.unassisted_puzzles,
            count(wins, "win")
        ),
    };
    format!(
        "`#{}` **{}** · {record}",
        standing.rank,
        escape(&standing.person.name)
    )
}

pub fn ask_to_forget() -> Message {
    let question = "This takes you out of every game, and erases your id, name, stats and streaks in every server. \
                    Your teammates keep their records. It cannot be undone.";
    confirm(question, Control::Forget)
}

pub fn forgotten() -> Message {
    Message::text("You have been forgotten. If you play again, you start afresh.")
}
