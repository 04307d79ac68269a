//! A browser, as far as the page's server can tell.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::{Value, json};
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::WebSocketConfig;
use tungstenite::{Error, HandshakeError, Message, WebSocket};

use super::{PATIENCE, World, eventually};

/// A server on loopback, and the headers that each request to it has.
#[derive(Clone)]
pub struct Site {
    pub address: String,
    headers: Vec<(&'static str, String)>,
    /// In minutes east of UTC.
    utc_offset: i32,
}

pub struct Browser {
    /// With its cookie.
    pub site: Site,
    pub socket: WebSocket<TcpStream>,
    pub state: Value,
}

/// A link without its origin.
pub fn path_of(link: &str) -> &str {
    let rest = link.split_once("://").map_or(link, |(_, rest)| rest);
    rest.find('/').map_or("", |slash| &rest[slash..])
}

impl World {
    /// Runs `onepeg serve`, with no token.
    pub fn serving(settings: &[(&str, &str)]) -> Self {
        let mut world = Self::without_bot();
        world.serve(settings);
        world
    }

    pub fn serve(&mut self, settings: &[(&str, &str)]) {
        let mut command = self.command(&["serve", "--listen", "127.0.0.1:0"]);
        command
            .env_remove("DISCORD_TOKEN")
            .envs(settings.iter().copied());
        self.spawn(command);
        self.site();
    }

    /// The address that the program has printed for its page.
    pub fn site(&self) -> Site {
        self.site_after("The page is at http://")
    }

    pub fn site_after(&self, words: &str) -> Site {
        Site::at(eventually(words, || {
            let output = self.bot.as_ref()?.output();
            Some(
                output
                    .split_once(words)?
                    .1
                    .split([',', '\n'])
                    .next()?
                    .to_owned(),
            )
        }))
    }
}

impl Site {
    pub fn at(address: String) -> Self {
        let headers = vec![
            ("host", address.clone()),
            ("origin", format!("http://{address}")),
        ];
        Self {
            address,
            headers,
            utc_offset: 0,
        }
    }

    /// An empty value leaves the header out.
    pub fn with(&self, name: &'static str, value: &str) -> Self {
        let mut site = self.clone();
        site.headers.retain(|header| header.0 != name);
        site.headers
            .extend((!value.is_empty()).then(|| (name, value.into())));
        site
    }

    /// The same browser, with its clock so many hours ahead of UTC.
    pub fn in_zone(&self, hours: i32) -> Self {
        Self {
            utc_offset: 60 * hours,
            ..self.clone()
        }
    }

    pub fn cookie(&self) -> &str {
        self.headers
            .iter()
            .find(|header| header.0 == "cookie")
            .map_or("", |header| &header.1)
    }

    fn stream(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        stream.set_nodelay(true).unwrap();
        stream
    }

    /// The head of the response to `GET /` or the like, and its body.
    pub fn fetch(&self, request: &str) -> (String, Vec<u8>) {
        self.fetch_with(request, "")
    }

    pub fn fetch_with(&self, request: &str, body: &str) -> (String, Vec<u8>) {
        let header = |(name, value): &(&str, String)| format!("{name}: {value}\r\n");
        let headers: String = self.headers.iter().map(header).collect();
        let mut stream = self.stream();
        let head = format!(
            "{request} HTTP/1.1\r\n{headers}content-length: {}\r\nconnection: close\r\n\r\n{body}",
            body.len()
        );
        stream.write_all(head.as_bytes()).unwrap();
        let mut response = Vec::new();
        stream.read_to_end(&mut response).unwrap();
        let end = response
            .windows(4)
            .position(|bytes| bytes == b"\r\n\r\n")
            .unwrap();
        let body = response.split_off(end + 4);
        (String::from_utf8(response).unwrap(), body)
    }

    pub fn status(&self, request: &str) -> u16 {
        self.fetch(request).0[9..12].parse().unwrap()
    }

    pub fn text(&self, path: &str) -> String {
        String::from_utf8(self.fetch(&format!("GET {path}")).1).unwrap()
    }

    /// As a browser that has been given a cookie of its own.
    pub fn newcomer(&self) -> Self {
        let (head, _) = self.with("cookie", "").fetch("POST /session");
        let cookie = head
            .split_once("set-cookie: ")
            .expect(&head)
            .1
            .split(';')
            .next();
        self.with("cookie", cookie.unwrap())
    }

    /// An error is the HTTP status.
    pub fn connect(&self) -> Result<WebSocket<TcpStream>, u16> {
        let mut request = format!("ws://{}/socket", self.address)
            .into_client_request()
            .unwrap();
        for (name, value) in &self.headers {
            request.headers_mut().insert(*name, value.parse().unwrap());
        }
        let config = WebSocketConfig::default().read_buffer_size(4096);
        match tungstenite::client::client_with_config(request, self.stream(), Some(config)) {
            Ok((socket, _)) => Ok(socket),
            Err(HandshakeError::Failure(Error::Http(response))) => Err(response.status().as_u16()),
            Err(other) => panic!("{other}"),
        }
    }

    /// Opens a link, its path or its fragment alone. An error is why the page is shut out.
    pub fn try_open(&self, link: &str) -> Result<Browser, String> {
        let (path, fragment) = match path_of(link) {
            "" => ("/", link),
            path => path.split_once('#').unwrap_or((path, "")),
        };
        self.greet(json!({ "path": path, "fragment": fragment }))
    }

