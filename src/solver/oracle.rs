//! The one place to ask "how far?" and "which way?", whatever the rules.

use std::ops::ControlFlow;
use std::sync::Arc;

use thiserror::Error;

use super::search::{self, Table};
use super::{Call, Route, three_pegs};
use crate::puzzle::{Move, Position, Puzzle};

/// A search of this many positions takes less time than a frame, so it is done at once.
const INSTANT_SEARCH: u32 = 20_736;

/// Why the solver has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
pub enum Unknown {
    /// The answer needs [`Solver::search`].
    #[error("the search of all positions hasn't finished")]
    NotSearched,
    /// The answer needs a search, and the puzzle is too large for one: see
    /// [`SEARCH_LIMIT`](super::SEARCH_LIMIT).
    #[error("with these rules the search for exact answers stops at {most_disks} disks")]
    TooLarge {
        /// The most disks that can be searched under these rules, to this kind of goal.
        most_disks: u8,
    },
    /// The position has other disks or pegs than the puzzle.
    #[error("the position doesn't belong to this puzzle")]
    ForeignPosition,
}

/// The shortest solution of `puzzle`, searching first if that is needed.
///
/// On five or six pegs, past the search limit, it is the shortest known: see
/// [`Solver::is_proven`].
///
/// # Errors
///
/// [`Unknown::TooLarge`] if only a search can tell, and the puzzle is too large for one.
///
/// ```
/// use hanoi::puzzle::{Puzzle, Rules};
///
/// // The largest disk moves twice here.
/// let puzzle = Puzzle::new(Rules::CLASSIC, "ABB".parse()?, "BAA".parse()?)?;
/// assert_eq!(hanoi::solver::solve(&puzzle)?.len(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(puzzle: &Puzzle) -> Result<Route, Unknown> {
    Solver::new(puzzle).solution()
}

/// Answers questions about the way from any position to the goal of one puzzle.
///
/// On three pegs, the classic, cyclic and adjacent rules are answered at once, at any size. More
/// pegs have a recursion from tower to tower, and need [`search`](Self::search) for everything
/// else, as bicolor does. Clones share the search's result, which is freed with the last of them.
///
/// ```
/// use hanoi::puzzle::{Puzzle, Rules};
/// use hanoi::solver::Solver;
///
/// let solver = Solver::new(&Puzzle::standard(Rules::CLASSIC, 3)?);
/// let position = "CAB".parse()?;
/// assert_eq!(solver.distance(&position)?, 2);
/// assert_eq!(solver.best_moves(&position)?[0].to_string(), "A to C");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    puzzle: Puzzle,
    method: Method,
}

/// Where the distances come from.
#[derive(Clone, Debug)]
enum Method {
    ThreePegs,
    Unsearched,
    Searched(Arc<Table>),
    TooLarge { most_disks: u8 },
}

impl Method {
    fn of(puzzle: &Puzzle) -> Self {
        let most_disks = search::max_disks(puzzle);
        if puzzle.rules().peg_count() == 3 && !puzzle.goal().has_two_colours() {
            Self::ThreePegs
        } else if puzzle.disks() <= most_disks {
            Self::Unsearched
        } else {
            Self::TooLarge { most_disks }
        }
    }
}

impl Solver {
    /// A solver for `puzzle`. This is quick: only a small puzzle is searched straight away.
    pub fn new(puzzle: &Puzzle) -> Self {
        let mut solver = Self::unsearched(puzzle);
        if puzzle
            .position_count()
            .is_some_and(|count| count <= INSTANT_SEARCH)
        {
            solver.search(|_| ControlFlow::Continue(()));
        }
        solver
    }

