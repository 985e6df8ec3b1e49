//! What takes the place of a saved game when it is won.

use super::practice::daily::DailyRun;
use super::practice::progress::ProgressEntry;
use super::records::record::Record;

#[derive(Clone, Debug)]
pub struct Win {
    pub record: Record,
    /// Once the win is settled, this is there only if it was the day's first.
    pub daily: Option<DailyRun>,
}

impl Win {
    pub fn progress_entry(&self) -> Option<ProgressEntry> {
        Some(self.daily.as_ref()?.entry(&self.record))
    }

    /// What is printed at the end of the run, where it can be copied.
    pub fn lines_to_share(&self) -> Vec<String> {
        let lines = self.daily.as_ref().map(|run| run.lines(&self.record));
        lines.unwrap_or_default()
    }
}
