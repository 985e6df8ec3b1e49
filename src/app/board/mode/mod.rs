//! What the board is doing. It does one thing at a time, and a new attempt replaces all of it.

pub mod autoplay;
pub mod hand;
pub mod request;
pub mod review;
pub mod waiting;

use std::mem;

use self::autoplay::Autoplay;
use self::hand::Hand;
use self::review::Review;
use self::waiting::Awaited;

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

    /// Whether Esc belongs to the mode.
    pub const fn can_be_closed(&self) -> bool {
        match self {
            Self::Hand(hand) => hand.holding.is_some(),
            Self::Autoplay { .. } => false,
            Self::Waiting { .. } | Self::Review { .. } | Self::Paused { .. } => true,
        }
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
