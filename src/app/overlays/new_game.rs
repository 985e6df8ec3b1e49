//! The new-game panel.

use clap::ValueEnum;
use strum::{Display, VariantArray};

use crate::app::board::sight::Disks;
use crate::app::data::handled::Handled;
use crate::app::data::list::moved_row;
use crate::game::{Aids, Game, Relay, scramble};
use crate::notation::setup::{Setup, SetupError};
use crate::notation::words::brief;
use crate::puzzle::{MAX_DISKS, Peg, Position, Puzzle, Rng, Rules, Variant};
use crate::settings::{Action, Key, Preset, Settings, ThemeName};
use crate::store::{GameId, SavedGames};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, VariantArray)]
pub enum Field {
    Disks,
    Rules,
    Pegs,
    Start,
    Goal,
    Coach,
    Blind,
    Players,
    Theme,
    Keys,
}

#[derive(Debug)]
pub struct NewGame {
    /// The fields come first, and then the unfinished games.
    pub row: usize,
    pub games: Vec<ListedGame>,
    /// The chosen game will be deleted if the player confirms it.
    pub is_deleting: bool,
    pub aids: Aids,
    /// These two take effect as they are changed, so that they can be tried.
    pub preset: Preset,
    pub theme: Option<ThemeName>,
    setup: Setup,
    /// The last key was typed into this field, so the next adds to it instead of replacing it.
    is_typing: bool,
}

/// An unfinished game. Its clock is stopped, so its position isn't here to be studied.
#[derive(Debug)]
pub struct ListedGame {
    pub id: GameId,
    pub puzzle: Puzzle,
    pub moves: u128,
    pub is_elsewhere: bool,
    pub is_on_the_board: bool,
}

