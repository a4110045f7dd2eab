//! What no turn changes: the total twist of the corners, and the relations between parities.

use std::collections::{BTreeMap, BTreeSet};

use super::place;
use crate::cube::{Axis, Cube, Size, Turn, Vector};
use crate::solver::Fault;
use crate::solver::pieces::{Goal, Orbit, is_odd};

/// In the order of checking. A swap breaks the law for centres too, so it must be found first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Law {
    Twist,
    Flip,
    Swap,
    Spin,
}

/// Checks a position that has the same pieces as `goal`.
pub fn obeyed(cube: &Cube, orbits: &[Orbit], goal: Goal) -> Result<(), Fault> {
    let size = cube.size();
    let mut tests = Vec::new();
    for orbit in orbits {
        let wanted = goal.looks(orbit);
        let homes = orbit.matching(&orbit.looks_on(cube), &wanted).homes;
        // Look-alikes can trade places unseen, unless they are fixed to each other.
        if !orbit.has_twins(&wanted) || (orbit.is_axial() && size.cube_side().is_some()) {
            tests.push((Law::Swap, orbit, homes.clone()));
        }
        match orbit.twists() {
            1 => {}
            _ if orbit.hides_twists(&wanted) => {}
            3 => tests.push((Law::Twist, orbit, homes)),
            _ if orbit.is_axial() => tests.push((Law::Spin, orbit, homes)),
            _ => tests.push((Law::Flip, orbit, homes)),
        }
    }
    tests.sort_by_key(|&(law, ..)| law);
    let mut equations = Equations::default();
    for (law, orbit, homes) in tests {
        let parity = |images: &[u8]| match law {
            Law::Swap => orbit.swaps_oddly(images),
            _ => is_odd(images.iter().copied()),
        };
        let holds = match law {
            Law::Twist => homes.iter().step_by(3).map(|&h| usize::from(h)).sum::<usize>() % 3 == 0,
            Law::Flip if size.cube_side().is_none() => {
                !goal.has_six_colours() || lie_alike(orbit, &homes)
            }
            _ => {
                let odd = turns_of(size, orbit).filter(|&turn| parity(&orbit.permutation(turn)));
                equations.add(odd.collect(), parity(&homes))
            }
        };
        if !holds {
            return Err(fault(cube, goal, law, orbit));
        }
    }
    Ok(())
}

/// The four edges in the middle layer of a square prism make all their quarter turns together, so
/// either every one or none has its stickers across the axes that they have at home.
fn lie_alike(orbit: &Orbit, homes: &[u8]) -> bool {
    let is_across = |point: usize| orbit.facing(point) != orbit.facing(homes[point].into());
    (1..orbit.points()).all(|point| is_across(point) == is_across(0))
}

/// The smallest turn of each layer that holds pieces of an orbit.
fn turns_of(size: Size, orbit: &Orbit) -> impl Iterator<Item = Turn> {
    let axes = Axis::ALL.into_iter().filter(move |&axis| size.layers(axis) > 1);
    axes.flat_map(move |axis| {
        let layers: BTreeSet<usize> =
            (0..orbit.places()).map(|place| size.layer_of(orbit.piece(place), axis)).collect();
        let quarters = if size.is_square(axis) { 1 } else { 2 };
        layers.into_iter().filter_map(move |layer| Turn::new(size, axis, layer..=layer, quarters))
    })
}

/// Linear equations modulo 2, in echelon form: each is stored under its first unknown. The unknowns
/// are how often each turn was made.
#[derive(Default)]
struct Equations(BTreeMap<Turn, (BTreeSet<Turn>, bool)>);

impl Equations {
    /// States whether `turns` were made an odd number of times in all. False if that cannot be.
    fn add(&mut self, mut turns: BTreeSet<Turn>, mut odd: bool) -> bool {
        while let Some(&first) = turns.first() {
            let Some((known, known_odd)) = self.0.get(&first) else {
                self.0.insert(first, (turns, odd));
                return true;
            };
            turns = &turns ^ known;
            odd ^= known_odd;
        }
        !odd
    }
}

/// A law constrains a whole orbit, so one piece can be named only when the others are solved.
fn fault(cube: &Cube, goal: Goal, law: Law, orbit: &Orbit) -> Fault {
    let size = cube.size();
    let mut unsolved = unsolved(cube, goal);
    let (kind, noun, state) = match law {
        Law::Twist => ("twisted corner", "corner", "is twisted in its place"),
        Law::Flip => ("flipped edge", "edge", "is the wrong way round"),
        Law::Spin => ("turned centre", "centre", "is turned on its own"),
        Law::Swap => return swapped_somewhere(size, &unsolved),
    };
    let family: Vec<Vector> = (0..orbit.places()).map(|place| orbit.piece(place)).collect();
    unsolved.retain(|piece| family.contains(piece));
    let (message, pieces) = match unsolved[..] {
        [piece] => (format!("{kind}: {} {state}", place::name(size, piece)), vec![piece]),
        _ => (format!("{kind}: some {noun} {state}, and it could be any of them"), family),
    };
    marking(size, &pieces, message)
}

fn marking(size: Size, pieces: &[Vector], message: String) -> Fault {
    Fault { message, spots: pieces.iter().flat_map(|&piece| size.spots_of(piece)).collect() }
}

fn unsolved(cube: &Cube, goal: Goal) -> Vec<Vector> {
    let wrong = cube.size().spots().filter(|&spot| cube.sticker(spot) != goal.sticker(spot));
    BTreeSet::from_iter(wrong.map(|spot| cube.size().piece(spot))).into_iter().collect()
}

/// The fault of a position that passes the checks, but that a search has shown to be unsolvable:
/// further laws tie pieces together where layers make only half turns.
pub fn unexplained(cube: &Cube, goal: Goal) -> Fault {
    /// With more pieces out of place than this, the puzzle is scrambled and none stands out.
    const FEW: usize = 6;
    let size = cube.size();
    let unsolved = unsolved(cube, goal);
    let (whom, marked) = match unsolved[..] {
        [one, other] => return swapped(size, [one, other]),
        [first, ..] if unsolved.len() <= FEW => {
            (format!("{} and the others", place::name(size, first)), &unsolved[..])
        }
        _ => ("them all".into(), &[][..]),
    };
    let message = format!("two pieces swapped, or more: no turns of a {size} bring {whom} home");
    marking(size, marked, message)
}

fn swapped_somewhere(size: Size, unsolved: &[Vector]) -> Fault {
    if let [one, other] = *unsolved {
        return swapped(size, [one, other]);
    }
    marking(size, &[], "two pieces swapped: turning would leave two in each other's places".into())
}

pub fn swapped(size: Size, pieces: [Vector; 2]) -> Fault {
    let [one, other] = pieces.map(|piece| place::name(size, piece));
    marking(size, &pieces, format!("two pieces swapped: {one} and {other}"))
}
