//! The thread that keeps the store, so that a key never waits for a disk.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use jiff::civil::Date;

use crate::app::{Input, Reply, Request};
use crate::game::records::tally::{Past, Tally};
use crate::game::saved_games::Update;
use crate::game::win::Win;
use crate::store::{self, Store, Unsaved};
use crate::terminal::event::LoopEvent;

/// After a failed write the next is tried this much later, and not with every move.
const WAIT_AFTER_FAILURE: Duration = Duration::from_secs(2);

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
    /// The results of dailies, to be printed once the screen is restored. The latest list holds.
    pub lines_to_share: Receiver<Vec<String>>,
}

impl StoreWorker {
    pub fn new(store: Store, events: Sender<LoopEvent>) -> Self {
        let (jobs, queue) = mpsc::channel();
        let (shared, lines_to_share) = mpsc::channel();
        Self {
            jobs,
            lines_to_share,
            idle: Some(Worker {
                store,
                queue,
                events,
                shared,
                has_unsettled_win: false,
                retry_at: None,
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
    shared: Sender<Vec<String>>,
    /// A win hasn't been written yet, so another window may still spoil it.
    has_unsettled_win: bool,
    retry_at: Option<Instant>,
    /// The day that the app was last told of.
    day: Option<Date>,
}

impl Worker {
    /// Takes all the jobs that are waiting, writes once for the lot, and then answers questions.
    fn run(mut self) {
        loop {
            let wait = match self.retry_at {
                Some(time) => time.saturating_duration_since(Instant::now()),
                // A wait for midnight itself would run late after the computer has slept.
                None => store::time_to_the_next_minute(),
            };
            let first = self.queue.recv_timeout(wait);
            if matches!(first, Err(RecvTimeoutError::Disconnected)) {
                return;
            }
            let jobs: Vec<Job> = first.into_iter().chain(self.queue.try_iter()).collect();
            let mut questions: Vec<Request> = Vec::new();
            let mut waiting: Option<Sender<Result<(), Unsaved>>> = None;
            let mut dropped_at_the_end: Vec<Sender<()>> = Vec::new();
            for job in jobs {
                match job {
                    Job::Request(Request::Save(update)) => self.save(*update),
                    Job::Request(Request::AddProgress(entry)) => self.store.add_progress(entry),
                    Job::Request(Request::AddChoice(choice)) => self.store.add_choice(choice),
                    Job::Request(Request::DeleteRecord(record)) => {
                        self.store.delete_record(&record)
                    }
                    Job::Request(question) => questions.push(question),
                    Job::Flush(sender) => waiting = Some(sender),
                    Job::CatchUp(sender) => dropped_at_the_end.push(sender),
                }
            }
            if waiting.is_some() || self.retry_at.is_none_or(|time| Instant::now() >= time) {
                let outcome = self.store.flush();
                self.retry_at = outcome
                    .is_err()
                    .then(|| Instant::now() + WAIT_AFTER_FAILURE);
                self.report_wins();
                self.pass_on_warnings();
                if let Some(sender) = waiting {
                    let _ = sender.send(outcome);
                }
            }
            if self.day.is_some_and(|day| day != store::today()) {
                questions.push(Request::Progress);
            }
            // A burst of keys may ask about many puzzles, and only the last is still on the board.
            let last = questions
                .iter()
                .rposition(|question| matches!(question, Request::Past(_)));
            for (index, question) in questions.iter().enumerate() {
                if !matches!(question, Request::Past(_)) || Some(index) == last {
                    self.answer(question);
                }
            }
        }
    }

    fn save(&mut self, update: Update) {
        self.has_unsettled_win |= update.win.is_some();
        self.store.update_game(update);
    }

    fn report_wins(&mut self) {
        if !self.has_unsettled_win {
            return;
        }
        self.has_unsettled_win = self.retry_at.is_some();
        let mut wins = self.store.wins();
        let _ = self
            .shared
            .send(wins.iter().flat_map(Win::lines_to_share).collect());
        if let Some(latest) = wins.pop() {
            self.reply(Reply::Won(Box::new(latest.record)));
        }
    }

    fn answer(&mut self, question: &Request) {
        let store = &mut self.store;
        let reply = match question {
            Request::SavedGames => Some(Reply::SavedGames(store.load_saved_games())),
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
            Request::Inspect => {
                store.inspect();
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
