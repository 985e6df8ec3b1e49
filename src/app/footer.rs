//! Which keys are worth naming at the foot of each screen.

use super::practice::{Entry, Stage};
use super::session::{Purpose, Session};
use super::{App, Overlay, Screen};
use crate::puzzle::Rules;
use crate::settings::Action::{self, *};

/// Some keys, and a word for what they do.
pub struct Offer {
    pub actions: Vec<Action>,
    pub label: &'static str,
}

fn offers<const N: usize>(list: [(&[Action], &'static str); N]) -> Vec<Offer> {
    list.into_iter()
        .map(|(actions, label)| Offer {
            actions: actions.to_vec(),
            label,
        })
        .collect()
}

impl App {
    /// The most useful first. Help and quit are always on offer, and aren't listed.
    pub fn offers(&self, can_scroll: bool) -> Vec<Offer> {
        let scroll: &[Action] = if can_scroll { &[Up, Down] } else { &[] };
        match (&self.overlay, self.screen, self.session()) {
            (Some(Overlay::Help { .. }), ..) => offers([(&[Back], "close"), (scroll, "scroll")]),
            (Some(Overlay::Legend { .. }), ..) => {
                offers([(&[Select], "begin"), (scroll, "scroll"), (&[Back], "close")])
            }
            (Some(Overlay::NewGame(_)), ..) => offers([
                (&[Select], "start"),
                (&[Left, Right], "change"),
                (&[Up, Down], "choose"),
                (&[Back], "cancel"),
            ]),
            (Some(Overlay::GoTo { .. }), ..) => offers([(&[Select], "go"), (&[Back], "cancel")]),
            (None, Screen::Practice, _) => self.practice_offers(),
            (None, _, Some(session)) => self.board_offers(session),
            (None, _, None) if self.records.tally().is_none() => {
                offers([(&[NextScreen], "next screen")])
            }
            (None, _, None) if self.records.game_row.is_none() => offers([
                (&[Select], "games"),
                (&[Up, Down], "choose"),
                (&[Review], "review the last"),
                (&[NextScreen], "play"),
            ]),
            (None, _, None) => offers([
                (&[Select], "replay"),
                (&[Review], "review"),
                (&[Back], "back"),
                (&[Up, Down], "choose"),
            ]),
        }
    }

    fn practice_offers(&self) -> Vec<Offer> {
        match &self.practice.stage {
            Stage::Menu => offers([
                (&[Select], "start"),
                (&[Up, Down], "choose"),
                (&[NextScreen], "next screen"),
            ]),
            Stage::Summary { .. } => offers([(&[Select], "again"), (&[Back], "menu")]),
            Stage::Exercise(exercise) => match (&exercise.outcome, exercise.entry) {
                (None, _) => self.board_offers(&exercise.session),
                _ if exercise.session.review.is_some() => self.board_offers(&exercise.session),
                (Some((false, _)), Entry::Lesson(_)) => offers([
                    (&[Select], "try again"),
                    (&[Undo], "undo"),
                    (&[Back], "menu"),
                ]),
                (Some(_), Entry::Daily) => offers([(&[Select], "menu"), (&[Review], "review")]),
                (Some(_), _) => offers([(&[Select], "next"), (&[Back], "menu")]),
            },
        }
    }

    fn board_offers(&self, session: &Session) -> Vec<Offer> {
        let chooses = |actions: &'static [Action]| {
            if session.purpose.chooses_puzzles() {
                actions
            } else {
                &[]
            }
        };
        let back: &[Action] = if session.purpose.chooses_puzzles() {
            &[]
        } else {
            &[Back]
        };
        if let Some(review) = &session.review {
            let (walk, retry): (&[Action], &[Action]) = if review.mistakes.is_empty() {
                (&[], &[])
            } else {
                (&[Left, Right], &[Select])
            };
            return offers([
                (walk, "mistakes"),
                (if self.is_narrow() { &[Recursion] } else { &[] }, "chart"),
                (retry, "retry from here"),
                (&[Back], "close"),
                (&[Map], "map"),
            ]);
        }
        if let Some(player) = session
            .player
            .as_ref()
            .filter(|_| session.purpose != Purpose::Play || !session.game.is_solved())
        {
            let calls: &[Action] = if session.shows_recursion(self.size()) && !player.is_scripted {
                &[StepOver, StepOut]
            } else {
                &[]
            };
            return offers([
                (
                    &[Select],
                    if session.is_playing() {
                        "pause"
                    } else {
                        "play"
                    },
                ),
                (back, "back"),
                (&[Left, Right], "step"),
                (&[Up, Down], "speed"),
                (if player.is_scripted { &[Review] } else { &[] }, "review"),
                (&[Solve], "take over"),
                (&[Map], "map"),
                (calls, "over/out"),
                (&[Recursion], "recursion"),
                (&[GoTo], "go to"),
                (&[Legend], "legend"),
                (chooses(&[NewGame]), "new"),
            ]);
        }
        if session.game.is_solved() {
            return offers([
                (chooses(&[MoreDisks]), "add a disk"),
                (back, "back"),
                (&[Review], "review"),
                (&[Restart], "again"),
                (chooses(&[NewGame]), "new"),
                (chooses(&[Scramble]), "scramble"),
            ]);
        }
        let rules = session.game.puzzle().rules();
        let is_bound = |&action: &Action| !self.settings.keymap.keys(action).is_empty();
        let moves: Vec<Action> = Rules::CLASSIC
            .allowed_moves()
            .map(Move)
            .filter(is_bound)
            .collect();
        let pegs: Vec<Action> = rules.pegs().iter().copied().map(Peg).collect();
        offers([
            (
                if moves.is_empty() || pegs.len() > 3 {
                    &pegs
                } else {
                    &moves
                },
                "move",
            ),
            (&[Undo], "undo"),
            (&[Hint], "hint"),
            (back, "back"),
            (&[Solve], "solve"),
            (chooses(&[NewGame]), "new"),
            (chooses(&[Coach]), "coach"),
            (&[Restart], "restart"),
            (chooses(&[MoreDisks, FewerDisks]), "disks"),
            (&[Map], "map"),
            (&[NextScreen], "next screen"),
        ])
    }
}
