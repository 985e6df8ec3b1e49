//! The recursion as a debugger sees it: a stack of calls, each at some line.
//!
//! Nothing is run or recorded. A [`Stop`] is worked out from the route's calls, so a step either
//! way, or a jump to any move, costs O(disks).

use super::{Call, PlacedCall, Route};

/// What a call is doing. A number is the place of one of the call's parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Line {
    Entering,
    /// Asking whether this is the base case.
    Testing,
    /// Choosing how to divide, where the rules leave a choice.
    Choosing,
    Calling(usize),
    /// That part has returned.
    Returned(usize),
    /// The move has been made.
    Moved(usize),
    /// Leaving the base case.
    Returning,
}

#[derive(Clone, Debug)]
pub struct Frame {
    pub(crate) placed: PlacedCall,
    parts: Vec<Call>,
    /// Every line that the call goes through, in order.
    lines: Vec<Line>,
    at: usize,
}

impl Frame {
    fn new(placed: PlacedCall) -> Self {
        let call = placed.call;
        let parts: Vec<Call> = call.parts().collect();
        let mut lines = vec![Line::Entering, Line::Testing];
        if call.disks() == 1 {
            lines.extend((0..call.len() as usize).map(Line::Moved));
            lines.push(Line::Returning);
        } else {
            let has_extra_pegs = call.rules.peg_count() > 3;
            if has_extra_pegs || call.rules.restricts_moves() {
                lines.push(Line::Choosing);
            }
            for (index, part) in parts.iter().enumerate() {
                if has_extra_pegs || part.smallest == call.smallest {
                    lines.extend([Line::Calling(index), Line::Returned(index)]);
                } else {
                    lines.push(Line::Moved(index));
                }
            }
        }
        Self {
            placed,
            parts,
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
            parts: Vec::new(),
            lines: vec![Line::Entering, Line::Moved(0)],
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

    /// The call's parts and how many of them are over. There are none until it has begun on them.
    pub fn unfolded(&self) -> (&[Call], usize) {
        self.parts_done()
            .map_or((&[], 0), |done| (&self.parts, done))
    }

    fn parts_done(&self) -> Option<usize> {
        match self.line() {
            Line::Entering | Line::Testing | Line::Choosing => None,
            Line::Calling(part) => Some(part),
            Line::Returned(part) | Line::Moved(part) => Some(part + 1),
            Line::Returning => Some(self.call().len() as usize),
        }
    }

    fn part(&self, index: usize) -> Option<PlacedCall> {
        self.placed.parts().nth(index)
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

    /// The line that makes a move. For move 0 it is the very start. An empty route has no stops.
    pub fn at_move(route: &Route, number: u128) -> Option<Self> {
        let mut calls = route.stack(number.max(1));
        let mut stop = Self::in_frame(Frame::outermost(calls.next()?));
        if number == 0 {
            return Some(stop);
        }
        stop.running.go_to(Line::Moved(0));
        for placed in calls {
            if stop.running.lines.contains(&Line::Calling(placed.index)) {
                stop.running.go_to(Line::Calling(placed.index));
                stop.enter(Frame::new(placed));
                stop.running.go_to(Line::Moved(0));
            } else {
                stop.running.go_to(Line::Moved(placed.index));
            }
        }
        Some(stop)
    }

    /// Where things rest after a move: a base case that has made its move has returned.
    pub fn after_move(route: &Route, number: u128) -> Option<Self> {
        let mut stop = Self::at_move(route, number)?;
        let is_base_case_over =
            stop.running.call().disks() == 1 && stop.running.placed.ends() == number;
        if number == route.len() {
            stop.finish(stop.depth());
        } else if is_base_case_over {
            stop.finish(1);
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
        let frame = &self.running;
        let done = frame.parts_done().unwrap_or(0);
        if done == 0 {
            return frame.placed.begins;
        }
        frame.part(done - 1).unwrap_or(frame.placed).ends()
    }

    /// Runs one line, into a call or out of one.
    pub fn step(&mut self, route: &Route) {
        if let Line::Calling(index) = self.running.line()
            && let Some(part) = self.running.part(index)
        {
            self.enter(Frame::new(part));
        } else if !self.running.is_finished() {
            self.running.at += 1;
        } else if !self.callers.is_empty() {
            self.finish(1);
        } else if let Some(next) = route.stack(self.running.placed.ends() + 1).next() {
            self.running = Frame::outermost(next);
        }
    }

    /// Takes back [`Self::step`].
    pub fn step_back(&mut self, route: &Route) {
        if self.running.at > 0 {
            let left = self.running.line();
            self.running.at -= 1;
            if let Line::Returned(index) = left
                && let Some(part) = self.running.part(index)
            {
                self.enter(Frame::new(part).at_its_end());
            }
        } else if let Some(caller) = self.callers.pop() {
            self.running = caller;
        } else if let Some(earlier) = route.stack(self.running.placed.begins).next() {
            self.running = Frame::outermost(earlier).at_its_end();
        }
    }

    /// Ends the running call.
    pub fn step_over(&mut self, route: &Route) {
        if self.callers.is_empty() && self.running.is_finished() {
            self.step(route);
        }
        self.finish(1);
    }

    /// Ends the running call and its caller. The caller of an outermost call is the whole route.
    pub fn step_out(&mut self, route: &Route) {
        if !self.callers.is_empty() {
            self.finish(2);
        } else if let Some(end) = Self::after_move(route, route.len()) {
            *self = end;
        }
    }

    fn enter(&mut self, frame: Frame) {
        self.callers
            .push(std::mem::replace(&mut self.running, frame));
    }

    /// Ends so many of the innermost calls. The outermost has nowhere to return to, and stays.
    fn finish(&mut self, calls: usize) {
        for _ in 0..calls.min(self.depth()) {
            match self.callers.pop() {
                Some(caller) => {
                    self.running = caller;
                    self.running.at += 1;
                }
                None => self.running.at = self.running.lines.len() - 1,
            }
        }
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
                    let is_move = matches!(stop.running().line(), Line::Moved(_));
                    assert_eq!(stop.moves(), before.moves() + u128::from(is_move));
                    assert!(stop.depth().abs_diff(before.depth()) <= 1);
                    if is_move {
                        let sought = Stop::at_move(&route, stop.moves()).unwrap();
                        assert_eq!(place(&sought), place(&stop));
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
