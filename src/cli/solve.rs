//! `onepeg solve`

use anyhow::{Context, anyhow, bail};
use serde::{Deserialize, Serialize};

use super::args::{Extras, PositionArgs};
use super::grid::Marks;
use super::{args, grid, read_line, say};
use crate::puzzle::notation::echo;
use crate::puzzle::{
    Board, BoardChoice, Hole, Jump, Named, Outlook, Pars, Position, Puzzle, Verdict,
};
use crate::service::SolveTable;
use crate::solver::{Prospect, ShortestLine, Solver};
use crate::words::{Language, Text};

const LONGEST_LINE: usize = 64 << 10;

#[derive(Deserialize)]
struct Question {
    board: Option<String>,
    pegs: Pegs,
    finish: Option<i64>,
    #[serde(flatten)]
    extras: Extras,
}

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "pegs must be a list of holes, or a text such as a code"
)]
enum Pegs {
    Holes(Vec<i64>),
    /// Whatever `--pegs` takes.
    Text(String),
}

#[derive(Serialize)]
struct Answer {
    pegs: Vec<u8>,
    fewest: u8,
    jumps: Vec<JumpAnswer>,
    line: Vec<[u8; 3]>,
    board: &'static str,
    finish: Option<u8>,
    code: String,
    exact: bool,
    /// Whether the goal can be met, or null where that is not proved either way.
    solvable: Option<bool>,
    #[serde(flatten)]
    par: Option<ParAnswer>,
    #[serde(flatten)]
    why: Option<WhyAnswer>,
}

#[derive(Serialize)]
struct WhyAnswer {
    /// The smallest stranded set of up to three pegs, or null where there is none or none was found in time.
    stranded: Option<Vec<u8>>,
}

#[derive(Serialize)]
struct ParAnswer {
    par: Option<u8>,
    par_exact: bool,
}

#[derive(Serialize)]
struct JumpAnswer {
    from: u8,
    over: u8,
    to: u8,
    fewest: u8,
    solvable: Option<bool>,
    exact: bool,
}

pub fn as_json(args: &PositionArgs, extras: Extras) -> anyhow::Result<()> {
    Ok(say(json(&mut Solver::new(), args.puzzle()?, extras)?)?)
}

pub fn as_table(args: &PositionArgs, extras: Extras) -> anyhow::Result<()> {
    let (lang, puzzle, mut solver) = (args.language(), args.puzzle()?, Solver::new());
    let table = SolveTable::new(puzzle, &mut solver);
    let explanation = extras
        .why
        .then(|| solver.coach(puzzle, &[], Pars::default()).explanation)
        .flatten();
    grid::print(
        puzzle.start,
        Marks {
            finish: puzzle.finish,
            explanation,
            ..Marks::default()
        },
    )?;
    let mut lines: Vec<String> = lang
        .solve_table(&table)
        .iter()
        .map(Text::to_string)
        .collect();
    lines.extend(explanation.map(|explanation| lang.explanation(explanation)));
    if extras.par
        && let Some(ShortestLine { par, jumps }) = solver.shortest_line(puzzle).found()
    {
        lines.push(lang.par_line(par, &jumps));
    }
    Ok(lines.into_iter().try_for_each(say)?)
}

/// Answers every line of input, a bad one too, so that answers and questions stay in step.
pub fn batch() -> anyhow::Result<()> {
    let mut solver = Solver::new();
    while let Some(line) = read_line(LONGEST_LINE + 1)? {
        let answer = question(&line).and_then(|(puzzle, extras)| json(&mut solver, puzzle, extras));
        say(answer.unwrap_or_else(|error| {
            serde_json::json!({ "error": format!("{error:#}") }).to_string()
        }))?;
    }
    Ok(())
}

/// Reads one line of a batch as a puzzle, and what else is wanted.
fn question(line: &str) -> anyhow::Result<(Puzzle, Extras)> {
    if line.len() > LONGEST_LINE {
        bail!("the line is too long: the limit is {LONGEST_LINE} bytes");
    }
    let Question {
        board,
        pegs,
        finish,
        extras,
    } = serde_json::from_str(line.trim_start_matches('\u{feff}').trim()).map_err(|error| {
        anyhow!(
            r#"not a question like {{"board":"english","pegs":[1,2]}}: {}"#,
            echo(&error.to_string())
        )
    })?;
    let read = |name: String| {
        args::named(&name)
            .map_err(|choices| anyhow!("unknown board \"{}\": {choices}", echo(&name)))
    };
    let hole = |board: Board, number| {
        board.hole(number).with_context(|| {
            format!(
                "no such hole: {number}; the holes are 1 to {}",
                board.hole_count()
            )
        })
    };
    let choice = board.map(read).transpose()?;
    let puzzle = match (pegs, choice.unwrap_or(BoardChoice::Named(Board::default()))) {
        (Pegs::Text(text), choice) => args::read_pegs(&text, choice, Language::english())?,
        (Pegs::Holes(_), BoardChoice::Custom) => {
            bail!(r#"a custom board needs a drawing as its pegs, such as "xx./.#x/.x.""#)
        }
        (Pegs::Holes(numbers), BoardChoice::Named(board)) => {
            let pegs: anyhow::Result<Vec<Hole>> = numbers
                .into_iter()
                .map(|number| hole(board, number))
                .collect();
            Puzzle::new(Position::new(board, pegs?))
        }
    };
    let start = args::with_pegs(puzzle.start)?;
    let finish = finish
        .map(|number| hole(start.board(), number))
        .transpose()?;
    Ok((
        Puzzle {
            start,
            finish: finish.or(puzzle.finish),
        },
        extras,
    ))
}

fn json(solver: &mut Solver, puzzle: Puzzle, extras: Extras) -> anyhow::Result<String> {
    let mut analysis = solver.analyse(puzzle);
    let par = extras.par.then(|| match analysis.outlook.goal {
        Verdict::Possible
            if let Some(ShortestLine { par, jumps }) = solver.shortest_line(puzzle).found() =>
        {
            analysis.line = jumps;
            ParAnswer {
                par: Some(par.moves),
                par_exact: par.is_exact,
            }
        }
        goal => ParAnswer {
            par: None,
            par_exact: goal == Verdict::Lost,
        },
    });
    let why = extras.why.then(|| {
        let may_be_lost = analysis.outlook.goal != Verdict::Possible;
        let stranded = may_be_lost
            .then(|| solver.stranded(puzzle.start).found())
            .flatten();
        WhyAnswer {
            stranded: stranded.map(|set| set.pegs().map(Hole::number).collect()),
        }
    });
    let solvable = |outlook: Outlook| {
        (outlook.goal != Verdict::Unsure).then_some(outlook.goal == Verdict::Possible)
    };
    let jump = |&Prospect { jump, outlook }: &Prospect| {
        let [from, over, to] = jump.numbers();
        JumpAnswer {
            from,
            over,
            to,
            fewest: outlook.fewest,
            solvable: solvable(outlook),
            exact: outlook.is_proved(),
        }
    };
    Ok(serde_json::to_string(&Answer {
        pegs: puzzle.start.pegs().map(Hole::number).collect(),
        fewest: analysis.outlook.fewest,
        jumps: analysis.jumps.iter().map(jump).collect(),
        line: analysis.line.iter().copied().map(Jump::numbers).collect(),
        board: puzzle.start.board().name(),
        finish: puzzle.finish.map(Hole::number),
        code: puzzle.code(),
        exact: analysis.is_proved(),
        solvable: solvable(analysis.outlook),
        par,
        why,
    })?)
}
