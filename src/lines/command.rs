//! From a typed line to the app's inputs.

use super::page::{ChoiceTarget, Page};
use crate::app::board::snapshot::{BoardView, TimelineView};
use crate::app::data::entry::Entry;
use crate::app::data::sentence::Sentence;
use crate::app::screens::Body;
use crate::app::wording::legend;
use crate::app::{Content, Gesture, Input, KeyHint, Tab};
use crate::notation::words::{self, parse_count};
use crate::puzzle::{Move, Peg};
use crate::settings::{Action, Key, Keymap};

/// In bytes.
pub const MAX_LINE_BYTES: usize = 4096;
/// So many characters of a line that isn't understood are said back.
const MAX_ECHO_CHARACTERS: usize = 30;
const HOW_TO_MOVE: &str = "To move a disk, type two pegs, such as A, C";
const HOW_TO_MOVE_A_TOWER: &str = "To move a tower, type tower and two pegs";

#[derive(Clone, Copy)]
enum Command {
    Act(Action),
    Show(Tab),
    Practise(Entry),
    Look,
}

/// The words that mean the same everywhere. The first for an action is the one that is suggested.
const WORDS: [(&str, Command); 39] = {
    use Command::{Act, Look, Practise, Show};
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
    ]
};

/// What a line asks for.
pub struct Reading {
    pub inputs: Vec<Input>,
    pub reply: Reply,
    /// These follow the reply, to close what was opened for it.
    pub afterwards: Vec<Input>,
}

pub enum Reply {
    News,
    Position,
    Everything,
    Panels,
    /// The app isn't asked.
    Words(Vec<Sentence>),
}

impl Reading {
    const fn of(inputs: Vec<Input>, reply: Reply) -> Self {
        Self {
            inputs,
            reply,
            afterwards: Vec::new(),
        }
    }

    fn saying(text: &str) -> Self {
        let sentences = text.lines().map(Sentence::from).collect();
        Self::of(Vec::new(), Reply::Words(sentences))
    }
}

const fn act(action: Action) -> Input {
    Input::Gesture(Gesture::Act(action))
}

pub fn word_for(action: Action) -> Option<&'static str> {
    let is_it =
        |(_, command): &(&str, Command)| matches!(command, Command::Act(own) if *own == action);
    WORDS.into_iter().find(is_it).map(|(word, _)| word)
}

fn board<'a>(content: &'a Content) -> Option<&'a BoardView<'a>> {
    match &content.body {
        Body::Board(view) | Body::Exercise(_, view) if content.overlay.is_none() => Some(view),
        _ => None,
    }
}

fn timeline<'a>(content: &'a Content) -> Option<&'a TimelineView<'a>> {
    board(content)?.timeline.as_ref()
}

fn is_a_playback(content: &Content) -> bool {
    timeline(content).is_some_and(|timeline| timeline.shown < timeline.length)
}

fn is_a_review(content: &Content) -> bool {
    board(content).is_some_and(|view| view.status.review.is_some())
}

fn is_a_quiz(content: &Content) -> bool {
    matches!(&content.body, Body::Exercise(heading, _) if heading.asks_for_a_peg)
}

/// The footer's labels are words too, where they name one action that makes sense here.
fn labels(content: &Content) -> Vec<(&'static str, Action)> {
    let overlay_hints = content.overlay.map(|overlay| overlay.key_hints(false, &[]));
    let hints: &[KeyHint] = overlay_hints.as_ref().unwrap_or(&content.key_hints);
    let has_timeline = timeline(content).is_some();
    let label = |hint: &KeyHint| match hint.actions[..] {
        [Action::Map | Action::Recursion | Action::NextScreen | Action::Delete] => None,
        [Action::Up | Action::Down] => None,
        [Action::Select | Action::StepBack] if has_timeline && hint.label != "next" => None,
        [action] => Some((hint.label, action)),
        _ => None,
    };
    hints.iter().filter_map(label).collect()
}

