//! The review that is open and the player's habits, both worked out off the event loop.

use std::sync::Arc;

use super::context::Context;
use super::objection::Objection;
use super::play::ActiveGame;
use super::tasks::{Task, Ticket};
use crate::cube::{Cube, Puzzle};
use crate::game::{Aid, Game, TimedTurn, TimelineEntry};
use crate::review::{Habits, HumanMethod, Reconstruction, Review};

/// An answer that may still be on its way.
#[derive(Default)]
enum Awaited<T> {
    #[default]
    Unasked,
    Coming(Ticket),
    Here(T),
}

impl<T> Awaited<T> {
    fn take(&mut self, ticket: Ticket, answer: T) {
        if matches!(*self, Self::Coming(awaited) if awaited == ticket) {
            *self = Self::Here(answer);
        }
    }

    fn get(&self) -> Option<&T> {
        if let Self::Here(answer) = self { Some(answer) } else { None }
    }
}

#[derive(Default)]
pub struct Reviews {
    review: Awaited<Result<Review, String>>,
    habits: Awaited<Option<Habits>>,
    /// The serial of the game that replays the solve under review.
    replay: Option<u64>,
}

impl Reviews {
    pub fn objection(game: &Game) -> Option<Objection> {
        let timeline = game.timeline();
        let may_end_solved = game.cube().is_solved() || !timeline.ahead().is_empty();
        Objection::refuse("Finish a game first, or paste a scramble and its solve.")
            .filter(|_| timeline.entries().is_empty() || !may_end_solved)
    }

    pub fn review(&self) -> Option<&Result<Review, String>> {
        self.review.get()
    }

    /// Once they are read: none if the player's latest solves follow no method.
    pub fn habits(&self) -> Option<Option<&Habits>> {
        self.habits.get().map(Option::as_ref)
    }

    /// After how many turns each stage but the last ends, if this game replays the solve.
    pub fn stage_ends(&self, active: &ActiveGame) -> Vec<usize> {
        let review = self.review().filter(|_| self.replay == Some(active.serial()));
        let stages = review.into_iter().flatten().flat_map(|review| review.stages.iter().skip(1));
        stages.map(|stage| stage.range.start).collect()
    }

    pub fn is_replayed_by(&self, active: &ActiveGame) -> bool {
        self.replay == Some(active.serial())
    }

    pub fn set_replay(&mut self, active: Option<&ActiveGame>) {
        self.replay = active.map(ActiveGame::serial);
    }

    pub fn ask(&mut self, solve: &Arc<Reconstruction>, by: Option<HumanMethod>, cx: &mut Context) {
        self.review = Awaited::Coming(cx.start(Task::Review(Arc::clone(solve), by)));
    }

    pub fn read_habits(&mut self, puzzle: Puzzle, cx: &mut Context) {
        self.habits = Awaited::Coming(cx.start(Task::ReadHabits(puzzle)));
    }

    pub fn take_review(&mut self, ticket: Ticket, review: Result<Review, String>) {
        self.review.take(ticket, review);
    }

    pub fn take_habits(&mut self, ticket: Ticket, habits: Option<Habits>) {
        self.habits.take(ticket, habits);
    }
}

/// A game's start and its turns as the hands made them. On a puzzle that began solved, what was
/// typed first, up to a new comment, is the scramble.
pub fn solve_of(game: &Game) -> (Cube, Vec<TimedTurn>) {
    let is_own = game.cube().is_solved() && game.aid() != Some(Aid::Typed);
    if let Some(contest) = game.standing().contest().filter(|_| is_own) {
        return (game.start().clone(), contest.played.clone());
    }
    let entries = game.timeline().entries();
    let source = |entry: &TimelineEntry| {
        entry
            .cue
            .as_ref()
            .map(|cue| (std::ptr::from_ref(&*cue.script), cue.comment().map(String::from)))
    };
    let is_scramble =
        |entry: &&TimelineEntry| game.start().is_solved() && source(entry) == source(&entries[0]);
    let (scramble, solve) = entries.split_at(entries.iter().take_while(is_scramble).count());
    let start = game.start().after(scramble.iter().map(|entry| entry.timed.turn));
    (start, solve.iter().map(|entry| entry.timed).collect())
}
