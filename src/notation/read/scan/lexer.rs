//! Cutting a line into tokens, in any script.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::english;
use super::token::{Cue, GLUE, Kind, Meaning, PegWord, Symbol, Token, count, has_cue};

pub struct Lexer<'a> {
    text: &'a str,
    own_names: &'a [String],
    at: usize,
    line: u64,
    follows_space: bool,
    tokens: Vec<Token>,
}

impl<'a> Lexer<'a> {
    /// The tokens of `text`, which starts on `line`, for a board of `pegs` pegs.
    pub fn run(text: &'a str, line: u64, pegs: u8, own_names: &'a [String]) -> Vec<Token> {
        let mut lexer = Self {
            text,
            own_names,
            at: 0,
            line,
            follows_space: true,
            tokens: Vec::new(),
        };
        while let Some(character) = lexer.peek() {
            let start = lexer.at;
            if let Some(kind) = lexer.read(character) {
                let end = lexer.tokens.last().map_or(0, |last| last.span.end);
                lexer.tokens.push(Token {
                    kind,
                    span: start..lexer.at,
                    line: lexer.line,
                    follows_space: std::mem::take(&mut lexer.follows_space),
                    follows_gap: is_gap(&text[end..start]) || text[..start].ends_with("| "),
                });
            }
        }
        demote_roles(text, &mut lexer.tokens);
        // The words of a prompt are no reason to doubt the packed move after it.
        let mut tokens = lexer.tokens;
        let asks = has_cue(&tokens, Cue::Prompt);
        let ends_a_prompt = |token: &Token| token.is("?") || asks && token.is(":");
        let prompt = tokens.iter().rposition(ends_a_prompt);
        let rest = tokens.split_off(prompt.map_or(0, |end| end + 1));
        tokens.extend(unpack(text, rest, pegs));
        tokens
    }

    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    fn peek(&self) -> Option<char> {
        self.rest().chars().next().map(plain)
    }

    fn take_if(&mut self, wanted: impl Fn(char) -> bool) -> Option<char> {
        let character = self.rest().chars().next()?;
        wanted(plain(character)).then(|| {
            self.at += character.len_utf8();
            plain(character)
        })
    }

    fn read(&mut self, first: char) -> Option<Kind> {
        if let Some(own) = self.own_name() {
            return Some(Kind::Value(own));
        }
        if first.is_ascii_digit() {
            return Some(Kind::Value(self.number()));
        }
        self.take_if(|_| true);
        if first.is_alphabetic() {
            Some(self.word(first))
        } else {
            self.mark(first)
        }
    }

    /// Names that are numbers or single letters are read as such, and matched later.
    fn own_name(&mut self) -> Option<Symbol> {
        let starts_here = |name: &str| {
            let (start, after) = self.rest().split_at_checked(name.len()).unwrap_or_default();
            let joint = name.chars().last().zip(after.chars().next());
            let runs_on = joint.is_some_and(|(last, next)| is_same_word(last, next));
            !runs_on && plain_symbol(name).is_none() && start.to_lowercase() == name.to_lowercase()
        };
        let names = self.own_names.iter().enumerate();
        let found = names.filter(|(_, name)| starts_here(name));
        let (index, name) = found.max_by_key(|(_, name)| name.len())?;
        self.at += name.len();
        Some(Symbol::Own(index))
    }

    fn digits(&mut self) -> u64 {
        let mut value: u64 = 0;
        while let Some(digit) = self.take_if(|next| next.is_ascii_digit()) {
            let digit = u64::from(digit as u8 - b'0');
            value = value.saturating_mul(10).saturating_add(digit);
        }
        value
    }

    fn number(&mut self) -> Symbol {
        let whole = self.digits();
        if matches!(self.rest().as_bytes(), [b'.', b'0'..=b'9', ..]) {
            self.at += 1;
            if self.digits() > 0 {
                return Symbol::Improper;
            }
        }
        Symbol::Number(whole)
    }

    fn word(&mut self, first: char) -> Kind {
        let mut word: String = first.to_lowercase().collect();
        while let Some(letter) = self.take_if(|next| is_same_word(first, next)) {
            word.extend(letter.to_lowercase());
        }
        let is_before_digit = self.peek().is_some_and(|next| next.is_ascii_digit());
        let follows_label = self.tokens.last().is_some_and(|last| {
            use Meaning::{Disk, From, Peg, Step, To};
            matches!(last.meaning(), Some(Step | Disk | Peg | From | To))
        });
        match word.as_str() {
            "n" if self.rest().trim_start().starts_with('=') => known_word("disks"),
            "then" => Kind::Mark(';'),
            "d" if is_before_digit => known_word("disk"),
            "p" | "r" | "t" if is_before_digit => known_word("peg"),
            _ if word.len() == 1 => Kind::Value(Symbol::Letter(first)),
            _ => english::numeral(&word)
                .filter(|_| follows_label)
                .map(Symbol::Number)
                .or(english::peg(&word))
                .map_or_else(|| known_word(&word), Kind::Value),
        }
    }

