//! Finishes, par and levels on the command line.

use std::io::{BufRead, BufReader};

use onepeg::internals::random::{self, Grade};
use onepeg::internals::{Board, BoardChoice, Named, pars};
use serde_json::{Value, json};

use super::*;

fn solve(args: &[&str]) -> Value {
    serde_json::from_str(
        &Shell::new()
            .run(&[&["solve", "--json"], args].concat(), b"")
            .unwrap(),
    )
    .unwrap()
}

/// Asks the terminal game for each hint and plays it, and returns all that it then says.
fn follow_hints(args: &[&str]) -> String {
    let shell = Shell::new();
    let mut child = shell.command(&[&["play"], args].concat()).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    writeln!(input, "hint\nhint").unwrap();
    for line in BufReader::new(child.stdout.take().unwrap())
        .lines()
        .map(Result::unwrap)
    {
        if let Some((_, jump)) = line.split_once("Try ") {
            writeln!(input, "{jump}\nhint\nhint").unwrap();
        }
        if line.contains("Solved in") || line.contains("Type review") {
            child.kill().and_then(|()| child.wait()).unwrap();
            return line;
        }
    }
    panic!("{args:?} ended with {:?}", child.wait())
}

#[test]
fn following_hints_wins_every_solvable_start_and_every_level() {
    let mut won = Vec::new();
    for board in Board::ALL.iter().map(|board| board.name()) {
        let solvable = pars::solvable_empty_holes(Board::named(board).unwrap(), None);
        let solvable: Vec<String> = solvable.iter().map(|hole| hole.to_string()).collect();
        for empty in &solvable {
            assert!(
                follow_hints(&["--board", board, "--empty", empty]).contains("Solved in"),
                "{board} {empty}"
            );
        }
        won.push(solvable.len());
    }
    assert_eq!(won, [15, 21, 33, 18, 24, 16, 39, 12, 45]);
    for level in 1..=72 {
        let ending = follow_hints(&["--level", &level.to_string()]);
        assert!(
            ending.contains("Solved in") || ending.contains("★☆☆"),
            "{level}"
        );
    }
}

#[test]
fn the_json_gives_the_finish_and_the_par() {
    let answer = solve(&["--board", "english", "--finish", "D4", "--par"]);
    assert_eq!(
        [
            &answer["board"],
            &answer["finish"],
            &answer["solvable"],
            &answer["exact"],
            &answer["par"],
            &answer["par_exact"]
        ]
        .map(Value::to_string),
        ["\"english\"", "17", "true", "true", "18", "true"]
    );
    let line = answer["line"].as_array().unwrap();
    assert_eq!(
        (
            line.chunk_by(|one, next| one[2] == next[0]).count(),
            &line[30][2]
        ),
        (18, &json!(17))
    );
    assert!(solve(&[]).get("par").is_none() && solve(&[])["finish"].is_null());

    let questions = br#"{"pegs":[1,2],"finish":1,"par":true}
{"board":"hexagon","pegs":[1,2],"finish":38}"#;
    let answers = Shell::new().run(&["solve", "--batch"], questions).unwrap();
    let answers: Vec<Value> = answers
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect();
    assert_eq!(
        answers[0],
        json!({
            "pegs": [1, 2], "fewest": 1, "line": [[1, 2, 4]], "board": "triangle", "finish": 1, "exact": true,
            "solvable": false, "par": null, "par_exact": true, "code": "triangle-r0008r0",
            "jumps": [{ "from": 1, "over": 2, "to": 4, "fewest": 1, "solvable": false, "exact": true }],
        })
    );
    assert!(answers[1]["error"].to_string().contains("no such hole: 38"));
}

#[test]
fn a_level_or_a_finish_that_there_is_not_is_named() {
    for (args, cause) in [
        (&["--level", "73"][..], "1 to 72"),
        (&["--level", "1", "--pegs", "1 2"], "cannot be used with"),
        (
            &["--level", "1", "--board", "french"],
            "on the triangle board",
        ),
        (&["--finish", "16"], "No such hole: 16"),
        (&["--finish", "1-3"], "one hole"),
    ] {
        assert!(
            Shell::new()
                .run(&[&["solve"], args].concat(), b"")
                .unwrap_err()
                .contains(cause),
            "{args:?}"
        );
    }
}

#[test]
fn a_game_that_was_lost_from_the_start_blames_no_jump() {
    let printed = Shell::new()
        .run(
            &["play", "--pegs", "1,2,3,7,8"],
            b"hint\n1-4\nhint\nrewind\n",
        )
        .unwrap();
    assert_eq!(
        printed.matches("can't get down to one peg").count(),
        2,
        "{printed}"
    );
    assert!(
        !printed.contains("lost it") && printed.contains("Rewind goes back"),
        "{printed}"
    );
}

#[test]
fn an_english_position_that_is_too_large_to_prove_gets_the_best_found() {
    let shell = Shell::new();
    let mut command = shell.command(&[
        "solve",
        "--json",
        "--board",
        "english",
        "--pegs",
        "Empty: 6, 17, 21, 22, 26, 28",
    ]);
    let output = command.env("ONEPEG_SOLVER_MILLIS", "0").output().unwrap();
    let answer: Value = serde_json::from_slice(&output.stdout).unwrap();
    let jumps = answer["line"].as_array().unwrap().len();
    assert_eq!(
        (&answer["exact"], &answer["fewest"]),
        (&json!(false), &json!(27 - jumps))
    );
}

