//! One task on the board, and the verdict on it.

use std::time::Duration;

use super::quiz::Quiz;
use crate::app::board::event::Event;
use crate::app::board::mode::hand::Hand;
use crate::app::board::narration::{self, Narration};
use crate::app::board::panels::chain::Correction;
use crate::app::board::snapshot::extras::Extras;
use crate::app::board::{Board, Towers};
use crate::app::data::context::Context;
use crate::app::data::key_hint::KeyHint;
use crate::app::data::message::{Message, Tone};
use crate::app::data::result::{NextStep, ResultCard, ResultView};
use crate::app::data::sentence::{Sentence, sentence};
use crate::app::screens::puzzles::{Puzzles, refuse_another_puzzle};
use crate::app::wording::hints;
use crate::game::coaching::chain::Chain;
use crate::game::coaching::coach;
use crate::game::practice::lesson::Aid;
use crate::game::practice::players;
use crate::game::practice::progress::ProgressEntry;
use crate::game::practice::task::{Demand, Outcome, Task};
use crate::game::records::record::Record;
use crate::game::{Game, Help};
use crate::notation::diagram::is_triangle;
use crate::notation::words::counted;
use crate::puzzle::Peg;
use crate::settings::Action;
use crate::solver::solve;

pub struct Exercise {
    pub task: Task,
    pub prompt: Sentence,
    pub board: Board,
    pub phase: Phase,
    /// What the hint key says before the solver is asked.
    pub first_hint: Option<&'static str>,
    /// The minimum is a secret until the goal has been reached.
    pub hides_minimum: bool,
    /// The player has been shown some of the way since the last verdict. No restart washes that off.
    pub has_had_help: bool,
    aid: Aid,
    quiz: Option<Quiz>,
    /// The reasoning behind a correction is shown, in place of its arrows.
    is_asking_why: bool,
    /// Moves before this time were meant for what was on the board before.
    debounce_until: Duration,
}

/// A review may be open in either phase, and changes neither.
pub enum Phase {
    Open,
    Judged(Verdict),
}

pub struct Verdict {
    pub is_right: bool,
    pub message: Option<Message>,
    pub correction: Option<Box<Correction>>,
    /// For a puzzle that was played to its end.
    pub card: Option<Box<ResultCard>>,
}

impl Verdict {
    pub fn right(text: impl Into<Sentence>) -> Self {
        Self {
            is_right: true,
            ..Self::wrong(Tone::Good.says(text))
        }
    }

    pub const fn wrong(message: Message) -> Self {
        Self {
            is_right: false,
            message: Some(message),
            correction: None,
            card: None,
        }
    }

    pub fn of_the_solver() -> Self {
        Self::wrong(Tone::Hint.says("That is how it goes. Now do it yourself."))
    }

    /// It is right if no move was wasted.
    pub fn with_card(card: ResultCard, message: Option<Message>) -> Self {
        Self {
            is_right: card.record.wasted() == Some(0),
            message,
            correction: None,
            card: Some(Box::new(card)),
        }
    }

    fn result(&self) -> Option<ResultView<'_>> {
        let next_step = if self.is_right {
            NextStep::GO_ON
        } else {
            NextStep::TRY_AGAIN
        };
        Some(ResultView {
            card: self.card.as_deref()?,
            next_step,
        })
    }
}

impl Exercise {
    pub fn new(task: Task, prompt: Sentence, aid: Aid) -> Self {
        Self::with_game(Game::new(task.puzzle), task.demand, prompt, aid)
    }

    /// A puzzle that is played to its end before anything is said of it.
    pub fn to_commit_to(game: Game, prompt: Sentence) -> Self {
        Self {
            hides_minimum: true,
            ..Self::with_game(game, Demand::Goal, prompt, Aid::Uncoached)
        }
    }

    pub fn with_game(mut game: Game, demand: Demand, prompt: Sentence, aid: Aid) -> Self {
        let task = Task {
            puzzle: *game.puzzle(),
            demand,
        };
        game.aids.coach = aid == Aid::Coached;
        let mut quiz: Option<Quiz> = None;
        if task.demand == Demand::Chain
            && let Ok(route) = solve(&task.puzzle)
        {
            quiz = Chain::along(&route).map(Quiz::new);
        }
        let mut board = Board::new(game);
        if matches!(demand, Demand::BestMove | Demand::Chain) {
            board.towers = Towers::Off;
        }
        Self {
            task,
            prompt,
            board,
            phase: Phase::Open,
            first_hint: None,
            hides_minimum: false,
            has_had_help: false,
            aid,
            quiz,
            is_asking_why: false,
            debounce_until: Duration::ZERO,
        }
    }

