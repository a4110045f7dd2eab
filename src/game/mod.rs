//! One attempt at one puzzle: its timeline, count, clock and standing.

mod clock;
mod contest;
mod daily;
mod illustration;
mod kept;
mod par;
mod record;
mod script;
mod standing;
mod timed_turn;
mod timeline;
mod timer;

use std::time::{Duration, Instant};

pub use clock::Clock;
use contest::Contest;
pub use daily::{DailyNote, NamedSolve};
pub use illustration::{Corner, Illustration, USUAL_CORNER, corner_of, illustrate};
use jiff::civil::Date;
pub use kept::{
    GameStore, KeptGame, KeptId, LessonMark, Progress, Snapshot, Splice, Summary, Unchanged, Update,
};
pub use par::Par;
pub use record::{Aid, Attempt, Log, Timing};
pub use script::{Cue, Plan, PlanPlace, Script};
pub use standing::Standing;
pub use timed_turn::TimedTurn;
pub use timeline::{Timeline, TimelineEntry};
pub use timer::Timer;

use crate::cube::{Cube, CubeColours, Puzzle, Size, Turn};

/// Outside practice, layers turn only between a scramble and the solve.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Locked;

#[derive(Clone, Debug)]
pub struct Game {
    timeline: Timeline,
    standing: Standing,
    count: u32,
    /// For an easy game.
    par: Option<Par>,
    /// Those of the real cube that it was copied from.
    colours: Option<CubeColours>,
    /// The lesson that is open, and is to come back with it.
    lesson: Option<LessonMark>,
    /// Whether it holds work of the player's, as a fresh scramble or a save just read does not.
    is_played: bool,
    /// Since it was last kept.
    is_changed: bool,
}

impl Game {
    pub fn cleared(puzzle: Puzzle, practice: bool) -> Self {
        Self::new(Timeline::new(Cube::solved(puzzle), &[], &[]), practice, Contest::default())
    }

    pub fn randomized(scramble: Cube) -> Self {
        let contest = Contest { timer: Timer::with_inspection(), ..Contest::default() };
        Self::new(Timeline::new(scramble, &[], &[]), false, contest)
    }

    /// Makes it the daily puzzle of a day.
    pub fn on_day(mut self, day: Date, notes: &[DailyNote]) -> Self {
        if let Some(contest) = self.standing.contest_mut() {
            contest.day = Some(day);
        }
        self.heed(notes);
        self
    }

    /// A daily puzzle that was seen before has no fair time, and keeps its help and its solve. Nor
    /// does it lose its claim by being restored, since starting it afresh would not.
    pub fn heed(&mut self, notes: &[DailyNote]) {
        let (Some(own), Some(contest)) = (self.daily_note(), self.standing.contest_mut()) else {
            return;
        };
        let alike = || notes.iter().filter(|note| note.has_colours_of(&own));
        if alike().next().is_some() {
            let earlier_aid = alike().find_map(|note| note.aid);
            contest.aid = contest.aid.filter(|&aid| aid != Aid::Restored).or(earlier_aid);
            let in_this_mode = alike().filter(|note| note.puzzle == own.puzzle);
            contest.earlier_solves = in_this_mode.filter_map(|note| note.solve.clone()).collect();
            contest.timer.disqualify(Timing::Seen);
        }
    }

    pub fn daily_note(&self) -> Option<DailyNote> {
        let Contest { day, aid, ref best, .. } = *self.standing.contest()?;
        let day = day?;
        let solve = best.clone().filter(|_| aid.is_none());
        Some(DailyNote { day, puzzle: self.puzzle(), aid, solve })
    }

    /// Whether it is a daily puzzle whose first solve under this name has been made.
    pub fn is_daily_spent(&self, user: &str) -> bool {
        let is_spent = |contest: &Contest| contest.count_to_beat(user).is_some();
        self.day().is_some() && self.standing.contest().is_some_and(is_spent)
    }

    /// A game whose moves so far, and the turns typed after them, can be undone. It earns a record
    /// only without seed and aid.
    pub fn from_log(log: Log, typed: &[Turn], seed: Option<u64>, aid: Option<Aid>) -> Self {
        let size = log.start.size();
        let logged = log.moves.iter().map(|&made| TimedTurn::of_move(size, made));
        let played: Vec<TimedTurn> =
            logged.chain(typed.iter().map(|&turn| TimedTurn::of_turn(size, turn))).collect();
        let timeline = Timeline::new(log.start, &played, &[]);
        let timer = if aid.is_none() { Timer::with_inspection() } else { Timer::default() };
        let contest = Contest { seed, aid, played, timer, ..Contest::default() };
        let game = Self::new(timeline, log.practice, contest);
        Self { is_played: matches!(aid, Some(Aid::Painted | Aid::Typed)), ..game }
    }

