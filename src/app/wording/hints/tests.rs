use super::*;
use crate::notation::stored::read_puzzle;
use crate::notation::words::capitalised;
use crate::puzzle::{Disk, Move, Peg, Position, Puzzle, Rules, Variant};
use crate::solver::Solver;

fn hint(puzzle: &str) -> Hint {
    let puzzle = read_puzzle(puzzle).unwrap();
    Hint::at(&puzzle.start(), &Solver::new(&puzzle))
        .unwrap()
        .unwrap()
}

fn chain(puzzle: &str) -> Vec<String> {
    let words = |link| format!("{}: {}", link_move(link), link_outcome(link));
    hint(puzzle).chain.links.iter().map(words).collect()
}

#[test]
fn a_chain_has_a_link_for_each_disk_down_to_the_one_that_moves() {
    assert_eq!(
        chain("classic 3 BACACC CCCCCC"),
        [
            "6 → C: so the rest wait on A",
            "5 on A: is there already",
            "4 → A: so the rest wait on B",
            "3 → B: and it can move now"
        ]
    );
    assert_eq!(
        chain("classic 3 CABB CBAA"),
        [
            "4 on C: is there already",
            "3 → C first: and it can move now"
        ]
    );
    assert_eq!(
        chain("cyclic 3 AA BB"),
        [
            "2 → B: so the rest wait on C",
            "1 → B first: and it can move now"
        ]
    );
    assert_eq!(
        chain("adjacent 3 AC CC"),
        ["2 → B first: and it can move now"]
    );
}

#[test]
fn hints_explain_the_position() {
    for (puzzle, expected_aim, expected_reason) in [
        (
            "classic 3 AAAA CCCC",
            "Disk 4 must reach C, so disks 1–3 go to B",
            "it frees disk 2 to go to C",
        ),
        (
            "classic 3 ABC CCC",
            "Disk 3 must reach C, so disks 1–2 go to B",
            "it clears C for disk 3",
        ),
        (
            "classic 3 ABB BAA",
            "Disk 3 must reach B, but goes to C first, and nothing is in its way",
            "it is on its way to B, its peg in the goal",
        ),
        (
            "cyclic 3 AA BB",
            "Disk 2 must reach B, so disk 1 goes to C",
            "it is on its way to C, to let disk 2 go from A to B",
        ),
        (
            "classic 4 AAA DDD",
            "Disk 3 must reach D, so the smaller disks keep off A and D",
            "it frees disk 2 to go to C",
        ),
    ] {
        let hint = hint(puzzle);
        assert_eq!(aim(&hint.chain).to_string(), expected_aim);
        assert_eq!(reason(&hint).to_string(), expected_reason);
    }
}

/// One move of a solution, played out through the rules.
struct Played {
    disk: Disk,
    movement: Move,
    before: Position,
}

fn play_out(solver: &Solver, mut position: Position) -> Vec<Played> {
    let route = solver.route(&position).unwrap();
    let play = |step: crate::solver::Step| {
        let (before, movement) = (position, step.way());
        position = solver.puzzle().rules().apply(&before, movement).unwrap();
        Played {
            disk: before.top(movement.from()).unwrap(),
            movement,
            before,
        }
    };
    route.steps().map(play).collect()
}

/// The pegs that a sentence names, in order.
fn pegs(sentence: &str) -> Vec<Peg> {
    let words = sentence.split([' ', ',']);
    words
        .filter_map(|word| Peg::from_letter(word.parse().ok().filter(char::is_ascii_uppercase)?))
        .collect()
}

fn holds(position: &Position, peg: Peg, disk: Disk) -> bool {
    position.stack(peg).any(|other| other == disk)
}

/// Reads each claim back out of its sentence, and holds it to the moves that follow.
fn assert_reason_is_true(puzzle: &Puzzle, sentence: &str, moves: &[Played]) {
    let (first, named) = (&moves[0], pegs(sentence));
    let after = puzzle.rules().apply(&first.before, first.movement).unwrap();
    let Some(larger) = moves
        .iter()
        .find(|later| later.disk.size() > first.disk.size())
    else {
        let home = named.first().copied().unwrap_or(first.movement.to());
        return assert!(holds(&puzzle.goal(), home, first.disk), "{sentence}");
    };
    let passage = [larger.movement.from(), larger.movement.to()];
    let is_true = if sentence.starts_with("it frees") {
        after.top(first.movement.from()) == Some(larger.disk)
            && named == passage[1..]
            && puzzle.rules().apply(&after, larger.movement).is_ok()
    } else if sentence.starts_with("it clears") {
        named == passage[1..]
            && named[0] == first.movement.from()
            && after
                .stack(named[0])
                .all(|disk| disk.size() >= larger.disk.size())
    } else if sentence.starts_with("it makes way") {
        named == passage
            && passage.contains(&first.movement.from())
            && !passage.contains(&first.movement.to())
    } else if sentence.starts_with("it will wait there") {
        named == passage && holds(&larger.before, first.movement.to(), first.disk)
    } else {
        sentence.starts_with("it is on its way")
            && named[1..] == passage
            && holds(&larger.before, named[0], first.disk)
    };
    assert!(
        is_true && sentence.contains(&larger.disk.to_string()),
        "{}: {sentence}",
        first.before
    );
}

