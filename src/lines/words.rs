//! The words that can be typed, and which of them work on a page.

use crate::app::board::snapshot::BoardView;
use crate::app::data::entry::Entry;
use crate::app::screens::Body;
use crate::app::{Content, KeyHint, Tab};
use crate::settings::Action;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Command {
    Act(Action),
    Show(Tab),
    Practise(Entry),
    Look,
    Goal,
    Status,
    Share,
}

pub type Word = (&'static str, Command);

/// The first word for a command is the one that is suggested.
pub const WORDS: [Word; 44] = {
    use Command::{Act, Goal, Look, Practise, Share, Show, Status};
    [
        ("undo", Act(Action::Undo)),
        ("redo", Act(Action::Redo)),
        ("hint", Act(Action::Hint)),
        ("restart", Act(Action::Restart)),
        ("solve", Act(Action::Solve)),
        ("review", Act(Action::Review)),
        ("coach", Act(Action::Coach)),
        ("pause", Act(Action::Pause)),
        ("new", Act(Action::NewGame)),
        ("scramble", Act(Action::Scramble)),
        ("more", Act(Action::MoreDisks)),
        ("fewer", Act(Action::FewerDisks)),
        ("next", Act(Action::Select)),
        ("back", Act(Action::Back)),
        ("previous", Act(Action::Left)),
        ("forward", Act(Action::Right)),
        ("first", Act(Action::Start)),
        ("end", Act(Action::End)),
        ("step", Act(Action::StepInto)),
        ("stack", Act(Action::Recursion)),
        ("binary", Act(Action::Binary)),
        ("legend", Act(Action::Legend)),
        ("map", Act(Action::Map)),
        ("help", Act(Action::Help)),
        ("quit", Act(Action::Quit)),
        ("menu", Act(Action::Back)),
        ("look", Look),
        ("repeat", Look),
        ("play", Show(Tab::Play)),
        ("watch", Show(Tab::Watch)),
        ("practice", Show(Tab::Practice)),
        ("progress", Show(Tab::Records)),
        ("records", Show(Tab::Records)),
        ("today", Practise(Entry::Today)),
        ("course", Practise(Entry::Course)),
        ("ladder", Practise(Entry::Ladder)),
        ("puzzles", Practise(Entry::Puzzles)),
        ("daily", Practise(Entry::Daily)),
        ("rush", Practise(Entry::Rush)),
        ("exit", Act(Action::Quit)),
        ("start", Act(Action::Select)),
        ("goal", Goal),
        ("status", Status),
        ("share", Share),
    ]
};

pub fn word_for(action: Action) -> Option<&'static str> {
    let word = WORDS
        .into_iter()
        .find(|&(_, own)| own == Command::Act(action));
    word.map(|(word, _)| word)
}

pub fn board<'a>(content: &'a Content) -> Option<&'a BoardView<'a>> {
    match &content.body {
        Body::Board(view) | Body::Exercise(_, view) if content.overlay.is_none() => Some(view),
        _ => None,
    }
}

/// What the player is being asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    Move,
    Peg,
    /// A playback has moves to go.
    Watch,
    Review,
    Word,
}

pub fn turn(content: &Content) -> Turn {
    let Some(view) = board(content) else {
        return Turn::Word;
    };
    let moves_pegs =
        |hint: &KeyHint| matches!(hint.actions[..], [Action::Peg(_) | Action::Move(_), ..]);
    if view
        .timeline
        .as_ref()
        .is_some_and(|it| it.shown < it.length)
    {
        Turn::Watch
    } else if view.status.review.is_some() {
        Turn::Review
    } else if matches!(&content.body, Body::Exercise(heading, _) if heading.asks_for_a_peg) {
        Turn::Peg
    } else if content.key_hints.iter().any(moves_pegs) {
        Turn::Move
    } else {
        Turn::Word
    }
}

/// The few words that a page offers: the footer's labels, where each names one action.
pub fn offered(content: &Content) -> Vec<Word> {
    let overlay_hints = content.overlay.map(|overlay| overlay.key_hints(false, &[]));
    let hints: &[KeyHint] = overlay_hints.as_ref().unwrap_or(&content.key_hints);
    let has_timeline = board(content).is_some_and(|view| view.timeline.is_some());
    let label = |hint: &KeyHint| match hint.actions[..] {
        [Action::Map | Action::Recursion | Action::NextScreen | Action::Delete] => None,
        [Action::Up | Action::Down] => None,
        [Action::StepInto | Action::StepOver | Action::StepOut | Action::StepBack] => None,
        [Action::Select] if has_timeline && hint.label != "next" => None,
        [action] => Some((hint.label, Command::Act(action))),
        _ => None,
    };
    let mut words: Vec<Word> = hints.iter().filter_map(label).collect();
    let more: &[&str] = match turn(content) {
        Turn::Watch => &["previous", "end", "stack"],
        Turn::Review => &["forward", "previous"],
        Turn::Move | Turn::Peg | Turn::Word => &[],
    };
    words.extend(WORDS.into_iter().filter(|(word, _)| more.contains(word)));
    words
}

/// Every word that does something on this page, apart from those that lead to another.
pub fn working(content: &Content) -> Vec<Word> {
    let mut words = offered(content);
    let has_a_key = |action: Action| content.help.iter().any(|hint| hint.actions == [action]);
    for (word, command) in WORDS {
        let works = match command {
            // Without a pointer and pictures, these keys mean nothing.
            Command::Act(Action::Select | Action::Map | Action::Legend) => false,
            Command::Act(action) => content.overlay.is_none() && has_a_key(action),
            Command::Goal | Command::Status | Command::Share => {
                board(content).is_some_and(|view| view.picture.is_some())
            }
            Command::Look => true,
            Command::Show(_) | Command::Practise(_) => false,
        };
        if works && words.iter().all(|&(_, listed)| listed != command) {
            words.push((word, command));
        }
    }
    words
}

/// A word that `typed` may be a slip for, and that works here.
pub fn close_to(typed: &str, content: &Content) -> Option<&'static str> {
    let goes_elsewhere = |(_, command): &Word| {
        matches!(
            command,
            Command::Show(_) | Command::Practise(_) | Command::Act(Action::Help | Action::Quit)
        )
    };
    let mut words = working(content);
    words.extend(WORDS.into_iter().filter(goes_elsewhere));
    let distance = |word: &&str| strsim::damerau_levenshtein(word, typed);
    let nearest = words.iter().map(|&(word, _)| word).min_by_key(distance);
    nearest.filter(|word| distance(word) <= word.len() / 4)
}
