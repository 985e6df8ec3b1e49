//! Following one list through the text, a move at a time.

use std::io::Read;

use super::judge::judge;
use super::missing;
use super::pattern::Pattern;
use super::progress::ListProgress;
use super::scout::{Finding, Scout};
use super::wordings::Wordings;
use crate::notation::read::infer::{Mention, ReadContext, Shape};
use crate::notation::read::scan::{HORIZON, Item, Items, Token};
use crate::notation::{ListedMove, ReadError};

/// A list has ended if this many items go by without a move.
const WIDEST_GAP: usize = 48;

type Found = Result<Mention, ReadError>;

pub struct Follower {
    wordings: Wordings,
    pub progress: ListProgress,
    pattern: Option<Pattern>,
    /// The first line between moves that was passed over, and may have been a move.
    suspect: Option<u64>,
}

impl Follower {
    pub fn new(shape: Shape, context: &ReadContext) -> Self {
        Self {
            wordings: Wordings::new(shape),
            progress: ListProgress::new(&context.puzzle),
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
        is_foreign && (shapes.len() > 1 && self.progress.moves <= 4 || self.progress.moves == 1)
    }

    /// The next move, or nothing at the end of the list. It goes on after an error, so that the
    /// rest of a spoilt list isn't taken for another.
    #[inline]
    pub fn next(
        &mut self,
        items: &mut Items<impl Read>,
        context: &ReadContext,
    ) -> Option<Result<ListedMove, ReadError>> {
        let matches = |text: &[u8], line: u64| {
            let (length, mention) = self.pattern.as_ref()?.read(text, line)?;
            (mention.step == self.progress.next_step()).then_some((length, mention))
        };
        let Some(mention) = items.read_raw(matches) else {
            return self.next_item(items, context);
        };
        self.progress.reach_line(mention.listed.line);
        self.progress.make(mention);
        Some(Ok(mention.listed))
    }

    /// An error, if the list has ended short of the goal and a line that it passed over may be why.
    pub fn closing_error(&mut self) -> Option<ReadError> {
        let suspect = self
            .suspect
            .take()
            .filter(|_| self.progress.stop().is_some());
        suspect.map(ReadError::unread_move)
    }

    #[inline(never)]
    fn next_item(
        &mut self,
        items: &mut Items<impl Read>,
        context: &ReadContext,
    ) -> Option<Result<ListedMove, ReadError>> {
        let (at, found) = match self.plain_move(items.ahead(1).first()?) {
            Some(mention) => (0, Ok(mention)),
            None => self.search(items.ahead(HORIZON), context)?,
        };
        let item = items.take(at)?;
        self.progress.reach(at, &item);
        self.progress.has_leftovers = item.links > self.shape().model.links.max(1);
        let is_repeatable =
            items.is_drained() && at == 0 && found.is_ok() && self.shape().fits(&item);
        self.pattern = is_repeatable
            .then(|| Pattern::new(self.shape(), &item))
            .flatten();
        match found {
            Ok(mention) => self.progress.make(mention),
            Err(_) => self.progress.lose_track(),
        }
        Some(found.map(|mention| mention.listed))
    }

    /// Nearly every item is simply the next move, and needs no look at what follows.
    fn plain_move(&self, item: &Item) -> Option<Mention> {
        let progress = &self.progress;
        let is_plain = progress.moves > 0 && !progress.is_break(0, item) && !progress.has_leftovers;
        let mention = self.wordings.sure_mention(item)?;
        (is_plain && !progress.counts_again(mention.step)).then_some(mention)
    }

    /// The first of `ahead` that belongs to the list, and its place. A list can only begin with
    /// the very next item.
    fn search(&mut self, ahead: &[Item], context: &ReadContext) -> Option<(usize, Found)> {
        let is_beginning = self.progress.moves == 0;
        if is_beginning {
            self.progress.usual_gap = self.scout(ahead, context).least_gap();
        }
        let reach = if is_beginning { 1 } else { WIDEST_GAP };
        for at in 0..ahead.len().min(reach) {
            let scout = self.scout(ahead, context);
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
        missing::at_the_end(&self.scout(ahead, context)).map(|(at, error)| (at, Err(error)))
    }

    const fn scout<'a>(&'a self, ahead: &'a [Item], context: &'a ReadContext) -> Scout<'a> {
        Scout {
            wordings: &self.wordings,
            progress: &self.progress,
            ahead,
            context,
        }
    }
}
