//! A solution while it is written: the cube so far, and the steps of the present stage.

use crate::cube::{Cube, Face, Rotation, Size, Spot, Turn};
use crate::solver::{ColourPhrase, FirstColour, Step, TurnGroup};

pub struct ReductionDraft {
    cube: Cube,
    first: FirstColour,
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

    pub fn first(&self) -> FirstColour {
        self.first
    }

    pub fn settle_first(&mut self, colour: Face) {
        self.first = FirstColour::Chosen(colour);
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
        let mut kinds: Vec<_> = self.marked.iter().map(|&at| colours(&self.cube, at)).collect();
        kinds.dedup();
        let mut phrases = match &kinds[..] {
            [only] => ColourPhrase::of_piece(why, only.clone()),
            _ => Vec::new(),
        };
        if let Some(first) = self.first.colour() {
            phrases.push(ColourPhrase::new("the first colour", "{}", first));
        }
        self.push(Step {
            why: why.into(),
            pieces: self.marked.iter().flat_map(|&at| size.spots_of(size.piece(at))).collect(),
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
    let stickers = cube.size().spots_of(cube.size().piece(spot));
    let mut colours: Vec<Face> = stickers.map(|spot| cube.sticker(spot).colour).collect();
    colours.sort_unstable();
    colours
}

pub fn carried(size: Size, spot: Spot, turns: &[Turn]) -> Spot {
    turns.iter().fold(spot, |spot, turn| turn.carry(size, spot))
}

/// The layer so many below a face; no turn at all for a multiple of four quarters.
pub fn layer(size: Size, face: Face, depth: usize, quarters: i32) -> Option<Turn> {
    Turn::from_face(size, face, depth..=depth, quarters)
}

/// Every way to turn the top and one other face, the shortest first.
pub fn with_top(size: Size, other: Face) -> Vec<Vec<Turn>> {
    let angles = |face| [0, 1, -1, 2].map(|quarters| layer(size, face, 0, quarters));
    let both = |top| angles(other).map(|other| [top, other].into_iter().flatten().collect());
    let mut ways: Vec<Vec<Turn>> = angles(Face::Up).into_iter().flat_map(both).collect();
    ways.sort_by_key(Vec::len);
    ways
}
