//! Layer by layer with six short algorithms, as today's tutorials teach it.

use super::{gitelson, lines};
use crate::solver::method::recipe::{
    AlgorithmRecipe, AlgorithmUse, Condition, GripRecipe, Method, MethodStyle, Pace, StageRecipe,
    TaskRecipe,
};

pub const METHOD: Method = Method {
    style: MethodStyle::Teaching,
    anchors: "U F",
    starts: 1,
    stages: &[
        FIRST_CROSS,
        FIRST_CORNERS,
        MIDDLE_EDGES,
        LAST_CROSS,
        ORDER_CROSS,
        PLACE_CORNERS,
        TWIST_CORNERS,
        lines::TURN_CENTRES,
    ],
};

/// For the 2x2x2.
pub const CORNERS_ONLY: Method =
    Method { anchors: "", stages: &[FIRST_LAYER, PLACE_SMALL_CORNERS, TWIST_CORNERS], ..METHOD };

const FIRST_CROSS: StageRecipe = StageRecipe {
    name: "first cross",
    aim: "Make a cross of the first colour on top. Each edge must also match the centre on its side.",
    tips: &[
        "Hold the {first} centre on top for the whole stage. Four edges have a {first} sticker; take \
         them one at a time, in any order.",
        "If the edge is in the middle layer, or on top but wrong, first send it to the bottom layer: \
         from the front right with R' D' R, or from the top front with F2.",
        "Once it is there, look at its other colour. Turn the whole cube until the centre of that \
         colour faces you, then turn the bottom layer until the edge is under that centre. If {first} \
         faces down, F2 brings it up; if {first} faces you, D R F' R' does.",
    ],
    tasks: &[TaskRecipe {
        pieces: "UF UR UB UL",
        pace: Pace::OneByOne,
        spin_why: "Turn the whole cube so that the matching centre faces you: the marked edge belongs above it.",
        setups: "D",
        setup_why: "Turn the bottom layer until the marked edge is in front, right under its place.",
        algorithms: gitelson::CROSS_EDGES,
        choice: AlgorithmUse::ByCase,
        ..TaskRecipe::USUAL
    }],
};

const FIRST_CORNERS: StageRecipe = StageRecipe {
    name: "first corners",
    aim: "Finish the layer of the first colour, at the bottom: lower each corner from above its place.",
    tips: &[
        "Turn the cube over: the {first} cross stays at the bottom from now on, and the {last} \
         centre on top.",
        "Find a corner in the top layer that has a {first} sticker. It belongs at the bottom, between \
         the two centres of its other colours. Turn the whole cube until those centres are in front \
         and on the right, then turn the top layer until the corner is at the top front right.",
        ONE_ALGORITHM,
    ],
    tasks: &[LOWER_CORNERS],
};

const FIRST_LAYER: StageRecipe = StageRecipe {
    name: "first corners",
    aim: "Build a bottom layer of the first colour round any one corner, so that the sides match too.",
    tips: &[
        "Pick any corner with a {first} sticker, and hold the cube with that sticker facing down. \
         This corner is done, and tells you the colours of its two sides.",
        "Find a {first} corner in the top layer that shares a side colour with a finished one: it \
         belongs next to that corner, on that side. Turn the whole cube until its place is at the \
         bottom front right, then turn the top layer until the corner is right above.",
        ONE_ALGORITHM,
    ],
    tasks: &[LOWER_CORNERS],
};

const ONE_ALGORITHM: &str = "If you remember nothing else: repeat R U R' U' until the corner is \
    down, with {first} at the bottom. It takes one, three or five goes.";

const ABOVE_ITS_PLACE: &str = "the corner is at the top front right, above its place";

