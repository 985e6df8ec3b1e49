//! What the Practice menu says of each entry.

use super::practice::{skill_idea, stars};
use crate::app::data::entry::Entry;
use crate::app::data::message::{Message, Tone};
use crate::game::practice::ladder::ladder;
use crate::game::practice::lesson::course;
use crate::game::practice::progress::Progress;
use crate::notation::words::counted;

/// How far the player has come with an entry.
pub fn state(entry: Entry, progress: &Progress) -> Message {
    match entry {
        Entry::Ladder => Tone::Gold.says(format!("★ {}", progress.total_stars())),
        Entry::Course | Entry::Chapter(_) => {
            let children = entry.children();
            let done = children.iter().filter(|child| child.is_done(progress));
            Tone::Quiet.says(format!("{}/{}", done.count(), children.len()))
        }
        Entry::Rung(index) => match progress.stars(&ladder()[index].puzzle) {
            None => Tone::Quiet.says(stars(None)),
            won => Tone::Gold.says(stars(won)),
        },
        Entry::Today if !progress.due().is_empty() => {
            let waiting = format!("{} waiting", progress.due().len());
            if entry.is_done(progress) {
                Tone::Good.says(format!("✓ {waiting}"))
            } else {
                Tone::Hint.says(waiting)
            }
        }
        _ if entry.is_done(progress) => Tone::Good.says("✓"),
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
pub fn note(entry: Entry, progress: &Progress) -> String {
    let words = match entry {
        Entry::Today => match progress.put_right() {
            0 => {
                "Five minutes: positions that you missed, questions at your level, and the daily scramble."
            }
            count => {
                return format!(
                    "Five minutes, with the daily. You have put {} right so far.",
                    counted(count as u128, "missed position")
                );
            }
        },
        Entry::Course => match entry.next_child(progress) {
            Some(Entry::Lesson(index)) if !entry.is_done(progress) => {
                let (lessons, title) = (course().len(), &course()[index].title);
                return format!(
                    "Learn to play perfectly. Next is lesson {}/{lessons}: {title}.",
                    index + 1
                );
            }
            _ => "You have passed every lesson, and may take any again.",
        },
        Entry::Lesson(index) => &course()[index].about,
        Entry::Ladder | Entry::Chapter(_) => {
            "Sixty puzzles. In some the obvious way is the shortest, and in some it is a trap."
        }
        Entry::Rung(index) => return format!("Minimum {}", ladder()[index].minimum),
        Entry::Drills => "Five questions on one skill, at your level.",
        Entry::Drill(skill) => skill_idea(skill),
        Entry::Daily => match progress.todays_result() {
            Some(result) => &result.line,
            None => "One try at a scramble that is the same for everyone today.",
        },
        Entry::Rush => "Three minutes of short scrambles that get longer.",
    };
    words.to_owned()
}

/// The course, the ladder, the rush and the daily, in a word and a figure each.
pub fn totals(progress: &Progress) -> [String; 4] {
    [
        format!("Course {}", state(Entry::Course, progress).text),
        format!("Ladder {}", state(Entry::Ladder, progress).text),
        format!("Rush {}", progress.best_rush.unwrap_or(0)),
        format!("Streak {}", progress.streak()),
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
