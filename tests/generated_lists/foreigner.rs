//! Lists in random words of random scripts, with drafts, states and remarks around them.

use std::ops::RangeInclusive;

use crate::dice::Dice;
use crate::moves::{self, Answer, Move, Quality, start};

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

struct Author {
    dice: Dice,
    letters: RangeInclusive<char>,
    disks: usize,
    pegs: [&'static str; 3],
}

impl Author {
    fn letter(&mut self) -> char {
        let place = self.dice.below(self.letters.clone().count());
        self.letters.clone().nth(place).unwrap()
    }

    fn words(&mut self, fewest: usize, most: usize) -> String {
        let count = fewest + self.dice.below(most - fewest + 1);
        let mut word =
            |_| -> String { (0..4 + self.dice.below(3)).map(|_| self.letter()).collect() };
        (0..count).map(&mut word).collect::<Vec<_>>().join(" ")
    }

    /// A template with `{d}`, `{f}` and `{t}` in it.
    fn sentence(&mut self, names_disks: bool) -> String {
        let [lead, disk, from, end] = [(); 4].map(|()| self.words(0, 2));
        let link = if self.dice.one_in(4) {
            self.dice.pick(&["->", "→", "$\\to$", "=>"]).to_owned()
        } else {
            self.words(1, 2)
        };
        let sentence = match (names_disks, self.dice.below(5)) {
            (false, _) => format!("{lead} {from} {{f}} {link} {{t}} {end}"),
            (true, 0) => format!("{lead} {from} {{f}} {link} {{t}} ({disk} {{d}})"),
            (true, _) => format!("{lead} {disk} {{d}}: {from} {{f}} {link} {{t}} {end}"),
        };
        sentence.trim().to_owned()
    }

    fn remark(&mut self) -> String {
        let [first, second, third] = [(); 3].map(|()| self.words(1, 3));
        let (pegs, disks) = (self.pegs, self.disks);
        match self.dice.below(7) {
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
        (0..self.dice.below(4))
            .map(|_| self.remark() + "\n")
            .collect()
    }

    fn list(&mut self, moves: &[Move], names_disks: bool) -> String {
        let pegs = self.pegs;
        let fill = |template: &str, way: Move| moves::written(template, pegs, way);
        if self.dice.one_in(5) {
            let template = if names_disks {
                "[{d}, {f}, {t}]"
            } else {
                "({f}, {t})"
            };
            let items: Vec<String> = moves.iter().map(|&way| fill(template, way)).collect();
            let joint = self.dice.pick(&[", ", ",\n  "]);
            return format!("```\n{} = [{}]\n```\n", self.words(1, 1), items.join(joint));
        }
        let usual = self.sentence(names_disks);
        let other = self.sentence(names_disks);
        let numbering = self
            .dice
            .pick(&["", "", "- ", "{s}. ", "{s}) ", "| {s} | "]);
        let [varies, has_states, has_phases, has_comments] = [(); 4].map(|()| self.dice.one_in(4));
        // A second wording can only be told from a remark if it comes more than once, and a number
        // after its pegs might be anything.
        let varies = varies && moves.len() > 4 && !usual.ends_with(')') && !other.ends_with(')');
        let state_joint = self.dice.pick(&["  ", "\n"]);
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
            if has_comments && self.dice.one_in(4) {
                text += &(self.words(1, 4) + "\n");
            }
        }
        text
    }
}

pub fn answer(seed: u64, quality: Quality) -> Answer {
    let mut dice = Dice::new(seed);
    let mut author = Author {
        letters: dice.pick(&SCRIPTS),
        disks: 2 + dice.below(4),
        pegs: dice.pick(&PEG_NAMES),
        dice,
    };
    let disks = author.disks;
    let mut text = author.remarks();
    // Two wrong moves in unknown words, after a whole list, might be any remark.
    if disks > 2 && author.dice.one_in(3) {
        let opposite = match quality {
            Quality::Right => Quality::Spoilt,
            Quality::Spoilt => Quality::Right,
        };
        let draft = moves::list(disks, opposite, &mut author.dice);
        let names_disks = author.dice.one_in(2);
        text += &author.list(&draft, names_disks);
        text += &format!("\n{}:\n", author.words(2, 4));
    }
    let moves = moves::list(disks, quality, &mut author.dice);
    let names_disks = !author.dice.one_in(3);
    text += &author.list(&moves, names_disks);
    text += &author.remarks();
    let truth = moves::truth(&moves, disks, |_| names_disks);
    Answer { text, disks, truth }
}
