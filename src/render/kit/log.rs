//! The blank move log: two rows of headings, a row for each jump, and one for the count.

use super::Section;
use super::sheet::{BLACK, FAINT, Sheet, Type, WIDTH};
use crate::render::geometry::{point, polyline};

/// The width of the column of jump numbers.
const NUMBERS_WIDTH: f32 = 32.0;
/// Each column's share of an attempt's width.
const COLUMN_SHARES: [f32; 4] = [0.43, 0.19, 0.19, 0.19];

pub struct LogText {
    pub top: Section,
    /// The label before the line on which players write their names.
    pub names: String,
    pub attempts: Vec<String>,
    /// The headings of an attempt's columns: the mover, and the three holes of a jump.
    pub columns: [String; 4],
    pub total: String,
}

pub(super) fn draw(sheet: &mut Sheet, text: &LogText, jumps: u8) {
    line_for_names(sheet, &text.names);
    let top = sheet.y;
    let row_height = ((sheet.bottom - top) / f32::from(jumps + 3)).min(32.0);
    let attempt_width = (WIDTH - NUMBERS_WIDTH) / text.attempts.len() as f32;
    let last_row = f32::from(jumps + 2);
    let at = |x: f32, row: f32| point(x, top + row * row_height);
    let small = Type::regular(9.0);
    let bold = Type::bold(10.0);

    for row in 0..=jumps + 3 {
        let rule = polyline([at(0.0, row.into()), at(WIDTH, row.into())]);
        // A heavier line ends each turn of two jumps.
        if row % 2 == 0 || row >= jumps + 2 {
            sheet.stroke(rule, 0.9, BLACK);
        } else {
            sheet.stroke(rule, 0.4, FAINT);
        }
    }
    for number in 1..=jumps {
        sheet.centred(
            &number.to_string(),
            small,
            at(NUMBERS_WIDTH / 2.0, f32::from(number) + 1.5),
        );
    }
    for (index, attempt) in text.attempts.iter().enumerate() {
        let left = NUMBERS_WIDTH + index as f32 * attempt_width;
        sheet.stroke(
            polyline([at(left, 0.0), at(left, last_row + 1.0)]),
            0.9,
            BLACK,
        );
        sheet.centred(attempt, bold, at(left + attempt_width / 2.0, 0.5));
        sheet.centred(
            &text.total,
            bold.within(76.0, &text.total),
            at(left + 42.0, last_row + 0.5),
        );
        let mut x = left;
        for (heading, share) in text.columns.iter().zip(COLUMN_SHARES) {
            if x > left {
                sheet.stroke(polyline([at(x, 1.0), at(x, last_row)]), 0.4, FAINT);
            }
            sheet.centred(
                heading,
                small.within(share * attempt_width - 3.0, heading),
                at(x + share * attempt_width / 2.0, 1.5),
            );
            x += share * attempt_width;
        }
    }
}

fn line_for_names(sheet: &mut Sheet, label: &str) {
    let style = Type::bold(10.0);
    let y = sheet.y + 16.0;
    let after_label = style.font.width(label, style.size) + 6.0;
    sheet.text(label, style, point(0.0, y));
    sheet.stroke(
        polyline([point(after_label, y), point(WIDTH, y)]),
        0.4,
        BLACK,
    );
    sheet.y = y + 14.0;
}
