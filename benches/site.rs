//! The site: each screen's first load, what a link's picture costs, and what a crawler costs the players.

mod common;

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::thread;
use std::time::{Duration, Instant};

use common::{Times, cpu_milliseconds, timed};
use onepeg::internals::{Board, Named, Picture, Position, Puzzle};
use serde_json::json;
use stand_in::{Browser, Site, World};

/// The contestants take turns in rounds, so that a change in the machine's speed hits both alike.
const ROUNDS: usize = 6;
const JUMPS_A_ROUND: usize = 500;
const BETWEEN_JUMPS: Duration = Duration::from_millis(7);
const FETCHES_A_SECOND: u32 = 100;
const PICTURES: usize = 1000;

/// In KiB with its headers: the HTML, what it names, and every picture that any script or sheet can ask for.
fn first_load(site: &Site, path: &str) -> f64 {
    let html = site.text(path);
    let is_fetched = |part: &&str| part.starts_with("/files/") || part.starts_with("/manifest");
    let mut paths: Vec<String> = html
        .split('"')
        .filter(is_fetched)
        .map(String::from)
        .collect();
    let folder = paths[0].rsplit_once('/').unwrap().0.to_owned();
    let pictures = Board::ALL.iter().map(|board| board.name()).chain([
        "aquamarine",
        "topaz",
        "emerald",
        "ruby",
        "flag",
    ]);
    paths.extend(
        pictures
            .map(|name| format!("{folder}/{name}.svg"))
            .chain([path.into()]),
    );
    paths.sort();
    paths.dedup();
    let size = |path: &String| {
        let (head, body) = site
            .with("accept-encoding", "gzip")
            .fetch(&format!("GET {path}"));
        assert!(head.starts_with("HTTP/1.1 200"), "{path}");
        head.len() + body.len()
    };
    paths.iter().map(size).sum::<usize>() as f64 / 1024.0
}

/// English puzzles that differ, so that no cache has them.
fn fresh_puzzles(seed: u64) -> impl Iterator<Item = Puzzle> {
    let mut random = fastrand::Rng::with_seed(seed);
    let puzzles = std::iter::repeat_with(move || {
        Puzzle::new(Position::from_bits(Board::ENGLISH, random.u64(..)))
    });
    puzzles.filter(|puzzle| !puzzle.start.is_finished())
}

fn fetch_picture(site: &Site, puzzle: Puzzle) -> usize {
    let (head, png) = site.fetch(&format!("GET /preview{}.png", puzzle.path()));
    assert!(head.starts_with("HTTP/1.1 200"), "{head}");
    png.len()
}

fn crawl(site: &Site, seed: u64, is_over: &AtomicBool) {
    let started = Instant::now();
    for (number, puzzle) in (0..)
        .zip(fresh_puzzles(seed))
        .take_while(|_| !is_over.load(Relaxed))
    {
        thread::sleep(
            (Duration::from_secs(number) / FETCHES_A_SECOND).saturating_sub(started.elapsed()),
        );
        assert_eq!(site.status(&format!("GET {}", puzzle.path())), 200);
        fetch_picture(site, puzzle);
    }
}

fn jumps(world: &World) -> Vec<Duration> {
    let mut pages: Vec<Browser> = (0..5).map(|_| world.site().newcomer().open("")).collect();
    let jump = |number: usize| {
        let page = &mut pages[number % 5];
        thread::sleep(BETWEEN_JUMPS);
        let (time, ()) = timed(|| page.does(json!({ "type": "jump", "from": 4, "to": 1 })));
        page.does("undo");
        time
    };
    (0..JUMPS_A_ROUND).map(jump).collect()
}

fn main() {
    let mut world = World::without_bot();
    world.discord.change(|state| state.manual_time = None);
    world.serve(&[("ONEPEG_TRUSTED_PROXY", "127.0.0.1")]);
    let crawler = world.site().with("x-forwarded-for", "192.0.2.1");

    println!("\nThe first load in KiB (target 60)");
    let triangle = Puzzle::new(Position::usual_start(Board::TRIANGLE)).path();
    for path in [
        "/",
        "/daily",
        "/levels",
        "/level/21",
        "/boards",
        "/boards/english",
        &triangle,
        &format!("{triangle}?moves=4-1,6-4"),
    ] {
        let [english, russian] =
            ["en", "ru"].map(|code| first_load(&crawler.with("accept-language", code), path));
        println!("{path:<40}{english:>6.1}{russian:>6.1} in Russian");
    }

    let pid = world.bot().pid().as_raw_pid();
    let (before, mut largest) = (cpu_milliseconds(pid), 0);
    for puzzle in fresh_puzzles(1).take(PICTURES) {
        thread::sleep(Duration::from_millis(5));
        largest = largest.max(fetch_picture(&crawler, puzzle));
    }
    let served = (cpu_milliseconds(pid) - before) / PICTURES as f64;
    let draw = |puzzle: Puzzle| timed(|| Picture::plain(puzzle.start).png_from_nothing()).0;
    let drawn = fresh_puzzles(1)
        .take(PICTURES)
        .map(draw)
        .collect::<Times>()
        .percentile(50);
    println!(
        "A preview takes {served:.2} ms of CPU with its request, {:.2} times a board's PNG drawn afresh. The largest is {:.1} KiB.",
        served / drawn,
        largest as f64 / 1024.0
    );

    let (mut quiet, mut crawled) = (Vec::new(), Vec::new());
    for round in 0..ROUNDS {
        quiet.extend(jumps(&world));
        let is_over = AtomicBool::new(false);
        thread::scope(|scope| {
            scope.spawn(|| crawl(&crawler, 2 + round as u64, &is_over));
            crawled.extend(jumps(&world));
            is_over.store(true, Relaxed);
        });
    }
    let [quiet, crawled] =
        [quiet, crawled].map(|times| times.into_iter().collect::<Times>().percentile(99));
    println!(
        "A jump's p99 is {quiet:.2} ms, and {crawled:.2} ms beside {FETCHES_A_SECOND} links and pictures a second: {:.2} times (target 3).",
        crawled / quiet
    );
}
