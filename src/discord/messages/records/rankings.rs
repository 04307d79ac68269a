//! The leaderboards.

use jiff::civil::Date;

use crate::discord::input::custom_id::{Contest, CustomId};
use crate::discord::messages::markdown::escape;
use crate::discord::messages::pages::Page;
use crate::discord::messages::{Message, daily, show_everyone};
use crate::ids::UserId;
use crate::service::{EntryScore, Leaderboard, LevelScore, Period, Scope, Score, Standing};
use crate::words::{Language, tr};

const STANDINGS_A_PAGE: usize = 10;

/// Any leaderboard, with each score put into words.
pub struct Rankings {
    contest: Contest,
    heading: String,
    standings: Vec<Standing<String>>,
    if_empty: String,
    footer: Option<String>,
}

impl Rankings {
    pub fn by_puzzles(lang: Language, scope: Scope, table: Leaderboard<Score>) -> Self {
        let board = match scope.board {
            Some(board) => lang.board(board),
            None => tr!(lang, "leaderboard-all-boards"),
        };
        let period = match scope.period {
            Period::Week => tr!(lang, "leaderboard-week"),
            Period::Month => tr!(lang, "leaderboard-month"),
            Period::All => season(lang, table.season),
        };
        let record = |score: Score| match (score.puzzles, score.wins) {
            (0, _) => tr!(lang, "leaderboard-no-win", pegs = score.fewest_pegs.0),
            (_, wins) => tr!(
                lang,
                "leaderboard-wins",
                puzzles = score.puzzles,
                helped = score.puzzles - score.unassisted_puzzles,
                repeats = wins as usize - score.puzzles
            ),
        };
        Self {
            contest: Contest::Puzzles(scope),
            heading: tr!(lang, "leaderboard-heading", board = board, period = period),
            standings: in_words(table.standings, record),
            if_empty: tr!(lang, "leaderboard-empty"),
            footer: None,
        }
    }

    pub fn by_day(lang: Language, date: Date, table: Leaderboard<EntryScore>) -> Self {
        Self {
            contest: Contest::Day(Some(date)),
            heading: tr!(lang, "results-heading", title = lang.daily(date)),
            standings: in_words(table.standings, |score| {
                daily::score(lang, score.best, score.take_backs)
            }),
            if_empty: tr!(lang, "results-empty"),
            footer: Some(daily::next_one(lang, table.next_daily_at)),
        }
    }

    pub fn by_streaks(lang: Language, table: Leaderboard<u32>) -> Self {
        Self {
            contest: Contest::Streaks,
            heading: match table.season {
                1 => tr!(lang, "streaks-heading"),
                season => tr!(lang, "streaks-heading-season", season = season),
            },
            standings: in_words(table.standings, |days| tr!(lang, "day-count", days = days)),
            if_empty: tr!(lang, "streaks-empty"),
            footer: Some(daily::next_one(lang, table.next_daily_at)),
        }
    }

    pub fn by_levels(lang: Language, table: Leaderboard<LevelScore>) -> Self {
        Self {
            contest: Contest::Levels,
            heading: tr!(lang, "levels-ranking", period = season(lang, table.season)),
            standings: in_words(table.standings, |score| {
                tr!(
                    lang,
                    "levels-score",
                    solved = score.solved,
                    unassisted = score.unassisted
                )
            }),
            if_empty: tr!(lang, "levels-empty"),
            footer: None,
        }
    }

    pub fn for_caller(&self, lang: Language, page: usize, caller: UserId) -> Message {
        let total = self.standings.len();
        let own = self
            .standings
            .iter()
            .find(|standing| standing.person.user == caller);
        let own_rank = match own {
            Some(own) => tr!(lang, "leaderboard-own-rank", rank = own.rank, total = total),
            None => tr!(lang, "leaderboard-not-ranked"),
        };
        let has_any = total > 0;
        let show = show_everyone(lang, CustomId::ShowLeaderboard(self.contest, page));
        self.page(lang, page, has_any.then_some(own_rank))
            .buttons(has_any.then_some(show))
    }

    /// A page of the leaderboard for the channel. It has no buttons, with which one reader could turn everyone's page.
    pub fn for_everyone(&self, lang: Language, page: usize) -> Message {
        Message {
            rows: Vec::new(),
            ..self.page(lang, page, None)
        }
    }

    fn page(&self, lang: Language, page: usize, own_rank: Option<String>) -> Message {
        let page = Page::of(&self.standings, page, STANDINGS_A_PAGE);
        let mut lines = vec![self.heading.clone()];
        // Not a Markdown list, which would renumber a shared rank.
        for Standing {
            rank,
            person,
            score,
        } in page.items
        {
            lines.push(format!("`#{rank}` **{}** · {score}", escape(&person.name)));
        }
        lines.extend(self.standings.is_empty().then(|| self.if_empty.clone()));
        lines.extend(own_rank.map(|own_rank| format!("\n{own_rank}")));
        lines.extend(self.footer.iter().map(|footer| format!("-# {footer}")));
        page.message(lang, lines, |page| {
            CustomId::LeaderboardPage(self.contest, page)
        })
    }
}

fn season(lang: Language, season: u32) -> String {
    match season {
        1 => tr!(lang, "leaderboard-all-time"),
        _ => tr!(lang, "leaderboard-season", season = season),
    }
}

fn in_words<S>(standings: Vec<Standing<S>>, words: impl Fn(S) -> String) -> Vec<Standing<String>> {
    let reword = |Standing {
                      rank,
                      person,
                      score,
                  }| Standing {
        rank,
        person,
        score: words(score),
    };
    standings.into_iter().map(reword).collect()
}
