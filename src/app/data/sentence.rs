//! A sentence of typed parts, so that the screen and the voice can each put it in their own way.

use std::fmt;
use std::sync::LazyLock;
use std::time::Duration;

use jiff::civil::Date;

use crate::game::practice::ladder::Stars;
use crate::notation::words::{capitalised, disk_range, stopwatch};
use crate::puzzle::{Disk, Move, Peg};
use crate::settings::{Action, Keymap};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Words(String),
    Peg(Peg),
    Disk(Disk),
    /// A disk that opens a sentence, and so has a capital.
    Subject(Disk),
    /// The smallest and the largest of a range.
    Disks(u8, u8),
    /// Whichever key is bound to the action.
    Key(Action),
    /// The call to press that key.
    Press(Action),
    Duration(Duration),
    Date(Date),
    OutOf(usize, usize),
    /// How many are won.
    Stars(u8),
    /// What is shown, and what is said in its place.
    Symbol(&'static str, &'static str),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence(Vec<Part>);

/// Strings together anything that converts to a sentence: `sentence!["Move ", disk, " to ", peg]`.
macro_rules! sentence {
    ($($piece:expr),+ $(,)?) => {{
        use $crate::app::data::sentence::Sentence;
        Sentence::join([$(Sentence::from($piece)),+], "")
    }};
}
pub(crate) use sentence;

impl Sentence {
    pub fn parts(&self) -> &[Part] {
        &self.0
    }

    pub fn join(pieces: impl IntoIterator<Item = Self>, separator: &str) -> Self {
        let mut whole = Self::default();
        for (index, piece) in pieces.into_iter().enumerate() {
            whole.push_words(if index == 0 { "" } else { separator });
            piece.0.into_iter().for_each(|part| whole.push(part));
        }
        whole
    }

    /// The pieces between the separators, without any empty ones.
    pub fn split(&self, separator: &str) -> Vec<Self> {
        let (mut pieces, mut piece) = (Vec::new(), Self::default());
        for part in &self.0 {
            let Part::Words(words) = part else {
                piece.push(part.clone());
                continue;
            };
            for (index, words) in words.split(separator).enumerate() {
                if index > 0 {
                    pieces.push(std::mem::take(&mut piece));
                }
                piece.push_words(words);
            }
        }
        pieces.push(piece);
        pieces.retain(|piece| !piece.0.is_empty());
        pieces
    }

    fn push(&mut self, part: Part) {
        match part {
            Part::Words(words) => self.push_words(&words),
            other => self.0.push(other),
        }
    }

    /// Neighbouring words become one part, so that equality doesn't depend on the seams.
    fn push_words(&mut self, words: &str) {
        match self.0.last_mut() {
            Some(Part::Words(last)) => *last += words,
            _ if words.is_empty() => {}
            _ => self.0.push(Part::Words(words.to_owned())),
        }
    }
}

/// Reads plain prose, such as a lesson or an error of the library. A key is written as its action
/// in braces, as in `{undo}`.
impl From<&str> for Sentence {
    fn from(prose: &str) -> Self {
        let (mut sentence, mut rest) = (Self::default(), prose);
        while let Some(letter) = rest.chars().next() {
            let before = &prose[..prose.len() - rest.len()];
            if let Some((part, after)) = key(rest).or(formula(rest)).or(peg_a(before, rest)) {
                sentence.push(part);
                rest = after;
            } else {
                sentence.push_words(&rest[..letter.len_utf8()]);
                rest = &rest[letter.len_utf8()..];
            }
        }
        sentence
    }
}

/// Like the next two, this gives the part that `text` starts with, and what follows it.
fn key(text: &str) -> Option<(Part, &str)> {
    static NAMES: LazyLock<Keymap> = LazyLock::new(Keymap::default);
    let pressed = text.strip_prefix("Press ");
    let (name, after) = pressed.unwrap_or(text).strip_prefix('{')?.split_once('}')?;
    let action = NAMES.action_named(name)?;
    let part = pressed.map_or(Part::Key(action), |_| Part::Press(action));
    Some((part, after))
}

fn formula(text: &str) -> Option<(Part, &str)> {
    let power = ("^n - 1", " to the power n, minus 1,");
    [power, ("2 x ", "2 sets of "), (" + ", " plus ")]
        .into_iter()
        .find_map(|(shown, said)| Some((Part::Symbol(shown, said), text.strip_prefix(shown)?)))
}

/// Only this peg can be taken for a word. It is the article where it opens a sentence.
fn peg_a<'a>(before: &str, text: &'a str) -> Option<(Part, &'a str)> {
    let after = text.strip_prefix('A').filter(|it| it.starts_with(' '))?;
    let stands_alone = before.is_empty() || before.ends_with([' ', '\n']);
    let before = before.trim_end_matches(' ');
    let opens = before.is_empty() || before.ends_with(['.', ':', '?', '\n']);
    (stands_alone && (!opens || after.starts_with(" to "))).then_some((Part::Peg(Peg::A), after))
}

/// Each row is one `impl From<Type> for Sentence`.
macro_rules! conversions {
    ($($value:ident: $type:ty => $sentence:expr,)+) => {$(
        impl From<$type> for Sentence {
            fn from($value: $type) -> Self {
                $sentence
            }
        }
    )+};
}

conversions! {
    prose: String => prose.as_str().into(),
    prose: &String => prose.as_str().into(),
    other: &Sentence => other.clone(),
    part: Part => Self(vec![part]),
    peg: Peg => Part::Peg(peg).into(),
    disk: Disk => Part::Disk(disk).into(),
    way: Move => sentence![way.from(), " to ", way.to()],
    action: Action => Part::Key(action).into(),
    time: Duration => Part::Duration(time).into(),
    date: Date => Part::Date(date).into(),
    stars: Stars => Part::Stars(stars as u8).into(),
}

/// As it is written. Only a view knows the bindings, so a key stays in its braces.
impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Words(words) => f.write_str(words),
            Self::Peg(peg) => write!(f, "{peg}"),
            Self::Disk(disk) => write!(f, "{disk}"),
            Self::Subject(disk) => f.write_str(&capitalised(disk)),
            Self::Disks(smallest, largest) => f.write_str(&disk_range(*smallest, *largest)),
            Self::Key(action) => write!(f, "{{{}}}", action.name()),
            Self::Press(action) => write!(f, "Press {}", Self::Key(*action)),
            Self::Duration(time) => f.write_str(&stopwatch(*time)),
            Self::Date(date) => write!(f, "{date}"),
            Self::OutOf(count, total) => write!(f, "{count}/{total}"),
            Self::Stars(won) => (0..Stars::Unaided as u8)
                .try_for_each(|star| f.write_str(if star < *won { "★" } else { "☆" })),
            Self::Symbol(shown, _) => f.write_str(shown),
        }
    }
}

/// For drawing. To put one sentence in another use `sentence!`, as `format!` loses the parts.
impl fmt::Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|part| write!(f, "{part}"))
    }
}
