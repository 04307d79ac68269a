//! Loading a game. It replays no rule, so a later change of rules cannot rewrite history.

use std::collections::{BTreeMap, BTreeSet};

use jiff::{SignedDuration, Timestamp};

use super::{ClockKind, GameRow, IdleKind, OriginKind};
use crate::game::{
    Attempt, BestFinish, Countdown, DailyLabel, Game, Hint, Idle, Kind, Origin, Play, Scorecard,
    Seat, Setup, Table,
};
use crate::ids::GameId;
use crate::place::Place;
use crate::puzzle::{Board, Jump, Outlook, Par, Pars, Puzzle, Verdict};
use crate::puzzle::{Explanation, ExplanationKind, Position};
use crate::solver::pars;
use crate::store::columns::{Row, only};
use crate::store::people::players::read_player;
use crate::store::{Db, Error, Result};

impl Db {
    pub fn place_of(&self, id: GameId) -> Result<Option<Place>> {
        let sql =
            "SELECT server_id, channel_id, owner_id, table_id, is_outside FROM games WHERE id = ?";
        self.first(sql, [id], read_place)
    }

    pub fn open_game_in(&self, place: Place) -> Result<Option<GameId>> {
        if let Some(table) = place.table() {
            return self.first(
                "SELECT id FROM games WHERE table_id = ? AND NOT closed",
                [table],
                only,
            );
        }
        // A game that was begun before the bot came goes on. One from before it left is out of reach.
        let sql = "SELECT id FROM games WHERE channel_id = ? AND is_outside >= ? AND NOT closed ORDER BY is_outside DESC LIMIT 1";
        self.first(
            sql,
            (place.chat().map(|channel| channel.id), place.is_outside()),
            only,
        )
    }

    pub fn last_closed_game_in(&self, place: Place) -> Result<Option<GameId>> {
        let sql = "SELECT id FROM games WHERE channel_id = ? AND is_outside >= ? AND closed ORDER BY id DESC LIMIT 1";
        self.first(
            sql,
            (place.chat().map(|channel| channel.id), place.is_outside()),
            only,
        )
    }

    pub fn game(&self, id: GameId) -> Result<Option<GameRow>> {
        self.first("SELECT * FROM games WHERE id = ?", [id], |row| {
            let mut stored = GameRow {
                id: row.get("id")?,
                place: read_place(row)?,
                message: row.get("message_id")?,
                edition: row.get("edition")?,
                game: read_game(row)?,
                players: BTreeMap::new(),
            };
            self.load_plays(&mut stored, row.stored("played")?)?;
            self.load_participants(&mut stored)?;
            Ok(stored)
        })
    }

    /// Loads a game's jumps. The first `played` of them stand, and the rest are undone.
    fn load_plays(&self, stored: &mut GameRow, played: usize) -> Result<()> {
        let sql = "SELECT from_hole, to_hole, player_id, jumps_left, assisted, redone_with_help_by
            FROM plays WHERE game_id = ? ORDER BY number";
        let attempt = &mut stored.game.attempt;
        let mut position = stored.game.setup.puzzle.start;
        self.each(sql, [stored.id], |row| {
            let jump = read_jump(row, position.board(), "from_hole", "to_hole")?;
            position.check(jump).map_err(|_| Error::Invalid("jump"))?;
            position = position.after(jump);
            let play = Play {
                jump,
                player: row.get("player_id")?,
                jumps_left: row.get("jumps_left")?,
                assisted: row.get("assisted")?,
                redone_with_help_by: row.get("redone_with_help_by")?,
            };
            if attempt.played.len() < played {
                attempt.played.push(play);
            } else {
                attempt.undone.insert(0, play);
            }
            Ok(())
        })
    }

    /// Fills in the seats, each person's part in the attempt, and their names.
    pub(super) fn load_participants(&self, stored: &mut GameRow) -> Result<()> {
        let sql = "SELECT player_id, seat, helper_id, idle_skips, joined_after, is_latecomer,
                is_removed, is_eligible, suggested_from, suggested_to, hint_seen, user_id,
                          ifnull((SELECT name FROM table_names n WHERE table_id = ?2 AND n.user_id = p.user_id), name) AS name
                   FROM participants JOIN players p ON id = player_id WHERE game_id = ?1";
        let board = stored.game.setup.puzzle.start.board();
        let Game { table, attempt, .. } = &mut stored.game;
        let mut seats = BTreeMap::new();
        self.each(sql, (stored.id, stored.place.table()), |row| {
            let player = row.get("player_id")?;
            if let Some(index) = row.optional::<usize>("seat")? {
                let seat = Seat {
                    player,
                    helper: row.get("helper_id")?,
                    idle_skips: row.get("idle_skips")?,
                    joined_after: row.stored("joined_after")?,
                    is_latecomer: row.get("is_latecomer")?,
                };
                seats.insert(index, seat);
            }
            if row.get("is_removed")? {
                table.removed.insert(player);
            }
            if row.get("is_eligible")? {
                attempt.eligible.insert(player);
            }

            if row.get::<Option<u8>>("suggested_from")?.is_some() {
                let jump = read_jump(row, board, "suggested_from", "suggested_to")?;
                attempt.suggestions.insert(player, jump);
            }
            if let Some(stage) = row.get("hint_seen")? {
                attempt.hints_seen.insert(player, stage);
            }
            if let Some(known) = read_player(row)? {
                stored.players.insert(player, known);
            }
            Ok(())
        })?;
        table.seats = seats.into_values().collect();
        Ok(())
    }
}

fn read_place(row: &Row) -> Result<Place> {
    if let Some(table) = row.get("table_id")? {
        return Ok(Place::Table(table));
    }
    match row.get("owner_id")? {
        Some(owner) => Ok(Place::Private(owner)),
        None => row.chat_place(),
    }
}

