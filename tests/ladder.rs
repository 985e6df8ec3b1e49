//! Every minimum and every claim of the ladder, proved by listing all the shortest solutions.
//! The search uses the rules, and nothing of the solver.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};

use hanoi::notation::parse_position;
use hanoi::puzzle::{Move, Position, Rules, Variant};
use serde::Deserialize;

#[derive(Deserialize)]
struct Ladder {
    rung: Vec<Rung>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Rung {
    name: String,
    puzzle: String,
    minimum: usize,
    idea: String,
    first_move: Option<String>,
    solutions: Option<usize>,
    #[serde(default)]
    moves_of_disk: BTreeMap<String, usize>,
}

/// Each move, with the size of its disk.
type Solution = Vec<(u8, Move)>;

fn rungs() -> Vec<Rung> {
    let ladder: Ladder = toml::from_str(include_str!("../assets/ladder.toml")).unwrap();
    ladder.rung
}

fn shortest_solutions(puzzle: &str) -> Vec<Solution> {
    let [variant, pegs, start, goal] = puzzle.split(' ').collect::<Vec<_>>()[..] else {
        panic!("{puzzle}");
    };
    let variant = match variant {
        "classic" => Variant::Classic,
        "adjacent" => Variant::Adjacent,
        "cyclic" => Variant::Cyclic,
        "bicolor" => Variant::Bicolor,
        other => panic!("unknown variant {other}"),
    };
    let rules = Rules::new(variant, pegs.parse().unwrap()).unwrap();
    let [start, goal] = [start, goal].map(|text| parse_position(rules, text).unwrap());

    let mut depths = HashMap::from([(start, 0)]);
    let mut ways_in: HashMap<Position, Vec<(Position, Move)>> = HashMap::new();
    let mut queue = VecDeque::from([start]);
    while let Some(position) = queue.pop_front() {
        let depth = depths[&position] + 1;
        for (movement, next) in rules.moves(&position) {
            if !depths.contains_key(&next) {
                queue.push_back(next);
            }
            if *depths.entry(next).or_insert(depth) == depth {
                ways_in.entry(next).or_default().push((position, movement));
            }
        }
    }
    solutions_to(goal, &ways_in)
}

fn solutions_to(
    end: Position,
    ways_in: &HashMap<Position, Vec<(Position, Move)>>,
) -> Vec<Solution> {
    let Some(ways) = ways_in.get(&end) else {
        return vec![Vec::new()];
    };
    let mut solutions = Vec::new();
    for &(before, movement) in ways {
        for mut solution in solutions_to(before, ways_in) {
            solution.push((before.top(movement.from()).unwrap().size(), movement));
            solutions.push(solution);
        }
    }
    solutions
}

#[test]
fn every_minimum_and_every_claim_is_true() {
    for rung in rungs() {
        let (name, solutions) = (&rung.name, shortest_solutions(&rung.puzzle));
        assert!(
            rung.first_move.is_some() || rung.solutions.is_some() || !rung.moves_of_disk.is_empty(),
            "{name}"
        );
        assert!(
            rung.solutions.is_none_or(|count| count == solutions.len()),
            "{name}"
        );
        for solution in solutions {
            assert_eq!(solution.len(), rung.minimum, "{name}");
            let first = format!("{}{}", solution[0].1.from(), solution[0].1.to());
            assert!(
                rung.first_move.as_ref().is_none_or(|it| *it == first),
                "{name}"
            );
            for (disk, &claimed) in &rung.moves_of_disk {
                let moves = solution
                    .iter()
                    .filter(|(size, _)| size.to_string() == *disk);
                assert_eq!(moves.count(), claimed, "{name}, disk {disk}");
            }
        }
    }
}

#[test]
fn forty_different_rungs_rise_through_all_the_rules() {
    let rungs = rungs();
    let distinct = |part: fn(&Rung) -> String| rungs.iter().map(part).collect::<HashSet<_>>().len();
    assert_eq!(distinct(|rung| rung.name.clone()), 40);
    assert_eq!(distinct(|rung| rung.idea.clone()), 40);
    assert_eq!(distinct(|rung| rung.puzzle.clone()), 40);
    assert_eq!(distinct(|rung| rung.puzzle.split(' ').take(2).collect()), 5);
    for (index, rung) in rungs.iter().enumerate() {
        assert!(
            rungs[index..]
                .iter()
                .all(|later| later.minimum + 8 >= rung.minimum),
            "{}",
            rung.name
        );
    }
}
