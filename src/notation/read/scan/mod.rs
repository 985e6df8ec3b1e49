//! Stage 1: the text becomes items. An item is a line, or one of several moves on a line.

mod clauses;
mod english;
mod item;
mod items;
mod labels;
mod lexer;
mod split;
mod states;
mod text;
mod token;

pub use item::{Item, Setting, is_prose};
pub use items::{HORIZON, Items};
pub use labels::{Label, count_possible_pegs};
pub use lexer::plain_symbol;
pub use token::{Cue, GLUE, Kind, Meaning, PegWord, Symbol, Token, common_start, count, has_cue};
