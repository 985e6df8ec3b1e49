//! Moving through a list or a page by key.

use crate::settings::Action;

const PAGE_LINES: usize = 8;

/// The row of a list of `length` rows that an action leads to. The arrows go round its ends.
pub fn moved_row(row: usize, length: usize, action: Action) -> usize {
    let last = length.saturating_sub(1);
    match action {
        Action::Up if row == 0 => last,
        Action::Down if row == last => 0,
        _ => scrolled(row, last, action),
    }
}

/// The line, from 0 to `last`, that an action leads to.
pub fn scrolled(line: usize, last: usize, action: Action) -> usize {
    let wanted = match action {
        Action::Up => line.saturating_sub(1),
        Action::Down => line + 1,
        Action::StepOut => line.saturating_sub(PAGE_LINES),
        Action::StepOver => line + PAGE_LINES,
        Action::Start => 0,
        Action::End => last,
        _ => line,
    };
    wanted.min(last)
}
