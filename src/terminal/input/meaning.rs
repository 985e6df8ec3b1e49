//! What a whole unit means: a key, a click, an answer, or nothing to us.

use ratatui::layout::{Position, Size};

use super::grammar::{ESC, Unit};
use crate::app::{Input, Mouse};
use crate::settings::Key;
use crate::terminal::event::LoopEvent;
use crate::terminal::queries::QueryReply;

pub const CTRL_C: u8 = 0x03;

pub fn of(unit: Unit) -> Option<LoopEvent> {
    match unit {
        Unit::Control(byte) => control_key(byte),
        Unit::Character(character) => Some(key(Key::typing(character))),
        Unit::Csi { body, last } => csi(str::from_utf8(body).ok()?, last),
        Unit::Ss3 { last } => keypad(last).or(named_by_letter(last)).map(key),
        Unit::String { kind, text } => {
            answer(kind, str::from_utf8(text).ok()?).map(LoopEvent::QueryReply)
        }
        Unit::X10Mouse(report) => x10_mouse(report),
        Unit::Other => None,
    }
}

pub const fn key(key: Key) -> LoopEvent {
    LoopEvent::Input(Input::Key(key))
}

const fn control_key(byte: u8) -> Option<LoopEvent> {
    Some(match byte {
        CTRL_C => LoopEvent::Input(Input::Quit),
        0x0c => LoopEvent::Repaint,
        0x1a => LoopEvent::SuspendKey,
        0x08 | 0x7f => key(Key::Backspace),
        b'\t' => key(Key::Tab),
        b'\r' | b'\n' => key(Key::Enter),
        ESC => key(Key::Esc),
        _ => return None,
    })
}

fn csi(body: &str, last: u8) -> Option<LoopEvent> {
    // The reply to DA1.
    if body.starts_with('?') && last == b'c' {
        return Some(LoopEvent::QueryReply(QueryReply::Attributes));
    }
    let digits = body.trim_start_matches(['<', '?']);
    let mark = &body[..body.len() - digits.len()];
    let numbers = digits
        .split_terminator(';')
        .map(|number| number.parse().ok());
    let numbers: Vec<u16> = numbers.collect::<Option<_>>()?;
    match (mark, &numbers[..], last) {
        // An SGR mouse report.
        ("<", &[button, column, row], b'M' | b'm') => mouse(button, last == b'm', column, row),
        // DSR 997, a change of colour scheme.
        ("?", &[997, _], b'n') => Some(LoopEvent::QueryReply(QueryReply::ColoursChanged)),
        // The reply to XTWINOPS 16.
        ("", &[6, height, width], b't') => Some(LoopEvent::QueryReply(QueryReply::CellSize(
            Size::new(width, height),
        ))),
        // A second number names a modifier.
        ("", &[number] | &[number, _], b'~') => named_by_number(number).map(key),
        ("", &[] | &[1, _], _) => named_by_letter(last).map(key),
        _ => None,
    }
}

fn answer(kind: u8, text: &str) -> Option<QueryReply> {
    match kind {
        // OSC 11.
        b']' => background(text.strip_prefix("11;")?).map(QueryReply::Background),
        // A DCS with the reply to XTVERSION.
        b'P' => Some(QueryReply::Name(text.strip_prefix(">|")?.to_lowercase())),
        _ => None,
    }
}

/// As in `rgb:1616/1818/1d1d`, with one to four digits for each part. An alpha may follow.
fn background(text: &str) -> Option<[u8; 3]> {
    let parts = text.strip_prefix("rgb:").or(text.strip_prefix("rgba:"))?;
    let mut levels = parts.split('/').map(|digits| {
        let level = u16::from_str_radix(digits, 16)
            .ok()
            .filter(|_| digits.len() <= 4)?;
        let most = 16_u32.pow(digits.len() as u32) - 1;
        Some(((u32::from(level) * 255 + most / 2) / most) as u8)
    });
    Some([levels.next()??, levels.next()??, levels.next()??])
}

/// What the keypad sends in its application mode, in a terminal that can't be got out of it.
const fn keypad(letter: u8) -> Option<Key> {
    match letter {
        b'M' => Some(Key::Enter),
        b'j'..=b'y' => Some(Key::Char((letter - b'j' + b'*') as char)),
        _ => None,
    }
}

const fn named_by_letter(letter: u8) -> Option<Key> {
    Some(match letter {
        b'A' => Key::Up,
        b'B' => Key::Down,
        b'C' => Key::Right,
        b'D' => Key::Left,
        b'H' => Key::Home,
        b'F' => Key::End,
        b'Z' => Key::BackTab,
        _ => return None,
    })
}

const fn named_by_number(number: u16) -> Option<Key> {
    Some(match number {
        1 | 7 => Key::Home,
        3 => Key::Delete,
        4 | 8 => Key::End,
        5 => Key::PageUp,
        6 => Key::PageDown,
        _ => return None,
    })
}

fn x10_mouse(report: [u8; 3]) -> Option<LoopEvent> {
    const RELEASE: u16 = 3;
    let [button, column, row] = report.map(|byte| u16::from(byte.saturating_sub(32)));
    if button == RELEASE {
        mouse(0, true, column, row)
    } else {
        mouse(button, false, column, row)
    }
}

/// Columns and rows count from 1.
fn mouse(button: u16, is_release: bool, column: u16, row: u16) -> Option<LoopEvent> {
    const SHIFT_ALT_AND_CTRL: u16 = 4 + 8 + 16;
    let mouse = match button & !SHIFT_ALT_AND_CTRL {
        0 if is_release => Mouse::Release,
        0 => Mouse::Press,
        32 => Mouse::Drag,
        64 => Mouse::WheelUp,
        65 => Mouse::WheelDown,
        _ => return None,
    };
    let at = Position::new(column.saturating_sub(1), row.saturating_sub(1));
    Some(LoopEvent::Input(Input::Mouse(mouse, at)))
}
