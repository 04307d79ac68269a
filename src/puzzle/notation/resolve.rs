//! A list of holes to jumps. Bare numbers can be grouped in several ways, so this searches for the
//! reading that is legal, the likeliest first.

use std::collections::HashSet;

use super::{Cause, Link, Mention, Misread};
use crate::puzzle::{Board, Hole, Jump, Position};

pub(super) fn jumps(mentions: &[Mention], position: Position) -> Result<Vec<Jump>, Misread> {
    read(mentions, position)
        .or_else(|misread| read(&parted(mentions), position).map_err(|_| misread))
}

/// The other reading of `4 2 1 - 6 5 4`, in which a loose dash among bare numbers parts two jumps.
fn parted(mentions: &[Mention]) -> Vec<Mention> {
    let is_bare = |mention: &Mention| matches!(mention.link, Link::Space | Link::Comma);
    let mut parted = mentions.to_vec();
    for (index, [before, mention, after]) in (1..).zip(mentions.array_windows()) {
        if mention.is_loose && is_bare(before) && is_bare(after) {
            parted[index].link = Link::Break;
        }
    }
    parted
}

fn read(mentions: &[Mention], position: Position) -> Result<Vec<Jump>, Misread> {
    let mut reader = Reader {
        mentions,
        jumps: Vec::new(),
        tried: HashSet::new(),
        furthest: None,
    };
    if reader.read_from(0, position, None) {
        return Ok(reader.jumps);
    }
    Err(reader
        .furthest
        .map_or(Cause::Empty.into(), |(_, misread)| misread))
}

struct Reader<'a> {
    mentions: &'a [Mention],
    jumps: Vec<Jump>,
    /// The states that have been read from. Readings rejoin, and trying each again would take exponential time.
    tried: HashSet<(usize, Position, Option<Hole>)>,
    /// The failure of the reading that got furthest into the text, which is the one to report.
    furthest: Option<(usize, Misread)>,
}

