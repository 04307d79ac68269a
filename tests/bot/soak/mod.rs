//! Random play in many channels against a model, with suggestions, kills, repeats, 429s, 5xx and buckets.
//!
//! `ONEPEG_SOAK_KILLS` sets its length, and `ONEPEG_SOAK_SEED` varies it.

mod model;

use fastrand::Rng;
use serde_json::{Value, json};
use std::collections::BTreeMap;

use super::*;
use model::{Model, Play, Step};

const CHANNELS: usize = 10;
/// The channels from this one on are group DMs.
const FIRST_OUTSIDE: usize = 8;
const PLAYERS: [Person; 4] = [ANA, BEN, CY, DEE];

struct Game {
    channel: Channel,
    id: u32,
    /// The last edition that is known to be stored, and the game at that edition and each one
    /// since.
    edition: usize,
    models: Vec<Model>,
    /// What was sent for each of those since.
    sent: Vec<Sent>,
}

enum Sent {
    Interaction(Interaction),
    Chat(Value),
}

impl Game {
    fn start(world: &World, seats: usize, is_outside: bool) -> Self {
        let channel = if is_outside {
            world.outside(None, ANA)
        } else {
            world.channel()
        };
        channel.change(ANA, "/peg start minutes:0");
        for &person in &PLAYERS[1..seats] {
            channel.press(person, "Join").updated("joined");
        }
        Self {
            channel,
            id: world.count("games"),
            edition: seats - 1,
            models: vec![Model::new(seats)],
            sent: Vec::new(),
        }
    }

    fn column(&self, database: &rusqlite::Connection, column: &str) -> usize {
        let sql = format!("SELECT {column} FROM games WHERE id = {}", self.id);
        database
            .query_row(&sql, (), |row| row.get::<_, u32>(0))
            .unwrap() as usize
    }

    /// Sends one more step, without waiting for those before it.
    fn send(&mut self, database: &rusqlite::Connection, random: &mut Rng) {
        let model = self.models.last().unwrap();
        let step = model.random_step(random);
        let seat = match step {
            Step::Suggest(seat, _) => seat,
            _ => model.turn,
        };
        // Someone who was waiting is answered by the board that they can have seen, so they wait for it.
        let is_on_show = self.models.iter().all(|each| {
            each.plays == model.plays && each.turn == model.turn && each.restarts == model.restarts
        });
        let has_had_the_turn = self.models.iter().all(|each| each.turn == seat);
        let is_outside = self.channel.server.is_none();
        if !(is_on_show || has_had_the_turn) || (is_outside && !self.sent.is_empty()) {
            return;
        }
        let player = PLAYERS[seat];
        let press = |what: &str| {
            let id = format!(
                "1:b:{}:{}:{}:{what}",
                self.id,
                self.column(database, "revision"),
                self.edition
            );
            let board = self.boards(&self.channel.discord.lock()).pop();
            Sent::Interaction(self.channel.interact(
                player,
                3,
                json!({ "component_type": 2, "custom_id": id }),
                board.as_ref(),
            ))
        };
        let run = |line: &str| Sent::Interaction(self.channel.run(player, line));
        let sent = match (step, if is_outside { 0 } else { random.u8(..3) }) {
            // Only the first can be a press, since a button names the revision that it is for.
            (Step::Jump([from, _, to]) | Step::Suggest(_, [from, _, to]), 0)
                if self.sent.is_empty() =>
            {
                press(&format!("jump:{from}:{to}"))
            }
            (Step::Jump([from, over, _]) | Step::Suggest(_, [from, over, _]), 1) => {
                Sent::Chat(self.channel.mention(player, &format!("{from} over {over}")))
            }
            (Step::Jump([from, _, to]) | Step::Suggest(_, [from, _, to]), _) => {
                run(&format!("/jump move:{from}-{to}"))
            }
            (Step::Undo, _) if is_outside => press("undo"),
            (Step::Restart, _) if is_outside => press("restart"),
            (Step::Undo, _) => run("/peg undo"),
            (Step::Restart, _) => run("/peg restart"),
        };
        self.models.push(model.after(step));
        if random.u8(..4) == 0 {
            self.repeat(&sent);
        }
        self.sent.push(sent);
    }

    fn repeat(&self, sent: &Sent) {
        match sent {
            Sent::Interaction(interaction) => interaction.repeat(),
            Sent::Chat(event) => self
                .channel
                .discord
                .change(|state| state.dispatch(Some(SERVER), "MESSAGE_CREATE", event)),
        }
    }

    fn boards(&self, state: &State) -> Vec<Message> {
        state.boards[&self.channel.id]
            .iter()
            .map(|id| state.messages[id].clone())
            .collect()
    }

    /// Holds that the database has the model's game after some of the steps, and no fewer than were
    /// shown.
    fn assert_nothing_is_lost(&self, database: &rusqlite::Connection) -> usize {
        let edition = self.column(database, "edition");
        for board in self.boards(&self.channel.discord.lock()) {
            assert!(
                edition_of(&board) <= edition,
                "a step that was shown is lost"
            );
        }
        let model = self
            .models
            .get(edition - self.edition)
            .expect("a step was doubled");
        assert_eq!(
            &self.stored(database),
            model,
            "game {} at edition {edition}",
            self.id
        );
        edition - self.edition
    }

