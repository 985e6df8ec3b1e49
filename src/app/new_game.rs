//! The new-game panel.

use super::dispatch::moved_row;
use crate::game::setup::{Setup, SetupError};
use crate::game::{Aids, Game};
use crate::notation::words::brief;
use crate::puzzle::{Dice, MAX_DISKS, Peg, Position, Puzzle, Rules, Variant};
use crate::settings::{Action, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Field {
    Disks,
    Rules,
    Pegs,
    Start,
    Goal,
    Coach,
    Blind,
}

impl Field {
    pub const ALL: [Self; 7] = [
        Self::Disks,
        Self::Rules,
        Self::Pegs,
        Self::Start,
        Self::Goal,
        Self::Coach,
        Self::Blind,
    ];

    pub const fn title(self) -> &'static str {
        ["Disks", "Rules", "Pegs", "Start", "Goal", "Coach", "Blind"][self as usize]
    }
}

#[derive(Debug)]
pub struct NewGame {
    pub field: Field,
    pub aids: Aids,
    setup: Setup,
    /// The last key was typed into this field, so the next adds to it instead of replacing it.
    is_typing: bool,
}

impl NewGame {
    pub fn like(game: &Game) -> Self {
        let (puzzle, rules) = (game.puzzle(), game.puzzle().rules());
        let standard = Puzzle::standard(rules, puzzle.disks()).unwrap_or(*puzzle);
        let unusual = |end: Position, usual: Position| (end != usual).then(|| brief(&end));
        let setup = Setup {
            disks: Some(puzzle.disks()),
            variant: rules.variant(),
            pegs: rules.peg_count(),
            from: unusual(puzzle.start(), standard.start()),
            to: unusual(puzzle.goal(), standard.goal()),
        };
        Self {
            field: Field::Disks,
            aids: game.aids,
            setup,
            is_typing: false,
        }
    }

    pub fn puzzle(&self) -> Result<Puzzle, SetupError> {
        self.setup.puzzle(1)
    }

    pub fn value(&self, field: Field) -> String {
        let switch = |is_on: bool| if is_on { "on" } else { "off" }.to_owned();
        match field {
            Field::Disks => self.disks().to_string(),
            Field::Rules => self.setup.variant.to_string(),
            Field::Pegs => self.setup.pegs.to_string(),
            Field::Start if self.setup.variant.has_two_colours() => "mixed towers".to_owned(),
            Field::Goal if self.setup.variant.has_two_colours() => "sorted towers".to_owned(),
            Field::Start => self
                .setup
                .from
                .clone()
                .unwrap_or_else(|| Peg::A.to_string()),
            Field::Goal => self
                .setup
                .to
                .clone()
                .unwrap_or_else(|| self.pegs()[self.pegs().len() - 1].to_string()),
            Field::Coach => switch(self.aids.coach),
            Field::Blind => switch(self.aids.blind),
        }
    }

