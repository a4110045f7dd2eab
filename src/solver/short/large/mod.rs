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
use crate::cube::{Cube, Face, Random, Rotation, Spot, Turn, Vector};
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
    let mut pieces = model.pieces(size);
    pieces.retain(|&piece| size.inner_axes(piece).count() > 0);
    let pattern = |piece: &Vector| model.pattern(size, *piece);
    pieces.sort_by_cached_key(|piece| model.rank(pattern(piece)));
    let route = OpenRoute(frame.into_iter().map(RouteTurn::from).collect());
    let all = pieces.iter().map(|piece| work(&model, pattern(piece))).sum();
    // A fixed seed, so that a position always gets the same answer.
    let random = Random::from_seed(0);
    let mut build =
        Build { model: &model, cube, goal, route, random, share: share.part(3, 100), done: 0, all };
    for alike in pieces.chunk_by(|one, next| pattern(one) == pattern(next)) {
        if !build.solve_family(pattern(&alike[0]), alike)? {
            return Ok(None);
        }
    }
    Ok(Some(tidied(size, build.route.0.iter().map(|it| it.turn))))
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
    let corner = size.piece(Spot { face: Face::Up, position: 0 });
    let fits = |held: &Goal| size.spots_of(corner).all(|at| framed.sticker(at) == held.sticker(at));
    let held = Rotation::all(size).into_iter().map(|rotation| goal.rotated(rotation)).find(fits);
    Ok(Some((turns, held.ok_or(SolveError::Stuck)?)))
}

/// The time that an orbit takes, in crossings.
fn work(model: &ModelPuzzle, pattern: Vector) -> usize {
    if model.is_crossing(pattern) { 1 } else { 4 }
}

/// The route while it grows.
struct Build<'a> {
    model: &'a ModelPuzzle,
    cube: &'a Cube,
    goal: Goal,
    route: OpenRoute,
    random: Random,
    share: Share<'a>,
    /// Units of work.
    done: usize,
    all: usize,
}

impl Build<'_> {
    /// Solves the orbits of some pieces with one pattern; false if one cannot be solved.
    fn solve_family(&mut self, pattern: Vector, pieces: &[Vector]) -> Result<bool, SolveError> {
        let (size, control) = (self.cube.size(), self.share.control);
        let family = &OrbitFamily::new(self.model, pattern);
        let mut crossings =
            self.model.is_crossing(pattern).then(|| Crossings::new(self.model, family));
        // Wraps mostly do without the algorithms, which take a while to find.
        let mut groups = Vec::new();
        for &piece in pieces {
            self.share.reached(self.done, self.all)?;
            self.done += work(self.model, pattern);
            let renaming = &self.model.renaming(piece);
            let start = labels_of(&self.model.orbits(size, piece), self.cube, self.goal);
            if let Some(crossings) = &mut crossings
                && crossings.solve(&mut self.route, renaming, &start, &mut self.random, control)?
            {
                continue;
            }
            if groups.is_empty() {
                groups = family.groups(control)?;
            }
            let moments = (PLACING_EFFORT / pieces.len()).clamp(MOMENTS.0, MOMENTS.1);
            let placing = PiecePlacer { family, renaming, start, moments };
            for group in &groups {
                if !placing.solve(&mut self.route, group, &mut self.random, control)? {
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }
}
