//! The least that any such server must do for a jump: commit one row, and pass a message on to a table.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};

use axum::Router;
use axum::extract::ws::{Message, WebSocket};
use axum::extract::{State, WebSocketUpgrade};
use axum::routing::get;
use axum::serve::ListenerExt;
use tokio::sync::broadcast;

const STATE: Message = Message::Text(axum::extract::ws::Utf8Bytes::from_static(
    r#"{"type":"state"}"#,
));

struct Floor {
    database: rusqlite::Connection,
    tables: HashMap<String, broadcast::Sender<()>>,
}

type Shared = Arc<Mutex<Floor>>;

async fn converse(mut socket: WebSocket, floor: Shared) -> Option<()> {
    let hello = socket.recv().await?.ok()?.to_text().ok()?.to_owned();
    let table = floor
        .lock()
        .unwrap()
        .tables
        .entry(hello)
        .or_insert_with(|| broadcast::Sender::new(4))
        .clone();
    let mut jumps = table.subscribe();
    socket.send(STATE).await.ok()?;
    loop {
        tokio::select! {
            _ = jumps.recv() => socket.send(STATE).await.ok()?,
            jump = socket.recv() => {
                jump?.ok()?;
                floor.lock().unwrap().database.execute("INSERT INTO jumps VALUES (NULL)", ()).unwrap();
                table.send(()).ok()?;
            }
        }
    }
}

pub fn run() {
    let database = rusqlite::Connection::open("floor.db").unwrap();
    database.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE jumps (id INTEGER PRIMARY KEY)").unwrap();
    let floor = Floor {
        database,
        tables: HashMap::new(),
    };
    let accept = async |State(floor): State<Shared>, upgrade: WebSocketUpgrade| {
        upgrade.read_buffer_size(2048).on_upgrade(async |socket| {
            converse(socket, floor).await;
        })
    };
    let router = Router::new()
        .route("/socket", get(accept))
        .with_state(Arc::new(Mutex::new(floor)));
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .build();
    runtime.unwrap().block_on(async {
        let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
        println!("The page is at http://{}", listener.local_addr().unwrap());
        let listener = listener.tap_io(|socket| drop(socket.set_nodelay(true)));
        axum::serve(listener, router).await.unwrap();
    });
}
