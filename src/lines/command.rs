//! From a typed line to the app's inputs.

use std::collections::VecDeque;

use super::board::{self, HIDDEN};
use super::moves::{self, DiskName, Token, TypedMove};
use super::page::{ChoiceTarget, Page};
use super::words::{self, Command, Turn, WORDS, Word};
use crate::app::board::snapshot::BoardView;
use crate::app::data::sentence::{Sentence, sentence};
use crate::app::wording::legend;
use crate::app::{Content, Gesture, Input};
use crate::notation::words::{command, parse_count};
use crate::settings::{Action, Key, Keymap};

/// In bytes.
pub const MAX_LINE_BYTES: usize = 4096;
/// So many characters of a line that isn't understood are said back.
const MAX_ECHO_CHARACTERS: usize = 30;
pub const HOW_TO_MOVE: &str = "To move, type two pegs, such as A, C";

/// What a line asks for.
pub struct Reading {
    pub inputs: Vec<Input>,
    pub reply: Reply,
    /// These follow the reply, to close what was opened for it.
    pub afterwards: Vec<Input>,
    /// These are played first, one at a time.
    pub(super) moves: VecDeque<TypedMove>,
}

pub enum Reply {
    News,
    /// The same, but a menu is only named.
    Return,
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
            moves: VecDeque::new(),
        }
    }

    pub(super) fn doing(action: Action) -> Self {
        Self::of(vec![act(action)], Reply::News)
    }

    pub(super) fn saying(text: impl Into<Sentence>) -> Self {
        Self::of(Vec::new(), Reply::Words(text.into().split("\n")))
    }
}

const fn act(action: Action) -> Input {
    Input::Gesture(Gesture::Act(action))
}

pub fn read(line: Option<&str>, content: &Content, page: &Page) -> Reading {
    let Some(line) = line else {
        return Reading::saying(format!(
            "That line is over {MAX_LINE_BYTES} bytes long, and was not read"
        ));
    };
    // An arrow key types an escape sequence, which is no part of the line.
    let line = anstream::adapter::strip_str(line).to_string();
    let line = line.trim_start_matches('\u{feff}').to_lowercase();
    let line = line.split_whitespace().collect::<Vec<&str>>().join(" ");
    let (first, rest) = line.split_once(' ').unwrap_or((&line, ""));
    let news = |inputs: Vec<Input>| Reading::of(inputs, Reply::News);

    if let Some(number) = parse_count(first).filter(|_| !page.choices.is_empty()) {
        return match (1..).zip(&page.choices).find(|(own, _)| *own == number) {
            Some((_, choice)) => news(choose(choice.target, rest)),
            None => Reading::saying(format!("The numbers go from 1 to {}", page.choices.len())),
        };
    }
    if let Some(view) = words::board(content) {
        if let Some(tokens) = moves::tokens(&line) {
            return read_pegs(&tokens, first == "peg", view, words::turn(content));
        }
        if first == "go" && parse_count(rest).is_some() && view.timeline.is_some() {
            let number = Input::Paste(rest.to_owned());
            return news(vec![act(Action::GoTo), number, act(Action::Select)]);
        }
    }
    match &*line {
        "" => Reading::of(Vec::new(), Reply::Everything),
        "next" if words::turn(content) == Turn::Review => Reading::doing(Action::Right),
        "help all" => Reading::saying(include_str!("../../assets/help-in-lines.txt")),
        _ => read_word(&line, content, page),
    }
}

/// A line of pegs and disks: an answer, a question about one of them, or moves.
fn read_pegs(tokens: &[Token], says_peg: bool, view: &BoardView, turn: Turn) -> Reading {
    let (rules, position) = (view.puzzle.rules(), board::position(view));
    let peg = tokens
        .first()
        .and_then(|token| token.peg())
        .filter(|_| tokens.len() == 1);
    let answer = match (peg, DiskName::read(tokens), turn) {
        (.., Turn::Watch) if tokens.is_empty() => return Reading::doing(Action::Right),
        (.., Turn::Peg) if tokens.is_empty() => return Reading::of(Vec::new(), Reply::Everything),
        _ if tokens.is_empty() => return Reading::of(Vec::new(), Reply::Position),
        (Some(peg), _, Turn::Peg) if !says_peg => return Reading::doing(Action::Peg(peg)),
        (Some(peg), ..) if says_peg => position.map(|it| board::about_a_peg(rules, it, peg)),
        (_, Some((name, [])), _) => position.map(|it| board::about_a_disk(rules, it, name)),
        _ => match moves::read_moves(tokens) {
            Some(moves) => {
                return Reading {
                    moves,
                    ..Reading::saying("")
                };
            }
            None => Some(HOW_TO_MOVE.into()),
        },
    };
    Reading::saying(answer.unwrap_or(HIDDEN.into()))
}

