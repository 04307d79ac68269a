//! The database as a file: opening, checking and migrating it.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::config::DbConfig;
use rusqlite::{Connection, ErrorCode, OpenFlags};
use rusqlite_migration::{M, Migrations};

use super::copies::{self, Draft, UPGRADE_COPY_KEPT, folder, sibling};

/// Every migration, in order. The list is append only: a released migration is never edited.
const MIGRATIONS: &[&str] = &[
    include_str!("../../migrations/0001_initial.sql"),
    include_str!("../../migrations/0002_erasure_and_outages.sql"),
    include_str!("../../migrations/0003_company.sql"),
    include_str!("../../migrations/0004_private_boards.sql"),
    include_str!("../../migrations/0005_browsers.sql"),
    include_str!("../../migrations/0006_puzzles.sql"),
    include_str!("../../migrations/0007_languages.sql"),
    include_str!("../../migrations/0008_truth_and_erasure.sql"),
    include_str!("../../migrations/0009_names_and_kept_places.sql"),
    include_str!("../../migrations/0010_suggestions.sql"),
    include_str!("../../migrations/0011_outside_channels.sql"),
    PARS,
    include_str!("../../migrations/0013_stars.sql"),
    include_str!("../../migrations/0014_weeks_and_welcome.sql"),
    include_str!("../../migrations/0015_explanations.sql"),
    include_str!("../../migrations/0016_unsolvable_starts.sql"),
    include_str!("../../migrations/0017_devices_and_travel.sql"),
];

/// The one migration that is done in Rust.
const PARS: &str = include_str!("../../migrations/0012_pars.sql");

/// How long a write waits for another program to let go of the database.
pub(super) const LOCK_WAIT: Duration = Duration::from_secs(1);

/// Why a database cannot be used.
/// Each message completes a sentence that begins "the database FILE".
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("is in use by another onepeg: stop that one, or set ONEPEG_DATABASE to another file")]
    InUse,
    #[error("is damaged ({0}) and was left untouched: restore a backup")]
    Damaged(String),
    #[error(
        "belongs to another program and was left untouched: set ONEPEG_DATABASE to another file"
    )]
    Foreign,
    #[error(
        "was written by a newer onepeg (format {0}) and was left untouched: upgrade onepeg, or restore a backup"
    )]
    Newer(u32),
    #[error("cannot be written ({0}): check its folder and permissions, or set ONEPEG_DATABASE")]
    Unwritable(String),
    #[error("cannot have a write-ahead log: set ONEPEG_DATABASE to a file on a local disk")]
    NoWriteAheadLog,
    #[error("does not exist: set ONEPEG_DATABASE to the bot's file")]
    Missing,
    #[error("could not be copied to {0} ({1})")]
    NotCopied(PathBuf, String),
}

impl From<rusqlite::Error> for OpenError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => {
                Self::Damaged(error.to_string())
            }
            _ => Self::Unwritable(error.to_string()),
        }
    }
}

impl From<io::Error> for OpenError {
    fn from(error: io::Error) -> Self {
        Self::Unwritable(error.to_string())
    }
}

type Result<T> = std::result::Result<T, OpenError>;

/// Opens the database, and returns it with the lock that keeps a second bot out for as long as it is held.
pub(super) fn open_for_writing(path: &Path) -> Result<(Connection, File)> {
    let version = if path.exists() {
        format_version(&open_for_reading(path)?)?
    } else {
        0
    };
    let lock = lock(path)?;
    copies::remove_abandoned_drafts(folder(path));
    if (1..MIGRATIONS.len()).contains(&version) {
        let copy = copies::copy_before_upgrade(&open_for_reading(path)?, path, version)
            .map_err(|error| OpenError::NotCopied(folder(path).into(), error.to_string()))?;
        let days = UPGRADE_COPY_KEPT.as_hours() / 24;
        tracing::info!(
            "upgrading the database; {} has it as it was, and is removed after {days} days",
            copy.display()
        );
    }
    keep_from_other_users(path)?;
    let mut connection = Connection::open(path)?;
    connection.busy_timeout(LOCK_WAIT)?;
    use_write_ahead_log(&connection)?;
    // NORMAL can lose the last commits in a power cut, after their jumps have been shown.
    // On macOS, so can FULL without `fullfsync`.
    connection.execute_batch(
        "PRAGMA synchronous = FULL; PRAGMA fullfsync = ON; PRAGMA secure_delete = ON",
    )?;
    migrate(&mut connection, MIGRATIONS)?;
    try_a_write(&connection)?;
    Ok((connection, lock))
}

