//! The week's podium, and a season's final standings. Neither pings anyone.

use jiff::ToSpan;

use super::rankings::{puzzle_score, star_score};
use crate::discord::input::custom_id::{Contest, CustomId, RankBy};
use crate::discord::messages::markdown::markdown;
use crate::discord::messages::{Button, Message, Style};
use crate::render;
use crate::service::{Leaderboard, Period, Podium, Scope, Score, Standing, StarScore};
use crate::words::{Language, Text, sentence, tr};

const MEDALS: [&str; 3] = ["🥇", "🥈", "🥉"];
/// The most names on one step. The standings have equals in the order of a lot, so no name has an edge.
const MOST_NAMES: usize = 3;

/// The message for a week, or `None` if nobody is left who earned a star in it.
pub fn week(lang: Language, podium: &Podium) -> Option<Message> {
    let Podium {
        monday,
        ref standings,
        server_stars,
        best_before,
    } = *podium;
    standings.first()?;
    let (title, dates) = (
        tr!(lang, "podium-title"),
        lang.dates(monday, monday + 6.days()),
    );
    let mut lines = vec![format!("🏆 **{title}** · {dates}")];
    lines.extend(places(lang, standings, |score| star_score(lang, score)));
    let (stars, best) = (lang.number(server_stars), lang.number(best_before));
    lines.push(match best_before {
        0 => tr!(lang, "podium-server-first", stars = stars),
        _ if server_stars > best_before => {
            tr!(lang, "podium-server-record", stars = stars, best = best)
        }
        _ => tr!(lang, "podium-server", stars = stars, best = best),
    });
    let table = Contest::new(
        RankBy::Stars,
        Scope {
            period: Period::LastWeek,
            ..Scope::default()
        },
    );
    let message = Message::lines(lines).buttons([
        Button::new(CustomId::Today, tr!(lang, "button-daily"), Style::Success),
        Button::new(
            CustomId::Leaderboard(table),
            tr!(lang, "choice-period", name = "last_week"),
            Style::Secondary,
        ),
    ]);
    Some(with_picture(
        lang,
        message,
        render::Podium {
            title,
            subtitle: dates,
            steps: steps(standings, true, |score| score.stars),
        },
    ))
}

/// The message for a season that has ended, or `None` if nobody played in it.
pub fn season(
    lang: Language,
    mut by_stars: Leaderboard<StarScore>,
    by_puzzles: &Leaderboard<Score>,
) -> Option<Message> {
    by_stars
        .standings
        .retain(|standing| standing.score.stars > 0);
    let (title, subtitle) = (
        tr!(lang, "menu-season", season = by_stars.season),
        tr!(lang, "season-final"),
    );
    let mut lines = vec![format!("🏆 **{title}** · {subtitle}")];
    let tables = [
        (
            tr!(lang, "choice-by", name = "stars"),
            places(lang, &by_stars.standings, |score| star_score(lang, score)),
        ),
        (
            tr!(lang, "choice-by", name = "puzzles"),
            places(lang, &by_puzzles.standings, |score| {
                puzzle_score(lang, score)
            }),
        ),
    ];
    for (heading, places) in tables.into_iter().filter(|(_, places)| !places.is_empty()) {
        lines.push(format!("### {heading}"));
        lines.extend(places);
    }
    let (by, steps) = match (&by_stars.standings[..], &by_puzzles.standings[..]) {
        ([], []) => return None,
        ([], standings) => (
            RankBy::Puzzles,
            steps(standings, false, |score| score.puzzles as u32),
        ),
        (standings, _) => (RankBy::Stars, steps(standings, true, |score| score.stars)),
    };
    let table = Contest::new(
        by,
        Scope {
            season: Some(by_stars.season),
            ..Scope::default()
        },
    );
    let message = Message::lines(lines).buttons([Button::new(
        CustomId::Leaderboard(table),
        tr!(lang, "button-results"),
        Style::Secondary,
    )]);
    Some(with_picture(
        lang,
        message,
        render::Podium {
            title,
            subtitle,
            steps,
        },
    ))
}

/// Those who share each of the first three ranks.
fn equals<S>(standings: &[Standing<S>]) -> impl Iterator<Item = &[Standing<S>]> {
    standings
        .chunk_by(|one, next| one.rank == next.rank)
        .take_while(|equals| equals[0].rank <= MEDALS.len())
}

fn places<S: Copy>(
    lang: Language,
    standings: &[Standing<S>],
    score: impl Fn(S) -> String,
) -> Vec<String> {
    let line = |equals: &[Standing<S>]| {
        let Standing {
            rank, score: own, ..
        } = equals[0];
        format!(
            "{} **{}** · {}",
            MEDALS[rank - 1],
            names(lang, equals),
            score(own)
        )
    };
    equals(standings).map(line).collect()
}

/// Names the first few of those who share a rank, and counts the rest.
pub fn names<S>(lang: Language, equals: &[Standing<S>]) -> String {
    let named = equals
        .iter()
        .take(MOST_NAMES)
        .map(|standing| Text::quoting(&standing.person.name));
    let others = equals.len().saturating_sub(MOST_NAMES);
    markdown(
        lang.names(
            named.chain((others > 0).then(|| sentence!(lang, "more-people", others = others))),
        ),
    )
}

fn steps<S: Copy>(
    standings: &[Standing<S>],
    has_star: bool,
    count: impl Fn(S) -> u32,
) -> Vec<render::Step> {
    let step = |equals: &[Standing<S>]| render::Step {
        rank: equals[0].rank,
        people: equals.len(),
        score: count(equals[0].score).to_string(),
        has_star,
    };
    equals(standings).map(step).collect()
}

fn with_picture(lang: Language, message: Message, picture: render::Podium) -> Message {
    message
        .file(lang, "podium.png", picture.png(), tr!(lang, "podium-alt"))
        .with_optional_file()
}
