//! The threads that shade and compress sprites, so that a key never waits for them.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use crate::terminal::event::LoopEvent;
use crate::terminal::output::kitty::Payload;
use crate::view::Sprite;

const MOST_THREADS: usize = 3;

/// Dropping this calls the work off.
pub struct SpriteWorker {
    finished: Receiver<Payload>,
}

impl SpriteWorker {
    /// The loop is woken for each sprite that is done.
    pub fn start(sprites: Vec<Sprite>, events: Sender<LoopEvent>) -> Self {
        let (sender, finished) = mpsc::channel();
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let threads = cores.min(MOST_THREADS);
        for first in 0..threads {
            let share: Vec<Sprite> = sprites
                .iter()
                .copied()
                .skip(first)
                .step_by(threads)
                .collect();
            let (sender, events) = (sender.clone(), events.clone());
            thread::spawn(move || {
                for sprite in share {
                    if sender.send(Payload::of(sprite)).is_err() {
                        return;
                    }
                    let _ = events.send(LoopEvent::SpriteMade);
                }
            });
        }
        Self { finished }
    }

    pub fn take(&self) -> Option<Payload> {
        self.finished.try_recv().ok()
    }
}
