//! Signals, job control and the terminal device on Unix.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read, Write};
use std::os::fd::{AsFd, AsRawFd};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use filedescriptor::{POLLIN, POLLOUT, poll, pollfd};
use ratatui::layout::Size;
use rustix::fs::{Mode, OFlags};
use rustix::{process, termios};
use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGWINCH, SIGXFSZ};
pub use signal_hook::iterator::Signals;

use crate::terminal::environment::{is_in_a_multiplexer, is_the_console, variable};
use crate::terminal::event::LoopEvent;
use crate::terminal::input::decoder::{Decoder, Dialect};

pub const REPLIES_TO_QUERIES: bool = true;
pub const KEYBOARD: &str = "/dev/tty";
pub const HAS_LOCALES: bool = true;
/// The exit code after the terminal has closed.
pub const HUNG_UP: u8 = exit_code(SIGHUP);

const WAIT_IN_THE_BACKGROUND: Duration = Duration::from_millis(50);

/// A fast terminal makes room again in less time than this.
const WAIT_FOR_ROOM: Duration = Duration::from_millis(2);

pub type Output = File;

/// A write waits a moment for room, as a Mac's terminal takes only 1,024 bytes at a time.
pub struct TerminalOutput(File);

impl Write for TerminalOutput {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let began = Instant::now();
        loop {
            match (
                self.0.write(bytes),
                WAIT_FOR_ROOM.checked_sub(began.elapsed()),
            ) {
                (Err(error), Some(left)) if error.kind() == ErrorKind::WouldBlock => {
                    let mut watched = [pollfd {
                        fd: self.0.as_raw_fd(),
                        events: POLLOUT,
                        revents: 0,
                    }];
                    // `poll` counts in whole milliseconds.
                    let _ = poll(&mut watched, Some(left + Duration::from_millis(1)));
                }
                (outcome, _) => return outcome,
            }
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush()
    }
}

const fn exit_code(signal: i32) -> u8 {
    128 + signal as u8
}

pub fn catch_signals() -> io::Result<Signals> {
    Signals::new([
        SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT, SIGWINCH, SIGXFSZ,
    ])
}

/// Starts a thread for that, which is never joined.
pub fn report_signals(mut signals: Signals, events: &Sender<LoopEvent>) {
    let sender = events.clone();
    thread::spawn(move || {
        for signal in signals.forever() {
            let event = match signal {
                SIGTSTP => LoopEvent::Suspend,
                SIGCONT => LoopEvent::Continue,
                SIGWINCH => LoopEvent::Repaint,
                // A file-size limit is then a failed write like any other.
                SIGXFSZ => continue,
                _ => LoopEvent::Stop(exit_code(signal)),
            };
            let _ = sender.send(event);
        }
    });
}

/// The same for keys and the mouse.
pub fn report_keys(events: &Sender<LoopEvent>) {
    let sender = events.clone();
    thread::spawn(move || {
        let event = match keyboard() {
            Ok(keyboard) => {
                read_until_closed(keyboard, &sender);
                // A terminal can close without sending a signal.
                LoopEvent::Stop(HUNG_UP)
            }
            Err(error) => LoopEvent::Failed(error),
        };
        let _ = sender.send(event);
    });
}

/// Standard input, unless that has been used for something else.
fn keyboard() -> io::Result<File> {
    if io::stdin().is_terminal() {
        Ok(io::stdin().as_fd().try_clone_to_owned()?.into())
    } else {
        File::open(KEYBOARD)
    }
}

pub const fn may_be_the_classic_console() -> bool {
    false
}

fn dialect() -> Dialect {
    if is_the_console() {
        Dialect::Console
    } else if is_in_a_multiplexer() || variable("TMUX").is_some() {
        Dialect::Multiplexer
    } else {
        Dialect::Usual
    }
}

fn read_until_closed(mut keyboard: File, sender: &Sender<LoopEvent>) {
    let mut decoder = Decoder::new(dialect());
    let mut bytes = [0; 4096];
    loop {
        let mut watched = [pollfd {
            fd: keyboard.as_raw_fd(),
            events: POLLIN,
            revents: 0,
        }];
        let events = match poll(&mut watched, decoder.timeout()) {
            Ok(0) => decoder.time_out(),
            // What is typed now is for the shell, and reading it would stop the game.
            Ok(_) if is_in_background() => {
                thread::sleep(WAIT_IN_THE_BACKGROUND);
                continue;
            }
            Ok(_) => match keyboard.read(&mut bytes) {
                Ok(count @ 1..) => decoder.feed(&bytes[..count]),
                Err(error)
                    if matches!(error.kind(), ErrorKind::Interrupted | ErrorKind::WouldBlock) =>
                {
                    continue;
                }
                _ => return,
            },
            Err(filedescriptor::Error::Poll(error) | filedescriptor::Error::Io(error))
                if error.kind() == ErrorKind::Interrupted =>
            {
                continue;
            }
            Err(_) => return,
        };
        for event in events {
            let _ = sender.send(event);
        }
    }
}

