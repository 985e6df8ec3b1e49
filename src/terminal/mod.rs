//! The real terminal: set-up and restore, input and signals, and the event loop.
//!
//! Keys, signals and the workers' replies all arrive on one channel. The loop sleeps on it until
//! the app's next deadline, so a still screen costs nothing.

mod backend;
mod capabilities;
mod ink;
mod input;
mod link;
mod modes;

pub mod platform;
mod workers;

use std::io;
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use anyhow::Context;
use ratatui::Terminal;
use ratatui::layout::Size;

use self::backend::AnsiBackend;
use self::link::Link;
use self::modes::Modes;
use self::platform::Signal;
use self::workers::Workers;
use crate::app::{App, Effect, Input, Launch, Reply, Targets};
use crate::settings::Settings;
use crate::store::{self, Store};
use crate::view::{self, Theme};

/// However fast input comes, a frame is drawn this often.
const LONGEST_BATCH: Duration = Duration::from_millis(30);
const WAIT_FOR_KILL: Duration = Duration::from_millis(100);
/// What Rust exits with after a panic.
const PANIC_CODE: u8 = 101;

enum Event {
    Input(Input),
    Signal(Signal),
    Repaint,
    /// The window may have changed size unseen.
    CheckSize,
    Failed(io::Error),
}

/// How the game ended.
#[derive(Default)]
pub struct Farewell {
    pub code: u8,
    /// Lines for standard output, and warnings that came too late for the screen.
    pub kept: Vec<String>,
    pub warnings: Vec<String>,
}

pub fn run(settings: Settings, launch: Launch, seed: u64) -> anyhow::Result<Farewell> {
    let theme = Theme::new(
        settings.theme,
        capabilities::depth(),
        settings.ascii || !capabilities::has_unicode(),
    );
    let mut store = Store::new(store::data_folder());
    let mouse = settings.mouse;
    let mut app = App::new(settings, launch, store.load_game(), seed);
    for warning in store.take_warnings() {
        app.warn(warning);
    }

    let (sender, events) = mpsc::channel();
    // Signals are caught before the terminal changes, so that none can leave it changed.
    let signals = platform::catch_signals().context("can't catch signals")?;
    let on_panic = sender.clone();
    let modes = Modes::enter(mouse, move || {
        drop(on_panic.send(Event::Signal(Signal::Stop(PANIC_CODE))))
    });
    let mut game = EventLoop {
        modes: modes.context("can't set up the terminal")?,
        workers: Workers::new(store, sender.clone()),
        terminal: Terminal::new(AnsiBackend::new(Link::open()?))?,
        began: Instant::now(),
        farewell: Farewell::default(),
        is_over: false,
        app,
        theme,
        events,
    };

    let outcome = panic::catch_unwind(AssertUnwindSafe(|| game.run(signals, &sender)));
    // Whatever went wrong, the game is saved.
    game.update(Input::Quit);
    game.link().drop_backlog();
    game.modes.leave();
    game.workers.finish_writing();
    let late = game.events.try_iter().filter_map(|event| match event {
        Event::Input(Input::Reply(Reply::Warning(warning))) => Some(warning),
        _ => None,
    });
    game.farewell.warnings.extend(late);
    outcome
        .unwrap_or_else(|panic| panic::resume_unwind(panic))
        .context("the terminal failed")?;
    Ok(game.farewell)
}

struct EventLoop {
    app: App,
    theme: Theme,
    modes: Modes,
    terminal: Terminal<AnsiBackend<Link>>,
    workers: Workers,
    events: Receiver<Event>,
    began: Instant,
    farewell: Farewell,
    is_over: bool,
}

