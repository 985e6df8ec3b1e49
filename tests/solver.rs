//! The solver against published counts and against a search that shares none of its code.

use std::collections::{HashMap, VecDeque};
use std::ops::ControlFlow;

use hanoi::notation::parse_position;
use hanoi::puzzle::{IllegalMove, Move, Peg, Position, Puzzle, PuzzleError, Rules, Variant};
use hanoi::solver::{Route, Solver, Unknown, solve};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn rules(variant: &str, pegs: u8) -> Rules {
    let variant = match variant {
        "classic" => Variant::Classic,
        "cyclic" => Variant::Cyclic,
        "adjacent" => Variant::Adjacent,
        other => panic!("unknown variant {other}"),
    };
    Rules::new(variant, pegs).unwrap()
}

fn puzzle(rules: Rules, from: &str, to: &str) -> Puzzle {
    Puzzle::new(rules, from.parse().unwrap(), to.parse().unwrap()).unwrap()
}

fn searched(puzzle: &Puzzle) -> Solver {
    let mut solver = Solver::new(puzzle);
    solver.search(|_| ControlFlow::Continue(()));
    solver
}

/// Breadth-first search forwards from `start`, on strings of peg letters.
fn distances_from(start: &str, variant: &str, pegs: u8) -> HashMap<String, u128> {
    let mut seen = HashMap::from([(start.to_string(), 0)]);
    let mut queue = VecDeque::from([start.to_string()]);
    while let Some(state) = queue.pop_front() {
        for (disk, from) in state.bytes().enumerate() {
            for to in b'A'..b'A' + pegs {
                let linked = match variant {
                    "cyclic" => to - b'A' == (from - b'A' + 1) % 3,
                    "adjacent" => to.abs_diff(from) == 1,
                    _ => to != from,
                };
                if linked
                    && state
                        .bytes()
                        .skip(disk + 1)
                        .all(|smaller| smaller != from && smaller != to)
                {
                    let next = format!("{}{}{}", &state[..disk], to as char, &state[disk + 1..]);
                    if !seen.contains_key(&next) {
                        seen.insert(next.clone(), seen[&state] + 1);
                        queue.push_back(next);
                    }
                }
            }
        }
    }
    seen
}

#[track_caller]
fn assert_replays(puzzle: &Puzzle, route: &Route, minimum: u128) {
    let (mut position, mut moves) = (puzzle.start(), 0);
    for step in route.steps() {
        assert_eq!(position.top(step.way().from()).unwrap().size(), step.disk());
        position = puzzle.rules().apply(&position, step.way()).unwrap();
        moves += 1;
    }
    assert_eq!(
        (position, moves, route.len()),
        (puzzle.goal(), minimum, minimum),
        "{}",
        puzzle.start()
    );
}

fn assert_every_pair(variant: &str, pegs: u8, disks: usize) {
    let rules = rules(variant, pegs);
    let all: Vec<String> = distances_from(&"A".repeat(disks), variant, pegs)
        .into_keys()
        .collect();
    assert_eq!(all.len(), usize::from(pegs).pow(disks as u32));
    let truth: Vec<_> = all
        .iter()
        .map(|from| distances_from(from, variant, pegs))
        .collect();
    for to in &all {
        let solver = searched(&puzzle(rules, to, to));
        for (from, distances) in all.iter().zip(&truth) {
            let puzzle = puzzle(rules, from, to);
            assert_eq!(
                solver.distance(&puzzle.start()),
                Ok(distances[to]),
                "{from} to {to}"
            );
            assert_replays(
                &puzzle,
                &solver.route(&puzzle.start()).unwrap(),
                distances[to],
            );
        }
    }
}

#[test]
fn every_three_peg_pair_up_to_five_disks_is_minimal() {
    for variant in ["classic", "cyclic", "adjacent"] {
        for disks in 0..=5 {
            assert_every_pair(variant, 3, disks);
        }
    }
}

#[test]
fn the_search_to_a_tower_is_right_for_every_position() {
    for (pegs, disks, tower) in [(4, 7, "D"), (5, 6, "B"), (6, 5, "F")] {
        let goal = tower.repeat(disks);
        let solver = searched(&puzzle(rules("classic", pegs), &goal, &goal));
        for (position, moves) in distances_from(&goal, "classic", pegs) {
            assert_eq!(
                solver.distance(&position.parse().unwrap()),
                Ok(moves),
                "{position}"
            );
        }
    }
}

