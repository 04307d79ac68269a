//! What else a person may do in a game just now.

use std::num::NonZeroUsize;

use crate::game::{Action, Refusal};
use crate::service::{Caller, Result, Service, Target, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Join,
    Leave,
    Skip,
    Redo,
    Restart,
    End,
    ChoosePuzzle,
    NewTable,
}

pub struct Offers {
    pub view: View,
    pub offers: Vec<Offer>,
}

impl Service {
    /// Each action is tried on a copy, so this can never disagree with the rules.
    pub async fn offers(&self, caller: &Caller, target: Target) -> Result<Offers> {
        self.read_for(caller, move |context, caller| {
            let row = context.game(caller, target)?;
            if row.game.closed {
                return Err(context.refuse(Refusal::Closed, row));
            }
            let game = context.after_waiting(&row)?;
            let actor = context.actor(caller, row.place)?;
            let allows = |action| game.act(actor, &action, context.now).is_ok();
            let may_choose = game.may_choose_puzzle(actor, context.now, &context.outages(&row)?);
            let wants_table =
                !game.table.is_seated(actor.player) || game.teacher() == Some(actor.player);
            let all = [
                (Offer::Join, allows(Action::Join)),
                (Offer::NewTable, wants_table && row.place.server().is_some()),
                (Offer::Skip, allows(Action::Skip)),
                (Offer::Redo, allows(Action::Redo(NonZeroUsize::MIN))),
                (Offer::Restart, allows(Action::Restart)),
                (Offer::ChoosePuzzle, may_choose),
                // A teacher would hand the game to a pupil with it.
                (
                    Offer::Leave,
                    game.table.is_seated(actor.player) && allows(Action::Leave),
                ),
                (Offer::End, allows(Action::End)),
            ];
            let offers = all
                .into_iter()
                .filter_map(|(offer, is_open)| is_open.then_some(offer))
                .collect();
            Ok(Offers {
                offers,
                view: context.view(row)?,
            })
        })
        .await
    }
}
