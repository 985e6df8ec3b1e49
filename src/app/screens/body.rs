//! What the screens can show.

use super::practice::{DailyPage, Heading, Menu, RushResult};
use super::record_list::{RecordList, Wins};
use crate::app::board::snapshot::BoardView;
use crate::app::board::snapshot::picture::PictureView;
use crate::game::practice::progress::Progress;

/// What a screen shows between the header and the footer. The view has a widget for each.
pub enum Body<'a> {
    Board(BoardView<'a>),
    /// A board that has the whole window to itself.
    Screensaver(PictureView),
    Exercise(Heading<'a>, BoardView<'a>),
    Menu(&'a Menu, &'a Progress),
    Daily(DailyPage<'a>),
    Rush(&'a RushResult),
    /// A title, and a paragraph on each line of the text.
    Notice(&'a str, &'a str),
    Records(&'a RecordList),
    Progress(&'a Progress, &'a Wins),
}
