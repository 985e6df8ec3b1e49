//! The picture of a board: pegs, disks, and the marks on them.

mod cells;
mod flight;
mod geometry;
mod goal;
mod triumph;
mod widget;

use self::flight::Flight;
pub use self::goal::Goal;
use self::widget::Arrow;
pub use self::widget::Picture;
use crate::app::board::mode::hand::HintLevel;
use crate::app::board::snapshot::BoardView;
use crate::view::context::RenderContext;

/// The picture of a board that is being played, watched or reviewed.
pub fn picture_of<'a>(report: &BoardView, cx: RenderContext<'a>) -> Picture<'a> {
    let theme = cx.theme;
    let board = report.board;
    let mut picture = Picture::new(theme, board.puzzle().rules(), report.position);
    picture.keymap = Some(cx.keymap);
    picture.goal = board.puzzle().goal().tower_peg();
    if let Some(reasoning) = &report.reasoning {
        let links = &reasoning.chain.links;
        picture.links = links[..reasoning.answered.unwrap_or(links.len())].to_vec();
    }
    if let Some(correction) = report.correction {
        picture.arrows.push(Arrow {
            movement: correction.better.movement,
            label: "better",
            style: theme.good,
        });
        if cx.is_roomy {
            picture.arrows.push(Arrow {
                movement: correction.played,
                label: "played",
                style: theme.bad,
            });
        }
    }
    picture.has_gold_disks = report.has_gold_disks;
    if report.correction.is_some() || board.mode().review().is_some() || report.is_preview() {
        return picture;
    }

    picture.flight = Flight::of(report.motion, board.mode().hand(), report.now);
    picture.hides_disks = board.disks().position().is_none();
    picture.celebration = report.celebration;
    if board.is_solved() {
        picture.is_won = board.moves() > 0;
        picture.has_sparks = report
            .minimum
            .is_none_or(|minimum| board.moves() <= minimum)
            || report.card.is_some_and(|card| card.is_new_best());
        return picture;
    }
    if let Some(autoplay) = board.mode().autoplay()
        && let Some(recursion) = &report.recursion
        && let Some(frame) = recursion.running().filter(|frame| !frame.is_bare_move())
        && recursion.is_playing
        && autoplay.can_be_followed()
    {
        picture.call = Some(frame.call());
    }
    let Some(hand) = board.mode().hand() else {
        return picture;
    };
    picture.cursor = Some(hand.cursor);
    if let Some(reasoning) = &report.reasoning
        && let Some(asked) = reasoning.answered
    {
        picture.marked = Some(reasoning.chain.links[asked].disk);
    }
    if let Some(shown) = &hand.hint
        && shown.level == HintLevel::Move
    {
        picture.marked = Some(shown.hint.disk);
        picture.arrows.push(Arrow {
            movement: shown.hint.movement,
            label: "",
            style: theme.hint,
        });
    }
    picture
}
