//! A screen with a board: the board, the panels beside it, and the lines under it.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Flex, Layout, Margin, Rect};
use ratatui::style::Stylize;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use super::binary::{self, BinaryPanel};
use super::board::{Goal, Picture, picture_of};
use super::card::{self, CardPanel};
use super::chain::ChainPanel;
use super::chart::DistanceChart;
use super::figures::figures;
use super::look::Look;
use super::map::Map;

use super::race::RaceTrack;
use super::recursion::RecursionPanel;
use super::room::{CODE_WIDTH, RECURSION_WIDTH, TooSmall};
use super::text::{READING_WIDTH, line, middle, render_in_the_middle, rows};
use super::timeline::Timeline;
use crate::app::board::{Front, Report};
use crate::app::{Target, Targets, Tone};

const WIDEST_MESSAGE: u16 = READING_WIDTH + 20;
const TALLEST_CHART: u16 = 24;
const HEIGHT_FOR_MAP_AND_CHART: u16 = 30;
/// A panel under the chain is left out unless it gets this many rows.
const LEAST_PANEL_HEIGHT: u16 = 7;

#[derive(Clone, Copy)]
pub struct Stage<'a> {
    pub look: Look<'a>,
    pub report: &'a Report<'a>,
    /// The move number that is being typed, if one is.
    pub go_to: Option<&'a str>,
    /// Shown when the board has no message.
    pub prompt: Option<&'a str>,
}

