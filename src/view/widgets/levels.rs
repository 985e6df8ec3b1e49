//! Steps in the colours of the disks: a bar for a skill's level, and stairs for the course.

use jiff::civil::Date;
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use super::text::line;
use crate::app::data::entry::skill_title;
use crate::game::practice::progress::Progress;
use crate::game::practice::skill::{Skill, TOP_LEVEL};
use crate::puzzle::Disk;
use crate::view::theme::Theme;
use crate::view::theme::toy::{Finish, Paint};

/// The columns of a bar's name and figures.
const WORDS_WIDTH: u16 = 17;
const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// A step that is still to come is a silhouette, as a goal is.
fn paint(number: u8, count: u8, is_reached: bool, theme: &Theme) -> Paint {
    let finish = if is_reached {
        Finish::Plain
    } else {
        Finish::Silhouette
    };
    theme.disk(Disk::plain(number), count, finish)
}

fn block(paint: Paint, eighths: usize, width: u16) -> Span<'static> {
    let symbol = match paint {
        Paint::Pattern(pattern, _) if eighths > 0 => pattern.to_string(),
        _ => EIGHTHS[eighths.min(8)].to_owned(),
    };
    Span::styled(symbol.repeat(width.into()), paint.lit(0.0))
}

/// The levels that were gained from `since` on stand taller.
pub fn skill_bar(
    skill: Skill,
    progress: &Progress,
    since: Date,
    width: u16,
    theme: &Theme,
) -> Line<'static> {
    let rating = progress.rating(skill);
    let rise = rating.rise_since(since);
    let step_width = width.saturating_sub(WORDS_WIDTH) / u16::from(TOP_LEVEL);
    let mut bar = line(format!("{:<10}", skill_title(skill)), Style::new());
    for level in 1..=TOP_LEVEL {
        let is_reached = level <= rating.level;
        let is_new = is_reached && i16::from(rating.level - level) < rise;
        let paint = paint(level, TOP_LEVEL, is_reached, theme);
        bar.push_span(block(paint, if is_new { 7 } else { 4 }, step_width));
    }
    let level = format!("{:>3}", rating.level);
    bar.push_span(Span::styled(level, Style::new().bold()));
    bar.push_span(match rise {
        0 => Span::raw("    "),
        1.. => Span::styled(format!(" {rise:<+3}"), theme.good),
        _ => Span::styled(format!(" {rise:<+3}"), theme.dim),
    });
    bar
}

/// One stair for each of `steps`, which says whether it has been climbed.
pub fn stairs(steps: &[bool], width: u16, height: u16, theme: &Theme) -> Text<'static> {
    let count = steps.len();
    let row = |from_the_floor: u16| {
        let stair = |(number, &is_reached): (usize, &bool)| {
            let eighths = (8 * usize::from(height) * number / count)
                .saturating_sub(8 * usize::from(from_the_floor));
            let paint = paint(number as u8, count as u8, is_reached, theme);
            block(paint, eighths, width / count as u16)
        };
        (1..).zip(steps).map(stair).collect::<Line>()
    };
    (0..height).rev().map(row).collect()
}
