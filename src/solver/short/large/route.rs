//! The solution so far, which grows by insertions, and the part of it that one orbit takes part in.

use super::family::OrbitFamily;
use super::model::Renaming;
use crate::cube::{Mergeable, Sum, Turn, merge_onto};
use crate::solver::short::word::Letter;

/// A *bracket* is a face turn and its undoing, put round a slice. Whatever is inserted between them
/// later, only that slice's index is affected by the bracket as a whole.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Plain,
    Opens,
    Closes,
}

/// A turn of one layer.
#[derive(Clone, Copy)]
pub struct RouteTurn {
    pub turn: Turn,
    pub role: Role,
}

impl From<Turn> for RouteTurn {
    fn from(turn: Turn) -> Self {
        Self { turn, role: Role::Plain }
    }
}

/// Nothing merges with a bracket or across one.
impl Mergeable for RouteTurn {
    fn is_parallel_to(self, other: Self) -> bool {
        (self.role, other.role) == (Role::Plain, Role::Plain)
            && self.turn.is_parallel_to(other.turn)
    }

    fn plus(self, later: Self) -> Sum<Self> {
        self.turn.plus(later.turn).map(Self::from)
    }
}

pub struct OpenRoute(pub Vec<RouteTurn>);

/// A turn that moves some orbit's pieces, and its place in the route.
#[derive(Clone, Copy)]
pub struct Sighting {
    pub at: u32,
    pub letter: Letter,
    pub role: Role,
}

impl OpenRoute {
    /// Puts turns before those at some places, and merges them with their neighbours.
    pub fn insert(&mut self, mut insertions: Vec<(usize, Vec<RouteTurn>)>) {
        insertions.sort_by_key(|&(at, _)| at);
        let Some(&(first, _)) = insertions.first() else { return };
        let rest = self.0.split_off(first);
        let mut done = 0;
        for (at, turns) in insertions {
            self.append(&rest[done..at - first]);
            turns.into_iter().for_each(|turn| merge_onto(&mut self.0, turn, drop));
            done = at - first;
        }
        self.append(&rest[done..]);
    }

    /// Adds turns that are merged among themselves, so that only the first few can cancel.
    fn append(&mut self, turns: &[RouteTurn]) {
        let mut merged = 0;
        for run in turns.chunk_by(|one, next| one.is_parallel_to(*next)) {
            let unmerged = self.0.len() + run.len();
            run.iter().for_each(|&turn| merge_onto(&mut self.0, turn, drop));
            merged += run.len();
            if self.0.len() == unmerged {
                break;
            }
        }
        self.0.extend_from_slice(&turns[merged..]);
    }

    /// The turns that move the orbits of a family that a renaming picks out.
    pub fn sightings(&self, family: &OrbitFamily, renaming: &Renaming) -> Vec<Sighting> {
        let sighting = |(at, &RouteTurn { turn, role }): (usize, &RouteTurn)| {
            let letter = renaming.letter(turn).filter(|&letter| family.is_moved_by(letter))?;
            Some(Sighting { at: at as u32, letter, role })
        };
        self.0.iter().enumerate().filter_map(sighting).collect()
    }
}
