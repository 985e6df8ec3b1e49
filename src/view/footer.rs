//! The bottom line: the few keys that matter most here, and always help and quit.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;
use ratatui::widgets::StatefulWidget;

use super::context::Look;
use super::widgets::clickable::Strip;
use super::window::is_wide;
use crate::app::{Offer, Target, Targets};
use crate::settings::Action;

/// The help lists every key, so the footer needn't.
const MOST_OFFERS: usize = 5;

pub struct Footer<'a> {
    pub look: Look<'a>,
    pub offers: &'a [Offer],
}

impl Footer<'_> {
    /// The offer's keys, its label and a gap. It is empty if none of its actions has a key.
    fn strip(&self, offer: &Offer, gap: &str) -> Strip {
        let Look { theme, keymap, .. } = self.look;
        let mut strip = Strip::default();
        for &action in &offer.actions {
            if let Some(key) = keymap.label(action) {
                strip.push(
                    Span::styled(key + " ", theme.accent),
                    Some(Target::Action(action)),
                );
            }
        }
        if let Some(target) = strip.first_target() {
            let label = format!("{}{gap}", offer.label);
            strip.push(Span::styled(label, theme.dim), Some(target));
        }
        strip
    }
}

impl StatefulWidget for &Footer<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let gap = if is_wide(area) { "   " } else { "  " };
        let area = area.inner(Margin::new(1, 0));
        // The gap after the last offer may hang over the edge.
        let room = usize::from(area.width) + gap.len();
        let mut ending = self.strip(&Offer::key(Action::Help, "help"), gap);
        ending.append(self.strip(&Offer::key(Action::Quit, "quit"), gap));

        let mut shown = Strip::default();
        let mut count: usize = 0;
        for offer in self.offers {
            let strip = self.strip(offer, gap);
            let fits = shown.width() + strip.width() + ending.width() <= room;
            if fits && strip.width() > 0 && count < MOST_OFFERS {
                shown.append(strip);
                count += 1;
            }
        }
        shown.append(ending);

        let indent = room.saturating_sub(shown.width()) as u16 / 2;
        let place = Rect {
            x: area.x + indent,
            ..area
        }
        .intersection(area);
        shown.render(place, buffer, targets);
    }
}