impl NewGame {
    pub fn like(game: &Game, settings: &Settings) -> Self {
        let puzzle = game.puzzle();
        let rules = puzzle.rules();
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
            row: 0,
            games: Vec::new(),
            is_deleting: false,
            aids: game.aids,
            preset: settings.preset,
            theme: settings.theme,
            setup,
            is_typing: false,
        }
    }

    pub fn list(&mut self, saved_games: &SavedGames, on_the_board: GameId) {
        let chosen = self.chosen_game().map(|game| game.id);
        let listed = saved_games.unfinished().map(|saved| ListedGame {
            id: saved.id,
            puzzle: saved.puzzle,
            moves: saved.moves,
            is_on_the_board: saved.id == on_the_board,
            is_elsewhere: saved_games.open_elsewhere.contains(&saved.id),
        });
        self.games = listed.collect();
        // The pointer stays on its game, so that no other is deleted in its place.
        match self.games.iter().position(|game| Some(game.id) == chosen) {
            Some(index) => self.row = Field::VARIANTS.len() + index,
            None if chosen.is_some() => self.choose(self.row),
            None => {}
        }
    }

    /// The start of a new game. An unfinished one stays hidden.
    pub fn preview(&self, puzzle: &Puzzle) -> Disks {
        match self.chosen_game() {
            Some(_) => Disks::hidden(&puzzle.start()),
            None => Disks::Shown(puzzle.start()),
        }
    }

    const fn rows(&self) -> usize {
        Field::VARIANTS.len() + self.games.len()
    }

    pub fn field(&self) -> Option<Field> {
        Field::VARIANTS.get(self.row).copied()
    }

    pub fn chosen_game(&self) -> Option<&ListedGame> {
        self.games.get(self.row.checked_sub(Field::VARIANTS.len())?)
    }

    /// Whether `--resume` would open the chosen game, which it does for the latest of each puzzle.
    pub fn is_resumed_by_flag(&self) -> bool {
        self.chosen_game().is_none_or(|chosen| {
            let latest = self.games.iter().find(|game| game.puzzle == chosen.puzzle);
            latest.is_some_and(|game| game.id == chosen.id)
        })
    }

    pub fn puzzle(&self) -> Result<Puzzle, SetupError> {
        self.setup.puzzle(1)
    }

    pub fn value(&self, field: Field) -> String {
        let (variant, from, to) = (self.setup.variant, &self.setup.from, &self.setup.to);
        let or_else =
            |end: &Option<String>, usual: &dyn ToString| end.clone().unwrap_or(usual.to_string());
        let switch = |is_on: bool| if is_on { "on" } else { "off" }.to_owned();
        match field {
            Field::Disks => self.disks().to_string(),
            Field::Rules => variant.to_string(),
            Field::Pegs => self.setup.pegs.to_string(),
            Field::Start if variant.has_two_colours() => or_else(from, &"mixed towers"),
            Field::Goal if variant.has_two_colours() => or_else(to, &"sorted towers"),
            Field::Start => or_else(from, &Peg::A),
            Field::Goal => or_else(to, &self.last_peg()),
            Field::Coach => switch(self.aids.coach),
            Field::Blind => switch(self.aids.blind),
            Field::Players => self.players().to_string(),
            Field::Keys => self.preset.to_string(),
            Field::Theme => self.theme.unwrap_or_default().to_string(),
        }
    }

    /// What the chosen field means.
    pub fn advice(&self) -> &'static str {
        let variant = self.setup.variant;
        let Some(field) = self.field() else {
            return match self.chosen_game() {
                Some(game) if game.is_elsewhere => "this game is open in another window",
                _ if self.is_deleting => "delete this game for good?",
                Some(game) if game.is_on_the_board => "this is the game on your board now",
                _ => "go on with this game; its disks are hidden while its clock is stopped",
            };
        };
        match field {
            Field::Disks if variant.has_two_colours() => "the height of each tower, up to 32",
            Field::Disks => "type a number up to 64",
            Field::Rules => variant.rule(),
            Field::Pegs if variant.max_pegs() == 3 => "only the classic rule has more pegs",
            Field::Pegs => "more pegs take far fewer moves",
            Field::Start | Field::Goal if variant.has_two_colours() => {
                "--from and --to on the command line set other positions"
            }
            Field::Start | Field::Goal => {
                "type a peg for each disk, largest first, or {scramble} to scramble"
            }
            Field::Coach => "flags each wasted move; a coached game sets no best",
            Field::Blind => "hides the disks",
            Field::Players => "in a relay the players take turns, one move each",
            Field::Keys => match self.preset {
                Preset::Standard => "a key for each peg: one lifts and the next drops",
                Preset::Speed => "a key for each move: j k i to the right, d f e to the left",
                Preset::HomeRow => "a key for each move, on s d f and j k l",
            },
            Field::Theme => "the keys and the theme that you choose here are remembered",
        }
    }

    pub fn choose(&mut self, row: usize) {
        self.row = row.min(self.rows() - 1);
        self.is_typing = false;
        self.is_deleting = false;
    }

    /// Takes the keys that are text for the chosen field.
    pub fn type_key(&mut self, key: Key) -> Handled {
        let Some(field) = self.field() else {
            return Handled::No;
        };
        let adds_to_the_value = self.is_typing || key == Key::Backspace;
        let text = if adds_to_the_value {
            self.value(field)
        } else {
            String::new()
        };
        match field {
            Field::Disks => self.type_disks(text, key),
            Field::Start | Field::Goal if !self.setup.variant.has_two_colours() => {
                self.type_position(text, key)
            }
            _ => Handled::No,
        }
    }

    fn type_disks(&mut self, mut text: String, key: Key) -> Handled {
        match key {
            Key::Backspace => {
                text.pop();
            }
            Key::Char(digit @ '0'..='9') => text.push(digit),
            _ => return Handled::No,
        }
        self.is_typing = !text.is_empty();
        self.set_disks(if text.is_empty() {
            1
        } else {
            text.parse().unwrap_or(u8::MAX)
        });
        Handled::Yes
    }

    fn type_position(&mut self, mut text: String, key: Key) -> Handled {
        match key {
            Key::Backspace => {
                text.pop();
            }
            Key::Char(letter) if Peg::from_letter(letter).is_some() => {
                text.push(letter.to_ascii_uppercase())
            }
            _ => return Handled::No,
        }
        text.truncate(MAX_DISKS.into());
        self.is_typing = !text.is_empty();
        if text.len() > 1 {
            self.setup.disks = Some(text.len() as u8);
        }
        *self.end_mut() = Some(text).filter(|text| !text.is_empty());
        Handled::Yes
    }

    pub fn act(&mut self, action: Action, rng: &mut Rng) {
        match (action, self.field()) {
            (Action::Left, Some(field)) => self.adjust(field, -1, rng),
            (Action::Right, Some(field)) => self.adjust(field, 1, rng),
            (Action::FewerDisks, _) => self.adjust(Field::Disks, -1, rng),
            (Action::MoreDisks, _) => self.adjust(Field::Disks, 1, rng),
            (Action::Scramble, _) => *self.end_mut() = self.scramble(rng),
            // A Mac's delete key is the backspace, which is bound to the step back.
            (Action::Delete | Action::StepBack, None) => {
                self.is_deleting = self.chosen_game().is_some_and(|game| !game.is_elsewhere);
            }
            _ => self.choose(moved_row(self.row, self.rows(), action)),
        }
        self.is_typing = false;
    }

    fn adjust(&mut self, field: Field, by: i8, rng: &mut Rng) {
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
                let pegs = self.pegs();
                let value = self.value(field);
                let index = pegs
                    .iter()
                    .position(|peg| peg.to_string() == value)
                    .unwrap_or(pegs.len());
                let tower = pegs.get(turned(index, pegs.len() + 1)).map(Peg::to_string);
                *self.end_mut() = tower.or_else(|| self.scramble(rng));
            }
            Field::Coach => self.aids.coach = !self.aids.coach,
            Field::Blind => self.aids.blind = !self.aids.blind,
            Field::Players => {
                let players = self.players().saturating_add_signed(by);
                self.aids.relay = Relay::of(players.min(Relay::MAX_PLAYERS));
            }
            Field::Keys => {
                let presets = Preset::value_variants();
                self.preset = presets[turned(self.preset as usize, presets.len())];
            }
            Field::Theme => {
                let themes = ThemeName::value_variants();
                let index = self.theme.unwrap_or_default() as usize;
                self.theme = Some(themes[turned(index, themes.len())]);
            }
        }
    }

    fn players(&self) -> u8 {
        self.aids.relay.map_or(1, Relay::players)
    }

    fn disks(&self) -> u8 {
        self.setup.disks.unwrap_or(1)
    }

    fn pegs(&self) -> &'static [Peg] {
        &Peg::ALL[..self.setup.pegs.into()]
    }

    fn last_peg(&self) -> Peg {
        Peg::ALL[usize::from(self.setup.pegs) - 1]
    }

    /// The goal if that field is chosen, and otherwise the start.
    fn end_mut(&mut self) -> &mut Option<String> {
        if self.field() == Some(Field::Goal) {
            &mut self.setup.to
        } else {
            &mut self.setup.from
        }
    }

    /// A position for the chosen end that is far from the other end.
    fn scramble(&self, rng: &mut Rng) -> Option<String> {
        let rules = Rules::new(self.setup.variant, self.setup.pegs).ok()?;
        let puzzle = self
            .puzzle()
            .or(Puzzle::standard(rules, self.disks()))
            .ok()?;
        let other_end = if self.field() == Some(Field::Goal) {
            puzzle.start()
        } else {
            puzzle.goal()
        };
        let towards_it = Puzzle::new(rules, other_end, other_end).ok()?;
        Some(scramble::far(&towards_it, rng).ok()?.start().to_string())
    }

    fn set_disks(&mut self, disks: u8) {
        let disks = disks.clamp(1, self.setup.variant.max_disks());
        self.setup.disks = Some(disks);
        let colours = 1 + usize::from(self.setup.variant.has_two_colours());
        let letters = colours * usize::from(disks);
        self.keep_ends(|end| end.len() == 1 || end.len() == letters);
    }

    fn set_rules(&mut self, variant: Variant, pegs: u8) {
        self.setup.variant = variant;
        self.setup.pegs = pegs.clamp(3, variant.max_pegs());
        let last = self.last_peg().letter();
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
