//! The form in which a method is written down.
//!
//! Turns are in standard notation and pieces are named by their faces ("UF", "DFR"), both as seen
//! in the task's [`GripRecipe`]. Sentences may name places as the learner sees them: `{from}` and `{to}`
//! are where the marked piece is before and after the step, and `{home}` is where it belongs.
//! `{case}` is the algorithm's name. Words that only a guide prints may also name the colours of the
//! `{first}` and the `{last}` layer.
//!
//! Some plain words of a step become colours where their names are known: "marked" for one piece or
//! pair, "the first colour", "the last colour", "top colour", "the bottom colour" and "matching
//! centre", which is the one in front. An aim may use the first and the last colour.

use itertools::Itertools;

use crate::cube::Puzzle;

pub struct Method {
    pub style: MethodStyle,
    /// The centres that decide from the outset where the other pieces belong.
    pub anchors: &'static str,
    /// How many ways to begin are tried.
    pub starts: usize,
    pub stages: &'static [StageRecipe],
}

impl Method {
    /// Only orient mode needs a stage that turns centres.
    pub fn stages_for(&self, puzzle: Puzzle) -> impl Iterator<Item = &'static StageRecipe> {
        let is_needed = move |task: &TaskRecipe| puzzle.orient || task.goal != Condition::Upright;
        self.stages.iter().filter(move |stage| stage.tasks.iter().all(is_needed))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MethodStyle {
    /// The cube is turned to face each algorithm, which is then made exactly as written.
    Teaching,
    /// Algorithms are made from whichever side they fit, and turns cancel between them.
    Cancelling,
}

/// The recipe for one stage.
pub struct StageRecipe {
    pub name: &'static str,
    pub aim: &'static str,
    /// Paragraphs for the guide.
    pub tips: &'static [&'static str],
    pub tasks: &'static [TaskRecipe],
}

impl StageRecipe {
    /// The names of its cases, each once.
    pub fn cases(&self) -> Vec<&'static str> {
        let algorithms = self.tasks.iter().flat_map(|task| task.algorithms);
        algorithms.map(|one| one.name).filter(|name| !name.is_empty()).unique().collect()
    }
}

/// A goal and the means to it. Whatever earlier tasks achieved holds again when it ends.
pub struct TaskRecipe {
    pub goal: Condition,
    /// Pieces that are placed as one are joined by a plus: "DFR+FR".
    pub pieces: &'static str,
    pub pace: Pace,
    pub grip: GripRecipe,
    /// Tried before any algorithm.
    pub by_sight: Option<BySight>,
    /// The layers that may be turned between algorithms.
    pub setups: &'static str,
    /// Explains the set-up turns before an algorithm.
    pub setup_why: &'static str,
    /// Explains the rotation before an algorithm; `{ready}` is that algorithm's own phrase.
    pub spin_why: &'static str,
    pub algorithms: &'static [AlgorithmRecipe],
    pub choice: AlgorithmUse,
}

impl TaskRecipe {
    /// The usual values, for `..TaskRecipe::USUAL`.
    pub const USUAL: Self = Self {
        goal: Condition::Solved,
        pieces: "",
        pace: Pace::Together,
        grip: GripRecipe::FIRST_LAYER_UP,
        by_sight: None,
        setups: "",
        setup_why: "",
        spin_why: "Turn the whole cube so that {ready}.",
        algorithms: &[],
        choice: AlgorithmUse::Cheapest,
    };
}

/// When an algorithm may be made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AlgorithmUse {
    /// Wherever it helps.
    Cheapest,
    /// Only in the case that the guide pictures for it.
    ByCase,
    /// Likewise, but a set-up turn may be left for afterwards.
    ByShape,
    /// Wherever it helps, but without rotating the cube: the algorithms upset finished layers, and
    /// restore them only if all are made from one side.
    FromOneSide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Condition {
    /// In its place, the right way round.
    Solved,
    /// In its place, any way round.
    Placed,
    /// The sticker that is named first lies anywhere on its own face.
    Facing,
    /// The two halves of a 4x4x4 edge are side by side, anywhere.
    Paired,
    /// A centre's line agrees with the rest of its face. Left out in plain mode.
    Upright,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Together,
    /// The easiest piece first.
    OneByOne,
    /// Likewise, but the last place is left open.
    AllButOne,
}

