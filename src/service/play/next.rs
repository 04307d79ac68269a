//! From one puzzle to the next, and from one table to a second.

use crate::game::{Challenge, Game, Refusal, Setup};
use crate::puzzle::{Board, BoardChoice, Figure, Named, Position};
use crate::service::context::Context;
use crate::service::{
    Caller, Cost, GameOptions, Person, PuzzleChoice, Result, Service, Started, Stats, Step, Target,
    View,
};
use crate::solver::pars;
use crate::solver::random::Grade;
use crate::store::GameRow;

/// A game whose puzzle the caller may change, and what they have solved so far.
pub struct Choosing {
    pub view: View,
    pub stats: Stats,
}

impl Service {
    pub async fn choosing(&self, caller: &Caller, target: Target) -> Result<Choosing> {
        let view = self.read_for(caller, move |context, caller| {
            let row = context.game_to_replace(caller, target)?;
            Ok(context.view(row)?)
        });
        Ok(Choosing {
            view: view.await?,
            stats: self.stats(caller, caller.person.user).await?,
        })
    }

    /// Goes on to more of what is being played.
    pub async fn next_puzzle(&self, caller: &Caller, target: Target) -> Result<Started> {
        let shown = self.view(caller, target).await?;
        if let Some(level) = shown.next_level().filter(|_| shown.kind.is_private()) {
            let opening = self.commit_for(caller, move |context, caller| {
                let view = context.open_level(caller, level)?;
                context.db.hand_links_on(shown.game, view.game)?;
                Ok(Started {
                    view,
                    replaced: None,
                })
            });
            return opening.await;
        }
        let Choosing { view, stats } = self.choosing(caller, target).await?;
        self.change_puzzle(caller, view.target(), choice_after(&view, &stats))
            .await
    }

    /// Replaces the game, and keeps its team, seats and settings.
    pub async fn change_puzzle(
        &self,
        caller: &Caller,
        target: Target,
        choice: PuzzleChoice,
    ) -> Result<Started> {
        let choice = self.prepare(caller, choice).await?;
        self.commit_for(caller, move |context, caller| {
            // The team keeps its seats, so the next game is of the same place, even if the bot has been added since.
            let place = Some(context.find(caller, target)?.1).filter(|place| place.is_outside());
            let caller = &Caller {
                place: place.unwrap_or(caller.place),
                ..caller.clone()
            };
            let actor = context.enrol(caller, caller.place)?;
            let old = context.game_to_replace(caller, target)?;
            let challenge = choice.resolve(&context.settings(caller.place.server())?)?;
            let cost = context.cost_of_replacing(&old);
            context.ask_first(caller, &old, Step::ChangePuzzle, cost)?;
            let game = old.game.followed_by(challenge, actor, context.now);
            // The new game comes first, or closing the old one would forget the helpers.
            context.db.vacate(old.id)?;
            let view = context.create(caller, game)?;
            context.db.hand_links_on(old.id, view.game)?;
            let replaced = Some(context.close(old)?);
            context.db.drop_if_unused(actor.player)?;
            Ok(Started { view, replaced })
        })
        .await
    }

    /// The game of which the caller wants a second table.
    pub async fn table_model(&self, caller: &Caller, target: Target) -> Result<View> {
        self.read_for(caller, move |context, caller| {
            let row = context.game(caller, target)?;
            let view = context.view(row.clone())?;
            if view.is_sealed {
                context.ask_first(
                    caller,
                    &row,
                    Step::NewTable,
                    context.cost_of_taking_part(caller, &row)?,
                )?;
            }
            Ok(view)
        })
        .await
    }

    /// Starts a game in the caller's place, with the puzzle and settings of another. A teacher stays its host.
    pub async fn start_like(&self, caller: &Caller, model: &View) -> Result<Started> {
        let challenge = Challenge {
            daily: model.daily.filter(|_| model.is_sealed),
            ..model.challenge()
        };
        if let Some(teacher) = model.teacher().cloned() {
            let setup = model.rules.setup.for_challenge(challenge);
            return self
                .commit_for(caller, move |context, caller| {
                    context.start_for_class(caller, setup, &teacher)
                })
                .await;
        }
        let options = GameOptions {
            limit: Some(model.limit),
            seats: Some(model.seats),
            hints_off: model.hints_off,
            // Whoever asks for a table wants to sit at it.
            host_only: false,
        };
        self.start(caller, PuzzleChoice::Given(challenge), options)
            .await
    }
}

