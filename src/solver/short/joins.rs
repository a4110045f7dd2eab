//! Guides the undoing of a light scramble by *joins*: pairs of equal stickers that lie side by side
//! on a face.

use itertools::{Itertools, iproduct};

use super::coarse::Coarse;
use super::meet::outer_first;
use super::tidy::tidied;
use crate::cube::{Axis, Cube, Face, Puzzle, Rotation, Size, Turn};
use crate::solver::light_scramble::{Beam, Merit, Trail};
use crate::solver::{SearchControl, SolveError};

/// The number of positions followed at each depth is this divided by the number of stickers.
const EFFORT: usize = 400_000;
const WIDEST: usize = 200;
/// In percent of a solved puzzle's joins. A well mixed cube has a sixth of them by chance.
const WORTH_TRYING: usize = 20;
const NEARLY_SOLVED: usize = 70;
/// With more stickers than this, a light scramble leaves clearly more joins than chance would.
const MANY_STICKERS: usize = 600;

/// Turns that leave a position solved or nearly so; none if no such were found.
pub fn opening(cube: &Cube, control: &SearchControl) -> Result<Option<Vec<Turn>>, SolveError> {
    let size = cube.size();
    let (all, found) = (joins(&Cube::solved(Puzzle::plain(size))), joins(cube));
    let is_chance = size.sticker_count() > MANY_STICKERS && found < chance_joins(cube) + all / 30;
    if is_chance || 100 * found < WORTH_TRYING * all {
        return Ok(None);
    }
    let joins_after = |turns: &Vec<Turn>| joins(&cube.after(turns));
    let mut openings = Vec::new();
    // On a small puzzle each guide finds scrambles that the other misses, and both are quick.
    if size.sticker_count() <= MANY_STICKERS {
        openings.push(tidied(size, most_joining(cube, Steering::Joins, control)?));
    }
    if openings.iter().all(|turns| joins_after(turns) < all) {
        let coarse = Coarse::of(cube);
        let turns = most_joining(&coarse.cube, Steering::Closing, control)?;
        openings.push(coarse.real_route(turns));
    }
    openings.retain(|turns| !turns.is_empty() && 100 * joins_after(turns) >= NEARLY_SOLVED * all);
    Ok(openings.into_iter().min_by_key(|turns| joins_after(turns) < all))
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Steering {
    /// Turns of single layers, judged by their joins alone.
    Joins,
    /// Outer blocks too, and a [`SeamPairs::bonus`].
    Closing,
}

fn most_joining(
    cube: &Cube,
    steering: Steering,
    control: &SearchControl,
) -> Result<Vec<Turn>, SolveError> {
    let size = cube.size();
    let all = joins(&Cube::solved(Puzzle::plain(size))) as i32;
    let is_closing = steering == Steering::Closing;
    let beam = Beam {
        turns: &if is_closing { singles_and_outer_blocks(size) } else { outer_first(size) },
        width: WIDEST.min(EFFORT / size.sticker_count()),
        // A scramble with more turns than there are layers leaves too few joins to guide the search.
        most_turns: size.sides().iter().sum::<usize>() + 4,
        patience: 13,
        slack: 0,
    };
    let seams = SeamPairs::new(cube.puzzle());
    let scores_after = |&Trail { ref cube, score, .. }: &Trail| {
        let counts = seams.joins(cube);
        let after = |&turn: &Turn| Merit {
            nearness: score.nearness + gain(&counts, turn),
            bonus: score.bonus + if is_closing { seams.bonus(&counts, turn) } else { 0 },
        };
        beam.turns.iter().map(after).collect()
    };
    let is_solved = |trail: &Trail| trail.score.nearness == all;
    let (_, nearest) = beam.search((cube, joins(cube) as i32), scores_after, is_solved, control)?;
    Ok(nearest.turns)
}

fn singles_and_outer_blocks(size: Size) -> Vec<Turn> {
    let blocks = iproduct!(Axis::ALL, 1..size.longest_side(), 1..4)
        .filter(|&(axis, last, _)| last + 2 < size.layers(axis))
        .filter_map(|(axis, last, quarters)| Turn::new(size, axis, 0..=last, quarters));
    outer_first(size).into_iter().chain(blocks).collect()
}

/// A turn changes only the joins across the seams on either side of its layers.
struct SeamPairs([Vec<[Vec<Facing>; 4]>; 3]);

/// By axis, by the layer below a seam, and by the quarters that the layer above it has turned.
type SeamJoins = [Vec<[i32; 4]>; 3];

/// Two stickers that would meet across a seam, and the quarters that the upper one's line gains.
struct Facing {
    lower: u16,
    upper: u16,
    spin: u8,
}

impl SeamPairs {
    fn new(Puzzle { size, orient }: Puzzle) -> Self {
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
    fn bonus(&self, counts: &SeamJoins, turn: Turn) -> i32 {
        let axis = turn.axis() as usize;
        let whole = self.0[axis][0][0].len() as i32;
        let closes = |&(before, after): &(i32, i32)| before < after && after == whole;
        whole * beside(&counts[axis], turn).filter(closes).count() as i32
    }

    fn joins(&self, cube: &Cube) -> SeamJoins {
        let joined = |&Facing { lower, upper, spin }: &Facing| {
            let [lower, upper] = [lower, upper].map(|index| cube.stickers()[usize::from(index)]);
            i32::from((lower.colour == upper.colour) & (lower.line == upper.line.turned(spin)))
        };
        let count = |pairs: &Vec<Facing>| pairs.iter().map(joined).sum();
        self.0.each_ref().map(|seams| seams.iter().map(|seam| seam.each_ref().map(count)).collect())
    }
}

fn gain(counts: &SeamJoins, turn: Turn) -> i32 {
    let seams = &counts[turn.axis() as usize];
    beside(seams, turn).map(|(before, after)| after - before).sum()
}

/// The joins across the seams on either side of a turn, before it and after.
fn beside(seams: &[[i32; 4]], turn: Turn) -> impl Iterator<Item = (i32, i32)> {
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
        let way = |by: &Rotation| (by.face(face), by.spin(face) * u8::from(cube.orient()));
        let ways = rotations.iter().map(way).unique().count();
        (2 * size.area(face) - size.width(face) - size.height(face)) / ways
    };
    Face::ALL.into_iter().map(on_face).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Random;
    use crate::solver::samples::puzzles;

    #[test]
    fn the_seams_tell_how_many_joins_a_turn_gains() {
        let mut random = Random::from_seed(1);
        for puzzle @ Puzzle { size, .. } in puzzles(5) {
            let cube = Cube::scrambled(puzzle, &mut random);
            let counts = SeamPairs::new(puzzle).joins(&cube);
            for turn in singles_and_outer_blocks(size) {
                let gained = joins(&cube.after([turn])) as i32 - joins(&cube) as i32;
                assert_eq!(gain(&counts, turn), gained, "{size} {turn:?}");
            }
        }
    }
}
