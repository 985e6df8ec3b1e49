//! Moving disks by hand.

use super::request::ModeRequest;
use crate::app::board::animation::motion::Motion;
use crate::app::board::feedback::Feedback;
use crate::app::board::panels::chain::Reasoning;
use crate::app::data::context::Context;
use crate::app::data::handled::Handled;
use crate::app::data::notice::Notice;
use crate::game::Game;
use crate::game::coaching::hint::Hint;
use crate::puzzle::{IllegalMove, Move, Peg};
use crate::settings::Action;

/// A held disk is only a picture: the game still has it on its peg, so it can't be lost.
#[derive(Clone, Debug)]
pub struct Hand {
    pub cursor: Peg,
    /// The peg that the held disk came from.
    pub holding: Option<Peg>,
    pub hint: Option<ShownHint>,
}

#[derive(Clone, Debug)]
pub struct ShownHint {
    pub hint: Hint,
    pub level: HintLevel,
}

/// Each press of the hint key gives away more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintLevel {
    Aim,
    Chain,
    Move,
}

impl Default for Hand {
    fn default() -> Self {
        Self {
            cursor: Peg::A,
            holding: None,
            hint: None,
        }
    }
}

impl Hand {
    pub fn act(
        &mut self,
        action: Action,
        game: &Game,
        feedback: &mut Feedback,
        cx: &Context,
    ) -> Handled<ModeRequest> {
        if game.is_solved() {
            return Handled::No;
        }
        let pegs = game.puzzle().rules().pegs();
        let beside = |by: usize| pegs[(self.cursor.index() + by) % pegs.len()];
        match action {
            Action::Left => self.point_at(beside(pegs.len() - 1), feedback, cx),
            Action::Right => self.point_at(beside(1), feedback, cx),
            Action::Select => return self.choose(self.cursor, game, feedback, cx),
            Action::Peg(peg) if pegs.contains(&peg) => return self.choose(peg, game, feedback, cx),
            Action::Peg(peg) => refuse(IllegalMove::NoSuchPeg(peg), feedback),
            Action::Move(movement) => {
                self.holding = None;
                return Handled::Asking(ModeRequest::Move {
                    movement,
                    held_over: None,
                });
            }

            Action::Undo | Action::Redo => {
                self.empty();
                return Handled::No;
            }
            _ => return Handled::No,
        }
        Handled::Yes
    }

    /// The hint's reasoning, once it has been asked for.
    pub fn reasoning(&self) -> Option<Reasoning<'_>> {
        let shown = self.hint.as_ref()?;

        (shown.level != HintLevel::Aim).then(|| Reasoning::of(&shown.hint.chain))
    }

    /// Drops the held disk and the hint, which were for the position before.
    pub fn empty(&mut self) {
        self.holding = None;
        self.hint = None;
    }

    pub fn carry_to(&mut self, peg: Peg, feedback: &mut Feedback, cx: &Context) {
        if self.holding.is_some() && peg != self.cursor {
            self.point_at(peg, feedback, cx);
        }
    }

    /// Shows the hint for the present position, or more of it if it is shown already.
    pub fn show_hint(&mut self, hint: Hint) {
        let level = match self.hint.as_ref().map(|shown| shown.level) {
            None => HintLevel::Aim,
            Some(HintLevel::Aim) => HintLevel::Chain,
            Some(HintLevel::Chain | HintLevel::Move) => HintLevel::Move,
        };
        self.hint = Some(ShownHint { hint, level });
    }

    fn point_at(&mut self, peg: Peg, feedback: &mut Feedback, cx: &Context) {
        if let Some(home) = self.holding {
            feedback.animator.motion = Motion::carry(home, self.cursor, peg, cx);
        }
        self.cursor = peg;
    }

    /// Lifts from `peg` with an empty hand, and drops on it with a full one.
    fn choose(
        &mut self,
        peg: Peg,
        game: &Game,
        feedback: &mut Feedback,
        cx: &Context,
    ) -> Handled<ModeRequest> {
        let mut handled = Handled::Yes;
        match self.holding {
            None if game.position().top(peg).is_none() => {
                refuse(IllegalMove::EmptyPeg(peg), feedback)
            }
            None => {
                self.holding = Some(peg);
                feedback.animator.motion = Motion::lift(peg, cx);
            }
            Some(home) if home == peg => self.put_back(feedback, cx),
            Some(home) => {
                self.holding = None;
                handled = Handled::Asking(ModeRequest::Move {
                    movement: Move::between(home, peg),
                    held_over: Some(self.cursor),
                });
            }
        }
        self.cursor = peg;
        handled
    }

    pub fn put_back(&mut self, feedback: &mut Feedback, cx: &Context) {
        if let Some(home) = self.holding.take() {
            feedback.animator.motion = Motion::put_down(self.cursor, home, cx);
        }
    }
}

fn refuse(rule: IllegalMove, feedback: &mut Feedback) {
    feedback.notice = Some(Notice::Illegal(rule));
}
