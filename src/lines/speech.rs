//! The parts of a sentence in ASCII, with what a voice would stumble over spelt out.

use std::time::Duration;

use super::words::word_for;
use crate::app::data::sentence::{Part, Sentence};
use crate::notation::words::{counted, printable};
use crate::puzzle::Peg;
use crate::settings::Action;

pub fn spoken(sentence: &Sentence) -> String {
    // What is said of the pegs' keys is left out, as the page says how to type a move.
    let is_a_pegs_key = |part: &Part| {
        matches!(
            part,
            Part::Key(Action::Peg(_)) | Part::Press(Action::Peg(_))
        )
    };
    let mut pieces = sentence.split(". ");
    pieces.retain(|piece| !piece.parts().iter().any(is_a_pegs_key));
    let sentence = Sentence::join(pieces, ". ");

    let mut text = String::new();
    for (index, part) in sentence.parts().iter().enumerate() {
        text += &said(part, &text, sentence.parts().get(index + 1));
    }
    let text = printable(&Vec::from_iter(text.split_whitespace()).join(" "));
    let mut text: String = text.chars().map(ascii).collect();
    if !text.is_empty() && !text.ends_with(['.', '?']) {
        text.push('.');
    }
    text
}

fn said(part: &Part, so_far: &str, next: Option<&Part>) -> String {
    let runs_on = matches!(next, Some(Part::Words(words)) if words.starts_with(' '));
    let opens = so_far.is_empty() || so_far.ends_with(". ");
    let typed = |verb: &str, action: Action| {
        word_for(action).map_or_else(|| part.to_string(), |word| format!("{verb} {word}"))
    };
    match *part {
        // Without a pause after it, peg A is read as the article.
        Part::Peg(Peg::A) if runs_on => "A,".to_owned(),
        Part::Disks(smallest, largest) if smallest < largest => {
            format!("disks {smallest} to {largest}")
        }
        Part::Press(action) => typed("Type", action),
        Part::Key(action) => typed(if opens { "Typing" } else { "typing" }, action),
        Part::Duration(time) => duration(time),
        Part::Date(date) => date.strftime("%-d %B %Y").to_string(),
        Part::OutOf(count, total) => format!("{count} of {total}"),
        Part::Stars(won) => counted(won, "star") + ".",
        Part::Symbol(_, words) => words.to_owned(),
        Part::Words(_) | Part::Peg(_) | Part::Disk(_) | Part::Subject(_) | Part::Disks(..) => {
            part.to_string()
        }
    }
}

fn duration(time: Duration) -> String {
    let minutes = time.as_secs() / 60;
    let mut words: Vec<String> = Vec::new();
    for (count, unit) in [(minutes / 60, "hour"), (minutes % 60, "minute")] {
        words.extend((count > 0).then(|| counted(count, unit)));
    }
    let hundredths = time.as_millis() % 60_000 / 10;
    match hundredths {
        0 if !words.is_empty() => {}
        100 => words.push("1 second".to_owned()),
        _ => words.push(format!("{} seconds", hundredths as f32 / 100.0)),
    }
    words.join(" ")
}

const fn ascii(letter: char) -> char {
    match letter {
        'É' => 'E',
        'é' => 'e',
        _ if letter.is_ascii() => letter,
        _ => '?',
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::app::data::sentence::sentence;

    #[test]
    fn what_a_voice_would_stumble_over_is_spelt_out() {
        for (sentence, written, said) in [
            (
                sentence![
                    Part::Stars(2),
                    " ",
                    Part::OutOf(3, 14),
                    ": ",
                    Part::Disks(1, 3)
                ],
                "★★☆ 3/14: disks 1–3",
                "2 stars. 3 of 14: disks 1 to 3.",
            ),
            (
                sentence![
                    jiff::civil::date(2027, 1, 4),
                    " in ",
                    Duration::from_secs(61)
                ],
                "2027-01-04 in 1:01.00",
                "4 January 2027 in 1 minute 1 second.",
            ),
        ] {
            assert_eq!(sentence.to_string(), written);
            assert_eq!(spoken(&sentence), said);
        }
    }

    #[test]
    fn prose_has_keys_pegs_and_formulas() {
        for (prose, said) in [
            ("A disk goes from A to C", "A disk goes from A, to C."),
            ("2^n - 1 moves", "2 to the power n, minus 1, moves."),
            (
                "Press {hint}. Press {peg-a} to lift. Or {undo} helps",
                "Type hint. Or typing undo helps.",
            ),
        ] {
            assert_eq!(Sentence::from(prose).to_string(), prose);
            assert_eq!(spoken(&prose.into()), said);
        }
    }
}
