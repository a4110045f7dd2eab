//! The shortest solution of a position that is near to solved.
//!
//! Whatever solves the cube also ends phase one, with any axis upright. That gives three lower
//! bounds, which rule out a dozen turns on a random position within milliseconds. They say little
//! about patterns that only exchange pieces, so for those the last turns are looked up instead.

use std::hash::BuildHasher;
use std::sync::LazyLock;

use hashbrown::{DefaultHashBuilder, HashSet};

use super::cubies::{Cubies, NO_FACE, TILTS, TURN_CUBIES, TURNS, turns_after, turns_under};
use super::tables::{Orientation, PHASE_ONE, PhaseOne};
use crate::solver::pruning::bits;
use crate::solver::{SolveError, Watch};

/// The turns that are looked up.
const ENDGAME: usize = 5;
/// The endgames that are searched before the table of them is worth building.
const ENDGAMES_SEARCHED: usize = 3000;
/// A random position takes a small part of this. It runs out only in the last pass on such patterns.
const MOST_NODES: usize = 2_000_000;

/// None if it takes more than `longest` turns, or more than [`MOST_NODES`] to tell.
pub fn within(
    cubies: Cubies,
    orient: bool,
    longest: usize,
    watch: &Watch,
) -> Result<Option<Vec<usize>>, SolveError> {
    let at = TILTS.map(|tilt| PHASE_ONE.orientation(&cubies.under(&tilt)));
    let turns = TILTS.each_ref().map(turns_under);
    let path = Vec::new();
    let mut search =
        OptimalSearch { one: &PHASE_ONE, turns, orient, watch, nodes: 0, endgames: 0, path };
    for length in 0..=longest {
        if search.solves(&cubies, at, length, NO_FACE)? {
            return Ok(Some(search.path));
        }
    }
    Ok(None)
}

struct OptimalSearch<'a> {
    one: &'a PhaseOne,
    /// What each turn is with each axis upright.
    turns: [[usize; TURNS]; 3],
    orient: bool,
    watch: &'a Watch,
    nodes: usize,
    endgames: usize,
    path: Vec<usize>,
}

impl OptimalSearch<'_> {
    /// Leaves the turns on `path` if there are any that solve it.
    fn solves(
        &mut self,
        cubies: &Cubies,
        at: [Orientation; 3],
        left: usize,
        last: usize,
    ) -> Result<bool, SolveError> {
        if left == 0 {
            return Ok(cubies.is_solved(self.orient));
        }
        if left == ENDGAME {
            self.endgames += 1;
            if self.endgames > ENDGAMES_SEARCHED && !ENDGAMES.may_hold(cubies) {
                return Ok(false);
            }
        }
        self.watch.carry_on()?;
        self.nodes += 1;
        if self.nodes > MOST_NODES {
            return Ok(false);
        }
        let promising = at.iter().zip(&self.turns).fold(turns_after(last), |turns, (&at, seen)| {
            self.one.keeping_within(at, turns, |turn| seen[turn], left - 1)
        });
        for turn in bits(promising) {
            let next = [0, 1, 2].map(|axis| self.one.turned(at[axis], self.turns[axis][turn]));
            self.path.push(turn);
            if self.solves(&cubies.then(&TURN_CUBIES[turn]), next, left - 1, turn / 3)? {
                return Ok(true);
            }
            self.path.pop();
        }
        Ok(false)
    }
}

/// Hashes of the positions within [`ENDGAME`] turns of solved, lines aside.
struct Endgames {
    hasher: DefaultHashBuilder,
    hashes: HashSet<u32>,
}

static ENDGAMES: LazyLock<Endgames> = LazyLock::new(|| {
    let mut endgames = Endgames { hasher: DefaultHashBuilder::default(), hashes: HashSet::new() };
    endgames.add(&Cubies::SOLVED, ENDGAME, NO_FACE);
    endgames
});

impl Endgames {
    fn hash(&self, cubies: &Cubies) -> u32 {
        self.hasher.hash_one((cubies.corners, cubies.edges)) as u32
    }

    fn add(&mut self, cubies: &Cubies, left: usize, last: usize) {
        self.hashes.insert(self.hash(cubies));
        for turn in bits(if left > 0 { turns_after(last) } else { 0 }) {
            self.add(&cubies.then(&TURN_CUBIES[turn]), left - 1, turn / 3);
        }
    }

    fn may_hold(&self, cubies: &Cubies) -> bool {
        self.hashes.contains(&self.hash(cubies))
    }
}
