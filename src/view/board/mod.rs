//! A screen with a board: the table, and the lines under it.

mod layout;
pub mod picture;
mod race;
mod status;
mod timeline;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use self::layout::BoardArea;
use self::race::RaceTrack;
use self::status::figures;
use self::timeline::Timeline;
use super::context::RenderContext;
use super::widgets::text::{READING_WIDTH, rows};
use crate::app::board::snapshot::BoardView;
use crate::app::{Targets, Tone};

const WIDEST_MESSAGE: u16 = READING_WIDTH + 20;

#[derive(Clone, Copy)]
pub struct BoardScreen<'a> {
    pub cx: RenderContext<'a>,
    pub report: &'a BoardView<'a>,
    /// The move number that is being typed, if one is.
    pub go_to: Option<&'a str>,
    /// Shown when the board has no message.
    pub prompt: Option<&'a str>,
}

impl<'a> BoardScreen<'a> {
    pub const fn new(
        cx: RenderContext<'a>,
        report: &'a BoardView<'a>,
        go_to: Option<&'a str>,
    ) -> Self {
        Self {
            cx,
            report,
            go_to,
            prompt: None,
        }
    }

    fn message(&self, width: u16) -> Text<'static> {
        if let Some(typed) = self.go_to {
            let prompt = Span::styled("Go to move: ", self.cx.theme.accent);
            let caret = " ".reversed();
            return Text::from(Line::from(vec![prompt, typed.to_owned().into(), caret])).centered();
        }
        let prompt = self.prompt.map(|prompt| Tone::Plain.says(prompt));
        let Some(message) = self.report.message.as_ref().or(prompt.as_ref()) else {
            return Text::default();
        };
        let mut text = self.cx.message(message, width.min(WIDEST_MESSAGE));
        // A quiz always has a question to show, so its prompt comes with the first one.
        let reasoning = self.report.reasoning.as_ref();
        if let Some(prompt) = &prompt
            && reasoning.is_some_and(|reasoning| reasoning.answered == Some(0))
        {
            text.lines.splice(..0, self.cx.message(prompt, width));
        }

        text
    }

    /// These rows are kept even while empty, so that the board doesn't jump as messages come and
    /// go.
    fn least_message_rows(&self) -> u16 {
        let board = self.report.board;
        if board.mode().autoplay().is_some()
            && board.mode().review().is_none()
            && self.prompt.is_none()
        {
            1 + self.cx.gap()
        } else if self.cx.is_roomy || self.prompt.is_some() {
            3
        } else {
            2
        }
    }
}

impl StatefulWidget for &BoardScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let board = self.report.board;
        let message = self.message(area.width);
        let figures = figures(self.cx, self.report, area.width);
        let playback = board
            .mode()
            .autoplay()
            .filter(|_| board.mode().review().is_none());
        let [table_area, timeline_area, figures_area, message_area] =
            area.layout(&Layout::vertical([
                Fill(1),
                Length(if playback.is_some() || self.report.race.is_some() {
                    1
                } else {
                    self.cx.gap()
                }),
                Length(rows(&figures)),
                Length(rows(&message).max(self.least_message_rows())),
            ]));

        let BoardScreen { cx, report, .. } = *self;
        BoardArea { cx, report }.render(table_area, buffer, targets);
        if let Some(autoplay) = playback {
            Timeline {
                theme: self.cx.theme,
                autoplay,
            }
            .render(timeline_area, buffer, targets);
        }
        if let Some(race) = self.report.race {
            RaceTrack {
                theme: self.cx.theme,
                race,
            }
            .render(timeline_area, buffer);
        }
        figures.render(figures_area, buffer);
        message.render(message_area, buffer);
    }
}
