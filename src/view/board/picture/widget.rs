//! The widget that draws a position.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position as Point, Rect};
use ratatui::style::Style;
use ratatui::widgets::Widget;

use super::cells::bitmap::Bitmap;
use super::cells::brush::Brush;
use super::cells::disks::Sprite;
use super::cells::labels::Labels;
use super::cells::{thin, wood};
use super::flight::Flight;
use super::geometry::{Geometry, HalfCells};
use super::triumph;
use crate::game::coaching::chain::Link;
use crate::puzzle::{Disk, Move, Peg, Position, Rules};
use crate::settings::Keymap;
use crate::solver::Call;
use crate::view::theme::{Finish, Theme};

/// A move drawn above the pegs.
pub struct Arrow {
    pub movement: Move,
    pub label: &'static str,
    pub style: Style,
}

pub struct Picture<'a> {
    pub theme: &'a Theme,
    pub rules: Rules,
    pub position: Position,
    /// With a keymap the board is one to play on, and each peg is labelled with its key.
    pub keymap: Option<&'a Keymap>,
    pub goal: Option<Peg>,
    pub cursor: Option<Peg>,
    pub flight: Option<Flight>,
    /// The disk that is pointed at from both sides.
    pub marked: Option<Disk>,
    /// The running call. Its roles label the pegs, and the disks that aren't its own are dimmed.
    pub call: Option<Call>,
    pub has_gold_disks: bool,
    /// The disks of these links are labelled with where they go next.
    pub links: Vec<Link>,
    pub arrows: Vec<Arrow>,
    pub hides_disks: bool,
    /// How far the moment of the win has come, from 0 to 1, and whether it has earned sparks.
    pub celebration: Option<f32>,
    pub has_sparks: bool,
    /// A won tower has a star on its peg.
    pub is_won: bool,
}

impl<'a> Picture<'a> {
    /// A still picture of a position.
    pub const fn new(theme: &'a Theme, rules: Rules, position: Position) -> Self {
        Self {
            theme,
            rules,
            position,
            keymap: None,
            goal: None,
            cursor: None,
            flight: None,
            marked: None,
            call: None,
            has_gold_disks: false,
            links: Vec::new(),
            arrows: Vec::new(),
            hides_disks: false,
            celebration: None,
            has_sparks: false,
            is_won: false,
        }
    }

    /// The part of `area` that the picture covers, or nothing if it doesn't fit.
    pub fn extent(&self, area: Rect) -> Option<Rect> {
        self.geometry(area).map(|geometry| geometry.area)
    }

    fn geometry(&self, area: Rect) -> Option<Geometry> {
        let rows_for_the_hand = u16::from(self.keymap.is_some());
        let sky_rows = rows_for_the_hand.max(self.arrows.len() as u16);
        Geometry::fit(area, self.rules, &self.position, sky_rows)
    }

    fn draw_arrows(&self, geometry: &Geometry, brush: &mut Brush) {
        for (row, arrow) in (geometry.sky..).zip(&self.arrows) {
            let from = geometry.centre(arrow.movement.from());
            let to = geometry.centre(arrow.movement.to());
            let shaft = usize::from(from.abs_diff(to)) - 1;
            let has_label = !arrow.label.is_empty() && arrow.label.len() + 2 <= shaft;
            let label = if has_label {
                format!(" {} ", arrow.label)
            } else {
                String::new()
            };
            let text = if from < to {
                format!("╭{label:─^shaft$}▶")
            } else {
                format!("◀{label:─^shaft$}╮")
            };
            brush.write(from.min(to).into(), row.into(), &text, arrow.style);
        }
    }

    /// A disk in the air shows where the hand is. A hidden one is shown by a dot.
    fn draw_cursor(&self, geometry: &Geometry, brush: &mut Brush) {
        let Some(peg) = self.cursor.filter(|_| self.arrows.is_empty()) else {
            return;
        };
        let symbol = match self.flight {
            None => '▼',
            Some(_) if self.hides_disks => '●',
            Some(_) => return,
        };
        let row = geometry.sky + geometry.disk_rows() - 1;
        brush.put(
            geometry.centre(peg).into(),
            row.into(),
            symbol,
            self.theme.accent,
        );
    }

    fn sprite(&self, disk: Disk, place: HalfCells) -> Sprite {
        let is_idle = self
            .call
            .is_some_and(|call| !(call.smallest..=call.largest).contains(&disk.size()));
        let finish = match (self.has_gold_disks, is_idle) {
            (true, _) => Finish::Gold,
            (false, true) => Finish::Dimmed,
            (false, false) => Finish::Plain,
        };
        Sprite {
            disk,
            finish,
            label: self.disk_label(disk),
            place,
            spread: 0,
        }
    }

