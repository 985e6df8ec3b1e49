//! A sequence of moves, kept as calls.

use std::iter;
use std::sync::Arc;

use super::{Call, Step};
use crate::puzzle::Position;

/// A position is remembered at every so many calls, which bounds the cost of a seek.
const CALLS_PER_STRETCH: usize = 64;

/// A legal sequence of moves from some position. Its memory doesn't grow with its length, and any
/// move of it is found in O(disks).
///
/// ```
/// use hanoi::puzzle::{Puzzle, Rules};
///
/// let route = hanoi::solver::solve(&Puzzle::standard(Rules::CLASSIC, 3)?)?;
/// assert_eq!(route.position_after(4), Some("CBB".parse()?));
/// assert_eq!(route.position_after(8), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Route {
    /// All but the last are full, and the last never is. Copies of a route share them, so a copy
    /// of a long game costs next to nothing.
    stretches: Vec<Arc<Stretch>>,
    end: Point,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Stretch {
    start: Point,
    calls: Vec<Call>,
}

impl Stretch {
    fn starting_at(start: Point) -> Arc<Self> {
        Arc::new(Self {
            start,
            calls: Vec::new(),
        })
    }
}

/// A position, and the number of moves that led to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Point {
    moves: u128,
    position: Position,
}

impl Point {
    fn after(self, call: Call) -> Self {
        Self {
            moves: self.moves + call.len(),
            position: call.apply(&self.position),
        }
    }
}

/// A call in its place on a route.
#[derive(Clone, Copy, Debug)]
pub(crate) struct PlacedCall {
    pub call: Call,
    /// Its place among its caller's parts, or among the route's own calls.
    pub index: usize,
    /// The moves made before it begins, and the position that they reach.
    pub begins: u128,
    pub position: Position,
}

impl PlacedCall {
    pub fn ends(&self) -> u128 {
        self.begins + self.call.len()
    }

    /// The parts of the call, each in its place.
    pub fn parts(&self) -> impl Iterator<Item = Self> + use<> {
        placed_calls(
            Point {
                moves: self.begins,
                position: self.position,
            },
            0,
            self.call.parts(),
        )
    }
}

fn placed_calls(
    mut at: Point,
    first: usize,
    calls: impl Iterator<Item = Call>,
) -> impl Iterator<Item = PlacedCall> {
    iter::zip(first.., calls).map(move |(index, call)| {
        let placed = PlacedCall {
            call,
            index,
            begins: at.moves,
            position: at.position,
        };
        at = at.after(call);
        placed
    })
}

impl Route {
    pub(crate) fn new(start: Position) -> Self {
        let end = Point {
            moves: 0,
            position: start,
        };
        Self {
            stretches: vec![Stretch::starting_at(end)],
            end,
        }
    }

    /// The number of moves.
    pub const fn len(&self) -> u128 {
        self.end.moves
    }

    /// Whether there are no moves.
    pub const fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Every move in order, made as it is asked for.
    pub fn steps(&self) -> impl Iterator<Item = Step> {
        self.pieces(|_| false).filter_map(Call::step)
    }

    /// The move with this number, counted from 1.
    pub fn step(&self, number: u128) -> Option<Step> {
        self.stack(number).last()?.call.step()
    }

    /// The position after this many moves, unless the route is shorter.
    pub fn position_after(&self, moves: u128) -> Option<Position> {
        if moves == self.len() {
            return Some(self.end.position);
        }
        self.stack(moves.checked_add(1)?)
            .last()
            .map(|placed| placed.position)
    }

    pub(crate) fn start(&self) -> Position {
        self.stretches[0].start.position
    }

    pub(crate) const fn end(&self) -> Position {
        self.end.position
    }

    pub(crate) fn calls(&self) -> impl Iterator<Item = Call> {
        self.calls_from(0)
    }

    /// The route's own calls, from the one with this index on.
    pub(crate) fn calls_from(&self, first: usize) -> impl Iterator<Item = Call> {
        let stretches = self.stretches.iter().skip(first / CALLS_PER_STRETCH);
        let calls = stretches.flat_map(|stretch| stretch.calls.iter().copied());
        calls.skip(first % CALLS_PER_STRETCH)
    }

