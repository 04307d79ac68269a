//! The least that any such bot must do for a jump: a bare serenity handler that commits one row and
//! uploads a ready-made PNG.

use std::env;
use std::sync::Mutex;

use serenity::all::*;

struct Floor {
    database: Mutex<rusqlite::Connection>,
    png: Vec<u8>,
}

#[serenity::async_trait]
impl EventHandler for Floor {
    async fn ready(&self, context: Context, _: Ready) {
        let start = CreateCommandOption::new(CommandOptionType::SubCommand, "start", "Start");
        let board = CreateCommandOption::new(CommandOptionType::String, "board", "Board");
        let peg = CreateCommand::new("peg")
            .description("Pegs")
            .add_option(start.add_sub_option(board));
        // The stand-in answers with fewer fields than serenity insists on.
        let _ = Command::set_global_commands(&context, vec![peg]).await;
    }

    async fn interaction_create(&self, context: Context, interaction: Interaction) {
        self.database
            .lock()
            .unwrap()
            .execute(
                "INSERT INTO jumps VALUES (?)",
                [interaction.id().get() as i64],
            )
            .unwrap();
        let board = CreateInteractionResponseMessage::new()
            .content("The floor")
            .allowed_mentions(CreateAllowedMentions::new())
            .button(CreateButton::new("1:b:jump").label("4 over 2"))
            .add_file(CreateAttachment::bytes(self.png.clone(), "board.png"));
        match interaction {
            Interaction::Command(command) => {
                command
                    .create_response(&context, CreateInteractionResponse::Message(board))
                    .await
            }
            Interaction::Component(press) => {
                press
                    .create_response(&context, CreateInteractionResponse::UpdateMessage(board))
                    .await
            }
            _ => Ok(()),
        }
        .unwrap();
    }
}

pub fn run() {
    let database = rusqlite::Connection::open("floor.db").unwrap();
    database
        .execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE jumps (id INTEGER PRIMARY KEY)",
        )
        .unwrap();
    let floor = Floor {
        database: Mutex::new(database),
        png: std::fs::read("board.png").unwrap(),
    };
    let token = env::var("DISCORD_TOKEN").unwrap();
    let origin = env::var("ONEPEG_API_PROXY").unwrap();
    // One thread, as the bot has. More would cost the floor more CPU, and flatter the bot.
    tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build()
        .unwrap()
        .block_on(async {
            let http = HttpBuilder::new(token)
                .proxy(&origin)
                .ratelimiter_disabled(true)
                .build();
            let mut client = ClientBuilder::new_with_http(http, GatewayIntents::empty())
                .event_handler(floor)
                .await
                .unwrap();
            *client.ws_url.lock().await = origin.replace("http", "ws");
            client.start().await.unwrap();
        });
}
