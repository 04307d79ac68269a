//! The printable kit and its key, as vector PDFs. All their text comes in as data.

mod diagram;
mod log;
mod pdf;
mod sheet;
mod steps;

use strum::{IntoStaticStr, VariantArray};
use tiny_skia::Point;

pub use log::LogText;
pub use steps::Steps;

use super::geometry::{Layout, point, polyline};
use crate::puzzle::{Hole, Position, Puzzle};
use sheet::{BLACK, MARGIN, Sheet, Type, WIDTH};
use steps::{BOARDS_ACROSS, SmallBoard};

const POINTS_A_MILLIMETRE: f32 = 72.0 / 25.4;
const SMALLEST_SCALE: f32 = 0.7;
/// The width of the playing board, which leaves room for the English board's edge labels.
const BOARD_WIDTH: f32 = WIDTH - 20.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

impl Paper {
    /// The far corner of a page, in points.
    fn size(self) -> Point {
        match self {
            Self::A4 => point(210.0 * POINTS_A_MILLIMETRE, 297.0 * POINTS_A_MILLIMETRE),
            Self::Letter => point(612.0, 792.0),
        }
    }
}

pub struct Section {
    heading: String,
    text: String,
}

impl Section {
    pub fn new(heading: String, text: String) -> Self {
        Self { heading, text }
    }
}

/// The players' file.
pub struct Kit {
    pub start: Position,
    pub finish: Option<Hole>,
    pub paper: Paper,
    pub title: String,
    /// The puzzle's name, for the corner of each page.
    pub puzzle: String,
    pub rules: Rules,
    pub board: Section,
    /// The text that explains the line by which the print's scale is checked.
    pub scale: String,
    pub counters: Section,
    pub log: LogText,
    pub pencil: Section,
}

pub struct Rules {
    pub top: Section,
    pub before_example: Vec<Section>,
    pub example: Steps,
    pub after_example: Vec<Section>,
}

pub struct HostKey {
    pub paper: Paper,
    pub title: String,
    pub puzzle: String,
    pub first_page: Section,
    pub later_pages: Section,
    pub steps: Steps,
}

impl HostKey {
    pub fn pdf(&self) -> Vec<u8> {
        let mut sheets = Vec::new();
        let mut sheet = headed_sheet(self.paper, &self.puzzle, &self.first_page);
        for row in self.steps.boards().chunks(BOARDS_ACROSS) {
            if !sheet.has_room_for(self.steps.start.board()) {
                sheets.push(sheet);
                sheet = headed_sheet(self.paper, &self.puzzle, &self.later_pages);
            }
            sheet.row_of_boards(row);
        }
        sheets.push(sheet);
        pdf::bind(&self.title, self.paper, sheets)
    }
}

impl Kit {
    pub const SPARE_COUNTERS: u8 = 3;

    pub fn pdf(&self) -> Vec<u8> {
        let sheets = vec![
            self.rules(),
            self.board(),
            self.counters(),
            self.log(),
            self.pencil_boards(),
        ];
        pdf::bind(&self.title, self.paper, sheets)
    }

    fn sheet(&self, top: &Section) -> Sheet {
        headed_sheet(self.paper, &self.puzzle, top)
    }

    /// Sets the rules. They have one page, so a language that runs long is set smaller.
    fn rules(&self) -> Sheet {
        let mut scale = 1.0;
        loop {
            let mut sheet = self.sheet(&self.rules.top);
            set_sections(&mut sheet, &self.rules.before_example, scale);
            sheet.row_of_boards(&self.rules.example.boards());
            set_sections(&mut sheet, &self.rules.after_example, scale);
            if sheet.y <= sheet.bottom + MARGIN / 2.0 || scale <= SMALLEST_SCALE {
                debug_assert!(scale > SMALLEST_SCALE, "the rules do not fit their page");
                return sheet;
            }
            scale -= 0.04;
        }
    }

    fn playing_layout(&self, top: f32) -> Layout {
        Layout::fitted(
            self.start.board(),
            point(WIDTH / 2.0 + 4.0, top),
            BOARD_WIDTH,
        )
    }

    fn board(&self) -> Sheet {
        let mut sheet = self.sheet(&self.board);
        let layout = self.playing_layout(sheet.y + 50.0);
        diagram::playing_board(
            &mut sheet,
            layout,
            Puzzle {
                start: self.start,
                finish: self.finish,
            },
        );

        let y = sheet.bottom - 22.0;
        let end = 50.0 * POINTS_A_MILLIMETRE;
        let ruler = [
            point(0.0, y - 5.0),
            point(0.0, y),
            point(end, y),
            point(end, y - 5.0),
        ];
        sheet.stroke(polyline(ruler), 0.8, BLACK);
        sheet.text(&self.scale, Type::regular(9.0), point(0.0, y + 14.0));
        sheet
    }

    fn counters(&self) -> Sheet {
        let mut sheet = self.sheet(&self.counters);
        let radius = diagram::COUNTER_RADIUS * self.playing_layout(0.0).pitch;
        let across = (WIDTH / (2.0 * radius + 18.0)) as u8;
        let step = WIDTH / f32::from(across);
        for index in 0..self.start.peg_count() + Self::SPARE_COUNTERS {
            let row = f32::from(index / across) + 0.5;
            let column = f32::from(index % across) + 0.5;
            let at = point(column * step, sheet.y + row * step);
            diagram::counter(&mut sheet, at, radius);
        }
        sheet
    }

    fn log(&self) -> Sheet {
        let mut sheet = self.sheet(&self.log.top);
        log::draw(
            &mut sheet,
            &self.log,
            self.start.peg_count().saturating_sub(1),
        );
        sheet
    }

    fn pencil_boards(&self) -> Sheet {
        let mut sheet = self.sheet(&self.pencil);
        let blank = SmallBoard {
            position: Position::new(self.start.board(), []),
            jump: None,
            caption: "",
        };
        while sheet.has_room_for(self.start.board()) {
            sheet.row_of_boards(&[blank; BOARDS_ACROSS]);
        }
        sheet
    }
}

fn headed_sheet(paper: Paper, corner: &str, top: &Section) -> Sheet {
    let mut sheet = Sheet::new(paper);
    let style = Type::regular(10.5);
    let beside = style.within(
        WIDTH - 16.0 - Type::bold(20.0).font.width(&top.heading, 20.0),
        corner,
    );
    let left = WIDTH - beside.font.width(corner, beside.size);
    sheet.text(corner, beside, point(left, sheet.y + 20.0));
    sheet.paragraph(&top.heading, Type::bold(20.0));
    sheet.paragraph(&top.text, style);
    sheet.y += 6.0;
    sheet
}

fn set_sections(sheet: &mut Sheet, sections: &[Section], scale: f32) {
    for Section { heading, text } in sections {
        sheet.paragraph(heading, Type::bold(12.5 * scale));
        sheet.y -= 3.0;
        sheet.paragraph(text, Type::regular(10.5 * scale));
        sheet.y += 5.0;
    }
}
