//! What people have played and solved.

pub mod levels;
pub mod rankings;
pub mod stats;