    pub(crate) fn unsearched(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: *puzzle,
            method: Method::of(puzzle),
        }
    }

    /// Finds the distance of every position, if that is needed and the puzzle isn't too large.
    /// `progress` is told the percentage done, and can break off.
    pub fn search(&mut self, progress: impl FnMut(u8) -> ControlFlow<()>) {
        if self.awaits_search()
            && let Some(table) = Table::build(&self.puzzle, progress)
        {
            self.method = Method::Searched(Arc::new(table));
        }
    }

    /// Whether routes are proven shortest. Only those on five or six pegs, past the search limit,
    /// are not: they are the Frame–Stewart routes, the best known.
    pub fn is_proven(&self) -> bool {
        // The tests hold the recursion to the search at every size within the limit.
        self.puzzle.rules().peg_count() <= 4 || self.has_distances()
    }

    /// The fewest moves from `position` to the goal.
    ///
    /// # Errors
    ///
    /// If that takes a search which hasn't been or can't be made.
    pub fn distance(&self, position: &Position) -> Result<u128, Unknown> {
        self.check_belongs(position)?;
        match &self.method {
            Method::ThreePegs => Ok(three_pegs::distance(
                self.puzzle.rules(),
                position,
                &self.puzzle.goal(),
            )),
            Method::Searched(table) => Ok(table.distance(position)),
            Method::Unsearched => Err(Unknown::NotSearched),
            &Method::TooLarge { most_disks } => Err(Unknown::TooLarge { most_disks }),
        }
    }

    /// Every move that brings `position` nearer to the goal.
    ///
    /// # Errors
    ///
    /// As for [`distance`](Self::distance).
    pub fn best_moves(&self, position: &Position) -> Result<Vec<Move>, Unknown> {
        let here = self.distance(position)?;
        let nearer = |next: &Position| self.distance(next).is_ok_and(|there| there < here);
        let moves = self.puzzle.rules().moves(position);
        Ok(moves
            .filter(|(_, next)| nearer(next))
            .map(|(movement, _)| movement)
            .collect())
    }

    /// A shortest route from `position` to the goal.
    ///
    /// # Errors
    ///
    /// As for [`distance`](Self::distance), except that no search is needed from a tower to a
    /// tower, or from any position along that way.
    pub fn route(&self, position: &Position) -> Result<Route, Unknown> {
        self.check_belongs(position)?;
        let goal = self.puzzle.goal();
        let calls = if *position == goal {
            Vec::new()
        } else if matches!(self.method, Method::ThreePegs) {
            three_pegs::calls(self.puzzle.rules(), position, &goal)
        } else if let Some(calls) = self.by_recursion(position) {
            calls
        } else {
            self.by_distances(*position)?
        };
        Ok(Route::new(*position).with(calls))
    }

    /// The route from the start, searching first only if that is needed.
    pub(crate) fn solution(&mut self) -> Result<Route, Unknown> {
        let start = self.puzzle.start();
        self.route(&start).or_else(|_| {
            self.search(|_| ControlFlow::Continue(()));
            self.route(&start)
        })
    }

    /// The length of the [`route`](Self::route), which is known for more positions than the
    /// distance is.
    pub(crate) fn moves_from(&self, position: &Position) -> Result<u128, Unknown> {
        self.distance(position)
            .or_else(|_| Ok(self.route(position)?.len()))
    }

    pub(crate) const fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// A solver for `puzzle` that keeps this one's search if the rules and the goal are the same.
    pub(crate) fn reused_for(&self, puzzle: &Puzzle) -> Self {
        if self.serves(puzzle) {
            Self {
                puzzle: *puzzle,
                ..self.clone()
            }
        } else {
            Self::new(puzzle)
        }
    }

    pub(crate) fn serves(&self, puzzle: &Puzzle) -> bool {
        self.puzzle.rules() == puzzle.rules() && self.puzzle.goal() == puzzle.goal()
    }

    pub(crate) const fn awaits_search(&self) -> bool {
        matches!(self.method, Method::Unsearched)
    }

    /// Whether every position's distance is known, or would be after a search.
    pub(crate) const fn has_distances(&self) -> bool {
        !matches!(self.method, Method::TooLarge { .. })
    }

    fn check_belongs(&self, position: &Position) -> Result<(), Unknown> {
        let puzzle = Puzzle::new(self.puzzle.rules(), *position, self.puzzle.goal());
        puzzle.map(drop).map_err(|_| Unknown::ForeignPosition)
    }

    /// The rest of a tower-to-tower solution that passes through `position`.
    fn by_recursion(&self, position: &Position) -> Option<Vec<Call>> {
        let rules = self.puzzle.rules();
        let disks = self.puzzle.disks();
        let to = self.puzzle.goal().tower_peg()?;
        let origins = position
            .tower_peg()
            .into_iter()
            .chain(rules.pegs().iter().copied());
        origins
            .filter_map(|from| Move::new(from, to).ok())
            .find_map(|movement| {
                let tower = Position::tower(disks, movement.from()).ok()?;
                rest_of(Call::tower(rules, disks, movement), &tower, position)
            })
    }

    /// Walks down to the goal, taking a whole tower at a time wherever that wastes nothing.
    fn by_distances(&self, mut position: Position) -> Result<Vec<Call>, Unknown> {
        let rules = self.puzzle.rules();
        let mut calls: Vec<Call> = Vec::new();
        loop {
            let left = self.distance(&position)?;
            let towers_of = |disks: u8| {
                rules
                    .pairs()
                    .map(move |movement| Call::tower(rules, disks, movement))
            };
            let towers = (2..=position.disks()).rev().flat_map(towers_of);
            let singles = rules
                .allowed_moves()
                .filter_map(|movement| Call::of_top(rules, &position, movement));
            let wastes_nothing = |call: &Call| {
                call.fits(&position)
                    && self
                        .distance(&call.apply(&position))
                        .is_ok_and(|after| after + call.len() == left)
            };
            let Some(call) = towers.chain(singles).find(wastes_nothing) else {
                return Ok(calls);
            };
            position = call.apply(&position);
            calls.push(call);
        }
    }
}

/// What is left of `call`, begun in `start`, once it has reached `target`; nothing if it never
/// does.
fn rest_of(call: Call, start: &Position, target: &Position) -> Option<Vec<Call>> {
    if start == target {
        return Some(vec![call]);
    }
    if !start.same_apart_from(target, call.smallest, call.largest) {
        return None;
    }
    let mut position = *start;
    let mut parts = call.parts();
    while let Some(part) = parts.next() {
        if let Some(mut rest) = rest_of(part, &position, target) {
            rest.extend(parts);
            return Some(rest);
        }
        position = part.apply(&position);
    }
    None
}
