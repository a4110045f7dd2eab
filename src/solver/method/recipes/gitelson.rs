//! Layer by layer, after Martin Gitelson's 1991 tutorial.

use super::lines;
use crate::solver::method::recipe::{
    AlgorithmRecipe, AlgorithmUse, BySight, Condition, GripRecipe, Method, MethodStyle, Pace,
    StageRecipe, TaskRecipe,
};

pub const METHOD: Method = Method {
    style: MethodStyle::Teaching,
    anchors: "U F",
    starts: 6,
    stages: &[
        TOP_EDGES,
        TOP_CORNERS,
        MIDDLE_EDGES,
        PLACE_CORNERS,
        TWIST_CORNERS,
        PLACE_EDGES,
        FLIP_EDGES,
        lines::TURN_CENTRES,
    ],
};

pub const TOP_EDGES: StageRecipe = StageRecipe {
    name: "top edges",
    aim: "Make a cross of the first colour on top. Each edge must also match the centre on its side.",
    tips: &[
        "Hold the {first} centre on top. Bring up its four edges one at a time, each to the side \
         whose centre has its other colour. Try to see the way yourself: four turns an edge are \
         enough, and if you move a finished edge out of the way, move it straight back. The cases' \
         algorithms are slower, but always work.",
    ],
    tasks: &[TaskRecipe {
        pieces: "UF UR UB UL",
        pace: Pace::OneByOne,
        by_sight: Some(BySight {
            layers: "U D L R F B",
            most_turns: 4,
            why: "Bring the marked edge from the {from} to the {to}, top colour up.",
        }),
        algorithms: CROSS_EDGES,
        ..TaskRecipe::USUAL
    }],
};

const UNDER_ITS_PLACE: &str =
    "the edge is at the bottom front, and the centre of its other colour faces you";

/// Ways that always work. He gives none, since a learner soon sees shorter ones.
pub const CROSS_EDGES: &[AlgorithmRecipe] = &[
    AlgorithmRecipe::new("F2", "The top colour faces down: a half turn of the front brings the edge up.")
        .taking("DF")
        .when(UNDER_ITS_PLACE)
        .named("Facing down")
        .called("Half turn")
        .spotted("The edge is in the bottom layer, with its {first} sticker facing down.")
        .because("A half turn swaps bottom and top, and moves no other edge of the cross."),
    AlgorithmRecipe::new("D R F' R'", "The top colour faces you: take the edge up by way of the right side, which turns it over.")
        .taking("DF")
        .when(UNDER_ITS_PLACE)
        .named("Facing you")
        .called("Side door")
        .spotted("The edge is in the bottom layer, with its {first} sticker on the side.")
        .because("D and R take it to the middle layer, F' lifts it in, and R' puts back the edge that R moved."),
    AlgorithmRecipe::new("R' D' R", "The marked edge is in the middle layer: drop it to the bottom, and turn the side back.")
        .taking("FR")
        .then("F2")
        .when("the marked edge is at the front right")
        .named("In the middle layer")
        .called("Drop")
        .spotted("A {first} edge is in the middle layer, either way round.")
        .because("R' lowers it, D' takes it out of the way, and R puts back the edge that R' moved."),
    AlgorithmRecipe::new("F2", "The marked edge is on top, but wrong: a half turn sends it to the bottom.")
        .taking("UF")
        .then("D R F' R'")
        .when("the marked edge is at the top front")
        .named("Wrong on top")
        .called("Half turn")
        .spotted("A {first} edge is in the top layer, but flipped or over the wrong centre.")
        .because("From the bottom layer it can be brought under its own place."),
];

