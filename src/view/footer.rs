//! The bottom line: as many keys as fit, and always help and quit.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::StatefulWidget;

use super::look::Look;
use super::room::is_wide;
use super::strip::Strip;
use crate::app::{Offer, Target, Targets};
use crate::settings::Action;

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
        // The gap after the last offer may hang over the edge.
        let room = usize::from(area.width) + gap.len();
        let mut ending = self.strip(&Offer::key(Action::Help, "help"), gap);
        ending.append(self.strip(&Offer::key(Action::Quit, "quit"), gap));

        let mut shown = Strip::default();
        for offer in self.offers {
            let strip = self.strip(offer, gap);
            if shown.width() + strip.width() + ending.width() <= room {
                shown.append(strip);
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
