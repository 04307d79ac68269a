//! The database going wrong, and what a host does: settings, `check` and `backup`.

use std::fs;
use std::process::Command;

use super::*;

/// Holds that a command fails with one line, and returns that line.
#[track_caller]
fn complaint(mut command: Command, status: i32) -> String {
    let output = command.output().unwrap();
    let line = String::from_utf8(output.stderr).unwrap();
    assert_eq!(
        (output.status.code(), line.lines().count()),
        (Some(status), 1),
        "{line}"
    );
    assert!(!line.contains("secret"));
    line
}

fn stop(world: &mut World) {
    world.bot().terminate();
    assert_eq!(world.bot().exit_code(), Some(0));
    world.kill();
}

#[test]
fn with_the_database_locked_the_player_is_told_and_can_try_again() {
    let world = World::new();
    let channel = world.game(&[]);
    let other = world.game(&[]);
    let lock = world.database();
    lock.execute_batch("BEGIN IMMEDIATE").unwrap();
    channel
        .press(ANA, "4 over 2")
        .private()
        .says("was not saved");
    other.mention(ANA, "4 over 2");
    other.reads("was not saved");
    drop(lock);
    assert_eq!(world.assert_board_is_true(&channel), 0);
    channel.jump(ANA, "4 over 2");
    other.jump(ANA, "4 over 2");
}

#[cfg(target_os = "linux")]
#[test]
fn with_the_disk_full_the_player_is_told_and_can_try_again() {
    use rustix::process::{Resource, Rlimit, prlimit};

    let mut world = World::new();
    let channel = world.game(&[]);
    channel.jump(ANA, "4 over 2");
    let pid = Some(world.bot().pid());
    let usual = prlimit(
        pid,
        Resource::Fsize,
        Rlimit {
            current: Some(1),
            maximum: None,
        },
    )
    .unwrap();
    channel
        .press(ANA, "6 over 5")
        .private()
        .says("was not saved");
    world.bot().prints("the database refused a request");
    assert_eq!(world.assert_board_is_true(&channel), 1);
    prlimit(pid, Resource::Fsize, usual).unwrap();
    channel.jump(ANA, "6 over 5");
}

#[test]
fn a_database_that_cannot_be_used_is_refused_and_left_untouched() {
    let mut world = World::new();
    world.channel().win(ANA);
    stop(&mut world);
    let whole = fs::read(world.folder().join("onepeg.db")).unwrap();
    let with = |at: usize, bytes: &[u8]| [&whole[..at], bytes, &whole[at + bytes.len()..]].concat();
    for (number, (bytes, advice)) in [
        (
            b"not a database, but long enough to be taken for one".repeat(9),
            "is damaged",
        ),
        (with(4096 * 3, &[0xff; 8192]), "is damaged"),
        (whole[..whole.len() / 2].to_vec(), "is damaged"),
        (with(60, &99_u32.to_be_bytes()), "newer onepeg"),
        (with(60, &[0; 4]), "another program"),
        // SQLite's own mark of a file that it may read and not write, which holds for root too.
        (with(18, &[3]), "cannot be written"),
    ]
    .into_iter()
    .enumerate()
    {
        let path = world.folder().join(format!("{number}.db"));
        fs::write(&path, &bytes).unwrap();
        for args in ["run", "check"] {
            let mut command = world.command(&[args]);
            command.env("ONEPEG_DATABASE", &path);
            let line = complaint(command, 1);
            assert!(
                line.contains(advice) && line.contains(&format!("{number}.db")),
                "{line}"
            );
            assert!(fs::read(&path).unwrap() == bytes, "{advice}");
        }
    }
    let mut command = world.command(&[]);
    command.env("ONEPEG_DATABASE", "no/such/folder.db");
    assert!(complaint(command, 1).contains("cannot be written"));
}

#[test]
fn a_second_bot_on_the_same_database_is_refused() {
    let world = World::new();
    assert!(complaint(world.command(&[]), 1).contains("in use by another onepeg"));
    world.game(&[]).jump(ANA, "4 over 2");
}

#[test]
fn a_backup_of_a_running_bot_restores_its_games_and_records() {
    let mut world = World::new();
    world.channel().win(BEN);
    let channel = world.game(&[]);
    channel.jump(ANA, "4 over 2");
    assert!(
        world
            .command(&["backup", "copy.db"])
            .output()
            .unwrap()
            .status
            .success()
    );
    assert!(complaint(world.command(&["backup", "copy.db"]), 1).contains("already exists"));
    channel.jump(ANA, "6 over 5");
    channel.jump(ANA, "1 over 3");

    stop(&mut world);
    for file in ["onepeg.db", "onepeg.db-wal", "onepeg.db-shm"] {
        let _ = fs::remove_file(world.folder().join(file));
    }
    fs::copy(
        world.folder().join("copy.db"),
        world.folder().join("onepeg.db"),
    )
    .unwrap();
    world.start();
    // The board is now ahead of the database, and a press puts that right too.
    channel.press(ANA, "7 over 4").private().says("moved on");
    assert_eq!(world.assert_board_is_true(&channel), 1);
    channel.jump(ANA, "6 over 5");
    channel.ask(BEN, "/peg stats").says("One-peg finishes: 1");
}

