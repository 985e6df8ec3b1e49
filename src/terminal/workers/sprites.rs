//! The threads that shade and compress sprites, so that a key never waits for them.

use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, Weak};
use std::thread;

use crate::terminal::event::LoopEvent;
use crate::terminal::output::kitty::Payload;
use crate::view::Sprite;

/// A sprite, and where to send it if it is still wanted.
type Job = (Sprite, Weak<Sender<Payload>>);

/// A thread pool, with a thread for each core.
pub struct SpriteWorkers {
    jobs: Sender<Job>,
}

/// Some sprites that are being made. Dropping it calls off those that haven't been begun.
pub struct Batch {
    finished: Receiver<Payload>,
    _wanted: Arc<Sender<Payload>>,
}

impl SpriteWorkers {
    /// The loop is woken for each sprite that is done.
    pub fn start(events: &Sender<LoopEvent>) -> Self {
        let (jobs, queue) = mpsc::channel::<Job>();
        let queue = Arc::new(Mutex::new(queue));
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            let (queue, events) = (Arc::clone(&queue), events.clone());
            let next_job = move || queue.lock().ok()?.recv().ok();
            thread::spawn(move || {
                while let Some((sprite, wanted)) = next_job() {
                    // A clone, so that this thread doesn't keep a dropped batch alive.
                    let sender = wanted.upgrade().as_deref().cloned();
                    if let Some(sender) = sender {
                        let _ = sender.send(Payload::of(sprite));
                        let _ = events.send(LoopEvent::SpriteMade);
                    }
                }
            });
        }
        Self { jobs }
    }

    pub fn make(&self, sprites: Vec<Sprite>) -> Batch {
        let (sender, finished) = mpsc::channel();
        let wanted = Arc::new(sender);
        for sprite in sprites {
            let _ = self.jobs.send((sprite, Arc::downgrade(&wanted)));
        }
        Batch {
            finished,
            _wanted: wanted,
        }
    }
}

impl Batch {
    pub fn take(&self) -> Option<Payload> {
        self.finished.try_recv().ok()
    }
}
