//! Drawing a frame. Each screen and each panel is a ratatui widget, and is given only what it
//! draws. One that can be clicked is a `StatefulWidget`, whose state is the list of [`Targets`].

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

use self::board::BoardScreen;
use self::board::picture::Picture;
pub use self::board::picture::pixels::scene::{Placement, Scene};
pub use self::board::picture::pixels::sprite::Sprite;
use self::context::RenderContext;
use self::footer::Footer;
use self::header::Header;
use self::overlays::new_game::NewGamePanel;
use self::overlays::pages::{HelpPage, Page};
use self::screens::practice::daily::DailyScreen;
use self::screens::practice::exercise::ExerciseScreen;
use self::screens::practice::menu::MenuScreen;
use self::screens::practice::notice::NoticeScreen;
use self::screens::practice::rush::RushScreen;
use self::screens::progress::ProgressScreen;
use self::screens::records::RecordsScreen;
pub use self::screens::records::{TALLY_HEADINGS, column_widths, game_cells, tally_cells};
pub use self::theme::colour::Depth;
use self::theme::glyphs;
pub use self::theme::{Glyphs, Theme};
use self::widgets::text;
pub use self::window::window_fit;
use self::window::{MIN_SIZE, TooSmall};
use crate::app::overlays::Overlay;
use crate::app::screens::Body;
use crate::app::{Content, Targets};

/// Draws the whole screen, and says what can be clicked on it. With a `scene`, the toy may be put
/// there as sprites.
pub fn draw(frame: &mut Frame, content: &Content, theme: &Theme, scene: Option<&Scene>) -> Targets {
    let cx = RenderContext::new(theme, content.keymap, frame.area().as_size(), scene);
    let mut targets = Targets::default();
    if cx.window.is_too_small {
        let need = format!("It needs {} by {}", MIN_SIZE.width, MIN_SIZE.height);
        frame.render_widget(&TooSmall { theme, need: &need }, frame.area());
    } else if let (Body::Screensaver(view), None, None) = (
        &content.body,
        content.overlay,
        content.unsaved.or(content.warning),
    ) {
        frame.render_widget(
            &Picture::on_show(cx, view),
            frame.area().inner(Margin::new(1, 1)),
        );
    } else {
        draw_screen(frame, content, cx, &mut targets);
    }
    glyphs::reduce(frame.buffer_mut(), theme.glyphs);
    targets
}

fn draw_screen(frame: &mut Frame, content: &Content, cx: RenderContext, targets: &mut Targets) {
    let margins = Margin::new(window::is_wide(frame.area()).into(), 0);
    let warning = match content.unsaved.or(content.warning) {
        Some(warning) => text::balanced(warning, frame.area().inner(margins).width, cx.theme.bad),
        None => Text::default(),
    };
    let [header_area, warning_area, body_area, footer_area] =
        frame.area().layout(&Layout::vertical([
            Length(1),
            Length(text::rows(&warning)),
            Fill(1),
            Length(1),
        ]));
    let body_area = body_area.inner(margins);

    let header = Header {
        theme: cx.theme,
        tab: content.tab,
        puzzle: content.puzzle,
    };
    frame.render_stateful_widget(&header, header_area, targets);
    frame.render_widget(warning, warning_area);
    match content.overlay {
        Some(&Overlay::Help { page, scroll }) => {
            let help = HelpPage {
                cx,
                content,
                page,
                scroll,
            };
            frame.render_stateful_widget(&help, body_area, targets);
        }
        Some(Overlay::Legend { scroll }) => {
            let page = Page::legend(cx, body_area, *scroll);
            frame.render_stateful_widget(&page, body_area, targets);
        }
        Some(Overlay::NewGame(panel)) => {
            frame.render_stateful_widget(&NewGamePanel { cx, panel }, body_area, targets)
        }
        Some(Overlay::GoTo { typed }) => {
            draw_body(frame, body_area, &content.body, Some(typed), cx, targets)
        }
        None => draw_body(frame, body_area, &content.body, None, cx, targets),
    }

    let overlay_key_hints = content
        .overlay
        .map(|overlay| overlay.key_hints(targets.scroll_limit > 0, &content.help));
    let key_hints = overlay_key_hints.as_ref().unwrap_or(&content.key_hints);
    frame.render_stateful_widget(&Footer { cx, key_hints }, footer_area, targets);
}

/// `go_to` is the move number that is being typed, if one is.
fn draw_body(
    frame: &mut Frame,
    area: Rect,
    body: &Body,
    go_to: Option<&str>,
    cx: RenderContext,
    targets: &mut Targets,
) {
    match body {
        Body::Board(view) => {
            frame.render_stateful_widget(&BoardScreen::new(cx, view, go_to), area, targets)
        }
        Body::Screensaver(view) => frame.render_widget(&Picture::on_show(cx, view), area),
        Body::Exercise(heading, view) => {
            let board = BoardScreen::new(cx, view, go_to);
            frame.render_stateful_widget(&ExerciseScreen { heading, board }, area, targets);
        }
        Body::Menu(menu, progress) => {
            frame.render_stateful_widget(&MenuScreen { cx, menu, progress }, area, targets)
        }
        Body::Daily(page) => frame.render_widget(&DailyScreen { cx, page }, area),
        Body::Rush(result) => frame.render_widget(&RushScreen { cx, result }, area),
        Body::Notice(title, text) => frame.render_widget(&NoticeScreen { cx, title, text }, area),
        Body::Progress(progress, wins) => {
            frame.render_widget(&ProgressScreen { cx, progress, wins }, area)
        }
        Body::Records(records) => {
            frame.render_stateful_widget(&RecordsScreen { cx, records }, area, targets)
        }
    }
}