    pub const fn verdict(&self) -> Option<&Verdict> {
        match &self.phase {
            Phase::Open => None,
            Phase::Judged(verdict) => Some(verdict),
        }
    }

    /// The verdict, unless a review is open over it.
    pub fn shown_verdict(&self) -> Option<&Verdict> {
        self.verdict()
            .filter(|_| self.board.mode().review().is_none())
    }

    /// Ignores the keys that come with the last move or just after it.
    pub fn debounce(&mut self, cx: &Context) {
        self.debounce_until = cx.debounce_deadline();
    }

    pub fn is_too_early_for(&self, action: Action, now: Duration) -> bool {
        let is_a_move = matches!(action, Action::Peg(_) | Action::Move(_) | Action::Select);
        is_a_move && now < self.debounce_until
    }

    /// The quiz, while the board is in the position that it is about.
    fn shown_quiz(&self) -> Option<&Quiz> {
        self.quiz
            .as_ref()
            .filter(|_| self.board.moves() == 0 && self.board.mode().hand().is_some())
    }

    pub fn opens_a_quiz(&self) -> bool {
        self.extras()
            .reasoning
            .is_some_and(|reasoning| reasoning.answered == Some(0))
    }

    pub fn is_asking(&self) -> bool {
        self.shown_quiz().is_some_and(Quiz::is_asking)
    }

    /// Whether a wrong answer can be undone. In a quiz it was no move.
    pub fn can_be_undone(&self) -> bool {
        self.aid == Aid::Coached && !self.quiz.as_ref().is_some_and(Quiz::has_failed)
    }

    fn has_reasoning_to_show(&self) -> bool {
        self.shown_verdict()
            .is_some_and(|verdict| verdict.correction.is_some())
    }

    fn message(&self) -> Option<Message> {
        if let Some(verdict) = self.shown_verdict() {
            return verdict.message.clone();
        }
        match self.shown_quiz() {
            Some(quiz) if !matches!(narration::of(&self.board), Narration::Line(_)) => {
                Some(quiz.question())
            }
            _ => Puzzles::Set.message(&self.board),
        }
    }

