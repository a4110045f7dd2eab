//! Names what is wrong with a position that cannot be solved, without searching.
//!
//! The checks never refuse a position that can be solved, and on cubes they refuse all others.
//! Other shapes have further laws, which only the `short` solver finds broken.

mod colours;
mod forced;
mod laws;
mod mend;
pub mod place;
#[cfg(test)]
mod tests;
pub mod turned_face;

use itertools::Itertools;

pub use forced::forced;
pub(super) use laws::unexplained;
pub use mend::{Mend, mends};

use super::Fault;
use super::pieces::{Goal, Orbit};
use crate::cube::{Cube, Face, Size, Spot};

pub fn check(cube: &Cube) -> Result<(), Fault> {
    goal(cube).map(drop)
}

/// Like [`check`], but quick to refuse a large cube: most wrong readings spoil the corners.
pub fn is_possible(cube: &Cube) -> bool {
    let has_sound_corners = |small| check(&cube.shrunk(small).with_orient(false)).is_ok();
    let is_large = matches!(cube.size().cube_side(), Some(4..));
    (!is_large || Size::new([2; 3]).is_ok_and(has_sound_corners)) && check(cube).is_ok()
}

/// Like [`check`], and a miscount is told by the colours' names, which are in the order of
/// [`Face::ALL`]: "10 red, 8 orange".
pub fn check_with_names(cube: &Cube, names: &[String; 6]) -> Result<(), Fault> {
    colours::fitting(cube, &Orbit::all(cube.puzzle()), Some(names))?;
    check(cube)
}

/// The colour of each face in the [`goal`].
pub fn scheme(cube: &Cube) -> Result<[Face; 6], Fault> {
    goal(cube).map(Goal::colours)
}

/// What a position looks like when solved. On an odd cube it is held as the centres lie, and
/// otherwise so that the most stickers are right already.
pub(super) fn goal(cube: &Cube) -> Result<Goal, Fault> {
    let orbits = Orbit::all(cube.puzzle());
    // There is a choice only if faces share a colour.
    let candidates = colours::fitting(cube, &orbits, None)?;
    let mut first_fault = None;
    for goal in candidates.iter().flat_map(|&candidate| holdings(cube, candidate)) {
        match laws::obeyed(cube, &orbits, goal) {
            Ok(()) => return Ok(goal),
            Err(fault) => first_fault = first_fault.or(Some(fault)),
        }
    }
    Err(first_fault.unwrap_or_else(|| misplaced_centres(cube, candidates[0])))
}

/// The middle stickers of an odd cube, which turn only as one body; none on other shapes.
pub fn fixed_centres(size: Size) -> Vec<Spot> {
    match size.cube_side() {
        Some(side) if side % 2 == 1 => Face::ALL.map(|f| size.spot(f, side / 2, side / 2)).into(),
        _ => Vec::new(),
    }
}

/// The ways of holding a goal that need checking: those that follow the fixed centres, or any one.
fn holdings(cube: &Cube, goal: Goal) -> Vec<Goal> {
    let centres = fixed_centres(cube.size());
    if centres.is_empty() {
        return vec![goal.nearest(cube)];
    }
    let follows =
        |held: &Goal| centres.iter().all(|&s| cube.sticker(s).colour == held.sticker(s).colour);
    goal.holdings(cube.size()).filter(follows).unique().collect()
}

fn misplaced_centres(cube: &Cube, goal: Goal) -> Fault {
    let centres = fixed_centres(cube.size());
    let goal = goal.nearest(cube);
    let is_wrong = |spot: &Spot| cube.sticker(*spot).colour != goal.sticker(*spot).colour;
    let wrong: Vec<Spot> = centres.iter().copied().filter(is_wrong).collect();
    let all_else_right = cube.size().spots().filter(is_wrong).count() == wrong.len();
    if all_else_right && let [one, other] = wrong[..] {
        return laws::swapped(cube.size(), [one, other].map(|spot| cube.size().piece(spot)));
    }
    let message = "wrong colours: the centres are not arranged like the colours on the corners";
    Fault { message: message.into(), spots: centres }
}
