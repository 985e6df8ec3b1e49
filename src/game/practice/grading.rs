//! How hard a puzzle is: how often the model players go wrong along its shortest solutions.
//!
//! It is all in whole numbers, as the daily depends on it and must be the same on every platform.

use super::players::{Player, Players, StateGraph};
use crate::game::tower::{self, Mastery};
use crate::puzzle::{Position, Puzzle};
use crate::solver::Call;

/// With more shortest solutions than this, a puzzle is too easily solved by chance.
const MAX_SOLUTIONS: usize = 3;
/// The grade of a puzzle in which no player ever goes wrong.
const LOWEST_GRADE: u32 = 500;
/// Mistakes are counted in hundredths, as a player may be torn between good moves and bad ones.
const ONE_MISTAKE: u32 = 100;

/// What a player's mistakes add to a grade. Each adds less than the one before.
struct Weight {
    player: Player,
    most: u32,
    /// So many mistakes add half of the most.
    half_at: u32,
}

const WEIGHTS: [Weight; 3] = [
    Weight {
        player: Player::Planner,
        most: 1200,
        half_at: 2 * ONE_MISTAKE,
    },
    Weight {
        player: Player::LookAhead,
        most: 700,
        half_at: 14 * ONE_MISTAKE,
    },
    Weight {
        player: Player::Greedy,
        most: 900,
        half_at: 18 * ONE_MISTAKE,
    },
];

/// A puzzle that has been measured.
#[derive(Clone, Copy, Debug)]
pub struct Graded {
    pub puzzle: Puzzle,
    /// On the scale of the rating.
    pub grade: u32,
    /// The moves of a shortest solution, where a tower move is one.
    pub steps: usize,
    pub solutions: usize,
    pub trap: Option<Trap>,
}

/// The shortest solution is shorter than the obvious plan.
#[derive(Clone, Copy, Debug)]
pub struct Trap {
    pub obvious_moves: u128,
    /// The size that the plan brings home too eagerly.
    pub size: u8,
    pub kind: TrapKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrapKind {
    /// A disk of that size does better to move more than once.
    SideStep,
    /// It does better to wait, while smaller disks move.
    Delay,
}

/// Grades the puzzles that have one goal.
pub struct Grader<'a> {
    puzzle: Puzzle,
    /// By index. The solver knows them too, but is too slow to be asked so often.
    distances: Vec<Option<u32>>,
    players: Players<'a>,
    towers: Mastery,
}

impl<'a> Grader<'a> {
    pub fn new(puzzle: Puzzle, graph: &'a StateGraph, towers: Mastery) -> Self {
        Self {
            puzzle,
            distances: graph.distances_to(puzzle.index_of(&puzzle.goal()) as usize),
            players: Players::new(puzzle, graph),
            towers,
        }
    }

    fn distance(&self, position: &Position) -> u128 {
        let distance = self.distances[self.puzzle.index_of(position) as usize];
        distance.expect("every position leads to the goal").into()
    }

    /// Gives nothing if there are too many shortest solutions, or they take too many steps.
    pub fn grade(&self, start: Position, most_steps: usize) -> Option<Graded> {
        let solutions = self.solutions(start, most_steps)?;
        let points = |weight: &Weight| {
            let along = |solution: &Vec<Position>| self.mistakes(weight.player, solution);
            let mistakes = solutions.iter().map(along).min().unwrap_or(0);
            weight.most * mistakes / (mistakes + weight.half_at)
        };
        Some(Graded {
            puzzle: self.puzzle.starting_at(start),
            grade: LOWEST_GRADE + WEIGHTS.iter().map(points).sum::<u32>(),
            steps: solutions[0].len() - 1,
            solutions: solutions.len(),
            trap: self.trap(&solutions[0]),
        })
    }

    /// Each shortest solution, as the positions at which a player has to choose, and then the goal.
    fn solutions(&self, start: Position, most_steps: usize) -> Option<Vec<Vec<Position>>> {
        let mut finished: Vec<Vec<Position>> = Vec::new();
        let mut open: Vec<Vec<Position>> = vec![vec![start]];
        while let Some(way) = open.pop() {
            if way.len() - 1 > most_steps || finished.len() + open.len() >= MAX_SOLUTIONS {
                return None;
            }
            match &self.best_steps(way.last()?)[..] {
                [] => finished.push(way),
                steps => open.extend(steps.iter().map(|&next| [&way[..], &[next]].concat())),
            }
        }
        Some(finished)
    }

