//! What the line under the board says.

use super::{Player, Purpose, Review, Session};
use crate::app::{Message, Tone};
use crate::game::Hint;
use crate::notation::words::{brief, capitalised, counted, grouped, stopwatch};
use crate::puzzle::Rules;
use crate::solver::Unknown;

impl Session {
    pub fn narration(&self) -> Option<Message> {
        let from_player = || {
            self.player
                .as_ref()
                .and_then(|player| self.describe_playing(player))
        };
        (self.message.clone())
            .or_else(|| self.review.as_ref().map(describe_review))
            .or_else(|| self.illegal_ending())
            .or_else(|| self.game.is_solved().then(|| self.describe_win()))
            .or_else(from_player)
            .or_else(|| {
                self.hint
                    .as_ref()
                    .map(|(hint, level)| describe_hint(hint, *level))
            })
            .or_else(|| self.describe_board().map(|text| Tone::Plain.says(text)))
    }

    /// Whether the line has nothing of its own to say, beyond the solver's present move.
    pub fn is_quietly_solving(&self) -> bool {
        let is_solving = self
            .player
            .as_ref()
            .is_some_and(|player| !player.is_scripted && self.game.moves() > player.origin);
        is_solving && self.message.is_none() && self.review.is_none() && !self.game.is_solved()
    }

    fn illegal_ending(&self) -> Option<Message> {
        let player = self
            .player
            .as_ref()
            .filter(|player| player.last_move() == self.game.moves())?;
        Some(Tone::Bad.says(player.ending.as_deref()?))
    }

    fn describe_win(&self) -> Message {
        let (moves, attempt) = (self.game.moves(), self.game.attempt());
        if moves == 0 {
            return Tone::Good.says("Solved already: this puzzle starts at its goal");
        }
        let least = if self.solver.is_proven() {
            "the minimum"
        } else {
            "the best known"
        };
        let is_own_work = self.player.is_none() && !attempt.assisted && !attempt.undone;
        let comparison = match self.minimum {
            Ok(minimum) if moves > minimum => {
                format!(", {} more than {least}", grouped(moves - minimum))
            }
            Ok(_) if is_own_work => format!(", {least}. Perfect"),
            Ok(_) => format!(", {least}"),
            Err(_) => String::new(),
        };
        let time = stopwatch(attempt.clock.elapsed(std::time::Duration::ZERO));
        let best = match self.bests {
            Some((true, true)) => format!(" New best moves and time: {time}."),
            Some((false, true)) => format!(" New best time: {time}."),
            Some((true, false)) => " New best: your fewest moves.".to_owned(),
            Some((false, false)) | None => String::new(),
        };
        let puzzle = self.game.puzzle();
        let can_review = self.minimum.is_ok_and(|minimum| moves > minimum)
            && self.solver.distance(&puzzle.start()).is_ok();
        let can_grow = self.purpose.chooses_puzzles()
            && puzzle.disks() < puzzle.rules().variant().most_disks();
        let next = match (can_review, can_grow) {
            (true, true) => "\nPress {review} to review, or {more-disks} for one more disk.",
            (true, false) => "\nPress {review} to review.",
            (false, true) => "\nPress {more-disks} for one more disk.",
            (false, false) => "",
        };
        Tone::Good.says(format!(
            "Solved in {}{comparison}.{best}{next}",
            counted(moves, "move")
        ))
    }

    fn describe_playing(&self, player: &Player) -> Option<Message> {
        let (moves, done) = (self.game.moves(), self.game.moves() - player.origin);
        if moves == player.last_move() {
            return Some(Tone::Bad.says("The moves end here, short of the goal"));
        }
        let Some(step) = player.route.step(done) else {
            return Some(
                Tone::Plain.says(format!("{} to go", counted(player.route.len(), "move"))),
            );
        };
        let disk = self.game.position().top(step.way().to())?;
        let words = format!("{} goes from {}", capitalised(disk), step.way());
        Some(
            match player
                .mistakes
                .binary_search_by_key(&done, |mistake| mistake.number)
            {
                Ok(index) => Tone::Bad.says(format!(
                    "{words}: a mistake that costs {}",
                    counted(player.mistakes[index].cost, "move")
                )),
                Err(_) => Tone::Plain.says(words),
            },
        )
    }

    fn describe_board(&self) -> Option<String> {
        if let Some(peg) = self.hand.holding {
            let disk = self
                .game
                .position()
                .top(peg)
                .filter(|_| !self.hides_disks());
            return Some(format!(
                "Holding {}: choose a peg",
                disk.map_or("a disk".to_owned(), |disk| disk.to_string())
            ));
        }
        if self.game.aids.coach
            && let Err(unknown @ Unknown::TooLarge { .. }) =
                self.solver.distance(&self.game.position())
        {
            return Some(format!("The coach is off here: {unknown}"));
        }
        if self.game.moves() > 0 || !matches!(self.purpose, Purpose::Play | Purpose::Watch) {
            return self.misplaced_tower();
        }
        let (puzzle, rules) = (self.game.puzzle(), self.game.puzzle().rules());
        let aim = match puzzle.goal().tower_peg() {
            Some(peg) if puzzle.start().tower_peg().is_some() => format!("Move the tower to {peg}"),
            Some(peg) => format!("Build the tower on {peg}"),
            None => "Match the goal".to_owned(),
        };
        let first = rules
            .pegs()
            .iter()
            .find(|&&peg| puzzle.start().height(peg) > 0)?;
        let instruction = match rules.variant() {
            variant if variant != Rules::CLASSIC.variant() => format!("{aim}: {}", variant.rule()),
            _ => format!(
                "{aim}: press {{peg-{}}} to lift a disk, then a peg to drop it",
                first.letter().to_ascii_lowercase()
            ),
        };
        Some(match self.minimum {
            Err(unknown @ Unknown::TooLarge { .. }) => {
                format!("{instruction}\nNo minimum: {unknown}")
            }
            _ => instruction,
        })
    }

    /// A word for the player who has built the tower on the wrong peg.
    pub(super) fn misplaced_tower(&self) -> Option<String> {
        let (position, puzzle) = (self.game.position(), self.game.puzzle());
        let peg = position
            .tower_peg()
            .filter(|_| position != puzzle.start() && position != puzzle.goal())?;
        Some(format!(
            "The tower stands on {peg}, but the goal is {}",
            brief(&puzzle.goal())
        ))
    }
}

fn describe_hint(hint: &Hint, level: u8) -> Message {
    Tone::Hint.says(match level {
        1 => format!("{}. Press {{hint}} for more", hint.sub_goal),
        2 => format!(
            "{} moves next. Press {{hint}} for where",
            capitalised(hint.disk)
        ),
        _ => format!("Move {} from {}: {}", hint.disk, hint.movement, hint.reason),
    })
}

fn describe_review(review: &Review) -> Message {
    let (Some(mistake), Some(better)) = (review.mistake(), &review.better) else {
        return Tone::Good.says("No mistakes: every move brought the goal nearer");
    };
    Tone::Hint.says(format!(
        "You played {}, which cost {}. Better: {} from {}, as {}",
        mistake.played,
        counted(mistake.cost, "move"),
        better.disk,
        better.movement,
        better.reason
    ))
}
