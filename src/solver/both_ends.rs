//! Shortest routes, by breadth-first searches from a position and a goal that meet halfway.
//!
//! A position is a row of bytes, whose meaning only the [`Stride`]s know.

use std::hash::BuildHasher;
use std::ops::Range;

use hashbrown::hash_table::Entry;
use hashbrown::{DefaultHashBuilder, HashTable};

use super::{SearchControl, SolveError};

/// A step from one position to another. A search that has it must have its inverse too.
pub trait Stride {
    fn apply(&self, position: &[u8], next: &mut [u8]);
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub turns: usize,
    pub bytes: usize,
    pub solutions: usize,
    /// Whether the ends grow in turn. Otherwise the one with the smaller rim does.
    pub alternates: bool,
}

impl Limits {
    pub const NONE: Self =
        Self { turns: usize::MAX, bytes: usize::MAX, solutions: 1, alternates: false };
}

pub enum Meeting<Route> {
    /// At least one, all as short as can be.
    Found(Vec<Route>),
    Impossible,
    TooFar,
}

impl<Route> Meeting<Route> {
    pub fn routes(self) -> impl Iterator<Item = Route> {
        if let Self::Found(routes) = self { routes } else { Vec::new() }.into_iter()
    }
}

/// `route` is given the numbers of the strides that led to the meeting point from the start and
/// from the goal, each last first.
pub fn search<Route>(
    [start, goal]: [&[u8]; 2],
    strides: &[impl Stride],
    limits: Limits,
    route: impl Fn(Vec<usize>, Vec<usize>) -> Route,
    control: &SearchControl,
) -> Result<Meeting<Route>, SolveError> {
    if start == goal {
        return Ok(Meeting::Found(vec![route(Vec::new(), Vec::new())]));
    }
    let (mut ahead, mut behind) = (Ball::new(start), Ball::new(goal));
    for length in 0..limits.turns {
        let forwards =
            if limits.alternates { length % 2 == 0 } else { ahead.rim.len() <= behind.rim.len() };
        let (growing, other) = if forwards { (&mut ahead, &behind) } else { (&mut behind, &ahead) };
        if growing.rim.is_empty() {
            return Ok(Meeting::Impossible);
        }
        let mut met = Vec::new();
        while met.len() < limits.solutions && growing.bytes() + other.bytes() <= limits.bytes {
            control.check_cancelled()?;
            let Some(found) = growing.grow(strides) else { break };
            met.extend(found.filter_map(|own| Some((own, other.find(growing.position(own))?))));
        }
        if !met.is_empty() {
            let joined = |(own, theirs)| {
                let (there, back) = if forwards { (own, theirs) } else { (theirs, own) };
                route(ahead.trail(there), behind.trail(back))
            };
            return Ok(Meeting::Found(met.into_iter().map(joined).collect()));
        }
        if !growing.rim.is_empty() {
            break;
        }
        growing.rim = growing.rim.end..growing.len();
    }
    Ok(Meeting::TooFar)
}

/// The positions within some number of turns of a centre, numbered in the order of their finding.
#[derive(Default)]
struct Ball {
    width: usize,
    labels: Vec<u8>,
    /// For each position but the centre, the one before it and the stride between them.
    parents: Vec<(u32, u8)>,
    numbers: HashTable<u32>,
    hasher: DefaultHashBuilder,
    /// The furthest positions, less those that have been grown from.
    rim: Range<usize>,
}

impl Ball {
    fn new(centre: &[u8]) -> Self {
        let mut ball = Self { width: centre.len(), rim: 0..1, ..Self::default() };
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
    fn grow(&mut self, strides: &[impl Stride]) -> Option<Range<usize>> {
        let (number, known) = (self.rim.next()?, self.len());
        let mut next = vec![0; self.width];
        for (index, stride) in strides.iter().enumerate() {
            stride.apply(self.position(number), &mut next);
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

/// The number of positions at each distance up to `radius`, and the trail to one of the furthest.
/// None if there are more than `most`.
#[cfg(test)]
pub fn census(
    centre: &[u8],
    strides: &[impl Stride],
    radius: usize,
    most: usize,
) -> Option<(Vec<usize>, Vec<usize>)> {
    let (mut ball, mut counts) = (Ball::new(centre), Vec::new());
    while !ball.rim.is_empty() {
        counts.push(ball.rim.len());
        if counts.len() > radius {
            break;
        }
        while ball.grow(strides).is_some() {
            if ball.len() > most {
                return None;
            }
        }
        ball.rim = ball.rim.end..ball.len();
    }
    Some((counts, ball.trail(ball.len() - 1)))
}
