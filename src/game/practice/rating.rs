//! The player's rating: an Elo rating, in which each puzzle is an opponent of its own grade.

use jiff::civil::Date;

pub const FIRST_RATING: u32 = 600;
const LOWEST: u32 = 300;
/// Elo's curve gives a player 70% against an opponent who is this much weaker.
const HEAD_START: u32 = 150;
/// Elo's K, which scales each step, at first and at least.
const FIRST_K: f64 = 600.0;
const LEAST_K: f64 = 40.0;
/// A larger loss for one slip would feel like a punishment.
const MAX_STEP: f64 = 180.0;

#[derive(Clone, Debug)]
pub struct Rating {
    pub value: u32,
    /// Its value after each change, with the day if the log has it.
    pub history: Vec<(Option<Date>, u32)>,
    /// The most that anything but a rated puzzle has shown.
    shown: u32,
    /// How often a success has followed a miss, or a miss a success.
    reversals: u32,
    was_right: Option<bool>,
}

impl Default for Rating {
    fn default() -> Self {
        Self {
            value: FIRST_RATING,
            history: Vec::new(),
            shown: FIRST_RATING,
            reversals: 0,
            was_right: None,
        }
    }
}

impl Rating {
    /// The course or the ladder has shown this rating, which may be news.
    pub fn show(&mut self, value: u32, on: Option<Date>) {
        if value > self.shown.max(self.value) {
            self.move_to(value, on);
        }
        self.shown = self.shown.max(value);
    }

    /// Counts a first try, and says how much better it was than expected, from -1 to 1.
    pub fn add(&mut self, grade: u32, is_right: bool, on: Option<Date>) -> f64 {
        // Kesten's rule: the steps stay long until the results go back and forth.
        self.reversals += u32::from(self.was_right == Some(!is_right));
        self.was_right = Some(is_right);
        let k = (FIRST_K / (1.0 + f64::from(self.reversals) / 2.0)).max(LEAST_K);
        let surprise = f64::from(is_right) - chance(self.value, grade);
        let value =
            (f64::from(self.value) + (k * surprise).clamp(-MAX_STEP, MAX_STEP)).round() as u32;
        self.move_to(value.max(LOWEST), on);
        surprise
    }

    /// Whether any puzzle has been rated.
    pub const fn is_tested(&self) -> bool {
        self.was_right.is_some()
    }

    /// The grade of the puzzle to set next.
    pub const fn grade_to_ask(&self) -> u32 {
        self.value - HEAD_START
    }

    fn move_to(&mut self, value: u32, on: Option<Date>) {
        self.value = value;
        self.history.push((on, value));
    }
}

/// Elo's expected score.
fn chance(rating: u32, grade: u32) -> f64 {
    1.0 / (1.0 + 10_f64.powf((f64::from(grade) - f64::from(rating)) / 400.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::practice::generator::{all_rules, deal};
    use crate::game::tower::Mastery;
    use crate::puzzle::Rng;

    /// Each player solves half the puzzles of their limit's grade, and follows Elo's curve.
    /// `--nocapture` prints the figures that the manual gives.
    #[test]
    fn fifteen_puzzles_find_a_players_limit_and_then_about_seven_in_ten_are_solved() {
        let mut rng = Rng::new(1);
        // Dealing takes too long to do each time, so there is a stock for each hundred points.
        let stock: Vec<Vec<u32>> = (0..25)
            .map(|hundreds| {
                let one = |_| deal(100 * hundreds, &all_rules(), Mastery::ANY, &mut rng);
                (0..6).map(one).map(|it| it.1.grade).collect()
            })
            .collect();
        let (mut errors, mut solved) = (Vec::new(), 0);
        for limit in (700..2100).step_by(2) {
            let mut rating = Rating::default();
            for number in 1..=65 {
                let hundreds = ((rating.grade_to_ask() + 50) / 100).min(24);
                let grade = stock[hundreds as usize][rng.below(6) as usize];
                let is_right = f64::from(rng.below(1000)) < 1000.0 * chance(limit, grade);
                rating.add(grade, is_right, None);
                errors.extend((number == 15).then(|| rating.value.abs_diff(limit)));
                solved += usize::from(number > 15 && is_right);
            }
        }
        errors.sort();
        let (median, nine_in_ten) = (errors[350], errors[630]);
        let percent = 100 * solved / (700 * 50);
        println!("off by {median} at the median, {nine_in_ten} for nine in ten; {percent}% solved");
        assert!(median < 130 && nine_in_ten < 330 && (65..=76).contains(&percent));
    }
}
