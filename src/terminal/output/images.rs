//! The images that the terminal holds for us, and the codes that bring them up to date.
//!
//! A sprite is sent once. After that, a frame only says which placements have changed.

use std::collections::{BTreeMap, HashMap};
use std::sync::atomic::{AtomicUsize, Ordering};

use ratatui::layout::Size;

use super::kitty::{self, Payload, PlacementId};
use crate::view::{Placement, Sprite};

/// The images of earlier boards are kept up to this many pixels, which a terminal holds in 64 MB.
const MAX_PIXELS: usize = 16_000_000;

/// The highest number that an image has had. It isn't lowered when they are cleared, as that frame
/// may never go out. Global, because a panic on any thread must delete them.
static HELD: AtomicUsize = AtomicUsize::new(0);

pub fn are_held() -> bool {
    HELD.load(Ordering::SeqCst) > 0
}

/// Gives no codes if no image has been sent.
pub fn delete_all() -> String {
    (1..=HELD.swap(0, Ordering::SeqCst))
        .map(kitty::delete)
        .collect()
}

#[derive(Default)]
pub struct Images {
    numbers: HashMap<Sprite, usize>,
    pixels: usize,
    on_show: BTreeMap<PlacementId, Placement>,
}

impl Images {
    pub fn has(&self, sprite: &Sprite) -> bool {
        self.numbers.contains_key(sprite)
    }

    pub const fn is_full(&self) -> bool {
        self.pixels > MAX_PIXELS
    }

    pub fn add(&mut self, payload: &Payload) -> String {
        let number = self.numbers.len() + 1;
        HELD.fetch_max(number, Ordering::SeqCst);
        self.numbers.insert(payload.sprite, number);
        self.pixels += payload.pixels();
        kitty::transmit(number, payload)
    }

    pub fn clear(&mut self) -> String {
        let count = std::mem::take(self).numbers.len();
        (1..=count).map(kitty::delete).collect()
    }

    /// Shows these and no others.
    pub fn show(&mut self, placements: &[Placement], cell: Size) -> String {
        let mut wanted: BTreeMap<PlacementId, Placement> = BTreeMap::new();
        for placement in placements {
            let image = self.numbers[&placement.sprite];
            let mut id = PlacementId { image, copy: 1 };
            while wanted.contains_key(&id) {
                id.copy += 1;
            }
            wanted.insert(id, *placement);
        }
        let mut codes = String::new();
        // One that moves is taken down too, as Ghostty 1.3 leaks memory for each that is replaced.
        for (&id, placement) in &self.on_show {
            if wanted.get(&id) != Some(placement) {
                codes += &kitty::take_down(id);
            }
        }
        for (&id, placement) in &wanted {
            if self.on_show.get(&id) != Some(placement) {
                codes += &kitty::place(id, placement, cell);
            }
        }
        self.on_show = wanted;
        codes
    }
}
