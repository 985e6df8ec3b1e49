//! Drawing a frame. Each screen and each panel is a ratatui widget, and is given only what it
//! draws. One that can be clicked is a `StatefulWidget`, whose state is the list of [`Targets`].

mod backdrop;
mod board;
mod context;
mod footer;
mod header;
mod overlays;
mod panels;
mod screens;
pub mod theme;
mod widgets;
mod window;

use ratatui::Frame;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Margin, Rect};
use ratatui::text::Text;

pub use self::backdrop::Backdrop;
use self::board::Stage;
use self::context::Look;
use self::footer::Footer;
use self::header::Header;
use self::overlays::new_game::NewGamePanel;
use self::overlays::pages::Page;
use self::screens::practice::closing::ClosingScreen;
use self::screens::practice::daily::DailyScreen;
use self::screens::practice::exercise::ExerciseScreen;
use self::screens::practice::menu::MenuScreen;
use self::screens::practice::rush::RushScreen;
use self::screens::practice::summary::SummaryScreen;
use self::screens::records::RecordsScreen;
pub use self::screens::records::{TALLY_HEADINGS, tally_cells};
pub use self::theme::colour::Depth;
use self::theme::glyphs;
pub use self::theme::{Glyphs, Theme};
use self::widgets::text;
pub use self::window::room_in;
use self::window::{LEAST_SIZE, TooSmall};
use crate::app::overlays::Overlay;
use crate::app::screens::Body;
use crate::app::{Content, Targets};

/// Draws the whole screen, and says what can be clicked on it.
pub fn draw(frame: &mut Frame, content: &Content, theme: &Theme) -> Targets {
    let look = Look::new(theme, content.keymap, frame.area().as_size());
    let mut targets = Targets::default();
    if look.room.is_too_small {
        let need = format!("It needs {} by {}", LEAST_SIZE.width, LEAST_SIZE.height);
        frame.render_widget(&TooSmall { theme, need: &need }, frame.area());
    } else {
        draw_screen(frame, content, look, &mut targets);
    }
    glyphs::reduce(frame.buffer_mut(), theme.glyphs);
    targets
}

fn draw_screen(frame: &mut Frame, content: &Content, look: Look, targets: &mut Targets) {
    let margin = u16::from(window::is_wide(frame.area()));
    let area = frame.area().inner(Margin::new(margin, 0));
    let warning = match content.warning {
        Some(warning) => text::balanced(warning, area.width, look.theme.bad),
        None => Text::default(),
    };
    let warning_rows = text::rows(&warning).max(look.gap());
    let [header_area, warning_area, body_area, footer_area] = area.layout(&Layout::vertical([
        Length(1),
        Length(warning_rows),
        Fill(1),
        Length(1),
    ]));

    let header = Header {
        theme: look.theme,
        tab: content.tab,
        puzzle: content.puzzle,
    };
    frame.render_stateful_widget(&header, header_area, targets);
    frame.render_widget(warning, warning_area);
    match content.overlay {
        Some(Overlay::Help { scroll }) => {
            let page = Page::help(look, content.puzzle, body_area, *scroll);
            frame.render_stateful_widget(&page, body_area, targets);
        }
        Some(Overlay::Legend { scroll }) => {
            let page = Page::legend(look, body_area, *scroll);
            frame.render_stateful_widget(&page, body_area, targets);
        }
        Some(Overlay::NewGame(panel)) => {
            frame.render_stateful_widget(&NewGamePanel { look, panel }, body_area, targets)
        }
        Some(Overlay::GoTo { typed }) => {
            draw_body(frame, body_area, &content.body, Some(typed), look, targets)
        }
        None => draw_body(frame, body_area, &content.body, None, look, targets),
    }

    let overlay_offers = content
        .overlay
        .map(|overlay| overlay.offers(targets.scroll_limit > 0));
    let offers = overlay_offers.as_ref().unwrap_or(&content.offers);
    frame.render_stateful_widget(&Footer { look, offers }, footer_area, targets);
}

/// `go_to` is the move number that is being typed, if one is.
fn draw_body(
    frame: &mut Frame,
    area: Rect,
    body: &Body,
    go_to: Option<&str>,
    look: Look,
    targets: &mut Targets,
) {
    match body {
        Body::Board(report) => {
            frame.render_stateful_widget(&Stage::new(look, report, go_to), area, targets)
        }
        Body::Exercise(heading, report) => {
            let stage = Stage::new(look, report, go_to);
            frame.render_stateful_widget(&ExerciseScreen { heading, stage }, area, targets);
        }
        Body::Menu(menu, progress) => frame.render_stateful_widget(
            &MenuScreen {
                look,
                menu,
                progress,
            },
            area,
            targets,
        ),
        Body::Summary(summary, progress) => frame.render_widget(
            &SummaryScreen {
                theme: look.theme,
                summary,
                progress,
            },
            area,
        ),
        Body::Daily(page) => frame.render_widget(&DailyScreen { look, page }, area),
        Body::Rush(result) => frame.render_widget(&RushScreen { look, result }, area),
        Body::Closing(text) => frame.render_widget(&ClosingScreen { look, text }, area),
        Body::Records(records) => {
            frame.render_stateful_widget(&RecordsScreen { look, records }, area, targets)
        }
    }
}
