//! Moving disks by hand.

use super::{Motion, Session};
use crate::app::{Context, Tone};
use crate::puzzle::{IllegalMove, Move, Peg};
use crate::settings::Action;

/// A held disk is only a picture: the game still has it on its peg, so it can't be lost.
#[derive(Clone, Copy, Debug)]
pub struct Hand {
    pub cursor: Peg,
    /// The peg that the held disk came from.
    pub holding: Option<Peg>,
}

impl Default for Hand {
    fn default() -> Self {
        Self {
            cursor: Peg::A,
            holding: None,
        }
    }
}

impl Session {
    pub(super) fn act_with_hand(&mut self, action: Action, cx: &mut Context) {
        let pegs = self.game.puzzle().rules().pegs();
        let beside = |by: usize| pegs[(self.hand.cursor.index() + by) % pegs.len()];
        match action {
            _ if self.game.is_solved() => {}
            Action::Left => self.point_at(beside(pegs.len() - 1), cx),
            Action::Right => self.point_at(beside(1), cx),
            Action::Select => self.choose(self.hand.cursor, cx),
            Action::Peg(peg) if pegs.contains(&peg) => self.choose(peg, cx),
            Action::Peg(peg) => self.say(Tone::Bad, IllegalMove::NoSuchPeg(peg).to_string()),
            Action::Move(movement) => {
                self.hand.holding = None;
                self.attempt(movement, None, cx);
            }
            Action::Back => self.put_back(cx),
            _ => {}
        }
    }

    /// Follows the mouse while it drags a disk.
    pub fn carry_to(&mut self, peg: Peg, cx: &Context) {
        if self.hand.holding.is_some() && peg != self.hand.cursor {
            self.point_at(peg, cx);
        }
    }

    fn point_at(&mut self, peg: Peg, cx: &Context) {
        self.motion = self
            .hand
            .holding
            .and_then(|home| Motion::carry(home, self.hand.cursor, peg, cx));
        self.hand.cursor = peg;
    }

    fn choose(&mut self, peg: Peg, cx: &mut Context) {
        match self.hand.holding.map(|from| Move::new(from, peg)) {
            None if self.game.position().top(peg).is_none() => {
                self.say(Tone::Bad, IllegalMove::EmptyPeg(peg).to_string());
            }
            None => (self.hand.holding, self.motion) = (Some(peg), Motion::lift(peg, cx)),
            Some(Err(_)) => self.put_back(cx),
            Some(Ok(movement)) => {
                self.hand.holding = None;
                self.attempt(movement, Some(self.hand.cursor), cx);
            }
        }
        self.hand.cursor = peg;
    }

    fn put_back(&mut self, cx: &Context) {
        self.motion = self
            .hand
            .holding
            .take()
            .and_then(|home| Motion::put_down(self.hand.cursor, home, cx));
    }

    /// Makes a move or refuses it. `above` is where the disk hangs, if it has been lifted.
    fn attempt(&mut self, movement: Move, above: Option<Peg>, cx: &mut Context) {
        let before = self.game.position();
        match self.game.play(movement) {
            Ok(()) => {
                self.hint = None;
                self.motion = above.map_or_else(
                    || Motion::whole_move(movement, cx),
                    |above| Motion::put_down(above, movement.to(), cx),
                );
                self.weigh_move(&before, cx);
            }
            Err(rule) => {
                self.motion = before
                    .top(movement.from())
                    .and_then(|_| Motion::refusal(movement, above, cx));
                self.say(Tone::Bad, rule.to_string());
            }
        }
    }
}
