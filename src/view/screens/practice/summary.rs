//! How a round of questions went, and what moved today.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::exercise::ticks_and_crosses;
use crate::app::screens::practice::{Entry, Summary};
use crate::app::wording::practice::tomorrow;
use crate::game::practice::progress::Progress;
use crate::notation::words::counted;
use crate::view::context::RenderContext;
use crate::view::widgets::card::Card;
use crate::view::widgets::levels;
use crate::view::widgets::text::{balanced, line};

const WIDEST: u16 = 52;

pub struct SummaryScreen<'a> {
    pub cx: RenderContext<'a>,
    pub summary: &'a Summary,
    pub progress: &'a Progress,
}

impl SummaryScreen<'_> {
    fn outlook(&self) -> String {
        let positions = |count: usize| counted(count as u128, "missed position");
        match (
            self.summary.entry,
            self.progress.put_right(),
            self.progress.due().len(),
        ) {
            (Entry::Today, 0, _) => tomorrow(self.progress),
            (Entry::Today, done, _) => format!(
                "{} put right so far\n{}",
                positions(done),
                tomorrow(self.progress)
            ),
            (_, _, 0) => "No missed position is waiting".to_owned(),
            (_, _, due) => format!("{} to come back", positions(due)),
        }
    }
}

impl Widget for &SummaryScreen<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Summary {
            entry,
            results,
            next,
        } = self.summary;
        let (cx, progress) = (self.cx, self.progress);
        let mut text = Text::default();
        if results.is_empty() {
            text.push_line(line("That is all for today", cx.theme.good.bold()));
        } else {
            let right = results.iter().filter(|&&is_right| is_right).count();
            let mut score = ticks_and_crosses(results, cx.theme);
            score.push_span(Span::styled(
                format!(" {right} of {} right", results.len()),
                cx.theme.accent,
            ));
            text.push_line(score);
        }
        text.extend(cx.is_roomy.then(Line::default));
        let width = (area.width - Card::margins(cx).width).min(WIDEST);
        if *next == Some(Entry::Daily) {
            text.push_line("Now for the daily scramble");
        } else if let Some(today) = progress.today {
            let mut skills = progress.skills_within_reach();
            skills.retain(|&skill| [Entry::Today, Entry::Drill(skill)].contains(entry));
            skills.sort_by_key(|&skill| skill as usize);
            text.extend(
                skills
                    .into_iter()
                    .map(|skill| levels::skill_bar(skill, progress, today, width, cx.theme)),
            );
            text.extend(cx.is_roomy.then(Line::default));
            text.extend(balanced(&self.outlook(), width, cx.theme.dim));
        }
        Card::new(cx, entry.title()).draw_around(text, area, buffer);
    }
}
