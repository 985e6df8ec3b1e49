//! Turning the bytes from a Unix terminal into keys, clicks and replies.
//!
//! The Esc key and the start of an arrow key are the same byte, and only time tells them apart.
//! Crossterm's decoder has no sense of time, so it takes an arrow that a network has split for Esc
//! and a letter. This one says how long it will wait for more, and is told when that has passed.

use std::mem;
use std::time::Duration;

use super::grammar::{self, ESC, Unit};
use super::meaning;
use super::paste::{self, Paste, PasteState};
use crate::app::Input;
use crate::settings::Key;
use crate::terminal::event::LoopEvent;
use crate::terminal::queries::QueryReply;

/// For what could be Esc, or Alt and a key. It is short enough that Esc still feels instant.
const WAIT_FOR_A_KEY: Duration = Duration::from_millis(60);
/// For what only a terminal would send, and is sure to go on.
const WAIT_IN_A_SEQUENCE: Duration = Duration::from_secs(2);
const STALL_IN_A_PASTE: Duration = Duration::from_millis(500);
/// No sequence that means anything to us is this long, so the middle of a longer one is dropped.
const MAX_KEPT: usize = 256;

/// Terminals differ in what they mean by Esc and a key in one piece.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Dialect {
    /// It is Alt and that key, but nobody means Alt and a digit here.
    #[default]
    Usual,
    /// The Linux console sends Shift-Tab as Esc and Tab.
    Console,
    /// Tmux before 3.5 holds Esc back for half a second, and sends it with the next key.
    Multiplexer,
}

impl Dialect {
    const fn is_apart_from_esc(self, key: u8) -> bool {
        match key {
            b'0'..=b'9' => true,
            // These are Option-Left and Option-Right on a Mac.
            b'b' | b'f' => false,
            _ => matches!(self, Self::Multiplexer) && key != ESC && !grammar::is_introducer(key),
        }
    }
}

#[derive(Default)]
pub struct Decoder {
    /// The start of something whose end hasn't come.
    pending: Vec<u8>,
    /// The start that was last waited for in vain. Its rest may still come, and is then no typing.
    given_up: Vec<u8>,
    paste: Option<Paste>,
    /// Some terminals send Enter as CR and LF.
    is_after_return: bool,
    dialect: Dialect,
}

impl Decoder {
    pub fn new(dialect: Dialect) -> Self {
        Self {
            dialect,
            ..Self::default()
        }
    }

    pub fn feed(&mut self, bytes: &[u8]) -> Vec<LoopEvent> {
        let mut events: Vec<LoopEvent> = Vec::new();
        let given_up = mem::take(&mut self.given_up);
        if is_the_rest_of(&given_up, bytes) {
            self.pending = given_up;
        }
        if let Some(paste) = &mut self.paste {
            // A key that comes alone into a long silence was typed. More than that is pasted.
            if paste.is_stalled
                && self.pending.is_empty()
                && !paste::may_end(bytes)
                && let Some((unit, length)) = grammar::first_unit(bytes)
                && length == bytes.len()
            {
                return Vec::from_iter(meaning::of(unit));
            }
            paste.is_stalled &= paste::may_end(bytes);
        } else if self.pending == [ESC]
            && bytes
                .first()
                .is_some_and(|&byte| byte != ESC && !grammar::is_introducer(byte))
        {
            // Alt and a key come in one piece, so these are two keys.
            self.pending.clear();
            events.push(meaning::key(Key::Esc));
        }
        self.pending.extend_from_slice(bytes);
        self.decode(&mut events);
        if self.pending.len() > MAX_KEPT {
            self.pending.drain(MAX_KEPT - 1..self.pending.len() - 1);
        }
        events
    }

    /// How long to wait for more bytes before calling [`Self::time_out`].
    pub fn timeout(&self) -> Option<Duration> {
        match (&self.paste, &self.pending[..]) {
            (Some(paste), _) if !paste.is_stalled => Some(STALL_IN_A_PASTE),
            (_, []) => None,
            (_, [ESC] | [ESC, _]) => Some(WAIT_FOR_A_KEY),
            (_, [ESC, kind, .., ESC]) if grammar::opens_a_string(*kind) => Some(WAIT_FOR_A_KEY),
            _ => Some(WAIT_IN_A_SEQUENCE),
        }
    }

