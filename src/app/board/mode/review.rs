//! Going back over a game's mistakes.

use super::request::ModeRequest;
use crate::app::board::panels::chain::{Correction, Reasoning};
use crate::app::data::handled::Handled;
use crate::game::coaching::coach::{self, Mistake};
use crate::game::coaching::hint::Hint;
use crate::game::records::run::{self, Hesitation};
use crate::puzzle::Position;
use crate::settings::Action;
use crate::solver::{Route, Solver, Unknown};

const HESITATIONS: usize = 3;

pub struct Review {
    pub route: Route,
    pub mistakes: Vec<Mistake>,
    /// What a game with no mistakes has to show instead.
    pub hesitations: Vec<Hesitation>,
    pub index: usize,
    /// The reasoning in the position of the chosen hesitation.
    pub hint: Option<Box<Hint>>,
    /// For the chosen mistake.
    pub correction: Option<Box<Correction>>,
    pub detail: Detail,
}

/// What the player has asked to see, besides the mistake and the better move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Detail {
    None,
    Chain,
    Chart,
}

impl Review {
    pub fn of(route: Route, times: &[u32], solver: &Solver) -> Result<Self, Unknown> {
        let mistakes = coach::mistakes(&route, solver)?;
        let mut hesitations = run::hesitations(times, HESITATIONS);
        hesitations.retain(|hesitation| mistakes.is_empty() && hesitation.millis > 0);
        let mut review = Self {
            route,
            mistakes,
            hesitations,
            hint: None,
            index: 0,
            correction: None,
            detail: Detail::None,
        };
        review.choose(0, solver);
        Ok(review)
    }

    pub fn mistake(&self) -> Option<&Mistake> {
        self.mistakes.get(self.index)
    }

    pub fn hesitation(&self) -> Option<&Hesitation> {
        self.hesitations.get(self.index)
    }

    /// How many mistakes or hesitations there are to go through.
    pub const fn stops(&self) -> usize {
        self.mistakes.len() + self.hesitations.len()
    }

    /// The moves made before the chosen stop, or all of them if there is none.
    pub fn moves(&self) -> u128 {
        let mistake = self.mistake().map(|mistake| mistake.number);
        let number = mistake.or(self.hesitation().map(|hesitation| hesitation.number));
        number.map_or(self.route.len(), |number| number - 1)
    }

    pub fn position(&self) -> Position {
        self.route
            .position_after(self.moves())
            .unwrap_or(self.route.end())
    }

    /// The reasoning at the chosen stop, if it has been asked for.
    pub fn reasoning(&self) -> Option<Reasoning<'_>> {
        match &self.correction {
            _ if self.detail != Detail::Chain => None,
            Some(correction) => Some(correction.reasoning()),
            None => Some(Reasoning::of(&self.hint.as_ref()?.chain)),
        }
    }

    pub fn is_played_again_by(&self, action: Action) -> bool {
        action == Action::Restart || (action == Action::Select && self.stops() > 0)
    }

    pub fn act(&mut self, action: Action, solver: &Solver) -> Handled<ModeRequest> {
        match action {
            Action::Left | Action::Up => self.choose(self.index.saturating_sub(1), solver),
            Action::Right | Action::Down => self.choose(self.index + 1, solver),
            Action::Start => self.choose(0, solver),
            Action::End => self.choose(self.stops().saturating_sub(1), solver),
            Action::Recursion => self.toggle(Detail::Chart),
            Action::Hint => self.toggle(Detail::Chain),
            Action::Select if self.stops() > 0 => {
                return Handled::Asking(ModeRequest::RetryFrom(self.moves()));
            }
            Action::Select | Action::Review => return Handled::Asking(ModeRequest::Leave),
            Action::Restart => return Handled::Asking(ModeRequest::LeaveAndPass),
            _ => {}
        }
        Handled::Yes
    }

    fn toggle(&mut self, detail: Detail) {
        self.detail = if self.detail == detail {
            Detail::None
        } else {
            detail
        };
    }

    fn choose(&mut self, index: usize, solver: &Solver) {
        self.index = index.min(self.stops().saturating_sub(1));
        if self.hesitation().is_some()
            && let Ok(hint) = Hint::at(&self.position(), solver)
        {
            self.hint = hint.map(Box::new);
        }
        if let Some(mistake) = self.mistake() {
            self.correction = Correction::of(mistake, &self.route, solver).map(Box::new);
        }
    }
}
