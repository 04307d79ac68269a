//! The catalogues in `locales`, which are compiled into the program.

use std::sync::LazyLock;

use fluent_bundle::FluentValue;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};
use i18n_embed::unic_langid::LanguageIdentifier;
use i18n_embed::{I18nAssets, LanguageLoader};

use crate::puzzle::Hole;
use crate::service::Locale;

const ENGLISH: &str = "en";

/// One of the catalogue's messages. The build fails if it or one of its arguments is missing.
macro_rules! tr {
    ($language:expr, $id:tt $(, $name:ident = $value:expr)* $(,)?) => {
        i18n_embed_fl::fl!($language.catalogue(), $id $(, $name = ($value))*)
    };
}

pub(crate) use tr;

#[derive(rust_embed::RustEmbed)]
#[folder = "locales"]
struct Locales;

/// The language that a reader is addressed in.
#[derive(Clone, Copy, Debug)]
pub struct Language(&'static Catalogue);

#[derive(Debug)]
pub(super) struct Catalogue {
    /// The language's code, which is its folder's name.
    code: String,
    pub messages: FluentLanguageLoader,
}

/// The catalogue of every language, with English first.
static CATALOGUES: LazyLock<Vec<Catalogue>> = LazyLock::new(|| {
    let available = fluent_language_loader!().available_languages(&Locales);
    let mut languages = available.expect("each folder is named for a language");
    languages.sort_by_key(|language| {
        let code = language.to_string();
        (code != ENGLISH, code)
    });
    languages
        .iter()
        .map(|language| Catalogue::read(language, &Locales))
        .collect()
});

impl Catalogue {
    /// Loads a language's catalogue. A message that it lacks is given in English.
    pub fn read(language: &LanguageIdentifier, files: &dyn I18nAssets) -> Self {
        let messages = fluent_language_loader!();
        let loaded = messages.load_languages(files, std::slice::from_ref(language));
        loaded.expect("a test has read this catalogue");
        // Invisible marks around each argument would break mentions and Markdown.
        messages.set_use_isolating(false);
        Self {
            code: language.to_string(),
            messages,
        }
    }
}

impl Language {
    pub fn english() -> Self {
        Self(&CATALOGUES[0])
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        CATALOGUES.iter().map(Self)
    }

    /// Finds the language of a tag such as `pt-BR`, `es-419` or `de_AT.UTF-8`, in any letter case.
    /// Another region's catalogue will do.
    pub fn find(tag: &str) -> Option<Self> {
        let tag = tag.trim().to_lowercase().replace('_', "-");
        #[cfg(feature = "internals")]
        if tag == pseudo::CODE {
            return Some(Self(&pseudo::CATALOGUE));
        }
        let primary = |tag: &str| tag.split(['-', '.']).next().map(str::to_lowercase);
        let exact = Self::all().find(|language| language.code().eq_ignore_ascii_case(&tag));
        exact.or_else(|| Self::all().find(|language| primary(language.code()) == primary(&tag)))
    }

    /// The language of a locale. It is English where there is no locale, or no catalogue for it.
    pub fn of(locale: Option<&Locale>) -> Self {
        locale
            .and_then(|locale| Self::find(locale.as_str()))
            .unwrap_or_else(Self::english)
    }

    pub fn code(self) -> &'static str {
        &self.0.code
    }

    /// The code of every language, for an error that lists the choices.
    pub fn codes() -> Vec<&'static str> {
        Self::all().map(Self::code).collect()
    }

    pub fn own_name(self) -> String {
        tr!(self, "language-name")
    }

    /// This language's messages, for [`tr`] and for the page's template.
    pub fn catalogue(self) -> &'static FluentLanguageLoader {
        &self.0.messages
    }
}

/// English in other letters. Whatever a test then reads in Latin ones has not come from the catalogue.
#[cfg(feature = "internals")]
mod pseudo {
    use std::borrow::Cow;

    use super::{Catalogue, ENGLISH, LazyLock, Locales};

    pub const CODE: &str = "qps";

    pub static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
        let english = Catalogue::read(&ENGLISH.parse().unwrap_or_default(), &Locales);
        english
            .messages
            .with_bundles_mut(|bundle| bundle.set_transform(Some(disguise)));
        Catalogue {
            code: CODE.into(),
            ..english
        }
    });

    /// Writes a text in Cyrillic letters. A command stays as it is, so that it can still be tapped.
    fn disguise(text: &str) -> Cow<'_, str> {
        let letter = |c: char| match c {
            'A'..='Z' | 'a'..='z' => {
                char::from_u32(c as u32 - 'A' as u32 + 'А' as u32).unwrap_or(c)
            }
            _ => c,
        };
        let part = |part: &str| {
            if part.starts_with('/') {
                part.into()
            } else {
                part.chars().map(letter).collect::<String>()
            }
        };
        text.split_inclusive('`').map(part).collect()
    }
}

impl From<Hole> for FluentValue<'_> {
    fn from(hole: Hole) -> Self {
        hole.number().into()
    }
}
