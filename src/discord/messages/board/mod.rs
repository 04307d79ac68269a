//! The board, as a picture or in words.

mod picture;
pub mod status;
pub mod text;
pub mod widgets;

pub use picture::{board, landings_to_suggest, side_message_settled};
