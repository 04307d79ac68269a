//! Copies of the database: the host's backups, and the one that is made before an upgrade.
//!
//! A copy holds people's data and no erasure reaches it, so none may be left about unnoticed.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, BufReader, Read};
use std::path::{Path, PathBuf};

use jiff::{SignedDuration, Timestamp};
use rusqlite::Connection;
use tempfile::NamedTempFile;

/// The copy from before an upgrade is removed once it is this old.
pub(super) const UPGRADE_COPY_KEPT: SignedDuration = SignedDuration::from_hours(7 * 24);
/// What a copy has in its name while it is still being written.
const PARTIAL: &str = "onepeg-partial-";

/// A whole copy that has no name of its own yet. It is removed unless it is published.
pub(super) struct Draft {
    file: NamedTempFile,
    /// A shared lock on the folder, which tells others that its partial copies are not all abandoned.
    _lock: Option<File>,
}

impl Draft {
    pub fn write(database: &Connection, folder: &Path) -> Result<Self, Box<dyn Error>> {
        remove_abandoned_drafts(folder);
        let lock = File::open(folder)
            .ok()
            .filter(|folder| folder.lock_shared().is_ok());
        let file = NamedTempFile::with_prefix_in(PARTIAL, folder)
            .map_err(|error| error.kind().to_string())?;
        database.execute("VACUUM INTO ?", [file.path().to_string_lossy()])?;
        file.as_file().sync_all()?;
        Ok(Self { file, _lock: lock })
    }

    /// Gives the copy its name. It never takes the place of a file.
    pub fn publish(self, path: &Path) -> io::Result<()> {
        self.file.persist_noclobber(path)?;
        // Without this, a power cut could lose the name of a file that is whole.
        #[cfg(unix)]
        File::open(folder(path))?.sync_all()?;
        Ok(())
    }

    fn is_same_as(&self, other: &Path) -> io::Result<bool> {
        let bytes =
            |path| io::Result::Ok(BufReader::new(File::open(path)?).bytes().map(Result::ok));
        Ok(bytes(self.file.path())?.eq(bytes(other)?))
    }
}

/// Copies a database of this format, unless an upgrade that was cut short has done so. Returns the copy's path.
pub(super) fn copy_before_upgrade(
    database: &Connection,
    path: &Path,
    format: usize,
) -> Result<PathBuf, Box<dyn Error>> {
    let draft = Draft::write(database, folder(path))?;
    let mut copy = sibling(path, &format!(".format-{format}.bak"));
    let mut number = 1;
    // A copy that differs may be all that is left of what came before a restore.
    while copy.exists() {
        if draft.is_same_as(&copy)? {
            return Ok(copy);
        }
        number += 1;
        copy = sibling(path, &format!(".format-{format}.{number}.bak"));
    }
    draft.publish(&copy)?;
    Ok(copy)
}

/// Removes the copies of earlier upgrades that have had their time.
pub(super) fn remove_old_upgrade_copies(database: &Path, now: Timestamp) {
    let name = sibling(database, ".format-");
    let prefix = name.file_name().unwrap_or_default().to_string_lossy();
    let is_copy = |name: &str| name.starts_with(&*prefix) && name.ends_with(".bak");
    for copy in files_in(folder(database), is_copy) {
        let made_at = fs::metadata(&copy).and_then(|file| file.modified());
        let made_at = made_at.ok().and_then(|time| Timestamp::try_from(time).ok());
        if made_at.is_some_and(|made_at| now.duration_since(made_at) >= UPGRADE_COPY_KEPT) {
            remove(&copy, "the copy from before an upgrade");
        }
    }
}

/// Removes what a kill has left of a copy, unless one is being made in this folder just now.
pub(super) fn remove_abandoned_drafts(folder: &Path) {
    let lock = File::open(folder).ok();
    if lock.as_ref().is_none_or(|folder| folder.try_lock().is_ok()) {
        for draft in files_in(folder, |name| name.starts_with(PARTIAL)) {
            remove(&draft, "an unfinished copy");
        }
    }
}

fn files_in(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries
        .filter(|entry| is_wanted(&entry.file_name().to_string_lossy()))
        .map(|entry| entry.path())
        .collect()
}

fn remove(path: &Path, what: &str) {
    match fs::remove_file(path) {
        Ok(()) => tracing::info!("removed {}, {what}", path.display()),
        Err(error) => tracing::warn!("could not remove {}, {what}: {error}", path.display()),
    }
}

pub(super) fn sibling(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

pub(super) fn folder(path: &Path) -> &Path {
    path.parent()
        .filter(|parent| !parent.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names_in(folder: &Path) -> Vec<String> {
        let name = |path: PathBuf| path.file_name().unwrap().to_string_lossy().into_owned();
        let mut names: Vec<String> = files_in(folder, |_| true).into_iter().map(name).collect();
        names.sort();
        names
    }

    #[test]
    fn an_upgrade_that_is_tried_again_makes_a_second_copy_only_of_other_data() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("test.db");
        let database = Connection::open(&path).unwrap();
        for change in [
            "CREATE TABLE numbers (n)",
            "",
            "INSERT INTO numbers VALUES (1)",
            "",
        ] {
            database.execute_batch(change).unwrap();
            copy_before_upgrade(&database, &path, 1).unwrap();
        }
        assert_eq!(
            names_in(folder.path()),
            ["test.db", "test.db.format-1.2.bak", "test.db.format-1.bak"]
        );
    }

    #[test]
    fn a_draft_is_left_alone_while_it_is_in_hand_and_never_takes_the_place_of_a_file() {
        let folder = tempfile::tempdir().unwrap();
        let taken = folder.path().join("taken");
        fs::write(&taken, "earlier").unwrap();
        fs::write(folder.path().join(format!("{PARTIAL}killed")), "half").unwrap();
        let draft = Draft::write(&Connection::open_in_memory().unwrap(), folder.path()).unwrap();
        remove_abandoned_drafts(folder.path());
        assert!(draft.file.path().exists() && draft.publish(&taken).is_err());
        assert_eq!(names_in(folder.path()), ["taken"]);
        assert_eq!(fs::read(taken).unwrap(), b"earlier");
    }
}