/// Columns and rows.
pub fn window_size() -> Option<(u16, u16)> {
    let size = termios::tcgetwinsize(io::stdout()).ok()?;
    Some((size.ws_col, size.ws_row))
}

/// In pixels. Many terminals leave this at 0.
pub fn cell_size() -> Option<Size> {
    let size = termios::tcgetwinsize(io::stdout()).ok()?;
    let width = size.ws_xpixel.checked_div(size.ws_col)?;
    Some(Size::new(width, size.ws_ypixel.checked_div(size.ws_row)?))
}

/// Asks for clicks and drags. Crossterm would ask for every motion, and so flood a slow link.
pub fn capture_mouse(out: &mut impl Write) -> io::Result<()> {
    // DECSET: report buttons and drags, in the SGR encoding.
    out.write_all(b"\x1b[?1000h\x1b[?1002h\x1b[?1006h")
}

pub fn release_mouse(out: &mut impl Write) -> io::Result<()> {
    out.write_all(b"\x1b[?1006l\x1b[?1002l\x1b[?1000l")
}

/// Sets every mode that we rely on, as another program may have left it otherwise.
pub fn set_modes(out: &mut impl Write) -> io::Result<()> {
    let modes = [
        "\x1b>",             // DECKPNM: the keypad types digits.
        "\x1b[>0u",          // Keys come as plain bytes, not by kitty's protocol,
        "\x1b[>4;0m",        // nor by XTMODKEYS.
        "\x1b[4l",           // IRM: text overwrites, and doesn't insert.
        "\x1b[?6;69l\x1b[r", // DECOM, DECLRMM, DECSTBM: no margins.
        "\x1b(B\x0f",        // SCS, SI: letters are letters, and not lines.
        "\x1b[?1003;1016l",  // DECRST: the mouse reports cells, with a button down.
        "\x1b[?2004h",       // DECSET: bracketed paste.
        "\x1b[?2031h",       // DECSET: a change between dark and light is reported.
    ];
    out.write_all(modes.concat().as_bytes())
}

pub fn unset_modes(out: &mut impl Write) -> io::Result<()> {
    out.write_all(b"\x1b[?2031l\x1b[?2004l\x1b[>4m\x1b[<u")
}

/// Whether a shell is there to take over and to bring the game back. A shell with job control
/// gives each job a process group of its own, apart from the one that leads the session.
pub fn can_suspend() -> bool {
    process::getsid(None).is_ok_and(|leader| leader != process::getpgrp())
}

/// Does what Ctrl-Z does outside raw mode, so that a script around the game stops with it.
pub fn ask_to_suspend() {
    let _ = process::kill_current_process_group(process::Signal::TSTP);
}

pub fn stop_until_continued() {
    let _ = signal_hook::low_level::emulate_default_handler(SIGTSTP);
}

/// The system stops a background job at this call, and lets it go on in the foreground.
pub fn wait_for_the_foreground() {
    if is_in_background() {
        let _ = termios::tcdrain(io::stdout());
    }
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
pub fn terminal_output() -> io::Result<TerminalOutput> {
    let flags = OFlags::WRONLY | OFlags::NONBLOCK | OFlags::NOCTTY | OFlags::CLOEXEC;
    let name = termios::ttyname(io::stdout(), Vec::new());
    match name.and_then(|name| rustix::fs::open(name, flags, Mode::empty())) {
        Ok(reopened) => Ok(TerminalOutput(reopened.into())),
        Err(_) => raw_output().map(TerminalOutput),
    }
}

pub fn is_file(output: &Output) -> bool {
    output.metadata().is_ok_and(|metadata| metadata.is_file())
}

pub fn discard_output() {
    let _ = termios::tcflush(io::stdout(), termios::QueueSelector::OFlush);
}

pub fn discard_input() {
    let _ = termios::tcflush(io::stdout(), termios::QueueSelector::IFlush);
}
