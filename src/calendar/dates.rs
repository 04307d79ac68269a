//! Dates as people type them.

use jiff::ToSpan;
use jiff::civil::{Date, Weekday};

use crate::puzzle::notation::vocabulary::{in_english, is_letter};

const LONGEST: usize = 60;
/// The earliest year that is read. Anything earlier is likelier to be a slip than a wish.
const FIRST_YEAR: i16 = 1970;
const MONTHS: &str =
    "january february march april may june july august september october november december";
const WEEKDAYS: &str = "monday tuesday wednesday thursday friday saturday sunday";
const FILLERS: [&str; 7] = ["st", "nd", "rd", "th", "of", "the", "last"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadDate {
    Unreadable,
    NoSuchDay,
    /// The text means either of these dates, since the day could come first, or the month.
    Ambiguous(Date, Date),
    ShortYear,
    /// This is the date, and it falls on another weekday than was typed.
    WrongWeekday(Date),
}

/// Reads a typed date.
/// A date with no year is the nearest to `today`, and a weekday alone is the latest so far.
pub fn read(text: &str, today: Date) -> Result<Date, BadDate> {
    if text.chars().count() > LONGEST {
        return Err(BadDate::Unreadable);
    }
    let text = text.to_lowercase();
    let pieces = |is_part: fn(char) -> bool| {
        text.split(move |c| !is_part(c))
            .filter(|piece| !piece.is_empty())
    };
    let numbers: Vec<&str> = pieces(char::is_numeric).collect();
    let words: Vec<&str> = pieces(is_letter)
        .map(|word| in_english(word).unwrap_or(word))
        .collect();
    match (&words[..], &numbers[..]) {
        (["today"] | ["today", "the"], []) => return Ok(today),
        (["yesterday"], []) => return Ok(today - 1.day()),
        (["tomorrow"], []) => return Ok(today + 1.day()),
        _ => {}
    }

    let mut month = None;
    let mut weekday = None;
    for &word in words.iter().filter(|word| !FILLERS.contains(word)) {
        match (place_among(MONTHS, word), place_among(WEEKDAYS, word)) {
            (Some(found), _) if month.is_none() => month = Some(found),
            (_, Some(found)) if weekday.is_none() => {
                weekday = Weekday::from_monday_one_offset(found).ok()
            }
            _ => return Err(BadDate::Unreadable),
        }
    }
    let is_last = words.contains(&"last");
    let date = match (&numbers[..], month, weekday) {
        ([], None, Some(weekday)) => {
            let from = if is_last { today } else { today + 1.day() };
            from.nth_weekday(-1, weekday)
                .map_err(|_| BadDate::NoSuchDay)?
        }
        _ if is_last => return Err(BadDate::Unreadable),
        (_, Some(month), _) => with_month(&numbers, month, today)?,
        (_, None, _) => in_figures(&numbers, today)?,
    };
    match weekday {
        Some(weekday) if weekday != date.weekday() => Err(BadDate::WrongWeekday(date)),
        _ => Ok(date),
    }
}

/// A word's place among these names, counted from 1. Three letters of a name are enough.
fn place_among(names: &str, word: &str) -> Option<i8> {
    let mut names = (1..).zip(names.split(' '));
    let (place, _) = names.find(|(_, name)| word.len() >= 3 && name.starts_with(word))?;
    Some(place)
}

fn with_month(numbers: &[&str], month: i8, today: Date) -> Result<Date, BadDate> {
    let month = month.to_string();
    match *numbers {
        [day] if day.len() <= 2 => date(None, &month, day, today),
        [year, day] | [day, year] if year.len() == 4 => date(Some(year), &month, day, today),
        [_, _] => Err(BadDate::ShortYear),
        _ => Err(BadDate::Unreadable),
    }
}

fn in_figures(numbers: &[&str], today: Date) -> Result<Date, BadDate> {
    let either_way = |year, first, second| match (
        date(year, second, first, today),
        date(year, first, second, today),
    ) {
        (Ok(one), Ok(other)) if one != other => Err(BadDate::Ambiguous(one, other)),
        (one, other) => one.or(other),
    };
    match *numbers {
        [all] if all.len() == 8 && all.is_ascii() => {
            date(Some(&all[..4]), &all[4..6], &all[6..], today)
        }
        [year, month, day] if year.len() == 4 => date(Some(year), month, day, today),
        [first, second, year] if year.len() == 4 => either_way(Some(year), first, second),
        [_, _, _] => Err(BadDate::ShortYear),
        [first, second] if first.len().max(second.len()) <= 2 => either_way(None, first, second),
        _ => Err(BadDate::Unreadable),
    }
}

fn date(year: Option<&str>, month: &str, day: &str, today: Date) -> Result<Date, BadDate> {
    let in_year = |year| Date::new(year, month.parse().ok()?, day.parse().ok()?).ok();
    let date = match year {
        Some(year) => year
            .parse()
            .ok()
            .filter(|&year| year >= FIRST_YEAR)
            .and_then(in_year),
        None => (today.year() - 1..=today.year() + 1)
            .filter_map(in_year)
            .min_by_key(|date| date.duration_since(today).abs()),
    };
    date.ok_or(BadDate::NoSuchDay)
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;

    use super::*;

    /// A Saturday.
    const TODAY: Date = date(2027, 1, 2);

    #[test]
    fn a_date_is_read_however_it_is_plainly_written() {
        let spellings = "2026-12-28|2026/12/28| 2026.12.28 |2026 – 12 – 28|20261228|28.12.2026|12/28/2026|28/12|\
                         28 December 2026|DEC 28TH, 2026|the 28th of dec.|28Dec|Monday 28 December 2026|mon|\u{feff}2026-12-28";
        for text in spellings.split('|') {
            assert_eq!(read(text, TODAY), Ok(date(2026, 12, 28)), "{text}");
        }
        for (text, days) in [
            ("Today", 0),
            ("yesterday", -1),
            ("saturday", 0),
            ("last Saturday", -7),
            ("1/1", -1),
            ("3 jan", 1),
        ] {
            assert_eq!(read(text, TODAY), Ok(TODAY + days.days()), "{text}");
        }
    }

    #[test]
    fn anything_else_is_refused_with_its_cause() {
        for (text, why) in [
            (
                "01/02/2026",
                BadDate::Ambiguous(date(2026, 2, 1), date(2026, 1, 2)),
            ),
            ("25/12/26", BadDate::ShortYear),
            ("25 dec 26", BadDate::ShortYear),
            ("2026-02-30", BadDate::NoSuchDay),
            ("0026-02-03", BadDate::NoSuchDay),
            ("٢٠-١٢", BadDate::Unreadable),
            (
                "Friday 2026-12-28",
                BadDate::WrongWeekday(date(2026, 12, 28)),
            ),
            ("december 2026", BadDate::Unreadable),
            ("next monday", BadDate::Unreadable),
            ("", BadDate::Unreadable),
        ] {
            assert_eq!(read(text, TODAY), Err(why), "{text}");
        }
    }
}
