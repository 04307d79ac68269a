//! Rows of small boards, which show jumps one at a time.

use super::diagram;
use super::sheet::{Sheet, Type, WIDTH};
use crate::puzzle::{Board, Jump, Position};
use crate::render::CaptionedJump;
use crate::render::geometry::{Layout, point};

pub(super) const BOARDS_ACROSS: usize = 3;

/// A small board for each jump, and one for what is left.
pub struct Steps {
    pub start: Position,
    pub jumps: Vec<CaptionedJump>,
    pub ending: String,
}

#[derive(Clone, Copy)]
pub(super) struct SmallBoard<'a> {
    pub position: Position,
    /// The jump that is about to be made.
    pub jump: Option<Jump>,
    pub caption: &'a str,
}

impl Steps {
    pub(super) fn boards(&self) -> Vec<SmallBoard<'_>> {
        let mut position = self.start;
        let mut boards = Vec::new();
        for CaptionedJump { jump, caption } in &self.jumps {
            boards.push(SmallBoard {
                position,
                jump: Some(*jump),
                caption,
            });
            position = position.after(*jump);
        }
        boards.push(SmallBoard {
            position,
            jump: None,
            caption: &self.ending,
        });
        boards
    }
}

impl Sheet {
    pub(super) fn has_room_for(&self, board: Board) -> bool {
        layout(board, 0, self.y).bottom() + 12.0 <= self.bottom
    }

    pub(super) fn row_of_boards(&mut self, boards: &[SmallBoard]) {
        let top = self.y;
        for (column, small) in boards.iter().enumerate() {
            let layout = layout(small.position.board(), column, top);
            diagram::small_board(self, layout, small.position, small.jump);
            let under = point(layout.top.x, layout.bottom() + 6.0);
            self.centred(
                small.caption,
                Type::bold(10.0).within(WIDTH / BOARDS_ACROSS as f32 - 8.0, small.caption),
                under,
            );
            self.y = layout.bottom() + 22.0;
        }
    }
}

fn layout(board: Board, column: usize, top: f32) -> Layout {
    let width = WIDTH / BOARDS_ACROSS as f32;
    let middle = (column as f32 + 0.5) * width;
    Layout::fitted(board, point(middle, top), width - 28.0)
}