    /// A practice game with no turns yet.
    pub fn practice_on(start: Cube) -> Self {
        Self::new(Timeline::new(start, &[], &[]), true, Contest::default())
    }

    /// It has been out of sight, so an attempt goes on by moves only.
    pub fn restored(snapshot: Snapshot) -> Self {
        let Snapshot { start, practice, seed, day, turns, played, progress, colours, .. } =
            snapshot;
        let aid = (!progress.is_unaided).then_some(Aid::Restored);
        let mut timer = Timer::stopped_at(progress.elapsed);
        timer.disqualify(Timing::Paused);
        let contest = Contest { seed, aid, day, played, timer, ..Contest::default() };
        let (made, undone) = turns.split_at(progress.cursor);
        let mut game = Self::new(Timeline::new(start, made, undone), practice, contest);
        game.take_splices();
        Self {
            colours,
            count: progress.count,
            is_played: progress.is_played,
            is_changed: true,
            ..game
        }
    }

    fn new(timeline: Timeline, practice: bool, contest: Contest) -> Self {
        let size = timeline.cube().size();
        let standing = match timeline.cube().is_solved() {
            _ if practice => Standing::Practice,
            false => Standing::Competing(contest),
            true if count_of(size, timeline.entries()) > 0 => Standing::Finished(contest),
            true => Standing::Unscrambled,
        };
        Self {
            count: count_of(size, timeline.made()),
            timeline,
            standing,
            par: None,
            colours: None,
            lesson: None,
            is_played: false,
            is_changed: false,
        }
    }

    pub fn in_colours(self, colours: Option<CubeColours>) -> Self {
        Self { colours, ..self }
    }

    pub fn colours(&self) -> Option<CubeColours> {
        self.colours
    }

    pub fn with_par(self, par: Option<Par>) -> Self {
        Self { par, ..self }
    }

    pub fn par(&self) -> Option<Par> {
        self.par
    }

    pub fn log(&self) -> Log {
        let moves = self.timeline.made().iter().flat_map(|entry| entry.timed.moves(self.size()));
        Log { start: self.start().clone(), practice: self.is_practice(), moves: moves.collect() }
    }

    /// The whole game, to which later updates refer.
    pub fn take_snapshot(&mut self, now: Instant) -> Snapshot {
        self.take_splices();
        Snapshot {
            start: self.start().clone(),
            practice: self.is_practice(),
            seed: self.seed(),
            day: self.day(),
            painted: None,
            colours: self.colours,
            turns: self.timeline.entries().iter().map(|entry| entry.timed.at(0)).collect(),
            played: self.standing.contest().map(|c| c.played.clone()).unwrap_or_default(),
            progress: self.progress(now),
        }
    }

    /// Whether more than the clock has changed since the last snapshot or update.
    pub fn is_changed(&self) -> bool {
        self.is_changed
    }

    pub fn take_update(&mut self, now: Instant) -> Update {
        let (turns, played) = self.take_splices();
        Update { turns, played, progress: self.progress(now) }
    }

    pub fn note_lesson(&mut self, lesson: Option<LessonMark>) {
        self.is_changed |= std::mem::replace(&mut self.lesson, lesson) != lesson;
    }

    /// Makes it count as changed, for the sake of the clock.
    pub fn touch(&mut self) {
        self.is_changed = true;
    }

    fn take_splices(&mut self) -> (Splice, Splice) {
        self.is_changed = false;
        let played = self.standing.contest_mut().map(Contest::take_splice);
        (self.timeline.take_splice(), played.unwrap_or_default())
    }

    fn progress(&self, now: Instant) -> Progress {
        Progress {
            cursor: self.timeline.cursor(),
            count: self.count,
            elapsed: self.timer().map_or(Duration::ZERO, |timer| timer.elapsed(now)),
            is_unaided: self.is_unaided(),
            is_played: self.is_played,
            lesson: self.lesson,
        }
    }

    /// A game that was solved and taken back has had its attempt.
    fn is_unaided(&self) -> bool {
        matches!(self.standing, Standing::Competing(Contest { aid: None, best: None, .. }))
    }

