//! The figures under the board.

use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use crate::app::board::snapshot::status::{ReviewStatus, Speed, Status};
use crate::game::practice::rush::PENALTY;
use crate::game::records::grade::UnrankedReason;
use crate::notation::words::{grouped, rounded, tenths, timespan};
use crate::view::context::RenderContext;
use crate::view::widgets::text::line;

struct Figure {
    line: Line<'static>,
    /// Left out of a small window sooner than take a row from the board.
    is_optional: bool,
}

/// Gathers the figures, and then flows them into lines.
struct Figures<'a> {
    cx: RenderContext<'a>,
    width: usize,
    list: Vec<Figure>,
}

pub fn figures(cx: RenderContext, status: &Status, width: u16) -> Text<'static> {
    let mut figures = Figures {
        cx,
        width: width.into(),
        list: Vec::new(),
    };
    match &status.review {
        Some(review) => figures.add_review(status, review),
        None => figures.add_game(status),
    }
    figures.into_text()
}

impl Figures<'_> {
    fn add_review(&mut self, status: &Status, review: &ReviewStatus) {
        if self.cx.is_roomy || matches!(review, ReviewStatus::NothingToShow) {
            self.add_moves(status);
        }
        let (name, stop, style) = match review {
            ReviewStatus::Mistake(stop) => ("Mistake", stop, self.cx.theme.bad),
            ReviewStatus::Hesitation(stop) => ("Hesitation", stop, self.cx.theme.hint),
            ReviewStatus::NothingToShow => return,
        };
        let place = format!(
            "{} of {}, at move {}",
            stop.number,
            stop.count,
            grouped(stop.at_move)
        );
        self.add(self.named(name, place, style));
    }

    fn add_game(&mut self, status: &Status) {
        let theme = self.cx.theme;
        let bold = Style::new().bold();
        if let Some(player) = status.turn {
            self.add(line(format!("Player {player}"), theme.accent.reversed()));
        }
        if let Some(rush) = &status.rush {
            let left = rush.time_left.as_secs_f64();
            let style = if left <= PENALTY.as_secs_f64() {
                theme.bad.bold()
            } else {
                bold
            };
            self.add(self.named("Score", rush.score.to_string(), theme.gold));
            self.add(self.named("Clock", timespan(left), style));
            self.add(self.named("In a row", rush.right_in_a_row.to_string(), bold));
        }
        self.add_moves(status);
        if let Some(standing) = status.standing {
            let style = if standing.wasted > 0 {
                theme.bad.bold()
            } else {
                bold
            };
            self.add(self.named("Left", self.count(standing.left), bold));
            self.add(self.named("Wasted", self.count(standing.wasted), style));
        }
        if let Some(percent) = status.search_percent {
            self.add(self.named("Searching", format!("{percent}%"), theme.accent));
        }
        if let Some(playback) = &status.playback {
            if playback.is_paused {
                self.add(line("Paused", theme.accent));
            }
            self.add_optional(Line::from(match playback.speed {
                Speed::MovesASecond(speed) => format!("{} a second", rounded(speed)),
                Speed::TimesAsPlayed(speed) => format!("{}× as played", rounded(speed)),
            }));
            self.add_optional(line(
                format!("{} left", timespan(playback.seconds_left)),
                theme.dim,
            ));
        } else if let Some(time) = status.time {
            self.add_optional(self.named("Time", tenths(time), bold));
        }
        match status.unranked {
            Some(UnrankedReason::Assisted) => self.add(line("Assisted", theme.hint)),
            Some(UnrankedReason::Repeated) => self.add(line("Tried before", theme.hint)),
            Some(UnrankedReason::Relay) | None => {}
        }
    }

    fn add_moves(&mut self, status: &Status) {
        let bold = Style::new().bold();
        let least = if status.is_proven {
            "Minimum"
        } else {
            "Best known"
        };
        let minimum = status
            .minimum
            .map_or("?".to_owned(), |minimum| self.count(minimum));
        self.add(self.named("Moves", self.count(status.moves), bold));
        self.add(self.named(least, minimum, bold));
    }

    fn add(&mut self, line: Line<'static>) {
        self.list.push(Figure {
            line,
            is_optional: false,
        });
    }

    fn add_optional(&mut self, line: Line<'static>) {
        self.list.push(Figure {
            line,
            is_optional: true,
        });
    }

    fn named(&self, name: &str, value: String, style: Style) -> Line<'static> {
        Line::from(vec![
            Span::styled(format!("{name} "), self.cx.theme.dim),
            Span::styled(value, style),
        ])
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

    fn into_text(self) -> Text<'static> {
        let used: usize = self.list.iter().map(|figure| figure.line.width()).sum();
        let gap = (self.width.saturating_sub(used) / self.list.len().max(2)).clamp(2, 5);
        let mut text = Text::default().centered();
        for figure in self.list {
            if let Some(last) = text.lines.last_mut()
                && last.width() + gap + figure.line.width() <= self.width
            {
                last.push_span(" ".repeat(gap));
                last.extend(figure.line);
            } else if self.cx.is_roomy || !figure.is_optional {
                text.push_line(figure.line);
            }
        }
        text
    }
}