    /// What the exercise adds to the snapshot of its board.
    pub fn extras(&self) -> Extras<'_> {
        let mut extras = Extras::saying(self.message());
        extras.asks_one_move = matches!(self.task.demand, Demand::BestMove | Demand::Chain);
        extras.hides_minimum = self.hides_minimum;
        extras.result = self.shown_verdict().and_then(Verdict::result);
        extras.correction = self
            .shown_verdict()
            .and_then(|verdict| verdict.correction.as_deref());
        let shows_hint = self.board.mode().hand().and_then(Hand::reasoning).is_some();
        if let Some(correction) = extras.correction {
            extras.reasoning = self.is_asking_why.then(|| correction.reasoning());
        } else if let Some(quiz) = self.shown_quiz()
            && (!shows_hint || quiz.has_failed())
        {
            extras.reasoning = Some(quiz.reasoning());
        }
        extras
    }

    /// The keys while the task is open.
    pub fn key_hints(&self, cx: &Context) -> Vec<KeyHint> {
        if self.is_asking() {
            let pegs = self.task.puzzle.rules().pegs();
            let pegs: Vec<Action> = pegs.iter().copied().map(Action::Peg).collect();
            return vec![
                KeyHint::keys(&pegs, "answer"),
                KeyHint::key(Action::Hint, "hint"),
                KeyHint::key(Action::Back, "back"),
            ];
        }
        Puzzles::Set.key_hints(&self.board, cx)
    }

    /// The keys that any verdict has, whatever the activity.
    pub fn keys_to_study_it(&self) -> [KeyHint; 2] {
        let has_map = self.aid != Aid::Unaided && is_triangle(self.task.puzzle.rules());
        [
            KeyHint::key(Action::Hint, "why").only_if(self.has_reasoning_to_show()),
            KeyHint::key(Action::Map, "map").only_if(has_map),
        ]
    }

    pub fn has_a_first_hint(&self) -> bool {
        let is_unaided = self.board.game().marks().help().is_none();
        self.first_hint.is_some() && is_unaided && self.board.mode().hand().is_some()
    }

    pub fn give_first_hint(&mut self) {
        self.board
            .tip(Tone::Hint.says(self.first_hint.unwrap_or_default()));
    }

    pub fn toggle_why(&mut self) {
        self.is_asking_why = !self.is_asking_why;
    }

    /// The peg that an action names, if it is an answer in the quiz.
    pub fn answer_in(&self, action: Action) -> Option<Peg> {
        let peg = match action {
            Action::Peg(peg) => peg,
            Action::Select => self.board.mode().hand()?.cursor,
            _ => return None,
        };
        (self.is_asking() && self.task.puzzle.rules().pegs().contains(&peg)).then_some(peg)
    }

    /// Gives an outcome if the answer has settled the task, which then needs a verdict.
    pub fn answer(&mut self, peg: Peg) -> Option<Outcome> {
        let quiz = self.quiz.as_mut()?;
        quiz.answer(peg);
        self.board.clear_feedback();
        quiz.has_failed().then_some(Outcome::Failed)
    }

    /// What is refused while the task is open.
    pub fn refusal(&self, action: Action) -> Option<&'static str> {
        match action {
            _ if self.aid == Aid::Unaided && action.is_help() => {
                Some("This one is played without help")
            }
            Action::Undo if self.aid == Aid::Unaided => Some("This one is played without undo"),
            Action::Coach if self.aid == Aid::Coached => Some("The coach stays on here"),
            Action::Coach => Some("The coach stays off here"),
            Action::Move(_) if self.is_asking() => {
                Some("First say where the disk must go: choose that peg")
            }
            _ => refuse_another_puzzle(action),
        }
    }

    /// Gives an outcome if the event has settled the task, which then needs a verdict.
    pub fn follow(&mut self, event: Event) -> Option<Outcome> {
        if matches!(
            event,
            Event::Helped(_) | Event::Slipped(_) | Event::ReviewDismissed | Event::UndoneTooFar
        ) {
            return None;
        }
        if let (Event::Restarted, Some(quiz)) = (event, &mut self.quiz) {
            quiz.begin_again();
        }
        let standing = self.board.standing().ok()?;
        let Some(outcome) = self.task.outcome(self.board.moves(), standing) else {
            self.reopen();
            return None;
        };
        if self.verdict().is_some() {
            return None;
        }
        self.board.take_over();
        self.hides_minimum = false;
        Some(outcome)
    }

    /// An undo or a retry opens a judged task again.
    fn reopen(&mut self) {
        if self.verdict().is_some() {
            self.phase = Phase::Open;
            self.is_asking_why = false;
            self.debounce_until = Duration::ZERO;
        }
    }

    /// Notes any help on screen, even after the verdict, and marks the present attempt with it.
    pub fn watch_for_help(&mut self, cx: &Context) {
        let is_marked = self.verdict().is_none() && self.board.game().marks().help().is_some();
        self.has_had_help |= is_marked || self.board.help_in_use(cx.window).is_some();
        if self.has_had_help && self.verdict().is_none() {
            self.board.note_help(Help::Hint);
        }
    }

    /// For a puzzle that will be set again: leaving mustn't wash its help off.
    pub fn store_any_help(&self, cx: &mut Context) {
        if self.has_had_help && !cx.progress.was_helped(&self.task.puzzle) {
            cx.log_progress(ProgressEntry::Helped(self.task.puzzle));
        }
    }

    pub fn was_auto_solved(&self) -> bool {
        self.board.game().marks().help() == Some(Help::Solver)
    }

    /// The plan takes a search, which a solve that wasted nothing can do without.
    pub fn lost_moves_to_the_obvious_way(&self) -> bool {
        self.board.standing().is_ok_and(|it| it.wasted > 0)
            && players::follows_the_obvious_plan(self.task.puzzle, &self.board.game().played())
    }

    /// The card for the win on the board.
    pub fn card(&self, cx: &Context) -> ResultCard {
        let solver = self.board.solver();
        ResultCard::of(Record::of(self.board.game(), solver, cx.now), solver)
    }

    /// What went wrong, and what would have been better.
    pub fn correction(&self) -> Verdict {
        if let Some(quiz) = self.quiz.as_ref().filter(|quiz| quiz.has_failed()) {
            return Verdict::wrong(Tone::Bad.says(quiz.correction()));
        }
        let route = self.board.game().played();
        let solver = self.board.solver();
        let mistakes = coach::mistakes(&route, solver).unwrap_or_default();
        let correction = mistakes
            .first()
            .and_then(|mistake| Correction::of(mistake, &route, solver));
        let wasted: u128 = mistakes.iter().map(|mistake| mistake.cost).sum();
        let mut text = sentence!["That costs ", counted(wasted, "move"), "."];
        if let Some(Correction { kind, better, .. }) = &correction {
            let why = kind.map_or_else(|| hints::aim(&better.chain), hints::kind);
            let better = match better.height {
                1 => better.movement.into(),
                _ => hints::suggestion(better),
            };
            text = sentence![text, " ", why, ". Better was ", better, "."];
        }
        Verdict {
            correction: correction.map(Box::new),
            ..Verdict::wrong(Tone::Bad.says(text))
        }
    }
}
