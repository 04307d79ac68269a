//! Saving and loading games. Loading replays no rule, so a later change of rules cannot rewrite history.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp};
use rusqlite::{Row, ToSql, params};

use super::columns::{Columns, Stored, only, pegs};
use super::{Db, Error, Person, Result};
use crate::game::{
    Attempt, ChannelId, Clock, DailyLabel, Edition, Game, GameId, Hint, Idle, MessageId, Play,
    PlayerId, Seat, ServerId, Setup, Table, UserId,
};
use crate::puzzle::{Board, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// `None` in a direct message.
    pub server: Option<ServerId>,
    pub channel: ChannelId,
}

/// A game with all that is stored beside it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    pub id: GameId,
    pub place: Place,
    /// The live board.
    pub message: Option<MessageId>,
    pub edition: Edition,
    pub game: Game,
    /// Everyone whom the game names, but for those who have been forgotten.
    pub people: BTreeMap<PlayerId, Person>,
}

macro_rules! select_game {
    ($condition:literal) => {
        concat!(
            "SELECT id, server_id, channel_id, message_id, edition,
                board, start_pegs, daily, daily_one_in, minutes, seats, host_only,
                host_id, turn, jumps_left, opener,
                attempt, hint_stage, hint_from, hint_to, hint_fewest, hint_lost_after, was_helped, has_finished,
                clock, clock_millis, idle, idle_since, revision, touched_at, finished_at, closed, played
             FROM games WHERE ",
            $condition
        )
    };
}

impl Db {
    pub fn game(&self, id: GameId) -> Result<Option<Saved>> {
        self.load(select_game!("id = ?"), id)
    }

    pub fn open_game_in(&self, channel: ChannelId) -> Result<Option<Saved>> {
        self.load(select_game!("channel_id = ? AND NOT closed"), channel)
    }

    pub fn games_due(&self, now: Timestamp, most: usize) -> Result<Vec<GameId>> {
        self.all(
            "SELECT id FROM games WHERE due_at <= ? ORDER BY due_at LIMIT ?",
            (Stored(now), Stored(most)),
            only,
        )
    }

    /// The open games that name this person, each with who they are in it.
    pub fn open_games_of(&self, user: UserId) -> Result<Vec<(GameId, PlayerId)>> {
        let sql = "SELECT game_id, player_id FROM players
            JOIN participants ON player_id = players.id JOIN games ON games.id = game_id
            WHERE user_id = ? AND NOT closed";
        self.all(sql, [user], |row| Ok((row.get(0)?, row.get(1)?)))
    }

