//! One task of a lesson or a drill on the board, and the verdict on it.

use jiff::civil::Date;

use super::practice::Entry;
use super::session::{Help, Purpose, Session};
use super::{Context, Effect, Message, Tone};
use crate::game::lesson::course;
use crate::game::progress::Event;
use crate::game::task::{Demand, Task};
use crate::game::{Game, Hint, coach, daily};
use crate::notation::words::counted;
use crate::settings::Action;

pub struct Exercise {
    pub entry: Entry,
    pub task: Task,
    pub session: Session,
    /// Whether each earlier task of this round was done right.
    pub results: Vec<bool>,
    pub length: usize,
    /// Set once the task is done or failed.
    pub outcome: Option<(bool, Message)>,
    is_comeback: bool,
}

impl Exercise {
    pub(super) fn new(
        entry: Entry,
        task: Task,
        results: Vec<bool>,
        length: usize,
        is_comeback: bool,
    ) -> Self {
        let purpose = match entry {
            Entry::Lesson(_) => Purpose::Lesson,
            Entry::Drill(_) | Entry::Missed => Purpose::Drill,
            Entry::Daily => Purpose::Daily,
        };
        let mut game = Game::new(task.puzzle);
        game.aids.coach = true;
        let session = Session::new(purpose, game);
        Self {
            entry,
            task,
            session,
            results,
            length,
            outcome: None,
            is_comeback,
        }
    }

    /// Once there is a verdict the board is still, and in a drill the verdict is final.
    pub(super) fn allows(&self, action: Action) -> bool {
        match (action, self.entry) {
            _ if self.outcome.is_none() || self.session.review.is_some() => true,
            (Action::Map | Action::Back, _) | (Action::Review, Entry::Daily) => true,
            (Action::Undo | Action::Restart, entry) => matches!(entry, Entry::Lesson(_)),
            _ => false,
        }
    }

    /// Whether the task counts as right, what to say, and what to remember.
    pub(super) fn conclude(
        &self,
        is_met: bool,
        today: Option<Date>,
        cx: &mut Context,
    ) -> (bool, Message, Option<Event>) {
        let help = self.session.help;
        let verdict =
            |right: bool, text: String| if right { Tone::Good } else { Tone::Bad }.says(text);
        match (self.entry, today) {
            (Entry::Daily, Some(date)) => {
                let result = self.daily_result(date, cx);
                cx.effects.push(Effect::Keep(result.clone()));
                (
                    true,
                    verdict(true, format!("Solved. {result}")),
                    Some(Event::Daily {
                        date: date.to_string(),
                        result,
                    }),
                )
            }
            (Entry::Lesson(_), _) if help == Help::Solver => (
                false,
                Tone::Hint.says("That is how it goes. Now do it yourself."),
                None,
            ),
            (Entry::Lesson(index), _) => {
                let is_last = is_met && self.results.len() + 1 == self.length;
                let text = if is_met {
                    self.task.moral.clone()
                } else {
                    self.correction()
                };
                (
                    is_met,
                    verdict(is_met, text),
                    is_last.then(|| Event::Passed(course()[index].id.clone())),
                )
            }
            _ => {
                let right = is_met && help == Help::None;
                let text = match is_met {
                    true if right => format!("Right{}", self.praise()),
                    true => "Right, but with help, so it doesn't count.".to_owned(),
                    false => self.correction(),
                };
                let event = match self.entry {
                    _ if self.is_comeback && right => Some(Event::Recalled(self.task.puzzle)),
                    _ if self.is_comeback => is_met.then_some(Event::Missed(self.task.puzzle)),
                    Entry::Drill(drill) => Some(Event::Answered { drill, right }),
                    _ => None,
                };
                (right, verdict(right, text), event)
            }
        }
    }

    /// The hint for the position before the last move.
    fn last_hint(&self) -> Option<Hint> {
        let Session { game, solver, .. } = &self.session;
        let before = game
            .attempt()
            .route
            .position_after(game.moves().checked_sub(1)?)?;
        Hint::along(&solver.route(&before).ok()?)
    }

    fn praise(&self) -> String {
        let game = &self.session.game;
        let played = game
            .attempt()
            .route
            .step(game.moves())
            .map(|step| step.way());
        match self.last_hint() {
            _ if self.task.demand == Demand::Perfect => ": not a move wasted.".to_owned(),
            Some(hint) if played == Some(hint.movement) => format!(": {}.", hint.reason),
            _ => ": that is one of the best moves.".to_owned(),
        }
    }

    fn correction(&self) -> String {
        let wasted = coach::standing(&self.session.game, &self.session.solver)
            .map_or(0, |standing| standing.wasted);
        let better = self
            .last_hint()
            .map(|hint| format!(" {}. Better was {}.", hint.sub_goal, hint.movement));
        format!(
            "That costs {}.{}",
            counted(wasted, "move"),
            better.unwrap_or_default()
        )
    }

    fn daily_result(&self, date: Date, cx: &Context) -> String {
        let Session {
            game,
            help,
            minimum,
            ..
        } = &self.session;
        let remarks = [
            (*help == Help::Hint, "with hints"),
            (*help == Help::Solver, "auto-solved"),
            (game.attempt().undone, "with undo"),
            (game.attempts().len() > 1, "restarted"),
        ];
        let remarks: Vec<&str> = remarks
            .into_iter()
            .filter_map(|(applies, remark)| applies.then_some(remark))
            .collect();
        daily::result(
            date,
            game.moves(),
            minimum.unwrap_or(0),
            game.attempt().clock.elapsed(cx.now),
            &remarks,
        )
    }
}
