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
        "13 pegs left. Player 1 to move, 1 jump left.",
        "\"banana\" is not a jump",
        "no jump to undo",
        "Move peg 4",
        "Try 4 over 2 into 1",
        "That is 3 jumps",
        "12 pegs left. Player 2 to move, 2 jumps left.",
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
        "jump 3, 13 over 9 into 6, lost it",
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
