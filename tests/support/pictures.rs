//! What a terminal with kitty's graphics would hold after some output. It panics at any misuse.

use std::collections::{BTreeMap, HashMap};

use base64::prelude::{BASE64_STANDARD, Engine};

/// A cell's width and height in pixels.
pub const CELL: (i64, i64) = (12, 24);
pub const KITTY: &str =
    "\x1b]11;rgb:1616/1818/1d1d\x07\x1bP>|kitty(0.26.5)\x1b\\\x1b[6;24;12t\x1b[?62c";

pub struct Image {
    width: i64,
    height: i64,
    pixels: Vec<u8>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Placement {
    pub left: i64,
    pub top: i64,
    pub width: i64,
    pub height: i64,
    from: (i64, i64),
    depth: i64,
}

#[derive(Default)]
pub struct Pictures {
    pub images: HashMap<i64, Image>,
    /// By image and placement.
    pub placements: BTreeMap<(i64, i64), Placement>,
    pub images_sent: usize,
    arriving: Option<(Keys, String)>,
    cursor: (i64, i64),
}

type Keys = HashMap<String, String>;

fn number(keys: &Keys, name: &str) -> i64 {
    keys.get(name).map_or(0, |value| value.parse().unwrap())
}

impl Pictures {
    /// A code that isn't whole yet is left out.
    pub fn after(output: &[u8]) -> Self {
        let mut pictures = Self::default();
        let text = String::from_utf8_lossy(output);
        let codes: Vec<&str> = text.split('\x1b').collect();
        for pair in codes.windows(2) {
            if let Some(command) = pair[0].strip_prefix("_G") {
                if pair[1].starts_with('\\') {
                    pictures.obey(command);
                }
            } else if pair[0].starts_with("[2J") {
                pictures.placements.clear();
                pictures.images.clear();
            } else if let Some((place, _)) = pair[0].split_once('H')
                && let Some((row, column)) = place.trim_start_matches('[').split_once(';')
                && let (Ok(row), Ok(column)) = (row.parse::<i64>(), column.parse::<i64>())
            {
                pictures.cursor = (column - 1, row - 1);
            }
        }
        pictures
    }

    fn obey(&mut self, command: &str) {
        let (keys, data) = command.split_once(';').unwrap_or((command, ""));
        let pairs = keys.split(',').map(|pair| pair.split_once('=').unwrap());
        let keys: Keys = pairs
            .map(|(key, value)| (key.into(), value.into()))
            .collect();
        assert_eq!(keys["q"], "2");
        let (image, copy) = (number(&keys, "i"), number(&keys, "p"));
        match keys.get("a").map(String::as_str) {
            None | Some("t") => self.receive(keys, data),
            _ if self.arriving.is_some() => panic!("{command} in the middle of an image"),
            Some("p") => self.place(&keys),
            Some("d") if keys["d"] == "i" => {
                self.placements.remove(&(image, copy)).unwrap();
            }
            Some("d") if keys["d"] == "I" => {
                self.placements.retain(|id, _| id.0 != image);
                self.images.remove(&image);
            }
            _ => panic!("{command}"),
        }
    }

    fn receive(&mut self, keys: Keys, data: &str) {
        assert!(data.len() <= 4096 && data.len().is_multiple_of(4));
        let is_last = keys["m"] == "0";
        self.arriving.get_or_insert((keys, String::new())).1 += data;
        if let Some((keys, data)) = self.arriving.take_if(|_| is_last) {
            let packed = BASE64_STANDARD.decode(data).unwrap();
            let pixels = miniz_oxide::inflate::decompress_to_vec_zlib(&packed).unwrap();
            let (width, height) = (number(&keys, "s"), number(&keys, "v"));
            assert_eq!(pixels.len() as i64, 4 * width * height);
            self.images.insert(
                number(&keys, "i"),
                Image {
                    width,
                    height,
                    pixels,
                },
            );
            self.images_sent += 1;
        }
    }

    fn place(&mut self, keys: &Keys) {
        let value = |name| number(keys, name);
        let image = &self.images[&value("i")];
        assert!(value("X") < CELL.0 && value("Y") < CELL.1 && value("C") == 1);
        let placement = Placement {
            left: self.cursor.0 * CELL.0 + value("X"),
            top: self.cursor.1 * CELL.1 + value("Y"),
            width: if value("w") > 0 {
                value("w")
            } else {
                image.width
            },
            height: if value("h") > 0 {
                value("h")
            } else {
                image.height
            },
            from: (value("x"), value("y")),
            depth: value("z"),
        };
        let is_taken = self.placements.keys().any(|id| id.1 == value("p"));
        assert!(
            !is_taken,
            "iTerm2 needs ids that are unique among all images"
        );
        let replaced = self.placements.insert((value("i"), value("p")), placement);
        assert!(replaced.is_none(), "Ghostty would leak this placement");
    }

    /// The placements without their ids, which depend on the order in which the images came.
    pub fn arrangement(&self) -> Vec<Placement> {
        let mut placements: Vec<Placement> = self.placements.values().cloned().collect();
        placements.sort();
        placements
    }

    /// The colour of the foremost picture that is opaque at a pixel.
    pub fn colour_at(&self, x: i64, y: i64) -> Option<[u8; 3]> {
        let colour = |(id, placement): (&(i64, i64), &Placement)| {
            let (x, y) = (x - placement.left, y - placement.top);
            if !(0..placement.width).contains(&x) || !(0..placement.height).contains(&y) {
                return None;
            }
            let image = &self.images[&id.0];
            let at = 4 * ((y + placement.from.1) * image.width + x + placement.from.0) as usize;
            let pixel = &image.pixels[at..at + 4];
            (pixel[3] == 255).then(|| (placement.depth, [pixel[0], pixel[1], pixel[2]]))
        };
        Some(self.placements.iter().filter_map(colour).max()?.1)
    }

    pub fn touch_cell(&self, column: i64, row: i64) -> bool {
        self.placements.values().any(|it| {
            let across = it.left < (column + 1) * CELL.0 && column * CELL.0 < it.left + it.width;
            across && it.top < (row + 1) * CELL.1 && row * CELL.1 < it.top + it.height
        })
    }
}
