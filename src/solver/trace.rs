//! The recursion as a debugger sees it: a stack of calls, each at some line.
//!
//! Nothing is run or recorded. A [`Stop`] is worked out from the route's calls, so a step either
//! way, or a jump to any move, costs O(disks).

use super::{Call, PlacedCall, Route};

/// The line that a call is about to run. A number is the place of one of the call's parts.
///
/// These are the stops of Python's debugger: at a function's heading, before each of its lines, and
/// once more as it returns.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Entering,
    /// Asking whether this is the base case.
    Testing,
    /// Choosing how to divide, where the rules leave a choice.
    Choosing,
    Calling(usize),
    Moving(usize),
    /// The `return` of the base case.
    Returning,
    /// Every line has been run.
    Leaving,
}

#[derive(Clone, Debug)]
pub struct Frame {
    pub(crate) placed: PlacedCall,
    /// Every line that the call goes through, in order.
    pub(super) lines: Vec<Line>,
    at: usize,
}

impl Frame {
    pub(super) fn new(placed: PlacedCall) -> Self {
        let call = placed.call;

        let mut lines = vec![Line::Entering, Line::Testing];
        if call.disks() == 1 {
            lines.extend((0..call.len() as usize).map(Line::Moving));
            lines.push(Line::Returning);
        } else {
            let has_extra_pegs = call.rules.peg_count() > 3;
            if has_extra_pegs || call.rules.restricts_moves() {
                lines.push(Line::Choosing);
            }
            for (index, part) in call.parts().enumerate() {
                if has_extra_pegs || part.smallest == call.smallest {
                    lines.push(Line::Calling(index));
                } else {
                    lines.push(Line::Moving(index));
                }
            }
        }
        lines.push(Line::Leaving);
        Self {
            placed,
            lines,
            at: 0,
        }
    }

    /// One of a route's own calls. In a plan it may be a bare move, which calls nothing.
    fn outermost(placed: PlacedCall) -> Self {
        let call = placed.call;
        let is_tower = call.smallest == 1 && !call.rules.variant().has_two_colours();
        if is_tower || call.step().is_none() {
            return Self::new(placed);
        }
        Self {
            placed,
            lines: vec![Line::Moving(0), Line::Leaving],
            at: 0,
        }
    }

    pub fn line(&self) -> Line {
        self.lines[self.at]
    }

    pub const fn call(&self) -> Call {
        self.placed.call
    }

    pub fn is_bare_move(&self) -> bool {
        !self.lines.contains(&Line::Testing)
    }

    pub const fn is_finished(&self) -> bool {
        self.at + 1 == self.lines.len()
    }

    /// How many moves have been made when the call stands at its line.
    fn moves(&self) -> u128 {
        match self.line() {
            Line::Entering | Line::Testing | Line::Choosing => self.placed.begins,
            Line::Calling(index) | Line::Moving(index) => {
                self.part(index).unwrap_or(self.placed).begins
            }
            Line::Returning | Line::Leaving => self.placed.ends(),
        }
    }

    pub(super) fn part(&self, index: usize) -> Option<PlacedCall> {
        self.placed.parts().nth(index)
    }

    /// The call that the line makes, if it makes one.
    fn callee(&self) -> Option<Self> {
        match self.line() {
            Line::Calling(index) => self.part(index).map(Self::new),
            _ => None,
        }
    }

    fn go_to(&mut self, line: Line) {
        self.at = self
            .lines
            .iter()
            .position(|&ours| ours == line)
            .unwrap_or(self.at);
    }

    fn at_its_end(mut self) -> Self {
        self.at = self.lines.len() - 1;
        self
    }
}

/// A moment in the running of a route.
#[derive(Clone, Debug)]
pub struct Stop {
    /// Outermost first. Each is at the line that calls the next.
    callers: Vec<Frame>,
    running: Frame,
}

impl Stop {
    const fn in_frame(running: Frame) -> Self {
        Self {
            callers: Vec::new(),
            running,
        }
    }

    /// The line that is about to make a move. For move 0 it is the very start. An empty route has
    /// no stops.
    pub fn at_move(route: &Route, number: u128) -> Option<Self> {
        let mut calls = route.stack(number.max(1));
        let mut stop = Self::in_frame(Frame::outermost(calls.next()?));
        if number == 0 {
            return Some(stop);
        }
        stop.running.go_to(Line::Moving(0));
        for placed in calls {
            if stop.running.lines.contains(&Line::Calling(placed.index)) {
                stop.running.go_to(Line::Calling(placed.index));
                stop.enter(Frame::new(placed));
                stop.running.go_to(Line::Moving(0));
            } else {
                stop.running.go_to(Line::Moving(placed.index));
            }
        }
        Some(stop)
    }

    /// The heading of the call that has `depth` callers, and makes that move first.
    pub fn at_call(route: &Route, first_move: u128, depth: usize) -> Option<Self> {
        let Self {
            mut callers,
            running,
        } = Self::at_move(route, first_move)?;
        callers.push(running);
        callers.truncate(depth + 1);
        let running = Frame {
            at: 0,
            ..callers.pop()?
        };
        Some(Self { callers, running })
    }

