//! The one way out of a board: all that a frame shows of it, as plain data.
//!
//! The solver is asked here, and never by the view. What the player may not see isn't in here.

pub mod extras;
pub mod panels;
pub mod picture;
pub mod status;

use self::extras::Extras;
use self::panels::Panel;
use self::picture::PictureView;
use self::status::Status;
use super::Board;
use super::panels::chain::Reasoning;
use crate::app::data::context::Context;
use crate::app::data::message::Message;
use crate::app::data::result::ResultView;
use crate::game::coaching::coach::Mistake;
use crate::game::records::run::Race;
use crate::game::tower::NoTower;
use crate::puzzle::{Disk, Move, Puzzle};

pub struct BoardView<'a> {
    pub puzzle: Puzzle,
    /// Missing while the game is paused.
    pub picture: Option<PictureView>,
    /// The open panels. Where not all fit, the earlier ones are kept.
    pub panels: Vec<Panel<'a>>,
    pub reasoning: Option<Reasoning<'a>>,
    pub result: Option<ResultView<'a>>,
    pub timeline: Option<TimelineView<'a>>,
    pub race: Option<Race>,
    pub status: Status,
    pub message: Option<Message>,
    pub moved: Option<Moved>,
    /// The player may make tower moves in this game.
    pub has_towers: bool,
}

/// The move that has just been made, or that has just taken one back.
#[derive(Clone, Copy)]
pub struct Moved {
    pub movement: Move,
    /// More than 1 for a tower.
    pub height: u8,
    /// Missing while the disks are hidden.
    pub disk: Option<Disk>,
}

/// How far a playback has come.
pub struct TimelineView<'a> {
    pub shown: u128,
    pub length: u128,
    pub mistakes: &'a [Mistake],
    /// The moves stop at one that can't be played.
    pub is_cut_short: bool,
}

impl<'a> BoardView<'a> {
    pub fn of(board: &'a Board, extras: Extras<'a>, cx: &Context) -> Self {
        let mode = board.mode();
        let extras = extras.with_the_boards_own(board);
        let playback = mode.autoplay().filter(|_| mode.review().is_none());
        let mut view = Self {
            puzzle: board.puzzle(),
            picture: None,
            panels: Vec::new(),
            reasoning: None,
            // The card waits for the last tower to land, and gives way to a panel.
            result: extras.result.filter(|_| {
                board.feedback().animator.cascade.is_none() && !board.open_panels(cx.window).any()
            }),
            has_towers: matches!(board.tallest_tower(cx), Ok(_) | Err(NoTower::Alone)),
            timeline: playback.map(|autoplay| TimelineView {
                shown: autoplay.cursor(),
                length: autoplay.route.len(),
                mistakes: autoplay.mistakes(),
                is_cut_short: autoplay.ending().is_some(),
            }),
            race: extras.race,
            status: Status::of(board, &extras, cx),
            message: extras.message.clone(),
            moved: board.feedback().moved.map(|(movement, height)| Moved {
                height,
                movement,
                disk: board
                    .disks()
                    .position()
                    .and_then(|it| it.top(movement.to())),
            }),
        };
        if !mode.is_paused() {
            view.picture = Some(PictureView::of(board, &extras, cx));
            view.panels = Panel::all_open(board, cx.window);
            view.reasoning = extras.reasoning;
        }
        view
    }
}
