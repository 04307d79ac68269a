//! Who reads which language.

use super::*;

const GERMAN: Person = ANA.speaking("de");
const BRAZILIAN: Person = BEN.speaking("pt-BR");

#[test]
fn a_german_and_a_brazilian_finish_a_game_on_a_board_in_the_servers_language() {
    let world = World::new();
    let channel = world.channel();
    channel
        .ask(MANAGER, "/peg-admin settings language:fr")
        .says("Français");
    channel.change(GERMAN, "/peg start");
    channel.change(BRAZILIAN, "/peg join");
    channel
        .ask(BRAZILIAN, "/jump move:4 sobre 2")
        .says("Você sugeriu");
    for (index, jump) in TRIANGLE_KEY.into_iter().enumerate() {
        let (mover, over) = [(GERMAN, "über"), (BRAZILIAN, "sobre")][index / 2 % 2];
        if index == 2 {
            channel
                .ask(GERMAN, "/jump move:1 uber 3")
                .says("vorgeschlagen");
        }
        channel
            .play(mover, &jump.replace("over", over))
            .says(&jump.replace("over", "par-dessus"));
    }
    channel.board().says("Génie");
    channel
        .ask(CY.speaking("ja"), "/peg stats")
        .says("No stats yet");
    channel
        .ask(MANAGER, "/peg-admin settings language:klingon")
        .says("en, de, es, fr, pt-BR, ru");
}

#[test]
fn without_a_setting_a_game_keeps_its_starters_language_also_for_a_timer_after_a_restart() {
    let mut world = World::new();
    let channel = world.channel();
    channel.change(GERMAN, "/peg start");
    channel.change(BRAZILIAN, "/peg join").says("ist dran");
    channel.press(GERMAN, "4 ↗ 1");
    channel.shows("4 über 2");
    world.kill();
    world.start();
    world.idle(&channel);
    channel.reads("du bist dran");
    channel.mention(BRAZILIAN, "6-4, 1-6");
    channel.reads("Não é sua vez");
}

#[test]
fn descriptions_and_choices_are_registered_in_every_language() {
    let world = World::new();
    let commands = world.discord.wait_for("the commands", |state| {
        state
            .commands
            .as_array()
            .filter(|all| !all.is_empty())
            .cloned()
    });
    let start = &commands
        .iter()
        .find(|command| command["name"] == "peg")
        .unwrap()["options"][0];
    assert_eq!(
        start["description_localizations"]["de"],
        "Ein Spiel in diesem Kanal starten"
    );
    let choice = start["options"][0]["choices"][0]["name_localizations"]
        .as_object()
        .unwrap();
    assert_eq!(
        choice.len(),
        ["de", "es-ES", "es-419", "fr", "pt-BR", "ru"].len()
    );
}

/// All that a player reads or hears of a message.
fn readable(message: &Message) -> String {
    let menus = message
        .components
        .iter()
        .map(|row| row["components"][0].clone());
    let options = menus.flat_map(|menu| {
        let options = menu["options"].as_array().cloned().unwrap_or_default();
        options
            .into_iter()
            .map(|option| option["description"].clone())
            .chain([menu["placeholder"].clone()])
    });
    let options: Vec<String> = options
        .filter_map(|text| text.as_str().map(String::from))
        .collect();
    format!(
        "{} {} {} {}",
        message.content,
        message.alt_text(),
        message.labels().join(" "),
        options.join(" ")
    )
}

/// Goes through most kinds of message with the longest names, and gives all that was said.
fn tour(locale: &'static str) -> Vec<Message> {
    const NAME: &str = "Ж_Ж_Ж_Ж_Ж_Ж_Ж_Ж_Ж_Ж_Ж_Ж_Ж_Ж_Ж_Ж_";
    let world = World::new();
    let [host, guest] = [MANAGER, BEN].map(|person| Person {
        name: NAME,
        ..person.speaking(locale)
    });
    let channel = world.channel();
    let mut said = vec![
        channel.change(host, "/peg start"),
        channel.change(guest, "/peg join"),
    ];
    said.push(channel.ask(host, "/peg hint"));
    world.confirm_help(&[host]);
    let topics = [
        "rules", "notation", "scoring", "tips", "starts", "levels", "daily", "privacy",
    ]
    .map(|topic| format!("/peg help topic:{topic}"));
    let asked = [
        "/peg help",
        "/peg hint",
        "/peg solve",
        "/peg key",
        "/peg board text:true",
        "/peg start level:73",
        "/peg start board:french empty:19",
        "/jump move:1-2",
        "/jump move:99-4",
        "/peg undo",
        "/peg me",
        "/peg levels",
        "/peg forget",
        "/peg-admin settings",
    ];
    said.extend(
        asked
            .into_iter()
            .chain(topics.iter().map(String::as_str))
            .map(|line| channel.ask(host, line)),
    );
    said.push(channel.ask(guest, "/jump move:4-1"));
    for (index, jump) in TRIANGLE_KEY.into_iter().enumerate() {
        said.push(channel.play([host, guest][index / 2 % 2], jump));
    }
    let asked = [
        "/peg log",
        "/peg stats",
        "/peg leaderboard",
        "/peg leaderboard by:levels",
        "/peg leaderboard by:streaks",
        "/peg today",
        "/peg leaderboard by:today",
    ];
    said.extend(asked.map(|line| channel.ask(host, line)));
    for start in ["board:english finish:17", "level:35", "random:gentle"] {
        said.push(world.channel().change(host, &format!("/peg start {start}")));
    }
    said
}