    fn best_steps(&self, position: &Position) -> Vec<Position> {
        let distance = self.distance(position);
        let wastes_nothing =
            |tower: &Call| self.distance(&tower.apply(position)) + tower.len() == distance;
        if let Some(tower) = tower::moves_in(position, self.towers.0).find(wastes_nothing) {
            return vec![tower.apply(position)];
        }
        let next = self.puzzle.rules().moves(position).map(|(_, next)| next);
        next.filter(|next| self.distance(next) < distance).collect()
    }

    /// After each mistake, the player is put back on the solution.
    fn mistakes(&self, player: Player, solution: &[Position]) -> u32 {
        let mut mistakes: u32 = 0;
        let mut previous = &solution[0];
        for position in &solution[..solution.len() - 1] {
            let distance = self.distance(position);
            let options = self.players.options(position, previous);
            let weight = match player {
                Player::Planner => 1,
                // Where sight fails, a person has to think through each of the other moves.
                Player::LookAhead | Player::Greedy => options.len().saturating_sub(1),
            };
            let tempting = self.players.tempting(player, options);
            let wrong = tempting.iter().filter(|it| self.distance(it) >= distance);
            mistakes +=
                ONE_MISTAKE * (weight * wrong.count()) as u32 / tempting.len().max(1) as u32;
            previous = position;
        }
        mistakes
    }

    fn trap(&self, solution: &[Position]) -> Option<Trap> {
        let is_a_trap = |it: &Position| self.players.obvious_moves(it) > self.distance(it);
        let traps_ahead = solution.iter().take_while(|it| is_a_trap(it)).count();
        let size = self
            .players
            .largest_misplaced(&solution[traps_ahead.checked_sub(1)?]);
        let moves_it = |step: &&[Position]| step[0].placing(size) != step[1].placing(size);
        let disks_of_the_size = solution[0].total_disks() / solution[0].disks();
        let moves = solution.windows(2).filter(moves_it).count();
        Some(Trap {
            obvious_moves: self.players.obvious_moves(&solution[0]),
            size,
            kind: if moves > disks_of_the_size.into() {
                TrapKind::SideStep
            } else {
                TrapKind::Delay
            },
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::practice::ladder::ladder;
    use crate::notation::stored::{read_puzzle, write_puzzle};

    fn graded(puzzle: Puzzle) -> Graded {
        let graph = StateGraph::of(&puzzle);
        let grader = Grader::new(puzzle, &graph, Mastery::default());
        grader.grade(puzzle.start(), 99).unwrap()
    }

    /// `tests/ladder.rs` proves the ladder's figures by a search of its own.
    #[test]
    fn every_rung_is_as_the_ladder_says() {
        for rung in ladder() {
            let found = graded(rung.puzzle);
            let obvious = found
                .trap
                .map_or(rung.minimum, |it| it.obvious_moves as u64);
            assert_eq!(
                (found.steps as u64, obvious, found.solutions, found.grade),
                (rung.minimum, rung.obvious, rung.solutions, rung.grade),
                "{}",
                rung.name
            );
        }
    }

    /// The two groups are model-labelled.
    #[test]
    fn the_rungs_that_took_thought_rank_above_those_that_took_typing() {
        let grade = |number: usize| graded(ladder()[number - 1].puzzle).grade;
        let (thought, typing) = ([13, 21, 33, 42].map(grade), [3, 5, 12, 54].map(grade));
        assert!(
            thought.iter().min() > typing.iter().max(),
            "{thought:?} {typing:?}"
        );
    }

    /// Grades every start for one goal, as in:
    /// `LIKE='classic 4 AAAAA DDDDD' cargo test --lib list_candidates -- --ignored --nocapture`
    #[test]
    #[ignore = "it lists candidates for the ladder"]
    fn list_candidates() {
        let like = read_puzzle(&std::env::var("LIKE").unwrap()).unwrap();
        let graph = StateGraph::of(&like);
        let grader = Grader::new(like, &graph, Mastery::default());
        let all = like.positions().filter_map(|it| grader.grade(it, 42));
        let mut found: Vec<Graded> = all.collect();
        found.sort_by_key(|it| it.grade);
        for it in found {
            let puzzle = write_puzzle(&it.puzzle);
            println!(
                "{puzzle}: grade {}, {} moves, {:?}",
                it.grade, it.steps, it.trap
            );
        }
    }

    #[test]
    fn a_trap_is_named_by_what_its_disk_does_better() {
        for (puzzle, size, kind) in [
            ("classic 3 ABB BAA", 3, TrapKind::SideStep),
            ("classic 4 CDAB DADD", 4, TrapKind::Delay),
        ] {
            let trap = graded(read_puzzle(puzzle).unwrap()).trap.unwrap();
            assert_eq!((trap.size, trap.kind), (size, kind));
        }
    }
}
