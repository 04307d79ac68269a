//! Help. The solver works on a snapshot, outside any transaction, and its answer counts only if the
//! game has not moved on. Marks are committed before anyone sees the help.

use super::context::Context;
use super::{
    Caller, Cost, Occasion, Preferences, Problem, PuzzleChoice, Result, Service, Step, Target, View,
};
use crate::game::{Action, Help, Hint, HintStage, Refusal};
use crate::ids::UserId;
use crate::puzzle::{Jump, KitPuzzle, Outlook, Puzzle, Verdict};
use crate::solver::{Advice, Analysis, Slips, Solver};
use crate::{solver, store};

/// Whom the caller wants help to be shown to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    Usual,
    /// Only the host may ask for this.
    Everyone,
}

/// Who is shown it, and so who is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Caller,
    Table,
    /// Everyone sees it, and it is no help.
    Free,
    /// It is no help, but it is not for the channel.
    FreeToCaller,
}

pub struct SolveTable {
    /// From the position that is asked about.
    pub puzzle: Puzzle,
    pub analysis: Analysis,
    /// For each legal jump, on the boards where they can be counted.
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

pub struct Review {
    pub view: View,
    pub slips: Slips,
    pub reach: Reach,
}

/// Leave to give help in a game as it stands.
struct Permit {
    view: View,
    reach: Reach,
}

impl Service {
    /// With no `stage`, gives whichever comes next. A private hint is in this view alone.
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
        let stage = match view.private_hint {
            Some(_) if sharing == Sharing::Usual => HintStage::Jump,
            _ => stage.unwrap_or(view.next_hint_stage()),
        };
        let is_private = reach == Reach::Caller;
        let hint = match view.hint.or(view.private_hint) {
            // A second search could find another jump, or prove less.
            Some(shown) => Hint {
                stage,
                is_private,
                ..shown
            },
            None => {
                let advice = self.advise(caller.person.user, &view).await?;
                let finished = || Problem::Refused(Refusal::Finished, Box::new(view));
                Hint {
                    stage,
                    jump: advice.jump.ok_or_else(finished)?,
                    outlook: advice.outlook,
                    lost_after: advice.lost_after.found(),
                    is_private,
                }
            }
        };
        self.change(caller, move |context, caller| {
            let mut view = context.act(caller, target, Action::ShowHint(hint))?;
            view.hint = view.hint.or(view.private_hint);
            context.deliver(caller, target, reach)?;
            Ok(view)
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
            .think(caller.person.user, solve, |table| {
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

    /// The key, for the host's eyes.
    pub async fn key(&self, caller: &Caller, target: Target) -> Result<Key> {
        self.give_key(caller, target, Help::Key).await
    }

    /// The key, to be shown to the channel.
    pub async fn follow_key(&self, caller: &Caller, target: Target) -> Result<Key> {
        self.give_key(caller, target, Help::FollowKey).await
    }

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
            .think(
                caller.person.user,
                move |solver| solver.slips(puzzle, &played),
                |slips| slips.are_all,
            )
            .await?;
        let review = Review { view, slips, reach };
        let presented = self.offload(move || present(&review)).await?;
        self.deliver(caller, target, reach).await?;
        Ok(presented)
    }

    /// The puzzle for the players' kit, which is no help.
    pub async fn kit(&self, caller: &Caller, choice: PuzzleChoice) -> Result<KitPuzzle> {
        self.look(caller, move |context, caller| {
            let challenge = choice.resolve(&context.settings(caller.place.server())?)?;
            Ok(KitPuzzle {
                puzzle: challenge.puzzle,
                level: challenge.origin.level(),
            })
        })
        .await
    }

    /// A route for the kit's host key, which is help. `present` is as for [`Self::review`].
    pub async fn kit_key<T: Send + 'static>(
        &self,
        caller: &Caller,
        printed: KitPuzzle,
        present: impl FnOnce(&Route) -> T + Send + 'static,
    ) -> Result<T> {
        self.look(caller, |context, caller| context.check_kit_key(caller))
            .await?;
        let puzzle = printed.puzzle;
        let jumps = self.find_key(caller.person.user, puzzle).await?.jumps;
        let route = Route { printed, jumps };
        let presented = self.offload(move || present(&route)).await?;
        self.change(caller, move |context, caller| {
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
        let solver::Key { jumps, outlook } = self.find_key(caller.person.user, view.puzzle).await?;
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

    async fn advise(&self, asker: UserId, view: &View) -> Result<Advice> {
        let (puzzle, played) = (view.puzzle, view.jumps().collect::<Vec<_>>());
        let advise = move |solver: &mut Solver| solver.advise(puzzle, &played);
        self.pools.think(asker, advise, Advice::is_proved).await
    }

    async fn find_key(&self, asker: UserId, puzzle: Puzzle) -> Result<solver::Key> {
        self.pools
            .think(
                asker,
                move |solver| solver.key(puzzle),
                |key| key.outlook.is_proved(),
            )
            .await
    }

    async fn permit(
        &self,
        caller: &Caller,
        target: Target,
        help: Help,
        sharing: Sharing,
    ) -> Result<Permit> {
        self.look(caller, move |context, caller| {
            context.permit(caller, target, help, sharing)
        })
        .await
    }

    async fn deliver(&self, caller: &Caller, target: Target, reach: Reach) -> Result<()> {
        self.change(caller, move |context, caller| {
            context.deliver(caller, target, reach)
        })
        .await
    }
}

impl Context<'_> {
    fn permit(
        &self,
        caller: &Caller,
        target: Target,
        help: Help,
        sharing: Sharing,
    ) -> Result<Permit> {
        let row = self.checked_game(caller, target, |game, actor| match sharing {
            Sharing::Everyone if !game.is_host(actor) => Err(Refusal::NotHost),
            _ => game.check_help(actor, help),
        })?;
        let is_help = row.game.counts_as_help(help);
        let has_played_together = self.has_played_together(caller, &row)?;
        let view = self.view(row.clone())?;
        let would_give_away = view.is_secret() && help != Help::Hint;
        if would_give_away && (sharing == Sharing::Everyone || help == Help::FollowKey) {
            return Err(Problem::KeptSecret);
        }
        let costs_rank = !has_played_together && self.would_cost_rank(caller, &view)?;
        let must_ask = is_help && (costs_rank || !self.is_help_confirmed(caller)?);
        let own_cost = if view.can_still_rank() {
            Cost::Rank
        } else {
            Cost::FirstHelp
        };
        let cost = self
            .cost_of_taking_part(caller, &row)?
            .or(must_ask.then_some(own_cost));
        self.ask_first(caller, &row, Step::Help(help), cost)?;
        let reach = match help {
            _ if !is_help && would_give_away => Reach::FreeToCaller,
            _ if !is_help => Reach::Free,
            _ if would_give_away => Reach::Caller,
            _ if sharing == Sharing::Everyone => Reach::Table,
            Help::FollowKey => Reach::Table,
            Help::Hint | Help::Review if !view.is_shared() => Reach::Table,
            _ => Reach::Caller,
        };
        Ok(Permit { view, reach })
    }

    /// Marks whoever is about to see the help.
    fn deliver(&self, caller: &Caller, target: Target, reach: Reach) -> Result<()> {
        let row = self.game(caller, target)?;
        self.note_together(caller, &row)?;
        if matches!(reach, Reach::Free | Reach::FreeToCaller) {
            return Ok(());
        }
        self.note_help_confirmed(caller)?;
        self.mark(caller.person.user, &row)?;
        if reach == Reach::Table {
            self.mark_seated(&row)?;
            if !row.game.closed && !row.game.attempt.was_helped {
                let helped = row.game.helped(self.now);
                self.save(row, helped, Occasion::Asked)?;
            }
        }
        Ok(())
    }

    fn check_kit_key(&self, caller: &Caller) -> Result<()> {
        if let Some(open) = self.open_game(caller.place)?
            && (open.game.setup.host_only || open.game.setup.hints_off)
            && !open.game.is_host(self.actor(caller, open.place)?)
        {
            return Err(Problem::KeyWithheld);
        }
        self.is_help_confirmed(caller)?
            .then_some(())
            .ok_or(Problem::KitKeyUnconfirmed)
    }

    fn is_help_confirmed(&self, caller: &Caller) -> store::Result<bool> {
        Ok(caller.confirms_help || self.db.preferences(caller.person.user)?.knows_help_cost)
    }

    /// Whether help would change an entry that can still rank, and the caller has not said yes to that.
    fn would_cost_rank(&self, caller: &Caller, view: &View) -> store::Result<bool> {
        Ok(view.can_still_rank()
            && !caller.confirms_help
            && !self
                .db
                .is_marked(caller.person.user, view.puzzle.start, self.now)?)
    }

    fn note_help_confirmed(&self, caller: &Caller) -> store::Result<()> {
        if !caller.confirms_help {
            return Ok(());
        }
        let user = caller.person.user;
        let preferences = Preferences {
            knows_help_cost: true,
            ..self.db.preferences(user)?
        };
        self.db.set_preferences(user, preferences, self.now)
    }
}
