//! The Records screen: the page of progress, puzzles, the games of one puzzle, and a game replayed.

use super::puzzles::{Puzzles, refuse_another_puzzle};
use super::record_list::RecordList;
use super::{Body, Screen};
use crate::app::board::Board;
use crate::app::board::event::Event;
use crate::app::board::mode::autoplay::{Playback, Script};
use crate::app::board::panels::Panels;
use crate::app::board::snapshot::BoardView;
use crate::app::board::snapshot::extras::Extras;
use crate::app::data::context::{Context, Redirect};
use crate::app::data::effect::Request;
use crate::app::data::entry::Entry;
use crate::app::data::handled::Handled;
use crate::app::data::key_hint::KeyHint;
use crate::app::data::list::moved_row;
use crate::game::records::tally::Tally;
use crate::settings::Action;
use crate::solver::Solver;

#[derive(Default)]
pub struct Records {
    pub list: RecordList,
    replay: Option<Board>,
    page: RecordsPage,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum RecordsPage {
    #[default]
    Progress,
    Games,
}

impl Records {
    pub(super) fn open(&mut self, cx: &mut Context) {
        self.list = RecordList::awaiting_records();
        cx.ask(Request::Records);
        cx.ask(Request::Progress);
    }

    /// A board that plays the chosen game, at its own pace if that is known.
    fn chosen_replay(&self, cx: &Context) -> Option<Board> {
        let record = self.list.game()?;
        let read = record.route();
        let times = record
            .times()
            .filter(|times| times.len() as u128 == read.route.len());
        let usual = Playback::default();
        let ending =
            (!read.is_whole).then(|| "The rest of this game's moves are damaged".to_owned());
        let playback = Playback {
            speed: if times.is_some() { 1.0 } else { usual.speed },
            script: Some(Script {
                route: read.route,
                ending,
                times: times.map(<[u32]>::to_vec),
            }),
            ..usual
        };
        Some(Board::playing(
            Solver::new(&record.puzzle),
            playback,
            Panels::default(),
            cx,
        ))
    }

    fn delete_game(&mut self, cx: &mut Context) {
        if let Some(record) = self.list.game() {
            cx.ask(Request::DeleteRecord(Box::new(record.clone())));
        }
        *self = Self {
            page: RecordsPage::Games,
            ..Self::default()
        };
        self.open(cx);
    }

    fn act_in_list(&mut self, action: Action, cx: &Context) {
        let Some(tally) = self.list.tally() else {
            return;
        };
        let games = tally.games.len();
        let puzzles = self.list.tallies().map_or(0, <[Tally]>::len);
        match (action, self.list.game_row) {
            (Action::Select | Action::Right, None) => self.list.game_row = Some(0),
            (Action::Left, Some(_)) => self.list.leave_games(),
            // A Mac's delete key is the backspace, which is bound to the step back.
            (Action::Delete | Action::StepBack, Some(_)) => self.list.is_deleting = true,
            (Action::Select, Some(_)) => self.replay = self.chosen_replay(cx),
            (Action::Review, _) => {
                self.replay = self.chosen_replay(cx);
                if let Some(board) = &mut self.replay {
                    board.act(Action::Review, cx);
                }
            }
            (_, Some(row)) => self.choose_row(moved_row(row, games, action)),
            (_, None) => self.choose_row(moved_row(self.list.puzzle_row, puzzles, action)),
        }
    }
}

impl Screen for Records {
    fn act(&mut self, action: Action, cx: &mut Context) -> Handled {
        if self.replay.is_some() {
            return Handled::No;
        }
        if std::mem::take(&mut self.list.is_deleting) {
            if action == Action::Select {
                self.delete_game(cx);
            }
        } else if self.page == RecordsPage::Progress {
            match action {
                Action::Right => self.page = RecordsPage::Games,
                Action::Select => {
                    cx.redirect = Some(Redirect::Practice(Entry::recommended(&cx.progress)))
                }
                _ => {}
            }
        } else if action == Action::Left && self.list.game_row.is_none() {
            self.page = RecordsPage::Progress;
        } else {
            self.act_in_list(action, cx);
        }
        Handled::Yes
    }

    fn refusal(&self, action: Action) -> Option<&'static str> {
        self.replay.as_ref().and(refuse_another_puzzle(action))
    }

    fn close(&mut self, _: &mut Context) -> Handled {
        let was_deleting = std::mem::take(&mut self.list.is_deleting);
        if !was_deleting && self.replay.take().is_none() {
            if self.list.game_row.is_none() {
                self.page = RecordsPage::Progress;
            }
            self.list.leave_games();
        }
        Handled::Yes
    }

    /// A review is opened from the list, so closing it goes back there.
    fn react(&mut self, event: Event, _: &mut Context) {
        if event == Event::ReviewDismissed {
            self.replay = None;
        }
    }

    fn body<'a>(&'a self, cx: &'a Context) -> Body<'a> {
        match &self.replay {
            Some(board) => {
                let extras = Extras::saying(Puzzles::Set.message(board));
                Body::Board(BoardView::of(board, extras, cx))
            }
            None if self.page == RecordsPage::Progress => {
                Body::Progress(&cx.progress, &self.list.wins)
            }
            None => Body::Records(&self.list),
        }
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        let choose = KeyHint::keys(&[Action::Up, Action::Down], "choose");
        if let Some(board) = &self.replay {
            Puzzles::Set.key_hints(board, cx)
        } else if self.page == RecordsPage::Progress {
            vec![
                KeyHint::key(Action::Select, "practise"),
                KeyHint::key(Action::Right, "records"),
                KeyHint::key(Action::NextScreen, "play"),
            ]
        } else if self.list.tally().is_none() {
            vec![
                KeyHint::key(Action::Left, "progress"),
                KeyHint::key(Action::NextScreen, "play"),
            ]
        } else if self.list.is_deleting {
            vec![
                KeyHint::key(Action::Select, "delete"),
                KeyHint::key(Action::Back, "keep"),
            ]
        } else if self.list.game_row.is_none() {
            vec![
                KeyHint::key(Action::Select, "games"),
                KeyHint::key(Action::Left, "progress"),
                choose,
                KeyHint::key(Action::Review, "review the last"),
                KeyHint::key(Action::NextScreen, "play"),
            ]
        } else {
            vec![
                KeyHint::key(Action::Select, "replay"),
                KeyHint::key(Action::Review, "review"),
                KeyHint::key(Action::Back, "back"),
                KeyHint::key(Action::Delete, "remove"),
                choose,
            ]
        }
    }

    fn board(&self) -> Option<&Board> {
        self.replay.as_ref()
    }

    fn board_mut(&mut self) -> Option<&mut Board> {
        self.replay.as_mut()
    }

    fn choose_row(&mut self, row: usize) {
        self.list.choose(row);
    }
}
