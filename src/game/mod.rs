//! One attempt at one puzzle: its history, count, clock and standing.

mod clock;
mod contest;
mod history;
mod record;

use std::time::{Duration, Instant};

pub use clock::Clock;
use contest::Contest;
use history::History;
pub use record::{Aid, Attempt, Log, Snapshot, TimedMove};

use crate::cube::{Cube, Move, Size};

#[derive(Clone, Debug)]
pub struct Game {
    start: Cube,
    cube: Cube,
    history: History,
    count: u32,
    /// Whether it holds work of the player's, as a fresh scramble or a save just read does not.
    is_played: bool,
    /// None in practice.
    contest: Option<Contest>,
}

impl Game {
    pub fn cleared(size: Size, orient: bool, practice: bool) -> Self {
        Self::starting_at(Cube::solved(size, orient), (!practice).then(Contest::default))
    }

    pub fn randomized(scramble: Cube) -> Self {
        Self::starting_at(scramble, Some(Contest::default()))
    }

    fn starting_at(start: Cube, contest: Option<Contest>) -> Self {
        Self {
            cube: start.clone(),
            start,
            history: History::default(),
            count: 0,
            is_played: false,
            contest,
        }
    }

    /// A game whose moves so far can be undone. It earns a record only without seed and aid.
    pub fn from_log(log: Log, seed: Option<u64>, aid: Option<Aid>) -> Self {
        let size = log.start.size();
        let contest = (!log.practice).then(|| {
            let timeline = log.moves.iter().map(|&made| TimedMove { made, millis: 0 }).collect();
            Contest { seed, aid, timeline, ..Contest::default() }
        });
        Self {
            cube: log.position(),
            count: counted(size, &log.moves),
            history: History::new(&log.moves, &[]),
            is_played: matches!(aid, Some(Aid::Painted | Aid::Typed)),
            start: log.start,
            contest,
        }
    }

    pub fn restored(snapshot: Snapshot) -> Self {
        let Snapshot { log, undone, timeline, count, elapsed, seed } = snapshot;
        let (aid, clock) = (Some(Aid::Restored), Clock::stopped_at(elapsed));
        Self {
            cube: log.position(),
            count,
            history: History::new(&log.moves, &undone),
            is_played: true,
            contest: (!log.practice).then_some(Contest { seed, aid, timeline, clock, best: None }),
            start: log.start,
        }
    }

    pub fn log(&self) -> Log {
        let (start, practice) = (self.start.clone(), self.is_practice());
        Log { start, practice, moves: self.history.made().collect() }
    }

    pub fn snapshot(&self, now: Instant) -> Snapshot {
        Snapshot {
            log: self.log(),
            undone: self.history.undone().collect(),
            timeline: self.contest.as_ref().map(|c| c.timeline.clone()).unwrap_or_default(),
            count: self.count,
            elapsed: self.clock().map_or(Duration::ZERO, |clock| clock.elapsed(now)),
            seed: self.seed(),
        }
    }

    pub fn start(&self) -> &Cube {
        &self.start
    }

    pub fn cube(&self) -> &Cube {
        &self.cube
    }

    pub fn size(&self) -> Size {
        self.cube.size()
    }

    pub fn count(&self) -> u32 {
        self.count
    }

    pub fn is_practice(&self) -> bool {
        self.contest.is_none()
    }

    /// Outside practice, layers turn only between a scramble and the solve.
    pub fn is_locked(&self) -> bool {
        !self.is_practice() && self.cube.is_solved()
    }

    /// Whether no layer has been turned, not even by a move since undone.
    pub fn is_untouched(&self) -> bool {
        self.history.made().chain(self.history.undone()).all(|made| made.whole)
    }

    /// Whether wiping it would lose anything.
    pub fn is_worth_keeping(&self) -> bool {
        !self.is_untouched() || !self.cube.is_solved()
    }

    pub fn is_played(&self) -> bool {
        self.is_played
    }

    /// Whether the player has worked on it and not finished.
    pub fn is_under_way(&self) -> bool {
        self.is_played && !self.cube.is_solved()
    }

    pub fn clock(&self) -> Option<Clock> {
        self.contest.as_ref().map(|contest| contest.clock)
    }

    pub fn seed(&self) -> Option<u64> {
        self.contest.as_ref()?.seed
    }

    pub fn aid(&self) -> Option<Aid> {
        self.contest.as_ref()?.aid
    }

    /// Gives up the claim to a record; the first reason is the one remembered.
    pub fn forfeit(&mut self, aid: Aid) {
        if let Some(contest) = &mut self.contest {
            contest.aid.get_or_insert(aid);
        }
    }

    pub fn restart_count(&mut self) {
        self.count = 0;
    }

    /// Stops the clock while the game is put aside.
    pub fn pause(&mut self, now: Instant) {
        if let Some(contest) = &mut self.contest {
            contest.clock.stop(now);
        }
    }

    pub fn resume(&mut self, now: Instant) {
        if let Some(contest) = &mut self.contest
            && !contest.clock.elapsed(now).is_zero()
            && !self.cube.is_solved()
        {
            contest.clock.run(now);
        }
    }

    /// Makes moves that undo and redo will treat as one.
    pub fn make(&mut self, moves: &[Move], now: Instant) {
        self.history.push(moves);
        self.count = self.count.saturating_add(counted(self.size(), moves));
        self.apply(moves, now);
    }

    /// Takes back the last move, and returns the moves that did so.
    pub fn undo(&mut self, now: Instant) -> Option<Vec<Move>> {
        let moves: Vec<Move> = self.history.undo()?.into_iter().rev().map(Move::inverse).collect();
        // The count may have restarted since these moves were made.
        self.count = self.count.saturating_sub(counted(self.size(), &moves));
        self.apply(&moves, now);
        Some(moves)
    }

    pub fn redo(&mut self, now: Instant) -> Option<Vec<Move>> {
        let moves = self.history.redo()?;
        self.count = self.count.saturating_add(counted(self.size(), &moves));
        self.apply(&moves, now);
        Some(moves)
    }

    fn apply(&mut self, moves: &[Move], now: Instant) {
        let size = self.size();
        moves.iter().for_each(|made| self.cube.apply(made.turn(size)));
        let any_counted = counted(size, moves) > 0;
        self.is_played |= any_counted;
        if let Some(contest) = &mut self.contest {
            contest.note(moves, any_counted, self.cube.is_solved(), now);
        }
    }

    /// The attempt of a game that has just been solved. Undo reopens a game, so it can be solved
    /// again; that makes a new attempt only in fewer moves.
    pub fn finish(&mut self, now: Instant) -> Option<Attempt> {
        let contest = self.contest.as_mut()?;
        if contest.best.is_some_and(|best| best <= self.count) {
            return None;
        }
        contest.best = Some(self.count);
        Some(Attempt {
            start: self.start.clone(),
            timeline: contest.timeline.clone(),
            count: self.count,
            time: contest.clock.elapsed(now),
            seed: contest.seed,
            aid: contest.aid,
        })
    }
}

fn counted(size: Size, moves: &[Move]) -> u32 {
    moves.iter().filter(|made| made.counts(size)).count() as u32
}

#[cfg(test)]
mod tests;
