//! Stable names for the values of an enum.

use strum::VariantArray;

/// An enum whose values have stable names, under which they are typed and stored.
/// Deriving `IntoStaticStr` and `VariantArray` makes one.
pub trait Named: Copy + VariantArray + Into<&'static str> {
    const ALL: &'static [Self] = Self::VARIANTS;

    fn name(self) -> &'static str {
        self.into()
    }

    /// Finds a value by its name, in any letter case and spacing.
    fn named(text: &str) -> Option<Self> {
        let wanted = plain(text);
        let mut values = Self::ALL.iter().copied();
        values.find(|value| plain(value.name()) == wanted)
    }

    /// Every name, for an error that lists the choices.
    fn names() -> String {
        let names: Vec<&str> = Self::ALL.iter().map(|value| value.name()).collect();
        names.join(", ")
    }
}

impl<T: Copy + VariantArray + Into<&'static str>> Named for T {}

fn plain(text: &str) -> String {
    let letters = text.chars().filter(|c| c.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}
