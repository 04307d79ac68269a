//! What many tests do on their way to the point.

use std::time::Duration;

use super::{ANA, Channel, Effect, Interaction, MANAGER, Message, Person, World};

pub const TRIANGLE_KEY: [&str; 13] = [
    "4 over 2",
    "6 over 5",
    "1 over 3",
    "7 over 4",
    "10 over 6",
    "12 over 8",
    "13 over 9",
    "2 over 5",
    "3 over 6",
    "15 over 10",
    "6 over 9",
    "14 over 13",
    "11 over 12",
];
pub const ENGLISH_DEAD_END: &str = "5-17, 24-10, 15-17, 18-16, 20-18, 32-24";

impl World {
    /// A new channel, in which Ana has started the usual game and these others have joined.
    pub fn game(&self, others: &[Person]) -> Channel {
        let channel = self.channel();
        channel.change(ANA, "/peg start");
        for &person in others {
            channel.press(person, "Join");
            channel.shows(&format!("{}** joined", person.name));
        }
        channel
    }

    /// The best line from a start, from the command line, which leaves no mark.
    pub fn key(&self, args: &[&str]) -> String {
        let output = self
            .command(&[&["solve", "--json"], args].concat())
            .output()
            .unwrap();
        serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap()["line"].to_string()
    }

    /// As if these people had had help before, so that they are not asked to confirm.
    pub fn confirm_help(&self, people: &[Person]) {
        let row = |person: &Person| {
            format!(
                "INSERT OR REPLACE INTO preferences VALUES ({}, 1, 0, 0, 5e12);",
                person.id
            )
        };
        self.sql(&people.iter().map(row).collect::<String>());
    }

    pub fn sql(&self, sql: &str) {
        self.database().execute_batch(sql).unwrap();
    }

    pub fn inject(&self, method: &'static str, path: impl ToString, times: u32, effect: Effect) {
        self.discord
            .change(|state| state.inject(method, path, times, effect));
    }

    /// Lets two minutes pass in which the channel's players can be heard.
    pub fn idle(&self, channel: &Channel) {
        // Starting up was an outage, which counts against nobody.
        let shard = self.discord.lock().shard_of(channel.server);
        self.wait_for_count(
            &format!("outages WHERE ended_at IS NULL AND (shard = {shard} OR shards = 1)"),
            0,
        );
        self.pass(Duration::from_mins(2));
    }

    /// Makes the mover idle, and returns the ping that this brings.
    pub fn idle_ping(&self, channel: &Channel) -> Message {
        self.idle(channel);
        let ping = channel.reads("your move");
        self.wait_for_count(&format!("pings WHERE message_id = {}", ping.id), 1);
        ping
    }

    /// Holds that the channel's board shows exactly the jumps that are stored, and returns how many
    /// they are.
    #[track_caller]
    pub fn assert_board_is_true(&self, channel: &Channel) -> u8 {
        let sql = "SELECT played, start_pegs, ifnull((SELECT from_hole FROM plays WHERE game_id = id AND number = played - 1), 0)
                   FROM games WHERE channel_id = ? AND NOT closed";
        let read = |row: &rusqlite::Row| Ok((row.get(0)?, row.get(1)?, row.get(2)?));
        let (played, start, last): (u8, i64, u8) = self
            .database()
            .query_row(sql, [channel.id as i64], read)
            .unwrap();
        let board = channel.shows(&format!("· {} peg", start.count_ones() - u32::from(played)));
        assert_eq!(
            board
                .alt_text()
                .contains(&format!("Last jump: {last} over")),
            played > 0,
            "{}",
            board.alt_text()
        );
        played
    }
}

impl Channel {
    pub fn play(&self, person: Person, jumps: &str) -> Message {
        self.change(person, &format!("/jump move:{jumps}"))
    }

    /// Starts a triangle and wins it alone.
    pub fn win(&self, person: Person) -> Message {
        self.change(person, "/peg start");
        self.play(person, &TRIANGLE_KEY.join(", "))
    }

    /// Picks a peg up, whether or not the board is crowded enough to have the menu for that.
    pub fn pick_up(&self, person: Person, peg: u8) -> Interaction {
        let board = self.board();
        let more = board.control("More").unwrap()["custom_id"]
            .as_str()
            .unwrap()
            .replace("more", "pegs");
        let data = serde_json::json!({ "component_type": 3, "custom_id": more, "values": [peg.to_string()] });
        self.interact(person, 3, data, Some(&board))
    }

