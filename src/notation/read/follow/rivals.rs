//! The other ways in which a list could be read, replayed beside it. A rival never takes the list's
//! place. It can only show that the verdict depends on the reading, and then there is none.

use super::ending::CONVINCING;
use crate::notation::read::error::Doubt;
use crate::notation::read::scan::{Item, Setting};
use crate::notation::{ListedMove, ReadError};
use crate::puzzle::{Position, Puzzle};

/// The rules soon end most rivals, so this is seldom reached.
const MOST_RIVALS: usize = 64;

/// Where a rival first parted from the list.
type Parting = (Doubt, Item);

struct Rival {
    position: Position,
    parting: Parting,
    /// The moves that it has made since the list broke a rule.
    lead: usize,
}

/// In its methods, `own` is where the list itself has led, if it is legal so far.
pub struct Rivals {
    puzzle: Puzzle,
    replays: Vec<Rival>,
    /// A reading that nothing in the list can rule out.
    unbeatable: Option<Parting>,
    /// With this as a move, a list that stops short might have broken a rule instead.
    passed_over: Option<Parting>,
    /// A plan that may stand for moves, unless the next move can do without them.
    pub plan: Option<Item>,
}

impl Rivals {
    pub const fn new(puzzle: &Puzzle) -> Self {
        Self {
            puzzle: *puzzle,
            replays: Vec::new(),
            unbeatable: None,
            passed_over: None,
            plan: None,
        }
    }

    pub fn add_unbeatable(&mut self, doubt: Doubt, item: &Item) {
        self.unbeatable.get_or_insert((doubt, item.clone()));
    }

    /// Adds the readings in which `item` is the move that it names, or any move if it names none.
    pub fn take_in(&mut self, item: &Item, named: Option<ListedMove>, own: Option<Position>) {
        let doubt = named.map_or(Doubt::Unread, |_| Doubt::MoveOrRemark);
        if item.peg_count() > 0 {
            self.passed_over = Some((doubt, item.clone()));
        }
        // A line that we have cut up may have been cut in the wrong place.
        if item.setting != Setting::Alone && named.is_some() && own.is_some() {
            self.add_unbeatable(doubt, item);
        }
        let rules = self.puzzle.rules();
        for (start, parting) in self.readings((doubt, item.clone()), own) {
            for (way, next) in rules.moves(&start) {
                if named.is_none_or(|named| named.pegs() == (way.from(), way.to())) {
                    self.add(next, parting.clone());
                }
            }
        }
    }

    /// Adds the readings in which `item` is no move. The list has made it, from `before`.
    pub fn leave_out(
        &mut self,
        item: &Item,
        listed: &ListedMove,
        before: Option<Position>,
        own: Option<Position>,
    ) {
        let readings = self.readings((Doubt::MoveOrRemark, item.clone()), before);
        self.follow(listed, own);
        if before.is_some() && own.is_none() {
            self.add_unbeatable(Doubt::MoveOrRemark, item);
        }
        for (position, parting) in readings {
            self.add(position, parting);
        }
    }

    /// Where each rival is, and the list itself, which would part from them now.
    fn readings(&self, parting: Parting, own: Option<Position>) -> Vec<(Position, Parting)> {
        let reading = |rival: &Rival| (rival.position, rival.parting.clone());
        let own = own.map(|position| (position, parting));
        self.replays.iter().map(reading).chain(own).collect()
    }

    fn add(&mut self, position: Position, parting: Parting) {
        let is_new = self.replays.iter().all(|rival| rival.position != position);
        if is_new && self.replays.len() < MOST_RIVALS {
            self.replays.push(Rival {
                position,
                parting,
                lead: 0,
            });
        }
    }

    /// Makes a move that every reading has.
    #[inline]
    pub fn follow(&mut self, listed: &ListedMove, own: Option<Position>) {
        if let Some(plan) = self.plan.take().filter(|_| own.is_none()) {
            self.add_unbeatable(Doubt::LeftOut, &plan);
        }
        self.replays.retain_mut(|rival| {
            let Ok((_, next)) = listed.apply(self.puzzle.rules(), &rival.position) else {
                return false;
            };
            rival.position = next;
            rival.lead += usize::from(own.is_none());
            // One that made up a move had the choice of several, so it may last a while by luck.
            let is_made_up = rival.parting.0 == Doubt::Unread;
            if rival.lead > if is_made_up { CONVINCING } else { 0 } {
                self.unbeatable.get_or_insert_with(|| rival.parting.clone());
            }
            Some(next) != own
        });
    }

    /// The refusal, if the list has failed and another reading of it might not have.
    pub fn objection(&self, own: Option<Position>) -> Option<ReadError> {
        let goal = self.puzzle.goal();
        let does_better = |rival: &&Rival| own.is_none() || rival.position == goal;
        let better = self.replays.iter().find(does_better);
        let parting = self.unbeatable.as_ref().or(better.map(|it| &it.parting));
        let (doubt, item) = parting.or(own.and(self.passed_over.as_ref()))?;
        (own != Some(goal)).then(|| doubt.about(item))
    }
}
