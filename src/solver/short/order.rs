//! The order in which the orbits of a shape are solved: a frame first, then group by group.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, PoisonError};

use rayon::prelude::*;

use super::group::OrbitGroup;
use super::points::Points;
use super::progress::Share;
use crate::cube::{Puzzle, Size};
use crate::solver::SolveError;
use crate::solver::pieces::Orbit;

pub struct SolvingOrder {
    puzzle: Puzzle,
    /// The corners, and the pieces at the middles of edges and faces unless they are a group.
    pub frame: Points,
    /// The frame's orbits, then those of each group.
    pub points: Points,
    pub groups: Vec<OrbitGroup>,
}

impl SolvingOrder {
    /// The last order is kept, since solves mostly come in series on one shape.
    pub fn of(puzzle: Puzzle, share: Share) -> Result<Arc<Self>, SolveError> {
        static LAST: Mutex<Option<Arc<SolvingOrder>>> = Mutex::new(None);
        let last = || LAST.lock().unwrap_or_else(PoisonError::into_inner);
        let kept = last().take().filter(|order| order.puzzle == puzzle);
        let order = match kept {
            Some(order) => order,
            None => Arc::new(Self::new(puzzle, Orbit::all(puzzle), share)?),
        };
        *last() = Some(order.clone());
        Ok(order)
    }

    /// For the pieces in outer and middle layers alone.
    pub fn of_frame(puzzle: Puzzle, share: Share) -> Result<Self, SolveError> {
        let mut orbits = Orbit::all(puzzle);
        orbits.retain(|orbit| inner_layers(puzzle.size, orbit) == 0);
        Self::new(puzzle, orbits, share)
    }

    fn new(puzzle: Puzzle, orbits: Vec<Orbit>, share: Share) -> Result<Self, SolveError> {
        let size = puzzle.size;
        let (outer, mut inner): (Vec<Orbit>, Vec<Orbit>) =
            orbits.into_iter().partition(|orbit| inner_layers(size, orbit) == 0);
        // Only on a cube is the frame known to be solvable. Elsewhere it has to be small enough
        // to search to the end, so with two or three odd sides its larger orbits become groups, and
        // the frame solves only their parity.
        let odd_sides = size.sides().iter().filter(|&side| side % 2 == 1).count();
        let corner = distances(&outer[0]);
        let is_whole = size.cube_side().is_some() || odd_sides < 2;
        let (frame, mut middles): (Vec<Orbit>, Vec<Orbit>) = outer
            .into_iter()
            .partition(|orbit| is_whole || distances(orbit) == corner || orbit.places() <= 2);
        middles.sort_by_key(|orbit| (orbit.places(), orbit.stickers()));
        // An algorithm for edges may disturb centres, but seldom the reverse.
        inner.sort_by_key(|orbit| {
            (std::cmp::Reverse(orbit.stickers()), inner_layers(size, orbit), distances(orbit))
        });
        let later = [&middles[..], &inner].concat();
        let points = Points::new(size, [&frame[..], &later].concat(), Vec::new());
        let mut start: usize = frame.iter().map(Orbit::points).sum();
        // Where no layer makes quarter turns, an orbit and its mirror image move together.
        let grouped = later.chunk_by(|a, b| a.points() == 4 && distances(a) == distances(b));
        let range = |orbits: &[Orbit]| {
            let end = start + orbits.iter().map(Orbit::points).sum::<usize>();
            std::mem::replace(&mut start, end)..end
        };
        let ranges: Vec<_> = grouped.map(range).collect();
        let (count, begun) = (ranges.len(), AtomicUsize::new(0));
        let group = |range| {
            share.reached(begun.fetch_add(1, Relaxed), count)?;
            OrbitGroup::new(&points, range, share.control)
        };
        let groups = ranges.into_par_iter().with_max_len(1).map(group).collect::<Result<_, _>>()?;
        Ok(Self { puzzle, frame: Points::new(size, frame, middles), points, groups })
    }
}

/// How far an orbit's first piece lies from the middle along each axis.
fn distances(orbit: &Orbit) -> [i32; 3] {
    orbit.piece(0).0.map(i32::abs)
}

/// How many of the three layers through a piece are neither outer nor middle ones.
fn inner_layers(size: Size, orbit: &Orbit) -> usize {
    size.inner_axes(orbit.piece(0)).count()
}