/// A label of the footer, one of the usual words, or the name of a key.
fn read_word(line: &str, content: &Content, page: &Page) -> Reading {
    let mut known = words::offered(content).into_iter().chain(WORDS);
    let by_word = known
        .find(|&(word, _)| word == line)
        .map(|(_, command)| command);
    let by_key = Key::named(line).and_then(|key| Keymap::default().action(key));
    let only = |gesture: Gesture, reply: Reply| Reading::of(vec![Input::Gesture(gesture)], reply);
    let answer = |sentences: &[Sentence]| Reading::of(Vec::new(), Reply::Words(sentences.to_vec()));
    match (by_word.or(by_key.map(Command::Act)), content.puzzle) {
        (Some(Command::Look), _) => Reading::of(Vec::new(), Reply::Everything),
        (Some(Command::Show(tab)), _) => only(Gesture::Show(tab), Reply::Everything),
        (Some(Command::Practise(entry)), _) => only(Gesture::Practise(entry), Reply::News),
        (Some(Command::Act(action)), _) => read_action(action, content, page),
        (Some(Command::Goal), Some(_)) if !page.goal.is_empty() => answer(&page.goal),
        (Some(Command::Status), Some(_)) if !page.status.is_empty() => answer(&page.status),
        (Some(Command::Share), Some(puzzle)) => Reading::saying(command(&puzzle)),
        (Some(_), _) => not_here(),
        (None, _) => {
            let typed: String = line.chars().take(MAX_ECHO_CHARACTERS).collect();
            let advice = match words::close_to(line, content) {
                Some(word) => format!("Did you mean {word}?"),
                None => "Type help for the words".to_owned(),
            };
            // Braces in the line would be read as a key's name.
            Reading::saying(sentence![
                "Not understood: ",
                typed.replace('{', ""),
                ". ",
                advice
            ])
        }
    }
}

fn not_here() -> Reading {
    Reading::saying("That does nothing here. Type help for what does")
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

fn help(content: &Content, page: &Page) -> String {
    let has_towers = words::board(content).is_some_and(|view| view.has_towers);
    let how = match words::turn(content) {
        Turn::Move if has_towers => &format!("{HOW_TO_MOVE}, or tower A, C. Or ask: peg A, disk 3"),
        Turn::Move => &format!("{HOW_TO_MOVE}. Or ask: peg A, disk 3"),
        Turn::Peg => "Answer with one peg",
        Turn::Watch => "Enter gives the next move",
        Turn::Review | Turn::Word if page.choices.is_empty() => "",
        Turn::Review | Turn::Word => "Type a number to choose",
    };
    let words = Vec::from_iter(words::working(content).iter().map(|&(word, _)| word));
    format!(
        "{how}\nWords here: {}\nElsewhere: play, practice. Help all gives the rest",
        words.join(", ")
    )
}

fn read_action(action: Action, content: &Content, page: &Page) -> Reading {
    let view = words::board(content);
    let is_it = |(_, command): &Word| *command == Command::Act(action);
    let is_offered = words::offered(content).iter().any(is_it);
    match (action, words::turn(content)) {
        (Action::Help, _) => Reading::saying(help(content, page)),
        (Action::Legend, _) => Reading::saying(legend().rsplit_once("\n\n").unwrap_or_default().0),
        (Action::Quit | Action::NewGame | Action::NextScreen, _) => Reading::doing(action),
        (Action::Back, _) => Reading::of(vec![act(action)], Reply::Return),
        (Action::Select, Turn::Watch) if !is_offered => Reading::doing(Action::Right),
        (Action::Select, _) if !is_offered => match view.and_then(|view| view.result) {
            Some(result) => read_action_at_a_win(result.next_step.action, content, page),
            // It would lift a disk, which nobody here could see.
            None => not_here(),
        },
        (Action::Left | Action::Right | Action::Delete, _) => Reading::doing(action),
        _ if view.is_none() && !is_offered => not_here(),
        (Action::Map | Action::Language, _) => {
            Reading::saying("That is only a picture, so it is left out here")
        }
        (Action::GoTo, _) => {
            Reading::saying("While the solver plays, type go and the number of a move")
        }
        (Action::Recursion | Action::Binary, _) if page.panels.is_empty() => Reading {
            afterwards: vec![act(action)],
            ..Reading::of(vec![act(action)], Reply::Panels)
        },
        (Action::Recursion | Action::Binary, _) => Reading::of(Vec::new(), Reply::Panels),
        _ => Reading::doing(action),
    }
}

/// `next` takes whichever step the card suggests.
fn read_action_at_a_win(step: Action, content: &Content, page: &Page) -> Reading {
    match step {
        Action::Select => Reading::doing(step),
        _ => read_action(step, content, page),
    }
}
