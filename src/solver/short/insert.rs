//! Completes a solution of the frame by inserting algorithms into it, one group after another.
//!
//! An algorithm spares the groups before its own wherever it is put, so it goes where its ends
//! cancel the most. A beam of the most promising drafts is carried along.

use std::collections::BinaryHeap;

use hashbrown::HashSet;
use rayon::prelude::*;

use super::frame::{self, FrameSolution};
use super::group::{OrbitGroup, TURN};
use super::order::SolvingOrder;
use super::points::{Points, RowPermutation};
use super::progress::Share;
use super::tidy::tidied;
use super::word::{Fringe, Word};
use crate::cube::{Cube, Turn};
use crate::solver::SolveError;
use crate::solver::pieces::Goal;

/// The beam's width is this divided by the square of the number of points, so that the time taken
/// is about the same on every shape.
const EFFORT: usize = 45_000;
const WIDTHS: (usize, usize) = (3, 12);
/// How many improvements in each half of a draft are worked out in full.
const TRIED: usize = 75;
/// An algorithm is passed over if it would need more than this to cancel to be among those.
const MOST_CANCELLED: i32 = 4 * TURN;
/// What a wrong piece of a later group weighs: little, as it will mostly be moved again anyway.
const LATER_PIECE: i32 = 8;
/// The share of a first solve that finding the algorithms takes, in percent.
const PREPARING: usize = 40;

/// None if there is no solution.
pub fn solve(cube: &Cube, goal: Goal, share: Share) -> Result<Option<Vec<Turn>>, SolveError> {
    let order = SolvingOrder::of(cube.puzzle(), share.part(0, PREPARING))?;
    solve_in(&order, cube, goal, share.part(PREPARING, 100))
}

/// Solves just the orbits that an order lists.
pub fn solve_in(
    order: &SolvingOrder,
    cube: &Cube,
    goal: Goal,
    share: Share,
) -> Result<Option<Vec<Turn>>, SolveError> {
    let size = cube.size();
    let points: usize = order.groups.iter().map(|group| group.points.len()).sum();
    let width = (EFFORT / points.max(1).pow(2)).clamp(WIDTHS.0, WIDTHS.1);
    let starts = frame::starts(cube, goal, order, width, share.control)?;
    let draft = |(start, FrameSolution { word, labels }): (usize, &FrameSolution)| DraftSolution {
        word: word.clone(),
        start,
        outcome: order.points.after(labels, word),
        score: 0,
    };
    let mut drafts: Vec<DraftSolution> = starts.iter().enumerate().map(draft).collect();
    let beam = DraftBeam { order, starts, width, share };
    for group in &order.groups {
        drafts = beam.solve(group, drafts)?;
    }
    let words = drafts.iter().map(|draft| tidied(size, draft.word.turns(size)));
    Ok(words.min_by_key(Vec::len))
}

/// An unfinished solution.
struct DraftSolution {
    word: Word,
    /// Which of the starts it grew from.
    start: usize,
    /// The labels that it leaves.
    outcome: Vec<u8>,
    /// Its length and the estimate of what is left.
    score: i32,
}

struct DraftBeam<'a> {
    order: &'a SolvingOrder,
    starts: Vec<FrameSolution>,
    width: usize,
    share: Share<'a>,
}

