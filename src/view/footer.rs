//! The bottom bar: the few keys that matter most here, and always help and quit.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;
use ratatui::widgets::StatefulWidget;

use super::context::RenderContext;
use super::widgets::clickable::ClickableLine;
use super::window::is_wide;
use crate::app::{KeyHint, Target, Targets};
use crate::settings::Action;

/// The help lists every key, so the footer needn't.
const MAX_KEY_HINTS: usize = 5;

pub struct Footer<'a> {
    pub cx: RenderContext<'a>,
    pub key_hints: &'a [KeyHint],
}

impl Footer<'_> {
    /// The key hint's keys, its label and a gap. It is empty if none of its actions has a key.
    fn clickable(&self, key_hint: &KeyHint, gap: &str) -> ClickableLine {
        let RenderContext { theme, keymap, .. } = self.cx;
        let mut clickable = ClickableLine::default();
        for &action in &key_hint.actions {
            if let Some(key) = keymap.label(action) {
                clickable.push(
                    Span::styled(key + " ", theme.key_in_bar()),
                    Some(Target::Action(action)),
                );
            }
        }
        if let Some(target) = clickable.first_target() {
            let label = format!("{}{gap}", key_hint.label);
            clickable.push(label, Some(target));
        }
        clickable
    }
}

impl StatefulWidget for &Footer<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        buffer.set_style(area, self.cx.theme.bar());
        let (margin, gap) = if is_wide(area) { (2, "   ") } else { (1, "  ") };
        let area = area.inner(Margin::new(margin, 0));
        // The gap after the last key hint may hang over the edge.
        let room = usize::from(area.width) + gap.len();
        let mut ending = self.clickable(&KeyHint::key(Action::Help, "help"), gap);
        ending.append(self.clickable(&KeyHint::key(Action::Quit, "quit"), gap));

        let mut shown = ClickableLine::default();
        let mut count: usize = 0;
        for key_hint in self.key_hints {
            let clickable = self.clickable(key_hint, gap);
            let fits = shown.width() + clickable.width() + ending.width() <= room;
            if fits && clickable.width() > 0 && count < MAX_KEY_HINTS {
                shown.append(clickable);
                count += 1;
            }
        }
        shown.pad_to(room.saturating_sub(ending.width()));
        shown.append(ending);
        shown.render(area, buffer, targets);
    }
}
