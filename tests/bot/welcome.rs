//! A server's first day, and the daily's role.

use serde_json::json;

use super::*;

const NEW_SERVER: u64 = 900 << 22;

fn public_count(channel: &Channel) -> usize {
    channel.public_messages(&channel.discord.lock()).len()
}

/// Waits until the bot has dealt with every event so far, and has nothing more to say.
fn settle(world: &World) {
    world.channel().ask(ANA, "/peg me");
    world.wait_for_count("notices", 0);
}

#[test]
fn the_welcome_comes_once_and_each_button_leads_somewhere() {
    let mut world = World::new();
    let channel = world.channel_in(Some(NEW_SERVER));
    world.add_to(NEW_SERVER, Some(&channel), Duration::ZERO);
    let welcome = channel.reads("Hello");
    assert_eq!(
        welcome.labels(),
        ["Daily puzzle", "Learn", "Start a table", "Set up the daily"]
    );
    assert_eq!(welcome.files.len(), 1);

    channel
        .press_on(&welcome, ANA, "Daily puzzle")
        .private()
        .says("Daily puzzle");
    channel
        .press_on(&welcome, ANA, "Learn")
        .private()
        .says("Level 1");
    channel
        .press_on(&welcome, ANA, "Set up the daily")
        .private()
        .says("Manage Server");
    channel.press_on(&welcome, ANA, "Start a table");
    channel.shows("Triangle");

    settle(&world);
    world.kill();
    world.start();
    world.add_to(NEW_SERVER, Some(&channel), Duration::ZERO);
    settle(&world);
    assert_eq!(public_count(&channel), 2);
    assert_eq!(channel.reads("Hello").labels(), welcome.labels());
}

#[test]
fn no_welcome_goes_to_a_known_server_an_old_one_or_one_with_no_place_for_it() {
    let world = World::new();
    let channel = world.channel();
    world.add_to(SERVER, Some(&channel), Duration::ZERO);
    world.add_to(NEW_SERVER, Some(&channel), Duration::from_hours(48));
    world.add_to(NEW_SERVER + 1, None, Duration::ZERO);
    settle(&world);
    assert_eq!(world.discord.lock().requests_to("/channels/"), 0);

    world.inject("POST", channel.id, 9, Effect::Error(403, 50001));
    world.add_to(NEW_SERVER + 2, Some(&channel), Duration::ZERO);
    settle(&world);
    assert_eq!(world.discord.lock().requests_to("/channels/"), 1);
}

#[test]
fn the_help_is_short_and_tells_only_a_manager_of_the_settings() {
    let world = World::new();
    let channel = world.channel();
    let [help, managers] = [ANA, MANAGER].map(|person| channel.ask(person, "/peg help"));
    assert!(
        managers.says("peg-admin").content.lines().count() <= 5
            && !help.content.contains("peg-admin")
    );
    assert_eq!(
        help.labels(),
        ["Daily puzzle", "Learn", "Start a table", "More help"]
    );
    channel
        .press_on(&help, ANA, "All commands")
        .updated("peg undo");

    let other = world.channel();
    let step = channel
        .press_on(&managers, MANAGER, "Set up the daily")
        .private();
    let picked = json!({ "component_type": 8, "custom_id": "1:set-up-channel", "values": [other.id.to_string()] });
    channel
        .interact(MANAGER, 3, picked, Some(&step))
        .updated(&format!("<#{}>", other.id));
}

#[test]
fn the_announcement_pings_a_role_that_can_be_pinged_until_it_is_deleted() {
    let world = World::new();
    let channel = world.channel();
    let set = |role: &str| channel.ask(MANAGER, &format!("/peg-admin settings daily_role:{role}"));
    set(&SERVER.to_string()).says("never pings everyone");
    set("77!").says("cannot ping <@&77>");
    assert!(set("78").says("Daily ping: <@&78>").pinged_roles.is_empty());
    assert_eq!(world.announce(&channel).pinged_roles, [78]);

    let deleted = json!({ "guild_id": SERVER.to_string(), "role_id": "78" });
    world
        .discord
        .change(|state| state.dispatch(Some(SERVER), "GUILD_ROLE_DELETE", &deleted));
    world.wait_for_count("servers WHERE has_lost_role", 1);
    channel
        .ask(MANAGER, "/peg-admin settings")
        .says("its role was deleted");
    world.pass(Duration::from_hours(23));
    world.discord.wait_for("the next daily", |state| {
        channel
            .public_messages(state)
            .get(1)
            .map(|next| assert!(!next.content.contains("<@&")))
    });

    set("79");
    channel
        .ask(MANAGER, "/peg-admin settings daily_role_off:true")
        .says("Daily ping: nobody. ");
    let gone = json!({ "id": channel.id.to_string(), "guild_id": SERVER.to_string(), "type": 0 });
    world
        .discord
        .change(|state| state.dispatch(Some(SERVER), "CHANNEL_DELETE", &gone));
    world.wait_for_count("servers WHERE has_lost_channel", 1);
    world
        .channel()
        .ask(MANAGER, "/peg-admin settings")
        .says("its channel was deleted");
}
