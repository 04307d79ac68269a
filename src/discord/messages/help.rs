//! `/peg help`

use strum::{IntoStaticStr, VariantArray};

use crate::discord::messages::message::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum HelpTopic {
    Rules,
    Notation,
    Scoring,
    Tips,
    Starts,
    Privacy,
}

pub fn help(topic: Option<HelpTopic>) -> Message {
    Message::text(match topic {
        None => OVERVIEW,
        Some(HelpTopic::Rules) => RULES,
        Some(HelpTopic::Notation) => NOTATION,
        Some(HelpTopic::Scoring) => SCORING,
        Some(HelpTopic::Tips) => TIPS,
        Some(HelpTopic::Starts) => STARTS,
        Some(HelpTopic::Privacy) => PRIVACY,
    })
}

const OVERVIEW: &str = "**Peg solitaire, together**
Jump a peg over its neighbour into the empty hole behind, and the jumped peg goes. Try to end with one peg. Up to \
four people share the board, and take turns of two jumps.

- **Play:** `/peg start` or `/peg daily`, then tap a jump or use `/jump`
- **Seats:** `/peg join`, `leave`, `skip`, `helper`, `remove`
- **History:** `/peg undo`, `redo`, `restart`, `end`, `log`
- **The board again:** `/peg board`, with `text` for a screen reader
- **Coach:** `/peg hint`, `solve`, `key`, `review`
- **Records:** `/peg stats`, `leaderboard`, `forget`
- **On paper:** `/peg kit`

`/peg help` has more on these topics: rules, notation, scoring, tips, starts, privacy.";

const RULES: &str = "**Rules**
- A peg jumps in a straight line over one neighbouring peg, into the empty hole right behind it. The jumped peg is \
removed.
- The triangles have six directions. The English board has across, up and down.
- Play stops when no jump is left. One peg anywhere is a solved board.
- One to four people play as a team. The mover makes two jumps, then the next seat moves. Each hop of a chain is one \
jump.
- Join or leave at any time. After two idle minutes the team may skip the mover.
- The team may undo, back to the start.
- When the time to explore is up, the board only pauses. Nothing is lost, and speed earns nothing.";

const NOTATION: &str = "**Writing a jump**
The numbers name holes, not pegs. These all mean the same:
- `4 over 2 into 1`, `4 over 2`, `4 to 1`
- `4-1`, `4-2-1`, `4 2 1`

The English board also takes columns and rows: `d2-d4`.
Write several jumps in a row, as in `4 over 2, 6 over 5`, or a chain of landings, as in `4-1-6`. They are played all \
or not at all.
Use `/jump`, or mention the bot before the jump. In a direct message, just type it.";

const SCORING: &str = "**Scoring**
- 1 peg: Genius. In hole 17 of the English board: Master alchemist
- 2 pegs: Pretty smart
- 3 pegs: Average
- 4 or more: Keep practicing

A result counts for everyone who jumped in it. An attempt is one game, with its best result, however often you undo.
A hint, a solve table, a key or a review marks whoever saw it for 24 hours. Their results on that puzzle and its \
mirror images are then **assisted**.
The leaderboard ranks by different puzzles solved unassisted, then by different puzzles solved, then by one-peg \
finishes, then by fewest pegs. So try a new start!";

const TIPS: &str = "**Opening tips**
- Clear the corners early, since a corner peg can never be jumped.
- Keep the pegs together.
- Check that a hole you empty can be filled again.";

const STARTS: &str = "**Easy and hard starts**
Every start can be solved. Choose one with `empty` in `/peg start`. On the triangle:
- Holes 4, 6 and 13 are the easiest.
- The corners, 1, 11 and 15, are in between.
- Holes 5, 8 and 9 are the hardest.

On the English board, the `cross` figure is a gentle way in. `/peg daily` is gentle on Monday and hard by Sunday.";

const PRIVACY: &str = "**Privacy**
- The bot stores your Discord id and display name, your seats, jumps and results, and for 24 hours which puzzles you \
have had help with. It stores no chat text.
- Your results are shown only in the server where you played. Its managers can export them.
- Ended games are erased after 30 days. A server's data is erased 30 days after it removes the bot.
- `/peg forget` erases your id and name everywhere, at once.";
