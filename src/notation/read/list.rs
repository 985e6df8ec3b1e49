//! Taking a list's moves a line at a time, and refusing whatever else could be one.

use std::collections::VecDeque;
use std::ops::RangeInclusive;

use super::aside::{self, Aside};
use super::clause::{pegs_in, says, shape, tokens_of};
use super::error::ReadError;
use super::lines::Line;
use super::listed::ListedMove;
use super::naming::Style;
use super::pattern::{Role, Values};
use super::reading::{Reading, pattern_of_header};
use super::token::{Kind, Token};
use super::vocabulary::Meaning;
use crate::puzzle::{Position, Puzzle};

const MAYBE_A_MOVE: &str = "this may be a move or only a remark, and the verdict depends on which";
const HALF_A_MOVE: &str = "this looks like a move, but it doesn't name two pegs, as in A to C";
const SEVERAL_MOVES: &str = "this seems to stand for several moves";
const REWORD: &str = "If it is a move, word it as the others are. If not, take it out";

pub struct List {
    pub reading: Reading,
    puzzle: Puzzle,
    /// The pattern was given, so nothing else is a move.
    is_stated: bool,
    /// The moves that haven't been handed on.
    pub moves: VecDeque<ListedMove>,
    pub count: u64,
    pub lines: Option<RangeInclusive<u64>>,
    /// Missing once a move has been illegal.
    pub position: Option<Position>,
    /// Where the disks would be if the list began elsewhere, and what to say if only that is legal.
    other_opening: Option<(Position, ReadError)>,
    /// The first step's number and the latest one's.
    steps: Option<(u64, u64)>,
    last_pattern: Option<usize>,
    /// How many lines the latest move came after the one before.
    spacing: u64,
    /// The shapes of the prose since the latest move, and of the prose before that move.
    prose: String,
    earlier_prose: String,
    /// Where one list may end, and where the latest may begin.
    split: Option<(u64, u64)>,
    /// The same for prose after the first move, which may yet prove to come after every move.
    first_prose: Option<(u64, u64)>,
    /// The latest clause was prose with a peg in it.
    has_loose_peg: bool,
    /// How many clauses with two values were no moves.
    unlike: u64,
}

impl List {
    pub const fn new(reading: Reading, puzzle: &Puzzle, is_stated: bool) -> Self {
        Self {
            reading,
            puzzle: *puzzle,
            is_stated,
            moves: VecDeque::new(),
            count: 0,
            lines: None,
            position: Some(puzzle.start()),
            other_opening: None,
            steps: None,
            last_pattern: None,
            spacing: 0,
            prose: String::new(),
            earlier_prose: String::new(),
            split: None,
            first_prose: None,
            has_loose_peg: false,
            unlike: 0,
        }
    }

    pub fn take(&mut self, line: &Line) -> Result<(), ReadError> {
        let tokens = tokens_of(&line.text, &self.reading.naming);
        let clauses = self.reading.clauses(&tokens);
        for &clause in &clauses {
            if let Some((values, pattern)) = self.reading.fit(clause) {
                self.take_move(line, &values, pattern)?;
            } else if let Some((prompt, values, pattern)) = self
                .reading
                .fit_after_prompt(clause)
                .filter(|_| self.count == 0)
            {
                self.take_first_move(line, prompt, &values, pattern)?;
            } else {
                self.take_aside(line, clause, clauses.len() == 1)?;
            }
        }
        Ok(())
    }

    /// The move from the start to the goal, as a title would name it.
    fn whole_way(&self, line: &Line) -> Option<ListedMove> {
        Some(ListedMove {
            line: line.number,
            from: self.puzzle.start().tower_peg()?,
            to: self.puzzle.goal().tower_peg()?,
            disk: None,
        })
    }

    fn after(&self, position: Option<Position>, listed: ListedMove) -> Option<Position> {
        Some(listed.apply(self.puzzle.rules(), &position?).ok()?.1)
    }

