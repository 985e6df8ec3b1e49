//! Working out how a list is written, from its first lines.

use std::collections::HashMap;

use super::aside::{self, Aside};
use super::clause::{self, clauses, says, shape, tokens_of};
use super::error::ReadError;
use super::lines::Line;
use super::listed::{ListedMove, replay};
use super::naming::{Naming, Style};
use super::options::ReadOptions;
use super::pattern::{Pattern, Role, Values};
use super::roles::Table;
use super::token::{Kind, Token};
use super::vocabulary::{Meaning, meaning};
use crate::puzzle::{Peg, Puzzle};

/// The pattern is found in about this many clauses.
const SAMPLE_CLAUSES: usize = 256;
/// So many clauses that are alike are a list, and no chance.
const MIN_SURE_ROWS: usize = 3;

#[derive(Clone, Default)]
pub struct Reading {
    pub naming: Naming,
    /// A second one is the wording of a program's base case.
    pub patterns: Vec<Pattern>,
    first_peg: u64,
    disks: DiskNumbers,
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, Default)]
enum DiskNumbers {
    #[default]
    FromOne,
    FromZero,
    /// The largest disk is 1, and the smallest has this number.
    Downwards(u64),
}

/// A clause, and the number of its line.
type Row<'a> = (u64, Vec<Token<'a>>);

impl Reading {
    /// Gives nothing if no clause could be a move.
    pub fn of(
        lines: &[Line],
        puzzle: &Puzzle,
        options: &ReadOptions,
    ) -> Result<Option<Self>, ReadError> {
        let header = || lines.iter().find_map(|line| pattern_of_header(&line.text));
        let stated = options
            .pattern
            .clone()
            .or_else(|| header().filter(|_| options.columns.is_none()));
        let namings = Naming::all(puzzle, &options.peg_names);
        let mut reading = stated.and_then(|pattern| Self::with_pattern(&pattern, lines, &namings));
        if reading.is_none() && options.pattern.is_none() {
            reading = Self::inferred(lines, &namings, puzzle, options)?;
        }
        reading
            .map(|it| it.with_numbering(lines, puzzle, options))
            .transpose()
    }

    fn with_pattern(pattern: &Pattern, lines: &[Line], namings: &[Naming]) -> Option<Self> {
        let readings = namings.iter().rev().map(|naming| Self {
            naming: naming.clone(),
            patterns: vec![pattern.clone()],
            ..Self::default()
        });
        let counted = readings.map(|it| (it.values(lines).take(SAMPLE_CLAUSES).count(), it));
        let (_, reading) = counted.filter(|it| it.0 > 0).max_by_key(|it| it.0)?;
        Some(reading)
    }

