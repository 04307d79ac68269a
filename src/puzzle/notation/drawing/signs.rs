//! Which of a drawing's signs is the peg.

use super::BadPosition;

const PEGS: &str = "x*1p●⬤■⚫🔴";
const EMPTY: &str = "0_○◯□⚪";
/// Signs that are pegs in some drawings, as on Wikipedia, and empty holes in others.
const DOTS: &str = ".·•∙⋅";
const RING: char = 'o';

pub(super) fn is_usual(sign: char) -> bool {
    sign == RING || [PEGS, EMPTY, DOTS].iter().any(|signs| signs.contains(sign))
}

/// The different signs, in the order in which they first appear.
pub(super) fn distinct(signs: &[char]) -> Vec<char> {
    let mut distinct = Vec::new();
    for &sign in signs {
        if !distinct.contains(&sign) {
            distinct.push(sign);
        }
    }
    distinct
}

/// Those of the holes' signs that stand for a peg.
pub(super) fn pegs_among(signs: &[char], padding: Option<char>) -> Result<Vec<char>, BadPosition> {
    let mut kinds = distinct(signs);
    let is_clear = |sign: &char| is_usual(*sign) && *sign != RING;
    if let [one, other] = kinds[..] {
        let peg = peg_of_two([one, other], signs, padding);
        return peg
            .map(|peg| vec![peg])
            .ok_or(BadPosition::AmbiguousSigns(kinds));
    }
    if !kinds.iter().all(is_clear) {
        return Err(BadPosition::AmbiguousSigns(kinds));
    }
    kinds.retain(|&sign| PEGS.contains(sign));
    Ok(kinds)
}

/// Which of two signs is the peg. The first rule that singles one out decides.
fn peg_of_two(pair: [char; 2], signs: &[char], padding: Option<char>) -> Option<char> {
    let by = |is_peg: &dyn Fn(char, char) -> bool| {
        let [one, other] = pair;
        match (is_peg(one, other), is_peg(other, one)) {
            (true, false) => Some(one),
            (false, true) => Some(other),
            _ => None,
        }
    };
    let is_alone = |sign| signs.iter().filter(|&&other| other == sign).count() == 1;
    // A 2 beside a 1 may be the peg, and so may a 0 beside dots.
    let is_peg = |sign: char, other: char| PEGS.contains(sign) && !('2'..='9').contains(&other);
    let is_empty =
        |sign: char, other: char| EMPTY.contains(sign) && !(sign == '0' && DOTS.contains(other));

    if let Some(peg) = by(&is_peg) {
        // One x among rings may as well mark the empty hole.
        return Some(peg).filter(|&peg| !(is_alone(peg) && pair.contains(&RING)));
    }
    by(&|_, other| is_alone(other))
        .or_else(|| by(&|sign, other| is_empty(other, sign)))
        .or_else(|| by(&|_, other| Some(other) == padding))
}