    /// What the chosen field means.
    pub fn advice(&self) -> &'static str {
        let variant = self.setup.variant;
        match self.field {
            Field::Disks if variant.has_two_colours() => "the height of each tower, up to 32",
            Field::Disks => "type a number up to 64",
            Field::Rules => variant.rule(),
            Field::Pegs if variant.most_pegs() == 3 => "only the classic rule has more pegs",
            Field::Pegs => "more pegs take far fewer moves",
            Field::Start | Field::Goal if variant.has_two_colours() => {
                "bicolor has its own start and goal"
            }
            Field::Start | Field::Goal => {
                "type a peg for each disk, largest first, or {scramble} to scramble"
            }
            Field::Coach => "flags each wasted move; a coached game sets no best",
            Field::Blind => "hides the disks",
        }
    }

    pub fn choose(&mut self, row: usize) {
        (self.field, self.is_typing) = (Field::ALL[row.min(Field::ALL.len() - 1)], false);
    }

    /// Says whether the key was text for the chosen field.
    pub fn type_key(&mut self, key: Key) -> bool {
        let mut text = if self.is_typing || key == Key::Backspace {
            self.value(self.field)
        } else {
            String::new()
        };
        let is_position = matches!(self.field, Field::Start | Field::Goal)
            && !self.setup.variant.has_two_colours();
        match key {
            Key::Backspace if is_position || self.field == Field::Disks => drop(text.pop()),
            Key::Char(digit @ '0'..='9') if self.field == Field::Disks => text.push(digit),
            Key::Char(letter) if is_position && Peg::from_letter(letter).is_some() => {
                text.extend((text.len() < MAX_DISKS.into()).then_some(letter.to_ascii_uppercase()));
            }
            _ => return false,
        }
        self.is_typing = !text.is_empty();
        if !is_position {
            self.set_disks(if text.is_empty() {
                1
            } else {
                text.parse().unwrap_or(u8::MAX)
            });
            return true;
        }
        if text.len() > 1 {
            self.setup.disks = Some(text.len() as u8);
        }
        *self.end_mut() = Some(text).filter(|text| !text.is_empty());
        true
    }

    pub fn act(&mut self, action: Action, dice: &mut Dice) {
        match action {
            Action::Left => self.adjust(self.field, -1, dice),
            Action::Right => self.adjust(self.field, 1, dice),
            Action::FewerDisks => self.adjust(Field::Disks, -1, dice),
            Action::MoreDisks => self.adjust(Field::Disks, 1, dice),
            Action::Scramble => *self.end_mut() = self.scramble(dice),
            _ => self.choose(moved_row(self.field as usize, Field::ALL.len(), action)),
        }
        self.is_typing = false;
    }

    fn adjust(&mut self, field: Field, by: i8, dice: &mut Dice) {
        let turned = |index: usize, length: usize| {
            (index + length).saturating_add_signed(by.into()) % length
        };
        match field {
            Field::Disks => self.set_disks(self.disks().saturating_add_signed(by)),
            Field::Rules => {
                let variant = Variant::ALL[turned(self.setup.variant as usize, Variant::ALL.len())];
                self.set_rules(variant, self.setup.pegs);
            }
            Field::Pegs => self.set_rules(
                self.setup.variant,
                self.setup.pegs.saturating_add_signed(by),
            ),
            Field::Start | Field::Goal if self.setup.variant.has_two_colours() => {}
            // The choices are a tower on each peg, and after them a scramble.
            Field::Start | Field::Goal => {
                let (pegs, value) = (self.pegs(), self.value(field));
                let index = pegs
                    .iter()
                    .position(|peg| peg.to_string() == value)
                    .unwrap_or(pegs.len());
                let tower = pegs.get(turned(index, pegs.len() + 1)).map(Peg::to_string);
                *self.end_mut() = tower.or_else(|| self.scramble(dice));
            }
            Field::Coach => self.aids.coach ^= true,
            Field::Blind => self.aids.blind ^= true,
        }
    }

    fn disks(&self) -> u8 {
        self.setup.disks.unwrap_or(1)
    }

    fn pegs(&self) -> &'static [Peg] {
        &Peg::ALL[..self.setup.pegs.into()]
    }

    fn end_mut(&mut self) -> &mut Option<String> {
        if self.field == Field::Goal {
            &mut self.setup.to
        } else {
            &mut self.setup.from
        }
    }

    fn scramble(&self, dice: &mut Dice) -> Option<String> {
        let standard = Puzzle::standard(
            Rules::new(self.setup.variant, self.setup.pegs).ok()?,
            self.disks(),
        )
        .ok()?;
        Some(standard.scrambled(dice.seed()).ok()?.start().to_string())
    }

    fn set_disks(&mut self, disks: u8) {
        let disks = disks.clamp(1, self.setup.variant.most_disks());
        self.setup.disks = Some(disks);
        self.keep_ends(|end| end.len() == 1 || end.len() == usize::from(disks));
    }

    fn set_rules(&mut self, variant: Variant, pegs: u8) {
        (self.setup.variant, self.setup.pegs) = (variant, pegs.clamp(3, variant.most_pegs()));
        let last = self.pegs()[self.pegs().len() - 1].letter();
        self.keep_ends(|end| {
            !variant.has_two_colours() && end.chars().all(|letter| letter <= last)
        });
        self.set_disks(self.disks());
    }

    /// Puts back the usual start or goal in place of one that no longer `fits`.
    fn keep_ends(&mut self, fits: impl Fn(&str) -> bool) {
        for end in [&mut self.setup.from, &mut self.setup.to] {
            end.take_if(|end| !fits(end));
        }
    }
}
