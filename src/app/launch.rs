//! Opening the app on what the command line asked for.

use std::time::Duration;

use jiff::civil::Date;
use ratatui::layout::Size;

use super::session::{Playback, Purpose, Session};
use super::{App, Autosave, Context, Effect, Layout, Practice, Records, Request, Screen};
use crate::game::{Aids, Game};
use crate::puzzle::{Dice, Puzzle, Rules};
use crate::settings::Settings;
use crate::solver::Solver;

#[derive(Debug)]
pub enum Launch {
    /// Without a puzzle, the saved game goes on.
    Play {
        puzzle: Option<Puzzle>,
        aids: Aids,
    },
    Watch {
        solver: Solver,
        playback: Playback,
    },
    /// With a date, that day's scramble.
    Practice {
        daily: Option<Date>,
    },
}

impl App {
    pub fn new(settings: Settings, launch: Launch, saved: Option<Game>, seed: u64) -> Self {
        let (now, size, animation) = (Duration::ZERO, Size::ZERO, settings.animation);
        let cx = Context {
            now,
            size,
            is_unseen: false,
            animation,
            dice: Dice::new(seed),
            effects: vec![Effect::Store(Request::Inspect)],
        };

        let usual = Puzzle::standard(Rules::CLASSIC, settings.disks)
            .expect("the settings allow no more than fit");
        let resumed = saved.unwrap_or_else(|| Game::new(usual));
        let (mut game, autosave) = match launch {
            Launch::Play {
                puzzle: Some(puzzle),
                ..
            } => (Game::new(puzzle), Autosave::new(None)),
            _ => (resumed.clone(), Autosave::new(Some(resumed))),
        };
        if let Launch::Play { aids, .. } = launch {
            game.aids = Aids {
                coach: aids.coach || game.aids.coach,
                blind: aids.blind || game.aids.blind,
            };
        }

        let mut app = Self {
            settings,
            screen: Screen::Play,
            overlay: None,
            practice: Practice::default(),
            records: Records::default(),
            warnings: Vec::new(),
            layout: Layout::default(),
            play: Session::new(Purpose::Play, game),
            watch: None,
            cx,
            autosave,
            warning_shown: now,
            search: None,
            grabbed: None,
            is_suspended: false,
        };
        match launch {
            Launch::Play { .. } => {}
            Launch::Watch { solver, playback } => app.watch(solver, playback),
            Launch::Practice { daily } => {
                app.show(Screen::Practice);
                if let Some(date) = daily {
                    app.practice.start_daily(date);
                }
            }
        }
        app
    }

    pub(super) fn watch(&mut self, solver: Solver, playback: Playback) {
        let session = Session::watching(Purpose::Watch, solver, playback, &mut self.cx);
        self.watch = Some((session, *self.play.game.puzzle()));
        self.screen = Screen::Watch;
    }
}
