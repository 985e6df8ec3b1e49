//! What the board is doing. It does one thing at a time, and a new attempt replaces all of it.

pub mod autoplay;
pub mod hand;
pub mod request;
pub mod review;
pub mod waiting;

use std::mem;

use self::autoplay::Autoplay;
use self::hand::Hand;
use self::request::ModeRequest;
use self::review::Review;
use self::waiting::Awaited;
use super::feedback::Feedback;
use crate::app::data::context::Context;
use crate::app::data::handled::Handled;
use crate::game::Game;
use crate::game::tower::Mastery;
use crate::settings::Action;
use crate::solver::Solver;

/// Every mode but the hand keeps the one `beneath` it, to go back to when it ends.
pub enum Mode {
    Hand(Hand),
    Autoplay {
        autoplay: Autoplay,
        beneath: Box<Self>,
    },
    Waiting {
        awaited: Awaited,
        beneath: Box<Self>,
    },
    Review {
        review: Review,
        beneath: Box<Self>,
    },
    /// The clock is stopped, and the board is hidden.
    Paused {
        beneath: Box<Self>,
    },
}

impl Default for Mode {
    fn default() -> Self {
        Self::Hand(Hand::default())
    }
}

impl Mode {
    /// The player's hand, while it is on screen.
    pub fn hand(&self) -> Option<&Hand> {
        match self {
            Self::Hand(hand) => Some(hand),
            Self::Waiting { beneath, .. } => beneath.hand(),
            Self::Autoplay { .. } | Self::Review { .. } | Self::Paused { .. } => None,
        }
    }

    /// The playback, even if it lies beneath a wait or a review.
    pub fn autoplay(&self) -> Option<&Autoplay> {
        match self {
            Self::Autoplay { autoplay, .. } => Some(autoplay),
            Self::Waiting { beneath, .. } | Self::Review { beneath, .. } => beneath.autoplay(),
            Self::Hand(_) | Self::Paused { .. } => None,
        }
    }

    /// The playback, if it is the solver's and no review is in front of it.
    pub fn solving(&self) -> Option<&Autoplay> {
        self.autoplay()
            .filter(|autoplay| !autoplay.is_scripted() && self.review().is_none())
    }

    pub fn autoplay_mut(&mut self) -> Option<&mut Autoplay> {
        match self {
            Self::Autoplay { autoplay, .. } => Some(autoplay),
            Self::Waiting { beneath, .. } | Self::Review { beneath, .. } => beneath.autoplay_mut(),
            Self::Hand(_) | Self::Paused { .. } => None,
        }
    }

    pub const fn review(&self) -> Option<&Review> {
        match self {
            Self::Review { review, .. } => Some(review),
            _ => None,
        }
    }

    pub const fn is_waiting(&self) -> bool {
        matches!(self, Self::Waiting { .. })
    }

    pub const fn is_paused(&self) -> bool {
        matches!(self, Self::Paused { .. })
    }

    /// Whether a playback is paused, or will be when the search lets it start.
    pub fn is_playback_paused(&self) -> bool {
        match self {
            Self::Waiting {
                awaited: Awaited::Solve(playback),
                ..
            } => playback.paused,
            _ => self.autoplay().is_some_and(|autoplay| autoplay.is_paused),
        }
    }

    pub fn is_holding(&self) -> bool {
        self.hand().is_some_and(|hand| hand.holding.is_some())
    }

    pub fn act(
        &mut self,
        action: Action,
        game: &Game,
        solver: &Solver,
        mastery: Option<Mastery>,
        feedback: &mut Feedback,
        cx: &Context,
    ) -> Handled<ModeRequest> {
        match self {
            Self::Hand(hand) => hand.act(action, game, mastery, feedback, cx),
            Self::Autoplay { autoplay, .. } => autoplay.act(action, game, feedback, cx),
            Self::Waiting { awaited, .. } => awaited.act(action),
            Self::Review { review, .. } => review.act(action, solver),
            Self::Paused { .. } => match action {
                Action::Pause | Action::Select => Handled::Asking(ModeRequest::Leave),
                _ => Handled::Yes,
            },
        }
    }

    /// Goes back to the mode beneath. The moves that a playback has shown become the game's own.
    pub fn leave(&mut self, game: &mut Game) {
        *self = match mem::take(self) {
            Self::Autoplay { autoplay, beneath } => {
                autoplay.hand_over(game);
                *beneath
            }
            Self::Waiting { beneath, .. }
            | Self::Review { beneath, .. }
            | Self::Paused { beneath } => *beneath,
            hand @ Self::Hand(_) => hand,
        };
    }

    pub fn empty_hand(&mut self) {
        if let Self::Hand(hand) = self {
            hand.empty();
        }
    }

    pub fn start_playback(&mut self, autoplay: Autoplay) {
        self.empty_hand();
        let beneath = self.set_aside();
        *self = Self::Autoplay { autoplay, beneath };
    }

    pub fn open_review(&mut self, review: Review) {
        let beneath = self.set_aside();
        *self = Self::Review { review, beneath };
    }

    pub fn pause(&mut self) {
        let beneath = self.set_aside();
        *self = Self::Paused { beneath };
    }

    pub fn wait_for(&mut self, awaited: Awaited) {
        let beneath = self.set_aside();
        *self = Self::Waiting { awaited, beneath };
    }

    /// Goes back to the mode beneath a wait, and says what the wait was for.
    pub fn end_wait(&mut self) -> Option<Awaited> {
        match mem::take(self) {
            Self::Waiting { awaited, beneath } => {
                *self = *beneath;
                Some(awaited)
            }
            other => {
                *self = other;
                None
            }
        }
    }

    /// Takes the mode, brought to rest.
    fn set_aside(&mut self) -> Box<Self> {
        match self {
            Self::Hand(hand) => hand.holding = None,
            Self::Autoplay { autoplay, .. } => autoplay.pause(),
            Self::Waiting { .. } | Self::Review { .. } | Self::Paused { .. } => {}
        }
        Box::new(mem::take(self))
    }
}