    fn greet(&self, mut hello: Value) -> Result<Browser, String> {
        hello["utcOffset"] = self.utc_offset.into();
        let mut browser = Browser {
            site: self.clone(),
            socket: self.connect().unwrap(),
            state: Value::Null,
        };
        browser.send(&hello);
        let first = browser.receive();
        if browser.state.is_null() {
            return Err(first["text"].as_str().unwrap().into());
        }
        Ok(browser)
    }

    #[track_caller]
    pub fn open(&self, link: &str) -> Browser {
        self.try_open(link).unwrap()
    }

    /// A newcomer who opens a link and takes a seat.
    #[track_caller]
    pub fn join(&self, link: &str, name: &str) -> Browser {
        let mut guest = self.newcomer().open(link);
        guest.does(json!({ "type": "join", "name": name }));
        guest
    }
}

impl Browser {
    pub fn send(&mut self, message: &Value) {
        self.socket
            .send(Message::text(message.to_string()))
            .unwrap();
    }

    /// Null once the connection has ended.
    pub fn receive(&mut self) -> Value {
        loop {
            match self.socket.read() {
                Ok(Message::Text(text)) => {
                    let message: Value = serde_json::from_str(&text).unwrap();
                    if message["type"] == "state" {
                        self.state = message.clone();
                    }
                    return message;
                }
                Ok(_) => {}
                Err(Error::Io(error)) if error.kind() == std::io::ErrorKind::WouldBlock => {
                    panic!("waited in vain, at {}", self.state)
                }
                Err(_) => return Value::Null,
            }
        }
    }

    #[track_caller]
    pub fn next_of(&mut self, types: &[&str]) -> Value {
        loop {
            let message = self.receive();
            assert!(!message.is_null(), "the connection ended before {types:?}");
            if types.iter().any(|wanted| message["type"] == *wanted) {
                return message;
            }
        }
    }

    /// For the game as this browser last saw it. A wish may be its name alone.
    pub fn request(&self, wish: impl Into<Value>) -> Value {
        let wish = match wish.into() {
            Value::String(name) => json!({ "type": name }),
            wish => wish,
        };
        json!({ "game": self.state["game"], "revision": self.state["revision"], "wish": wish })
    }

    #[track_caller]
    pub fn answer(&mut self) -> Value {
        self.next_of(&[
            "done",
            "dropped",
            "refusal",
            "question",
            "solution",
            "review",
            "invite",
            "shutOut",
            "sending",
            "links",
            "judgement",
            "go",
        ])
    }

    #[track_caller]
    pub fn ask(&mut self, wish: impl Into<Value>) -> Value {
        self.send(&self.request(wish));
        self.answer()
    }

    #[track_caller]
    pub fn does(&mut self, wish: impl Into<Value>) {
        assert_eq!(self.ask(wish), json!({ "type": "done" }));
    }

    #[track_caller]
    pub fn is_refused(&mut self, wish: impl Into<Value>, cause: &str) {
        let answer = self.ask(wish);
        assert!(
            answer["type"] == "refusal" && answer["text"].to_string().contains(cause),
            "{answer}"
        );
    }

    /// Asks, is asked, and says yes.
    #[track_caller]
    pub fn confirm(&mut self, wish: impl Into<Value>) -> Value {
        let mut request = self.request(wish);
        self.send(&request);
        assert_eq!(self.answer()["type"], "question");
        request["confirmed"] = true.into();
        self.send(&request);
        self.answer()
    }

    /// Each is like `4 over 2`.
    #[track_caller]
    pub fn play(&mut self, jumps: &[&str]) {
        for words in jumps {
            let is_it = |jump: &&Value| format!("{} over {}", jump[0], jump[1]) == *words;
            let jump = self.state["jumps"]
                .as_array()
                .unwrap()
                .iter()
                .find(is_it)
                .expect(words);
            self.does(json!({ "type": "jump", "from": jump[0], "to": jump[2] }));
        }
    }

    pub fn link(&mut self) -> String {
        self.ask("invite")["link"].as_str().unwrap().into()
    }

    /// Waits until the status holds this text.
    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        while !format!("{} {}", self.reads("news"), self.reads("standing")).contains(text) {
            self.next_of(&["state"]);
        }
        self
    }

    /// The words of one of the state's sentences.
    pub fn reads(&self, sentence: &str) -> String {
        let phrases = self.state[sentence].as_array().into_iter().flatten();
        phrases
            .filter_map(|phrase| phrase["text"].as_str())
            .collect()
    }

    pub fn may(&self, control: &str) -> bool {
        self.state["may"]
            .as_array()
            .unwrap()
            .contains(&control.into())
    }

    /// Waits until the page is shut out, and says why.
    #[track_caller]
    pub fn shut_out(&mut self) -> String {
        self.next_of(&["shutOut"])["text"].to_string()
    }

    pub fn reloaded(&self) -> Self {
        let [path, fragment, game] = ["path", "fragment", "game"].map(|field| &self.state[field]);
        self.site
            .greet(json!({ "path": path, "fragment": fragment, "game": game }))
            .unwrap()
    }

    /// Asks for something that is answered with an address, and goes there.
    #[track_caller]
    pub fn follows(&mut self, wish: impl Into<Value>) -> Self {
        let answer = self.ask(wish);
        self.site.open(
            answer["path"]
                .as_str()
                .unwrap_or_else(|| panic!("{answer}")),
        )
    }

    /// The visitor's records, as a new tab is told them.
    pub fn records(&self) -> Value {
        self.reloaded().next_of(&["records"])
    }
}
