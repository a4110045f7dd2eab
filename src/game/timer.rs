//! The time of one solve, which starts at the first turn or when the inspection is over.

use std::time::{Duration, Instant};

use super::clock::Clock;
use super::record::Timing;

/// As in competitions (WCA regulation A3a1).
const INSPECTION: Duration = Duration::from_secs(15);

#[derive(Clone, Copy, Debug, Default)]
enum ClockStart {
    #[default]
    AtFirstTurn,
    AfterInspection,
    /// When the puzzle had been seen for so long.
    Made(Duration),
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Timer {
    /// For how long the unsolved puzzle could be seen.
    seen: Clock,
    start: ClockStart,
    timing: Timing,
}

impl Timer {
    pub(super) fn with_inspection() -> Self {
        Self { start: ClockStart::AfterInspection, ..Self::default() }
    }

    pub(super) fn stopped_at(elapsed: Duration) -> Self {
        let start = if elapsed.is_zero() {
            ClockStart::AtFirstTurn
        } else {
            ClockStart::Made(Duration::ZERO)
        };
        Self { seen: Clock::stopped_at(elapsed), start, timing: Timing::Fair }
    }

    pub fn elapsed(self, now: Instant) -> Duration {
        let before = self.seen_before_start().unwrap_or(Duration::MAX);
        self.seen.elapsed(now).saturating_sub(before)
    }

    pub fn inspection_left(self, now: Instant) -> Option<Duration> {
        let left = INSPECTION.checked_sub(self.seen.elapsed(now))?;
        (matches!(self.start, ClockStart::AfterInspection) && !left.is_zero()).then_some(left)
    }

    /// Whether the time or the countdown is on its way.
    pub fn is_running(self) -> bool {
        self.seen.is_running() && self.seen_before_start().is_some()
    }

    /// Until the time or the countdown shows another second.
    pub fn next_second_in(self, now: Instant) -> Option<Duration> {
        let is_inspecting = self.inspection_left(now).is_some();
        let shown = if is_inspecting { self.seen.elapsed(now) } else { self.elapsed(now) };
        let fraction = Duration::from_nanos(shown.subsec_nanos().into());
        self.is_running().then(|| Duration::from_secs(1) - fraction)
    }

    pub fn timing(self) -> Timing {
        self.timing
    }

    fn seen_before_start(self) -> Option<Duration> {
        match self.start {
            ClockStart::AtFirstTurn => None,
            ClockStart::AfterInspection => Some(INSPECTION),
            ClockStart::Made(seen) => Some(seen),
        }
    }

    pub(super) fn show(&mut self, now: Instant) {
        self.seen.run(now);
    }

    /// The player may think on about a puzzle that was hidden, so its time sets no record.
    pub(super) fn hide(&mut self, now: Instant) {
        if self.seen.is_running() {
            self.disqualify(Timing::Paused);
        }
        self.seen.stop(now);
    }

    /// The first reason is the one remembered.
    pub(super) fn disqualify(&mut self, reason: Timing) {
        if self.timing == Timing::Fair {
            self.timing = reason;
        }
    }

    pub(super) fn note_turn(&mut self, now: Instant) {
        self.start = ClockStart::Made(self.seen.elapsed(now) - self.elapsed(now));
        self.seen.run(now);
    }

    pub(super) fn stop(&mut self, now: Instant) {
        self.seen.stop(now);
    }

    /// Nobody is hurried who no longer competes.
    pub(super) fn waive_inspection(&mut self, now: Instant) {
        if self.inspection_left(now).is_some() {
            self.start = ClockStart::AtFirstTurn;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A timer whose puzzle has just been shown, and the moment so many seconds later.
    fn shown() -> (Timer, impl Fn(u64) -> Instant) {
        let (mut timer, start) = (Timer::with_inspection(), Instant::now());
        timer.show(start);
        (timer, move |seconds| start + Duration::from_secs(seconds))
    }

    fn reading(timer: Timer, now: Instant) -> (Option<u64>, u64) {
        (timer.inspection_left(now).map(|left| left.as_secs()), timer.elapsed(now).as_secs())
    }

    #[test]
    fn the_first_turn_ends_the_inspection() {
        let (mut timer, after) = shown();
        assert_eq!(reading(timer, after(4)), (Some(11), 0));
        timer.note_turn(after(4));
        timer.note_turn(after(6));
        assert_eq!(reading(timer, after(10)), (None, 6));
    }

    #[test]
    fn looking_for_longer_than_fifteen_seconds_is_on_the_clock() {
        let (mut timer, after) = shown();
        assert_eq!(reading(timer, after(15)), (None, 0));
        timer.note_turn(after(60));
        assert_eq!(reading(timer, after(61)), (None, 46));
    }

    #[test]
    fn hiding_stops_the_countdown_and_the_time_and_is_remembered() {
        let (mut timer, after) = shown();
        timer.hide(after(5));
        assert_eq!(reading(timer, after(100)), (Some(10), 0));
        assert_eq!(timer.next_second_in(after(100)), None);
        timer.show(after(100));
        timer.hide(after(112));
        assert_eq!((reading(timer, after(500)), timer.timing()), ((None, 2), Timing::Paused));
    }

    #[test]
    fn a_puzzle_that_was_never_seen_was_not_paused() {
        let mut timer = Timer::with_inspection();
        timer.hide(Instant::now());
        assert_eq!(timer.timing(), Timing::Fair);
    }

    #[test]
    fn without_inspection_the_time_waits_for_a_turn() {
        let (mut timer, after) = shown();
        timer.waive_inspection(after(3));
        assert_eq!((reading(timer, after(99)), timer.is_running()), ((None, 0), false));
        timer.note_turn(after(99));
        assert_eq!(reading(timer, after(100)), (None, 1));
    }
}
