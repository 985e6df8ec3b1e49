//! Colours by role, from `assets/themes/`, reduced to what the terminal can show.

pub mod background;
pub mod colour;
pub mod glyphs;
pub mod toy;

use ratatui::style::{Color, Style};
use serde::Deserialize;

use self::background::{Background, CREAM, DEFAULT_DARK};
use self::colour::{Depth, Rgb};
use self::toy::{Finish, Paint, PegFinish, ToyColours};
use crate::app::Tone;
use crate::puzzle::{Disk, Shade};
use crate::settings::ThemeName;
use crate::solver::Role;

/// The contrast of text on a background that is known, and on one that may be dark or light.
const CONTRAST: f32 = 4.5;
const CONTRAST_ON_ANY: f32 = 3.0;
/// How far a key's cap and a chosen row stand out from the background.
const RAISED: f32 = 0.16;

/// Which characters the terminal has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Glyphs {
    Ascii,
    /// The Linux console's few lines, blocks and arrows.
    Console,
    Unicode,
}

#[derive(Deserialize)]
struct ThemeFile {
    dark: Palette,
    light: Palette,
}

#[derive(Deserialize)]
struct Palette {
    dim: Rgb,
    accent: Rgb,
    good: Rgb,
    bad: Rgb,
    hint: Rgb,
    gold: Rgb,
    toy: ToyColours,
}

impl Palette {
    fn of(name: ThemeName, background: Background) -> Option<Self> {
        let text = match name {
            ThemeName::Default | ThemeName::Light => {
                include_str!("../../../assets/themes/default.toml")
            }
            ThemeName::ColourBlindSafe => {
                include_str!("../../../assets/themes/colour-blind-safe.toml")
            }
            ThemeName::Mono => return None,
        };
        let file: ThemeFile = toml::from_str(text).expect("the themes are valid");
        let is_light = name == ThemeName::Light || matches!(background, Background::Light(_));
        Some(if is_light { file.light } else { file.dark })
    }

    fn roles(&self) -> [Rgb; 3] {
        [Role::Source, Role::Target, Role::Spare].map(|role| self.toy.peg(PegFinish::Role(role)))
    }
}

pub struct Theme {
    pub glyphs: Glyphs,
    pub depth: Depth,
    pub background: Background,
    pub dim: Style,
    pub accent: Style,
    pub good: Style,
    pub bad: Style,
    pub hint: Style,
    /// For a best.
    pub gold: Style,
    /// For source, target and spare.
    roles: [Style; 3],
    /// Missing where there are too few colours for a quiet background.
    pub fills: Option<Fills>,
    /// Missing in a theme with no colour.
    pub toy: Option<ToyColours>,
}

/// The styles that have a background of their own.
pub struct Fills {
    bar: Style,
    key_in_bar: Style,
    /// One for each letter of the game's name.
    pub logo: Vec<Style>,
    pub open_tab: Style,
    pub key_cap: Style,
    /// For a day that was played.
    pub done: Style,
    pub chosen_row: Style,
    /// The line of code that is about to run, and the roles in it.
    lit_line: Style,
    lit_roles: [Style; 3],
}

impl Fills {
    fn new(palette: &Palette, background: Background, depth: Depth) -> Self {
        // No surface suits both a dark background and a light one, so an unknown one gets none.
        let is_known = background != Background::Unknown;
        let on = |surface: Rgb, text: Rgb| {
            if !is_known {
                return legible(text, background, depth);
            }
            let text = text.legible_on(&[surface.as_shown(depth)], CONTRAST, depth);
            Style::new().fg(text).bg(surface.at(depth))
        };
        let (bar, raised) = (background.raised(0.09), background.raised(RAISED));
        let letters = palette.toy.disks.iter().take("HANOI".len());
        Self {
            bar: on(bar, palette.dim),
            key_in_bar: on(bar, palette.accent).bold(),
            logo: letters.map(|&colour| on(bar, colour).bold()).collect(),
            open_tab: written_on(palette.accent, depth),
            key_cap: on(raised, palette.accent).bold(),
            done: written_on(palette.good, depth),
            chosen_row: on(raised, palette.accent).bold(),
            lit_line: if is_known {
                written_on(raised, depth)
            } else {
                Style::new().bold().underlined()
            },
            lit_roles: palette.roles().map(|colour| on(raised, colour).bold()),
        }
    }
}

