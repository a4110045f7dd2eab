//! Undoes a light scramble by a beam search for the most *joins*: pairs of equal stickers that lie
//! side by side on a face.
//!
//! On a large puzzle this sees much further than an exhaustive search, though not every time.

use std::cmp::Reverse;
use std::hash::BuildHasher;

use hashbrown::{DefaultHashBuilder, HashSet};

use super::coarse::Coarse;
use super::meet::outer_first;
use super::tidy::without_rotations;
use crate::cube::{Axis, Cube, Face, Puzzle, Rotation, Size, Turn};
use crate::solver::{SearchControl, SolveError};

/// The number of positions followed at each depth is this divided by the number of stickers.
const EFFORT: usize = 400_000;
const WIDEST: usize = 200;
/// In percent of a solved puzzle's joins. A well mixed cube has a sixth of them by chance.
const WORTH_TRYING: usize = 20;
const NEARLY_SOLVED: usize = 70;
/// With more stickers than this, a light scramble leaves clearly more joins than chance would.
const MANY_STICKERS: usize = 600;
/// The search ends after this many turns in a row that add no join.
const MOST_IDLE_TURNS: usize = 12;

/// Turns that leave a position solved or nearly so; none if no such were found.
pub fn opening(cube: &Cube, control: &SearchControl) -> Result<Option<Vec<Turn>>, SolveError> {
    let size = cube.size();
    let (all, found) = (joins(&Cube::solved(Puzzle::plain(size))), joins(cube));
    let is_chance = size.sticker_count() > MANY_STICKERS && found < chance_joins(cube) + all / 30;
    if is_chance || 100 * found < WORTH_TRYING * all {
        return Ok(None);
    }
    let joins_after = |turns: &Vec<Turn>| joins(&cube.after(turns.iter().copied()));
    let mut openings = Vec::new();
    // On a small puzzle each guide finds scrambles that the other misses, and both are quick.
    if size.sticker_count() <= MANY_STICKERS {
        openings.push(without_rotations(size, most_joining(cube, Guide::Joins, control)?));
    }
    if openings.iter().all(|turns| joins_after(turns) < all) {
        let coarse = Coarse::of(cube);
        let turns = most_joining(&coarse.cube, Guide::Closing, control)?;
        openings.push(without_rotations(size, turns.into_iter().map(|it| coarse.real_turn(it))));
    }
    openings.retain(|turns| !turns.is_empty() && 100 * joins_after(turns) >= NEARLY_SOLVED * all);
    Ok(openings.into_iter().min_by_key(|turns| joins_after(turns) < all))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Guide {
    /// Turns of single layers, judged by their joins alone.
    Joins,
    /// Outer blocks too, and a [`SeamPairs::bonus`].
    Closing,
}

struct Trail {
    cube: Cube,
    joins: usize,
    /// What the beam is sorted by: the joins, and a bonus for each seam that a turn has closed.
    merit: usize,
    turns: Vec<Turn>,
}

fn most_joining(
    cube: &Cube,
    guide: Guide,
    control: &SearchControl,
) -> Result<Vec<Turn>, SolveError> {
    let size = cube.size();
    let all = joins(&Cube::solved(Puzzle::plain(size)));
    let width = WIDEST.min(EFFORT / size.sticker_count());
    let turns =
        if guide == Guide::Closing { singles_and_outer_blocks(size) } else { outer_first(size) };
    let seams = SeamPairs::new(size, cube.orient());
    let (hasher, mut seen) = (DefaultHashBuilder::default(), HashSet::new());
    let mut best = (joins(cube), Vec::new());
    let mut beam =
        vec![Trail { cube: cube.clone(), joins: best.0, merit: best.0, turns: Vec::new() }];
    // A scramble with more turns than there are layers leaves too few joins to guide the search.
    for depth in 0..size.sides().iter().sum::<usize>() + 4 {
        if best.0 == all || depth > best.1.len() + MOST_IDLE_TURNS {
            break;
        }
        let mut steps: Vec<(usize, usize, Turn)> = Vec::new();
        let mut counted = Vec::new();
        for (number, trail) in beam.iter().enumerate() {
            control.reached(0)?;
            let counts = seams.joins(&trail.cube);
            let bonus = |turn| if guide == Guide::Closing { seams.bonus(&counts, turn) } else { 0 };
            let after = |turn| trail.merit.saturating_add_signed(gain(&counts, turn)) + bonus(turn);
            steps.extend(turns.iter().map(|&turn| (after(turn), number, turn)));
            counted.push(counts);
        }
        steps.sort_by_key(|&(merit, ..)| Reverse(merit));
        let taken = steps.into_iter().map(|(merit, number, turn)| {
            let Trail { cube, joins, turns, .. } = &beam[number];
            let joins = joins.saturating_add_signed(gain(&counted[number], turn));
            Trail { cube: cube.after([turn]), joins, merit, turns: [&turns[..], &[turn]].concat() }
        });
        beam =
            taken.filter(|trail| seen.insert(hasher.hash_one(&trail.cube))).take(width).collect();
        if let Some(leader) =
            beam.iter().rev().max_by_key(|it| it.joins).filter(|leader| leader.joins > best.0)
        {
            best = (leader.joins, leader.turns.clone());
        }
    }
    Ok(best.1)
}

fn singles_and_outer_blocks(size: Size) -> Vec<Turn> {
    let mut turns = outer_first(size);
    for axis in Axis::ALL {
        for last in 1..size.layers(axis).saturating_sub(2) {
            turns.extend((1..4).filter_map(|quarters| Turn::new(size, axis, 0..=last, quarters)));
        }
    }
    turns
}

/// A turn changes only the joins across the seams on either side of its layers.
struct SeamPairs([Vec<[Vec<Facing>; 4]>; 3]);

/// By axis, by the layer below a seam, and by the quarters that the layer above it has turned.
type SeamJoins = [Vec<[isize; 4]>; 3];

/// Two stickers that would meet across a seam, and the quarters that the upper one's line gains.
struct Facing {
    lower: u16,
    upper: u16,
    spin: u8,
}

impl SeamPairs {
    fn new(size: Size, orient: bool) -> Self {
        Self(Axis::ALL.map(|axis| {
            let mut seams: Vec<[Vec<Facing>; 4]> = Vec::new();
            seams.resize_with(size.layers(axis) - 1, Default::default);
            for lower in size.spots().filter(|spot| spot.face.axis() != axis) {
                let piece = size.piece(lower);
                let Some(seam) = seams.get_mut(size.layer_of(piece, axis)) else { continue };
                let above = size.spot_over(piece + axis.face().normal() * 2, lower.face);
                for quarters in (0..4).filter(|quarters| quarters % 2 == 0 || size.is_square(axis))
                {
                    let upper = Rotation::about(axis, 4 - quarters).spot(size, above);
                    let spin = Rotation::about(axis, quarters).spin(upper.face) * u8::from(orient);
                    let [lower, upper] = [lower, upper].map(|spot| size.index(spot) as u16);
                    seam[usize::from(quarters)].push(Facing { lower, upper, spin });
                }
            }
            seams
        }))
    }

    /// Undoing any turn of a scramble gains about as many joins, but only undoing the last leaves no
    /// blemish on its seams.
    fn bonus(&self, counts: &SeamJoins, turn: Turn) -> usize {
        let axis = turn.axis() as usize;
        let whole = self.0[axis][0][0].len();
        let closes = |&(before, after): &(isize, isize)| before < after && after as usize == whole;
        whole * beside(&counts[axis], turn).filter(closes).count()
    }

    fn joins(&self, cube: &Cube) -> SeamJoins {
        let joined = |&Facing { lower, upper, spin }: &Facing| {
            let [lower, upper] = [lower, upper].map(|index| cube.stickers()[usize::from(index)]);
            isize::from((lower.colour == upper.colour) & (lower.line == upper.line.turned(spin)))
        };
        let count = |pairs: &Vec<Facing>| pairs.iter().map(joined).sum();
        self.0.each_ref().map(|seams| seams.iter().map(|seam| seam.each_ref().map(count)).collect())
    }
}

fn gain(counts: &SeamJoins, turn: Turn) -> isize {
    let seams = &counts[turn.axis() as usize];
    beside(seams, turn).map(|(before, after)| after - before).sum()
}

/// The joins across the seams on either side of a turn, before it and after.
fn beside(seams: &[[isize; 4]], turn: Turn) -> impl Iterator<Item = (isize, isize)> {
    let below = turn.layers().start().checked_sub(1).map(|layer| (&seams[layer], turn));
    let above = seams.get(*turn.layers().end()).map(|seam| (seam, turn.inverse()));
    let sides = below.into_iter().chain(above);
    sides.map(|(joins, turn)| (joins[0], joins[usize::from(turn.quarters())]))
}

fn joins(cube: &Cube) -> usize {
    let on_face = |face| {
        let (stickers, width) = (cube.face(face), cube.size().width(face));
        let above = stickers.iter().zip(&stickers[width..]);
        let beside = stickers.chunks(width).flat_map(|row| row.iter().zip(&row[1..]));
        above.chain(beside).filter(|(one, other)| one == other).count()
    };
    Face::ALL.into_iter().map(on_face).sum()
}

/// The joins to expect if the stickers that turns bring to each face were spread evenly.
fn chance_joins(cube: &Cube) -> usize {
    let size = cube.size();
    let rotations = Rotation::all(size);
    let on_face = |face: Face| {
        let mut ways: Vec<(Face, u8)> = rotations
            .iter()
            .map(|rotation| (rotation.face(face), rotation.spin(face) * u8::from(cube.orient())))
            .collect();
        ways.sort_unstable();
        ways.dedup();
        (2 * size.area(face) - size.width(face) - size.height(face)) / ways.len()
    };
    Face::ALL.into_iter().map(on_face).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Random;
    use crate::solver::samples::shapes;

    #[test]
    fn the_seams_tell_how_many_joins_a_turn_gains() {
        let mut random = Random::from_seed(1);
        for (size, orient) in shapes(5) {
            let cube = Cube::scrambled(Puzzle { size, orient }, &mut random);
            let counts = SeamPairs::new(size, orient).joins(&cube);
            for turn in singles_and_outer_blocks(size) {
                let gained = joins(&cube.after([turn])) as isize - joins(&cube) as isize;
                assert_eq!(gain(&counts, turn), gained, "{size} {turn:?}");
            }
        }
    }
}
