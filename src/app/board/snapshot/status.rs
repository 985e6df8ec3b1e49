//! The figures that go with a board.

use std::time::Duration;

use super::extras::Extras;
use crate::app::board::Board;
use crate::app::board::mode::autoplay::Autoplay;
use crate::app::board::mode::review::Review;
use crate::app::data::context::Context;
use crate::app::data::message::{Message, Tone};
use crate::game::Relay;
use crate::game::coaching::coach::Standing;
use crate::game::practice::rush::PENALTY;
use crate::game::records::grade::{Grade, UnrankedReason};

pub struct Status {
    /// A question about one move has no use for the counts of moves.
    pub has_counts: bool,
    pub moves: u128,
    pub minimum: Minimum,
    pub rating: Option<u32>,
    /// A review shows these in place of all that follows.
    pub review: Option<ReviewStatus>,
    pub relay: Option<Relay>,
    /// Whose move it is in a relay, counted from 1.
    pub turn: Option<u8>,
    pub rush: Option<RushStatus>,
    /// Missing where the coach is off, and before the first move.
    pub standing: Option<Standing>,
    pub search_percent: Option<u8>,
    /// Missing unless a playback has moves to go.
    pub playback: Option<PlaybackStatus>,
    /// Missing where the screen doesn't time its game, or the clock is hidden.
    pub time: Option<Time>,
    pub is_blind: bool,
    pub unranked: Option<UnrankedReason>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Minimum {
    Proven(u128),
    BestKnown(u128),
    Unknown,
    /// Until the goal is reached.
    Secret,
}

impl Minimum {
    /// Its name, and the number if there is one to give.
    pub const fn figure(self) -> Option<(&'static str, u128)> {
        match self {
            Self::Proven(moves) => Some(("Minimum", moves)),
            Self::BestKnown(moves) => Some(("Best known", moves)),
            Self::Unknown | Self::Secret => None,
        }
    }
}

#[derive(Clone, Copy)]
pub enum Time {
    SoFar(Duration),
    Final(Duration),
}

pub enum ReviewStatus {
    NothingToShow,
    /// `name` is as in "Mistake 1 of 3", and `at_move` counts from 1.
    Stop {
        name: Message,
        at_move: u128,
    },
}

pub struct RushStatus {
    pub score: u32,
    pub has_begun: bool,
    pub time_left: Duration,
    pub right_in_a_row: u32,
}

impl RushStatus {
    /// One wasted move would end it.
    pub fn is_nearly_over(&self) -> bool {
        self.time_left <= PENALTY
    }
}

pub struct PlaybackStatus {
    pub is_paused: bool,
    pub speed: Speed,
    pub seconds_left: f64,
}

pub enum Speed {
    MovesASecond(f64),
    TimesAsPlayed(f64),
}

impl Status {
    pub(super) fn of(board: &Board, extras: &Extras, cx: &Context) -> Self {
        let (game, mode) = (board.game(), board.mode());
        let is_in_play = mode.hand().is_some() && !board.is_solved();
        let relay_in_play = game.aids.relay.filter(|_| is_in_play);
        let playback = mode.autoplay().filter(|autoplay| autoplay.moves_left() > 0);
        let is_a_lessons_card = extras.result.is_some() && !extras.is_timed;
        let is_coached = game.aids.coach && !extras.asks_one_move && !is_a_lessons_card;
        // Only a timed game can be spoilt, and a relay is plain to see.
        let unranked = Grade::new(game.marks(), None, None).unranked;
        Self {
            has_counts: !extras.asks_one_move,
            moves: mode
                .review()
                .map_or(board.moves(), |review| review.route.len()),
            minimum: match board.minimum() {
                _ if extras.hides_minimum => Minimum::Secret,
                Ok(moves) if board.solver().is_proven() => Minimum::Proven(moves),
                Ok(moves) => Minimum::BestKnown(moves),
                Err(_) => Minimum::Unknown,
            },
            rating: extras.rating,
            review: mode.review().map(ReviewStatus::of),
            relay: game.aids.relay,
            turn: relay_in_play.map(|relay| relay.turn_after(board.moves())),
            rush: extras.rush.map(|scoreboard| RushStatus {
                score: scoreboard.score,
                has_begun: scoreboard.has_begun(),
                time_left: scoreboard.time_left(cx.now),
                right_in_a_row: scoreboard.run,
            }),
            standing: board
                .standing()
                .ok()
                .filter(|_| is_coached && board.moves() > 0),
            search_percent: cx.search_progress(board.solver()),
            playback: playback.map(PlaybackStatus::of),
            time: match extras.result {
                _ if !extras.is_timed => None,
                Some(result) => Some(Time::Final(result.card.record.time())),
                None => cx
                    .settings
                    .clock
                    .then(|| Time::SoFar(game.attempt().clock.elapsed(cx.now))),
            },
            is_blind: game.aids.blind,
            unranked: unranked.filter(|_| extras.is_timed && extras.result.is_none()),
        }
    }
}

impl ReviewStatus {
    fn of(review: &Review) -> Self {
        let (kind, tone) = match (review.mistake(), review.hesitation()) {
            (Some(_), _) => ("Mistake", Tone::Bad),
            (None, Some(_)) => ("Hesitation", Tone::Hint),
            (None, None) => return Self::NothingToShow,
        };
        Self::Stop {
            name: tone.says(format!("{kind} {} of {}", review.index + 1, review.stops())),
            at_move: review.moves() + 1,
        }
    }
}

impl PlaybackStatus {
    fn of(autoplay: &Autoplay) -> Self {
        Self {
            is_paused: autoplay.is_paused,
            speed: match autoplay.times {
                Some(_) => Speed::TimesAsPlayed(autoplay.speed),
                None => Speed::MovesASecond(autoplay.speed),
            },
            seconds_left: autoplay.seconds_left(),
        }
    }
}
