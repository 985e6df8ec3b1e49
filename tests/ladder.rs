//! Every minimum, claim and trap of the ladder, proved by listing all the shortest solutions.
//! The search uses the rules, and nothing of the solver.

use std::collections::{BTreeMap, HashMap, HashSet, VecDeque};

use hanoi::notation::parse_position;
use hanoi::puzzle::{Disk, Move, Peg, Position, Rules, Shade, Variant};
use serde::Deserialize;

#[derive(Deserialize)]
struct Ladder {
    chapters: Vec<String>,
    rung: Vec<Rung>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct Rung {
    name: String,
    puzzle: String,
    minimum: usize,
    idea: String,
    obvious: usize,
    #[serde(rename = "grade")]
    _grade: u32,
    solutions: usize,
    #[serde(default)]
    visits: BTreeMap<String, String>,
}

type Solution = Vec<(Disk, Move)>;

fn ladder() -> Ladder {
    toml::from_str(include_str!("../assets/ladder.toml")).unwrap()
}

fn read(puzzle: &str) -> (Rules, Position, Position) {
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

    (rules, start, goal)
}

fn shortest_solutions(puzzle: &str) -> Vec<Solution> {
    let (rules, start, goal) = read(puzzle);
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
            solution.push((before.top(movement.from()).unwrap(), movement));
            solutions.push(solution);
        }
    }
    solutions
}

/// The stacks from the bottom up, with only the disks of `size` and larger.
fn stacks(rules: Rules, position: &Position, size: u8) -> Vec<Vec<Disk>> {
    let stack = |&peg: &Peg| {
        let mut disks: Vec<Disk> = position
            .stack(peg)
            .filter(|disk| disk.size() >= size)
            .collect();
        disks.reverse();
        disks
    };
    rules.pegs().iter().map(stack).collect()
}

/// Tries every way of bringing `size` home as soon as possible, and goes on from each.
fn obvious_moves(rules: Rules, start: Position, goal: &Position, size: u8) -> usize {
    if size == 0 {
        return 0;
    }
    let agrees =
        |position: &Position, size| stacks(rules, position, size) == stacks(rules, goal, size);
    let mut within_reach = HashSet::from([start]);
    for moves in 0.. {
        let ends = within_reach.iter().filter(|end| agrees(end, size));
        if let Some(rest) = ends
            .map(|&end| obvious_moves(rules, end, goal, size - 1))
            .min()
        {
            return moves + rest;
        }
        let next = within_reach
            .iter()
            .flat_map(|position| rules.moves(position));
        within_reach = next
            .map(|(_, next)| next)
            .filter(|next| agrees(next, size + 1))
            .collect();
    }
    unreachable!()
}

fn pegs_visited(name: &str, start: &Position, solution: &Solution) -> String {
    let is_named = |disk: Disk| disk.to_string().replace("disk ", "").replace(' ', "-") == name;
    let home = "ABCDE"
        .chars()
        .zip(Rules::new(Variant::Classic, 5).unwrap().pegs());
    let first = home
        .filter(|(_, peg)| start.stack(**peg).any(is_named))
        .map(|(letter, _)| letter.to_string());
    let later = solution.iter().filter(|(disk, _)| is_named(*disk));
    first
        .chain(later.map(|(_, movement)| movement.to().to_string()))
        .collect()
}

#[test]
fn every_minimum_and_every_claim_is_true() {
    for rung in ladder().rung {
        let (name, solutions) = (&rung.name, shortest_solutions(&rung.puzzle));
        let (rules, start, goal) = read(&rung.puzzle);
        assert_eq!(solutions.len(), rung.solutions, "{name}");
        assert_eq!(
            obvious_moves(rules, start, &goal, start.disks()),
            rung.obvious,
            "{name}"
        );
        assert!(rung.solutions > 1 || !rung.visits.is_empty(), "{name}");
        for solution in solutions {
            assert_eq!(solution.len(), rung.minimum, "{name}");
            for (disk, pegs) in &rung.visits {
                assert_eq!(
                    pegs_visited(disk, &start, &solution),
                    *pegs,
                    "{name}, disk {disk}"
                );
            }
        }
    }
}

#[test]
fn six_chapters_of_ten_rise_and_mix_traps_with_their_look_alikes() {
    let Ladder {
        chapters,
        rung: rungs,
    } = ladder();
    assert_eq!((chapters.len(), rungs.len()), (6, 60));
    let traps = |rungs: &[Rung]| {
        rungs
            .iter()
            .filter(|rung| rung.minimum < rung.obvious)
            .count()
    };
    assert!(traps(&rungs) >= 30);
    for chapter in rungs.chunks(10) {
        assert!((4..=6).contains(&traps(chapter)), "{}", chapter[0].name);
        assert!(
            chapter.is_sorted_by_key(|rung| rung.minimum),
            "{}",
            chapter[0].name
        );
    }
    assert!(rungs.iter().all(|rung| rung.minimum <= 42));
    assert!(rungs.iter().filter(|rung| rung.minimum <= 25).count() >= 50);
    let distinct = |part: fn(&Rung) -> String| rungs.iter().map(part).collect::<HashSet<_>>().len();
    assert_eq!(distinct(|rung| rung.name.clone()), 60);
    assert_eq!(distinct(|rung| rung.idea.clone()), 60);
    assert_eq!(distinct(|rung| rung.puzzle.split(' ').take(2).collect()), 6);
}

/// The same for two puzzles that differ only in the names of pegs, the colours, or idle disks.
fn essence(puzzle: &str) -> String {
    let (rules, start, goal) = read(puzzle);
    let is_idle = |&size: &u8| stacks(rules, &start, size) == stacks(rules, &goal, size);
    let busy = (1..=start.disks() + 1).find(is_idle).unwrap();
    let with_light_as = |light: Shade| {
        let words = |stack: Vec<Disk>| {
            let disks = stack.iter().filter(|disk| disk.size() < busy);
            disks
                .map(|disk| (disk.size(), disk.shade() == Some(light)))
                .collect::<Vec<_>>()
        };
        let ends = stacks(rules, &start, 1)
            .into_iter()
            .zip(stacks(rules, &goal, 1));
        let mut pegs: Vec<_> = ends
            .map(|(first, last)| (words(first), words(last)))
            .collect();
        pegs.sort();
        pegs
    };
    format!(
        "{rules} {:?}",
        with_light_as(Shade::Light).min(with_light_as(Shade::Dark))
    )
}

#[test]
fn no_rung_is_a_step_of_the_course_or_another_rung_in_disguise() {
    assert_eq!(essence("classic 3 ABB BAA"), essence("classic 3 ABCC ACBB"));
    let lines = include_str!("../assets/lessons.toml").lines();
    let steps = lines.filter_map(|line| line.strip_prefix("puzzle = \"")?.strip_suffix('"'));
    let mut seen: HashSet<String> = steps.map(essence).collect();
    assert!(seen.len() > 20);
    for rung in ladder().rung {
        assert!(seen.insert(essence(&rung.puzzle)), "{}", rung.name);
    }
}