/// Plays a line in the terminal, and asks for its review.
fn reviewed(start: &[&str], line: &Value) -> String {
    let input = format!("{line}\nreview\n");
    Shell::new()
        .run(&[&["play"], start].concat(), input.as_bytes())
        .unwrap()
}

#[test]
fn a_game_that_ends_in_the_centre_is_measured_against_par_to_the_centre() {
    for (start, to_centre, anywhere) in
        [(["--board", "english"], 18, 17), (["--level", "11"], 3, 2)]
    {
        for (finish, goal, par) in [
            (&["--finish", "17"][..], "to the centre ", to_centre),
            (&[], "", anywhere),
        ] {
            let line = solve(&[&start[..], finish, &["--par"]].concat())["line"].take();
            let printed = reviewed(&start, &line);
            assert!(
                printed.contains(&format!("Solved in {par} moves; par {goal}is {par}.")),
                "{printed}"
            );
            assert!(printed.contains("a perfect game"), "{printed}");
        }
    }
}

#[test]
fn a_review_calls_a_game_perfect_only_at_par() {
    let over_par = reviewed(&[], &solve(&[])["line"]);
    assert!(
        over_par.contains("No mistakes. Solved in 12 moves; par is 10."),
        "{over_par}"
    );
    let lost_anyway = reviewed(&["--pegs", "1,2,15"], &json!([[1, 2, 4]]));
    assert!(lost_anyway.ends_with("No mistakes.\n"), "{lost_anyway}");
}

#[test]
fn a_code_or_its_link_gives_the_board_the_pegs_and_the_finish() {
    let solve = |args: &[&str]| Shell::new().run(&[&["solve", "--json"], args].concat(), b"");
    let answer = solve(&["--figure", "plus", "--finish", "17"]).unwrap();
    let code = serde_json::from_str::<serde_json::Value>(&answer).unwrap()["code"].take();
    let code = code.as_str().unwrap();
    for pegs in [code, &format!("https://pegs.example.org/p/{code}")] {
        assert_eq!(
            solve(&["--board", "hexagon", "--pegs", pegs]).as_ref(),
            Ok(&answer)
        );
    }
    assert!(
        solve(&["--pegs", &code[..code.len() - 1]])
            .unwrap_err()
            .contains("damaged")
    );
}

#[test]
fn following_hints_wins_a_hundred_random_shapes() {
    let mut boards = std::collections::HashSet::new();
    for (seed, &grade) in (0..100).zip(Grade::ALL.iter().cycle()) {
        let (puzzle, _) = random::puzzle(BoardChoice::Custom, grade, seed);
        assert!(
            follow_hints(&["--pegs", &puzzle.code()]).contains("Solved in"),
            "{puzzle:?}"
        );
        boards.insert(puzzle.start.board());
    }
    assert!(boards.len() > 80, "only {} shapes differ", boards.len());
}

#[test]
fn odd_boards_are_solved_drawn_and_printed() {
    let shell = Shell::new();
    let full = format!(".xxxxxxx{}", "/xxxxxxxx".repeat(7));
    for (drawing, fewest) in [
        ("xx.", Some(1)),
        ("x/x/./x/#/#/#/#/.", Some(1)),
        ("xx.xx.x.x", Some(2)),
        ("xx.###.xx/#/#/#/xx.", Some(3)),
        ("3x2:PPHOPP", Some(3)),
        (&full, None),
    ] {
        let run = |args: &[&str]| {
            shell
                .run(
                    &[args, &["--board", "custom", "--pegs", drawing]].concat(),
                    b"",
                )
                .unwrap()
        };
        run(&["render", "--out", "a.png"]);
        run(&["kit", "--out", "a.pdf"]);
        let Some(fewest) = fewest else { continue };
        let answer: Value = serde_json::from_str(&run(&["solve", "--json"])).unwrap();
        assert_eq!(
            [&answer["board"], &answer["fewest"]],
            [&json!("custom"), &json!(fewest)],
            "{drawing}"
        );
        let first = format!("{}-{}", answer["line"][0][0], answer["line"][0][2]);
        run(&["render", "--out", "a.gif", "--moves", &first]);
        run(&["kit", "--out", "a.pdf", "--key", "b.pdf"]);
        for question in [
            json!({ "pegs": answer["code"] }),
            json!({ "board": "custom", "pegs": drawing }),
        ] {
            let again = shell.run(&["solve", "--batch"], question.to_string().as_bytes());
            assert_eq!(
                serde_json::from_str::<Value>(&again.unwrap()).unwrap(),
                answer
            );
        }
    }
    let refusal = shell.run(&["book", "--out", "a.book", "--board", "french"], b"");
    assert!(refusal.unwrap_err().contains("--board goes with"));
    assert!(
        shell
            .run(&["solve", "--board", "custom"], b"")
            .unwrap_err()
            .contains("--pegs")
    );
}