    pub fn time_out(&mut self) -> Vec<LoopEvent> {
        self.given_up = mem::take(&mut self.pending);
        if let Some(paste) = &mut self.paste
            && !mem::replace(&mut paste.is_stalled, true)
        {
            return Vec::new();
        }
        let esc = || meaning::key(Key::Esc);
        match self.given_up[..] {
            [ESC] => vec![esc()],
            [ESC, ESC] => {
                self.given_up.pop();
                vec![esc(), esc()]
            }
            // A bare ESC is how urxvt ends a string.
            [ESC, kind, ref text @ .., ESC] if grammar::opens_a_string(kind) => {
                let answer = meaning::of(Unit::String { kind, text });
                self.given_up = vec![ESC, kind, ESC];
                Vec::from_iter(answer)
            }
            _ => Vec::new(),
        }
    }

    fn decode(&mut self, events: &mut Vec<LoopEvent>) {
        loop {
            if let Some(paste) = &mut self.paste {
                events.push(LoopEvent::Input(match paste.take_from(&mut self.pending) {
                    PasteState::GoesOn => return,
                    PasteState::Ended(text) => Input::Paste(text),
                    PasteState::Interrupted => Input::Quit,
                }));
                self.paste = None;
            }
            let found = match self.pending[..] {
                [ESC, key, ..] if self.dialect.is_apart_from_esc(key) => {
                    Some((Unit::Control(ESC), 1))
                }
                _ => grammar::first_unit(&self.pending),
            };
            let Some((unit, mut length)) = found else {
                return;
            };
            match self.pending[..] {
                _ if self.pending.starts_with(paste::START) => self.paste = Some(Paste::default()),
                [b'\n', ..] if self.is_after_return => {}
                [ESC, b'\t', ..] if self.dialect == Dialect::Console => {
                    events.push(meaning::key(Key::BackTab));
                    length = 2;
                }
                _ => events.extend(meaning::of(unit)),
            }
            if let Some(LoopEvent::QueryReply(QueryReply::Name(name))) = events.last()
                && tmux_version(name) >= Some((3, 5))
            {
                self.dialect = Dialect::Usual;
            }
            self.is_after_return = self.pending[0] == b'\r';
            self.pending.drain(..length);
        }
    }
}

/// From a name such as `tmux 3.5a` or `tmux next-3.6`.
fn tmux_version(name: &str) -> Option<(u32, u32)> {
    let version = name.strip_prefix("tmux ")?;
    let digits = version.trim_matches(|symbol: char| !symbol.is_ascii_digit());
    let (major, minor) = digits.split_once('.')?;
    Some((major.parse().ok()?, minor.parse().ok()?))
}

/// Whether `bytes` go on with a sequence that began long ago. Typing comes one key at a time, and
/// without the punctuation of a terminal's reports.
fn is_the_rest_of(start: &[u8], bytes: &[u8]) -> bool {
    match (start, bytes) {
        ([], _) => false,
        ([ESC], [first, _, ..]) => grammar::is_introducer(*first),
        ([ESC, b'[' | b'O'], [b'A'..=b'Z', ..] | [b'<'..=b'?', _, ..]) => true,
        ([ESC, b'[', b'<', ..], [b'M' | b'm', ..]) => true,
        ([ESC, b'[', b'?', ..], [b'c' | b'n' | b'y' | b'u', ..]) => true,
        ([ESC, b'[', b'0'..=b'9', ..], [b'A'..=b'Z' | b't', ..]) => true,
        ([ESC, _, .., ESC], _) => bytes.starts_with(b"\\"),
        ([ESC], _) | (_, [b';']) => false,
        ([ESC, b'[' | b'O'], _) => {
            bytes.iter().any(|byte| b";~$".contains(byte))
                || matches!(bytes, [b'0'..=b'9', b'A'..=b'Z'])
        }
        ([ESC, b'[' | b'O', ..], _) => bytes.len() > 1 || bytes == b"~",
        _ => bytes.iter().any(|byte| b";\x07\x1b".contains(byte)),
    }
}

#[cfg(test)]
mod tests;
