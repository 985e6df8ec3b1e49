//! The event loop.
//!
//! Keys, signals and the other threads' replies all arrive on one channel. The loop sleeps on it
//! until the app's next deadline, so a still screen costs nothing.

use std::io::{self, Write};
use std::mem;
use std::ops::ControlFlow;
use std::panic::{self, AssertUnwindSafe};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Context;
use ratatui::Terminal;
use ratatui::layout::Size;

use super::event::LoopEvent;
use super::graphics::Graphics;
use super::output::backend::AnsiBackend;
use super::output::modes::Modes;
use super::output::throttle::Throttle;
use super::output::{images, kitty};
use super::queries::{Queries, Query, QueryReply, REPLY_TIMEOUT, TerminalInfo};
use super::runner::{self, Runner};
use super::shutdown::Shutdown;
use super::{capabilities, job_control, platform};
use crate::app::{Input, Launch, Reply};
use crate::settings::Settings;
use crate::view::{self, Scene, Sprite, Theme};

/// However fast input comes, a frame is drawn this often.
const MAX_BATCH_TIME: Duration = Duration::from_millis(30);

/// A mouse that was used this lately may have more reports on their way.
const RECENT_MOUSE: Duration = Duration::from_secs(5);
/// TerminalInfo come close together, and are given this long so that all are shown in one frame.
const REPLY_BATCH_TIME: Duration = Duration::from_millis(50);
const WAIT_FOR_A_PICTURE: Duration = Duration::from_millis(200);
/// What Rust exits with after a panic.
const PANIC_CODE: u8 = 101;

pub fn run(settings: Settings, launch: Launch, seed: u64) -> anyhow::Result<Shutdown> {
    // No signal is caught yet, so `kill` ends a game that was started in the background.
    platform::wait_for_the_foreground();
    let theme = capabilities::theme(&settings, &TerminalInfo::default());
    let cell = capabilities::cell_for_pixels(&settings, &TerminalInfo::default(), &theme);
    let mouse = settings.mouse;
    let (mut app, mut store) = runner::load(settings, launch, seed);
    for warning in [app.settings().warnings.clone(), store.take_warnings()].concat() {
        app.warn(warning);
    }

    let runner = Runner::new(app, store);
    // Signals are caught before the terminal changes, so that none can leave it changed.
    let signals = platform::catch_signals().context("can't catch signals")?;
    let on_panic = runner.events.sender.clone();
    let modes = Modes::enter(mouse, move || {
        let _ = on_panic.send(LoopEvent::Stop(PANIC_CODE));
    });
    let mut game = EventLoop {
        runner,
        theme,
        cell: None,
        graphics: Graphics::default(),
        is_link_too_slow: false,
        // Pixels that were asked for wait for the terminal's name, in case that is tmux.
        restyle_at: cell.map(|_| REPLY_TIMEOUT),
        queries: Queries::default(),
        modes: modes.context("can't set up the terminal")?,
        terminal: Terminal::new(AnsiBackend::new(Throttle::open()?))?,
        last_mouse: None,
    };

    let outcome = panic::catch_unwind(AssertUnwindSafe(|| game.run(signals)));
    // Whatever went wrong, the game is saved.
    game.update(Input::Quit);
    game.restore_terminal();
    let shutdown = game.runner.finish();

    match outcome {
        Ok(outcome) => outcome.context("the terminal failed")?,
        Err(panic) => panic::resume_unwind(panic),
    }
    Ok(shutdown)
}

struct EventLoop {
    runner: Runner,
    theme: Theme,
    /// The pixels of a cell, if the toy is to be drawn in pixels.
    cell: Option<Size>,
    graphics: Graphics,
    is_link_too_slow: bool,
    /// When to make the theme again, from new answers or settings.
    restyle_at: Option<Duration>,
    queries: Queries,
    modes: Modes,
    terminal: Terminal<AnsiBackend<Throttle>>,
    last_mouse: Option<Instant>,
}

