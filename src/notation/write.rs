//! Listing a route at the speed of a pipe.
//!
//! A solution is made of the same few sub-towers over and over, so each is worked out once. Without
//! step numbers its bytes are then simply copied. With them, each line is put together from three
//! ready-made pieces.

use std::collections::HashMap;
use std::io::{self, Write};

use crate::solver::{Call, Route, Step};

/// The longest call that is worked out once and reused.
const BLOCK_MOVES: u128 = 1 << 14;
/// What a pipe holds. Writes of just this size let the reader and the writer take turns evenly.
const WRITE_SIZE: usize = 1 << 16;
/// With room for two more pieces of any length that a `u8` can say, no copy needs a bounds check.
const BUFFER_SIZE: usize = WRITE_SIZE + 1024;

/// A way to list moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// `Step 1: move disk 1 from A to C`, and a last line with the total.
    Text,
    /// `1 3`.
    Pairs,
    /// `1,1,A,C`, under the header `step,disk,from,to`.
    Csv,
    /// One array of objects with the keys `step`, `disk`, `from` and `to`.
    Json,
}

impl Format {
    fn opening(self) -> &'static str {
        match self {
            Self::Text | Self::Pairs => "",
            Self::Csv => "step,disk,from,to\n",
            Self::Json => "[\n",
        }
    }

    /// What comes before the step number, if there is one.
    fn lead(self) -> Option<&'static str> {
        match self {
            Self::Text => Some("Step "),
            Self::Pairs => None,
            Self::Csv => Some(""),
            Self::Json => Some("{\"step\":"),
        }
    }

    /// What comes after the step number.
    fn tail(self, step: Step, is_last: bool) -> String {
        let disk = step.disk();
        let from = step.way().from();
        let to = step.way().to();
        let comma = if is_last { "" } else { "," };
        match self {
            Self::Text => format!(": move disk {disk} from {from} to {to}\n"),
            Self::Pairs => format!("{} {}\n", from.index() + 1, to.index() + 1),
            Self::Csv => format!(",{disk},{from},{to}\n"),
            Self::Json => {
                format!(",\"disk\":{disk},\"from\":\"{from}\",\"to\":\"{to}\"}}{comma}\n")
            }
        }
    }

    fn line(self, number: u128, step: Step, is_last: bool) -> String {
        let lead = self.lead().map(|lead| format!("{lead}{number}"));
        lead.unwrap_or_default() + &self.tail(step, is_last)
    }

    fn closing(self, moves: u128) -> String {
        match self {
            Self::Text => format!("Total: {moves} move{}\n", if moves == 1 { "" } else { "s" }),
            Self::Pairs | Self::Csv => String::new(),
            Self::Json => "]\n".to_owned(),
        }
    }
}

/// Writes every move of `route`, in constant memory. `out` needs no buffer of its own.
///
/// # Errors
///
/// Whatever `out` reports.
pub fn write_moves(route: &Route, format: Format, out: impl Write) -> io::Result<()> {
    write_moves_reporting(route, format, out, |_| ())
}

/// As [`write_moves`], telling `progress` now and then how many moves are written.
pub(crate) fn write_moves_reporting(
    route: &Route,
    format: Format,
    out: impl Write,
    mut progress: impl FnMut(u128),
) -> io::Result<()> {
    let mut sink = Sink {
        out,
        buffer: Box::new([0; BUFFER_SIZE]),
        filled: 0,
    };
    sink.write(format.opening().as_bytes())?;

    // The last line may end differently, so it is left out of the blocks.
    let mut body = route.clone();
    body.truncate(route.len().saturating_sub(1));
    let mut lines = format.lead().map(NumberedLines::new);
    let mut plain_blocks: HashMap<Call, Vec<u8>> = HashMap::new();
    let mut written: u128 = 0;
    for block in body.pieces(|call| call.len() <= BLOCK_MOVES) {
        match &mut lines {
            Some(lines) => lines.write(format, block, &mut sink)?,
            None => sink.write(
                plain_blocks
                    .entry(block)
                    .or_insert_with(|| render(format, block)),
            )?,
        }
        written += block.len();
        progress(written);
    }

    if let Some(step) = route.step(route.len()) {
        sink.write(format.line(route.len(), step, true).as_bytes())?;
    }
    progress(route.len());
    sink.write(format.closing(route.len()).as_bytes())?;
    sink.out.write_all(&sink.buffer[..sink.filled])?;
    sink.out.flush()
}

