//! The figures under the board.

use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use crate::app::board::mode::review::Review;
use crate::app::board::snapshot::BoardView;
use crate::game::Mark;
use crate::game::practice::rush::PENALTY;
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

pub fn figures(cx: RenderContext, report: &BoardView, width: u16) -> Text<'static> {
    let mut figures = Figures {
        cx,
        width: width.into(),
        list: Vec::new(),
    };
    match report.board.mode().review() {
        Some(review) => figures.add_review(report, review),
        None => figures.add_game(report),
    }
    figures.into_text()
}

impl Figures<'_> {
    fn add_review(&mut self, report: &BoardView, review: &Review) {
        if self.cx.is_roomy || review.stops() == 0 {
            self.add_moves(report, review.route.len());
        }
        let place = format!(
            "{} of {}, at move {}",
            review.index + 1,
            review.stops(),
            grouped(review.moves() + 1)
        );
        if review.mistake().is_some() {
            self.add(self.named("Mistake", place, self.cx.theme.bad));
        } else if review.hesitation().is_some() {
            self.add(self.named("Hesitation", place, self.cx.theme.hint));
        }
    }

    fn add_game(&mut self, report: &BoardView) {
        let theme = self.cx.theme;
        let bold = Style::new().bold();
        let board = report.board;
        if let Some(relay) = board.game().aids.relay
            && board.mode().hand().is_some()
            && !board.is_solved()
        {
            let player = relay.turn_after(board.moves());
            self.add(line(format!("Player {player}"), theme.accent.reversed()));
        }
        if let Some(rush) = report.rush {
            let left = rush.time_left(report.now).as_secs_f64();
            let style = if left <= PENALTY.as_secs_f64() {
                theme.bad.bold()
            } else {
                bold
            };
            self.add(self.named("Score", rush.score.to_string(), theme.gold));
            self.add(self.named("Clock", timespan(left), style));
            self.add(self.named("In a row", rush.run.to_string(), bold));
        }
        self.add_moves(report, report.board.moves());
        if let Some(standing) = report.standing {
            let style = if standing.wasted > 0 {
                theme.bad.bold()
            } else {
                bold
            };
            self.add(self.named("Left", self.count(standing.left), bold));
            self.add(self.named("Wasted", self.count(standing.wasted), style));
        }
        if let Some(percent) = report.search_percent {
            self.add(self.named("Searching", format!("{percent}%"), theme.accent));
        }
        if let Some(autoplay) = report.board.mode().autoplay()
            && autoplay.moves_left() > 0
        {
            if autoplay.is_paused {
                self.add(line("Paused", theme.accent));
            }
            let unit = if autoplay.times.is_some() {
                "× as played"
            } else {
                " a second"
            };
            self.add_optional(Line::from(format!("{}{unit}", rounded(autoplay.speed))));
            self.add_optional(line(
                format!("{} left", timespan(autoplay.seconds_left())),
                theme.dim,
            ));
        } else if let Some(time) = report.time {
            self.add_optional(self.named("Time", tenths(time), bold));
        }
        // Only a timed game can be spoilt.
        let attempt = report.board.game().attempt();
        if report.time.is_some() && report.card.is_none() {
            if attempt.marks.has(Mark::Assisted) {
                self.add(line("Assisted", theme.hint));
            } else if attempt.marks.has(Mark::Repeated) {
                self.add(line("Tried before", theme.hint));
            }
        }
    }

    fn add_moves(&mut self, report: &BoardView, moves: u128) {
        let bold = Style::new().bold();
        let least = if report.is_proven {
            "Minimum"
        } else {
            "Best known"
        };
        let minimum = report
            .minimum
            .map_or("?".to_owned(), |minimum| self.count(minimum));
        self.add(self.named("Moves", self.count(moves), bold));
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
