//! Undoes a light scramble, by following the turns that put the most equal stickers side by side.

use hashbrown::HashSet;

use super::reduce::{PartialReduction, as_standard};
use crate::cube::{Cube, Face, Size, Turn};
use crate::solver::blocks::all_outer_blocks;
use crate::solver::{SolveError, Watch, check};

const WIDTH: usize = 150;
/// No reduction in stages is shorter.
const MOST_TURNS: usize = 20;
/// The turns without progress after which the trail is lost.
const PATIENCE: usize = 3;
/// In a random position 83 in 100 neighbours differ. With more than this there is no trail.
const MOST_PERCENT_DIFFERENT: usize = 70;

/// Equally short ways to a cube that can be solved as a 3x3x3; none if the cube is well mixed.
pub fn unpick(
    start: PartialReduction,
    stage: usize,
    watch: &Watch,
) -> Result<Vec<PartialReduction>, SolveError> {
    let size = start.cube.size();
    let (turns, seams) = (all_outer_blocks(size), Seams::new(size));
    let sources: Vec<Vec<usize>> = turns.iter().map(|&turn| sources(size, turn)).collect();
    let (mut beam, mut seen) = (vec![start], HashSet::new());
    let (mut best, mut fruitless) = (usize::MAX, 0);
    for _ in 0..=MOST_TURNS {
        let is_reduced = |draft: &&PartialReduction| {
            different(&seams.inner, &colours(&draft.cube)) == 0
                && check(&as_standard(&draft.cube)).is_ok()
        };
        let reduced: Vec<PartialReduction> = beam.iter().filter(is_reduced).cloned().collect();
        let broken = different(&seams.inner, &colours(&beam[0].cube));
        let is_mixed = 100 * broken > MOST_PERCENT_DIFFERENT * seams.inner.len();
        if !reduced.is_empty() || is_mixed || fruitless == PATIENCE {
            return Ok(reduced);
        }
        let (mut rated, mut turned) = (Vec::new(), Vec::new());
        for (parent, draft) in beam.iter().enumerate() {
            watch.carry_on()?;
            let colours = colours(&draft.cube);
            for (&turn, sources) in turns.iter().zip(&sources) {
                turned.clear();
                turned.extend(sources.iter().map(|&source| colours[source]));
                rated.push((seams.score(&turned), parent, turn));
            }
        }
        rated.sort_unstable();
        (best, fruitless) = if rated[0].0 < best { (rated[0].0, 0) } else { (best, fruitless + 1) };
        let drafts = rated.into_iter().map(|(_, parent, turn)| beam[parent].after([turn], stage));
        beam = drafts.filter(|draft| seen.insert(draft.cube.clone())).take(WIDTH).collect();
    }
    Ok(Vec::new())
}

fn colours(cube: &Cube) -> Vec<Face> {
    cube.stickers().iter().map(|sticker| sticker.colour).collect()
}

/// For each sticker's index, where a turn brings it from.
fn sources(size: Size, turn: Turn) -> Vec<usize> {
    let mut sources: Vec<usize> = (0..size.sticker_count()).collect();
    turn.for_each_sticker(size, |from, to, _| sources[to] = from);
    sources
}

/// The pairs of stickers that lie side by side on a face.
struct Seams {
    /// Those that only a wide turn parts.
    inner: Vec<[usize; 2]>,
    outer: Vec<[usize; 2]>,
}

impl Seams {
    fn new(size: Size) -> Self {
        let side = size.longest_side();
        let mut seams = Self { inner: Vec::new(), outer: Vec::new() };
        for spot in size.spots() {
            let (index, (row, column)) = (size.index(spot), size.row_and_column(spot));
            for (line, stride) in [(row, side), (column, 1)] {
                let is_outer = line == 1 || line == side - 1;
                let seams = if is_outer { &mut seams.outer } else { &mut seams.inner };
                seams.extend((line > 0).then(|| [index - stride, index]));
            }
        }
        seams
    }

    fn score(&self, colours: &[Face]) -> usize {
        2 * different(&self.inner, colours) + different(&self.outer, colours)
    }
}

fn different(seams: &[[usize; 2]], colours: &[Face]) -> usize {
    seams.iter().filter(|&&[one, other]| colours[one] != colours[other]).count()
}
