//! Shortest solutions and exact distances.
//!
//! A solution is a [`Route`]: a short list of recursive calls such as "move 5 disks from A to C",
//! and never a list of its moves. So 64 disks are counted, sought and walked as cheaply as three.
//!
//! ```
//! use hanoi::puzzle::{Puzzle, Rules};
//! use hanoi::solver::solve;
//!
//! let route = solve(&Puzzle::standard(Rules::CLASSIC, 2)?)?;
//! let moves: Vec<String> = route.steps().map(|step| step.way().to_string()).collect();
//! assert_eq!(moves, ["A to B", "A to C", "B to C"]);
//!
//! let legend = solve(&Puzzle::standard(Rules::CLASSIC, 64)?)?;
//! assert_eq!(legend.len(), u64::MAX.into());
//! assert_eq!(legend.step(1 << 63).map(|step| step.disk()), Some(64));
//!
//! assert!(solve(&Puzzle::standard(Rules::CLASSIC, 0)?)?.is_empty());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod call;
mod halves;
mod lengths;
mod oracle;
mod route;
mod search;
mod symmetry;
mod three_pegs;
pub(crate) mod trace;
pub(crate) mod tree;

pub use call::Step;
pub(crate) use call::{Call, Role};
pub use oracle::{Solver, Unknown, solve};
pub(crate) use route::PlacedCall;
pub use route::Route;
pub use search::SEARCH_LIMIT;