impl DraftBeam<'_> {
    /// The best ways of solving one more group; none if it cannot be solved.
    fn solve(
        &self,
        group: &OrbitGroup,
        drafts: Vec<DraftSolution>,
    ) -> Result<Vec<DraftSolution>, SolveError> {
        let points = &self.order.points;
        let range = group.points.clone();
        let is_done =
            |draft: &DraftSolution| draft.outcome[range.clone()] == points.solved()[range.clone()];
        let rescored =
            |DraftSolution { word, start, outcome, .. }| self.draft(group, word, start, outcome);
        let mut fresh: Vec<DraftSolution> = drafts.into_iter().filter_map(rescored).collect();
        let mut done = Vec::new();
        while !fresh.is_empty() {
            done.extend(fresh.extract_if(.., |draft| is_done(draft)));
            done = self.best(done);
            // Estimates are rough, so a draft that is a little behind may still win.
            let cutoff = done.get(self.width - 1).map_or(i32::MAX, |last| last.score + 2 * TURN);
            self.share.reached(range.start, points.len())?;
            let promising = self.best(fresh).into_par_iter().filter(|draft| draft.score < cutoff);
            fresh = promising.flat_map(|draft| self.improvements(group, &draft)).collect();
        }
        Ok(done)
    }

    /// The lowest scores. Two algorithms inserted in either order make the same draft, which counts
    /// once.
    fn best(&self, mut drafts: Vec<DraftSolution>) -> Vec<DraftSolution> {
        drafts.sort_by_key(|draft| draft.score);
        let mut seen = HashSet::new();
        let new = drafts.into_iter().filter(|draft| seen.insert(draft.word.clone()));
        new.take(self.width).collect()
    }

    fn draft(
        &self,
        group: &OrbitGroup,
        word: Word,
        start: usize,
        outcome: Vec<u8>,
    ) -> Option<DraftSolution> {
        let later = outcome.iter().zip(self.order.points.solved()).skip(group.points.end);
        let wrong_later = later.filter(|(is, due)| is != due).count() as i32;
        let left = group.estimate(&outcome[group.points.clone()])? + LATER_PIECE * wrong_later;
        Some(DraftSolution { score: TURN * word.len() as i32 + left, word, start, outcome })
    }

    /// Drafts with one more algorithm.
    fn improvements(&self, group: &OrbitGroup, draft: &DraftSolution) -> Vec<DraftSolution> {
        let cuts = Cut::all(&self.order.points, &draft.word, &self.starts[draft.start].labels);
        // In halves, even a narrow beam keeps two cores busy.
        let halves = cuts.par_chunks(cuts.len().div_ceil(2));
        halves.flat_map_iter(|cuts| self.insertions(group, draft.start, cuts)).collect()
    }

    /// Quick estimates pick a few, which are then worked out in full.
    fn insertions(&self, group: &OrbitGroup, start: usize, cuts: &[Cut]) -> Vec<DraftSolution> {
        let points = &self.order.points;
        let range = group.points.clone();
        let mut offered: Vec<(&Cut, &Word)> = Vec::new();
        let mut cheapest: BinaryHeap<(i32, usize)> = BinaryHeap::new();
        let limit = |cheapest: &BinaryHeap<(i32, usize)>| match cheapest.peek() {
            Some(&(dearest, _)) if cheapest.len() == TRIED => dearest + MOST_CANCELLED,
            _ => i32::MAX,
        };
        // Most turns leave the group alone, and the same algorithms help before and after those.
        for cuts in cuts.chunk_by(|one, next| one.ends[range.clone()] == next.ends[range.clone()]) {
            let local = |&end: &u16| (usize::from(end) - range.start) as u8;
            let ends: Vec<u8> = cuts[0].ends[range.clone()].iter().map(local).collect();
            let labels = &cuts[0].labels[range.clone()];
            group.for_each_help(labels, &ends, limit(&cheapest), |algorithm, gain| {
                let full_cost = TURN * algorithm.length as i32 - gain;
                for (number, cut) in cuts.iter().enumerate() {
                    for (word, fringe) in algorithm.words.iter().zip(&algorithm.fringes) {
                        let merges =
                            cut.fringe.first & fringe.first | cut.fringe.last & fringe.last != 0;
                        if !merges && number > 0 {
                            continue;
                        }
                        let overlap = || cut.before.overlap(word) + word.overlap(&cut.after);
                        let cost = full_cost - if merges { TURN * overlap() as i32 } else { 0 };
                        let is_full = cheapest.len() == TRIED;
                        if is_full && cheapest.peek().is_some_and(|top| cost < top.0) {
                            cheapest.pop();
                        }
                        if cheapest.len() < TRIED {
                            cheapest.push((cost, offered.len()));
                            offered.push((cut, word));
                        }
                    }
                }
                limit(&cheapest)
            });
        }
        let worked_out = |(_, number): (i32, usize)| {
            let (cut, algorithm) = offered[number];
            let outcome = cut.ends.carry(&points.after(&cut.labels, algorithm));
            let word = Word::joined(&[&cut.before, algorithm, &cut.after]);
            self.draft(group, word, start, outcome)
        };
        cheapest.into_sorted_vec().into_iter().filter_map(worked_out).collect()
    }
}

/// A moment between two turns of a draft.
struct Cut {
    before: Word,
    after: Word,
    /// The layers that merge with each end of a word that is put here.
    fringe: Fringe,
    labels: Vec<u8>,
    /// Where the turns after it take each point.
    ends: RowPermutation,
}

impl Cut {
    fn all(points: &Points, word: &Word, start: &[u8]) -> Vec<Self> {
        let letters: Vec<_> = word.letters().collect();
        let mut ends = vec![(0..points.len()).collect::<RowPermutation>()];
        for &letter in letters.iter().rev() {
            let later = &ends[ends.len() - 1];
            ends.push(points.turn(letter).then(later));
        }
        let mut labels = start.to_vec();
        let cut = |(count, ends)| {
            let (before, after) = word.split(count);
            let next = letters.get(count).map(|&letter| points.turn(letter).carry(&labels));
            let labels = std::mem::replace(&mut labels, next.unwrap_or_default());
            let fringe = Fringe { first: before.fringe().last, last: after.fringe().first };
            Self { before, after, fringe, labels, ends }
        };
        ends.into_iter().rev().enumerate().map(cut).collect()
    }
}
