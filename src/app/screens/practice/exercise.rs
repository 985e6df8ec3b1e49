//! One task on the board, and the verdict on it.

use crate::app::board::{Board, Event, Report};
use crate::app::context::Context;
use crate::app::hint_words;
use crate::app::message::{Message, Tone};
use crate::app::screens::puzzles::Puzzles;
use crate::game::Game;
use crate::game::hint::Hint;
use crate::game::task::{Outcome, Task};
use crate::notation::words::counted;
use crate::settings::Action;

pub struct Exercise {
    pub task: Task,
    pub prompt: String,
    pub board: Board,

    /// Set once the task is done or failed.
    pub verdict: Option<Verdict>,
}

pub struct Verdict {
    pub is_right: bool,
    pub message: Message,
}

impl Verdict {
    pub fn right(text: impl Into<String>) -> Self {
        Self {
            is_right: true,
            message: Tone::Good.says(text),
        }
    }

    pub fn wrong(text: impl Into<String>) -> Self {
        Self {
            is_right: false,
            message: Tone::Bad.says(text),
        }
    }
}

impl Exercise {
    pub fn new(task: Task, prompt: String) -> Self {
        let mut game = Game::new(task.puzzle);
        game.aids.coach = true;
        Self {
            task,
            prompt,
            board: Board::new(game),

            verdict: None,
        }
    }

    /// The verdict, unless a review is open over it.
    pub fn shown_verdict(&self) -> Option<&Verdict> {
        self.verdict
            .as_ref()
            .filter(|_| self.board.review().is_none())
    }

    pub fn report(&self, cx: &Context) -> Report<'_> {
        let message = match self.shown_verdict() {
            Some(verdict) => Some(verdict.message.clone()),
            None => Puzzles::Set.message(&self.board, ""),
        };
        Report::of(&self.board, message, cx)
    }

    pub fn act(&mut self, action: Action, cx: &mut Context) -> Vec<Event> {
        if action == Action::Coach {
            self.board
                .say(Tone::Plain.says("The coach stays on in Practice"));
            return Vec::new();
        }
        Puzzles::Set.act(&mut self.board, action, cx)
    }

    /// Gives an outcome if the event has settled the task, which then needs a verdict.
    pub fn follow(&mut self, event: Event) -> Option<Outcome> {
        if let Event::Helped(_) = event {
            return None;
        }
        let standing = self.board.standing().ok()?;
        let Some(outcome) = self.task.outcome(self.board.moves(), standing) else {
            // An undo or a retry opens the task again.
            self.verdict = None;
            return None;
        };
        if self.verdict.is_some() {
            return None;
        }
        self.board.take_over();
        Some(outcome)
    }

    /// The hint for the position before the last move.
    pub fn last_hint(&self) -> Option<Hint> {
        let game = self.board.game();
        let before = game
            .attempt()
            .route
            .position_after(game.moves().checked_sub(1)?)?;
        Hint::along(&self.board.solver().route(&before).ok()?)
    }

    /// What the last move cost, and what would have been better.
    pub fn correction(&self) -> Verdict {
        let wasted = self.board.standing().map_or(0, |standing| standing.wasted);
        let mut text = format!("That costs {}.", counted(wasted, "move"));
        if let Some(hint) = self.last_hint() {
            let aim = hint_words::aim(&hint.aim);
            text += &format!(" {aim}. Better was {}.", hint.movement);
        }
        Verdict::wrong(text)
    }
}