#[test]
fn every_far_position_is_met() {
    let mut solvers = HashMap::new();
    let rows: Vec<_> = include_str!("cases/far-positions.tsv")
        .lines()
        .skip(1)
        .collect();
    assert_eq!(rows.len(), 21);
    for row in rows {
        let [variant, pegs, from, to, moves] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let puzzle = puzzle(
            rules(variant, pegs.parse().unwrap()),
            from,
            &to.repeat(from.len()),
        );
        let solver = solvers
            .entry((pegs, from.len()))
            .or_insert_with(|| searched(&puzzle));
        assert_replays(
            &puzzle,
            &solver.route(&puzzle.start()).unwrap(),
            moves.parse().unwrap(),
        );
    }
}

#[test]
fn every_position_that_is_printed_is_read_back() {
    for variant in [Variant::Bicolor, Variant::BicolorEasy, Variant::Cyclic] {
        let rules = Rules::new(variant, 3).unwrap();
        let mut seen = vec![Puzzle::standard(rules, 2).unwrap().start()];
        let mut index = 0;
        while let Some(&position) = seen.get(index) {
            assert_eq!(parse_position(rules, &position.to_string()), Ok(position));
            let new: Vec<_> = rules
                .moves(&position)
                .map(|(_, next)| next)
                .filter(|next| !seen.contains(next))
                .collect();
            seen.extend(new);
            index += 1;
        }
        assert_eq!(seen.len(), if variant == Variant::Cyclic { 9 } else { 144 });
    }
    let bicolor = Rules::new(Variant::Bicolor, 3).unwrap();
    for text in ["ABBA", "AbB", "Aé"] {
        assert_eq!(
            parse_position(bicolor, text),
            Err(PuzzleError::NotTwoColours)
        );
    }
    assert!(parse_position(bicolor, "Ad").is_err());
}

#[test]
fn every_small_pair_of_the_other_rule_sets_is_minimal() {
    for (variant, pegs, most) in [("classic", 4, 4), ("classic", 5, 3), ("classic", 6, 3)] {
        (0..=most).for_each(|disks| assert_every_pair(variant, pegs, disks));
    }
}

#[test]
fn every_known_minimum_is_met() {
    let rows: Vec<Vec<&str>> = include_str!("cases/minimum-moves.tsv")
        .lines()
        .skip(1)
        .map(|row| row.split('\t').collect())
        .collect();
    assert_eq!(rows.len(), 43);
    for row in rows {
        let puzzle = puzzle(rules(row[0], row[1].parse().unwrap()), row[2], row[3]);
        let (route, minimum) = (solve(&puzzle).unwrap(), row[4].parse().unwrap());
        assert_eq!(route.len(), minimum, "{row:?}");
        if minimum < 1 << 21 {
            assert_replays(&puzzle, &route, minimum);
        } else {
            // Too long to walk, so sample moves along it and hold each to the rules.
            for number in (0..1000).map(|i| 1 + minimum / 1000 * i).chain([minimum]) {
                let before = route.position_after(number - 1).unwrap();
                let after = puzzle
                    .rules()
                    .apply(&before, route.step(number).unwrap().way());
                assert_eq!(after.ok(), route.position_after(number));
            }
            assert_eq!(route.position_after(minimum), Some(puzzle.goal()));
        }
    }
}

#[test]
fn bicolor_minimums_are_met() {
    for (variant, minimums) in [
        (Variant::BicolorEasy, [0, 3, 10, 29, 67, 147]),
        (Variant::Bicolor, [3, 10, 29, 67, 147, 310]),
    ] {
        for (disks, minimum) in (1..).zip(minimums) {
            let puzzle = Puzzle::standard(Rules::new(variant, 3).unwrap(), disks).unwrap();
            assert_replays(&puzzle, &solve(&puzzle).unwrap(), minimum);
        }
    }
}

/// `Solver::is_proven` rests on this for five and six pegs.
#[test]
fn the_search_confirms_frame_stewart_wherever_it_reaches() {
    for (pegs, most) in [(5, 12), (6, 11)] {
        for disks in 1..=most {
            let puzzle = Puzzle::standard(rules("classic", pegs), disks).unwrap();
            let recursion = Solver::new(&puzzle).route(&puzzle.start()).unwrap();
            assert_eq!(
                searched(&puzzle).distance(&puzzle.start()),
                Ok(recursion.len())
            );
            assert!(Solver::new(&puzzle).is_proven());
        }
        assert!(
            !Solver::new(&Puzzle::standard(rules("classic", pegs), most + 1).unwrap()).is_proven()
        );
    }
}

#[test]
fn all_equally_good_moves_are_best() {
    let puzzle = Puzzle::standard(rules("classic", 4), 3).unwrap();
    let best = Solver::new(&puzzle).best_moves(&puzzle.start()).unwrap();
    assert_eq!(
        best,
        [
            Move::new(Peg::A, Peg::B).unwrap(),
            Move::new(Peg::A, Peg::C).unwrap()
        ]
    );
}

