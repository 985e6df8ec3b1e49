//! The Windows console. It has no signals or job control, and it decodes keys itself.

use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::Sender;
use std::thread;

use crossterm::event::{
    self, DisableMouseCapture, EnableMouseCapture, KeyCode, KeyEvent, KeyEventKind, KeyModifiers,
    MouseButton, MouseEvent, MouseEventKind,
};
use crossterm::queue;
use ratatui::layout::Position;

use crate::app::{Input, Mouse};
use crate::settings::Key;
use crate::terminal::event::LoopEvent;

pub const HAS_LOCALES: bool = false;
/// Never reported here: a closed console ends the program itself.
pub const HUNG_UP: u8 = 129;

pub type Output = io::Stdout;

pub struct Signals;

pub fn catch_signals() -> io::Result<Signals> {
    Ok(Signals)
}

/// Starts the thread that reports keys and the mouse. It is never joined.
pub fn listen(_: Signals, events: &Sender<LoopEvent>) {
    let sender = events.clone();
    thread::spawn(move || {
        loop {
            let event = match event::read() {
                Ok(event::Event::Key(key)) => translate_key(key),
                Ok(event::Event::Mouse(mouse)) => translate_mouse(mouse),
                Ok(event::Event::Resize(..)) => Some(LoopEvent::Repaint),
                Ok(_) => None,
                Err(error) => {
                    let _ = sender.send(LoopEvent::Failed(error));
                    return;
                }
            };
            if let Some(event) = event {
                let _ = sender.send(event);
            }
        }
    });
}

fn translate_key(event: KeyEvent) -> Option<LoopEvent> {
    if event.kind == KeyEventKind::Release {
        return None;
    }
    // AltGr is reported as Ctrl and Alt together.
    let is_control = event.modifiers.contains(KeyModifiers::CONTROL)
        && !event.modifiers.contains(KeyModifiers::ALT);
    let key = match event.code {
        KeyCode::Char('c' | 'C') if is_control => return Some(LoopEvent::Input(Input::Quit)),
        KeyCode::Char('l' | 'L') if is_control => return Some(LoopEvent::Repaint),
        KeyCode::Char(character) if !is_control => Key::typing(character),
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

pub fn capture_mouse(out: &mut impl Write) -> io::Result<()> {
    queue!(out, EnableMouseCapture)
}

pub fn release_mouse(out: &mut impl Write) -> io::Result<()> {
    queue!(out, DisableMouseCapture)
}

/// The console hands over a paste as keys, so there are no marks to ask for.
pub fn mark_pastes(_: &mut impl Write) -> io::Result<()> {
    Ok(())
}

pub fn stop_marking_pastes(_: &mut impl Write) -> io::Result<()> {
    Ok(())
}

/// Mouse events aren't text here, so none can be left over for the shell.
pub fn ask_for_an_answer(_: &mut impl Write) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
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

pub fn terminal_output() -> io::Result<Output> {
    raw_output()
}

pub fn is_file(output: &Output) -> bool {
    !output.is_terminal()
}

pub fn widen_pipe(_: &Output) {}

pub fn discard_output() {}

pub fn discard_input() {}