#[test]
fn every_language_keeps_to_discords_limits_and_fills_in_every_argument() {
    for locale in ["de", "es-419", "fr", "pt-BR", "ru"] {
        for message in tour(locale) {
            let text = readable(&message);
            assert!(
                !text.contains(['{', '}']) && !text.contains("No localization"),
                "{text}"
            );
        }
    }
}

#[test]
fn a_pseudo_language_shows_no_english_from_the_code() {
    let mut english = Vec::new();
    for message in tour("qps") {
        let text = readable(&message);
        // Commands, links and what can be typed stand between these.
        let prose = text.split(['`', '<', '>']).step_by(2);
        let words = prose.flat_map(|part| part.split(|c: char| !c.is_ascii_alphabetic()));
        english.extend(
            words
                .filter(|word| word.len() > 1 && *word != "UTC")
                .map(String::from),
        );
    }
    assert_eq!(english, [""; 0]);
}

#[test]
fn in_play_the_board_fits_a_small_phone_as_often_as_in_english() {
    let world = World::new();
    let too_tall = |locale| {
        let mut count = 0;
        for board in ["triangle", "english"] {
            let channel = world.channel();
            let players = [0, 1].map(|seat| {
                Person::new(channel.id % 100_000 * 10 + seat, "Benjamin").speaking(locale)
            });
            channel.change(players[0], &format!("/peg start board:{board}"));
            let mut shown = channel.change(players[1], "/peg join");
            let key: Vec<[u8; 3]> = serde_json::from_str(&world.key(&["--board", board])).unwrap();
            for (index, [from, _, to]) in key.into_iter().enumerate() {
                count += usize::from(phone::height(&shown) > phone::HEIGHT);
                shown = channel.play(players[index / 2 % 2], &format!("{from}-{to}"));
            }
        }
        count
    };
    let english = too_tall("en-GB");
    let others = ["de", "es-ES", "fr", "pt-BR", "ru"].map(too_tall);
    assert!(
        others.iter().all(|&count| count <= english),
        "{others:?} against {english}"
    );
}

#[test]
fn an_announcement_is_in_a_communitys_language_or_else_in_that_of_the_servers_people() {
    for (server, manager, players, greeting) in [
        ("en-US", "de", &[][..], "Tagesrätsel"),
        ("en-US", "en-GB", &["de", "de"], "Tagesrätsel"),
        ("en-US", "en-US", &["de"], "Daily puzzle"),
        ("fr", "de", &["de"], "Défi du jour"),
    ] {
        let world = World::with(|state| state.server_locale = server);
        for (person, locale) in [ANA, BEN].into_iter().zip(players) {
            world
                .channel()
                .change(person.speaking(locale), "/peg start");
        }
        let channel = world.channel();
        let settings = format!(
            "/peg-admin settings daily_hour:0 daily_channel:{}",
            channel.id
        );
        channel.ask(MANAGER.speaking(manager), &settings);
        channel.reads(greeting);
    }
}

#[test]
fn a_log_in_any_language_is_played_when_it_is_pasted_back_whole() {
    let world = World::new();
    let odd = Person::new(7, "No. 9 (*really*)");
    let channel = world.channel();
    channel.win(odd);
    for locale in ["en-GB", "de", "es-ES", "fr", "pt-BR", "ru"] {
        let log = channel.ask(ANA.speaking(locale), "/peg log").content;
        let as_shown = log.replace(['*', '\\'], "").replace('\n', " ");
        for pasted in [log, as_shown] {
            let other = world.channel();
            other.change(BEN, "/peg start");
            other.play(BEN, &pasted).says("Genius");
        }
    }
}
