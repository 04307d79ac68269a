//! The printable kit and its key, as vector PDFs.

mod diagram;
mod rules;
mod sheet;

use strum::{IntoStaticStr, VariantArray};

use super::geometry::{Layout, point, polyline};
use crate::puzzle::{Jump, Position};
use sheet::{BLACK, FAINT, Sheet, Type, WIDTH};

const POINTS_A_MILLIMETRE: f32 = 72.0 / 25.4;
/// Leaves room for the English board's edge labels.
const BOARD_WIDTH: f32 = WIDTH - 20.0;
const SPARE_COUNTERS: u8 = 3;
const ATTEMPTS_LOGGED: u8 = 3;
/// The players' file shows this much of the key, and no more.
const WORKED_JUMPS: usize = 2;
const BOARDS_ACROSS: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    fn points(self) -> (f32, f32) {
        match self {
            Self::A4 => (210.0 * POINTS_A_MILLIMETRE, 297.0 * POINTS_A_MILLIMETRE),
            Self::Letter => (612.0, 792.0),
        }
    }
}

pub struct Kit {
    /// The puzzle's name, in ASCII.
    pub title: String,
    pub start: Position,
    pub key: Vec<Jump>,
    pub paper: Paper,
}

impl Kit {
    pub fn players_pdf(&self) -> Vec<u8> {
        let sheets = vec![
            self.rules(),
            self.board(),
            self.counters(),
            self.log(),
            self.pencil_boards(),
        ];
        sheet::bind(
            &format!("Peg solitaire: {}", self.title),
            self.paper,
            sheets,
        )
    }

    pub fn key_pdf(&self) -> Vec<u8> {
        let (mut position, mut diagrams) = (self.start, Vec::new());
        for (number, &jump) in (1..).zip(&self.key) {
            diagrams.push((position, Some(jump), format!("Jump {number}: {jump}")));
            position = position.after(jump);
        }
        diagrams.push((position, None, rules::remaining(position)));

        let note =
            "This is one route of many. In each diagram the black counter jumps along the arrows.";
        let mut sheets = vec![self.sheet("Host key", note)];
        for row in diagrams.chunks(BOARDS_ACROSS) {
            if sheets
                .last()
                .is_some_and(|sheet| !self.has_room_for_boards(sheet))
            {
                sheets.push(self.sheet("Host key, continued", note));
            }
            sheets
                .last_mut()
                .into_iter()
                .for_each(|sheet| self.row_of_boards(sheet, row));
        }
        sheet::bind(&format!("Host key: {}", self.title), self.paper, sheets)
    }

    fn sheet(&self, heading: &str, note: &str) -> Sheet {
        let mut sheet = Sheet::new(self.paper);
        let style = Type::regular(10.5);
        sheet.text(
            &self.title,
            style,
            point(
                WIDTH - style.font.width(&self.title, style.size),
                sheet.y + 20.0,
            ),
        );
        sheet.paragraph(heading, Type::bold(20.0));
        sheet.paragraph(note, style);
        sheet.y += 6.0;
        sheet
    }

    fn playing_layout(&self, top: f32) -> Layout {
        Layout::fitted(
            self.start.board(),
            point(WIDTH / 2.0 + 4.0, top),
            BOARD_WIDTH,
        )
    }

    fn board(&self) -> Sheet {
        let mut sheet = self.sheet(
            "The board",
            "Put a counter on every solid circle. A dashed circle starts empty.",
        );
        let layout = self.playing_layout(sheet.y + 50.0);
        diagram::playing_board(&mut sheet, layout, self.start);

        let (y, end) = (sheet.bottom - 22.0, 50.0 * POINTS_A_MILLIMETRE);
        sheet.stroke(
            polyline([
                point(0.0, y - 5.0),
                point(0.0, y),
                point(end, y),
                point(end, y - 5.0),
            ]),
            0.8,
            BLACK,
        );
        sheet.text(
            "Print at 100%. This line is then 50 mm long.",
            Type::regular(9.0),
            point(0.0, y + 14.0),
        );
        sheet
    }

