//! Undoes a light scramble by a beam search for the most pairs of equal, adjacent stickers.
//!
//! On a large puzzle this sees much further than an exhaustive search, though not every time.

use std::cmp::Reverse;

use hashbrown::HashSet;

use super::meet::outer_first;
use super::word::Word;
use crate::cube::{Cube, Face, Turn};
use crate::solver::{SolveError, Watch};

/// How many positions are followed at each depth.
const WIDTH: usize = 200;
/// In percent of a solved puzzle's joins. A well mixed cube has a sixth of them by chance.
const WORTH_TRYING: usize = 20;
const NEARLY_SOLVED: usize = 70;

/// Turns that leave a position solved or nearly so; none if no such were found.
pub fn opening(cube: &Cube, watch: &Watch) -> Result<Option<Word>, SolveError> {
    let size = cube.size();
    let all = joins(&Cube::solved(size, false));
    let mut best = (joins(cube), Vec::new());
    if 100 * best.0 < WORTH_TRYING * all {
        return Ok(None);
    }
    let turns = outer_first(size);
    let mut seen = HashSet::new();
    let mut beam = vec![(cube.clone(), Vec::new())];
    // A scramble with more turns than there are layers leaves too few pairs to guide the search.
    for _ in 0..size.sides().iter().sum::<usize>() + 4 {
        let mut steps: Vec<(usize, usize, Turn)> = Vec::new();
        for (number, (cube, _)) in beam.iter().enumerate() {
            watch.reached(0)?;
            steps.extend(turns.iter().map(|&turn| (joins(&cube.after([turn])), number, turn)));
        }
        steps.sort_by_key(|&(joins, ..)| Reverse(joins));
        let taken = steps.into_iter().map(|(_, number, turn)| {
            let (cube, route) = &beam[number];
            (cube.after([turn]), [&route[..], &[turn]].concat())
        });
        beam = taken.filter(|(cube, _)| seen.insert(cube.clone())).take(WIDTH).collect();
        if let Some((leader, route)) = beam.first().filter(|(leader, _)| joins(leader) > best.0) {
            best = (joins(leader), route.clone());
        }
        if best.0 == all {
            break;
        }
    }
    let word = Word::from_turns(best.1).without_rotations(size);
    Ok((100 * best.0 >= NEARLY_SOLVED * all && word.len() > 0).then_some(word))
}

/// The pairs of equal stickers that lie side by side on a face.
fn joins(cube: &Cube) -> usize {
    let on_face = |face| {
        let (stickers, width) = (cube.face(face), cube.size().width(face));
        let above = stickers.iter().zip(&stickers[width..]);
        let beside = stickers.chunks(width).flat_map(|row| row.iter().zip(&row[1..]));
        above.chain(beside).filter(|(one, other)| one == other).count()
    };
    Face::ALL.into_iter().map(on_face).sum()
}