const LOWER_CORNERS: TaskRecipe = TaskRecipe {
    pieces: "DFR DFL DBL DBR",
    pace: Pace::OneByOne,
    grip: GripRecipe::FIRST_LAYER_DOWN,
    spin_why: "Turn the whole cube so that the marked corner's place is at the bottom front right.",
    setups: "U",
    setup_why: "Turn the top layer until the marked corner is right above its place.",
    algorithms: &[
        AlgorithmRecipe::new("R U R' U'", "The bottom colour faces right: lift the marked corner's place, turn the corner in, and lower it.")
            .taking("UFR")
            .when(ABOVE_ITS_PLACE)
            .named("Facing right")
            .called("Trigger")
            .spotted("The corner's {first} sticker faces right.")
            .because("R lifts the corner's place to the top, U turns the corner into it, and R' takes both down."),
        AlgorithmRecipe::new("U R U' R'", "The bottom colour faces you: move the corner aside, lift its place, and bring it back in.")
            .taking("UFR")
            .when(ABOVE_ITS_PLACE)
            .named("Facing you")
            .called("Trigger backwards")
            .spotted("The corner's {first} sticker faces you.")
            .because("It is R U R' U' backwards, which does the same as five goes forwards."),
        AlgorithmRecipe::new("(R U R' U')3", "The bottom colour faces up: the same four turns, three times, twist the corner and lower it.")
            .taking("UFR")
            .when(ABOVE_ITS_PLACE)
            .named("Facing up")
            .called("Trigger")
            .spotted("The corner's {first} sticker is on top.")
            .because("Each go swaps the corner between top and bottom; down and up again gives it a twist."),
        AlgorithmRecipe::new("R U R' U'", "The marked corner is at the bottom, but wrong. Lowering another into its place lifts it out.")
            .taking("DFR")
            .then("R U R' U'")
            .when("the marked corner is at the bottom front right")
            .named("Stuck at the bottom")
            .called("Trigger")
            .spotted("A {first} corner is in the bottom layer, but twisted or in the wrong place.")
            .because("Another corner takes its place, and it comes to the top, where the other cases apply."),
    ],
    choice: AlgorithmUse::ByCase,
    ..TaskRecipe::USUAL
};

const MIDDLE_EDGES: StageRecipe = StageRecipe {
    tips: &[
        "Find an edge in the top layer that has no {last} sticker. Look at the colour on its side, \
         not its top. Turn the whole cube until the centre of that colour faces you, then turn the top \
         layer until the edge is above that centre.",
        "The edge's top colour now matches the centre on the right or the one on the left, and that \
         is the way it must go: right by (U R U' R') (U' F' U F), left by (U' L' U L) (U F U' F').",
        "If every top edge has {last} on it and the middle layer is not done, an edge is stuck there. \
         Put any other in its place, and it comes out.",
    ],
    tasks: &[TaskRecipe { choice: AlgorithmUse::ByCase, ..gitelson::LOWER_EDGES }],
    ..gitelson::MIDDLE_EDGES
};

const LAST_EDGES: &str = "UF UR UB UL";
const LAST_CORNERS: &str = "UFR UFL UBL UBR";

const CROSS: &str = "F (R U R' U') F'";

const LAST_CROSS: StageRecipe = StageRecipe {
    name: "last cross",
    aim: "Flip the top edges until all four show the last colour on top, in any order.",
    tips: &["Look only at the {last} stickers of the top centre and the four top edges; ignore the \
             corners. F (R U R' U') F' leads from a dot to a hook, from the hook to a line, and from \
             the line to the cross. Hold a hook at the back and left, and a line from left to right."],
    tasks: &[TaskRecipe {
        goal: Condition::Facing,
        pieces: LAST_EDGES,
        grip: GripRecipe::LAST_LAYER_UP,
        algorithms: &[
            AlgorithmRecipe::new(CROSS, "The top shows a line: this flips the other two edges, and makes the cross.")
                .when("the line runs from left to right")
                .named("Line")
                .called("Edge flip")
                .spotted("Two opposite edges show {last} on top.")
                .because("F tips the front edge out of the top, the four turns that you know trade it for another, and F' brings that one up the other way round."),
            AlgorithmRecipe::new(CROSS, "The top shows a hook: this makes a line of it.")
                .then(CROSS)
                .when("the hook's edges are at the back and on the left")
                .named("Hook")
                .called("Edge flip")
                .spotted("Two neighbouring edges show {last} on top.")
                .because("Each go flips two edges and moves three. From here, that leaves a line."),
            AlgorithmRecipe::new(CROSS, "The top shows only a dot: this makes a hook of it.")
                .then("y2 (F R U R' U' F')2")
                .named("Dot")
                .called("Edge flip")
                .spotted("No edge shows {last} on top.")
                .because("Each go flips two edges. From here, that leaves a hook."),
        ],
        choice: AlgorithmUse::ByCase,
        ..TaskRecipe::USUAL
    }],
};

