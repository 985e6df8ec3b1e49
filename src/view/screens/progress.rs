//! The page that opens the Records screen: the rating, the days played, and the path so far.

use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use crate::app::data::entry::Entry;
use crate::app::screens::record_list::Wins;
use crate::app::wording::menu::{totals, weakest};
use crate::game::practice::ladder::chapters;
use crate::game::practice::progress::Progress;
use crate::notation::words::counted;
use crate::view::context::RenderContext;
use crate::view::widgets::calendar;
use crate::view::widgets::card::Card;
use crate::view::widgets::digits;
use crate::view::widgets::rating_chart::RatingChart;
use crate::view::widgets::text::{line, middle, render_in_the_middle};

const LARGEST: Size = Size::new(140, 32);
/// A smaller window gets the figures and the course alone.
const MIN_FOR_PICTURES: Size = Size::new(76, 20);
const CHAPTERS_IN_A_ROW: usize = 3;
const HOW_TO_RISE: &str = "Lessons and puzzles raise your rating.\nIts chart will grow here.";

pub struct ProgressScreen<'a> {
    pub cx: RenderContext<'a>,
    pub progress: &'a Progress,
    pub wins: &'a Wins,
}

impl ProgressScreen<'_> {
    /// A stretch of the path, with a stop for each of the entry's children.
    fn track(&self, entry: Entry, width: u16) -> Line<'static> {
        let (theme, stops) = (self.cx.theme, entry.children());
        let way = (usize::from(width.saturating_sub(1)) / (stops.len() - 1)).saturating_sub(1);
        let mut track = Line::default();
        for (index, stop) in stops.iter().enumerate() {
            let (rail, mark, style) = match (stop.is_done(self.progress), entry) {
                (false, _) => ("─", '○', theme.dim),
                (true, Entry::Chapter(chapter)) => ("━", '●', theme.hue(chapter, chapters().len())),
                (true, _) => ("━", '●', theme.hue(index, stops.len())),
            };
            let rail = rail.repeat(if index == 0 { 0 } else { way });
            track.push_span(Span::styled(format!("{rail}{mark}"), style));
        }
        track
    }

    fn render_path(&self, area: Rect, buffer: &mut Buffer) {
        let [course, ladder, ..] = totals(self.progress).map(|it| it.to_string());
        let rows = Layout::vertical([3, 1, 2, 2].map(Length));
        let [course_area, ladder_area, first, second] = middle(area, area.width, 8).layout(&rows);
        let mut stretch = |name: Line, entry: Entry, place: Rect| {
            Text::from(vec![name, self.track(entry, place.width)]).render(place, buffer);
        };
        let bold = Style::new().bold();
        stretch(line(course, bold), Entry::Course, course_area);
        let columns = Layout::horizontal([Fill(1); CHAPTERS_IN_A_ROW]).spacing(2);
        let places = [first, second].map(|row| row.layout::<CHAPTERS_IN_A_ROW>(&columns));
        for (index, &place) in places.as_flattened().iter().enumerate() {
            let name = line(chapters()[index].clone(), self.cx.theme.dim);
            stretch(name, Entry::Chapter(index), place);
        }
        line(ladder, bold).render(ladder_area, buffer);
    }

    fn render_rating(&self, area: Rect, buffer: &mut Buffer) {
        let (cx, rating) = (self.cx, &self.progress.rating);
        let mut card = Card::new(cx, format!("Rating {}", rating.value));
        if let Some(weakest) = weakest(self.progress) {
            card = card.with_footer(line(weakest, cx.theme.dim));
        }
        if rating.history.is_empty() {
            return card.fill(area, buffer, |room| {
                let mut text = digits::large(rating.value, cx.theme, cx.theme.gold);
                text.push_line(Line::default());
                text.extend(cx.words(HOW_TO_RISE, room.width, Style::new()));
                text
            });
        }
        let theme = cx.theme;
        RatingChart { theme, rating }.render(card.draw(area, buffer), buffer);
    }

    /// Lessons and puzzles aren't among them, so a count of none would mislead.
    fn games_won(&self) -> Option<String> {
        let count = self.wins.count as u128;
        (count > 0).then(|| format!("{} won", counted(count, "game")))
    }

    fn invitation(&self, width: u16) -> Text<'static> {
        let what = match Entry::recommended(self.progress) {
            Entry::Course if !Entry::Lesson(0).is_done(self.progress) => "begin the course",
            Entry::Course => "go on with the course",
            Entry::Today => "do today's puzzles",
            Entry::Ladder => "climb the ladder",
            _ => "solve some puzzles",
        };
        self.cx
            .words(format!("Press {{select}} to {what}"), width, Style::new())
    }

    fn render_small(&self, area: Rect, buffer: &mut Buffer) {
        let (cx, bold) = (self.cx, Style::new().bold());
        let [course, ladder, rush, streak] = totals(self.progress).map(|it| it.to_string());
        let inner = Card::new(cx, "Progress").draw(Card::place(cx, area, 49, 9), buffer);
        let mut text = Text::from(vec![
            line(
                format!("Rating {}", self.progress.rating.value),
                cx.theme.gold,
            ),
            line(format!("{course}   {ladder}"), bold),
            self.track(Entry::Course, inner.width),
            line(format!("{streak}   {rush}"), bold),
        ]);
        text.extend(self.games_won());
        text.extend(self.invitation(inner.width));
        text.extend(weakest(self.progress).map(|it| line(it, cx.theme.dim)));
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
        let path_rows = (area.height * 2 / 5).max(10);
        let [top, path_area, foot] =
            area.layout(&Layout::vertical([Fill(1), Length(path_rows), Length(1)]));
        let calendar_width = calendar::WIDTH + Card::margins(cx).width;
        let [rating_area, days_area] =
            top.layout(&Layout::horizontal([Fill(1), Length(calendar_width)]));
        let [_, _, rush, streak] = totals(self.progress).map(|it| it.to_string());

        self.render_rating(rating_area, buffer);
        let was_played =
            |day: Date| self.progress.has_practised_on(day) || self.wins.days.contains(&day);
        let weeks = |room: Rect| calendar::weeks_up_to(today, was_played, room.height, cx.theme);
        let days = Card::new(cx, "Days played")
            .with_footer(line(format!("{streak} in the daily"), cx.theme.gold));
        days.fill(days_area, buffer, weeks);
        let others = match self.games_won() {
            Some(games) => format!("{games} · {rush}"),
            None => rush,
        };
        let path = Card::new(cx, "Your path").with_aside(others, cx.theme.gold);
        self.render_path(path.draw(path_area, buffer), buffer);
        self.invitation(foot.width).render(foot, buffer);
    }
}
