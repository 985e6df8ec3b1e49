//! The end of a run: waiting for the last save, and saying what became of it.

use std::io::{self, Write};
use std::sync::mpsc::{Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::event::LoopEvent;
use super::platform;
use super::workers::store::StoreWorker;
use crate::app::{Input, Reply};
use crate::store::StoreError;

/// A save that takes longer than this is mentioned, and can then be given up.
const SLOW_SAVE: Duration = Duration::from_millis(300);
/// A slow disk is waited for as long as it takes, but a lock may be held for good.
const LOCK_TIMEOUT: Duration = Duration::from_secs(10);
const EXIT_FAILURE: u8 = 1;

/// How the game ended.
#[derive(Default)]
pub struct Shutdown {
    pub code: u8,
    /// Lines for standard output.
    pub kept: Vec<String>,
    /// Warnings that came too late for the screen.
    pub warnings: Vec<String>,
}

impl Shutdown {
    pub fn wait_for_saving(&mut self, store: &mut StoreWorker, events: &Receiver<LoopEvent>) {
        let began = Instant::now();
        let mut outcome = store.flush();
        let mut has_said_so = false;
        loop {
            let answer = outcome.recv_timeout(SLOW_SAVE / 10);
            let is_interrupted = self.take_late_events(events) && has_said_so;
            match answer {
                Ok(Ok(())) | Err(RecvTimeoutError::Disconnected) => return,
                Ok(Err(unsaved))
                    if !matches!(unsaved.cause, StoreError::Busy)
                        || began.elapsed() > LOCK_TIMEOUT =>
                {
                    return self.give_up(unsaved.to_string());
                }
                Ok(Err(_)) => outcome = store.flush(),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if is_interrupted {
                return self
                    .give_up("your latest moves or wins are not saved: interrupted".to_owned());
            }
            if !has_said_so && began.elapsed() > SLOW_SAVE {
                let _ = writeln!(io::stderr(), "hanoi: saving; Ctrl-C gives up");
                has_said_so = true;
            }
        }
    }

    /// Keeps the warnings, and says whether a signal has asked the program to end.
    fn take_late_events(&mut self, events: &Receiver<LoopEvent>) -> bool {
        let mut is_asked_to_end = false;
        for event in events.try_iter() {
            match event {
                LoopEvent::Input(Input::Reply(Reply::Warning(warning))) => {
                    self.warnings.push(warning)
                }
                LoopEvent::Input(Input::Reply(Reply::Refused(_))) => {
                    let warning = "your latest moves are not saved: another window had that game";
                    self.give_up(warning.to_owned());
                }
                // A closed terminal is no reason to lose a game.
                LoopEvent::Stop(code) if code != platform::HUNG_UP => is_asked_to_end = true,
                _ => {}
            }
        }
        is_asked_to_end
    }

    fn give_up(&mut self, warning: String) {
        self.warnings = vec![warning];
        self.code = self.code.max(EXIT_FAILURE);
    }
}
