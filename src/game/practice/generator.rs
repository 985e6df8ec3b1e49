//! The one source of puzzles, for Puzzles, Today and the daily. It grades many random ones, and
//! keeps the one that is nearest to what was wished for.

use std::ops::RangeInclusive;

use super::grading::{Graded, Grader};
use super::players::StateGraph;
use super::task::Demand;
use crate::game::tower::Mastery;
use crate::puzzle::{Peg, Position, Puzzle, Rng, Rules, Variant};

const MAX_STEPS: usize = 18;
const STARTS_FOR_A_GOAL: usize = 120;
/// A goal costs a search of all positions, so the goals together may have about this many.
const POSITIONS_TO_SEARCH: u32 = 20_000;
const MAX_GOALS: u32 = 5;
/// What counts against a puzzle, in points of grade.
const FOR_EACH_STEP: u32 = 5;
const FOR_EACH_SOLUTION: u32 = 30;
const FOR_AN_IDLE_LARGEST_DISK: u32 = 300;
const FOR_EACH_MISSING_DETOUR: u32 = 100;
const FOR_A_WRONG_TRAP: u32 = 400;
/// A kind is dealt this far outside its grades too.
const NEAR_ENOUGH: u32 = 50;
/// From this grade up, most puzzles are traps. Not all are, or there would be nothing to decide.
const TRAPS_FROM: u32 = 1100;

/// A sort of puzzle.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    variant: Variant,
    pegs: u8,
    disks: u8,
    goal: Target,
    demand: Demand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Target {
    Tower,
    Anywhere,
}

impl Kind {
    pub const fn new(variant: Variant, pegs: u8, disks: u8) -> Self {
        Self {
            variant,
            pegs,
            disks,
            goal: Target::Anywhere,
            demand: Demand::Goal,
        }
    }

    const fn scramble(disks: u8, demand: Demand) -> Self {
        Self {
            goal: Target::Tower,
            demand,
            ..Self::new(Variant::Classic, 3, disks)
        }
    }

    pub fn standard(self) -> Puzzle {
        let rules = Rules::new(self.variant, self.pegs).expect("a kind's rules are valid");
        Puzzle::standard(rules, self.disks).expect("a kind has few disks")
    }

    /// It is short only with tower moves.
    const fn needs_towers(self) -> bool {
        self.pegs == 3 && self.disks >= 5 && matches!(self.demand, Demand::Goal)
    }

    /// Where one move is asked for, the chain is planned as if by towers, and never played.
    fn towers(self) -> Mastery {
        if self.needs_towers() || self.demand != Demand::Goal {
            Mastery::ANY
        } else {
            Mastery::default()
        }
    }

    /// How much easier it is than playing the whole puzzle.
    const fn discount(self) -> u32 {
        match self.demand {
            Demand::BestMove | Demand::Chain => 300,
            Demand::Goal | Demand::Perfect => 0,
        }
    }
}

/// Each kind, with the grades that it is dealt for.
const KINDS: [(Kind, RangeInclusive<u32>); 19] = {
    use Variant::{Adjacent, Bicolor, Classic, Cyclic};
    [
        (Kind::scramble(3, Demand::BestMove), 0..=450),
        (Kind::scramble(4, Demand::BestMove), 0..=550),
        (Kind::scramble(5, Demand::BestMove), 400..=700),
        (Kind::scramble(3, Demand::Goal), 450..=700),
        (Kind::scramble(4, Demand::Goal), 650..=850),
        (Kind::scramble(7, Demand::Goal), 800..=1150),
        (Kind::scramble(10, Demand::Goal), 1000..=1300),
        (Kind::new(Classic, 3, 4), 750..=1450),
        (Kind::new(Classic, 3, 5), 900..=1700),
        (Kind::new(Classic, 3, 7), 1300..=2050),
        (Kind::new(Adjacent, 3, 4), 500..=700),
        (Kind::new(Cyclic, 3, 3), 500..=800),
        (Kind::new(Cyclic, 3, 4), 700..=950),
        (Kind::new(Bicolor, 3, 2), 600..=1350),
        (Kind::new(Bicolor, 3, 3), 1100..=1850),
        (Kind::new(Classic, 4, 4), 600..=1400),
        (Kind::new(Classic, 4, 5), 1100..=2000),
        (Kind::new(Classic, 4, 6), 1500..=2200),
        (Kind::new(Classic, 5, 5), 1300..=2150),
    ]
};

/// All the rules that there are puzzles for.
pub fn all_rules() -> Vec<Rules> {
    KINDS
        .iter()
        .map(|(kind, _)| kind.standard().rules())
        .collect()
}

pub struct Wish {
    pub grade: u32,
    pub is_a_trap: bool,
    pub fewest_steps: usize,
}

/// A puzzle near `grade`, under one of `rules`, which must have the classic ones among them.
pub fn deal(grade: u32, rules: &[Rules], mastery: Mastery, rng: &mut Rng) -> (Demand, Graded) {
    let kind = choose_kind(grade, rules, mastery, rng);
    let wish = Wish {
        grade,
        is_a_trap: grade >= TRAPS_FROM && rng.below(4) > 0,
        fewest_steps: 4,
    };
    let like = kind.standard();
    let goal = |rng: &mut Rng| match kind.goal {
        Target::Tower => Position::tower(kind.disks, Peg::ALL[rng.below(3) as usize])
            .expect("a kind has few disks"),
        Target::Anywhere => rng.shuffle(like.rules(), &like.goal()),
    };
    (kind.demand, search(kind, &wish, goal, rng))
}

