//! Stats, leaderboards and settings.

mod admin;
mod languages;
mod preferences;
mod rankings;
mod scores;
mod stats;
pub mod tally;

pub use admin::{DailyChannel, SettingsChange};
pub use preferences::PreferencesChange;
pub use rankings::{Leaderboard, Scope, Standing};
pub use scores::LevelScore;
pub use stats::Stats;
pub use tally::{Score, Tally};
