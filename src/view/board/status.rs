//! The figures under the board: the moves at the left, and the time at the right.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use crate::app::board::snapshot::status::{Minimum, ReviewStatus, Speed, Status, Time};
use crate::game::records::grade::UnrankedReason;
use crate::notation::words::{grouped, rounded, stopwatch, tenths, timespan};
use crate::view::context::RenderContext;
use crate::view::widgets::text::{line, rows};

const BOLD: Style = Style::new().bold();

pub struct Figures<'a> {
    cx: RenderContext<'a>,
    status: &'a Status,
    width: usize,
    left: Vec<Line<'static>>,
    /// These are left out, from the last, where they would take a row of their own.
    right: Vec<Line<'static>>,
}

impl<'a> Figures<'a> {
    pub fn new(cx: RenderContext<'a>, status: &'a Status, width: u16) -> Self {
        let mut figures = Self {
            cx,
            status,
            width: width.saturating_sub(2).into(),
            left: Vec::new(),
            right: Vec::new(),
        };
        match &status.review {
            Some(review) => figures.add_review(review),
            None => figures.add_game(),
        }
        figures
    }

    pub fn rows(&self) -> u16 {
        let mut figures = self.left.clone();
        // A playback has little to say, so its figures may take a row from the message.
        if self.status.playback.is_some() && self.status.standing.is_none() && self.cx.is_roomy {
            figures.extend(self.right.clone());
        }
        rows(&self.flowed(&figures)).max(self.lasting_rows())
    }

    /// All of them, for a result's card.
    pub fn text(&self) -> Text<'static> {
        self.flowed(&[&self.left[..], &self.right].concat())
    }

    /// The rows for those figures that a game has from its start to its end.
    pub fn lasting_rows(&self) -> u16 {
        let minimum = self.status.minimum.figure().map_or(0, |(_, moves)| moves);
        let mut lasting = self.scores();
        lasting.extend(self.moves(minimum));
        rows(&self.flowed(&lasting))
    }

    fn add_review(&mut self, review: &ReviewStatus) {
        let ReviewStatus::Stop { name, at_move } = review else {
            return self.left.extend(self.moves(self.status.moves));
        };
        let mut place = line(
            name.text.to_string(),
            self.cx.theme.of_tone(name.tone).bold(),
        );
        let at_move = format!(", at move {}", grouped(*at_move));
        place.push_span(Span::styled(at_move, self.cx.theme.dim));
        self.left.push(place);
        self.right.extend(self.moves(self.status.moves));
    }

    fn add_game(&mut self) {
        let (theme, status) = (self.cx.theme, self.status);
        let mut left = self.scores();
        if let Some(player) = status.turn {
            left.push(line(format!("Player {player}"), theme.accent));
        }
        left.extend(self.moves(status.moves));
        if let Some(standing) = status.standing {
            let style = if standing.wasted > 0 {
                theme.bad.bold()
            } else {
                BOLD
            };
            left.push(self.cx.figure("Left", self.count(standing.left), BOLD));
            left.push(self.cx.figure("Wasted", self.count(standing.wasted), style));
        }
        if status.is_blind {
            left.push(line("Blind", theme.accent));
        }
        if let Some(percent) = status.search_percent {
            left.push(
                self.cx
                    .figure("Searching", format!("{percent}%"), theme.accent),
            );
        }
        if status.playback.as_ref().is_some_and(|it| it.is_paused) {
            left.push(line("Paused", theme.accent));
        }
        self.left = left;
        self.right = self.asides();
    }

    fn asides(&self) -> Vec<Line<'static>> {
        let (theme, status) = (self.cx.theme, self.status);
        let mut asides: Vec<Line> = Vec::new();
        match status.unranked {
            Some(UnrankedReason::Assisted) => asides.push(line("Assisted", theme.hint)),
            Some(UnrankedReason::Repeated) => asides.push(line("Tried before", theme.hint)),
            Some(UnrankedReason::Relay) | None => {}
        }
        if let Some(rush) = &status.rush {
            asides.push(
                self.cx
                    .figure("In a row", rush.right_in_a_row.to_string(), BOLD),
            );
        }
        if let Some(playback) = &status.playback {
            let speed = match playback.speed {
                Speed::MovesASecond(speed) => format!("{} a second", rounded(speed)),
                Speed::TimesAsPlayed(speed) => format!("{}× as played", rounded(speed)),
            };
            let to_go = format!("{} left", timespan(playback.seconds_left));
            asides.extend([line(speed, theme.dim), line(to_go, theme.dim)]);
        } else if let Some(time) = status.time {
            let time = match time {
                Time::SoFar(time) => tenths(time),
                Time::Final(time) => stopwatch(time),
            };
            asides.push(self.cx.figure("Time", time, BOLD));
        }
        asides
    }

    fn scores(&self) -> Vec<Line<'static>> {
        let (theme, Some(rush)) = (self.cx.theme, &self.status.rush) else {
            let rating = |rating: u32| self.cx.figure("Rating", rating.to_string(), BOLD);
            return Vec::from_iter(self.status.rating.map(rating));
        };
        let style = if rush.is_nearly_over() {
            theme.bad.bold()
        } else {
            BOLD
        };
        vec![
            self.cx.figure("Score", rush.score.to_string(), theme.gold),
            self.cx
                .figure("Clock", timespan(rush.time_left.as_secs_f64()), style),
        ]
    }

    fn moves(&self, moves: u128) -> Vec<Line<'static>> {
        if !self.status.has_counts {
            return Vec::new();
        }
        let mut figures = vec![self.cx.figure("Moves", self.count(moves), BOLD)];
        if let Some((name, minimum)) = self.status.minimum.figure() {
            figures.push(self.cx.figure(name, self.count(minimum), BOLD));
        } else if self.status.minimum == Minimum::Unknown {
            figures.push(self.cx.figure("Minimum", "?".to_owned(), BOLD));
        }
        figures
    }

    /// With its commas, if they leave room for the figure's name.
    fn count(&self, count: u128) -> String {
        let text = grouped(count);
        if text.len() + "Minimum ".len() <= self.width {
            text
        } else {
            count.to_string()
        }
    }

    fn gap(&self) -> &'static str {
        if self.cx.window.is_narrow {
            "  "
        } else {
            "   "
        }
    }

    /// The figures side by side, in as many lines as they need.
    fn flowed(&self, figures: &[Line<'static>]) -> Text<'static> {
        let mut text = Text::default();
        for figure in figures.iter().cloned() {
            if let Some(last) = text.lines.last_mut()
                && last.width() + self.gap().len() + figure.width() <= self.width
            {
                last.push_span(self.gap());
                last.extend(figure);
            } else {
                text.push_line(figure);
            }
        }
        text
    }
}

impl Widget for &Figures<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let area = area.inner(Margin::new(1, 0));
        let left = self.flowed(&self.left);
        let beside = left.lines.get(usize::from(area.height).saturating_sub(1));
        let used = beside.map_or(0, |line| line.width() + self.gap().len());
        let mut choices = (1..=self.right.len())
            .rev()
            .map(|count| self.flowed(&self.right[..count]));
        let right = choices.find(|right| rows(right) == 1 && used + right.width() <= self.width);
        left.render(area, buffer);
        if let (Some(right), Some(last_row)) = (right, area.rows().next_back()) {
            right.right_aligned().render(last_row, buffer);
        }
    }
}