    fn counters(&self) -> Sheet {
        let needed = self.start.peg_count();
        let note = format!(
            "Cut along the circles, with an adult's help. You need {needed}; {SPARE_COUNTERS} are spare."
        );
        let mut sheet = self.sheet("Counters", &note);
        let radius = diagram::COUNTER_RADIUS * self.playing_layout(0.0).pitch;
        let across = (WIDTH / (2.0 * radius + 18.0)) as u8;
        let step = WIDTH / f32::from(across);
        for index in 0..needed + SPARE_COUNTERS {
            let (row, column) = (
                f32::from(index / across) + 0.5,
                f32::from(index % across) + 0.5,
            );
            let at = point(column * step, sheet.y + row * step);
            diagram::counter(&mut sheet, at, radius);
        }
        sheet
    }

    fn log(&self) -> Sheet {
        const NUMBERS: f32 = 32.0;
        let mut sheet = self.sheet(
            "Move log",
            "Write who moved, and the jump: from which hole, over which, into which.",
        );
        let jumps = self.start.peg_count().saturating_sub(1);
        let height = ((sheet.bottom - sheet.y) / f32::from(jumps + 3)).min(32.0);
        let (top, width) = (sheet.y, (WIDTH - NUMBERS) / f32::from(ATTEMPTS_LOGGED));
        let at = |x: f32, row: f32| point(x, top + row * height);
        let (small, last_row) = (Type::regular(9.0), f32::from(jumps + 2));

        for row in 0..=jumps + 3 {
            // A heavier line ends each turn of two jumps.
            let (weight, grey) = if row % 2 == 0 || row >= jumps + 2 {
                (0.9, BLACK)
            } else {
                (0.4, FAINT)
            };
            sheet.stroke(
                polyline([at(0.0, row.into()), at(WIDTH, row.into())]),
                weight,
                grey,
            );
        }
        for number in 1..=jumps {
            sheet.centred(
                &number.to_string(),
                small,
                at(NUMBERS / 2.0, f32::from(number) + 1.5),
            );
        }
        for attempt in 0..ATTEMPTS_LOGGED {
            let left = NUMBERS + f32::from(attempt) * width;
            sheet.stroke(
                polyline([at(left, 0.0), at(left, last_row + 1.0)]),
                0.9,
                BLACK,
            );
            sheet.centred(
                &format!("Attempt {}", attempt + 1),
                Type::bold(10.0),
                at(left + width / 2.0, 0.5),
            );
            sheet.centred(
                "Counters left:",
                Type::bold(10.0),
                at(left + 42.0, last_row + 0.5),
            );
            let mut x = left;
            for (heading, share) in [
                ("Mover", 0.43),
                ("From", 0.19),
                ("Over", 0.19),
                ("Into", 0.19),
            ] {
                if x > left {
                    sheet.stroke(polyline([at(x, 1.0), at(x, last_row)]), 0.4, FAINT);
                }
                sheet.centred(heading, small, at(x + share * width / 2.0, 1.5));
                x += share * width;
            }
        }
        sheet
    }

    fn pencil_boards(&self) -> Sheet {
        let mut sheet = self.sheet(
            "Boards for pencil",
            "Shade the holes that hold a counter, to keep a position or try an idea.",
        );
        let blank = (Position::new(self.start.board(), []), None, String::new());
        while self.has_room_for_boards(&sheet) {
            self.row_of_boards(&mut sheet, &vec![blank.clone(); BOARDS_ACROSS]);
        }
        sheet
    }

    fn small_layout(&self, column: usize, top: f32) -> Layout {
        let width = WIDTH / BOARDS_ACROSS as f32;
        Layout::fitted(
            self.start.board(),
            point((column as f32 + 0.5) * width, top),
            width - 28.0,
        )
    }

    fn has_room_for_boards(&self, sheet: &Sheet) -> bool {
        self.small_layout(0, sheet.y).bottom() + 12.0 <= sheet.bottom
    }

    fn row_of_boards(&self, sheet: &mut Sheet, boards: &[(Position, Option<Jump>, String)]) {
        let bottom = self.small_layout(0, sheet.y).bottom();
        for (column, (position, jump, caption)) in boards.iter().enumerate() {
            let layout = self.small_layout(column, sheet.y);
            diagram::small_board(sheet, layout, *position, *jump);
            sheet.centred(caption, Type::bold(10.0), point(layout.top.x, bottom + 6.0));
        }
        sheet.y = bottom + 22.0;
    }
}
