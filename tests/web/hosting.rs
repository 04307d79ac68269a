//! Starting, stopping and watching the server.

use super::*;

fn complaint(world: &World, args: &[&str], setting: (&str, &str)) -> (Option<i32>, String) {
    let output = world
        .command(args)
        .env(setting.0, setting.1)
        .output()
        .unwrap();
    (
        output.status.code(),
        String::from_utf8(output.stderr).unwrap(),
    )
}

#[test]
fn what_keeps_it_from_starting_is_named() {
    let mut world = World::serving(&[]);
    let taken = world.site().address;
    for (args, setting, code, cause) in [
        (
            &["serve"][..],
            ("ONEPEG_LISTEN", "0"),
            1,
            "in use by another onepeg",
        ),
        (
            &["serve", "--listen", &taken],
            ("ONEPEG_DATABASE", "other.db"),
            1,
            "cannot listen on 127.0.0.1",
        ),
        (
            &["serve", "--listen", "everywhere"],
            ("ONEPEG_LOG", ""),
            2,
            "127.0.0.1:8015",
        ),
        (
            &["run"],
            ("ONEPEG_PUBLIC_URL", "https://pegs.example.org"),
            1,
            "listen is not",
        ),
        (&["run"], ("DISCORD_TOKEN", ""), 2, "onepeg serve"),
    ] {
        let (status, said) = complaint(&world, args, setting);
        assert!(
            status == Some(code) && said.contains(cause),
            "{args:?}: {said}"
        );
    }
    let _open = world.site().open("");
    world.bot().terminate();
    assert_eq!(world.bot().exit_code(), Some(0));
    assert_eq!(world.discord.lock().request_count, 0);
}

#[test]
fn the_files_are_compressed_and_are_not_sent_twice() {
    let world = World::serving(&[]);
    let site = world.site();
    let (head, plain) = site.fetch("GET /main.js");
    assert!(
        site.with("accept-encoding", "br, gzip")
            .fetch("GET /main.js")
            .1
            .len()
            < plain.len() / 2
    );
    let tag = head.split_once("etag: ").unwrap().1.lines().next().unwrap();
    assert_eq!(site.with("if-none-match", tag).status("GET /main.js"), 304);
    assert!(site.text("/").contains("Games played") && !site.text("/").contains("{{"));
    assert!(
        site.fetch("GET /kit/english/cross/letter")
            .1
            .starts_with(b"%PDF")
    );
    for path in [
        "/types.d.ts",
        "/../Cargo.toml",
        "/metrics",
        "/kit/triangle/16/a4",
    ] {
        assert_eq!(site.status(&format!("GET {path}")), 404, "{path}");
    }
}

#[test]
fn the_metrics_count_both_front_ends() {
    let mut world = World::without_bot();
    let mut command = world.command(&[]);
    command
        .env("ONEPEG_LISTEN", "0")
        .env("ONEPEG_METRICS_LISTEN", "0");
    world.launch(command);
    let monitor = world.site_after("the metrics are on ");
    let channel = world.game(&[]);
    world.inject(
        "POST",
        format!("/channels/{}", channel.id),
        1,
        Effect::RateLimit(0.0),
    );
    channel.mention(ANA, "4-1 6-4");
    channel.shows("12 pegs");
    let mut guest = world.site().newcomer().open("");
    guest.does(jump(4, 1));
    for line in [
        "onepeg_jumps_total 3",
        "onepeg_reply_seconds_count{front_end=\"web\"} 1",
        "onepeg_reply_seconds_count{front_end=\"discord\"} 2",
        "onepeg_queue_length{queue=\"solver\"} 0",
        "onepeg_discord_429_total 1",
        "onepeg_shards_connected 1",
        "onepeg_web_connections 1",
    ] {
        eventually(line, || {
            monitor
                .text("/metrics")
                .lines()
                .any(|found| found == line)
                .then_some(())
        });
    }
    assert_eq!(monitor.text("/healthz"), "ok\n");
}