fn assert_link_is_true(puzzle: &Puzzle, link: &Link, moves: &[Played]) {
    let (size, outcome) = (link.disk.size(), link_outcome(link).to_string());
    let (stops, named) = (pegs(&link_move(link).to_string()), pegs(&outcome));
    let (own, played) = moves
        .iter()
        .enumerate()
        .find(|(_, played)| played.disk.size() >= size)
        .unzip();
    let larger = moves.iter().find(|played| played.disk.size() > size);
    let needed = larger.map_or(puzzle.goal(), |larger| larger.before);
    let start = moves[0].before;
    if outcome.ends_with("already") {
        assert!(holds(&start, stops[0], link.disk) && holds(&needed, stops[0], link.disk));
        return assert!(
            played.is_none_or(|played| played.disk.size() > size),
            "{start}"
        );
    }
    let played = played.unwrap();
    assert_eq!(
        (played.disk, played.movement.to()),
        (link.disk, stops[0]),
        "{start}"
    );
    assert!(holds(&needed, link.target, link.disk), "{start}");
    assert_eq!(
        stops == [link.target],
        !link_move(link).to_string().ends_with("first"),
        "{start}"
    );
    let has_smaller = |peg: &Peg| played.before.stack(*peg).any(|disk| disk.size() < size);
    let waiting: Vec<Peg> = puzzle
        .rules()
        .pegs()
        .iter()
        .copied()
        .filter(has_smaller)
        .collect();
    if outcome.contains("wait on") {
        assert_eq!(waiting, named, "{start}");
    } else if outcome.contains("clear") {
        assert!(named == [played.movement.from(), stops[0]] && !named.iter().any(has_smaller));
    } else {
        assert_eq!((outcome.as_str(), own), ("and it can move now", Some(0)));
    }
}

#[test]
fn every_hint_is_a_best_move_and_all_that_it_says_is_true() {
    for (variant, pegs, disks) in [
        (Variant::Classic, 3, 5),
        (Variant::Classic, 4, 4),
        (Variant::Classic, 5, 4),
        (Variant::Classic, 6, 3),
        (Variant::Cyclic, 3, 4),
        (Variant::Adjacent, 3, 4),
        (Variant::Bicolor, 3, 3),
        (Variant::BicolorEasy, 3, 3),
    ] {
        let standard = Puzzle::standard(Rules::new(variant, pegs).unwrap(), disks).unwrap();
        let other_goals = (1..4)
            .filter_map(|seed| standard.scrambled(seed).ok())
            .map(|other| other.start());
        for goal in other_goals.chain([standard.goal()]) {
            let puzzle = Puzzle::new(standard.rules(), standard.start(), goal).unwrap();
            let solver = Solver::new(&puzzle);
            for position in puzzle.positions().filter(|&position| position != goal) {
                let hint = Hint::at(&position, &solver).unwrap().unwrap();
                let moves = play_out(&solver, position);
                assert!(
                    solver
                        .best_moves(&position)
                        .unwrap()
                        .contains(&hint.movement)
                );
                assert_eq!(
                    (hint.disk, hint.movement),
                    (moves[0].disk, moves[0].movement)
                );
                assert_eq!(hint.chain.links.last().unwrap().disk, hint.disk);
                assert_reason_is_true(&puzzle, &reason(&hint).to_string(), &moves);
                for link in &hint.chain.links {
                    assert_link_is_true(&puzzle, link, &moves);
                }
                if let Some((disk, rest)) = aim(&hint.chain).to_string().split_once(" must reach ")
                {
                    assert!(
                        goal.stack(self::pegs(rest)[0])
                            .any(|other| capitalised(other) == disk)
                    );
                }
            }
        }
    }
}
