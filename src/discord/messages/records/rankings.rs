//! The leaderboards.

use crate::discord::input::choices::Choice;
use crate::discord::input::custom_id::{Contest, CustomId, RankBy};
use crate::discord::limits::CHOICES;
use crate::discord::messages::markdown::escape;
use crate::discord::messages::pages::Page;
use crate::discord::messages::{MenuOption, Message, Row, daily, show_everyone};
use crate::game::BestFinish;
use crate::ids::UserId;
use crate::puzzle::{Board, Named};
use crate::service::{Leaderboard, LevelScore, Period, Scope, Score, Standing, StarScore};
use crate::words::{Language, tr};

const STANDINGS_A_PAGE: usize = 10;

/// Any leaderboard, with each score put into words.
pub struct Rankings {
    contest: Contest,
    heading: String,
    table: Leaderboard<String>,
    if_empty: String,
}

impl Rankings {
    pub fn by_puzzles(lang: Language, contest: Contest, table: Leaderboard<Score>) -> Self {
        let board = board_name(lang, contest.scope.board);
        Self {
            contest,
            heading: tr!(
                lang,
                "leaderboard-heading",
                board = board,
                period = period(lang, contest, &table)
            ),
            table: in_words(table, |score| puzzle_score(lang, score)),
            if_empty: tr!(lang, "leaderboard-empty"),
        }
    }

    pub fn by_stars(lang: Language, contest: Contest, table: Leaderboard<StarScore>) -> Self {
        Self {
            contest,
            heading: tr!(
                lang,
                "stars-heading",
                period = period(lang, contest, &table)
            ),
            table: in_words(table, |score| star_score(lang, score)),
            if_empty: tr!(lang, "stars-empty"),
        }
    }

    /// The contest names its date, so that its pages do not move on at midnight.
    pub fn by_day(
        lang: Language,
        contest: Contest,
        title: String,
        table: Leaderboard<BestFinish>,
    ) -> Self {
        Self {
            contest,
            heading: tr!(lang, "results-heading", title = title),
            table: in_words(table, |best| lang.score(best)),
            if_empty: tr!(lang, "results-empty"),
        }
    }

    pub fn by_streaks(lang: Language, contest: Contest, table: Leaderboard<u32>) -> Self {
        Self {
            contest,
            heading: match table.current_season {
                1 => tr!(lang, "streaks-heading"),
                _ => tr!(lang, "streaks-heading-season", season = table.season),
            },
            table: in_words(table, |days| tr!(lang, "day-count", days = days)),
            if_empty: tr!(lang, "streaks-empty"),
        }
    }

    pub fn by_levels(lang: Language, contest: Contest, table: Leaderboard<LevelScore>) -> Self {
        Self {
            contest,
            heading: tr!(
                lang,
                "levels-ranking",
                period = period(lang, contest, &table)
            ),
            table: in_words(table, |score| {
                tr!(
                    lang,
                    "levels-score",
                    solved = score.solved,
                    unassisted = score.unassisted,
                    stars = score.stars
                )
            }),
            if_empty: tr!(lang, "levels-empty"),
        }
    }

    pub fn for_caller(&self, lang: Language, page: usize, caller: UserId) -> Message {
        let standings = &self.table.standings;
        let own_rank = match standings
            .iter()
            .find(|standing| standing.person.user == caller)
        {
            Some(own) => tr!(
                lang,
                "leaderboard-own-rank",
                rank = own.rank,
                total = standings.len()
            ),
            None => tr!(lang, "leaderboard-not-ranked"),
        };
        let has_any = !standings.is_empty();
        let mut message = self.page(lang, page, has_any.then_some(own_rank));
        let show = show_everyone(lang, CustomId::ShowLeaderboard(self.contest, page));
        // The menus may take four rows of the five.
        match message.rows.last_mut() {
            Some(Row::Buttons(turners)) => turners.push(show),
            _ => message = message.buttons(has_any.then_some(show)),
        }
        self.with_menus(lang, message)
    }

    /// A page of the leaderboard for the channel. It has no buttons, with which one reader could turn everyone's page.
    pub fn for_everyone(&self, lang: Language, page: usize) -> Message {
        Message {
            rows: Vec::new(),
            ..self.page(lang, page, None)
        }
    }

