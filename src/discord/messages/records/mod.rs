//! What people have played and solved.

pub mod levels;
pub mod podium;
pub mod rankings;
pub mod stats;