    /// What is behind the board's More button for this person.
    pub fn more(&self, person: Person) -> Message {
        self.press(person, "More").private()
    }

    pub fn ask(&self, person: Person, line: &str) -> Message {
        self.run(person, line).private()
    }

    /// Runs a command that asks first, and confirms.
    pub fn confirm(&self, person: Person, line: &str, outcome: &str) -> Message {
        self.press_on(&self.ask(person, line), person, "Confirm")
            .updated(outcome)
    }
}

/// A private board, as its owner has it on one device.
pub struct OwnBoard {
    pub channel: Channel,
    pub person: Person,
    pub message: Message,
}

impl OwnBoard {
    /// Presses a button that changes the board in place, with one response.
    #[track_caller]
    pub fn press(&mut self, label: &str) -> &Message {
        let press = self.channel.press_on(&self.message, self.person, label);
        assert_eq!(press.response().0, 7, "{label}");
        self.message = press.updated("");
        &self.message
    }

    #[track_caller]
    pub fn play(&mut self, jumps: &[String]) -> &Message {
        for jump in jumps {
            self.press(jump);
        }
        &self.message
    }

    /// Presses a button that answers with a private message of its own.
    #[track_caller]
    pub fn ask(&self, label: &str) -> Message {
        self.channel
            .press_on(&self.message, self.person, label)
            .private()
    }
}

impl Channel {
    pub fn own_board(&self, person: Person, message: Message) -> OwnBoard {
        OwnBoard {
            channel: self.clone(),
            person,
            message,
        }
    }

    /// Starts the daily as the channel's game, and agrees to what that costs.
    pub fn daily_together(&self, person: Person) -> Message {
        self.confirm(person, "/peg daily", "set up");
        self.shows("· ")
    }

    pub fn today(&self, person: Person) -> OwnBoard {
        self.own_board(person, self.ask(person, "/peg today"))
    }
}

impl World {
    /// Gives the channel's server a time zone in which it is about noon, so that no midnight falls within a test.
    pub fn set_noon(&self, channel: &Channel) {
        let since_1970 = std::time::UNIX_EPOCH.elapsed().unwrap();
        let offset = 12 - (since_1970.as_secs() / 3600 % 24) as i64;
        channel
            .ask(
                MANAGER,
                &format!("/peg-admin settings time_zone:UTC{offset:+}"),
            )
            .says("it is now 12:");
    }

    /// Tells the bot of a server that it joined so long ago.
    pub fn add_to(&self, server: u64, system_channel: Option<&Channel>, ago: Duration) {
        self.discord.change(|state| {
            let mut event = super::events::server(&server.to_string().into());
            event["system_channel_id"] =
                system_channel.map(|channel| channel.id.to_string()).into();
            event["joined_at"] = (jiff::Timestamp::now() + state.calendar_ahead - ago)
                .to_string()
                .into();
            state.dispatch(Some(server), "GUILD_CREATE", &event);
        });
    }

    /// Moves the calendar on to this moment.
    pub fn pass_to(&self, moment: jiff::Timestamp) {
        let now = jiff::Timestamp::now() + self.discord.lock().calendar_ahead;
        self.pass(moment.duration_since(now).try_into().unwrap());
    }

    /// Posts today's announcement in a channel.
    pub fn announce(&self, channel: &Channel) -> Message {
        self.set_noon(channel);
        channel.ask(
            MANAGER,
            &format!(
                "/peg-admin settings daily_hour:6 daily_channel:{}",
                channel.id
            ),
        );
        channel.reads("Only you see your board")
    }

    /// The jumps that solve the English position in a message's picture.
    pub fn solution(&self, picture: &Message) -> Vec<String> {
        let position = picture
            .alt_text()
            .split_inclusive('.')
            .take(2)
            .collect::<String>();
        let line: Vec<[u8; 3]> =
            serde_json::from_str(&self.key(&["--board", "english", "--pegs", &position])).unwrap();
        line.iter()
            .map(|[from, over, _]| format!("{from} over {over}"))
            .collect()
    }
}

impl Message {
    /// The jump that a hint's second stage names, such as `4 over 2`.
    pub fn hinted_jump(&self) -> &str {
        let (_, rest) = self.content.split_once("Try ").unwrap();
        rest.split_once(" into").unwrap().0
    }
}
