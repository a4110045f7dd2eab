//! A reduced cube as a 3x3x3, on which the engine follows `beginner`, and the two positions that no
//! 3x3x3 has.

use super::draft::{ReductionDraft, colours};
use super::words::{self, BigCase, CORNER_PARITY_CASE, EDGE_PARITY_CASE};
use super::{ORDER_CROSS, TURN_CENTRES, edges};
use crate::cube::{Cube, Diagram, Face, Puzzle, Rotation, Size, Spot, Turn};
use crate::solver::method::prepared::PreparedMethod;
use crate::solver::method::recipes::beginner;
use crate::solver::method::{drill, start, walk};
use crate::solver::{FirstColour, Step, TurnGroup, check};

const SMALL: Size = Size::STANDARD;

/// The 3x3x3 of a big cube's corners, and of one piece from each edge and centre.
pub fn reduced(cube: &Cube, orient: bool) -> Cube {
    cube.shrunk(SMALL).with_orient(orient)
}

/// From a 3x3x3 to the big cube whose inner layers stay together.
#[derive(Clone, Copy)]
pub struct Enlargement(pub Size);

impl Enlargement {
    fn small_spot(self, spot: Spot) -> Spot {
        let index =
            |index| usize::from(index > 0) + usize::from(index == self.0.longest_side() - 1);
        let (row, column) = self.0.row_and_column(spot);
        SMALL.spot(spot.face, index(row), index(column))
    }

    pub fn cube(self, small: &Cube) -> Cube {
        let puzzle = Puzzle { size: self.0, ..small.puzzle() };
        Cube::from_fn(puzzle, |spot| small.sticker(self.small_spot(spot)))
    }

    /// Piece by piece.
    fn spots(self, small: &[Spot]) -> Vec<Spot> {
        let mut spots: Vec<Spot> =
            self.0.spots().filter(|&spot| small.contains(&self.small_spot(spot))).collect();
        spots.sort_by_key(|&spot| {
            let piece = SMALL.piece(self.small_spot(spot));
            (small.iter().position(|&own| SMALL.piece(own) == piece), self.0.piece(spot).0)
        });
        spots
    }

    pub fn turns(self, small: &[Turn]) -> Vec<Turn> {
        let last = self.0.longest_side() - 1;
        let turn = |turn: &Turn| {
            let (from, to) = turn.layers().into_inner();
            let layers = [0, 1, last][from]..=[0, last - 1, last][to];
            Turn::new(self.0, turn.axis(), layers, turn.quarters().into())
        };
        small.iter().filter_map(turn).collect()
    }

    pub fn diagram(self, small: &Diagram) -> Diagram {
        let middle = |spot: Spot| {
            let (side, (row, column)) = (self.0.longest_side(), SMALL.row_and_column(spot));
            let indices = [0, side / 2, side - 1];
            self.0.spot(spot.face, indices[row], indices[column])
        };
        Diagram {
            cube: self.cube(&small.cube),
            shown: self
                .0
                .spots()
                .filter(|&at| small.shown.contains(&self.small_spot(at)))
                .collect(),
            marked: self.spots(&small.marked),
            arrows: small.arrows.iter().map(|&(from, to)| (middle(from), middle(to))).collect(),
            ..*small
        }
    }

    fn step(self, mut step: Step) -> Step {
        step.groups.iter_mut().for_each(|group| group.turns = self.turns(&group.turns));
        let (pieces, target) = (self.spots(&step.pieces), self.spots(&step.target));
        Step { turns: self.turns(&step.turns), pieces, target, ..step }
    }
}

/// Does one of `beginner`'s stages. `case` renumbers its cases.
pub fn follow(
    draft: &mut ReductionDraft,
    stage: usize,
    case: fn(usize) -> Option<usize>,
) -> Option<()> {
    let large = Enlargement(draft.cube().size());
    let small = reduced(draft.cube(), stage == TURN_CENTRES);
    let prepared = &PreparedMethod::new(&beginner::METHOD, small.puzzle());
    let starts = start::promising(prepared, &small, small.colours_at(1, 1), draft.first);
    let start = starts.first()?;
    draft.first = FirstColour::Chosen(start.colours[Face::Up.index()]);
    let mut solution = walk::through(prepared, start, stage + 1, || Ok(())).ok()?;
    for step in solution.stages.pop()?.steps {
        draft.push(large.step(Step { case: step.case.and_then(case), ..step }));
    }
    Some(())
}

