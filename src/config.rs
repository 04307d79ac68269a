//! The host's settings: a file, and the environment over it.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::{Path, PathBuf};
use std::{env, fmt, fs, io};

use anyhow::{Context, anyhow, bail};
use strum::{IntoStaticStr, VariantArray};
use toml::de::DeTable;
use tracing::level_filters::LevelFilter;

use crate::puzzle::Named;

const USUAL_FILE: &str = "config.toml";
/// The most characters in the `contact` setting, which has to fit in a help message.
const LONGEST_CONTACT: usize = 200;

/// One of the host's settings. Its name in snake case is its key in the file.
#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
enum Setting {
    Token,
    Database,
    ApiProxy,
    Log,
    Contact,
    Listen,
    PublicUrl,
    TrustedProxy,
    MetricsListen,
}

impl Setting {
    fn variable(self) -> &'static str {
        match self {
            Self::Token => "DISCORD_TOKEN",
            Self::Database => "ONEPEG_DATABASE",
            Self::ApiProxy => "ONEPEG_API_PROXY",
            Self::Log => "ONEPEG_LOG",
            Self::Contact => "ONEPEG_CONTACT",
            Self::Listen => "ONEPEG_LISTEN",
            Self::PublicUrl => "ONEPEG_PUBLIC_URL",
            Self::TrustedProxy => "ONEPEG_TRUSTED_PROXY",
            Self::MetricsListen => "ONEPEG_METRICS_LISTEN",
        }
    }

    /// The setting that a key of the file means. A key may be a setting's name or its variable's, in any letter case.
    fn of_key(key: &str) -> Option<Self> {
        let key = key.replace('-', "_");
        let is_meant = |setting: &Self| {
            key.eq_ignore_ascii_case(setting.name()) || key.eq_ignore_ascii_case(setting.variable())
        };
        Self::ALL.iter().copied().find(is_meant)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    pub token: Option<Token>,
    pub database: PathBuf,
    pub api_proxy: Option<String>,
    pub log: LevelFilter,
    pub contact: Option<String>,
    pub listen: Option<SocketAddr>,
    /// The origin at which players reach the page, with no slash at its end.
    pub public_url: Option<String>,
    pub trusted_proxy: Option<IpAddr>,
    pub metrics_listen: Option<SocketAddr>,
}

/// The bot's secret token. It has no `Display`, and its `Debug` hides it.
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
            contact: None,
            listen: None,
            public_url: None,
            trusted_proxy: None,
            metrics_listen: None,
        }
    }
}

impl Config {
    /// Reads the settings file, and then the environment. A file that is named must exist, but the usual one need not.
    pub fn load(named: Option<&Path>) -> anyhow::Result<Self> {
        let path = named.unwrap_or(Path::new(USUAL_FILE));
        let mut config = Self::default();
        match fs::read(path) {
            Ok(bytes) => config
                .read(&decode(&bytes))
                .map_err(|error| anyhow!("{}, {error:#}", path.display()))?,
            Err(error) if error.kind() == io::ErrorKind::NotFound && named.is_none() => {}
            Err(error) => bail!("cannot read {}: {error}", path.display()),
        }
        for &setting in Setting::ALL {
            let variable = setting.variable();
            match env::var(variable) {
                Ok(value) => config.set(setting, &value).context(variable)?,
                Err(env::VarError::NotPresent) => {}
                Err(env::VarError::NotUnicode(_)) => bail!("{variable} is not UTF-8 text"),
            }
        }
        Ok(config)
    }

    /// Applies the text of a settings file. An error names the line and never repeats it, since it may hold the token.
    fn read(&mut self, text: &str) -> anyhow::Result<()> {
        let table = DeTable::parse(text).map_err(|error| {
            let line = line_at(text, error.span().unwrap_or_default().start);
            let cause = error.message().trim().replace('\n', ", ");
            anyhow!(
                "{line}: {cause}; write a setting as name = \"value\", \
                 or with single quotes if it has a backslash"
            )
        })?;
        for (key, value) in table.get_ref() {
            self.read_entry(key.get_ref(), value.get_ref().as_str())
                .with_context(|| line_at(text, key.span().start))?;
        }
        Ok(())
    }

    /// Applies one entry of the file. `value` is `None` where it is not text.
    fn read_entry(&mut self, key: &str, value: Option<&str>) -> anyhow::Result<()> {
        let Some(setting) = Setting::of_key(key) else {
            let key = key.escape_debug();
            bail!(
                "unknown setting `{key}`; the settings are {}",
                Setting::names()
            );
        };
        let value = value.with_context(|| format!("{} must be text, in quotes", setting.name()))?;
        self.set(setting, value)
    }