    /// `Goal: A -> C` is a title, and `Height: A -> C` is a prompt and a move.
    fn take_first_move(
        &mut self,
        line: &Line,
        prompt: &[Token],
        values: &Values,
        pattern: usize,
    ) -> Result<(), ReadError> {
        let listed = self.reading.listed(line.number, values)?;
        let may_be_a_title = Some(listed) == self.whole_way(line) && !line.text.contains('?');
        if may_be_a_title && prompt.len() == 1 && says(prompt, Meaning::Title) {
            return Ok(());
        }
        self.take_move(line, values, pattern)?;
        if may_be_a_title {
            let fix = format!("If it is only a title, add --skip {}", line.number);
            let error = ReadError::quoting(line.number, MAYBE_A_MOVE, &line.text, &fix);
            self.other_opening = Some((self.puzzle.start(), error));
        }
        Ok(())
    }

    fn take_move(&mut self, line: &Line, values: &Values, pattern: usize) -> Result<(), ReadError> {
        let listed = self.reading.listed(line.number, values)?;
        // A base case makes every other move.
        if self.last_pattern.replace(pattern) == Some(pattern) && self.reading.patterns.len() > 1 {
            let reason = "the moves have two wordings, and one may be a trace of the calls";
            let fix = "If so, give the wording of a real move with --pattern";
            return Err(ReadError::quoting(line.number, reason, &line.text, fix));
        }
        self.note_any_split(
            line.number,
            values.get(Role::Step).and_then(|it| it.number()),
        );
        self.position = self.after(self.position, listed);
        if let Some((other, error)) = self.other_opening.take() {
            match self.after(Some(other), listed) {
                Some(_) if self.position.is_none() => return Err(error),
                other => self.other_opening = other.map(|other| (other, error)),
            }
        }
        self.count += 1;
        self.has_loose_peg = false;
        self.lines = Some(self.lines.as_ref().map_or(line.number, |it| *it.start())..=line.number);
        self.moves.extend(self.split.is_none().then_some(listed));
        Ok(())
    }

    /// Prose may begin a new list, unless the steps run on past it, or it comes with every move.
    fn note_any_split(&mut self, line: u64, step: Option<u64>) {
        let is_routine =
            self.prose.is_empty() || self.count > 1 && self.earlier_prose == self.prose;
        self.confirm_first_prose();
        let is_new = match (self.steps, step) {
            (Some((_, last)), Some(step)) if last.checked_add(1) == Some(step) => false,
            (Some((first, last)), Some(step)) if step == first && last > first => true,
            _ => !is_routine,
        };
        if let Some(lines) = self.lines.as_ref().filter(|_| is_new && !self.is_stated) {
            let split = Some((self.split.map_or(*lines.end(), |it| it.0), line));
            if self.count == 1 {
                self.first_prose = split;
            } else {
                self.split = split;
            }
        }
        // A blank line starts no list, but may leave a doubt.
        let spacing = self.lines.as_ref().map_or(0, |lines| line - lines.end());
        if spacing > self.spacing
            && self.spacing > 0
            && self.prose.is_empty()
            && self.position.is_some()
        {
            let text =
                format!("a second list may start on line {line}. If so, choose one with --lines");
            self.other_opening = Some((self.puzzle.start(), ReadError::Ambiguous(text)));
        }
        self.spacing = spacing;
        self.steps = step.map(|step| (self.steps.map_or(step, |it| it.0), step));
        self.earlier_prose = std::mem::take(&mut self.prose);
    }

    fn confirm_first_prose(&mut self) {
        let unconfirmed = self.first_prose.take();
        self.split = self
            .split
            .or(unconfirmed.filter(|_| !self.prose.starts_with(&self.earlier_prose)));
    }