impl Context<'_> {
    fn start_for_class(&self, caller: &Caller, setup: Setup, teacher: &Person) -> Result<Started> {
        if let Some(open) = self.open_game(caller.place)? {
            return Err(self.in_the_way(open)?);
        }
        let asker = self.enrol(caller, caller.place)?.player;
        // A teacher who has been forgotten meanwhile must not be stored again.
        let host = self
            .db
            .find_player(caller.place.server(), teacher.user)?
            .unwrap_or(asker);
        let pupil = (caller.person.user != teacher.user).then_some(asker);
        let view = self.create(caller, Game::for_class(setup, host, pupil, self.now))?;
        Ok(Started {
            view,
            replaced: None,
        })
    }

    /// What replacing this game would cost, if anything.
    /// A channel's game in play is replaced only once it is abandoned, so its jumps are nobody's loss.
    fn cost_of_replacing(&self, old: &GameRow) -> Option<Cost> {
        let has_jumps =
            old.game.at(self.now).has_jumps_to_lose() && !old.game.attempt.played.is_empty();
        (has_jumps && !old.game.kind().occupies_a_channel()).then_some(Cost::Jumps)
    }

    fn game_to_replace(&self, caller: &Caller, target: Target) -> Result<GameRow> {
        let row = self.game(caller, target)?;
        let actor = caller.actor_in(&row);
        if row.game.closed {
            Err(self.refuse(Refusal::Closed, row))
        } else if !row.game.kind().occupies_a_channel() {
            // Nobody is waiting for a web table or a private board, so it never falls to an outsider.
            match self.after_waiting(&row)?.at(self.now).check_choice(actor) {
                Ok(()) => Ok(row),
                Err(refusal) => Err(self.refuse(refusal, row)),
            }
        } else if row
            .game
            .may_choose_puzzle(actor, self.now, &self.outages(&row)?)
        {
            Ok(row)
        } else {
            Err(self.in_the_way(row)?)
        }
    }
}

/// What follows a game: the next level, the nearest classic start that is unsolved, or a random puzzle of the same size.
pub(super) fn choice_after(shown: &View, stats: &Stats) -> PuzzleChoice {
    let start = shown.puzzle.start;
    match shown.next_level() {
        Some(level) => PuzzleChoice::level(level),
        None if start.is_classic() => {
            PuzzleChoice::start(nearest_unsolved(start, |start| stats.has_solved(start)))
        }
        None => PuzzleChoice::random(BoardChoice::of(start.board()), Grade::like(start)),
    }
}

/// The start to play after `current`: the nearest that is unsolved.
/// Goes round the board's own starts, and then round the other boards.
/// Someone who has solved them all gets the next that is no mirror image.
fn nearest_unsolved(current: Position, is_solved: impl Fn(Position) -> bool) -> Position {
    let mut own = starts(current.board());
    let place = own.iter().position(|&start| start == current);
    own.rotate_left(place.unwrap_or(0));
    let mut boards = Board::ALL.to_vec();
    let place = boards.iter().position(|&board| board == current.board());
    boards.rotate_left(place.unwrap_or(0));
    own.extend(boards[1..].iter().flat_map(|&board| starts(board)));

    own.retain(|start| start.canonical() != current.canonical());
    let unsolved = own.iter().find(|&&start| !is_solved(start));
    *unsolved.or(own.first()).unwrap_or(&current)
}

/// A board's starts: the figures, which are short, and then each empty hole that can be solved, from the usual one on.
fn starts(board: Board) -> Vec<Position> {
    let mut holes = pars::solvable_empty_holes(board, None);
    holes.sort_by_key(|&hole| hole < board.usual_empty());
    let figures = Figure::ALL.iter().map(|figure| figure.position());
    figures
        .filter(|figure| figure.board() == board)
        .chain(holes.into_iter().map(|hole| Position::start(board, hole)))
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn next_puzzle_goes_through_every_different_start_once_and_then_still_moves_on() {
        let mut solved = vec![Position::usual_start(Board::TRIANGLE)];
        let is_among = |start: Position, all: &[Position]| {
            all.iter().any(|one| one.canonical() == start.canonical())
        };
        loop {
            let last = solved[solved.len() - 1];
            let next = nearest_unsolved(last, |start| is_among(start, &solved));
            assert_ne!(next.canonical(), last.canonical());
            if is_among(next, &solved) {
                break;
            }
            solved.push(next);
        }
        let empty = |start: &Position| start.only_empty_hole().unwrap().number();
        assert_eq!(
            solved[..5].iter().map(empty).collect::<Vec<_>>(),
            [1, 2, 4, 5, 1]
        );
        assert_eq!(solved.len(), 4 + 5 + 6 + 7 + 3 + 3 + 3 + 21 + 2 + 9);
    }
}
