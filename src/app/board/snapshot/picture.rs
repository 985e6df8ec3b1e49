//! What the picture of a board shows: the disks, and the marks on them.

use super::extras::Extras;
use crate::app::board::Board;
use crate::app::board::animation::flight::Flight;
use crate::app::board::mode::hand::HintLevel;
use crate::app::board::mode::review::Review;
use crate::app::board::sight::Disks;
use crate::app::data::context::Context;
use crate::game::coaching::chain::Link;
use crate::puzzle::{Disk, Move, Peg, Position, Puzzle, Rules};
use crate::solver::Call;
use std::iter;

#[derive(Clone)]
pub struct PictureView {
    pub rules: Rules,
    pub disks: Disks,
    pub goal: Position,
    /// The goal is marked on the pegs, as it has no picture of its own.
    pub marks_goal: bool,
    /// These disks are ticked, as being in their places.
    pub ticked: Vec<Disk>,
    pub cursor: Option<Peg>,
    pub flight: Option<Flight>,
    /// The disk that is pointed at.
    pub marked: Option<Disk>,
    /// The running call. Its roles label the pegs, and its own disks stand out.
    pub call: Option<Call>,
    /// There may be such a call, so a row is kept for its roles.
    pub has_roles: bool,
    /// So many of the smallest sizes move too fast to be seen in any one place.
    pub blurred_sizes: u8,
    pub has_gold_disks: bool,
    /// The disks of these links are labelled with where they go next.
    pub links: Vec<Link>,
    pub arrows: Vec<Arrow>,
    /// So many disks go with the move that an arrow advises.
    pub advised_height: u8,
    pub triumph: Option<Celebration>,
}

/// A move drawn above the pegs.
#[derive(Clone)]
pub struct Arrow {
    pub movement: Move,
    pub kind: ArrowKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ArrowKind {
    Hint,
    Better,
    Played,
}

/// A tower that has been won.
#[derive(Clone, Copy)]
pub struct Celebration {
    /// How far the animation has come, from 0 to 1, while it runs.
    pub progress: Option<f32>,
    /// The game wasted nothing, or set a best.
    pub has_sparks: bool,
}

impl PictureView {
    pub fn still(puzzle: &Puzzle, disks: Disks) -> Self {
        Self {
            rules: puzzle.rules(),
            disks,
            goal: puzzle.goal(),
            marks_goal: true,
            ticked: Vec::new(),
            has_roles: false,
            cursor: None,
            flight: None,
            marked: None,
            call: None,
            blurred_sizes: 0,
            has_gold_disks: false,
            links: Vec::new(),
            arrows: Vec::new(),
            advised_height: 1,
            triumph: None,
        }
    }

    /// A picture of the goal alone. A disk is ticked if it and all under it are in their places.
    pub fn of_the_goal(&self) -> Self {
        let mut ticked: Vec<Disk> = Vec::new();
        if let Some(position) = self.disks.position().filter(|_| self.blurred_sizes == 0) {
            for &peg in self.rules.pegs() {
                let pairs = iter::zip(self.goal.bottom_up(peg), position.bottom_up(peg));
                ticked
                    .extend(pairs.map_while(|(wanted, there)| (wanted == there).then_some(there)));
            }
        }
        let puzzle =
            Puzzle::new(self.rules, self.goal, self.goal).expect("the goal fits its rules");
        Self {
            marks_goal: false,
            ticked,
            ..Self::still(&puzzle, Disks::Shown(self.goal))
        }
    }

    pub fn all_disks(&self) -> impl Iterator<Item = Disk> {
        let pegs = self.rules.pegs().iter();
        pegs.flat_map(|&peg| self.goal.stack(peg))
    }

    /// Whether each peg lists its part of the goal.
    pub fn lists_goal(&self) -> bool {
        self.marks_goal && self.goal.tower_peg().is_none()
    }

    /// Whether something is written under each peg's label: its role, or its part of the goal.
    pub fn has_notes(&self) -> bool {
        self.has_roles || self.lists_goal()
    }

    pub fn of(board: &Board, extras: &Extras, cx: &Context) -> Self {
        let mut picture = Self::still(&board.puzzle(), board.disks());
        picture.has_roles = board.open_panels(cx.window).recursion;
        picture.has_gold_disks = extras.has_gold_disks;
        picture.marks_goal = !extras.has_gold_disks;
        if let Some(reasoning) = &extras.reasoning {
            let links = &reasoning.chain.links;
            picture.links = links[..reasoning.answered.unwrap_or(links.len())].to_vec();
            picture.marked = reasoning.answered.map(|asked| links[asked].disk);
        }
        let elsewhere = board
            .feedback()
            .preview
            .or(board.mode().review().map(Review::position));
        if let Some(correction) = extras.correction {
            picture.disks = Disks::Shown(correction.position);
            // The sky has room for the moves or for the reasoning.
            if extras.reasoning.is_none() {
                picture.add_arrow(correction.better.movement, ArrowKind::Better);
                picture.advised_height = correction.better.height;
                picture.add_arrow(correction.played, ArrowKind::Played);
            }
        } else if let Some(position) = elsewhere {
            picture.disks = Disks::Shown(position);
        } else {
            picture.add_the_present(board, extras, cx);
        }
        picture
    }

    /// Adds what is going on in the board's own position.
    fn add_the_present(&mut self, board: &Board, extras: &Extras, cx: &Context) {
        let (mode, animator) = (board.mode(), &board.feedback().animator);
        let moving = animator
            .motion
            .as_ref()
            .and_then(|motion| Flight::of(motion, cx.now));
        self.flight = moving.or_else(|| mode.hand()?.flight());
        self.blurred_sizes = mode
            .autoplay()
            .map_or(0, |autoplay| autoplay.blurred_sizes(self.rules));
        if let Some(frame) = animator.cascade.as_ref().and_then(|it| it.at(cx.now)) {
            self.disks = Disks::Shown(frame.position);
            (self.flight, self.blurred_sizes) = (frame.flight, frame.blurred_sizes);
        } else if board.is_solved() {
            let is_shortest = !board.minimum().is_ok_and(|minimum| board.moves() > minimum);
            self.triumph = (board.moves() > 0).then(|| Celebration {
                progress: animator.celebration(cx.now),
                has_sparks: is_shortest || extras.result.is_some_and(|it| it.card.is_new_best()),
            });
        } else if let Some(hand) = mode.hand() {
            self.cursor = Some(hand.cursor);
            if let Some(shown) = hand
                .hint
                .as_ref()
                .filter(|shown| shown.level == HintLevel::Move)
            {
                self.marked = Some(shown.hint.disk);
                self.add_arrow(shown.hint.movement, ArrowKind::Hint);
                self.advised_height = shown.hint.height;
            }
        } else if let Some(autoplay) = mode.solving()
            && autoplay.can_be_followed()
            && self.has_roles
            && let Some(stop) = autoplay.stop()
            && !stop.running().is_bare_move()
        {
            self.call = Some(stop.running().call());
        }
    }

    pub fn add_arrow(&mut self, movement: Move, kind: ArrowKind) {
        self.arrows.push(Arrow { movement, kind });
    }
}
