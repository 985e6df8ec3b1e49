//! A puzzle: rules, a start and a goal that fit each other.

use super::{Peg, Position, PuzzleError, Rng, Rules};

/// Rules, a start and a goal.
///
/// ```
/// use hanoi::puzzle::{Puzzle, Rules};
///
/// let puzzle = Puzzle::new(Rules::CLASSIC, "ABB".parse()?, "BAA".parse()?)?;
/// assert_eq!(puzzle.disks(), 3);
/// assert!(Puzzle::new(Rules::CLASSIC, "AD".parse()?, "CC".parse()?).is_err());
/// # Ok::<(), hanoi::puzzle::PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    rules: Rules,
    start: Position,
    goal: Position,
}

impl Puzzle {
    /// The puzzle of getting from `start` to `goal`.
    ///
    /// # Errors
    ///
    /// If the positions differ in length, use a peg that the rules lack, or hold disks of the
    /// wrong kind for the rules.
    pub fn new(rules: Rules, start: Position, goal: Position) -> Result<Self, PuzzleError> {
        if start.disks() != goal.disks() {
            return Err(PuzzleError::DifferentLengths {
                start: start.disks(),
                goal: goal.disks(),
            });
        }
        let variant = rules.variant();
        for position in [start, goal] {
            match (variant.has_two_colours(), position.has_two_colours()) {
                (true, false) => return Err(PuzzleError::FixedSetup(variant)),
                (false, true) => return Err(PuzzleError::TwoColours(variant)),
                _ => {}
            }
            let beyond = &Peg::ALL[rules.pegs().len()..];
            if let Some(&peg) = beyond.iter().find(|&&peg| position.height(peg) > 0) {
                return Err(PuzzleError::NoSuchPeg {
                    peg,
                    last: rules.last_peg(),
                });
            }
        }
        Ok(Self { rules, start, goal })
    }

    /// The usual puzzle for these rules: a tower from A to the last peg, or the two bicolor
    /// towers, each `disks` high.
    ///
    /// # Errors
    ///
    /// [`PuzzleError::TooManyDisks`] past 64 disks on the board.
    pub fn standard(rules: Rules, disks: u8) -> Result<Self, PuzzleError> {
        let (start, goal) = rules.standard_setup(disks)?;
        Ok(Self { rules, start, goal })
    }

    /// The same goal from a random start that isn't the goal. A seed gives the same start on
    /// every platform and in every release.
    ///
    /// # Errors
    ///
    /// [`PuzzleError::FixedSetup`] for the bicolor puzzles.
    pub fn scrambled(&self, seed: u64) -> Result<Self, PuzzleError> {
        if self.goal.has_two_colours() {
            return Err(PuzzleError::FixedSetup(self.rules.variant()));
        }
        let mut rng = Rng::new(seed);
        loop {
            let start = rng.shuffle(self.rules, &self.goal);
            if start != self.goal || self.disks() == 0 {
                return Ok(self.starting_at(start));
            }
        }
    }

    /// The rules that it is played by.
    pub const fn rules(&self) -> Rules {
        self.rules
    }

    /// Where the disks begin.
    pub const fn start(&self) -> Position {
        self.start
    }

    /// Where the disks must end.
    pub const fn goal(&self) -> Position {
        self.goal
    }

    /// The number of disks; with two colours, the number of each colour.
    pub const fn disks(&self) -> u8 {
        self.start.disks()
    }

    /// The same puzzle from a position that belongs to it.
    pub(crate) const fn starting_at(&self, start: Position) -> Self {
        Self { start, ..*self }
    }

    pub(crate) fn is_standard(&self) -> bool {
        Self::standard(self.rules, self.disks()).as_ref() == Ok(self)
    }

    /// How many positions there are, or `None` past `u32`.
    pub(crate) fn position_count(&self) -> Option<u32> {
        self.rules.placings().checked_pow(self.disks().into())
    }

    /// Every position, or none if they can't be counted.
    pub(crate) fn positions(&self) -> impl Iterator<Item = Position> {
        (0..self.position_count().unwrap_or(0)).map(|index| self.position_at(index))
    }

    /// Every edge of the state diagram once. Only where moves are one-way does its direction count.
    pub(crate) fn edges(&self) -> impl Iterator<Item = (Position, Position)> {
        let is_reversible = self.rules.is_reversible();
        self.positions().flat_map(move |position| {
            let moves = self
                .rules
                .moves(&position)
                .filter(move |(movement, _)| !is_reversible || movement.from() < movement.to());
            moves.map(move |(_, next)| (position, next))
        })
    }

    /// The number of `position` among all positions, which must be countable.
    pub(crate) fn index_of(&self, position: &Position) -> u32 {
        let placings = self.rules.placings();
        (1..=self.disks())
            .rev()
            .fold(0, |index, size| index * placings + position.placing(size))
    }

    /// The inverse of [`Self::index_of`].
    pub(crate) fn position_at(&self, mut index: u32) -> Position {
        let placings = self.rules.placings();
        self.goal.rearranged(|| {
            let placing = index % placings;
            index /= placings;
            placing
        })
    }
}