/// Gives `emit` each distinct step of a call once, and repeats what it made for the others.
fn unfold<T: Clone>(
    call: Call,
    emit: &mut impl FnMut(Step) -> Vec<T>,
    known: &mut HashMap<Call, Vec<T>>,
) -> Vec<T> {
    if let Some(items) = known.get(&call) {
        return items.clone();
    }
    let items = match call.step() {
        Some(step) => emit(step),
        None => call
            .parts()
            .map(|part| unfold(part, emit, known))
            .collect::<Vec<Vec<T>>>()
            .concat(),
    };
    known.insert(call, items.clone());
    items
}

fn render(format: Format, block: Call) -> Vec<u8> {
    unfold(
        block,
        &mut |step| format.tail(step, false).into_bytes(),
        &mut HashMap::new(),
    )
}

/// Room for the longest lead with the thousands of a 31-digit number, and for the longest tail.
const PIECE_SIZE: usize = 40;

/// Text padded to a fixed size, because a copy of known size takes no call. Only `USUAL` bytes are
/// copied unless the text is longer.
#[derive(Clone, Copy)]
struct Piece<const USUAL: usize> {
    bytes: [u8; PIECE_SIZE],
    len: u8,
}

impl<const USUAL: usize> Piece<USUAL> {
    fn new(text: &str) -> Self {
        let mut bytes = [0; PIECE_SIZE];
        bytes[..text.len()].copy_from_slice(text.as_bytes());
        Self {
            bytes,
            len: text.len() as u8,
        }
    }

    /// Copies the piece to `at`, and gives the place just after its text.
    fn put(&self, buffer: &mut [u8; BUFFER_SIZE], at: usize) -> usize {
        // An array is copied without a call, which a slice isn't sure to be.
        let place: &mut [u8; USUAL] = buffer[at..].first_chunk_mut().expect("there is room");
        *place = *self.bytes.first_chunk().expect("USUAL is under PIECE_SIZE");
        if usize::from(self.len) > USUAL {
            buffer[at + USUAL..at + PIECE_SIZE].copy_from_slice(&self.bytes[USUAL..]);
        }
        at + usize::from(self.len)
    }
}

/// Lines made of a head (the lead and the thousands), the last three digits, and a tail.
struct NumberedLines {
    lead: &'static str,
    thousands: u128,
    units: usize,
    head: Piece<16>,
    digits: Vec<Piece<4>>,
    tails: Vec<Piece<32>>,
    /// Each call's steps, as indices into `tails`.
    blocks: HashMap<Call, Vec<u16>>,
}

impl NumberedLines {
    fn new(lead: &'static str) -> Self {
        let digits = (0..1000)
            .map(|units| Piece::new(&units.to_string()))
            .collect();
        Self {
            lead,
            thousands: 0,
            units: 1,
            head: Piece::new(lead),
            digits,
            tails: Vec::new(),
            blocks: HashMap::new(),
        }
    }

    fn write(
        &mut self,
        format: Format,
        block: Call,
        sink: &mut Sink<impl Write>,
    ) -> io::Result<()> {
        let mut add_tail = |step: Step| {
            self.tails.push(Piece::new(&format.tail(step, false)));
            vec![self.tails.len() as u16 - 1]
        };
        let steps = unfold(block, &mut add_tail, &mut self.blocks);
        let mut rest: &[u16] = &steps;
        while !rest.is_empty() {
            let (done, filled) = self.fill(rest, &mut sink.buffer, sink.filled);
            sink.advance_to(filled)?;
            self.count(done);
            rest = &rest[done..];
        }
        Ok(())
    }