impl Reader<'_> {
    /// Reads all that follows `at`. `landed` is the landing hole, if that was the last one named.
    fn read_from(&mut self, at: usize, position: Position, landed: Option<Hole>) -> bool {
        let Some(link) = self.link(at) else {
            return true;
        };
        if !self.tried.insert((at, position, landed)) {
            return false;
        }
        if landed.is_some() && self.names_jumped_peg(at) {
            return self.confirm_jumped_peg(at, position, landed);
        }
        let chained = match link {
            Link::Over | Link::To => self.jumps.last().map(|jump| jump.to),
            _ => landed.filter(|_| {
                self.may_continue(at) && Some(link) >= self.link(at - 1).min(Some(Link::Dash))
            }),
        };
        if (self.may_open(at) || chained.is_none()) && self.open(at, position) {
            return true;
        }
        let role = if link == Link::Over {
            Link::Over
        } else {
            Link::To
        };
        chained.is_some_and(|from| self.hop(from, at, role, position))
    }

    /// Whether the hole at `at` only names the peg that the jump before it removed.
    /// After a landing, `removing 2` is about that jump.
    /// Only `then over 3` or `over 3 into 6` is another.
    fn names_jumped_peg(&self, at: usize) -> bool {
        let mention = &self.mentions[at];
        mention.link == Link::Over && !mention.follows_break && self.link(at + 1) != Some(Link::To)
    }

    fn confirm_jumped_peg(&mut self, at: usize, position: Position, landed: Option<Hole>) -> bool {
        let Some(jump) = self.jumps.pop() else {
            return false;
        };
        let failed = match self.hole(at, position.board()) {
            Ok(hole) if hole == jump.over => None,
            Ok(hole) => Some(self.fail(at, Cause::WrongPeg(jump, hole))),
            Err(cause) => Some(self.fail(at, cause)),
        };
        self.jumps.push(jump);
        failed.is_none() && self.read_from(at + 1, position, landed)
    }

    fn link(&self, at: usize) -> Option<Link> {
        self.mentions.get(at).map(|mention| mention.link)
    }

    fn hole(&self, at: usize, board: Board) -> Result<Hole, Cause> {
        self.mentions[at].name.on(board)
    }

    /// Whether the hole at `at` can be the first of a new jump.
    fn may_open(&self, at: usize) -> bool {
        self.link(at) < Some(Link::Dash) && self.link(at + 1) > Some(Link::Break)
    }

    /// Whether the hole at `at` can belong to the jump before: not if it is tied more tightly to what follows.
    fn may_continue(&self, at: usize) -> bool {
        self.link(at).is_some_and(|link| {
            link >= Link::Dash || (link > Link::Break && Some(link) >= self.link(at + 1))
        })
    }

    fn open(&mut self, at: usize, position: Position) -> bool {
        match (self.hole(at, position.board()), self.link(at + 1)) {
            (Err(cause), _) => self.fail(at, cause),
            (Ok(from), None | Some(Link::Break)) => self.fail(
                at,
                Cause::OneHole(from, position.jumps_from(from).collect()),
            ),
            (Ok(from), Some(role)) => self.hop(from, at + 1, role, position),
        }
    }

    /// Plays the jump from `from` by way of the hole at `at`, and reads on.
    fn hop(&mut self, from: Hole, at: usize, role: Link, position: Position) -> bool {
        let (jump, endings) = match self.jump(from, at, role, position) {
            Ok(found) => found,
            Err(cause) => return self.fail(at, cause),
        };
        self.jumps.push(jump);
        let after = position.after(jump);
        if endings
            .into_iter()
            .any(|Ending { next, landed }| self.read_from(next, after, landed))
        {
            return true;
        }
        self.jumps.pop();
        false
    }

    /// The legal jump, and each place where the text may go on after it.
    fn jump(
        &self,
        from: Hole,
        at: usize,
        role: Link,
        position: Position,
    ) -> Result<(Jump, Vec<Ending>), Cause> {
        let board = position.board();
        let second = self.hole(at, board)?;
        let next = at + 1;
        let third = self.may_continue(next).then(|| self.hole(next, board));
        let third_is_bound = third.is_some() && !self.may_open(next);
        let third = if third_is_bound {
            third.transpose()?
        } else {
            third.and_then(Result::ok)
        };
        let says_over = self.link(next) == Some(Link::Over);

        let jump = along_line(board, from, second, role)?;
        let after_second = Ending {
            next,
            landed: (second == jump.to).then_some(jump.to),
        };
        let after_third = Ending {
            next: next + 1,
            landed: Some(jump.to),
        };
        let endings = if second == jump.to {
            // `4 to 1, removing 2` names the jumped peg last.
            let names_jumped_peg = says_over && third == Some(jump.over);
            vec![if names_jumped_peg {
                after_third
            } else {
                after_second
            }]
        } else {
            match third.filter(|_| !says_over) {
                Some(to) if to == jump.to && third_is_bound => vec![after_third],
                Some(to) if to == jump.to => vec![after_third, after_second],
                Some(to) if third_is_bound => return Err(Cause::WrongLanding(jump, to)),
                _ => vec![after_second],
            }
        };
        position.check(jump).map_err(Cause::Illegal)?;
        Ok((jump, endings))
    }

    fn fail(&mut self, at: usize, cause: Cause) -> bool {
        if self
            .furthest
            .as_ref()
            .is_none_or(|(furthest, _)| at > *furthest)
        {
            let one_of_several = !self.jumps.is_empty() || self.mentions.len() > 3;
            let jump = one_of_several.then_some(self.jumps.len() + 1);
            self.furthest = Some((at, Misread { jump, cause }));
        }
        false
    }
}

/// A place where the text may go on after a jump.
#[derive(Clone, Copy)]
struct Ending {
    /// The index of the next hole to read.
    next: usize,
    /// The landing hole, if it was the last one named. A chain can go on from there.
    landed: Option<Hole>,
}

/// The jump that two holes describe, whatever the pegs.
pub(super) fn along_line(
    board: Board,
    from: Hole,
    second: Hole,
    role: Link,
) -> Result<Jump, Cause> {
    if from == second {
        return Err(Cause::SameHole(from));
    }
    let line = board
        .line(from, second)
        .ok_or(Cause::NotInLine(from, second))?;
    let jump = board
        .jumps()
        .find(|jump| jump.from == from && [jump.over, jump.to].contains(&second));
    match (jump, line.steps, role) {
        (None, 1, _) => Err(Cause::OffTheBoard { from, over: second }),
        // A custom board may have a gap between them.
        (None, 2, _) => Err(Cause::NotInLine(from, second)),
        (None, _, _) => Err(Cause::TooFar(from, second)),
        (Some(jump), 1, Link::To) => Err(Cause::LandsOnNeighbour(jump)),
        (Some(jump), 2, Link::Over) => Err(Cause::OverTheLanding(jump)),
        (Some(jump), _, _) => Ok(jump),
    }
}