    /// The disks at rest on `peg`, from the bottom up.
    fn stack(&self, peg: Peg, geometry: &Geometry) -> Vec<Sprite> {
        let in_flight = self.flight.as_ref().is_some_and(|flight| flight.peg == peg);
        let mut disks: Vec<Disk> = self.position.stack(peg).skip(in_flight.into()).collect();
        disks.reverse();
        let most_lift = 2.0 * f32::from(geometry.peg_top - geometry.sky + geometry.disk_rows());
        let mut lift: f32 = 0.0;
        let mut sprites: Vec<Sprite> = Vec::new();
        for (level, &disk) in disks.iter().enumerate() {
            let row = geometry.row_above(level as u16);
            let mut sprite = self.sprite(disk, HalfCells::of_cell(geometry.centre(peg), row));
            let wave = self
                .celebration
                .map_or(0.0, |progress| triumph::wave(progress, level, disks.len()));
            // A disk that is lifted lifts those above it.
            lift = (lift + wave * f32::from(geometry.disk_rows())).min(most_lift);
            sprite.place.y -= lift.round() as i32;
            if wave > 0.4 {
                sprite.finish = Finish::Gold;
            }
            sprites.push(sprite);
        }
        sprites
    }

    fn flying(&self, geometry: &Geometry) -> Option<Sprite> {
        let flight = self.flight.as_ref()?;
        let (place, spread) = flight.pose(geometry, &self.position);
        let sprite = self.sprite(self.position.top(flight.peg)?, place);
        Some(Sprite { spread, ..sprite })
    }

    fn disk_label(&self, disk: Disk) -> String {
        let size = disk.size();
        match self
            .links
            .iter()
            .find(|link| link.disk == disk)
            .map(|link| link.errand)
        {
            Some(Some(errand)) => format!("{size}→{}", errand.movement.to()),
            Some(None) => format!("{size} ✓"),
            None => size.to_string(),
        }
    }

    /// The wood and the disks go into one bitmap, and the disks' numbers are written over that.
    fn draw_things(&self, geometry: &Geometry, brush: &mut Brush) {
        let theme = self.theme;
        let pegs = self.rules.pegs();
        let headroom = geometry.flying_room();
        let area = Rect {
            y: geometry.area.y - headroom,
            height: geometry.area.height + headroom,
            ..geometry.area
        };
        let mut bitmap = Bitmap::new(area);
        wood::draw(pegs, geometry, brush, &mut bitmap);
        let mut sprites: Vec<Sprite> = Vec::new();
        for &peg in pegs.iter().filter(|_| !self.hides_disks) {
            let stack = self.stack(peg, geometry);
            if !geometry.is_thin() {
                sprites.extend(stack);
                continue;
            }
            thin::draw_stack(brush, geometry, peg, &stack);
            if let Some(level) = stack
                .iter()
                .position(|sprite| Some(sprite.disk) == self.marked)
            {
                thin::mark_top(brush, geometry, peg, &stack[..=level]);
            }
        }
        let resting = sprites.len();
        sprites.extend(self.flying(geometry).filter(|_| !self.hides_disks));
        for (thing, sprite) in (1..).zip(&sprites) {
            sprite.draw(thing, geometry, theme, &mut bitmap);
        }
        bitmap.render(brush.area, brush.buffer);
        for (index, sprite) in sprites.iter().enumerate() {
            sprite.write(geometry, brush);
            if index < resting && self.marked == Some(sprite.disk) {
                sprite.mark(geometry, brush);
            }
        }
    }

    /// Over each peg with a tower there is a star, or first the sparks that end the celebration.
    fn draw_win(&self, geometry: &Geometry, brush: &mut Brush) {
        for &peg in self
            .rules
            .pegs()
            .iter()
            .filter(|&&peg| self.position.height(peg) > 0)
        {
            let tip = Point::new(geometry.centre(peg), geometry.peg_top.saturating_sub(1));
            match self.celebration {
                Some(progress) if self.has_sparks => {
                    triumph::draw_sparks(brush, tip, geometry.lane / 2, progress)
                }
                None if self.flight.is_none() => {
                    brush.put(tip.x.into(), tip.y.into(), '✦', self.theme.gold)
                }
                _ => {}
            }
        }
    }
}

impl Widget for &Picture<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Some(geometry) = self.geometry(area) else {
            return;
        };
        let mut brush = Brush {
            buffer,
            area: Rect {
                x: geometry.area.x,
                width: geometry.area.width,
                ..area
            },
            theme: self.theme,
        };
        self.draw_arrows(&geometry, &mut brush);
        self.draw_cursor(&geometry, &mut brush);
        if self.is_won {
            self.draw_win(&geometry, &mut brush);
        }
        self.draw_things(&geometry, &mut brush);
        let labels = Labels {
            theme: self.theme,
            rules: self.rules,
            keymap: self.keymap,
            goal: self.goal,
            call: self.call,
        };
        labels.draw(&geometry, &mut brush);
    }
}
