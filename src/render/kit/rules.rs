//! The kit's page of rules.

use super::sheet::{Sheet, Type};
use super::{Kit, WORKED_JUMPS};
use crate::puzzle::{Lattice, Position};

impl Kit {
    pub(super) fn rules(&self) -> Sheet {
        let mut sheet = self.sheet(
            "Peg solitaire",
            "For one to four players, as one team. Allow 12 to 20 minutes.",
        );
        let (board, counters) = (self.start.board(), self.start.peg_count());
        let directions = match board.lattice() {
            Lattice::Triangular => "in any of the six directions",
            Lattice::Square => "across, up or down, never diagonally",
        };
        let top_rating = board.centre().map_or(String::new(), |hole| {
            format!(" One in hole {hole} is Master alchemist.")
        });

        let section = |sheet: &mut Sheet, heading: &str, text: &str| {
            sheet.paragraph(heading, Type::bold(13.5));
            sheet.y -= 3.0;
            sheet.paragraph(text, Type::regular(11.5));
            sheet.y += 5.0;
        };
        section(
            &mut sheet,
            "Get ready",
            &format!(
                "Cut out {counters} counters, with an adult's help. Use paper as counters, not sweets: small sweets \
                 can choke. Put a counter on every solid circle of the board. The numbers name the holes, not the \
                 counters, so a counter takes the number of whichever hole it is in."
            ),
        );
        section(
            &mut sheet,
            "Jump",
            &format!(
                "A counter jumps along a line, {directions}. It goes over one neighbouring counter into the empty \
                 hole right behind it. Take the jumped counter off the board."
            ),
        );
        section(
            &mut sheet,
            "Take turns",
            "The mover makes two jumps, then the next player makes two, and so on round the table. Each hop of a \
             chain is one jump. Everyone may advise, and the mover decides. Write each jump in the move log.",
        );

        let (mut position, mut worked, mut story) = (self.start, Vec::new(), Vec::new());
        for (number, &jump) in (1..).zip(self.key.iter().take(WORKED_JUMPS)) {
            worked.push((position, Some(jump), format!("Jump {number}: {jump}")));
            story.push(format!(
                "Jump {jump}, and take the counter off hole {}.",
                jump.over
            ));
            position = position.after(jump);
        }
        worked.push((position, None, remaining(position)));
        section(
            &mut sheet,
            "A first turn",
            &format!("{} Now {}.", story.join(" "), remaining(position)),
        );
        self.row_of_boards(&mut sheet, &worked);

        section(
            &mut sheet,
            "Finish",
            &format!(
                "Play stops when no jump is left. Count the counters: one is Genius, two is Pretty smart, three is \
                 Average, and four or more is Keep practicing.{top_rating} Then set the board up again, and let the \
                 next player open."
            ),
        );
        section(
            &mut sheet,
            "Tips",
            "Clear the corners early, since a corner counter can never be jumped. Keep the counters together. Check \
             that a hole you empty can be filled again.",
        );
        sheet
    }
}

pub(super) fn remaining(position: Position) -> String {
    match position.peg_count() {
        1 => "1 counter remains".into(),
        count => format!("{count} counters remain"),
    }
}
