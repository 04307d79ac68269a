//! How the bot reaches Discord, and how it is reached itself.

use crate::config::Token;

#[derive(Clone, Debug)]
pub struct Access {
    pub token: Token,
    /// Takes every call in Discord's place.
    pub proxy: Option<String>,
    /// Where the host can be reached.
    pub contact: Option<String>,
    /// The page's origin, for links to it.
    pub public_url: Option<String>,
}

impl Access {
    /// A client with no connections yet. Each runtime needs its own.
    pub fn http_client(&self) -> reqwest::Result<reqwest::Client> {
        // With two providers among the dependencies, rustls would refuse to guess. This fails only once one is installed.
        #[expect(
            deprecated,
            reason = "the provider that has post-quantum key exchange is far slower to build"
        )]
        rustls::crypto::ring::default_provider()
            .install_default()
            .ok();
        let mut client = reqwest::Client::builder()
            .user_agent(self.user_agent())
            .redirect(reqwest::redirect::Policy::none());
        if self.proxy.is_some() {
            // Its calls may be plain HTTP, in which the environment's proxy could read the token.
            client = client.no_proxy();
        }
        client.build()
    }

    /// Discord asks for a URL at which it can learn who is calling.
    fn user_agent(&self) -> String {
        let contact = self
            .contact
            .as_deref()
            .and_then(|contact| reqwest::Url::parse(contact).ok());
        let page = contact.filter(|url| url.scheme().starts_with("http"));
        let url = page
            .as_ref()
            .map_or("https://discord.com/developers/applications", |url| {
                url.as_str()
            });
        format!("DiscordBot ({url}, {})", env!("CARGO_PKG_VERSION"))
    }

    pub fn origin(&self) -> &str {
        self.proxy.as_deref().unwrap_or("https://discord.com")
    }
}
