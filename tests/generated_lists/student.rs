//! Lists as programs print them and people paste them: after a prompt, in two wordings, wrapped,
//! in columns and among prose.

use crate::dice::Dice;
use crate::moves::{self, Answer, Move, Quality};

const WORDINGS: [&str; 24] = [
    "Move disk {d} from {f} to {t}",
    "Move disk {d} from rod {f} to rod {t}",
    "Move the top disk from {f} to {t}",
    "Move from {f} to {t}",
    "Moving ring {d} from tower {f} to tower {t}",
    "Disk {d} moved from {f} to {t}",
    "Disk {d} goes from peg {f} to peg {t}",
    "Take disk {d} off {f} and put it on {t}",
    "Put disk {d} on {t} from {f}",
    "Carry ring {d} from {f} to {t}",
    "Shift a disc from pole {f} onto pole {t}",
    "disk {d}: {f} -> {t}",
    "{f} -> {t} (disk {d})",
    "{f} -> {t}",
    "{f} to {t}",
    "[{f}] --> [{t}]",
    "({f}, {t})",
    "{f} {t}",
    "{f}-{t}",
    "Mover disco {d} de {f} para {t}",
    "Lege Scheibe {d} von {f} nach {t}",
    "Déplacer un disque de {f} vers {t}",
    "Переложить диск {d} с {f} на {t}",
    "把圆盘{d}从{f}移到{t}",
];
const PEG_NAMES: [[&str; 3]; 5] = [
    ["A", "B", "C"],
    ["A", "B", "C"],
    ["1", "2", "3"],
    ["0", "1", "2"],
    ["left", "middle", "right"],
];
const PROMPTS: [&str; 10] = [
    "Enter the number of disks: ",
    "Enter number of disks : {n} ",
    "How many disks? ",
    "How many rings do you want to move? ",
    "Tower height? ",
    "Number of discs:",
    "n = ",
    "> ",
    "Anzahl der Scheiben: ",
    "请输入层数：",
];
const OPENINGS: [&str; 7] = [
    "Tower of Hanoi\n",
    "Here is my solution for {n} disks.\n\n",
    "The task is to move all {n} disks from {a} to {c}, using {b}.\n\n",
    "The sequence of moves involved in the Tower of Hanoi are :\n",
    "I used recursion, as we did in class.\n",
    "$ python3 hanoi.py {n}\n",
    "Solving for n = {n}\n-----------------\n",
];
const CLOSINGS: [&str; 7] = [
    "Done!\n",
    "Total moves: {m}\n",
    "\nThat makes {m} moves in all.\n",
    "All the disks are now on {c}.\n",
    "\nThis moves the whole tower from {a} to {c}.\n",
    "Process finished with exit code 0\n",
    "\nPress any key to continue . . .\n",
];
const ASIDES: [&str; 3] = [
    "So far so good.",
    "Now for the rest.",
    "This is the hard part.",
];

/// Which of the moves are in a second wording.
fn reworded(moves: &[Move], dice: &mut Dice) -> Vec<bool> {
    let last = moves.len() - 1;
    let any = dice.below(moves.len());
    let mixture = dice.below(12);
    let is_reworded = |at: usize| match mixture {
        0 => moves[at].0 == 1,
        1 => at > last / 2,
        2 => at == 0,
        3 => at == last,
        4 => at == any,
        _ => false,
    };
    (0..moves.len()).map(is_reworded).collect()
}

fn wrapped(text: &str, width: usize) -> String {
    let options = textwrap::Options::new(width).break_words(false);
    let options = options.word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::fill(text, options)
}

fn in_two_columns(items: &[String], is_read_down: bool) -> String {
    let rows = items.len().div_ceil(2);
    let row = |row: usize| {
        let (left, right) = if is_read_down {
            (row, row + rows)
        } else {
            (2 * row, 2 * row + 1)
        };
        let right = items.get(right).map_or("", String::as_str);
        format!("{:56}{right}", items[left]).trim_end().to_owned()
    };
    (0..rows).map(row).collect::<Vec<_>>().join("\n")
}

fn laid_out(mut items: Vec<String>, prompt: &str, dice: &mut Dice) -> String {
    let width = 30 + dice.below(50);
    match dice.below(10) {
        0 => format!("{prompt}{}.", items.join(". ")),
        1 => wrapped(&format!("{prompt}{}.", items.join(". ")), width),
        2 => {
            let joint = dice.pick(&[", ", "; ", ", then "]);
            wrapped(&format!("{prompt}{}", items.join(joint)), width)
        }
        3 => prompt.to_owned() + &in_two_columns(&items, dice.one_in(2)),
        4 => {
            items.insert(1 + dice.below(items.len()), dice.pick(&ASIDES).to_owned());
            prompt.to_owned() + &items.join("\n")
        }
        5 => wrapped(&(prompt.to_owned() + &items.join("\n")), width / 2 + 8),
        _ => prompt.to_owned() + &items.join("\n"),
    }
}

pub fn answer(seed: u64, quality: Quality) -> Answer {
    let mut dice = Dice::new(seed);
    let disks = 2 + dice.below(3);
    let pegs = dice.pick(&PEG_NAMES);
    let moves = moves::list(disks, quality, &mut dice);

    let wordings = [dice.pick(&WORDINGS), dice.pick(&WORDINGS)];
    let reworded = reworded(&moves, &mut dice);
    let wording = |at: usize| wordings[usize::from(reworded[at])];
    let numbering = dice.pick(&["", "", "", "", "{s}. ", "Step {s}: ", "- "]);
    let item = |at: usize| {
        let number = numbering.replace("{s}", &(at + 1).to_string());
        number + &moves::written(wording(at), pegs, moves[at])
    };
    let items = (0..moves.len()).map(item).collect();

    let mut sometimes = |texts: &[&str]| {
        let text = if dice.one_in(2) { dice.pick(texts) } else { "" };
        text.replace("{n}", &disks.to_string())
            .replace("{m}", &moves.len().to_string())
            .replace("{a}", pegs[0])
            .replace("{b}", pegs[1])
            .replace("{c}", pegs[2])
    };
    let [opening, prompt, closing] = [&OPENINGS[..], &PROMPTS, &CLOSINGS].map(&mut sometimes);
    let list = laid_out(items, &prompt, &mut dice);
    Answer {
        text: format!("{opening}{list}\n{closing}"),
        disks,
        truth: moves::truth(&moves, disks, |at| wording(at).contains("{d}")),
    }
}
