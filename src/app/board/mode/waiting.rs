//! What the player asked for that has to wait for the search.

use super::autoplay::{Playback, faster, slower};
use super::request::ModeRequest;
use crate::settings::Action;

pub enum Awaited {
    /// The solver's run, which will start like this.
    Solve(Playback),
    Hint,
    Review,
}

impl Awaited {
    pub const fn name(&self) -> &'static str {
        match self {
            Self::Solve(_) => "Auto-solve",
            Self::Hint => "The hint",
            Self::Review => "The review",
        }
    }

    pub fn act(&mut self, action: Action) -> ModeRequest {
        match (self, action) {
            (_, Action::Coach) => ModeRequest::Pass,
            (Self::Solve(playback), _) => prepare(playback, action),
            (_, Action::Up | Action::Down) => ModeRequest::Nothing,
            _ => ModeRequest::LeaveAndPass,
        }
    }
}

/// The keys that would steer the playback set up how it will start.
fn prepare(playback: &mut Playback, action: Action) -> ModeRequest {
    match action {
        Action::Up => playback.speed = faster(playback.speed),
        Action::Down => playback.speed = slower(playback.speed),
        Action::Select | Action::Pause => playback.paused = !playback.paused,
        Action::Peg(_) | Action::Move(_) | Action::Undo | Action::Hint | Action::Restart => {
            return ModeRequest::LeaveAndPass;
        }
        _ => {}
    }
    ModeRequest::Nothing
}
