//! The catalogues in `locales`, which are compiled into the program.

use std::sync::LazyLock;

use fluent_bundle::FluentValue;
use i18n_embed::LanguageLoader;
use i18n_embed::fluent::{FluentLanguageLoader, fluent_language_loader};

use crate::puzzle::Hole;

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

/// What a reader is addressed in.
#[derive(Clone, Copy, Debug)]
pub struct Language(&'static FluentLanguageLoader);

impl Language {
    pub fn english() -> Self {
        static ENGLISH: LazyLock<FluentLanguageLoader> = LazyLock::new(|| {
            let catalogue = fluent_language_loader!();
            let loaded = catalogue.load_fallback_language(&Locales);
            loaded.expect("the build has read this catalogue");
            // Invisible marks around each argument would break mentions and Markdown.
            catalogue.set_use_isolating(false);
            catalogue
        });
        Self(&ENGLISH)
    }

    /// For [`tr`], and for the page's template.
    pub fn catalogue(self) -> &'static FluentLanguageLoader {
        self.0
    }
}

impl From<Hole> for FluentValue<'_> {
    fn from(hole: Hole) -> Self {
        hole.number().into()
    }
}

#[cfg(test)]
mod tests {
    use std::fs;
    use std::path::Path;

    use fluent_bundle::FluentResource;

    use super::*;

    const PAGE: &str = include_str!("../../assets/page/index.html");
    const CATALOGUE: &str = include_str!("../../locales/en/onepeg.ftl");

    fn sources(path: &Path) -> String {
        match fs::read_dir(path) {
            Ok(folder) => folder
                .map(|entry| sources(&entry.unwrap().path()))
                .collect(),
            Err(_) => fs::read_to_string(path).unwrap(),
        }
    }

    /// The build checks the arguments of a call only if it has at least one.
    #[test]
    fn every_message_parses_is_used_and_gets_its_arguments() {
        assert_eq!(
            FluentResource::try_new(CATALOGUE.into())
                .err()
                .map(|failed| failed.1),
            None
        );
        let code = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
        let code: String = code.split_whitespace().collect();
        let ids: Vec<&str> = CATALOGUE
            .lines()
            .filter(|line| line.starts_with(char::is_alphabetic))
            .filter_map(|line| line.split(' ').next())
            .collect();
        assert!(ids.len() > 100);
        for id in ids {
            let is_used = PAGE.contains(&["{{", id, "}}"].concat())
                || code.contains(&format!(",\"{id}\""))
                || CATALOGUE.contains(&format!("{{ {id} }}"));
            assert!(is_used, "{id} is not used");
            let is_called_bare = ["lang", "self"]
                .iter()
                .any(|of| code.contains(&format!("tr!({of},\"{id}\")")));
            let bare = Language::english().catalogue().get(id);
            assert!(!(is_called_bare && bare.contains("{$")), "{id}: {bare}");
        }
    }
}
