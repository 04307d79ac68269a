//! The other tests lean on the stand-in to object. These show that it does.

use std::io::{Read, Write};

use serde_json::{Value, json};

use super::*;

/// Sends what a faulty bot might, and returns the breaches that it causes.
fn breaches(world: &World, path: &str, json: &Value) -> Vec<String> {
    let address = world.discord.lock().address.clone();
    let mut socket = std::net::TcpStream::connect(address).unwrap();
    let body = json.to_string();
    let head = format!(
        "POST /api/v10{path} HTTP/1.1\r\nhost: x\r\nuser-agent: DiscordBot (http://x, 1)\r\nconnection: close\r\nauthorization: Bot {TOKEN}"
    );
    write!(
        socket,
        "{head}\r\ncontent-length: {}\r\n\r\n{body}",
        body.len()
    )
    .unwrap();
    socket.read_to_end(&mut Vec::new()).unwrap();
    std::mem::take(&mut world.discord.lock().breaches)
}

#[test]
fn a_message_at_a_limit_passes_and_one_past_it_is_a_breach() {
    let world = World::without_bot();
    let row = |first: usize, count: usize| {
        let button = |id: usize| json!({ "type": 2, "label": "x", "custom_id": id.to_string() });
        json!({ "type": 1, "components": (first..first + count).map(button).collect::<Value>() })
    };
    let rows = |count: usize| (0..count).map(|index| row(index * 5, 5)).collect::<Value>();
    for (field, at_limit, past_it) in [
        ("content", json!("é".repeat(2000)), json!("é".repeat(2001))),
        ("components", rows(5), rows(6)),
        ("components", json!([row(0, 5)]), json!([row(0, 6)])),
        (
            "components",
            json!([row(0, 1), row(1, 1)]),
            json!([row(0, 1), row(0, 1)]),
        ),
        ("allowed_mentions", json!({ "parse": [] }), Value::Null),
    ] {
        let count = |value| {
            let mut message = json!({ "content": "x", "allowed_mentions": { "parse": [] } });
            message[field] = value;
            breaches(&world, "/channels/1/messages", &message).len()
        };
        assert_eq!([count(at_limit), count(past_it)], [0, 1], "{field}");
    }
}

#[test]
fn a_second_or_a_missing_response_is_noticed() {
    let mut world = World::new();
    let channel = world.channel();
    let answered = channel.run(ANA, "/peg help");
    answered.response();
    assert_eq!(
        breaches(
            &world,
            &format!("/interactions/{0}/secret-{0}/callback", answered.id),
            &json!({ "type": 5 })
        ),
        ["a second response"]
    );
    world.kill();
    channel.run(ANA, "/peg help");
    assert!(!world.discord.lock().is_all_answered());
    world.discord.change(State::excuse_all);
}

#[test]
fn a_late_response_is_noticed() {
    let mut world = World::new();
    let channel = world.channel();
    world.kill();
    for (waited, expected) in [(0, &[][..]), (3001, &["a late response"])] {
        let sent = channel.run(ANA, "/peg help").id;
        world.discord.change(|state| {
            state.interactions.get_mut(&sent).unwrap().sent -=
                std::time::Duration::from_millis(waited);
        });
        let path = format!("/interactions/{sent}/secret-{sent}/callback");
        assert_eq!(breaches(&world, &path, &json!({ "type": 5 })), expected);
    }
    world.discord.change(State::excuse_all);
}

#[test]
fn a_channel_route_or_a_sixth_follow_up_where_the_bot_is_not_is_a_breach() {
    let world = World::with(|state| state.allows_user_installs = true);
    let channel = world.outside(None, ANA);
    let message = json!({ "content": "x", "allowed_mentions": { "parse": [] } });
    assert_eq!(
        breaches(
            &world,
            &format!("/channels/{}/messages", channel.id),
            &message
        )
        .len(),
        1
    );
    let asked = channel.run(ANA, "/peg help");
    asked.response();
    let follow_up = |_| {
        breaches(
            &world,
            &format!("/webhooks/1/secret-{}", asked.id),
            &message,
        )
        .len()
    };
    assert_eq!(
        (0..6).map(follow_up).collect::<Vec<_>>(),
        [0, 0, 0, 0, 0, 1]
    );
}
