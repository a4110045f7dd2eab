//! Shortest solutions, by breadth-first searches from the position and the goal that meet halfway.
//!
//! Positions are rotated to keep one corner at home, so each is met once however it is held.

use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::points::{Points, RowPermutation};
use super::word::Word;
use crate::cube::{Rotation, SeenTurn, Size, Turn};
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

#[derive(Clone, Copy)]
pub struct Limits {
    pub turns: usize,
    pub bytes: usize,
    pub solutions: usize,
}

impl Limits {
    pub const NONE: Self = Self { turns: usize::MAX, bytes: usize::MAX, solutions: 1 };
}

pub enum Meeting {
    /// At least one, all as short as can be.
    Found(Vec<Word>),
    Impossible,
    TooFar,
}

/// A turn, and the rotation that then brings the held corner back.
struct Stride {
    turn: Turn,
    rotation: Rotation,
    /// For each point, the point that its label comes from.
    sources: RowPermutation,
}

pub struct Search<'a> {
    points: &'a Points,
    strides: Vec<Stride>,
}

impl<'a> Search<'a> {
    /// The first orbit of `points` must hold corners. Of equal turns, the earlier is used.
    pub fn new(points: &'a Points, turns: impl IntoIterator<Item = Turn>) -> Self {
        let mut strides: Vec<Stride> = Vec::new();
        for turn in turns {
            let turned = points.permutation(turn);
            let back = if turned[0] == 0 { 0 } else { turn.inverse().quarters() };
            let rotation = Rotation::about(turn.axis(), back);
            let sources = turned.then(&points.rotation(rotation)).inverse();
            if !sources.is_sorted() && strides.iter().all(|known| known.sources != sources) {
                strides.push(Stride { turn, rotation, sources });
            }
        }
        Self { points, strides }
    }

    pub fn run(
        &self,
        labels: &[u8],
        limits: Limits,
        control: &SearchControl,
    ) -> Result<Meeting, SolveError> {
        let (rotation, start) = Rotation::all(self.points.size())
            .into_iter()
            .map(|rotation| (rotation, self.points.rotation(rotation).carry(labels)))
            .find(|(_, held)| held[0] == 0)
            .expect("a corner can be rotated to every point of its orbit");
        let hasher = DefaultHashBuilder::default();
        let mut ahead = Ball::new(&start, &hasher);
        let mut behind = Ball::new(self.points.solved(), &hasher);
        if start == self.points.solved() {
            return Ok(Meeting::Found(vec![Word::default()]));
        }
        for _ in 0..limits.turns {
            let forwards = ahead.rim.len() <= behind.rim.len();
            let (growing, other) =
                if forwards { (&mut ahead, &behind) } else { (&mut behind, &ahead) };
            if growing.rim.is_empty() {
                return Ok(Meeting::Impossible);
            }
            let mut met = Vec::new();
            while met.len() < limits.solutions && growing.bytes() + other.bytes() <= limits.bytes {
                control.reached(0)?;
                let Some(found) = growing.grow(&self.strides) else { break };
                met.extend(found.filter_map(|own| Some((own, other.find(growing.position(own))?))));
            }
            if !met.is_empty() {
                let route = |(own, theirs)| {
                    let (there, back) = if forwards { (own, theirs) } else { (theirs, own) };
                    self.route(rotation, ahead.trail(there), behind.trail(back))
                };
                return Ok(Meeting::Found(met.into_iter().map(route).collect()));
            }
            if !growing.rim.is_empty() {
                break;
            }
            growing.rim = growing.rim.end..growing.len();
        }
        Ok(Meeting::TooFar)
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

/// The positions within some number of turns of a centre, numbered in the order of their finding.
struct Ball<'a> {
    width: usize,
    labels: Vec<u8>,
    /// For each position but the centre, the one before it and the stride between them.
    parents: Vec<(u32, u8)>,
    numbers: HashTable<u32>,
    hasher: &'a DefaultHashBuilder,
    /// The furthest positions, less those that have been grown from.
    rim: Range<usize>,
}

impl<'a> Ball<'a> {
    fn new(centre: &[u8], hasher: &'a DefaultHashBuilder) -> Self {
        let (labels, parents, numbers) = (Vec::new(), Vec::new(), HashTable::new());
        let mut ball = Self { width: centre.len(), labels, parents, numbers, hasher, rim: 0..1 };
        ball.add(centre, (0, 0));
        ball
    }

    fn len(&self) -> usize {
        self.parents.len()
    }

    /// An estimate, not the allocator's figure, so that every machine stops at the same point.
    fn bytes(&self) -> usize {
        self.len() * (self.width + 16)
    }

