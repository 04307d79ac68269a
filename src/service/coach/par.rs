//! Showing how par is made, which is help.

use strum::{IntoStaticStr, VariantArray};

use super::permits::Permit;
use crate::game::Help;
use crate::puzzle::{Jump, Par, Puzzle};
use crate::service::{Caller, Problem, Result, Service, Sharing, Target, View};
use crate::solver::{Answer, ShortestLine, Solver};

/// Which of a game's pars is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum ParChoice {
    /// The one that the game is measured against as it stands.
    AsItStands,
    Usual,
    ToCentre,
}

/// A game, with a line that meets its par.
pub struct ParLine {
    pub view: View,
    /// What to ask for to get the same line again, whatever is played meanwhile.
    pub choice: ParChoice,
    pub par: Par,
    pub jumps: Vec<Jump>,
}

impl Service {
    /// Gives the line of a game's par, for the caller's eyes.
    pub async fn par_line(
        &self,
        caller: &Caller,
        target: Target,
        choice: ParChoice,
    ) -> Result<ParLine> {
        let Permit { view, reach } = self
            .permit(caller, target, Help::Par, Sharing::Usual)
            .await?;
        let (choice, goal, wanted) = goal(&view, choice).ok_or(Problem::NoParLine)?;
        let find = move |solver: &mut Solver| solver.line_for(goal, wanted);
        let meets_par = |found: &Answer<ShortestLine>| matches!(found, Answer::Yes(line) if line.par.moves <= wanted.moves);
        let found = self
            .pools
            .ask_solver_for_par(caller.person.user, find, meets_par)
            .await?;
        let line = Some(found)
            .filter(meets_par)
            .and_then(Answer::found)
            .ok_or(Problem::NoParLine)?;
        self.deliver(caller, Target::Game(view.game), reach).await?;
        let par = if line.par.moves == wanted.moves {
            wanted
        } else {
            line.par
        };
        Ok(ParLine {
            view,
            choice,
            par,
            jumps: line.jumps,
        })
    }
}

fn goal(view: &View, choice: ParChoice) -> Option<(ParChoice, Puzzle, Par)> {
    let pars = view.rules.setup.pars;
    let is_to_centre = match choice {
        ParChoice::AsItStands => view.has_par_to_centre(),
        other => other == ParChoice::ToCentre,
    };
    Some(if is_to_centre {
        (
            ParChoice::ToCentre,
            view.puzzle.to_centre()?,
            pars.to_centre?,
        )
    } else {
        (ParChoice::Usual, view.puzzle, pars.usual?)
    })
}
