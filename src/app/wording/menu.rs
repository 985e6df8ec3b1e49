//! What the Practice menu says of each entry.

use super::practice::{misses, name_of};
use crate::app::data::entry::Entry;
use crate::app::data::message::{Message, Tone};
use crate::app::data::sentence::{Part, Sentence, sentence};
use crate::game::practice::ladder::ladder;
use crate::game::practice::lesson::course;
use crate::game::practice::progress::Progress;

const STAR: Part = Part::Symbol("★ ", "stars ");
const DONE: Part = Part::Symbol("✓", "done");

/// How far the player has come with an entry.
pub fn state(entry: Entry, progress: &Progress) -> Message {
    match entry {
        Entry::Ladder => Tone::Gold.says(sentence![STAR, progress.total_stars().to_string()]),
        Entry::Course | Entry::Chapter(_) => {
            let children = entry.children();
            let done = children.iter().filter(|child| child.is_done(progress));
            Tone::Quiet.says(Part::OutOf(done.count(), children.len()))
        }
        Entry::Rung(index) => match progress.stars(&ladder()[index].puzzle) {
            None => Tone::Quiet.says(Part::Stars(0)),
            Some(won) => Tone::Gold.says(won),
        },
        Entry::Today => {
            let (waiting, streak) = (progress.due().len(), progress.streak());
            let parts: [Option<Sentence>; 3] = [
                (waiting > 0).then(|| format!("{waiting} waiting").into()),
                (streak > 0).then(|| format!("streak {streak}").into()),
                entry.is_done(progress).then(|| DONE.into()),
            ];
            Tone::Gold.says(Sentence::join(parts.into_iter().flatten(), ", "))
        }
        _ if entry.is_done(progress) => Tone::Good.says(DONE),
        Entry::Puzzles => Tone::Gold.says(format!("Rating {}", progress.rating.value)),
        Entry::Rush => Tone::Gold.says(
            progress
                .best_rush
                .map(|score| format!("best {score}"))
                .unwrap_or_default(),
        ),
        _ => Tone::Plain.says(""),
    }
}

/// What an entry of the first menu is, in a few words.
pub const fn caption(entry: Entry) -> &'static str {
    match entry {
        Entry::Today | Entry::Daily => "A few puzzles, and the daily",
        Entry::Course | Entry::Lesson(_) => "Learn the method, step by step",
        Entry::Ladder | Entry::Chapter(_) | Entry::Rung(_) => "Sixty puzzles, half of them traps",
        Entry::Puzzles => "Endless, and at your own level",
        Entry::Rush => "Three minutes against the clock",
    }
}

/// What the chosen entry will bring.
pub fn note(entry: Entry, progress: &Progress) -> Sentence {
    let words = match entry {
        Entry::Today | Entry::Daily => match progress.todays_result() {
            // An earlier release didn't store the puzzle, so its result has no board to stand under.
            Some(result) if result.puzzle.is_some() => {
                return result.line.replace(": ", ":\n").into();
            }
            _ => {
                "What you missed before, three new puzzles, and then the one that everyone gets today."
            }
        },
        Entry::Course => match entry.next_child(progress) {
            Some(Entry::Lesson(index)) if !entry.is_done(progress) => {
                let (place, title) = (
                    Part::OutOf(index + 1, course().len()),
                    &course()[index].title,
                );
                return sentence!["Next is lesson ", place, ": ", title, "."];
            }
            _ => "You have passed every lesson, and may take any again.",
        },
        Entry::Lesson(index) => &course()[index].about,
        Entry::Ladder | Entry::Rung(_) if progress.stars_from_earlier_ladders() > 0 => {
            let stars = progress.stars_from_earlier_ladders();
            return format!(
                "{stars} of your stars are from an earlier ladder, with other puzzles."
            )
            .into();
        }
        Entry::Ladder | Entry::Chapter(_) => {
            "In a trap, the obvious way is not the shortest. Can you tell which is which?"
        }
        Entry::Rung(index) if entry.is_done(progress) => {
            return format!("Minimum {}", ladder()[index].minimum).into();
        }
        Entry::Rung(_) => "How few moves does it take?",
        Entry::Puzzles => "Plan first. A perfect first try raises your rating.",
        Entry::Rush => "Each scramble is a move longer than the last.",
    };
    words.into()
}

/// The course, the ladder, the rush and the daily, in a word and a figure each.
pub fn totals(progress: &Progress) -> [Sentence; 4] {
    [
        sentence!["Course ", state(Entry::Course, progress).text],
        sentence!["Ladder ", state(Entry::Ladder, progress).text],
        format!("Rush {}", progress.best_rush.unwrap_or(0)).into(),
        format!("Streak {}", progress.streak()).into(),
    ]
}

pub fn weakest(progress: &Progress) -> Option<String> {
    Some(format!(
        "You are weakest with {}",
        name_of(progress.weakest_rules()?)
    ))
}

pub fn tomorrow(progress: &Progress) -> String {
    match progress.due_tomorrow() {
        0 => "Tomorrow: a new daily".to_owned(),
        due => format!("Tomorrow: a new daily, and {}", misses(due)),
    }
}
