//! Reading keys and the mouse.

use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use ratatui::layout::Position;

use super::{Event, platform};
use crate::app::{Input, Mouse};
use crate::settings::Key;

/// Reads on a thread that is never joined, because a read on a closed terminal never returns.
pub fn forward(sender: Sender<Event>) {
    thread::spawn(move || {
        // Crossterm watches the size from its first poll, and the window may have changed before.
        if event::poll(Duration::ZERO).is_ok() {
            let _ = sender.send(Event::CheckSize);
        }
        loop {
            let event = match event::read() {
                Ok(event::Event::Key(key)) => translate_key(key),
                Ok(event::Event::Mouse(mouse)) => translate_mouse(mouse),
                Ok(event::Event::Resize(..)) => Some(Event::Repaint),
                // Pasted text runs no command.
                Ok(_) => None,
                Err(error) => return drop(sender.send(Event::Failed(error))),
            };
            if event.is_some_and(|event| sender.send(event).is_err()) {
                return;
            }
        }
    });
}

fn translate_key(event: KeyEvent) -> Option<Event> {
    let control = event.modifiers.contains(KeyModifiers::CONTROL);
    let alt = event.modifiers.contains(KeyModifiers::ALT);
    if event.kind == KeyEventKind::Release {
        return None;
    }
    let key = match event.code {
        KeyCode::Char(letter) if control && letter.is_ascii_alphabetic() => {
            match letter.to_ascii_lowercase() {
                'c' => return Some(Event::Input(Input::Quit)),
                'l' => return Some(Event::Repaint),
                'z' => {
                    platform::ask_to_suspend();
                    return None;
                }
                'h' => Key::Backspace,
                'j' => Key::Enter,
                _ => return None,
            }
        }
        // Windows reports AltGr as Ctrl and Alt together.
        KeyCode::Char(character) if control => {
            return alt.then_some(Event::Input(Input::Key(Key::Char(character))));
        }
        KeyCode::Char(character) => Key::typing(character),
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
    Some(Event::Input(if alt {
        Input::AltKey(key)
    } else {
        Input::Key(key)
    }))
}

fn translate_mouse(event: MouseEvent) -> Option<Event> {
    let mouse = match event.kind {
        MouseEventKind::Down(MouseButton::Left) => Mouse::Press,
        MouseEventKind::Drag(MouseButton::Left) => Mouse::Drag,
        MouseEventKind::Up(MouseButton::Left) => Mouse::Release,
        MouseEventKind::ScrollUp => Mouse::WheelUp,
        MouseEventKind::ScrollDown => Mouse::WheelDown,
        _ => return None,
    };
    Some(Event::Input(Input::Mouse(
        mouse,
        Position::new(event.column, event.row),
    )))
}
