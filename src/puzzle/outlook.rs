//! How well a position can still end.

use strum::{IntoStaticStr, VariantArray};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    /// The fewest pegs that the position can end with, whatever the finish.
    pub fewest: u8,
    /// Whether `fewest` is proved. If not, it is only the best that was found.
    pub is_exact: bool,
    pub goal: Verdict,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Possible,
    Lost,
    /// The goal was proved neither possible nor lost in time.
    Unsure,
}

impl Outlook {
    /// The outlook of a puzzle with no finish, whose fewest pegs are proved.
    pub fn exactly(fewest: u8) -> Self {
        Self {
            fewest,
            is_exact: true,
            goal: if fewest == 1 {
                Verdict::Possible
            } else {
                Verdict::Lost
            },
        }
    }

    pub fn is_proved(self) -> bool {
        self.is_exact && self.goal != Verdict::Unsure
    }
}
