//! Turning the bytes from a Unix terminal into keys and clicks.
//!
//! The Esc key and the start of an arrow key are the same byte, and only time tells them apart.
//! Crossterm's decoder has no sense of time, so it takes an arrow that a network has split for Esc
//! and a letter. This one says how long it will wait for more, and is told when that has passed.

use std::time::Duration;

use ratatui::layout::Position;

use crate::app::{Input, Mouse};
use crate::settings::Key;
use crate::terminal::event::LoopEvent;

const ESC: u8 = 0x1b;
const CTRL_C: u8 = 0x03;
const PASTE_END: &[u8] = b"\x1b[201~";
const LONGEST_SEQUENCE: usize = 32;

/// Short enough that Esc still feels instant.
const WAIT_AFTER_ESC: Duration = Duration::from_millis(60);
/// Nobody types Esc and `[` by hand, so the rest of such a sequence is worth a longer wait.
const WAIT_IN_A_SEQUENCE: Duration = Duration::from_millis(400);
const PAUSE_IN_A_PASTE: Duration = Duration::from_millis(100);

#[derive(Default)]
pub struct Decoder {
    /// The start of something whose end hasn't come.
    pending: Vec<u8>,
    paste: Paste,
}

/// Pasted text runs no command. Its end marker can get lost, so a silence ends it too.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Paste {
    #[default]
    None,
    Flowing,
    /// More text goes on with the paste, and a single key ends it.
    Paused,
}

/// What the pending bytes begin with.
enum Token {
    Event(LoopEvent),
    PasteStart,
    Unknown,
}

/// A token and its length, or nothing if its end hasn't come.
type Parsed = Option<(Token, usize)>;

impl Decoder {
    pub fn feed(&mut self, bytes: &[u8]) -> Vec<LoopEvent> {
        if self.paste == Paste::Paused {
            let is_one_key = bytes.len() < PASTE_END.len() && self.pending.is_empty();
            self.paste = if is_one_key {
                Paste::None
            } else {
                Paste::Flowing
            };
        }
        self.pending.extend_from_slice(bytes);
        self.decode()
    }

    /// How long to wait for more bytes before calling [`Self::time_out`].
    pub fn patience(&self) -> Option<Duration> {
        match (self.paste, &self.pending[..]) {
            (Paste::Flowing, _) => Some(PAUSE_IN_A_PASTE),
            (Paste::None, []) => None,
            (Paste::None, [ESC] | [ESC, ESC | b'O']) => Some(WAIT_AFTER_ESC),
            _ => Some(WAIT_IN_A_SEQUENCE),
        }
    }

    pub fn time_out(&mut self) -> Vec<LoopEvent> {
        if self.paste == Paste::Flowing {
            self.paste = Paste::Paused;
            return Vec::new();
        }
        let keys = match (std::mem::take(&mut self.paste), &self.pending[..]) {
            (Paste::None, [ESC]) => vec![Key::Esc],
            (Paste::None, [ESC, ESC]) => vec![Key::Esc, Key::Esc],
            (Paste::None, [ESC, b'O']) => vec![Key::Esc, Key::Char('O')],
            _ => Vec::new(),
        };
        self.pending.clear();
        keys.into_iter()
            .map(|key| LoopEvent::Input(Input::Key(key)))
            .collect()
    }

    fn decode(&mut self) -> Vec<LoopEvent> {
        let mut events: Vec<LoopEvent> = Vec::new();
        let mut rest = &self.pending[..];
        while !rest.is_empty() {
            let parsed = if self.paste == Paste::None {
                parse(rest)
            } else {
                parse_pasted(rest)
            };
            let Some((token, length)) = parsed else { break };
            if rest.starts_with(PASTE_END) {
                self.paste = Paste::None;
            }
            match token {
                Token::Event(event) => events.push(event),
                Token::PasteStart => self.paste = Paste::Flowing,
                Token::Unknown => {}
            }
            rest = &rest[length..];
        }
        self.pending = rest.to_vec();
        events
    }
}

const fn key(key: Key) -> Token {
    Token::Event(LoopEvent::Input(Input::Key(key)))
}

fn parse_pasted(bytes: &[u8]) -> Parsed {
    if bytes.starts_with(PASTE_END) {
        Some((Token::Unknown, PASTE_END.len()))
    } else if PASTE_END.starts_with(bytes) {
        None
    } else {
        Some((Token::Unknown, 1))
    }
}

