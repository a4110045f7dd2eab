//! A position as that of a smaller puzzle, in which neighbouring layers that look alike are one.
//!
//! A cube of any size that was mixed by outer turns alone is a 3x3x3.

use super::tidy::tidied;
use crate::cube::{Axis, Cube, Direction, Face, Puzzle, Size, Turn};

pub struct Coarse {
    pub cube: Cube,
    real: Size,
    /// By axis: the first real layer of each coarse one, and then the number of real layers.
    bounds: [Vec<usize>; 3],
}

impl Coarse {
    pub fn of(cube: &Cube) -> Self {
        let real = cube.size();
        let bounds = bounds(cube);
        let sides = bounds.each_ref().map(|bounds| bounds.len() - 1);
        let size = Size::new(sides).expect("no side is longer than the real one");
        // Bounds are symmetric, so they can be counted from either end.
        let along = |face: Face, direction, index: usize| {
            bounds[face.neighbour(direction).axis() as usize][index]
        };
        let coarse = Cube::from_fn(Puzzle { size, orient: cube.orient() }, |spot| {
            let (row, column) = size.row_and_column(spot);
            let row = along(spot.face, Direction::Down, row);
            cube.sticker(real.spot(spot.face, row, along(spot.face, Direction::Right, column)))
        });
        Self { cube: coarse, real, bounds }
    }

    /// Whether no inner layer differs from its inner neighbours.
    pub fn has_plain_inside(cube: &Cube) -> bool {
        seams(cube).iter().all(|seams| {
            seams.iter().enumerate().all(|(at, &is)| !is || at <= 1 || at + 2 >= seams.len())
        })
    }

    /// What a route of the coarse puzzle is on the real one.
    pub fn real_route(&self, turns: Vec<Turn>) -> Vec<Turn> {
        tidied(self.real, turns.into_iter().map(|turn| self.real_turn(turn)))
    }

    /// The real block that a turn of the coarse puzzle stands for.
    fn real_turn(&self, turn: Turn) -> Turn {
        let bounds = &self.bounds[turn.axis() as usize];
        let layers = bounds[*turn.layers().start()]..=bounds[turn.layers().end() + 1] - 1;
        Turn::new(self.real, turn.axis(), layers, turn.quarters().into())
            .expect("the coarse puzzle has the same square layers")
    }
}

/// By axis, for each layer and one more: whether any sticker differs from the one a layer before,
/// there or at the mirror image of that place.
fn seams(cube: &Cube) -> [Vec<bool>; 3] {
    let size = cube.size();
    let mut seams = size.sides().map(|side| vec![false; side + 1]);
    for face in Face::ALL {
        let (stickers, width) = (cube.face(face), size.width(face));
        let mut mark = |direction, at: usize| {
            let axis = face.neighbour(direction).axis();
            seams[axis as usize][at] = true;
            seams[axis as usize][size.layers(axis) - at] = true;
        };
        for (position, &sticker) in stickers.iter().enumerate() {
            let (row, column) = (position / width, position % width);
            if column > 0 && sticker != stickers[position - 1] {
                mark(Direction::Right, column);
            }
            if row > 0 && sticker != stickers[position - width] {
                mark(Direction::Down, row);
            }
        }
    }
    seams
}

/// Outer layers stay on their own. Equal sides stay equal and others unequal, so that the same
/// layers make quarter turns.
fn bounds(cube: &Cube) -> [Vec<usize>; 3] {
    let (sides, seams) = (cube.size().sides(), seams(cube));
    let mut rising = Axis::ALL.map(|axis| axis as usize);
    rising.sort_by_key(|&axis| sides[axis]);
    let mut bounds: [Vec<usize>; 3] = Default::default();
    let mut shorter = 0;
    for axes in rising.chunk_by(|&one, &other| sides[one] == sides[other]) {
        let side = sides[axes[0]];
        let is_bound =
            |&at: &usize| at <= 1 || at + 1 >= side || axes.iter().any(|&axis| seams[axis][at]);
        let (mut kept, mut spare): (Vec<usize>, Vec<usize>) = (0..=side).partition(is_bound);
        while kept.len() <= shorter {
            kept.extend(spare.pop());
            kept.extend((!spare.is_empty()).then(|| spare.remove(0)));
        }
        kept.sort_unstable();
        shorter = kept.len();
        axes.iter().for_each(|&axis| bounds[axis].clone_from(&kept));
    }
    bounds
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Random;
    use crate::solver::samples::{painted, random_turns};

    #[test]
    fn a_coarse_turn_does_what_its_real_block_does() {
        let mut random = Random::from_seed(1);
        for size in ["20", "21", "20x20x9", "12x13x14", "1x20x20", "2x2x30", "4x5x6"] {
            let size: Size = size.parse().unwrap();
            let solved = painted(Puzzle::oriented(size), 6, &mut random);
            let cube = solved.after(random_turns(size, 2, &mut random));
            let coarse = Coarse::of(&cube);
            let small = coarse.cube.size();
            assert!(small.longest_side() <= 13, "{size}: {small}");
            assert_eq!(Axis::ALL.map(|a| small.is_square(a)), Axis::ALL.map(|a| size.is_square(a)));
            let turns = random_turns(small, 30, &mut random);
            let real = cube.after(turns.iter().map(|&turn| coarse.real_turn(turn)));
            let turned = coarse.cube.after(turns);
            for spot in small.spots() {
                let (row, column) = small.row_and_column(spot);
                let at = |towards, index: usize| {
                    coarse.bounds[spot.face.neighbour(towards).axis() as usize][index + 1] - 1
                };
                let last =
                    size.spot(spot.face, at(Direction::Up, row), at(Direction::Left, column));
                assert_eq!(real.sticker(last), turned.sticker(spot), "{size}");
            }
        }
    }
}
