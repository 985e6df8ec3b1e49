//! Where every disk is.

use std::{fmt, iter};

use super::{IllegalMove, MAX_DISKS, Move, Peg, PuzzleError};

/// The colour of a disk in the bicolor puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shade {
    /// At the bottom of A at the start.
    Light,
    /// At the bottom of B at the start.
    Dark,
}

/// One disk on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Disk {
    size: u8,
    shade: Option<Shade>,
}

impl Disk {
    pub(crate) const fn plain(size: u8) -> Self {
        Self { size, shade: None }
    }

    /// The disk's number: 1 is the smallest.
    pub const fn size(self) -> u8 {
        self.size
    }

    /// The disk's colour, in the puzzles that have two.
    pub const fn shade(self) -> Option<Shade> {
        self.shade
    }
}

impl fmt::Display for Disk {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shade = match self.shade {
            None => "",
            Some(Shade::Light) => "light ",
            Some(Shade::Dark) => "dark ",
        };
        write!(f, "{shade}disk {}", self.size)
    }
}

/// Where the light and the dark disk of one size are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Twins {
    pub light: Peg,
    pub dark: Peg,
    /// Means nothing unless they share a peg.
    pub dark_on_top: bool,
}

/// A legal arrangement of disks on pegs.
///
/// It is written as one peg letter for each disk, largest first. `str::parse` reads plain disks
/// only; [`parse_position`](crate::notation::parse_position) reads bicolor positions too.
///
/// ```
/// use hanoi::puzzle::{Peg, Position};
///
/// let position: Position = "acb".parse()?;
/// assert_eq!(position.top(Peg::B).map(|disk| disk.size()), Some(1));
/// assert_eq!(Position::tower(3, Peg::C)?.to_string(), "CCC");
/// # Ok::<(), hanoi::puzzle::PuzzleError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// A bit for each disk, smallest lowest, so that a stack can't be out of order.
    /// With two colours each size has two bits: light, then dark.
    stacks: [u64; Peg::ALL.len()],
    /// The light bit of each size whose dark disk lies directly on its light one.
    dark_on_top: u64,
    sizes: u8,
    two_colours: bool,
}

impl Position {
    /// `disks` disks, all on `peg`.
    ///
    /// # Errors
    ///
    /// [`PuzzleError::TooManyDisks`] past [`MAX_DISKS`].
    pub fn tower(disks: u8, peg: Peg) -> Result<Self, PuzzleError> {
        Self::from_pegs(&vec![peg; disks.into()])
    }

    /// The position with one disk on each of `pegs`, largest first.
    ///
    /// # Errors
    ///
    /// [`PuzzleError::TooManyDisks`] past [`MAX_DISKS`].
    pub fn from_pegs(pegs: &[Peg]) -> Result<Self, PuzzleError> {
        let mut position = Self::bare(pegs.len(), false)?;
        for (bit, peg) in pegs.iter().rev().enumerate() {
            position.stacks[peg.index()] |= 1 << bit;
        }
        Ok(position)
    }

    /// A two-colour position, largest size first.
    pub(crate) fn from_twins(sizes: &[Twins]) -> Result<Self, PuzzleError> {
        let mut position = Self::bare(sizes.len(), true)?;
        for (size, &twins) in (1..).zip(sizes.iter().rev()) {
            position.add_twins(size, twins);
        }
        Ok(position)
    }

    fn bare(disks: usize, two_colours: bool) -> Result<Self, PuzzleError> {
        let most = if two_colours {
            MAX_DISKS / 2
        } else {
            MAX_DISKS
        };
        if disks > usize::from(most) {
            return Err(PuzzleError::TooManyDisks { disks, most });
        }
        Ok(Self {
            stacks: [0; 6],
            dark_on_top: 0,
            sizes: disks as u8,
            two_colours,
        })
    }

    fn add_twins(&mut self, size: u8, twins: Twins) {
        let light = 1 << (2 * (size - 1));
        self.stacks[twins.light.index()] |= light;
        self.stacks[twins.dark.index()] |= light << 1;
        if twins.dark_on_top && twins.light == twins.dark {
            self.dark_on_top |= light;
        }
    }

    /// The number of disks; with two colours, the number of each colour.
    pub const fn disks(&self) -> u8 {
        self.sizes
    }

    /// The disk that can be lifted from `peg`.
    #[inline]
    pub fn top(&self, peg: Peg) -> Option<Disk> {
        self.top_bit(self.stacks[peg.index()])
            .map(|bit| self.disk_at(bit))
    }

    /// The disks on `peg`, from the top down.
    pub fn stack(&self, peg: Peg) -> impl Iterator<Item = Disk> + use<> {
        let position = *self;
        let mut rest = self.stacks[peg.index()];
        iter::from_fn(move || {
            let bit = position.top_bit(rest)?;
            rest ^= 1 << bit;
            Some(position.disk_at(bit))
        })
    }

    pub(crate) fn bottom_up(&self, peg: Peg) -> Vec<Disk> {
        let mut disks: Vec<Disk> = self.stack(peg).collect();
        disks.reverse();
        disks
    }

    #[inline]
    fn top_bit(&self, stack: u64) -> Option<u32> {
        if stack == 0 {
            return None;
        }
        // The lowest bit is the top disk, unless it is a light disk under its dark twin.
        let lowest = stack.trailing_zeros();
        let covered_light_disks = self.dark_on_top & (stack >> 1);
        let is_covered = (covered_light_disks >> lowest) & 1 == 1;
        Some(lowest + u32::from(is_covered))
    }

