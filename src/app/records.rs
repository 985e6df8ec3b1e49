//! The Records screen: puzzles, the games of one puzzle, and a game replayed.

use super::Context;
use super::dispatch::moved_row;
use super::session::{Playback, Purpose, Script, Session};
use crate::game::record::{Record, Tally};
use crate::settings::Action;
use crate::solver::Solver;

#[derive(Default)]
pub struct Records {
    /// Missing until they have been read.
    pub tallies: Option<Vec<Tally>>,
    pub puzzle_row: usize,
    /// The chosen game, latest first, while one puzzle's games are listed.
    pub game_row: Option<usize>,
    pub viewer: Option<Session>,
}

impl Records {
    pub fn show(&mut self, tallies: Vec<Tally>) {
        if self.tallies.is_none() {
            self.tallies = Some(tallies);
        }
    }

    /// Lets go of the records, which may be many.
    pub fn close(&mut self) {
        *self = Self::default();
    }

    pub fn tally(&self) -> Option<&Tally> {
        self.tallies.as_ref()?.get(self.puzzle_row)
    }

    fn game(&self) -> Option<&Record> {
        self.tally()?
            .games
            .iter()
            .rev()
            .nth(self.game_row.unwrap_or(0))
    }

    pub fn choose(&mut self, row: usize) {
        *self.game_row.as_mut().unwrap_or(&mut self.puzzle_row) = row;
    }

    pub fn act(&mut self, action: Action, cx: &mut Context) {
        if let Some(viewer) = &mut self.viewer {
            // A review is opened from the list, so closing it goes back there.
            if action == Action::Back
                && (viewer.review.is_some() || !viewer.has_something_to_close(cx.size))
            {
                self.viewer = None;
            } else {
                viewer.act(action, cx);
            }
            return;
        }
        let Some(games) = self.tally().map(|tally| tally.games.len()) else {
            return;
        };
        match (action, self.game_row) {
            (Action::Select | Action::Right, None) => self.game_row = Some(0),
            (Action::Back | Action::Left, _) => self.game_row = None,
            (Action::Select, Some(_)) => self.viewer = self.replay(cx),
            (Action::Review, _) => {
                self.viewer = self.replay(cx);
                self.viewer
                    .iter_mut()
                    .for_each(|viewer| viewer.act(Action::Review, cx));
            }
            (_, Some(row)) => self.choose(moved_row(row, games, action)),
            (_, None) => self.choose(moved_row(
                self.puzzle_row,
                self.tallies.as_ref().map_or(0, Vec::len),
                action,
            )),
        }
    }

    fn replay(&self, cx: &mut Context) -> Option<Session> {
        let record = self.game()?;
        let crate::notation::stored::ReadRoute { route, is_whole } = record.route();
        let ending = (!is_whole).then(|| "The rest of this game's moves are damaged".to_owned());
        let playback = Playback {
            script: Some(Script { route, ending }),
            ..Playback::default()
        };
        Some(Session::watching(
            Purpose::Replay,
            Solver::new(&record.puzzle),
            playback,
            cx,
        ))
    }
}
