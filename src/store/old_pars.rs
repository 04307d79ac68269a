//! Measures the solves of earlier formats against par, once, as a part of their upgrade.
//!
//! The first formats knew no par, and some later ones none to the centre. Its SQL is for format 12.

use std::collections::HashMap;

use rusqlite::{Connection, Result, Row};

use crate::puzzle::{Pars, Position, Puzzle, count_moves, notation};
use crate::solver::{Solver, pars};

#[derive(Default)]
struct KnownPars {
    found: HashMap<Puzzle, Pars>,
    solver: Option<Solver>,
}

impl KnownPars {
    fn of(&mut self, puzzle: Puzzle) -> Pars {
        if pars::covers(puzzle) {
            return pars::of(puzzle);
        }
        let search = || self.solver.get_or_insert_with(Solver::new).pars(puzzle);
        *self.found.entry(puzzle).or_insert_with(search)
    }
}

pub(super) fn measure(db: &Connection) -> Result<()> {
    let mut known = KnownPars::default();
    measure_results(db, &mut known)?;
    measure_dailies_in_play(db, &mut known)
}

fn measure_results(db: &Connection, known: &mut KnownPars) -> Result<()> {
    let mut solves = db.prepare(
        "SELECT id, board, start_pegs, finish, moves, origin IS NULL AS is_standard FROM results
         WHERE pegs_left = 1 AND NOT missed_finish AND NOT at_par",
    )?;
    let mut at_par: Vec<i64> = Vec::new();
    let mut rows = solves.query(())?;
    while let Some(row) = rows.next()? {
        let puzzle = read_puzzle(row)?;
        let Ok(jumps) = notation::read(&row.get::<_, String>("moves")?, puzzle.start) else {
            tracing::warn!("a stored result's jumps cannot be read, so it stays short of par");
            continue;
        };
        let end = puzzle.start.after_all(jumps.iter().copied());
        // Any other puzzle has always had its usual par.
        let was_measured = !row.get::<_, bool>("is_standard")?
            && !end
                .board()
                .centre()
                .is_some_and(|centre| end.has_peg(centre));
        if !was_measured
            && known
                .of(puzzle)
                .at(end)
                .is_some_and(|par| count_moves(&jumps) <= par.moves)
        {
            at_par.push(row.get("id")?);
        }
    }
    for result in at_par {
        db.prepare_cached("UPDATE results SET at_par = 1 WHERE id = ?")?
            .execute([result])?;
        db.prepare_cached("UPDATE credits SET at_par = 1 WHERE result_id = ?")?
            .execute([result])?;
    }
    Ok(())
}

fn measure_dailies_in_play(db: &Connection, known: &mut KnownPars) -> Result<()> {
    let sql = "SELECT id, board, start_pegs, finish FROM games WHERE daily NOT NULL AND centre_par IS NULL AND NOT closed";
    let read = |row: &Row| Ok((row.get("id")?, read_puzzle(row)?));
    let games: Vec<(i64, Puzzle)> = db
        .prepare(sql)?
        .query_map((), read)?
        .collect::<Result<_>>()?;
    for (game, puzzle) in games {
        let Pars { usual, to_centre } = known.of(puzzle);
        let [moves, centre_moves] = [usual, to_centre].map(|par| par.map(|par| par.moves));
        let [is_exact, centre_is_exact] =
            [usual, to_centre].map(|par| par.is_some_and(|par| par.is_exact));
        let sql = "UPDATE games SET par = ?, par_is_exact = ?, centre_par = ?, centre_par_is_exact = ? WHERE id = ?";
        db.prepare_cached(sql)?
            .execute((moves, is_exact, centre_moves, centre_is_exact, game))?;
    }
    Ok(())
}

fn read_puzzle(row: &Row) -> Result<Puzzle> {
    let pegs = row.get::<_, i64>("start_pegs")?.cast_unsigned();
    Ok(Puzzle {
        start: Position::from_bits(row.get("board")?, pegs),
        finish: row.get("finish")?,
    })
}
