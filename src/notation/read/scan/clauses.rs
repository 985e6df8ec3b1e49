//! Where sentences and clauses end, and where a line was only wrapped.

use super::labels::count_possible_pegs;
use super::token::{Meaning, Token, common_start, count, count_values, is_open};

/// Whether a clause, a sentence or a column ends after `left`.
pub fn is_a_joint(left: &[Token], next: &Token) -> bool {
    let before = &left[left.len() - 1];
    let has_gap = next.follows_gap && !before.is("|:") && !is_ordinal(left);
    let has_comma = before.is(",;") && next.follows_space && !next.is(";");
    has_gap || has_comma || ends_a_sentence(left, next)
}

pub fn ends_a_sentence(sentence: &[Token], next: &Token) -> bool {
    let has_stop = match sentence {
        [.., stop, bracket] if bracket.is(")") => stop.is(".!"),
        [.., word, _] if word.means(Meaning::Filler) => false,
        [_, _, .., stop] => stop.is(".!") && !is_ordinal(sentence),
        _ => false,
    };
    has_stop && (next.follows_space || next.is_word()) || sentence[sentence.len() - 1].is("?")
}

/// Whether `tokens` ends in a step's number, as in `to C; 2.` and `Step 2:`.
fn is_ordinal(tokens: &[Token]) -> bool {
    let [before @ .., number, mark] = tokens else {
        return false;
    };
    let leads_to_one = |last: &Token| last.is(",;.:?!=") || last.means(Meaning::Step);
    let is_first = number.number() == Some(1) && ends_a_prompt(before);
    let begins_a_clause = before.last().is_none_or(leads_to_one) || number.follows_gap || is_first;
    number.number().is_some()
        && begins_a_clause
        && (mark.is(".:") || mark.is(")") && !is_open(before))
}

/// Whether it ends as `disks:` does, or as `disks: 3` does where the answer is echoed.
pub fn ends_a_prompt(tokens: &[Token]) -> bool {
    tokens.iter().rev().take(2).any(|token| token.is(":=?")) && count_possible_pegs(tokens) < 2
}

/// Whether the last clause of `line` goes on in the line that begins with `next`.
pub fn runs_on(line: &[Token], next: &[Token]) -> bool {
    let is_joint = |tokens: &[Token], at: usize| {
        is_a_joint(&tokens[..at], &tokens[at]) && !is_open(&tokens[at.saturating_sub(8)..at])
    };
    let start = (1..line.len()).rfind(|&at| is_joint(line, at));
    let (earlier, left) = line.split_at(start.unwrap_or(0));
    let end = (1..next.len()).find(|&at| is_joint(next, at));
    let (right, later) = next.split_at(end.unwrap_or(next.len()));
    let (Some(last), Some(first)) = (left.last(), right.first()) else {
        return false;
    };
    let [pegs_earlier, pegs_left, pegs_right, pegs_later] =
        [earlier, left, right, later].map(count_possible_pegs);
    let begins_one = pegs_later >= 2 && !later[0].follows_gap && pegs_left > 0 && pegs_right == 1;
    let is_paragraph = begins_one || pegs_earlier >= 2 && !left[0].follows_gap;
    let leads_nowhere = last.is_link() && pegs_right == 0 && !is_paragraph
        || last.is_value() && left[0].means(Meaning::Via);
    if is_ordinal(left) {
        return is_paragraph && left.len() <= 3;
    } else if last.is(".!?;") || last.is_picture() || first.is("#|") || leads_nowhere {
        return false;
    }
    let leads_on = |token: &Token| token.is_link() || token.means(Meaning::From);
    let labels = [Meaning::Step, Meaning::Disk, Meaning::Filler, Meaning::Move];
    let dangles = leads_on(last) || labels.into_iter().any(|label| last.means(label));
    let awaits_a_peg = pegs_left == 1 || pegs_left == 0 && left.iter().any(leads_on);
    let is_broken = dangles || leads_on(first) || last.means(Meaning::Peg) && awaits_a_peg;
    let is_the_disk =
        pegs_right == 0 && first.opens() && right.iter().any(|it| it.means(Meaning::Disk));
    let starts_alike = common_start(line, next) >= next.len().min(line.len()).clamp(2, 3);
    let is_a_last_peg = pegs_right == 1 && right.len() <= 3;
    if !is_paragraph {
        let is_half = count_values(line) > 0 && pegs_left < 2 && !last.is(":") && !starts_alike;
        let lacks_a_peg = pegs_left == 1 && left.len() > 3 && last.is_value() && is_a_last_peg;
        let is_continued =
            first.means(Meaning::Filler) && left.iter().any(|it| it.meaning().is_some());
        return is_the_disk || is_half && (is_broken || lacks_a_peg || is_continued);
    }
    let is_cut_short = (0..earlier.len()).any(|at| {
        let goes_on = earlier.get(at + left.len()).is_some_and(|it| !it.is(",;."));
        goes_on
            && (at == 0 || is_joint(line, at))
            && common_start(&earlier[at..], left) == left.len()
    });
    let is_half = pegs_left < 2 && (pegs_right < 2 || count(left, Token::is_word) > 0);
    let is_ended_later = is_a_last_peg && right[right.len() - 1].is(",;.");
    let is_unfinished = (is_half || is_ended_later) && !starts_alike && !last.is(",:");
    is_broken || is_the_disk || is_cut_short || is_unfinished
}

/// Whether the line stops inside a bracket that may hold one move, as laid-out JSON does.
pub fn is_in_brackets(tokens: &[Token]) -> bool {
    let Some(at) = tokens.iter().rposition(|token| token.is("[]{}()")) else {
        return false;
    };
    let inside = &tokens[at + 1..];
    let is_no_data = |token: &Token| token.is("#/") || token.is("→") && !tokens[at].is("(");
    let is_one_move = inside.len() <= 24 && count_values(inside) <= 4;
    tokens[at].opens() && is_one_move && !inside.iter().any(is_no_data)
}
