//! Pages and prompts, which take the keys while they are open.

mod new_game;

pub use self::new_game::{Field, NewGame};
use crate::app::data::handled::Handled;
use crate::app::data::key_hint::KeyHint;
use crate::app::data::list::scrolled;
use crate::game::Aids;
use crate::notation::words::parse_count;
use crate::puzzle::{Puzzle, Rng};
use crate::settings::{Action, Key};
use crate::store::GameId;

/// Room for the longest move number, with its commas.
const GO_TO_LENGTH: usize = 41;
pub const KEYS_ON_THE_FIRST_PAGE: usize = 14;

#[derive(Debug)]
pub enum Overlay {
    /// There are at most two pages, counted from 0.
    Help {
        page: usize,
        scroll: u16,
    },
    Legend {
        scroll: u16,
    },
    NewGame(NewGame),
    GoTo {
        typed: String,
    },
}

/// What the player closed an overlay with.
pub enum Submission {
    Close,
    GoTo(u128),
    NewGame {
        puzzle: Puzzle,
        aids: Aids,
    },
    Resume(GameId),
    /// The panel stays open after this one.
    Delete(GameId),
    WatchLegend,
}

impl Overlay {
    pub const fn covers_the_screen(&self) -> bool {
        !matches!(self, Self::GoTo { .. })
    }

    /// The key that opened an overlay closes it too.
    fn is_closed_by(&self, action: Action) -> bool {
        match self {
            Self::Help { .. } => action == Action::Help,
            Self::Legend { .. } => action == Action::Legend,
            Self::NewGame(_) => action == Action::NewGame,
            Self::GoTo { .. } => false,
        }
    }

    /// Takes the keys that are text for the overlay, and so no command.
    pub fn type_key(&mut self, key: Key) -> Handled {
        match (self, key) {
            (Self::GoTo { typed }, Key::Char(digit @ ('0'..='9' | ','))) => {
                if typed.len() < GO_TO_LENGTH {
                    typed.push(digit);
                }
                Handled::Yes
            }
            (Self::GoTo { typed }, Key::Backspace) => Handled::when(typed.pop().is_some()),
            (Self::NewGame(panel), _) => panel.type_key(key),
            _ => Handled::No,
        }
    }

    /// An overlay takes every key but those that work everywhere.
    pub fn act(&mut self, action: Action, scroll_limit: u16, rng: &mut Rng) -> Handled<Submission> {
        match action {
            _ if self.is_closed_by(action) => return Handled::Asking(Submission::Close),
            Action::Select => return self.submission().map_or(Handled::Yes, Handled::Asking),
            Action::Quit
            | Action::NextScreen
            | Action::PreviousScreen
            | Action::Help
            | Action::Legend => return Handled::No,
            _ => {}
        }
        match self {
            Self::Help { page, scroll } if matches!(action, Action::Left | Action::Right) => {
                (*page, *scroll) = (usize::from(action == Action::Right), 0);
            }
            Self::Help { scroll, .. } | Self::Legend { scroll } => {
                *scroll = scrolled(usize::from(*scroll), scroll_limit.into(), action) as u16;
            }
            Self::NewGame(panel) => panel.act(action, rng),
            Self::GoTo { .. } => {}
        }
        Handled::Yes
    }

    fn submission(&self) -> Option<Submission> {
        match self {
            Self::Help { .. } => Some(Submission::Close),
            Self::Legend { .. } => Some(Submission::WatchLegend),
            Self::NewGame(panel) => match panel.chosen_game() {
                Some(game) if panel.is_deleting => Some(Submission::Delete(game.id)),
                Some(game) => Some(Submission::Resume(game.id)),
                None => Some(Submission::NewGame {
                    puzzle: panel.puzzle().ok()?,
                    aids: panel.aids,
                }),
            },
            Self::GoTo { typed } => {
                Some(parse_count(typed).map_or(Submission::Close, Submission::GoTo))
            }
        }
    }

    /// Takes back a question that the overlay has asked.
    pub fn cancel(&mut self) -> Handled {
        match self {
            Self::NewGame(panel) => Handled::when(std::mem::take(&mut panel.is_deleting)),
            _ => Handled::No,
        }
    }

    pub fn choose_row(&mut self, row: usize) {
        if let Self::NewGame(panel) = self {
            panel.choose(row);
        }
    }

    pub fn key_hints(&self, can_scroll: bool, help: &[KeyHint]) -> Vec<KeyHint> {
        let scroll = KeyHint::keys(&[Action::Up, Action::Down], "scroll").only_if(can_scroll);
        match self {
            Self::Help { page, .. } => {
                let turn = match page {
                    0 => KeyHint::key(Action::Right, "more keys"),
                    _ => KeyHint::key(Action::Left, "first page"),
                };
                let has_two_pages = help.len() > KEYS_ON_THE_FIRST_PAGE;
                vec![
                    KeyHint::key(Action::Back, "close"),
                    turn.only_if(has_two_pages),
                    scroll,
                ]
            }
            Self::Legend { .. } => vec![
                KeyHint::key(Action::Select, "begin"),
                scroll,
                KeyHint::key(Action::Back, "close"),
            ],
            Self::NewGame(panel) if panel.is_deleting => vec![
                KeyHint::key(Action::Select, "delete"),
                KeyHint::key(Action::Back, "keep"),
            ],
            Self::NewGame(panel) if panel.chosen_game().is_some() => vec![
                KeyHint::key(Action::Select, "go on"),
                KeyHint::key(Action::Delete, "remove"),
                KeyHint::keys(&[Action::Up, Action::Down], "choose"),
                KeyHint::key(Action::Back, "close"),
            ],
            Self::NewGame(_) => vec![
                KeyHint::key(Action::Select, "start"),
                KeyHint::keys(&[Action::Left, Action::Right], "change"),
                KeyHint::keys(&[Action::Up, Action::Down], "choose"),
                KeyHint::key(Action::Back, "close"),
            ],
            Self::GoTo { .. } => vec![
                KeyHint::key(Action::Select, "go"),
                KeyHint::key(Action::Back, "cancel"),
            ],
        }
    }
}
