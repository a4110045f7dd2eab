//! Whether a position has the pieces of some solved puzzle, wherever they lie.

use itertools::Itertools;

use super::place;
use crate::cube::{Cube, Face, Size, Spot, Vector};
use crate::solver::Fault;
use crate::solver::pieces::{Goal, Orbit};

/// Enough to explain a few wrong stickers; corners painted at random suggest a hundred goals.
const GOALS_COMPARED: usize = 8;

/// The goals made of the same pieces as a position; at least one. With the colours' names, a fault
/// says which are on too many stickers and too few.
pub fn fitting(
    cube: &Cube,
    orbits: &[Orbit],
    names: Option<&[String; 6]>,
) -> Result<Vec<Goal>, Fault> {
    let fits = |goal: &Goal| strays(cube, orbits, *goal).next().is_none();
    let goals: Vec<Goal> = Goal::candidates(cube).into_iter().filter(fits).collect();
    if !goals.is_empty() {
        return Ok(goals);
    }
    let size = cube.size();
    let plain = cube.with_orient(false);
    let plain_orbits = Orbit::all(plain.puzzle());
    let (goal, miscoloured) = likeliest(&plain, &plain_orbits);
    Err(if miscoloured.is_empty() {
        wrong_lines(size, &likeliest(cube, orbits).1)
    } else {
        wrong_colours(&plain, goal, &miscoloured, names)
    })
}

/// A piece that the goal has no use for.
struct Stray<'a> {
    orbit: &'a Orbit,
    place: usize,
    /// The places of all the pieces that look like it, its own included.
    alike: Vec<usize>,
    /// How many of those the goal has.
    wanted: usize,
    /// The places of the goal whose pieces are missing.
    vacant: Vec<usize>,
}

impl Stray<'_> {
    fn piece(&self) -> Vector {
        self.orbit.piece(self.place)
    }
}

fn strays<'a>(cube: &Cube, orbits: &'a [Orbit], goal: Goal) -> impl Iterator<Item = Stray<'a>> {
    orbits.iter().flat_map(move |orbit| {
        let (seen, wanted) = (orbit.looks_on(cube), goal.looks(orbit));
        let matching = orbit.matching(&seen, &wanted);
        matching.strays.into_iter().map(move |place| {
            let look = seen[place * orbit.twists()];
            let alike = |looks: &[_]| -> Vec<usize> {
                let pieces = looks.chunks(orbit.twists()).enumerate();
                pieces.filter(|(_, piece)| piece.contains(&look)).map(|(place, _)| place).collect()
            };
            let (alike, wanted) = (alike(&seen), alike(&wanted).len());
            Stray { orbit, place, alike, wanted, vacant: matching.vacant.clone() }
        })
    })
}

/// The goal that the fewest pieces disagree with, and those pieces.
fn likeliest<'a>(cube: &Cube, orbits: &'a [Orbit]) -> (Goal, Vec<Stray<'a>>) {
    let goals = Goal::candidates(cube).into_iter().take(GOALS_COMPARED);
    let goal = goals.min_by_key(|&goal| strays(cube, orbits, goal).count());
    // Of two look-alikes, the one that is where it belongs is then not blamed.
    let goal = goal.expect("any two corners suggest a goal").nearest(cube);
    (goal, strays(cube, orbits, goal).collect())
}

fn wrong_colours(cube: &Cube, goal: Goal, strays: &[Stray], names: Option<&[String; 6]>) -> Fault {
    let size = cube.size();
    let stray = strays.iter().min_by_key(|stray| stray.wanted).expect("there is a stray");
    let (name, kind) = (place::name(size, stray.piece()), place::kind(size, stray.piece()));
    let copies = stray.alike.len();
    let doubt = match stray.wanted {
        0 => format!("{name} has colours that fit no {kind} of this puzzle"),
        1 => {
            let twins = stray.alike.iter().filter(|&&other| other != stray.place);
            let twins = twins.map(|&at| place::name(size, stray.orbit.piece(at))).join(" and ");
            let which = if copies == 2 { "either" } else { "any of them" };
            format!("{name} has the same colours as {twins}, and {which} may be wrong")
        }
        wanted => format!("{name} is one of {copies} alike, and there should be {wanted}"),
    };
    let message = match miscount(cube, goal, names) {
        Some(miscount) => format!("wrong colours: {miscount}; {doubt}"),
        None if strays.len() > 1 || !is_turned_in_place(cube, goal, stray) => {
            format!("wrong colours: {doubt}")
        }
        None if kind == "corner" => format!("twisted corner: {name} cannot lie that way round"),
        None if copies == 1 => format!("flipped edge: {name} cannot lie that way round"),
        None => {
            format!("flipped edge: {name}, or the other with its colours, is the wrong way round")
        }
    };
    Fault { message, spots: suspects(strays) }
}

/// Whether a stray is a missing piece, put back in a way that no turn could bring about.
fn is_turned_in_place(cube: &Cube, goal: Goal, stray: &Stray) -> bool {
    let orbit = stray.orbit;
    let mut seen: Vec<Face> = orbit.spots(stray.place).map(|s| cube.sticker(s).colour).collect();
    let wanted: Vec<Face> = orbit.spots(stray.vacant[0]).map(|s| goal.sticker(s).colour).collect();
    seen.len() <= 3
        && (1..seen.len()).any(|_| {
            seen.rotate_left(1);
            seen == wanted
        })
}

fn miscount(cube: &Cube, goal: Goal, names: Option<&[String; 6]>) -> Option<String> {
    let mut counts = [(0, 0); 6];
    for (spot, sticker) in cube.size().spots().zip(cube.stickers()) {
        counts[sticker.colour.index()].0 += 1;
        counts[goal.sticker(spot).colour.index()].1 += 1;
    }
    let side = cube.size().cube_side();
    // A goal that lacks a colour is more likely a bad guess than the puzzle that was meant.
    if let (Some(side), false) = (side, goal.has_six_colours()) {
        counts.iter_mut().for_each(|(_, wanted)| *wanted = side * side);
    }
    let (many, room) = counts.into_iter().find(|(seen, wanted)| seen > wanted)?;
    let (few, _) = counts.into_iter().find(|(seen, wanted)| seen < wanted)?;
    let Some(names) = names else {
        return Some(format!(
            "one colour is on {many} stickers instead of {room}, and another on only {few}"
        ));
    };
    let mut wrong: Vec<_> =
        counts.into_iter().zip(names).filter(|((seen, wanted), _)| seen != wanted).collect();
    wrong.sort_by_key(|&((seen, wanted), _)| seen < wanted);
    let mut listed = wrong.into_iter().map(|((seen, wanted), name)| match side {
        Some(_) => format!("{seen} {name}"),
        None => format!("{seen} {name} instead of {wanted}"),
    });
    let listed = listed.join(", ");
    Some(if side.is_some() { format!("{listed}, instead of {room} each") } else { listed })
}

fn wrong_lines(size: Size, strays: &[Stray]) -> Fault {
    let piece = strays[0].piece();
    let name = place::name(size, piece);
    let message = match place::kind(size, piece) {
        "centre" => format!("turned centre: the line on {name} points a way that it cannot"),
        _ => format!("wrong colours: the lines on {name} do not agree with those on other pieces"),
    };
    Fault { message, spots: suspects(strays) }
}

/// The stickers of the strays and of their look-alikes, any of which may be the wrong one.
fn suspects(strays: &[Stray]) -> Vec<Spot> {
    let spots = strays.iter().flat_map(|it| it.alike.iter().flat_map(|&at| it.orbit.spots(at)));
    spots.sorted_unstable().dedup().collect()
}
