//! What a solver answers.

use super::wording::{self, ColourPhrase, TurnGroup};
use crate::cube::{Face, Spot, Turn};

/// A route is shown in steps, so that someone who follows it can check their puzzle.
const TURNS_PER_STEP: usize = 10;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Solution {
    /// All of the method's stages; one that was done already has no steps.
    pub stages: Vec<Stage>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage {
    /// A few words in lower case: "middle edges".
    pub name: &'static str,
    /// Its goal in a sentence, for `Syllabus::say` to name the colours in.
    pub aim: &'static str,
    pub steps: Vec<Step>,
}

/// One algorithm, or the turns that set one up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Step {
    /// A sentence for the learner, which names no colour; [`Self::words`] does.
    pub why: String,
    /// Never empty.
    pub turns: Vec<Turn>,
    /// The stickers of the pieces being placed, where they lie before the first turn.
    pub pieces: Vec<Spot>,
    /// Where those pieces belong, as the cube is held before the first turn; empty if many places
    /// would do.
    pub target: Vec<Spot>,
    /// Which of its stage's cases the step solves, or sets up.
    pub case: Option<usize>,
    /// The same turns as they are learnt; empty if they were found by search.
    pub groups: Vec<TurnGroup>,
    /// The words of `why` that stand for colours.
    pub phrases: Vec<ColourPhrase>,
    /// The colour of the layer that the method builds first.
    pub first: Option<Face>,
}

impl Step {
    /// Its sentence, with the names of the colours in the order of [`Face::ALL`].
    pub fn words(&self, colours: &[String; 6]) -> String {
        wording::in_colours(&self.why, &self.phrases, self.first, colours)
    }
}

impl Stage {
    /// Turns that were found by search, and so have no reasons. `later` ones follow this stage.
    pub(super) fn of_route(
        name: &'static str,
        aim: &'static str,
        turns: &[Turn],
        later: usize,
    ) -> Self {
        let mut left = turns.len() + later;
        let step = |turns: &[Turn]| {
            left -= turns.len();
            let why = match left {
                0 => "This solves the puzzle.".into(),
                1 => "After these, one turn is left.".into(),
                left => format!("After these, {left} turns are left."),
            };
            Step { why, turns: turns.to_vec(), ..Step::default() }
        };
        Self { name, aim, steps: turns.chunks(TURNS_PER_STEP).map(step).collect() }
    }

    pub fn turns(&self) -> impl Iterator<Item = Turn> + '_ {
        self.steps.iter().flat_map(|step| step.turns.iter().copied())
    }
}

impl Solution {
    pub fn turns(&self) -> impl Iterator<Item = Turn> + '_ {
        self.stages.iter().flat_map(Stage::turns)
    }
}

/// Why no sequence of turns solves a position.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Begins with the kind: "twisted corner", "flipped edge", "two pieces swapped",
    /// "wrong colours" or "turned centre".
    pub message: String,
    /// The stickers to look at.
    pub spots: Vec<Spot>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolveError {
    #[error("cannot be solved: {}", .0.message)]
    Impossible(Fault),
    /// The solver does not take this size.
    #[error("{0}")]
    Unsuited(String),
    #[error("the search was cancelled")]
    Cancelled,
    /// The solver has a bug; its answer is withheld.
    #[error("the solver found no solution; please report this position")]
    Stuck,
}