/// What can be typed now.
pub fn offer(content: &Content, page: &Page) -> Vec<Sentence> {
    let mut words: Vec<&str> = labels(content).into_iter().map(|(word, _)| word).collect();
    let mut offer: Vec<Sentence> = Vec::new();
    if is_a_playback(content) {
        offer.push("Enter gives the next move".into());
        words.extend(["previous", "end", "stack", "look"]);
    } else if is_a_quiz(content) {
        offer.push("Answer with one peg".into());
    } else if content
        .key_hints
        .first()
        .is_some_and(|hint| hint.label == "move")
    {
        offer.push(HOW_TO_MOVE.into());
        if board(content).is_some_and(|view| view.has_towers) {
            offer.push(HOW_TO_MOVE_A_TOWER.into());
        }
    } else if !page.choices.is_empty() {
        words.insert(0, "a number");
    } else if is_a_review(content) {
        words.extend(["forward", "previous"]);
    }
    if !words.is_empty() {
        offer.push(format!("You can type: {}", words.join(", ")).into());
    }
    offer
}

pub fn read(line: Option<&str>, content: &Content, page: &Page) -> Reading {
    let Some(line) = line else {
        return Reading::saying(&format!(
            "That line is over {MAX_LINE_BYTES} bytes long, and was not read"
        ));
    };
    let line = line.trim_start_matches('\u{feff}').to_lowercase();
    let line = line.split_whitespace().collect::<Vec<&str>>().join(" ");
    let (first, rest) = line.split_once(' ').unwrap_or((&line, ""));
    let news = |inputs: Vec<Input>| Reading::of(inputs, Reply::News);

    if let Some(number) = parse_count(first).filter(|_| !page.choices.is_empty()) {
        return match (1..).zip(&page.choices).find(|(own, _)| *own == number) {
            Some((_, choice)) => news(choose(choice.target, rest)),
            None => Reading::saying(&format!("The numbers go from 1 to {}", page.choices.len())),
        };
    }
    let pegs = pegs(&line).filter(|_| board(content).is_some());
    match (pegs.as_deref(), is_a_quiz(content)) {
        (Some([]), _) if is_a_playback(content) => return news(vec![act(Action::Right)]),
        (Some([]), true) => return Reading::of(Vec::new(), Reply::Everything),
        (Some([]), false) => return Reading::of(Vec::new(), Reply::Position),
        (Some(&[peg]), true) => return news(vec![act(Action::Peg(peg))]),
        (Some([_]), false) => return Reading::saying(HOW_TO_MOVE),
        (Some(&[from, to]), _) => {
            return match Move::new(from, to) {
                Ok(movement) => news(vec![act(Action::Move(movement))]),
                Err(rule) => Reading::saying(&rule.to_string()),
            };
        }
        _ => {}
    }
    if first == "tower" && board(content).is_some() {
        return match tower_move(rest) {
            Some(action) => news(vec![act(action)]),
            None => Reading::saying(
                "Type tower and two different pegs. For fewer disks: tower of 2, A, C",
            ),
        };
    }
    if first == "go" && parse_count(rest).is_some() && timeline(content).is_some() {
        let number = Input::Paste(rest.to_owned());
        return news(vec![act(Action::GoTo), number, act(Action::Select)]);
    }
    if line == "next" && is_a_review(content) {
        return news(vec![act(Action::Right)]);
    }
    read_word(&line, content, page)
}

