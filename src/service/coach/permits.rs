//! Who may have help, whom it reaches, and who is marked for it.

use crate::game::{Help, Refusal};
use crate::service::context::Context;
use crate::service::{
    Caller, Cost, Occasion, Preferences, Problem, Result, Service, Step, Target, View,
};
use crate::store;

/// Whom the caller wants help to be shown to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    Usual,
    /// The help is shown to everyone, which only the host may ask for.
    Everyone,
}

/// Who is shown the help, and so who is marked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Caller,
    Table,
    /// Everyone sees the answer, and it does not count as help.
    Free,
    /// The answer does not count as help, but only the caller sees it.
    FreeToCaller,
}

/// Leave to give help in a game as it stands.
pub(super) struct Permit {
    pub view: View,
    pub reach: Reach,
}

impl Service {
    pub(super) async fn permit(
        &self,
        caller: &Caller,
        target: Target,
        help: Help,
        sharing: Sharing,
    ) -> Result<Permit> {
        self.read_for(caller, move |context, caller| {
            context.permit(caller, target, help, sharing)
        })
        .await
    }

    pub(super) async fn deliver(
        &self,
        caller: &Caller,
        target: Target,
        reach: Reach,
    ) -> Result<()> {
        self.commit_for(caller, move |context, caller| {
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
    pub(super) fn deliver(&self, caller: &Caller, target: Target, reach: Reach) -> Result<()> {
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

    pub(super) fn is_help_confirmed(&self, caller: &Caller) -> store::Result<bool> {
        Ok(caller.accepts_help() || self.db.preferences(caller.person.user)?.knows_help_cost)
    }

    /// Whether help would change an entry that can still rank, and the caller has not said yes to that.
    fn would_cost_rank(&self, caller: &Caller, view: &View) -> store::Result<bool> {
        Ok(view.can_still_rank()
            && !caller.accepts_help()
            && !self
                .db
                .is_marked(caller.person.user, view.puzzle.start, self.now)?)
    }

    pub(super) fn note_help_confirmed(&self, caller: &Caller) -> store::Result<()> {
        if !caller.accepts_help() {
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
