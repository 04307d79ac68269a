//! Time zones as people name them.

use jiff::tz::{Offset, TimeZone};

/// Abbreviations, with the cities that people mean by them. None is taken as a zone: some stand for
/// several, and the database's own `EST` has no summer time.
const ABBREVIATIONS: [(&str, &[&str]); 19] = [
    (
        "est edt et eastern",
        &["America/New_York", "America/Toronto"],
    ),
    (
        "cst cdt ct central",
        &["America/Chicago", "America/Mexico_City", "Asia/Shanghai"],
    ),
    (
        "mst mdt mt mountain",
        &["America/Denver", "America/Phoenix"],
    ),
    (
        "pst pdt pt pacific",
        &["America/Los_Angeles", "America/Vancouver"],
    ),
    ("akst akdt", &["America/Anchorage"]),
    (
        "ast adt",
        &["America/Halifax", "America/Puerto_Rico", "Asia/Riyadh"],
    ),
    ("brt", &["America/Sao_Paulo"]),
    ("bst", &["Europe/London"]),
    (
        "cest mez mesz",
        &["Europe/Berlin", "Europe/Paris", "Europe/Madrid"],
    ),
    ("eest", &["Europe/Athens", "Europe/Helsinki", "Europe/Kyiv"]),
    ("msk", &["Europe/Moscow"]),
    ("sast", &["Africa/Johannesburg"]),
    ("ist", &["Asia/Kolkata", "Europe/Dublin", "Asia/Jerusalem"]),
    ("india", &["Asia/Kolkata"]),
    ("jst", &["Asia/Tokyo"]),
    ("kst", &["Asia/Seoul"]),
    ("awst", &["Australia/Perth"]),
    ("aest aedt", &["Australia/Sydney", "Australia/Brisbane"]),
    ("nzst nzdt", &["Pacific/Auckland"]),
];

/// Finds a zone by its name, its city or its distance from UTC, in any letter case and spacing.
pub fn find(typed: &str) -> Option<TimeZone> {
    let wanted = plain(typed);
    if !cities_of(&wanted).is_empty() {
        return None;
    }
    let by_name = || zones().find(|zone| plain(zone) == wanted);
    let by_city = || offered_zones().find(|zone| plain(city(zone)) == wanted);
    fixed(&wanted).or_else(|| of_name(&by_name().or_else(by_city)?))
}

/// The name under which a zone is stored and shown.
pub fn name(zone: &TimeZone) -> String {
    if let Some(name) = zone.iana_name() {
        return name.into();
    }
    let minutes = zone
        .to_fixed_offset()
        .map_or(0, |offset| offset.seconds() / 60);
    let sign = if minutes < 0 { '-' } else { '+' };
    format!(
        "UTC{sign}{:02}:{:02}",
        minutes.abs() / 60,
        minutes.abs() % 60
    )
}

/// The inverse of [`name`].
pub fn of_name(name: &str) -> Option<TimeZone> {
    TimeZone::get(name).ok().or_else(|| fixed(&plain(name)))
}

/// The zones that someone may have meant, the likeliest first.
pub fn time_zones_like(typed: &str, most: usize) -> Vec<String> {
    const LONGEST_NAME: usize = 64;
    let wanted: String = plain(typed).chars().take(LONGEST_NAME).collect();
    if let Some(zone) = fixed(&wanted) {
        return vec![name(&zone)];
    }
    let cities = cities_of(&wanted);
    if !cities.is_empty() {
        return cities.iter().take(most).map(|&zone| zone.into()).collect();
    }
    let mut zones: Vec<String> = offered_zones().collect();
    zones.sort_by_cached_key(|zone| {
        let distance = |name: &str| strsim::damerau_levenshtein(&plain(name), &wanted);
        let lacks_it = !plain(zone).contains(&wanted);
        (
            lacks_it,
            distance(zone).min(distance(city(zone))),
            zone.clone(),
        )
    });
    zones.truncate(most);
    zones
}

