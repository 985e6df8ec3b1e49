//! Everything that only Unix has, and what stands in for it elsewhere.

pub use self::system::*;

#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(unix), allow(dead_code))]
pub enum Signal {
    /// End with this exit code.
    Stop(u8),
    Suspend,
    Continue,
}

#[cfg(unix)]
mod system {
    use std::fs::File;
    use std::os::fd::AsFd;
    use std::{io, thread};

    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::fs::{Mode, OFlags};
    use rustix::io::Errno;
    use rustix::{process, termios};
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGXFSZ};
    pub use signal_hook::iterator::Signals;

    use super::Signal;

    pub const HAS_LOCALES: bool = true;

    pub type Output = File;

    pub fn catch_signals() -> io::Result<Signals> {
        Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGXFSZ])
    }

    /// Reports signals, and a terminal that closes without sending one.
    pub fn watch(mut signals: Signals, report: impl Fn(Signal) + Clone + Send + 'static) {
        let stop = |number: i32| Signal::Stop(128 + number as u8);
        let report_hangup = report.clone();
        thread::spawn(move || {
            for number in signals.forever() {
                match number {
                    SIGTSTP => report(Signal::Suspend),
                    SIGCONT => report(Signal::Continue),
                    // A file-size limit is then a failed write like any other.
                    SIGXFSZ => {}
                    _ => report(stop(number)),
                }
            }
        });
        thread::spawn(move || {
            let out = io::stdout();
            let mut watched = [PollFd::new(&out, PollFlags::empty())];
            while poll(&mut watched, None) == Err(Errno::INTR) {}
            if watched[0]
                .revents()
                .intersects(PollFlags::HUP | PollFlags::ERR)
            {
                report_hangup(stop(SIGHUP));
            }
        });
    }

    /// Does what Ctrl-Z does outside raw mode, so that a script around the game stops with it.
    pub fn ask_to_suspend() {
        let _ = process::kill_current_process_group(process::Signal::TSTP);
    }

    pub fn stop_until_continued() {
        let _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
    }

    pub fn is_in_background() -> bool {
        termios::tcgetpgrp(io::stdout()).is_ok_and(|foreground| foreground != process::getpgrp())
    }

    /// Standard output without its line buffer.
    pub fn raw_output() -> io::Result<Output> {
        Ok(io::stdout().as_fd().try_clone_to_owned()?.into())
    }

    /// Lets a listing run ahead of its reader, if the output is a pipe.
    pub fn widen_pipe(_output: &Output) {
        #[cfg(target_os = "linux")]
        let _ = rustix::pipe::fcntl_setpipe_size(_output, 1 << 18);
    }

    /// The terminal, opened afresh so that making writes return at once doesn't affect the shell.
    pub fn terminal_output() -> io::Result<Output> {
        let flags = OFlags::WRONLY | OFlags::NONBLOCK | OFlags::NOCTTY | OFlags::CLOEXEC;
        let reopened = termios::ttyname(io::stdout(), Vec::new())
            .and_then(|name| rustix::fs::open(name, flags, Mode::empty()));
        reopened.map(File::from).or_else(|_| raw_output())
    }

    pub fn is_file(output: &Output) -> bool {
        output.metadata().is_ok_and(|metadata| metadata.is_file())
    }

    pub fn discard_output() {
        let _ = termios::tcflush(io::stdout(), termios::QueueSelector::OFlush);
    }
}

#[cfg(not(unix))]
mod system {
    use std::io;

    use super::Signal;

    pub const HAS_LOCALES: bool = false;

    pub type Output = io::Stdout;

    pub struct Signals;

    pub fn catch_signals() -> io::Result<Signals> {
        Ok(Signals)
    }

    pub fn watch(_: Signals, _: impl Fn(Signal) + Clone + Send + 'static) {}

    pub fn ask_to_suspend() {}

    pub fn stop_until_continued() {}

    pub fn is_in_background() -> bool {
        false
    }

    /// Only the standard library's own handle turns UTF-8 into what a Windows console takes.
    pub fn raw_output() -> io::Result<Output> {
        Ok(io::stdout())
    }

    pub fn terminal_output() -> io::Result<Output> {
        raw_output()
    }

    pub fn is_file(_: &Output) -> bool {
        !io::IsTerminal::is_terminal(&io::stdout())
    }

    pub fn widen_pipe(_: &Output) {}

    pub fn discard_output() {}
}
