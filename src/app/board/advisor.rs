//! Asking the solver: for a hint, a review, the coach or a playback.

use super::feedback::Feedback;
use super::mode::Mode;
use super::mode::autoplay::{Autoplay, Playback};
use super::mode::review::Review;
use super::mode::waiting::Awaited;
use super::search::BoardSearch;
use crate::app::data::context::Context;
use crate::app::data::notice::Notice;
use crate::game::Game;
use crate::game::coaching::hint::Hint;
use crate::solver::Unknown;

/// The parts of a board that such a request needs, borrowed for as long as it takes.
pub struct Advisor<'a> {
    pub game: &'a mut Game,
    pub search: &'a mut BoardSearch,
    pub mode: &'a mut Mode,
    pub feedback: &'a mut Feedback,
}

impl Advisor<'_> {
    pub fn start_playback(&mut self, mut playback: Playback, cx: &Context) {
        let autoplay = match playback.script.take() {
            Some(script) => Autoplay::of_script(script, &playback, self.search.solver(), cx),
            None => match self.search.solver().route(&self.game.position()) {
                Ok(route) if route.is_empty() && self.game.moves() > 0 => return,
                Ok(route) => Autoplay::of_solution(route, &playback, cx),
                Err(unknown) => return self.wait_or_refuse(Awaited::Solve(playback), unknown),
            },
        };
        *self.feedback = Feedback::default();
        self.mode.start_playback(autoplay);
    }

    /// It may suggest a tower of at most `height` disks.
    pub fn give_hint(&mut self, height: u8) {
        let (position, solver) = (self.game.position(), self.search.solver());
        match (Hint::at(&position, solver), &mut *self.mode) {
            (Ok(Some(hint)), Mode::Hand(hand)) => {
                hand.show_hint(hint.or_tower(&position, height, solver))
            }
            (Ok(_), _) => {}
            (Err(unknown), _) => self.wait_or_refuse(Awaited::Hint, unknown),
        }
    }

    pub fn open_review(&mut self) {
        let (route, times) = match self.mode.autoplay() {
            Some(script) if script.is_scripted() => (script.route.clone(), &script.times),
            Some(solving) => {
                let mut game = self.game.clone();
                solving.hand_over(&mut game);
                (game.played(), &solving.times)
            }
            None => (self.game.played(), &self.game.attempt().times),
        };
        if route.is_empty() {
            return self.feedback.say(Notice::NothingToReview);
        }
        match Review::of(
            route,
            times.as_deref().unwrap_or_default(),
            self.search.solver(),
        ) {
            Ok(review) => self.mode.open_review(review),
            Err(unknown) => self.wait_or_refuse(Awaited::Review, unknown),
        }
    }

    pub fn toggle_coach(&mut self) {
        let notice = match self.search.solver().distance(&self.game.position()) {
            _ if self.game.aids.coach => Notice::CoachOff,
            Err(unknown @ Unknown::TooLarge { .. }) => Notice::CoachUnavailable(unknown),
            _ => Notice::CoachOn,
        };
        self.game.aids.coach = matches!(notice, Notice::CoachOn);
        self.feedback.say(notice);
    }

    /// Gives what was waiting for the search.
    pub fn end_wait(&mut self, cx: &Context) {
        if let Some(autoplay) = self.mode.autoplay_mut() {
            autoplay.mark_mistakes(self.search.solver());
        }
        match self.mode.end_wait() {
            Some(Awaited::Solve(playback)) => self.start_playback(playback, cx),
            // A puzzle that needs a search has no tower moves.
            Some(Awaited::Hint) => self.give_hint(1),
            Some(Awaited::Review) => self.open_review(),
            None => {}
        }
    }

    /// Waits if the search will bring an answer, and otherwise says why there is none.
    fn wait_or_refuse(&mut self, awaited: Awaited, unknown: Unknown) {
        if unknown == Unknown::NotSearched {
            self.search.allow();
            self.mode.wait_for(awaited);
        } else {
            self.feedback
                .say(Notice::Unavailable(awaited.advice(), unknown));
        }
    }
}
