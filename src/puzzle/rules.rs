//! Which moves a rule set allows.

use std::fmt;

use super::{IllegalMove, Move, Peg, Position, PuzzleError, Twins, Variant};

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
        } else if pegs > variant.max_pegs() {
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
