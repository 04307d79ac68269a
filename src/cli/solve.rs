//! `onepeg solve`

use anyhow::{Context, anyhow, bail};
use serde::{Deserialize, Serialize};

use super::args::{self, PositionArgs};
use super::{grid, read_line, say};
use crate::puzzle::notation::echo;
use crate::puzzle::{Board, Hole, Jump, Position};
use crate::service::SolveTable;
use crate::solver::{self, Analysis, Prospect, Solver, TooLarge};

const LONGEST_LINE: usize = 64 << 10;

#[derive(Deserialize)]
struct Question {
    board: Option<String>,
    pegs: Vec<i64>,
}

#[derive(Serialize)]
struct Answer {
    pegs: Vec<u8>,
    fewest: u8,
    jumps: Vec<JumpAnswer>,
    line: Vec<[u8; 3]>,
}

#[derive(Serialize)]
struct JumpAnswer {
    from: u8,
    over: u8,
    to: u8,
    fewest: u8,
}

pub fn as_json(args: &PositionArgs) -> anyhow::Result<()> {
    let analysis = Solver::new().analyse(args.position()?).map_err(too_large)?;
    Ok(say(json(&analysis)?)?)
}

pub fn as_table(args: &PositionArgs) -> anyhow::Result<()> {
    let position = args.position()?;
    let analysis = Solver::new().analyse(position).map_err(too_large)?;

    grid::print(position, None)?;
    let table = SolveTable {
        analysis,
        winning_lines: solver::winning_lines(position),
    };
    for line in args.language().solve_table(&table) {
        say(line)?;
    }
    Ok(())
}

/// Answers every line, a bad one too, so that answers and questions stay in step.
pub fn batch() -> anyhow::Result<()> {
    let mut solver = Solver::new();
    while let Some(line) = read_line(LONGEST_LINE + 1)? {
        let answer = question(&line)
            .and_then(|position| json(&solver.analyse(position).map_err(too_large)?));
        say(answer.unwrap_or_else(|error| {
            serde_json::json!({ "error": format!("{error:#}") }).to_string()
        }))?;
    }
    Ok(())
}

fn question(line: &str) -> anyhow::Result<Position> {
    if line.len() > LONGEST_LINE {
        bail!("the line is too long: the limit is {LONGEST_LINE} bytes");
    }
    let Question { board, pegs } = serde_json::from_str(line.trim_start_matches('\u{feff}').trim())
        .map_err(|error| {
            anyhow!(
                r#"not a question like {{"board":"english","pegs":[1,2]}}: {}"#,
                echo(&error.to_string())
            )
        })?;
    let read = |name: String| {
        args::named(&name)
            .map_err(|choices| anyhow!("unknown board \"{}\": {choices}", echo(&name)))
    };
    let board: Board = board.map(read).transpose()?.unwrap_or_default();
    let hole = |number| {
        board.hole(number).with_context(|| {
            format!(
                "no such hole: {number}; the holes are 1 to {}",
                board.hole_count()
            )
        })
    };
    let pegs: anyhow::Result<Vec<Hole>> = pegs.into_iter().map(hole).collect();
    args::with_pegs(Position::new(board, pegs?))
}

fn json(analysis: &Analysis) -> anyhow::Result<String> {
    let jump = |&Prospect { jump, fewest }: &Prospect| {
        let [from, over, to] = jump.numbers();
        JumpAnswer {
            from,
            over,
            to,
            fewest,
        }
    };
    Ok(serde_json::to_string(&Answer {
        pegs: analysis.position.pegs().map(Hole::number).collect(),
        fewest: analysis.fewest,
        jumps: analysis.jumps.iter().map(jump).collect(),
        line: analysis.line.iter().copied().map(Jump::numbers).collect(),
    })?)
}

pub fn too_large(_: TooLarge) -> anyhow::Error {
    anyhow!("no game reaches this position, and it is too large to solve exactly")
}
