//! The controls that are open to one of the bot's people.

use crate::game::Refusal;
use crate::service::controls::Wait;
use crate::service::{Caller, Control, Footing, Problem, Result, Service, Target, View};

/// A game, and what its reader may do in it.
pub struct Offers {
    pub view: View,
    pub controls: Vec<Control>,
}

impl Service {
    /// The controls that are open to the caller. Unlike a view, this knows whether the game has been abandoned.
    pub async fn offers(&self, caller: &Caller, target: Target) -> Result<Offers> {
        self.read_for(caller, move |context, caller| {
            let row = context.game(caller, target)?;
            if row.game.closed {
                return Err(context.refuse(Refusal::Closed, row));
            }
            let free_at = row.game.free_at(context.now, &context.outages(&row)?);
            let wait = if free_at <= context.now {
                Wait::Over
            } else {
                Wait::Running
            };
            let view = context.view(row)?;
            let controls = view
                .rights_of(caller, Footing::Visiting)
                .after(wait)
                .controls();
            Ok(Offers { view, controls })
        })
        .await
    }

    /// The game, for someone who wants to send its solution on.
    pub async fn solution_to_send(&self, caller: &Caller, target: Target) -> Result<View> {
        let view = self.view(caller, target).await?;
        let rights = view.rights_of(caller, Footing::Visiting);
        match (rights.may(Control::SendSolution), rights.is_team()) {
            (true, _) => Ok(view),
            _ if view.is_open_daily => Err(Problem::KeptSecret),
            (_, false) => Err(Problem::Refused(Refusal::NotTeam, Box::new(view))),
            (_, true) => Err(Problem::Refused(Refusal::NotFinished, Box::new(view))),
        }
    }
}
