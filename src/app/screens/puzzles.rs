//! What the screens with a board have in common. They differ in who chooses the puzzle.

use crate::app::board::Board;
use crate::app::board::mode::autoplay::Autoplay;
use crate::app::board::mode::hand::Hand;
use crate::app::board::mode::review::Review;
use crate::app::board::narration::{self, Narration};
use crate::app::board::panels::OpenPanels;
use crate::app::data::context::Context;
use crate::app::data::key_hint::KeyHint;
use crate::app::data::message::{Message, Tone};
use crate::game::tower::NoTower;
use crate::notation::diagram::is_triangle;
use crate::puzzle::Rules;
use crate::settings::Action;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Puzzles {
    /// The player chooses them.
    Free,
    /// The screen sets them, and Esc leads back to it.
    Set,
}

/// What a screen that sets its own puzzles refuses.
pub const fn refuse_another_puzzle(action: Action) -> Option<&'static str> {
    match action {
        Action::NewGame | Action::Scramble | Action::MoreDisks | Action::FewerDisks => {
            Some("This puzzle is set. The Play screen lets you choose one")
        }
        _ => None,
    }
}

impl Puzzles {
    /// The line under the board.
    pub fn message(self, board: &Board) -> Option<Message> {
        match narration::of(board) {
            Narration::Line(message) => Some(message),
            Narration::Win(summary) => Some(Tone::Good.says(summary)),
            Narration::Opening(text) if self == Self::Free => Some(Tone::Plain.says(text)),
            Narration::Opening(_) | Narration::Silence => None,
        }
    }

    pub fn key_hints(self, board: &Board, cx: &Context) -> Vec<KeyHint> {
        if board.mode().is_paused() {
            vec![KeyHint::key(Action::Pause, "go on")]
        } else if let Some(review) = board.mode().review() {
            key_hints_in_review(review)
        } else if let Some(autoplay) = board.mode().autoplay() {
            self.key_hints_in_playback(autoplay, board.open_panels(cx.window))
        } else if board.is_solved() {
            self.key_hints_at_the_goal(board)
        } else {
            self.key_hints_in_play(board, cx)
        }
    }

    /// All the keys that work on this board now.
    pub fn help(self, board: &Board, cx: &Context) -> Vec<KeyHint> {
        let (mode, rules) = (board.mode(), board.puzzle().rules());
        let mut keys = match mode.autoplay() {
            _ if mode.is_paused() || mode.review().is_some() => return self.key_hints(board, cx),
            Some(autoplay) => help_in_playback(autoplay),
            None if board.is_solved() => return self.key_hints(board, cx),
            None => help_in_play(board, cx),
        };
        if self == Self::Free {
            keys.extend([
                KeyHint::key(Action::NewGame, "set up a new game"),
                KeyHint::key(Action::MoreDisks, "add a disk"),
                KeyHint::key(Action::FewerDisks, "take a disk away"),
                KeyHint::key(Action::Scramble, "scramble the disks"),
            ]);
        }
        keys.extend([
            self.back(),
            KeyHint::key(Action::Review, "review the moves"),
            KeyHint::key(Action::Coach, "flag wasted moves"),
            KeyHint::key(Action::Map, "show the map of positions").only_if(is_triangle(rules)),
            KeyHint::key(Action::Binary, "count the moves in binary")
                .only_if(rules == Rules::CLASSIC),
        ]);
        keys
    }

    fn back(self) -> KeyHint {
        KeyHint::key(Action::Back, "back").only_if(self == Self::Set)
    }

    fn key_hints_in_playback(self, autoplay: &Autoplay, shown: OpenPanels) -> Vec<KeyHint> {
        let play = if autoplay.is_playing() {
            "pause"
        } else {
            "play"
        };
        let mut key_hints = vec![KeyHint::key(Action::Select, play), self.back()];
        let speed = KeyHint::keys(&[Action::Up, Action::Down], "speed");
        let by_move = KeyHint::keys(&[Action::Left, Action::Right], "move");
        let take_over = KeyHint::key(Action::Solve, "take over");
        if autoplay.is_scripted() {
            key_hints.extend([
                by_move,
                speed,
                KeyHint::key(Action::Review, "review"),
                take_over,
            ]);
        } else if shown.recursion {
            key_hints.extend([
                KeyHint::key(Action::StepInto, "into"),
                KeyHint::key(Action::StepOver, "over"),
                KeyHint::key(Action::StepOut, "out"),
                KeyHint::key(Action::StepBack, "back"),
            ]);
        } else {
            let invitation = KeyHint::key(Action::Recursion, "how it thinks");
            key_hints.extend([invitation, speed, take_over, by_move]);
        }
        key_hints
    }

