//! Following one list through the text, a move at a time.

use std::io::Read;

use super::account::{Account, account_for};
use super::ending::is_of_later_list;
use super::pattern::Pattern;
use super::progress::ListProgress;
use super::recut::{has_a_preface, recut};
use super::rivals::Rivals;
use super::scout::{NEAR, Scout};
use super::wordings::Wordings;
use crate::notation::read::error::Doubt;
use crate::notation::read::infer::{Mention, ReadContext, Shape};
use crate::notation::read::scan::{HORIZON, Item, Items, Label};
use crate::notation::{ListedMove, ReadError};

pub type Found = Result<ListedMove, ReadError>;

pub struct Follower {
    pub wordings: Wordings,
    pub progress: ListProgress,
    pub rivals: Rivals,
    pattern: Option<Pattern>,
    /// A move that stands apart in its line. With more lines, they may be meant to be read down.
    second_column: Option<Item>,
}

impl Follower {
    /// `ahead` are the list's first items.
    pub fn new(shape: Shape, ahead: &[Item], context: &ReadContext) -> Self {
        let mut follower = Self {
            wordings: Wordings::new(shape),
            progress: ListProgress::new(&context.puzzle),
            rivals: Rivals::new(&context.puzzle),
            pattern: None,
            second_column: None,
        };
        follower.progress.usual_gap = follower.scout(ahead, context).least_gap();
        follower
    }

    /// Accounts for the last few items before the list. The error is a move among them.
    pub fn look_back(
        &mut self,
        before: &[Item],
        ahead: &[Item],
        context: &ReadContext,
    ) -> Option<ReadError> {
        let items = [before, ahead].concat();
        let first = self.wordings.sure_mention(&ahead[0]);
        let first_step = first.and_then(|first| first.step);
        for (at, item) in before.iter().enumerate() {
            match account_for(&self.scout(&items, context), at) {
                Account::Fault(error) => return Some(error),
                Account::Move(..) | Account::Likely(_) => {
                    return Some(Doubt::MoveOrRemark.about(item));
                }
                _ if first_step > Some(1) && item.peg_count() > 0 && !item.is_state() => {
                    return Some(Doubt::Unread.about(item));
                }
                account => self.pass_over(account, item),
            }
        }
        None
    }

    /// The next move, or nothing at the end of the list. It goes on after an error, so that the
    /// rest of a spoilt list isn't taken for another.
    #[inline]
    pub fn next(&mut self, items: &mut Items<impl Read>, context: &ReadContext) -> Option<Found> {
        let matches = |text: &[u8], line: u64| {
            let (length, mention) = self.pattern.as_ref()?.read(text, line)?;
            (mention.step == self.progress.next_step()).then_some((length, mention))
        };
        let Some(mention) = items.read_raw(matches) else {
            return self.next_item(items, context);
        };
        self.progress.reach_line(mention.listed.line);
        self.progress.in_one_wording += 1;
        Some(Ok(self.make(mention)))
    }

    #[inline]
    fn make(&mut self, mention: Mention) -> ListedMove {
        self.progress.make(mention);
        self.rivals.follow(&mention.listed, self.progress.position);
        mention.listed
    }

    #[inline(never)]
    fn next_item(&mut self, items: &mut Items<impl Read>, context: &ReadContext) -> Option<Found> {
        let (at, account) = self.search(items, context)?;
        let item = items.take(at)?;
        let shape = self.wordings.main();
        let is_repeatable = items.is_drained() && at == 0 && shape.fits(&item);
        self.pattern = is_repeatable.then(|| Pattern::new(shape, &item)).flatten();
        self.progress.in_one_wording += u64::from(shape.fits(&item));
        let account = self.mind_columns(account, &item, context);
        self.progress.reach(at, &item);
        match account {
            Account::Move(mention, wording) => {
                self.wordings.learn(wording);
                Some(Ok(self.make(mention)))
            }
            Account::Likely(mention) => {
                let before = self.progress.position;
                self.progress.make(mention);
                self.rivals
                    .leave_out(&item, &mention.listed, before, self.progress.position);
                self.wordings.odd_one = Some(item);
                Some(Ok(mention.listed))
            }
            Account::Fault(error) => {
                self.progress.lose_track();
                Some(Err(error))
            }
            _ => None,
        }
    }

