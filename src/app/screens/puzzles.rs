//! What the screens with a board have in common. They differ in who chooses the puzzle.

use crate::app::board::{Autoplay, Board, Event, Review, Shown};
use crate::app::context::Context;
use crate::app::key_hint::KeyHint;
use crate::app::wording::message::{Message, Tone};
use crate::app::wording::narration::{self, Narration};
use crate::game::scramble;
use crate::notation::words::capitalised;
use crate::puzzle::Rules;
use crate::settings::Action;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Puzzles {
    /// The player chooses them.
    Free,
    /// The screen sets them, and Esc leads back to it.
    Set,
}

impl Puzzles {
    /// Takes the keys that ask for another puzzle, and gives the rest to the board.
    pub fn act(self, board: &mut Board, action: Action, cx: &mut Context) -> Vec<Event> {
        let puzzle = board.puzzle();
        let next = match action {
            Action::NewGame | Action::Scramble | Action::MoreDisks | Action::FewerDisks
                if self == Self::Set =>
            {
                Err(Tone::Plain.says("This puzzle is set. The Play screen lets you choose one"))
            }
            Action::FewerDisks if puzzle.disks() == 1 => {
                Err(Tone::Plain.says("One disk is the fewest"))
            }
            Action::FewerDisks => {
                scramble::resized(&puzzle, puzzle.disks() - 1, &mut cx.dice).map_err(refusal)
            }
            Action::MoreDisks => {
                scramble::resized(&puzzle, puzzle.disks() + 1, &mut cx.dice).map_err(refusal)
            }
            Action::Scramble => scramble::far(&puzzle, &mut cx.dice).map_err(refusal),
            _ => return board.act(action, cx),
        };
        match next {
            Ok(next) => board.begin(next, board.game().aids, cx),
            Err(message) => {
                board.say(message);
                Vec::new()
            }
        }
    }

    /// The line under the board. `news` is added to a win.
    pub fn message(self, board: &Board, news: &str) -> Option<Message> {
        match narration::of(board) {
            Narration::Line(message) => Some(message),
            Narration::Opening(text) if self == Self::Free => Some(Tone::Plain.says(text)),
            Narration::Opening(_) | Narration::Silence => None,
            Narration::Win {
                summary,
                has_mistakes_to_review,
            } => {
                let puzzle = board.puzzle();
                let can_grow =
                    self == Self::Free && puzzle.disks() < puzzle.rules().variant().most_disks();
                let next = match (has_mistakes_to_review, can_grow) {
                    (true, true) => {
                        "\nPress {review} to review, or {more-disks} for one more disk."
                    }
                    (true, false) => "\nPress {review} to review.",
                    (false, true) => "\nPress {more-disks} for one more disk.",
                    (false, false) => "",
                };
                Some(Tone::Good.says(format!("{summary}{news}{next}")))
            }
        }
    }

    pub fn key_hints(self, board: &Board, cx: &Context) -> Vec<KeyHint> {
        if board.is_paused() {
            vec![KeyHint::key(Action::Pause, "go on")]
        } else if let Some(review) = board.review() {
            key_hints_in_review(review, cx)
        } else if let Some(autoplay) = board.autoplay() {
            self.key_hints_in_playback(autoplay, board.shown(cx.window))
        } else if board.is_solved() {
            self.key_hints_at_the_goal()
        } else {
            self.key_hints_in_play(board, cx)
        }
    }

    fn back(self) -> KeyHint {
        KeyHint::key(Action::Back, "back").only_if(self == Self::Set)
    }

    fn key_hints_in_playback(self, autoplay: &Autoplay, shown: Shown) -> Vec<KeyHint> {
        let shows_code = shown.code.is_some() && !autoplay.is_scripted();

        vec![
            KeyHint::key(
                Action::Select,
                if autoplay.is_playing() {
                    "pause"
                } else {
                    "play"
                },
            ),
            self.back(),
            KeyHint::keys(&[Action::Left, Action::Right], "move"),
            KeyHint::keys(&[Action::StepInto, Action::StepBack], "line").only_if(shows_code),
            KeyHint::keys(&[Action::Up, Action::Down], "speed"),
            KeyHint::key(Action::Review, "review").only_if(autoplay.is_scripted()),
            KeyHint::key(Action::Language, "code").only_if(!shows_code && !autoplay.is_scripted()),
            KeyHint::key(Action::Solve, "take over"),
        ]
    }

    pub fn key_hints_at_the_goal(self) -> Vec<KeyHint> {
        let is_free = self == Self::Free;
        vec![
            KeyHint::key(Action::Restart, "again"),
            self.back(),
            KeyHint::key(Action::Review, "review"),
            KeyHint::key(Action::MoreDisks, "add a disk").only_if(is_free),
            KeyHint::key(Action::NewGame, "new").only_if(is_free),
            KeyHint::key(Action::Scramble, "scramble").only_if(is_free),
        ]
    }

    fn key_hints_in_play(self, board: &Board, cx: &Context) -> Vec<KeyHint> {
        let is_free = self == Self::Free;
        let has_begun = board.moves() > 0;
        vec![
            KeyHint::keys(&moving_keys(board.puzzle().rules(), cx), "move"),
            KeyHint::key(Action::Undo, "undo"),
            KeyHint::key(Action::Hint, "hint"),
            self.back(),
            KeyHint::key(Action::NewGame, "new").only_if(is_free),
            KeyHint::key(Action::NextScreen, "screens").only_if(is_free && !has_begun),
            KeyHint::key(Action::Solve, "solve"),
            KeyHint::key(Action::Restart, "restart").only_if(has_begun),
        ]
    }
}

fn refusal(error: impl std::fmt::Display) -> Message {
    Tone::Bad.says(capitalised(error))
}

fn key_hints_in_review(review: &Review, cx: &Context) -> Vec<KeyHint> {
    let has_stops = review.stops() > 0;
    let stops = if review.mistakes.is_empty() {
        "hesitations"
    } else {
        "mistakes"
    };
    vec![
        KeyHint::keys(&[Action::Left, Action::Right], stops).only_if(has_stops),
        KeyHint::key(Action::Hint, "why").only_if(cx.window.is_narrow && has_stops),
        KeyHint::key(Action::Recursion, "chart").only_if(cx.window.is_narrow),
        KeyHint::key(Action::Select, "retry from here").only_if(has_stops),
        KeyHint::key(Action::Back, "close"),
        KeyHint::key(Action::Recursion, "chart").only_if(!cx.window.is_narrow && has_stops),
        KeyHint::key(Action::Map, "map"),
    ]
}

/// The one-key moves if they are bound and reach every peg, and otherwise the pegs.
fn moving_keys(rules: Rules, cx: &Context) -> Vec<Action> {
    let mut moves: Vec<Action> = Rules::CLASSIC.allowed_moves().map(Action::Move).collect();
    moves.retain(|&action| !cx.settings.keymap.keys(action).is_empty());
    if moves.is_empty() || rules.peg_count() > 3 {
        rules.pegs().iter().copied().map(Action::Peg).collect()
    } else {
        moves
    }
}