    pub fn summary(&self) -> Summary {
        Summary {
            position: self.cube().clone(),
            count: self.count,
            work: (self.timeline.entries().len() + 1) * usize::from(self.is_played),
            is_ranked: self.is_ranked(),
            is_painting: false,
            day: self.day(),
            colours: self.colours,
        }
    }

    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn standing(&self) -> &Standing {
        &self.standing
    }

    pub fn start(&self) -> &Cube {
        self.timeline.start()
    }

    pub fn cube(&self) -> &Cube {
        self.timeline.cube()
    }

    pub fn size(&self) -> Size {
        self.cube().size()
    }

    pub fn puzzle(&self) -> Puzzle {
        self.cube().puzzle()
    }

    pub fn count(&self) -> u32 {
        self.count
    }

    pub fn is_practice(&self) -> bool {
        matches!(self.standing, Standing::Practice)
    }

    pub fn is_locked(&self) -> bool {
        matches!(self.standing, Standing::Unscrambled | Standing::Finished(_))
    }

    /// Whether no layer has been turned, not even by a move since undone.
    pub fn is_untouched(&self) -> bool {
        let own_ahead = self.timeline.ahead().iter().take_while(|entry| entry.cue.is_none());
        let mut turned = self.timeline.made().iter().chain(own_ahead);
        turned.all(|entry| entry.timed.moves(self.size()).all(|made| made.whole))
    }

    /// Whether wiping it would lose anything.
    pub fn is_worth_keeping(&self) -> bool {
        !self.is_untouched() || !self.cube().is_solved()
    }

    pub fn is_played(&self) -> bool {
        self.is_played
    }

    /// Whether it is unsolved, or is practice that was wound back to a solved puzzle.
    pub fn is_unfinished(&self) -> bool {
        let is_wound_back =
            self.is_practice() && self.is_played && !self.timeline.ahead().is_empty();
        !self.cube().is_solved() || is_wound_back
    }

    /// Whether the player has worked on it and not finished.
    pub fn is_under_way(&self) -> bool {
        self.is_played && self.is_unfinished()
    }

    /// Whether finishing it would compete in a ranking.
    pub fn is_ranked(&self) -> bool {
        matches!(self.standing, Standing::Competing(Contest { seed: None, aid: None, .. }))
    }

    /// Whether an unsolved position has come up in it, under whatever names for its colours.
    pub fn has_shown(&self, position: &Cube) -> bool {
        if position.size() != self.size() || position.is_solved() {
            return false;
        }
        let mut cube = self.start().clone();
        let mut reaches = |timed: &TimedTurn| {
            cube.apply(timed.turn);
            cube.is_alike(position)
        };
        self.start().is_alike(position)
            || match self.standing.contest() {
                Some(contest) => contest.played.iter().any(reaches),
                None => self.timeline.entries().iter().any(|entry| reaches(&entry.timed)),
            }
    }

    pub fn timer(&self) -> Option<Timer> {
        self.standing.contest().map(|contest| contest.timer)
    }

    pub fn day(&self) -> Option<Date> {
        self.standing.contest()?.day
    }

    pub fn seed(&self) -> Option<u64> {
        self.standing.contest()?.seed
    }

    pub fn aid(&self) -> Option<Aid> {
        self.standing.contest()?.aid
    }

    /// Gives up the claim to a record; the first reason is the one remembered.
    pub fn forfeit(&mut self, aid: Aid, now: Instant) {
        if let Some(contest) = self.standing.contest_mut() {
            self.is_changed |= contest.aid.is_none();
            contest.aid.get_or_insert(aid);
            contest.timer.waive_inspection(now);
        }
    }

    /// Leaves it competing by moves only.
    pub fn disqualify_time(&mut self, reason: Timing) {
        if let Some(contest) = self.standing.contest_mut() {
            contest.timer.disqualify(reason);
        }
    }

    /// What its time is worth so far.
    pub fn timing(&self) -> Timing {
        self.timer().map_or(Timing::Fair, Timer::timing)
    }

    pub fn restart_count(&mut self) {
        (self.count, self.is_changed) = (0, true);
    }

    /// Its time runs only while the player can see the position.
    pub fn set_visible(&mut self, is_visible: bool, now: Instant) {
        match &mut self.standing {
            Standing::Competing(contest) if is_visible => contest.timer.show(now),
            Standing::Competing(contest) => contest.timer.hide(now),
            _ => {}
        }
    }

