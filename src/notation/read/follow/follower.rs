//! Following one list through the text, a move at a time.

use std::io::Read;

use super::judge::judge;
use super::missing;
use super::pattern::Pattern;
use super::scout::{Finding, Scout};
use super::trail::Trail;
use super::wordings::Wordings;
use crate::notation::read::infer::{Mention, Shape, Task};
use crate::notation::read::scan::{HORIZON, Item, Items, Token};
use crate::notation::{ListedMove, ReadError};

/// A list has ended if this many items go by without a move.
const WIDEST_GAP: usize = 48;

type Found = Result<Mention, ReadError>;

pub struct Follower {
    wordings: Wordings,
    pub trail: Trail,
    pattern: Option<Pattern>,
    /// The first line between moves that was passed over, and may have been a move.
    suspect: Option<u64>,
}

impl Follower {
    pub fn new(shape: Shape, task: &Task) -> Self {
        Self {
            wordings: Wordings::new(shape),
            trail: Trail::new(&task.puzzle),
            pattern: None,
            suspect: None,
        }
    }

    pub fn shape(&self) -> &Shape {
        self.wordings.main()
    }

    /// Whether the list is a few lines in words that we don't know, too unlike to show a shape.
    pub fn is_patchwork(&self) -> bool {
        let shapes = self.wordings.all();
        let is_foreign = shapes
            .iter()
            .any(|shape| shape.model.has(Token::is_unknown_word));
        is_foreign && (shapes.len() > 1 && self.trail.moves <= 4 || self.trail.moves == 1)
    }

    /// The next move, or nothing at the end of the list. It goes on after an error, so that the
    /// rest of a spoilt list isn't taken for another.
    #[inline]
    pub fn next(
        &mut self,
        items: &mut Items<impl Read>,
        task: &Task,
    ) -> Option<Result<ListedMove, ReadError>> {
        let matches = |text: &[u8], line: u64| {
            let (length, mention) = self.pattern.as_ref()?.read(text, line)?;
            (mention.step == self.trail.next_step()).then_some((length, mention))
        };
        let Some(mention) = items.read_raw(matches) else {
            return self.next_item(items, task);
        };
        self.trail.reach_line(mention.listed.line);
        self.trail.make(mention);
        Some(Ok(mention.listed))
    }

    /// An error, if the list has ended short of the goal and a line that it passed over may be why.
    pub fn closing_error(&mut self) -> Option<ReadError> {
        let suspect = self.suspect.take().filter(|_| self.trail.stop().is_some());
        suspect.map(ReadError::unread_move)
    }

    #[inline(never)]
    fn next_item(
        &mut self,
        items: &mut Items<impl Read>,
        task: &Task,
    ) -> Option<Result<ListedMove, ReadError>> {
        let (at, found) = match self.plain_move(items.ahead(1).first()?) {
            Some(mention) => (0, Ok(mention)),
            None => self.search(items.ahead(HORIZON), task)?,
        };
        let item = items.take(at)?;
        self.trail.reach(at, &item);
        self.trail.has_leftovers = item.links > self.shape().model.links.max(1);
        let is_repeatable =
            items.is_drained() && at == 0 && found.is_ok() && self.shape().fits(&item);
        self.pattern = is_repeatable
            .then(|| Pattern::new(self.shape(), &item))
            .flatten();
        match found {
            Ok(mention) => self.trail.make(mention),
            Err(_) => self.trail.lose_track(),
        }
        Some(found.map(|mention| mention.listed))
    }

    /// Nearly every item is simply the next move, and needs no look at what follows.
    fn plain_move(&self, item: &Item) -> Option<Mention> {
        let trail = &self.trail;
        let is_plain = trail.moves > 0 && !trail.is_break(0, item) && !trail.has_leftovers;
        let mention = self.wordings.sure_mention(item)?;
        (is_plain && !trail.counts_again(mention.step)).then_some(mention)
    }

    /// The first of `ahead` that belongs to the list, and its place. A list can only begin with
    /// the very next item.
    fn search(&mut self, ahead: &[Item], task: &Task) -> Option<(usize, Found)> {
        let is_beginning = self.trail.moves == 0;
        if is_beginning {
            self.trail.usual_gap = self.scout(ahead, task).least_gap();
        }
        let reach = if is_beginning { 1 } else { WIDEST_GAP };
        for at in 0..ahead.len().min(reach) {
            let scout = self.scout(ahead, task);
            match judge(&scout, at) {
                Finding::Aside => {}
                Finding::Echo(wording) => self.wordings.learn_echo(*wording),
                Finding::Fault(error) => return Some((at, Err(error))),
                Finding::End => break,
                Finding::Move(mention, wording) => {
                    let unread = missing::before(&scout, at, &mention);
                    self.suspect = self.suspect.or(missing::suspect(&scout, at));
                    if let Some(wording) = wording {
                        self.wordings.learn(*wording);
                    }
                    return Some((at, unread.map_or(Ok(mention), Err)));
                }
            }
        }
        missing::at_the_end(&self.scout(ahead, task)).map(|(at, error)| (at, Err(error)))
    }

    const fn scout<'a>(&'a self, ahead: &'a [Item], task: &'a Task) -> Scout<'a> {
        Scout {
            wordings: &self.wordings,
            trail: &self.trail,
            ahead,
            task,
        }
    }
}
