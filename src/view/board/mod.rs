//! A screen with a board: the board's area, and the lines under it.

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

use self::layout::BoardLayout;
use self::picture::Picture;
use self::picture::goal::Goal;
use self::race::RaceTrack;
use self::status::figures;
use self::timeline::Timeline;
use super::context::RenderContext;
use super::panels;
use super::widgets::text::{READING_WIDTH, line, render_in_the_middle, rows};
use crate::app::board::snapshot::BoardView;
use crate::app::screens::practice::Heading;
use crate::app::{Targets, Tone};

const WIDEST_MESSAGE: u16 = READING_WIDTH + 20;

#[derive(Clone, Copy)]
pub struct BoardScreen<'a> {
    pub cx: RenderContext<'a>,
    pub view: &'a BoardView<'a>,
    /// The move number that is being typed, if one is.
    pub go_to: Option<&'a str>,
    /// Its prompt is shown when the board has no message.
    pub heading: Option<&'a Heading<'a>>,
}

impl<'a> BoardScreen<'a> {
    pub const fn new(
        cx: RenderContext<'a>,
        view: &'a BoardView<'a>,
        go_to: Option<&'a str>,
    ) -> Self {
        Self {
            cx,
            view,
            go_to,
            heading: None,
        }
    }

    /// The picture with what stands round it.
    fn render_area(&self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let BoardScreen { cx, view, .. } = *self;
        let Some(picture) = &view.picture else {
            return render_in_the_middle(line("Paused", cx.theme.accent).into(), area, buffer);
        };
        let layout = BoardLayout::new(view, cx, area);
        if let Some(place) = layout.goal {
            Goal {
                theme: cx.theme,
                puzzle: view.puzzle,
            }
            .render(place, buffer);
        }
        for (panel, place) in layout.panels {
            panels::render(panel, cx, place, buffer, targets);
        }
        if let Some(place) = layout.picture {
            Picture::in_play(cx, picture).render_with_targets(place, buffer, targets);
        }
    }

    fn message(&self, width: u16) -> Text<'static> {
        if let Some(typed) = self.go_to {
            let prompt = Span::styled("Go to move: ", self.cx.theme.accent);
            let caret = " ".reversed();
            return Text::from(Line::from(vec![prompt, typed.to_owned().into(), caret])).centered();
        }
        let prompt = self.heading.map(|heading| Tone::Plain.says(heading.prompt));
        let Some(message) = self.view.message.as_ref().or(prompt.as_ref()) else {
            return Text::default();
        };
        let mut text = self.cx.message(message, width.min(WIDEST_MESSAGE));
        if let Some(prompt) = &prompt
            && self.heading.is_some_and(|heading| heading.opens_a_quiz)
        {
            text.lines.splice(..0, self.cx.message(prompt, width));
        }

        text
    }

    /// These rows are kept even while empty, so that the board doesn't jump as messages come and
    /// go.
    fn least_message_rows(&self) -> u16 {
        if self.view.timeline.is_some() && self.heading.is_none() {
            1 + self.cx.gap()
        } else if self.cx.is_roomy || self.heading.is_some() {
            3
        } else {
            2
        }
    }
}

impl StatefulWidget for &BoardScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let message = self.message(area.width);
        let figures = figures(self.cx, &self.view.status, area.width);
        let playback = self.view.timeline.as_ref();
        let [board_area, timeline_area, figures_area, message_area] =
            area.layout(&Layout::vertical([
                Fill(1),
                Length(if playback.is_some() || self.view.race.is_some() {
                    1
                } else {
                    self.cx.gap()
                }),
                Length(rows(&figures)),
                Length(rows(&message).max(self.least_message_rows())),
            ]));

        self.render_area(board_area, buffer, targets);
        if let Some(timeline) = playback {
            Timeline {
                theme: self.cx.theme,
                timeline,
            }
            .render(timeline_area, buffer, targets);
        }
        if let Some(race) = self.view.race {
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
