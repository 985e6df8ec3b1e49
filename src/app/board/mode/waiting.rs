//! What the player asked for that has to wait for the search.

use super::autoplay::{Playback, faster, slower};
use super::request::ModeRequest;
use crate::app::data::handled::Handled;
use crate::app::data::notice::Advice;
use crate::settings::Action;

pub enum Awaited {
    /// The solver's run, which will start like this.
    Solve(Playback),
    Hint,
    Review,
}

impl Awaited {
    pub const fn advice(&self) -> Advice {
        match self {
            Self::Solve(_) => Advice::Solution,
            Self::Hint => Advice::Hint,
            Self::Review => Advice::Review,
        }
    }

    pub fn act(&mut self, action: Action) -> Handled<ModeRequest> {
        match (self, action) {
            (_, Action::Coach) => Handled::No,
            (Self::Solve(playback), _) => prepare(playback, action),
            (_, Action::Up | Action::Down) => Handled::Yes,
            _ => Handled::Asking(ModeRequest::LeaveAndPass),
        }
    }
}

/// The keys that would steer the playback set up how it will start.
fn prepare(playback: &mut Playback, action: Action) -> Handled<ModeRequest> {
    match action {
        Action::Up => playback.speed = faster(playback.speed),
        Action::Down => playback.speed = slower(playback.speed),
        Action::Select | Action::Pause => playback.paused = !playback.paused,
        Action::Peg(_) | Action::Move(_) | Action::Undo | Action::Hint | Action::Restart => {
            return Handled::Asking(ModeRequest::LeaveAndPass);
        }
        _ => {}
    }
    Handled::Yes
}
