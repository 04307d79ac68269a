//! Help. The solver works on a snapshot, outside any transaction, and its answer counts only if the
//! game has not moved on. Marks are committed before anyone sees the help.

use jiff::SignedDuration;

use super::context::Context;
use super::{Caller, Occasion, Problem, PuzzleChoice, Result, Service, Target, UserId, View};
use crate::game::{Action, Help, Hint, HintStage, Refusal};
use crate::puzzle::{Jump, Puzzle};
use crate::solver::{self, Analysis, Slip, Solver};
use crate::store;

pub const MARK_LASTS: SignedDuration = SignedDuration::from_hours(24);

pub struct SolveTable {
    pub analysis: Analysis,
    /// For each legal jump, on the boards where they can be counted.
    pub winning_lines: Option<Vec<u64>>,
}

/// One best way through a puzzle.
pub struct Route {
    pub puzzle: Puzzle,
    pub jumps: Vec<Jump>,
}

/// A game, with one best way from its start.
pub struct Key {
    pub view: View,
    pub jumps: Vec<Jump>,
}

pub struct Review {
    pub view: View,
    pub slips: Vec<Slip>,
}

impl Service {
    /// With no `stage`, gives whichever comes next.
    pub async fn hint(
        &self,
        caller: &Caller,
        target: Target,
        stage: Option<HintStage>,
    ) -> Result<View> {
        let view = self.snapshot(caller, target, Help::Hint).await?;
        let target = view.target();
        let stage = stage.unwrap_or(view.next_hint_stage());
        let hint = self
            .pools
            .solver
            .run(move |solver| find_hint(solver, view, stage))
            .await?;
        self.change(caller, move |context, caller| {
            let view = context.act(caller, target, Action::ShowHint(hint))?;
            context.mark_table(caller, &view)?;
            Ok(view)
        })
        .await
    }

    pub async fn solve(&self, caller: &Caller) -> Result<SolveTable> {
        let view = self.snapshot(caller, Target::Channel, Help::Solve).await?;
        let table = self.pools.solver.run(move |solver| {
            Ok(SolveTable {
                analysis: solver.analyse(view.position)?,
                winning_lines: solver::winning_lines(view.position),
            })
        });
        let table = table.await?;
        let target = view.target();
        self.change(caller, move |context, caller| {
            let row = context.game(caller.place, target)?;
            Ok(context.mark(caller.person.user, row.game.setup.puzzle)?)
        })
        .await?;
        Ok(table)
    }

    /// The key, for the host's eyes.
    pub async fn key(&self, caller: &Caller) -> Result<Key> {
        let view = self.snapshot(caller, Target::Channel, Help::Key).await?;
        let Route { puzzle, jumps } = self.route(view.puzzle).await?;
        self.change(caller, move |context, caller| {
            Ok(context.mark(caller.person.user, puzzle)?)
        })
        .await?;
        Ok(Key { view, jumps })
    }

    /// The key, to be shown to the channel.
    pub async fn follow_key(&self, caller: &Caller, target: Target) -> Result<Key> {
        let view = self.snapshot(caller, target, Help::FollowKey).await?;
        let jumps = self.route(view.puzzle).await?.jumps;
        let view = self.help_in_public(caller, view.target()).await?;
        Ok(Key { view, jumps })
    }

    /// `present` may be slow. It runs before anyone is marked, so that its failure marks nobody.
    pub async fn review<T: Send + 'static>(
        &self,
        caller: &Caller,
        target: Target,
        present: impl FnOnce(&Review) -> T + Send + 'static,
    ) -> Result<T> {
        let view = self.snapshot(caller, target, Help::Review).await?;
        let target = view.target();
        let review = self.pools.solver.run(move |solver| {
            let slips = solver.slips(view.puzzle.start, view.jumps())?;
            Ok(Review { view, slips })
        });
        let review = review.await?;
        let presented = self.offload(move || present(&review)).await?;
        self.help_in_public(caller, target).await?;
        Ok(presented)
    }

    /// A route for the players' kit, which shows too little of it to count as help.
    pub async fn kit(&self, caller: &Caller, choice: PuzzleChoice) -> Result<Route> {
        let puzzle = self.look(caller, move |context, caller| {
            choice.resolve(&context.settings(caller.place.server)?)
        });
        self.route(puzzle.await?).await
    }

    /// A route for the kit's host key, which is help. `present` is as for [`Self::review`].
    pub async fn kit_key<T: Send + 'static>(
        &self,
        caller: &Caller,
        puzzle: Puzzle,
        present: impl FnOnce(&Route) -> T + Send + 'static,
    ) -> Result<T> {
        let route = self.route(puzzle).await?;
        let presented = self.offload(move || present(&route)).await?;
        self.change(caller, move |context, caller| {
            if let Some(open) = context.open_game(caller.place)?
                && open.game.setup.host_only
                && !open.game.is_host(context.actor(caller)?)
            {
                return Err(Problem::KeyWithheld);
            }
            Ok(context.mark(caller.person.user, puzzle)?)
        })
        .await?;
        Ok(presented)
    }

    async fn route(&self, puzzle: Puzzle) -> Result<Route> {
        let jumps = self
            .pools
            .solver
            .run(move |solver| Ok(solver.key(puzzle.start)?))
            .await?;
        Ok(Route { puzzle, jumps })
    }

    /// The game, provided that the caller may have this help in it.
    async fn snapshot(&self, caller: &Caller, target: Target, help: Help) -> Result<View> {
        self.look(caller, move |context, caller| {
            let row =
                context.checked_game(caller, target, |game, actor| game.check_help(actor, help))?;
            Ok(context.view(row)?)
        })
        .await
    }

    async fn help_in_public(&self, caller: &Caller, target: Target) -> Result<View> {
        self.change(caller, move |context, caller| {
            let row = context.game(caller.place, target)?;
            let helped = row.game.helped(context.now);
            let view = context.save(row, helped, Occasion::Asked)?;
            context.mark_table(caller, &view)?;
            Ok(view)
        })
        .await
    }
}

fn find_hint(solver: &mut Solver, view: View, stage: HintStage) -> Result<Hint> {
    let best = solver.best_jump(view.position)?;
    let Some(jump) = best.jump else {
        return Err(Problem::Refused(Refusal::Finished, Box::new(view)));
    };
    let mut lost_after = None;
    if !view.puzzle.is_in_reach(best.fewest) {
        let slips = solver.slips(view.puzzle.start, view.jumps())?;
        lost_after = slips.first().map(|slip| slip.index);
    }
    Ok(Hint {
        stage,
        jump,
        fewest: best.fewest,
        lost_after,
    })
}

impl Context<'_> {
    fn mark(&self, user: UserId, puzzle: Puzzle) -> store::Result<()> {
        self.db.mark(user, puzzle.start, self.now + MARK_LASTS)
    }

    /// Marks everyone seated, and the caller, who may have no seat.
    fn mark_table(&self, caller: &Caller, view: &View) -> store::Result<()> {
        for person in view.seated.iter().filter_map(|&player| view.person(player)) {
            self.mark(person.user, view.puzzle)?;
        }
        self.mark(caller.person.user, view.puzzle)
    }
}