const SWAP_EDGES: &str = "R U R' U R U2 R' U";

const ORDER_CROSS: StageRecipe = StageRecipe {
    name: "order last cross",
    aim: "Swap the edges of the last colour until each matches the centre on its side.",
    tips: &["Turn the top layer until at least two of its edges have the same side colour as the \
             centre below them; that is always possible. If all four match, go on. If not, hold two \
             that match at the back and right, or left and right, and make R U R' U R U2 R' U."],
    tasks: &[TaskRecipe {
        pieces: LAST_EDGES,
        grip: GripRecipe::LAST_LAYER_UP,
        setups: "U",
        setup_why: "Turn the top layer until two of its edges match their centres.",
        algorithms: &[
            AlgorithmRecipe::new(SWAP_EDGES, "Swap the front and left edges. The corners do not matter yet.")
                .when("the two matching edges are at the back and on the right")
                .named("Neighbours match")
                .called("Edge swap")
                .spotted("The two edges that match their centres are next to each other.")
                .because("A bottom corner and its edge come up, ride once round the top, and go back; on the way two top edges change places."),
            AlgorithmRecipe::new(SWAP_EDGES, "The matching edges are opposite: after this swap, two neighbours can be made to match.")
                .then("U y (R U R' U R U2 R' U)")
                .when("the two matching edges are on the left and on the right")
                .named("Opposites match")
                .called("Edge swap")
                .spotted("The two edges that match their centres are opposite each other. This takes two rounds.")
                .because("After one swap, turn the top layer again: two neighbours will match."),
        ],
        choice: AlgorithmUse::ByCase,
        ..TaskRecipe::USUAL
    }],
};

const CYCLE: &str = "U R U' L' U R' U' L";
const KEPT_CORNER: &str = "the corner that is in place is at the top front right";
const PLACES_ONE: &str = "No corner is in place. Moving three of them round places one.";

const ONE_GO: AlgorithmRecipe =
    AlgorithmRecipe::new(CYCLE, "Move the three marked corners round anticlockwise; the front right one stays.")
        .when(KEPT_CORNER)
        .named("One in place")
        .called("Corner cycle")
        .spotted("One corner is in place, and the others must move anticlockwise.")
        .because("The right and left sides take turns to hide a corner while the top moves, so three corners move on and the edges come back.");

const TWO_GOES: AlgorithmRecipe = AlgorithmRecipe::new(
    CYCLE,
    "Move the three marked corners round. They must go the other way, so it takes two goes.",
)
.then(CYCLE)
.when(KEPT_CORNER)
.named("One in place, two goes")
.called("Corner cycle")
.spotted("One corner is in place, and the others must move clockwise.")
.because("Two steps anticlockwise round three places are one step clockwise.");

const IN_PAIRS: AlgorithmRecipe = AlgorithmRecipe::new(CYCLE, PLACES_ONE)
    .then("y' (U R U' L' U R' U' L)")
    .when("the two right corners belong in each other's places")
    .named("None in place")
    .called("Corner cycle")
    .spotted("No corner is in place: each has changed places with a neighbour.")
    .because("One go, from any side, puts just one corner in place.");