impl EventLoop {
    fn run(&mut self, signals: platform::Signals) -> io::Result<()> {
        // A terminal that prints a question has it wiped by the first frame.
        self.ask(Query::Everything)?;
        // The first frame goes out before any thread is started.
        let resize = self.measure_window()?;
        let effects = self.runner.app.update(resize, Duration::ZERO);
        self.draw()?;
        self.runner.perform(effects);
        platform::report_signals(signals, &self.runner.events.sender);
        platform::report_keys(&self.runner.events.sender);

        let mut owes_frame = false;
        loop {
            let frame_at = if owes_frame {
                Some(self.throttle().ready_at())
            } else {
                let for_sprites = self.graphics.deadline(self.runner.uptime.now());
                let times = [
                    self.runner.app.next_deadline(),
                    self.restyle_at,
                    for_sprites,
                ];
                times.into_iter().flatten().min()
            };
            let retry_at = self
                .throttle()
                .has_backlog()
                .then(|| self.throttle().ready_at());
            let deadline = frame_at.into_iter().chain(retry_at).min();
            let first = self.runner.next_event(deadline);
            let is_answer = first.is_some();
            // Waking only to send more of the last frame is no reason for a new one.
            if is_answer || deadline == frame_at {
                self.handle_batch(first.unwrap_or(LoopEvent::Input(Input::Tick)))?;
                owes_frame = true;
            }
            if self.runner.is_over {
                return Ok(());
            }
            // On a slow link frames are skipped, and only the latest state is ever drawn.
            let now = self.runner.uptime.now();
            if self.restyle_at.take_if(|time| now >= *time).is_some() {
                self.restyle();
            }
            if self.graphics.is_uploading() && self.throttle().is_slow(now) {
                self.give_up_pixels()?;
                owes_frame = true;
            }
            if self.throttle().can_send(now, is_answer)? && mem::take(&mut owes_frame) {
                self.draw()?;
            }
        }
    }

    /// Handles an event, and then those that are already waiting.
    fn handle_batch(&mut self, first: LoopEvent) -> io::Result<()> {
        let began = Instant::now();
        self.handle(first)?;
        while !self.runner.is_over
            && began.elapsed() < MAX_BATCH_TIME
            && let Ok(event) = self.runner.events.receiver.try_recv()
        {
            self.handle(event)?;
        }
        Ok(())
    }

    fn handle(&mut self, event: LoopEvent) -> io::Result<()> {
        match event {
            LoopEvent::Input(input) => self.update(input),
            LoopEvent::Repaint => {
                // The font may have changed too.
                if self.queries.info.cell_size.is_some() {
                    self.ask(Query::CellSize)?;
                }
                self.repaint()?;
            }
            LoopEvent::Stop(code) => self.runner.end(code),
            LoopEvent::SuspendKey if platform::can_suspend() => platform::ask_to_suspend(),
            LoopEvent::Suspend if platform::can_suspend() => self.suspend()?,
            LoopEvent::SuspendKey | LoopEvent::Suspend => {
                let warning = "The game can't be suspended: no shell is there to bring it back";
                self.update(Input::Reply(Reply::Warning(warning.to_owned())));
            }
            LoopEvent::Continue => self.reenter_terminal()?,
            LoopEvent::QueryReply(QueryReply::ColoursChanged) => self.ask(Query::Background)?,
            LoopEvent::QueryReply(answer) => self.take_reply(answer),
            // The next frame sends the sprite, and lines are for the other loop.
            LoopEvent::SpriteMade | LoopEvent::Line(_) => {}
            LoopEvent::Failed(error) => return Err(error),
        }
        Ok(())
    }

    fn ask(&mut self, query: Query) -> io::Result<()> {
        if capabilities::can_be_queried() && self.modes.are_entered() {
            self.queries.ask(query, self.terminal.backend_mut().out())?;
        }
        Ok(())
    }

    fn take_reply(&mut self, answer: QueryReply) {
        self.queries.take(answer);
        let wait = if self.queries.expects_more() {
            REPLY_BATCH_TIME
        } else {
            Duration::ZERO
        };
        self.restyle_at = Some(self.runner.uptime.now() + wait);
    }

    fn restyle(&mut self) {
        let (settings, info) = (self.runner.app.settings(), &self.queries.info);
        self.theme = capabilities::theme(settings, info);
        self.cell = capabilities::cell_for_pixels(settings, info, &self.theme)
            .filter(|_| !self.is_link_too_slow);
        let Theme {
            background,
            depth,
            glyphs,
            ..
        } = &self.theme;
        log::info!(
            "drawing on {background:?} in {depth:?} colour and {glyphs:?}, pixels per cell {:?}",
            self.cell
        );
    }

    /// Every move would wait behind the pictures, so the rest of this run is in characters.
    fn give_up_pixels(&mut self) -> io::Result<()> {
        log::info!("the link is too slow for pixels");
        self.is_link_too_slow = true;
        self.throttle().drop_backlog();
        self.throttle().write_all(kitty::BREAK_OFF.as_bytes())?;
        self.repaint()
    }

