//! The Windows console. It has no signals or job control, and it decodes keys itself.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, KeyCode, KeyEvent, KeyEventKind, KeyModifiers,
    MouseButton, MouseEvent, MouseEventKind,
};
use crossterm::queue;
use ratatui::layout::{Position, Size};
use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};

use crate::app::{Input, Mouse};
use crate::settings::Key;
use crate::terminal::environment::variable;
use crate::terminal::event::LoopEvent;

/// Crossterm would hand over an answer as keys.
pub const REPLIES_TO_QUERIES: bool = false;
pub const HAS_LOCALES: bool = false;
/// The exit code after the window has closed.
pub const HUNG_UP: u8 = 129;
const INTERRUPTED: u8 = 130;
const WINDOWS_11_22H2: u32 = 22621;
/// Two keys may well be pressed at once.
const SHORTEST_PASTE: usize = 3;
pub const KEYBOARD: &str = "CONIN$";

pub type Output = io::Stdout;
pub type TerminalOutput = io::Stdout;

pub struct Signals;

pub fn catch_signals() -> io::Result<Signals> {
    Ok(Signals)
}

/// Starts the threads that wait for the window's closing, for Ctrl-Break, and for Ctrl-C, which is
/// a key in raw mode. They are never joined.
pub fn report_signals(_: Signals, events: &Sender<LoopEvent>) {
    stop_after(
        async { ctrl_close().ok()?.recv().await },
        HUNG_UP,
        events.clone(),
    );
    stop_after(
        async { ctrl_c().ok()?.recv().await },
        INTERRUPTED,
        events.clone(),
    );
    stop_after(
        async { ctrl_break().ok()?.recv().await },
        INTERRUPTED,
        events.clone(),
    );
}

pub fn report_keys(events: &Sender<LoopEvent>) {
    let sender = events.clone();
    thread::spawn(move || {
        loop {
            match read_burst() {
                Ok(burst) => {
                    for event in as_one_paste(burst) {
                        let _ = sender.send(event);
                    }
                }
                Err(error) => {
                    let _ = sender.send(LoopEvent::Failed(error));
                    return;
                }
            }
        }
    });
}

/// Waits for an event, and gives it with all those that are waiting behind it.
fn read_burst() -> io::Result<Vec<LoopEvent>> {
    let mut burst: Vec<LoopEvent> = Vec::new();
    loop {
        burst.extend(match event::read()? {
            event::Event::Key(key) => translate_key(key),
            event::Event::Mouse(mouse) => translate_mouse(mouse),
            event::Event::Resize(..) => Some(LoopEvent::Repaint),
            _ => None,
        });
        if !event::poll(Duration::ZERO)? {
            return Ok(burst);
        }
    }
}

/// The console hands over a paste as keys, but all at once, as no hand types them.
fn as_one_paste(mut burst: Vec<LoopEvent>) -> Vec<LoopEvent> {
    let character = |event: &LoopEvent| match event {
        LoopEvent::Input(Input::Key(Key::Char(character))) => Some(*character),
        _ => None,
    };
    let text: String = burst.iter().filter_map(character).collect();
    if text.chars().count() >= SHORTEST_PASTE {
        burst.retain(|event| !matches!(event, LoopEvent::Input(Input::Key(_))));
        burst.push(LoopEvent::Input(Input::Paste(text)));
    }
    burst
}

/// It has only the characters of one font. Windows Terminal sets no variable where it is the
/// default terminal, as it is from Windows 11 22H2 on.
pub fn may_be_the_classic_console() -> bool {
    let signs = [
        "WT_SESSION",
        "TERM_PROGRAM",
        "ALACRITTY_WINDOW_ID",
        "ConEmuPID",
    ];
    let names_another = signs.into_iter().any(|name| variable(name).is_some());
    !names_another && windows_version::OsVersion::current().build < WINDOWS_11_22H2
}

/// Windows ends a program as soon as its handler for a signal returns. Tokio's handler never does,
/// which leaves some seconds for the last save.
fn stop_after(
    signal: impl Future<Output = Option<()>> + Send + 'static,
    code: u8,
    events: Sender<LoopEvent>,
) {
    thread::spawn(move || {
        let runtime = tokio::runtime::Builder::new_current_thread()
            .enable_all()
            .build()
            .ok()?;
        runtime.block_on(signal)?;
        events.send(LoopEvent::Stop(code)).ok()
    });
}