    /// Writes lines from `at` until the steps, the thousand or the buffer runs out. Gives how many,
    /// and where they end.
    fn fill(&self, steps: &[u16], buffer: &mut [u8; BUFFER_SIZE], mut at: usize) -> (usize, usize) {
        let head = self.head;
        let mut done = 0;
        for (&tail, digits) in steps.iter().zip(&self.digits[self.units..]) {
            if at >= WRITE_SIZE {
                break;
            }
            at = head.put(buffer, at);
            at = digits.put(buffer, at);
            at = self.tails[usize::from(tail)].put(buffer, at);
            done += 1;
        }
        (done, at)
    }

    fn count(&mut self, lines: usize) {
        self.units += lines;
        if self.units == self.digits.len() {
            self.thousands += 1;
            self.units = 0;
            self.head = Piece::new(&format!("{}{}", self.lead, self.thousands));
            if self.thousands == 1 {
                self.digits = (0..1000)
                    .map(|units| Piece::new(&format!("{units:03}")))
                    .collect();
            }
        }
    }
}

/// A buffer that is written out in whole pipefuls, with room past that for one more line.
struct Sink<W> {
    out: W,
    buffer: Box<[u8; BUFFER_SIZE]>,
    filled: usize,
}

impl<W: Write> Sink<W> {
    fn write(&mut self, mut bytes: &[u8]) -> io::Result<()> {
        while !bytes.is_empty() {
            let (now, later) = bytes.split_at(bytes.len().min(WRITE_SIZE - self.filled));
            self.buffer[self.filled..][..now.len()].copy_from_slice(now);
            self.advance_to(self.filled + now.len())?;
            bytes = later;
        }
        Ok(())
    }

    fn advance_to(&mut self, filled: usize) -> io::Result<()> {
        self.filled = filled;
        if filled >= WRITE_SIZE {
            self.out.write_all(&self.buffer[..WRITE_SIZE])?;
            self.buffer.copy_within(WRITE_SIZE..filled, 0);
            self.filled -= WRITE_SIZE;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Puzzle, Rules, Variant};
    use crate::solver::solve;

    fn plain(route: &Route, format: Format) -> String {
        let lines = (1..)
            .zip(route.steps())
            .map(|(number, step)| format.line(number, step, number == route.len()));
        format!(
            "{}{}{}",
            format.opening(),
            lines.collect::<String>(),
            format.closing(route.len())
        )
    }

    #[test]
    fn the_tuned_path_gives_the_plain_paths_bytes() {
        let standard = |variant, pegs, disks| {
            Puzzle::standard(Rules::new(variant, pegs).unwrap(), disks).unwrap()
        };
        let mut puzzles: Vec<Puzzle> = [0, 1, 2, 9, 10, 14, 15, 17]
            .map(|disks| standard(Variant::Classic, 3, disks))
            .into();
        puzzles.extend([
            standard(Variant::Classic, 3, 17).scrambled(7).unwrap(),
            standard(Variant::Classic, 4, 64),
            standard(Variant::Classic, 6, 64),
            standard(Variant::Adjacent, 3, 10),
            standard(Variant::Cyclic, 3, 11),
            standard(Variant::Bicolor, 3, 4),
        ]);
        for puzzle in puzzles {
            let route = solve(&puzzle).unwrap();
            for format in [Format::Text, Format::Pairs, Format::Csv, Format::Json] {
                let mut tuned = Vec::new();
                write_moves(&route, format, &mut tuned).unwrap();
                assert!(
                    tuned == plain(&route, format).as_bytes(),
                    "{format:?} of {puzzle:?}"
                );
            }
        }
    }
}
