//! The few words that the reader knows. Any other is only a part of a pattern.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Disk,
    Step,
    Peg,
    /// After a number, it makes that a count.
    Counted,
    From,
    To,
    Via,
    /// It only joins a clause to the one before.
    Filler,
    Denial,
    Title,
    /// Some moves are left out.
    Ellipsis,
}

pub fn meaning(word: &str) -> Option<Meaning> {
    Some(match word.to_lowercase().as_str() {
        "d" | "disk" | "disc" | "ring" | "plate" | "disco" | "disque" | "scheibe" | "dysk"
        | "диск" | "盘" | "盤" => Meaning::Disk,
        "step" | "phase" | "turn" | "schritt" | "paso" | "шаг" => Meaning::Step,
        "peg" | "rod" | "tower" | "pole" | "post" | "stack" => Meaning::Peg,
        "disks" | "discs" | "rings" | "moves" | "steps" | "pegs" | "rods" | "^" => Meaning::Counted,
        "from" | "off" | "src" | "source" => Meaning::From,
        "to" | "onto" | "on" | "into" | "dst" | "dest" | "destination" | "target" => Meaning::To,
        "via" | "using" | "through" | "aux" | "spare" | "auxiliary" => Meaning::Via,
        "then" | "and" | "next" | "now" | "first" | "finally" | "lastly" => Meaning::Filler,
        "not" | "cannot" | "error" | "illegal" | "invalid" | "wrong" | "skip" | "skipped"
        | "refused" | "failed" | "undo" | "undone" => Meaning::Denial,
        "goal" | "task" | "solve" | "solving" | "solved" | "solution" | "hanoi" => Meaning::Title,
        "..." | "…" | "etc" => Meaning::Ellipsis,
        _ => return None,
    })
}
