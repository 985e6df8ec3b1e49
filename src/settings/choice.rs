//! A setting that was changed in the game. It is stored apart, so the player's file stays theirs.

use clap::ValueEnum;
use serde::{Deserialize, Serialize};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ValueEnum, strum::Display,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum ThemeName {
    #[default]
    Default,
    Light,
    #[serde(alias = "color-blind-safe")]
    #[value(alias = "color-blind-safe")]
    ColourBlindSafe,
    Mono,
}

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ValueEnum, strum::Display,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Preset {
    #[default]
    Standard,
    Speed,
    HomeRow,
}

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
