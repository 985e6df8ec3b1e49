//! The unfinished games: one for each puzzle, and one for each recent day's daily.
//!
//! Several windows may share them, so a game is never simply written. A window tells how it has
//! changed one, and whatever else has happened to that game meanwhile is kept.

use jiff::civil::Date;

use super::history::{Attempt, Game};
use super::marks::{Mark, Marks};
use super::practice::progress::Progress;
use super::win::Win;
use crate::puzzle::Puzzle;

/// How many puzzles have their game kept.
pub const CAPACITY: usize = 20;
/// How many days have their daily kept. A flight or a wrong clock can bring a date back.
pub const DAILY_CAPACITY: usize = 5;

/// What a game is kept under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Puzzle(Puzzle),
    Daily(Date),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub slot: Slot,
    pub game: Game,
}

/// What one window has done to one game. The clocks must be stopped.
#[derive(Clone, Debug)]
pub struct Update {
    pub slot: Slot,
    /// The game as the window last knew it.
    pub before: Option<Game>,
    /// Missing once the game is won.
    pub after: Option<Game>,
    /// The win comes with the update, so that the two are saved as one.
    pub win: Option<Win>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedGames {
    /// The one that was played last comes first.
    pub games: Vec<SavedGame>,
    /// A game has been won since any of these was played.
    pub ends_in_a_win: bool,
}

impl SavedGames {
    pub fn get(&self, slot: Slot) -> Option<&Game> {
        let saved = self.games.iter().find(|saved| saved.slot == slot)?;
        Some(&saved.game)
    }

    /// The games of the Play screen, the latest first.
    pub fn unfinished(&self) -> impl Iterator<Item = &Game> {
        let is_a_puzzle = |saved: &&SavedGame| matches!(saved.slot, Slot::Puzzle(_));
        self.games
            .iter()
            .filter(is_a_puzzle)
            .map(|saved| &saved.game)
    }

    /// The game to go on with when none is named.
    pub fn last_played(&self) -> Option<&Game> {
        self.unfinished().next().filter(|_| !self.ends_in_a_win)
    }

    pub fn apply(&mut self, update: &Update) {
        if let (Some(before), Some(after)) = (&update.before, &update.after)
            && before.has_the_moves_of(after)
        {
            return self.update_details(update.slot, after);
        }
        if let Slot::Puzzle(_) = update.slot {
            self.ends_in_a_win = update.after.is_none();
        }
        let by_others = self.played_by_others(update);
        if update.after.is_none() && update.win.is_none() && !by_others.is_empty() {
            return;
        }
        let unseen = self.unseen_marks(update);
        self.games.retain(|saved| saved.slot != update.slot);
        if let Some(mut game) = update.after.clone() {
            game.attempt_mut().marks.extend(&unseen);
            game.put_behind(by_others);
            self.games.insert(
                0,
                SavedGame {
                    slot: update.slot,
                    game,
                },
            );
            self.drop_the_oldest();
        }
    }

    /// The win in `update`, with what happened in other windows, and with whether a daily had been
    /// rehearsed or played. `progress` is called only for a daily.
    pub fn settle_win(&self, update: &Update, progress: impl FnOnce() -> Progress) -> Option<Win> {
        let mut win = update.win.clone()?;
        let mut marks = self.unseen_marks(update);
        if let Slot::Daily(date) = update.slot {
            let progress = progress();
            let is_played = progress.daily_result(date).is_some();
            let is_begun_in_play = self.get(Slot::Puzzle(win.record.puzzle)).is_some();
            marks.add_if(
                Mark::Repeated,
                is_played || is_begun_in_play || progress.was_rehearsed(date),
            );
            win.daily.take_if(|_| is_played);
        }
        win.record.add_marks(&marks);
        if let Some(run) = &mut win.daily {
            run.marks.extend(&marks);
        }
        Some(win)
    }

    /// The marks that the game has earned in other windows.
    fn unseen_marks(&self, update: &Update) -> Marks {
        match update.slot {
            Slot::Puzzle(_) => self.unseen_in_play(update),
            Slot::Daily(_) => self.unseen_in_daily(update),
        }
    }

    /// A daily is one try in all windows together, so another line of play is a restart.
    fn unseen_in_daily(&self, update: &Update) -> Marks {
        let mut unseen = Marks::default();
        for attempt in self.get(update.slot).map_or(&[][..], Game::attempts) {
            unseen.share(&attempt.marks);
            unseen.copy_from(&attempt.marks, &[Mark::Undone, Mark::Rewound]);
        }
        unseen.add_if(Mark::Rewound, !self.played_by_others(update).is_empty());
        unseen
    }

    /// The game had help in another window, or it was won there. A restart is free of both.
    fn unseen_in_play(&self, update: &Update) -> Marks {
        let mut unseen = Marks::default();
        let known = update.before.as_ref();
        if let (Some(before), Some(after)) = (known, &update.after)
            && after.attempts().len() > before.attempts().len()
        {
            return unseen;
        }
        match (self.get(update.slot), known) {
            (Some(stored), Some(known)) => unseen.share(&stored.marks().without(known.marks())),
            (Some(stored), None) => unseen.share(stored.marks()),
            (None, Some(_)) => unseen.add(Mark::Repeated),
            (None, None) => {}
        }
        unseen
    }

    /// A clock that ran is no progress, so it counts only if nobody has moved since. Help always
    /// does.
    fn update_details(&mut self, slot: Slot, after: &Game) {
        let Some(SavedGame { game, .. }) = self.games.iter_mut().find(|saved| saved.slot == slot)
        else {
            return;
        };
        if game.moves() == after.moves() && game.attempt().route == after.attempt().route {
            let mut attempt = after.attempt().clone();
            attempt.marks.share(game.marks());
            attempt
                .marks
                .copy_from(game.marks(), &[Mark::Undone, Mark::Rewound]);
            *game.attempt_mut() = attempt;
            game.aids = after.aids;
        } else {
            game.attempt_mut().marks.share(after.marks());
        }
    }

    /// The attempts in the slot that the updating window has never seen.
    fn played_by_others(&self, update: &Update) -> Vec<Attempt> {
        let known = update
            .before
            .iter()
            .chain(&update.after)
            .flat_map(Game::attempts);
        let is_new = |attempt: &&Attempt| {
            !attempt.route.is_empty() && known.clone().all(|seen| seen.route != attempt.route)
        };
        let saved = self.get(update.slot).map_or(&[][..], Game::attempts);
        saved.iter().filter(is_new).cloned().collect()
    }

    fn drop_the_oldest(&mut self) {
        let mut puzzles = 0;
        let mut dailies = 0;
        self.games.retain(|saved| match saved.slot {
            Slot::Puzzle(_) => {
                puzzles += 1;
                puzzles <= CAPACITY
            }
            Slot::Daily(_) => {
                dailies += 1;
                dailies <= DAILY_CAPACITY
            }
        });
    }

    /// Takes up what other windows have saved, except in the slots that this one `is_playing`.
    pub fn refresh(&mut self, stored: Self, is_playing: impl Fn(Slot) -> bool) {
        self.games.retain(|saved| is_playing(saved.slot));
        let others = stored.games.into_iter();
        self.games
            .extend(others.filter(|saved| !is_playing(saved.slot)));
    }
}
