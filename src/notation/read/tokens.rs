//! Bytes into words, letters, numbers and marks.

use std::io::{self, Cursor, Read};

use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

use super::{MOVE_TEXT_LIMIT, ReadError};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Token {
    Word(Meaning),
    Letter(u8),
    /// Two letters that make no known word, which may be two pegs.
    Letters(u8, u8),
    Number(Number),
    Arrow,
    BackArrow,
    /// Punctuation that ends a title or a prompt.
    Stop,
    /// `is_data` for square and curly brackets, whose contents may run over several lines.
    Open {
        is_data: bool,
    },
    Close {
        is_data: bool,
    },
    LineEnd,
    End,
}

impl Token {
    pub const fn may_be_a_value(self) -> bool {
        let is_peg_word = matches!(
            self,
            Self::Word(Meaning::Left | Meaning::Middle | Meaning::Right)
        );
        is_peg_word || matches!(self, Self::Letter(_) | Self::Letters(..) | Self::Number(_))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Number {
    pub value: u64,
    pub digits: u8,
    /// Written as `1.` or `1)`.
    pub is_ordinal: bool,
    /// Followed by a slash, as in `1/7`.
    pub has_slash: bool,
    /// Negative, or with a fraction, so that it names nothing.
    pub is_improper: bool,
}

/// What a word does in a sentence about a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Step,
    Disk,
    Peg,
    From,
    To,
    Via,
    Move,
    /// Joins pegs without saying which is which.
    Link,
    Left,
    Middle,
    Right,
    /// Follows a number that is a tally.
    Unit,
    /// Begins a remark about the whole puzzle.
    Remark,
    Of,
    /// A number that is spelt out.
    Numeral(u8),
    /// Changes nothing.
    Filler,
    Prose,
}

const NUMERALS: [&str; 11] = [
    "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
];

fn meaning(word: &[u8]) -> Option<Meaning> {
    Some(match word {
        b"step" | b"turn" => Meaning::Step,
        b"disk" | b"disc" | b"ring" | b"plate" | b"piece" | b"size" => Meaning::Disk,
        b"peg" | b"rod" | b"post" | b"pole" | b"tower" | b"stack" | b"pin" | b"needle"
        | b"pillar" | b"column" | b"stick" | b"spindle" | b"source" | b"src" | b"target"
        | b"destination" | b"dest" | b"dst" => Meaning::Peg,
        b"from" | b"off" => Meaning::From,
        b"to" | b"onto" | b"into" | b"towards" => Meaning::To,
        b"via" | b"using" | b"through" => Meaning::Via,
        b"move" | b"moved" | b"moving" | b"take" | b"put" | b"place" | b"shift" | b"transfer" => {
            Meaning::Move
        }
        b"on" | b"goes" | b"go" => Meaning::Link,
        b"left" | b"leftmost" => Meaning::Left,
        b"middle" | b"mid" | b"centre" | b"center" => Meaning::Middle,
        b"right" | b"rightmost" => Meaning::Right,
        b"moves" | b"steps" | b"seconds" | b"ms" => Meaning::Unit,
        b"disks" | b"discs" | b"rings" | b"pegs" | b"rods" | b"poles" | b"towers" | b"total"
        | b"minimum" | b"hanoi" | b"solving" | b"solved" => Meaning::Remark,
        b"of" => Meaning::Of,
        b"the" | b"top" | b"number" | b"no" | b"and" | b"then" => Meaning::Filler,
        _ => Meaning::Numeral(
            NUMERALS
                .iter()
                .position(|numeral| numeral.as_bytes() == word)? as u8,
        ),
    })
}

type Decoded<R> = DecodeReaderBytes<io::Chain<Cursor<Vec<u8>>, R>, Vec<u8>>;

pub struct Tokens<R> {
    input: Decoded<R>,
    buffer: Vec<u8>,
    at: usize,
    filled: usize,
    line: u64,
    /// Bytes since the last peg, number or line end.
    idle: usize,
    /// A line or a bracket has just begun.
    is_at_opening: bool,
}

impl<R: Read> Tokens<R> {
    pub fn new(mut input: R) -> io::Result<Self> {
        let mut opening: Vec<u8> = Vec::new();
        input.by_ref().take(2).read_to_end(&mut opening)?;
        // UTF-16 without a byte-order mark shows in the zero beside its first letter.
        let encoding = match opening[..] {
            [1..=255, 0] => Some(UTF_16LE),
            [0, 1..=255] => Some(UTF_16BE),
            _ => None,
        };
        let mut decoder = DecodeReaderBytesBuilder::new();
        decoder
            .encoding(encoding)
            .utf8_passthru(true)
            .strip_bom(true);
        let input = decoder.build(Cursor::new(opening).chain(input));
        Ok(Self {
            input,
            buffer: vec![0; 1 << 16],
            at: 0,
            filled: 0,
            line: 1,
            idle: 0,
            is_at_opening: true,
        })
    }

    pub fn next(&mut self) -> Result<Token, ReadError> {
        let mut follows_gap = self.is_at_opening;
        loop {
            let Some(byte) = self.peek()? else {
                return Ok(Token::End);
            };
            let token = if byte.is_ascii_digit() {
                self.number(false)?
            } else if byte.is_ascii_alphabetic() {
                self.word()?
            } else {
                self.advance();
                let is_sign = byte == b'-'
                    && follows_gap
                    && self.peek()?.is_some_and(|next| next.is_ascii_digit());
                follows_gap = byte.is_ascii_whitespace() || byte == b',';
                if is_sign {
                    self.number(true)?
                } else if let Some(mark) = self.mark(byte)? {
                    mark
                } else {
                    continue;
                }
            };
            self.check_limit()?;
            if token == Token::LineEnd {
                self.line += 1;
                self.idle = 0;
            }
            self.is_at_opening = matches!(token, Token::LineEnd | Token::Open { .. });
            return Ok(token);
        }
    }