/// Reads a distance from UTC, such as `utc+2`, `gmt-5`, `+05:30` or `+0530`.
fn fixed(text: &str) -> Option<TimeZone> {
    let text = ["utc", "gmt"]
        .iter()
        .find_map(|prefix| text.strip_prefix(prefix))
        .unwrap_or(text);
    let (sign, digits) = match text.strip_prefix('+') {
        Some(digits) => (1, digits),
        None => (-1, text.strip_prefix(['-', '−', '–'])?),
    };
    if !digits.chars().all(|c| c.is_ascii_digit() || c == ':') {
        return None;
    }
    let (hours, minutes) = match digits.split_once(':') {
        Some(parts) => parts,
        None if digits.len() > 2 => digits.split_at(digits.len() - 2),
        None => (digits, "00"),
    };
    let hours: i32 = hours.parse().ok().filter(|&hours| hours <= 14)?;
    let minutes: i32 = minutes
        .parse()
        .ok()
        .filter(|&read| read < 60 && minutes.len() == 2)?;
    let offset = Offset::from_seconds(sign * (hours * 60 + minutes) * 60).ok()?;
    Some(TimeZone::fixed(offset))
}

fn cities_of(abbreviation: &str) -> &'static [&'static str] {
    let abbreviation = abbreviation
        .trim_end_matches("time")
        .trim_end_matches("standard");
    let is_it = |names: &str| names.split(' ').any(|name| name == abbreviation);
    let known = ABBREVIATIONS.iter().find(|(names, _)| is_it(names));
    known.map_or(&[], |(_, cities)| cities)
}

fn zones() -> impl Iterator<Item = String> {
    jiff::tz::db().available().map(|name| name.to_string())
}

/// The zones whose names mean what they seem to. `Etc/GMT+2` does not, since it is two hours behind UTC.
fn offered_zones() -> impl Iterator<Item = String> {
    zones().filter(|zone| zone == "UTC" || (zone.contains('/') && !zone.starts_with("Etc/")))
}

fn city(zone: &str) -> &str {
    zone.rsplit('/').next().unwrap_or(zone)
}

fn plain(name: &str) -> String {
    name.to_lowercase()
        .replace(|c: char| c.is_whitespace() || c == '_', "")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_offset_means_what_people_mean_by_it_and_is_stored_as_that() {
        let july = "2027-07-01T12:00Z".parse().unwrap();
        for (typed, stored, time) in [
            ("GMT+2", "UTC+02:00", "14:00"),
            (" utc − 5 ", "UTC-05:00", "07:00"),
            ("+05:30", "UTC+05:30", "17:30"),
            ("UTC-0330", "UTC-03:30", "08:30"),
            ("GMT+0", "UTC", "12:00"),
            ("new york", "America/New_York", "08:00"),
            ("cet", "CET", "14:00"),
        ] {
            assert_eq!(name(&find(typed).unwrap()), stored);
            assert_eq!(
                of_name(stored)
                    .unwrap()
                    .to_datetime(july)
                    .strftime("%H:%M")
                    .to_string(),
                time
            );
        }
        assert_eq!(time_zones_like("GMT+2", 25), ["UTC+02:00"]);
        for typed in [
            "UTC+25",
            "UTC+5.5",
            "+5:3",
            "+",
            "UTC+-2",
            "+99999999999",
            "+é1",
            "",
        ] {
            assert_eq!(find(typed), None, "{typed}");
            assert!(
                time_zones_like(typed, 25)
                    .iter()
                    .all(|zone| !zone.contains("GMT"))
            );
        }
    }

    #[test]
    fn an_abbreviation_suggests_its_cities() {
        assert_eq!((find("EST"), find("mst")), (None, None));
        for typed in ["EST", "Eastern Standard Time"] {
            assert_eq!(time_zones_like(typed, 3)[0], "America/New_York");
        }
        for zone in ABBREVIATIONS.iter().flat_map(|(_, cities)| *cities) {
            assert!(find(zone).is_some(), "{zone}");
        }
        assert!(
            of_name("EST").is_some(),
            "a server that has it stored keeps it"
        );
    }
}
