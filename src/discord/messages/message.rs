//! A message of text, widgets and a file. Only `api::json` knows how Discord spells one.

use super::position::rows_in_words;
use crate::discord::input::custom_id::CustomId;
use crate::discord::limits;
use crate::ids::RoleId;
use crate::ids::{MessageId, UserId};
use crate::puzzle::Position;
use crate::render::Picture;
use crate::words::{Language, tr};
use bytes::Bytes;

#[derive(Clone, Debug, Default)]
pub struct Message {
    /// The text of the message. In an edit, `None` leaves the text and the file as they are.
    pub content: Option<String>,
    pub rows: Vec<Row>,
    pub file: Option<File>,
    /// The one person whom the message may ping.
    pub ping: Option<UserId>,
    /// The one role that the message may ping.
    pub role_ping: Option<RoleId>,
    pub reply_to: Option<MessageId>,
}

#[derive(Clone, Debug)]
pub enum Row {
    Buttons(Vec<Button>),
    Menu(Menu),
    /// A menu of the server's channels in which the daily can be announced.
    Channels {
        custom_id: CustomId,
        placeholder: String,
    },
}

#[derive(Clone, Debug)]
pub struct Button {
    pub custom_id: CustomId,
    pub label: String,
    pub style: Style,
    pub is_enabled: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Primary,
    Secondary,
    Success,
    Danger,
}

#[derive(Clone, Debug)]
pub struct Menu {
    pub custom_id: CustomId,
    pub placeholder: String,
    pub options: Vec<MenuOption>,
}

#[derive(Clone, Debug)]
pub struct MenuOption {
    pub label: String,
    /// The line under the label, which may be empty.
    pub description: String,
    /// What comes back when the option is picked. It is never wording.
    pub value: String,
}

/// One line of an autocomplete.
#[derive(Clone, Debug)]
pub struct Suggestion {
    pub label: String,
    pub value: String,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: String,
    /// Copies of a message, and each try at sending it, share these.
    pub bytes: Bytes,
    pub alt_text: String,
    /// The position that the file is a picture of.
    pub shows: Option<Position>,
    /// Whether the message says all that matters without the file.
    pub is_optional: bool,
    /// The language of the words that take the file's place, where it cannot be sent.
    pub lang: Language,
}

impl Message {
    pub fn text(content: String) -> Self {
        Self {
            content: Some(content),
            ..Self::default()
        }
    }

    pub fn lines(lines: impl IntoIterator<Item = String>) -> Self {
        Self::text(lines.into_iter().collect::<Vec<_>>().join("\n"))
    }

    /// Adds the text of another message under this one's.
    pub fn and(self, other: Self) -> Self {
        let text = Self::lines(self.content.into_iter().chain(other.content));
        Self {
            content: text.content,
            ..self
        }
    }

    /// Adds the text of another message above this one's.
    pub fn under(self, other: Self) -> Self {
        let text = Self::lines(other.content.into_iter().chain(self.content));
        Self {
            content: text.content,
            ..self
        }
    }

    pub fn menu(
        mut self,
        custom_id: CustomId,
        placeholder: String,
        options: Vec<MenuOption>,
    ) -> Self {
        self.rows.push(Row::Menu(Menu {
            custom_id,
            placeholder,
            options,
        }));
        self
    }

    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<Button> = buttons.into_iter().collect();
        let rows = buttons.chunks(limits::BUTTONS_A_ROW);
        self.rows.extend(rows.map(|row| Row::Buttons(row.to_vec())));
        self
    }

    pub fn file(
        self,
        lang: Language,
        name: impl Into<String>,
        bytes: Vec<u8>,
        alt_text: String,
    ) -> Self {
        let file = File {
            name: name.into(),
            bytes: bytes.into(),
            alt_text,
            shows: None,
            is_optional: false,
            lang,
        };
        Self {
            file: Some(file),
            ..self
        }
    }

    /// Attaches a picture. Its alt text is the position, the board, and then `more`.
    pub fn picture(self, lang: Language, picture: &Picture, more: &[String]) -> Self {
        let board = format!("{}.", lang.board(picture.position.board()));
        let file = File {
            name: "board.png".into(),
            bytes: picture.png().into(),
            alt_text: [&[lang.position(picture.position), board], more]
                .concat()
                .join(" "),
            shows: Some(picture.position),
            is_optional: false,
            lang,
        };
        Self {
            file: Some(file),
            ..self
        }
    }

    /// Lets the file go without a word, where uploads are refused.
    pub fn with_optional_file(mut self) -> Self {
        if let Some(file) = &mut self.file {
            file.is_optional = true;
        }
        self
    }

    /// This message without its file, for where uploads are refused. A board is then given in words.
    pub fn without_file(&self) -> Self {
        let mut message = Self {
            file: None,
            ..self.clone()
        };
        let mut lines: Vec<String> = self.content.iter().cloned().collect();
        match self.file {
            None
            | Some(File {
                is_optional: true, ..
            }) => {}
            Some(File {
                shows: Some(position),
                lang,
                ..
            }) => {
                lines.extend(rows_in_words(lang, position));
                lines.push(tr!(lang, "unsent-file"));
            }
            Some(File { lang, .. }) => lines.insert(0, tr!(lang, "unsent-document")),
        }
        message.content = Some(lines.join("\n"));
        message
    }
}

impl MenuOption {
    pub fn new(label: String, value: String) -> Self {
        Self {
            label,
            value,
            description: String::new(),
        }
    }
}

impl Button {
    pub fn new(custom_id: CustomId, label: String, style: Style) -> Self {
        Self {
            custom_id,
            label,
            style,
            is_enabled: true,
        }
    }
}