    pub fn key_hints_at_the_goal(self, board: &Board) -> Vec<KeyHint> {
        let puzzle = board.puzzle();
        let has_room = puzzle.disks() < puzzle.rules().variant().max_disks();
        vec![
            KeyHint::key(Action::Restart, "again"),
            self.back(),
            KeyHint::key(Action::Review, "review"),
            KeyHint::key(Action::MoreDisks, "add a disk").only_if(has_room),
            KeyHint::key(Action::NewGame, "new"),
            KeyHint::key(Action::Scramble, "scramble"),
        ]
    }

    fn key_hints_in_play(self, board: &Board, cx: &Context) -> Vec<KeyHint> {
        let is_free = self == Self::Free;
        let holds_a_tower = board.mode().hand().is_some_and(Hand::holds_a_tower);
        let has_begun = board.moves() > 0;
        vec![
            KeyHint::keys(&moving_keys(board.puzzle().rules(), cx), "move"),
            KeyHint::key(Action::Up, "tower").only_if(board.can_take_a_tower(cx)),
            KeyHint::key(Action::Down, "one less").only_if(holds_a_tower),
            KeyHint::key(Action::Undo, "undo"),
            KeyHint::key(Action::Hint, "hint"),
            self.back(),
            KeyHint::key(Action::NewGame, "new"),
            KeyHint::key(Action::NextScreen, "screens").only_if(is_free && !has_begun),
            KeyHint::key(Action::Solve, "solve").only_if(is_free),
            KeyHint::key(Action::Restart, "restart").only_if(has_begun),
        ]
    }
}

fn help_in_play(board: &Board, cx: &Context) -> Vec<KeyHint> {
    let rules = board.puzzle().rules();
    let pegs: Vec<Action> = rules.pegs().iter().copied().map(Action::Peg).collect();
    let has_towers = matches!(board.tallest_tower(cx), Ok(_) | Err(NoTower::Alone));
    let moves: Vec<Action> = rules.allowed_moves().map(Action::Move).collect();
    vec![
        KeyHint::keys(&pegs, "lift a disk, or drop it"),
        KeyHint::keys(&moves, "a whole move").only_if(cx.settings.keymap.has_one_key_moves()),
        KeyHint::keys(&[Action::Left, Action::Right], "point at a peg"),
        KeyHint::key(Action::Select, "lift or drop there"),
        KeyHint::key(Action::Up, "take disk 1's whole tower").only_if(has_towers),
        KeyHint::key(Action::Down, "leave a disk of it behind").only_if(has_towers),
        KeyHint::key(Action::Undo, "undo"),
        KeyHint::key(Action::Redo, "redo"),
        KeyHint::key(Action::Restart, "restart"),
        KeyHint::key(Action::Hint, "get a hint"),
        KeyHint::key(Action::Solve, "let the solver play"),
        KeyHint::key(Action::Pause, "pause"),
        KeyHint::key(Action::Recursion, "show the solver's code"),
    ]
}

fn help_in_playback(autoplay: &Autoplay) -> Vec<KeyHint> {
    let has_code = !autoplay.is_scripted();
    vec![
        KeyHint::key(Action::Select, "pause, or play"),
        KeyHint::keys(&[Action::Left, Action::Right], "step by one move"),
        KeyHint::keys(&[Action::Up, Action::Down], "change the speed"),
        KeyHint::key(Action::Solve, "take over"),
        KeyHint::key(Action::Recursion, "show the solver's code"),
        KeyHint::key(Action::StepInto, "step into a line").only_if(has_code),
        KeyHint::key(Action::StepOver, "step over a line").only_if(has_code),
        KeyHint::key(Action::StepOut, "step out of the call").only_if(has_code),
        KeyHint::key(Action::StepBack, "step back").only_if(has_code),
        KeyHint::key(Action::Language, "change the language").only_if(has_code),
        KeyHint::key(Action::GoTo, "go to any move"),
        KeyHint::key(Action::Start, "go to the start"),
        KeyHint::key(Action::End, "go to the end"),
    ]
}

fn key_hints_in_review(review: &Review) -> Vec<KeyHint> {
    let has_stops = review.stops() > 0;
    let stops = if review.mistakes.is_empty() {
        "pauses"
    } else {
        "mistakes"
    };
    vec![
        KeyHint::keys(&[Action::Left, Action::Right], stops).only_if(has_stops),
        KeyHint::key(Action::Select, "retry").only_if(has_stops),
        KeyHint::key(Action::Hint, "why").only_if(has_stops),
        KeyHint::key(Action::Back, "close"),
        KeyHint::key(Action::Recursion, "chart"),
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
