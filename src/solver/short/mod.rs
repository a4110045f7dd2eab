//! The solver for every shape. `docs/solver.md` explains how it works.

mod algorithms;
mod centres;
mod coarse;
mod frame;
mod group;
mod insert;
mod joins;
mod large;
mod meet;
mod order;
mod points;
mod progress;
#[cfg(test)]
mod tests;
mod tidy;
mod two_phase;
mod word;

use self::coarse::Coarse;
use self::meet::{Search, outer_first};
use self::points::Points;
use self::progress::Share;
use self::tidy::tidied;
use super::both_ends::{Limits, Meeting};
use super::cores::on_all_cores;
use super::pieces::Goal;
use super::two_phase::Effort;
use super::{SearchControl, Solution, SolveError, Stage, check};
use crate::cube::{Cube, Size, Turn};

/// Up to this side a puzzle is searched as a whole, which is slower but gives shorter answers.
const LONGEST_SMALL_SIDE: usize = 10;
/// An answer by outer turns that is no longer than this is taken without looking for another.
const FEW_TURNS: usize = 22;
/// Solving afresh seldom takes fewer turns than this, even on a small puzzle.
const LIGHT_SCRAMBLE: usize = 10;
/// Shapes with no more [`Points::arrangements`] get the deep search.
const FEW_ARRANGEMENTS: f64 = 1e10;
/// Of the shapes with up to four million positions, the 1x4x6 needs the most: 9 MB.
const DEEP_SEARCH_BYTES: usize = 16 << 20;
/// Enough for three turns on a 10x10x10.
const QUICK_SEARCH_BYTES: usize = 4 << 20;

const AIM: &str = "Follow a route found by search: it places all the pieces at once, so the puzzle \
                   may look mixed until the last few turns.";

/// `goal` has six colours, and the position has passed [`check::goal`] with it.
pub fn solve(cube: &Cube, goal: Goal, control: &SearchControl) -> Result<Solution, SolveError> {
    match on_all_cores(|| route(cube, goal, Share::whole(control)))? {
        Some(turns) => {
            Ok(Solution { stages: vec![Stage::of_route("short route", AIM, &turns, 0)] })
        }
        // On cubes the checks have found every fault.
        None if cube.size().cube_side().is_some() => Err(SolveError::Stuck),
        None => Err(SolveError::Impossible(check::unexplained(cube, goal))),
    }
}

/// None if there is no solution.
type Attempted = Result<Option<Vec<Turn>>, SolveError>;

/// Tries the quick searches that suit light scrambles, and then the ones that cannot fail.
fn route(cube: &Cube, goal: Goal, share: Share) -> Attempted {
    let (size, control) = (cube.size(), share.control);
    if size == Size::STANDARD {
        return two_phase::solve(cube, goal, Effort::THOROUGH, control).map(Some);
    }
    if is_small(size) {
        let points = Points::of_whole(cube.puzzle());
        let is_tiny = points.arrangements() <= FEW_ARRANGEMENTS;
        let bytes = if is_tiny { DEEP_SEARCH_BYTES } else { QUICK_SEARCH_BYTES };
        let search = Search::new(&points, outer_first(size));
        match search.run(cube, goal, Limits { bytes, ..Limits::NONE }, control)? {
            Meeting::Found(words) => return Ok(Some(words[0].turns(size).collect())),
            Meeting::Impossible => return Ok(None),
            Meeting::TooFar => {}
        }
    }
    let outer = by_outer_turns(cube, control)?;
    let opening = joins::opening(cube, control)?;
    let opened = cube.after(opening.iter().flatten().copied());
    if outer.as_ref().is_some_and(|outer| outer.len() <= FEW_TURNS) {
        return Ok(shortest([outer, opening.filter(|_| opened.is_solved())]));
    }
    let Some(opening) = opening else { return Ok(shortest([outer, thorough(cube, goal, share)?])) };
    let Some(rest) = finish(&opened, share.part(0, 50))? else { return Ok(None) };
    let both = tidied(size, [opening, rest].concat());
    let is_hard_to_beat = both.len() <= size.longest_side().max(LIGHT_SCRAMBLE);
    let direct = if is_hard_to_beat { None } else { thorough(cube, goal, share.part(50, 100))? };
    Ok(shortest([outer, Some(both), direct]))
}

/// Solves what an opening leaves.
fn finish(cube: &Cube, share: Share) -> Attempted {
    if cube.is_solved() {
        return Ok(Some(Vec::new()));
    }
    if let Some(turns) = by_outer_turns(cube, share.control)? {
        return Ok(Some(turns));
    }
    thorough(cube, check::goal(cube).map_err(SolveError::Impossible)?, share)
}

fn is_small(size: Size) -> bool {
    size.longest_side() <= LONGEST_SMALL_SIDE
}

fn shortest(answers: impl IntoIterator<Item = Option<Vec<Turn>>>) -> Option<Vec<Turn>> {
    answers.into_iter().flatten().min_by_key(Vec::len)
}

/// For a position whose inner layers look as if they had never turned; none if that fails.
fn by_outer_turns(cube: &Cube, control: &SearchControl) -> Attempted {
    if !Coarse::has_plain_inside(cube) {
        return Ok(None);
    }
    let coarse = Coarse::of(cube);
    let size = coarse.cube.size();
    let Ok(goal) = check::goal(&coarse.cube) else { return Ok(None) };
    let turns = if size == Size::STANDARD {
        two_phase::solve(&coarse.cube, goal, Effort::THOROUGH, control)?
    } else {
        let points = Points::of_whole(coarse.cube.puzzle());
        let faces = outer_first(size).into_iter().filter(|turn| turn.is_outer(size));
        let limits = Limits { bytes: DEEP_SEARCH_BYTES, ..Limits::NONE };
        let meeting = Search::new(&points, faces).run(&coarse.cube, goal, limits, control)?;
        let Some(word) = meeting.routes().next() else { return Ok(None) };
        word.turns(size).collect()
    };
    Ok(Some(coarse.real_route(turns)))
}

/// Solves any position that can be solved.
fn thorough(cube: &Cube, goal: Goal, share: Share) -> Attempted {
    let size = cube.size();
    if is_small(size) {
        return insert::solve(cube, goal, share);
    }
    // Each turn of a thick layer costs many, but a much coarser puzzle needs far fewer.
    let coarse = Coarse::of(cube);
    let is_much_coarser = 4 * coarse.cube.size().sticker_count() <= size.sticker_count();
    let Some(Ok(coarse_goal)) = is_much_coarser.then(|| check::goal(&coarse.cube)) else {
        return large::solve(cube, goal, share);
    };
    let by_blocks = route(&coarse.cube, coarse_goal, share.part(0, 40))?;
    let by_blocks = by_blocks.map(|turns| coarse.real_route(turns));
    Ok(shortest([by_blocks, large::solve(cube, goal, share.part(40, 100))?]))
}
