//! The one table of what keys do. It feeds dispatch, the footer, the help and the settings file.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use strum::IntoStaticStr;
use toml::Spanned;

use super::error::SettingsError;
use super::key::Key;
use crate::puzzle::{Move, Peg, Position, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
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
    Pause,
    StepInto,
    StepBack,
    Language,
    Binary,
    Delete,
    /// Only a typed line gives this. Without a height, it is the tallest tower that may go.
    Tower(Move, Option<u8>),
    /// Only the mouse gives these four. The held disk is dragged over this peg.
    CarryTo(Peg),
    /// To `part` of `whole` along the timeline.
    Scrub {
        part: u16,
        whole: u16,
    },
    /// A call of the call tree is clicked.
    EnterCall {
        first_move: u128,
        depth: usize,
    },
    /// A position on the map is clicked.
    Preview(Position),
}

impl Action {
    /// As the settings file, the help and the messages spell it.
    pub fn name(self) -> String {
        match self {
            Self::Peg(peg) => format!("peg-{peg}").to_lowercase(),
            Self::Move(movement) => {
                format!("{}-to-{}", movement.from(), movement.to()).to_lowercase()
            }
            other => <&str>::from(other).to_owned(),
        }
    }

    /// What the mouse does is allowed wherever the key for the same thing is.
    pub const fn by_key(self) -> Self {
        match self {
            Self::CarryTo(peg) => Self::Peg(peg),
            Self::Tower(movement, _) => Self::Move(movement),
            Self::Scrub { .. } => Self::GoTo,
            Self::EnterCall { .. } => Self::StepInto,
            Self::Preview(_) => Self::Map,
            other => other,
        }
    }

    /// Whether it makes a game assisted.
    pub const fn is_help(self) -> bool {
        matches!(
            self,
            Self::Hint
                | Self::Coach
                | Self::Solve
                | Self::Review
                | Self::Map
                | Self::Recursion
                | Self::Language
                | Self::Binary
        )
    }
}

/// Each action's usual keys. The third key of a peg is where an AZERTY keyboard has its digit.
const DEFAULT_KEYS: &[(Action, &str)] = &[
    (Action::Peg(Peg::A), "1 a &"),
    (Action::Peg(Peg::B), "2 b é"),
    (Action::Peg(Peg::C), "3 c \""),
    (Action::Peg(Peg::D), "4 d '"),
    (Action::Peg(Peg::E), "5 e ("),
    (Action::Peg(Peg::F), "6 f"),
    (Action::Left, "left"),
    (Action::Right, "right"),
    (Action::Up, "up k"),
    (Action::Down, "down j"),
    (Action::Select, "space enter"),
    (Action::Back, "esc"),
    (Action::Undo, "u"),
    (Action::Redo, "y"),
    (Action::Restart, "r"),
    (Action::NewGame, "n"),
    (Action::Scramble, "x"),
    (Action::MoreDisks, "+ ="),
    (Action::FewerDisks, "-"),
    (Action::Solve, "s"),
    (Action::GoTo, "g"),
    (Action::Start, "home"),
    (Action::End, "end"),
    (Action::StepOver, ". pagedown"),
    (Action::StepOut, ", pageup"),
    (Action::Hint, "h"),
    (Action::Coach, "o"),
    (Action::Review, "v"),
    (Action::Recursion, "t"),
    (Action::Map, "m"),
    (Action::Legend, "l"),
    (Action::NextScreen, "tab"),
    (Action::PreviousScreen, "shift-tab"),
    (Action::Help, "?"),
    (Action::Quit, "q"),
    (Action::Pause, "p"),
    (Action::StepInto, "/"),
    (Action::StepBack, "\\ backspace"),
    (Action::Language, ";"),
    (Action::Binary, "0"),
    (Action::Delete, "delete"),
];

#[derive(Clone, Debug)]
struct Binding {
    action: Action,
    name: String,
    keys: Vec<Key>,
}

impl Binding {
    fn new(action: Action, keys: &str) -> Self {
        Self {
            action,
            name: action.name(),
            keys: keys.split_whitespace().filter_map(Key::named).collect(),
        }
    }
}

#[derive(Clone, Debug)]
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

impl KeyNames {
    fn as_slice(&self) -> &[String] {
        match self {
            Self::One(key) => std::slice::from_ref(key),
            Self::Many(keys) => keys,
        }
    }
}

impl Default for Keymap {
    fn default() -> Self {
        let usual = DEFAULT_KEYS
            .iter()
            .map(|&(action, keys)| Binding::new(action, keys));
        let moves = Rules::CLASSIC
            .allowed_moves()
            .map(|movement| Binding::new(Action::Move(movement), ""));
        Self(usual.chain(moves).collect())
    }
}

impl Keymap {
    pub fn action(&self, key: Key) -> Option<Action> {
        let bound_to = |key: Key| self.0.iter().find(|binding| binding.keys.contains(&key));
        let key = key.caseless();
        let binding = bound_to(key)
            .or_else(|| bound_to(key.half_width()))
            .or_else(|| bound_to(key.on_a_latin_layout()?))?;
        Some(binding.action)
    }

