//! What the app needs of a screen.

use std::time::Duration;

use super::Body;
use crate::app::board::Board;
use crate::app::board::event::Event;
use crate::app::data::context::Context;
use crate::app::data::handled::Handled;
use crate::app::data::key_hint::KeyHint;
use crate::app::data::message::Tone;
use crate::game::{Aids, scramble};
use crate::notation::words::capitalised;
use crate::puzzle::Puzzle;
use crate::settings::Action;

/// A screen with no board, no list and no clock needs only the first three methods.
pub trait Screen {
    /// Takes the screen's own keys. The others go on to its board.
    fn act(&mut self, action: Action, cx: &mut Context) -> Handled;

    fn body<'a>(&'a self, cx: &'a Context) -> Body<'a>;

    /// The keys for the footer, the most useful first. Help and quit are always added.
    fn key_hints(&self, cx: &Context) -> Vec<KeyHint>;

    /// The keys for the help, the most useful first. Those that work everywhere are always added.
    fn help(&self, cx: &Context) -> Vec<KeyHint> {
        self.key_hints(cx)
    }

    fn ends_at_any_key(&self, _cx: &Context) -> bool {
        false
    }

    /// Why an action isn't allowed here. Both the router and the footer go by this.
    fn refusal(&self, _action: Action) -> Option<&'static str> {
        None
    }

    /// The screen's part of what Esc closes.
    fn close(&mut self, _cx: &mut Context) -> Handled {
        Handled::No
    }

    fn board(&self) -> Option<&Board> {
        None
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        None
    }

    /// The player has chosen another puzzle.
    fn begin(&mut self, _puzzle: Puzzle, _aids: Aids, _cx: &mut Context) {}

    /// Decides what an event on the board is worth.
    fn react(&mut self, _event: Event, _cx: &mut Context) {}

    /// A row of the screen's list was clicked.
    fn choose_row(&mut self, _row: usize) {}

    /// Time has passed. The board has been brought up to date already.
    fn tick(&mut self, _in_view: bool, _cx: &mut Context) {}

    /// When the screen next needs a tick, apart from its board's needs.
    fn deadline(&self, _cx: &Context) -> Option<Duration> {
        None
    }

    /// The program is about to stop, for a while or for good.
    fn save(&mut self, _cx: &mut Context) {}
}

/// Takes the keys that ask for another puzzle.
pub fn choose_another_puzzle(screen: &mut dyn Screen, action: Action, cx: &mut Context) -> Handled {
    let Some(board) = screen.board_mut() else {
        return Handled::No;
    };
    let (puzzle, aids, rng) = (board.puzzle(), board.game().aids, &mut cx.rng);
    let next = match action {
        Action::FewerDisks if puzzle.disks() == 1 => {
            board.say(Tone::Plain.says("One disk is the fewest"));
            return Handled::Yes;
        }
        Action::FewerDisks => scramble::resized(&puzzle, puzzle.disks() - 1, rng),
        Action::MoreDisks => scramble::resized(&puzzle, puzzle.disks() + 1, rng),
        Action::Scramble => scramble::far(&puzzle, rng),
        _ => return Handled::No,
    };
    match next {
        Ok(next) => screen.begin(next, aids, cx),
        Err(error) => board.say(Tone::Bad.says(capitalised(error))),
    }
    Handled::Yes
}
