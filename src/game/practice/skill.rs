//! The five skills that the drills train, and the answers that measure them.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::puzzle::{Rules, Variant};

pub const TOP_LEVEL: u8 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Skill {
    BestMove,
    AnyGoal,
    /// The adjacent rule and the cyclic one.
    OneWay,
    FourPegs,
    Bicolor,
}

impl Skill {
    /// The skill that a whole puzzle under these rules shows.
    pub const fn for_rules(rules: Rules) -> Self {
        match rules.variant() {
            Variant::Classic if rules.peg_count() == 3 => Self::AnyGoal,
            Variant::Classic => Self::FourPegs,
            Variant::Adjacent | Variant::Cyclic => Self::OneWay,
            Variant::Bicolor | Variant::BicolorEasy => Self::Bicolor,
        }
    }

    /// The ids of the lessons that teach it, each with the level that passing it shows.
    pub const fn lessons(self) -> &'static [(&'static str, u8)] {
        match self {
            Self::BestMove => &[
                ("first-move", 2),
                ("recovering", 3),
                ("chain", 5),
                ("finale", 7),
            ],
            Self::AnyGoal => &[("twice", 5)],
            Self::OneWay => &[("cyclic", 5)],
            Self::FourPegs => &[("four-pegs", 5)],
            Self::Bicolor => &[("bicolor", 5)],
        }
    }
}

/// A kind of question. The log stores these, and each belongs to one skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Drill {
    FirstMove,
    BestMove,
    Chain,
    /// Only old logs have this one.
    Finish,
    AnyGoal,
    Adjacent,
    Cyclic,
    FourPegs,
    Bicolor,
}

impl Drill {
    pub const fn skill(self) -> Skill {
        match self {
            Self::FirstMove | Self::BestMove | Self::Chain | Self::Finish => Skill::BestMove,
            Self::AnyGoal => Skill::AnyGoal,
            Self::Adjacent | Self::Cyclic => Skill::OneWay,
            Self::FourPegs => Skill::FourPegs,
            Self::Bicolor => Skill::Bicolor,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct DrillAnswer {
    pub drill: Drill,
    pub right: bool,
    /// The level of the question. Missing in old logs.
    #[serde(default)]
    pub level: Option<u8>,
}
