//! The last pass over a sentence: it becomes ASCII, and what a voice would stumble over is spelt
//! out.

use jiff::civil::Date;

use super::command::word_for;
use crate::notation::words::{counted, printable};
use crate::settings::Keymap;

const SYMBOLS: [(&str, &str); 18] = [
    ("★★★", "3 stars."),
    ("★★☆", "2 stars."),
    ("★☆☆", "1 star."),
    ("★", "stars:"),
    ("✓", "done"),
    ("✦", ""),
    ("→", "to"),
    ("–", " to "),
    (" ·", "."),
    ("É", "E"),
    ("é", "e"),
    ("^n - 1", " to the power n, minus 1,"),
    (",.", "."),
    (" s here", " seconds here"),
    ("2 x ", "2 sets of "),
    ("/mv", " seconds a move"),
    ("Disk dark", "Dark disk"),
    ("Disk light", "Light disk"),
];

pub fn spoken(sentence: &str) -> String {
    let mut text = without_keys(sentence);
    for (symbol, words) in SYMBOLS {
        text = text.replace(symbol, words);
    }
    let words: Vec<&str> = text.split_whitespace().collect();
    let said = (0..words.len()).map(|index| {
        let (word, next) = (words[index], words.get(index + 1));
        let opens_a_sentence = index == 0 || words[index - 1].ends_with(['.', ':', '?']);
        // Without a pause after it, peg A is read as the article.
        if word == "A" && next.is_some() && (!opens_a_sentence || next == Some(&"to")) {
            return "A,".to_owned();
        }
        let bare = word.trim_end_matches(['.', ',', ':']);
        figure(bare).map_or(word.to_owned(), |said| said + &word[bare.len()..])
    });
    let text = printable(&said.collect::<Vec<String>>().join(" "));
    let mut text = text.replace(|it: char| !it.is_ascii(), "?");
    if !text.is_empty() && !text.ends_with(['.', '?']) {
        text.push('.');
    }
    text
}

/// Each key in braces becomes its word. A sentence about the keys of pegs is left out, as the page
/// says how to type a move.
fn without_keys(text: &str) -> String {
    let mut text: String = text
        .split_inclusive(". ")
        .filter(|sentence| !sentence.contains("{peg-"))
        .collect();
    while let Some((before, rest)) = text.split_once('{')
        && let Some((name, after)) = rest.split_once('}')
        && let Some(word) = Keymap::default().action_named(name).and_then(word_for)
    {
        text = match before.strip_suffix("Press ") {
            Some(before) => format!("{before}Type {word}{after}"),
            None if before.is_empty() || before.ends_with(". ") => {
                format!("{before}Typing {word}{after}")
            }
            None => format!("{before}typing {word}{after}"),
        };
    }
    text
}

/// A date, a time or a fraction, in words.
fn figure(word: &str) -> Option<String> {
    if let Ok(date) = Date::strptime("%Y-%m-%d", word) {
        return Some(date.strftime("%-d %B %Y").to_string());
    }
    if let Some((part, whole)) = word.split_once('/') {
        let (part, whole): (u32, u32) = (part.parse().ok()?, whole.parse().ok()?);
        return Some(format!("{part} of {whole}"));
    }
    let (larger, seconds) = word.rsplit_once(':')?;
    let (hours, minutes) = larger.split_once(':').unwrap_or(("0", larger));
    let mut said: Vec<String> = Vec::new();
    for (count, unit) in [(hours, "hour"), (minutes, "minute")] {
        let count: u64 = count.parse().ok()?;
        said.extend((count > 0).then(|| counted(count, unit)));
    }
    said.push(format!("{} seconds", seconds.parse::<f32>().ok()?));
    Some(said.join(" "))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_voice_would_stumble_over_is_spelt_out() {
        for (written, said) in [
            ("A disk goes from A to C", "A disk goes from A, to C."),
            (
                "Disks 1–3 in 1:02.50, on 2027-01-04",
                "Disks 1 to 3 in 1 minute 2.5 seconds, on 4 January 2027.",
            ),
            (
                "★★☆ Course 3/14 takes 2^n - 1.",
                "2 stars. Course 3 of 14 takes 2 to the power n, minus 1.",
            ),
            (
                "Press {hint}. Press {peg-a} to lift. Or {undo} helps",
                "Type hint. Or typing undo helps.",
            ),
        ] {
            assert_eq!(spoken(written), said);
        }
    }
}
