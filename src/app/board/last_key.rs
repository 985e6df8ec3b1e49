//! Keys that mean something else right after themselves.

use std::time::Duration;

use crate::app::data::context::Context;
use crate::app::data::input::Typing;
use crate::game::Attempt;
use crate::settings::Action;

/// A terminal doesn't say when a key is let go. A held key repeats within this time, even at first.
const KEY_REPEAT: Duration = Duration::from_millis(700);

#[derive(Default)]
pub struct LastKey {
    action: Option<Action>,
    pressed_at: Duration,
}

impl LastKey {
    pub const fn new(action: Action, pressed_at: Duration) -> Self {
        Self {
            action: Some(action),
            pressed_at,
        }
    }

    pub fn is_held(&self, action: Action, cx: &Context) -> bool {
        cx.typing == Typing::Keys
            && self.action == Some(action)
            && cx.now < self.pressed_at + KEY_REPEAT
    }

    /// With a key for each move, a finger easily slips onto a help key, which would spoil a run.
    pub fn wants_a_second_press(&self, action: Action, attempt: &Attempt, cx: &Context) -> bool {
        let is_a_clean_run = attempt.clock.is_running() && !attempt.marks.is_assisted();
        cx.typing == Typing::Keys
            && action.is_help()
            && is_a_clean_run
            && self.action != Some(action)
            && cx.settings.keymap.has_one_key_moves()
    }
}
