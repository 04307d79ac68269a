//! `onepeg play`: the same game as in Discord, around one keyboard and on a database in memory.

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;

use anyhow::anyhow;

use super::args::PositionArgs;
use super::grid::Marks;
use super::{grid, read_line, runtime, say};
use crate::clock::Clock;
use crate::game::{Action, Minutes, Play, Refusal, Seats};
use crate::ids::{ChannelId, UserId};
use crate::place::{Channel, Place};
use crate::puzzle::Jump;
use crate::puzzle::notation::{MAX_CHARACTERS, Typed};
use crate::service::{
    Caller, Consent, Finish, GameOptions, ParChoice, Person, Problem, PuzzleChoice, Review, Role,
    Service, Sharing, Target, View, WayIn,
};
use crate::words::{Language, Text, sentence, tr};

/// The most bytes that are read of a line.
/// That is enough for the notation to see that a line is past its limit, in characters of any width.
const LONGEST_LINE: usize = 4 * (MAX_CHARACTERS + 2);
const FIRST_PLAYER: UserId = UserId(1);

/// What to say instead of showing the board.
type Complaint = String;

struct Terminal {
    service: Service,
    lang: Language,
    view: View,
    /// How many jumps a rewind keeps, according to a review of this position.
    reviewed_rewind: Option<usize>,
}

pub fn play(args: &PositionArgs, players: Seats) -> anyhow::Result<()> {
    let lang = args.language();
    let opening = args.opening()?;
    let service = Service::in_memory(Clock::Real)?;
    let choice = args
        .level()
        .map_or(PuzzleChoice::given(opening.puzzle), PuzzleChoice::level);
    runtime()?.block_on(async {
        let set_up = Terminal::set_up(service, lang, players, choice, &opening.jumps).await;
        let mut terminal = set_up.map_err(unexpected)?;
        say(tr!(
            lang,
            "terminal-opening",
            puzzle = args
                .level()
                .map_or(lang.puzzle(opening.puzzle), |_| lang.title(&terminal.view))
        ))?;
        lang.introduction(&terminal.view).map(say).transpose()?;
        say(tr!(lang, "terminal-commands"))?;
        terminal.converse().await
    })
}

impl Terminal {
    async fn set_up(
        service: Service,
        lang: Language,
        players: Seats,
        choice: PuzzleChoice,
        jumps: &[Jump],
    ) -> Result<Self, Problem> {
        let options = GameOptions {
            limit: Some(Minutes::UNTIMED),
            seats: Some(players),
            host_only: false,
            hints_off: false,
        };

        let mut view = service
            .start(&player(lang, FIRST_PLAYER), choice, options)
            .await?
            .view;
        for number in 2..=players.get() {
            let newcomer = player(lang, UserId(number.into()));
            view = service
                .act(&newcomer, Target::Channel, Action::Join)
                .await?;
        }
        let mut terminal = Self {
            service,
            lang,
            view,
            reviewed_rewind: None,
        };
        for &jump in jumps {
            terminal.view = terminal.act(Action::Jump(jump.into())).await?;
        }
        Ok(terminal)
    }

    async fn converse(&mut self) -> anyhow::Result<()> {
        self.show()?;
        while let Some(line) = prompt()? {
            let command = line
                .trim_matches(|c: char| !c.is_alphanumeric())
                .to_lowercase();
            let words: Vec<&str> = command.split_whitespace().collect();
            if let ["quit" | "exit" | "q"] = words[..] {
                break;
            }
            if let ["review"] = words[..] {
                self.review().await?;
                continue;
            }
            if let Some(answer) = self.answer_query(&words).await {
                say(answer.map_or_else(
                    |problem| explain(self.lang, problem),
                    |lines| {
                        lines
                            .iter()
                            .map(Text::to_string)
                            .collect::<Vec<_>>()
                            .join("\n")
                    },
                ))?;
                continue;
            }
            match self.carry_out(&words, &line).await {
                Ok(view) => {
                    self.view = view;
                    self.reviewed_rewind = None;
                    self.show()?;
                }
                Err(complaint) => say(complaint)?,
            }
        }
        Ok(())
    }

    /// The answer to a command that leaves the game as it is.
    async fn answer_query(&self, words: &[&str]) -> Option<Result<Vec<Text>, Problem>> {
        let lang = self.lang;
        let mover = self.mover();
        Some(match words {
            ["help"] => Ok(vec![sentence!(lang, "terminal-help")]),
            ["log"] => Ok(self.log()),
            ["solve"] => self
                .service
                .solve(&mover, Target::Channel, Sharing::Usual)
                .await
                .map(|solution| lang.solve_table(&solution.table)),
            ["par"] if self.view.par.is_none() => Ok(vec![sentence!(lang, "terminal-no-par")]),
            ["par"] => self
                .service
                .par_line(&mover, Target::Channel, ParChoice::AsItStands)
                .await
                .map(|line| vec![lang.par_line(line.par, &line.jumps).into()]),
            _ => return None,
        })
    }

    /// Prints a review, and the position to which a rewind goes back.
    async fn review(&mut self) -> io::Result<()> {
        let lang = self.lang;
        let present = move |review: &Review| (lang.slips(review), review.rewind());
        let (lines, rewind) = match self
            .service
            .review(&self.mover(), Target::Channel, Sharing::Usual, present)
            .await
        {
            Ok(review) => review,
            Err(problem) => return say(explain(lang, problem)),
        };
        if let Some(keep) = rewind {
            say(tr!(lang, "terminal-before-slip", number = keep + 1))?;
            let before = self.view.puzzle.after(self.view.jumps().take(keep));
            grid::print(
                before.start,
                Marks {
                    finish: before.finish,
                    peg: self.view.jumps().nth(keep).map(|jump| jump.from),
                    ..Marks::default()
                },
            )?;
            self.reviewed_rewind = Some(keep);
        }
        lines.iter().map(Text::to_string).try_for_each(say)
    }

