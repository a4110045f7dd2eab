//! The route as one crossing takes part in it: the places where a wrap can go.

use super::family::{OrbitFamily, PairPermutation};
use super::gains::NO_CYCLE;
use super::route::{OpenRoute, Role, RouteTurn, Sighting};
use crate::cube::Size;

/// A face turn, or a run of parallel slices of which some are in the two indices.
pub struct RouteStop<'a> {
    /// Its extent in the route.
    pub from: usize,
    pub to: usize,
    pub turns: &'a [Sighting],
    pub is_run: bool,
    /// Where it and the rest of the route take each point.
    pub ends: PairPermutation,
}

impl RouteStop<'_> {
    /// Its `ends`, counted within each orbit; a point that no family has goes to one that no orbit
    /// has.
    pub fn orbit_ends(&self, family: &OrbitFamily) -> [u8; 64] {
        let count = family.orbits[0].len() as u8;
        let mut ends = [NO_CYCLE[0]; 64];
        for (within, &end) in ends.iter_mut().zip(self.ends.iter()) {
            *within = end.min(end.wrapping_sub(count));
        }
        ends
    }
}

/// Drops the face turns that cancel once the slices of other indices are left out.
pub fn without_idle_faces(family: &OrbitFamily, mut sightings: Vec<Sighting>) -> Vec<Sighting> {
    let mut kept = 0;
    for index in 0..sightings.len() {
        let next = sightings[index];
        let undoes = |last: &Sighting| match (last.role, next.role) {
            (Role::Opens, Role::Closes) => true,
            (Role::Plain, Role::Plain) => {
                last.letter == next.letter.inverse() && !family.is_slice(next.letter)
            }
            _ => false,
        };
        if sightings[..kept].last().is_some_and(undoes) {
            kept -= 1;
        } else {
            sightings[kept] = next;
            kept += 1;
        }
    }
    sightings.truncate(kept);
    sightings
}

/// In order, with an empty one for the end of the route.
pub fn stops<'s>(
    size: Size,
    family: &OrbitFamily,
    route: &OpenRoute,
    mut sightings: &'s [Sighting],
) -> Vec<RouteStop<'s>> {
    let (route, mut ends) = (&route.0, PairPermutation::IDENTITY);
    let mut stops = Vec::with_capacity(sightings.len() + 1);
    stops.push(RouteStop { from: route.len(), to: route.len(), turns: &[], is_run: false, ends });
    while let Some(last) = sightings.last() {
        let (at, is_run) = (last.at as usize, family.is_slice(last.letter));
        let in_run = |other: &&RouteTurn| {
            is_run && other.turn.axis() == route[at].turn.axis() && !other.turn.is_outer(size)
        };
        let from = at - route[..at].iter().rev().take_while(in_run).count();
        let to = at + 1 + route[at + 1..].iter().take_while(in_run).count();
        let count = sightings.iter().rev().take_while(|seen| seen.at as usize >= from).count();
        let turns;
        (sightings, turns) = sightings.split_at(sightings.len() - count);
        turns.iter().for_each(|seen| ends = family.effect(seen.letter).then(&ends));
        stops.push(RouteStop { from, to, turns, is_run, ends });
    }
    stops.reverse();
    stops
}
