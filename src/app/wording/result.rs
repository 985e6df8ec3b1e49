//! What a game's result says, apart from its tables.

use super::towers;
use crate::app::data::message::{Message, Tone};
use crate::app::data::result::{ResultCard, ResultView};
use crate::app::data::sentence::{Part, Sentence, sentence};
use crate::game::records::record::Record;
use crate::notation::words::{counted, seconds};

pub const TITLE: &str = "Solved";

/// Any win is a success. The first line is the verdict, and the others what else there is to say.
pub fn of_a_win(view: &ResultView) -> Vec<Message> {
    let record = &view.card.record;
    let mut lines = of_a_record(view.card);
    lines.extend(
        view.card
            .earned
            .map(|it| Tone::Good.says(towers::earned(it))),
    );
    lines.extend(
        view.card
            .three_steps
            .map(|it| Tone::Gold.says(towers::sum(&it))),
    );
    lines.extend(against_the_best(view.card));
    lines.extend(view.card.awards.iter().cloned());
    if let Some(wasted @ 1..) = record.wasted() {
        let shorter = format!("There is a shorter way, by {}", counted(wasted, "move"));
        lines.splice(
            ..1,
            [Tone::Good.says("Well done"), Tone::Plain.says(shorter)],
        );
    }
    lines
}

pub fn of_a_record(card: &ResultCard) -> Vec<Message> {
    let mut lines = vec![match card.record.wasted() {
        _ if card.record.is_perfect() => Tone::Gold.says(Part::Symbol("✦ Perfect ✦", "Perfect")),
        Some(0) => Tone::Good.says("No move wasted"),
        Some(wasted) => Tone::Plain.says(format!("{} wasted", counted(wasted, "move"))),
        None => Tone::Good.says("Well done"),
    }];
    lines.extend(card.caveat().map(|caveat| Tone::Quiet.says(caveat)));
    lines
}

fn against_the_best(card: &ResultCard) -> Option<Message> {
    let comparison = card.comparison.as_ref()?;
    let behind = comparison.behind?;
    let unit = if card.is_pooled() { " a move" } else { "" };
    let sign = if behind < 0 {
        Part::Symbol("-", "down ")
    } else {
        Part::Symbol("+", "up ")
    };
    let gap = sentence![
        sign,
        seconds(behind.unsigned_abs()),
        Part::Symbol("", " seconds"),
        unit
    ];
    Some(
        match (
            comparison.has_fewest_moves,
            card.is_about_time(),
            behind < 0,
        ) {
            (true, true, true) => Tone::Good.says(sentence!["New best moves and time, ", gap]),
            (true, ..) => Tone::Good.says("New best: your fewest moves"),
            (false, true, true) => Tone::Good.says(sentence!["New best time, ", gap]),
            (false, true, false) => Tone::Quiet.says(sentence![gap, " on your best"]),
            (false, false, _) => return None,
        },
    )
}

pub fn moves_and_time(record: &Record) -> Sentence {
    sentence![counted(record.moves, "move"), " in ", record.time()]
}
