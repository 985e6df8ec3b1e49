//! What takes the place of a saved game when it is won.

use super::practice::daily::DailyRun;
use super::practice::progress::{Progress, ProgressEntry};
use super::records::record::Record;
use super::saved_games::{SavedGames, Slot, Update};

#[derive(Clone, Debug)]
pub struct Win {
    pub record: Record,
    /// Once the win is settled, this is there only if it was the day's first.
    pub daily: Option<DailyRun>,
}

impl Win {
    /// The win in `update`, with what only the store can know: what happened in other windows, and
    /// whether a daily had been rehearsed or played. `progress` is called only for a daily.
    pub fn settled(
        update: &Update,
        saved_games: &SavedGames,
        progress: impl FnOnce() -> Progress,
    ) -> Option<Self> {
        let Self {
            mut record,
            mut daily,
        } = update.win.clone()?;
        let unseen = saved_games.unseen_marks(update);
        record.add_marks(&unseen);
        if let Some(run) = &mut daily {
            let progress = progress();
            let is_played = progress.daily_result(run.date).is_some();
            let is_begun_in_play = saved_games.get(Slot::Puzzle(record.puzzle)).is_some();
            run.marks.extend(&unseen);
            record.repeated |= is_played || is_begun_in_play || progress.was_rehearsed(run.date);
            daily.take_if(|_| is_played);
        }
        Some(Self { record, daily })
    }

    pub fn progress_entry(&self) -> Option<ProgressEntry> {
        Some(self.daily.as_ref()?.entry(&self.record))
    }

    /// What is printed at the end of the run, where it can be copied.
    pub fn lines_to_share(&self) -> Vec<String> {
        let lines = self.daily.as_ref().map(|run| run.lines(&self.record));
        lines.unwrap_or_default()
    }
}