    fn take_aside(
        &mut self,
        line: &Line,
        clause: &[Token],
        is_alone: bool,
    ) -> Result<(), ReadError> {
        let (naming, pattern) = (&self.reading.naming, &self.reading.patterns[0]);
        let refuse =
            |reason: &str, fix: &str| Err(ReadError::quoting(line.number, reason, &line.text, fix));
        if let Some(name) = pattern.unknown_peg(clause) {
            let fix = "If the list has names of its own, give them from the left with --peg-names";
            return refuse(&format!("there is no peg {name}"), fix);
        }
        // A comment in a list of code is no part of it.
        let start = line.text.trim_start();
        let is_a_comment =
            (start.starts_with("# ") || start.starts_with("//")) && pattern.is_bare();
        let is_a_header = self.count == 0 && pattern_of_header(&line.text).is_some();
        if self.is_stated || is_a_comment || is_a_header {
            return Ok(());
        }
        let pegs = pegs_in(clause, naming).count();
        let is_a_label =
            clause.len() == 1 && (naming.style == Style::Numbered || pattern.len() > 2);
        // A move that is wrapped leaves a peg on each of two lines.
        let is_wrapped =
            self.has_loose_peg && pegs == 1 && clause.len() <= 2 && !line.text.contains([':', '=']);
        self.has_loose_peg = pegs > 0 && clause.len() > 2;
        let is_a_fragment = is_wrapped
            || pegs > 0 && !is_alone
            || pegs > 0 && !is_a_label && pattern.has_fragment(clause);
        let whole_way = self.whole_way(line);
        let ends = whole_way.map(|it| [it.from, it.to].map(|peg| self.reading.written(peg)));
        let as_a_move = whole_way.and_then(|it| self.after(self.position, it));
        let is_open = self.position.is_some_and(|it| it != self.puzzle.goal());
        let skip = format!("If it is no move, add --skip {}", line.number);
        let fix = if is_alone && (pegs < 2 || says(clause, Meaning::Denial)) {
            &skip
        } else {
            REWORD
        };
        match aside::classify(clause, naming, ends) {
            Aside::Drawing if !is_a_fragment => {
                self.has_loose_peg = false;
                return Ok(());
            }
            _ if is_a_label && pegs == 1 && line.text.trim_end().ends_with(':') => return Ok(()),
            Aside::MaybeAMove => return refuse(MAYBE_A_MOVE, fix),
            // A program that is stopped breaks off in mid-line, long after it has gone wrong.
            _ if is_a_fragment && pegs < 2 && self.position.is_none() && self.count > 1000 => {}
            Aside::HalfAMove => return refuse(HALF_A_MOVE, fix),
            _ if is_a_fragment => return refuse(HALF_A_MOVE, fix),
            Aside::Ellipsis if is_open && self.count > 0 => {
                return refuse(SEVERAL_MOVES, "Write out each of them");
            }
            Aside::Title if self.count == 0 => {
                let error = ReadError::quoting(line.number, MAYBE_A_MOVE, &line.text, REWORD);
                self.other_opening = as_a_move.map(|position| (position, error));
            }
            Aside::Title if as_a_move.is_some() || self.position.is_none() => {
                return refuse(MAYBE_A_MOVE, REWORD);
            }
            _ if self.count > 0 && is_open && says(clause, Meaning::Denial) => {
                return refuse(MAYBE_A_MOVE, fix);
            }
            _ => {}
        }
        let values = clause.iter().filter(|it| it.is_value()).count();
        self.unlike += u64::from(values > 1 && !clause.iter().all(|it| it.kind != Kind::Word));
        self.prose += &shape(clause);
        Ok(())
    }

    /// The text has ended.
    pub fn finish(&mut self) -> Result<(), ReadError> {
        self.confirm_first_prose();
        let Some(lines) = &self.lines else {
            return Ok(());
        };
        if let Some((end, start)) = self.split {
            return Err(ReadError::two_lists(
                &(*lines.start()..=end),
                &(start..=*lines.end()),
            ));
        }
        if self.count < 3 && self.unlike > self.count {
            let reason = "too few lines are alike to be sure which are moves; \
                          give their wording with --pattern";
            return Err(ReadError::at(*lines.start(), reason));
        }
        Ok(())
    }
}
