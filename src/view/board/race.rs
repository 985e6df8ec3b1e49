//! The race against the best run: a track with the player and the ghost on it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::game::records::run::Race;
use crate::notation::words::signed_seconds;
use crate::view::theme::Theme;
use crate::view::widgets::text::{READING_WIDTH, middle};

/// Room for a gap of some minutes, so that the track keeps its length.
const LABEL_WIDTH: u16 = 14;

pub struct RaceTrack<'a> {
    pub theme: &'a Theme,
    pub race: Race,
}

impl Widget for &RaceTrack<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let RaceTrack { theme, race } = *self;
        let area = middle(
            area,
            READING_WIDTH.min(area.width.saturating_sub(2)),
            area.height,
        );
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
        Line::from(vec![
            Span::styled("Ghost ", theme.dim),
            Span::styled(signed_seconds(race.behind), style),
        ])
        .render(label, buffer);
    }
}
