//! Builds the data files in `assets`.

pub mod english;
pub mod french;
pub mod levels;
pub mod losses;
#[cfg(feature = "pagodas")]
pub mod pagodas;
pub mod pars;

/// The counts for all positions with one number of pegs.
pub struct Progress {
    pub pegs: u8,
    pub positions: usize,
    pub winnable: usize,
    pub entries: usize,
}
