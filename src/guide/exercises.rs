//! Positions to try, each given by one of its answers.

use super::document::{Block, Exercise};
use super::vocabulary::Vocabulary;
use crate::cube::{Angle, Diagram, Face, simplify};
use crate::notation::{
    Dialect, {self},
};
use crate::solver::{Solver, StageOutline, Written};

/// The stage that it belongs to, the question, and an answer. One for a stage that the cube does
/// not have is left out.
type Problem = (&'static str, &'static str, &'static str);

const BEGINNER: &[Problem] = &[
    (
        "first cross",
        "One edge of the cross is missing. Find it, and bring it home.",
        "D2 (D R F' R')",
    ),
    ("first corners", "Finish the bottom layer.", "U2 (R U R' U')3"),
    ("middle edges", "One edge is left. Does it go right or left?", "U (U' L' U L) (U F U' F')"),
    (
        "last cross",
        "Make the {last} cross. How must you hold the cube first?",
        "y F R U R' U' F' F R U R' U' F'",
    ),
    (
        "twist last corners",
        "Three corners are twisted. Keep your nerve.",
        "(R' D' R D)2 U (R' D' R D)2 U (R' D' R D)2 U2",
    ),
];

const CFOP: &[Problem] = &[
    ("cross", "Plan this cross before you turn. Five turns are enough.", "R' F L' B2 D"),
    ("four pairs", "Put the last pair in without looking it up.", "U2 (R U2 R') U' (R U R')"),
    ("OLL", "Orient this layer in two looks.", "F (R U R' U') F' U (R U R' U R U2 R')"),
    ("PLL", "Name the case, then solve it.", "U (R U R' U') R' F R2 U' R' U' (R U R' F') U"),
];

const CUBIST: &[Problem] = &[
    (
        "top corners",
        "The last top corner has {first} facing down. Bring it up.",
        "R' D2 R D R' D' R",
    ),
    (
        "bottom corners",
        "Twist the bottom corners, using one algorithm twice.",
        "(R' D' R D' R' D2 R) D (R' D' R D' R' D2 R) D'",
    ),
    ("middle edges", "Put the middle edges in order.", "E R2 E R2 E2"),
];

const GITELSON: &[Problem] = &[
    (
        "place last corners",
        "Swap the front corners his longer way: R U R' F', a turn of the top, the first four backwards, and the top again. Which turns of the top?",
        "(R U R' F') U' (F R U' R') U2",
    ),
    (
        "place last corners",
        "The same process swaps diagonal corners if only the turns of the top are changed, which is why he finds it easy to remember. Try it.",
        "(R U R' F') U2 (F R U' R') U",
    ),
    (
        "twist last corners",
        "This is pattern 2. Solve it with the algorithm of pattern 1 alone.",
        "(R' U' R U' R' U2 R U2)2",
    ),
    (
        "place last edges",
        "His favourite process moves three edges: five turns, U2, and the same five again. The five begin with L R'. Find the rest.",
        "(L R' F R L') U2 (L R' F R L')",
    ),
];

const TEZEL: &[Problem] = &[
    (
        "top corners",
        "Find a Standard Move for this corner: escape, come down, lock on, come up.",
        "D F D' F'",
    ),
    (
        "top corners",
        "This corner has {first} facing down. Find a Catapult Move that turns it, then bring it up.",
        "(R' D2 R D) (R' D' R)",
    ),
    ("equator", "Cover Equator Move II, and work it out from Move I.", "F' D M' D' M F M' D M"),
    (
        "place last corners",
        "R' F' R F U F U' swaps the two right corners, but costs an edge of the equator. Find a version that keeps it.",
        "R' F' R F Uw F U' F' E F",
    ),
    (
        "place last edges",
        "Cover the page, and work out how to send three edges the other way round.",
        "M D' M' D2 M D' M'",
    ),
    (
        "twist last corners",
        "Use the principle: twist the front right corner anticlockwise, and the one behind it clockwise.",
        "(R' D' R D R' D' R) U (R' D R D' R' D R) U'",
    ),
    (
        "flip last edges",
        "Use the principle to flip the front and right edges.",
        "(M D2 M' D M D' M') U (M D M' D' M D2 M') U'",
    ),
];

const BOWEN: &[Problem] = &[
    ("centres", "Finish the centres with three plain turns.", "2R U2 2R'"),
    (
        "pair edges",
        "Two edges are left to pair. Bring their halves to the front first.",
        "R2 (Uw' R U R' F R' F' R Uw)",
    ),
    (
        "last cross",
        "No edge shows {last} on top. Make the cross with both algorithms.",
        "(B L U L' U' B') y (B U L U' L' B')",
    ),
];

pub fn problems(solver: Solver) -> &'static [Problem] {
    match solver {
        Solver::Beginner => BEGINNER,
        Solver::Cfop => CFOP,
        Solver::Cubist => CUBIST,
        Solver::Gitelson => GITELSON,
        Solver::Tezel => TEZEL,
        Solver::Bowen => BOWEN,
        Solver::Short | Solver::Wide => &[],
    }
}

pub fn section(vocabulary: &Vocabulary, stages: &[StageOutline]) -> Vec<Block> {
    let problems = problems(vocabulary.syllabus.solver).iter();
    let exercises = problems.filter_map(|problem| exercise(vocabulary, stages, problem));
    [Block::Heading("Exercises".into())].into_iter().chain(exercises.map(Block::Exercise)).collect()
}

fn exercise(
    vocabulary: &Vocabulary,
    stages: &[StageOutline],
    &(stage, question, answer): &Problem,
) -> Option<Exercise> {
    let size = vocabulary.syllabus.size;
    let stage = stages.iter().find(|own| own.name == stage)?;
    let solved = vocabulary.syllabus.solved(stage.cases.first()?.first_layer);
    let turns = notation::parse(answer, Dialect::Wca, size).ok()?;
    let backwards = simplify(size, notation::invert(&turns));
    let answer = Written { turns, text: answer.into() };
    let [top, front] =
        [Face::Up, Face::Front].map(|face| vocabulary.colour(solved.face(face)[0].colour));
    Some(Exercise {
        question: vocabulary.say(question),
        setup: format!(
            "Hold a solved cube with {top} on top and {front} in front, and turn {}",
            vocabulary.turns(&backwards)
        ),
        diagram: Diagram { angle: Angle::Net, ..Diagram::of(solved.after(backwards)) },
        answer: vocabulary.written(&answer),
        turns: answer.turns,
    })
}
