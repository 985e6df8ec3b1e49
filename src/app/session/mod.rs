//! One board and everything that happens on it. Every screen with a board has a [`Session`].

mod advice;
mod hand;
mod motion;
mod narration;
mod panels;
mod player;
mod review;

use std::time::Duration;

use ratatui::layout::Size;

pub use self::hand::Hand;
pub use self::motion::{Motion, Spot};
use self::panels::Panels;
pub use self::player::{Playback, Player, SPEEDS, Script};
pub use self::review::Review;
use super::{Context, Message, Request, Tone};
use crate::game::record::{Record, Tally};
use crate::game::setup::resized;
use crate::game::{Aids, Change, Game, Hint};
use crate::notation::words::{capitalised, command, counted};
use crate::puzzle::{Puzzle, PuzzleError};
use crate::settings::{Action, Animation};
use crate::solver::{Solver, Unknown};

const FRAME: Duration = Duration::from_nanos(1_000_000_000 / 60);
const CELEBRATION: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Play,
    Watch,
    Replay,
    Lesson,
    Drill,
    Daily,
}

impl Purpose {
    pub const fn chooses_puzzles(self) -> bool {
        matches!(self, Self::Play | Self::Watch)
    }

    pub const fn is_timed(self) -> bool {
        matches!(self, Self::Play | Self::Daily)
    }

    const fn is_practice(self) -> bool {
        matches!(self, Self::Lesson | Self::Drill | Self::Daily)
    }

    const fn remembers_mistakes(self) -> bool {
        matches!(self, Self::Play | Self::Drill | Self::Daily)
    }
}

/// The most help that the player has taken, beyond the coach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Help {
    None,
    Hint,
    Solver,
}

pub struct Session {
    pub purpose: Purpose,
    pub game: Game,
    pub solver: Solver,
    pub minimum: Result<u128, Unknown>,
    pub hand: Hand,
    pub motion: Option<Motion>,
    /// The hint, and how many times it has been asked for.
    pub hint: Option<(Hint, u8)>,
    pub player: Option<Player>,
    pub review: Option<Review>,
    pub help: Help,
    panels: Panels,
    /// The answer to the last key. Without one, the line under the board describes the board.
    message: Option<Message>,
    /// What was asked for during the search, to be done when it ends.
    awaited: Option<Action>,
    /// How the solver's next run starts.
    playback: Playback,
    celebration_began: Option<Duration>,
    /// Whether the win set a best in moves and in time, once the records have been read.
    bests: Option<(bool, bool)>,
}

impl Session {
    pub fn new(purpose: Purpose, game: Game) -> Self {
        let solver = Solver::new(game.puzzle());
        Self::with_solver(purpose, game, solver)
    }

    fn with_solver(purpose: Purpose, game: Game, solver: Solver) -> Self {
        Self {
            purpose,
            game,
            minimum: solver.moves_from(&solver.puzzle().start()),
            solver,
            hand: Hand::default(),
            motion: None,
            hint: None,
            player: None,
            review: None,
            help: Help::None,
            panels: Panels::default(),
            message: None,
            awaited: None,
            playback: Playback::default(),
            celebration_began: None,
            bests: None,
        }
    }

    /// A board that plays itself.
    pub fn watching(
        purpose: Purpose,
        solver: Solver,
        playback: Playback,
        cx: &mut Context,
    ) -> Self {
        let mut session = Self {
            playback,
            ..Self::with_solver(purpose, Game::new(*solver.puzzle()), solver)
        };
        session.start_player(cx);
        session
    }

    pub fn act(&mut self, action: Action, cx: &mut Context) {
        (self.message, self.motion, self.celebration_began) = (None, None, None);
        let is_taken = self.act_on_panels(action, cx.size)
            || self.act_in_review(action)
            || self.act_in_player(action, cx);
        if is_taken {
            return;
        }
        self.awaited = None;
        let puzzle = *self.game.puzzle();
        match action {
            Action::Undo => self.travel(Game::undo, "Nothing to undo", cx),
            Action::Redo => self.travel(Game::redo, "Nothing to redo", cx),
            Action::Restart => self.begin(Ok(puzzle), cx),
            Action::NewGame | Action::Scramble | Action::MoreDisks | Action::FewerDisks
                if !self.purpose.chooses_puzzles() =>
            {
                self.say(
                    Tone::Plain,
                    "This puzzle is set. The Play screen lets you choose one",
                );
            }
            Action::Scramble => self.begin(puzzle.scrambled(cx.dice.seed()), cx),
            Action::FewerDisks if puzzle.disks() == 1 => {
                self.say(Tone::Plain, "One disk is the fewest")
            }
            Action::FewerDisks => {
                self.begin(resized(&puzzle, puzzle.disks() - 1, &mut cx.dice), cx)
            }
            Action::MoreDisks => self.begin(resized(&puzzle, puzzle.disks() + 1, &mut cx.dice), cx),
            Action::Solve => self.start_player(cx),
            Action::Hint => self.give_hint(),
            Action::Coach => self.toggle_coach(),
            Action::Review => self.open_review(),
            _ => self.act_with_hand(action, cx),
        }
    }

    /// Whether Esc has anything to do on this board.
    pub fn has_something_to_close(&self, window: Size) -> bool {
        self.hand.holding.is_some()
            || self.review.is_some()
            || self.shows_map()
            || self.shows_recursion(window)
    }

    pub fn begin_with(&mut self, puzzle: Puzzle, aids: Aids, cx: &mut Context) {
        self.game.aids = aids;
        self.begin(Ok(puzzle), cx);
    }

