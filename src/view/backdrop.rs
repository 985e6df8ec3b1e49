//! Between two of the solver's moves only the disk in the air changes. Those frames copy the last
//! whole one and draw just the board again, which is most of what keeps watching cheap.

use ratatui::Frame;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Clear, Widget};

use super::board::picture::picture_of;
use super::context::RenderContext;
use super::theme::{Theme, glyphs};
use crate::app::screens::Body;
use crate::app::{Content, Scene, Targets};

/// A whole frame, with a hole where the board was.
pub struct Backdrop {
    scene: Scene,
    buffer: Buffer,
    board: Rect,
}

impl Backdrop {
    /// Keeps a frame that has just been drawn, if later ones can be made from it.
    pub fn of(content: &Content, frame: &Buffer, targets: &Targets) -> Option<Self> {
        let (scene, board) = (content.scene?, targets.board?);
        let mut buffer = frame.clone();
        Clear.render(board, &mut buffer);
        Some(Self {
            scene,
            buffer,
            board,
        })
    }

    pub fn serves(&self, content: &Content) -> bool {
        content.scene == Some(self.scene)
    }

    pub fn draw(&self, frame: &mut Frame, content: &Content, theme: &Theme) {
        frame.buffer_mut().content.clone_from(&self.buffer.content);
        if let Body::Board(report) = &content.body {
            let cx = RenderContext::new(theme, content.keymap, frame.area().as_size());
            frame.render_widget(&picture_of(report, cx), self.board);
        }
        glyphs::reduce(frame.buffer_mut(), theme.glyphs);
    }
}