#[test]
fn the_solver_says_why_it_has_no_answer() {
    let scrambled = |disks| {
        Puzzle::standard(rules("classic", 4), disks)
            .unwrap()
            .scrambled(1)
            .unwrap()
    };
    assert_eq!(
        solve(&scrambled(15)),
        Err(Unknown::TooLarge { most_disks: 14 })
    );
    let odd_goal = Puzzle::new(
        rules("classic", 4),
        scrambled(12).goal(),
        scrambled(12).start(),
    );
    assert_eq!(
        solve(&odd_goal.unwrap()),
        Err(Unknown::TooLarge { most_disks: 11 })
    );

    let mut solver = Solver::new(&scrambled(10));
    solver.search(|percent| {
        if percent < 50 {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    assert_eq!(
        solver.distance(&scrambled(10).start()),
        Err(Unknown::NotSearched)
    );
    assert_eq!(
        solver.distance(&"AB".parse().unwrap()),
        Err(Unknown::ForeignPosition)
    );
}

#[test]
fn impossible_pegs_and_positions_are_errors() {
    assert_eq!(Move::new(Peg::B, Peg::B), Err(IllegalMove::SamePeg(Peg::B)));
    assert_eq!(Peg::new(6), None);
    let tower = Position::tower(2, Peg::A).unwrap();
    let to_d = Move::new(Peg::A, Peg::D).unwrap();
    assert_eq!(
        Rules::CLASSIC.apply(&tower, to_d),
        Err(IllegalMove::NoSuchPeg(Peg::D))
    );
    assert_eq!("AXA".parse::<Position>(), Err(PuzzleError::NotAPeg('X')));
    assert_eq!(
        Position::tower(65, Peg::A),
        Err(PuzzleError::TooManyDisks {
            disks: 65,
            most: 64
        })
    );
}

#[test]
fn a_seed_gives_the_same_scramble_in_every_release() {
    let start = |seed| {
        Puzzle::standard(Rules::CLASSIC, 12)
            .unwrap()
            .scrambled(seed)
            .unwrap()
            .start()
            .to_string()
    };
    assert_eq!([start(0), start(42)], ["AAAABBBBBABB", "AAACAACBACBC"]);
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let sets = [
        ("classic", 3),
        ("classic", 4),
        ("classic", 5),
        ("classic", 6),
        ("cyclic", 3),
        ("adjacent", 3),
    ];
    prop::sample::select(sets.map(|(variant, pegs)| rules(variant, pegs)).to_vec())
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 96,
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn seeking_to_k_equals_playing_k_moves(
        rules in any_rules(),
        disks in 0..=6u8,
        seed in prop::option::of(any::<u64>()),
    ) {
        let standard = Puzzle::standard(rules, disks).unwrap();
        let puzzle = seed.map_or(standard, |seed| standard.scrambled(seed).unwrap());
        let route = solve(&puzzle).unwrap();
        let mut position = puzzle.start();
        for (number, step) in (1..).zip(route.steps()) {
            prop_assert_eq!(route.position_after(number - 1), Some(position));
            prop_assert_eq!(route.step(number), Some(step));
            position = rules.apply(&position, step.way()).unwrap();
        }
        prop_assert_eq!((route.step(0), route.step(route.len() + 1)), (None, None));
    }

    /// A function that is 0 at the goal, and that a best move lowers by exactly 1, is the distance.
    #[test]
    fn far_apart_positions_of_64_disks_agree_with_their_neighbours(
        variant in prop::sample::select(vec!["classic", "cyclic", "adjacent"]),
        from in "[ABC]{64}",
        to in "[ABC]{64}",
        at in any::<u128>(),
    ) {
        let puzzle = puzzle(rules(variant, 3), &from, &to);
        let (solver, route) = (Solver::new(&puzzle), solve(&puzzle).unwrap());
        prop_assert_eq!(route.position_after(route.len()), Some(puzzle.goal()));
        let at = at % route.len();
        let along = route.position_after(at).unwrap();
        prop_assert_eq!(solver.distance(&along), Ok(route.len() - at));
        for position in [puzzle.start(), along] {
            let moves = puzzle.rules().moves(&position);
            let nearest = moves.map(|(_, next)| solver.distance(&next).unwrap()).min();
            prop_assert_eq!(Ok(nearest.unwrap() + 1), solver.distance(&position));
        }
    }

    #[test]
    fn sixty_four_disks_resume_from_any_move(rules in any_rules(), at in any::<u128>()) {
        let puzzle = Puzzle::standard(rules, 64).unwrap();
        let route = solve(&puzzle).unwrap();
        let at = at % route.len();
        let position = route.position_after(at).unwrap();
        prop_assert_eq!(Solver::new(&puzzle).route(&position).unwrap().len(), route.len() - at);
    }
}