/// Turns the write-ahead log on, without which each report would hold up every jump.
/// Where SQLite cannot, it says so only in its answer.
fn use_write_ahead_log(connection: &Connection) -> Result<()> {
    let mode: String = connection.query_row("PRAGMA journal_mode = WAL", (), |row| row.get(0))?;
    if mode == "wal" {
        Ok(())
    } else {
        Err(OpenError::NoWriteAheadLog)
    }
}

/// Creates the file for its owner alone, and makes it so if everyone can read it.
/// SQLite gives the files that it adds the same permissions.
#[cfg(unix)]
fn keep_from_other_users(path: &Path) -> io::Result<()> {
    use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};

    const OWNER: u32 = 0o700;
    const OTHERS: u32 = 0o007;
    if !path.exists() {
        File::options()
            .append(true)
            .create(true)
            .mode(0o600)
            .open(path)?;
    }
    let path = fs::canonicalize(path)?;
    for file in ["", "-wal", "-shm"].map(|suffix| sibling(&path, suffix)) {
        if let Ok(mode) = fs::metadata(&file).map(|file| file.permissions().mode())
            && mode & OTHERS != 0
            && let Err(error) = fs::set_permissions(&file, fs::Permissions::from_mode(mode & OWNER))
        {
            tracing::warn!(
                "other users of this machine can read {}: {error}",
                file.display()
            );
        }
    }
    Ok(())
}

/// Does nothing, since outside Unix a file has its folder's permissions.
#[cfg(not(unix))]
fn keep_from_other_users(_: &Path) -> io::Result<()> {
    Ok(())
}

pub(super) fn open_in_memory() -> Result<Connection> {
    let mut connection = Connection::open_in_memory()?;
    migrate(&mut connection, MIGRATIONS)?;
    Ok(connection)
}

pub(super) fn open_for_reading(path: &Path) -> rusqlite::Result<Connection> {
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    connection.busy_timeout(LOCK_WAIT)?;
    keep_statements(&connection)?;
    Ok(connection)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileState {
    Usable,
    NotYetCreated,
}

/// Checks, without changing it, that the bot could use this database.
pub fn inspect(path: &Path) -> Result<FileState> {
    let exists = path.exists();
    if exists {
        format_version(&open_for_reading(path)?)?;
        try_a_write(&Connection::open(path)?)?;
    }
    tempfile::tempfile_in(folder(path))?;
    Ok(if exists {
        FileState::Usable
    } else {
        FileState::NotYetCreated
    })
}

/// Writes a consistent copy, whether or not a bot is using the database. Never overwrites a file.
///
/// Once `is_stopped` says so, it fails and leaves nothing behind.
pub fn backup(
    path: &Path,
    copy: &Path,
    is_stopped: impl FnMut() -> bool + Send + 'static,
) -> Result<()> {
    const STEPS_BETWEEN_ASKING: i32 = 100;
    let not_copied =
        |why: &dyn std::fmt::Display| OpenError::NotCopied(copy.to_owned(), why.to_string());
    if !path.exists() {
        return Err(OpenError::Missing);
    }
    if copy.exists() {
        return Err(not_copied(&"that file already exists"));
    }
    let mut database = open_for_reading(path)?;
    // A copy of a damaged database is no backup.
    format_version(&database)?;
    database.progress_handler(STEPS_BETWEEN_ASKING, Some(is_stopped))?;
    let draft = Draft::write(&database, folder(copy)).map_err(|error| not_copied(&error))?;
    draft.publish(copy).map_err(|error| not_copied(&error))
}

/// The format of a database that is whole and ours, found without writing to it.
fn format_version(connection: &Connection) -> Result<usize> {
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", (), |row| row.get(0))?;
    if verdict != "ok" {
        return Err(OpenError::Damaged(
            verdict.lines().last().unwrap_or_default().to_owned(),
        ));
    }
    let version: u32 = connection.query_row("PRAGMA user_version", (), |row| row.get(0))?;
    let (tables, ours): (u32, u32) = connection.query_row(
        "SELECT count(*), count(*) FILTER (WHERE name = 'plays') FROM sqlite_schema",
        (),
        |row| Ok((row.get(0)?, row.get(1)?)),
    )?;
    if version as usize > MIGRATIONS.len() {
        Err(OpenError::Newer(version))
    } else if tables > 0 && (version == 0 || ours == 0) {
        Err(OpenError::Foreign)
    } else {
        Ok(version as usize)
    }
}

fn migrate(connection: &mut Connection, migrations: &[&str]) -> Result<()> {
    // With foreign keys on, a migration that rebuilds a table would delete that table's children.
    connection.pragma_update(None, "foreign_keys", false)?;
    let step = |&sql| match sql {
        PARS => M::up_with_hook(sql, |db| Ok(super::old_pars::measure(db)?)),
        _ => M::up(sql),
    };
    let steps = migrations
        .iter()
        .map(|sql| step(sql).foreign_key_check())
        .collect();
    Migrations::new(steps)
        .to_latest(connection)
        .map_err(|error| match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => OpenError::Damaged(other.to_string()),
        })?;
    connection.pragma_update(None, "foreign_keys", true)?;
    Ok(keep_statements(connection)?)
}

