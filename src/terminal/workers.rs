//! The threads that do slow work, so that a key never waits for a disk or a search.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use super::Event;
use crate::app::{Input, Reply, Request};
use crate::game::record::Tally;
use crate::puzzle::Puzzle;
use crate::solver::Solver;
use crate::store::{self, Store};

/// A disk that hangs mustn't keep the game from ending.
const LONGEST_WAIT: Duration = Duration::from_millis(1500);

enum Job {
    Request(Request),
    /// Answered when everything before it is done.
    Barrier(Sender<()>),
}

pub struct Workers {
    events: Sender<Event>,
    jobs: Sender<Job>,
    /// The store and its queue, until the first job starts their thread.
    idle: Option<(Store, Receiver<Job>)>,
    search_is_wanted: Arc<AtomicBool>,
}

impl Workers {
    pub fn new(store: Store, events: Sender<Event>) -> Self {
        let (jobs, queue) = mpsc::channel();
        Self {
            events,
            jobs,
            idle: Some((store, queue)),
            search_is_wanted: Arc::default(),
        }
    }

    pub fn store(&mut self, request: Request) {
        if let Some((store, queue)) = self.idle.take() {
            let events = self.events.clone();
            thread::spawn(move || keep_store(store, &queue, &events));
        }
        let _ = self.jobs.send(Job::Request(request));
    }

    pub fn finish_writing(&self) {
        let (done, wait) = mpsc::channel();
        if self.idle.is_none() && self.jobs.send(Job::Barrier(done)).is_ok() {
            let _ = wait.recv_timeout(LONGEST_WAIT);
        }
    }

    /// Starts a search, and calls off the one before.
    pub fn search(&mut self, puzzle: Puzzle) {
        let is_wanted = Arc::new(AtomicBool::new(true));
        std::mem::replace(&mut self.search_is_wanted, Arc::clone(&is_wanted))
            .store(false, Ordering::Relaxed);
        let events = self.events.clone();
        thread::spawn(move || {
            let mut solver = Solver::new(&puzzle);
            solver.search(|percent| {
                if !is_wanted.load(Ordering::Relaxed) {
                    return ControlFlow::Break(());
                }
                reply(&events, Reply::Searching(percent));
                ControlFlow::Continue(())
            });
            if !solver.awaits_search() {
                reply(&events, Reply::Searched(Box::new(solver)));
            }
        });
    }
}

fn reply(events: &Sender<Event>, reply: Reply) {
    let _ = events.send(Event::Input(Input::Reply(reply)));
}

fn keep_store(mut store: Store, queue: &Receiver<Job>, events: &Sender<Event>) {
    while let Ok(first) = queue.recv() {
        let jobs: Vec<Job> = [first].into_iter().chain(queue.try_iter()).collect();
        let last_save = jobs
            .iter()
            .rposition(|job| matches!(job, Job::Request(Request::Save(_))));
        for (index, job) in jobs.into_iter().enumerate() {
            match job {
                Job::Request(Request::Save(game)) if Some(index) == last_save => {
                    store.save_game(&game)
                }
                Job::Request(Request::Save(_)) => {}
                Job::Request(Request::AddRecord(record)) => store.add_record(*record),
                Job::Request(Request::AddDeed(deed)) => store.add_deed(deed),
                Job::Request(Request::Records) => {
                    reply(events, Reply::Records(Tally::all(store.load_records())))
                }
                Job::Request(Request::Progress) => reply(
                    events,
                    Reply::Progress(Box::new(store.load_progress()), store::today()),
                ),
                Job::Request(Request::Inspect) => store.inspect(),
                Job::Barrier(done) => drop(done.send(())),
            }
            for warning in store.take_warnings() {
                reply(events, Reply::Warning(warning));
            }
        }
    }
}