fn parse(bytes: &[u8]) -> Parsed {
    match *bytes {
        [] | [ESC] | [ESC, ESC | b'O'] => None,
        // Some terminals send Option and an arrow as Esc and that arrow.
        [ESC, ESC, b'[' | b'O', ..] => Some((Token::Unknown, 1)),
        [ESC, b'[', ..] => parse_control_sequence(bytes),
        [ESC, b'O', last, ..] => Some((named_by_letter(last), 3)),
        // The Linux console sends this for Shift-Tab.
        [ESC, b'\t', ..] => Some((key(Key::BackTab), 2)),
        [ESC, ..] => Some((key(Key::Esc), 1)),
        [byte @ (..b' ' | 0x7f), ..] => Some((control_key(byte), 1)),
        _ => parse_character(bytes),
    }
}

const fn control_key(byte: u8) -> Token {
    match byte {
        CTRL_C => Token::Event(LoopEvent::Input(Input::Quit)),
        0x0c => Token::Event(LoopEvent::Repaint),
        0x1a => Token::Event(LoopEvent::SuspendKey),
        0x08 | 0x7f => key(Key::Backspace),
        b'\t' => key(Key::Tab),
        b'\r' | b'\n' => key(Key::Enter),
        _ => Token::Unknown,
    }
}

fn parse_character(bytes: &[u8]) -> Parsed {
    for length in 1..=4 {
        match str::from_utf8(bytes.get(..length)?) {
            Ok(text) => return Some((key(Key::typing(text.chars().next()?)), length)),
            Err(error) if error.error_len().is_some() => break,
            Err(_) => {}
        }
    }
    Some((Token::Unknown, 1))
}

/// `ESC [`, any numbers, and a last byte that says what they mean.
fn parse_control_sequence(bytes: &[u8]) -> Parsed {
    match *bytes.get(2)? {
        // A function key of the Linux console.
        b'[' => return bytes.get(3).map(|_| (Token::Unknown, 4)),
        // A terminal that lacks the newer mouse reports sends three raw bytes.
        b'M' => return bytes.get(3..6).map(|report| (old_mouse_report(report), 6)),
        _ => {}
    }
    let is_parameter = |byte: &&u8| (b'0'..=b'?').contains(byte);
    let end = 2 + bytes[2..].iter().take_while(is_parameter).count();
    let Some(&last) = bytes.get(end) else {
        return (end > LONGEST_SEQUENCE).then_some((Token::Unknown, end));
    };
    if !last.is_ascii_graphic() {
        // The sequence was cut short, and this byte begins the next thing.
        return Some((Token::Unknown, end));
    }
    let parameters = String::from_utf8_lossy(&bytes[2..end]);
    let numbers: Vec<u16> = parameters
        .trim_start_matches('<')
        .split(';')
        .map_while(|number| number.parse().ok())
        .collect();
    let token = match (last, &numbers[..]) {
        (b'M' | b'm', &[button, column, row]) => mouse(button, last == b'm', column, row),
        (b'~', &[200]) => Token::PasteStart,
        (b'~', &[number, ..]) => named_by_number(number),
        (b'c', _) if parameters.starts_with('?') => Token::Event(LoopEvent::Answer),
        _ => named_by_letter(last),
    };
    Some((token, end + 1))
}

const fn named_by_letter(letter: u8) -> Token {
    match letter {
        b'A' => key(Key::Up),
        b'B' => key(Key::Down),
        b'C' => key(Key::Right),
        b'D' => key(Key::Left),
        b'H' => key(Key::Home),
        b'F' => key(Key::End),
        b'Z' => key(Key::BackTab),
        _ => Token::Unknown,
    }
}

const fn named_by_number(number: u16) -> Token {
    match number {
        1 | 7 => key(Key::Home),
        3 => key(Key::Delete),
        4 | 8 => key(Key::End),
        5 => key(Key::PageUp),
        6 => key(Key::PageDown),
        _ => Token::Unknown,
    }
}

fn old_mouse_report(report: &[u8]) -> Token {
    const RELEASE: u16 = 3;
    let [button, column, row] = [0, 1, 2].map(|index| u16::from(report[index].saturating_sub(32)));
    if button == RELEASE {
        mouse(0, true, column, row)
    } else {
        mouse(button, false, column, row)
    }
}