    /// Gives nothing for what only dresses the text: spaces, quotes, emphasis and colours.
    fn mark(&mut self, mark: char) -> Option<Kind> {
        let is_before_digit = self.peek().is_some_and(|next| next.is_ascii_digit());
        let starts_value =
            self.follows_space || self.tokens.last().is_some_and(|last| last.is("([{,"));
        Some(Kind::Mark(match mark {
            '-' if is_before_digit && starts_value => {
                self.number();
                return Some(Kind::Value(Symbol::Improper));
            }
            // These begin the items of a list.
            '-' | '•' if self.peek() == Some(' ') && self.is_at_a_start() => return None,
            // At the start of a line it quotes or prompts.
            '>' if self.tokens.last().is_none_or(|last| last.line < self.line) => return None,
            '>' | '⮕' | '▶' | '►' => self.arrow('→'),
            '<' | '←' | '⟵' | '⇐' | '⟸' | '⬅' | '◀' | '◄' | '↤' | '⇦' | '⇠' | '⇽' | '↞' => {
                '←'
            }
            '»' if self.follows_space => '→',
            '→'..='⇿' | '➔'..='➾' | '⟶'..='⟿' => self.arrow('→'),
            '\\' => return self.command(),
            '\x1b' => {
                self.skip_colour_code();
                return None;
            }
            '*' | '_' | '`' | '$' | '"' | '\'' | '«' | '»' | '‘'..='‟' | '\u{fe0f}' => {
                return None;
            }
            '\u{200b}'..='\u{200f}' | '\u{feff}' => return None,
            _ if mark.is_whitespace() || mark.is_control() => {
                self.line += u64::from(mark == '\n');
                self.follows_space = true;
                return None;
            }
            _ => mark,
        }))
    }

    fn is_at_a_start(&self) -> bool {
        let last = self.tokens.last();
        let gap = |last: &Token| is_gap(&self.text[last.span.end..self.at]);
        last.is_none_or(|last| last.line < self.line || last.is(",;.:=?") || gap(last))
    }

    /// Takes back the shaft of an arrow, which may be of any length.
    fn arrow(&mut self, head: char) -> char {
        while self.tokens.pop_if(|last| last.is("-=─—–→")).is_some() {}
        head
    }

    /// A backslash begins a command of LaTeX, of which only the arrows matter.
    fn command(&mut self) -> Option<Kind> {
        self.follows_space = true;
        if self.take_if(|next| "()[]\\,;! ".contains(next)).is_some() {
            return None;
        }
        let mut name = String::new();
        while let Some(letter) = self.take_if(|next| next.is_ascii_alphabetic()) {
            name.push(letter.to_ascii_lowercase());
        }
        match name.as_str() {
            "to" | "mapsto" => Some(Kind::Mark('→')),
            "gets" => Some(Kind::Mark('←')),
            "dots" | "ldots" | "cdots" | "vdots" => Some(Kind::Mark('…')),
            _ if name.ends_with("rightarrow") => Some(Kind::Mark('→')),
            _ if name.ends_with("leftarrow") => Some(Kind::Mark('←')),
            _ => None,
        }
    }

    fn skip_colour_code(&mut self) {
        if self.take_if(|next| next == '[').is_some() {
            while self.take_if(|next| ('0'..='?').contains(&next)).is_some() {}
            self.take_if(|next| next.is_ascii_alphabetic());
        }
    }
}

fn is_gap(between_tokens: &str) -> bool {
    let spaces = between_tokens.contains("  ") || between_tokens.contains('\t');
    spaces && !between_tokens.contains('\n')
}

/// The number or single Latin letter that `name` is, if it is one.
pub fn plain_symbol(name: &str) -> Option<Symbol> {
    match name.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => Some(Symbol::Letter(char::from(*letter))),
        _ => name.parse().ok().map(Symbol::Number),
    }
}

/// The ASCII that does the work of another script's digit, wide letter or punctuation.
fn plain(character: char) -> char {
    let shifted = |from: char, to: char| {
        char::from_u32(character as u32 - from as u32 + to as u32).unwrap_or(character)
    };
    match character {
        '\0'..='\x7f' => character,
        '！'..='～' => shifted('！', '!'),
        '٠'..='٩' => shifted('٠', '0'),
        '۰'..='۹' => shifted('۰', '0'),
        '०'..='९' => shifted('०', '0'),
        '০'..='৯' => shifted('০', '0'),
        '๐'..='๙' => shifted('๐', '0'),
        '、' | '،' => ',',
        '。' | '।' => '.',
        _ => character,
    }
}

