//! The quick way through a long list: a line that differs from the last only in its slots is read
//! by comparing bytes, and never cut into tokens.

use crate::notation::ListedMove;
use crate::notation::read::infer::{Mention, Shape, Sizes};
use crate::notation::read::options::Role;
use crate::notation::read::scan::{Item, Setting, common_start, plain_symbol};
use crate::puzzle::Peg;

/// More digits than this could overflow.
const MOST_DIGITS: usize = 18;

pub struct Pattern {
    /// Each slot, with the text before it.
    slots: Vec<(Vec<u8>, Role)>,
    ending: Vec<u8>,
    /// The peg that each byte names.
    pegs: Box<[Option<Peg>; 256]>,
    sizes: Sizes,
}

impl Pattern {
    /// The pattern of an item that fits `shape`, if it is a whole line with one byte for each peg.
    pub fn new(shape: &Shape, item: &Item) -> Option<Self> {
        let slots = shape.slots;
        let roles = [
            (slots.step, Role::Step),
            (slots.disk, Role::Disk),
            (Some(slots.from), Role::From),
            (Some(slots.to), Role::To),
        ];
        let is_whole = item.setting == Setting::Alone
            && !item.text.contains('\n')
            && common_start(&shape.model.tokens, &item.tokens) == shape.model.tokens.len();
        if !is_whole || item.spelling(slots.from).len() != 1 {
            return None;
        }
        let mut pattern = Self {
            slots: Vec::new(),
            ending: Vec::new(),
            pegs: Box::new([None; 256]),
            sizes: shape.sizes,
        };
        let text = item.text.as_bytes();
        let mut start: usize = 0;
        for (at, token) in item.tokens.iter().enumerate() {
            if let Some(&(_, role)) = roles.iter().find(|(slot, _)| *slot == Some(at)) {
                let before = text[start..token.span.start].to_vec();
                pattern.slots.push((before, role));
                start = token.span.end;
            }
        }
        pattern.ending = text[start..].to_vec();
        for byte in (0..=u8::MAX).filter(u8::is_ascii_alphanumeric) {
            let symbol = plain_symbol(char::from(byte).encode_utf8(&mut [0; 4]));
            pattern.pegs[usize::from(byte)] = symbol.and_then(|symbol| shape.naming.peg(symbol));
        }
        Some(pattern)
    }

    /// The length and the move of the line that `text` starts with, if it matches.
    #[inline]
    pub fn read(&self, text: &[u8], line: u64) -> Option<(usize, Mention)> {
        let mut rest = text;
        let mut listed = ListedMove {
            line,
            from: Peg::A,
            to: Peg::A,
            disk: None,
        };
        let mut step: Option<u64> = None;
        for (before, role) in &self.slots {
            rest = after(rest, before)?;
            match role {
                Role::Step => step = Some(take_number(&mut rest)?),
                Role::Disk => listed.disk = Some(self.sizes.size(take_number(&mut rest)?)),
                Role::From => listed.from = self.take_peg(&mut rest)?,
                Role::To => listed.to = self.take_peg(&mut rest)?,
            }
        }
        let ([b'\n', rest @ ..] | [b'\r', b'\n', rest @ ..]) = after(rest, &self.ending)? else {
            return None;
        };
        Some((text.len() - rest.len(), Mention::sure(listed, step)))
    }

    fn take_peg(&self, rest: &mut &[u8]) -> Option<Peg> {
        self.pegs[usize::from(*rest.split_off_first()?)]
    }
}

/// As `strip_prefix`, whose call to compare memory costs more than these few bytes do.
#[inline]
fn after<'a>(text: &'a [u8], prefix: &[u8]) -> Option<&'a [u8]> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.iter().eq(prefix).then_some(rest)
}

fn take_number(rest: &mut &[u8]) -> Option<u64> {
    let digits = rest.iter().take_while(|byte| byte.is_ascii_digit());
    let digits = rest.split_off(..digits.take(MOST_DIGITS).count())?;
    let append = |number: u64, digit: &u8| 10 * number + u64::from(digit - b'0');
    (!digits.is_empty()).then(|| digits.iter().fold(0, append))
}
