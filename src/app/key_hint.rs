//! A key that is worth naming at the foot of the screen.

use crate::settings::Action;

/// Some keys, and a word for what they do.
pub struct Offer {
    pub actions: Vec<Action>,
    pub label: &'static str,
}

impl Offer {
    pub fn key(action: Action, label: &'static str) -> Self {
        Self::keys(&[action], label)
    }

    pub fn keys(actions: &[Action], label: &'static str) -> Self {
        Self {
            actions: actions.to_vec(),
            label,
        }
    }

    /// An offer with no keys takes no room in the footer.
    pub fn only_if(mut self, is_on_offer: bool) -> Self {
        if !is_on_offer {
            self.actions.clear();
        }
        self
    }
}
