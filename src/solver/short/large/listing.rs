//! Lists the wraps that a route offers. They are too many, so most are sampled.

use super::family::OrbitFamily;
use super::offers::{Offers, Wrapping};
use super::route::{Role, Sighting};
use super::stops::RouteStop;
use super::wraps::{Wrap, Wraps};
use crate::cube::Random;
use crate::solver::short::word::Letter;

/// At how many stops each kind of offer is listed. Where all the pieces differ, fewer wraps fit.
const RUNS_FOR_BARE: usize = 300;
const RUNS_FOR_BARE_WITH_LINES: usize = 600;
const RUNS_FOR_BRACKETS: usize = 250;
const FACES_FOR_COMMUTATORS: usize = 8;
const FACES_FOR_LONG_COMMUTATORS: usize = 24;

/// A dearer tier is used only when the cheaper ones have nothing that helps.
#[derive(Clone, Copy)]
pub enum Tier {
    /// Wraps by a bare slice. They cost two turns, or fewer if it merges with a neighbour.
    Bare,
    /// Wraps by a slice in a bracket, at six turns, and whole commutators, at four.
    Dear,
    /// Whole commutators with a bracket, at eight turns.
    Dearest,
}

impl Tier {
    pub const ALL: [Self; 3] = [Self::Bare, Self::Dear, Self::Dearest];
}

pub struct Lister<'a> {
    family: &'a OrbitFamily,
    wraps: Wraps,
    sampled_runs: usize,
}

impl<'a> Lister<'a> {
    pub fn new(family: &'a OrbitFamily, orient: bool) -> Self {
        let sampled_runs = if orient { RUNS_FOR_BARE_WITH_LINES } else { RUNS_FOR_BARE };
        Self { family, wraps: Wraps::new(family), sampled_runs }
    }

    pub fn list(&self, tier: Tier, stops: &[RouteStop], offers: &mut Offers, random: &mut Random) {
        offers.clear();
        let (sampled_runs, sampled_faces, commutators, turns) = match tier {
            Tier::Bare => return self.list_bare(stops, offers, random),
            Tier::Dear => (RUNS_FOR_BRACKETS, FACES_FOR_COMMUTATORS, &self.wraps.before, 4),
            Tier::Dearest => (0, FACES_FOR_LONG_COMMUTATORS, &self.wraps.by_brackets, 8),
        };
        let is_face =
            |stop: &RouteStop| !stop.is_run && stop.turns.iter().all(|it| it.role == Role::Plain);
        let runs = stops.iter().filter(|stop| stop.is_run).count();
        let faces = stops.iter().filter(|stop| is_face(stop)).count();
        for (index, stop) in stops.iter().enumerate() {
            let mut add = |letter: Letter, table: &[Vec<Wrap>], ends, turns| {
                offers.add((index, Wrapping::Before(letter)), &table[letter.index()], ends, turns);
            };
            if stop.is_run && random.below(runs) < sampled_runs {
                let ends = stop.orbit_ends(self.family);
                stop.turns.iter().for_each(|it| add(it.letter, &self.wraps.by_brackets, &ends, 6));
            } else if is_face(stop) && random.below(faces) < sampled_faces {
                let ends = stop.orbit_ends(self.family);
                self.wraps.slices.iter().for_each(|&slice| add(slice, commutators, &ends, turns));
            }
        }
    }

    /// Lists all that are round brackets or that merge, and the others at a sample of the stops.
    fn list_bare(&self, stops: &[RouteStop], offers: &mut Offers, random: &mut Random) {
        let (family, wraps) = (self.family, &self.wraps);
        let runs = stops.iter().filter(|stop| stop.is_run).count();
        for (index, stop) in stops.iter().enumerate() {
            if let [opening, run, closing, ..] = &stops[index..]
                && let ([open], [inner], [close]) = (opening.turns, run.turns, closing.turns)
                && (open.role, close.role) == (Role::Opens, Role::Closes)
            {
                let wraps = &wraps.of_brackets[open.letter.index()][inner.letter.index()];
                offers.add((index, Wrapping::RoundBracket), wraps, &stop.orbit_ends(family), 2);
            }
            if !stop.is_run {
                continue;
            }
            let next = &stops[index + 1];
            let previous = stops[..index].last().filter(|it| it.is_run && it.to == stop.from);
            let earlier = previous.map_or(&[][..], |previous| previous.turns);
            let later = if next.from == stop.to && next.is_run { next.turns } else { &[] };
            let is_sampled = random.below(runs) < self.sampled_runs;
            if !is_sampled && earlier.is_empty() && later.is_empty() {
                continue;
            }
            let ends = stop.orbit_ends(family);
            // A slice that is alone in its run has both neighbours at once.
            let (behind, later) =
                if stop.to - stop.from == 1 { (later, &[][..]) } else { (&[][..], later) };
            for &Sighting { letter, .. } in stop.turns {
                let (place, before) =
                    ((index, Wrapping::Before(letter)), &wraps.before[letter.index()]);
                if is_sampled {
                    offers.add(place, before, &ends, 2);
                }
                for wrap in before.iter().filter(|_| earlier.len() + behind.len() > 0) {
                    let g = wrap.wrapper.letter;
                    if let saved @ 1.. = saved(earlier, g) + saved(behind, g.inverse()) {
                        offers.add(place, &[*wrap], &ends, 2 - saved);
                    }
                }
                for wrap in wraps.after[letter.index()].iter().filter(|_| !later.is_empty()) {
                    if let saved @ 1.. = saved(later, wrap.wrapper.letter.inverse()) {
                        let place = (index, Wrapping::After(letter));
                        offers.add(place, &[*wrap], &next.orbit_ends(family), 2 - saved);
                    }
                }
            }
        }
    }
}

/// The turns saved when a slice is put beside a run: two if it cancels, one if it merges.
#[inline]
fn saved(run: &[Sighting], slice: Letter) -> i32 {
    let met = run.iter().find(|seen| seen.letter.has_layer_of(slice));
    met.map_or(0, |seen| 1 + i32::from(seen.letter == slice.inverse()))
}
