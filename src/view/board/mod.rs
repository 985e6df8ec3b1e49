//! A screen with a board: the board's area, and the lines under it.
//!
//! The board holds still. What comes and goes is drawn over it, or on rows that are always kept.

mod chain;
mod countdown;
mod layout;
pub mod picture;
mod race;
mod status;
mod timeline;
mod turns;

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{StatefulWidget, Widget};

use self::chain::ChainOfLinks;
use self::countdown::Countdown;
use self::layout::BoardLayout;
use self::picture::Picture;
use self::picture::goal::BoardAndGoal;
use self::race::RaceTrack;
use self::status::Figures;
use self::timeline::Timeline;
use self::turns::Turns;
use super::context::RenderContext;
use super::panels;
use super::panels::details::Details;
use super::panels::recursion::tree::CallTree;
use super::panels::result::{self, ResultPanel};
use super::widgets::card::Card;
use super::widgets::text::{READING_WIDTH, cut_to, rows, top_rows};
use super::window::{MIN_SIZE, TooSmall};
use crate::app::board::snapshot::BoardView;
use crate::app::board::snapshot::panels::Panel;
use crate::app::board::snapshot::picture::PictureView;
use crate::app::data::result::ResultView;
use crate::app::screens::practice::Heading;
use crate::app::{Targets, Tone};

const MAX_MESSAGE_WIDTH: u16 = READING_WIDTH + 20;
const MESSAGE_ROWS: u16 = 2;

/// What the picture of a board leaves to the lines under it.
#[derive(Default)]
struct Drawn {
    /// The first row under the disks. Text may cover the base, and no more.
    base: u16,
    /// The rows over the pegs.
    sky: u16,
    goal: Option<Rect>,
}

#[derive(Clone, Copy)]
pub struct BoardScreen<'a> {
    pub cx: RenderContext<'a>,
    pub view: &'a BoardView<'a>,
    /// The move number that is being typed, if one is.
    pub go_to: Option<&'a str>,
    /// Its prompt is shown when the board has no message.
    pub heading: Option<&'a Heading<'a>>,
    /// The rows over its area that a result's card may cover.
    pub headroom: u16,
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
            headroom: 0,
        }
    }

    /// The picture and the panels.
    fn render_area(&self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) -> Drawn {
        let BoardScreen { cx, view, .. } = *self;
        let Some(picture) = &view.picture else {
            let words = "The clock is stopped.\nPress {pause} to go on.";
            let text = cx.words(words, area.width, Style::new());
            Card::new(cx, "Paused").draw_around(text, area, buffer);
            return Drawn::default();
        };
        let layout = BoardLayout::new(&view.panels, cx, area);
        for (panel, place) in layout.panels {
            panels::render(panel, cx, place, buffer, targets);
        }
        let drawn = layout.picture.map_or_else(Drawn::default, |place| {
            self.render_picture(picture, place, buffer, targets)
        });
        if let Some(Panel::Recursion(content)) = view.panels.first()
            && let Ok(Some(stop)) = &content.stop
            && let Some((place, sizes)) = layout.tree.zip(content.tree_disks)
        {
            CallTree { cx, stop, sizes }.render(place, buffer, targets);
        }
        drawn
    }

    /// The toy, with the reasoning in its sky.
    fn render_picture(
        &self,
        view: &PictureView,
        area: Rect,
        buffer: &mut Buffer,
        targets: &mut Targets,
    ) -> Drawn {
        let (cx, theme) = (self.cx, self.cx.theme);
        let layout = BoardAndGoal::new(cx, Picture::in_play(cx, view), area);
        let picture = layout.board();
        let Some(geometry) = picture.geometry(layout.board_area) else {
            let need = "for this many disks";
            TooSmall { theme, need }.render(area, buffer);
            return Drawn::default();
        };
        layout.render(buffer);
        picture.add_targets(&geometry, targets);
        if let Some(reasoning) = &self.view.reasoning
            && view.flight.is_none()
        {
            // The arrow's row is kept if the sky can spare it, so that the words don't jump.
            let sky = geometry.sky().height;
            let arrow_rows = (view.arrows.len() as u16).max((sky > 3).into());
            let height = sky.saturating_sub(arrow_rows);
            let sizes = geometry.sizes;
            let chain = ChainOfLinks {
                theme,
                reasoning,
                sizes,
            };
            chain.render(top_rows(layout.board_area, height), buffer);
        }
        // Only what the player has asked for or caused may cover the lists that are the goal.
        let is_unasked = self
            .view
            .message
            .as_ref()
            .is_none_or(|it| it.tone == Tone::Plain);
        let lists = geometry
            .notes
            .filter(|_| picture.lists_goal() && is_unasked && view.triumph.is_none());
        Drawn {
            base: lists.map_or(geometry.base, |row| row + 1),
            sky: geometry.sky().bottom() - area.y,
            goal: layout.goal_area(),
        }
    }

    fn card(&self, result: &ResultView, width: u16) -> ResultPanel<'a> {
        let figures = Figures::new(self.cx, &self.view.status, width + 2);
        ResultPanel::new(self.cx, result, figures.text(), width)
    }

    fn details(&self, result: &ResultView<'a>) -> Details<'a> {
        Details {
            cx: self.cx,
            card: result.card,
            has_times: result.card.is_about_time(),
        }
    }

    fn render_card(&self, result: &ResultView, mut area: Rect, drawn: &Drawn, buffer: &mut Buffer) {
        (area.y, area.height) = (area.y - self.headroom, area.height + self.headroom);
        let width = result::WIDTH.min(area.width - Card::margins(self.cx).width);
        let card = self.card(result, width);
        let place = card.place(area, drawn.sky + self.headroom, width);
        // The goal's picture has done its job, and half of it would only be in the way.
        if let Some(goal) = drawn.goal.filter(|goal| goal.intersects(place)) {
            self.cx.clear(goal, buffer);
        }
        card.render(place, buffer);
    }

    /// In a low window the card has the message too, and the details or the board get what is left.
    fn render_low_result(&self, result: &ResultView<'a>, area: Rect, buffer: &mut Buffer) {
        let width = area.width.min(READING_WIDTH);
        let mut card = self.card(result, width);
        if let Some(message) = &self.view.message {
            card.add(message, width);
        }
        let [card_area, rest] = area.layout(&Layout::vertical([Length(card.height()), Fill(1)]));
        card.render(card_area, buffer);
        match (self.details(result), self.view.picture.clone()) {
            (details, Some(mut view))
                if details.is_empty() && rest.height > u16::from(view.disks.count()) + 1 =>
            {
                view.marks_goal = false;
                Picture::still(self.cx, &view).render(rest, buffer);
            }
            (details, _) => details.render(rest, buffer),
        }
    }

    fn message(&self, width: u16) -> Text<'static> {
        if let Some(typed) = self.go_to {
            let prompt = Span::styled("Go to move: ", self.cx.theme.accent);
            let caret = " ".reversed();
            return Text::from(Line::from(vec![prompt, typed.to_owned().into(), caret])).centered();
        }
        let prompt = self.heading.map(|heading| Tone::Plain.says(heading.prompt));
        let message = self.view.message.as_ref().or(prompt.as_ref());
        let Some(message) = message else {
            return Text::default();
        };
        let mut text = self.cx.message(message, width.min(MAX_MESSAGE_WIDTH));
        if let Some(prompt) = &prompt
            && self.heading.is_some_and(|heading| heading.opens_a_quiz)
        {
            text.lines.splice(..0, self.cx.message(prompt, width));
        }
        text
    }
}

