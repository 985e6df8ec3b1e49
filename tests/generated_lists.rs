//! Random wording in random scripts around right and wrong solutions, with noise before, between
//! and after. The verdict must be the true one or a refusal.

use std::ops::RangeInclusive;

use hanoi::notation::{MoveReader, ReadOptions};
use hanoi::puzzle::{Puzzle, Rules};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// A disk, and the pegs that it goes from and to, counted from 0.
type Move = (usize, usize, usize);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Verdict {
    Solved(usize),
    Unsolved(usize),
    Illegal,
}

const SCRIPTS: [RangeInclusive<char>; 8] = [
    'h'..='q',
    'а'..='я',
    'α'..='ω',
    '一'..='龥',
    'ぁ'..='ん',
    '가'..='힣',
    'ب'..='غ',
    'क'..='ह',
];
const PEG_NAMES: [[&str; 3]; 9] = [
    ["A", "B", "C"],
    ["a", "b", "c"],
    ["1", "2", "3"],
    ["0", "1", "2"],
    ["L", "M", "R"],
    ["L", "C", "R"],
    ["X", "Y", "Z"],
    ["left", "middle", "right"],
    ["source", "spare", "target"],
];

fn solution(disks: usize, from: usize, to: usize) -> Vec<Move> {
    if disks == 0 {
        return Vec::new();
    }
    let spare = 3 - from - to;
    let mut moves = solution(disks - 1, from, spare);
    moves.push((disks, from, to));
    moves.extend(solution(disks - 1, spare, to));
    moves
}

fn start(disks: usize) -> [Vec<usize>; 3] {
    [(1..=disks).rev().collect(), Vec::new(), Vec::new()]
}

/// A judge that shares nothing with the library.
fn truth(moves: &[Move], disks: usize, names_disks: bool) -> Verdict {
    let mut stacks = start(disks);
    for &(named, from, to) in moves {
        let Some(disk) = stacks[from].pop() else {
            return Verdict::Illegal;
        };
        let is_covering = stacks[to].last().is_some_and(|&below| below < disk);
        if from == to || is_covering || names_disks && named != disk {
            return Verdict::Illegal;
        }
        stacks[to].push(disk);
    }
    if stacks[2].len() == disks {
        Verdict::Solved(moves.len())
    } else {
        Verdict::Unsolved(moves.len())
    }
}

fn verdict(text: &str, disks: usize) -> Result<Verdict, String> {
    let puzzle = Puzzle::standard(Rules::CLASSIC, disks as u8).unwrap();
    let reader = MoveReader::new(text.as_bytes(), &puzzle, &ReadOptions::default());
    let mut position = puzzle.start();
    let mut moves = 0;
    for listed in reader.map_err(|error| error.to_string())? {
        let listed = listed.map_err(|error| error.to_string())?;
        let Ok((_, next)) = listed.apply(puzzle.rules(), &position) else {
            return Ok(Verdict::Illegal);
        };
        position = next;
        moves += 1;
    }
    match moves {
        0 => Err("no moves".to_owned()),
        _ if position == puzzle.goal() => Ok(Verdict::Solved(moves)),
        _ => Ok(Verdict::Unsolved(moves)),
    }
}

struct Author {
    dice: Pcg32,
    letters: RangeInclusive<char>,
    disks: usize,
    pegs: [&'static str; 3],
}

impl Author {
    fn new(seed: u64) -> Self {
        let mut author = Self {
            dice: Pcg32::new(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15), 1883),
            letters: 'a'..='z',
            disks: 0,
            pegs: PEG_NAMES[0],
        };
        author.letters = SCRIPTS[author.below(SCRIPTS.len())].clone();
        author.disks = 2 + author.below(4);
        author.pegs = author.pick(&PEG_NAMES);
        author
    }

    fn below(&mut self, bound: usize) -> usize {
        self.dice.next_u32() as usize % bound
    }

    fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    fn letter(&mut self) -> char {
        let place = self.below(self.letters.clone().count());
        self.letters.clone().nth(place).unwrap()
    }

    fn words(&mut self, fewest: usize, most: usize) -> String {
        let count = fewest + self.below(most - fewest + 1);
        let mut word = |_| -> String { (0..4 + self.below(3)).map(|_| self.letter()).collect() };
        (0..count).map(&mut word).collect::<Vec<_>>().join(" ")
    }

    /// A template with `{d}`, `{f}` and `{t}` in it.
    fn sentence(&mut self, names_disks: bool) -> String {
        let [lead, disk, from, end] = [(); 4].map(|()| self.words(0, 2));
        let link = if self.one_in(4) {
            self.pick(&["->", "→", "$\\to$", "=>"]).to_owned()
        } else {
            self.words(1, 2)
        };
        let sentence = match (names_disks, self.below(5)) {
            (false, _) => format!("{lead} {from} {{f}} {link} {{t}} {end}"),
            (true, 0) => format!("{lead} {from} {{f}} {link} {{t}} ({disk} {{d}})"),
            (true, _) => format!("{lead} {disk} {{d}}: {from} {{f}} {link} {{t}} {end}"),
        };
        sentence.trim().to_owned()
    }

