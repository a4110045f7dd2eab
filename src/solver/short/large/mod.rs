//! Puzzles with a side above ten.
//!
//! The route begins as a solution of the frame, and every other orbit is solved by inserting turns
//! into it that spare what is solved already: first the orbits in one index, by [`placing`]
//! algorithms, and then those in two, by wrapping slices round each other at each [`crossing`].

mod crossing;
mod family;
mod gains;
mod listing;
mod model;
mod offers;
mod placing;
mod route;
mod stops;
#[cfg(test)]
mod tests;
mod wraps;

use self::crossing::Crossings;
use self::family::{OrbitFamily, labels_of};
use self::model::ModelPuzzle;
use self::placing::PiecePlacer;
use self::route::{OpenRoute, RouteTurn};
use super::insert;
use super::order::SolvingOrder;
use super::progress::Share;
use super::tidy::tidied;
use crate::cube::{Cube, Face, Random, Spot, Turn, Vector};
use crate::solver::SolveError;
use crate::solver::pieces::Goal;

/// The moments tried for an algorithm are this divided by the number of orbits in the family.
const PLACING_EFFORT: usize = 1200;
const MOMENTS: (usize, usize) = (24, 120);

/// None if there is no solution.
pub fn solve(cube: &Cube, goal: Goal, share: Share) -> Result<Option<Vec<Turn>>, SolveError> {
    let size = cube.size();
    let model = ModelPuzzle::new(cube.puzzle());
    let Some((frame, goal)) = frame(&model, cube, goal, share.part(0, 3))? else {
        return Ok(None);
    };
    let mut route = OpenRoute(frame.into_iter().map(RouteTurn::from).collect());
    let is_solved = solve_orbits(&model, cube, goal, &mut route, share.part(3, 100))?;
    Ok(is_solved.then(|| tidied(size, route.0.iter().map(|it| it.turn))))
}

/// Inserts turns into the route for each orbit outside the frame; false if one cannot be solved.
fn solve_orbits(
    model: &ModelPuzzle,
    cube: &Cube,
    goal: Goal,
    route: &mut OpenRoute,
    share: Share,
) -> Result<bool, SolveError> {
    let (size, control) = (cube.size(), share.control);
    let mut pieces = model.pieces(size);
    pieces.retain(|&piece| size.inner_axes(piece).count() > 0);
    let pattern = |piece: &Vector| model.pattern(size, *piece);
    pieces.sort_by_cached_key(|piece| model.rank(pattern(piece)));
    // The time that an orbit takes, in crossings.
    let work = |piece: &Vector| if model.is_crossing(pattern(piece)) { 1 } else { 4 };
    let (mut done, all) = (0, pieces.iter().map(work).sum());
    // A fixed seed, so that a position always gets the same answer.
    let random = &mut Random::from_seed(0);
    for alike in pieces.chunk_by(|one, next| pattern(one) == pattern(next)) {
        let pattern = pattern(&alike[0]);
        let family = &OrbitFamily::new(model, pattern);
        let mut crossings = model.is_crossing(pattern).then(|| Crossings::new(model, family));
        let moments = (PLACING_EFFORT / alike.len()).clamp(MOMENTS.0, MOMENTS.1);
        // Wraps mostly do without the algorithms, which take a while to find.
        let mut groups = Vec::new();
        for &piece in alike {
            share.reached(done, all)?;
            done += work(&piece);
            let renaming = &model.renaming(piece);
            let start = labels_of(&model.orbits(size, piece), cube, goal);
            if let Some(crossings) = &mut crossings
                && crossings.solve(route, renaming, &start, random, control)?
            {
                continue;
            }
            if groups.is_empty() {
                groups = family.groups(control)?;
            }
            let placing = PiecePlacer { family, renaming, start, moments };
            for group in &groups {
                if !placing.solve(route, group, random, control)? {
                    return Ok(false);
                }
            }
        }
    }
    Ok(true)
}

/// Turns that solve the frame, and the goal held as they leave it. None if there are none.
fn frame(
    model: &ModelPuzzle,
    cube: &Cube,
    goal: Goal,
    share: Share,
) -> Result<Option<(Vec<Turn>, Goal)>, SolveError> {
    let size = cube.size();
    let sample = model.sample(cube);
    let order = SolvingOrder::of_frame(model.puzzle(), share.part(0, 50))?;
    let Some(word) = insert::solve_in(&order, &sample, goal, share.part(50, 100))? else {
        return Ok(None);
    };
    let turns: Vec<Turn> = word.into_iter().map(|turn| model.real_turn(turn)).collect();
    let framed = cube.after(&turns);
    let corner = Spot { face: Face::Up, position: 0 };
    let fits = |held: &Goal| size.piece_spots(corner).all(|s| framed.sticker(s) == held.sticker(s));
    Ok(Some((turns, goal.holdings(size).find(fits).ok_or(SolveError::Stuck)?)))
}
