//! When the turns that lie ahead on the timeline are due.

use std::time::{Duration, Instant};

use super::animation::FRAME;
use crate::game::{Clock, Script, Timeline};

/// Time to see the scramble before a replay's first move.
const LEAD: Duration = Duration::from_secs(1);
/// More turns than this are hurried, so that at the usual speed any number takes under a minute.
const MOST_UNHURRIED: f64 = 225.0;

#[derive(Clone, Copy, Debug)]
pub enum Playback {
    Stopped,
    /// At the set speed. `turns` were to be played, and the last one was due `since`.
    Paced {
        turns: usize,
        since: Instant,
    },
    /// At the pace at which they were once played.
    Timed(Clock),
}

pub enum Due {
    /// To be shown in this time.
    One(Duration),
    /// Too fast to be shown.
    Several(usize),
}

impl Playback {
    pub fn of_replay(now: Instant) -> Self {
        Self::timed_from(Duration::ZERO, now)
    }

    /// From where the cursor is.
    pub fn resuming(timeline: &Timeline, now: Instant) -> Self {
        match timeline.next_script() {
            Some(Script::Replay) => Self::timed_from(LEAD + timeline.time_of_last_turn(), now),
            _ => Self::Paced { turns: timeline.ahead().len(), since: now },
        }
    }

    fn timed_from(time: Duration, now: Instant) -> Self {
        let mut clock = Clock::stopped_at(time);
        clock.run(now);
        Self::Timed(clock)
    }

    pub fn next_turn_in(self, timeline: &Timeline, now: Instant) -> Option<Duration> {
        match self {
            Self::Stopped => None,
            Self::Paced { .. } => Some(FRAME),
            Self::Timed(clock) => {
                let due =
                    LEAD + Duration::from_millis(timeline.ahead().first()?.timed.millis.into());
                Some(due.saturating_sub(clock.elapsed(now)))
            }
        }
    }

    pub fn take_due(
        &mut self,
        timeline: &Timeline,
        (pace, is_turning): (Duration, bool),
        now: Instant,
    ) -> Option<Due> {
        let Self::Paced { turns, since } = self else {
            return (self.next_turn_in(timeline, now)? == Duration::ZERO).then_some(Due::One(pace));
        };
        let haste = (MOST_UNHURRIED / (*turns).max(1) as f64).min(1.0);
        let each = pace.max(FRAME).mul_f64(haste).max(Duration::from_nanos(1));
        let waited = now.checked_duration_since(*since)?;
        if haste < 1.0 && each < 3 * FRAME {
            let due = waited.div_duration_f64(each).floor();
            *since += each.mul_f64(due);
            return Some(Due::Several(due as usize));
        }
        (!is_turning).then(|| {
            *since = now;
            Due::One(pace.mul_f64(haste))
        })
    }
}
