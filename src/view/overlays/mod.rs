//! The pages and the panel that cover a screen.

pub mod new_game;
pub mod pages;
