//! The solve table and the review, as the page shows them.

use serde::Serialize;

use super::wording::plain;
use crate::game::{Action, Origin};
use crate::ids::UserId;
use crate::puzzle::{Explanation, Hole, Jump, Position, Verdict, count_moves};
use crate::service::{ParLine, Review, Solution};
use crate::solver::Prospect;
use crate::words::{Language, tr};

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Verdicts {
    summary: String,
    winning: Vec<Jump>,
    /// A line of text for each legal jump, and then one best line of play.
    lines: Vec<String>,
    /// In a lost game, how many jumps Rewind keeps.
    rewind: Option<usize>,
}

/// A game that is gone through, or the line of its par.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ReviewSteps {
    heading: String,
    lines: Vec<String>,
    /// The boards to step through. A slip has a step of its own before it is played.
    steps: Vec<Step>,
    /// The index of the step that is shown first.
    opening: usize,
    /// How many jumps Rewind keeps.
    rewind: Option<usize>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Step {
    pegs: Vec<Hole>,
    /// The jump that led to this step.
    last: Option<Jump>,
    caption: String,
    /// A jump from here that cost a peg.
    slip: Option<Jump>,
    /// The jumps to draw from here.
    arrows: Vec<Jump>,
    rings: Option<Rings>,
}

/// The holes that the coach speaks of.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub struct Rings {
    holes: Vec<Hole>,
    /// Whether they hold the pegs that have lost the game.
    is_blame: bool,
}

impl Rings {
    pub fn of(explanation: Explanation) -> Self {
        Self {
            holes: explanation.holes().collect(),
            is_blame: explanation.blames_pegs(),
        }
    }
}

impl Step {
    fn new(position: Position, caption: String) -> Self {
        Self {
            pegs: position.pegs().collect(),
            last: None,
            caption,
            slip: None,
            arrows: Vec::new(),
            rings: None,
        }
    }
}

pub fn solution(lang: Language, solution: &Solution, reader: UserId) -> Verdicts {
    let Solution {
        view,
        table,
        lost_after,
        ..
    } = solution;
    // Where nothing could ever win, the fewest pegs are what there is to play for.
    let has_no_solution = matches!(view.origin, Origin::Unsolvable(_));
    let fewest = table.analysis.outlook.fewest;
    let is_good = |Prospect { outlook, .. }: &&Prospect| {
        outlook.goal == Verdict::Possible || has_no_solution && outlook.fewest == fewest
    };
    let prospects = table.analysis.jumps.iter();
    let winning: Vec<Jump> = prospects
        .filter(is_good)
        .map(|prospect| prospect.jump)
        .collect();
    let is_unsure = |prospect: &Prospect| prospect.outlook.goal == Verdict::Unsure;
    let summary = match winning.len() {
        0 => lang.outlook(table.analysis.outlook, table.puzzle.finish),
        _ if has_no_solution => tr!(lang, "web-best-jumps", pegs = fewest),
        _ if table.analysis.jumps.iter().any(is_unsure) => tr!(lang, "web-winning-unsure"),
        jumps => tr!(
            lang,
            "web-winning-jumps",
            jumps = jumps,
            list = lang.short_jumps(winning.iter().copied())
        ),
    };
    let lines = lang.solve_table(table).into_iter().skip(1);
    Verdicts {
        summary,
        winning,
        lines: lines.map(|line| plain(&line)).collect(),
        rewind: lost_after.filter(|&keep| view.rights(reader).allow(&Action::Rewind(keep))),
    }
}

pub fn review(lang: Language, review: &Review) -> ReviewSteps {
    let Review { view, slips, .. } = review;
    let mut position = view.puzzle.start;
    let mut steps = vec![Step::new(
        position,
        tr!(lang, "follow-start", pegs = position.peg_count()),
    )];
    for (index, jump) in view.jumps().enumerate() {
        let (number, played) = (index + 1, lang.jump(jump));
        if let Some(slip) = slips.found.iter().find(|slip| slip.index == index) {
            let caption = tr!(
                lang,
                "web-step-slip",
                number = number,
                jump = played.as_str(),
                better = lang.jump(slip.better)
            );
            steps.push(Step {
                slip: Some(jump),
                arrows: vec![slip.better],
                ..Step::new(position, caption)
            });
        }
        if slips.last_winnable == Some(index) {
            let caption = tr!(lang, "review-last-winnable", number = number);
            steps.push(Step::new(position, caption));
        }
        position = position.after(jump);
        let explanation = slips.explanation_after(index);
        let mut sentences = vec![tr!(
            lang,
            "web-step",
            number = number,
            total = view.plays.len(),
            jump = played
        )];
        sentences.extend(explanation.map(|explanation| lang.explanation(explanation)));
        steps.push(Step {
            last: Some(jump),
            rings: explanation.map(Rings::of),
            ..Step::new(position, sentences.join(" "))
        });
    }
    ReviewSteps {
        heading: tr!(lang, "button-review"),
        lines: lang.slips(review).iter().map(plain).collect(),
        steps,
        // The first remark comes after the start and the jumps that are kept.
        opening: slips.rewind().map_or(0, |keep| keep + 1),
        rewind: review.rewind(),
    }
}

pub fn par(
    lang: Language,
    ParLine {
        view, par, jumps, ..
    }: &ParLine,
) -> ReviewSteps {
    let step = |index| {
        let picture = lang.move_picture(view.puzzle, jumps, index);
        Step {
            arrows: picture.arrows,
            ..Step::new(picture.position, lang.move_of(jumps, index))
        }
    };
    ReviewSteps {
        heading: tr!(lang, "button-show-par"),
        lines: vec![lang.par_line(*par, jumps), tr!(lang, "what-a-move-is")],
        steps: (0..=count_moves(jumps).into()).map(step).collect(),
        opening: 0,
        rewind: None,
    }
}
