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
    let html = site.text("/");
    let script = html
        .split('"')
        .find(|part| part.ends_with("play.js"))
        .unwrap();
    let (head, plain) = site.fetch(&format!("GET {script}"));
    let (_, packed) = site
        .with("accept-encoding", "br, gzip")
        .fetch(&format!("GET {script}"));
    assert!(packed.len() < plain.len() / 2 && head.contains("immutable"));
    assert!(site.fetch("GET /files/0/play.js").0.contains("no-cache"));
    assert!(site.text("/").contains("Games played") && !site.text("/").contains("{{"));
    assert!(
        site.fetch("GET /kit/english/cross/letter")
            .1
            .starts_with(b"%PDF")
    );
    for path in [
        "/files/0/types.d.ts",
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

#[test]
fn an_invite_on_loopback_says_that_it_works_on_this_computer_alone() {
    let world = World::serving(&[]);
    let invite = world.site().newcomer().open("").ask("invite");
    assert!(
        invite["warning"]
            .as_str()
            .unwrap()
            .contains("--listen 0.0.0.0:8015")
    );
}

#[test]
fn listening_everywhere_it_prints_and_invites_to_an_address_of_the_network() {
    let mut world = World::without_bot();
    world.spawn(world.command(&["serve", "--listen", "0.0.0.0:0"]));
    world.bot().prints("The page is at ");
    let printed = eventually("the address on loopback", || {
        Some(world.bot().output()).filter(|all| all.contains("127.0.0.1"))
    });
    assert!(!printed.contains("0.0.0.0"), "{printed}");
    let addresses: Vec<&str> = printed
        .split_whitespace()
        .filter_map(|word| word.strip_prefix("http://"))
        .collect();
    let invite = Site::at(addresses[addresses.len() - 1].into())
        .newcomer()
        .open("")
        .ask("invite");
    assert!(
        invite["link"]
            .as_str()
            .unwrap()
            .starts_with(&format!("http://{}/#table=", addresses[0]))
    );
    // A machine that is on no network has only the one address.
    assert_eq!(invite["warning"].is_string(), addresses.len() == 1);
}

#[test]
fn behind_a_proxy_that_the_settings_do_not_know_the_page_and_the_log_name_the_setting() {
    let mut world = World::serving(&[("ONEPEG_TRUSTED_PROXY", "192.0.2.1")]);
    let proxied = world
        .site()
        .with("origin", "https://pegs.example.org")
        .with("x-forwarded-for", "203.0.113.5");
    for _ in 0..3 {
        assert_eq!(proxied.connect().err(), Some(403));
    }
    assert!(String::from_utf8_lossy(&proxied.fetch("POST /socket").1).contains("set public_url"));
    world
        .bot()
        .prints("\"https://pegs.example.org\": if that is your own address for it, set public_url");
    let log = world.bot().output();
    assert_eq!(log.matches("set trusted_proxy to 127.0.0.1").count(), 1);
    assert!(!log.contains("203.0.113.5"));
}
