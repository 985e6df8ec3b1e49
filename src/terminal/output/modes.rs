//! The terminal's modes, and the one guard that restores them on every way out.

use std::io::{self, Write};
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::queue;
use crossterm::style::{Attribute, SetAttribute};
use crossterm::terminal::{
    self, Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen,
};

use super::images;
use crate::terminal::platform;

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
            platform::unset_modes(&mut out)?;
        } else {
            queue!(out, EnterAlternateScreen)?;
        }
        terminal::enable_raw_mode()?;
        queue!(out, Hide)?;
        platform::set_modes(&mut out)?;
        if self.mouse {
            platform::capture_mouse(&mut out)?;
        }
        out.flush()
    }

    /// Reports that are on their way may still come.
    pub fn disable_mouse_reports(&self) -> io::Result<()> {
        let mut out = io::stdout().lock();
        platform::release_mouse(&mut out)?;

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
    // In the background the terminal is the shell's, and touching it would stop the game.
    if !ENTERED.swap(false, Ordering::SeqCst) || platform::is_in_background() {
        return;
    }
    let mut out = io::stdout().lock();
    if images::are_held() {
        // A panic may have cut a frame short in the middle of a code, which this ends.
        let _ = write!(out, "\x1b\\{}", images::delete_all());
    }
    if mouse {
        let _ = platform::release_mouse(&mut out);
    }
    let _ = platform::unset_modes(&mut out);
    let _ = queue!(out, EndSynchronizedUpdate, SetAttribute(Attribute::Reset));
    // A terminal with no alternate screen would leave the board up, with the prompt inside it.
    let _ = queue!(out, MoveTo(0, 0), Clear(ClearType::FromCursorDown));
    platform::discard_input();
    let _ = queue!(out, LeaveAlternateScreen, Show);
    let _ = out.flush();
    let _ = terminal::disable_raw_mode();
}

/// No input makes the game fail or panic, so these run the test binary itself in a terminal.
#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    const WAY_OUT: &str = "HANOI_TEST_WAY_OUT";

    #[test]
    #[ignore = "run in a terminal by the test below"]
    fn leave_badly() -> io::Result<()> {
        let _modes = Modes::enter(true, || ())?;
        match std::env::var(WAY_OUT).as_deref() {
            Ok("panic") => panic!("the last words"),
            Ok("thread") => std::thread::spawn(|| panic!("the last words"))
                .join()
                .map_err(|_| std::process::exit(1)),
            Ok(_) => Err(io::Error::other("the last words")),
            Err(_) => Ok(()),
        }
    }

    #[test]
    fn an_error_or_a_panic_on_any_thread_restores_the_terminal() {
        for way_out in ["error", "panic", "thread"] {
            let pty = native_pty_system()
                .openpty(PtySize {
                    rows: 200,
                    ..PtySize::default()
                })
                .unwrap();
            let before = pty.master.get_termios();
            let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
            command.args(["leave_badly", "--ignored", "--nocapture"]);
            command.env(WAY_OUT, way_out);
            command.env("RUST_BACKTRACE", "0");
            let mut child = pty.slave.spawn_command(command).unwrap();
            drop(pty.slave);
            let mut output = Vec::new();
            pty.master
                .try_clone_reader()
                .unwrap()
                .read_to_end(&mut output)
                .unwrap();
            assert!(!child.wait().unwrap().success());

            let mut terminal =
                vt100::Parser::new(200.try_into().unwrap(), 80.try_into().unwrap(), 0);
            terminal.process(&output);
            let screen = terminal.screen();
            assert!(String::from_utf8_lossy(&output).contains("\x1b[?1049h"));
            assert!(
                !screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste()
            );
            assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
            assert!(
                screen.contents().contains("the last words"),
                "{way_out}: {}",
                screen.contents()
            );
            assert_eq!(pty.master.get_termios(), before);
        }
    }
}
