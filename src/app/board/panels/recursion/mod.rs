//! What the recursion panel shows: the plan, the code and the calls at one stop.

pub mod code;

use self::code::{Language, SourceCode};
use crate::app::board::Board;
use crate::app::wording::hints;
use crate::game::coaching::chain::Chain;
use crate::notation::words::counted;
use crate::solver::trace::{Line, Stop};
use crate::solver::{Call, Route, Unknown};

/// A plan may have hundreds of calls, and only this many around the running one are listed.
const PLAN_WINDOW: usize = 5;

pub struct Recursion {
    /// There is no stop if there is nothing to move.
    pub stop: Result<Option<Stop>, Unknown>,
    pub plan: Option<Plan>,
    pub code: Option<SourceCode>,
    /// How many disks the puzzle has. It has no tree if it is solved by a search.
    pub tree_disks: Option<u8>,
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
        let puzzle = board.puzzle();
        Self {
            tree_disks: (!puzzle.rules().variant().has_two_colours()).then_some(puzzle.disks()),
            stop,
            plan,
            code: language.and_then(|language| SourceCode::of(puzzle.rules(), language)),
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
            aim: chain.map(|chain| hints::aim(&chain).to_string()),
            length,
            calls: route.calls_from(first).take(PLAN_WINDOW).collect(),
            first,
        })
    }
}

/// What the lit line is about to do, in words.
pub fn explain(stop: &Stop) -> String {
    let frame = stop.running();
    let call = frame.call();
    let task = |call: Call| format!("{} from {}", counted(call.disks(), "disk"), call.movement);
    let part = |index: usize| call.parts().nth(index).unwrap_or(call);
    match frame.line() {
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
        Line::Calling(index) => format!("This line makes a call, to move {}", task(part(index))),
        Line::Moving(index) => {
            let step = part(index);
            format!(
                "This line moves disk {} from {}",
                step.largest, step.movement
            )
        }
        Line::Returning => "The base case has made its move".to_owned(),
        Line::Leaving => format!("The call has moved {}, and returns", task(call)),
    }
}
