//! The HTTP API.

mod messages;

use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::Json;
use axum::extract::{FromRequest, Multipart, Request};
use axum::http::StatusCode;
use axum::response::{AppendHeaders, IntoResponse, Response};
use serde_json::{Value, json};

use super::rates::too_many;
use super::state::File;
use super::{BOT, ChannelKind, Discord, Effect, Message, State, TOKEN, limits};

const EPHEMERAL: u64 = 64;
const FIRST_RESPONSE: Duration = Duration::from_secs(3);

/// An HTTP status and one of Discord's error codes.
type Refusal = (u16, u32);
type Answer = Result<Value, Refusal>;

struct Call {
    method: String,
    path: String,
    wants_response: bool,
    is_authorised: bool,
    names_its_url: bool,
    json: Value,
    uploads: Vec<File>,
}

pub async fn serve(
    axum::extract::State(discord): axum::extract::State<Arc<Discord>>,
    request: Request,
) -> Response {
    // The bot may have been killed in the middle of a request.
    let Some(call) = read(request).await else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    match discord.change(|state| state.rates.admit(&call.method, &call.path)) {
        Ok(headers) => (AppendHeaders(headers), carry_out(&discord, call).await).into_response(),
        Err(wait) => too_many(wait.as_secs_f64()),
    }
}

async fn carry_out(discord: &Discord, call: Call) -> Response {
    let effect = discord.change(|state| state.take_fault(&call));
    match effect {
        Some(Effect::Error(status, code)) => return refuse((status, code)),
        Some(Effect::RateLimit(seconds)) => return too_many(seconds),
        Some(Effect::GlobalLimit(wait)) => {
            discord.change(|state| state.rates.paused_until = Some(Instant::now() + wait));
            let headers = [("retry-after", wait.as_secs().to_string())];
            return (StatusCode::TOO_MANY_REQUESTS, headers, "Slow down").into_response();
        }
        Some(Effect::Hang) => std::future::pending().await,
        Some(Effect::Hold) => {
            while discord.lock().is_holding {
                tokio::time::sleep(Duration::from_millis(5)).await;
            }
        }
        Some(Effect::LostAnswer) | None => {}
    }
    match discord.change(|state| state.answer(&call)) {
        _ if matches!(effect, Some(Effect::LostAnswer)) => refuse((502, 0)),
        Ok(Value::Null) => StatusCode::NO_CONTENT.into_response(),
        Ok(json) => Json(json).into_response(),
        Err(refusal) => refuse(refusal),
    }
}

fn refuse((status, code): Refusal) -> Response {
    (
        StatusCode::from_u16(status).unwrap(),
        Json(json!({ "code": code, "message": "refused" })),
    )
        .into_response()
}

async fn read(request: Request) -> Option<Call> {
    let [authorisation, content_type, agent] =
        ["authorization", "content-type", "user-agent"].map(|name| {
            request
                .headers()
                .get(name)
                .and_then(|value| value.to_str().ok())
                .unwrap_or_default()
        });
    let mut call = Call {
        method: request.method().to_string(),
        path: request.uri().path().into(),
        wants_response: request.uri().query() == Some("with_response=true"),
        is_authorised: authorisation == format!("Bot {TOKEN}"),
        names_its_url: agent.starts_with("DiscordBot (http"),
        json: Value::Null,
        uploads: Vec::new(),
    };
    if content_type.starts_with("multipart/") {
        let mut form = Multipart::from_request(request, &()).await.ok()?;
        while let Some(field) = form.next_field().await.ok()? {
            match field.file_name().map(String::from) {
                Some(name) => call.uploads.push(File {
                    name,
                    bytes: field.bytes().await.ok()?,
                    ..File::default()
                }),
                None => call.json = serde_json::from_slice(&field.bytes().await.ok()?).ok()?,
            }
        }
    } else {
        call.json = serde_json::from_slice(
            &axum::body::to_bytes(request.into_body(), 1 << 20)
                .await
                .ok()?,
        )
        .unwrap_or_default();
    }
    Some(call)
}

impl State {
    fn take_fault(&mut self, call: &Call) -> Option<Effect> {
        self.request_count += 1;
        if self.keeps_history {
            self.requests.push(format!("{} {}", call.method, call.path));
        }
        let applies = |fault: &&mut super::state::Fault| {
            fault.times > 0
                && call.method.starts_with(fault.method)
                && call.path.contains(&fault.path)
        };
        let fault = self.faults.iter_mut().find(applies)?;
        fault.times -= 1;
        let token = call.path.split('/').find_map(interaction_of);
        if let Some(pending) = token.and_then(|id| self.interactions.get_mut(&id)) {
            pending.is_excused = true;
        }
        Some(fault.effect)
    }

