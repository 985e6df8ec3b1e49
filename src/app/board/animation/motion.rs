//! Animation. A move has always been made already, and this is only a picture of its way.

use std::time::Duration;

use Spot::{Above, Resting};

use crate::app::data::context::Context;
use crate::puzzle::{Move, Peg};
use crate::settings::Animation;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spot {
    Resting(Peg),
    Above(Peg),
}

/// A stretch of the way that is eased as one.
#[derive(Clone, Debug)]
pub struct Leg {
    pub path: Vec<Spot>,
    pub shakes: bool,
    duration: Duration,
}

#[derive(Clone, Debug)]
pub struct Motion {
    /// The disk in flight is the top one of this peg.
    pub peg: Peg,
    /// So many disks fly as one piece.
    pub height: u8,
    legs: Vec<Leg>,
    began: Duration,
}

fn leg(path: &[Spot], millis: u64) -> Leg {
    Leg {
        path: path.to_vec(),
        shakes: false,
        duration: Duration::from_millis(millis),
    }
}

impl Motion {
    fn new(peg: Peg, mut legs: Vec<Leg>, cx: &Context) -> Option<Self> {
        let stretch = match cx.settings.animation {
            Animation::Slow => 2.0,
            Animation::Normal => 1.0,
            Animation::Fast => 0.5,
            Animation::None => return None,
        };
        for leg in &mut legs {
            leg.duration = leg.duration.mul_f32(stretch);
        }
        Some(Self {
            peg,
            height: 1,
            legs,
            began: cx.now,
        })
    }

    pub fn lift(peg: Peg, cx: &Context) -> Option<Self> {
        Self::new(peg, vec![leg(&[Resting(peg), Above(peg)], 120)], cx)
    }

    pub fn carry(home: Peg, from: Peg, to: Peg, cx: &Context) -> Option<Self> {
        Self::new(home, vec![leg(&[Above(from), Above(to)], 100)], cx)
    }

    pub fn put_down(above: Peg, onto: Peg, cx: &Context) -> Option<Self> {
        let path = [Above(above), Above(onto), Resting(onto)];
        let millis = if above == onto { 120 } else { 220 };
        Self::new(onto, vec![leg(&path, millis)], cx)
    }

    pub fn whole_move(movement: Move, cx: &Context) -> Option<Self> {
        let path = [
            Resting(movement.from()),
            Above(movement.from()),
            Above(movement.to()),
            Resting(movement.to()),
        ];
        Self::new(movement.to(), vec![leg(&path, 300)], cx)
    }

    /// Out to the peg that won't have the disk, a shake, and home again.
    pub fn refusal(movement: Move, above: Option<Peg>, cx: &Context) -> Option<Self> {
        let home = movement.from();
        let there = Above(movement.to());
        let out = match above {
            Some(peg) => leg(
                &[Above(peg), there],
                if peg == movement.to() { 0 } else { 100 },
            ),
            None => leg(&[Resting(home), Above(home), there], 150),
        };
        let shake = Leg {
            shakes: true,
            ..leg(&[there], 240)
        };
        Self::new(
            home,
            vec![out, shake, leg(&[there, Above(home), Resting(home)], 200)],
            cx,
        )
    }

    pub fn of_tower(self, height: u8) -> Self {
        Self { height, ..self }
    }

    /// The same motion in one leg, on the solver's schedule.
    pub fn timed(mut self, began: Duration, duration: Duration) -> Self {
        self.legs[0].duration = duration;
        Self { began, ..self }
    }

    pub fn ends(&self) -> Duration {
        self.began + self.legs.iter().map(|leg| leg.duration).sum::<Duration>()
    }

    /// The leg that is under way, and how much of its time has passed, from 0 to 1.
    pub fn at(&self, now: Duration) -> Option<(&Leg, f32)> {
        let mut elapsed = now.saturating_sub(self.began);
        for leg in &self.legs {
            match elapsed.checked_sub(leg.duration) {
                Some(rest) => elapsed = rest,
                None => return Some((leg, elapsed.div_duration_f32(leg.duration))),
            }
        }
        None
    }
}
