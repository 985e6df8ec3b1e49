//! Stage 1: the text becomes items. An item is a line, or one of several moves on a line.

mod english;
mod item;
mod items;
mod lexer;
mod split;
mod text;
mod token;

pub use item::{Item, Label, Setting, is_prose};
pub use items::{HORIZON, Items};
pub use lexer::plain_symbol;
pub use token::{GLUE, Kind, Meaning, Place, STATE, Symbol, Token, common_start, ends_like};