    fn begin(&mut self, puzzle: Result<Puzzle, PuzzleError>, cx: &mut Context) {
        let puzzle = match puzzle {
            Ok(puzzle) => puzzle,
            Err(error) => return self.say(Tone::Bad, capitalised(error)),
        };
        let (is_restart, moves) = (puzzle == *self.game.puzzle(), self.game.moves());
        let can_go_back = self.game.begin(puzzle);
        self.reset();
        if self.purpose == Purpose::Watch {
            self.start_player(cx);
        } else if can_go_back {
            let opening = if is_restart { "Restarted" } else { "New game" };
            self.say(
                Tone::Plain,
                format!(
                    "{opening}. {{undo}} brings back your {}",
                    counted(moves, "move")
                ),
            );
        } else if !is_restart && !puzzle.is_standard() {
            self.say(
                Tone::Plain,
                format!("To play this one again: {}", command(&puzzle)),
            );
        }
    }

    /// Clears away whatever belonged to the attempt that was on the board before.
    fn reset(&mut self) {
        self.stop_player();
        (self.hand, self.motion, self.hint, self.review) = (Hand::default(), None, None, None);
        (self.message, self.celebration_began, self.bests) = (None, None, None);
        // A lesson may be tried afresh, but a drill or the daily scramble has been seen for good.
        if self.purpose == Purpose::Lesson {
            self.help = Help::None;
        }
        self.solver = self.solver.reused_for(self.game.puzzle());
        self.minimum = self.solver.moves_from(&self.game.puzzle().start());
    }

    fn travel(&mut self, go: fn(&mut Game) -> Option<Change>, dead_end: &str, cx: &Context) {
        (self.hand.holding, self.hint, self.bests) = (None, None, None);
        match go(&mut self.game) {
            Some(Change::Moved(movement)) => self.motion = Motion::whole_move(movement, cx),
            Some(Change::OtherAttempt) => self.reset(),
            None => self.say(Tone::Plain, dead_end),
        }
    }

    fn say(&mut self, tone: Tone, text: impl Into<String>) {
        self.message = Some(tone.says(text));
    }

    /// Takes up a finished search, if it is for this board.
    pub fn learn(&mut self, searched: &Solver, cx: &mut Context) {
        if self.solver.awaits_search() && searched.serves(self.game.puzzle()) {
            self.solver = searched.reused_for(self.game.puzzle());
            self.minimum = self.solver.moves_from(&self.game.puzzle().start());
            self.mark_mistakes();
            self.awaited
                .take()
                .into_iter()
                .for_each(|action| self.act(action, cx));
        }
    }

    /// Brings the board up to the present time.
    pub fn advance(&mut self, in_view: bool, cx: &mut Context) {
        self.advance_player(in_view, cx);
        self.motion.take_if(|motion| cx.now >= motion.ends());
        self.celebration_began
            .take_if(|began| cx.now >= *began + CELEBRATION);
        self.game.run_clock(
            in_view && !cx.is_unseen && self.purpose.is_timed() && self.review.is_none(),
            cx.now,
        );

        let is_solved = self.game.is_solved();
        if self.shows_map() || self.shows_recursion(cx.size) {
            self.note_help(Help::Hint);
        }
        let is_coached = self.game.aids.coach;
        let attempt = self.game.attempt_mut();
        attempt.assisted |= is_coached && !attempt.recorded;
        if is_solved && !attempt.route.is_empty() && !std::mem::replace(&mut attempt.recorded, true)
        {
            self.finish(cx);
        }
    }

    fn finish(&mut self, cx: &mut Context) {
        if self.purpose.is_timed() {
            cx.ask(Request::AddRecord(Box::new(Record::of(
                &self.game,
                self.minimum.ok(),
                cx.now,
            ))));
        }
        if self.purpose == Purpose::Play && !self.game.attempt().assisted {
            cx.ask(Request::Records);
        }
        if self.player.is_none() && cx.animation != Animation::None {
            self.celebration_began = Some(cx.now);
        }
    }

    pub fn announce_best(&mut self, tallies: &[Tally]) {
        if self.game.is_solved() && self.bests.is_none() && !self.game.attempt().assisted {
            let tally = tallies
                .iter()
                .find(|tally| tally.puzzle == *self.game.puzzle());
            self.bests = tally.map(Tally::latest_bests);
        }
    }

    /// How far the celebration has come, from 0 to 1, while there is one.
    pub fn celebration(&self, now: Duration) -> Option<f32> {
        self.celebration_began
            .map(|began| now.saturating_sub(began).div_duration_f32(CELEBRATION))
    }

    /// Blind play shows a scramble until the first lift, or there would be nothing to remember.
    pub fn hides_disks(&self) -> bool {
        let is_studying = self.game.attempt().route.is_empty()
            && self.hand.holding.is_none()
            && !self.game.puzzle().is_standard();
        self.game.aids.blind
            && !is_studying
            && !self.game.is_solved()
            && self.player.is_none()
            && self.review.is_none()
    }

    pub fn next_deadline(&self, now: Duration) -> Option<Duration> {
        // Frames fall on a fixed grid, so that a late one doesn't delay the rest.
        let next_frame =
            now + FRAME - Duration::from_nanos((now.as_nanos() % FRAME.as_nanos()) as u64);
        let is_animating = self.motion.is_some() || self.celebration_began.is_some();
        let clock = self.game.attempt().clock;
        let next_second =
            now + Duration::from_secs(1) - Duration::new(0, clock.elapsed(now).subsec_nanos());
        let next_move = self
            .player
            .as_ref()
            .filter(|_| self.is_playing())
            .map(|player| next_frame.max(now + player.time_to_next_move()));
        [
            is_animating.then_some(next_frame),
            clock.is_running().then_some(next_second),
            next_move,
        ]
        .into_iter()
        .flatten()
        .min()
    }
}