/// Something that stands beside the board.
enum Panel<'a> {
    Card(CardPanel<'a>),
    Chain(ChainPanel<'a>),
    Map(Map<'a>),
    Chart(DistanceChart<'a>),
    Recursion(RecursionPanel<'a>),
    Binary(BinaryPanel<'a>),
}

impl<'a> Stage<'a> {
    pub const fn new(look: Look<'a>, report: &'a Report<'a>, go_to: Option<&'a str>) -> Self {
        Self {
            look,
            report,
            go_to,
            prompt: None,
        }
    }

    fn message(&self, width: u16) -> Text<'static> {
        if let Some(typed) = self.go_to {
            let prompt = Span::styled("Go to move: ", self.look.theme.accent);
            let caret = " ".reversed();
            return Text::from(Line::from(vec![prompt, typed.to_owned().into(), caret])).centered();
        }
        let prompt = self.prompt.map(|prompt| Tone::Plain.says(prompt));
        let Some(message) = self.report.message.as_ref().or(prompt.as_ref()) else {
            return Text::default();
        };
        let mut text = self.look.message(message, width.min(WIDEST_MESSAGE));
        // A quiz always has a question to show, so its prompt comes with the first one.
        let reasoning = self.report.reasoning.as_ref();
        if let Some(prompt) = &prompt
            && reasoning.is_some_and(|reasoning| reasoning.answered == Some(0))
        {
            text.lines.splice(..0, self.look.message(prompt, width));
        }

        text
    }

    /// These rows are kept even while empty, so that the board doesn't jump as messages come and
    /// go.
    fn least_message_rows(&self) -> u16 {
        let board = self.report.board;
        if board.autoplay().is_some() && board.review().is_none() && self.prompt.is_none() {
            1 + self.look.gap()
        } else if self.look.is_roomy || self.prompt.is_some() {
            3
        } else {
            2
        }
    }

    /// The open panels that are shown in an area of this height, from the top down.
    fn panels(&self, height: u16) -> Vec<Panel<'a>> {
        let Self { look, report, .. } = *self;
        let theme = look.theme;
        let mut panels: Vec<Panel> = Vec::new();
        if let Some(content) = &report.recursion {
            panels.push(Panel::Recursion(RecursionPanel { look, content }));
        }
        if let Some(counting) = &report.counting {
            panels.push(Panel::Binary(BinaryPanel { theme, counting }));
        }
        if let Some(content) = &report.map {
            let puzzle = report.board.puzzle();
            panels.push(Panel::Map(Map {
                theme,
                puzzle,
                content,
            }));
        }
        let prefers_chart = report
            .board
            .review()
            .is_some_and(|review| review.front == Front::Chart);
        if let Some(distances) = &report.review_chart
            && (!look.room.is_narrow || prefers_chart)
            && (panels.is_empty() || height >= HEIGHT_FOR_MAP_AND_CHART)
        {
            panels.push(Panel::Chart(DistanceChart { theme, distances }));
        }
        if let Some(card) = report.card
            && panels.is_empty()
        {
            panels.push(Panel::Card(CardPanel { look, card }));
        }
        if let Some(reasoning) = &report.reasoning
            && (!look.room.is_narrow || reasoning.is_in_front)
        {
            let chain = ChainPanel { theme, reasoning };
            let rows_left = height.saturating_sub(chain.height());
            let fitting = if look.room.is_narrow {
                0
            } else {
                rows_left / (LEAST_PANEL_HEIGHT + 1)
            };
            // A review's chain is always there, so it gives way to a panel that was asked for.
            let was_asked_for =
                prefers_chart || (report.map.is_some() && report.board.review().is_some());
            if fitting > 0 || !was_asked_for || reasoning.is_in_front {
                panels.truncate(fitting.into());
                panels.insert(0, Panel::Chain(chain));
            }
        }
        panels
    }

    /// The width of the column beside the board, which holds the panels and the goal's picture.
    fn side_width(&self, panels: &[Panel], shows_goal: bool, width: u16) -> u16 {
        let pegs = self.report.board.puzzle().rules().peg_count();
        if self.look.room.is_narrow && !panels.is_empty() {
            return width;
        }
        let wanted = |panel: &Panel| match panel {
            Panel::Card(_) => (width * 2 / 5).max(card::WIDTH + 2),
            Panel::Chain(chain) => chain.width() + 2,
            Panel::Recursion(panel) if panel.content.code.is_some() => {
                (width / 3).clamp(CODE_WIDTH, 52)
            }
            Panel::Recursion(_) => (width / 4).max(RECURSION_WIDTH),
            Panel::Binary(_) => binary::WIDTH,
            Panel::Map(_) if self.report.recursion.is_some() => CODE_WIDTH,
            Panel::Map(_) | Panel::Chart(_) => width * 9 / 20,
        };
        let for_the_goal = if shows_goal {
            (width * 7 / 20)
                .min(Goal::width(pegs) + 2)
                .max(3 * u16::from(pegs) + 4)
        } else {
            0
        };
        panels.iter().map(wanted).max().unwrap_or(for_the_goal)
    }

    fn render_table(&self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let theme = self.look.theme;
        let puzzle = self.report.board.puzzle();
        if self.report.board.is_paused() {
            return render_in_the_middle(Text::from(line("Paused", theme.accent)), area, buffer);
        }
        let mut panels = self.panels(area.height);
        // Under the recursion a map needs a high window. In a lower one it goes over the board.
        let is_crowded = panels.len() > 1
            && self.report.recursion.is_some()
            && !self.look.room.has_height_to_spare
            && !self.look.room.is_narrow;
        let over_the_board =
            panels.pop_if(|last| is_crowded && matches!(last, Panel::Map(_) | Panel::Binary(_)));
        let is_covered = self.look.room.is_narrow && !panels.is_empty();
        // A goal that is one tower is named under its peg, and needs no picture.
        let has_card = matches!(panels[..], [Panel::Card(_)]);
        let shows_goal = puzzle.goal().tower_peg().is_none() && !is_covered && !has_card;
        let side_width = self.side_width(&panels, shows_goal, area.width);
        let (mut board_area, side) = if side_width == 0 {
            (area, Rect::ZERO)
        } else {
            let [board_area, side] =
                area.layout(&Layout::horizontal([Fill(1), Length(side_width)]));
            let margin = Margin::new(1, 0);
            let side = if is_covered && self.report.recursion.is_some() {
                side
            } else {
                side.inner(margin)
            };
            (board_area.inner(margin), side)
        };

        if let Some(panel) = over_the_board {
            let [above, below] = board_area.layout(&Layout::vertical([Fill(4), Fill(3)]));
            render_panels(&[panel], above, buffer, targets);
            board_area = below;
        }

        let mut goal_area = side;
        if !panels.is_empty() {
            let tallest_stack = u16::from(puzzle.goal().total_disks());
            let goal_rows = if shows_goal {
                (tallest_stack + 4).min(side.height * 2 / 5)
            } else {
                0
            };
            let [above, below] = side.layout(&Layout::vertical([Length(goal_rows), Fill(1)]));
            goal_area = above;
            render_panels(&panels, below, buffer, targets);
        }
        if is_covered {
            return;
        }

        let picture = picture_of(self.report, self.look);
        let Some(extent) = picture.extent(board_area) else {
            return TooSmall {
                theme,
                need: "for this many disks",
            }
            .render(board_area, buffer);
        };
        if shows_goal {
            let picture = Picture::new(theme, puzzle.rules(), puzzle.goal());
            Goal { picture }.render(goal_area, buffer);
        }
        picture.render(board_area, buffer);
        // A peg can be clicked anywhere above or below it.
        let lane = extent.width / u16::from(puzzle.rules().peg_count());
        for &peg in puzzle.rules().pegs() {
            let x = extent.x + lane * peg.index() as u16;
            targets.add(
                Rect {
                    x,
                    width: lane,
                    ..board_area
                },
                Target::Peg(peg),
            );
        }
    }
}

fn render_panels(panels: &[Panel], area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
    let height = |panel: &Panel| match panel {
        Panel::Chain(chain) => Length(chain.height()),
        Panel::Recursion(_) => Fill(4),
        _ => Fill(3),
    };
    let places = Layout::vertical(panels.iter().map(height))
        .flex(Flex::Center)
        .spacing(1)
        .split(area);
    for (panel, &place) in panels.iter().zip(places.iter()) {
        match panel {
            Panel::Chain(chain) if panels.len() == 1 => {
                chain.render(middle(place, chain.width(), place.height), buffer)
            }
            Panel::Chain(chain) => chain.render(place, buffer),
            Panel::Card(card) => card.render(place, buffer),
            Panel::Map(map) => map.render(place, buffer, targets),
            Panel::Binary(binary) => binary.render(place, buffer),
            Panel::Chart(chart) => chart.render(middle(place, place.width, TALLEST_CHART), buffer),
            Panel::Recursion(recursion) => recursion.render(place, buffer, targets),
        }
    }
}

impl StatefulWidget for &Stage<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let board = self.report.board;
        let message = self.message(area.width);
        let figures = figures(self.look, self.report, area.width);
        let playback = board.autoplay().filter(|_| board.review().is_none());
        let [table_area, timeline_area, figures_area, message_area] =
            area.layout(&Layout::vertical([
                Fill(1),
                Length(if playback.is_some() || self.report.race.is_some() {
                    1
                } else {
                    self.look.gap()
                }),
                Length(rows(&figures)),
                Length(rows(&message).max(self.least_message_rows())),
            ]));

        self.render_table(table_area, buffer, targets);
        if let Some(autoplay) = playback {
            Timeline {
                theme: self.look.theme,
                autoplay,
            }
            .render(timeline_area, buffer, targets);
        }
        if let Some(race) = self.report.race {
            RaceTrack {
                theme: self.look.theme,
                race,
            }
            .render(timeline_area, buffer);
        }
        figures.render(figures_area, buffer);
        message.render(message_area, buffer);
    }
}