    fn update(&mut self, input: Input) {
        if matches!(input, Input::Mouse(..)) {
            self.last_mouse = Some(Instant::now());
        }
        let theme = self.runner.app.settings().theme;
        self.runner.update(input);
        if self.runner.app.settings().theme != theme {
            self.restyle_at = Some(Duration::ZERO);
        }
    }

    fn throttle(&mut self) -> &mut Throttle {
        self.terminal.backend_mut().out()
    }

    fn draw(&mut self) -> io::Result<()> {
        // After a panic on another thread the screen is the shell's again.
        if !self.modes.are_entered() {
            return Ok(());
        }
        // Kitty 0.26 loses some of the images that come inside a frame's synchronized update.
        let sprites = self.graphics.send_some_sprites();
        if !sprites.is_empty() {
            self.throttle().write_all(sprites.as_bytes())?;
            self.throttle().flush()?;
        }
        let is_loaded = |sprite: &Sprite| self.graphics.has(sprite);
        let scene = self.cell.map(|cell| Scene::new(cell, &is_loaded));
        let content = self.runner.app.content();
        let mut frame = self.terminal.get_frame();
        let targets = view::draw(&mut frame, &content, &self.theme, scene.as_ref());

        // This is `Terminal::draw` taken apart, so that the pictures go out in the same frame.
        let (required, placements) = scene.map(Scene::finish).unwrap_or_default();
        let mut codes = self
            .graphics
            .show(&placements, self.cell.unwrap_or_default());
        let (now, events) = (self.runner.uptime.now(), &self.runner.events.sender);
        codes += &self.graphics.order(required, now, events);
        self.terminal.backend_mut().add_codes(&codes);
        self.terminal.apply_buffer_with_cursor(targets.focus)?;
        self.update(Input::Drawn(targets));
        Ok(())
    }

    /// Tells ratatui the window's size, which makes the next frame a whole one. Gives the input
    /// that tells the app.
    fn measure_window(&mut self) -> io::Result<Input> {
        self.terminal
            .backend_mut()
            .set_size(capabilities::window_size());
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())?;
        Ok(Input::Resize(view::window_fit(size)))
    }

    fn repaint(&mut self) -> io::Result<()> {
        let resize = self.measure_window()?;
        self.update(resize);
        if self.cell.is_some() || images::are_held() {
            let codes = self.graphics.start_again(self.runner.uptime.now());
            self.terminal.backend_mut().add_codes(&codes);
            self.restyle();
        }
        Ok(())
    }

    fn suspend(&mut self) -> io::Result<()> {
        self.update(Input::Suspend);
        self.restore_terminal();
        job_control::stop(&mut self.runner.store);
        self.reenter_terminal()
    }

    fn restore_terminal(&mut self) {
        self.drop_unsent_frames();
        let may_be_reporting = self
            .last_mouse
            .is_some_and(|time| time.elapsed() < RECENT_MOUSE);
        if platform::REPLIES_TO_QUERIES
            && may_be_reporting
            && self.modes.are_entered()
            && self.modes.disable_mouse_reports().is_ok()
        {
            let _ = self.queries.ask(Query::Nothing, &mut io::stdout());
        }
        let is_an_answer = |event: &LoopEvent| matches!(event, LoopEvent::QueryReply(_));
        // Reports and answers that are still on their way would be typed into the shell.
        while self.modes.are_entered()
            && self.runner.shutdown.code != platform::HUNG_UP
            && let Some(left) = self.queries.time_left()
            && let Some(LoopEvent::QueryReply(answer)) =
                self.runner.events.wait_for(left, is_an_answer)
        {
            self.take_reply(answer);
        }
        self.modes.leave();
    }

    /// A picture is given a moment to arrive whole. If it doesn't, the terminal is told so.
    fn drop_unsent_frames(&mut self) {
        let began = Instant::now();
        while images::are_held()
            && self.modes.are_entered()
            && self.throttle().flush().is_ok()
            && self.throttle().has_backlog()
            && began.elapsed() < WAIT_FOR_A_PICTURE
        {
            thread::sleep(Duration::from_millis(1));
        }
        if self.throttle().drop_backlog() && images::are_held() {
            let _ = io::stdout().write_all(kitty::BREAK_OFF.as_bytes());
        }
    }

    fn reenter_terminal(&mut self) -> io::Result<()> {
        if platform::is_in_background() {
            self.update(Input::Suspend);
        }
        if let ControlFlow::Break(code) = job_control::wait_for_the_foreground(&self.runner.events)
        {
            self.runner.end(code);
            return Ok(());
        }
        self.modes.renew()?;
        // It may be another terminal by now, or have other colours.
        self.ask(Query::Everything)?;
        self.update(Input::Resume);
        self.repaint()
    }
}