/// A game without its plays and participants.
fn read_game(row: &Row) -> Result<Game> {
    let setup = read_setup(row)?;
    Ok(Game {
        table: Table {
            host: row.get("host_id")?,
            turn: row.stored("turn")?,
            jumps_left: row.get("jumps_left")?,
            opener: row.stored("opener")?,
            seats: Vec::new(),
            removed: BTreeSet::new(),
        },
        attempt: Attempt {
            number: row.get("attempt")?,
            hint: read_hint(row, setup.puzzle.start.board())?,
            hints_seen: BTreeMap::new(),
            suggestions: BTreeMap::new(),
            picked_up: row.get("picked_up")?,
            was_helped: row.get("was_helped")?,
            has_finished: row.get("has_finished")?,
            played: Vec::new(),
            undone: Vec::new(),
            eligible: BTreeSet::new(),
        },
        setup,
        clock: read_clock(row)?,
        idle: read_idle(row)?,
        revision: row.get("revision")?,
        touched_at: row.stored("touched_at")?,
        finished_at: row.optional("finished_at")?,
        closed: row.get("closed")?,
        scorecard: setup
            .kind
            .is_private()
            .then(|| read_scorecard(row))
            .transpose()?,
    })
}

fn read_setup(row: &Row) -> Result<Setup> {
    let daily = match row.optional("daily")? {
        Some(date) => Some(DailyLabel {
            date,
            one_in: row.get("daily_one_in")?,
        }),
        None => None,
    };
    let origin = match row.get("origin")? {
        None => Origin::Standard,
        Some(OriginKind::Level) => Origin::Level(row.get("level")?),
        Some(OriginKind::Pegs) => Origin::Pegs,
        Some(OriginKind::Unsolvable) => Origin::Unsolvable(Outlook {
            fewest: row.get("fewest")?,
            is_exact: row.get("fewest_is_exact")?,
            goal: Verdict::Lost,
        }),
        Some(OriginKind::Random) => Origin::Random {
            one_in: row.get("random_one_in")?,
        },
    };
    let puzzle = Puzzle {
        start: row.start()?,
        finish: row.get("finish")?,
    };
    // A game that an earlier format stored may lack either.
    let listed = pars::of(puzzle);
    Ok(Setup {
        kind: Kind::of(read_place(row)?, origin, daily.map(|daily| daily.date)),
        puzzle,
        origin,
        pars: Pars {
            usual: read_par(row, "par", "par_is_exact")?.or(listed.usual),
            to_centre: read_par(row, "centre_par", "centre_par_is_exact")?.or(listed.to_centre),
        },
        daily,
        limit: row.get("minutes")?,
        seats: row.get("seats")?,
        host_only: row.get("host_only")?,
        hints_off: row.get("hints_off")?,
    })
}

fn read_par(row: &Row, moves: &str, is_exact: &str) -> Result<Option<Par>> {
    let is_exact = row.get(is_exact)?;
    Ok(row
        .get::<Option<u8>>(moves)?
        .map(|moves| Par { moves, is_exact }))
}

fn read_scorecard(row: &Row) -> Result<Scorecard> {
    let best = match row.get("best_pegs")? {
        Some(pegs_left) => Some(BestFinish {
            pegs_left,
            stars: row.get("best_stars")?,
            take_backs: row.get("best_take_backs")?,
            assisted: row.get("best_assisted")?,
        }),
        None => None,
    };
    Ok(Scorecard {
        take_backs: row.get("take_backs")?,
        turned_back: row.get::<i64>("turned_back")?.cast_unsigned(),
        best,
        best_turned_back: row.get::<i64>("best_turned_back")?.cast_unsigned(),
    })
}

fn read_hint(row: &Row, board: Board) -> Result<Option<Hint>> {
    let Some(stage) = row.get("hint_stage")? else {
        return Ok(None);
    };
    let kind: Option<ExplanationKind> = row.get("hint_explanation")?;
    let marked: Option<i64> = row.get("hint_marked")?;
    Ok(Some(Hint {
        stage,
        explanation: kind.zip(marked).map(|(kind, bits)| Explanation {
            kind,
            marked: Position::from_bits(board, bits.cast_unsigned()),
        }),
        jump: read_jump(row, board, "hint_from", "hint_to")?,
        outlook: Outlook {
            fewest: row.get("hint_fewest")?,
            is_exact: row.get("hint_is_exact")?,
            goal: row.get("hint_goal")?,
        },
        lost_after: row.optional("hint_lost_after")?,
        is_private: row.get("hint_is_private")?,
    }))
}

fn read_jump(row: &Row, board: Board, from: &str, to: &str) -> Result<Jump> {
    let from: u8 = row.get(from)?;
    let to: u8 = row.get(to)?;
    board.jump(from, to).ok_or(Error::Invalid("jump"))
}

fn read_clock(row: &Row) -> Result<Countdown> {
    Ok(match row.get("clock")? {
        ClockKind::Untimed => Countdown::Untimed,
        ClockKind::Running => Countdown::Running {
            until: row.stored::<Timestamp>("clock_millis")?,
        },
        ClockKind::Stopped => Countdown::Stopped {
            left: SignedDuration::from_millis(row.get("clock_millis")?),
        },
        ClockKind::Expired => Countdown::Expired,
    })
}

fn read_idle(row: &Row) -> Result<Idle> {
    Ok(match row.get("idle")? {
        IdleKind::Unwatched => Idle::Unwatched,
        IdleKind::Since => Idle::Since(row.stored("idle_since")?),
        IdleKind::Pinged => Idle::Pinged,
    })
}
