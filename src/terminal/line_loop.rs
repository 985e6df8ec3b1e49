//! The accessible mode's loop: print what is new, and read a line. It sets no terminal mode.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use anyhow::Context;

use super::event::LoopEvent;
use super::runner::{self, Runner};
use super::shutdown::Shutdown;
use super::{job_control, platform};
use crate::app::data::sentence::Sentence;
use crate::app::{Input, Launch, Reply, Typing};
use crate::lines::{self, Dialogue, MAX_LINE_BYTES, Reading};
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
    let (mut app, store) = runner::load(settings, launch, seed);
    app.set_typing(typing);
    let runner = Runner::new(app, store);
    let signals = platform::catch_signals().context("can't catch signals")?;
    platform::report_signals(signals, &runner.events.sender);
    let mut game = LineLoop {
        dialogue: Dialogue::new(runner.app.is_new_to_the_player()),
        ask_for_a_line: read_lines(input, runner.events.sender.clone()),
        runner,
    };
    game.run();
    game.runner.update(Input::Quit);
    let mut shutdown = game.runner.finish();
    // The grid under a daily's line is a drawing.
    shutdown.kept.retain(|line| line.contains(' '));
    Ok(shutdown)
}

/// Starts a thread that reads one line each time it is asked to, so that none is read too early.
fn read_lines(input: Box<dyn Read + Send>, events: Sender<LoopEvent>) -> Sender<()> {
    let (ask, asked) = mpsc::channel();
    thread::spawn(move || {
        let mut input = BufReader::new(input);
        for () in asked {
            let mut line: Vec<u8> = Vec::new();
            let most = (MAX_LINE_BYTES + "\r\n".len()) as u64;
            let Ok(1..) = input.by_ref().take(most).read_until(b'\n', &mut line) else {
                break;
            };
            let is_cut = line.len() as u64 == most && !line.ends_with(b"\n");
            while line.pop_if(|byte| b"\r\n".contains(byte)).is_some() {}
            let text = (!is_cut && line.len() <= MAX_LINE_BYTES)
                .then(|| String::from_utf8_lossy(&line).into_owned());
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
    runner: Runner,
    dialogue: Dialogue,
    ask_for_a_line: Sender<()>,
}

impl LineLoop {
    fn run(&mut self) {
        self.runner.update(Input::Tick);
        self.settle();
        let greeting = self.dialogue.greet(&self.runner.app.content());
        self.print(&greeting);
        let _ = self.ask_for_a_line.send(());
        while !self.runner.is_over {
            let event = self.runner.next_event(self.runner.app.next_deadline());
            self.handle(event.unwrap_or(LoopEvent::Input(Input::Tick)));
            self.announce_changes();
        }
    }

    fn handle(&mut self, event: LoopEvent) {
        match event {
            LoopEvent::Line(line) => self.answer(line.as_deref()),
            LoopEvent::Input(Input::Reply(Reply::Warning(warning))) => self.print(&[warning]),
            LoopEvent::Input(input) => {
                match &input {
                    Input::Reply(Reply::Searched(_)) => self.runner.search = None,
                    Input::Reply(Reply::Unsaved(unsaved)) => {
                        self.print(&[unsaved.clone().unwrap_or("All is saved now".to_owned())]);
                    }
                    _ => {}
                }
                self.runner.update(input);
            }
            LoopEvent::Stop(code) => self.runner.end(code),
            LoopEvent::Suspend if platform::can_suspend() => {
                self.runner.update(Input::Suspend);
                job_control::stop(&mut self.runner.store);
                self.runner.update(Input::Resume);
            }
            _ => {}
        }
    }

    fn answer(&mut self, line: Option<&str>) {
        // A rush may have ended while the line was being typed.
        self.runner.update(Input::Tick);
        let reading = self.dialogue.read(line, &self.runner.app.content());
        self.follow(reading);
        while let Some(reading) = self.dialogue.next_move(&self.runner.app.content()) {
            self.follow(reading);
        }
        if !self.runner.is_over {
            let _ = self.ask_for_a_line.send(());
        }
    }

    fn follow(&mut self, reading: Reading) {
        for input in reading.inputs {
            self.runner.update(input);
            self.settle();
        }
        let answer = self
            .dialogue
            .answer(reading.reply, &self.runner.app.content());
        self.print(&answer);
        for input in reading.afterwards {
            self.runner.update(input);
        }
    }

    /// Waits for the store and the search, as what has been printed can't be corrected.
    fn settle(&mut self) {
        if self.runner.search.is_some() {
            self.print(&["Searching.".to_owned()]);
        }
        let mut is_busy = true;
        while is_busy && !self.runner.is_over {
            let caught_up = self.runner.store.catch_up().recv_timeout(POLL);
            is_busy = caught_up == Err(RecvTimeoutError::Timeout);
            let is_searching = self.runner.search.is_some();
            let wait = if is_searching { POLL } else { Duration::ZERO };
            while let Ok(event) = self.runner.events.receiver.recv_timeout(wait) {
                self.handle(event);
                is_busy = true;
            }
            is_busy |= self.runner.search.is_some();
        }
    }

    fn announce_changes(&mut self) {
        let news = self.dialogue.any_news(&self.runner.app.content());
        self.print(&news);
    }

    /// Once nobody reads the output, the game is over.
    fn print(&mut self, sentences: &[impl Clone + Into<Sentence>]) {
        let said = sentences.iter().map(|it| lines::spoken(&it.clone().into()));
        let lines = said.filter(|line| !line.is_empty());
        let text: String = lines.map(|line| line + "\n").collect();
        if !self.runner.is_over && io::stdout().write_all(text.as_bytes()).is_err() {
            self.runner.end(0);
        }
    }
}