fn keep_statements(connection: &Connection) -> rusqlite::Result<()> {
    connection.set_prepared_statement_cache_capacity(128);
    // Otherwise SQLite plans some statements anew for each set of values.
    connection
        .set_db_config(DbConfig::SQLITE_DBCONFIG_ENABLE_QPSG, true)
        .map(drop)
}

/// Checks that the database takes writes.
/// SQLite opens a read-only file without complaint, and would fail only at the first jump.
fn try_a_write(connection: &Connection) -> Result<()> {
    Ok(connection.execute_batch("BEGIN IMMEDIATE; PRAGMA user_version = 0; ROLLBACK")?)
}

/// Locks a file beside the database, because closing any handle on the database would drop SQLite's
/// locks.
fn lock(path: &Path) -> Result<File> {
    let real_path = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let file = File::create(sibling(&real_path, ".lock"))?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
        Err(TryLockError::Error(error)) => Err(error.into()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_backup_that_is_stopped_leaves_no_file() {
        let [home, elsewhere] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let path = home.path().join("test.db");
        let (database, _lock) = open_for_writing(&path).unwrap();
        let fill = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1000)
                    INSERT INTO events SELECT i, i FROM n";
        database.execute_batch(fill).unwrap();
        let stopped = backup(&path, &elsewhere.path().join("copy.db"), || true);
        assert!(matches!(stopped, Err(OpenError::NotCopied(..))));
        assert_eq!(fs::read_dir(elsewhere.path()).unwrap().count(), 0);
    }

    #[test]
    fn commits_reach_the_disk_on_macos_too() {
        let folder = tempfile::tempdir().unwrap();
        let (connection, _lock) = open_for_writing(&folder.path().join("test.db")).unwrap();
        assert_eq!(
            connection.query_row("PRAGMA fullfsync", (), |row| row.get(0)),
            Ok(true)
        );
    }

    #[test]
    fn a_database_that_takes_no_write_ahead_log_is_refused() {
        let refused = use_write_ahead_log(&Connection::open_in_memory().unwrap());
        assert!(matches!(refused, Err(OpenError::NoWriteAheadLog)));
    }

    #[test]
    fn a_migration_that_rebuilds_a_table_keeps_its_children() {
        let mut connection = open_in_memory().unwrap();
        connection
            .execute_batch(
                "INSERT INTO servers (id) VALUES (7); INSERT INTO players (server_id) VALUES (7)",
            )
            .unwrap();
        let rebuild = "CREATE TABLE rebuilt (id INTEGER PRIMARY KEY); INSERT INTO rebuilt SELECT id FROM servers;
                       DROP TABLE servers; ALTER TABLE rebuilt RENAME TO servers";
        migrate(&mut connection, &[MIGRATIONS, &[rebuild]].concat()).unwrap();
        assert_eq!(
            connection.query_row("SELECT count(*) FROM players", (), |row| row.get(0)),
            Ok(1)
        );
    }
}