/// How the cube is held during a task.
pub struct GripRecipe {
    /// Leads there from having the first layer on top.
    pub rotation: &'static str,
    /// The rotations that may be made between algorithms.
    pub spins: &'static str,
    pub why: &'static str,
}

impl GripRecipe {
    pub const FIRST_LAYER_UP: Self = Self {
        rotation: "",
        spins: "y",
        why: "Turn the whole cube so that the first colour is on top.",
    };
    pub const LAST_LAYER_UP: Self = Self {
        rotation: "x2",
        spins: "y",
        why: "Turn the cube over, so that the first colour is at the bottom.",
    };
    /// The same, for a cube that may have been held in any way.
    pub const FIRST_LAYER_DOWN: Self = Self {
        why: "Turn the whole cube so that the first colour is at the bottom.",
        ..Self::LAST_LAYER_UP
    };
    pub const LAST_LAYER_IN_FRONT: Self = Self {
        rotation: "x",
        spins: "z",
        why: "Turn the whole cube so that the unfinished layer, of the last colour, faces you.",
    };
    pub const ANY: Self = Self { rotation: "", spins: "x y", why: "" };
}

/// Placing a piece with a few turns that the learner can work out alone.
/// With [`Pace::Together`], the fewest turns that solve all the pieces at once.
pub struct BySight {
    pub layers: &'static str,
    pub most_turns: usize,
    pub why: &'static str,
}

pub struct AlgorithmRecipe {
    pub turns: &'static str,
    pub why: &'static str,
    /// Replaces `why` when another algorithm must follow.
    pub detour_why: Option<&'static str>,
    /// What the learner sees when the cube is held right for it.
    pub ready: &'static str,
    /// The place where the marked piece must lie. Without it, the search may find a use for the
    /// algorithm that `why` does not describe.
    pub takes_from: Option<&'static str>,
    /// Whether it may only come before the task's other algorithms.
    pub opens: bool,
    /// The case that it solves: the position that `turns` and `then` lead from to the goal.
    pub name: &'static str,
    /// The algorithm's own name, if that is not its case's.
    pub called: &'static str,
    /// What finishes that case, if the algorithm only begins to.
    pub then: &'static str,
    /// How to know the case. Without it, the guide describes the picture.
    pub spot: &'static str,
    /// Why it works, where `why` only says what it does.
    pub because: &'static str,
}

impl AlgorithmRecipe {
    pub const fn new(turns: &'static str, why: &'static str) -> Self {
        Self {
            turns,
            why,
            detour_why: None,
            ready: "",
            takes_from: None,
            opens: false,
            name: "",
            called: "",
            then: "",
            spot: "",
            because: "",
        }
    }

    pub const fn named(self, name: &'static str) -> Self {
        Self { name, ..self }
    }

    pub const fn called(self, called: &'static str) -> Self {
        Self { called, ..self }
    }

    pub const fn then(self, then: &'static str) -> Self {
        Self { then, ..self }
    }

    pub const fn spotted(self, spot: &'static str) -> Self {
        Self { spot, ..self }
    }

    pub const fn because(self, because: &'static str) -> Self {
        Self { because, ..self }
    }

    /// Whether it frees a piece from a wrong place, whichever way round and wherever it belongs.
    pub fn frees(&self) -> bool {
        self.takes_from.is_some() && !self.then.is_empty()
    }

    pub const fn when(self, ready: &'static str) -> Self {
        Self { ready, ..self }
    }

    pub const fn if_more_follows(self, why: &'static str) -> Self {
        Self { detour_why: Some(why), ..self }
    }

    pub const fn taking(self, place: &'static str) -> Self {
        Self { takes_from: Some(place), ..self }
    }

    pub const fn opening(self) -> Self {
        Self { opens: true, ..self }
    }
}