    fn inferred(
        lines: &[Line],
        namings: &[Naming],
        puzzle: &Puzzle,
        options: &ReadOptions,
    ) -> Result<Option<Self>, ReadError> {
        // Numbers are everywhere, so they are the pegs only where no names are.
        let score = |(naming, rows): &(&Naming, Vec<Row>)| {
            let alike = by_shape(rows).first().map_or(0, Vec::len);
            let is_named = matches!(naming.style, Style::Named | Style::Joinable);
            let varies = alike > 1 && varies(rows, naming);
            let pegs: usize = rows
                .iter()
                .map(|row| clause::pegs_in(&row.1, naming).count())
                .sum();
            (
                is_named && varies && alike >= MIN_SURE_ROWS,
                alike,
                varies,
                if is_named { pegs } else { 0 },
            )
        };
        let candidates = namings
            .iter()
            .rev()
            .map(|naming| (naming, candidates(lines, naming)));
        // Initials are easily met by chance, so a list in them must name where the tower starts.
        let start = puzzle.start().tower_peg().map(Kind::Peg);
        let candidates = candidates.filter(|(naming, rows)| {
            let mut tokens = rows.iter().flat_map(|row| &row.1);
            naming.style != Style::Named
                || namings.len() == 1
                || tokens.any(|it| start.is_none_or(|start| it.kind == start))
        });
        let Some((naming, rows)) = candidates.max_by_key(score).filter(|it| !it.1.is_empty())
        else {
            return Ok(None);
        };
        let groups = by_shape(&rows);
        let table = |group: &[&'_ Row<'_>]| -> Result<(Pattern, bool), ReadError> {
            let (line, first) = group[0];
            let mut own: Vec<&[Token]> = group.iter().map(|row| &row.1[..]).collect();
            // The first move may stand behind a prompt.
            let opening = &rows[0].1;
            let after_prompt = &opening[opening.len().saturating_sub(first.len())..];
            if opening.len() > first.len() && shape(after_prompt) == shape(first) {
                own.insert(0, after_prompt);
            }
            let disks = puzzle.disks().into();
            let table = Table {
                rows: own,
                naming,
                disks,
            };
            let text = &lines
                .iter()
                .find(|it| it.number == *line)
                .expect("it is a line's")
                .text;
            let unclear = |fix: String| {
                let error =
                    ReadError::quoting(*line, "it isn't clear how to read this", text, &fix);
                if group.len() < MIN_SURE_ROWS {
                    error
                } else {
                    ReadError::Ambiguous(error.to_string())
                }
            };
            let is_no_move =
                group.len() == 1 && (aside::is_a_form(first) || text.contains('\u{fffd}'));
            if says(first, Meaning::Denial) && options.columns.is_none() || is_no_move {
                return Err(unclear(
                    "If it is one, give its wording with --pattern".into(),
                ));
            }
            Ok((
                table.pattern(options.columns.as_deref()).map_err(unclear)?,
                table.has_direction(),
            ))
        };
        let (pattern, has_direction) = table(&groups[0])?;
        let mut reading = Self {
            naming: naming.clone(),
            patterns: vec![pattern],
            ..Self::default()
        };
        // Both of a program's sentences come often, and begin alike.
        if let Some(second) = groups.get(1).filter(|it| it.len() >= MIN_SURE_ROWS)
            && shape(&second[0].1[..1]) == shape(&groups[0][0].1[..1])
            && let Ok((pattern, _)) = table(second)
        {
            reading.patterns.push(pattern);
            // A base case that names only its end would seem to start from peg 1 each time.
            let moves = reading
                .clone()
                .with_numbering(lines, puzzle, options)?
                .moves(lines);
            reading
                .patterns
                .pop_if(|_| moves.iter().step_by(2).all(|it| it.from == moves[0].from));
        }
        if !has_direction && options.columns.is_none() {
            reading
                .clone()
                .with_numbering(lines, puzzle, options)?
                .refuse_if_backwards(lines, puzzle)?;
        }
        Ok(Some(reading))
    }

    /// Unknown words may put the end of a move first.
    fn refuse_if_backwards(&self, lines: &[Line], puzzle: &Puzzle) -> Result<(), ReadError> {
        let moves = self.moves(lines);
        let turned = moves.iter().map(|it| ListedMove {
            from: it.to,
            to: it.from,
            ..*it
        });
        let legal = replay(puzzle, &Vec::from_iter(turned)).0;
        if replay(puzzle, &moves).0 == 0 && legal > 1 {
            let text = "a move may name its end first. If so, add --columns to,from";
            return Err(ReadError::Ambiguous(text.to_owned()));
        }
        Ok(())
    }

    /// Finds out where the numbers of the pegs and the disks begin.
    fn with_numbering(
        mut self,
        lines: &[Line],
        puzzle: &Puzzle,
        options: &ReadOptions,
    ) -> Result<Self, ReadError> {
        let sample: Vec<(u64, Values)> = self.values(lines).take(SAMPLE_CLAUSES).collect();
        let numbers = |roles: &[Role]| -> Vec<u64> {
            let tokens = sample
                .iter()
                .flat_map(|it| roles.iter().map(|&role| it.1.get(role)));
            tokens.filter_map(|token| token?.number()).collect()
        };
        let (disks, pegs) = (numbers(&[Role::Disk]), numbers(&[Role::From, Role::To]));
        let is_commonest =
            |disk: u64| 2 * disks.iter().filter(|&&it| it == disk).count() > disks.len();
        let largest = u64::from(puzzle.disks());
        if disks.contains(&0)
            && !disks.contains(&largest)
            && 3 * disks.iter().filter(|&&it| it == 0).count() > disks.len()
        {
            self.disks = DiskNumbers::FromZero;
            self.notes.push("The disks are counted from 0.".to_owned());
        } else if largest > 2 && is_commonest(largest) && disks.contains(&1) && disks.contains(&2) {
            self.disks = DiskNumbers::Downwards(largest);
            self.notes
                .push("Disk 1 is taken to be the largest.".to_owned());
        }

        let telling = pegs
            .iter()
            .find(|&&it| it == 0 || it == self.naming.pegs as u64);
        if let Some(first) = options.first_peg.or(telling.map(|&it| it.min(1))) {
            self.first_peg = first;
        } else if !pegs.is_empty() {
            let [from_zero, from_one] = [0, 1].map(|first_peg| {
                replay(
                    puzzle,
                    &Self {
                        first_peg,
                        ..self.clone()
                    }
                    .moves(lines),
                )
                .0
            });
            if from_zero == from_one && from_one > 0 {
                let text = "the pegs may count from 0 or 1. Add --first-peg 0 or --first-peg 1";
                return Err(ReadError::Ambiguous(text.to_owned()));
            }
            self.first_peg = u64::from(from_one >= from_zero);
            let (first, other) = (self.first_peg, 1 - self.first_peg);
            self.notes.push(format!(
                "The pegs are counted from {first}. If they aren't, add --first-peg {other}."
            ));
        }
        Ok(self)
    }

