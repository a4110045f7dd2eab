//! Solves the centres where two indices cross, by making the best wrap again and again.

use super::family::{OrbitFamily, PairLabels, carried};
use super::gains::{Gains, NO_CYCLE};
use super::listing::{Lister, Tier};
use super::model::{ModelPuzzle, Renaming};
use super::offers::{Change, Offers, WrapOffer, Wrapping};
use super::route::{OpenRoute, Role, RouteTurn};
use super::stops::{RouteStop, stops, without_idle_faces};
use super::wraps::Slice;
use crate::cube::{Random, Size};
use crate::solver::{SearchControl, SolveError};

/// Listing the offers is slow, so one list serves for another wrap for every so many turns of the
/// route. Only a new list has offers to wrap the new slices, which a short route cannot do without.
const TURNS_PER_WRAP: usize = 1000;

/// Solves the crossings of one family.
pub struct Crossings<'a> {
    size: Size,
    family: &'a OrbitFamily,
    lister: Lister<'a>,
    /// For the orbit and for its mirror image.
    gains: [Gains; 2],
    /// By [`Tier`].
    offers: [Offers; 3],
}

impl<'a> Crossings<'a> {
    pub fn new(model: &ModelPuzzle, family: &'a OrbitFamily) -> Self {
        Self {
            size: model.real,
            family,
            lister: Lister::new(family, model.orient),
            gains: [(); 2].map(|()| Gains::new(&family.solved[family.orbits[0].clone()])),
            offers: Default::default(),
        }
    }

    /// `start` holds the labels before the first turn of the route. False if no wrap helps any
    /// more, and algorithms must finish.
    pub fn solve(
        &mut self,
        route: &mut OpenRoute,
        renaming: &Renaming,
        start: &PairLabels,
        random: &mut Random,
        control: &SearchControl,
    ) -> Result<bool, SolveError> {
        loop {
            control.check_cancelled()?;
            let sightings = without_idle_faces(self.family, route.sightings(self.family, renaming));
            let stops = stops(self.size, self.family, route, &sightings);
            let mut outcome = carried(start, &stops[0].ends);
            let most = 1 + route.0.len() / TURNS_PER_WRAP;
            let mut taken = self.choose(&stops, &mut outcome, most, random);
            // The end of one stop may be the start of the next.
            taken.sort_by_key(|offer| offer.change.stop);
            let inserted = taken.iter().flat_map(|it| insertions(it.change, &stops, renaming));
            route.insert(inserted.collect());
            if outcome == self.family.solved || taken.is_empty() {
                return Ok(outcome == self.family.solved);
            }
        }
    }

    /// Takes the best offer, up to `most` times, and keeps `outcome` up to date.
    fn choose(
        &mut self,
        stops: &[RouteStop],
        outcome: &mut PairLabels,
        most: usize,
        random: &mut Random,
    ) -> Vec<WrapOffer> {
        let family = self.family;
        let mut taken: Vec<WrapOffer> = Vec::new();
        let mut listed = 0;
        while taken.len() < most && *outcome != family.solved {
            for (orbit, points) in family.orbits.iter().enumerate() {
                if taken.last().is_none_or(|last| last.cycles[orbit] != NO_CYCLE) {
                    self.gains[orbit].update(&outcome[points.clone()]);
                }
            }
            let best = Tier::ALL.into_iter().zip(&mut self.offers).find_map(|(tier, offers)| {
                if tier as usize == listed {
                    self.lister.list(tier, stops, offers, random);
                    taken.iter().for_each(|offer| offers.allow_for(offer));
                    listed += 1;
                }
                // Breaking ties at random spreads new slices over the route, for later variety.
                offers.best(&self.gains, random.below(offers.len()))
            });
            let Some(best) = best else { break };
            for (points, cycle) in family.orbits.iter().zip(best.cycles) {
                if cycle != NO_CYCLE {
                    let [a, b, c] = cycle.map(|point| points.start + usize::from(point));
                    (outcome[b], outcome[c], outcome[a]) = (outcome[a], outcome[b], outcome[c]);
                }
            }
            self.offers[..listed].iter_mut().for_each(|offers| offers.allow_for(&best));
            taken.push(best);
        }
        taken
    }
}

/// The turns that make a change, with their places in the route.
fn insertions(
    change: Change,
    stops: &[RouteStop],
    renaming: &Renaming,
) -> Vec<(usize, Vec<RouteTurn>)> {
    let Change { stop, wrapping, wrapper: Slice { bracket, letter: wrapper } } = change;
    let stops = &stops[stop as usize..];
    let turn = |letter, role| RouteTurn { turn: renaming.turn(letter), role };
    let plain = |letter| turn(letter, Role::Plain);
    let bare = |letter| vec![plain(letter)];
    let [opens, closes] = [wrapper, wrapper.inverse()].map(|g| match bracket {
        Some(face) => vec![turn(face, Role::Opens), plain(g), turn(face.inverse(), Role::Closes)],
        None => bare(g),
    });
    let RouteStop { from, to, .. } = stops[0];
    match wrapping {
        Wrapping::Before(h) => vec![(from, [opens, bare(h), closes, bare(h.inverse())].concat())],
        Wrapping::After(h) => vec![(to, [bare(h.inverse()), opens, bare(h), closes].concat())],
        Wrapping::RoundBracket => vec![(from, opens), (stops[2].to, closes)],
    }
}
