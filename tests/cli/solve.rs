use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use super::Shell;

/// Rows from a brute-force enumeration that is independent of this project's solver.
const POSITIONS: &str = include_str!("../data/positions.jsonl");

fn parse(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

/// The pegs after a line, each jump of which must be possible.
fn after(pegs: &Value, line: &Value) -> BTreeSet<u8> {
    let mut pegs: BTreeSet<u8> = serde_json::from_value(pegs.clone()).unwrap();
    for [from, over, to] in serde_json::from_value::<Vec<[u8; 3]>>(line.clone()).unwrap() {
        assert!(
            pegs.remove(&from) && pegs.remove(&over) && pegs.insert(to),
            "{line}"
        );
    }
    pegs
}

#[test]
fn the_json_has_exactly_the_documented_form() {
    let printed = Shell::new()
        .run(
            &[
                "solve",
                "--json",
                "--board",
                " Triangle",
                "--pegs",
                "10, 1, 6",
            ],
            b"",
        )
        .unwrap();
    let jumps = r#"[{"from":6,"over":10,"to":15,"fewest":2,"solvable":false,"exact":true},{"from":10,"over":6,"to":3,"fewest":1,"solvable":true,"exact":true}]"#;
    assert_eq!(
        printed,
        format!(
            "{{\"pegs\":[1,6,10],\"fewest\":1,\"jumps\":{jumps},\"line\":[[10,6,3],[1,3,6]],\"board\":\"triangle\",\"finish\":null,\"code\":\"triangle-gh0008p\",\"exact\":true,\"solvable\":true}}\n"
        )
    );
}

#[test]
fn every_sampled_position_is_answered_exactly() {
    let answers = Shell::new()
        .run(&["solve", "--batch"], POSITIONS.as_bytes())
        .unwrap();
    assert_eq!(answers.lines().count(), POSITIONS.lines().count());
    for (row, answer) in POSITIONS.lines().map(parse).zip(answers.lines().map(parse)) {
        let as_row = |jump: &Value| {
            json!([jump["from"], jump["over"], jump["to"], jump["fewest"]]).to_string()
        };
        let found: BTreeSet<String> = answer["jumps"]
            .as_array()
            .unwrap()
            .iter()
            .map(as_row)
            .collect();
        assert_eq!(
            found,
            row["jumps"]
                .as_array()
                .unwrap()
                .iter()
                .map(Value::to_string)
                .collect(),
            "{row}"
        );
        assert_eq!(answer["fewest"], row["fewest"], "{row}");
        assert_eq!(
            after(&row["pegs"], &answer["line"]).len(),
            row["fewest"],
            "{row}"
        );
    }
}

#[test]
fn a_batch_answers_each_line_before_it_reads_the_next_and_goes_on_after_a_bad_one() {
    let shell = Shell::new();
    let mut child = shell.command(&["solve", "--batch"]).spawn().unwrap();
    let mut input = child.stdin.take().unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    let english = |empty: &[u8]| json!({ "board": "english", "pegs": (1..=33).filter(|n| !empty.contains(n)).collect::<Value>() });
    for (question, expected) in [
        (
            "\u{feff}{\"board\":\"ENGLISH\",\"pegs\":[5,10]}\r".into(),
            r#""line":[[5,10,17]]"#,
        ),
        ("not json".into(), r#"{"error":"not a question"#),
        (String::new(), r#"{"error":"not a question"#),
        (r#"{"board":"english"}"#.into(), "missing field `pegs`"),
        (r#"{"board":"german","pegs":[1]}"#.into(), "unknown board"),
        (
            r#"{"board":"triangle","pegs":[1,16]}"#.into(),
            "no such hole: 16",
        ),
        (
            r#"{"board":"triangle","pegs":[]}"#.into(),
            "the board is empty",
        ),
        ("[".repeat(200_000), "too long"),
        (
            english(&[]).to_string(),
            r#""fewest":33,"jumps":[],"line":[]"#,
        ),
        (english(&[1, 6]).to_string(), r#"],"fewest":2,"#),
    ] {
        writeln!(input, "{question}").unwrap();
        let answer = answers.next().unwrap().unwrap();
        assert!(answer.contains(expected), "{expected} is not in {answer}");
    }
    drop(input);
    assert!(child.wait().unwrap().success());
}

/// The cases name their causes in their own words. These are the program's.
const CAUSES: [(&str, &str); 18] = [
    (
        "names the word ovr",
        "because of jump 2. \"ovr\", in \"6 ovr 5\", is no part of a jump",
    ),
    (
        "nothing was typed",
        "Nothing was typed. Write a jump like `4 over 2`",
    ),
    ("not a jump", "is not a jump. Write one like `4 over 2`"),
    ("one hole only", "only one hole. Peg 4 can jump: `4 over 2`"),
    ("no such hole: 16", "No such hole: 16."),
    ("no such hole: 0", "No such hole: 0. The holes are 1 to 15"),
    ("no such hole: b2", "No such hole: b2."),
    ("no such hole", "No such hole"),
    ("no peg in 1", "no peg in 1"),
    ("nothing to jump over in 2", "nothing to jump over in 2"),
    ("hole 2 is taken", "Hole 2 is taken"),
    ("would land off the board", "would land off the board"),
    ("not in a line", "not in a line"),
    ("too far", "too far from 7: a jump passes one peg"),
    ("4 over 2 lands in 1", "4 over 2 lands in 1, not 3"),
    ("a peg cannot jump itself", "cannot jump itself"),
    (
        "2 is the neighbour",
        "neighbour of 4. Did you mean `4 over 2`?",
    ),
    (
        "jump 3",
        "Nothing was played, because of jump 3. There is no peg in 6",
    ),
];

#[test]
fn every_notation_case_gives_its_jumps_or_its_cause() {
    let shell = Shell::new();
    for case in parse(include_str!("../data/notation.json"))
        .as_array()
        .unwrap()
    {
        let text = case["text"].as_str().unwrap();
        let empty = case["empty"].to_string();
        let start = [
            "--board",
            case["board"].as_str().unwrap(),
            "--empty",
            &empty,
        ];
        if let Some(cause) = case["refused"].as_str() {
            let (_, words) = CAUSES
                .iter()
                .find(|(theirs, _)| cause.starts_with(theirs))
                .unwrap();
            let printed = shell
                .run(
                    &[&["play"][..], &start].concat(),
                    format!("{text}\n").as_bytes(),
                )
                .unwrap();
            assert!(
                printed.contains(words) && !printed.contains("Last jump"),
                "{text:?}: {printed}"
            );
        } else {
            let pegs = |moves| {
                parse(
                    &shell
                        .run(
                            &[&["solve", "--json", "--moves", moves][..], &start].concat(),
                            b"",
                        )
                        .unwrap(),
                )["pegs"]
                    .take()
            };
            assert_eq!(
                after(&pegs(text), &json!([])),
                after(&pegs(""), &case["jumps"]),
                "{text:?}"
            );
        }
    }
}

#[test]
fn pegs_can_be_a_range_a_description_or_a_drawing() {
    let solve = |start: &[&str]| {
        Shell::new()
            .run(&[&["solve", "--json"], start].concat(), b"")
            .unwrap()
    };
    for pegs in [
        "2-15",
        "2..15",
        "Empty: 1.",
        ". / x x / x x x / x x x x / x x x x x",
    ] {
        assert_eq!(solve(&["--pegs", pegs]), solve(&[]), "{pegs}");
    }
}

#[test]
fn another_language_changes_the_words_and_not_the_json() {
    let solve = |args: &[&str]| Shell::new().run(&[&["solve"], args].concat(), b"");
    assert!(solve(&["--lang", " DE"]).unwrap().contains("4 über 2"));
    assert_eq!(solve(&["--json", "--lang", "ru"]), solve(&["--json"]));
    assert!(
        solve(&["--lang", "tlh"])
            .unwrap_err()
            .contains("en, de, es, fr, pt-BR, ru")
    );
}

#[test]
fn every_drawing_gives_its_pegs_or_asks_which_sign_is_the_peg() {
    for case in parse(include_str!("../data/drawings.json"))
        .as_array()
        .unwrap()
    {
        let [board, flag, text] =
            ["board", "flag", "text"].map(|field| case[field].as_str().unwrap());
        match Shell::new().run(&["play", "--board", board, flag, text], b"") {
            Ok(printed) => {
                let pegs = printed
                    .split(['(', '['])
                    .skip(1)
                    .filter_map(|peg| peg.split([')', ']']).next()?.trim().parse::<u8>().ok());
                assert_eq!(pegs.collect::<Value>(), case["pegs"], "{text}");
            }
            Err(complaint) => assert!(
                case["refused"].is_string() && complaint.contains("Which sign is the peg"),
                "{text}: {complaint}"
            ),
        }
    }
}

#[test]
fn why_adds_the_stranded_pegs_and_nothing_else_does() {
    let shell = Shell::new();
    let questions = [
        r#"{"pegs":[1,2,15],"why":true}"#,
        r#"{"pegs":[2,4],"why":true}"#,
        r#"{"board":"english","pegs":[1,2,31,32],"why":true,"par":true}"#,
        r#"{"pegs":[1,2,15]}"#,
    ];
    let answers = shell
        .run(&["solve", "--batch"], questions.join("\n").as_bytes())
        .unwrap();
    let stranded = |line| {
        serde_json::from_str::<serde_json::Value>(line)
            .unwrap()
            .get("stranded")
            .map(ToString::to_string)
    };
    let found: Vec<_> = answers.lines().map(stranded).collect();
    assert_eq!(
        found.iter().map(Option::as_deref).collect::<Vec<_>>(),
        [Some("[15]"), Some("null"), Some("null"), None]
    );
    let json = shell
        .run(&["solve", "--json", "--why", "--pegs", "1,2,15"], b"")
        .unwrap();
    assert_eq!(json.lines().next(), answers.lines().next());
    let table = shell
        .run(
            &[
                "solve",
                "--why",
                "--board",
                "english",
                "--pegs",
                "1,2,31,32",
            ],
            b"",
        )
        .unwrap();
    assert!(
        table.contains("( 1)!") && table.contains("Pegs 1 and 2 can never meet the others."),
        "{table}"
    );
}
