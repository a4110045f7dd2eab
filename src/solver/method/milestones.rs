//! A method's goals and algorithms as plain data, by which someone else's solve can be judged.

use super::prepared::parse;
use super::recipe::{Condition, Method, Pace, StageRecipe, TaskRecipe};
use crate::cube::{Face, Puzzle, Rotation, Size, Turn};
use crate::notation::{self, Dialect};

/// A piece of a 3x3x3 by its faces, with the first layer on top. On a big cube, a whole edge or
/// centre.
pub type PieceFaces = Vec<Face>;

/// Something that a stage achieves, and that holds whenever a later one ends.
#[derive(Clone, Debug)]
pub enum Milestone {
    /// So many of the units meet the condition. The pieces of a unit are placed as one.
    Pieces {
        condition: Condition,
        units: Vec<Vec<PieceFaces>>,
        quota: usize,
        pace: Pace,
    },
    /// The pieces are right among themselves, wherever their layer is turned.
    InOrder(Vec<PieceFaces>),
    CentresGathered,
    EdgesPaired,
    /// The last layer has an even number of flipped edges.
    EvenFlips,
    /// Corners and edges are both an even number of swaps from home, or both an odd one.
    EvenSwaps,
}

#[derive(Clone, Debug)]
pub struct Milestones {
    /// The piece that shows where the others belong, if the centres do not.
    pub pivot: Option<PieceFaces>,
    /// A stage that only turns centres has none.
    pub stages: Vec<(&'static str, Vec<Milestone>)>,
    pub algorithms: Vec<Vec<Turn>>,
}

impl Milestone {
    /// Pieces are named as in a recipe, and as seen when the cube is held by `grip`.
    pub fn named(condition: Condition, names: &str, grip: Rotation) -> Self {
        let unit = |name: &str| name.split('+').map(|piece| faces(piece, grip)).collect();
        let units: Vec<_> = names.split_whitespace().map(unit).collect();
        Self::Pieces { condition, quota: units.len(), units, pace: Pace::Together }
    }

    fn of_task(task: &TaskRecipe) -> Option<Self> {
        let grip = Rotation::of(&parse(task.grip.rotation, Size::STANDARD));
        let mut milestone = match task.goal {
            Condition::Upright => return None,
            Condition::Paired => Self::EdgesPaired,
            Condition::Facing if task.pieces.len() == 1 => Self::CentresGathered,
            condition => Self::named(condition, task.pieces, grip),
        };
        if let Self::Pieces { quota, pace, .. } = &mut milestone {
            (*quota, *pace) = (*quota - usize::from(task.pace == Pace::AllButOne), task.pace);
        }
        Some(milestone)
    }

    pub(super) fn of_stage(stage: &StageRecipe) -> Vec<Self> {
        stage.tasks.iter().filter_map(Self::of_task).collect()
    }
}

impl Milestones {
    pub(super) fn of(method: &Method, puzzle: Puzzle) -> Self {
        let stages = method.stages_for(puzzle);
        let mut stages: Vec<_> = stages.map(|one| (one.name, Milestone::of_stage(one))).collect();
        let first = &mut stages[0].1;
        // One centre leaves the cube free to spin.
        let pivot = match &first[0] {
            Milestone::Pieces { units, .. } if method.anchors.len() < 2 => {
                Some(units[0][0].clone())
            }
            _ => None,
        };
        if pivot.is_some() {
            first.push(Milestone::named(Condition::Solved, method.anchors, Rotation::NONE));
        }
        Self { pivot, stages, algorithms: algorithms(method, puzzle.size) }
    }
}

pub(super) fn algorithms(method: &Method, size: Size) -> Vec<Vec<Turn>> {
    let all = method.stages.iter().flat_map(|stage| stage.tasks).flat_map(|task| task.algorithms);
    all.filter_map(|algorithm| notation::parse(algorithm.turns, Dialect::Wca, size).ok()).collect()
}

fn faces(name: &str, grip: Rotation) -> PieceFaces {
    name.chars().filter_map(Face::from_letter).map(|face| grip.inverse().face(face)).collect()
}
