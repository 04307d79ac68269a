//! The commands that write a file. Each writes all of it or none.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, anyhow, bail};
use tempfile::NamedTempFile;

use super::args::{DataFile, Opening, PositionArgs};
use super::say;
use crate::log::note_if_failed;
use crate::puzzle::{Board, KitPuzzle, Named};
use crate::render::Paper;
use crate::service::Route;
use crate::solver::generate::Progress;
use crate::solver::{Key, Solver, generate};

pub fn render(args: &PositionArgs, out: &Path) -> anyhow::Result<()> {
    let lang = args.language();
    let Opening { puzzle, jumps } = args.opening()?;
    let bytes = if ending(out, &["png", "gif"])? == "png" {
        lang.picture(puzzle, &jumps).png()
    } else {
        let slips = Solver::new().slips(puzzle, &jumps);
        lang.replay(puzzle, &jumps, &slips).gif()
    };
    Draft::new(out)?.write(&bytes)?.publish()
}

pub fn kit(
    args: &PositionArgs,
    paper: Paper,
    out: &Path,
    key_file: Option<&Path>,
) -> anyhow::Result<()> {
    for path in [Some(out), key_file].into_iter().flatten() {
        ending(path, &["pdf"])?;
    }
    if key_file.is_some_and(|key| std::path::absolute(key).ok() == std::path::absolute(out).ok()) {
        bail!(
            "--key and --out name the same file; the key must be kept apart from the players' kit"
        );
    }
    let puzzle = args.puzzle()?;
    if puzzle.start.is_finished() {
        bail!("no jump is possible in this position, so there is nothing to play");
    }
    let printed = KitPuzzle {
        puzzle,
        level: args.level().filter(|level| level.puzzle() == puzzle),
    };
    let lang = args.language();
    let draft_key = |path| {
        let Key { outlook, jumps, .. } = Solver::new().teaching_key(puzzle, printed.level);
        if !outlook.is_proved() {
            bail!("this position is too large to solve exactly, so it has no key; leave out --key");
        }
        Draft::new(path)?.write(&lang.host_key(&Route { printed, jumps }, paper).pdf())
    };
    let players = Draft::new(out)?.write(&lang.kit(printed, paper).pdf())?;
    let key = key_file.map(draft_key).transpose()?;
    players.publish()?;
    key.map_or(Ok(()), Draft::publish)
}

pub fn book(out: &Path, file: DataFile, only: Option<Board>, seed: u64) -> anyhow::Result<()> {
    let is_of_every_board = !matches!(
        file,
        DataFile::English | DataFile::French | DataFile::Losses | DataFile::Levels
    );
    if only.is_some() && !is_of_every_board {
        bail!("--board goes with the pars and the pagodas only");
    }
    let draft = Draft::new(out)?;
    if let DataFile::English | DataFile::French | DataFile::Losses = file {
        say("pegs   positions    winnable     entries")?;
    }
    // The file is still wanted if nobody reads the progress.
    let show = |line: &str| note_if_failed("print a line", say(line));
    let report =
        |Progress {
             pegs,
             positions,
             winnable,
             entries,
         }| { show(&format!("{pegs:4}{positions:12}{winnable:12}{entries:12}")) };

    let boards = only.as_ref().map_or(Board::ALL, std::slice::from_ref);
    let bytes = match file {
        DataFile::English => generate::english::build(report),
        DataFile::French => generate::french::build(report),
        DataFile::Losses => generate::losses::build(report),
        #[cfg(feature = "pagodas")]
        DataFile::Pagodas => generate::pagodas::build(boards, seed, show).into(),
        DataFile::Pars => generate::pars::build(boards, show).into(),
        DataFile::Levels => generate::levels::build(seed, show).into(),
    };
    draft.write(&bytes)?.publish()
}

fn ending(path: &Path, known: &[&'static str]) -> anyhow::Result<&'static str> {
    let ending = known.iter().find(|known| {
        path.extension()
            .is_some_and(|ending| ending.eq_ignore_ascii_case(known))
    });
    ending.copied().with_context(|| {
        format!(
            "{} has an unknown file ending: use .{}",
            path.display(),
            known.join(" or .")
        )
    })
}

/// A file beside its destination, which is removed unless it is published.
struct Draft<'a> {
    file: NamedTempFile,
    path: &'a Path,
}

impl<'a> Draft<'a> {
    fn new(path: &'a Path) -> anyhow::Result<Self> {
        let folder = path
            .parent()
            .filter(|folder| !folder.as_os_str().is_empty())
            .unwrap_or(Path::new("."));
        if path.is_dir() {
            return Err(cannot_write(path, "it is a folder"));
        }
        // A plain temporary file would be readable by its owner alone.
        let file =
            tempfile::Builder::new().make_in(folder, |draft| std::fs::File::create_new(draft));
        let cause = |error: std::io::Error| {
            if folder.is_dir() {
                error.kind().to_string()
            } else {
                "there is no such folder".into()
            }
        };
        Ok(Self {
            file: file.map_err(|error| cannot_write(path, cause(error)))?,
            path,
        })
    }

    fn write(mut self, bytes: &[u8]) -> anyhow::Result<Self> {
        self.file
            .as_file_mut()
            .write_all(bytes)
            .map_err(|error| cannot_write(self.path, error))?;
        Ok(self)
    }

    fn publish(self) -> anyhow::Result<()> {
        self.file
            .persist(self.path)
            .map(drop)
            .map_err(|failed| cannot_write(self.path, failed.error))
    }
}

fn cannot_write(path: &Path, cause: impl std::fmt::Display) -> anyhow::Error {
    anyhow!("cannot write {}: {cause}", path.display())
}