fn translate_key(event: KeyEvent) -> Option<LoopEvent> {
    if event.kind == KeyEventKind::Release {
        return None;
    }
    let control = event.modifiers.contains(KeyModifiers::CONTROL);
    let alt = event.modifiers.contains(KeyModifiers::ALT);
    let key = match event.code {
        // AltGr is reported as Ctrl and Alt together.
        KeyCode::Char(character) if control == alt => Key::typing(character),
        KeyCode::Char(character) if control => return control_key(character),
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    };
    Some(LoopEvent::Input(Input::Key(key)))
}

/// The letter is the one that the key types, which on a Cyrillic layout isn't a Latin one.
fn control_key(letter: char) -> Option<LoopEvent> {
    let key = Key::Char(letter).caseless();
    match key.on_a_latin_layout().unwrap_or(key) {
        Key::Char('c') => Some(LoopEvent::Input(Input::Quit)),
        Key::Char('l') => Some(LoopEvent::Repaint),
        _ => None,
    }
}

fn translate_mouse(event: MouseEvent) -> Option<LoopEvent> {
    let mouse = match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Mouse::Press,
        MouseEventKind::Drag(MouseButton::Left) => Mouse::Drag,
        MouseEventKind::Up(MouseButton::Left) => Mouse::Release,
        MouseEventKind::ScrollUp => Mouse::WheelUp,
        MouseEventKind::ScrollDown => Mouse::WheelDown,
        _ => return None,
    };
    let at = Position::new(event.column, event.row);
    Some(LoopEvent::Input(Input::Mouse(mouse, at)))
}

/// Columns and rows.
pub fn window_size() -> Option<(u16, u16)> {
    crossterm::terminal::size().ok()
}

/// The console doesn't tell.
pub const fn cell_size() -> Option<Size> {
    None
}

pub fn capture_mouse(out: &mut impl Write) -> io::Result<()> {
    queue!(out, EnableMouseCapture)
}

pub fn release_mouse(out: &mut impl Write) -> io::Result<()> {
    queue!(out, DisableMouseCapture)
}

/// The console decodes keys itself, so it has no modes to set.
pub fn set_modes(_: &mut impl Write) -> io::Result<()> {
    Ok(())
}

pub fn unset_modes(_: &mut impl Write) -> io::Result<()> {
    Ok(())
}

pub fn can_suspend() -> bool {
    false
}

pub fn ask_to_suspend() {}

pub fn stop_until_continued() {}

pub fn wait_for_the_foreground() {}

pub fn is_in_background() -> bool {
    false
}

/// Only the standard library's own handle turns UTF-8 into what a Windows console takes.
pub fn raw_output() -> io::Result<Output> {
    Ok(io::stdout())
}

pub fn terminal_output() -> io::Result<TerminalOutput> {
    raw_output()
}

pub fn is_file(output: &Output) -> bool {
    !output.is_terminal()
}

pub fn widen_pipe(_: &Output) {}

pub fn discard_output() {}

pub fn discard_input() {}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_burst_of_characters_is_a_paste_and_two_are_keys() {
        let burst = |text: &str| {
            let key = |character| LoopEvent::Input(Input::Key(Key::typing(character)));
            as_one_paste(text.chars().map(key).collect())
        };
        assert!(matches!(
            &burst("a quit")[..],
            [LoopEvent::Input(Input::Paste(_))]
        ));
        assert_eq!(burst("13").len(), 2);
    }

    #[test]
    fn ctrl_c_quits_on_any_layout_and_alt_with_a_letter_is_nothing() {
        let pressed =
            |letter, modifiers| translate_key(KeyEvent::new(KeyCode::Char(letter), modifiers));
        for letter in ['c', 'C', 'с', 'С'] {
            assert!(matches!(
                pressed(letter, KeyModifiers::CONTROL),
                Some(LoopEvent::Input(Input::Quit))
            ));
        }
        assert!(pressed('q', KeyModifiers::ALT).is_none());
        assert!(pressed('\\', KeyModifiers::ALT | KeyModifiers::CONTROL).is_some());
    }
}
