//! The guide to one method, from the pieces to the summary.

use super::document::{Block, CaseCard, Document, Figure, SummaryStage};
use super::vocabulary::Vocabulary;
use super::{cases, essays, exercises, turns};
use crate::cube::{Angle, Diagram, Face, Turn};
use crate::notation::Dialect;
use crate::solver::{Case, StageOutline, Syllabus};

/// `colours` are the names of the six colours, in the order of [`Face::ALL`].
pub fn method(syllabus: Syllabus, dialect: Dialect, colours: &[String; 6]) -> Document {
    let vocabulary = &Vocabulary { syllabus, dialect, colours };
    let Syllabus { solver, size, .. } = syllabus;
    let (stages, solved) = (syllabus.stages(), syllabus.solved(Face::Up));
    let mut blocks = vec![Block::Paragraph(format!(
        "{}. It solves the cube in {} stages, {}.",
        solver.audience(),
        stages.len(),
        solver.credit()
    ))];
    blocks.extend(essays::pieces(vocabulary, &solved));
    blocks.push(Block::Heading("The turns".into()));
    let used: Vec<Turn> =
        stages.iter().flat_map(|stage| &stage.cases).flat_map(Case::turns).collect();
    blocks.extend(turns::key(vocabulary, &solved, &used));
    for essay in syllabus.guide().essays {
        blocks.extend(essays::of_the_method(vocabulary, &solved, essay));
    }
    let mut summary = Vec::new();
    for (index, stage) in stages.iter().enumerate() {
        let title = format!("Stage {}: {}", index + 1, stage.name);
        let card = |(case, outline)| cases::card(vocabulary, index, case, outline);
        let cases: Vec<CaseCard> = stage.cases.iter().enumerate().map(card).collect();
        blocks.extend([Block::Heading(title.clone()), Block::Pictures(goal(stage))]);
        blocks.push(vocabulary.paragraph(stage.aim));
        blocks.extend(stage.tips.iter().map(|tip| vocabulary.paragraph(tip)));
        blocks.extend(cases.iter().cloned().map(Block::Case));
        summary.push(SummaryStage { title, aim: vocabulary.say(stage.aim), cases });
    }
    blocks.extend(exercises::section(vocabulary, &stages));
    if let Some(next) = solver.next_method() {
        blocks.push(Block::Paragraph(format!(
            "Once you can solve the cube alone, the method to learn next is {next}: {}.",
            next.title()
        )));
    }
    blocks.extend([Block::Heading("Summary".into()), Block::Summary(summary)]);
    Document { title: format!("A guide to the {size}: the {solver} method"), blocks }
}

/// From above and from below, since a goal is seldom all on one side.
fn goal(stage: &StageOutline) -> Vec<Figure> {
    let seen = |(level, caption): (Face, &str)| {
        let angle = Angle::Corner { level, side: Face::Right };
        Figure { diagram: Diagram { angle, ..stage.goal.clone() }, caption: caption.into() }
    };
    [(Face::Up, "The goal"), (Face::Down, "Seen from below")].map(seen).into()
}