    /// Columns are read across, but the text may mean them to be read down.
    fn mind_columns(&mut self, account: Account, item: &Item, context: &ReadContext) -> Account {
        let (Account::Move(mention, _) | Account::Likely(mention)) = account else {
            return account;
        };
        let is_next_line = item.line > self.progress.last_line;
        let is_next_column = item.line == self.progress.last_line && item.tokens[0].follows_gap;
        if is_next_column && self.progress.skips_to(mention.step) {
            return Account::Fault(Doubt::Columns.about(item));
        } else if is_next_column && mention.step.and(item.labelled(Label::Step)).is_none() {
            self.second_column.get_or_insert_with(|| item.clone());
        } else if is_next_line && let Some(second) = self.second_column.take() {
            self.rivals.add_unbeatable(Doubt::Columns, &second);
            // Three moves may be a solution whichever way they are read.
            if context.puzzle.disks() == 2 && self.progress.position.is_some() {
                return Account::Fault(Doubt::Columns.about(&second));
            }
        }
        account
    }

    /// The first item ahead that belongs to the list, and its place. A list can only begin with the
    /// very next item.
    fn search(
        &mut self,
        items: &mut Items<impl Read>,
        context: &ReadContext,
    ) -> Option<(usize, Account)> {
        let reach = if self.progress.moves == 0 { 1 } else { NEAR };
        for at in 0..reach {
            let is_inside = self.progress.moves > 0 && !self.progress.is_complete();
            let is_prefaced = |item: &&Item| is_inside && has_a_preface(item, &self.wordings);
            let prefaced = items.ahead(at + 1).get(at).filter(is_prefaced).cloned();
            recut(items, at, &self.wordings, &self.progress, context)?;
            if at == 0
                && prefaced.is_none()
                && let Some(mention) = self.plain_move(items.ahead(1).first()?)
            {
                return Some((0, Account::Move(mention, None)));
            }
            let scout = self.scout(items.ahead(HORIZON), context);
            let item = &scout.ahead[at].clone();
            let account = account_for(&scout, at);
            match account {
                Account::Move(mention, _) | Account::Likely(mention)
                    if is_of_later_list(&scout, at, &mention) =>
                {
                    // One move before the same list begins again is too little for a draft.
                    let is_a_draft =
                        self.progress.moves > 1 || scout.is_closed(at) || !mention.is_sure;
                    let doubt = Doubt::MoveOrRemark.about(self.progress.first.as_ref()?);
                    return (!is_a_draft).then_some((at, Account::Fault(doubt)));
                }
                Account::Move(..) | Account::Likely(_) | Account::Fault(_) => {
                    let doubt = prefaced.map(|item| Doubt::MoveOrRemark.about(&item));
                    return Some((at, doubt.map_or(account, Account::Fault)));
                }
                _ => self.pass_over(account, item),
            }
        }
        None
    }

    /// Nearly every item is simply the next move, and needs no look at what follows.
    fn plain_move(&self, item: &Item) -> Option<Mention> {
        let mention = self.wordings.sure_mention(item)?;
        let is_marked = self.progress.is_break(0, item) || self.progress.counts_again(mention.step);
        (!is_marked).then_some(mention)
    }

    /// Sets an item aside, and starts the rival readings in which it counts.
    fn pass_over(&mut self, account: Account, item: &Item) {
        let own = self.progress.position;
        match account {
            Account::Remark(mention) => self.rivals.take_in(item, Some(mention.listed), own),
            Account::Unread => self.rivals.take_in(item, None, own),
            Account::Gap(doubt) if own.is_some() => self.rivals.add_unbeatable(doubt, item),
            Account::Plan if own.is_some() => self.rivals.plan = Some(item.clone()),
            Account::Echo(wording) => self.wordings.echo = Some(*wording),
            _ => {}
        }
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
