//! What wakes the event loop.

use std::io;

use crate::app::Input;

#[derive(Debug)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has signals"))]
pub enum Event {
    Input(Input),
    /// The window has a new size, or the player has asked for a fresh picture.
    Repaint,
    /// A signal asks the program to end, with this exit code.
    Stop(u8),
    /// Ctrl-Z was pressed.
    SuspendKey,
    Suspend,
    Continue,
    /// The terminal has answered a question, so all that it sent before has been read.
    Answer,
    Failed(io::Error),
}
