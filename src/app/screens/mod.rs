//! The screens, and the one place where each is registered.

mod body;
pub mod launch;
mod play;
pub mod practice;
mod puzzles;
pub mod record_list;
mod records;
mod screen;
mod screensaver;
mod timed_game;
mod waiting;
mod watch;

use std::time::Duration;

use strum::VariantArray;

pub use self::body::Body;
use self::play::Play;
use self::practice::Practice;
use self::records::Records;
pub use self::screen::Screen;
use self::watch::Watch;
use crate::app::board::mode::autoplay::Playback;
use crate::app::board::panels::recursion::code::Language;
use crate::app::data::context::Context;
use crate::app::data::tab::Tab;
use crate::app::screens::launch::{Launch, Opening};
use crate::game::Aids;
use crate::game::practice::progress::Progress;
use crate::game::records::tally::Tally;
use crate::solver::Solver;

pub struct Screens {
    pub play: Play,
    watch: Watch,
    pub practice: Practice,
    records: Records,
}

impl Screens {
    pub fn new(launch: Launch, practice: Option<Progress>, cx: &mut Context) -> Self {
        let play = match launch {
            Launch::Play { opening, aids } => Play::new(opening, aids, cx),
            _ => Play::new(Opening::LastPlayed, Aids::default(), cx),
        };
        let mut screens = Self {
            play,
            watch: Watch::default(),
            practice: Practice::default(),
            records: Records::default(),
        };
        match launch {
            Launch::Play { .. } => {}
            Launch::Watch {
                solver,
                playback,
                code,
                looping,
            } => {
                let played = screens.play.puzzle_to_watch();
                screens.watch.show(solver, playback, code, played, cx);
                if let Some(looping) = looping {
                    screens.watch.start_looping(looping);
                }
            }
            Launch::Practice(entry) => {
                match practice {
                    Some(progress) => screens.practice.grant(progress, cx),
                    None => screens.practice.refuse(cx),
                }
                if let Some(entry) = entry {
                    screens.practice.start(entry, cx);
                }
            }
        }
        screens
    }

    pub fn get(&self, tab: Tab) -> &dyn Screen {
        match tab {
            Tab::Play => &self.play,
            Tab::Watch => &self.watch,
            Tab::Practice => &self.practice,
            Tab::Records => &self.records,
        }
    }

    pub fn get_mut(&mut self, tab: Tab) -> &mut dyn Screen {
        match tab {
            Tab::Play => &mut self.play,
            Tab::Watch => &mut self.watch,
            Tab::Practice => &mut self.practice,
            Tab::Records => &mut self.records,
        }
    }

    /// Gets a screen ready to be shown.
    pub fn open(&mut self, tab: Tab, cx: &mut Context) {
        // The records may be many, so they are kept only while they are shown.
        self.records = Records::default();
        match tab {
            Tab::Play | Tab::Practice => {}
            Tab::Watch => self.watch.follow(self.play.solver_to_watch(), cx),
            Tab::Records => self.records.open(cx),
        }
    }

    pub fn watch_legend(&mut self, cx: &Context) {
        self.watch.watch_legend(self.play.puzzle_to_watch(), cx);
    }

    pub fn open_debugger(&mut self, cx: &Context) {
        let (solver, code) = (self.play.solver_to_watch(), Some(Language::default()));
        let playback = Playback {
            paused: true,
            ..Playback::default()
        };
        self.watch
            .show(solver, playback, code, self.play.puzzle_to_watch(), cx);
    }

    pub fn show_records(&mut self, tallies: Vec<Tally>) {
        self.records.list.show(tallies);
    }

    pub fn tick(&mut self, in_view: Option<Tab>, cx: &mut Context) {
        if in_view == Some(Tab::Play) {
            self.watch.drop_if_stale(&self.play.puzzle_to_watch());
        }
        for &tab in Tab::VARIANTS {
            let screen = self.get_mut(tab);
            if let Some(board) = screen.board_mut() {
                board.tick(in_view == Some(tab), cx);
            }
            report_events(screen, cx);
            screen.tick(in_view == Some(tab), cx);
        }
    }

    pub fn deadline(&self, in_view: Option<Tab>, cx: &Context) -> Option<Duration> {
        let board = in_view.and_then(|tab| self.get(tab).board()?.deadline(cx.now));
        let screens = Tab::VARIANTS
            .iter()
            .filter_map(|&tab| self.get(tab).deadline(cx));
        screens.chain(board).min()
    }

    /// Searches for the present board if that needs it, and stops a search that no board needs.
    pub fn update_search(&self, present: Tab, cx: &mut Context) {
        let in_need = |tab: Tab| {
            self.get(tab)
                .board()
                .filter(|board| board.needs_search(cx.window))
        };
        let is_served = |tab: &Tab| {
            in_need(*tab).is_some_and(|board| cx.search_progress(board.solver()).is_some())
        };
        if let Some(board) = in_need(present) {
            cx.search_for(board.solver());
        } else if !Tab::VARIANTS.iter().any(is_served) {
            cx.stop_searching();
        }
    }

    pub fn learn(&mut self, searched: &Solver, cx: &mut Context) {
        for &tab in Tab::VARIANTS {
            if let Some(board) = self.get_mut(tab).board_mut() {
                board.learn(searched, cx);
            }
        }
    }

    pub fn save(&mut self, cx: &mut Context) {
        for &tab in Tab::VARIANTS {
            self.get_mut(tab).save(cx);
        }
    }
}

/// Tells a screen what has happened on its board.
pub fn report_events(screen: &mut dyn Screen, cx: &mut Context) {
    let events = screen.board_mut().map(|board| board.take_events(cx.window));
    for event in events.unwrap_or_default() {
        screen.react(event, cx);
    }
}
