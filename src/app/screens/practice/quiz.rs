//! Building the chain link by link: the player names each disk's target.

use crate::app::board::panels::chain::{Parting, Reasoning};
use crate::app::data::message::{Message, Tone};
use crate::game::coaching::chain::{Chain, Link};
use crate::notation::words::capitalised;
use crate::puzzle::Peg;

pub struct Quiz {
    chain: Chain,
    answered: usize,
    wrong_answer: Option<Peg>,
}

impl Quiz {
    pub const fn new(chain: Chain) -> Self {
        Self {
            chain,
            answered: 0,
            wrong_answer: None,
        }
    }

    pub const fn begin_again(&mut self) {
        (self.answered, self.wrong_answer) = (0, None);
    }

    /// The link that is being asked for, or that was answered wrongly.
    fn asked(&self) -> Option<&Link> {
        self.chain.links.get(self.answered)
    }

    pub fn is_asking(&self) -> bool {
        self.asked().is_some() && !self.has_failed()
    }

    pub const fn has_failed(&self) -> bool {
        self.wrong_answer.is_some()
    }

    pub fn answer(&mut self, peg: Peg) {
        if self.asked().is_some_and(|link| link.target == peg) {
            self.answered += 1;
        } else {
            self.wrong_answer = Some(peg);
        }
    }

    fn previous(&self) -> Option<&Link> {
        self.chain.links.get(self.answered.checked_sub(1)?)
    }

    pub fn question(&self) -> Message {
        let so_far = match self.previous() {
            None => String::new(),
            Some(link) => format!("{}. ", capitalised(fact(link))),
        };
        match self.asked() {
            Some(link) => Tone::Hint.says(format!(
                "{so_far}Where must {} go?\nChoose that peg, even if the disk is on it already.",
                link.disk
            )),
            None => Tone::Good.says(format!("{so_far}It can move now, so make that move.")),
        }
    }

    /// Why the link that was answered wrongly has the target that it has.
    pub fn correction(&self) -> String {
        let Some(Link { disk, target, .. }) = self.asked() else {
            return String::new();
        };
        match self.previous() {
            None => format!("The goal is {target}, so that is where {disk} must be."),
            Some(larger) if larger.errand.is_none() => format!(
                "{}, so {disk} has the same target, {target}.",
                capitalised(fact(larger))
            ),
            Some(larger) => format!(
                "{}, so {disk} must wait on the spare peg, {target}.",
                capitalised(fact(larger))
            ),
        }
    }

    pub fn reasoning(&self) -> Reasoning<'_> {
        Reasoning {
            answered: self.is_asking().then_some(self.answered),
            parting: self.wrong_answer.map(|peg| Parting {
                link: self.answered,
                words: format!("you said {peg}"),
            }),
            ..Reasoning::of(&self.chain)
        }
    }
}

fn fact(link: &Link) -> String {
    match link.errand {
        Some(errand) => format!("{} goes from {}", link.disk, errand.movement),
        None => format!("{} stays on {}", link.disk, link.target),
    }
}