fn legible(colour: Rgb, background: Background, depth: Depth) -> Style {
    Style::new().fg(match background.colour() {
        // It may stand on the chosen row of a list too.
        Some(plain) => colour.legible_on(
            &[plain, background.raised(RAISED).as_shown(depth)],
            CONTRAST,
            depth,
        ),
        None => colour.legible_on(&[DEFAULT_DARK, CREAM], CONTRAST_ON_ANY, depth),
    })
}

/// Bold text on `background`, dark or white as it reads better.
fn written_on(background: Rgb, depth: Depth) -> Style {
    let text = Rgb::ink_for(background);
    let text = text.legible_on(&[background.as_shown(depth)], CONTRAST, depth);
    Style::new().fg(text).bg(background.at(depth)).bold()
}

impl Theme {
    pub fn new(name: ThemeName, background: Background, depth: Depth, glyphs: Glyphs) -> Self {
        let background = match (name, background) {
            (ThemeName::Light, Background::Unknown) => Background::Light(CREAM),
            _ => background,
        };
        let plain = Self {
            glyphs,
            depth: Depth::None,
            background,
            dim: Style::new().dim(),
            accent: Style::new().bold(),
            good: Style::new().bold(),
            bad: Style::new().bold(),
            hint: Style::new(),
            gold: Style::new().bold(),
            roles: [Style::new(); 3],
            fills: None,
            toy: None,
        };
        let Some(palette) = Palette::of(name, background).filter(|_| depth != Depth::None) else {
            return plain;
        };
        let text = |colour: Rgb| legible(colour, background, depth);
        Self {
            depth,
            dim: text(palette.dim),
            accent: text(palette.accent).bold(),
            good: text(palette.good),
            bad: text(palette.bad),
            hint: text(palette.hint),
            gold: text(palette.gold).bold(),
            roles: palette.roles().map(text),
            fills: (depth != Depth::Sixteen).then(|| Fills::new(&palette, background, depth)),
            toy: Some(palette.toy),
            ..plain
        }
    }

    pub fn is_ascii(&self) -> bool {
        self.glyphs == Glyphs::Ascii
    }

    /// Whether there are Braille dots for lines, and eighths and quarters of blocks for shapes.
    pub fn has_fine_lines(&self) -> bool {
        self.glyphs == Glyphs::Unicode
    }

    pub const fn has_colour(&self) -> bool {
        self.toy.is_some()
    }

    /// Whether colour alone can tell apart two things that share a cell.
    pub fn blends(&self) -> bool {
        self.has_colour() && !self.is_ascii()
    }

    /// The bars at the top and the bottom of the window.
    pub fn bar(&self) -> Style {
        self.fills.as_ref().map_or(self.dim, |fills| fills.bar)
    }

    pub fn key_in_bar(&self) -> Style {
        let plain = self.accent.not_dim();
        self.fills.as_ref().map_or(plain, |fills| fills.key_in_bar)
    }

    pub const fn of_tone(&self, tone: Tone) -> Style {
        match tone {
            Tone::Plain => Style::new(),
            Tone::Quiet => self.dim,
            Tone::Hint => self.hint,
            Tone::Good => self.good,
            Tone::Bad => self.bad,
            Tone::Gold => self.gold,
        }
    }

    pub const fn role(&self, role: Role) -> Style {
        self.roles[role as usize]
    }

    /// A word in the line of code that is about to run.
    pub fn lit(&self, role: Option<Role>) -> Style {
        match (&self.fills, role) {
            (Some(fills), Some(role)) => fills.lit_roles[role as usize],
            (Some(fills), None) => fills.lit_line,
            (None, _) => role
                .map_or(Style::new(), |role| self.role(role))
                .bold()
                .underlined(),
        }
    }