    #[inline]
    fn disk_at(&self, bit: u32) -> Disk {
        let shade = if bit.is_multiple_of(2) {
            Shade::Light
        } else {
            Shade::Dark
        };
        let size = (bit >> u8::from(self.two_colours)) as u8 + 1;
        Disk {
            size,
            shade: self.two_colours.then_some(shade),
        }
    }

    fn peg_at(&self, bit: u8) -> Peg {
        // Summing instead of searching leaves the solver's inner loops no branch to mispredict.
        let index = self
            .stacks
            .iter()
            .enumerate()
            .map(|(i, stack)| i * (stack >> bit & 1) as usize);
        Peg::ALL[index.sum::<usize>()]
    }

    pub(crate) const fn has_two_colours(&self) -> bool {
        self.two_colours
    }

    /// How many disks are on the board, of both colours.
    pub(crate) const fn total_disks(&self) -> u8 {
        if self.two_colours {
            2 * self.sizes
        } else {
            self.sizes
        }
    }

    pub(crate) const fn height(&self, peg: Peg) -> u8 {
        self.stacks[peg.index()].count_ones() as u8
    }

    /// The peg of the plain disk of this size.
    pub(crate) fn peg_of(&self, size: u8) -> Peg {
        self.peg_at(size - 1)
    }

    pub(crate) fn peg_holding(&self, disk: Disk) -> Peg {
        match disk.shade {
            None => self.peg_of(disk.size),
            Some(Shade::Light) => self.twins(disk.size).light,
            Some(Shade::Dark) => self.twins(disk.size).dark,
        }
    }

    pub(crate) fn twins(&self, size: u8) -> Twins {
        let light = 2 * (size - 1);
        Twins {
            light: self.peg_at(light),
            dark: self.peg_at(light + 1),
            dark_on_top: self.dark_on_top >> light & 1 == 1,
        }
    }

    /// The peg that holds every disk, if one does.
    pub(crate) fn tower_peg(&self) -> Option<Peg> {
        self.gathered(1, self.sizes)
    }

    /// The peg that holds all the plain disks from `smallest` to `largest`, if one does.
    pub(crate) fn gathered(&self, smallest: u8, largest: u8) -> Option<Peg> {
        if self.two_colours || largest == 0 {
            return None;
        }
        let disks = bits(smallest, largest);
        Peg::ALL
            .into_iter()
            .find(|peg| self.stacks[peg.index()] & disks == disks)
    }

    /// Whether the two differ at most in the plain disks from `smallest` to `largest`.
    pub(crate) fn same_apart_from(&self, other: &Self, smallest: u8, largest: u8) -> bool {
        let others = !bits(smallest, largest);
        iter::zip(self.stacks, other.stacks).all(|(ours, theirs)| (ours ^ theirs) & others == 0)
    }

    /// The position after a move, judged only by the rule that all variants share.
    #[inline]
    pub(crate) fn stacked(&self, step: Move) -> Result<Self, IllegalMove> {
        let disk = self
            .top(step.from())
            .ok_or(IllegalMove::EmptyPeg(step.from()))?;
        match self.top(step.to()) {
            Some(onto) if onto.size < disk.size => Err(IllegalMove::OntoSmaller {
                disk: disk.size,
                onto: onto.size,
            }),
            _ => Ok(self.with_top_moved(step)),
        }
    }

    /// The position after a move that is known to be legal.
    pub(crate) fn with_top_moved(mut self, step: Move) -> Self {
        let Some(bit) = self.top_bit(self.stacks[step.from().index()]) else {
            return self;
        };
        self.stacks[step.from().index()] ^= 1 << bit;
        self.stacks[step.to().index()] |= 1 << bit;
        if self.two_colours {
            let light = 1 << (bit & !1);
            self.dark_on_top &= !light;
            if bit % 2 == 1 {
                self.dark_on_top |= self.stacks[step.to().index()] & light;
            }
        }
        self
    }

    /// The position with the plain disks from `smallest` to `largest` carried across together.
    pub(crate) fn with_tower_moved(mut self, smallest: u8, largest: u8, movement: Move) -> Self {
        let disks = bits(smallest, largest);
        self.stacks[movement.from().index()] &= !disks;
        self.stacks[movement.to().index()] |= disks;
        self
    }

    /// Where the disks of one size are, as a number below [`Rules::placings`](super::Rules).
    pub(crate) fn placing(&self, size: u8) -> u32 {
        if !self.two_colours {
            return self.peg_of(size).index() as u32;
        }
        let Twins {
            light,
            dark,
            dark_on_top,
        } = self.twins(size);
        let row = if dark_on_top { 3 } else { dark.index() };
        (3 * row + light.index()) as u32
    }

    /// The same disks, put where `placing` says for each size from the smallest up.
    pub(crate) fn rearranged(&self, mut placing: impl FnMut() -> u32) -> Self {
        let mut position = Self {
            stacks: [0; 6],
            dark_on_top: 0,
            ..*self
        };
        for size in 1..=self.sizes {
            let placing = placing() as usize;
            if self.two_colours {
                let light = Peg::ALL[placing % 3];
                let dark_on_top = placing / 3 == 3;
                let dark = if dark_on_top {
                    light
                } else {
                    Peg::ALL[placing / 3]
                };
                position.add_twins(
                    size,
                    Twins {
                        light,
                        dark,
                        dark_on_top,
                    },
                );
            } else {
                position.stacks[placing] |= 1 << (size - 1);
            }
        }
        position
    }
}

fn bits(smallest: u8, largest: u8) -> u64 {
    ((1u128 << largest) - (1u128 << (smallest - 1))) as u64
}
