//! Shortest solutions, by a search from both ends on some of a puzzle's points.
//!
//! Positions are rotated to keep one corner at home, so each is met once however it is held.

use super::points::{Points, RowPermutation};
use super::word::Word;
use crate::cube::{Cube, Rotation, SeenTurn, Size, Turn};
use crate::solver::both_ends::{self, Limits, Meeting, Stride};
use crate::solver::pieces::Goal;
use crate::solver::{SearchControl, SolveError};

/// Every turn of one layer, outer layers first, as people would rather make those.
pub fn outer_first(size: Size) -> Vec<Turn> {
    let mut turns: Vec<Turn> = Turn::all_single(size).collect();
    turns.sort_by_key(|turn| {
        let SeenTurn { face, depths, .. } = turn.seen(size);
        (*depths.start(), !face.is_positive())
    });
    turns
}

/// A turn, and the rotation that then brings the held corner back.
struct HeldStride {
    turn: Turn,
    rotation: Rotation,
    /// For each point, the point that its label comes from.
    sources: RowPermutation,
}

impl Stride for HeldStride {
    fn apply(&self, position: &[u8], next: &mut [u8]) {
        for (label, &source) in next.iter_mut().zip(self.sources.iter()) {
            *label = position[usize::from(source)];
        }
    }
}

pub struct Search<'a> {
    points: &'a Points,
    strides: Vec<HeldStride>,
}

impl<'a> Search<'a> {
    /// The first orbit of `points` must hold corners. Of equal turns, the earlier is used.
    pub fn new(points: &'a Points, turns: impl IntoIterator<Item = Turn>) -> Self {
        let mut strides: Vec<HeldStride> = Vec::new();
        for turn in turns {
            let turned = points.permutation(turn);
            let back = if turned[0] == 0 { 0 } else { turn.inverse().quarters() };
            let rotation = Rotation::about(turn.axis(), back);
            let sources = turned.then(&points.rotation(rotation)).inverse();
            if !sources.is_sorted() && strides.iter().all(|known| known.sources != sources) {
                strides.push(HeldStride { turn, rotation, sources });
            }
        }
        Self { points, strides }
    }

    pub fn run(
        &self,
        cube: &Cube,
        goal: Goal,
        limits: Limits,
        control: &SearchControl,
    ) -> Result<Meeting<Word>, SolveError> {
        let labels = self.points.labels(cube, goal);
        let (rotation, start) = Rotation::all(self.points.size())
            .into_iter()
            .map(|rotation| (rotation, self.points.rotation(rotation).carry(&labels)))
            .find(|(_, held)| held[0] == 0)
            .expect("a corner can be rotated to every point of its orbit");
        let route = |to_start, to_goal| self.route(rotation, to_start, to_goal);
        both_ends::search([&start, self.points.solved()], &self.strides, limits, route, control)
    }

    /// Joins two trails from the meeting point, and restates them for a puzzle that is not rotated.
    fn route(&self, first: Rotation, to_start: Vec<usize>, to_goal: Vec<usize>) -> Word {
        let stride = |index: usize| (self.strides[index].turn, self.strides[index].rotation);
        let there = to_start.into_iter().rev().map(stride);
        let on = to_goal.into_iter().map(stride).map(|(turn, by)| (turn.inverse(), by.inverse()));
        let mut undo = first.inverse();
        Word::from_turns(there.chain(on).map(|(turn, rotation)| {
            let actual = undo.turn(self.points.size(), turn);
            undo = rotation.inverse().then(undo);
            actual
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Puzzle;
    use crate::solver::Solver;
    use crate::solver::samples::{puzzles, solve};

    /// The number of positions at each distance up to `radius`, if there are no more than `most`.
    /// One of the furthest is checked to get a shortest solution.
    fn census(puzzle: Puzzle, radius: usize, most: usize) -> Option<Vec<usize>> {
        let points = Points::of_whole(puzzle);
        let search = Search::new(&points, Turn::all_single(puzzle.size));
        let (counts, trail) = both_ends::census(points.solved(), &search.strides, radius, most)?;
        let route = search.route(Rotation::NONE, trail, Vec::new());
        let furthest = Cube::solved(puzzle).after(route.turns(puzzle.size));
        let solution = solve(Solver::Short, &furthest);
        assert_eq!(solution.turns().count(), counts.len() - 1, "{furthest:?}");
        Some(counts)
    }

    /// Each shape in one orientation, but for the 2x2x2.
    fn assert_small_puzzles_get_shortest_solutions(longest: usize, most: usize) {
        // Up to side 6, those with more arrangements have over four million positions.
        let is_small = |&puzzle: &Puzzle| {
            puzzle.size.sides().is_sorted()
                && puzzle.size.cube_side() != Some(2)
                && Points::of_whole(puzzle).arrangements() < 1e8
        };
        let counted =
            puzzles(longest).filter(is_small).filter_map(|it| census(it, usize::MAX, most));
        assert!(counted.count() > 10);
    }

    fn assert_the_2x2x2_has_the_published_distances(radius: usize) {
        let published = [1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644];
        let counts = census(Puzzle::of("2"), radius, usize::MAX);
        assert!(published.iter().take(radius + 1).eq(&counts.unwrap()));
    }

    #[test]
    fn the_smallest_puzzles_get_shortest_solutions() {
        assert_small_puzzles_get_shortest_solutions(4, 20_000);
        assert_the_2x2x2_has_the_published_distances(6);
    }

    #[test]
    #[ignore = "lists up to four million positions of each shape"]
    fn puzzles_with_up_to_four_million_positions_get_shortest_solutions() {
        assert_small_puzzles_get_shortest_solutions(6, 4_000_000);
        assert_the_2x2x2_has_the_published_distances(12);
    }
}