/// A label of the footer, one of the usual words, or the name of a key.
fn read_word(line: &str, content: &Content, page: &Page) -> Reading {
    let as_a_word = |(word, action): (&'static str, Action)| (word, Command::Act(action));
    let mut known: Vec<(&str, Command)> = labels(content).into_iter().map(as_a_word).collect();
    known.extend(WORDS);
    let line = if line.is_empty() { "look" } else { line };
    let by_word = known.iter().find(|(word, _)| *word == line);
    let by_key = Key::named(line).and_then(|key| Keymap::default().action(key));
    let only = |gesture: Gesture, reply: Reply| Reading::of(vec![Input::Gesture(gesture)], reply);
    match by_word.map(|it| it.1).or(by_key.map(Command::Act)) {
        Some(Command::Look) => Reading::of(Vec::new(), Reply::Everything),
        Some(Command::Show(tab)) => only(Gesture::Show(tab), Reply::Everything),
        Some(Command::Practise(entry)) => only(Gesture::Practise(entry), Reply::News),
        Some(Command::Act(action)) => read_action(action, content, page),
        None => {
            let distance = |word: &&str| strsim::damerau_levenshtein(word, line);
            let nearest = known.iter().map(|it| it.0).min_by_key(distance);
            let echo = line.chars().take(MAX_ECHO_CHARACTERS);
            let typed: String = echo.flat_map(char::escape_default).collect();
            Reading::saying(&format!(
                "Not understood: {typed}. The nearest word is {}. Help lists them all\n{}",
                nearest.unwrap_or_default(),
                page.offer.first().cloned().unwrap_or_default()
            ))
        }
    }
}

/// A field goes to its next value, or to the `text` after its number.
fn choose(target: ChoiceTarget, text: &str) -> Vec<Input> {
    let row = |row: usize, then: Option<Action>| Input::Gesture(Gesture::ChooseRow { row, then });
    match target {
        ChoiceTarget::Row(index) if text == "delete" => vec![row(index, Some(Action::Delete))],
        ChoiceTarget::Row(index) => vec![row(index, Some(Action::Select))],
        ChoiceTarget::Entry(entry) => vec![Input::Gesture(Gesture::Practise(entry))],
        ChoiceTarget::Field(field) if text.is_empty() => {
            vec![row(field as usize, Some(Action::Right))]
        }
        ChoiceTarget::Field(field) => {
            vec![row(field as usize, None), Input::Paste(text.to_owned())]
        }
    }
}

/// The pegs of a line that has nothing else, by letter or by number.
fn pegs(line: &str) -> Option<Vec<Peg>> {
    let peg = |symbol: char| {
        Peg::from_letter(symbol).or_else(|| Peg::new(symbol.to_digit(10)?.checked_sub(1)? as usize))
    };
    let symbols = line.replace(" to ", "").replace([' ', ','], "");
    symbols.chars().map(peg).collect()
}

/// What follows `tower`: two pegs, which may come after a height, as in `of 3 from a to b`.
fn tower_move(text: &str) -> Option<Action> {
    let (height, text) = match text.strip_prefix("of ") {
        Some(text) => {
            let (height, text) = text.split_once(' ')?;
            (Some(height.trim_end_matches(',').parse().ok()?), text)
        }
        None => (None, text),
    };
    let [from, to] = pegs(text.trim_start_matches("from "))?.try_into().ok()?;
    Some(Action::Tower(Move::new(from, to).ok()?, height))
}

fn read_action(action: Action, content: &Content, page: &Page) -> Reading {
    let next_step = board(content).and_then(|view| Some(view.result?.next_step));
    let is_offered = labels(content).iter().any(|&(_, own)| own == action)
        || next_step.is_some_and(|step| step.action == action);
    match action {
        Action::Help => {
            let mut help = include_str!("../../assets/help-in-lines.txt").to_owned();
            if let Some(puzzle) = &content.puzzle {
                help += "To open this puzzle from the shell: ";
                help += &words::command(puzzle);
            }
            Reading::saying(&help)
        }
        Action::Legend => Reading::saying(legend().rsplit_once("\n\n").unwrap_or_default().0),
        Action::Map | Action::Language => {
            Reading::saying("That is only a picture, so it is left out here")
        }
        Action::GoTo => Reading::saying("While the solver plays, type go and the number of a move"),
        Action::Recursion | Action::Binary if page.panels.is_empty() => Reading {
            afterwards: vec![act(action)],
            ..Reading::of(vec![act(action)], Reply::Panels)
        },
        Action::Recursion | Action::Binary => Reading::of(Vec::new(), Reply::Panels),
        Action::Select if is_a_playback(content) => {
            Reading::of(vec![act(Action::Right)], Reply::News)
        }
        // It would lift a disk, which nobody here could see.
        Action::Select | Action::Peg(_) if !is_offered => Reading::saying(&format!(
            "There is nothing to go on to. {}",
            Sentence::join(page.offer.clone(), ". ")
        )),
        _ => Reading::of(vec![act(action)], Reply::News),
    }
}