pub const TOP_CORNERS: StageRecipe = StageRecipe {
    name: "top corners",
    aim: "Finish the top layer in the first colour: bring each corner under its place, then lift it in.",
    tips: &[
        "Find a {first} corner in the bottom layer. Its place is between the centres of its three \
         colours. Hold that place at the top front right, and turn the bottom layer until the \
         corner is under it. Take corners whose {first} sticker is on a side first: they need \
         three turns, not six.",
    ],
    tasks: &[TaskRecipe {
        pieces: "UFR UFL UBL UBR",
        pace: Pace::OneByOne,
        spin_why: "Turn the whole cube so that the marked corner's place is at the top front right.",
        setups: "D",
        setup_why: "Turn the bottom layer until the marked corner is right under its place.",
        algorithms: &[
            AlgorithmRecipe::new("R' D' R", "The top colour faces right: lower the right side, turn the corner in, and lift it.")
                .when(CORNER_BELOW)
                .named("Facing right")
                .spotted("The corner is in the bottom layer, and its {first} sticker faces right.")
                .taking("DFR"),
            AlgorithmRecipe::new("F D F'", "The top colour faces you: lower the front, turn the corner in, and lift it.")
                .when(CORNER_BELOW)
                .named("Facing you")
                .spotted("The corner is in the bottom layer, and its {first} sticker faces you.")
                .taking("DFR"),
            AlgorithmRecipe::new("R' D R F D2 F'", "The top colour faces down: three turns bring it to the side, three more lift the corner.")
                .when(CORNER_BELOW)
                .named("Facing down")
                .spotted("The corner is in the bottom layer, and its {first} sticker faces down.")
                .taking("DFR"),
            AlgorithmRecipe::new("R' D' R", DROP_CORNER)
                .taking("UFR")
                .then("D R' D' R")
                .when(CORNER_ON_TOP)
                .named("Wrong on top")
                .spotted(WRONG_CORNER),
            AlgorithmRecipe::new("F D F'", DROP_CORNER)
                .taking("UFR")
                .then("D' F D F'")
                .when(CORNER_ON_TOP)
                .named("Wrong on top, by the front")
                .spotted(WRONG_CORNER),
        ],
        ..TaskRecipe::USUAL
    }],
};

const CORNER_BELOW: &str = "the corner is at the bottom front right, under its place";
const CORNER_ON_TOP: &str = "the marked corner is at the top front right";
const WRONG_CORNER: &str =
    "A {first} corner is in the top layer, but twisted or in the wrong place.";
const DROP_CORNER: &str =
    "The marked corner is on top, but wrong. Lifting another into its place pushes it down.";

pub const MIDDLE_EDGES: StageRecipe = StageRecipe {
    name: "middle edges",
    aim: "With the first colour at the bottom, bring four edges down into the middle layer.",
    tips: &[
        "Turn the cube over, so that {last} is on top. Find a top edge without {last}, and turn \
         the top layer until its side colour stands above the centre of that colour. Face that \
         side: it shows an upside-down T.",
        "To remember: you lift a finished corner, join the edge to it, and lower the two \
         together. The second algorithm is the first in a mirror.",
    ],
    tasks: &[LOWER_EDGES],
};

const ABOVE_ITS_CENTRE: &str =
    "the edge is at the top front, and its front colour matches the centre below";

pub const LOWER_EDGES: TaskRecipe = TaskRecipe {
    pieces: "FR FL BL BR",
    pace: Pace::OneByOne,
    grip: GripRecipe::LAST_LAYER_UP,
    spin_why: "Turn the whole cube to face the centre that matches the marked edge's side colour.",
    setups: "U",
    setup_why: "Turn the top layer until the marked edge is in front, above the centre that it matches.",
    algorithms: &[
        AlgorithmRecipe::new(EDGE_TO_RIGHT, "The edge belongs on the right: lift the corner there, join the two, and lower both.")
                .when(ABOVE_ITS_CENTRE)
                .named("To the right")
                .called("Right insert")
                .spotted("The edge's top colour is that of the right centre.")
                .because("The first four turns lift the corner under its place and join the two. The last four lower them together.")
            .taking("UF"),
        AlgorithmRecipe::new("(U' L' U L) (U F U' F')", "The edge belongs on the left: lift the corner there, join the two, and lower both.")
                .when(ABOVE_ITS_CENTRE)
                .named("To the left")
                .called("Left insert")
                .spotted("The edge's top colour is that of the left centre.")
                .because("It is the mirror image: L in the place of R, and every turn the other way.")
            .taking("UF"),
        LIFT_EDGE,
    ],
    ..TaskRecipe::USUAL
};

pub const EDGE_TO_RIGHT: &str = "(U R U' R') (U' F' U F)";
pub const LIFT_EDGE: AlgorithmRecipe = AlgorithmRecipe::new(
    EDGE_TO_RIGHT,
    "The marked edge is in the middle, but wrong. Lowering another into its place lifts it out.",
)
.taking("FR")
.then("U2 (U R U' R') (U' F' U F)")
.when("the marked edge is at the front right")
.named("Stuck in the middle")
.called("Right insert")
.spotted("An edge without {last} is in the middle layer, but flipped or in the wrong place.")
.because("A top edge takes its place, and it comes to the top, where the other cases apply.");

