//! Moving disks by hand.

use super::request::ModeRequest;
use crate::app::board::animation::flight::Flight;
use crate::app::board::animation::motion::{Motion, Spot};
use crate::app::board::feedback::Feedback;
use crate::app::board::panels::chain::Reasoning;
use crate::app::data::context::Context;
use crate::app::data::handled::Handled;
use crate::app::data::notice::Notice;
use crate::game::Game;
use crate::game::coaching::hint::Hint;
use crate::game::tower::{self, Mastery, NoTower};
use crate::puzzle::{IllegalMove, Move, Peg};
use crate::settings::Action;

/// A held disk is only a picture: the game still has it on its peg, so it can't be lost.
#[derive(Clone, Debug)]
pub struct Hand {
    pub cursor: Peg,
    /// The peg that the held disk came from.
    pub holding: Option<Peg>,
    /// How many disks are held, if any are.
    pub height: u8,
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
            height: 1,
            hint: None,
        }
    }
}

impl Hand {
    pub fn act(
        &mut self,
        action: Action,
        game: &Game,
        mastery: Option<Mastery>,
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
            Action::Up => self.take_tower(game, mastery, feedback, cx),
            Action::Down if self.holding.is_some() => self.height = (self.height - 1).max(1),
            Action::Move(movement) => {
                let is_held = self.holding.take() == Some(movement.from());
                let height = if is_held { self.height } else { 1 };
                return ask_to_move(movement, height, None);
            }
            Action::Tower(movement, wanted) => match tower::tallest(game, movement.from(), mastery)
            {
                Ok(most) if wanted > Some(most) => {
                    feedback.say(Notice::NoTower(NoTower::AtMost(most)))
                }
                Ok(most) => return ask_to_move(movement, wanted.unwrap_or(most).max(1), None),
                Err(reason) => feedback.say(Notice::NoTower(reason)),
            },
            Action::Undo | Action::Redo => {
                self.empty();
                return Handled::No;
            }
            _ => return Handled::No,
        }
        Handled::Yes
    }

    /// What is held, hanging over the cursor.
    pub fn flight(&self) -> Option<Flight> {
        Some(Flight {
            peg: self.holding?,
            height: self.height,
            path: vec![Spot::Above(self.cursor)],
            progress: 0.0,
            shakes: false,
        })
    }

    pub const fn holds_a_tower(&self) -> bool {
        self.holding.is_some() && self.height > 1
    }

    /// The peg and the height of the tower that the hand could take now. With a key for each move
    /// nothing is ever lifted, so then the hand may be empty.
    pub fn tower_in_reach(
        &self,
        game: &Game,
        mastery: Option<Mastery>,
        cx: &Context,
    ) -> Result<(Peg, u8), NoTower> {
        let peg = self.holding.unwrap_or(game.position().peg_of(1));
        let height = tower::tallest(game, peg, mastery)?;
        match self.holding {
            None if !cx.settings.keymap.has_one_key_moves() => Err(NoTower::NotDiskOne(peg)),
            Some(_) if self.height == height => Err(NoTower::AtMost(height)),
            _ => Ok((peg, height)),
        }
    }

    fn take_tower(
        &mut self,
        game: &Game,
        mastery: Option<Mastery>,
        feedback: &mut Feedback,
        cx: &Context,
    ) {
        match self.tower_in_reach(game, mastery, cx) {
            Ok((peg, height)) => {
                (self.holding, self.height, self.cursor) = (Some(peg), height, peg);
                feedback.animator.motion = Motion::lift(peg, cx).map(|it| it.of_tower(height));
            }
            Err(reason) => feedback.say(Notice::NoTower(reason)),
        }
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
            feedback.animator.motion =
                Motion::carry(home, self.cursor, peg, cx).map(|it| it.of_tower(self.height));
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
                (self.holding, self.height) = (Some(peg), 1);
                feedback.animator.motion = Motion::lift(peg, cx);
            }
            Some(home) if home == peg => self.put_back(feedback, cx),
            Some(home) => {
                self.holding = None;
                handled = ask_to_move(Move::between(home, peg), self.height, Some(self.cursor));
            }
        }
        self.cursor = peg;
        handled
    }

    pub fn put_back(&mut self, feedback: &mut Feedback, cx: &Context) {
        if let Some(home) = self.holding.take() {
            feedback.animator.motion =
                Motion::put_down(self.cursor, home, cx).map(|it| it.of_tower(self.height));
        }
    }
}

const fn ask_to_move(movement: Move, height: u8, held_over: Option<Peg>) -> Handled<ModeRequest> {
    Handled::Asking(ModeRequest::Move {
        movement,
        height,
        held_over,
    })
}

fn refuse(rule: IllegalMove, feedback: &mut Feedback) {
    feedback.notice = Some(Notice::Illegal(rule));
}
