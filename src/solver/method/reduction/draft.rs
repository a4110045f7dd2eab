//! A solution while it is written: the cube so far, and the steps of the present stage.

use itertools::Itertools;

use crate::cube::{Cube, Face, Rotation, Size, Spot, Turn, carried};
use crate::solver::{ColourPhrase, FirstColour, Step, TurnGroup};

pub struct ReductionDraft {
    cube: Cube,
    pub first: FirstColour,
    steps: Vec<Step>,
    /// A sticker of each piece that the next steps are about, followed through their turns.
    marked: Vec<Spot>,
    case: Option<usize>,
}

impl ReductionDraft {
    pub fn new(cube: Cube, first: FirstColour) -> Self {
        Self { cube, first, steps: Vec::new(), marked: Vec::new(), case: None }
    }

    pub fn cube(&self) -> &Cube {
        &self.cube
    }

    pub fn take_steps(&mut self) -> Vec<Step> {
        std::mem::take(&mut self.steps)
    }

    /// Names the pieces and the case of the steps that follow.
    pub fn mark(&mut self, spots: impl IntoIterator<Item = Spot>, case: Option<usize>) {
        (self.marked, self.case) = (spots.into_iter().collect(), case);
    }

    pub fn rotate(&mut self, why: &str, rotation: Rotation) {
        let turns = rotation.turns(self.cube.size());
        self.make(why, vec![TurnGroup::once(TurnGroup::ROTATION, turns)]);
    }

    pub fn set_up(&mut self, why: &str, turns: Vec<Turn>) {
        self.make(why, vec![TurnGroup::once(TurnGroup::SET_UP, turns)]);
    }

    /// Adds a step, unless there is nothing to turn.
    pub fn make(&mut self, why: &str, groups: Vec<TurnGroup>) {
        let (size, turns) = (self.cube.size(), TurnGroup::unrolled(&groups));
        if turns.is_empty() {
            return;
        }
        let kind = self.marked.iter().map(|&at| colours(&self.cube, at)).all_equal_value();
        let mut phrases = kind.map_or(Vec::new(), |only| ColourPhrase::of_piece(why, only));
        if let Some(first) = self.first.colour() {
            phrases.push(ColourPhrase::new("the first colour", "{}", first));
        }
        self.push(Step {
            why: why.into(),
            pieces: self.marked.iter().flat_map(|&at| size.piece_spots(at)).collect(),
            case: self.case,
            turns,
            groups,
            phrases,
            ..Step::default()
        });
    }

    pub fn push(&mut self, step: Step) {
        let size = self.cube.size();
        self.marked.iter_mut().for_each(|spot| *spot = carried(size, *spot, &step.turns));
        step.turns.iter().for_each(|&turn| self.cube.apply(turn));
        self.steps.push(step);
    }
}

/// Of the piece under a spot, sorted.
pub fn colours(cube: &Cube, spot: Spot) -> Vec<Face> {
    cube.size().piece_spots(spot).map(|spot| cube.sticker(spot).colour).sorted_unstable().collect()
}

/// The layer so many below a face; no turn at all for a multiple of four quarters.
pub fn layer(size: Size, face: Face, depth: usize, quarters: i32) -> Option<Turn> {
    Turn::from_face(size, face, depth..=depth, quarters)
}

/// Every way to turn the top and one other face, the shortest first.
pub fn with_top(size: Size, other: Face) -> Vec<Vec<Turn>> {
    let angles = |face| [0, 1, -1, 2].map(|quarters| layer(size, face, 0, quarters));
    let both = |top| angles(other).map(|other| [top, other].into_iter().flatten().collect());
    angles(Face::Up).into_iter().flat_map(both).sorted_by_key(Vec::len).collect()
}