const PLACE: TaskRecipe = TaskRecipe {
    goal: Condition::Placed,
    pieces: LAST_CORNERS,
    grip: GripRecipe::LAST_LAYER_UP,
    algorithms: &[
        ONE_GO,
        TWO_GOES,
        IN_PAIRS,
        AlgorithmRecipe::new(CYCLE, PLACES_ONE)
            .then("y (U R U' L' U R' U' L)")
            .named("None in place, crosswise")
            .called("Corner cycle")
            .spotted("No corner is in place: each belongs diagonally opposite.")
            .because(IN_PAIRS.because),
    ],
    choice: AlgorithmUse::ByCase,
    ..TaskRecipe::USUAL
};

const PLACE_CORNERS: StageRecipe = StageRecipe {
    name: "place last corners",
    aim: "Put each top corner between the centres of its three colours, however it is twisted.",
    tips: &[
        "A corner is in place if its three colours are those of the three centres round it, \
         whichever way they face. Do not turn the top layer to find one: its edges must keep matching.",
        "If a corner is in place, hold it at the top front right; if none is, face any side. Make \
         U R U' L' U R' U' L, and look again.",
    ],
    tasks: &[PLACE],
};

const PLACE_SMALL_CORNERS: StageRecipe = StageRecipe {
    aim: "Put each top corner above the bottom corner that shares two of its colours.",
    tips: &[
        "A corner is in place if it has both side colours of the corner below it, whichever way \
             they face. Turn the top layer until all four are in place, or else just one. Hold that \
             one at the top front right, make U R U' L' U R' U' L, and look again. If you can only get \
             two or none, make it once from any side.",
    ],
    tasks: &[TaskRecipe {
        setups: "U",
        setup_why: "Turn the top layer until just one corner is in place or, failing that, none.",
        algorithms: &[ONE_GO, TWO_GOES, IN_PAIRS],
        ..PLACE
    }],
    ..PLACE_CORNERS
};

const TWO_TWISTS: &str =
    "The top colour faces right: twist the corner up. The lower pieces come back in the end.";
const FOUR_TWISTS: &str =
    "The top colour faces you: twist the corner up. The lower pieces come back in the end.";
const TO_TWIST: &str =
    "a corner to twist is at the top front right; for later ones turn only the top layer";

const TWIST_CORNERS: StageRecipe = StageRecipe {
    name: "twist last corners",
    aim: "Twist each top corner at the front right until the last colour is up. Keep the same side in front.",
    tips: &[
        "Hold a corner whose {last} sticker is not on top at the top front right. Repeat R' D' R D \
         until that sticker is on top, and always finish the four turns: the last D is easily forgotten.",
        "The rest of the cube will now look ruined. It is not. Keep the same side facing you, turn \
         only the top layer until the next twisted corner is at the top front right, and repeat. \
         After the last corner the lower pieces are back, and a turn of the top solves the cube.",
    ],
    tasks: &[TaskRecipe {
        pieces: LAST_CORNERS,
        grip: GripRecipe::LAST_LAYER_UP,
        setups: "U",
        setup_why: "Turn only the top layer, until the marked corner is at the front right.",
        algorithms: &[
            AlgorithmRecipe::new("(R' D' R D)2", TWO_TWISTS)
                .if_more_follows(TWO_TWISTS)
                .then("U (R' D' R D)4 U'")
                .when(TO_TWIST)
                .named("Facing right")
                .called("Corner twist")
                .spotted("The {last} sticker of the top front right corner faces right.")
                .because("Two goes twist this corner and touch nothing else on top. Six goes restore the lower pieces, and the corners always need six or twelve in all."),
            AlgorithmRecipe::new("(R' D' R D)4", FOUR_TWISTS)
                .if_more_follows(FOUR_TWISTS)
                .then("U (R' D' R D)2 U'")
                .when(TO_TWIST)
                .named("Facing you")
                .called("Corner twist")
                .spotted("The {last} sticker of the top front right corner faces you.")
                .because("Two goes twist it to face right, and two more bring it up."),
        ],
        choice: AlgorithmUse::FromOneSide,
        ..TaskRecipe::USUAL
    }],
};
