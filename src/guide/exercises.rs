//! Positions to try, each given by one of its answers.

use super::document::{Block, Exercise};
use super::vocabulary::Vocabulary;
use crate::cube::{Angle, Diagram, Face, simplify};
use crate::notation::{self, Dialect};
use crate::solver::{Problem, StageOutline, Written};

pub fn section(vocabulary: &Vocabulary, stages: &[StageOutline]) -> Vec<Block> {
    let problems = vocabulary.syllabus.guide().problems.iter();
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
