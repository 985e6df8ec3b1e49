//! Drawing the app into a ratatui buffer.

mod ascii;
mod board;
mod chart;
mod chrome;
mod map;
mod new_game;
mod pages;
mod practice;
mod records;
mod recursion;
mod stage;
mod status;
mod text;
mod theme;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Line;

pub use self::theme::{Depth, Theme};
use crate::app::{App, LEAST_SIZE, Layout, Message, Overlay, Screen, Tone};

/// Draws the whole screen, and says where its parts are.
pub fn draw(app: &App, theme: &Theme, buffer: &mut Buffer) -> Layout {
    let area = buffer.area;
    let mut scene = Scene {
        app,
        theme,
        buffer,
        layout: Layout::default(),
        is_roomy: area.height >= 20,
    };
    if app.is_too_small() {
        scene.too_small(
            area,
            &format!("It needs {} by {}", LEAST_SIZE.width, LEAST_SIZE.height),
        );
    } else {
        scene.screen(area.inner(Margin::new(if area.width >= 60 { 1 } else { 0 }, 0)));
    }
    let Scene { layout, buffer, .. } = scene;
    if theme.is_ascii {
        ascii::convert(buffer);
    }
    layout
}

/// One frame in the making. Each file of the view adds the methods that draw its part.
struct Scene<'a> {
    app: &'a App,
    theme: &'a Theme,
    buffer: &'a mut Buffer,
    layout: Layout,
    /// There is height to spare for blank lines.
    is_roomy: bool,
}

impl Scene<'_> {
    fn screen(&mut self, mut area: Rect) {
        self.header(text::take_top(&mut area, 1));
        let footer = text::take_bottom(&mut area, 1);
        let warning = self
            .app
            .warnings
            .first()
            .map(|warning| text::balanced(warning, area.width, self.theme.bad));
        let warning = warning.unwrap_or_default();
        self.centred(
            text::take_top(&mut area, (warning.len() as u16).max(self.is_roomy.into())),
            warning,
        );

        match (&self.app.overlay, self.app.screen, self.app.session()) {
            (Some(Overlay::Help { scroll }), ..) => self.help(area, *scroll),
            (Some(Overlay::Legend { scroll }), ..) => self.legend(area, *scroll),
            (Some(Overlay::NewGame(panel)), ..) => self.new_game(area, panel),
            (_, _, Some(session)) => self.stage(area, session),
            (_, Screen::Practice, None) => self.practice(area),
            (_, _, None) => self.records(area),
        }
        self.footer(footer);
    }

    fn too_small(&mut self, area: Rect, need: &str) {
        let note = if area.width < 16 {
            "too small"
        } else {
            "Window too small"
        };
        let mut lines = text::wrapped(note, area.width, self.theme.bad);
        lines.extend(text::wrapped(need, area.width, self.theme.dim));
        self.centred(text::middle(area, area.width, lines.len() as u16), lines);
    }

    /// A message with its keys filled in, wrapped to `width`.
    fn message_lines(&self, message: &Message, width: u16) -> Vec<Line<'static>> {
        let style = match message.tone {
            Tone::Plain => Style::new(),
            Tone::Hint => self.theme.hint,
            Tone::Good => self.theme.good,
            Tone::Bad => self.theme.bad,
        };
        let text = if self.is_roomy {
            &message.text
        } else {
            message.text.lines().next().unwrap_or_default()
        };
        text::balanced(&self.app.settings.keymap.fill(text), width, style)
    }

    fn centred<'a>(&mut self, area: Rect, lines: impl IntoIterator<Item = Line<'a>>) {
        text::draw_lines(self.buffer, area, lines.into_iter().map(Line::centered));
    }
}