const PLACE_CORNERS: StageRecipe = StageRecipe {
    name: "place last corners",
    aim: "Put each top corner between the centres of its three colours, however it is twisted.",
    tips: &[
        "A corner is in place if its colours are those of the three centres round it, whichever \
         way they face. Turn the top layer until at least two corners are in place; that is \
         always possible. If all four are, go on.",
    ],
    tasks: &[TaskRecipe {
        goal: Condition::Placed,
        pieces: "UFR UFL UBL UBR",
        grip: GripRecipe::LAST_LAYER_UP,
        setups: "U",
        setup_why: "Turn the top layer until two corners are in place and only the marked two are not.",
        algorithms: &[
            AlgorithmRecipe::new("B U' F' U B' U' F U2", "Swap the two front corners. Twists and top edges do not matter yet.")
                .named("Neighbours")
                .spotted("Two corners are in place, side by side.")
                .because("The back and the front take turns to hide a corner while the top moves. That sends three corners round, which after the last turn of the top is one swap.")
                .when("the two corners to swap are in front"),
            AlgorithmRecipe::new("U F U R U' R' F'", "Swap the front left corner with the back right. Twists and top edges do not matter yet.")
                .named("Diagonal")
                .spotted("Two corners are in place, diagonally opposite.")
                .because("Between F and F', four turns swap the corners in two pairs. With the first U, that comes to one diagonal swap.")
                .when("the corners to swap are at the front left and back right"),
        ],
        ..TaskRecipe::USUAL
    }],
};

const TWIST_CORNERS: StageRecipe = StageRecipe {
    name: "twist last corners",
    aim: "Twist the top corners where they are, until all four show the last colour on top.",
    tips: &[
        "Look only at where the {last} stickers of the four corners face. There are seven \
         patterns, and the secret is how to hold the cube: turn the whole of it, never the top \
         layer alone, until it matches the picture.",
        "To remember: every pattern but 2 and 4 starts with the algorithm of pattern 1, and that \
         leaves pattern 1 or 2. Made twice without moving the cube, it does the work of pattern \
         2's, so it is the only one that you must learn. Three goes bring you back to where you \
         began.",
    ],
    tasks: &[TaskRecipe {
        pieces: "UFR UFL UBL UBR",
        grip: GripRecipe::LAST_LAYER_UP,
        algorithms: &[
            AlgorithmRecipe::new(ANTICLOCKWISE, "Twist every top corner but the back left one anticlockwise.")
                .when("the one finished corner is at the back left")
                .named("Pattern 1")
                .spotted("One corner shows {last} on top. With it at the back left, the front left corner shows {last} to you.")
                .because("A bottom corner and its edge ride once round the top and go back, twisting three corners on the way. The last U2 lines the top up again."),
            AlgorithmRecipe::new("R' U2 R U R' U R U2", "Twist every top corner but the front right one clockwise.")
                .when("the one finished corner is at the front right")
                .named("Pattern 2")
                .spotted("One corner shows {last} on top. With it at the back left, the front left corner shows {last} on the left. Then turn the cube half round.")
                .because("Up to the last U2, it is the algorithm of pattern 1 backwards, so it twists the other way."),
            two_algorithms("Pattern 3", "y' R' U' R U' R' U2 R U2")
                .when("the two top colours that face the same way face left")
                .spotted("No corner shows {last} on top, and just one side shows it twice.")
                .because("Three twists leave pattern 1."),
            AlgorithmRecipe::new("R' U' R U' R' U R U' R' U2 R", "Two top colours face left and two face right: this twists all four up.")
                .when("the top colours of the corners face left and right")
                .named("Pattern 4")
                .spotted("No corner shows {last} on top, and two opposite sides show it twice.")
                .because("It is the algorithm of pattern 1 twice over, with the turns that cancel left out."),
            two_algorithms("Pattern 5", "y' R' U2 R U R' U R U2")
                .when("the two twisted corners are on the left")
                .spotted("Two neighbouring corners are twisted, and their {last} stickers face opposite ways."),
            two_algorithms("Pattern 6", "y R' U2 R U R' U R U2")
                .when("the two twisted corners are at the back")
                .spotted("Two neighbouring corners are twisted, and their {last} stickers face the same way."),
            two_algorithms("Pattern 7", "R' U2 R U R' U R U2")
                .when("the front right corner shows the top colour on its right")
                .spotted("Two diagonally opposite corners are twisted."),
        ],
        choice: AlgorithmUse::ByCase,
        ..TaskRecipe::USUAL
    }],
};

const ANTICLOCKWISE: &str = "R' U' R U' R' U2 R U2";

