//! The command line.

mod args;
mod files;
mod grid;
mod host;
mod play;
mod solve;

use std::io::{self, Write};
use std::process::ExitCode;

use clap::Parser;
use clap::error::ErrorKind;

use args::{Cli, Command};

/// The exit status for a command line that is wrong, and for a missing token.
const USAGE: u8 = 2;

/// Runs the `onepeg` program with the process's arguments, and returns its exit status.
pub fn main() -> ExitCode {
    let Cli { config, command } = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(asked)
            if matches!(
                asked.kind(),
                ErrorKind::DisplayHelp | ErrorKind::DisplayVersion
            ) =>
        {
            asked.exit()
        }
        Err(mistake) => return fail(&args::one_line(&mistake), USAGE),
    };
    let config = config.as_deref();
    let outcome = match command.unwrap_or(Command::Run) {
        Command::Run => host::run(config),
        Command::Serve { listen } => host::serve(config, listen),
        Command::Check => host::check(config),
        Command::Backup { file } => host::backup(config, &file),
        Command::Play { players, position } => play::play(&position, players),
        Command::Solve { batch: true, .. } => solve::batch(),
        Command::Solve {
            json: true,
            extras,
            position,
            ..
        } => solve::as_json(&position, extras),
        Command::Solve {
            extras, position, ..
        } => solve::as_table(&position, extras),
        Command::Render { out, position } => files::render(&position, &out),
        Command::Kit {
            out,
            key,
            paper,
            position,
        } => files::kit(&position, paper, &out, key.as_deref()),
        Command::Book {
            out,
            of,
            board,
            seed,
        } => files::book(&out, of, board, seed),
    };
    match outcome {
        Ok(()) => ExitCode::SUCCESS,
        // Whoever was reading has had enough, as `head` does.
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => fail(
            &format!("{error:#}"),
            if error.is::<host::NoToken>() {
                USAGE
            } else {
                1
            },
        ),
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    let kind = error.downcast_ref().map(io::Error::kind);
    kind == Some(io::ErrorKind::BrokenPipe)
}

fn fail(message: &str, status: u8) -> ExitCode {
    let _ = writeln!(
        io::stderr(),
        "onepeg: {}",
        message.replace(['\r', '\n'], " ")
    );
    ExitCode::from(status)
}

/// Prints a line. Unlike `println!`, it does not panic when nobody is reading.
fn say(line: impl std::fmt::Display) -> io::Result<()> {
    writeln!(io::stdout(), "{line}")
}

fn runtime() -> io::Result<tokio::runtime::Runtime> {
    tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
}

/// The next line of input, or `None` at its end.
/// All but the first `most` bytes of a line are dropped unread.
fn read_line(most: usize) -> io::Result<Option<String>> {
    use std::io::{BufRead, Read};

    let mut input = io::stdin().lock();
    let mut line = Vec::new();
    if input
        .by_ref()
        .take(most as u64)
        .read_until(b'\n', &mut line)?
        == 0
    {
        return Ok(None);
    }
    if line.len() == most && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    Ok(Some(String::from_utf8_lossy(&line).into_owned()))
}
