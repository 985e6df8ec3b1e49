//! The Play screen: a game that is timed, saved and recorded.

use std::time::Duration;

use super::autosave::Autosave;
use super::puzzles::Puzzles;
use super::{Body, Screen};
use crate::app::board::{Board, Event, Report};
use crate::app::context::Context;
use crate::app::io::Request;
use crate::app::launch::Opening;
use crate::app::message::Tone;
use crate::app::offer::Offer;
use crate::game::progress::Deed;
use crate::game::record::{NewBests, Record, Tally};
use crate::game::shelf::Slot;
use crate::game::{Aids, Game};
use crate::notation::words::{counted, stopwatch};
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
    pub fn new(opening: Opening, aids: Aids, cx: &Context) -> Self {
        let usual = Puzzle::standard(Rules::CLASSIC, cx.settings.disks)
            .expect("the settings allow no more than fit");
        let (puzzle, saved) = match opening {
            Opening::LastPlayed => (usual, cx.shelf.last_played()),
            Opening::Fresh(puzzle) => (puzzle, None),
            Opening::Resumed(puzzle) => (puzzle, cx.shelf.get(Slot::Puzzle(puzzle))),
        };
        let mut game = saved.cloned().unwrap_or_else(|| Game::new(puzzle));
        game.aids.coach |= aids.coach;
        game.aids.blind |= aids.blind;
        let mut play = Self {
            board: Board::new(game),
            autosave: Autosave::default(),
            bests: Bests::NoWin,
        };
        play.touch();
        if saved.is_none() {
            play.keep_the_unfinished_game(cx);
            play.explain_fresh_start(opening, cx);
        }
        play
    }

    fn explain_fresh_start(&mut self, opening: Opening, cx: &Context) {
        let text = match (opening, cx.shelf.unfinished().count()) {
            (Opening::Resumed(_), _) => {
                "This puzzle has no unfinished game, so here is a new one".to_owned()
            }
            (Opening::LastPlayed, games @ 1..) => {
                let games = counted(games as u128, "unfinished game");
                format!("Here is a new game. Press {{new-game}} to see your {games}")
            }
            _ => return,
        };
        self.board.say(Tone::Plain.says(text));
    }

    /// A fresh start at a puzzle goes on top of its unfinished game, and never in its place.
    fn keep_the_unfinished_game(&mut self, cx: &Context) {
        let puzzle = self.board.puzzle();
        if !self.board.game().has_moves_in(&puzzle)
            && let Some(saved) = cx.shelf.get(Slot::Puzzle(puzzle))
        {
            self.board.put_behind(saved.clone());
        }
    }

    pub fn resume(&mut self, puzzle: Puzzle, cx: &mut Context) {
        self.save(cx);
        *self = Self::new(Opening::Resumed(puzzle), Aids::default(), cx);
    }

    pub fn is_playing(&self, puzzle: &Puzzle) -> bool {
        self.board.puzzle() == *puzzle || self.board.game().has_moves_in(puzzle)
    }

    /// A board on which no move was made is never saved.
    fn touch(&mut self) {
        if self.board.moves() > 0 || !self.board.game().attempt().route.is_empty() {
            self.autosave.touch(Slot::Puzzle(self.board.puzzle()));
        }
    }

    fn save_touched(&mut self, cx: &mut Context) {
        let mut game = self.board.game_so_far();
        game.stop_clock(cx.now);
        for slot in self.autosave.take_touched(cx.now) {
            let Slot::Puzzle(puzzle) = slot else { continue };
            if let Some(unfinished) = game.unfinished(&puzzle) {
                self.autosave.save(slot, unfinished, cx);
            } else if game.latest_win(&puzzle).is_some() {
                cx.shelve(slot, None, None);
            }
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
        let slot = Slot::Puzzle(record.puzzle);
        self.autosave.forget(slot);
        // Games that were played before this win must be saved before it.
        self.save_touched(cx);
        cx.shelve(slot, None, Some(record));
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
        // The key may take this game off the board.
        self.touch();
        for event in Puzzles::Free.act(&mut self.board, action, cx) {
            self.react(event, cx);
        }
    }

    fn react(&mut self, event: Event, cx: &mut Context) {
        self.touch();
        if event == Event::Restarted {
            self.keep_the_unfinished_game(cx);
        }
        match event {
            Event::Solved {
                is_first_time: true,
            } => self.record_win(cx),
            Event::Slipped { from } => {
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
        if self.autosave.is_due(cx.now) {
            self.save_touched(cx);
        }
        if self.board.game().attempt().clock.is_running() {
            self.autosave
                .note_running_clock(Slot::Puzzle(self.board.puzzle()));
        }
    }

    fn deadline(&self) -> Option<Duration> {
        self.autosave.deadline()
    }

    fn save(&mut self, cx: &mut Context) {
        self.save_touched(cx);
    }
}
