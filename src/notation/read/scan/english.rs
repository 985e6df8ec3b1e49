//! The English words that settle what values can't. A list needs none of them.

use super::token::{Cue, Meaning, PegWord, Symbol};

pub fn meaning(word: &str) -> Option<Meaning> {
    Some(match word {
        "step" | "turn" => Meaning::Step,
        "disk" | "disc" | "ring" | "plate" | "piece" | "size" => Meaning::Disk,
        "peg" | "rod" | "post" | "pole" | "tower" | "stack" | "pin" | "needle" | "pillar"
        | "column" | "stick" | "spindle" | "on" => Meaning::Peg,
        "from" | "off" => Meaning::From,
        "to" | "onto" | "into" | "towards" => Meaning::To,
        "via" | "using" | "through" => Meaning::Via,
        "move" | "moved" | "moving" | "take" | "put" | "place" | "shift" | "transfer" => {
            Meaning::Move
        }
        "moves" | "steps" | "seconds" | "ms" => Meaning::Moves,
        "disks" | "discs" | "rings" | "pegs" | "rods" | "poles" | "towers" | "subtower"
        | "substack" | "total" | "minimum" | "hanoi" | "solving" | "solved" | "all"
        | "everything" | "them" | "entire" | "whole" => Meaning::Many,
        "of" => Meaning::Of,
        "clockwise" | "anticlockwise" | "counterclockwise" | "cw" | "ccw" => Meaning::Direction,
        "the" | "top" | "number" | "no" | "and" | "it" | "goes" => Meaning::Filler,
        "now" | "next" | "first" | "finally" | "lastly" | "again" | "so" | "we" => {
            Meaning::Connective
        }
        "enter" | "input" | "how" => Meaning::Cue(Cue::Prompt),
        "example" | "instance" | "format" | "means" | "meaning" | "task" | "problem"
        | "objective" | "note" => Meaning::Cue(Cue::Example),
        "need" | "needs" | "must" | "want" | "should" | "will" | "can" | "cannot" | "could" => {
            Meaning::Cue(Cue::Intent)
        }
        "is" | "are" | "has" | "holds" | "contains" | "sits" | "stays" | "empty" | "free" => {
            Meaning::Cue(Cue::State)
        }
        _ => return None,
    })
}

/// The peg that a word names by itself.
pub fn peg(word: &str) -> Option<Symbol> {
    Some(Symbol::PegWord(match word {
        "left" | "leftmost" => PegWord::Left,
        "middle" | "mid" | "centre" | "center" => PegWord::Middle,
        "right" | "rightmost" => PegWord::Right,
        "source" | "src" | "start" | "origin" | "beg" | "begin" | "initial" => PegWord::Source,
        "spare" | "auxiliary" | "auxillary" | "aux" | "helper" | "temp" | "tmp" | "temporary"
        | "buffer" | "intermediate" | "extra" => PegWord::Spare,
        "target" | "destination" | "dest" | "dst" | "goal" | "end" | "finish" | "final" => {
            PegWord::Target
        }
        _ => return None,
    }))
}

pub fn numeral(word: &str) -> Option<u64> {
    const NUMERALS: [&str; 11] = [
        "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
    ];
    (0..)
        .zip(NUMERALS)
        .find_map(|(value, numeral)| (numeral == word).then_some(value))
}
