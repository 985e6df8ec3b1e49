//! Each screen, in sentences.

use std::iter;
use std::time::Duration;
use strum::VariantArray;

use super::board;
use super::page::{Choice, ChoiceTarget, Page};
use crate::app::Content;
use crate::app::data::sentence::{Part, Sentence, sentence};
use crate::app::overlays::{Field, NewGame, Overlay};
use crate::app::screens::Body;
use crate::app::screens::practice::{Entry, Heading, Menu, RushResult};
use crate::app::screens::record_list::RecordList;
use crate::app::wording::{menu, result};
use crate::game::practice::progress::Progress;
use crate::game::records::record::Record;
use crate::game::records::tally::{Category, Tally};
use crate::notation::words::{counted, seconds, size_and_rules};
use crate::puzzle::{Peg, Puzzle, Variant};
use crate::view::{TALLY_HEADINGS, game_cells, tally_cells};

/// A longer list of records would take minutes to hear.
const MAX_RECORDS: usize = 20;

pub fn page(content: &Content) -> Page {
    let mut page = match (content.overlay, &content.body) {
        (Some(Overlay::NewGame(panel)), _) => return new_game(panel),
        (_, Body::Board(_) | Body::Screensaver(_)) => free_play(content),
        (_, Body::Exercise(heading, view)) => {
            exercise(heading, view.puzzle.goal().tower_peg().is_some())
        }
        (_, Body::Menu(menu, progress)) => practice_menu(menu, progress),
        (_, Body::Daily(daily)) => Page::titled(format!(
            "The daily is solved. Streak {}",
            daily.progress.streak()
        )),
        (_, Body::Rush(result)) => end_of_a_rush(result),
        (_, Body::Notice(_, text)) => Page::titled(Sentence::join(
            text.lines().map(|line| line.trim_end_matches('.').into()),
            ". ",
        )),
        (_, Body::Records(records)) => games(records),
        (_, Body::Progress(progress, _)) => all_progress(progress),
    };
    if let Body::Board(view) | Body::Exercise(_, view) = &content.body {
        board::describe(view, &mut page);
    }
    if let Body::Exercise(
        Heading {
            entry: Entry::Daily,
            ..
        },
        view,
    ) = &content.body
        && let Some(shared) = view.result.and(view.message.as_ref())
    {
        // The line to share is printed once, at the end.
        page.remarks.retain(|remark| *remark != shared.text);
    }
    page.details.extend(content.unsaved.map(Sentence::from));
    page
}

fn free_play(content: &Content) -> Page {
    let mut page = Page::titled(content.tab.to_string());
    let variant = content.puzzle.map(|puzzle| puzzle.rules().variant());
    let rule = variant
        .filter(|&it| it != Variant::Classic)
        .map(Variant::rule);
    page.introduction
        .extend(rule.map(|rule| sentence!["Here ", rule]));
    page
}

/// It leaves out the position codes, which a voice would read as words.
fn title(puzzle: &Puzzle) -> String {
    let remark = if puzzle.is_standard() {
        ""
    } else {
        ", with a start or goal of its own"
    };
    size_and_rules(puzzle) + remark
}

fn exercise(heading: &Heading, has_one_tower: bool) -> Page {
    let mut title = heading.entry.title();
    if let Some(marks) = &heading.marks {
        let number = marks.results.len() + 1;
        title += &format!(", part {number} of {}", number + marks.ahead);
    }
    let mut page = Page::titled(match heading.entry {
        Entry::Lesson(_) => format!("Lesson {title}"),
        Entry::Rung(_) => format!("Puzzle {title}"),
        _ => title,
    });
    page.introduction.push(heading.prompt.clone());
    // Each of these prompts names the goal's peg, if the goal is one tower.
    page.says_the_goal = !matches!(heading.entry, Entry::Lesson(_)) && has_one_tower;
    page
}

fn row((row, words): (usize, Option<Sentence>)) -> Choice {
    Choice {
        words,
        target: ChoiceTarget::Row(row),
    }
}

/// Lessons and rungs keep their own numbers, though only one chapter is read out.
fn practice_menu(menu: &Menu, progress: &Progress) -> Page {
    let list = menu.entry.parent();
    let mut page = Page::titled(list.map_or("Practice".into(), |list| {
        sentence![list.title(), " ", menu::state(list, progress).text]
    }));
    if let Some(chapter) = menu.entry.chapter() {
        let name = Entry::Chapter(chapter).title();
        page = Page::titled(sentence![
            page.subject.0,
            ". Chapter ",
            (chapter + 1).to_string(),
            ": ",
            name,
            ". Type forward for the next chapter"
        ]);
    }
    for entry in menu.siblings() {
        let name = entry.title();
        let unnumbered = name.split_once(". ").map_or(&*name, |(_, rest)| rest);
        let state = menu::state(entry, progress).text;
        let words = match state.parts() {
            [] | [Part::Stars(0)] => unnumbered.into(),
            _ => sentence![unnumbered, ", ", state],
        };
        page.choices.push(Choice {
            words: (entry.chapter() == menu.entry.chapter()).then_some(words),
            target: ChoiceTarget::Entry(entry),
        });
    }
    page.details
        .push(sentence!["Type start for ", menu.entry.title()]);
    page
}

