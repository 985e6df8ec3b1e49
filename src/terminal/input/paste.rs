//! Pasted text, which runs no command.

use super::meaning::CTRL_C;

pub const START: &[u8] = b"\x1b[200~";
const END: &[u8] = b"\x1b[201~";
/// No field takes more than this, so the rest of a paste is thrown away as it comes.
const MAX_KEPT: usize = 256;

#[derive(Default)]
pub struct Paste {
    text: Vec<u8>,
    /// Nothing has come for a while. The link may have stalled, or the end may have been lost.
    pub is_stalled: bool,
}

pub enum PasteState {
    GoesOn,
    Ended(String),
    /// Ctrl-C was pressed, which must work even if the end never comes.
    Interrupted,
}

impl Paste {
    /// Takes what belongs to the paste out of `bytes`.
    pub fn take_from(&mut self, bytes: &mut Vec<u8>) -> PasteState {
        let end = bytes.windows(END.len()).position(|window| window == END);
        // The last bytes may be the first of the end's marker.
        let unsure = (0..END.len()).rfind(|&length| bytes.ends_with(&END[..length]));
        let length = end.unwrap_or(bytes.len() - unsure.unwrap_or(0));
        let is_interrupted = bytes.contains(&CTRL_C);
        self.text.extend(bytes.drain(..length));
        self.text.truncate(MAX_KEPT);
        if end.is_some() {
            bytes.drain(..END.len());
            PasteState::Ended(String::from_utf8_lossy(&self.text).into_owned())
        } else if is_interrupted {
            PasteState::Interrupted
        } else {
            PasteState::GoesOn
        }
    }
}

/// Whether `bytes` could be the marker that ends a paste, or the first part of it.
pub fn may_end(bytes: &[u8]) -> bool {
    END.starts_with(bytes)
}
