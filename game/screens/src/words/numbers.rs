//! Numbers, units and lists.

use gloam_sim::{Fx, TICKS_PER_SECOND};

/// "12,500".
pub fn thousands(number: impl Into<u64>) -> String {
    match number.into() {
        small @ ..1_000 => small.to_string(),
        large => format!("{},{:03}", thousands(large / 1_000), large % 1_000),
    }
}

/// A fraction to one decimal place, which is left out if it is zero.
pub fn tenths(above: impl Into<i64>, below: impl Into<i64>) -> String {
    let (above, below) = (above.into(), below.into().max(1));
    let (sign, tenths) = (if above < 0 { "-" } else { "" }, (above.abs() * 10 + below / 2) / below);
    match (tenths / 10, tenths % 10) {
        (whole, 0) => format!("{sign}{whole}"),
        (whole, tenth) => format!("{sign}{whole}.{tenth}"),
    }
}

/// "2.5s", or "4 min" from two minutes on.
pub fn duration(ticks: impl Into<i64>) -> String {
    const MINUTE: i64 = 60 * TICKS_PER_SECOND as i64;
    match ticks.into() {
        long if long >= 2 * MINUTE => format!("{} min", (long + MINUTE / 2) / MINUTE),
        short => format!("{}s", tenths(short, TICKS_PER_SECOND)),
    }
}

/// What a clock shows, such as "4:05". It reads nought only when no time at all is left.
pub fn clock(ticks: u32) -> String {
    let seconds = ticks.div_ceil(TICKS_PER_SECOND.into());
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// "4.5m".
pub fn metres(length: Fx) -> String {
    format!("{}m", tenths(length.to_bits(), Fx::ONE.to_bits()))
}

/// A speed in metres a tick, as "6.2m/s".
pub fn speed(speed: Fx) -> String {
    format!("{}/s", metres(speed.saturating_mul_int(TICKS_PER_SECOND.into())))
}

/// "3rd".
pub fn ordinal(number: u8) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{ending}")
}

/// "a rat" or "3 rats".
pub fn counted(count: impl Into<u32>, noun: &str) -> String {
    match count.into() {
        1 => one(noun),
        many => format!("{many} {}", plural(noun)),
    }
}

/// "a rat", "an 8m lane" or "Twin Daggers".
pub fn one(noun: &str) -> String {
    let number = noun.split(|letter: char| !letter.is_ascii_digit()).next();
    let sounds_open = noun.to_lowercase().starts_with(['a', 'e', 'i', 'o', 'u', '8'])
        || matches!(number, Some("11" | "18"));
    match (plural(noun) == noun, sounds_open) {
        (true, _) => noun.into(),
        (false, true) => format!("an {noun}"),
        (false, false) => format!("a {noun}"),
    }
}

fn plural(noun: &str) -> String {
    if let Some((head, tail)) = noun.split_once(" of ") {
        return format!("{} of {tail}", plural(head));
    }
    const ENDINGS: [(&str, &str); 13] = [
        ("ife", "ives"),
        ("lf", "lves"),
        ("man", "men"),
        ("ouse", "ice"),
        ("ry", "ries"),
        ("ly", "lies"),
        ("my", "mies"),
        ("ch", "ches"),
        ("sh", "shes"),
        ("x", "xes"),
        ("dy", "dies"),
        ("ss", "sses"),
        ("s", "s"),
    ];
    let irregular = |(one, many): &(&str, &str)| Some(format!("{}{many}", noun.strip_suffix(one)?));
    ENDINGS.iter().find_map(irregular).unwrap_or_else(|| format!("{noun}s"))
}

/// "a, b and c".
pub fn listed<T: AsRef<str>>(parts: impl IntoIterator<Item = T>) -> String {
    let mut parts: Vec<String> = parts.into_iter().map(|part| part.as_ref().to_owned()).collect();
    match (parts.pop(), parts.is_empty()) {
        (Some(last), false) => format!("{} and {last}", parts.join(", ")),
        (last, _) => last.unwrap_or_default(),
    }
}

/// The words with a capital first letter.
pub fn capitalised(words: &str) -> String {
    let mut letters = words.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use gloam_sim::cm;

    use super::*;

    #[test]
    fn numbers_read_as_a_person_writes_them() {
        assert_eq!([thousands(999_u32), thousands(1_020_003_u32)], ["999", "1,020,003"]);
        assert_eq!([duration(21), duration(180), duration(14_500)], ["0.4s", "3s", "4 min"]);
        assert_eq!([0, 1, 3_600, 36_300].map(clock), ["0:00", "0:01", "1:00", "10:05"]);
        assert_eq!([metres(cm(450)), metres(cm(299)), tenths(-15, 10)], ["4.5m", "3m", "-1.5"]);
    }

    #[test]
    fn things_are_counted_and_listed() {
        let counts = [
            (1_u8, "orb"),
            (1, "18m lane"),
            (1, "claws"),
            (3, "knife"),
            (2, "sentry"),
            (2, "ball of fire"),
        ];
        assert_eq!(
            listed(counts.map(|(count, noun)| counted(count, noun))),
            "an orb, an 18m lane, claws, 3 knives, 2 sentries and 2 balls of fire"
        );
    }
}
