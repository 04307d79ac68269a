//! Playing a level alone.

use crate::game::Challenge;
use crate::puzzle::{Chapter, Level};
use crate::service::context::Context;
use crate::service::{Caller, Result, Service, View};
use crate::store;

impl Service {
    /// The first level of the course that the caller has not solved, or else its first.
    pub async fn next_of_course(&self, caller: &Caller) -> Result<Level> {
        let solved = self.level_records(caller).await?;
        let unsolved = Chapter::Course
            .levels()
            .find(|level| !solved.contains_key(level));
        Ok(unsolved.unwrap_or(Level::FIRST_OF_COURSE))
    }

    /// Opens a level on a private board. It brings back the game that the caller has begun, unless that is solved.
    pub async fn open_level(&self, caller: &Caller, level: Level) -> Result<View> {
        self.commit_for(caller, move |context, caller| {
            Ok(context.open_level(caller, level)?)
        })
        .await
    }
}

impl Context<'_> {
    pub(super) fn open_level(&self, caller: &Caller, level: Level) -> store::Result<View> {
        let row = self.begun_or_new(caller.person.user, Challenge::of_level(level))?;
        if let Some(channel) = caller.place.chat() {
            self.db.note_opening(row.id, channel)?;
        }
        self.touch(row)
    }
}