/// How many of `beginner`'s stages are done.
pub fn stages_done(cube: &Cube, first: Face) -> usize {
    let small = reduced(cube, false);
    let prepared = &PreparedMethod::new(&beginner::METHOD, small.puzzle());
    drill::stages_done(prepared, &small, small.colours_at(1, 1), first).unwrap_or(0)
}

/// Whether it is free of both parities.
pub fn is_a_3x3x3(cube: &Cube) -> bool {
    check(&reduced(cube, false)).is_ok()
}

fn last_face(cube: &Cube, first: Face) -> Face {
    let colours = cube.colours_at(1, 1);
    Face::ALL.into_iter().find(|face| colours[face.opposite().index()] == first).unwrap_or(Face::Up)
}

/// The sides on which an edge of the last layer shows that layer's colour.
pub fn flipped_edges(cube: &Cube, first: Face) -> Vec<Face> {
    let last = last_face(cube, first);
    let colour = cube.colours_at(1, 1)[last.index()];
    let is_flipped = |&side: &Face| {
        edges::stickers(cube.size(), (side, last)).any(|spot| cube.sticker(spot).colour == colour)
    };
    Face::ALL.into_iter().filter(|side| side.axis() != last.axis()).filter(is_flipped).collect()
}

/// A parity algorithm, in which the inner layers of each half of the cube turn as one.
pub fn in_halves(size: Size, case: &BigCase) -> Vec<TurnGroup> {
    case.groups(size, 1..=size.longest_side() / 2 - 1)
}

pub fn mend_edge_parity(draft: &mut ReductionDraft) -> Option<()> {
    let (size, first) = (draft.cube().size(), draft.first.colour()?);
    let (last, flipped) = (last_face(draft.cube(), first), flipped_edges(draft.cube(), first));
    if flipped.len() % 2 == 1 {
        let front = |way: Rotation| way.inverse().face(Face::Front);
        let fits = |&way: &Rotation| way.face(last) == Face::Up && flipped.contains(&front(way));
        let holding = Rotation::by_effort(size).into_iter().find(fits)?;
        draft.mark(edges::stickers(size, (last, front(holding))), Some(0));
        draft.rotate(words::HOLD_PARITY_EDGE, holding);
        draft.make(EDGE_PARITY_CASE.why, in_halves(size, &EDGE_PARITY_CASE));
    }
    Some(())
}

pub fn mend_corner_parity(draft: &mut ReductionDraft) -> Option<()> {
    let cube = draft.cube().clone();
    if is_a_3x3x3(&cube) {
        return Some(());
    }
    let (size, last) = (cube.size(), last_face(&cube, draft.first.colour()?));
    let holding = Rotation::by_effort(size).into_iter().find(|way| way.face(last) == Face::Up)?;
    draft.mark(misplaced_corners(&cube, last), Some(0));
    draft.rotate(words::HOLD_LAST_LAYER, holding);
    draft.make(CORNER_PARITY_CASE.why, in_halves(size, &CORNER_PARITY_CASE));
    follow(draft, ORDER_CROSS, |_| None)
}

/// Their stickers on one face.
pub fn misplaced_corners(cube: &Cube, face: Face) -> Vec<Spot> {
    let (size, centres) = (cube.size(), cube.colours_at(1, 1));
    let is_misplaced = |&spot: &Spot| {
        let own = colours(cube, spot);
        let mut around = size.piece_spots(spot).map(|spot| centres[spot.face.index()]);
        own.len() == 3 && around.any(|colour| !own.contains(&colour))
    };
    size.spots_on(face).filter(is_misplaced).collect()
}
