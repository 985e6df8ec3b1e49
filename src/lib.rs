pub mod notation;
pub mod puzzle;
pub mod solver;