/// Chinese, Japanese and Korean set a peg's name right against their words, so each of their
/// characters is a word by itself, and a script without capitals doesn't run into one with them.
fn is_same_word(first: char, next: char) -> bool {
    let has_case = |letter: char| letter.is_lowercase() || letter.is_uppercase();
    let is_spaced = |letter: char| letter.is_alphabetic() && letter < '\u{2e80}';
    is_spaced(first) && is_spaced(next) && has_case(first) == has_case(next)
}

fn known_word(word: &str) -> Kind {
    let mut hasher = DefaultHasher::new();
    word.hash(&mut hasher);
    let (hash, meaning) = (hasher.finish(), english::meaning(word));
    Kind::Word { hash, meaning }
}

/// In `source peg A` and `src='A'` the role only introduces the peg.
fn demote_roles(text: &str, tokens: &mut [Token]) {
    for index in 0..tokens.len() {
        let word = match tokens[index].symbol() {
            Some(Symbol::PegWord(PegWord::Source)) => "from",
            Some(Symbol::PegWord(PegWord::Spare)) => "via",
            Some(Symbol::PegWord(PegWord::Target)) => "to",
            _ => continue,
        };
        let rest = &tokens[index + 1..];
        let is_between = |token: &&Token| token.is(":=(") || token.means(Meaning::Peg);
        let (between, rest) = rest.split_at(rest.iter().take_while(is_between).count());
        let introduces = rest.first().is_some_and(|next| {
            let is_short = text[next.span.clone()].len() == 1;
            let is_disk = next.number().is_some() && between.iter().any(Token::opens);
            next.is_value() && is_short && !is_disk
        });
        if introduces {
            let is_key = between.iter().any(|token| token.is(":="));
            tokens[index].kind = known_word(if is_key { word } else { "peg" });
        }
    }
}

/// Parts two pegs that are written as one word or number, where the line leaves no doubt of it.
fn unpack(text: &str, tokens: Vec<Token>, pegs: u8) -> Vec<Token> {
    let halves = |token: &Token| -> Option<[Symbol; 2]> {
        let (first, second) = text.get(token.span.clone())?.split_at_checked(1)?;
        let is_packable =
            second.len() == 1 && (token.is_unknown_word() || token.number().is_some());
        is_packable.then(|| Some([plain_symbol(first)?, plain_symbol(second)?]))?
    };
    let is_peg = |half: &Symbol| match *half {
        Symbol::Letter(letter) => letter.to_ascii_uppercase() < char::from(b'A' + pegs),
        Symbol::Number(digit) => digit <= u64::from(pegs),
        _ => false,
    };
    let is_packed = |token: &Token| halves(token).is_some_and(|both| both.iter().all(is_peg));
    let is_ordinal = tokens.get(1).is_some_and(|second| second.is(".):")) && tokens.len() > 2;
    let (ordinal, body) = tokens.split_at(is_ordinal.into());
    let has_names = body.iter().any(Token::is_name);
    let has_words = body.iter().any(|it| it.is_word() && halves(it).is_none());
    let has_packed_word = body.iter().any(|token| token.is_word() && is_packed(token));
    let are_all_packed = body.iter().all(|it| it.number().is_none() || is_packed(it));
    let is_a_run = !has_words || count(body, is_packed) >= 3;
    let parts_numbers = !has_names && !has_packed_word && are_all_packed && is_a_run;

    let mut parted: Vec<Token> = ordinal.to_vec();
    for token in body {
        let is_in_capitals = || !text[token.span.clone()].contains(char::is_lowercase);
        let is_a_pair = is_packed(token) && (!has_names || is_in_capitals());
        let is_among_pairs = has_packed_word && !has_names && !has_words;
        let is_parted = if token.is_word() {
            is_a_pair || is_among_pairs
        } else {
            parts_numbers
        };
        parted.push(token.clone());
        if let Some([first, second]) = halves(token).filter(|_| is_parted) {
            let (at, middle) = (parted.len() - 1, token.span.start + 1);
            (parted[at].kind, parted[at].span.end) = (Kind::Value(first), middle);
            let part = |kind: Kind, end: usize| Token {
                kind,
                span: middle..end,
                line: token.line,
                follows_space: false,
                follows_gap: false,
            };
            parted.push(part(Kind::Mark(GLUE), middle));
            parted.push(part(Kind::Value(second), token.span.end));
        }
    }
    parted
}
