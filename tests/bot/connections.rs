//! TLS, and the connections that serenity would not get over by itself.

use std::sync::Arc;

use tokio::net::{TcpListener, TcpStream};
use tokio::runtime::Runtime;
use tokio_rustls::TlsAcceptor;
use tokio_rustls::rustls::{self, ServerConfig};

use super::*;

/// Puts TLS in front of the stand-in's gateway until the runtime is dropped, and gives its certificate.
fn behind_tls(world: &World) -> (Runtime, String) {
    let own = rcgen::generate_simple_self_signed(["127.0.0.1".into()]).unwrap();
    #[expect(deprecated, reason = "it is the provider that the bot has")]
    let config =
        ServerConfig::builder_with_provider(Arc::new(rustls::crypto::ring::default_provider()))
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_single_cert(
                vec![own.cert.der().clone()],
                own.signing_key.serialize_der().try_into().unwrap(),
            )
            .unwrap();
    let acceptor = TlsAcceptor::from(Arc::new(config));
    let runtime = Runtime::new().unwrap();
    let listener = runtime.block_on(TcpListener::bind("127.0.0.1:0")).unwrap();
    world.discord.lock().gateway_url = Some(format!("wss://{}", listener.local_addr().unwrap()));
    let gateway = world.discord.lock().address.clone();
    runtime.spawn(async move {
        while let Ok((stream, _)) = listener.accept().await {
            let (acceptor, gateway) = (acceptor.clone(), gateway.clone());
            tokio::spawn(async move {
                let mut bot = acceptor.accept(stream).await?;
                tokio::io::copy_bidirectional(&mut bot, &mut TcpStream::connect(gateway).await?)
                    .await
            });
        }
    });
    (runtime, own.cert.pem())
}

#[test]
fn a_game_is_played_over_tls() {
    let mut world = World::without_bot();
    let (_relay, certificate) = behind_tls(&world);
    let trusted = world.folder().join("trusted.pem");
    std::fs::write(&trusted, certificate).unwrap();
    let mut command = world.command(&[]);
    command.env("SSL_CERT_FILE", trusted);
    world.launch(command);
    world.channel().win(ANA).says("Genius");
}

#[test]
fn a_gateway_with_an_unknown_certificate_is_not_given_the_token() {
    let mut world = World::without_bot();
    let _relay = behind_tls(&world);
    world.spawn(world.command(&[]));
    world.bot().prints("UnknownIssuer");
    world.bot().prints("shard 0 has no session with Discord");
    assert_eq!(world.discord.lock().identifies, 0);
}

#[test]
fn the_bot_starts_over_when_discord_wants_more_shards() {
    let world = World::new();
    let channel = world.game(&[]);
    world.discord.change(|state| {
        state.shards = 2;
        state.disconnect(Outbound::Close(4011), false);
    });
    world
        .discord
        .wait_for("two shards", |state| (state.connected() == 2).then_some(()));
    channel.jump(ANA, "4 over 2");
}

#[test]
fn a_gateway_that_is_down_for_a_while_costs_no_session_until_it_is_back() {
    let mut world = World::new();
    let channel = world.game(&[]);
    world.discord.change(|state| {
        state.is_gateway_open = false;
        state.disconnect(Outbound::Cut, true);
    });
    world.bot().prints("shard 0 has no session with Discord");
    assert_eq!(world.count("outages WHERE ended_at IS NULL"), 1);
    world.discord.change(|state| state.is_gateway_open = true);
    world.discord.wait_for("a new session", |state| {
        (state.identifies == 2 && state.connected() == 1).then_some(())
    });
    channel.jump(ANA, "4 over 2");
}
