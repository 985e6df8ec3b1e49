//! How a round of questions went.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::exercise::ticks_and_crosses;
use crate::app::screens::practice::{Entry, Summary};
use crate::game::practice::drill::TOP_LEVEL;
use crate::game::practice::progress::Progress;
use crate::notation::words::counted;
use crate::view::context::RenderContext;
use crate::view::widgets::card::Card;
use crate::view::widgets::text::line;

pub struct SummaryScreen<'a> {
    pub cx: RenderContext<'a>,
    pub summary: &'a Summary,
    pub progress: &'a Progress,
}

impl Widget for &SummaryScreen<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Summary {
            entry,
            results,
            next,
        } = self.summary;
        let right = results.iter().filter(|&&is_right| is_right).count();
        let mut text = Text::from(vec![
            ticks_and_crosses(results, self.cx.theme),
            line(
                format!("{right} of {} right", results.len()),
                self.cx.theme.accent,
            ),
            Line::default(),
        ]);
        if let Entry::Drill(drill) = *entry {
            let level = self.progress.level(drill);
            text.push_line(format!("You are at level {level} of {TOP_LEVEL}"));
        }
        if *next == Some(Entry::Daily) {
            text.push_line("Now for the daily scramble");
        }
        let due = match self.progress.due().len() {
            0 => "No missed position is waiting".to_owned(),
            count => format!("{} to come back", counted(count as u128, "missed position")),
        };
        text.push_line(line(due, self.cx.theme.dim));
        Card::new(self.cx, entry.title()).draw_around(text, area, buffer);
    }
}
