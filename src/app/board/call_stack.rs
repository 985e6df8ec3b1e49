//! The calls that are running during one move of a solution.

use crate::solver::{Call, PlacedCall, Route};

/// A plan may have hundreds of calls, and only this many around the running one are listed.
const PLAN_WINDOW: usize = 5;

pub struct CallStack {
    /// Outermost first, and empty if there is nothing to move.
    pub levels: Vec<Level>,
    /// The innermost call that is more than one move.
    pub innermost: Option<Call>,
}

/// A running call, with its parts.
pub struct Level {
    pub heading: Heading,
    pub parts: Vec<Call>,
    /// Which of the parts is running.
    pub running: usize,
}

pub enum Heading {
    Call(Call),
    /// The route's own list of calls, of which `number` is running.
    Plan {
        number: usize,
        length: usize,
    },
}

impl CallStack {
    /// The stack during the move with this number, counted from 1.
    pub fn during(route: &Route, number: u128) -> Self {
        let stack: Vec<PlacedCall> = route.stack(number).collect();
        let mut levels: Vec<Level> = Vec::new();
        let is_one_recursion = route.call_count() == 1 && stack.len() > 1;
        if let Some(outermost) = stack.first()
            && !is_one_recursion
        {
            levels.push(plan(route, outermost.index));
        }
        for (caller, running) in stack.iter().zip(stack.iter().skip(1)) {
            levels.push(Level {
                heading: Heading::Call(caller.call),
                parts: caller.call.parts().collect(),
                running: running.index,
            });
        }
        let innermost = stack.iter().rev().nth(1).map(|placed| placed.call);
        Self { levels, innermost }
    }

    /// Whether the route is a plan of several calls, and not one recursion.
    pub fn has_several_calls(&self) -> bool {
        let outermost = self.levels.first().map(|level| &level.heading);
        matches!(outermost, Some(Heading::Plan { length: 2.., .. }))
    }
}

fn plan(route: &Route, running: usize) -> Level {
    let last_window = route.call_count().saturating_sub(PLAN_WINDOW);
    let first = running.saturating_sub(PLAN_WINDOW / 2).min(last_window);
    Level {
        heading: Heading::Plan {
            number: running + 1,
            length: route.call_count(),
        },
        parts: route.calls_from(first).take(PLAN_WINDOW).collect(),
        running: running - first,
    }
}