    fn stored(&self, database: &rusqlite::Connection) -> Model {
        let sql = "SELECT from_hole, to_hole, seat, plays.jumps_left FROM plays
            JOIN games ON id = plays.game_id JOIN participants USING (game_id, player_id)
            WHERE id = ? AND number < played ORDER BY number";
        let read = |row: &rusqlite::Row| {
            Ok(Play {
                jump: model::between(row.get(0)?, row.get(1)?),
                seat: row.get::<_, u8>(2)?.into(),
                jumps_left: row.get(3)?,
            })
        };
        Model {
            seats: self.models[0].seats,
            suggestions: self.stored_suggestions(database),
            plays: database
                .prepare(sql)
                .unwrap()
                .query_map([self.id], read)
                .unwrap()
                .map(Result::unwrap)
                .collect(),
            turn: self.column(database, "turn"),
            jumps_left: self.column(database, "jumps_left") as u8,
            restarts: self.column(database, "attempt") - 1,
            results: self.column(
                database,
                "(SELECT count(*) FROM results WHERE game_id = games.id)",
            ) as u32,
        }
    }

    fn stored_suggestions(&self, database: &rusqlite::Connection) -> BTreeMap<usize, model::Jump> {
        let sql = "SELECT seat, suggested_from, suggested_to FROM participants WHERE game_id = ? AND suggested_from NOT NULL";
        let read = |row: &rusqlite::Row| {
            Ok((
                row.get::<_, u8>(0)?.into(),
                model::between(row.get(1)?, row.get(2)?),
            ))
        };
        database
            .prepare(sql)
            .unwrap()
            .query_map([self.id], read)
            .unwrap()
            .map(Result::unwrap)
            .collect()
    }

    /// Holds that every step has now been made exactly once, and that the board says so.
    fn assert_all_is_made(&mut self, asked: &Interaction, database: &rusqlite::Connection) {
        let is_answer = |board: &Message| {
            board.id > asked.id && edition_of(board) >= self.edition + self.sent.len()
        };
        let board = self.channel.discord.wait_for("the board", |state| {
            self.boards(state).into_iter().rfind(is_answer)
        });
        asked.response();
        assert_eq!(self.assert_nothing_is_lost(database), self.sent.len());
        self.edition += self.sent.len();
        self.models.drain(..self.sent.len());
        self.sent.clear();
        let pegs: Vec<String> = self.models[0].pegs().iter().map(u8::to_string).collect();
        assert!(
            board
                .alt_text()
                .contains(&format!("Pegs: {}.", pegs.join(", "))),
            "{}",
            board.alt_text()
        );
    }
}

fn edition_of(board: &Message) -> usize {
    let id = board.components[0]["components"][0]["custom_id"]
        .as_str()
        .unwrap();
    id.split(':').nth(4).unwrap().parse().unwrap()
}

fn setting(variable: &str, usual: u64) -> u64 {
    std::env::var(variable).map_or(usual, |text| text.parse().unwrap())
}

#[test]
fn nothing_is_lost_or_doubled() {
    let kills = setting("ONEPEG_SOAK_KILLS", 20);
    let mut random = Rng::with_seed(setting("ONEPEG_SOAK_SEED", 1));
    let mut world = World::with(|state| {
        state.keeps_history = false;
        state.allows_user_installs = true;
        // Otherwise the bot would rightly wait for tomorrow after a thousand starts.
        state.identifies_left = u32::MAX;
        state.rates.bucket_size = Some(BucketSize {
            calls: 2,
            window: Duration::from_millis(60),
        });
    });
    let mut games: Vec<Game> = (0..CHANNELS)
        .map(|index| Game::start(&world, 1 + (index + 2) % 4, index >= FIRST_OUTSIDE))
        .collect();
    let mut steps = 0;
    let mut cut_off = 0;
    for _ in 0..kills {
        for _ in 0..4 {
            let effect = random.choice([
                Effect::RateLimit(0.01),
                Effect::Error(503, 0),
                Effect::LostAnswer,
            ]);
            let method = random.choice(["POST", "PATCH", "DELETE"]);
            world.inject(
                method.unwrap(),
                random.choice(["/channels/", "/callback"]).unwrap(),
                random.u32(1..4),
                effect.unwrap(),
            );
        }
        let database = world.database();
        for _ in 0..3 * CHANNELS {
            games[random.usize(..CHANNELS)].send(&database, &mut random);
            std::thread::sleep(Duration::from_micros(random.u64(..2000)));
        }
        // Only the bot may recover the database, as it would have to on a host.
        drop(database);
        std::thread::sleep(Duration::from_micros(random.u64(..150).pow(2)));
        world.kill();
        world.discord.change(|state| state.faults.clear());
        world.start();

        let database = world.database();
        let mut asked = Vec::new();
        for game in &games {
            steps += game.sent.len();
            cut_off += game.sent.len() - game.assert_nothing_is_lost(&database);
            game.sent.iter().for_each(|sent| game.repeat(sent));
            asked.push(game.channel.run(ANA, "/peg board"));
        }
        for (game, asked) in games.iter_mut().zip(asked) {
            game.assert_all_is_made(&asked, &database);
        }
    }
    let results = world.count("results");
    println!(
        "{kills} kills, {steps} steps, {cut_off} of them cut off and sent again, {results} results"
    );
    assert!(results > 0);
    world.kill();
}
