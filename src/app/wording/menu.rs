//! What the Practice menu says of each entry.

use super::practice::{daily_line, skill_idea};
use crate::app::data::entry::Entry;
use crate::app::data::message::{Message, Tone};
use crate::app::data::sentence::{Part, Sentence, sentence};
use crate::game::practice::ladder::ladder;
use crate::game::practice::lesson::course;
use crate::game::practice::progress::Progress;
use crate::notation::words::counted;

const STAR: Part = Part::Symbol("★ ", "stars: ");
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
        Entry::Today if !progress.due().is_empty() => {
            let waiting = format!("{} waiting", progress.due().len());
            if entry.is_done(progress) {
                Tone::Good.says(sentence![DONE, " ", waiting])
            } else {
                Tone::Hint.says(waiting)
            }
        }
        _ if entry.is_done(progress) => Tone::Good.says(DONE),
        Entry::Daily if progress.streak() > 0 => {
            Tone::Gold.says(format!("streak {}", progress.streak()))
        }
        Entry::Drill(skill) => Tone::Quiet.says(format!("level {}", progress.level(skill))),
        Entry::Rush => Tone::Quiet.says(
            progress
                .best_rush
                .map(|score| format!("best {score}"))
                .unwrap_or_default(),
        ),
        _ => Tone::Plain.says(""),
    }
}

/// What an entry is about.
pub fn note(entry: Entry, progress: &Progress) -> Sentence {
    let words = match entry {
        Entry::Today => match progress.put_right() {
            0 => {
                "Five minutes: positions that you missed, questions at your level, and the daily scramble."
            }
            count => {
                let positions = counted(count as u128, "missed position");
                return format!(
                    "Five minutes, with the daily. You have put {positions} right so far."
                )
                .into();
            }
        },
        Entry::Course => match entry.next_child(progress) {
            Some(Entry::Lesson(index)) if !entry.is_done(progress) => {
                let (place, title) = (
                    Part::OutOf(index + 1, course().len()),
                    &course()[index].title,
                );
                return sentence![
                    "Learn to play perfectly. Next is lesson ",
                    place,
                    ": ",
                    title,
                    "."
                ];
            }
            _ => "You have passed every lesson, and may take any again.",
        },
        Entry::Lesson(index) => &course()[index].about,
        Entry::Ladder | Entry::Chapter(_) => {
            "Sixty puzzles. In some the obvious way is the shortest, and in some it is a trap."
        }
        Entry::Rung(index) => return format!("Minimum {}", ladder()[index].minimum).into(),
        Entry::Drills => "Five questions on one skill, at your level.",
        Entry::Drill(skill) => skill_idea(skill),
        Entry::Daily => match progress.todays_result() {
            Some(result) => return daily_line(&result.line),
            None => "One try at a scramble that is the same for everyone today.",
        },
        Entry::Rush => "Three minutes of short scrambles that get longer.",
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

/// What is left to do after a round of `entry`.
pub fn outlook(entry: Entry, progress: &Progress) -> String {
    let positions = |count: usize| counted(count as u128, "missed position");
    let tomorrow = match progress.due_tomorrow() {
        0 => "Tomorrow: new questions and a new daily".to_owned(),
        due => format!("Tomorrow: a new daily, and {} due", positions(due)),
    };
    match (entry, progress.put_right(), progress.due().len()) {
        (Entry::Today, 0, _) => tomorrow,
        (Entry::Today, done, _) => format!("{} put right so far\n{tomorrow}", positions(done)),
        (_, _, 0) => "No missed position is waiting".to_owned(),
        (_, _, due) => format!("{} to come back", positions(due)),
    }
}
