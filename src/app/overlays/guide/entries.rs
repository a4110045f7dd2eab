//! A guide's blocks as the window shows them, with what a click on each does.

use crate::app::play::Example;
use crate::cube::{Diagram, Turn};
use crate::guide::{Block, CaseCard, Document, Exercise, Figure, SummaryStage};
use crate::input::{CaseSet, DrillChoice};
use crate::solver::Syllabus;

#[derive(Clone)]
pub enum Action {
    /// To an entry.
    Jump(usize),
    Show(Example),
    Drill(DrillChoice),
}

/// An action's place in [`Entries::actions`].
pub type ActionId = usize;

pub enum GuideRow {
    Contents(Vec<(String, ActionId)>),
    Heading(String),
    Subheading(String),
    Paragraph(String),
    Pictures(Vec<(Figure, Option<ActionId>)>),
    Case { card: CaseCard, watch: ActionId, practise: Option<ActionId> },
    Exercise { exercise: Exercise, try_it: ActionId, answer: ActionId },
}

pub struct Entries {
    pub all: Vec<GuideRow>,
    pub actions: Vec<Action>,
}

impl Entries {
    pub fn new(document: Document, syllabus: Option<Syllabus>) -> Self {
        let mut entries = Self { all: vec![GuideRow::Contents(Vec::new())], actions: Vec::new() };
        let mut contents = Vec::new();
        for block in document.blocks {
            if let Block::Heading(heading) = &block {
                contents.push((heading.clone(), entries.offer(Action::Jump(entries.all.len()))));
            }
            entries.add(block, syllabus);
        }
        entries.all[0] = GuideRow::Contents(contents);
        entries
    }

    /// Where a stage begins, or one of its cases.
    pub fn place_of(&self, name: &str, (stage, case): (usize, Option<usize>)) -> Option<usize> {
        self.all.iter().position(|entry| match (entry, case) {
            (GuideRow::Case { card, .. }, Some(case)) => (card.stage, card.case) == (stage, case),
            (GuideRow::Heading(heading), None) => {
                heading.to_lowercase().ends_with(&name.to_lowercase())
            }
            _ => false,
        })
    }

    fn offer(&mut self, action: Action) -> ActionId {
        self.actions.push(action);
        self.actions.len() - 1
    }

    fn example(&mut self, diagram: &Diagram, turns: &[Turn], caption: &str) -> ActionId {
        let (diagram, turns, caption) = (diagram.clone(), turns.to_vec(), caption.to_owned());
        self.offer(Action::Show(Example { diagram, turns, caption }))
    }

    fn add(&mut self, block: Block, syllabus: Option<Syllabus>) {
        let entry = match block {
            Block::Heading(words) => GuideRow::Heading(words),
            Block::Subheading(words) => GuideRow::Subheading(words),
            Block::Paragraph(words) => GuideRow::Paragraph(words),
            Block::Pictures(figures) => {
                let with_turn = |figure: Figure| {
                    let Figure { diagram, caption } = &figure;
                    let action = diagram.turn.map(|turn| self.example(diagram, &[turn], caption));
                    (figure, action)
                };
                GuideRow::Pictures(figures.into_iter().map(with_turn).collect())
            }
            Block::Case(card) => {
                let (stage, case) = (card.stage, Some(card.case));
                let drill = syllabus.map(|syllabus| DrillChoice {
                    syllabus,
                    stage,
                    cases: CaseSet::of(case),
                });
                let practise = drill.map(|drill| self.offer(Action::Drill(drill)));
                let watch = self.example(&card.diagram, &card.turns, &card.name);
                GuideRow::Case { card, watch, practise }
            }
            Block::Exercise(exercise) => {
                let try_it = self.example(&exercise.diagram, &[], &exercise.question);
                let answer = self.example(&exercise.diagram, &exercise.turns, &exercise.answer);
                GuideRow::Exercise { exercise, try_it, answer }
            }
            Block::Summary(stages) => {
                return stages.into_iter().for_each(|stage| self.add_summary(stage));
            }
        };
        self.all.push(entry);
    }

    fn add_summary(&mut self, SummaryStage { title, aim, cases }: SummaryStage) {
        let in_brief = |card: CaseCard| {
            let watch = self.example(&card.diagram, &card.turns, &card.name);
            let caption = format!("{}\n{}", card.name, card.in_brief());
            (Figure { diagram: card.diagram, caption }, Some(watch))
        };
        let pictures = GuideRow::Pictures(cases.into_iter().map(in_brief).collect());
        self.all.extend([GuideRow::Subheading(title), GuideRow::Paragraph(aim), pictures]);
    }
}