    /// `sizes` is how many sizes of disk the puzzle has.
    pub fn disk(&self, disk: Disk, sizes: u8, finish: Finish) -> Paint {
        let paint = match &self.toy {
            None => Paint::Flat(Color::Reset),
            Some(_) if self.depth == Depth::Sixteen => Paint::Flat(toy::of_sixteen(disk, finish)),
            Some(toy) => self.paint(toy.disk(disk, sizes, finish)),
        };
        match finish {
            Finish::Plain if disk.shade() == Some(Shade::Dark) && !self.blends() => {
                Paint::Pattern('▒', paint.lit(0.0))
            }
            Finish::Plain | Finish::Gold => paint,
            Finish::Dimmed | Finish::Ghost | Finish::Silhouette => self.faded(paint, finish),
        }
    }

    /// Fading takes a known background and fine shades. Otherwise a pattern lets the background through.
    fn faded(&self, paint: Paint, finish: Finish) -> Paint {
        match (paint, self.background.colour(), finish) {
            (Paint::Shaded(colour, Depth::True), _, Finish::Dimmed) => {
                self.paint(self.background.dimmed(colour))
            }
            (Paint::Shaded(colour, _), _, Finish::Dimmed) => self.paint(colour.stepped(-2)),
            (Paint::Shaded(colour, Depth::True), Some(background), _) => {
                Paint::Flat(background.mixed(colour, finish.opacity()).at(Depth::True))
            }
            (Paint::Shaded(..), Some(_), Finish::Silhouette) => {
                Paint::Flat(self.background.raised(0.1).at(self.depth))
            }
            (Paint::Shaded(..), None, Finish::Silhouette) => Paint::Pattern('░', paint.lit(0.0)),
            (Paint::Shaded(..), None, _) => Paint::Pattern('▒', paint.lit(0.0)),
            (_, _, Finish::Silhouette) => Paint::Pattern('·', self.dim.fg.unwrap_or_default()),
            _ => Paint::Pattern('░', paint.lit(0.0)),
        }
    }

    /// Text in the colour that the disk at `index` would have among `count`.
    pub fn hue(&self, index: usize, count: usize) -> Style {
        self.text_like(self.disk(Disk::plain(index as u8 + 1), count as u8, Finish::Plain))
    }

    /// Text in a disk's colour, or as near to it as can be read.
    pub fn text_like(&self, paint: Paint) -> Style {
        match paint {
            Paint::Shaded(colour, depth) => legible(colour, self.background, depth),
            Paint::Flat(colour) | Paint::Pattern(_, colour) => Style::new().fg(colour),
        }
    }

    /// Text that is written on a disk.
    pub fn on_disk(&self, paint: Paint) -> Style {
        match paint {
            Paint::Shaded(colour, depth) if colour.contrast(Rgb::INK) < CONTRAST => {
                written_on(colour, depth)
            }
            Paint::Shaded(_, depth) => Style::new()
                .fg(Rgb::INK.at(depth))
                .bg(paint.lit(0.0))
                .bold(),
            Paint::Flat(colour) if self.blends() => Style::new().fg(Color::Indexed(0)).bg(colour),
            Paint::Flat(_) if !self.is_ascii() => Style::new().reversed().bold(),
            Paint::Flat(_) | Paint::Pattern(..) => Style::new().bold(),
        }
    }

    pub fn base(&self, finish: Finish) -> Paint {
        match &self.toy {
            // The dark browns of the colour cube are all olive.
            Some(toy) if self.depth == Depth::Indexed => self.paint(toy.base(finish).stepped(1)),
            Some(toy) if self.depth != Depth::Sixteen => self.paint(toy.base(finish)),
            _ => self.peg(PegFinish::Plain),
        }
    }

    pub fn peg(&self, finish: PegFinish) -> Paint {
        match &self.toy {
            Some(toy) => self.paint(toy.peg(finish)),
            None => Paint::Flat(Color::Reset),
        }
    }

    fn paint(&self, colour: Rgb) -> Paint {
        if self.blends() && self.depth != Depth::Sixteen {
            Paint::Shaded(colour, self.depth)
        } else {
            Paint::Flat(colour.at(self.depth))
        }
    }
}
