//! Sending each key and click to the part of the app that it is for.

use ratatui::layout::Position;

use super::new_game::NewGame;
use super::session::Playback;
use super::{App, Effect, Mouse, Overlay, Request, Screen, Target};
use crate::notation::words::parse_count;
use crate::puzzle::{MAX_DISKS, Puzzle, Rules};
use crate::settings::{Action, Key};
use crate::solver::Solver;

/// Room for the longest move number, with its commas.
const GO_TO_LENGTH: usize = 41;
const PAGE_LINES: u16 = 8;

impl App {
    pub(super) fn press(&mut self, key: Key) {
        let was_typed = match (&mut self.overlay, key) {
            (Some(Overlay::GoTo { typed }), Key::Char(digit @ ('0'..='9' | ','))) => {
                typed.extend((typed.len() < GO_TO_LENGTH).then_some(digit));
                true
            }
            (Some(Overlay::GoTo { typed }), Key::Backspace) => typed.pop().is_some(),
            (Some(Overlay::NewGame(panel)), _) => panel.type_key(key),
            _ => false,
        };
        if let Some(action) = self.settings.keymap.action(key).filter(|_| !was_typed) {
            self.act(action);
        }
    }

    pub(super) fn press_after_escape(&mut self, key: Key) {
        self.press(Key::Esc);
        self.press(key);
    }

    fn act(&mut self, action: Action) {
        let turned =
            |screen: Screen, by: usize| Screen::ALL[(screen as usize + by) % Screen::ALL.len()];
        match (action, self.overlay.take()) {
            (Action::Quit, _) => self.cx.effects.push(Effect::Quit),
            (Action::NextScreen, _) => self.show(turned(self.screen, 1)),
            (Action::PreviousScreen, _) => self.show(turned(self.screen, Screen::ALL.len() - 1)),
            (Action::Back, Some(_))
            | (Action::Help | Action::Select, Some(Overlay::Help { .. }))
            | (Action::Legend, Some(Overlay::Legend { .. }))
            | (Action::NewGame, Some(Overlay::NewGame(_))) => {}
            (Action::Help, _) => self.overlay = Some(Overlay::Help { scroll: 0 }),
            (Action::Legend, _) => self.overlay = Some(Overlay::Legend { scroll: 0 }),
            (_, Some(overlay)) => self.overlay = self.act_in(overlay, action),
            (_, None) => self.act_on_screen(action),
        }
    }

    /// Gives the overlay back unless the action closes it.
    fn act_in(&mut self, mut overlay: Overlay, action: Action) -> Option<Overlay> {
        match (&mut overlay, action) {
            (Overlay::Legend { .. }, Action::Select) => {
                let tower =
                    Puzzle::standard(Rules::CLASSIC, MAX_DISKS).expect("the most disks fit");
                self.watch(
                    Solver::new(&tower),
                    Playback {
                        speed: 1.0,
                        ..Playback::default()
                    },
                );
                return None;
            }
            (Overlay::Help { scroll } | Overlay::Legend { scroll }, _) => {
                let wanted = match action {
                    Action::Up => scroll.saturating_sub(1),
                    Action::Down => *scroll + 1,
                    Action::StepOut => scroll.saturating_sub(PAGE_LINES),
                    Action::StepOver => *scroll + PAGE_LINES,
                    Action::Start => 0,
                    Action::End => u16::MAX,
                    _ => *scroll,
                };
                *scroll = wanted.min(self.layout.scroll_limit);
            }
            (Overlay::NewGame(panel), Action::Select) => {
                if let Ok(puzzle) = panel.puzzle() {
                    self.with_session(|session, cx| session.begin_with(puzzle, panel.aids, cx));
                    return None;
                }
            }
            (Overlay::NewGame(panel), _) => panel.act(action, &mut self.cx.dice),
            (Overlay::GoTo { typed }, Action::Select) => {
                if let Some(number) = parse_count(typed) {
                    self.with_session(|session, cx| session.go_to(number, cx));
                }
                return None;
            }
            (Overlay::GoTo { .. }, _) => {}
        }
        Some(overlay)
    }