    pub fn create_game(&self, place: Place, game: Game) -> Result<Saved> {
        let Setup {
            puzzle: Puzzle { start, .. },
            daily,
            limit,
            seats,
            host_only,
        } = game.setup;
        self.run(
            "INSERT INTO games (server_id, channel_id, board, start_pegs, daily, daily_one_in, minutes, seats, host_only)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                place.server,
                place.channel,
                start.board(),
                pegs(start),
                daily.map(|daily| Stored(daily.date)),
                daily.map(|daily| daily.one_in),
                limit,
                seats,
                host_only
            ],
        )?;
        let id = GameId(self.0.last_insert_rowid().cast_unsigned());
        self.write_state(id, Edition(0), &game)?;
        self.write_participants(id, &participants(&game))?;
        let people = self.read_participants(id)?.1;
        Ok(Saved {
            id,
            place,
            message: None,
            edition: Edition(0),
            game,
            people,
        })
    }

    /// Stores the next state of a game, writing only the rows that differ.
    pub fn save_game(&self, saved: Saved, game: Game) -> Result<Saved> {
        let Saved { id, mut people, .. } = saved;
        let edition = Edition(saved.edition.0 + 1);
        self.write_state(id, edition, &game)?;

        let kept = plays(&saved.game)
            .zip(plays(&game))
            .take_while(|(old, new)| old == new)
            .count();
        if plays(&saved.game).count() > kept {
            self.run(
                "DELETE FROM plays WHERE game_id = ? AND number >= ?",
                (id, Stored(kept)),
            )?;
        }
        for (number, play) in plays(&game).enumerate().skip(kept) {
            let [from, _, to] = play.jump.numbers();
            self.run(
                "INSERT INTO plays VALUES (?, ?, ?, ?, ?, ?)",
                (id, Stored(number), from, to, play.player, play.jumps_left),
            )?;
        }

        let rows = participants(&game);
        if rows != participants(&saved.game) {
            self.write_participants(id, &rows)?;
            people = self.read_participants(id)?.1;
        }
        Ok(Saved {
            edition,
            game,
            people,
            ..saved
        })
    }

    pub fn set_board_message(&self, id: GameId, message: MessageId) -> Result<()> {
        self.run(
            "UPDATE games SET message_id = ? WHERE id = ?",
            (message, id),
        )
        .map(drop)
    }

    /// Starts every idle watch afresh. The timer sets `due_at` right when it next looks.
    pub fn restart_idle_watches(&self, now: Timestamp) -> Result<()> {
        self.run(
            "UPDATE games SET idle_since = ? WHERE due_at IS NOT NULL AND idle = 'since'",
            [Stored(now)],
        )
        .map(drop)
    }

    pub fn set_due(&self, id: GameId, due_at: Option<Timestamp>) -> Result<()> {
        self.run(
            "UPDATE games SET due_at = ? WHERE id = ?",
            (due_at.map(Stored), id),
        )
        .map(drop)
    }

    pub fn prune_games(&self, closed_before: Timestamp) -> Result<()> {
        let sql = "DELETE FROM games WHERE id IN (SELECT id FROM games WHERE closed AND touched_at < ? LIMIT 100)";
        self.run(sql, [Stored(closed_before)]).map(drop)
    }

    fn load(&self, sql: &str, key: impl ToSql) -> Result<Option<Saved>> {
        let Some((mut saved, played)) = self.first(sql, [key], read_state)? else {
            return Ok(None);
        };
        let Game {
            setup,
            table,
            attempt,
            ..
        } = &mut saved.game;

        let sql = "SELECT from_hole, to_hole, player_id, jumps_left FROM plays WHERE game_id = ? ORDER BY number";
        let mut position = setup.puzzle.start;
        self.each(sql, [saved.id], |row| {
            let jump = position
                .board()
                .jump(row.get::<_, u8>(0)?, row.get::<_, u8>(1)?);
            let jump = jump
                .filter(|&jump| position.check(jump).is_ok())
                .ok_or(Error::Invalid("jump"))?;
            position = position.after(jump);
            attempt.played.push(Play {
                jump,
                player: row.get(2)?,
                jumps_left: row.get(3)?,
            });
            Ok(())
        })?;
        attempt.undone = attempt
            .played
            .drain(played.min(attempt.played.len())..)
            .rev()
            .collect();

        let (rows, people) = self.read_participants(saved.id)?;
        let players_who = |has: fn(&Participant) -> bool| {
            rows.iter()
                .filter(|row| has(row))
                .map(|row| row.player)
                .collect()
        };
        table.removed = players_who(|row| row.is_removed);
        attempt.eligible = players_who(|row| row.is_eligible);
        attempt.jumpers = players_who(|row| row.has_jumped);
        let seats: BTreeMap<usize, Seat> = rows.iter().filter_map(|row| row.seat).collect();
        table.seats = seats.into_values().collect();
        Ok(Some(Saved { people, ..saved }))
    }

    fn write_state(&self, id: GameId, edition: Edition, game: &Game) -> Result<()> {
        let Game { table, attempt, .. } = game;
        let hint = attempt.hint;
        let (clock, clock_millis) = match game.clock {
            Clock::Untimed => ("untimed", None),
            Clock::Running { until } => ("running", Some(until.as_millisecond())),
            Clock::Stopped { left } => ("stopped", Some(left.as_millis() as i64)),
            Clock::Expired => ("expired", None),
        };
        let (idle, idle_since) = match game.idle {
            Idle::Unwatched => ("unwatched", None),
            Idle::Since(since) => ("since", Some(Stored(since))),
            Idle::Pinged => ("pinged", None),
        };
        self.run(
            "UPDATE games SET edition = ?, revision = ?, host_id = ?, turn = ?, jumps_left = ?, opener = ?,
                attempt = ?, played = ?, was_helped = ?, has_finished = ?,
                hint_stage = ?, hint_from = ?, hint_to = ?, hint_fewest = ?, hint_lost_after = ?,
                clock = ?, clock_millis = ?, idle = ?, idle_since = ?,
                touched_at = ?, finished_at = ?, due_at = ?
             WHERE id = ?",
            params![
                edition,
                game.revision,
                table.host,
                Stored(table.turn),
                table.jumps_left,
                Stored(table.opener),
                attempt.number,
                Stored(attempt.played.len()),
                attempt.was_helped,
                attempt.has_finished,
                hint.map(|hint| hint.stage),
                hint.map(|hint| hint.jump.from.number()),
                hint.map(|hint| hint.jump.to.number()),
                hint.map(|hint| hint.fewest),
                hint.and_then(|hint| hint.lost_after).map(Stored),
                clock,
                clock_millis,
                idle,
                idle_since,
                Stored(game.touched_at),
                game.finished_at.map(Stored),
                game.due_at().map(Stored),
                id
            ],
        )?;
        // Apart, because naming this column rewrites the channel index, a page more for every jump.
        if game.closed {
            self.run("UPDATE games SET closed = 1 WHERE id = ?", [id])?;
        }
        Ok(())
    }

    fn write_participants(&self, id: GameId, rows: &[Participant]) -> Result<()> {
        self.run("DELETE FROM participants WHERE game_id = ?", [id])?;
        for row in rows {
            let (index, seat) = row.seat.unzip();
            let (helper, idle_skips) =
                seat.map_or((None, 0), |seat| (seat.helper, seat.idle_skips));
            self.run(
                "INSERT INTO participants VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
                (
                    id,
                    row.player,
                    index.map(Stored),
                    helper,
                    idle_skips,
                    row.is_removed,
                    row.is_eligible,
                    row.has_jumped,
                ),
            )?;
        }
        Ok(())
    }

    fn read_participants(
        &self,
        id: GameId,
    ) -> Result<(Vec<Participant>, BTreeMap<PlayerId, Person>)> {
        let sql = "SELECT player_id, seat, helper_id, idle_skips, is_removed, is_eligible, has_jumped, user_id, name
            FROM participants JOIN players ON id = player_id WHERE game_id = ?";
        let (mut rows, mut people) = (Vec::new(), BTreeMap::new());
        self.each(sql, [id], |row| {
            let mut c = Columns::of(row);
            let (player, index) = (c.get()?, c.optional()?);
            let seat = index.zip(Some(Seat {
                player,
                helper: c.get()?,
                idle_skips: c.get()?,
            }));
            rows.push(Participant {
                player,
                seat,
                is_removed: c.get()?,
                is_eligible: c.get()?,
                has_jumped: c.get()?,
            });
            if let (Some(user), Some(name)) = (c.get()?, c.get()?) {
                people.insert(player, Person { user, name });
            }
            Ok(())
        })?;
        Ok((rows, people))
    }
}

