//! Saving a game. A jump writes only the rows that it changes.

use std::collections::BTreeMap;

use rusqlite::named_params;

use super::{ClockKind, GameRow, IdleKind, OriginKind};
use crate::game::HintStage;
use crate::game::{Countdown, Game, Idle, Origin, Play, PlayerId, Scorecard, Seat};
use crate::ids::{Edition, GameId};
use crate::place::Place;
use crate::puzzle::Jump;
use crate::store::columns::{Stored, pegs};
use crate::store::{Db, Result};

impl Db {
    pub fn create_game(&self, place: Place, game: Game) -> Result<GameRow> {
        let setup = game.setup;
        let best = match setup.origin {
            Origin::Unsolvable(outlook) => Some(outlook),
            _ => None,
        };
        let random_one_in = match setup.origin {
            Origin::Random { one_in } => Some(one_in),
            _ => None,
        };
        self.run(
            "INSERT INTO games (server_id, channel_id, owner_id, table_id, board, start_pegs,
                daily, daily_one_in, minutes, seats, host_only, hints_off, finish, origin, level, random_one_in,
                 par, par_is_exact, centre_par, centre_par_is_exact, is_outside, fewest, fewest_is_exact)
             VALUES (:server, :channel, :owner, :table, :board, :start_pegs,
                :daily, :daily_one_in, :minutes, :seats, :host_only, :hints_off, :finish, :origin, :level, :random_one_in,
                 :par, :par_is_exact, :centre_par, :centre_par_is_exact, :is_outside, :fewest, :fewest_is_exact)",
            named_params! {
                ":server": place.server(),
                ":channel": place.chat().map(|channel| channel.id),
                ":is_outside": place.is_outside(),
                ":owner": place.owner(),
                ":table": place.table(),
                ":board": setup.puzzle.start.board(),
                ":start_pegs": pegs(setup.puzzle.start),
                ":daily": setup.daily.map(|daily| Stored(daily.date)),
                ":daily_one_in": setup.daily.map(|daily| daily.one_in),
                ":minutes": setup.limit,
                ":seats": setup.seats,
                ":host_only": setup.host_only,
                ":hints_off": setup.hints_off,
                ":finish": setup.puzzle.finish,
                ":origin": OriginKind::of(setup.origin),
                ":level": setup.origin.level(),
                ":random_one_in": random_one_in,
                ":fewest": best.map(|best| best.fewest),
                ":fewest_is_exact": best.map(|best| best.is_exact),
                ":par": setup.pars.usual.map(|par| par.moves),
                ":par_is_exact": setup.pars.usual.is_some_and(|par| par.is_exact),
                ":centre_par": setup.pars.to_centre.map(|par| par.moves),
                ":centre_par_is_exact": setup.pars.to_centre.is_some_and(|par| par.is_exact),
            },
        )?;
        let mut stored = GameRow {
            id: GameId(self.last_id()),
            place,
            message: None,
            edition: Edition(0),
            game,
            players: BTreeMap::new(),
        };
        self.write_state(&stored)?;
        self.write_participants(&mut stored, &[])?;
        Ok(stored)
    }

    /// Stores the next state of a game.
    /// Someone who has just left it stays among its players, so that their leaving can be told.
    pub fn save_game(&self, mut stored: GameRow, game: Game) -> Result<GameRow> {
        let before = std::mem::replace(&mut stored.game, game);
        stored.edition.0 += 1;
        self.write_state(&stored)?;
        self.write_plays(&stored, &before)?;
        if let Some(card) = stored.game.scorecard
            && before.scorecard != Some(card)
        {
            self.write_scorecard(stored.id, card)?;
        }
        if stored.game.closed || stored.game.attempt.number != before.attempt.number {
            self.run("DELETE FROM attempt_marks WHERE game_id = ?", [stored.id])?;
        }
        let stored_participants = participants(&before);
        if participants(&stored.game) != stored_participants {
            self.write_participants(&mut stored, &stored_participants)?;
            for &player in before.players().difference(&stored.game.players()) {
                self.drop_if_unused(player)?;
            }
        }
        Ok(stored)
    }

    fn write_state(&self, stored: &GameRow) -> Result<()> {
        let game = &stored.game;
        let hint = game.attempt.hint;
        let explanation = hint.and_then(|hint| hint.explanation);
        let (clock, clock_millis) = match game.clock {
            Countdown::Untimed => (ClockKind::Untimed, None),
            Countdown::Running { until } => (ClockKind::Running, Some(until.as_millisecond())),
            Countdown::Stopped { left } => (ClockKind::Stopped, Some(left.as_millis() as i64)),
            Countdown::Expired => (ClockKind::Expired, None),
        };
        let (idle, idle_since) = match game.idle {
            Idle::Unwatched => (IdleKind::Unwatched, None),
            Idle::Since(since) => (IdleKind::Since, Some(Stored(since))),
            Idle::Pinged => (IdleKind::Pinged, None),
        };
        self.run(
            "UPDATE games SET edition = :edition, revision = :revision,
                host_id = :host, turn = :turn, jumps_left = :jumps_left, opener = :opener,
                attempt = :attempt, played = :played,
                was_helped = :was_helped, has_finished = :has_finished,
                hint_stage = :hint_stage, hint_from = :hint_from, hint_to = :hint_to,
                hint_fewest = :hint_fewest, hint_lost_after = :hint_lost_after,
                hint_is_private = :hint_is_private, hint_explanation = :hint_explanation, hint_marked = :hint_marked,
                hint_goal = :hint_goal, hint_is_exact = :hint_is_exact,
                clock = :clock, clock_millis = :clock_millis,
                idle = :idle, idle_since = :idle_since,
                touched_at = :touched_at, finished_at = :finished_at, due_at = :due_at, picked_up = :picked_up
             WHERE id = :id",
            named_params! {
                ":id": stored.id,
                ":edition": stored.edition,
                ":revision": game.revision,
                ":host": game.table.host,
                ":turn": Stored(game.table.turn),
                ":jumps_left": game.table.jumps_left,
                ":opener": Stored(game.table.opener),
                ":attempt": game.attempt.number,
                ":played": Stored(game.attempt.played.len()),
                ":was_helped": game.attempt.was_helped,
                ":has_finished": game.attempt.has_finished,
                ":picked_up": game.attempt.picked_up,
                ":hint_stage": hint.map(|hint| hint.stage),
                ":hint_from": hint.map(|hint| hint.jump.from.number()),
                ":hint_to": hint.map(|hint| hint.jump.to.number()),
                ":hint_fewest": hint.map(|hint| hint.outlook.fewest),
                ":hint_goal": hint.map(|hint| hint.outlook.goal),
                ":hint_is_exact": hint.is_none_or(|hint| hint.outlook.is_exact),
                ":hint_lost_after": hint.and_then(|hint| hint.lost_after).map(Stored),
                ":hint_explanation": explanation.map(|explanation| explanation.kind),
                ":hint_marked": explanation.map(|explanation| pegs(explanation.marked)),
                ":hint_is_private": hint.is_some_and(|hint| hint.is_private),
                ":clock": clock,
                ":clock_millis": clock_millis,
                ":idle": idle,
                ":idle_since": idle_since,
                ":touched_at": Stored(game.touched_at),
                ":finished_at": game.finished_at.map(Stored),
                ":due_at": game.due_at().map(Stored),
            },
        )?;
        // Setting `closed` above, even to the same value, would rewrite an index at every jump.
        if game.closed {
            self.vacate(stored.id)?;
            self.run("DELETE FROM bars WHERE game_id = ?", [stored.id])?;
        }
        Ok(())
    }

    fn write_scorecard(&self, game: GameId, card: Scorecard) -> Result<()> {
        let sql =
            "UPDATE games SET take_backs = ?, turned_back = ?, best_pegs = ?, best_assisted = ?,
                       best_stars = ?, best_take_backs = ?, best_turned_back = ?
                   WHERE id = ?";
        let params = (
            card.take_backs,
            card.turned_back.cast_signed(),
            card.best.map(|best| best.pegs_left),
            card.best.is_some_and(|best| best.assisted),
            card.stars(),
            card.best.map_or(0, |best| best.take_backs),
            card.best_turned_back.cast_signed(),
            game,
        );
        self.run(sql, params).map(drop)
    }

    fn write_plays(&self, stored: &GameRow, before: &Game) -> Result<()> {
        let pairs = plays(before).zip(plays(&stored.game));
        let kept = pairs.take_while(|(old, new)| old == new).count();
        if plays(before).count() > kept {
            let sql = "DELETE FROM plays WHERE game_id = ? AND number >= ?";
            self.run(sql, (stored.id, Stored(kept)))?;
        }
        for (number, play) in plays(&stored.game).enumerate().skip(kept) {
            let [from, _, to] = play.jump.numbers();
            self.run(
                "INSERT INTO plays (game_id, number, from_hole, to_hole, player_id, jumps_left,
                    assisted, redone_with_help_by)
                 VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    stored.id,
                    Stored(number),
                    from,
                    to,
                    play.player,
                    play.jumps_left,
                    play.assisted,
                    play.redone_with_help_by,
                ),
            )?;
        }
        Ok(())
    }

    /// Writes the participants that differ from `before`, and reads the names of newcomers.
    fn write_participants(&self, stored: &mut GameRow, before: &[Participant]) -> Result<()> {
        let now = participants(&stored.game);
        let is_among = |rows: &[Participant], player| rows.iter().any(|row| row.player == player);
        for gone in before.iter().filter(|row| !is_among(&now, row.player)) {
            let sql = "DELETE FROM participants WHERE game_id = ? AND player_id = ?";
            self.run(sql, (stored.id, gone.player))?;
        }
        for row in now.iter().filter(|row| !before.contains(row)) {
            self.write_participant(stored.id, row)?;
        }
        if now.iter().all(|row| is_among(before, row.player)) {
            return Ok(());
        }
        self.load_participants(stored)
    }

    fn write_participant(&self, game: GameId, row: &Participant) -> Result<()> {
        let sql = "INSERT OR REPLACE INTO participants (game_id, player_id, seat, helper_id, idle_skips,
                       joined_after, is_latecomer, is_removed, is_eligible, suggested_from, suggested_to, hint_seen)
                   VALUES (:game, :player, :seat, :helper, :idle_skips,
                       :joined_after, :is_latecomer, :is_removed, :is_eligible, :from, :to, :hint_seen)";
        let params = named_params! {
            ":game": game,
            ":player": row.player,
            ":seat": row.seat_index.map(Stored),
            ":helper": row.seat.and_then(|seat| seat.helper),
            ":idle_skips": row.seat.map_or(0, |seat| seat.idle_skips),
            ":joined_after": Stored(row.seat.map_or(0, |seat| seat.joined_after)),
            ":is_latecomer": row.seat.is_some_and(|seat| seat.is_latecomer),
            ":is_removed": row.is_removed,
            ":is_eligible": row.is_eligible,
            ":from": row.suggestion.map(|jump| jump.from),
            ":to": row.suggestion.map(|jump| jump.to),
            ":hint_seen": row.hint_seen,
        };
        self.run(sql, params).map(drop)
    }
}

/// The jumps that stand, and then those that Redo would replay.
fn plays(game: &Game) -> impl Iterator<Item = &Play> {
    let undone = game.attempt.undone.iter().rev();
    game.attempt.played.iter().chain(undone)
}

#[derive(PartialEq)]
struct Participant {
    player: PlayerId,
    seat_index: Option<usize>,
    seat: Option<Seat>,
    is_removed: bool,
    is_eligible: bool,
    suggestion: Option<Jump>,
    hint_seen: Option<HintStage>,
}

fn participants(game: &Game) -> Vec<Participant> {
    let participant = |player| {
        let seat_index = game.table.seat_of(player);
        Participant {
            player,
            seat_index,
            seat: seat_index.map(|index| game.table.seats[index]),
            is_removed: game.table.removed.contains(&player),
            is_eligible: game.attempt.eligible.contains(&player),
            suggestion: game.attempt.suggestions.get(&player).copied(),
            hint_seen: game.attempt.hints_seen.get(&player).copied(),
        }
    };
    game.players().into_iter().map(participant).collect()
}