    fn act_on_screen(&mut self, action: Action) {
        let session = self.session();
        if action == Action::GoTo && session.is_some_and(|session| session.player.is_some()) {
            self.with_session(|session, _| session.pause());
            self.overlay = Some(Overlay::GoTo {
                typed: String::new(),
            });
        } else if action == Action::NewGame
            && session.is_none_or(|session| session.purpose.chooses_puzzles())
        {
            if session.is_none() {
                self.show(Screen::Play);
            }
            self.overlay = self
                .session()
                .map(|session| Overlay::NewGame(NewGame::like(&session.game)));
        } else {
            match self.screen {
                Screen::Play | Screen::Watch => {
                    self.with_session(|session, cx| session.act(action, cx))
                }
                Screen::Practice => self.practice.act(action, &mut self.cx),
                Screen::Records => self.records.act(action, &mut self.cx),
            }
        }
    }

    pub(super) fn show(&mut self, screen: Screen) {
        (self.screen, self.overlay) = (screen, None);
        self.records.close();
        match screen {
            Screen::Watch
                if self
                    .watch
                    .as_ref()
                    .is_none_or(|(_, played)| played != self.play.game.puzzle()) =>
            {
                self.watch(self.play.solver.clone(), Playback::default());
            }
            Screen::Practice => self.cx.ask(Request::Progress),
            Screen::Records => self.cx.ask(Request::Records),
            Screen::Play | Screen::Watch => {}
        }
    }

    pub(super) fn point(&mut self, mouse: Mouse, at: Position) {
        let under = self.layout.target_at(at);
        if mouse == Mouse::Press {
            self.grabbed = under;
        }
        match (mouse, self.grabbed, under) {
            (Mouse::WheelUp, ..) => self.act(Action::Up),
            (Mouse::WheelDown, ..) => self.act(Action::Down),
            (Mouse::Press | Mouse::Drag, Some(Target::Timeline(track)), _) => {
                let last = track.width.saturating_sub(1).max(1);
                self.with_session(|session, cx| {
                    session.scrub(at.x.saturating_sub(track.x).min(last), last, cx)
                });
            }
            (Mouse::Press, _, Some(Target::Peg(peg))) => self.act(Action::Peg(peg)),
            (Mouse::Press, _, Some(Target::Action(action))) => self.act(action),
            (Mouse::Press, _, Some(Target::Command(action))) => {
                self.overlay = None;
                self.act(action);
            }
            (Mouse::Press, _, Some(Target::Screen(screen))) => self.show(screen),
            (Mouse::Press, _, Some(Target::Row(row, action))) => {
                match (&mut self.overlay, self.screen) {
                    (Some(Overlay::NewGame(panel)), _) => panel.choose(row),
                    (_, Screen::Practice) => self.practice.choose(row),
                    _ => self.records.choose(row),
                }
                action.into_iter().for_each(|action| self.act(action));
            }
            (Mouse::Drag, Some(Target::Peg(_)), Some(Target::Peg(peg))) => {
                self.with_session(|session, cx| session.carry_to(peg, cx));
            }
            // Letting go where the button went down is a click, and the disk stays in hand.
            (Mouse::Release, Some(Target::Peg(from)), Some(Target::Peg(to)))
                if from != to
                    && self
                        .session()
                        .is_some_and(|session| session.hand.holding.is_some()) =>
            {
                self.act(Action::Peg(to));
            }
            _ => {}
        }
        if mouse == Mouse::Release {
            self.grabbed = None;
        }
    }
}

/// The row of a list of `length` rows that an action leads to.
pub fn moved_row(row: usize, length: usize, action: Action) -> usize {
    let last = length.saturating_sub(1);
    let wanted = match action {
        Action::Up => row.checked_sub(1).unwrap_or(last),
        Action::Down if row == last => 0,
        Action::Down => row + 1,
        Action::StepOut => row.saturating_sub(PAGE_LINES.into()),
        Action::StepOver => row + usize::from(PAGE_LINES),
        Action::Start => 0,
        Action::End => last,
        _ => row,
    };
    wanted.min(last)
}
