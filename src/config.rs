//! The host's settings: a file, and the environment over it.

use std::path::{Path, PathBuf};
use std::{env, fmt, fs, io};

use anyhow::{Context, anyhow, bail};
use toml::de::DeTable;
use tracing::level_filters::LevelFilter;

const USUAL_FILE: &str = "config.toml";
/// Each setting's name in the file, and in the environment.
const SETTINGS: [(&str, &str); 4] = [
    ("token", "DISCORD_TOKEN"),
    ("database", "ONEPEG_DATABASE"),
    ("api_proxy", "ONEPEG_API_PROXY"),
    ("log", "ONEPEG_LOG"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    pub token: Option<Token>,
    pub database: PathBuf,
    pub api_proxy: Option<String>,
    pub log: LevelFilter,
}

/// It has no `Display`, and its `Debug` hides it.
#[derive(Clone, PartialEq, Eq)]
pub struct Token(String);

impl Token {
    pub fn reveal(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Token {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Token(hidden)")
    }
}

impl Default for Config {
    fn default() -> Self {
        Self {
            token: None,
            database: "onepeg.db".into(),
            api_proxy: None,
            log: LevelFilter::INFO,
        }
    }
}

impl Config {
    /// A file that is named must exist. The usual one need not.
    pub fn load(named: Option<&Path>) -> anyhow::Result<Self> {
        let (path, mut config) = (named.unwrap_or(Path::new(USUAL_FILE)), Self::default());
        match fs::read(path) {
            Ok(bytes) => config
                .read(&decode(&bytes))
                .map_err(|error| anyhow!("{}, {error:#}", path.display()))?,
            Err(error) if error.kind() == io::ErrorKind::NotFound && named.is_none() => {}
            Err(error) => bail!("cannot read {}: {error}", path.display()),
        }
        for (name, variable) in SETTINGS {
            match env::var(variable) {
                Ok(value) => config.set(name, &value).context(variable)?,
                Err(env::VarError::NotPresent) => {}
                Err(env::VarError::NotUnicode(_)) => bail!("{variable} is not UTF-8 text"),
            }
        }
        Ok(config)
    }

    /// An error names the line and never repeats it, since it may hold the token.
    fn read(&mut self, text: &str) -> anyhow::Result<()> {
        let line = |offset: usize| {
            format!(
                "line {}",
                text.bytes()
                    .take(offset)
                    .filter(|&byte| byte == b'\n')
                    .count()
                    + 1
            )
        };
        let table = DeTable::parse(text).map_err(|error| {
            let form =
                "write a setting as name = \"value\", or with single quotes if it has a backslash";
            anyhow!(
                "{}: {}; {form}",
                line(error.span().unwrap_or_default().start),
                error.message().trim().replace('\n', ", ")
            )
        })?;
        for (key, value) in table.get_ref() {
            let name = key.get_ref().to_lowercase().replace('-', "_");
            let known = SETTINGS.iter().find(|(setting, variable)| {
                name == *setting || name.eq_ignore_ascii_case(variable)
            });
            let outcome = match (known, value.get_ref().as_str()) {
                (Some((setting, _)), Some(value)) => self.set(setting, value),
                (Some((setting, _)), None) => Err(anyhow!("{setting} must be text, in quotes")),
                (None, _) => {
                    let settings = SETTINGS.map(|(setting, _)| setting).join(", ");
                    Err(anyhow!(
                        "unknown setting `{}`; the settings are {settings}",
                        key.get_ref().escape_debug()
                    ))
                }
            };
            outcome.with_context(|| line(key.span().start))?;
        }
        Ok(())
    }

    /// A blank value leaves the setting as it is.
    fn set(&mut self, name: &str, value: &str) -> anyhow::Result<()> {
        let value = value.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        match name {
            _ if value.is_empty() => {}
            "token" => self.token = Some(token(value)?),
            "database" => self.database = value.into(),
            "api_proxy" => self.api_proxy = Some(origin(value)?),
            _ => {
                self.log = value
                    .parse()
                    .map_err(|_| anyhow!("the log level must be error, warn, info, debug or off"))?
            }
        }
        Ok(())
    }
}

/// Text as editors save it: UTF-8 or UTF-16, with any byte-order mark and any line ends. Bytes of
/// another encoding can only be in a comment, or else in a value that is then refused.
fn decode(bytes: &[u8]) -> String {
    let wide = |pairs: &[u8], unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(
            &pairs
                .as_chunks()
                .0
                .iter()
                .copied()
                .map(unit)
                .collect::<Vec<_>>(),
        )
    };
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => wide(rest, u16::from_le_bytes),
        [0xfe, 0xff, rest @ ..] => wide(rest, u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    let text = text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n");
    // A web page's no-break spaces cannot be seen. A file that parses keeps its own, which may be in a path.
    let plain = |c: char| {
        if c.is_whitespace() && !c.is_ascii() {
            ' '
        } else {
            c
        }
    };
    if DeTable::parse(&text).is_ok() {
        text
    } else {
        text.chars().map(plain).collect()
    }
}

/// An env file may leave its quotes on, and a copied header has `Bot` in front.
fn token(text: &str) -> anyhow::Result<Token> {
    let words: Vec<&str> = text.trim_matches(['"', '\'']).split_whitespace().collect();
    match words[..] {
        [token] if token.bytes().all(|byte| byte.is_ascii_graphic()) => Ok(Token(token.into())),
        [prefix, rest] if prefix.eq_ignore_ascii_case("bot") => token(rest),
        _ => bail!(
            "the token has a space or a strange character in it; copy it again from the developer portal"
        ),
    }
}

fn origin(text: &str) -> anyhow::Result<String> {
    let url = reqwest::Url::parse(text)
        .ok()
        .filter(|url| ["http", "https"].contains(&url.scheme()));
    let origin = url.as_ref().map(|url| url.origin().ascii_serialization());
    let is_all_of_it = |origin: &String| {
        url.as_ref()
            .is_some_and(|url| url.as_str().trim_end_matches('/') == origin)
    };
    origin
        .filter(is_all_of_it)
        .context("the API proxy must be an origin with no path, such as http://127.0.0.1:8080")
}

#[cfg(test)]
mod tests {
    use super::*;

    const EXAMPLE: &str = include_str!("../config.example.toml");

    fn read(bytes: &[u8]) -> Result<Config, String> {
        let mut config = Config::default();
        config
            .read(&decode(bytes))
            .map(|()| config)
            .map_err(|error| format!("{error:#}"))
    }

    #[test]
    fn the_example_documents_every_setting_with_its_default() {
        assert_eq!(read(EXAMPLE.as_bytes()), Ok(Config::default()));
        for (setting, variable) in SETTINGS {
            assert!(
                EXAMPLE.contains(&format!("\n{setting} = ")) && EXAMPLE.contains(variable),
                "{setting}"
            );
        }
    }

    #[test]
    fn a_file_works_as_people_save_it() {
        let clean =
            read(b"token = 'a.b-c'\nlog = 'warn'\napi_proxy = 'http://localhost:8'").unwrap();
        let untidy = "\u{feff}Discord_Token = \"  Bot  a.b-c \"\r\n# caf\u{e9}\r\nLOG='Warn'\rapi-proxy = 'http://localhost:8/'\r\n";
        assert_eq!(clean.token.as_ref().map(Token::reveal), Some("a.b-c"));
        assert_eq!(read(untidy.as_bytes()).as_ref(), Ok(&clean));
        assert_eq!(
            read(untidy.replace(" = ", "\u{a0}=\u{3000}").as_bytes()).as_ref(),
            Ok(&clean)
        );
        assert_eq!(
            read("database = 'a\u{a0}b'".as_bytes()).unwrap().database,
            Path::new("a\u{a0}b")
        );
        assert_eq!(
            read(
                &untidy
                    .encode_utf16()
                    .flat_map(u16::to_le_bytes)
                    .collect::<Vec<_>>()
            ),
            Ok(clean)
        );
    }

    #[test]
    fn a_mistake_is_named_with_its_line_and_without_the_token() {
        for (mistake, named) in [
            ("tokn = 'secret'", "unknown setting `tokn`"),
            ("token = secret", "name = \"value\""),
            ("token = 'secret", "name = \"value\""),
            ("token = 'top secret'", "a space"),
            ("database = 7", "must be text"),
            ("api_proxy = 'localhost:8'", "an origin"),
            ("api_proxy = 'http://me:secret@localhost/api'", "an origin"),
            ("log = 'loud'", "log level"),
        ] {
            let error = read(format!("# settings\r\n\r\n{mistake}\r\n").as_bytes()).unwrap_err();
            assert!(
                error.starts_with("line 3: ") && error.contains(named),
                "{error}"
            );
            assert!(
                !error.contains("secret") && !error.contains('\n'),
                "{error}"
            );
        }
        assert!(!format!("{:?}", read(b"token = 'secret'")).contains("secret"));
    }
}
