//! The small slips of copying that would explain an impossible position.

use super::{check, is_possible, turned_face};
use crate::cube::{Cube, Face, Puzzle, Size, Spot, Sticker};
use crate::solver::pieces::Orbit;

/// More could not be looked through, and more tries would hold up the window.
const MOST_MENDS: usize = 12;
const MOST_TRIES: usize = 200;
const MOST_STICKERS: usize = 60_000;
const ALIKE: [[&str; 2]; 3] = [["red", "orange"], ["white", "yellow"], ["blue", "green"]];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mend {
    /// New colours, which make the position possible.
    pub changes: Vec<(Spot, Face)>,
    /// What would be true of the real cube, as a clause that speaks of "the marked" stickers.
    pub claim: String,
}

/// The likeliest first. `names` are the colours'.
pub fn mends(cube: &Cube, names: &[String; 6]) -> Vec<Mend> {
    let Err(fault) = check(cube) else { return Vec::new() };
    let (size, colour) = (cube.size(), |spot: Spot| cube.sticker(spot).colour);
    let name = |colour: Face| names[colour.index()].as_str();
    let surplus = |of: Face| {
        size.spots().filter(|&spot| colour(spot) == of).count() as i32 - size.area(of) as i32
    };
    let surpluses = Face::ALL.map(surplus);
    let mut tries: Vec<(i32, Mend)> = Vec::new();
    let mut attempt = |cost, changes, claim| tries.push((cost, Mend { changes, claim }));
    if surpluses == [0; 6] {
        let orbits = Orbit::all(Puzzle::plain(size));
        // A swap that leaves only real pieces shows in the laws alone, which blame no place.
        let lawful = orbits.iter().filter(|orbit| orbit.twists() > 1);
        let families = lawful.map(|orbit| orbit.all_spots().collect()).chain([fault.spots.clone()]);
        for spots in families.filter(|spots: &Vec<Spot>| spots.len() <= 64) {
            let pairs = spots.iter().flat_map(|&a| spots.iter().map(move |&b| (a, b)));
            for (a, b) in pairs.filter(|&(a, b)| a < b && colour(a) != colour(b)) {
                let [first, second] = [a, b].map(|spot| name(colour(spot)));
                let is_alike = ALIKE.contains(&[first, second]) || ALIKE.contains(&[second, first]);
                let blamed = [a, b].iter().filter(|spot| fault.spots.contains(spot)).count() as i32;
                let claim = format!("the marked {first} and {second} are the other way round");
                let cost = distance(size, a, b) - i32::from(is_alike) - 2 * blamed;
                attempt(cost, vec![(a, colour(b)), (b, colour(a))], claim);
            }
        }
        for (place, by) in (0..orbits[0].places()).flat_map(|place| [(place, 1), (place, 2)]) {
            let spots: Vec<Spot> = orbits[0].spots(place).collect();
            let changes = spots.iter().zip(spots.iter().cycle().skip(by));
            let changes: Vec<_> = changes.map(|(&spot, &from)| (spot, colour(from))).collect();
            let (face, new) = (super::place::face_name(changes[0].0.face), name(changes[0].1));
            let claim = format!("the marked corner has its {new} on the {face} face");
            attempt(if fault.spots.contains(&spots[0]) { -4 } else { 1 }, changes, claim);
        }
    } else if let Some(lacking) = Face::ALL.into_iter().find(|one| surpluses[one.index()] == -1) {
        for &spot in fault.spots.iter().filter(|&&spot| surpluses[colour(spot).index()] == 1) {
            let claim =
                format!("the marked sticker is {}, not {}", name(lacking), name(colour(spot)));
            attempt(0, vec![(spot, lacking)], claim);
        }
    }
    tries.sort_by_cached_key(|(cost, mend)| (*cost, mend.changes.clone()));
    tries.dedup();
    let turned = turned_face::find(cube).map(|turned| {
        let spots = size.spots_on(turned.face);
        let changes = spots.map(|spot| (spot, turned.mended.sticker(spot).colour)).collect();
        Mend { changes, claim: "the marked face was copied turned round".to_owned() }
    });
    let (mut mends, mut most_cost) = (Vec::new(), i32::MAX);
    for (cost, mend) in tries.into_iter().take(MOST_TRIES.min(MOST_STICKERS / size.sticker_count()))
    {
        if cost <= most_cost && mends.len() < MOST_MENDS && is_possible(&mend.applied_to(cube)) {
            // Those that are far less likely than the best would only confuse.
            most_cost = most_cost.min(cost + 2);
            mends.push(mend);
        }
    }
    mends.extend(turned);
    mends
}

/// How unlikely two stickers are to be taken for each other, by where they are.
fn distance(size: Size, a: Spot, b: Spot) -> i32 {
    let apart = size.piece(a) + -size.piece(b);
    match (apart.dot(apart), a.face == b.face) {
        (..=4, true) => 0,
        (0, _) | (_, true) => 1,
        _ => 3,
    }
}

impl Mend {
    pub fn spots(&self) -> Vec<Spot> {
        self.changes.iter().map(|&(spot, _)| spot).collect()
    }

    pub fn applied_to(&self, cube: &Cube) -> Cube {
        let mut mended = cube.clone();
        self.changes.iter().for_each(|&(spot, is)| mended.set_sticker(spot, Sticker::plain(is)));
        mended
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{CubeColours, Random};

    #[test]
    fn a_wrong_sticker_and_two_swapped_neighbours_are_among_the_first_mends() {
        let mut random = Random::from_seed(2);
        for side in [2, 3, 3, 4, 5] {
            let size = Size::cube(side);
            let cube = Cube::scrambled(Puzzle::plain(size), &mut random);
            let colour = |spot| cube.sticker(spot).colour;
            let pairs = Face::ALL.map(|face| [0, 1].map(|column| size.spot(face, 0, column)));
            let [a, b] = pairs.into_iter().find(|&[a, b]| colour(a) != colour(b)).unwrap();
            for changes in [vec![(b, colour(a))], vec![(a, colour(b)), (b, colour(a))]] {
                let copied = Mend { changes, claim: String::new() }.applied_to(&cube);
                let found = mends(&copied, &CubeColours::USUAL.names());
                let place = found.iter().position(|mend| mend.applied_to(&copied) == cube);
                assert!(place.is_some_and(|place| place < 3), "side {side}: {found:?}");
            }
        }
    }
}
