//! The rule sets. Everything that tells one from another, bar its recursion, is in this file.

use std::fmt;

use super::{IllegalMove, MAX_DISKS, Move, Peg, Position, PuzzleError, Twins};

/// A kind of puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Variant {
    /// A disk may go to any peg.
    Classic,
    /// A disk may go only to a neighbouring peg.
    Adjacent,
    /// A disk may go only from A to B, B to C or C to A.
    Cyclic,
    /// Two towers of alternating colours are sorted by colour, and the bottom disks swap pegs.
    Bicolor,
    /// Two towers of alternating colours are sorted by colour, and the bottom disks stay.
    BicolorEasy,
}

impl Variant {
    pub(crate) const ALL: [Self; 5] = [
        Self::Classic,
        Self::Adjacent,
        Self::Cyclic,
        Self::Bicolor,
        Self::BicolorEasy,
    ];

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Adjacent => "adjacent",
            Self::Cyclic => "cyclic",
            Self::Bicolor => "bicolor",
            Self::BicolorEasy => "bicolor-easy",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|variant| variant.name() == name)
    }

    /// What sets the variant apart, as a clause.
    pub(crate) const fn rule(self) -> &'static str {
        match self {
            Self::Classic => "a disk may go to any peg",
            Self::Adjacent => "a disk goes only to a neighbouring peg",
            Self::Cyclic => "disks go only A to B, B to C and C to A",
            Self::Bicolor => "sort by colour and swap the bottoms; equal sizes stack",
            Self::BicolorEasy => "sort by colour and keep the bottoms; equal sizes stack",
        }
    }

    #[inline]
    const fn links(self, from: usize, to: usize) -> bool {
        match self {
            Self::Adjacent => from.abs_diff(to) == 1,
            Self::Cyclic => (from + 1) % 3 == to,
            Self::Classic | Self::Bicolor | Self::BicolorEasy => true,
        }
    }

    pub(crate) const fn has_two_colours(self) -> bool {
        matches!(self, Self::Bicolor | Self::BicolorEasy)
    }

    pub(crate) const fn most_pegs(self) -> u8 {
        if matches!(self, Self::Classic) {
            Peg::ALL.len() as u8
        } else {
            3
        }
    }

    pub(crate) const fn most_disks(self) -> u8 {
        if self.has_two_colours() {
            MAX_DISKS / 2
        } else {
            MAX_DISKS
        }
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A variant and a number of pegs that go together.
///
/// ```
/// use hanoi::puzzle::{Rules, Variant};
///
/// assert_eq!(Rules::new(Variant::Classic, 4)?.pegs().len(), 4);
/// assert!(Rules::new(Variant::Cyclic, 5).is_err());
/// # Ok::<(), hanoi::puzzle::PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    variant: Variant,
    pegs: u8,
}

impl Rules {
    /// The puzzle as Lucas sold it: three pegs, and any disk to any peg.
    pub const CLASSIC: Self = Self {
        variant: Variant::Classic,
        pegs: 3,
    };

    /// `variant` on `pegs` pegs.
    ///
    /// # Errors
    ///
    /// [`PuzzleError::PegCount`] outside 3 to 6, and [`PuzzleError::ThreePegsOnly`] for more than
    /// three pegs with any variant but the classic.
    pub fn new(variant: Variant, pegs: u8) -> Result<Self, PuzzleError> {
        if !(3..=Peg::ALL.len()).contains(&pegs.into()) {
            Err(PuzzleError::PegCount(pegs))
        } else if pegs > variant.most_pegs() {
            Err(PuzzleError::ThreePegsOnly(variant))
        } else {
            Ok(Self { variant, pegs })
        }
    }

    /// The kind of puzzle.
    pub const fn variant(self) -> Variant {
        self.variant
    }

    /// The pegs, from the left.
    pub fn pegs(self) -> &'static [Peg] {
        &Peg::ALL[..self.pegs.into()]
    }

    /// The position after `attempt`.
    ///
    /// # Errors
    ///
    /// The rule that the move breaks.
    #[inline]
    pub fn apply(self, position: &Position, attempt: Move) -> Result<Position, IllegalMove> {
        let furthest = attempt.from().max(attempt.to());
        if furthest > self.last_peg() {
            Err(IllegalMove::NoSuchPeg(furthest))
        } else if position.top(attempt.from()).is_some() && !self.links(attempt) {
            Err(IllegalMove::NoWay {
                attempt,
                variant: self.variant,
            })
        } else {
            position.stacked(attempt)
        }
    }

    /// Every legal move in `position`, with the position that it gives.
    pub fn moves(self, position: &Position) -> impl Iterator<Item = (Move, Position)> + use<> {
        let position = *position;
        self.allowed_moves()
            .filter_map(move |movement| Some((movement, position.stacked(movement).ok()?)))
    }

    pub(crate) const fn peg_count(self) -> u8 {
        self.pegs
    }

    #[inline]
    pub(crate) const fn last_peg(self) -> Peg {
        Peg::ALL[self.pegs as usize - 1]
    }

    /// Whether a disk may pass directly between these pegs, sizes aside.
    #[inline]
    pub(crate) const fn links(self, movement: Move) -> bool {
        self.variant
            .links(movement.from().index(), movement.to().index())
    }

    /// Every ordered pair of different pegs.
    pub(crate) fn pairs(self) -> impl Iterator<Item = Move> {
        let to_each = move |&from| {
            self.pegs()
                .iter()
                .filter_map(move |&to| Move::new(from, to).ok())
        };
        self.pegs().iter().flat_map(to_each)
    }

    /// The moves that the variant allows, sizes aside.
    pub(crate) fn allowed_moves(self) -> impl Iterator<Item = Move> {
        self.pairs().filter(move |&movement| self.links(movement))
    }

    /// Whether there are pegs that a disk can't go straight between.
    pub(crate) fn restricts_moves(self) -> bool {
        self.pairs().any(|movement| !self.links(movement))
    }

    pub(crate) fn is_reversible(self) -> bool {
        self.allowed_moves()
            .all(|movement| self.links(movement.reversed()))
    }

    /// In how many ways the disks of one size can lie.
    pub(crate) const fn placings(self) -> u32 {
        // Two disks on three pegs make nine, and the three that share a peg have a second order.
        if self.variant.has_two_colours() {
            12
        } else {
            self.pegs as u32
        }
    }

    /// The usual start and goal.
    pub(super) fn standard_setup(self, disks: u8) -> Result<(Position, Position), PuzzleError> {
        if !self.variant.has_two_colours() {
            return Ok((
                Position::tower(disks, Peg::A)?,
                Position::tower(disks, self.last_peg())?,
            ));
        }
        let light_on_a = Twins {
            light: Peg::A,
            dark: Peg::B,
            dark_on_top: false,
        };
        let light_on_b = Twins {
            light: Peg::B,
            dark: Peg::A,
            dark_on_top: false,
        };
        let alternating = [light_on_a, light_on_b].into_iter().cycle();
        let start: Vec<Twins> = alternating.take(disks.into()).collect();
        let sorted = if self.variant == Variant::BicolorEasy {
            light_on_a
        } else {
            light_on_b
        };
        let goal = vec![sorted; disks.into()];
        Ok((Position::from_twins(&start)?, Position::from_twins(&goal)?))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.pegs == 3 {
            write!(f, "{}", self.variant)
        } else {
            write!(f, "{} pegs", self.pegs)
        }
    }
}