    fn answer(&mut self, call: &Call) -> Answer {
        if !call.names_its_url {
            return self.breach("the User-Agent names no URL".into(), (403, 40333));
        }
        if self.refuses_uploads && !call.uploads.is_empty() {
            return Err((403, 400001));
        }
        let path: Vec<&str> = call
            .path
            .strip_prefix("/api/v10/")
            .unwrap_or_default()
            .split('/')
            .collect();
        let number = |text: &str| text.parse::<u64>().map_err(|_| (404, 0));
        let gateway = self.gateway_url();
        match (call.method.as_str(), &path[..]) {
            ("POST", ["interactions", _, token, "callback"]) => {
                self.callback(interaction_of(token).ok_or((404, 10062))?, call)
            }
            (method, ["webhooks", _, token, rest @ ..]) => self.webhook(
                interaction_of(token).ok_or((404, 10015))?,
                method,
                rest,
                call,
            ),
            (_, ["channels", channel, ..]) if self.outside.contains_key(&number(channel)?) => self
                .breach(
                    format!("a channel route where the bot is not: {}", call.path),
                    (403, 50001),
                ),
            ("GET", ["gateway"]) => Ok(json!({ "url": gateway })),
            (_, ["gateway" | "oauth2" | "applications" | "channels", ..])
                if !call.is_authorised =>
            {
                Err((401, 0))
            }
            ("GET", ["gateway", "bot"]) => Ok(json!({
                "url": gateway,
                "shards": self.shards,
                "session_start_limit": { "remaining": self.identifies_left, "reset_after": 3_600_000 },
            })),
            ("GET", ["oauth2", "applications", "@me"]) => Ok(self.application()),
            ("GET", ["applications", _, "commands"]) => Ok(json!([
            { "name": "old", "description": "Of an earlier bot", "type": 1 },
            { "name": "launch", "description": "Launch an activity", "type": 4, "handler": 2 },
            ])),
            ("PUT", ["applications", _, "commands"]) => {
                let mut commands = call.json.as_array().into_iter().flatten();
                if self.has_entry_point && !commands.any(|command| command["type"] == 4) {
                    return Err((400, 50240));
                }
                self.breaches.extend(limits::of_commands(&call.json));
                self.breaches
                    .extend(limits::of_contexts(&call.json, self.allows_user_installs));
                self.commands = call.json.clone();
                self.registrations += 1;
                let mut registered = call.json.clone();
                for (id, command) in (701..).zip(registered.as_array_mut().unwrap()) {
                    command["id"] = format!("{id}").into();
                }
                Ok(registered)
            }
            ("POST", ["channels", channel, "messages"]) => {
                let nonce = call.json["nonce"]
                    .as_str()
                    .filter(|_| call.json["enforce_nonce"] == true);
                if let Some(earlier) =
                    nonce.and_then(|nonce| self.messages.get(self.nonces.get(nonce)?))
                {
                    return Ok(earlier.json());
                }
                let id = self.create(number(channel)?, None, &call.json, &call.uploads)?;
                self.nonces.extend(nonce.map(|nonce| (nonce.into(), id)));
                Ok(self.messages[&id].json())
            }
            ("POST", ["channels", _, "threads"]) if self.app_permissions & (1 << 35) == 0 => {
                self.breach("a thread without the permission".into(), (403, 50013))
            }
            ("POST", ["channels", channel, "threads"]) => {
                let kinds = (
                    self.channel_kinds[&number(channel)?],
                    call.json["type"].as_u64(),
                );
                if !matches!(
                    kinds,
                    (ChannelKind::Text, Some(11)) | (ChannelKind::Announcements, Some(10))
                ) {
                    return self.breach(format!("no such thread: {kinds:?}"), (400, 50024));
                }
                let id = self.new_id();
                self.threads.push(id);
                Ok(
                    json!({ "id": id.to_string(), "name": call.json["name"], "type": call.json["type"] }),
                )
            }
            ("PATCH", ["channels", _, "messages", id]) => {
                self.edit(number(id)?, &call.json, &call.uploads)
            }
            ("DELETE", ["channels", _, "messages", id]) => self
                .remove_message(number(id)?)
                .map(|_| Value::Null)
                .ok_or((404, 10008)),
            _ => self.breach(
                format!("no such route: {} {}", call.method, call.path),
                (404, 0),
            ),
        }
    }

    fn application(&self) -> Value {
        let mut installs =
            json!({ "0": { "oauth2_install_params": { "scopes": self.install_scopes } } });
        if self.allows_user_installs {
            installs["1"] = json!({});
        }
        json!({ "id": BOT.to_string(), "flags": u64::from(self.has_content_intent) << 19, "integration_types_config": installs })
    }

