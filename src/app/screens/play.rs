//! The Play screen: a game that is timed, saved and recorded.

use std::time::Duration;

use super::autosave::Autosave;
use super::puzzles::Puzzles;
use super::{Body, Screen};
use crate::app::board::{Board, Event, Report};
use crate::app::context::Context;
use crate::app::io::Request;
use crate::app::offer::Offer;
use crate::game::progress::Deed;
use crate::game::record::{NewBests, Record, Tally};
use crate::game::{Aids, Game};
use crate::notation::words::stopwatch;
use crate::puzzle::{Puzzle, Rules};
use crate::settings::Action;
use crate::solver::Solver;

pub struct Play {
    board: Board,
    autosave: Autosave,
    bests: Bests,
}

/// Whether the win on the board set a best. Only the stored records can tell.
enum Bests {
    NoWin,
    Asked,
    Known(NewBests),
}

impl Play {
    /// Without a puzzle, the saved game goes on.
    pub fn new(puzzle: Option<Puzzle>, aids: Aids, saved: Option<Game>, cx: &Context) -> Self {
        let (mut game, autosave) = match puzzle {
            Some(puzzle) => (Game::new(puzzle), Autosave::new(None)),
            None => {
                let usual = Puzzle::standard(Rules::CLASSIC, cx.settings.disks)
                    .expect("the settings allow no more than fit");
                let game = saved.unwrap_or_else(|| Game::new(usual));
                (game.clone(), Autosave::new(Some(game)))
            }
        };
        game.aids.coach |= aids.coach;
        game.aids.blind |= aids.blind;
        Self {
            board: Board::new(game),
            autosave,
            bests: Bests::NoWin,
        }
    }

    pub const fn solver(&self) -> &Solver {
        self.board.solver()
    }

    pub fn announce_bests(&mut self, tallies: &[Tally]) {
        let puzzle = self.board.puzzle();
        if matches!(self.bests, Bests::Asked)
            && let Some(tally) = tallies.iter().find(|tally| tally.puzzle == puzzle)
        {
            self.bests = Bests::Known(tally.latest_bests());
        }
    }

    fn record_win(&mut self, cx: &mut Context) {
        let record = Record::of(&self.board.game_so_far(), self.board.minimum().ok(), cx.now);
        let may_be_a_best = !record.assisted;
        cx.ask(Request::AddRecord(Box::new(record)));
        // A win is saved at once, or a crash could bring the game back to be recorded again.
        self.autosave.save(&self.board, cx);
        if may_be_a_best {
            self.bests = Bests::Asked;
            cx.ask(Request::Records);
        }
    }

    fn news(&self, now: Duration) -> String {
        let Bests::Known(bests) = self.bests else {
            return String::new();
        };
        let time = stopwatch(self.board.game().attempt().clock.elapsed(now));
        match (bests.moves, bests.time) {
            (true, true) => format!(" New best moves and time: {time}."),
            (false, true) => format!(" New best time: {time}."),
            (true, false) => " New best: your fewest moves.".to_owned(),
            (false, false) => String::new(),
        }
    }

    /// The solver has finished the game, which is then over like any other.
    fn is_solved_by_playback(&self) -> bool {
        self.board.autoplay().is_some() && self.board.review().is_none() && self.board.is_solved()
    }
}

impl Screen for Play {
    fn act(&mut self, action: Action, cx: &mut Context) {
        if action == Action::Select && self.is_solved_by_playback() {
            return;
        }
        self.autosave.touch();
        for event in Puzzles::Free.act(&mut self.board, action, cx) {
            self.react(event, cx);
        }
    }

    fn react(&mut self, event: Event, cx: &mut Context) {
        self.autosave.touch();
        match event {
            Event::Solved {
                is_first_time: true,
            } => self.record_win(cx),
            Event::Moved { from, cost } if cost > 0 => {
                cx.remember(Deed::Missed(self.board.puzzle().starting_at(from)))
            }
            Event::Undone | Event::Redone | Event::Restarted => self.bests = Bests::NoWin,
            _ => {}
        }
    }

    fn body<'a>(&'a self, cx: &'a Context) -> Body<'a> {
        let message = Puzzles::Free.message(&self.board, &self.news(cx.now));
        Body::Board(Report::of(&self.board, message, cx).with_time())
    }

    fn offers(&self, cx: &Context) -> Vec<Offer> {
        if self.is_solved_by_playback() {
            Puzzles::Free.offers_at_the_goal()
        } else {
            Puzzles::Free.offers(&self.board, cx)
        }
    }

    fn board(&self) -> Option<&Board> {
        Some(&self.board)
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        Some(&mut self.board)
    }

    fn chooses_puzzles(&self) -> bool {
        true
    }

    fn tick(&mut self, in_view: bool, cx: &mut Context) {
        self.board.keep_time(in_view, cx);
        self.autosave.tick(&self.board, cx);
    }

    fn deadline(&self) -> Option<Duration> {
        self.autosave.deadline()
    }

    fn save(&mut self, cx: &mut Context) {
        self.autosave.save_on_leaving(&self.board, cx);
    }
}
