//! What a board reports, with no screen around it.

use super::*;
use crate::app::board::event::{Event, Quality};
use crate::app::data::context::Context;
use crate::game::Help;
use crate::settings::Action;

fn events(board: &mut Board, keys: &str) -> Vec<Event> {
    let cx = Context::new(Settings::default(), 0);
    let action = |key| cx.settings.keymap.action(Key::typing(key)).unwrap();
    keys.chars()
        .flat_map(|key| {
            board.act(action(key), &cx);
            board.take_events(cx.window)
        })
        .collect()
}

#[test]
fn a_board_reports_each_thing_that_happens_once() {
    let mut board = Board::new(Game::new(classic(1)));

    assert_eq!(events(&mut board, "2u11"), [Event::UndoneTooFar]);
    assert_eq!(
        events(&mut board, "12h"),
        [
            Event::Slipped(classic(1).start()),
            Event::Moved(Quality::Wasted { cost: 1 }),
            Event::Helped(Help::Hint)
        ]
    );
    assert_eq!(
        events(&mut board, "23"),
        [Event::Moved(Quality::Best), Event::Solved]
    );
    assert_eq!(
        events(&mut board, "uyr"),
        [
            Event::Undone,
            Event::Redone,
            Event::SolvedAgain,
            Event::Restarted
        ]
    );
}

#[test]
fn a_playback_leaves_the_game_alone_until_the_player_takes_over() {
    let mut board = Board::new(Game::new(classic(4)));
    assert_eq!(
        events(&mut board, "sy"),
        [Event::Helped(Help::Solver), Event::PlaybackMoved]
    );
    assert_eq!((board.moves(), board.game().moves()), (1, 0));
    board.act(Action::Solve, &Context::new(Settings::default(), 0));
    assert_eq!((board.moves(), board.game().moves()), (1, 1));
}