impl EventLoop {
    fn run(&mut self, signals: platform::Signals, sender: &Sender<Event>) -> io::Result<()> {
        // The first frame goes out before any thread is started.
        let resize = self.measure_window()?;
        let effects = self.app.update(resize, Duration::ZERO);
        self.draw()?;
        self.perform(effects);
        input::forward(sender.clone());
        let forward = sender.clone();
        platform::watch(signals, move |signal| {
            drop(forward.send(Event::Signal(signal)))
        });

        let mut owes_frame = false;
        loop {
            let wake = if owes_frame || self.link().has_backlog() {
                Some(self.link().ready_at())
            } else {
                self.app.next_deadline()
            };
            let first = match wake {
                Some(wake) => self
                    .events
                    .recv_timeout(wake.saturating_sub(self.began.elapsed()))
                    .ok(),
                None => self.events.recv().ok(),
            };
            let is_answer = first.is_some();
            self.handle_batch(first)?;
            if self.is_over {
                return Ok(());
            }
            // On a slow link frames are skipped, and only the latest state is ever drawn.
            let now = self.began.elapsed();
            owes_frame = !self.link().can_send(now, is_answer)?;
            if !owes_frame {
                self.draw()?;
            }
        }
    }

    /// Handles an event, or the passing of time, and then every event that is already waiting.
    fn handle_batch(&mut self, first: Option<Event>) -> io::Result<()> {
        let began = Instant::now();
        let mut next = first.or(Some(Event::Input(Input::Tick)));
        while let Some(event) = next {
            match event {
                Event::Input(input) => self.update(input),
                Event::Repaint => self.repaint()?,
                Event::CheckSize => {
                    if window_size()? != self.terminal.size()? {
                        self.repaint()?;
                    }
                }
                Event::Failed(error) => return Err(error),
                Event::Signal(Signal::Stop(code)) => self.end(code),
                Event::Signal(Signal::Suspend) => self.suspend()?,
                Event::Signal(Signal::Continue) => {
                    self.modes.renew()?;
                    self.repaint()?;
                }
            }
            next = if self.is_over || began.elapsed() > LONGEST_BATCH {
                None
            } else {
                self.events.try_recv().ok()
            };
        }
        Ok(())
    }

    fn update(&mut self, input: Input) {
        let effects = self.app.update(input, self.began.elapsed());
        self.perform(effects);
    }

    fn perform(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Store(request) => self.workers.store(request),
                Effect::Search(puzzle) => self.workers.search(puzzle),
                Effect::Keep(line) => self.farewell.kept.push(line),
                Effect::Quit => self.is_over = true,
            }
        }
    }

    const fn end(&mut self, code: u8) {
        self.farewell.code = code;
        self.is_over = true;
    }

    fn link(&mut self) -> &mut Link {
        self.terminal.backend_mut().out()
    }

    fn draw(&mut self) -> io::Result<()> {
        // After a panic on another thread the screen is the shell's again.
        if !self.modes.are_entered() {
            return Ok(());
        }
        let content = self.app.content();
        let mut targets = Targets::default();
        self.terminal
            .draw(|frame| targets = view::draw(frame, &content, &self.theme))?;
        self.app.targets = targets;
        Ok(())
    }

    /// Tells ratatui the window's size, which makes the next frame a whole one. Gives the input
    /// that tells the app.
    fn measure_window(&mut self) -> io::Result<Input> {
        self.terminal.backend_mut().set_size(window_size()?);
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())?;
        Ok(Input::Resize(view::room_in(size)))
    }

    fn repaint(&mut self) -> io::Result<()> {
        let resize = self.measure_window()?;
        self.update(resize);
        Ok(())
    }

    fn suspend(&mut self) -> io::Result<()> {
        self.update(Input::Suspend);
        self.link().drop_backlog();
        self.modes.leave();
        // Stopping in mid-write would hold the data folder's lock against other games.
        self.workers.finish_writing();
        platform::stop_until_continued();
        // `bg` and `kill` wake the game too, and it mustn't take the terminal from the shell then.
        while platform::is_in_background() {
            while let Ok(event) = self.events.recv_timeout(WAIT_FOR_KILL) {
                if let Event::Signal(Signal::Stop(code)) = event {
                    self.end(code);
                    return Ok(());
                }
            }
            if platform::is_in_background() {
                platform::stop_until_continued();
            }
        }
        self.modes.renew()?;
        self.update(Input::Resume);
        self.repaint()
    }
}

fn window_size() -> io::Result<Size> {
    crossterm::terminal::size().map(|(columns, rows)| Size::new(columns, rows))
}
