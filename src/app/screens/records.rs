//! The Records screen: the page of progress, puzzles, the games of one puzzle, and a game replayed.

use super::practice::Entry;
use super::puzzles::{Puzzles, refuse_another_puzzle};
use super::{Body, Screen};
use crate::app::board::Board;
use crate::app::board::event::Event;
use crate::app::board::mode::autoplay::{Playback, Script};
use crate::app::board::panels::Panels;
use crate::app::board::panels::result::ResultCard;
use crate::app::board::snapshot::BoardView;
use crate::app::board::snapshot::extras::Extras;
use crate::app::context::Context;
use crate::app::effect::Request;
use crate::app::handled::Handled;
use crate::app::key_hint::KeyHint;
use crate::app::list::moved_row;
use crate::game::records::record::Record;
use crate::game::records::tally::Tally;
use crate::settings::Action;
use crate::solver::Solver;

#[derive(Default)]
pub struct Records {
    tallies: Tallies,
    pub puzzle_row: usize,
    /// The chosen game, latest first, while one puzzle's games are listed.
    pub game_row: Option<usize>,
    /// For the chosen game, or for the latest of the chosen row.
    pub card: Option<ResultCard>,
    replay: Option<Board>,
    /// The chosen game will be deleted if the player confirms it.
    pub is_deleting: bool,
    page: RecordsPage,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum RecordsPage {
    #[default]
    Progress,
    Games,
}

#[derive(Default)]
enum Tallies {
    #[default]
    Closed,
    Reading,
    Read(Vec<Tally>),
}

impl Records {
    pub(super) fn open(&mut self, cx: &mut Context) {
        self.tallies = Tallies::Reading;
        cx.ask(Request::Records);
        cx.ask(Request::Progress);
    }

    pub(super) fn show(&mut self, tallies: Vec<Tally>) {
        if matches!(self.tallies, Tallies::Reading) {
            self.tallies = Tallies::Read(tallies);
            self.make_card();
        }
    }

    /// Missing until they have been read.
    pub fn tallies(&self) -> Option<&[Tally]> {
        match &self.tallies {
            Tallies::Read(tallies) => Some(tallies),
            Tallies::Closed | Tallies::Reading => None,
        }
    }

    pub fn tally(&self) -> Option<&Tally> {
        self.tallies()?.get(self.puzzle_row)
    }

    fn game(&self) -> Option<&Record> {
        self.tally()?
            .games
            .iter()
            .rev()
            .nth(self.game_row.unwrap_or(0))
    }

    fn make_card(&mut self) {
        self.card = self
            .game()
            .map(|record| ResultCard::of(record.clone(), &Solver::new(&record.puzzle)));
    }

    /// A board that plays the chosen game, at its own pace if that is known.
    fn chosen_replay(&self, cx: &Context) -> Option<Board> {
        let record = self.game()?;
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

    fn leave_games(&mut self) {
        self.game_row = None;
        self.make_card();
    }

    fn delete_game(&mut self, cx: &mut Context) {
        if let Some(record) = self.game() {
            cx.ask(Request::DeleteRecord(Box::new(record.clone())));
        }
        *self = Self {
            page: RecordsPage::Games,
            ..Self::default()
        };
        self.open(cx);
    }

    fn act_in_list(&mut self, action: Action, cx: &Context) {
        let Some(tally) = self.tally() else { return };
        let games = tally.games.len();
        let puzzles = self.tallies().map_or(0, <[Tally]>::len);
        match (action, self.game_row) {
            (Action::Select | Action::Right, None) => self.game_row = Some(0),
            (Action::Left, Some(_)) => self.leave_games(),
            // A Mac's delete key is the backspace, which is bound to the step back.
            (Action::Delete | Action::StepBack, Some(_)) => self.is_deleting = true,
            (Action::Select, Some(_)) => self.replay = self.chosen_replay(cx),
            (Action::Review, _) => {
                self.replay = self.chosen_replay(cx);
                if let Some(board) = &mut self.replay {
                    board.act(Action::Review, cx);
                }
            }
            (_, Some(row)) => self.choose_row(moved_row(row, games, action)),
            (_, None) => self.choose_row(moved_row(self.puzzle_row, puzzles, action)),
        }
    }
}

impl Screen for Records {
    fn act(&mut self, action: Action, cx: &mut Context) -> Handled {
        if self.replay.is_some() {
            return Handled::No;
        }
        if std::mem::take(&mut self.is_deleting) {
            if action == Action::Select {
                self.delete_game(cx);
            }
        } else if self.page == RecordsPage::Progress {
            match action {
                Action::Right => self.page = RecordsPage::Games,
                Action::Select => cx.referral = Some(Entry::most_worth_doing(&cx.progress)),
                _ => {}
            }
        } else if action == Action::Left && self.game_row.is_none() {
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
        let was_deleting = std::mem::take(&mut self.is_deleting);
        if !was_deleting && self.replay.take().is_none() {
            if self.game_row.is_none() {
                self.page = RecordsPage::Progress;
            }
            self.leave_games();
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
            None if self.page == RecordsPage::Progress => Body::Progress(&cx.progress),
            None => Body::Records(self),
        }
    }

    fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        let choose = KeyHint::keys(&[Action::Up, Action::Down], "choose");
        if let Some(board) = &self.replay {
            Puzzles::Set.key_hints(board, cx)
        } else if self.page == RecordsPage::Progress {
            vec![
                KeyHint::key(Action::Select, "practise"),
                KeyHint::key(Action::Right, "games"),
                KeyHint::key(Action::NextScreen, "play"),
            ]
        } else if self.tally().is_none() {
            vec![
                KeyHint::key(Action::Left, "progress"),
                KeyHint::key(Action::NextScreen, "play"),
            ]
        } else if self.is_deleting {
            vec![
                KeyHint::key(Action::Select, "delete"),
                KeyHint::key(Action::Back, "keep"),
            ]
        } else if self.game_row.is_none() {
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
        self.is_deleting = false;
        match &mut self.game_row {
            Some(game_row) => *game_row = row,
            None => self.puzzle_row = row,
        }
        self.make_card();
    }
}
