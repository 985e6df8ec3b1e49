//! A program in a pseudo-terminal, for the tests and the benchmarks.

#![allow(
    dead_code,
    reason = "each user of this module needs a different part of it"
)]

pub mod pictures;

use std::io::{Read, Write};
use std::os::fd::AsFd;
use std::path::Path;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::process::{Pid, Signal, kill_process};

pub const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");
/// Only a hang takes this long.
const PATIENCE: Duration = Duration::from_secs(30);

const QUESTIONS: &[u8] = b"\x1b]11;?\x07\x1b[>0q\x1b[16t\x1b[c";
/// From a terminal that knows no background and has no name, so that the first frame stands.
const PLAIN_ANSWERS: &str = "\x1b[?62c";

/// A command with nothing of the caller's environment but its `PATH`.
pub fn command(home: &Path, program: &str, arguments: &[&str]) -> CommandBuilder {
    let mut command = CommandBuilder::new(program);
    command.args(arguments);
    command.cwd("/");
    command.env_clear();
    command.env("PATH", std::env::var_os("PATH").unwrap_or_default());
    command.env("HOME", home);
    command.env("TERM", "xterm-256color");
    command.env("LANG", "C.UTF-8");
    command
}

pub struct Terminal {
    pub child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    /// Read without a thread, so that closing it really closes the terminal.
    port: std::fs::File,
    pub parser: vt100::Parser,
    pub output: Vec<u8>,
    /// When the latest output came.
    pub arrived: Instant,
    modes_before: String,
    /// What it says to the questions at the start. Without any, a quick quit waits for a moment.
    pub answers: Option<&'static str>,
}

/// Lends the terminal's descriptor to `filedescriptor`, which can copy it without `unsafe` here.
struct Descriptor(std::os::fd::RawFd);

impl std::os::fd::AsRawFd for Descriptor {
    fn as_raw_fd(&self) -> std::os::fd::RawFd {
        self.0
    }
}

impl Terminal {
    pub fn run(command: CommandBuilder, cols: u16, rows: u16) -> Self {
        let pty = native_pty_system()
            .openpty(PtySize {
                rows,
                cols,
                pixel_width: cols.saturating_mul(12),
                pixel_height: rows.saturating_mul(24),
            })
            .unwrap();
        let modes_before = format!("{:?}", pty.master.get_termios());
        let port =
            filedescriptor::FileDescriptor::dup(&Descriptor(pty.master.as_raw_fd().unwrap()))
                .unwrap()
                .as_file()
                .unwrap();
        let child = pty.slave.spawn_command(command).unwrap();
        Self {
            child,
            master: pty.master,
            port,
            parser: vt100::Parser::new(rows.try_into().unwrap(), cols.try_into().unwrap(), 0),
            output: Vec::new(),
            arrived: Instant::now(),
            modes_before,
            answers: Some(PLAIN_ANSWERS),
        }
    }

    pub fn hanoi(home: &Path, arguments: &[&str]) -> Self {
        Self::run(command(home, HANOI, arguments), 80, 24)
    }

    pub fn send(&mut self, keys: &str) -> &mut Self {
        self.port.write_all(keys.as_bytes()).unwrap();
        self
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        kill_process(
            Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap(),
            signal,
        )
        .unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser
            .screen_mut()
            .set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        self
    }

    /// Reads up to `most` bytes if they come within `wait`. Gives nothing once the program is gone.
    pub fn read(&mut self, wait: Duration, most: usize) -> Option<usize> {
        let port = self.port.as_fd();
        if poll(
            &mut [PollFd::new(&port, PollFlags::IN)],
            Some(&Timespec::try_from(wait).unwrap()),
        )
        .unwrap()
            == 0
        {
            return Some(0);
        }
        self.arrived = Instant::now();
        let mut bytes = vec![0; most.min(1 << 14)];
        let count = self.port.read(&mut bytes).ok().filter(|&count| count > 0)?;
        self.output.extend_from_slice(&bytes[..count]);
        self.parser.process(&bytes[..count]);
        if let Some(answers) = self.answers
            && bytes
                .windows(QUESTIONS.len())
                .any(|window| window == QUESTIONS)
        {
            let _ = self.port.write_all(answers.as_bytes());
        }
        Some(count)
    }

    pub fn text(&self) -> String {
        self.parser.screen().contents()
    }

    #[track_caller]
    pub fn wait_until(&mut self, what: &str, is_met: impl Fn(&Self) -> bool) -> &mut Self {
        let began = Instant::now();
        while !is_met(self) {
            let is_open = self.read(Duration::from_millis(20), usize::MAX).is_some();
            assert!(
                is_open && began.elapsed() < PATIENCE,
                "waited in vain for {what}:\n{}",
                self.text()
            );
        }
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, text: &str) -> &mut Self {
        self.wait_until(text, |terminal| terminal.text().contains(text))
    }

    pub fn is_restored(&self) -> bool {
        let screen = self.parser.screen();
        !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste())
            && screen.mouse_protocol_mode() == vt100::MouseProtocolMode::None
            && format!("{:?}", self.master.get_termios()) == self.modes_before
    }

    /// Reads to the end, and gives the exit code.
    #[track_caller]
    pub fn finish(&mut self) -> u32 {
        let began = Instant::now();
        while self.read(Duration::from_millis(100), usize::MAX).is_some() {
            assert!(
                began.elapsed() < PATIENCE,
                "it didn't end:\n{}",
                self.text()
            );
        }
        self.child.wait().unwrap().exit_code()
    }

    /// Closes the terminal under the program, and waits for that to end.
    #[track_caller]
    pub fn hang_up(self) {
        let Self {
            mut child,
            master,
            port,
            ..
        } = self;
        drop((master, port));
        let began = Instant::now();
        while child.try_wait().unwrap().is_none() {
            if began.elapsed() > PATIENCE {
                child.kill().unwrap();
                panic!("it outlived its terminal");
            }
            std::thread::sleep(Duration::from_millis(5));
        }
    }
}
