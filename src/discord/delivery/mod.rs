//! Gets answers and boards to Discord: in time, in order, and by whichever route works.

pub mod boards;
pub mod interaction;
pub mod notices;
pub mod queue;
pub mod replies;