    pub(crate) fn call_count(&self) -> usize {
        let last = self.stretches.len() - 1;
        last * CALLS_PER_STRETCH + self.stretches[last].calls.len()
    }

    /// The first call in which this route differs from `other`, which has the same start.
    pub(crate) fn first_difference(&self, other: &Self) -> Option<PlacedCall> {
        let pairs = iter::zip(&self.stretches, &other.stretches);
        let shared = pairs.take_while(|(ours, theirs)| ours == theirs).count();
        let mut theirs = other.calls_from(shared * CALLS_PER_STRETCH);
        self.placed_calls_from(shared.min(self.stretches.len() - 1))
            .skip_while(|placed| placed.index < shared * CALLS_PER_STRETCH)
            .find(|placed| Some(placed.call) != theirs.next())
    }

    fn placed_calls_from(&self, stretch: usize) -> impl Iterator<Item = PlacedCall> {
        let first = stretch * CALLS_PER_STRETCH;
        placed_calls(self.stretches[stretch].start, first, self.calls_from(first))
    }

    /// The route's own calls, each in its place.
    pub(crate) fn placed_calls(&self) -> impl Iterator<Item = PlacedCall> {
        self.placed_calls_from(0)
    }

    /// The calls that are running during a move, outermost first and ending in the move itself.
    pub(crate) fn stack(&self, number: u128) -> impl Iterator<Item = PlacedCall> + use<> {
        let running = move |placed: &PlacedCall| placed.ends() >= number;
        let begun = self
            .stretches
            .partition_point(|stretch| stretch.start.moves < number);
        let outermost = begun
            .checked_sub(1)
            .and_then(|stretch| self.placed_calls_from(stretch).find(running));
        iter::successors(outermost, move |placed| placed.parts().find(running))
    }

    /// The route in order, with each call divided until it is a step or `whole` accepts it.
    pub(crate) fn pieces(&self, whole: impl Fn(Call) -> bool) -> impl Iterator<Item = Call> {
        let mut calls = self.calls();
        let mut waiting: Vec<Call> = Vec::new();
        iter::from_fn(move || {
            loop {
                let call = waiting.pop().or_else(|| calls.next())?;
                if call.step().is_some() || whole(call) {
                    return Some(call);
                }
                waiting.extend(call.parts().rev());
            }
        })
    }

    /// Adds a call that fits the end of the route.
    pub(crate) fn push(&mut self, mut call: Call) {
        debug_assert!(
            call.fits(&self.end.position),
            "{call:?} in {:?}",
            self.end.position
        );
        if call.step().is_some() {
            // One move is the same move whichever call it was a part of.
            call.blocked = 0;
        }
        self.end = self.end.after(call);
        let last = self.last_stretch();
        last.calls.push(call);
        if last.calls.len() == CALLS_PER_STRETCH {
            self.stretches.push(Stretch::starting_at(self.end));
        }
    }

    /// Copied first, if another route shares it.
    fn last_stretch(&mut self) -> &mut Stretch {
        Arc::make_mut(self.stretches.last_mut().expect("a route has a stretch"))
    }

    pub(crate) fn with(mut self, calls: impl IntoIterator<Item = Call>) -> Self {
        for call in calls {
            self.push(call);
        }
        self
    }

    /// Keeps the first `moves` moves. A call that is cut gives way to its finished parts.
    pub(crate) fn truncate(&mut self, moves: u128) {
        let stack: Vec<PlacedCall> = self.stack(moves.saturating_add(1)).collect();
        let Some(outermost) = stack.first() else {
            return;
        };
        self.stretches
            .truncate(outermost.index / CALLS_PER_STRETCH + 1);
        self.last_stretch()
            .calls
            .truncate(outermost.index % CALLS_PER_STRETCH);
        self.end = Point {
            moves: outermost.begins,
            position: outermost.position,
        };
        for (caller, running) in iter::zip(&stack, &stack[1..]) {
            for part in caller.call.parts().take(running.index) {
                self.push(part);
            }
        }
    }
}