    fn check_lock(&self, mut turns: impl Iterator<Item = TimedTurn>) -> Result<(), Locked> {
        let turns_layer = |timed: TimedTurn| timed.moves(self.size()).any(|made| !made.whole);
        if self.is_locked() && turns.any(turns_layer) { Err(Locked) } else { Ok(()) }
    }

    /// Makes a turn, and returns the entries ahead that it cut off.
    pub fn make(&mut self, timed: TimedTurn, now: Instant) -> Result<Vec<TimelineEntry>, Locked> {
        self.check_lock([timed].into_iter())?;
        let (from, cut) = (self.timeline.cursor(), self.timeline.make(timed));
        self.note_passage(from, false, now);
        Ok(cut)
    }

    /// Lays turns ahead on the timeline, and returns those that were there.
    pub fn lay(&mut self, ahead: Vec<TimelineEntry>) -> Result<Vec<TimelineEntry>, Locked> {
        self.check_lock(ahead.iter().map(|entry| entry.timed))?;
        self.is_changed = true;
        Ok(self.timeline.lay(ahead))
    }

    /// Takes back the last turn, and returns the turn that did so.
    pub fn undo(&mut self, now: Instant) -> Option<TimedTurn> {
        let last = self.timeline.made().last()?.timed;
        self.go_to(self.timeline.cursor() - 1, false, now);
        Some(last.inverse())
    }

    pub fn redo(&mut self, now: Instant) -> Option<TimedTurn> {
        let next = self.timeline.ahead().first()?.timed;
        self.go_to(self.timeline.cursor() + 1, false, now);
        Some(next)
    }

    /// Undoes or redoes until so many turns are made, or all.
    pub fn seek(&mut self, target: usize, now: Instant) {
        self.go_to(target.min(self.timeline.entries().len()), true, now);
    }

    fn go_to(&mut self, target: usize, is_seek: bool, now: Instant) {
        let from = self.timeline.cursor();
        self.timeline.seek(target);
        self.note_passage(from, is_seek, now);
        self.timeline.join_parts();
    }

    /// Brings count, clock and standing up to date after the cursor has moved.
    fn note_passage(&mut self, from: usize, is_seek: bool, now: Instant) {
        let to = self.timeline.cursor();
        let passed = &self.timeline.entries()[from.min(to)..from.max(to)];
        let (moves, is_solved) = (count_of(self.size(), passed), self.cube().is_solved());
        // The count may have restarted since the turns that are undone were made.
        self.count = if to > from {
            self.count.saturating_add(moves)
        } else {
            self.count.saturating_sub(moves)
        };
        self.is_played |= moves > 0;
        self.is_changed = true;
        self.standing.update(is_solved);
        let Some(contest) = self.standing.contest_mut() else { return };
        // Turning the whole puzzle to inspect it does not start the clock.
        if moves > 0 {
            contest.timer.note_turn(now);
        }
        if is_solved {
            contest.timer.stop(now);
        }
        let turns = passed.iter().map(|entry| entry.timed);
        if to > from {
            contest.note(turns, is_seek.then_some(1), now);
        } else {
            contest.note(turns.rev().map(TimedTurn::inverse), is_seek.then_some(-1), now);
        }
    }

    /// An attempt whose time will count, once it is begun and until it ends. Its turns are left out.
    pub fn timed_attempt(&self, now: Instant) -> Option<Attempt> {
        let is_timed = self.is_unaided() && self.is_played && self.timing() == Timing::Fair;
        let contest = self.standing.contest().filter(|_| is_timed)?;
        Some(contest.attempt(self.start(), self.count, now))
    }

    /// The attempt of a game that has just been solved. Undo reopens a game, so it can be solved
    /// again; that makes a new attempt only in fewer moves, and without help.
    pub fn finish(&mut self, user: &str, now: Instant) -> Option<Attempt> {
        let Standing::Finished(contest) = &mut self.standing else { return None };
        let timing = match contest.count_to_beat(user) {
            Some(best) if best <= self.count || contest.aid.is_some() => return None,
            Some(_) => Timing::Again,
            None => contest.timer.timing(),
        };
        contest.best = Some(NamedSolve { user: Some(user.to_owned()), moves: self.count });
        let attempt = contest.attempt(self.timeline.start(), self.count, now);
        Some(Attempt { played: contest.played.clone(), timing, ..attempt })
    }
}

/// What some entries add to the title's count.
fn count_of(size: Size, entries: &[TimelineEntry]) -> u32 {
    entries.iter().fold(0, |sum, entry| sum.saturating_add(entry.timed.count(size)))
}

#[cfg(test)]
mod tests;
