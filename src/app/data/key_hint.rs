//! A key that is worth naming at the foot of the screen.

use crate::settings::Action;

/// Some keys, and a word for what they do.
pub struct KeyHint {
    pub actions: Vec<Action>,
    pub label: &'static str,
}

impl KeyHint {
    pub fn key(action: Action, label: &'static str) -> Self {
        Self::keys(&[action], label)
    }

    pub fn keys(actions: &[Action], label: &'static str) -> Self {
        Self {
            actions: actions.to_vec(),
            label,
        }
    }

    /// A key hint with no keys takes no room in the footer.
    pub fn only_if(mut self, applies: bool) -> Self {
        if !applies {
            self.actions.clear();
        }
        self
    }
}
