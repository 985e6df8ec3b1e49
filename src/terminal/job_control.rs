//! Ctrl-Z, `bg` and `fg`: stopping, and waiting until the terminal is ours again.

use std::ops::ControlFlow;
use std::time::Duration;

use super::event::{LoopEvent, LoopEvents};
use super::platform;
use super::workers::store::StoreWorker;

const WAIT_FOR_KILL: Duration = Duration::from_millis(100);
/// A disk that hangs mustn't keep the game from being suspended.
const WAIT_BEFORE_STOPPING: Duration = Duration::from_millis(1500);

/// Returns when the program is woken.
pub fn stop(store: &mut StoreWorker) {
    // Stopping in mid-write would hold the data folder's lock against other games.
    let _ = store.flush().recv_timeout(WAIT_BEFORE_STOPPING);
    platform::stop_until_continued();
}

/// `bg` and `kill` wake the game too, and it mustn't take the terminal from the shell then. Breaks
/// with an exit code if the game is told to end meanwhile.
pub fn wait_for_the_foreground(events: &LoopEvents) -> ControlFlow<u8> {
    while platform::is_in_background() {
        if let Some(LoopEvent::Stop(code)) =
            events.wait_for(WAIT_FOR_KILL, |event| matches!(event, LoopEvent::Stop(_)))
        {
            return ControlFlow::Break(code);
        }
        if platform::is_in_background() {
            platform::stop_until_continued();
        }
    }
    ControlFlow::Continue(())
}