impl StatefulWidget for &BoardScreen<'_> {
    type State = Targets;

    fn render(self, area: Rect, buffer: &mut Buffer, targets: &mut Targets) {
        let BoardScreen { cx, view, .. } = *self;
        let theme = cx.theme;
        let result = view.result.as_ref();
        if let Some(result) = result.filter(|_| !cx.is_roomy) {
            return self.render_low_result(result, area, buffer);
        }
        let figures = Figures::new(cx, &view.status, area.width);
        // The lowest windows can't spare a prompt its row, as the goal's lists would lose theirs.
        let is_long = |heading: &Heading| {
            rows(&cx.message(&Tone::Plain.says(heading.prompt), area.width)) > MESSAGE_ROWS
        };
        let prompt_rows =
            u16::from(self.heading.is_some_and(is_long) && area.height > MIN_SIZE.height - 2);
        let kept_rows = cx.gap() + figures.lasting_rows() + MESSAGE_ROWS + prompt_rows;
        let relay = view.status.relay.filter(|_| cx.is_roomy);
        let turn_rows = relay.map_or(0, |_| Turns::ROWS);
        let heights = [Length(turn_rows), Fill(1), Length(kept_rows)];
        let [turn_area, board_area, _] = area.layout(&Layout::vertical(heights));
        if let Some((relay, turn)) = relay.zip(view.status.turn) {
            Turns { theme, relay, turn }.render(turn_area, buffer);
        }
        let drawn = self.render_area(board_area, buffer, targets);

        // The rows under the board are shared out. If they are too few, the text covers the base,
        // and then gives way: first the figures that come and go, and then the end of the message.
        let most_rows = area.bottom() - drawn.base.max(area.y);
        let mut message = self.message(area.width);
        let track_rows = u16::from(view.timeline.is_some() || view.race.is_some());
        let figure_rows = most_rows
            .saturating_sub(track_rows + rows(&message))
            .clamp(figures.lasting_rows(), figures.rows());
        let message_rows = most_rows.saturating_sub(track_rows + figure_rows);
        cut_to(&mut message, message_rows);
        let needed_rows = track_rows + figure_rows + rows(&message);
        let track_rows = track_rows.max(cx.gap().min(kept_rows.saturating_sub(needed_rows)));
        let heights = [Fill(1), Length(kept_rows.max(needed_rows))];
        let [_, foot] = area.layout(&Layout::vertical(heights));
        let heights = [Length(track_rows), Length(figure_rows), Fill(1)];
        let [track_area, figures_area, message_area] = foot.layout(&Layout::vertical(heights));
        cx.clear(foot, buffer);
        if let Some(timeline) = &view.timeline {
            Timeline { theme, timeline }.render(track_area, buffer, targets);
        }
        if let Some(race) = view.race {
            RaceTrack { cx, race }.render(track_area, buffer);
        }
        if let Some(rush) = &view.status.rush {
            Countdown { theme, rush }.render(track_area, buffer);
        }
        if let Some(result) = result {
            self.render_card(result, board_area, &drawn, buffer);
            let [_, details_area] = foot.layout(&Layout::vertical([Length(1), Fill(1)]));
            self.details(result).render(details_area, buffer);
        } else {
            figures.render(figures_area, buffer);
        }
        message.render(message_area, buffer);
    }
}
