//! The thread that searches, so that a key never waits for it.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::Sender;
use std::thread;

use crate::app::{Input, Reply};
use crate::puzzle::Puzzle;
use crate::solver::Solver;
use crate::terminal::event::LoopEvent;

/// A search that is running. Dropping this calls it off.
pub struct SearchWorker {
    is_wanted: Arc<AtomicBool>,
}

impl SearchWorker {
    pub fn start(puzzle: Puzzle, events: Sender<LoopEvent>) -> Self {
        let is_wanted = Arc::new(AtomicBool::new(true));
        let search = Self {
            is_wanted: Arc::clone(&is_wanted),
        };
        thread::spawn(move || {
            let reply = |reply: Reply| {
                let _ = events.send(LoopEvent::Input(Input::Reply(reply)));
            };
            let mut solver = Solver::new(&puzzle);
            solver.search(|percent| {
                if !is_wanted.load(Ordering::Relaxed) {
                    return ControlFlow::Break(());
                }
                reply(Reply::Searching(percent));
                ControlFlow::Continue(())
            });
            if !solver.awaits_search() {
                reply(Reply::Searched(Box::new(solver)));
            }
        });
        search
    }
}

impl Drop for SearchWorker {
    fn drop(&mut self) {
        self.is_wanted.store(false, Ordering::Relaxed);
    }
}