    fn spoilt(&mut self, mut moves: Vec<Move>) -> Vec<Move> {
        let at = self.below(moves.len());
        let (disk, from, to) = moves[at];
        let spare = 3 - from - to;
        match self.below(7) {
            0 => drop(moves.remove(at)),
            // A first move that comes twice can't be told from an example before the list.
            1 if at > 0 => moves.insert(at, moves[at]),
            2 => moves[at] = (disk, to, from),
            3 => moves[at] = (disk, from, spare),
            4 if self.disks > 2 => moves[at].0 = disk % self.disks + 1,
            5 => moves.truncate(moves.len() - 1 - at / 3),
            _ => drop(moves.splice(at..at, [(disk, from, to), (disk, to, from)])),
        }
        moves
    }

    fn remark(&mut self) -> String {
        let [first, second, third] = [(); 3].map(|()| self.words(1, 3));
        let (pegs, disks) = (self.pegs, self.disks);
        match self.below(7) {
            0 => format!("{first} {disks}"),
            1 => format!("## {first} {second}"),
            2 => format!("{first} {} {second} {} {third}.", pegs[0], pegs[2]),
            3 => format!("{first}: {} (2^{disks} - 1)", (1 << disks) - 1),
            4 => format!("{first} {:?}", start(disks)),
            5 => String::new(),
            _ => format!("{first} {second} {third}."),
        }
    }

    fn remarks(&mut self) -> String {
        (0..self.below(4)).map(|_| self.remark() + "\n").collect()
    }

    fn list(&mut self, moves: &[Move], names_disks: bool) -> String {
        let pegs = self.pegs;
        let fill = |template: &str, (disk, from, to): Move| {
            let named = template.replace("{f}", pegs[from]).replace("{t}", pegs[to]);
            named.replace("{d}", &disk.to_string())
        };
        if self.one_in(5) {
            let template = if names_disks {
                "[{d}, {f}, {t}]"
            } else {
                "({f}, {t})"
            };
            let items: Vec<String> = moves.iter().map(|&way| fill(template, way)).collect();
            let joint = self.pick(&[", ", ",\n  "]);
            return format!("```\n{} = [{}]\n```\n", self.words(1, 1), items.join(joint));
        }
        let usual = self.sentence(names_disks);
        let other = self.sentence(names_disks);
        let numbering = self.pick(&["", "", "- ", "{s}. ", "{s}) ", "| {s} | "]);
        let [varies, has_states, has_phases, has_comments] = [(); 4].map(|()| self.one_in(4));
        // A second wording can only be told from a remark if it comes more than once, and a number
        // after its pegs might be anything.
        let varies = varies && moves.len() > 4 && !usual.ends_with(')') && !other.ends_with(')');
        let state_joint = self.pick(&["  ", "\n"]);
        let mut stacks = start(self.disks);
        let mut text = String::new();
        for (step, &way) in (1..).zip(moves) {
            if has_phases && step > 1 && way.0 == self.disks {
                text += &format!("\n{} {step}:\n", self.words(1, 3));
            }
            text += &numbering.replace("{s}", &step.to_string());
            text += &fill(if varies && way.0 == 1 { &other } else { &usual }, way);
            let lifted = stacks[way.1].pop();
            stacks[way.2].extend(lifted);
            if has_states {
                text += &format!("{state_joint}{stacks:?}");
            }
            text += "\n";
            if has_comments && self.one_in(4) {
                text += &(self.words(1, 4) + "\n");
            }
        }
        text
    }

    /// A whole text, and the truth about its last list.
    fn answer(&mut self, is_right: bool) -> (String, Verdict) {
        let right = solution(self.disks, 0, 2);
        let mut text = self.remarks();
        // Two wrong moves in unknown words, after a whole list, might be any remark.
        if self.disks > 2 && self.one_in(3) {
            let draft = if is_right {
                self.spoilt(right.clone())
            } else {
                right.clone()
            };
            let names_disks = self.one_in(2);
            text += &self.list(&draft, names_disks);
            text += &format!("\n{}:\n", self.words(2, 4));
        }
        let moves = if is_right { right } else { self.spoilt(right) };
        let names_disks = !self.one_in(3);
        text += &self.list(&moves, names_disks);
        text += &self.remarks();
        (text, truth(&moves, self.disks, names_disks))
    }
}

/// How many of so many texts were refused. A wrong verdict fails the test.
fn refusals(is_right: bool, texts: u64) -> usize {
    let mut refused = 0;
    let mut misjudged = Vec::new();
    for seed in 0..texts {
        let mut author = Author::new(seed);
        let (text, truth) = author.answer(is_right);
        match verdict(&text, author.disks) {
            Ok(found) if found == truth => {}
            Ok(found) => misjudged.push(format!("seed {seed}: {found:?}, not {truth:?}\n{text}")),
            Err(_) => refused += 1,
        }
    }
    misjudged.sort_by_key(String::len);

    assert!(
        misjudged.is_empty(),
        "{} misjudged\n{}",
        misjudged.len(),
        misjudged.join("\n")
    );
    refused
}

#[test]
fn a_right_answer_is_never_called_wrong_and_seldom_refused() {
    assert!(refusals(true, 4000) < 20);
}

#[test]
fn a_wrong_answer_gets_its_true_verdict_or_a_refusal() {
    assert!(refusals(false, 4000) < 400);
}