const fn two_algorithms(name: &'static str, then: &'static str) -> AlgorithmRecipe {
    AlgorithmRecipe::new(
        ANTICLOCKWISE,
        "Twist the three marked corners so that just one corner is right: a pattern we can finish.",
    )
    .then(then)
    .named(name)
    .because("Three twists leave pattern 2.")
}

const PLACE_EDGES: StageRecipe = StageRecipe {
    name: "place last edges",
    aim: "Put each top edge between the centres of its two colours, even if it is flipped.",
    tips: &[
        "An edge is in place if it has the colour of the centre on its side, whether on top or on \
         the side. Count those that are: there are none, one or four. Two edges can never be \
         swapped alone.",
    ],
    tasks: &[TaskRecipe {
        goal: Condition::Placed,
        pieces: "UF UR UB UL",
        grip: GripRecipe::LAST_LAYER_UP,
        algorithms: &[
            AlgorithmRecipe::new(
                "R L U2 R' L' F' B' U2 F B",
                "Every top edge belongs on the opposite side: swap them across.",
            )
                .named("Opposites")
                .spotted("No edge is in place, and each belongs on the far side.")
                .because("Each half tips two opposite sides, gives the top a half turn, and tips them back. The second half undoes all that the first did below."),
            // As printed, with D and D' the other way round, it swaps the other two pairs.
            AlgorithmRecipe::new(
                "F2 B2 D L2 F2 B2 R2 F2 B2 D' F2 B2",
                "Swap the front edge with the right one, and the back edge with the left one.",
            )
                .named("Neighbours")
                .spotted("No edge is in place, and each belongs on a side next to its own.")
                .because("F2 B2 carries edges to the bottom, where half turns trade them, and the same turns bring them back.")
            .when("the front edge belongs on the right"),
            AlgorithmRecipe::new(
                "R2 U F B' R2 F' B U R2",
                "Move the three marked edges round clockwise; the left one stays.",
            )
                .named("Three clockwise")
                .spotted("One edge is in place. With it on the left, the front edge belongs at the back.")
                .because("R2 and U put the three edges in one slice. The five turns in the middle move them round, and the last two go back.")
            .when(PLACED_ON_LEFT),
            AlgorithmRecipe::new(
                "R2 U' F B' R2 F' B U' R2",
                "Move the three marked edges round anticlockwise; the left one stays.",
            )
                .named("Three anticlockwise")
                .spotted("One edge is in place. With it on the left, the front edge belongs on the right.")
                .because("It is the clockwise algorithm with both turns of the top reversed.")
            .when(PLACED_ON_LEFT),
        ],
        ..TaskRecipe::USUAL
    }],
};

const PLACED_ON_LEFT: &str = "the one top edge that is in place is on the left";

const FLIP_EDGES: StageRecipe = StageRecipe {
    name: "flip last edges",
    aim: "Flip the top edges that are in place but the wrong way round. There are two or four.",
    tips: &[
        "If one or three edges are flipped, the cube has been taken apart and put together \
         wrongly, and no turns will solve it. The first algorithm is enough for all three cases, \
         if you make it twice.",
    ],
    tasks: &[TaskRecipe {
        pieces: "UF UR UB UL",
        grip: GripRecipe::LAST_LAYER_UP,
        algorithms: &[
            AlgorithmRecipe::new(
                "R2 F2 R2 F2 R U' R2 U F R U F2 U' F",
                "Flip the front and right edges; everything else comes back.",
            )
                .named("Neighbours")
                .spotted("Two edges next to each other show {last} on the side.")
                .because("Edges only flip in pairs. These two leave the top and return by paths that turn them over; all other paths cancel.")
            .when("the flipped edges are at the front and right"),
            AlgorithmRecipe::new(
                "L F' U L' F B' U R' F U' R F' B U'",
                "Flip the front and back edges; everything else comes back.",
            )
                .named("Opposites")
                .spotted("Two opposite edges show {last} on the side.")
                .because("It is seven turns and then nearly the same seven from another side. Between them, two edges come home turned over.")
            .when("the flipped edges are at the front and back"),
            AlgorithmRecipe::new(
                "R2 B2 R2 U2 R L' B L R' U2 R2 B2 R2 U",
                "Flip all four top edges; everything else comes back.",
            )
                .named("All four")
                .spotted("No edge shows {last} on top.")
                .because("The first six turns gather the four edges on the back, B moves them on, and the rest take them home turned over."),
        ],
        ..TaskRecipe::USUAL
    }],
};
