//! What wakes the event loop.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use super::queries::QueryReply;
use crate::app::Input;

#[derive(Debug)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix has signals"))]
pub enum LoopEvent {
    Input(Input),
    /// The window has a new size, or the player has asked for a fresh picture.
    Repaint,
    /// A signal asks the program to end, with this exit code.
    Stop(u8),
    /// Ctrl-Z was pressed.
    SuspendKey,
    Suspend,
    Continue,
    QueryReply(QueryReply),
    SpriteMade,
    /// Missing if it was too long to keep.
    Line(Option<String>),
    Failed(io::Error),
}

/// The one channel on which every event arrives.
pub struct LoopEvents {
    pub sender: Sender<LoopEvent>,
    pub receiver: Receiver<LoopEvent>,
}

impl LoopEvents {
    pub fn new() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self { sender, receiver }
    }

    /// Waits for one kind of event. Keys and clicks are dropped meanwhile, and the rest is kept.
    pub fn wait_for(
        &self,
        longest: Duration,
        is_it: impl Fn(&LoopEvent) -> bool,
    ) -> Option<LoopEvent> {
        let began = Instant::now();
        let mut kept: Vec<LoopEvent> = Vec::new();
        let mut found: Option<LoopEvent> = None;
        while found.is_none()
            && let Some(left) = longest.checked_sub(began.elapsed())
            && let Ok(event) = self.receiver.recv_timeout(left)
        {
            if is_it(&event) {
                found = Some(event);
            } else if matches!(
                event,
                LoopEvent::Input(Input::Reply(_)) | LoopEvent::Stop(_) | LoopEvent::QueryReply(_)
            ) {
                kept.push(event);
            }
        }
        for event in kept {
            let _ = self.sender.send(event);
        }
        found
    }
}
