//! Right and spoilt solutions, dressed at random. The verdict must be the true one or a refusal.

mod dice;
mod foreigner;
mod moves;
mod student;

use hanoi::notation::{MoveReader, ReadOptions};
use hanoi::puzzle::{Puzzle, Rules};
use moves::{Answer, Quality, Verdict};

const TEXTS: u64 = 4000;

fn verdict(answer: &Answer) -> Result<Verdict, String> {
    let puzzle = Puzzle::standard(Rules::CLASSIC, answer.disks as u8).unwrap();
    let reader = MoveReader::new(answer.text.as_bytes(), &puzzle, &ReadOptions::default());
    let mut position = puzzle.start();
    let mut moves = 0;
    for listed in reader.map_err(|error| error.to_string())? {
        let listed = listed.map_err(|error| error.to_string())?;
        let Ok((_, next)) = listed.apply(puzzle.rules(), &position) else {
            return Ok(Verdict::Illegal);
        };
        position = next;
        moves += 1;
    }
    match moves {
        0 => Err("no moves".to_owned()),
        _ if position == puzzle.goal() => Ok(Verdict::Solved(moves)),
        _ => Ok(Verdict::Unsolved(moves)),
    }
}

/// How many in a hundred of an author's texts are refused. A wrong verdict fails the test.
fn refusals(author: fn(u64, Quality) -> Answer, quality: Quality) -> u64 {
    let mut refused = 0;
    let mut misjudged = Vec::new();
    for seed in 0..TEXTS {
        let answer = author(seed, quality);
        let Answer { text, truth, .. } = &answer;
        match verdict(&answer) {
            Ok(found) if found == *truth => {}
            Ok(found) => misjudged.push(format!("seed {seed}: {found:?}, not {truth:?}\n{text}")),
            Err(_) => refused += 1,
        }
    }
    misjudged.sort_by_key(String::len);

    assert!(
        misjudged.is_empty(),
        "{} misjudged\n{}",
        misjudged.len(),
        misjudged[..misjudged.len().min(9)].join("\n")
    );
    println!("{refused} of {TEXTS} refused");
    100 * refused / TEXTS
}

#[test]
fn a_right_answer_in_unknown_words_is_never_called_wrong() {
    assert!(refusals(foreigner::answer, Quality::Right) < 40);
}

#[test]
fn a_spoilt_answer_in_unknown_words_gets_its_true_verdict_or_a_refusal() {
    assert!(refusals(foreigner::answer, Quality::Spoilt) < 48);
}

#[test]
fn a_right_answer_among_prompts_and_prose_is_never_called_wrong() {
    assert!(refusals(student::answer, Quality::Right) < 62);
}

#[test]
fn a_spoilt_answer_among_prompts_and_prose_gets_its_true_verdict_or_a_refusal() {
    assert!(refusals(student::answer, Quality::Spoilt) < 62);
}
