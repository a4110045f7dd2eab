//! Whether two positions are a few turns apart, however they are held: a search from both ends,
//! on the stickers alone. It needs no tables and no solved position, and so starts at once.
//!
//! One corner never moves: where its layer would turn, all the others turn the opposite way.
//! Positions are compared by hash, so a route may be false, but none is ever missed.

use hashbrown::HashMap;

use crate::cube::{Cube, Puzzle, Random, Rotation, Turn, Vector};

/// What looking up a position costs, in stickers moved.
const LOOKUP: usize = 40;

/// The work that a search was given is spent.
#[derive(Debug)]
pub struct OutOfWork;

struct HeldTurn {
    turn: Turn,
    /// The rotation after `turn` that brings the corner back.
    rotation: Option<Turn>,
    /// Each sticker's index before and after, and the quarters that its line gains.
    steps: Vec<(u16, u16, u8)>,
}

impl HeldTurn {
    fn new(Puzzle { size, orient }: Puzzle, turn: Turn) -> Self {
        let (axis, back) = (turn.axis(), turn.inverse().quarters());
        let has_corner = *turn.layers().start() == 0;
        let others = Turn::new(size, axis, 1..=size.layers(axis) - 1, back.into());
        let mut steps = Vec::new();
        others.filter(|_| has_corner).unwrap_or(turn).for_each_sticker(size, |from, to, spin| {
            steps.push((from as u16, to as u16, if orient { spin } else { 0 }));
        });
        Self { turn, rotation: Turn::whole(size, axis, back.into()).filter(|_| has_corner), steps }
    }

    /// Parallel turns commute, so they are tried in one order only.
    fn may_follow(&self, last: &Self) -> bool {
        self.turn.axis() != last.turn.axis()
            || self.turn.layers().start() > last.turn.layers().start()
    }
}

/// A sticker is a byte, with its line in the two low bits.
fn spun(sticker: u8, spin: u8) -> u8 {
    (sticker & !3) | ((sticker + spin) & 3)
}

/// Hears of a position's hash and the strides that led there, and says whether the search is over.
type Visitor<'a> = dyn FnMut(u64, &[u16]) -> bool + 'a;

struct Walker {
    strides: Vec<HeldTurn>,
    /// A position's hash is the sum of its stickers, each times its key.
    keys: Vec<u64>,
}

impl Walker {
    /// Visits the positions within `depth` turns. True if the visitor stopped it.
    fn walk(
        &self,
        cube: &Cube,
        depth: usize,
        work: &mut usize,
        visit: &mut Visitor,
    ) -> Result<bool, OutOfWork> {
        let stickers = cube.stickers().iter();
        let bytes: Vec<u8> =
            stickers.map(|one| (4 * one.colour.index() + one.line.index()) as u8).collect();
        let terms = bytes.iter().zip(&self.keys).map(|(&byte, key)| key.wrapping_mul(byte.into()));
        let hash = terms.fold(0, u64::wrapping_add);
        Ok(visit(hash, &[])
            || (depth > 0 && self.descend((&bytes, hash), &mut Vec::new(), depth, work, visit)?))
    }

    fn descend(
        &self,
        (stickers, hash): (&[u8], u64),
        path: &mut Vec<u16>,
        depth: usize,
        work: &mut usize,
        visit: &mut Visitor,
    ) -> Result<bool, OutOfWork> {
        let last = path.last().map(|&last| &self.strides[usize::from(last)]);
        for (index, stride) in self.strides.iter().enumerate() {
            if last.is_some_and(|last| !stride.may_follow(last)) {
                continue;
            }
            *work = work.checked_sub(stride.steps.len() + LOOKUP).ok_or(OutOfWork)?;
            let hash = stride.steps.iter().fold(hash, |hash, &(from, to, spin)| {
                let (from, to) = (usize::from(from), usize::from(to));
                let change =
                    u64::from(spun(stickers[from], spin)).wrapping_sub(stickers[to].into());
                hash.wrapping_add(self.keys[to].wrapping_mul(change))
            });
            path.push(index as u16);
            if visit(hash, path) {
                return Ok(true);
            }
            if path.len() < depth {
                let mut next = stickers.to_vec();
                for &(from, to, spin) in &stride.steps {
                    next[usize::from(to)] = spun(stickers[usize::from(from)], spin);
                }
                if self.descend((&next, hash), path, depth, work, visit)? {
                    return Ok(true);
                }
            }
            path.pop();
        }
        Ok(false)
    }

    fn turns(&self, path: &[u16]) -> impl DoubleEndedIterator<Item = Turn> {
        let strides = path.iter().map(|&index| &self.strides[usize::from(index)]);
        strides.flat_map(|stride| [Some(stride.turn), stride.rotation]).flatten()
    }
}

/// Tells which positions are within some number of turns of a centre. A turn is of one layer, by
/// any angle. Work is counted in stickers moved, so that every machine stops at the same point.
pub struct Neighbourhood<'a> {
    centre: &'a Cube,
    walker: Walker,
    /// For each position within half of the turns, where its path starts and ends in `paths`.
    inner: HashMap<u64, (u32, u32)>,
    paths: Vec<u16>,
    /// The other half.
    outer_turns: usize,
}

impl<'a> Neighbourhood<'a> {
    pub fn new(centre: &'a Cube, turns: usize, work: &mut usize) -> Result<Self, OutOfWork> {
        let size = centre.size();
        let stride = |turn| HeldTurn::new(centre.puzzle(), turn);
        let mut random = Random::from_seed(0);
        let mut key = || (0..4).fold(0, |key, _| key << 16 | random.below(1 << 16) as u64);
        let walker = Walker {
            strides: Turn::all_single(size).map(stride).collect(),
            keys: (0..size.sticker_count()).map(|_| key()).collect(),
        };
        let (mut inner, mut paths) = (HashMap::new(), Vec::new());
        walker.walk(centre, turns.div_ceil(2), work, &mut |hash, path| {
            inner.insert(hash, (paths.len() as u32, (paths.len() + path.len()) as u32));
            paths.extend_from_slice(path);
            false
        })?;
        Ok(Self { centre, walker, inner, paths, outer_turns: turns / 2 })
    }

    /// Turns and rotations that lead from a position to the centre, if it is near enough.
    pub fn route(&self, cube: &Cube, work: &mut usize) -> Result<Option<Vec<Turn>>, OutOfWork> {
        let size = cube.size();
        let corner = Vector(size.sides().map(|side| 1 - side as i32));
        for way in Rotation::by_effort(size) {
            let brings = |spot| {
                let source = way.inverse().spot(size, spot);
                cube.sticker(source).colour == self.centre.sticker(spot).colour
            };
            if !size.spots_of(corner).all(brings) {
                continue;
            }
            let mut route = way.turns(size);
            let held = cube.after(&route);
            let is_met = self.walker.walk(&held, self.outer_turns, work, &mut |hash, path| {
                let Some(&(start, end)) = self.inner.get(&hash) else { return false };
                let outwards = self.walker.turns(&self.paths[start as usize..end as usize]);
                route.extend(self.walker.turns(path).chain(outwards.rev().map(Turn::inverse)));
                true
            })?;
            if is_met {
                return Ok(Some(route));
            }
        }
        Ok(None)
    }
}
