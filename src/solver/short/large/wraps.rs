//! The commutators that solve centres lying in two indices.
//!
//! If slices g and h are in different indices, g h g' h' moves only pieces that lie in both: at
//! most three of an orbit and three of its mirror image. The same holds if either slice is in a
//! bracket, and then mostly one orbit alone is cycled. Put just before an h that the route has
//! already, the commutator *wraps* it, as g h g', and costs only two turns.

use super::family::{OrbitFamily, PairPermutation};
use super::gains::ThreeCycle;
use crate::solver::short::word::Letter;

/// What happens to an orbit and to its mirror image, in the family's numbering of points.
pub type Cycles = [ThreeCycle; 2];
/// Stays within a point that no family has.
const STILL: ThreeCycle = [63; 3];

/// A slice, perhaps in a bracket that opens with a face turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Slice {
    pub bracket: Option<Letter>,
    pub letter: Letter,
}

#[derive(Clone, Copy)]
pub struct Wrap {
    pub wrapper: Slice,
    pub cycles: Cycles,
}

/// Tables by the [`Letter::index`] of the slice h that is wrapped.
pub struct Wraps {
    pub slices: Vec<Letter>,
    /// g h g' h' for each bare g.
    pub before: Vec<Vec<Wrap>>,
    /// h' g h g' for each bare g.
    pub after: Vec<Vec<Wrap>>,
    /// g h g' h' for each g in a bracket, unless a bare one does the same.
    pub by_brackets: Vec<Vec<Wrap>>,
    /// g h g' h' for each bare g, where h is in a bracket; by the bracket's letter first.
    pub of_brackets: Vec<Vec<Vec<Wrap>>>,
}

impl Wraps {
    pub fn new(family: &OrbitFamily) -> Self {
        let (slices, faces): (Vec<Letter>, Vec<Letter>) =
            family.letters.iter().partition(|&&letter| family.is_slice(letter));
        let bare: Vec<Slice> =
            slices.iter().map(|&letter| Slice { bracket: None, letter }).collect();
        let in_bracket = |face: Letter| {
            let crossing = slices.iter().filter(move |slice| !slice.is_parallel_to(face));
            crossing.map(move |&letter| Slice { bracket: Some(face), letter })
        };
        let bracketed: Vec<Slice> = faces.iter().copied().flat_map(in_bracket).collect();
        let table = || vec![Vec::new(); Letter::COUNT];
        let (mut before, mut after, mut by_brackets) = (table(), table(), table());
        for &inner in &bare {
            let (index, undo) = (inner.letter.index(), effect(family, inner).inverse());
            before[index] = wraps(family, inner, &bare, |wrapped| wrapped.then(&undo));
            after[index] = wraps(family, inner, &bare, |wrapped| undo.then(&wrapped));
            for wrap in wraps(family, inner, &bracketed, |wrapped| wrapped.then(&undo)) {
                let mut known = before[index].iter().chain(&by_brackets[index]);
                if known.all(|other: &Wrap| other.cycles != wrap.cycles) {
                    by_brackets[index].push(wrap);
                }
            }
        }
        let mut of_brackets = vec![Vec::new(); Letter::COUNT];
        for &face in &faces {
            of_brackets[face.index()] = table();
            for inner in in_bracket(face) {
                let undo = effect(family, inner).inverse();
                of_brackets[face.index()][inner.letter.index()] =
                    wraps(family, inner, &bare, |wrapped| wrapped.then(&undo));
            }
        }
        Self { slices, before, after, by_brackets, of_brackets }
    }
}

/// `change` turns the effect of g h g' into that of what is inserted.
fn wraps(
    family: &OrbitFamily,
    inner: Slice,
    wrappers: &[Slice],
    change: impl Fn(PairPermutation) -> PairPermutation,
) -> Vec<Wrap> {
    let wrap = |&wrapper: &Slice| {
        let outer = effect(family, wrapper);
        let change = change(outer.then(&effect(family, inner)).then(&outer.inverse()));
        Some(Wrap { wrapper, cycles: as_cycles(family, &change)? })
    };
    let is_crossing = |wrapper: &&Slice| !family.share_an_index(wrapper.letter, inner.letter);
    wrappers.iter().filter(is_crossing).filter_map(wrap).collect()
}

fn effect(family: &OrbitFamily, Slice { bracket, letter }: Slice) -> PairPermutation {
    let effect = family.effect(letter);
    bracket.map_or(*effect, |face| {
        family.effect(face).then(effect).then(family.effect(face.inverse()))
    })
}

/// None if nothing moves, or if an orbit does anything but stay or make one 3-cycle.
fn as_cycles(family: &OrbitFamily, effect: &PairPermutation) -> Option<Cycles> {
    let mut cycles = [STILL; 2];
    for (cycle, points) in cycles.iter_mut().zip(&family.orbits) {
        let moved = effect.moved().filter(|&point| points.contains(&point.into()));
        *cycle = match moved.collect::<Vec<u8>>()[..] {
            [] => STILL,
            [first, _, _] => [first, effect.of(first), effect.of(effect.of(first))],
            _ => return None,
        };
    }
    (cycles != [STILL; 2]).then_some(cycles)
}
