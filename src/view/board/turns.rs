//! Whose turn it is in a relay, large enough to be read from the back of a room.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::Length;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::game::Relay;
use crate::view::theme::Theme;
use crate::view::widgets::digits;

const TILE_WIDTH: u16 = 11;

pub struct Turns<'a> {
    pub theme: &'a Theme,
    pub relay: Relay,
    /// Counted from 1.
    pub turn: u8,
}

impl Turns<'_> {
    pub const ROWS: u16 = 4;
}

impl Widget for &Turns<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let players = 1..=self.relay.players();
        let tiles = Layout::horizontal(players.clone().map(|_| Length(TILE_WIDTH)))
            .flex(Flex::Center)
            .split(area);
        for (player, &tile) in players.zip(tiles.iter()) {
            let (word, style) = if self.turn == player {
                ("Your turn", self.theme.gold.reversed())
            } else {
                ("Player", self.theme.dim)
            };
            buffer.set_style(tile, style);
            Line::from(word).centered().render(tile, buffer);
            let under_the_word = Rect {
                y: tile.y + 1,
                ..tile
            }
            .intersection(tile);
            digits::large(player.into(), self.theme, style).render(under_the_word, buffer);
        }
    }
}
