//! The race against the best run: a track with the player and the ghost on it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::game::records::run::Race;
use crate::notation::words::signed_seconds;
use crate::view::context::RenderContext;
use crate::view::widgets::text::{READING_WIDTH, middle};

/// Room for a gap of some minutes, so that the track keeps its length.
const LABEL_WIDTH: u16 = 14;

pub struct RaceTrack<'a> {
    pub cx: RenderContext<'a>,
    pub race: Race,
}

impl Widget for &RaceTrack<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (cx, theme, race) = (self.cx, self.cx.theme, self.race);
        let area = middle(area.inner(Margin::new(1, 0)), READING_WIDTH, area.height);
        let [track, label] =
            area.layout(&Layout::horizontal([Fill(1), Length(LABEL_WIDTH)]).spacing(1));
        let column_of =
            |part: f64| (part * f64::from(track.width.saturating_sub(1))).round() as u16;
        let piece = |column: u16| {
            if column == column_of(race.player) {
                Span::styled("●", theme.accent)
            } else if column == column_of(race.ghost) {
                Span::styled("○", theme.gold)
            } else {
                Span::styled("─", theme.dim)
            }
        };
        (0..track.width)
            .map(piece)
            .collect::<Line>()
            .render(track, buffer);
        let style = if race.behind < 0 {
            theme.good
        } else {
            theme.bad
        };
        let gap = cx.figure("Ghost", signed_seconds(race.behind), style);
        gap.render(label, buffer);
    }
}
