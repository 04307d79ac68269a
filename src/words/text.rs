//! A sentence with its emphasis and its names marked. Each front end shows the marks in its own way.
//!
//! The catalogue marks `**emphasis**`, `` `what is typed` `` and, with `- ` in front, an item of a list.
//! People's own text never passes through the catalogue, so nothing in it can be taken for a mark.

use std::fmt;

use fluent_bundle::FluentValue;

/// Does what [`tr`](super::tr) does, and gives a [`Text`]. An argument may be one too.
macro_rules! sentence {
    ($language:expr, $id:tt) => {
        $crate::words::Text::from($crate::words::tr!($language, $id))
    };
    ($language:expr, $id:tt $(, $name:ident = $value:expr)+ $(,)?) => {{
        let mut parts = $crate::words::Parts::default();
        let written = $crate::words::tr!($language, $id $(, $name = parts.hold($value))+);
        parts.fill_in(&written)
    }};
}
pub(crate) use sentence;

/// The characters that each hold the place of one argument. Unicode keeps them for a program's own use.
const PLACES: [char; 4] = ['\u{fdd0}', '\u{fdd1}', '\u{fdd2}', '\u{fdd3}'];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    pub is_list_item: bool,
    pub spans: Vec<Span>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub text: String,
    pub emphasis: Emphasis,
    /// Whether the span is someone's own text, such as a name.
    pub is_quoted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emphasis {
    Plain,
    Strong,
    /// The text is to be typed as it stands.
    Typed,
}

impl Text {
    /// Quotes someone's own text, so that nothing in it is taken for a mark.
    pub fn quoting(text: &str) -> Self {
        let span = Span {
            text: text.into(),
            emphasis: Emphasis::Plain,
            is_quoted: true,
        };
        Self {
            is_list_item: false,
            spans: vec![span],
        }
    }

    pub fn join(texts: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let append = |mut joined: Self, next: Self| {
            joined.spans.extend(Self::from(separator.to_owned()).spans);
            joined.spans.extend(next.spans);
            joined
        };
        texts.into_iter().reduce(append).unwrap_or_default()
    }
}

/// Reads the marks in what the catalogue has given.
impl From<String> for Text {
    fn from(written: String) -> Self {
        Parts::default().fill_in(&written)
    }
}

/// Writes the text as a terminal shows it.
impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_list_item {
            f.write_str("- ")?;
        }
        self.spans.iter().try_for_each(|span| match span.emphasis {
            Emphasis::Typed => write!(f, "`{}`", span.text),
            Emphasis::Plain | Emphasis::Strong => f.write_str(&span.text),
        })
    }
}

/// The arguments of one [`sentence`] that are texts themselves.
#[derive(Default)]
pub struct Parts(Vec<Text>);

/// What a [`sentence`] can be given.
pub trait Argument<'a> {
    fn value(self, parts: &mut Parts) -> FluentValue<'a>;
}

impl<'a, T: Into<FluentValue<'a>>> Argument<'a> for T {
    fn value(self, _: &mut Parts) -> FluentValue<'a> {
        self.into()
    }
}

impl Argument<'static> for Text {
    fn value(self, parts: &mut Parts) -> FluentValue<'static> {
        let place = PLACES[parts.0.len()];
        parts.0.push(self);
        place.to_string().into()
    }
}

impl Parts {
    pub fn hold<'a>(&mut self, argument: impl Argument<'a>) -> FluentValue<'a> {
        argument.value(self)
    }

    pub fn fill_in(&self, written: &str) -> Text {
        let item = written.strip_prefix("- ");
        let mut spans = Vec::new();
        for (outer, part) in between(
            item.unwrap_or(written),
            "**",
            Emphasis::Plain,
            Emphasis::Strong,
        ) {
            for (emphasis, run) in between(part, "`", outer, Emphasis::Typed) {
                self.add_run(run, emphasis, &mut spans);
            }
        }
        Text {
            is_list_item: item.is_some(),
            spans,
        }
    }

    /// Adds text of one emphasis, with each argument in its place.
    fn add_run(&self, run: &str, emphasis: Emphasis, spans: &mut Vec<Span>) {
        let mut places = run.matches(PLACES);
        for own in run.split(PLACES) {
            if !own.is_empty() {
                spans.push(Span {
                    text: own.into(),
                    emphasis,
                    is_quoted: false,
                });
            }
            let place = places.next().unwrap_or_default();
            let argument = self
                .0
                .iter()
                .zip(PLACES)
                .filter(|&(_, its)| place.starts_with(its));
            for span in argument.flat_map(|(text, _)| &text.spans) {
                let emphasis = if span.emphasis == Emphasis::Plain {
                    emphasis
                } else {
                    span.emphasis
                };
                spans.push(Span {
                    emphasis,
                    ..span.clone()
                });
            }
        }
    }
}

/// Splits at a mark that opens and closes, and gives each part its emphasis.
fn between<'a>(
    text: &'a str,
    mark: &'a str,
    outside: Emphasis,
    inside: Emphasis,
) -> impl Iterator<Item = (Emphasis, &'a str)> {
    [outside, inside].into_iter().cycle().zip(text.split(mark))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::words::Language;

    #[test]
    fn a_name_keeps_its_own_marks_and_takes_the_emphasis_of_its_place() {
        let name = "**a** `b` \u{fdd0}";
        let text = sentence!(
            Language::english(),
            "news-joined",
            player = Text::quoting(name)
        );
        let spans: Vec<_> = text
            .spans
            .iter()
            .map(|span| (&*span.text, span.emphasis, span.is_quoted))
            .collect();
        assert_eq!(
            spans,
            [
                (name, Emphasis::Strong, true),
                (" joined.", Emphasis::Plain, false)
            ]
        );
    }
}