    pub fn clauses<'t, 'a>(&self, tokens: &'t [Token<'a>]) -> Vec<&'t [Token<'a>]> {
        if self.patterns[0].takes_anything() {
            vec![tokens]
        } else {
            clauses(tokens, &self.naming)
        }
    }

    /// The values of a clause, and the index of the pattern that it fits.
    pub fn fit<'a>(&self, clause: &[Token<'a>]) -> Option<(Values<'a>, usize)> {
        let fit = |(index, it): (usize, &Pattern)| Some((it.fit(clause, &self.naming)?, index));
        self.patterns.iter().enumerate().find_map(fit)
    }

    /// As [`Self::fit`], after a prompt, which is given too.
    pub fn fit_after_prompt<'t, 'a>(
        &self,
        clause: &'t [Token<'a>],
    ) -> Option<(&'t [Token<'a>], Values<'a>, usize)> {
        (1..clause.len()).find_map(|length| {
            let (prompt, rest) = clause.split_at(length);
            let ends_a_prompt = |token: &Token| token.gap.contains([':', '?', '=', '：', '？']);
            let last = &prompt[length - 1];
            let is_an_echo = last.number().is_some() && length > 1 && ends_a_prompt(last);
            let is_a_prompt = ends_a_prompt(&rest[0])
                || is_an_echo
                || last.kind == Kind::Arrow && !prompt.iter().any(Token::is_value);
            let is_harmless = !says(prompt, Meaning::Denial)
                && matches!(
                    aside::classify(prompt, &self.naming, None),
                    Aside::Prose | Aside::Drawing
                );
            let (values, index) = self.fit(rest).filter(|_| is_a_prompt && is_harmless)?;
            let end = values.get(Role::To)?.number();
            let is_a_drawing = aside::is_a_pile(clause) || end > Some(self.naming.pegs as u64);
            let has_a_peg = prompt
                .iter()
                .any(|it| matches!(it.kind, Kind::Peg(_)) && it.text != "a");
            if is_a_drawing || has_a_peg {
                return None;
            }
            Some((prompt, values, index))
        })
    }

    fn values<'a>(&self, lines: &'a [Line]) -> impl Iterator<Item = (u64, Values<'a>)> {
        lines.iter().flat_map(|line| {
            let tokens = tokens_of(&line.text, &self.naming);
            let fit = |clause: &[Token<'a>]| {
                self.fit(clause)
                    .map(|it| it.0)
                    .or_else(|| Some(self.fit_after_prompt(clause)?.1))
            };
            let found = self.clauses(&tokens).into_iter().filter_map(fit);
            Vec::from_iter(found.map(|values| (line.number, values)))
        })
    }

    /// The first moves that fit, whatever stands between them.
    pub fn moves(&self, lines: &[Line]) -> Vec<ListedMove> {
        let moves = self
            .values(lines)
            .map(|(line, values)| self.listed(line, &values));
        moves
            .map_while(Result::ok)
            .take(16 * SAMPLE_CLAUSES)
            .collect()
    }

    pub fn listed(&self, line: u64, values: &Values) -> Result<ListedMove, ReadError> {
        let peg = |role: Role| {
            let token = values.get(role).expect("a pattern has both pegs");
            let pegs = Peg::ALL[..self.naming.pegs].iter();
            let peg = pegs.copied().find(|&peg| self.written(peg) == token.kind);
            peg.ok_or_else(|| ReadError::at(line, format!("there is no peg {}", token.text)))
        };
        let no_disk = || ReadError::at(line, "a disk is a whole number");
        let disk = values
            .get(Role::Disk)
            .map(|it| it.number().ok_or_else(no_disk));
        let disk = disk.transpose()?.map(|number| match self.disks {
            DiskNumbers::FromOne => number,
            DiskNumbers::FromZero => number.saturating_add(1),
            DiskNumbers::Downwards(smallest) => (smallest + 1).saturating_sub(number),
        });
        Ok(ListedMove {
            line,
            from: peg(Role::From)?,
            to: peg(Role::To)?,
            disk,
        })
    }

    /// A peg as the list writes it.
    pub fn written(&self, peg: Peg) -> Kind {
        match self.naming.style {
            Style::Numbered => Kind::Number(Some(peg.index() as u64 + self.first_peg)),
            _ => Kind::Peg(peg),
        }
    }
}

