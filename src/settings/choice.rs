//! A setting that was changed in the game. It is stored apart, so the player's file stays theirs.

use serde::{Deserialize, Serialize};

use super::{Preset, ThemeName};

/// `in_file` is what the settings file said at the time. A later edit of that wins over the choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", rename_all_fields = "kebab-case")]
pub enum Choice {
    Theme {
        chosen: ThemeName,
        in_file: Option<ThemeName>,
    },
    Preset {
        chosen: Preset,
        in_file: Option<Preset>,
    },
}
