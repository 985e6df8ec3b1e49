//! A screen with a board: the board, the panels beside it, and the lines under it.

use ratatui::layout::{Constraint, Layout, Margin, Rect};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::board::{Arrow, Board, Flight};
use super::chart::DistanceChart;
use super::map::Map;
use super::recursion::Recursion;
use super::text::{READING_WIDTH, middle, take_bottom, take_right, take_top, wrapped};
use super::{Scene, status};
use crate::app::exercise::Exercise;
use crate::app::session::Session;
use crate::app::{Overlay, Screen, Target, Tone};
use crate::puzzle::Disk;
use crate::settings::Action;

impl<'a> Scene<'a> {
    pub(super) fn stage(&mut self, mut area: Rect, session: &'a Session) {
        let exercise = self
            .app
            .practice
            .exercise()
            .filter(|_| self.app.screen == Screen::Practice);
        let gap = u16::from(self.is_roomy);
        if let Some(exercise) = exercise.filter(|_| self.is_roomy) {
            self.exercise_heading(&mut area, exercise);
        }

        // The rows are kept even while empty, so that the board doesn't jump as messages come and go.
        let message = self.message(session, exercise, area.width);
        let kept = match (self.is_roomy, exercise, &session.player) {
            (true, ..) | (false, Some(_), _) => 3,
            (false, None, None) => 2,
            (false, None, Some(_)) => 1,
        };
        self.centred(
            take_bottom(&mut area, kept.max(message.len() as u16)),
            message,
        );
        let figures = status::figures(self, session, area.width);
        self.centred(take_bottom(&mut area, figures.len() as u16), figures);
        match session.player.as_ref().filter(|_| session.review.is_none()) {
            Some(player) => self.timeline(take_bottom(&mut area, 1), session, player),
            None => drop(take_bottom(&mut area, gap)),
        }

        let recursion = session
            .shows_recursion(self.app.size())
            .then(|| Recursion::of(session, self.theme, &self.app.settings.keymap));
        let board = self.board(session, recursion.as_ref());
        let mut goal_place = self.panels(&mut area, session, recursion.as_ref());
        if area.width == 0 {
            return;
        }
        let puzzle = session.game.puzzle();
        if goal_place.is_none() && puzzle.goal().tower_peg().is_none() {
            let width = (area.width * 7 / 20).max(3 * u16::from(puzzle.rules().peg_count()) + 2);
            goal_place = Some(take_right(&mut area, width).inner(Margin::new(1, 0)));
        }
        let Some(extent) = board.extent(area) else {
            return self.too_small(area, "for this many disks");
        };
        if let Some(place) = goal_place {
            self.goal(
                place,
                &Board::new(self.theme, puzzle.rules(), puzzle.goal()),
                extent.bottom(),
            );
        }
        for (lane, peg) in board.lanes(extent) {
            self.layout.add(
                Rect {
                    y: area.y,
                    height: area.height,
                    ..lane
                },
                Target::Peg(peg),
            );
        }
        board.render(area, self.buffer);
    }

