//! An answer that may not have been proved in time.

/// What a search has found: something, nothing, or neither in time.
/// "Not sure" is a value of its own, so that no caller can take it for "no".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer<T> {
    Yes(T),
    /// It is proved that there is nothing to find.
    No,
    /// The time ran out before a yes or a no was proved.
    Unsure,
}

impl<T> Answer<T> {
    pub fn is_proved(&self) -> bool {
        !matches!(self, Self::Unsure)
    }

    /// What was found, for a caller who says nothing at all otherwise.
    pub fn found(self) -> Option<T> {
        match self {
            Self::Yes(found) => Some(found),
            Self::No | Self::Unsure => None,
        }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Answer<U> {
        match self {
            Self::Yes(found) => Answer::Yes(change(found)),
            Self::No => Answer::No,
            Self::Unsure => Answer::Unsure,
        }
    }
}