    fn log(&self) -> Vec<Text> {
        let lang = self.lang;
        let line = |(number, play): (usize, &Play)| {
            let player = self
                .view
                .person(play.player)
                .map_or("", |person| &person.name);
            sentence!(
                lang,
                "log-jump",
                number = number,
                jump = lang.jump(play.jump),
                player = player
            )
        };
        match self.view.plays[..] {
            [] => vec![sentence!(lang, "log-empty")],
            _ => (1..).zip(&self.view.plays).map(line).collect(),
        }
    }

    async fn carry_out(&self, words: &[&str], line: &str) -> Result<View, Complaint> {
        let lang = self.lang;
        let outcome = match words {
            ["hint"] => {
                self.service
                    .hint(&self.mover(), Target::Channel, None, Sharing::Usual)
                    .await
            }
            _ => self.act(self.action(words, line)?).await,
        };
        outcome.map_err(|problem| explain(lang, problem))
    }

    fn action(&self, words: &[&str], line: &str) -> Result<Action<Person>, Complaint> {
        let lang = self.lang;
        match *words {
            ["undo", ref count @ ..] => jump_count(lang, count).map(Action::Undo),
            ["redo", ref count @ ..] => jump_count(lang, count).map(Action::Redo),
            ["restart"] => Ok(Action::Restart),
            ["rewind"] => match self
                .view
                .hint
                .and_then(|hint| hint.lost_after)
                .or(self.reviewed_rewind)
            {
                Some(keep) => Ok(Action::Rewind(keep)),
                None => Err(tr!(lang, "terminal-nothing-to-rewind")),
            },
            _ => match Typed::parse(line) {
                Ok(typed) => Ok(Action::TypedJumps(typed)),
                Err(misread) => Err(lang.misread(&misread, Some(self.view.position)).to_string()),
            },
        }
    }

    async fn act(&self, action: Action<Person>) -> Result<View, Problem> {
        self.service
            .act(&self.mover(), Target::Channel, action)
            .await
    }

    /// The caller for whoever types, who is taken to be the mover.
    fn mover(&self) -> Caller {
        player(
            self.lang,
            self.view.mover().map_or(FIRST_PLAYER, |person| person.user),
        )
    }

    fn show(&self) -> io::Result<()> {
        let lang = self.lang;
        let position = self.view.position;
        let hinted = self.view.hint.map(|hint| hint.jump.from);
        say("")?;
        let marks = Marks {
            finish: self.view.puzzle.finish,
            peg: hinted.or(self.view.last_jump().map(|jump| jump.to)),
            explanation: self.view.hint.and_then(|hint| hint.explanation),
            block: self.view.block(),
        };
        grid::print(position, marks)?;
        if let Some(jump) = self.view.last_jump() {
            say(tr!(lang, "last-jump", jump = lang.jump(jump)))?;
        }
        if position.is_finished() {
            let missed = lang
                .goal(self.view.puzzle)
                .filter(|_| position.peg_count() == 1);
            lang.moves(&self.view).or(missed).map(say).transpose()?;
            if self.view.finish.as_ref().is_some_and(Finish::has_one_star) {
                say(tr!(lang, "one-star-with-help"))?;
            }
            return say(tr!(
                lang,
                "terminal-ending",
                ending = lang.game_ending(&self.view)
            ));
        }
        lang.lesson_in_play(&self.view).map(say).transpose()?;
        if let Some(hint) = lang.hint(&self.view) {
            say(hint)?;
            if self.view.hint.is_some_and(|hint| hint.lost_after.is_some()) {
                say(tr!(lang, "terminal-rewind"))?;
            }
        }
        let pegs = position.peg_count();
        let legal = lang.short_jumps(position.jumps());
        say(match self.view.turn {
            Some(turn) if self.view.seated.len() > 1 => tr!(
                lang,
                "terminal-turn",
                pegs = pegs,
                mover = self.mover().person.name,
                number = turn.jump_number(),
                legal = legal
            ),
            _ => tr!(lang, "terminal-alone", pegs = pegs, legal = legal),
        })
    }
}

fn jump_count(lang: Language, words: &[&str]) -> Result<NonZeroUsize, Complaint> {
    match words {
        [] => Ok(NonZeroUsize::MIN),
        _ => words
            .join(" ")
            .parse()
            .map_err(|_| tr!(lang, "terminal-undo-how-many")),
    }
}

/// The caller for one player. Those around one keyboard may do anything, and are asked nothing.
fn player(lang: Language, user: UserId) -> Caller {
    let name = tr!(lang, "terminal-player", number = user.0);
    let place = Place::Channel(Channel {
        server: None,
        id: ChannelId(1),
    });
    Caller {
        role: Role::Moderator,
        consent: Consent::Given,
        ..Caller::new(Person { user, name }, place, WayIn::Terminal)
    }
}

fn prompt() -> io::Result<Option<String>> {
    if io::stdin().is_terminal() {
        write!(io::stdout(), "> ")?;
        io::stdout().flush()?;
    }
    read_line(LONGEST_LINE)
}

fn explain(lang: Language, problem: Problem) -> Complaint {
    match problem {
        Problem::Refused(Refusal::Finished, _) => tr!(lang, "terminal-finished"),

        Problem::NoParLine => tr!(lang, "problem-no-par-line"),
        Problem::Refused(refusal, view) => lang.refusal(&refusal, &view).to_string(),

        other => unexpected(other).to_string(),
    }
}

fn unexpected(problem: Problem) -> anyhow::Error {
    anyhow!("the game failed: {problem}")
}
