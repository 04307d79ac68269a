//! What the levels teach.

use super::{Language, tr};
use crate::puzzle::{Block, BlockRoute, Chapter, Level, Named};
use crate::service::View;

impl Language {
    /// A level's lesson. The first three and the course's have their own, and the others share their chapter's.
    pub fn lesson(self, level: Level) -> String {
        if level <= Level::FIRST_WITH_PAR || level.chapter() == Chapter::Course {
            tr!(self, "lesson-of-level", level = level.get())
        } else {
            self.idea(level.chapter())
        }
    }

    /// The lesson that stays in view while a level is played. In the course it names the block in hand.
    pub fn lesson_in_play(self, view: &View) -> Option<String> {
        let number = view.origin.level().filter(|_| view.finish.is_none())?;
        let lesson = view
            .level()
            .map_or_else(|| self.idea(number.chapter()), |level| self.lesson(level));
        let place = view.route().map(|_| match view.block() {
            Some(
                block @ Block {
                    helper: Some(helper),
                    ..
                },
            ) => tr!(
                self,
                "course-now-helped",
                block = self.block(block),
                helper = helper
            ),
            Some(block) => tr!(self, "course-now", block = self.block(block)),
            None => tr!(self, "course-off-route"),
        });
        Some(
            [lesson]
                .into_iter()
                .chain(place)
                .collect::<Vec<_>>()
                .join(" "),
        )
    }

    /// A route's blocks in order, for where there is no outline to follow.
    pub fn blocks(self, route: &BlockRoute) -> String {
        let blocks: Vec<String> = route
            .blocks
            .iter()
            .map(|&block| self.block(block))
            .collect();
        tr!(self, "course-blocks", blocks = blocks.join(" · "))
    }

    fn block(self, block: Block) -> String {
        tr!(
            self,
            "course-block",
            kind = block.kind.name(),
            holes = self.list(block.holes())
        )
    }

    fn idea(self, chapter: Chapter) -> String {
        tr!(self, "lesson", name = chapter.name())
    }
}