    #[cfg(test)]
    pub fn all_keys(&self) -> Vec<Key> {
        self.0
            .iter()
            .flat_map(|binding| binding.keys.clone())
            .collect()
    }

    pub fn keys(&self, action: Action) -> &[Key] {
        self.0
            .iter()
            .find(|binding| binding.action == action)
            .map_or(&[], |binding| &binding.keys)
    }

    /// Whether any move has a key of its own.
    pub fn has_one_key_moves(&self) -> bool {
        self.0
            .iter()
            .any(|binding| matches!(binding.action, Action::Move(_)) && !binding.keys.is_empty())
    }

    /// Takes over the bindings in which `changed` differs from each of `bases`.
    pub(super) fn adopt_changes(&mut self, changed: &Self, bases: [&Self; 2]) {
        for (index, own) in changed.0.iter().enumerate() {
            if bases.iter().all(|base| base.0[index].keys != own.keys) {
                for binding in &mut self.0 {
                    binding.keys.retain(|key| !own.keys.contains(key));
                }
                self.0[index].keys.clone_from(&own.keys);
            }
        }
    }

    /// The action's first key, as the screen shows it.
    pub fn label(&self, action: Action) -> Option<String> {
        self.keys(action).first().map(|key| key.label())
    }

    pub fn action_named(&self, name: &str) -> Option<Action> {
        self.0
            .iter()
            .find(|binding| binding.name == name)
            .map(|binding| binding.action)
    }

    /// `text` with the first key of each `{action}` in its place.
    pub fn fill(&self, text: &str) -> String {
        let mut pieces = text.split('{');
        let mut filled = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            if let Some((name, rest)) = piece.split_once('}')
                && let Some(action) = self.action_named(name)
            {
                filled += self.label(action).as_deref().unwrap_or("(no key)");
                filled += rest;
            } else {
                filled += "{";
                filled += piece;
            }
        }
        filled
    }

    /// Whether the action called `name` has just these keys.
    pub(super) fn binds(&self, name: &str, keys: &KeyNames) -> bool {
        let named = keys.as_slice().iter().map(|key| Key::named(key));
        self.action_named(name)
            .is_some_and(|action| self.keys(action).iter().copied().map(Some).eq(named))
    }

    /// Gives each action named in `changes`, which come from `text`, its new keys. They win over
    /// any default. Gives a warning for each other action that is so left without a key.
    pub(super) fn rebind(
        &mut self,
        text: &str,
        changes: &BTreeMap<Spanned<String>, KeyNames>,
    ) -> Result<Vec<String>, SettingsError> {
        let mut changes: Vec<(&Spanned<String>, &KeyNames)> = changes.iter().collect();
        changes.sort_by_key(|(name, _)| name.span().start);
        let names = changes.iter().flat_map(|(_, keys)| keys.as_slice());
        let taken: Vec<Key> = names.filter_map(|name| Key::named(name)).collect();
        let mut warnings: Vec<String> = Vec::new();
        for Binding { name, keys, .. } in &mut self.0 {
            if changes.iter().any(|(changed, _)| changed.get_ref() == name) {
                keys.clear();
            } else if keys.extract_if(.., |key| taken.contains(key)).count() > 0 && keys.is_empty()
            {
                warnings.push(format!(
                    "Your settings leave {name} without a key. Give it one under [keys], or []"
                ));
            }
        }
        for (name, keys) in changes {
            self.bind(name.get_ref(), keys.as_slice())
                .map_err(|message| SettingsError::at(text, &name.span(), message))?;
        }
        Ok(warnings)
    }

    fn bind(&mut self, name: &str, keys: &[String]) -> Result<(), String> {
        let Some(index) = self.0.iter().position(|binding| binding.name == name) else {
            let names: Vec<&str> = self.0.iter().map(|binding| binding.name.as_str()).collect();
            return Err(format!(
                "there is no action {name:?}; the actions are {}",
                names.join(", ")
            ));
        };
        for key in keys {
            let unknown = || {
                format!(
                    "there is no key {key:?}; a key is one character or {}",
                    Key::names()
                )
            };
            let key = Key::named(key).ok_or_else(unknown)?;
            if let Some(other) = self.0.iter().find(|binding| binding.keys.contains(&key)) {
                return Err(format!(
                    "the key \"{key}\" is bound to both {name} and {}; \
                     give one of them another key (free letters:{})",
                    other.name,
                    self.free_letters()
                ));
            }
            self.0[index].keys.push(key);
        }
        Ok(())
    }

    fn free_letters(&self) -> String {
        let free = ('a'..='z').filter(|&letter| self.action(Key::Char(letter)).is_none());
        free.flat_map(|letter| [' ', letter]).collect()
    }
}

/// The lines of the `[keys]` table.
impl fmt::Display for Keymap {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for Binding { name, keys, .. } in &self.0 {
            // A JSON string is a TOML string too.
            let keys: Vec<String> = keys
                .iter()
                .map(|key| serde_json::Value::from(key.to_string()).to_string())
                .collect();
            writeln!(f, "{name} = [{}]", keys.join(", "))?;
        }
        Ok(())
    }
}