/// The jumps that stand, and then those that Redo would replay.
fn plays(game: &Game) -> impl Iterator<Item = &Play> {
    game.attempt
        .played
        .iter()
        .chain(game.attempt.undone.iter().rev())
}

#[derive(PartialEq)]
struct Participant {
    player: PlayerId,
    seat: Option<(usize, Seat)>,
    is_removed: bool,
    is_eligible: bool,
    has_jumped: bool,
}

fn participants(game: &Game) -> Vec<Participant> {
    let row = |player| Participant {
        player,
        seat: game
            .table
            .seats
            .iter()
            .copied()
            .enumerate()
            .find(|(_, seat)| seat.player == player),
        is_removed: game.table.removed.contains(&player),
        is_eligible: game.attempt.eligible.contains(&player),
        has_jumped: game.attempt.jumpers.contains(&player),
    };
    game.players()
        .collect::<BTreeSet<_>>()
        .into_iter()
        .map(row)
        .collect()
}

/// A game without its plays and participants, and how many of its plays stand.
fn read_state(row: &Row) -> Result<(Saved, usize)> {
    let mut c = Columns::of(row);
    let (id, place, message, edition) = (
        c.get()?,
        Place {
            server: c.get()?,
            channel: c.get()?,
        },
        c.get()?,
        c.get()?,
    );
    let setup = Setup {
        puzzle: Puzzle::new(c.position()?),
        daily: c
            .optional()?
            .zip(c.get()?)
            .map(|(date, one_in)| DailyLabel { date, one_in }),
        limit: c.get()?,
        seats: c.get()?,
        host_only: c.get()?,
    };
    let table = Table {
        host: c.get()?,
        turn: c.stored()?,
        jumps_left: c.get()?,
        opener: c.stored()?,
        seats: Vec::new(),
        removed: BTreeSet::new(),
    };
    let attempt = Attempt {
        number: c.get()?,
        hint: read_hint(&mut c, setup.puzzle.start.board())?,
        was_helped: c.get()?,
        has_finished: c.get()?,
        played: Vec::new(),
        undone: Vec::new(),
        eligible: BTreeSet::new(),
        jumpers: BTreeSet::new(),
    };
    let clock = match (c.get::<String>()?.as_str(), c.optional::<Timestamp>()?) {
        ("untimed", _) => Clock::Untimed,
        ("running", Some(until)) => Clock::Running { until },
        ("stopped", Some(millis)) => Clock::Stopped {
            left: SignedDuration::from_millis(millis.as_millisecond()),
        },
        ("expired", _) => Clock::Expired,
        _ => return Err(Error::Invalid("clock")),
    };
    let idle = match (c.get::<String>()?.as_str(), c.optional()?) {
        ("unwatched", _) => Idle::Unwatched,
        ("since", Some(since)) => Idle::Since(since),
        ("pinged", _) => Idle::Pinged,
        _ => return Err(Error::Invalid("idle watch")),
    };
    let (revision, touched_at, finished_at, closed) =
        (c.get()?, c.stored()?, c.optional()?, c.get()?);
    let game = Game {
        setup,
        table,
        attempt,
        clock,
        idle,
        revision,
        touched_at,
        finished_at,
        closed,
    };
    Ok((
        Saved {
            id,
            place,
            message,
            edition,
            game,
            people: BTreeMap::new(),
        },
        c.stored()?,
    ))
}

fn read_hint(c: &mut Columns, board: Board) -> Result<Option<Hint>> {
    let (stage, from, to, fewest, lost_after) =
        (c.get()?, c.get()?, c.get()?, c.get()?, c.optional()?);
    let (Some(stage), Some::<u8>(from), Some::<u8>(to), Some(fewest)) = (stage, from, to, fewest)
    else {
        return Ok(None);
    };
    Ok(Some(Hint {
        stage,
        jump: board.jump(from, to).ok_or(Error::Invalid("hint"))?,
        fewest,
        lost_after,
    }))
}
