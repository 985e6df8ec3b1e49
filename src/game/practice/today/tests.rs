//! Simulated players, who are right up to their limit and mostly wrong above it.
//! `--nocapture` prints the figures that the manual gives.

use jiff::ToSpan;
use jiff::civil::date;
use strum::VariantArray;

use super::*;
use crate::game::practice::lesson::course;
use crate::game::practice::progress::{DatedEntry, ProgressEntry};
use crate::game::practice::skill::{DrillAnswer, TOP_LEVEL};
use crate::game::practice::task::Demand;
use crate::game::practice::{daily, drill};
use crate::puzzle::Rng;
use crate::solver::solve;

const PERCENT_RIGHT_ABOVE: u32 = 15;
const PLAYERS_AT_EACH_LIMIT: u64 = 20;

fn after_the_course() -> Progress {
    let mut progress = Progress::on(date(2027, 1, 1));
    for lesson in course() {
        let entry = ProgressEntry::Passed(lesson.id.clone());
        progress.note(DatedEntry { entry, on: None });
    }
    progress
}

/// Plays one day's questions, and says which were right.
fn play_a_day(progress: &mut Progress, limit: u8, rng: &mut Rng) -> Vec<bool> {
    let mut results = Vec::new();
    for topic in topics(progress) {
        let Topic::Skill(skill) = topic else { continue };
        let level = progress.level(skill);
        let right = level <= limit || rng.below(100) < PERCENT_RIGHT_ABOVE;
        // The kind of question depends on the skill alone, and the easiest is the quickest to make.
        let (drill, _) = drill::question(skill, 1, rng);
        let entry = ProgressEntry::Answered(DrillAnswer {
            drill,
            right,
            level: Some(level),
        });
        progress.note(DatedEntry {
            entry,
            on: progress.today,
        });
        results.push(right);
    }
    progress.today = progress.today.map(|day| day + 1.day());
    results
}

#[test]
fn ten_days_find_every_skills_level_and_then_most_answers_are_right() {
    let mut errors = Vec::new();
    let mut percentages = Vec::new();
    // Whoever's limit is the top level is always right.
    for limit in 1..TOP_LEVEL {
        for seed in 0..PLAYERS_AT_EACH_LIMIT {
            let (mut progress, mut rng) =
                (after_the_course(), Rng::new(100 * u64::from(limit) + seed));
            for _ in 0..10 {
                play_a_day(&mut progress, limit, &mut rng);
            }
            errors.extend(
                Skill::VARIANTS
                    .iter()
                    .map(|&skill| progress.level(skill).abs_diff(limit)),
            );
            let later: Vec<bool> = (0..20)
                .flat_map(|_| play_a_day(&mut progress, limit, &mut rng))
                .collect();
            percentages.push(100 * later.iter().filter(|&&right| right).count() / later.len());
        }
    }
    let off_by = |levels: u8| errors.iter().filter(|&&error| error > levels).count();
    let (least, most) = (
        percentages.iter().min().unwrap(),
        percentages.iter().max().unwrap(),
    );
    println!(
        "of {} levels, {} are off by more than 1, and {} by more than 2",
        errors.len(),
        off_by(1),
        off_by(2)
    );
    println!("{least}% to {most}% right");
    assert!(off_by(2) * 200 <= errors.len());
    assert!(*least >= 65 && *most <= 90);
}

#[test]
fn today_takes_about_five_minutes_with_its_daily() {
    let seconds = |moves: u128| 8.0 + 1.5 * moves as f64;
    let moves = |puzzle: &Puzzle| solve(puzzle).unwrap().len();
    let mut rng = Rng::new(1);
    for level in [1, 8, TOP_LEVEL] {
        let mut total = 0.0;
        for day in date(2027, 1, 1).series(1.day()).take(10) {
            total += seconds(moves(&daily::puzzle(day))) + MAX_MISSED as f64 * seconds(1);
            for &skill in Skill::VARIANTS {
                let (_, task) = drill::question(skill, level, &mut rng);
                total += seconds(if task.demand == Demand::Perfect {
                    moves(&task.puzzle)
                } else {
                    1
                });
            }
        }
        let minutes = total / 600.0;
        println!("level {level}: {minutes:.1} minutes");
        assert!((3.0..6.0).contains(&minutes));
    }
}
