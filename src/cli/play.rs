//! `onepeg play`: the same game as in Discord, around one keyboard and on a database in memory.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;

use anyhow::anyhow;

use super::args::PositionArgs;
use super::solve::too_large;
use super::{grid, read_line, runtime, say};
use crate::game::{Action, Consent, Minutes, Refusal, Seats};
use crate::puzzle::notation::{MAX_CHARACTERS, Typed};
use crate::puzzle::{Jump, Puzzle};
use crate::service::{
    Caller, ChannelId, GameOptions, Person, Place, Problem, PuzzleChoice, Service, Target, UserId,
    View,
};
use crate::solver::TooLarge;
use crate::words::{self, count, list};

const COMMANDS: &str = "Type a jump, or undo, redo, hint, rewind, restart or quit.";
/// Enough for the notation to see that a line is past its limit, in characters of any width.
const LONGEST_LINE: usize = 4 * (MAX_CHARACTERS + 2);

struct Terminal {
    service: Service,
    view: View,
}

pub fn play(args: &PositionArgs, players: Seats) -> anyhow::Result<()> {
    let (start, jumps) = args.game()?;
    let service = Service::in_memory()?;
    runtime()?.block_on(async {
        let options = GameOptions {
            limit: Some(Minutes::UNTIMED),
            seats: Some(players),
            host_only: false,
        };
        let view = service
            .start(&player(1), PuzzleChoice::Given(Puzzle::new(start)), options)
            .await
            .map_err(unexpected)?
            .view;
        let mut terminal = Terminal { service, view };
        terminal.set_up(players, &jumps).await.map_err(unexpected)?;
        say(format_args!(
            "{}. A peg is shown in brackets.\n{COMMANDS}",
            words::puzzle(start)
        ))?;
        terminal.converse().await
    })
}

impl Terminal {
    async fn set_up(&mut self, players: Seats, jumps: &[Jump]) -> Result<(), Problem> {
        for number in 2..=players.get() {
            self.view = self
                .service
                .act(&player(number.into()), Target::Channel, Action::Join)
                .await?;
        }
        for &jump in jumps {
            self.view = self.act(Action::Jump(jump.into())).await?;
        }
        Ok(())
    }

    async fn converse(&mut self) -> anyhow::Result<()> {
        self.show()?;
        while let Some(line) = prompt()? {
            let command = line
                .trim_matches(|c: char| !c.is_alphanumeric())
                .to_lowercase();
            let outcome = match command.split_whitespace().collect::<Vec<_>>()[..] {
                ["quit" | "exit" | "q"] => break,
                ["help"] => Err(COMMANDS.into()),
                ["hint"] => self
                    .service
                    .hint(&self.mover(), Target::Channel, None)
                    .await
                    .map_err(explain),
                ref words => match self.action(words, &line) {
                    Ok(action) => self.act(action).await.map_err(explain),
                    Err(complaint) => Err(complaint),
                },
            };
            match outcome {
                Ok(view) => {
                    self.view = view;
                    self.show()?;
                }
                Err(complaint) => say(complaint)?,
            }
        }
        Ok(())
    }

    fn action(&self, words: &[&str], line: &str) -> Result<Action<Person>, String> {
        let view = &self.view;
        match *words {
            ["undo"] => Ok(Action::Undo(NonZeroUsize::MIN)),
            ["undo", jumps] => jumps
                .parse()
                .map(Action::Undo)
                .map_err(|_| "Say how many jumps, as in `undo 2`.".into()),
            ["redo"] => Ok(Action::Redo),
            ["restart"] => Ok(Action::Restart(Consent::Given)),
            ["rewind"] => {
                let lost_after = view.hint.and_then(|hint| hint.lost_after);
                lost_after
                    .map(Action::Rewind)
                    .ok_or("Rewind goes back to before a jump that a hint has named.".into())
            }
            _ => Typed::parse(line)
                .map(Action::TypedJumps)
                .map_err(|misread| words::misread(&misread, Some(view.position), str::to_owned)),
        }
    }

    async fn act(&self, action: Action<Person>) -> Result<View, Problem> {
        self.service
            .act(&self.mover(), Target::Channel, action)
            .await
    }

    /// Whoever types is taken to be the mover.
    fn mover(&self) -> Caller {
        let mover = self.view.mover();
        player(mover.map_or(1, |person| person.user.0))
    }

    fn show(&self) -> io::Result<()> {
        let view = &self.view;
        let position = view.position;
        say(format_args!("\n{}\n", grid::draw(position)))?;
        view.last_jump()
            .map_or(Ok(()), |jump| say(format_args!("Last jump: {jump}.")))?;
        if position.is_finished() {
            return say(format_args!(
                "{}. Type undo, restart or quit.",
                words::ending(position)
            ));
        }
        view.hint
            .map_or(Ok(()), |hint| say(words::hint(view, hint)))?;
        let turn = match view.seated.len() {
            1 => String::new(),
            _ => format!(
                " {} to move, {} left.",
                self.mover().person.name,
                count(view.turn.map_or(0, |turn| turn.jumps_left), "jump")
            ),
        };
        say(format_args!(
            "{} left.{turn} Jumps: {}.",
            words::pegs(position.peg_count()),
            list(position.jumps().map(Jump::short))
        ))
    }
}

fn player(number: u64) -> Caller {
    Caller {
        person: Person {
            user: UserId(number),
            name: format!("Player {number}"),
        },
        place: Place {
            server: None,
            channel: ChannelId(1),
        },
        is_moderator: true,
        is_manager: false,
        event: None,
    }
}

fn prompt() -> io::Result<Option<String>> {
    if io::stdin().is_terminal() {
        write!(io::stdout(), "> ")?;
        io::stdout().flush()?;
    }
    read_line(LONGEST_LINE)
}

fn explain(problem: Problem) -> String {
    match problem {
        Problem::Refused(Refusal::Misread(misread), view) => {
            words::misread(&misread, Some(view.position), str::to_owned)
        }
        Problem::Refused(Refusal::Finished, _) => {
            "No jump is left. Type undo, restart or quit.".into()
        }
        Problem::Refused(refusal, _) => {
            words::plain_refusal(&refusal).unwrap_or("That cannot be done now.".into())
        }
        Problem::TooLarge => format!("{}.", words::capitalised(&too_large(TooLarge).to_string())),
        other => unexpected(other).to_string(),
    }
}

fn unexpected(problem: Problem) -> anyhow::Error {
    anyhow!("the game failed: {problem:?}")
}
