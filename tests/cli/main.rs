//! The commands that need no token.

mod files;
mod goals;
mod play;
mod solve;

use std::io::Write;
use std::process::{Command, Stdio};

use tempfile::TempDir;

/// An empty folder to run the program in. Its environment is empty too, so there is no token.
struct Shell(TempDir);

impl Shell {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn command(&self, args: &[&str]) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_onepeg"));
        command.args(args).current_dir(self.0.path()).env_clear();
        // A slow machine must not change an answer.
        command.env("ONEPEG_SOLVER_MILLIS", "600000");
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    /// What it printed, or its one line of complaint.
    fn run(&self, args: &[&str], input: &[u8]) -> Result<String, String> {
        let mut child = self.command(args).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let output = std::thread::scope(|scope| {
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output().unwrap()
        });
        let [out, err] =
            [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        assert_eq!(
            err.lines().count(),
            usize::from(!output.status.success()),
            "{args:?}: {err}"
        );
        if output.status.success() {
            Ok(out)
        } else {
            Err(err)
        }
    }

    fn file(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.0.path().join(name)).unwrap()
    }
}

#[test]
fn a_wrong_command_line_gets_one_line_that_names_the_cause() {
    for (args, cause) in [
        (&["slove"][..], "solve"),
        (
            &["solve", "--board", "german"],
            "triangle, triangle21, english",
        ),
        (&["solve", "--empty", "16"], "No such hole: 16"),
        (&["solve", "--empty", "-1"], "1 to 15"),
        (
            &["solve", "--empty", "1", "--pegs", "2"],
            "cannot be used with",
        ),
        (
            &["solve", "--pegs", "3 pegs: 1, 6, 10"],
            "\"pegs\" does not name holes",
        ),
        (
            &["solve", "--pegs", "(2,1) (3,2)"],
            "\"(2,1)\" looks like a row",
        ),
        (&["solve", "--pegs", ""], "the board is empty"),
        (&["play", "--players", "5"], "from 1 to 4"),
        (&["render"], "--out"),
        (&["kit", "--out", "kit.pdf", "--paper", "a3"], "a4, letter"),
        (&["backup", "copy.db"], "does not exist"),
    ] {
        let complaint = Shell::new().run(args, b"").unwrap_err();
        assert!(complaint.contains(cause), "{args:?}: {complaint}");
    }
}
