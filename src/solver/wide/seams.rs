//! Guides the undoing of a light scramble by the seams at which pieces do not match.

use std::collections::BTreeMap;

use super::reduce::{PartialReduction, as_standard};
use crate::cube::{Cube, Face, Size, Turn};
use crate::solver::blocks::all_outer_blocks;
use crate::solver::light_scramble::{Beam, Merit, Trail};
use crate::solver::{SearchControl, SolveError, check};

/// A random position has about 88 in 100 seams broken. With more than this there is no trail.
const MOST_PERCENT_BROKEN: usize = 82;

/// Ways to a cube that can be solved as a 3x3x3, the shortest first; none if the cube is well mixed.
pub fn rejoined(
    start: &PartialReduction,
    stage: usize,
    control: &SearchControl,
) -> Result<Vec<PartialReduction>, SolveError> {
    let size = start.cube.size();
    let (mut turns, seams) = (all_outer_blocks(size), Seams::new(size));
    if 100 * seams.score(&colours(&start.cube)) > MOST_PERCENT_BROKEN * seams.worst_score() {
        return Ok(Vec::new());
    }
    turns.sort_unstable();
    let sources: Vec<Vec<usize>> = turns.iter().map(|&turn| sources(size, turn)).collect();
    let scores_after = |trail: &Trail| {
        let (colours, mut turned) = (colours(&trail.cube), Vec::new());
        let after = |sources: &Vec<usize>| {
            turned.clear();
            turned.extend(sources.iter().map(|&source| colours[source]));
            Merit { nearness: -(seams.score(&turned) as i32), bonus: 0 }
        };
        sources.iter().map(after).collect()
    };
    let is_reduced = |Trail { cube, .. }: &Trail| {
        broken(&seams.inner, &colours(cube)) == 0 && check(&as_standard(cube)).is_ok()
    };
    let beam = Beam {
        turns: &turns,
        width: 600,
        // No reduction in stages is shorter.
        most_turns: 20,
        patience: 3,
        // A later reduction may be nearer to solved.
        slack: 2,
    };
    // The first turn always counts as progress.
    let (reduced, _) = beam.search((&start.cube, i32::MIN), scores_after, is_reduced, control)?;
    Ok(reduced.into_iter().map(|trail| start.after(trail.turns, stage)).collect())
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

/// Where two pieces meet. Along an edge they do so on two faces, and must agree on both: by chance
/// they often agree on one, which would drown the trail on the smaller cubes.
struct Seam {
    /// The stickers that lie side by side. A single pair comes twice.
    pairs: [[usize; 2]; 2],
    faces: usize,
}

struct Seams {
    /// Those that only a wide turn parts.
    inner: Vec<Seam>,
    outer: Vec<Seam>,
}

impl Seams {
    fn new(size: Size) -> Self {
        let side = size.longest_side();
        let mut by_place: BTreeMap<_, Vec<[usize; 2]>> = BTreeMap::new();
        for spot in size.spots() {
            let (row, column) = size.row_and_column(spot);
            let above = row.checked_sub(1).map(|above| (row, size.spot(spot.face, above, column)));
            let left = column.checked_sub(1).map(|left| (column, size.spot(spot.face, row, left)));
            for (line, other) in above.into_iter().chain(left) {
                let place = (line == 1 || line == side - 1, size.piece(spot) + size.piece(other));
                by_place.entry(place).or_default().push([spot, other].map(|one| size.index(one)));
            }
        }
        let mut seams = Self { inner: Vec::new(), outer: Vec::new() };
        for ((is_outer, _), pairs) in by_place {
            let seams = if is_outer { &mut seams.outer } else { &mut seams.inner };
            seams.push(Seam { pairs: [pairs[0], pairs[pairs.len() - 1]], faces: pairs.len() });
        }
        seams
    }

    fn score(&self, colours: &[Face]) -> usize {
        broken(&self.inner, colours) + broken(&self.outer, colours)
    }

    fn worst_score(&self) -> usize {
        self.inner.iter().chain(&self.outer).map(|seam| seam.faces).sum()
    }
}

/// Each counts once for every face that it lies on.
fn broken(seams: &[Seam], colours: &[Face]) -> usize {
    let differs = |[one, other]: [usize; 2]| colours[one] != colours[other];
    let count = |&Seam { pairs: [first, second], faces }: &Seam| {
        faces * usize::from(differs(first) | differs(second))
    };
    seams.iter().map(count).sum()
}
