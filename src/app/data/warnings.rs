//! Problems with the stored files, shown one warning at a time.

use std::collections::VecDeque;
use std::time::Duration;

/// A warning stays at least this long, so that a quick typist doesn't wipe it unread.
const READING_TIME: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Warnings {
    /// This is a state, and no key takes it down. The others wait behind it.
    unsaved: Option<String>,
    waiting: VecDeque<String>,
    shown_since: Duration,
}

impl Warnings {
    pub fn add(&mut self, warning: String, now: Duration) {
        if self.waiting.is_empty() {
            self.shown_since = now;
        }
        self.waiting.push_back(warning);
    }

    pub fn unsaved(&self) -> Option<&str> {
        self.unsaved.as_deref()
    }

    /// A warning that it repeats would outlast the problem.
    pub fn set_unsaved(&mut self, unsaved: Option<String>) {
        if let Some(text) = &unsaved {
            self.waiting.retain(|warning| !text.contains(warning));
        }
        self.unsaved = unsaved;
    }

    pub fn oldest(&self) -> Option<&str> {
        self.waiting.front().map(String::as_str)
    }

    pub fn dismiss_if_read(&mut self, now: Duration) {
        if self.unsaved.is_none() && now >= self.shown_since + READING_TIME {
            self.waiting.pop_front();
            self.shown_since = now;
        }
    }
}
