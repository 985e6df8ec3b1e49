//! Where one thing that a terminal sends ends and the next begins, by the grammar of ECMA-48. This
//! needs no knowledge of what a sequence means, so one that we have never heard of does no harm.

pub const ESC: u8 = 0x1b;
const BEL: u8 = 0x07;
/// Ctrl-C, Ctrl-X and Ctrl-Z call off a string.
const CANCELS: [u8; 3] = [0x03, 0x18, 0x1a];

#[derive(Clone, Copy)]
pub enum Unit<'a> {
    Control(u8),
    Character(char),
    /// `ESC [`, then numbers and marks, and a last byte that says what they mean.
    Csi {
        body: &'a [u8],
        last: u8,
    },
    /// `ESC O` and a last byte, which some keys send. A number between them names a modifier.
    Ss3 {
        last: u8,
    },
    /// `ESC`, a byte that says what `kind` it is, and any text up to a terminator.
    String {
        kind: u8,
        text: &'a [u8],
    },
    /// The three raw bytes from a terminal that lacks the newer mouse reports.
    X10Mouse([u8; 3]),
    /// Alt and a key, a broken sequence, or bytes that are no text.
    Other,
}

/// A unit and its length, or nothing if its end hasn't come.
type Found<'a> = Option<(Unit<'a>, usize)>;

/// Whether `byte`, after an `ESC`, opens something longer.
pub const fn is_introducer(byte: u8) -> bool {
    matches!(byte, b'[' | b'O') || opens_a_string(byte)
}

pub const fn opens_a_string(byte: u8) -> bool {
    matches!(byte, b']' | b'P' | b'_' | b'^' | b'X')
}

pub fn first_unit(bytes: &[u8]) -> Found<'_> {
    match *bytes {
        [] | [ESC] | [ESC, ESC] | [ESC, ESC, b'[' | b'O'] => None,
        // Some terminals send Option and an arrow as Esc and that arrow.
        [ESC, ESC, b'[' | b'O', b'A'..=b'D', ..] => Some((Unit::Other, 1)),
        // A function key of the Linux console.
        [ESC, b'[', b'[', ..] => bytes.get(3).map(|_| (Unit::Other, 4)),
        [ESC, b'[', b'M', button, column, row, ..] => {
            Some((Unit::X10Mouse([button, column, row]), 6))
        }
        [ESC, b'[', b'M', ..] => None,
        [ESC, b'[' | b'O', ..] => csi(bytes),
        [ESC, kind, ..] if opens_a_string(kind) => string(bytes),
        [ESC, ..b' ' | 0x7f, ..] => Some((Unit::Control(ESC), 1)),
        [ESC, ..] => escape_sequence(bytes),
        [byte @ (..b' ' | 0x7f), ..] => Some((Unit::Control(byte), 1)),
        _ => character(bytes),
    }
}

fn csi(bytes: &[u8]) -> Found<'_> {
    let body_length = bytes[2..]
        .iter()
        .take_while(|byte| (b' '..=b'?').contains(byte))
        .count();
    let body = &bytes[2..2 + body_length];
    // Against the standard, rxvt ends some of its keys with a dollar sign.
    let digits = body.iter().take_while(|byte| byte.is_ascii_digit()).count();
    if digits > 0 && body.get(digits) == Some(&b'$') {
        return Some((Unit::Other, digits + 3));
    }
    let end = 2 + body_length;
    Some(match (bytes[1], *bytes.get(end)?) {
        (b'[', last @ b'@'..=b'~') => (Unit::Csi { body, last }, end + 1),
        (_, last @ b'@'..=b'~') => (Unit::Ss3 { last }, end + 1),
        // It was cut short, and this byte begins the next thing.
        _ => (Unit::Other, end),
    })
}

fn string(bytes: &[u8]) -> Found<'_> {
    let kind = bytes[1];
    let is_end = |byte: &u8| *byte == ESC || *byte == BEL && kind == b']' || CANCELS.contains(byte);
    let end = 2 + bytes[2..].iter().position(is_end)?;
    let unit = Unit::String {
        kind,
        text: &bytes[2..end],
    };
    match bytes[end..] {
        [ESC] => None,
        [ESC, b'\\', ..] => Some((unit, end + 2)),
        // With no terminator, the next sequence ends it.
        [ESC, next, ..] if is_introducer(next) => Some((unit, end)),
        // A bare ESC is how urxvt ends one.
        [ESC | BEL, ..] => Some((unit, end + 1)),
        _ => Some((Unit::Other, end)),
    }
}

/// `ESC`, any marks, and a last character. This is also what Alt and a key send.
fn escape_sequence(bytes: &[u8]) -> Found<'_> {
    let marks = bytes[1..]
        .iter()
        .take_while(|byte| (b' '..=b'/').contains(byte))
        .count();
    let end = 1 + marks;
    if bytes.get(end)?.is_ascii_control() {
        return Some((Unit::Other, end));
    }
    let (_, length) = character(&bytes[end..])?;
    Some((Unit::Other, end + length))
}

fn character(bytes: &[u8]) -> Found<'_> {
    for length in 1..=4 {
        match str::from_utf8(bytes.get(..length)?) {
            Ok(text) => return Some((Unit::Character(text.chars().next()?), length)),
            Err(error) if error.error_len().is_some() => break,
            Err(_) => {}
        }
    }
    Some((Unit::Other, 1))
}
