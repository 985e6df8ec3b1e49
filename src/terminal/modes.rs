//! The terminal's modes, and the one guard that restores them on every way out.

use std::io::{self, Write};
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::queue;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{self, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen};

/// Global, because a panic on any thread must be able to restore the terminal.
static ENTERED: AtomicBool = AtomicBool::new(false);

pub struct Modes {
    mouse: bool,
}

impl Modes {
    /// After a panic the terminal is restored, the message printed, and `on_panic` called.
    pub fn enter(mouse: bool, on_panic: impl Fn() + Send + Sync + 'static) -> io::Result<Self> {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore(mouse);
            report(info);
            on_panic();
        }));
        let modes = Self { mouse };
        modes.renew()?;
        Ok(modes)
    }

    /// Enters the modes again, as a shell undoes them while the game is stopped.
    pub fn renew(&self) -> io::Result<()> {
        let mut out = io::stdout().lock();
        if ENTERED.swap(true, Ordering::SeqCst) {
            // Crossterm skips raw mode if it believes that it is on.
            terminal::disable_raw_mode()?;
        } else {
            queue!(out, EnterAlternateScreen)?;
        }
        terminal::enable_raw_mode()?;
        queue!(out, Hide)?;
        // Old Windows consoles have no paste mode, and the game plays without it.
        let _ = queue!(out, EnableBracketedPaste);
        if self.mouse {
            queue!(out, EnableMouseCapture)?;
        }
        out.flush()
    }

    pub fn are_entered(&self) -> bool {
        ENTERED.load(Ordering::SeqCst)
    }

    pub fn leave(&self) {
        restore(self.mouse);
    }
}

impl Drop for Modes {
    fn drop(&mut self) {
        self.leave();
    }
}

/// Every step is tried and none is checked, as the terminal may be gone.
fn restore(mouse: bool) {
    if !ENTERED.swap(false, Ordering::SeqCst) {
        return;
    }
    let mut out = io::stdout().lock();
    if mouse {
        let _ = queue!(out, DisableMouseCapture);
    }
    let _ = queue!(out, DisableBracketedPaste);
    let _ = queue!(out, EndSynchronizedUpdate, SetAttribute(Attribute::Reset), LeaveAlternateScreen, Show);
    let _ = out.flush();
    let _ = terminal::disable_raw_mode();
}
