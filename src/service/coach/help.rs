//! Help. The solver works on a snapshot, outside any transaction, and its answer counts only if the
//! game has not moved on. Marks are committed before anyone sees the help.

use super::permits::Permit;
use crate::game::{Action, Change, Help, Hint, HintStage, Phase, Refusal};
use crate::ids::UserId;
use crate::puzzle::{Puzzle, Verdict};
use crate::service::context::Context;
use crate::service::{Caller, Occasion, Problem, Reach, Result, Service, Sharing, Target, View};
use crate::solver::{self, Advice, Analysis, Coaching, Slips, Solver};

pub struct SolveTable {
    /// The puzzle, starting from the position that is asked about.
    pub puzzle: Puzzle,
    pub analysis: Analysis,
    /// How many winning lines follow each legal jump, on the boards where they can be counted.
    pub winning_lines: Option<Vec<u64>>,
}

impl SolveTable {
    pub fn new(puzzle: Puzzle, solver: &mut Solver) -> Self {
        Self {
            puzzle,
            analysis: solver.analyse(puzzle),
            winning_lines: solver::winning_lines(puzzle),
        }
    }
}

/// A game, with the solve table of its position.
pub struct Solution {
    pub view: View,
    pub table: SolveTable,
    /// In a lost game, how many jumps came before the one that lost it.
    pub lost_after: Option<usize>,
    pub reach: Reach,
}

pub struct Review {
    pub view: View,
    pub slips: Slips,
    pub reach: Reach,
}

impl Review {
    /// How many jumps Rewind keeps, unless the game is closed or has nothing to go back to.
    pub fn rewind(&self) -> Option<usize> {
        self.slips
            .rewind()
            .filter(|_| self.view.phase != Phase::Closed)
    }
}

impl Service {
    /// Gives a hint at this `stage`, or else at whichever comes next. A private hint is in the returned view alone.
    pub async fn hint(
        &self,
        caller: &Caller,
        target: Target,
        stage: Option<HintStage>,
        sharing: Sharing,
    ) -> Result<View> {
        let Permit { view, reach } = self.permit(caller, target, Help::Hint, sharing).await?;
        let target = view.target();
        // The board's button knows nothing of a private hint, so it asks for the first stage again.
        let stage = match view.as_seen_by(caller.person.user).hint {
            Some(own) if own.is_private && sharing == Sharing::Usual => HintStage::Jump,
            _ => stage.unwrap_or(view.next_hint_stage()),
        };
        let is_private = reach == Reach::Caller;
        let hint = match view.rules.attempt.hint {
            // A second search could find another jump, or prove less.
            Some(shown) => Hint {
                stage,
                is_private,
                ..shown
            },
            None => {
                let Coaching {
                    advice,
                    explanation,
                    ..
                } = self.coach(caller.person.user, &view).await?;
                let finished = || Problem::Refused(Refusal::Finished, Box::new(view));
                Hint {
                    stage,
                    jump: advice.jump.ok_or_else(finished)?,
                    outlook: advice.outlook,
                    lost_after: advice.lost_after.found(),
                    explanation,
                    is_private,
                }
            }
        };
        self.commit_for(caller, move |context, caller| {
            let view = context.show_hint(caller, target, hint)?;
            context.deliver(caller, target, reach)?;
            Ok(if is_private {
                view.as_seen_by(caller.person.user).into_owned()
            } else {
                view
            })
        })
        .await
    }

    pub async fn solve(
        &self,
        caller: &Caller,
        target: Target,
        sharing: Sharing,
    ) -> Result<Solution> {
        let Permit { view, reach } = self.permit(caller, target, Help::Solve, sharing).await?;
        let puzzle = view.puzzle.after(view.jumps());
        let solve = move |solver: &mut Solver| SolveTable::new(puzzle, solver);
        let table = self
            .pools
            .ask_solver(caller.person.user, solve, |table| {
                table.analysis.is_proved()
            })
            .await?;
        let lost_after = match table.analysis.outlook.goal {
            Verdict::Lost => self
                .advise(caller.person.user, &view)
                .await?
                .lost_after
                .found(),
            _ => None,
        };
        self.deliver(caller, view.target(), reach).await?;
        Ok(Solution {
            view,
            table,
            lost_after,
            reach,
        })
    }

    /// Reviews a game, and returns what `present` makes of the review.
    /// `present` may be slow. It runs before anyone is marked, so that its failure marks nobody.
    pub async fn review<T: Send + 'static>(
        &self,
        caller: &Caller,
        target: Target,
        sharing: Sharing,
        present: impl FnOnce(&Review) -> T + Send + 'static,
    ) -> Result<T> {
        let Permit { view, reach } = self.permit(caller, target, Help::Review, sharing).await?;
        let target = view.target();
        let (puzzle, played) = (view.puzzle, view.jumps().collect::<Vec<_>>());
        let slips = self
            .pools
            .ask_solver(
                caller.person.user,
                move |solver| solver.slips(puzzle, &played),
                |slips| slips.is_final,
            )
            .await?;
        let review = Review { view, slips, reach };
        let presented = self.offload(move || present(&review)).await?;
        self.deliver(caller, target, reach).await?;
        Ok(presented)
    }

    async fn coach(&self, asker: UserId, view: &View) -> Result<Coaching> {
        if let Some(stage) = view.route().and_then(|route| route.stage(view.position)) {
            return Ok(Coaching::winning(stage.next));
        }
        let (setup, played) = (view.rules.setup, view.jumps().collect::<Vec<_>>());
        let coach = move |solver: &mut Solver| solver.coach(setup.puzzle, &played, setup.pars);
        self.pools
            .ask_solver(asker, coach, |coaching| coaching.is_final)
            .await
    }

    async fn advise(&self, asker: UserId, view: &View) -> Result<Advice> {
        let (puzzle, played) = (view.puzzle, view.jumps().collect::<Vec<_>>());
        let advise = move |solver: &mut Solver| solver.advise(puzzle, &played);
        self.pools
            .ask_solver(asker, advise, Advice::is_proved)
            .await
    }
}

impl Context<'_> {
    fn show_hint(&self, caller: &Caller, target: Target, hint: Hint) -> Result<View> {
        let (id, place) = self.find(caller, target)?;
        let actor = self.enrol(caller, place)?;
        let row = self.game_as_meant(id, target)?;
        match row.game.act(actor, &Action::ShowHint(hint), self.now) {
            Ok(Change { game, event }) => Ok(self.save(row, game, Occasion::Changed(event))?),
            Err(refusal) => Err(self.refuse(refusal, row)),
        }
    }
}
