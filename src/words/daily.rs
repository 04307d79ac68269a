//! How someone has done at the daily.

use super::{Language, tr};
use crate::game::BestFinish;
use crate::puzzle::Stars;
use crate::service::{PrivateBoard, View};

impl Language {
    /// The score of a private daily, for sharing. It names no hole, and a square tells only a jump's place in the line.
    pub fn score_line(self, view: &View) -> Option<String> {
        let own = view.private?;
        let card = own.scorecard;
        let best = card.best?;
        let square = |jump| {
            if card.has_taken_back(jump) {
                '🟨'
            } else {
                '🟩'
            }
        };
        let jumps = view.puzzle.start.peg_count().saturating_sub(best.pegs_left);
        let unmade = (1..best.pegs_left).map(|_| '⬛');
        let streak = match own.streak {
            Some(days) => tr!(self, "share-streak", days = days),
            None => tr!(self, "share-practice"),
        };
        Some(tr!(
            self,
            "share-line",
            date = view.daily?.date.to_string(),
            score = self.score(best),
            streak = streak,
            squares = (0..jumps).map(square).chain(unmade).collect::<String>()
        ))
    }

    /// What a private board's finish has come to.
    pub fn entry(self, own: PrivateBoard) -> Vec<String> {
        let Some(best) = own.scorecard.best.filter(|_| !own.is_practice) else {
            return Vec::new();
        };
        let score = self.score(best);
        let mut lines = vec![match best.stars {
            Stars::NONE => tr!(self, "private-entry-open", score = score),
            Stars::UNASSISTED if own.can_improve => {
                tr!(self, "private-entry-short-of-par", score = score)
            }
            _ => tr!(self, "private-entry-fixed", score = score),
        }];
        let streak = own.streak.filter(|_| best.stars.is_solved());
        lines.extend(streak.map(|days| tr!(self, "stats-streak", days = days)));
        lines
    }

    /// A daily's score in words, such as `★★☆, 2 take-backs` or `3 pegs left, no take-backs`.
    pub fn score(self, best: BestFinish) -> String {
        if best.stars.is_solved() {
            tr!(
                self,
                "entry-stars",
                stars = best.stars.to_string(),
                takebacks = best.take_backs
            )
        } else {
            tr!(
                self,
                "entry-score",
                pegs = best.pegs_left,
                takebacks = best.take_backs
            )
        }
    }
}
