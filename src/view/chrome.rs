//! The header and the footer.

use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

use super::Scene;
use super::text::take_right;
use crate::app::footer::Offer;
use crate::app::{Screen, Target};
use crate::notation::words::{counted, size_and_rules};
use crate::settings::Action;

const TITLE: &str = " Tower of Hanoi   ";
const TABS_WIDTH: usize = 32;

impl Scene<'_> {
    pub(super) fn header(&mut self, area: Rect) {
        let puzzle = self.app.session().map(|session| *session.game.puzzle());
        let room = usize::from(area.width).saturating_sub(TABS_WIDTH + 1);
        let subjects = puzzle
            .into_iter()
            .flat_map(|puzzle| [size_and_rules(&puzzle), counted(puzzle.disks(), "disk")]);
        let subject = subjects
            .into_iter()
            .find(|subject| subject.len() <= room)
            .unwrap_or_default();

        let mut rest = area;
        if TITLE.len() + subject.len() < room {
            self.place(&mut rest, Span::styled(TITLE, Style::new().bold()), None);
        }
        for screen in Screen::ALL {
            let tab = if screen == self.app.screen {
                Span::styled(format!("[{}]", screen.title()), self.theme.accent)
            } else {
                Span::styled(format!(" {} ", screen.title()), self.theme.dim)
            };
            self.place(&mut rest, tab, Some(Target::Screen(screen)));
        }
        let margin = u16::from(area.width >= 60);
        self.buffer.set_string(
            area.right() - subject.len() as u16 - margin,
            area.y,
            subject,
            self.theme.dim,
        );
    }

    /// Offers as many keys as fit, and always help and quit.
    pub(super) fn footer(&mut self, area: Rect) {
        let gap = if area.width >= 60 { "   " } else { "  " };
        let always =
            [(Action::Help, "help"), (Action::Quit, "quit")].map(|(action, label)| Offer {
                actions: vec![action],
                label,
            });
        let width =
            |pieces: &[(Span, Action)]| pieces.iter().map(|(span, _)| span.width()).sum::<usize>();
        let pieces = |offer: &Offer| -> Vec<(Span<'static>, Action)> {
            let key = |&action: &Action| {
                Some((
                    Span::styled(
                        self.app.settings.keymap.label(action)? + " ",
                        self.theme.accent,
                    ),
                    action,
                ))
            };
            let mut pieces: Vec<(Span, Action)> = offer.actions.iter().filter_map(key).collect();
            let label = pieces.first().map(|&(_, action)| {
                (
                    Span::styled(format!("{}{gap}", offer.label), self.theme.dim),
                    action,
                )
            });
            pieces.extend(label);
            pieces
        };

        let ending: Vec<(Span, Action)> = always.iter().flat_map(pieces).collect();
        let mut shown: Vec<(Span, Action)> = Vec::new();
        for offer in self
            .app
            .offers(self.layout.scroll_limit > 0)
            .iter()
            .map(pieces)
        {
            if width(&shown) + width(&offer) + width(&ending) <= usize::from(area.width) + gap.len()
            {
                shown.extend(offer);
            }
        }
        shown.extend(ending);

        let indent = (usize::from(area.width) + gap.len()).saturating_sub(width(&shown)) as u16 / 2;
        let mut rest = Rect {
            x: area.x + indent,
            width: area.width - indent,
            ..area
        };
        for (span, action) in shown {
            self.place(&mut rest, span, Some(Target::Action(action)));
        }
    }

    /// Arrows at the right edge of `area`, where there is more above or below it.
    pub(super) fn scroll_marks(&mut self, area: Rect, above: bool, below: bool) {
        let marks = [
            (above, area.rows().next(), "↑", Action::StepOut),
            (below, area.rows().next_back(), "↓", Action::StepOver),
        ];
        for (has_more, row, arrow, action) in marks {
            if let Some(mut row) = row.filter(|_| has_more) {
                self.place(
                    &mut take_right(&mut row, 1),
                    Span::styled(arrow, self.theme.accent),
                    Some(Target::Action(action)),
                );
            }
        }
    }

    /// Draws `span` at the left of `rest`, and takes that room from it.
    pub(super) fn place(&mut self, rest: &mut Rect, span: Span, target: Option<Target>) {
        let width = (span.width() as u16).min(rest.width);
        if width > 0 && rest.height > 0 {
            self.buffer.set_span(rest.x, rest.y, &span, width);
            target
                .into_iter()
                .for_each(|target| self.layout.add(Rect { width, ..*rest }, target));
        }
        *rest = Rect {
            x: rest.x + width,
            width: rest.width - width,
            ..*rest
        };
    }
}