fn end_of_a_rush(result: &RushResult) -> Page {
    let score = result.score;
    let best = result.best_before.unwrap_or(0).max(score);
    let missed = counted(result.misses.len() as u128, "missed position");
    Page::titled(format!(
        "The rush is over. Score {score}. Best {best}. {missed}"
    ))
}

fn all_progress(progress: &Progress) -> Page {
    let mut page = Page::titled("Progress");
    page.details
        .push(format!("Rating {}", progress.rating.value).into());
    page.details
        .extend(menu::weakest(progress).map(Sentence::from));
    page.details.extend(menu::totals(progress));
    page
}

fn games(records: &RecordList) -> Page {
    let (title, rows): (&str, Vec<Sentence>) = match (records.tally(), records.game_row) {
        (None, _) => return Page::titled("No finished games yet"),
        (Some(_), Some(row)) if records.is_deleting => {
            return Page::titled(format!("Delete game {} for good?", row + 1));
        }
        (Some(tally), Some(_)) => {
            let games = tally.games.iter().rev().take(MAX_RECORDS);
            ("Its games, the latest first", games.map(game).collect())
        }
        (Some(_), None) => {
            let tallies = records.tallies().unwrap_or_default().iter();
            ("Records", tallies.take(MAX_RECORDS).map(puzzle).collect())
        }
    };
    let mut page = Page::titled(title);
    page.choices = rows.into_iter().map(Some).enumerate().map(row).collect();
    page
}

fn game(record: &Record) -> Sentence {
    let [.., remark] = game_cells(record);
    let day = record.day().map(Sentence::from).unwrap_or_default();
    sentence![day, ", ", result::moves_and_time(record), " ", remark]
}

/// The averages and the trend are left out.
fn puzzle(tally: &Tally) -> Sentence {
    let [_, games, fewest, _, perfect, ..] = tally_cells(&tally.category, &tally.totals);
    let Category {
        puzzle,
        is_pool,
        is_blind,
    } = tally.category;
    let mut name = if is_pool {
        size_and_rules(&puzzle) + ", scrambled"
    } else {
        title(&puzzle)
    };
    name += if is_blind { ", blind" } else { "" };
    let fewest = fewest
        .strip_prefix('+')
        .map_or(fewest.clone(), |moves| format!("{moves} wasted"));
    let known = |cell: String| (cell != "-").then(|| Sentence::from(cell));
    let best = tally
        .totals
        .best
        .and_then(|best| best.millis)
        .map(|millis| {
            if tally.category.is_pool {
                sentence![seconds(millis), " seconds a move"]
            } else {
                Duration::from_millis(millis).into()
            }
        });
    let cells = [
        known(name),
        known(games),
        known(fewest),
        best,
        known(perfect),
    ];
    let named = |(heading, cell): (&str, Option<Sentence>)| Some(sentence![heading, ": ", cell?]);
    Sentence::join(iter::zip(TALLY_HEADINGS, cells).filter_map(named), ". ")
}

fn new_game(panel: &NewGame) -> Page {
    if let Some(game) = panel.chosen_game().filter(|_| panel.is_deleting) {
        let (title, moves) = (title(&game.puzzle), counted(game.moves, "move"));
        let mut page = Page::titled(format!("Delete {title}, after {moves}, for good?"));
        page.offer = vec!["You can type: delete, keep".into()];
        return page;
    }
    let mut page = Page::titled("New game");
    let matters_here = |field: &&Field| ![Field::Theme, Field::Keys].contains(field);
    for &field in Field::VARIANTS.iter().filter(matters_here) {
        let mut value = panel.value(field);
        if matches!(field, Field::Start | Field::Goal)
            && value.len() > 1
            && value.chars().all(|it| Peg::from_letter(it).is_some())
        {
            value = Vec::from_iter(value.chars().map(String::from)).join(", ");
        }
        let words = Sentence::from(format!("{field}: {value}"));
        page.remarks
            .extend((panel.field() == Some(field)).then(|| words.clone()));
        page.choices.push(Choice {
            words: Some(words),
            target: ChoiceTarget::Field(field),
        });
    }
    for (index, game) in panel.games.iter().enumerate() {
        let (title, moves) = (title(&game.puzzle), counted(game.moves, "move"));
        let mut words = format!("Go on with {title}, after {moves}");
        if game.is_on_the_board {
            words += ", on your board now";
        }
        let words = (index < MAX_RECORDS).then(|| words.into());
        page.choices
            .push(row((Field::VARIANTS.len() + index, words)));
    }
    page.remarks
        .extend(panel.puzzle().err().map(|error| error.to_string().into()));
    let offer = "Type a number and a value, such as 1 5 for five disks. You can type: start, back";
    page.offer = vec![offer.into()];
    if !panel.games.is_empty() {
        let offer = "To delete a game, type its number and delete";
        page.offer.push(offer.into());
    }
    page
}
