//! Numbers, times and puzzles as people read them.

use std::fmt::Display;
use std::time::Duration;

use crate::puzzle::{Position, Puzzle, Rules, Variant};

/// As in `1,048,575`.
pub fn grouped(number: u128) -> String {
    let digits = number.to_string();
    let mut text = String::new();
    for (index, digit) in digits.char_indices() {
        if index > 0 && (digits.len() - index).is_multiple_of(3) {
            text.push(',');
        }
        text.push(digit);
    }
    text
}

/// Reads a move number, which may be [`grouped`] with commas or underscores. One too large to hold
/// is taken as the largest, which is past the end of every solution.
pub fn parse_count(text: &str) -> Option<u128> {
    let digits = text.trim().replace([',', '_'], "");
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(u128::MAX))
}

/// As in `1 move` and `7 moves`.
pub fn counted(count: impl Into<u128>, noun: &str) -> String {
    let count: u128 = count.into();
    format!(
        "{} {noun}{}",
        grouped(count),
        if count == 1 { "" } else { "s" }
    )
}

pub fn capitalised(text: impl Display) -> String {
    let mut text = text.to_string();
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}

/// As in `disk 1` and `disks 1–3`.
pub fn disk_range(smallest: u8, largest: u8) -> String {
    if smallest == largest {
        format!("disk {largest}")
    } else {
        format!("disks {smallest}–{largest}")
    }
}

/// As in `0:04` and `1:02:03`.
pub fn clock(time: Duration) -> String {
    let seconds = time.as_secs();
    match seconds / 3600 {
        0 => format!("{}:{:02}", seconds / 60, seconds % 60),
        hours => format!("{hours}:{:02}:{:02}", seconds / 60 % 60, seconds % 60),
    }
}

/// As in `0:04.25`.
pub fn stopwatch(time: Duration) -> String {
    format!("{}.{:02}", clock(time), time.subsec_millis() / 10)
}

/// As in `0:04.2`.
pub fn tenths(time: Duration) -> String {
    format!("{}.{}", clock(time), time.subsec_millis() / 100)
}

/// Milliseconds as seconds, as in `1.50`.
pub fn seconds(millis: impl Into<u64>) -> String {
    let hundredths = millis.into() / 10;
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

/// A difference in milliseconds as seconds, as in `+1.50` and `-0.42`.
pub fn signed_seconds(millis: i64) -> String {
    let sign = if millis <= -10 { '-' } else { '+' };
    format!("{sign}{}", seconds(millis.unsigned_abs()))
}

/// As in `1st` and `12th`.
pub fn ordinal(number: u128) -> String {
    let ending = match (number % 10, number % 100) {
        (_, 11..=13) => "th",
        (1, _) => "st",
        (2, _) => "nd",
        (3, _) => "rd",
        _ => "th",
    };
    format!("{}{ending}", grouped(number))
}

/// A number of any size in a few characters, as in `2.5` and `585 billion`.
pub fn rounded(number: f64) -> String {
    const NAMES: [&str; 5] = [
        "million",
        "billion",
        "trillion",
        "quadrillion",
        "quintillion",
    ];
    let short = |number: f64| match number {
        ..9.995 => format!("{number:.2}")
            .trim_end_matches('0')
            .trim_end_matches('.')
            .to_owned(),
        _ => grouped(number.round() as u128),
    };
    let scales = NAMES
        .iter()
        .zip(2..)
        .map(|(name, power)| (name, 1000_f64.powi(power)));
    match scales.take_while(|&(_, scale)| number >= scale).last() {
        Some((name, scale)) => format!("{} {name}", short(number / scale)),
        None => short(number),
    }
}

/// A stretch of time of any length, as in `0:15` and `585 billion years`.
pub fn timespan(seconds: f64) -> String {
    const DAY: f64 = 86_400.0;
    const YEAR: f64 = 365.25 * DAY;
    if seconds < 2.0 * DAY {
        clock(Duration::from_secs(seconds.ceil() as u64))
    } else if seconds < 2.0 * YEAR {
        format!("{} days", (seconds / DAY).round())
    } else {
        format!("{} years", rounded((seconds / YEAR).round()))
    }
}

/// A position, or just its peg if it is one tower.
pub fn brief(position: &Position) -> String {
    position
        .tower_peg()
        .map_or_else(|| position.to_string(), |peg| peg.to_string())
}

/// As in `5 disks` and `4 disks, cyclic`.
pub fn size_and_rules(puzzle: &Puzzle) -> String {
    let rules = puzzle.rules();
    let disks = counted(puzzle.disks(), "disk");
    if rules == Rules::CLASSIC {
        disks
    } else if rules.variant().has_two_colours() {
        format!("2 x {disks}, {rules}")
    } else {
        format!("{disks}, {rules}")
    }
}

/// What tells a puzzle from every other, as in `3 disks, ABB to BAA`.
pub fn title(puzzle: &Puzzle) -> String {
    if puzzle.is_standard() {
        return size_and_rules(puzzle);
    }
    format!(
        "{}, {} to {}",
        size_and_rules(puzzle),
        brief(&puzzle.start()),
        brief(&puzzle.goal())
    )
}

/// The command that sets up `puzzle`.
pub fn command(puzzle: &Puzzle) -> String {
    let rules = puzzle.rules();
    let mut words: Vec<String> = vec![format!("hanoi play {}", puzzle.disks())];
    if let Ok(standard) = Puzzle::standard(rules, puzzle.disks()) {
        if puzzle.start() != standard.start() {
            words.push(format!("--from {}", brief(&puzzle.start())));
        }
        if puzzle.goal() != standard.goal() {
            words.push(format!("--to {}", brief(&puzzle.goal())));
        }
    }
    if rules.peg_count() != 3 {
        words.push(format!("--pegs {}", rules.peg_count()));
    }
    if rules.variant() != Variant::Classic {
        words.push(format!("--variant {}", rules.variant()));
    }
    words.join(" ")
}

/// `text` with everything that could steer a terminal spelt out, bar line breaks.
pub fn printable(text: &str) -> String {
    let mut printable = String::new();
    for character in text.chars() {
        if is_unprintable(character) {
            printable.extend(character.escape_default());
        } else {
            printable.push(character);
        }
    }
    printable
}

/// Whether a terminal would handle_gesture it: a control code, or a mark that turns text round.
pub fn is_unprintable(character: char) -> bool {
    let turns_text_round = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    turns_text_round || (character.is_control() && character != '\n')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_legend_takes_585_billion_years() {
        assert_eq!(timespan(u64::MAX as f64), "585 billion years");
    }

    #[test]
    fn numbers_are_short_at_every_size() {
        let texts = [0.25, 2.0, 10.0, 1000.0, 2.5e6, 1e18].map(rounded);
        assert_eq!(
            texts,
            ["0.25", "2", "10", "1,000", "2.5 million", "1 quintillion"]
        );
        assert_eq!(
            [15.0, 3700.0, 1e6].map(timespan),
            ["0:15", "1:01:40", "12 days"]
        );
    }

    #[test]
    fn control_codes_are_spelt_out() {
        assert_eq!(printable("a\x1b[2J\u{9b}é\n"), "a\\u{1b}[2J\\u{9b}é\n");
    }
}
