//! The connection to Discord: its shards, and their health.

pub mod shards;
