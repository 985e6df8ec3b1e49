//! Getting the sprites that the view asks for made and sent, without holding up a key.
//!
//! Until those of a frame are there, the view draws the toy in characters.

use std::sync::mpsc::Sender;
use std::time::Duration;

use ratatui::layout::Size;

use super::event::LoopEvent;
use super::output::images::Images;
use super::workers::sprites::{Batch, SpriteWorkers};
use crate::view::{Placement, Sprite};

/// While a window's edge is dragged, it has a new size more often than this.
const SETTLING: Duration = Duration::from_millis(250);

const BYTES_A_FRAME: usize = 8000;

#[derive(Default)]
pub struct Graphics {
    images: Images,
    /// What the view last asked for, and those of them that were missing.
    order: Option<(Vec<Sprite>, Batch)>,
    /// Started when they are first needed.
    workers: Option<SpriteWorkers>,
    /// The last frame sent a sprite, so another may be waiting.
    is_sending: bool,
    settles_at: Option<Duration>,
}

impl Graphics {
    pub fn has(&self, sprite: &Sprite) -> bool {
        self.images.has(sprite)
    }

    pub const fn is_uploading(&self) -> bool {
        self.order.is_some()
    }

    /// When a frame is next needed, though nothing else has changed.
    pub fn deadline(&self, now: Duration) -> Option<Duration> {
        self.settles_at.or(self.is_sending.then_some(now))
    }

    /// Clearing the screen may have freed the images, so they are all sent again.
    pub fn start_again(&mut self, now: Duration) -> String {
        self.order = None;
        self.settles_at = Some(now + SETTLING);
        self.images.clear()
    }

    /// Sends few at a time, so that the answer to a key is never far back in the queue.
    pub fn send_some_sprites(&mut self) -> String {
        let mut codes = String::new();
        while codes.len() < BYTES_A_FRAME
            && let Some(payload) = self.order.as_ref().and_then(|(_, batch)| batch.take())
        {
            codes += &self.images.add(&payload);
        }
        self.is_sending = !codes.is_empty();
        codes
    }

    pub fn show(&mut self, placements: &[Placement], cell: Size) -> String {
        self.images.show(placements, cell)
    }

    /// Starts making the sprites that are missing, unless that is under way.
    pub fn order(
        &mut self,
        required: Vec<Sprite>,
        now: Duration,
        events: &Sender<LoopEvent>,
    ) -> String {
        self.settles_at.take_if(|time| now >= *time);
        if required.iter().all(|sprite| self.has(sprite)) {
            self.order = None;
            return String::new();
        }
        let is_ordered = self
            .order
            .as_ref()
            .is_some_and(|(order, _)| *order == required);
        if is_ordered || self.settles_at.is_some() {
            return String::new();
        }
        let codes = if self.images.is_full() {
            self.images.clear()
        } else {
            String::new()
        };
        let mut missing: Vec<Sprite> = Vec::new();
        for sprite in &required {
            if !self.has(sprite) && !missing.contains(sprite) {
                missing.push(*sprite);
            }
        }
        let workers = self
            .workers
            .get_or_insert_with(|| SpriteWorkers::start(events));
        self.order = Some((required, workers.make(missing)));
        codes
    }
}
