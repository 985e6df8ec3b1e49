//! The painter that turns shapes into characters.

pub mod bitmap;
pub mod brush;
pub mod disks;
pub mod labels;
pub mod thin;
pub mod wood;