#[test]
fn check_reports_what_is_fine_and_what_to_fix() {
    let world = World::without_bot();
    let report = String::from_utf8(world.command(&["check"]).output().unwrap().stdout).unwrap();
    for part in [
        "onepeg.db will be created",
        "accepts the token",
        "Invite link",
        "Plain chat moves are off",
    ] {
        assert!(report.contains(part), "{report}");
    }
    assert_eq!(
        fs::read_dir(world.folder()).unwrap().count(),
        0,
        "it leaves nothing behind"
    );
    world.inject("GET", "/oauth2", 3, Effect::Error(503, 0));
    assert!(complaint(world.command(&["check"]), 1).contains("could not reach http://127.0.0.1"));
}

#[test]
fn a_missing_or_rejected_token_or_an_unknown_setting_says_what_to_fix() {
    let world = World::without_bot();
    for args in [&[][..], &["check"]] {
        let mut command = world.command(args);
        command.env_remove("DISCORD_TOKEN");
        let line = complaint(command, 2);
        assert!(
            line.contains("DISCORD_TOKEN") && line.contains("onepeg play"),
            "{line}"
        );

        let mut command = world.command(args);
        command.env("DISCORD_TOKEN", "another.secret");
        assert!(complaint(command, 1).contains("rejected the token"));
    }
    fs::write(
        world.folder().join("config.toml"),
        "# mine\ndatabse = 'x.db'\n",
    )
    .unwrap();
    assert!(
        complaint(world.command(&[]), 1).contains("config.toml, line 2: unknown setting `databse`")
    );
    assert!(
        complaint(world.command(&["--config", "absent.toml"]), 1)
            .contains("cannot read absent.toml")
    );
}

#[test]
fn the_bot_runs_from_a_file_as_people_save_it_and_the_environment_wins() {
    let mut world = World::without_bot();
    let text = format!(
        "\u{feff}token = \" Bot {TOKEN} \"\r\ndatabase = \"from-file.db\"\r\nlog = \"debug\"\r\n"
    );
    fs::write(world.folder().join("mine.toml"), text).unwrap();
    let mut command = world.command(&["run", "--config", "mine.toml"]);
    command
        .env_remove("DISCORD_TOKEN")
        .env("ONEPEG_DATABASE", "onepeg.db");
    world.launch(command);
    world.channel().win(ANA);
    assert!(world.count("results") == 1 && !world.folder().join("from-file.db").exists());
}

#[test]
fn the_containers_entry_point_keeps_starts_ninety_seconds_apart() {
    let folder = tempfile::tempdir().unwrap();
    std::os::unix::fs::symlink("/bin/echo", folder.path().join("onepeg")).unwrap();
    let script = "sleep() { echo sleep $1; }; date() { echo $NOW; }; . \"$0\"";
    for (now, command, expected) in [
        ("1000", "run", "run\n"),
        ("1010", "check", "check\n"),
        ("1020", "run", "sleep 70\nrun\n"),
        ("1110", "run", "run\n"),
    ] {
        let output = Command::new("/bin/sh")
            .args([
                "-c",
                script,
                concat!(env!("CARGO_MANIFEST_DIR"), "/deploy/entrypoint.sh"),
                command,
            ])
            .env("PATH", format!("{}:/usr/bin:/bin", folder.path().display()))
            .env("NOW", now)
            .current_dir(&folder)
            .output();
        assert_eq!(String::from_utf8(output.unwrap().stdout).unwrap(), expected);
    }
}

#[test]
fn no_other_user_can_read_the_database_whether_it_is_new_or_was_open_to_all() {
    use std::os::unix::fs::PermissionsExt;

    let mut world = World::new();
    let files =
        ["onepeg.db", "onepeg.db-wal", "onepeg.db-shm"].map(|name| world.folder().join(name));
    let modes = || {
        files
            .each_ref()
            .map(|file| file.metadata().unwrap().permissions().mode() & 0o777)
    };
    assert_eq!(modes(), [0o600; 3]);
    world.kill();
    for file in &files {
        std::fs::set_permissions(file, PermissionsExt::from_mode(0o644)).unwrap();
    }
    world.start();
    assert_eq!(modes(), [0o600; 3]);
}

#[test]
fn a_backup_that_is_interrupted_leaves_no_copy() {
    let mut world = World::new();
    world.kill();
    world.sql(
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 2000000)
         INSERT INTO events SELECT i, i FROM n",
    );
    let folder = world.folder().join("backups");
    std::fs::create_dir(&folder).unwrap();
    let files = || {
        std::fs::read_dir(&folder)
            .unwrap()
            .map(|file| file.unwrap().file_name())
            .collect::<Vec<_>>()
    };
    let mut backup = Process::spawn(world.command(&["backup", "backups/monday.db"]));
    eventually("the copy to begin", || files().pop());
    backup.terminate();
    // On a fast machine the signal may come too late, and the copy is then whole.
    let whole = (backup.exit_code() == Some(0)).then_some("monday.db");
    assert_eq!(files(), whole.as_slice());
}
