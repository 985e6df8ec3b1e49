//! The one table of what keys do. It feeds dispatch, the footer, the help and the settings file.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use toml::Spanned;

use super::{Key, Mistake};
use crate::puzzle::{Move, Peg, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Peg(Peg),
    Move(Move),
    Left,
    Right,
    Up,
    Down,
    Select,
    Back,
    Undo,
    Redo,
    Restart,
    NewGame,
    Scramble,
    MoreDisks,
    FewerDisks,
    Solve,
    GoTo,
    Start,
    End,
    StepOver,
    StepOut,
    Hint,
    Coach,
    Review,
    Recursion,
    Map,
    Legend,
    NextScreen,
    PreviousScreen,
    Help,
    Quit,
}

/// Each action's name in the settings file, and its usual keys. The third key of a peg is where an
/// AZERTY keyboard has its digit.
const USUAL: [(Action, &str, &str); 35] = [
    (Action::Peg(Peg::A), "peg-a", "1 a &"),
    (Action::Peg(Peg::B), "peg-b", "2 b é"),
    (Action::Peg(Peg::C), "peg-c", "3 c \""),
    (Action::Peg(Peg::D), "peg-d", "4 d '"),
    (Action::Peg(Peg::E), "peg-e", "5 e ("),
    (Action::Peg(Peg::F), "peg-f", "6 f"),
    (Action::Left, "left", "left"),
    (Action::Right, "right", "right"),
    (Action::Up, "up", "up"),
    (Action::Down, "down", "down"),
    (Action::Select, "select", "space enter"),
    (Action::Back, "back", "esc"),
    (Action::Undo, "undo", "u"),
    (Action::Redo, "redo", "y"),
    (Action::Restart, "restart", "r"),
    (Action::NewGame, "new-game", "n"),
    (Action::Scramble, "scramble", "x"),
    (Action::MoreDisks, "more-disks", "+ ="),
    (Action::FewerDisks, "fewer-disks", "-"),
    (Action::Solve, "solve", "s"),
    (Action::GoTo, "go-to", "g"),
    (Action::Start, "start", "home"),
    (Action::End, "end", "end"),
    (Action::StepOver, "step-over", ". pagedown"),
    (Action::StepOut, "step-out", ", pageup"),
    (Action::Hint, "hint", "h"),
    (Action::Coach, "coach", "o"),
    (Action::Review, "review", "v"),
    (Action::Recursion, "recursion", "t"),
    (Action::Map, "map", "m"),
    (Action::Legend, "legend", "l"),
    (Action::NextScreen, "next-screen", "tab"),
    (Action::PreviousScreen, "previous-screen", "shift-tab"),
    (Action::Help, "help", "?"),
    (Action::Quit, "quit", "q"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
struct Binding {
    action: Action,
    name: String,
    keys: Vec<Key>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Keymap(Vec<Binding>);

#[derive(Deserialize)]
#[serde(
    untagged,
    expecting = "give a key or a list of keys, in quotes, as in \"u\" or [\"u\", \"backspace\"]"
)]
pub(super) enum KeyNames {
    One(String),
    Many(Vec<String>),
}

impl Default for Keymap {
    fn default() -> Self {
        let usual = USUAL.into_iter().map(|(action, name, keys)| Binding {
            action,
            name: name.to_owned(),
            keys: keys.split(' ').filter_map(Key::named).collect(),
        });
        let moves = Rules::CLASSIC.ways().map(|way| Binding {
            action: Action::Move(way),
            name: way.to_string().to_lowercase().replace(' ', "-"),
            keys: Vec::new(),
        });
        Self(usual.chain(moves).collect())
    }
}

impl Keymap {
    pub fn action(&self, key: Key) -> Option<Action> {
        self.0.iter().find(|binding| binding.keys.contains(&key.caseless())).map(|binding| binding.action)
    }

    pub fn keys(&self, action: Action) -> &[Key] {
        self.0.iter().find(|binding| binding.action == action).map_or(&[], |binding| &binding.keys)
    }

    /// The action's first key, as the screen shows it.
    pub fn label(&self, action: Action) -> Option<String> {
        self.keys(action).first().map(|key| key.label())
    }

    pub fn action_named(&self, name: &str) -> Option<Action> {
        self.0.iter().find(|binding| binding.name == name).map(|binding| binding.action)
    }

    /// `text` with the first key of each `{action}` in its place.
    pub fn fill(&self, text: &str) -> String {
        let mut pieces = text.split('{');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            match piece.split_once('}').and_then(|(name, rest)| Some((self.action_named(name)?, rest))) {
                Some((action, rest)) => {
                    filled.extend([self.label(action).as_deref().unwrap_or("(no key)"), rest])
                }
                None => filled.extend(["{", piece]),
            }
        }
        filled
    }

    /// Gives each action named in `changes`, which come from `text`, its new keys.
    pub(super) fn rebind(
        &mut self,
        text: &str,
        changes: &BTreeMap<Spanned<String>, KeyNames>,
    ) -> Result<(), Mistake> {
        let mut changes: Vec<(&Spanned<String>, &KeyNames)> = changes.iter().collect();
        changes.sort_by_key(|(name, _)| name.span().start);
        // All the old keys go first, so that two actions can swap.
        for binding in &mut self.0 {
            if changes.iter().any(|(name, _)| *name.get_ref() == binding.name) {
                binding.keys.clear();
            }
        }
        for (name, keys) in changes {
            let keys = match keys {
                KeyNames::One(key) => std::slice::from_ref(key),
                KeyNames::Many(keys) => keys,
            };
            self.bind(name.get_ref(), keys).map_err(|message| Mistake::at(text, &name.span(), message))?;
        }
        Ok(())
    }

    fn bind(&mut self, name: &str, keys: &[String]) -> Result<(), String> {
        let Some(index) = self.0.iter().position(|binding| binding.name == name) else {
            let names: Vec<&str> = self.0.iter().map(|binding| binding.name.as_str()).collect();
            return Err(format!("there is no action {name:?}; the actions are {}", names.join(", ")));
        };
        for key in keys {
            let unknown = || format!("there is no key {key:?}; a key is one character or {}", Key::names());
            let key = Key::named(key).ok_or_else(unknown)?;
            if let Some(other) = self.0.iter().find(|binding| binding.keys.contains(&key)) {
                let free: String = ('a'..='z')
                    .filter(|&letter| self.action(Key::Char(letter)).is_none())
                    .flat_map(|letter| [' ', letter])
                    .collect();
                let other = &other.name;
                return Err(format!(
                    "the key \"{key}\" is bound to both {name} and {other}; give one of them another key (free letters:{free})"
                ));
            }
            self.0[index].keys.push(key);
        }
        Ok(())
    }
}

/// The lines of the `[keys]` table.
impl fmt::Display for Keymap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Binding { name, keys, .. } in &self.0 {
            // A JSON string is a TOML string too.
            let keys: Vec<String> =
                keys.iter().map(|key| serde_json::Value::from(key.to_string()).to_string()).collect();
            writeln!(f, "{name} = [{}]", keys.join(", "))?;
        }
        Ok(())
    }
}