    fn keeps_private(&self, channel: u64) -> bool {
        self.forces_private && self.outside.contains_key(&channel)
    }

    fn callback(&mut self, id: u64, call: &Call) -> Answer {
        let pending = self.interactions.get(&id).ok_or((404, 10062))?;
        let kind = call.json["type"].as_u64().unwrap_or(0);
        let data = &call.json["data"];
        let channel = pending.channel;
        let took = self.now() - pending.sent;
        let fits = matches!((pending.kind, kind), (2, 4 | 5) | (3, 4..=7) | (4, 8));
        let wrong = [
            (
                pending.response.is_some(),
                "a second response",
                (400, 40060),
            ),
            (took > FIRST_RESPONSE, "a late response", (404, 10062)),
        ];
        match wrong.into_iter().find(|(is_so, ..)| *is_so) {
            Some((.., refusal)) if pending.is_excused => return Err(refusal),
            Some((_, what, refusal)) => return self.breach(what.into(), refusal),
            None if !fits => {
                return self.breach(
                    format!("response {kind} to interaction {}", pending.kind),
                    (400, 50035),
                );
            }
            None => {}
        }

        let mut original = pending.original;
        let mut choices = Vec::new();
        match kind {
            4 => original = Some(self.create(channel, Some(id), data, &call.uploads)?),
            5 => {
                let is_private = data["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0
                    || self.keeps_private(channel);
                let placeholder = Message {
                    id: self.new_id(),
                    channel,
                    is_private,
                    is_placeholder: true,
                    answers: Some(id),
                    ..Message::default()
                };
                original = Some(placeholder.id);
                self.messages.insert(placeholder.id, placeholder);
            }
            7 => drop(self.edit(original.unwrap(), data, &call.uploads)?),
            8 => {
                self.breaches.extend(limits::of_choices(&data["choices"]));
                choices = data["choices"]
                    .as_array()
                    .unwrap()
                    .iter()
                    .map(|choice| choice["value"].as_str().unwrap().into())
                    .collect();
            }
            _ => {}
        }
        let pending = self.interactions.get_mut(&id).unwrap();
        pending.response = Some((kind, took));
        pending.original = original;
        pending.choices = choices;
        let resource = |message: &Message| json!({ "interaction": { "response_message_ephemeral": message.is_private }, "resource": { "type": kind, "message": message.json() } });
        Ok(original
            .filter(|_| call.wants_response)
            .map_or(Value::Null, |id| resource(&self.messages[&id])))
    }

    fn webhook(&mut self, id: u64, method: &str, rest: &[&str], call: &Call) -> Answer {
        let pending = self
            .interactions
            .get(&id)
            .filter(|pending| pending.response.is_some())
            .ok_or((404, 10015))?;
        let channel = pending.channel;
        let original = pending.original.unwrap_or_default();
        let is_thinking = self
            .messages
            .get(&original)
            .is_some_and(|message| message.is_placeholder);
        if method == "POST" && self.outside.contains_key(&channel) {
            let pending = self.interactions.get_mut(&id).unwrap();
            pending.follow_ups += 1;
            if pending.follow_ups > 5 {
                return self.breach("a sixth follow-up".into(), (400, 40094));
            }
        }
        let is_own = |message: &str| {
            message.parse().ok().filter(|message| {
                self.messages
                    .get(message)
                    .is_some_and(|known| known.answers == Some(id))
            })
        };
        match (method, rest) {
            ("PATCH", ["messages", message]) if let Some(own) = is_own(message) => {
                self.edit(own, &call.json, &call.uploads)
            }
            // The first follow-up to a deferral fills in its placeholder, whatever its own flags.
            ("POST", []) if is_thinking => self.edit(original, &call.json, &call.uploads),
            ("POST", []) => self
                .create(channel, Some(id), &call.json, &call.uploads)
                .map(|id| self.messages[&id].json()),
            ("PATCH", ["messages", "@original"]) => self.edit(original, &call.json, &call.uploads),
            ("GET", ["messages", "@original"]) => self
                .messages
                .get(&original)
                .map(Message::json)
                .ok_or((404, 10008)),
            ("DELETE", ["messages", "@original"]) => self
                .remove_message(original)
                .map(|_| Value::Null)
                .ok_or((404, 10008)),
            _ => self.breach(format!("no such route: {method} {}", call.path), (404, 0)),
        }
    }

    fn breach(&mut self, what: String, refusal: Refusal) -> Answer {
        self.breaches.push(what);
        Err(refusal)
    }
}

fn interaction_of(token: &str) -> Option<u64> {
    token.strip_prefix("secret-")?.parse().ok()
}