/// Columns and rows count from 1.
fn mouse(button: u16, is_release: bool, column: u16, row: u16) -> Token {
    const SHIFT_ALT_AND_CTRL: u16 = 4 + 8 + 16;
    let mouse = match button & !SHIFT_ALT_AND_CTRL {
        0 if is_release => Mouse::Release,
        0 => Mouse::Press,
        32 => Mouse::Drag,
        64 => Mouse::WheelUp,
        65 => Mouse::WheelDown,
        _ => return Token::Unknown,
    };
    let at = Position::new(column.saturating_sub(1), row.saturating_sub(1));
    Token::Event(LoopEvent::Input(Input::Mouse(mouse, at)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    /// Feeds each read in turn. An empty one stands for a silence as long as the decoder waits.
    fn decoded(reads: &[&[u8]]) -> String {
        let mut decoder = Decoder::default();
        let mut words = Vec::new();
        for read in reads {
            let events = if read.is_empty() {
                decoder.time_out()
            } else {
                decoder.feed(read)
            };
            words.extend(events.into_iter().map(|event| match event {
                LoopEvent::Input(Input::Key(key)) => key.to_string(),
                LoopEvent::Input(Input::Mouse(mouse, at)) => format!("{mouse:?}@{},{}", at.x, at.y),
                other => format!("{other:?}"),
            }));
        }
        words.join(" ")
    }

    #[test]
    fn every_sequence_means_the_same_wherever_it_is_split() {
        for (bytes, expected) in [
            ("\x1b[C", "right"),
            ("\x1bOA", "up"),
            ("\x1b[1;5D", "left"),
            ("\x1b\x1b[A", "up"),
            ("\x1b\t\x1b[Z", "shift-tab shift-tab"),
            ("\x1b[5~\x1b[4~", "pageup end"),
            ("\x1bu", "esc u"),
            ("й \r\x7f", "й space enter backspace"),
            ("\x1b[E\x1b[[A\x1bOP\x1b[15~1", "1"),
            ("\x1b[\x03", "Input(Quit)"),
            (
                "\x1b[<0;14;12M\x1b[<32;1;1M\x1b[<0;2;3m",
                "Press@13,11 Drag@0,0 Release@1,2",
            ),
            ("\x1b[M !\"\x1b[M#!\"", "Press@0,1 Release@0,1"),
            ("\x1b[200~13q\x1b[A\x03\x1b[201~2", "2"),
            ("\x1b[?62;22c", "Answer"),
        ] {
            let bytes = bytes.as_bytes();
            assert_eq!(decoded(&[bytes]), expected);
            for split in 1..bytes.len() {
                assert_eq!(
                    decoded(&[&bytes[..split], &bytes[split..]]),
                    expected,
                    "{split}"
                );
            }
        }
    }

    #[test]
    fn a_silence_settles_what_is_pending() {
        assert_eq!(decoded(&[b"\x1b", b"", b"[C"]), "esc [ C");
        assert_eq!(decoded(&[b"\x1b\x1b", b""]), "esc esc");
        assert_eq!(decoded(&[b"\x1b\x1b\x1b", b""]), "esc esc esc");
        assert_eq!(decoded(&[b"\x1b[1;", b"", b"q"]), "q");
    }

    #[test]
    fn a_paste_with_no_end_gives_the_keyboard_back() {
        assert_eq!(decoded(&[b"\x1b[200~abc", b"", b"q"]), "q");
        assert_eq!(
            decoded(&[b"\x1b[200~abc", b"", b"", b"131232"]),
            "1 3 1 2 3 2"
        );
        assert_eq!(
            decoded(&[b"\x1b[200~abc", b"", b"more text\x1b[201~1"]),
            "1"
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1883),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn after_any_bytes_and_a_silence_a_key_is_heard(
            noise in r"(\x1b|\[|O|M|<|;|~|200|9|é|\PC){1,30}",
            cut in 1..4usize,
        ) {
            let noise = &noise.as_bytes()[..noise.len().saturating_sub(cut).max(1)];
            prop_assert!(decoded(&[noise, b"", b"", b"q"]).ends_with('q'));
        }
    }
}
