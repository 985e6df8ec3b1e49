//! The chain of reasoning: a line for each link, with the middle of a long one folded.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, List, Widget};

use crate::app::board::panels::chain::Reasoning;
use crate::app::wording::hints::{link_move, link_outcome};
use crate::notation::words::counted;
use crate::view::theme::Theme;
use crate::view::widgets::text::line;

const TITLE: &str = "The chain";
/// Columns for the mark before a link.
const GUTTER: usize = 2;
/// With fewer rows than this, the links get the title's row too.
const HEIGHT_FOR_THE_TITLE: u16 = 8;

pub struct ChainPanel<'a> {
    pub theme: &'a Theme,
    pub reasoning: &'a Reasoning<'a>,
}

impl ChainPanel<'_> {
    /// The width is that of the whole chain, so that a quiz doesn't move the board as it goes on.
    pub fn width(&self) -> u16 {
        let outcomes = self
            .reasoning
            .chain
            .links
            .iter()
            .map(|link| link_outcome(link).len());
        let links = self.move_width() + outcomes.max().unwrap_or(0);
        let parting = self
            .reasoning
            .parting
            .as_ref()
            .map_or(0, |parting| parting.words.len());
        (GUTTER + links.max(parting)) as u16
    }

    pub fn height(&self) -> u16 {
        1 + self.shown_links() as u16 + u16::from(self.reasoning.parting.is_some())
    }

    fn move_width(&self) -> usize {
        let moves = self
            .reasoning
            .chain
            .links
            .iter()
            .map(|link| link_move(link).chars().count());
        moves.max().unwrap_or(0) + 2
    }

    fn shown_links(&self) -> usize {
        self.reasoning
            .answered
            .map_or(self.reasoning.chain.links.len(), |answered| answered + 1)
    }

    fn link_line(&self, index: usize) -> Line<'static> {
        let Reasoning {
            chain,
            answered,
            parting,
            ..
        } = self.reasoning;
        let link = &chain.links[index];
        let is_parting = parting
            .as_ref()
            .is_some_and(|parting| parting.link == index);
        let mut movement = link_move(link);
        let mut outcome = link_outcome(link);
        // A quiz mustn't give away the answer that it is asking for.
        if *answered == Some(index) {
            movement = format!("{} → ?", link.disk.size());
            outcome.clear();
        } else if *answered == Some(index + 1) && link.errand.is_some() {
            outcome = "so the rest wait on ?".to_owned();
        }
        let (move_style, outcome_style) = if is_parting {
            (self.theme.bad.bold(), self.theme.bad)
        } else if link.errand.is_some() || *answered == Some(index) {
            (self.theme.hint.bold(), Style::new())
        } else {
            (self.theme.dim, self.theme.dim)
        };
        let mark = if is_parting { "×" } else { "" };
        let width = self.move_width();
        Line::from(vec![
            Span::styled(format!("{mark:GUTTER$}{movement:width$}"), move_style),
            Span::styled(outcome, outcome_style),
        ])
    }

    /// The links that `is_kept`, with a line for each run of the others.
    fn lines(&self, is_kept: &[bool]) -> Vec<Line<'static>> {
        let mut lines: Vec<Line> = Vec::new();
        let mut first = 0;
        for run in is_kept.chunk_by(|a, b| a == b) {
            if run[0] {
                lines.extend((first..first + run.len()).map(|index| self.link_line(index)));
            } else {
                let count = counted(run.len() as u128, "more link");
                lines.push(line(format!("{:GUTTER$}⋮ {count}", ""), self.theme.dim));
            }
            first += run.len();
        }
        lines
    }

    /// Which links fit in `rows`. The ones that matter most come first, and then those at the ends.
    fn fold(&self, rows: usize) -> Vec<bool> {
        let count = self.shown_links();
        if count <= rows {
            return vec![true; count];
        }
        let aim = self.reasoning.chain.first_errand().min(count - 1);
        let mut wanted = vec![count - 1, aim];
        wanted.extend(self.reasoning.parting.as_ref().map(|parting| parting.link));
        for step in 1..count - aim {
            wanted.extend([count - 1 - step, aim + step]);
        }
        wanted.extend((0..aim).rev());
        let mut is_kept = vec![false; count];
        for index in wanted {
            let was_kept = std::mem::replace(&mut is_kept[index], true);
            if rows_for(&is_kept) > rows {
                is_kept[index] = was_kept;
            }
        }
        is_kept
    }
}

fn rows_for(is_kept: &[bool]) -> usize {
    is_kept
        .chunk_by(|a, b| a == b)
        .map(|run| if run[0] { run.len() } else { 1 })
        .sum()
}

impl Widget for &ChainPanel<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut block = Block::new();
        if area.height >= HEIGHT_FOR_THE_TITLE.min(self.height()) {
            block = block.title(line(format!("{:GUTTER$}{TITLE}", ""), self.theme.accent));
        }
        let parting = self.reasoning.parting.as_ref();
        let rows = usize::from(block.inner(area).height).saturating_sub(parting.iter().count());
        let mut lines = self.lines(&self.fold(rows));
        lines.extend(
            parting
                .map(|parting| line(format!("{:GUTTER$}{}", "×", parting.words), self.theme.bad)),
        );
        List::new(lines).block(block).render(area, buffer);
    }
}
