//! Making and changing messages, by whichever route.

use super::*;

impl State {
    pub(super) fn create(
        &mut self,
        channel: u64,
        answers: Option<u64>,
        json: &Value,
        uploads: &[File],
    ) -> Result<u64, Refusal> {
        let id = self.new_id();
        let as_id = |id: &Value| id.as_str()?.parse::<u64>().ok();
        let allowed = json["allowed_mentions"]["users"]
            .as_array()
            .into_iter()
            .flatten()
            .filter_map(as_id);
        let mut message = Message {
            id,
            channel,
            answers,
            is_private: self.keeps_private(channel)
                || (answers.is_some() && json["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0),
            pinged: allowed
                .filter(|user| {
                    json["content"]
                        .as_str()
                        .unwrap_or_default()
                        .contains(&format!("<@{user}>"))
                })
                .collect(),
            pinged_roles: json["allowed_mentions"]["roles"]
                .as_array()
                .into_iter()
                .flatten()
                .filter_map(as_id)
                .filter(|role| {
                    json["content"]
                        .as_str()
                        .unwrap_or_default()
                        .contains(&format!("<@&{role}>"))
                })
                .collect(),
            reply_to: as_id(&json["message_reference"]["message_id"]),
            ..Message::default()
        };
        self.apply(&mut message, json, uploads)?;
        self.note_board(&message);
        self.messages.insert(id, message);
        Ok(id)
    }

    pub(super) fn edit(&mut self, id: u64, json: &Value, uploads: &[File]) -> Answer {
        let mut message = self.messages.get(&id).ok_or((404, 10008))?.clone();
        self.apply(&mut message, json, uploads)?;
        self.note_board(&message);
        self.messages.insert(id, message);
        Ok(json!({ "id": id.to_string(), "flags": u64::from(self.messages[&id].is_private) << 6 }))
    }

    /// Fields that are left out stay as they were. Files do not: Discord is not known to keep them.
    pub(super) fn apply(
        &mut self,
        message: &mut Message,
        json: &Value,
        uploads: &[File],
    ) -> Result<(), Refusal> {
        message.is_placeholder = false;
        if let Some(content) = json["content"].as_str() {
            message.content = content.into();
        }
        if let Some(rows) = json["components"].as_array() {
            message.components = rows.clone();
        }
        let mut files = Vec::new();
        for attachment in json["attachments"].as_array().into_iter().flatten() {
            let upload = attachment["id"]
                .as_u64()
                .and_then(|index| uploads.get(index as usize));
            let described = |upload: &File| File {
                id: self.new_id(),
                alt_text: attachment["description"]
                    .as_str()
                    .unwrap_or_default()
                    .into(),
                ..upload.clone()
            };
            let kept = message
                .files
                .iter()
                .find(|file| attachment["id"].as_str() == Some(&file.id.to_string()));
            files.extend(upload.map(described).or(kept.cloned()));
        }
        message.files = files;
        if let Some(breach) = limits::of_message(message, json, self.file_limit) {
            return self.breach(breach, (400, 50035)).map(drop);
        }
        if !self.keeps_history {
            message
                .files
                .iter_mut()
                .for_each(|file| file.bytes = Default::default());
        }
        Ok(())
    }
}
