//! The stickers of a half-copied cube that the others leave no choice about.

use itertools::Itertools;

use crate::cube::{Cube, Face, Puzzle, Spot, Sticker};
use crate::solver::pieces::Orbit;

/// A colour for each sticker that is known or forced; None if no cube has the known ones. The
/// fixed centres of an odd cube must be known. On an even one, the colours may lie in any way.
pub fn forced(cube: &Cube, known: &[bool]) -> Option<Vec<Option<Face>>> {
    let (size, orbits) = (cube.size(), Orbit::all(Puzzle::plain(cube.size())));
    let seen = |spot| known[size.index(spot)].then(|| cube.sticker(spot).colour);
    let centres = super::fixed_centres(size).into_iter().map(|spot| cube.sticker(spot).colour);
    let schemes = match <[Face; 6]>::try_from(centres.collect::<Vec<_>>()) {
        Ok(scheme) => vec![scheme],
        Err(_) => all_schemes(),
    };
    let fillings = schemes.into_iter().filter_map(|scheme| {
        let mut colours = vec![None; known.len()];
        for orbit in &orbits {
            for (spot, colour) in fill(orbit, scheme, seen)? {
                colours[size.index(spot)] = colour;
            }
        }
        Some(colours)
    });
    fillings.reduce(|agreed, other| {
        agreed.into_iter().zip(other).map(|(one, other)| one.filter(|_| one == other)).collect()
    })
}

/// The thirty ways for six colours to lie, each held in one way.
fn all_schemes() -> Vec<[Face; 6]> {
    let mut schemes = Vec::new();
    for &down in &Face::ALL[1..] {
        let ring: Vec<Face> = Face::ALL[1..].iter().copied().filter(|&one| one != down).collect();
        for [a, b, c] in [[1, 2, 3], [1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]] {
            schemes.push([Face::Up, ring[a], ring[0], ring[b], down, ring[c]]);
        }
    }
    schemes
}

/// Gives each place the piece that alone can be there, until none is left to give.
fn fill(
    orbit: &Orbit,
    scheme: [Face; 6],
    seen: impl Fn(Spot) -> Option<Face>,
) -> Option<Vec<(Spot, Option<Face>)>> {
    let solved = |spot: Spot| Sticker::plain(scheme[spot.face.index()]);
    let look = |point| orbit.seen_at(point, &solved).map(|(_, one)| one.colour).collect();
    let looks: Vec<Vec<Face>> = (0..orbit.points()).map(look).collect();
    let spots: Vec<Vec<Spot>> = (0..orbit.places()).map(|at| orbit.spots(at).collect()).collect();
    let fits = |spots: &[Spot], point: usize| {
        spots.iter().zip(&looks[point]).all(|(&spot, &is)| seen(spot).is_none_or(|one| one == is))
    };
    let mut options: Vec<Vec<usize>> =
        spots.iter().map(|at| (0..orbit.points()).filter(|&p| fits(at, p)).collect()).collect();
    let (mut open, piece): (Vec<usize>, _) = ((0..spots.len()).collect(), |p| p / orbit.twists());
    // Of look-alikes, any one will do.
    let is_one_piece = |points: &[usize]| {
        points.iter().all(|&p| piece(p) == piece(points[0]) || looks[p] == looks[points[0]])
    };
    while let Some(index) = open.iter().position(|&place| is_one_piece(&options[place])) {
        let taken = piece(*options[open.swap_remove(index)].first()?);
        open.iter().for_each(|&place| options[place].retain(|&point| piece(point) != taken));
    }
    let agreed = |points: &[usize], index: usize| {
        points.iter().map(|&point| looks[point][index]).all_equal_value().ok()
    };
    let stickers = options.iter().cartesian_product(0..orbit.stickers());
    Some(orbit.all_spots().zip(stickers.map(|(points, index)| agreed(points, index))).collect())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Random, Size};

    #[test]
    fn what_is_forced_is_right_in_any_scheme_and_saves_much_of_the_last_faces() {
        let mut random = Random::from_seed(3);
        for (side, most_asked) in [(2, 20), (3, 42), (4, 88), (5, 132)] {
            let (size, scheme) = (Size::cube(side), all_schemes()[7 * side % 30]);
            let cube = Cube::scrambled(Puzzle::plain(size), &mut random).recoloured(scheme);
            let centres = super::super::fixed_centres(size);
            let mut known: Vec<bool> = size.spots().map(|spot| centres.contains(&spot)).collect();
            let mut asked = 0;
            loop {
                let colours = forced(&cube, &known).unwrap();
                let mut pairs = size.spots().zip(&colours);
                assert!(pairs.all(|(at, is)| is.is_none_or(|is| is == cube.sticker(at).colour)));
                let Some(blank) = colours.iter().position(Option::is_none) else { break };
                (known[blank], asked) = (true, asked + 1);
            }
            assert!(asked <= most_asked, "{asked} on side {side}");
        }
    }

    #[test]
    fn a_piece_that_no_cube_has_is_a_contradiction() {
        let mut cube = Cube::solved(Puzzle::plain(Size::STANDARD));
        cube.set_sticker(Size::STANDARD.spot(Face::Front, 0, 1), Sticker::plain(Face::Down));
        assert_eq!(forced(&cube, &[true; 54]), None);
    }
}