    /// Starts the count towards the limit again, as the text has come to something.
    pub const fn note_value(&mut self) {
        self.idle = 0;
    }

    fn check_limit(&self) -> Result<(), ReadError> {
        if self.idle > MOVE_TEXT_LIMIT {
            Err(ReadError::TooLong { line: self.line })
        } else {
            Ok(())
        }
    }

    #[inline]
    fn peek(&mut self) -> Result<Option<u8>, ReadError> {
        if self.at == self.filled {
            self.refill()?;
        }
        Ok(self.buffer[..self.filled].get(self.at).copied())
    }

    #[cold]
    fn refill(&mut self) -> Result<(), ReadError> {
        self.check_limit()?;
        self.filled = loop {
            match self.input.read(&mut self.buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                read => break read?,
            }
        };
        self.at = 0;
        Ok(())
    }

    fn advance(&mut self) {
        self.at += 1;
        self.idle += 1;
    }

    #[inline]
    fn take_if(&mut self, wanted: impl Fn(&u8) -> bool) -> Result<Option<u8>, ReadError> {
        let byte = self.peek()?.filter(wanted);
        if byte.is_some() {
            self.advance();
        }
        Ok(byte)
    }

    fn number(&mut self, is_negative: bool) -> Result<Token, ReadError> {
        let mut number = Number {
            is_improper: is_negative,
            ..Number::default()
        };
        while let Some(digit) = self.take_if(u8::is_ascii_digit)? {
            number.value = number
                .value
                .saturating_mul(10)
                .saturating_add((digit - b'0').into());
            number.digits = number.digits.saturating_add(1);
        }
        let ending = self.peek()?;
        number.is_ordinal = matches!(ending, Some(b'.' | b')'));
        number.has_slash = ending == Some(b'/');
        if self.take_if(|&byte| byte == b'.')?.is_some() {
            while let Some(digit) = self.take_if(u8::is_ascii_digit)? {
                number.is_ordinal = false;
                number.is_improper |= digit != b'0';
            }
        }
        Ok(Token::Number(number))
    }

    fn word(&mut self) -> Result<Token, ReadError> {
        let (mut letters, mut length) = ([0_u8; 16], 0);
        while let Some(letter) = self.take_if(u8::is_ascii_alphabetic)? {
            letters[length.min(letters.len() - 1)] = letter;
            length += 1;
        }
        let first = letters[0];
        letters.make_ascii_lowercase();
        let word = &letters[..length.min(letters.len())];
        let before_digit = self.peek()?.is_some_and(|byte| byte.is_ascii_digit());
        Ok(match (word, meaning(word)) {
            (_, Some(meaning)) => Token::Word(meaning),
            (b"d", _) if before_digit => Token::Word(Meaning::Disk),
            (b"p" | b"r" | b"t", _) if before_digit => Token::Word(Meaning::Peg),
            ([_], _) => Token::Letter(first),
            (&[first, second], _) => Token::Letters(first, second),
            _ => Token::Word(Meaning::Prose),
        })
    }

    /// Gives nothing for spaces, quotes and separators.
    fn mark(&mut self, byte: u8) -> Result<Option<Token>, ReadError> {
        Ok(Some(match byte {
            b'\n' => Token::LineEnd,
            b'\r' => {
                self.take_if(|&next| next == b'\n')?;
                Token::LineEnd
            }
            b'>' => Token::Arrow,
            b'<' => Token::BackArrow,
            b':' | b'?' | b'!' | b'=' | b'.' => Token::Stop,
            b'(' | b'[' | b'{' => Token::Open {
                is_data: byte != b'(',
            },
            b')' | b']' | b'}' => Token::Close {
                is_data: byte != b')',
            },
            b'^' => Token::Word(Meaning::Prose),
            0x1b => return self.skip_colour_code().map(|()| None),
            0xc0.. => return self.symbol(byte),
            _ => return Ok(None),
        }))
    }

    fn skip_colour_code(&mut self) -> Result<(), ReadError> {
        if self.take_if(|&byte| byte == b'[')?.is_some() {
            while self.take_if(|byte| (b'0'..=b'?').contains(byte))?.is_some() {}
            self.take_if(u8::is_ascii_alphabetic)?;
        }
        Ok(())
    }

    fn symbol(&mut self, lead: u8) -> Result<Option<Token>, ReadError> {
        let mut bytes = [lead, 0, 0, 0];
        let mut length = 1;
        while length < bytes.len()
            && let Some(byte) = self.take_if(|byte| (0x80..0xc0).contains(byte))?
        {
            bytes[length] = byte;
            length += 1;
        }
        Ok(
            match str::from_utf8(&bytes[..length])
                .ok()
                .and_then(|text| text.chars().next())
            {
                Some('←' | '⟵' | '⇐' | '⟸' | '⬅' | '◀' | '◄' | '↤' | '⇦' | '⇠' | '⇽' | '↞') => {
                    Some(Token::BackArrow)
                }
                Some('→'..='⇿' | '➔'..='➾' | '⟶'..='⟿' | '⮕' | '▶' | '►' | '»') => {
                    Some(Token::Arrow)
                }
                Some(letter) if letter.is_alphabetic() => {
                    while self.take_if(u8::is_ascii_alphabetic)?.is_some() {}
                    Some(Token::Word(Meaning::Prose))
                }
                _ => None,
            },
        )
    }
}