    fn message(
        &self,
        session: &Session,
        exercise: Option<&Exercise>,
        width: u16,
    ) -> Vec<Line<'static>> {
        if let Some(Overlay::GoTo { typed }) = &self.app.overlay {
            let caret = Span::styled(" ", Style::new().reversed());
            return vec![Line::from(vec![
                Span::styled("Go to move: ", self.theme.accent),
                typed.clone().into(),
                caret,
            ])];
        }
        let outcome = exercise
            .and_then(|exercise| exercise.outcome.as_ref())
            .filter(|_| session.review.is_none());
        let prompt = exercise
            .filter(|_| !self.is_roomy)
            .map(|exercise| Tone::Plain.says(&*exercise.task.prompt));
        let message = outcome
            .map(|(_, message)| message.clone())
            .or_else(|| session.narration())
            .or(prompt);
        let lines = message
            .map(|message| self.message_lines(&message, width.min(READING_WIDTH + 20)))
            .unwrap_or_default();
        if session.is_quietly_solving() {
            status::with_binary(self, session, lines, width)
        } else {
            lines
        }
    }

    fn board(&self, session: &Session, recursion: Option<&Recursion>) -> Board<'a> {
        let puzzle = session.game.puzzle();
        let arrow = |movement, label, style| Arrow {
            movement,
            label,
            style,
        };
        let mut board = Board::new(self.theme, puzzle.rules(), session.shown_position());
        board.keymap = Some(&self.app.settings.keymap);
        board.goal = puzzle.goal().tower_peg();
        if let Some(review) = &session.review {
            board.arrows.extend(
                review
                    .better
                    .as_ref()
                    .map(|better| arrow(better.movement, "better", self.theme.good)),
            );
            let played = review.mistake().filter(|_| self.is_roomy);
            board
                .arrows
                .extend(played.map(|mistake| arrow(mistake.played, "played", self.theme.bad)));
            return board;
        }

        board.cursor = Some(session.hand.cursor)
            .filter(|_| session.player.is_none() && !session.game.is_solved());
        board.flight = Flight::of(session.motion.as_ref(), session.hand, self.app.now());
        board.hides_disks = session.hides_disks();
        board.celebration = session.celebration(self.app.now());
        if let Some(sizes) = recursion.and_then(Recursion::sub_tower) {
            board.marked = Some(Box::new(move |disk: Disk| sizes.contains(&disk.size())));
        }
        if let Some((hint, level @ 2..)) = &session.hint {
            let hinted = hint.disk;
            board.marked = Some(Box::new(move |disk: Disk| disk == hinted));
            board
                .arrows
                .extend((*level > 2).then(|| arrow(hint.movement, "", self.theme.hint)));
        }
        board
    }

    /// Draws the open panels at the right of `area`. Gives the place kept above them for the goal.
    fn panels(
        &mut self,
        area: &mut Rect,
        session: &Session,
        recursion: Option<&Recursion>,
    ) -> Option<Rect> {
        let (puzzle, is_narrow) = (session.game.puzzle(), self.app.is_narrow());
        let map = session.shows_map().then(|| Map::of(session, self.theme));
        let review = session.review.as_ref().filter(|review| {
            (!is_narrow || review.prefers_chart) && (map.is_none() || area.height >= 30)
        });
        let chart = review.map(|review| {
            DistanceChart::of(&review.route, review.moves(), &session.solver, self.theme)
        });
        let width = match (&map, &chart, recursion) {
            (None, None, None) => 0,
            _ if is_narrow => area.width,
            (None, None, Some(_)) => (area.width / 4).max(30),
            _ => area.width * 9 / 20,
        };
        let mut side = take_right(area, width).inner(Margin::new(1, 0));

        let goal_rows = (u16::from(puzzle.goal().total_disks()) + 2).min(side.height / 3);
        let has_goal = width > 0 && !is_narrow && puzzle.goal().tower_peg().is_none();
        let goal_place = has_goal.then(|| take_top(&mut side, goal_rows));

        let count = usize::from(map.is_some())
            + usize::from(chart.is_some())
            + usize::from(recursion.is_some());
        let places = Layout::vertical(vec![Constraint::Fill(1); count]).spacing(1);
        let places = if count > 1 {
            places.split(side).to_vec()
        } else {
            vec![side]
        };
        let mut places = places.into_iter();
        if let Some((map, place)) = map.and_then(|map| Some((map, places.next()?))) {
            map.render(place, self.buffer);
            self.layout
                .add(Rect { height: 1, ..place }, Target::Action(Action::Map));
        }
        if let Some(place) = places.next() {
            chart
                .iter()
                .for_each(|chart| chart.render(middle(place, place.width, 24), self.buffer));
            recursion
                .into_iter()
                .for_each(|recursion| recursion.render(place, self.buffer));
        }
        goal_place
    }

    /// Draws the goal standing on the row above `floor`, or as near to that as `area` allows.
    fn goal(&mut self, mut area: Rect, goal: &Board, floor: u16) {
        let whole = area;
        take_top(&mut area, 1);
        // The goal is kept smaller than the board, whatever room there is.
        let area = middle(area, 23 * u16::from(goal.rules.peg_count()), area.height);
        let Some(extent) = goal.extent(area) else {
            return self.centred(
                whole,
                wrapped(
                    &format!("Goal {}", goal.position),
                    whole.width,
                    self.theme.good,
                ),
            );
        };
        let top = floor
            .saturating_sub(extent.height)
            .clamp(area.y, area.bottom() - extent.height);
        goal.render(Rect { y: top, ..extent }, self.buffer);
        self.centred(
            Rect {
                y: top - 1,
                height: 1,
                ..area
            },
            [Line::styled("Goal", self.theme.good.bold())],
        );
    }
}
