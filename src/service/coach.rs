//! Help. The solver works on a snapshot, outside any transaction, and its answer counts only if the game
//! has not moved on. Marks are committed before anyone sees the help.

use jiff::SignedDuration;

use super::request::Request;
use super::{Caller, Problem, PuzzleChoice, Result, Service, Target, View};
use crate::game::{Action, Help, Hint, HintStage, Refusal};
use crate::puzzle::{Jump, Position};
use crate::solver::{self, Analysis, Slip};
use crate::store::Saved;

pub const MARK_LASTS: SignedDuration = SignedDuration::from_hours(24);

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
        let (target, stage) = (
            view.target(),
            stage.unwrap_or(view.game().attempt.next_hint_stage()),
        );
        let think = move |worker: &mut super::pool::Worker| {
            let (game, solver) = (view.game(), &mut worker.solver);
            let (fewest, Some(jump)) = solver.best_jump(game.position())? else {
                return Err(Problem::Refused(Refusal::Finished, Box::new(view)));
            };
            let slips = if !game.setup.puzzle.is_in_reach(fewest) {
                solver.slips(game.setup.puzzle.start, game.attempt.jumps())?
            } else {
                Vec::new()
            };
            Ok(Hint {
                stage,
                jump,
                fewest,
                lost_after: slips.first().map(|slip| slip.index),
            })
        };
        let hint = self.pool.run(think).await?;
        self.change(caller, move |request| {
            let view = request.act(target, Action::ShowHint(hint))?;
            request.mark_table(&view.saved)?;
            Ok(view)
        })
        .await
    }

    /// The solve table, and on the triangles each jump's winning lines.
    pub async fn solve(&self, caller: &Caller) -> Result<(Analysis, Option<Vec<u64>>)> {
        let view = self.snapshot(caller, Target::Channel, Help::Solve).await?;
        let (position, target) = (view.game().position(), view.target());
        let answer = self.pool.run(move |worker| {
            Ok((
                worker.solver.analyse(position)?,
                solver::winning_lines(position),
            ))
        });
        let answer = answer.await?;
        self.change(caller, move |request| {
            request.mark_caller(request.game(target)?.game.setup.puzzle.start)
        })
        .await?;
        Ok(answer)
    }

    /// The key, for the host's eyes.
    pub async fn key(&self, caller: &Caller) -> Result<(View, Vec<Jump>)> {
        let view = self.snapshot(caller, Target::Channel, Help::Key).await?;
        let start = view.game().setup.puzzle.start;
        let key = self.key_of(start).await?;
        self.change(caller, move |request| request.mark_caller(start))
            .await?;
        Ok((view, key))
    }

    /// The key, to be shown to the channel.
    pub async fn follow_key(&self, caller: &Caller, target: Target) -> Result<(View, Vec<Jump>)> {
        let view = self.snapshot(caller, target, Help::FollowKey).await?;
        let key = self.key_of(view.game().setup.puzzle.start).await?;
        Ok((self.help_in_public(caller, view.target()).await?, key))
    }

    pub async fn review(&self, caller: &Caller, target: Target) -> Result<Review> {
        let view = self.snapshot(caller, target, Help::Review).await?;
        let game = view.game().clone();
        let slips = self
            .pool
            .run(move |worker| {
                Ok(worker
                    .solver
                    .slips(game.setup.puzzle.start, game.attempt.jumps())?)
            })
            .await?;
        Ok(Review {
            view: self.help_in_public(caller, view.target()).await?,
            slips,
        })
    }

    /// A start and its key, of which the players' kit shows too little to count as help.
    pub async fn kit(
        &self,
        caller: &Caller,
        puzzle: PuzzleChoice,
    ) -> Result<(Position, Vec<Jump>)> {
        let resolve = move |request: &Request| {
            puzzle.resolve(&request.db.settings(request.caller.place.server)?)
        };
        let (start, _) = self.look(caller, resolve).await?;
        Ok((start, self.key_of(start).await?))
    }

    /// The same for the kit's host key, which is help.
    pub async fn kit_key(&self, caller: &Caller, start: Position) -> Result<Vec<Jump>> {
        let key = self.key_of(start).await?;
        self.change(caller, move |request| {
            let (open, actor) = (
                request.db.open_game_in(request.caller.place.channel)?,
                request.actor()?,
            );
            if open.is_some_and(|open| open.game.setup.host_only && !open.game.is_host(actor)) {
                return Err(Problem::KeyWithheld);
            }
            request.mark_caller(start)
        })
        .await?;
        Ok(key)
    }

    async fn key_of(&self, start: Position) -> Result<Vec<Jump>> {
        self.pool
            .run(move |worker| Ok(worker.solver.key(start)?))
            .await
    }

    async fn snapshot(&self, caller: &Caller, target: Target, help: Help) -> Result<View> {
        self.look(caller, move |request| {
            let saved = request.game(target)?;
            match saved
                .game
                .at(request.now)
                .check_help(request.actor()?, help)
            {
                Ok(()) => request.view(saved, None),
                Err(refusal) => Err(request.refuse(refusal, saved)),
            }
        })
        .await
    }

    async fn help_in_public(&self, caller: &Caller, target: Target) -> Result<View> {
        self.change(caller, move |request| {
            let saved = request.game(target)?;
            request.mark_table(&saved)?;
            let helped = saved.game.helped(request.now);
            request.view(request.db.save_game(saved, helped)?, None)
        })
        .await
    }
}

impl Request<'_> {
    fn mark_caller(&self, start: Position) -> Result<()> {
        Ok(self
            .db
            .mark(self.caller.person.user, start, self.now + MARK_LASTS)?)
    }

    fn mark_table(&self, Saved { game, people, .. }: &Saved) -> Result<()> {
        for person in game.table.seated().filter_map(|player| people.get(&player)) {
            self.db
                .mark(person.user, game.setup.puzzle.start, self.now + MARK_LASTS)?;
        }
        self.mark_caller(game.setup.puzzle.start)
    }
}