/// Now and then it is any kind, so that rules with no such grade still come up.
fn choose_kind(grade: u32, rules: &[Rules], mastery: Mastery, rng: &mut Rng) -> Kind {
    let mut open = KINDS.to_vec();
    open.retain(|(kind, _)| rules.contains(&kind.standard().rules()));
    open.retain(|(kind, _)| mastery == Mastery::ANY || !kind.needs_towers());
    let gap =
        |grades: &RangeInclusive<u32>| grade.abs_diff(grade.clamp(*grades.start(), *grades.end()));
    let least = open
        .iter()
        .map(|(_, grades)| gap(grades))
        .min()
        .unwrap_or(0);
    let is_for_variety = rng.below(10) == 0;
    open.retain(|(kind, grades)| {
        let is_a_change = kind.standard().rules() != Rules::CLASSIC;
        gap(grades) <= least + NEAR_ENOUGH || (is_for_variety && is_a_change)
    });
    open[rng.below(open.len() as u32) as usize].0
}

/// The puzzle that is nearest to `wish`, among random starts for the goals that `goal` gives.
pub fn search(
    kind: Kind,
    wish: &Wish,
    mut goal: impl FnMut(&mut Rng) -> Position,
    rng: &mut Rng,
) -> Graded {
    let like = kind.standard();
    let (rules, graph) = (like.rules(), StateGraph::of(&like));
    let positions = like.position_count().expect("a kind is small");
    let mut goals_to_go = (POSITIONS_TO_SEARCH / positions).clamp(1, MAX_GOALS);
    let mut found: Vec<Graded> = Vec::new();
    while goals_to_go > 0 || found.is_empty() {
        goals_to_go = goals_to_go.saturating_sub(1);
        let goal = goal(rng);
        let puzzle = Puzzle::new(rules, goal, goal).expect("the goal fits the rules");
        let grader = Grader::new(puzzle, &graph, kind.towers());
        let starts = (0..STARTS_FOR_A_GOAL).map(|_| rng.shuffle(rules, &goal));
        let graded = starts.filter_map(|start| grader.grade(start, MAX_STEPS));
        found.extend(graded.filter(|it| it.steps >= wish.fewest_steps));
    }
    for graded in &mut found {
        graded.grade -= kind.discount();
    }
    let nearest = found.into_iter().min_by_key(|it| shortfall(it, wish));
    nearest.expect("the search goes on until it has found one")
}

fn shortfall(graded: &Graded, wish: &Wish) -> u32 {
    let (puzzle, largest) = (graded.puzzle, graded.puzzle.disks());
    let is_idle = puzzle.start().placing(largest) == puzzle.goal().placing(largest);
    // Where nearly every disk goes straight home, a person sees the way at a glance.
    let detours = if wish.grade >= TRAPS_FROM { 4 } else { 2 };
    let missing_detours = (usize::from(largest) + detours).saturating_sub(graded.steps);
    FOR_AN_IDLE_LARGEST_DISK * u32::from(is_idle)
        + FOR_EACH_MISSING_DETOUR * missing_detours as u32
        + graded.grade.abs_diff(wish.grade)
        + FOR_EACH_STEP * graded.steps as u32
        + FOR_EACH_SOLUTION * graded.solutions as u32
        + FOR_A_WRONG_TRAP * u32::from(graded.trap.is_some() != wish.is_a_trap)
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::game::practice::grading::TrapKind;
    use crate::solver::solve;

    fn dealt(grade: u32, rules: &[Rules], mastery: Mastery) -> Vec<(Demand, Graded)> {
        let mut rng = Rng::new(grade.into());
        let puzzles = (0..30).map(|_| deal(grade, rules, mastery, &mut rng));
        puzzles.collect()
    }

    #[test]
    fn puzzles_are_short_and_most_are_near_the_grade_that_was_asked_for() {
        for grade in [400, 800, 1200, 1600, 2000] {
            let dealt = dealt(grade, &all_rules(), Mastery::ANY);
            assert!(dealt.iter().all(|(_, it)| it.steps <= 18));
            let near = dealt
                .iter()
                .filter(|(_, it)| it.grade.abs_diff(grade) < 250);
            assert!(near.count() >= 21, "{grade}");
        }
    }

    #[test]
    fn the_easy_end_has_questions_of_one_move_and_small_scrambles() {
        let dealt = dealt(500, &[Rules::CLASSIC], Mastery::default());
        for demand in [Demand::BestMove, Demand::Goal] {
            assert!(dealt.iter().any(|it| it.0 == demand), "{demand:?}");
        }
        assert!(dealt.iter().all(|it| it.1.puzzle.rules() == Rules::CLASSIC));
    }

    #[test]
    fn the_hard_end_is_mostly_traps_of_both_kinds_under_several_rules() {
        let dealt = dealt(1800, &all_rules(), Mastery::ANY);
        let traps: Vec<_> = dealt.iter().filter_map(|it| it.1.trap).collect();
        assert!((15..30).contains(&traps.len()), "{}", traps.len());
        for kind in [TrapKind::SideStep, TrapKind::Delay] {
            assert!(traps.iter().any(|trap| trap.kind == kind));
        }
        let rules: HashSet<Rules> = dealt.iter().map(|it| it.1.puzzle.rules()).collect();
        assert!(rules.len() >= 4);
    }

    #[test]
    fn only_a_player_with_tower_moves_gets_long_classic_puzzles() {
        let puzzles = |mastery| dealt(1100, &[Rules::CLASSIC], mastery).into_iter();
        let is_long = |(demand, it): (Demand, Graded)| {
            demand == Demand::Goal && solve(&it.puzzle).unwrap().len() > 18
        };
        assert!(!puzzles(Mastery::FIRST).any(is_long));
        assert!(puzzles(Mastery::ANY).any(|it| it.1.puzzle.disks() == 10 && is_long(it)));
    }
}
