//! The APC sequences of kitty's graphics: <https://sw.kovidgoyal.net/kitty/graphics-protocol/>.
//!
//! Each has `q=2`, so that the terminal never replies.

use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use ratatui::layout::Size;

use crate::view::{Placement, Sprite};

/// The most bytes of data that one code may hold.
const CHUNK: usize = 4096;
/// Ghostty 1.3 can crash on a large stream of fixed Huffman codes. At this level a large image gets
/// dynamic ones, so check that again before changing the level or the compressor.
const COMPRESSION_LEVEL: u8 = 2;

/// Ends a code and a transfer that were cut short.
pub const BREAK_OFF: &str = "\x1b\\\x1b_Gm=0,q=2;\x1b\\";

/// A sprite's image, ready to be sent.
#[derive(Debug)]
pub struct Payload {
    pub sprite: Sprite,
    width: usize,
    height: usize,
    data: String,
}

impl Payload {
    /// This is the slow part.
    pub fn of(sprite: Sprite) -> Self {
        let image = sprite.image();
        let compressed = compress_to_vec_zlib(image.pixels.as_flattened(), COMPRESSION_LEVEL);
        Self {
            sprite,
            width: image.width,
            height: image.height,
            data: BASE64_STANDARD.encode(compressed),
        }
    }

    pub const fn pixels(&self) -> usize {
        self.width * self.height
    }
}

pub fn transmit(image: usize, payload: &Payload) -> String {
    let Payload { width, height, .. } = payload;
    let mut keys = format!("a=t,i={image},f=32,o=z,s={width},v={height},");
    let mut codes = String::new();
    let mut rest: &str = &payload.data;
    while !rest.is_empty() {
        let (chunk, later) = rest.split_at(rest.len().min(CHUNK));
        let more = u8::from(!later.is_empty());
        codes += &format!("\x1b_G{keys}m={more},q=2;{chunk}\x1b\\");
        keys.clear();
        rest = later;
    }
    codes
}

/// An image may be on show in several places. This names one of them.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct PlacementId {
    pub image: usize,
    pub copy: usize,
}

impl PlacementId {
    /// The protocol asks for a number that is unique within its image, but iTerm2 needs one that is
    /// unique among all images.
    const fn number(self) -> usize {
        self.image << 12 | self.copy
    }
}

/// Shows an image. It moves the cursor too.
pub fn place(id: PlacementId, placement: &Placement, cell: Size) -> String {
    let (image, number) = (id.image, id.number());
    let Placement {
        whole, seen, depth, ..
    } = *placement;
    let (width, height) = (i32::from(cell.width), i32::from(cell.height));
    let cursor = format!("\x1b[{};{}H", seen.top / height + 1, seen.left / width + 1);
    let mut keys = format!("X={},Y={},z={depth}", seen.left % width, seen.top % height);
    if seen != whole {
        let (x, y) = (seen.left - whole.left, seen.top - whole.top);
        keys += &format!(",x={x},y={y},w={},h={}", seen.width(), seen.height());
    }
    format!("{cursor}\x1b_Ga=p,i={image},p={number},{keys},C=1,q=2\x1b\\")
}

/// The terminal keeps the image.
pub fn take_down(id: PlacementId) -> String {
    let (image, number) = (id.image, id.number());
    format!("\x1b_Ga=d,d=i,i={image},p={number},q=2\x1b\\")
}

/// Takes an image down everywhere, and frees it.
pub fn delete(image: usize) -> String {
    format!("\x1b_Ga=d,d=I,i={image},q=2\x1b\\")
}