    /// Checks and stores the value of one setting. A blank value leaves the setting as it is.
    fn set(&mut self, setting: Setting, value: &str) -> anyhow::Result<()> {
        let value = value.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
        match setting {
            _ if value.is_empty() => {}
            Setting::Token => self.token = Some(token(value)?),
            Setting::Database => self.database = value.into(),
            Setting::ApiProxy => {
                self.api_proxy = Some(origin(value).context(
                    "the API proxy must be an origin with no path, such as http://127.0.0.1:8080",
                )?)
            }
            Setting::PublicUrl => self.public_url = Some(origin(value).context(
                "the public URL must be an origin with no path, such as https://pegs.example.org",
            )?),
            Setting::Listen => self.listen = Some(socket_address(value)?),
            Setting::MetricsListen => self.metrics_listen = Some(socket_address(value)?),
            Setting::TrustedProxy => {
                self.trusted_proxy = Some(ip_address(value).context(
                    "the trusted proxy must be one IP address with no port, such as 127.0.0.1",
                )?)
            }
            Setting::Contact => self.contact = Some(contact(value)?),
            Setting::Log => self.log = log_level(value)?,
        }
        Ok(())
    }
}

/// Turns a file's bytes into text. A byte-order mark is dropped, and decides between UTF-8 and UTF-16.
fn decode(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    tidy_spaces(&text)
}

/// Replaces what TOML does not take: a lone carriage return, and the no-break spaces of a pasted web page.
fn tidy_spaces(text: &str) -> String {
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    // A file that parses keeps its no-break spaces, which may be part of a path.
    if DeTable::parse(&text).is_ok() {
        return text;
    }
    text.replace(|c: char| c.is_whitespace() && !c.is_ascii(), " ")
}

/// Reads a token, without the quotes that an env file may leave on, or the `Bot` in front of a copied header.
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

fn origin(text: &str) -> Option<String> {
    let url = reqwest::Url::parse(text).ok()?;
    let origin = url.origin().ascii_serialization();
    let has_more = url.as_str().trim_end_matches('/') != origin;
    (["http", "https"].contains(&url.scheme()) && !has_more).then_some(origin)
}

/// Reads an address to listen on. It may be written as it is printed, with `http://`. A port alone is on loopback.
pub fn socket_address(text: &str) -> anyhow::Result<SocketAddr> {
    let text = text.trim().to_lowercase();
    let text = text.trim_start_matches("http://").trim_end_matches('/');
    let (host, port) = text.rsplit_once(':').unwrap_or(("localhost", text));
    // Without brackets, the port could be the end of an IPv6 address.
    let is_clear = !host.contains(':') || host.starts_with('[');
    let address = ip_address(host)
        .filter(|_| is_clear)
        .zip(port.trim().parse().ok());
    address.map(SocketAddr::from).context("an address to listen on is an IP address and a port, such as 127.0.0.1:8015, or 0.0.0.0:8015 for every network")
}

fn ip_address(text: &str) -> Option<IpAddr> {
    match text.trim().trim_matches(['[', ']']) {
        name if name.eq_ignore_ascii_case("localhost") => Some(Ipv4Addr::LOCALHOST.into()),
        address => address.parse().ok().map(|ip: IpAddr| ip.to_canonical()),
    }
}

fn contact(text: &str) -> anyhow::Result<String> {
    if text.chars().count() > LONGEST_CONTACT {
        bail!("the contact is too long: the limit is {LONGEST_CONTACT} characters");
    }
    Ok(text.split_whitespace().collect::<Vec<_>>().join(" "))
}

fn log_level(text: &str) -> anyhow::Result<LevelFilter> {
    let level = text.parse().ok();
    level.context("the log level must be error, warn, info, debug or off")
}

fn line_at(text: &str, offset: usize) -> String {
    let line_ends = text.bytes().take(offset).filter(|&byte| byte == b'\n');
    format!("line {}", line_ends.count() + 1)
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
        for (setting, variable) in Setting::ALL.iter().map(|s| (s.name(), s.variable())) {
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
    fn an_address_is_read_as_people_write_it() {
        for text in [
            "127.0.0.1:8015",
            " LocalHost: 8015",
            "8015",
            "http://127.0.0.1:8015/",
        ] {
            assert_eq!(socket_address(text).unwrap().to_string(), "127.0.0.1:8015");
        }
        assert_eq!(socket_address("[::]:80").unwrap().to_string(), "[::]:80");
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
            ("public_url = 'https://example.org/pegs'", "no path"),
            ("listen = ':8015'", "0.0.0.0:8015"),
            ("listen = '::1:8015'", "and a port"),
            ("metrics_listen = '127.0.0.1:99999'", "and a port"),
            ("trusted_proxy = '10.0.0.0/8'", "one IP address"),
            ("api_proxy = 'http://me:secret@localhost/api'", "an origin"),
            ("log = 'loud'", "log level"),
            (&format!("contact = '{}'", "x".repeat(201)), "too long"),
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
