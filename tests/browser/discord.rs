//! The stand-in Discord on standard input, for the browser tests and for trying things by hand.
//!
//! Its arguments are the program, and then its settings as `NAME=value`. Each line is one of:
//!
//! ```text
//! Ana #general /peg start board:english
//! Ana #general press 4 over 2
//! Ana #general say 4 over 2
//! restart
//! wait 24
//! add
//! ```
//!
//! The people are Ana, Ben, Cy, Dee, Eve and Max, who is a manager. A channel whose name begins
//! with `#dm` is a direct message, and one that begins with `#other` is in a second server.
//! `#group` is a group DM, where Ana alone has installed the app and can use its commands.
//! With `--manual-time` before the program, `wait` lets so many hours pass at once.
//! `add` adds the bot to a server whose system channel is `#new`.
//! After each line it prints the messages that have changed, and then `ready`.

use std::collections::{BTreeMap, HashMap};
use std::time::Duration;

use stand_in::*;

/// The bot is taken to have finished once it has made no call for this long.
const QUIET: Duration = Duration::from_millis(300);

const NEW_SERVER: u64 = 900 << 22;

struct Console {
    world: World,
    settings: Vec<(String, String)>,
    channels: HashMap<String, Channel>,
    /// Who asked for each interaction, and so who sees its private answers.
    askers: HashMap<u64, &'static str>,
    printed: BTreeMap<u64, String>,
}

fn main() {
    let mut args = std::env::args().skip(1).peekable();
    let has_manual_time = args.next_if_eq("--manual-time").is_some();
    let world = World::without_bot_for(args.next().expect("name the program").into());
    world.discord.change(|state| {
        state.manual_time = state.manual_time.filter(|_| has_manual_time);
        state.allows_user_installs = true;
    });
    let setting = |arg: String| {
        let (name, value) = arg.split_once('=').expect("write NAME=value");
        (name.into(), value.into())
    };
    let mut console = Console {
        world,
        settings: args.map(setting).collect(),
        channels: HashMap::new(),
        askers: HashMap::new(),
        printed: BTreeMap::new(),
    };
    console.start();
    println!("{}ready", console.world.bot().output());
    for line in std::io::stdin().lines().map_while(Result::ok) {
        if let Err(complaint) = console.carry_out(line.trim()) {
            println!("error: {complaint}");
        }
        console.wait_for_quiet();
        console.print_changes();
        println!("ready");
    }
}

impl Console {
    fn start(&mut self) {
        let mut command = self.world.command(&[]);
        command.envs(self.settings.clone());
        self.world.launch(command);
    }

    fn carry_out(&mut self, line: &str) -> Result<(), String> {
        if line == "restart" {
            self.world.kill();
            self.start();
            return Ok(());
        }
        if let Some(hours) = line.strip_prefix("wait ") {
            self.world.pass(Duration::from_hours(
                hours.parse().map_err(|_| "wait some whole hours")?,
            ));
            std::thread::sleep(Duration::from_secs(2));
            return Ok(());
        }
        if line == "add" {
            let channel = self.channel("#new");
            self.world
                .add_to(NEW_SERVER, Some(&channel), Duration::ZERO);
            std::thread::sleep(Duration::from_secs(2));
            return Ok(());
        }
        let [name, channel, deed] = line.splitn(3, ' ').collect::<Vec<_>>()[..] else {
            return Err("write a person, a #channel and what they do".into());
        };
        let mut people = [ANA, BEN, CY, DEE, EVE, MANAGER].into_iter();
        let person = people
            .find(|person| person.name == name)
            .ok_or("no such person")?;
        let channel = self.channel(channel);
        let interaction = if let Some(label) = deed.strip_prefix("press ") {
            let message = self.latest_with(label, person, &channel);
            channel.press_on(&message.ok_or("no message offers that")?, person, label)
        } else if let Some(text) = deed.strip_prefix("say ") {
            channel.mention(person, text);
            return Ok(());
        } else {
            channel.run(person, &deed.replace("#here", &channel.id.to_string()))
        };
        self.askers.insert(interaction.id, person.name);
        interaction.response();
        Ok(())
    }

    fn channel(&mut self, name: &str) -> Channel {
        let server = match name {
            _ if name.starts_with("#dm") || name.starts_with("#group") => None,
            _ if name.starts_with("#new") => Some(NEW_SERVER),
            _ if name.starts_with("#other") => Some(OTHER_SERVER),
            _ => Some(SERVER),
        };
        let known = self.channels.entry(name.into());
        known
            .or_insert_with(|| {
                if name.starts_with("#group") {
                    self.world.outside(server, ANA)
                } else {
                    self.world.channel_in(server)
                }
            })
            .clone()
    }

    /// `None` for a message that everyone sees.
    fn reader(&self, message: &Message) -> Option<&'static str> {
        let interaction = message.answers.filter(|_| message.is_private)?;
        self.askers.get(&interaction).copied()
    }

    fn latest_with(&self, label: &str, person: Person, channel: &Channel) -> Option<Message> {
        let offers_it = |message: &&Message| {
            message.channel == channel.id
                && self.reader(message).is_none_or(|name| name == person.name)
                && message.control(label).is_some()
        };
        let state = self.world.discord.lock();
        state.messages.values().rfind(offers_it).cloned()
    }

    fn wait_for_quiet(&self) {
        let calls = || self.world.discord.lock().request_count;
        let mut before = None;
        while before.replace(calls()) != Some(calls()) {
            std::thread::sleep(QUIET);
        }
    }

    fn print_changes(&mut self) {
        let messages = self.world.discord.lock().messages.clone();
        for (id, message) in messages {
            let audience = self.reader(&message).unwrap_or("everyone");
            let known = self
                .channels
                .iter()
                .find(|(_, channel)| channel.id == message.channel);
            let place = known.map_or("a thread", |(name, _)| name);
            let (picture, labels) = (message.alt_text(), message.labels());
            let text = format!(
                "[in {place}, to {audience}]\n{}\n<{picture}> {labels:?}",
                message.content
            );
            if self.printed.insert(id, text.clone()).as_ref() != Some(&text) {
                println!("{text}");
            }
        }
    }
}