/// The first clauses that could be moves.
fn candidates<'a>(lines: &'a [Line], naming: &Naming) -> Vec<Row<'a>> {
    let is_a_candidate = |clause: &&[Token]| {
        let pegs = clause::pegs_in(clause, naming).count();
        let is_all_numbers = naming.style == Style::Numbered
            && clause.iter().filter(|it| it.is_value()).count() == 2;
        match aside::classify(clause, naming, None) {
            Aside::MaybeAMove => true,
            Aside::HalfAMove => pegs > 1 || pegs == 1 && is_all_numbers,
            Aside::Prose => {
                pegs > 1
                    && (says(clause, Meaning::To) || !says(clause, Meaning::Counted))
                    && !speaks_of_disks(clause)
            }
            Aside::Drawing | Aside::Title | Aside::Ellipsis => false,
        }
    };
    let rows = lines.iter().flat_map(|line| {
        let tokens = tokens_of(&line.text, naming);
        let clauses = clauses(&tokens, naming).into_iter().filter(is_a_candidate);
        Vec::from_iter(clauses.map(|clause| (line.number, clause.to_vec())))
    });
    rows.take(SAMPLE_CLAUSES).collect()
}

/// As in `Move 2 disks from A to B`, where the count comes before the pegs.
fn speaks_of_disks(clause: &[Token]) -> bool {
    let count = clause
        .iter()
        .position(|it| it.meaning() == Some(Meaning::Counted));
    count.is_some_and(|count| says(&clause[count..], Meaning::To))
}

/// The commonest shape first, and of two such the shorter, which has no prompt.
fn by_shape<'r, 'a>(rows: &'r [Row<'a>]) -> Vec<Vec<&'r Row<'a>>> {
    let mut groups: HashMap<String, Vec<&Row>> = HashMap::new();
    for row in rows {
        groups.entry(shape(&row.1)).or_default().push(row);
    }
    let mut groups: Vec<(String, Vec<&Row>)> = groups.into_iter().collect();
    groups.sort_by_key(|(shape, rows)| (usize::MAX - rows.len(), rows[0].1.len(), shape.clone()));
    groups.into_iter().map(|(_, rows)| rows).collect()
}

/// Words such as "source" and "target" may be the same on every line, and so name no peg.
fn varies(rows: &[Row], naming: &Naming) -> bool {
    let pegs = |row: &Row| Vec::from_iter(clause::pegs_in(&row.1, naming));
    by_shape(rows)[0]
        .windows(2)
        .any(|pair| pegs(pair[0]) != pegs(pair[1]))
}

/// A table's header, such as `disk_id,from_peg,to_peg`, is the pattern of its rows.
pub fn pattern_of_header(text: &str) -> Option<Pattern> {
    let mark = ['|', '\t', ';', ',']
        .into_iter()
        .find(|&mark| text.contains(mark))?;
    let slot = |(index, cell): (usize, &str)| {
        let mut words = cell
            .split(|it: char| !it.is_alphabetic())
            .filter(|it| !it.is_empty());
        match words
            .next()
            .and_then(meaning)
            .filter(|_| words.count() < 2 && !cell.contains(':'))
        {
            Some(Meaning::From) => "{from}",
            Some(Meaning::To) => "{to}",
            Some(Meaning::Disk) => "{disk}",
            _ if index == 0 => "{step}",
            _ => "{_}",
        }
    };
    let mut slots: Vec<&str> = text
        .trim()
        .trim_matches('|')
        .split(mark)
        .enumerate()
        .map(slot)
        .collect();
    slots.dedup();
    let is_a_number = |cell: &str| cell.trim().parse::<u64>().is_ok();
    let may_be_a_move = text.contains(['(', '['])
        || text.split(mark).any(is_a_number)
        || slots.len() == 2 && !text.to_lowercase().contains("from");
    Pattern::parse(&slots.join(&mark.to_string())).filter(|_| slots.len() < 8 && !may_be_a_move)
}
