//! How fast one person may ask.

use std::time::Duration;

use crate::throttle::Rate;

/// The rate for requests of any kind. A whole English game, played by hints as fast as they come, fits in the burst.
pub const ANY_REQUEST: Rate = Rate {
    burst: 120,
    interval: Duration::from_millis(200),
};
/// The rate for costly requests, such as those that make a GIF, a PDF, an export or a ranking.
pub const HEAVY_REQUEST: Rate = Rate {
    burst: 15,
    interval: Duration::from_secs(2),
};
/// The rate for opening threads, which is so low that a double tap opens only one.
pub const NEW_THREAD: Rate = Rate {
    burst: 1,
    interval: Duration::from_secs(20),
};
/// The rate at which a teacher may open threads. Seven more tables seat a class of thirty-two.
pub const TEACHERS_THREAD: Rate = Rate {
    burst: 7,
    ..NEW_THREAD
};
/// The rate for replies in chat, which everyone sees and which count against Discord's own limits.
pub const CHAT_REFUSAL: Rate = Rate {
    burst: 10,
    interval: Duration::from_secs(3),
};