    fn position(&self, number: usize) -> &[u8] {
        &self.labels[number * self.width..][..self.width]
    }

    fn find(&self, position: &[u8]) -> Option<usize> {
        let is_it = |&number: &u32| self.position(number as usize) == position;
        self.numbers.find(self.hasher.hash_one(position), is_it).map(|&number| number as usize)
    }

    fn add(&mut self, position: &[u8], parent: (u32, u8)) {
        let stored = |&number: &u32| &self.labels[number as usize * self.width..][..self.width];
        let hash = |position: &[u8]| self.hasher.hash_one(position);
        let entry =
            self.numbers.entry(hash(position), |n| stored(n) == position, |n| hash(stored(n)));
        if let Entry::Vacant(entry) = entry {
            entry.insert(self.parents.len() as u32);
            self.parents.push(parent);
            self.labels.extend_from_slice(position);
        }
    }

    /// Takes one position off the rim and adds its new neighbours, whose numbers are returned.
    fn grow(&mut self, strides: &[Stride]) -> Option<Range<usize>> {
        let (number, known) = (self.rim.next()?, self.len());
        let mut next = vec![0; self.width];
        for (index, stride) in strides.iter().enumerate() {
            let position = self.position(number);
            for (label, &source) in next.iter_mut().zip(stride.sources.iter()) {
                *label = position[usize::from(source)];
            }
            self.add(&next, (number as u32, index as u8));
        }
        Some(known..self.len())
    }

    /// The strides that led to a position, last first.
    fn trail(&self, mut number: usize) -> Vec<usize> {
        let mut trail = Vec::new();
        while number > 0 {
            let (parent, stride) = self.parents[number];
            trail.push(usize::from(stride));
            number = parent as usize;
        }
        trail
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Cube, Puzzle};
    use crate::solver::Solver;
    use crate::solver::samples::shapes;

    /// The number of positions at each distance from solved, and one of the furthest.
    /// None if there are more than `most`.
    fn census(size: Size, orient: bool, most: usize) -> Option<(Vec<usize>, Cube)> {
        let points = Points::of_whole(size, orient);
        let search = Search::new(&points, Turn::all_single(size));
        let hasher = DefaultHashBuilder::default();
        let mut ball = Ball::new(points.solved(), &hasher);
        let mut counts = Vec::new();
        while !ball.rim.is_empty() {
            counts.push(ball.rim.len());
            while ball.grow(&search.strides).is_some() {
                if ball.len() > most {
                    return None;
                }
            }
            ball.rim = ball.rim.end..ball.len();
        }
        let route = search.route(Rotation::NONE, ball.trail(ball.len() - 1), Vec::new());
        Some((counts, Cube::solved(Puzzle { size, orient }).after(route.turns(size))))
    }

    fn assert_gets_a_shortest_solution((counts, furthest): (Vec<usize>, Cube)) {
        let solution = Solver::Short.solve(&furthest, &SearchControl::default()).unwrap();
        assert_eq!(solution.turns().count(), counts.len() - 1, "{furthest:?}");
    }

    /// Each in one orientation, with fewer arrangements than `most`.
    fn small_shapes(longest: usize, most: f64) -> impl Iterator<Item = (Size, bool)> {
        shapes(longest).filter(move |&(size, orient)| {
            size.sides().is_sorted() && Points::of_whole(size, orient).arrangements() < most
        })
    }

    #[test]
    fn the_smallest_puzzles_get_shortest_solutions() {
        small_shapes(4, 2e8)
            .filter_map(|(size, orient)| census(size, orient, 20_000))
            .for_each(assert_gets_a_shortest_solution);
    }

    #[test]
    #[ignore = "lists up to four million positions of each shape"]
    fn puzzles_with_up_to_four_million_positions_get_shortest_solutions() {
        // Up to side 6, those with more arrangements have more positions. The 2x2x2 comes next.
        small_shapes(6, 1e8)
            .filter(|(size, _)| size.cube_side() != Some(2))
            .filter_map(|(size, orient)| census(size, orient, 4_000_000))
            .for_each(assert_gets_a_shortest_solution);
    }

    #[test]
    #[ignore = "lists all 3,674,160 positions"]
    fn the_2x2x2_has_the_published_distances_and_gets_shortest_solutions() {
        let (counts, furthest) = census(Size::new([2; 3]).unwrap(), false, usize::MAX).unwrap();
        let published = [1, 9, 54, 321, 1847, 9992, 50136, 227536, 870072, 1887748, 623800, 2644];
        assert_eq!(counts, published);
        assert_gets_a_shortest_solution((counts, furthest));
    }
}