    fn page(&self, lang: Language, page: usize, own_rank: Option<String>) -> Message {
        let page = Page::of(&self.table.standings, page, STANDINGS_A_PAGE);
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
        lines.extend(page.items.is_empty().then(|| self.if_empty.clone()));
        lines.extend(own_rank.map(|own_rank| format!("\n{own_rank}")));
        if matches!(self.contest.by, RankBy::Today | RankBy::Streaks) {
            lines.push(format!(
                "-# {}",
                daily::next_one(lang, self.table.next_daily_at)
            ));
        }
        page.message(lang, lines, |page| {
            CustomId::LeaderboardPage(self.contest, page)
        })
    }

    /// Adds a menu for each way in which this leaderboard can be varied. Each shows what is chosen now.
    fn with_menus(&self, lang: Language, message: Message) -> Message {
        let Contest { by, scope, .. } = self.contest;
        let option = |label, contest: Contest| MenuOption::new(label, contest.to_string());
        let varied = |label, scope| {
            option(
                label,
                Contest {
                    scope,
                    ..self.contest
                },
            )
        };
        let tables = RankBy::ALL
            .iter()
            .map(|&by| option(by.label(lang), Contest::new(by, scope)));
        let mut menus = vec![(by.label(lang), tables.collect())];
        if by.has_periods() {
            let periods = Period::ALL
                .iter()
                .map(|&period| varied(period.label(lang), Scope { period, ..scope }));
            menus.push((scope.period.label(lang), periods.collect()));
        }
        if by == RankBy::Puzzles {
            let boards = [None]
                .into_iter()
                .chain(Board::ALL.iter().copied().map(Some));
            let boards =
                boards.map(|board| varied(board_name(lang, board), Scope { board, ..scope }));
            menus.push((board_name(lang, scope.board), boards.collect()));
        }
        if self.table.current_season > 1 {
            let name = |season: u32| tr!(lang, "menu-season", season = season);
            let latest = (1..=self.table.current_season).rev().take(CHOICES);
            let seasons = latest.map(|season| {
                varied(
                    name(season),
                    Scope {
                        season: Some(season),
                        ..scope
                    },
                )
            });
            menus.push((name(self.table.season), seasons.collect()));
        }
        menus
            .into_iter()
            .enumerate()
            .fold(message, |message, (number, (chosen, options))| {
                message.menu(CustomId::LeaderboardMenu(number), chosen, options)
            })
    }
}

pub(super) fn puzzle_score(lang: Language, score: Score) -> String {
    match (score.puzzles, score.fewest_pegs) {
        (0, Some(pegs)) => tr!(lang, "leaderboard-no-win", pegs = pegs),
        (puzzles, _) => tr!(
            lang,
            "leaderboard-wins",
            puzzles = puzzles,
            helped = puzzles - score.unassisted_puzzles,
            repeats = score.repeats
        ),
    }
}

pub(super) fn star_score(lang: Language, score: StarScore) -> String {
    tr!(
        lang,
        "entry-stars",
        stars = format!("★ {}", lang.number(score.stars)),
        takebacks = score.take_backs
    )
}

fn board_name(lang: Language, board: Option<Board>) -> String {
    board.map_or_else(
        || tr!(lang, "leaderboard-all-boards"),
        |board| lang.board(board),
    )
}

fn period<S>(lang: Language, contest: Contest, table: &Leaderboard<S>) -> String {
    let season = tr!(lang, "leaderboard-season", season = table.season);
    let period = match contest.scope.period {
        Period::Week => tr!(lang, "leaderboard-week"),
        Period::LastWeek => tr!(lang, "leaderboard-last-week"),
        Period::Month => tr!(lang, "leaderboard-month"),
        Period::LastMonth => tr!(lang, "leaderboard-last-month"),
        Period::All if table.current_season == 1 => tr!(lang, "leaderboard-all-time"),
        Period::All => return season,
    };
    if table.season == table.current_season {
        period
    } else {
        format!("{period} · {season}")
    }
}

fn in_words<S>(table: Leaderboard<S>, words: impl Fn(S) -> String) -> Leaderboard<String> {
    let reword = |Standing {
                      rank,
                      person,
                      score,
                  }| Standing {
        rank,
        person,
        score: words(score),
    };
    Leaderboard {
        standings: table.standings.into_iter().map(reword).collect(),
        season: table.season,
        current_season: table.current_season,
        next_daily_at: table.next_daily_at,
    }
}
