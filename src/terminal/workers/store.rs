//! The thread that keeps the store, so that a key never waits for a disk.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use jiff::civil::Date;

use crate::app::{Input, Reply, Request};
use crate::game::records::tally::{Past, Tally};
use crate::notation::words::capitalised;
use crate::store::{self, Store, Unsaved};
use crate::terminal::event::LoopEvent;

/// A write that has failed is tried again this often.
const RETRY_INTERVAL: Duration = Duration::from_secs(1);

enum Job {
    Request(Request),
    /// Write everything now, and say how that went.
    Flush(Sender<Result<(), Unsaved>>),
    /// Say when all the jobs so far have had their replies.
    CatchUp(Sender<()>),
}

pub struct StoreWorker {
    jobs: Sender<Job>,
    /// Waits here until the first job starts its thread, so that the first frame comes sooner.
    idle: Option<Worker>,
}

impl StoreWorker {
    pub fn new(store: Store, events: Sender<LoopEvent>) -> Self {
        let (jobs, queue) = mpsc::channel();
        Self {
            jobs,
            idle: Some(Worker {
                store,
                queue,
                events,
                unsaved: None,
                day: None,
            }),
        }
    }

    pub fn ask(&mut self, request: Request) {
        self.send(Job::Request(request));
    }

    /// Gives the channel on which the outcome will come.
    pub fn flush(&mut self) -> Receiver<Result<(), Unsaved>> {
        let (sender, outcome) = mpsc::channel();
        self.send(Job::Flush(sender));
        outcome
    }

    /// Gives a channel that closes once all that was asked has been answered.
    pub fn catch_up(&mut self) -> Receiver<()> {
        let (sender, done) = mpsc::channel();
        self.send(Job::CatchUp(sender));
        done
    }

    fn send(&mut self, job: Job) {
        if let Some(worker) = self.idle.take() {
            thread::spawn(move || worker.run());
        }
        let _ = self.jobs.send(job);
    }
}

struct Worker {
    store: Store,
    queue: Receiver<Job>,
    events: Sender<LoopEvent>,
    /// What the app was last told isn't saved.
    unsaved: Option<String>,
    /// The day that the app was last told of.
    day: Option<Date>,
}

impl Worker {
    /// Takes all the jobs that are waiting, writes once for the lot, and then answers the queries.
    fn run(mut self) {
        loop {
            let wait = match self.unsaved {
                Some(_) => RETRY_INTERVAL,
                // A wait for midnight itself would run late after the computer has slept.
                None => store::time_to_the_next_minute(),
            };
            let first = self.queue.recv_timeout(wait);
            if matches!(first, Err(RecvTimeoutError::Disconnected)) {
                return;
            }
            let jobs: Vec<Job> = first.into_iter().chain(self.queue.try_iter()).collect();
            let mut queries: Vec<Request> = Vec::new();
            let mut waiting: Option<Sender<Result<(), Unsaved>>> = None;
            let mut dropped_at_the_end: Vec<Sender<()>> = Vec::new();
            for job in jobs {
                match job {
                    Job::Request(Request::Save(change)) => self.store.change_game(*change),
                    Job::Request(Request::AddProgress(entry)) => self.store.add_progress(entry),
                    Job::Request(Request::AddChoice(choice)) => self.store.add_choice(choice),
                    Job::Request(Request::DeleteRecord(record)) => {
                        self.store.delete_record(&record)
                    }
                    Job::Request(query) => queries.push(query),
                    Job::Flush(sender) => waiting = Some(sender),
                    Job::CatchUp(sender) => dropped_at_the_end.push(sender),
                }
            }
            let outcome = self.flush();
            if let Some(sender) = waiting {
                let _ = sender.send(outcome);
            }
            if self.day.is_some_and(|day| day != store::today()) {
                queries.push(Request::Progress);
            }
            // A burst of keys may ask about many puzzles, and only the last is still on the board.
            let last = queries
                .iter()
                .rposition(|query| matches!(query, Request::Past(_)));
            for (index, query) in queries.iter().enumerate() {
                if !matches!(query, Request::Past(_)) || Some(index) == last {
                    self.answer(query);
                }
            }
        }
    }

    fn flush(&mut self) -> Result<(), Unsaved> {
        let outcome = self.store.flush();
        let unsaved = outcome.as_ref().err().map(capitalised);
        if unsaved != self.unsaved {
            self.unsaved.clone_from(&unsaved);
            self.reply(Reply::Unsaved(unsaved));
        }
        for id in self.store.take_refused() {
            self.reply(Reply::Refused(id));
        }
        self.pass_on_warnings();
        outcome
    }

    fn answer(&mut self, query: &Request) {
        let store = &mut self.store;
        let reply = match query {
            Request::SavedGames => Some(Reply::SavedGames(store.load_saved_games())),
            Request::Mastery => Some(Reply::Mastery(store.load_mastery())),
            Request::Records => Some(Reply::Records(Tally::all(store.load_records()))),
            Request::Progress => {
                let progress = store.load_progress();
                self.day = progress.today;
                Some(Reply::Progress(Box::new(progress)))
            }
            Request::Past(category) => {
                let mut past = Past::new(*category);
                store.visit_records(|record| past.add(record));
                Some(Reply::Past(Box::new(past)))
            }
            Request::ClaimPractice if store.claim_practice() => {
                let progress = Box::new(store.load_progress());
                Some(Reply::PracticeGranted(progress, store.load_saved_games()))
            }
            Request::ClaimPractice => Some(Reply::PracticeRefused),
            Request::ReleasePractice => {
                store.release_practice();
                None
            }
            Request::Save(_)
            | Request::AddProgress(_)
            | Request::AddChoice(_)
            | Request::DeleteRecord(_) => None,
        };
        if let Some(reply) = reply {
            self.reply(reply);
        }
        self.pass_on_warnings();
    }

    fn pass_on_warnings(&mut self) {
        for warning in self.store.take_warnings() {
            self.reply(Reply::Warning(warning));
        }
    }

    fn reply(&self, reply: Reply) {
        let _ = self.events.send(LoopEvent::Input(Input::Reply(reply)));
    }
}
