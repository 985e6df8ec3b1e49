//! What a frame shows. This is all that the view is given.

use super::overlays::Overlay;
use super::screens::Body;
use crate::app::data::key_hint::KeyHint;
use crate::app::data::tab::Tab;
use crate::puzzle::Puzzle;
use crate::settings::Keymap;

pub struct Content<'a> {
    pub tab: Tab,
    pub body: Body<'a>,
    pub overlay: Option<&'a Overlay>,
    /// The puzzle on the screen's board, if it has one.
    pub puzzle: Option<Puzzle>,
    /// What isn't saved and why, for as long as that is so.
    pub unsaved: Option<&'a str>,
    pub warning: Option<&'a str>,
    /// The screen's keys, the most useful first.
    pub key_hints: Vec<KeyHint>,
    /// All the keys that work on the screen, while the help is open or words are typed.
    pub help: Vec<KeyHint>,
    pub keymap: &'a Keymap,
}