    /// The line after the one that made a move. After the last move, all is over.
    pub fn after_move(route: &Route, number: u128) -> Option<Self> {
        let mut stop = Self::at_move(route, number)?;
        if number == route.len() {
            return Some(Self::in_frame(stop.outermost().clone().at_its_end()));
        }
        if number > 0 {
            stop.step(route);
        }
        Some(stop)
    }

    pub const fn running(&self) -> &Frame {
        &self.running
    }

    /// Outermost first, and ending in the running one.
    pub fn frames(&self) -> impl Iterator<Item = &Frame> {
        self.callers.iter().chain([&self.running])
    }

    pub fn outermost(&self) -> &Frame {
        self.callers.first().unwrap_or(&self.running)
    }

    pub const fn depth(&self) -> usize {
        self.callers.len() + 1
    }

    /// How many moves have been made.
    pub fn moves(&self) -> u128 {
        self.running.moves()
    }

    /// Runs one line, into a call or out of one.
    pub fn step(&mut self, route: &Route) {
        if let Some(callee) = self.running.callee() {
            self.enter(callee);
        } else if self.running.is_finished() {
            self.step_out(route);
        } else {
            self.running.at += 1;
        }
    }

    /// Takes back [`Self::step`].
    pub fn step_back(&mut self, route: &Route) {
        if self.running.at > 0 {
            self.running.at -= 1;
            if let Some(callee) = self.running.callee() {
                self.enter(callee.at_its_end());
            }
        } else if let Some(caller) = self.callers.pop() {
            self.running = caller;
        } else if let Some(earlier) = route.stack(self.running.placed.begins).next() {
            self.running = Frame::outermost(earlier).at_its_end();
        }
    }

    /// Runs one line with all that it calls. If that ends the call, it stops in the caller.
    pub fn step_over(&mut self, route: &Route) {
        let is_last_line = self.running.at + 2 >= self.running.lines.len();
        if is_last_line {
            self.step_out(route);
        } else {
            self.running.at += 1;
        }
    }

    /// Finishes the running call, and stops in its caller. An outermost call has none, so it stops
    /// at its own end, and from there at the next call of the route.
    pub fn step_out(&mut self, route: &Route) {
        if let Some(caller) = self.callers.pop() {
            self.running = caller;
            self.running.at += 1;
        } else if !self.running.is_finished() {
            self.running.go_to(Line::Leaving);
        } else if let Some(next) = route.stack(self.running.placed.ends() + 1).next() {
            self.running = Frame::outermost(next);
        }
    }

    fn enter(&mut self, frame: Frame) {
        self.callers
            .push(std::mem::replace(&mut self.running, frame));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::{Puzzle, Rules, Variant};
    use crate::solver::solve;

    fn place(stop: &Stop) -> Vec<(Call, u128, Line)> {
        stop.frames()
            .map(|frame| (frame.call(), frame.placed.begins, frame.line()))
            .collect()
    }

    #[test]
    fn stepping_by_line_makes_every_move_once_and_can_be_taken_back() {
        let sets = [
            (Variant::Classic, 3),
            (Variant::Classic, 5),
            (Variant::Cyclic, 3),
            (Variant::Adjacent, 3),
        ];
        for (variant, pegs) in sets {
            let tower = Puzzle::standard(Rules::new(variant, pegs).unwrap(), 4).unwrap();
            for puzzle in [tower, tower.scrambled(3).unwrap()] {
                let route = solve(&puzzle).unwrap();
                let end = place(&Stop::after_move(&route, route.len()).unwrap());
                let mut stop = Stop::at_move(&route, 0).unwrap();
                assert_eq!((stop.depth(), stop.moves()), (1, 0));
                while place(&stop) != end {
                    let before = stop.clone();
                    stop.step(&route);
                    let is_move = matches!(before.running().line(), Line::Moving(_));
                    assert_eq!(stop.moves(), before.moves() + u128::from(is_move));
                    assert!(stop.depth().abs_diff(before.depth()) <= 1);
                    if is_move {
                        let sought = Stop::at_move(&route, stop.moves()).unwrap();
                        assert_eq!(place(&sought), place(&before));
                    }
                    let mut over = before.clone();
                    over.step_over(&route);
                    let mut out = before.clone();
                    out.step_out(&route);
                    assert!(over.depth() <= before.depth() && over.moves() <= out.moves());
                    assert_eq!(out.depth(), (before.depth() - 1).max(1));
                    if !before.running().is_finished() {
                        assert_eq!(out.moves(), before.running().placed.ends());
                    }
                    let mut back = stop.clone();
                    back.step_back(&route);
                    assert_eq!(place(&back), place(&before));
                }
                assert_eq!(stop.moves(), route.len());
            }
        }
    }
}
