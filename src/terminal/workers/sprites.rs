//! The thread that shades and compresses sprites, so that a key never waits for it.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use crate::terminal::event::LoopEvent;
use crate::terminal::output::kitty::Payload;
use crate::view::Sprite;

/// Dropping this calls the work off.
pub struct SpriteWorker {
    finished: Receiver<Payload>,
}

impl SpriteWorker {
    /// The loop is woken for each sprite that is done.
    pub fn start(sprites: Vec<Sprite>, events: Sender<LoopEvent>) -> Self {
        let (sender, finished) = mpsc::channel();
        thread::spawn(move || {
            for sprite in sprites {
                if sender.send(Payload::of(sprite)).is_err() {
                    return;
                }
                let _ = events.send(LoopEvent::SpriteMade);
            }
        });
        Self { finished }
    }

    pub fn take(&self) -> Option<Payload> {
        self.finished.try_recv().ok()
    }
}
