//! What goes into the app and what comes out.

use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::{Position, Size};

use crate::game::Game;
use crate::game::progress::{Event, Progress};
use crate::game::record::{Record, Tally};
use crate::puzzle::{Dice, Puzzle};
use crate::settings::{Animation, Key};
use crate::solver::Solver;

#[derive(Debug)]
pub enum Input {
    Key(Key),
    /// Esc and a quick next key arrive as one.
    AltKey(Key),
    Mouse(Mouse, Position),
    Resize(Size),
    Reply(Reply),
    Suspend,
    Resume,
    Quit,
    /// Nothing but time has passed.
    Tick,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mouse {
    Press,
    Drag,
    Release,
    WheelUp,
    WheelDown,
}

/// The outcome of an [`Effect`].
#[derive(Debug)]
pub enum Reply {
    Records(Vec<Tally>),
    Progress(Box<Progress>, Date),
    Searching(u8),
    Searched(Box<Solver>),
    Warning(String),
}

/// Work for the store, which is done in order.
#[derive(Debug)]
pub enum Request {
    Save(Game),
    AddRecord(Box<Record>),
    AddEvent(Event),
    Records,
    Progress,
    /// Look for damage, so that it is told of at the start.
    Inspect,
}

#[derive(Debug)]
pub enum Effect {
    Store(Request),
    /// Takes the place of any search that is running.
    Search(Puzzle),
    /// A line to print once the screen is restored, where it can be copied.
    Keep(String),
    Quit,
}

/// What every part of the app needs while it handles an input.
pub struct Context {
    pub now: Duration,
    pub size: Size,
    /// The window has become too small for a board, and nobody has played on in it.
    pub is_unseen: bool,
    pub animation: Animation,
    pub dice: Dice,
    pub effects: Vec<Effect>,
}

impl Context {
    pub fn ask(&mut self, request: Request) {
        self.effects.push(Effect::Store(request));
    }
}
