//! Keys: one best route from the start, for a host.

use super::permits::Permit;
use crate::game::Help;
use crate::ids::UserId;
use crate::puzzle::{Jump, KitPuzzle, Level, Outlook, Puzzle};
use crate::service::context::Context;
use crate::service::{Caller, Problem, Question, Reach, Result, Service, Sharing, Target, View};
use crate::solver::{self, Solver};

/// One best way through a puzzle.
pub struct Route {
    pub printed: KitPuzzle,
    pub jumps: Vec<Jump>,
}

/// A game, with one best way from its start.
pub struct Key {
    pub view: View,
    pub jumps: Vec<Jump>,
    pub outlook: Outlook,
}

impl Service {
    /// Gives a game's key, for the host's eyes.
    pub async fn key(&self, caller: &Caller, target: Target) -> Result<Key> {
        self.give_key(caller, target, Help::Key).await
    }

    /// Gives a game's key, to be shown to the channel.
    pub async fn follow_key(&self, caller: &Caller, target: Target) -> Result<Key> {
        self.give_key(caller, target, Help::FollowKey).await
    }

    /// Finds a route for the kit's host key, which is help, and returns what `present` makes of it.
    /// `present` may be slow. It runs before anyone is marked, so that its failure marks nobody.
    pub async fn kit_key<T: Send + 'static>(
        &self,
        caller: &Caller,
        printed: KitPuzzle,
        present: impl FnOnce(&Route) -> T + Send + 'static,
    ) -> Result<T> {
        self.read_for(caller, |context, caller| context.check_kit_key(caller))
            .await?;
        let puzzle = printed.puzzle;
        // A mark from a kit could end before the daily's entries close.
        if self.as_todays_daily(caller, puzzle).await?.is_some() {
            return Err(Problem::KeptSecret);
        }
        let jumps = self
            .find_key(caller.person.user, puzzle, printed.level)
            .await?
            .jumps;
        let route = Route { printed, jumps };
        let presented = self.offload(move || present(&route)).await?;
        self.commit_for(caller, move |context, caller| {
            context.note_help_confirmed(caller)?;
            let open = context.open_game(caller.place)?;
            let user = caller.person.user;
            let start = puzzle.start.canonical();
            match open.filter(|open| open.game.setup.puzzle.start.canonical() == start) {
                Some(same_puzzle) => context.mark(user, &same_puzzle)?,
                None => context.mark_puzzle(user, puzzle)?,
            }
            Ok(())
        })
        .await?;
        Ok(presented)
    }

    async fn give_key(&self, caller: &Caller, target: Target, help: Help) -> Result<Key> {
        let Permit { view, reach } = self.permit(caller, target, help, Sharing::Usual).await?;
        let solver::Key { jumps, outlook, .. } = self
            .find_key(caller.person.user, view.puzzle, view.level())
            .await?;
        // A key holds whatever is played meanwhile, but it is shown only while play stands still.
        let target = if reach == Reach::Caller {
            Target::Game(view.game)
        } else {
            view.target()
        };
        self.deliver(caller, target, reach).await?;
        Ok(Key {
            view,
            jumps,
            outlook,
        })
    }

    async fn find_key(
        &self,
        asker: UserId,
        puzzle: Puzzle,
        level: Option<Level>,
    ) -> Result<solver::Key> {
        let find = move |solver: &mut Solver| solver.teaching_key(puzzle, level);
        self.pools.ask_solver(asker, find, |key| key.is_final).await
    }
}

impl Context<'_> {
    fn check_kit_key(&self, caller: &Caller) -> Result<()> {
        if let Some(open) = self.open_game(caller.place)?
            && (open.game.setup.host_only || open.game.setup.hints_off)
            && !open.game.is_host(caller.actor_in(&open))
        {
            return Err(Problem::KeyWithheld);
        }
        self.is_help_confirmed(caller)?
            .then_some(())
            .ok_or(Problem::Unconfirmed(Question::KitKey))
    }
}
