//! The page that opens the Records screen: all that Practice has added up to.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use crate::app::data::entry::Entry;
use crate::app::wording::menu::{totals, weakest};
use crate::game::practice::ladder::{RUNGS_IN_A_CHAPTER, Rung, Stars, ladder};
use crate::game::practice::progress::Progress;
use crate::view::context::RenderContext;
use crate::view::widgets::card::Card;
use crate::view::widgets::rating_chart::RatingChart;
use crate::view::widgets::text::{balanced, line, middle, render_in_the_middle};
use crate::view::widgets::{calendar, digits, levels};

const LARGEST: Size = Size::new(120, 30);
/// A smaller window gets the figures and the bars alone.
const MIN_FOR_PICTURES: Size = Size::new(76, 20);

pub struct ProgressScreen<'a> {
    pub cx: RenderContext<'a>,
    pub progress: &'a Progress,
}

impl ProgressScreen<'_> {
    fn lessons(&self) -> Vec<bool> {
        let is_done = |lesson: &Entry| lesson.is_done(self.progress);
        Entry::Course.children().iter().map(is_done).collect()
    }

    /// A row for each chapter, with a mark for each puzzle that has been solved.
    fn stars(&self) -> Text<'static> {
        let theme = self.cx.theme;
        let star = |rung: &Rung| match self.progress.stars(&rung.puzzle) {
            None => Span::styled("· ", theme.dim),
            Some(Stars::Solved) => Span::raw("○ "),
            Some(Stars::Perfect) => Span::styled("● ", theme.good),
            Some(Stars::Unaided) => Span::styled("✦ ", theme.gold),
        };
        let row = |chapter: &[Rung]| chapter.iter().map(star).collect::<Line>();
        let mut text: Text = ladder().chunks(RUNGS_IN_A_CHAPTER).map(row).collect();
        text.push_line(line("○ 1  ● 2  ✦ 3 stars", theme.dim));
        text
    }

    fn rush(&self, width: u16) -> Text<'static> {
        let theme = self.cx.theme;
        let Some(best) = self.progress.best_rush else {
            return balanced("How many can you solve in three minutes?", width, theme.dim);
        };
        let mut text = digits::large(best, theme, theme.gold);
        text.push_line(line("your best", theme.dim));
        text
    }

    fn invitation(&self, width: u16) -> Text<'static> {
        let what = match Entry::recommended(self.progress) {
            Entry::Course if !self.lessons().contains(&true) => "begin the course",
            Entry::Course => "go on with the course",
            Entry::Today => "do today's puzzles",
            Entry::Ladder => "climb the ladder",
            _ => "solve some puzzles",
        };
        self.cx
            .words(format!("Press {{select}} to {what}"), width, Style::new())
    }

    fn render_small(&self, area: Rect, buffer: &mut Buffer) {
        let [course, ladder, rush, streak] = totals(self.progress).map(|it| it.to_string());
        let inner = Card::new(self.cx, "Progress").draw(Card::place(self.cx, area, 49, 8), buffer);
        let mut text = Text::from(vec![
            line(format!("{course}   {ladder}"), Style::new().bold()),
            line(format!("{streak}   {rush}"), Style::new().bold()),
        ]);
        text.push_line(line(
            format!("Rating {}", self.progress.rating.value),
            Style::new().bold(),
        ));
        text.extend(weakest(self.progress).map(|it| line(it, self.cx.theme.dim)));
        render_in_the_middle(text, inner, buffer);
    }
}

impl Widget for &ProgressScreen<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (cx, Some(today)) = (self.cx, self.progress.today) else {
            return;
        };
        if area.width < MIN_FOR_PICTURES.width || area.height < MIN_FOR_PICTURES.height {
            return self.render_small(area, buffer);
        }
        let area = middle(area, LARGEST.width, LARGEST.height);
        let [top, bottom, foot] = area.layout(&Layout::vertical([Fill(3), Fill(4), Length(1)]));
        let [course_area, ladder_area, rush_area] =
            top.layout(&Layout::horizontal([Fill(32), Fill(24), Fill(22)]));
        let [rating_area, streak_area] = bottom.layout(&Layout::horizontal([Fill(53), Fill(25)]));
        let [course, ladder, rush, streak] = totals(self.progress).map(|it| it.to_string());

        let lessons = self.lessons();
        let stairs = |room: Rect| levels::stairs(&lessons, room.width, room.height, cx.theme);
        Card::new(cx, course).fill(course_area, buffer, stairs);
        Card::new(cx, ladder).fill(ladder_area, buffer, |_| self.stars());
        Card::new(cx, rush).fill(rush_area, buffer, |room| self.rush(room.width));
        let rating = &self.progress.rating;
        let mut card = Card::new(cx, format!("Rating {}", rating.value));
        if let Some(weakest) = weakest(self.progress) {
            card = card.with_aside(weakest, cx.theme.dim);
        }
        let theme = cx.theme;
        RatingChart { theme, rating }.render(card.draw(rating_area, buffer), buffer);
        let weeks = |room: Rect| calendar::weeks_up_to(today, self.progress, room.height, cx.theme);
        Card::new(cx, streak).fill(streak_area, buffer, weeks);
        self.invitation(foot.width).render(foot, buffer);
    }
}
