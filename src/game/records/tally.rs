//! What finished games add up to. Only games with no excuse count towards bests and averages.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::record::Record;
use super::run::SPLITS;
use crate::game::scramble;
use crate::puzzle::Puzzle;

/// The longest average is of this many games.
const RECENT_GAMES: usize = 12;

/// The games that are compared with each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Category {
    /// For a pool of scrambles, the standard puzzle with their rules and size.
    pub puzzle: Puzzle,
    pub is_pool: bool,
    pub is_blind: bool,
}

impl Category {
    pub fn new(puzzle: &Puzzle, is_blind: bool) -> Self {
        let is_pool = scramble::is_one(puzzle);
        let standard = Puzzle::standard(puzzle.rules(), puzzle.disks()).unwrap_or(*puzzle);
        Self {
            puzzle: if is_pool { standard } else { *puzzle },
            is_pool,
            is_blind,
        }
    }

    pub fn of(record: &Record) -> Self {
        Self::new(&record.puzzle, record.blind)
    }
}

/// What a game is ranked by. Less is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    /// Its time, or for a scramble its time for each needed move. Tower moves race with nobody.
    pub millis: Option<u64>,
    /// Its moves, or for a scramble its wasted moves.
    pub moves: u128,
}

impl Score {
    /// Gives nothing for a game that doesn't count.
    pub fn of(record: &Record) -> Option<Self> {
        let millis = Some(record.hundredths.saturating_mul(10)).filter(|_| record.tower_moves == 0);
        if record.unranked_reason().is_some() {
            return None;
        }
        if !scramble::is_one(&record.puzzle) {
            return Some(Self {
                millis,
                moves: record.moves,
            });
        }
        let minimum = record.minimum.filter(|&minimum| minimum > 0)?;
        Some(Self {
            millis: millis.map(|millis| (u128::from(millis) / minimum) as u64),
            moves: record.wasted()?,
        })
    }
}

#[derive(Clone, Debug, Default)]
pub struct Totals {
    pub games: u32,
    pub perfect: u32,
    /// The best time and the fewest moves, which may be of two games.
    pub best: Option<Score>,
    pub best_splits: Option<[u32; SPLITS]>,
    /// The latest first.
    recent_millis: Vec<u64>,
}

impl Totals {
    pub fn add(&mut self, record: &Record) {
        self.games += 1;
        self.perfect += u32::from(record.is_perfect());
        let Some(score) = Score::of(record) else {
            return;
        };
        let best = self.best.get_or_insert(score);
        best.moves = best.moves.min(score.moves);
        let Some(millis) = score.millis else {
            return;
        };
        best.millis = Some(best.millis.map_or(millis, |best| best.min(millis)));
        self.recent_millis.insert(0, millis);
        self.recent_millis.truncate(RECENT_GAMES);
        // The quarters of two scrambles have different lengths.
        if let Some(splits) = record.splits
            && !scramble::is_one(&record.puzzle)
        {
            for (best, split) in self
                .best_splits
                .get_or_insert(splits)
                .iter_mut()
                .zip(splits)
            {
                *best = split.min(*best);
            }
        }
    }

    /// The mean of the latest `games`, without the best and the worst of them.
    pub fn average_of(&self, games: usize) -> Option<u64> {
        let mut millis = self.recent_millis.get(..games)?.to_vec();
        millis.sort_unstable();
        Some(mean(&millis[1..games - 1]) as u64)
    }

    /// By what percentage the later half of the recent games is slower than the earlier half.
    /// It waits for all of them, as a few would only show chance.
    pub fn trend(&self) -> Option<f64> {
        let half = RECENT_GAMES / 2;
        let earlier = mean(self.recent_millis.get(half..RECENT_GAMES)?);
        (earlier > 0.0).then(|| 100.0 * (mean(&self.recent_millis[..half]) / earlier - 1.0))
    }

    pub fn sum_of_best_splits(&self) -> Option<u64> {
        Some(self.best_splits?.into_iter().map(u64::from).sum())
    }
}

fn mean(millis: &[u64]) -> f64 {
    millis.iter().map(|&millis| millis as f64).sum::<f64>() / millis.len().max(1) as f64
}

/// Gathers something for each category from records that are added oldest first.
pub struct Ledger<T> {
    /// Each with the number of its latest game.
    pages: HashMap<Category, (usize, T)>,
    games: usize,
}

impl<T: Default> Ledger<T> {
    pub fn new() -> Self {
        Self {
            pages: HashMap::new(),
            games: 0,
        }
    }

    pub fn page_for(&mut self, record: &Record) -> &mut T {
        self.games += 1;
        let (latest, page) = self.pages.entry(Category::of(record)).or_default();
        *latest = self.games;
        page
    }

    /// The category that was played last comes first.
    pub fn into_pages(self) -> impl Iterator<Item = (Category, T)> {
        let mut pages: Vec<(Category, (usize, T))> = self.pages.into_iter().collect();
        pages.sort_unstable_by_key(|(_, (latest, _))| Reverse(*latest));
        pages
            .into_iter()
            .map(|(category, (_, page))| (category, page))
    }
}

/// Every game of one category, oldest first.
#[derive(Clone, Debug)]
pub struct Tally {
    pub category: Category,
    pub games: Vec<Record>,
    pub totals: Totals,
}

impl Tally {
    pub fn all(records: Vec<Record>) -> Vec<Self> {
        let mut ledger: Ledger<Vec<Record>> = Ledger::new();
        for record in records {
            ledger.page_for(&record).push(record);
        }
        let tally = |(category, games): (Category, Vec<Record>)| {
            let mut totals = Totals::default();
            for game in &games {
                totals.add(game);
            }
            Self {
                category,
                games,
                totals,
            }
        };
        ledger.into_pages().map(tally).collect()
    }
}

/// What a new game is measured against.
#[derive(Clone, Debug, Default)]
pub struct Rivals {
    pub totals: Totals,
    /// The fastest game whose moves were timed.
    pub best_run: Option<Record>,
}

impl Rivals {
    pub fn add(&mut self, record: &Record) {
        self.totals.add(record);
        let can_be_raced = record.unranked_reason().is_none()
            && record.times().is_some()
            && !scramble::is_one(&record.puzzle);
        if can_be_raced
            && self
                .best_run
                .as_ref()
                .is_none_or(|best| record.hundredths < best.hundredths)
        {
            self.best_run = Some(record.clone());
        }
    }
}

/// The games of one category, with the latest kept apart, so that it can be compared with the rest.
#[derive(Clone, Debug)]
pub struct Past {
    pub category: Category,
    pub earlier: Rivals,
    pub latest: Option<Record>,
}

impl Past {
    pub fn new(category: Category) -> Self {
        Self {
            category,
            earlier: Rivals::default(),
            latest: None,
        }
    }

    /// A record of another category is ignored.
    pub fn add(&mut self, record: Record) {
        if Category::of(&record) == self.category
            && let Some(before) = self.latest.replace(record)
        {
            self.earlier.add(&before);
        }
    }

    pub fn into_rivals(mut self) -> Rivals {
        if let Some(latest) = &self.latest {
            self.earlier.add(latest);
        }
        self.earlier
    }
}
