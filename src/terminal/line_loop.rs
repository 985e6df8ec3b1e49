//! The loop of the accessible mode: print what is new, and read a line. The terminal is left as it is.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use anyhow::Context;

use super::event::{LoopEvent, LoopEvents};
use super::shutdown::Shutdown;
use super::uptime::Uptime;
use super::workers::search::SearchWorker;
use super::workers::store::StoreWorker;
use super::{job_control, platform, startup};
use crate::app::{App, Effect, Input, Launch, Reply, Typing};
use crate::lines::{self, Dialogue, LONGEST_LINE};
use crate::settings::{Animation, Settings};

/// While the store works, a signal is looked for this often.
const POLL: Duration = Duration::from_millis(50);

pub fn run_in_lines(
    settings: Settings,
    launch: Launch,
    seed: u64,
    input: Box<dyn Read + Send>,
    typing: Typing,
) -> anyhow::Result<Shutdown> {
    let settings = Settings {
        animation: Animation::None,
        clock: false,
        ..settings
    };
    let (mut app, store) = startup::load(settings, launch, seed);
    app.set_typing(typing);
    let events = LoopEvents::new();
    let signals = platform::catch_signals().context("can't catch signals")?;
    platform::report_signals(signals, &events.sender);
    let mut game = LineLoop {
        app,
        dialogue: Dialogue::default(),
        store: StoreWorker::new(store, events.sender.clone()),
        search: None,
        ask_for_a_line: read_lines(input, events.sender.clone()),
        events,
        uptime: Uptime::start(),
        shutdown: Shutdown::default(),
        is_over: false,
    };
    game.run();
    game.update(Input::Quit);
    game.shutdown
        .wait_for_saving(&mut game.store, &game.events.receiver);
    Ok(game.shutdown)
}

/// Starts a thread that reads one line each time it is asked to, so that none is read too early.
fn read_lines(input: Box<dyn Read + Send>, events: Sender<LoopEvent>) -> Sender<()> {
    let (ask, asked) = mpsc::channel();
    thread::spawn(move || {
        let mut input = BufReader::new(input);
        for () in asked {
            let mut line: Vec<u8> = Vec::new();
            let most = (LONGEST_LINE + "\r\n".len()) as u64;
            if !matches!(
                input.by_ref().take(most).read_until(b'\n', &mut line),
                Ok(1..)
            ) {
                break;
            }
            let text = line.trim_ascii_end();
            let is_cut = line.len() as u64 == most && !line.ends_with(b"\n");
            let text = (!is_cut && text.len() <= LONGEST_LINE)
                .then(|| String::from_utf8_lossy(text).into_owned());
            let _ = events.send(LoopEvent::Line(text));
            if is_cut {
                let _ = input.skip_until(b'\n');
            }
        }
        let _ = events.send(LoopEvent::Stop(0));
    });
    ask
}

struct LineLoop {
    app: App,
    dialogue: Dialogue,
    store: StoreWorker,
    search: Option<SearchWorker>,
    ask_for_a_line: Sender<()>,
    events: LoopEvents,
    uptime: Uptime,
    shutdown: Shutdown,
    is_over: bool,
}

impl LineLoop {
    fn run(&mut self) {
        self.print(&[lines::WELCOME.to_owned()]);
        self.update(Input::Tick);
        self.settle();
        self.tell_the_news();
        let _ = self.ask_for_a_line.send(());
        while !self.is_over {
            let event = match self.uptime.expect(self.app.next_deadline()) {
                Some(wait) => self.events.receiver.recv_timeout(wait).ok(),
                None => self.events.receiver.recv().ok(),
            };
            self.handle(event.unwrap_or(LoopEvent::Input(Input::Tick)));
            self.tell_the_news();
        }
    }

    fn handle(&mut self, event: LoopEvent) {
        match event {
            LoopEvent::Line(line) => self.answer(line.as_deref()),
            LoopEvent::Input(Input::Reply(Reply::Warning(warning))) => self.print(&[warning]),
            LoopEvent::Input(input) => {
                self.search
                    .take_if(|_| matches!(input, Input::Reply(Reply::Searched(_))));
                self.update(input);
            }
            LoopEvent::Stop(code) => (self.shutdown.code, self.is_over) = (code, true),
            LoopEvent::Suspend if platform::can_suspend() => {
                self.update(Input::Suspend);
                job_control::stop(&mut self.store);
                self.update(Input::Resume);
            }
            _ => {}
        }
    }

    fn answer(&mut self, line: Option<&str>) {
        // A rush may have ended while the line was being typed.
        self.update(Input::Tick);
        let reading = self.dialogue.read(line, &self.app.content());
        for input in reading.inputs {
            self.update(input);
            self.settle();
        }
        let answer = self.dialogue.answer(reading.reply, &self.app.content());
        self.print(&answer);
        for input in reading.afterwards {
            self.update(input);
        }
        if !self.is_over {
            let _ = self.ask_for_a_line.send(());
        }
    }

    /// Waits for the store and the search, as what has been printed can't be corrected.
    fn settle(&mut self) {
        if self.search.is_some() {
            self.print(&["Searching.".to_owned()]);
        }
        let mut is_busy = true;
        while is_busy && !self.is_over {
            is_busy = self.store.catch_up().recv_timeout(POLL) == Err(RecvTimeoutError::Timeout);
            let wait = self.search.as_ref().map_or(Duration::ZERO, |_| POLL);
            while let Ok(event) = self.events.receiver.recv_timeout(wait) {
                self.handle(event);
                is_busy = true;
            }
            is_busy |= self.search.is_some();
        }
    }

    fn update(&mut self, input: Input) {
        for effect in self.app.update(input, self.uptime.now()) {
            match effect {
                Effect::Store(request) => self.store.ask(request),
                Effect::Search(puzzle) => {
                    self.search = Some(SearchWorker::start(puzzle, self.events.sender.clone()))
                }
                Effect::StopSearching => self.search = None,
                Effect::Quit => self.is_over = true,
            }
        }
    }

    fn tell_the_news(&mut self) {
        let news = self.dialogue.any_new_page(&self.app.content());
        self.print(&news);
    }

    /// Once nobody reads the output, the game is over.
    fn print(&mut self, sentences: &[String]) {
        let said = sentences.iter().map(|sentence| lines::spoken(sentence));
        let text: String = said
            .filter(|line| !line.is_empty())
            .map(|line| line + "\n")
            .collect();
        self.is_over = self.is_over || io::stdout().write_all(text.as_bytes()).is_err();
    }
}
