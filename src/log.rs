//! An error that is dropped on purpose is logged.

use std::fmt::Display;

/// Logs a warning for a failure that nobody is waiting to hear of, and that the host should know about.
pub fn warn_if_failed<T, E: Display>(doing: &str, result: Result<T, E>) {
    if let Err(error) = result {
        tracing::warn!("could not {doing}: {error}");
    }
}

/// Logs a debug line for a failure that is to be expected now and then, or that has been reported already.
pub fn note_if_failed<T, E: Display>(doing: &str, result: Result<T, E>) {
    if let Err(error) = result {
        tracing::debug!("could not {doing}: {error}");
    }
}
