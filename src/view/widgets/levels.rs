//! Steps in the colours of the disks: stairs for the course.

use ratatui::text::{Line, Span, Text};

use crate::puzzle::Disk;
use crate::view::theme::Theme;
use crate::view::theme::toy::{Finish, Paint};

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
