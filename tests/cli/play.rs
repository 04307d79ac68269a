use super::Shell;

#[test]
fn two_players_finish_a_game_in_the_terminal() {
    let typed = "\u{feff}4 over 2\r\nbanana\nUNDO\nundo\n hint \nhint\n4-1 6-4 1-6\n4-1 6-4\n1-6\nRestart\n4-1 6-4\n1-6 7-2\n\
                 10-3 12-5\n13-6 2-9\n3-10 15-6\n6-13 14-12\n11-13\nhint\nquit\nrestart\n";
    let shell = Shell::new();
    let printed = shell
        .run(&["play", "--players", "2"], typed.as_bytes())
        .unwrap();
    let mut rest = printed.as_str();
    for expected in [
        "( 2)  ( 3)",
        "13 pegs left. Player 1 to move, jump 2 of 2.",
        "\"banana\" is not a jump",
        "no jump to undo",
        "Move peg 4",
        "Try 4 over 2 into 1",
        "That is 3 jumps",
        "12 pegs left. Player 2 to move, jump 1 of 2.",
        "14 pegs left. Player 2 to move",
        "Genius: 1 peg left",
        "No jump is left",
    ] {
        rest = rest
            .split_once(expected)
            .unwrap_or_else(|| panic!("{expected:?} is missing or out of order in:\n{printed}"))
            .1;
    }
    assert!(!rest.contains("14 pegs"), "nothing is read after quit");
    assert_eq!(std::fs::read_dir(shell.0.path()).unwrap().count(), 0);
}

#[test]
fn moves_that_were_given_can_be_rewound_and_the_end_of_input_ends_the_game() {
    let typed = [&b"hint\nrewind\n\xff\xfe\n"[..], &[b'4'; 100_000]].concat();
    let printed = Shell::new()
        .run(&["play", "--moves", "4-1 6-4 13-6 4-13"], &typed)
        .unwrap();
    for expected in [
        "jump 3, 13 over 9, lost it",
        "12 pegs left",
        "is not a jump",
        "too long",
    ] {
        assert_eq!(
            printed.matches(expected).count(),
            1,
            "{expected:?} in:\n{printed}"
        );
    }
}

#[test]
fn the_terminals_words() {
    let mut printed = String::new();
    for (args, typed) in [
        (
            &["play", "--players", "2"][..],
            "help\nredo\nundo x\nrewind\n4-1 6-4 1-6\n4-1\nundo 2\nhint\nhint\n",
        ),
        (&["play", "--pegs", "1,2"], "1-4\nhint\n"),
        (&["play", "--pegs", "1,2,15"], "hint\n"),
        (&["play", "--board", "english"], ""),
        (&["solve", "--board", "triangle21", "--pegs", "1,2,5"], ""),
    ] {
        printed += &Shell::new().run(args, typed.as_bytes()).unwrap();
    }
    insta::assert_snapshot!(printed);
}

#[test]
fn the_terminal_solves_logs_and_reviews_a_figure() {
    let typed = "review\nsolve\n10-12 24-10 10-2\nlog\nreview\n";
    let printed = Shell::new()
        .run(&["play", "--figure", "Cross"], typed.as_bytes())
        .unwrap();
    for expected in [
        "the cross",
        "Reviews come after the game",
        "The best finish from here is 1 peg",
        "3. 10 over 5 into 2, by Player 1",
        "- Jump 3, 10 over 5",
    ] {
        assert!(printed.contains(expected), "{expected:?} in:\n{printed}");
    }
}

#[test]
fn a_daily_is_named_by_a_date_that_opens_with_its_year() {
    let solve = |args: &[&str]| Shell::new().run(&[&["solve", "--json"], args].concat(), b"");
    let monday = solve(&["--daily", "2027-01-04"]).unwrap();
    let json: serde_json::Value = monday.parse().unwrap();
    assert_eq!(
        (json["pegs"].as_array().unwrap().len(), &json["fewest"]),
        (8, &1.into())
    );
    for date in ["2027/1/4", " 2027.01.04 ", "20270104"] {
        assert_eq!(solve(&["--daily", date]).unwrap(), monday, "{date}");
    }
    for date in ["04/01/2027", "4.1.27", "2027-02-30"] {
        assert!(
            solve(&["--daily", date])
                .unwrap_err()
                .contains("year first"),
            "{date}"
        );
    }
    for date in ["0001-01-01", "9999-12-31"] {
        solve(&["--daily", date]).unwrap();
    }
    assert!(solve(&["--daily"]).unwrap().contains(r#""fewest":1"#));
    assert!(
        solve(&["--daily", "--board", "triangle"])
            .unwrap_err()
            .contains("english")
    );
}

#[test]
fn the_board_is_in_colour_only_where_that_is_wanted() {
    let has_colour = |variables: &[(&str, &str)]| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_onepeg"));
        let output = command
            .arg("solve")
            .env_clear()
            .envs(variables.iter().copied())
            .output();
        output.unwrap().stdout.contains(&0x1b)
    };
    assert!(!has_colour(&[]), "a pipe");
    assert!(has_colour(&[("CLICOLOR_FORCE", "1")]));
    assert!(!has_colour(&[("CLICOLOR_FORCE", "1"), ("NO_COLOR", "1")]));
}

#[test]
fn a_review_shows_the_board_before_the_slip_and_rewind_goes_there() {
    let printed = Shell::new()
        .run(
            &["play", "--level", "4"],
            b"24-32\n2-10\nreview\nrewind\npar\n",
        )
        .unwrap();
    let (_, review) = printed.split_once("The board before jump 1").unwrap();
    for part in [
        "(24)",
        "Peg 32 can never be reached again.",
        "4 pegs left",
        "Par is 2 moves: ",
    ] {
        assert!(review.contains(part), "{part} in {review}");
    }
}
