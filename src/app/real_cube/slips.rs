//! What a cube looks like after each of the usual slips on a route.

use itertools::Itertools;

use crate::cube::{Cube, SeenTurn, Size, Turn};

/// A slip is noticed sooner than this, and each turn further back takes longer to try.
const FURTHEST_BACK: usize = 120;
const MISSED: &str = "missed";

#[derive(Clone, Debug, PartialEq)]
pub struct RouteSlip {
    /// The number of turns that were made rightly before it.
    pub index: usize,
    /// Completes "Turn 7 was ..."; None if there was no slip.
    pub how: Option<&'static str>,
    /// All that were made after the right ones.
    pub made: Vec<Turn>,
    pub cube: Cube,
}

/// `cube` is as it should be after `done` turns. No slip comes first, and then the likeliest: a missed
/// turn, or else the latest. Of those that lead to the same position, only the first is given.
pub fn all(cube: &Cube, route: &[Turn], done: usize) -> Vec<RouteSlip> {
    let mut slips =
        vec![RouteSlip { index: done, how: None, made: Vec::new(), cube: cube.clone() }];
    let mut before = cube.clone();
    for index in (done.saturating_sub(FURTHEST_BACK)..route.len().min(done + 1)).rev() {
        let turn = route[index];
        let mut ways = mistakes(turn, cube.size());
        if index == done {
            ways.insert(0, ("made already", vec![turn]));
        } else {
            before.apply(turn.inverse());
        }
        for (how, mut made) in ways {
            made.extend(route.get(index + 1..done).unwrap_or_default());
            let cube = before.after(made.iter().copied());
            slips.push(RouteSlip { index, how: Some(how), made, cube });
        }
    }
    slips.sort_by_key(|slip| slip.how.is_some_and(|how| how != MISSED));
    slips.into_iter().unique_by(|slip| slip.cube.clone()).collect()
}

/// What may be made in a turn's place.
fn mistakes(turn: Turn, size: Size) -> Vec<(&'static str, Vec<Turn>)> {
    let SeenTurn { face, depths, quarters } = turn.seen(size);
    let (depth, quarters) = (*depths.end(), i32::from(quarters));
    let block = |face, depth, quarters| Turn::from_face(size, face, 0..=depth, quarters);
    let mut ways = vec![(MISSED, Vec::new())];
    let mut add = |how, turn: Option<Turn>| ways.extend(turn.map(|turn| (how, vec![turn])));
    if quarters == 2 {
        add("only a quarter turn", block(face, depth, 1));
        add("only a quarter turn", block(face, depth, 3));
    } else {
        add("made backwards", Some(turn.inverse()));
        add("made twice", block(face, depth, 2));
    }
    add("made on the opposite side", block(face.opposite(), depth, -quarters));
    if size.longest_side() > 3 {
        add("made with a layer too many", block(face, depth + 1, quarters));
        let fewer = depth.checked_sub(1).and_then(|depth| block(face, depth, quarters));
        add("made with a layer too few", fewer);
    }
    ways
}
