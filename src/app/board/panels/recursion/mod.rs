//! What the recursion panel shows: the plan, the code and the calls at one stop.

pub mod code;

use self::code::{Language, SourceCode};
use crate::app::board::Board;
use crate::app::wording::hints;
use crate::game::coaching::chain::Chain;
use crate::notation::words::counted;
use crate::puzzle::Peg;
use crate::solver::trace::{Line, Stop};
use crate::solver::{Call, Route, Unknown};

/// A plan may have hundreds of calls, and only this many around the running one are listed.
const PLAN_WINDOW: usize = 5;

pub struct Recursion {
    /// There is no stop if there is nothing to move.
    pub stop: Result<Option<Stop>, Unknown>,
    pub plan: Option<Plan>,
    pub code: Option<SourceCode>,
    /// The solver is playing, and can be stepped through.
    pub is_playing: bool,
}

/// A route that is several calls, and not one recursion.
pub struct Plan {
    /// What it is working towards.
    pub aim: Option<String>,
    pub length: usize,
    /// The calls around the running one, and the place of the first of them in the plan.
    pub calls: Vec<Call>,
    pub first: usize,
}

impl Recursion {
    /// The solver's stop if it is playing, and otherwise the one that it would start from.
    pub fn of(board: &Board, language: Option<Language>) -> Self {
        let solving = board.mode().solving();
        let from_here = || board.solver().route(&board.position());
        let with_plan = |route: &Route, stop: Option<Stop>| {
            let plan = stop
                .as_ref()
                .and_then(|stop| Plan::of(route, stop, from_here));
            (stop, plan)
        };
        let found = match solving {
            Some(autoplay) => Ok(with_plan(&autoplay.route, autoplay.stop())),
            None => from_here().map(|route| with_plan(&route, Stop::at_move(&route, 0))),
        };
        let (stop, plan) = match found {
            Ok((stop, plan)) => (Ok(stop), plan),
            Err(unknown) => (Err(unknown), None),
        };
        Self {
            stop,
            plan,
            code: language.and_then(|language| SourceCode::of(board.puzzle().rules(), language)),
            is_playing: solving.is_some(),
        }
    }
}

impl Plan {
    fn of(
        route: &Route,
        stop: &Stop,
        from_here: impl Fn() -> Result<Route, Unknown>,
    ) -> Option<Self> {
        let length = route.call_count();
        if length == 1 && !stop.running().is_bare_move() {
            return None;
        }
        let last_window = length.saturating_sub(PLAN_WINDOW);
        let first = stop
            .outermost()
            .placed
            .index
            .saturating_sub(1)
            .min(last_window);
        let chain = from_here().ok().and_then(|route| Chain::along(&route));
        Some(Self {
            aim: chain.map(|chain| hints::aim(&chain)),
            length,
            calls: route.calls_from(first).take(PLAN_WINDOW).collect(),
            first,
        })
    }
}

/// What a peg is to a call.
pub fn role(call: Call, peg: Peg) -> &'static str {
    if peg == call.movement.from() {
        "source"
    } else if peg == call.movement.to() {
        "target"
    } else if call.open_pegs().any(|open| open == peg) {
        "spare"
    } else {
        "in use"
    }
}

/// What the running line does, in words. A move is left to be told as any other is.
pub fn explain(stop: &Stop) -> Option<String> {
    let frame = stop.running();
    let call = frame.call();
    let task = |call: Call| format!("{} from {}", counted(call.disks(), "disk"), call.movement);
    let part = |index: usize| call.parts().nth(index).unwrap_or(call);
    Some(match frame.line() {
        Line::Entering if frame.is_bare_move() => {
            format!(
                "Next in the plan: disk {} from {}",
                call.largest, call.movement
            )
        }
        Line::Entering => format!("A call begins: move {}", task(call)),
        Line::Testing if call.disks() == 1 => "n is 1, so this is the base case".to_owned(),
        Line::Testing => format!("n is {}, so this is not the base case", call.disks()),
        Line::Choosing if call.rules.peg_count() > 3 => {
            format!(
                "k is {}, which gives the fewest moves known",
                part(0).disks()
            )
        }
        Line::Choosing if call.rules.links(call.movement) => {
            format!("A disk may go straight from {}", call.movement)
        }
        Line::Choosing => format!("No disk may go straight from {}", call.movement),
        Line::Calling(index) => {
            format!("This call waits, while another moves {}", task(part(index)))
        }
        Line::Returned(index) if part(index).disks() == 1 => {
            let base = part(index);
            format!(
                "The base case has moved disk {} from {}, and returned",
                base.largest, base.movement
            )
        }
        Line::Returned(index) => format!("The call that moved {} has returned", task(part(index))),
        Line::Returning => "The base case is done, and returns to its caller".to_owned(),
        Line::Moved(_) => return None,
    })
}
