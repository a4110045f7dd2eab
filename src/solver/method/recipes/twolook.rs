//! CFOP with the last layer in four looks: 15 of its algorithms, in place of 78.

use super::cfop::{self, oll, pairs, pll};
use super::lines;
use crate::solver::method::recipe::{
    AlgorithmRecipe, AlgorithmUse, Condition, GripRecipe, Method, StageRecipe, TaskRecipe,
};

pub const METHOD: Method = Method {
    stages: &[
        cfop::CROSS,
        pairs::STAGE,
        ORIENT_EDGES,
        ORIENT_CORNERS,
        PERMUTE_CORNERS,
        PERMUTE_EDGES,
        lines::TURN_CENTRES,
    ],
    ..cfop::METHOD
};

const EDGES: &str = "UF UR UB UL";
const CORNERS: &str = "UFR UFL UBL UBR";

const LOOK: TaskRecipe = TaskRecipe {
    grip: GripRecipe::LAST_LAYER_UP,
    spin_why: "Turn the whole cube until the top layer lies as the algorithm needs.",
    setups: "U",
    setup_why: "Turn the top layer until its pattern lies as the algorithm needs.",
    choice: AlgorithmUse::ByCase,
    ..TaskRecipe::USUAL
};

const LINE: &str = "F (R U R' U') F'";
const HOOK: &str = "f (R U R' U') f'";

const ORIENT_EDGES: StageRecipe = StageRecipe {
    name: "orient edges",
    aim: "The first look of OLL: make a cross of the last colour on top, in any order.",
    tips: &["Look only at the {last} stickers of the four top edges. Turn the top layer, not the whole \
             cube, until they lie as in the picture. A small letter turns two layers: f is Fw."],
    tasks: &[TaskRecipe {
        goal: Condition::Facing,
        pieces: EDGES,
        algorithms: &[
            AlgorithmRecipe::new(LINE, "The top colour makes a line: flip the other two edges.")
                .when("the line runs from left to right")
                .named("Line")
                .spotted("Two opposite edges show {last} on top.")
                .because("F tips the front edge out of the top, the four turns trade it for another, and F' brings that one up the other way round."),
            AlgorithmRecipe::new(HOOK, "The top colour makes a hook: as for the line, but with two front layers.")
                .when("the hook's edges are in front and on the right")
                .named("Hook")
                .spotted("Two neighbouring edges show {last} on top.")
                .because("With the middle layer along, the same four turns reach two neighbouring edges."),
            AlgorithmRecipe::new(LINE, "The top colour is only a dot: the algorithm for the line makes a hook of it.")
                .then(HOOK)
                .named("Dot")
                .called("Line")
                .spotted("No edge shows {last} on top.")
                .because("It flips two edges, and leaves the hook just where you need it."),
        ],
        ..LOOK
    }],
};

/// One of the OLL cases that have a cross, by its number.
const fn shape(number: usize, name: &'static str, spot: &'static str) -> AlgorithmRecipe {
    AlgorithmRecipe { name, spot, ..oll::CASES[number - 1] }
}

const ORIENT_CORNERS: StageRecipe = StageRecipe {
    name: "orient corners",
    aim: "The second look of OLL: twist the corners until the whole top shows the last colour.",
    tips: &[
        "Count the corners that show {last} on top: one, none or two. The {last} stickers on the sides \
         then tell the case.",
        "Learn Sune first: R U R' U R U2 R'. Made up to three times, with turns of the top between, it \
         solves all seven cases, so you can add the others one at a time.",
    ],
    tasks: &[TaskRecipe {
        goal: Condition::Facing,
        pieces: CORNERS,
        algorithms: &[
            shape(
                27,
                "Sune",
                "One corner is up. With it at the front left, the front right corner shows {last} to you.",
            ),
            shape(
                26,
                "Antisune",
                "One corner is up. With it at the back right, the front left corner shows {last} to you.",
            ),
            shape(21, "H", "No corner is up. Two show {last} to you, and two at the back."),
            shape(
                22,
                "Pi",
                "No corner is up. Two show {last} on the left, and the others to the front and back.",
            ),
            shape(
                23,
                "Headlights",
                "Two corners are up, and the other two both show {last} at the back.",
            ),
            shape(
                24,
                "Chameleon",
                "The two right corners are up. The left ones show {last} to the front and back.",
            ),
            shape(
                25,
                "Bowtie",
                "Two diagonal corners are up. The front right one shows {last} to you.",
            ),
        ],
        ..LOOK
    }],
};

const PERMUTE_CORNERS: StageRecipe = StageRecipe {
    name: "permute corners",
    aim: "The first look of PLL: put the top corners in their places. The edges can wait.",
    tips: &[
        "Look for headlights: a side whose two top corners have the same colour. If all four sides \
             have them, just turn the top until they match their centres. Do so after an algorithm too.",
    ],
    tasks: &[TaskRecipe {
        pieces: CORNERS,
        algorithms: &[
            AlgorithmRecipe {
                why: "{case}: the headlights are on the left, so swap the two right corners.",
                ..pll::T
            }
            .when("the headlights are on the left")
            .spotted("Just one side has headlights."),
            AlgorithmRecipe {
                why: "{case}: there are no headlights, so swap two diagonal corners.",
                ..pll::Y
            }
            .spotted("No side has headlights. Any side may face you."),
        ],
        choice: AlgorithmUse::ByShape,
        ..LOOK
    }],
};

const BAR: &str = "the bar is at the back";

const PERMUTE_EDGES: StageRecipe = StageRecipe {
    name: "permute edges",
    aim: "The second look of PLL: put the top edges in their places, which solves the cube.",
    tips: &["Look for a bar: a side whose three top stickers are alike. With one, three edges must go \
             round; with none, they must swap in pairs. Turn the top at the end to line it up."],
    tasks: &[TaskRecipe {
        pieces: EDGES,
        algorithms: &[
            pll::UA.when(BAR).spotted("One side has a bar. With it at the back, the front edge matches the corners on the right."),
            pll::UB.when(BAR).spotted("One side has a bar. With it at the back, the front edge matches the corners on the left."),
            pll::H.spotted("There is no bar, and each edge matches the corners on the far side."),
            pll::Z.spotted("There is no bar, and each edge matches the corners on a side next to its own."),
        ],
        choice: AlgorithmUse::ByShape,
        ..LOOK
    }],
};
