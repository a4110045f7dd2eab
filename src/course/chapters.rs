//! The chapters of a course, and the phases in which help fades.

use super::phase::Phase;
use crate::cube::{Diagram, Face, Puzzle, Turn};
use crate::solver::{Case, FirstColour, Solver, StageOutline, Syllabus};

pub(super) const BASICS: [&str; 2] = ["pieces and turns", "pieces and slices"];
pub(super) const WHOLE_SOLVES: &str = "whole solves";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Basics,
    Stage(usize),
    WholeSolves,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CoursePlace {
    pub method: Solver,
    pub chapter: usize,
    /// None for the chapter's first.
    pub phase: Option<Phase>,
}

#[derive(Debug)]
pub struct Chapter {
    pub name: &'static str,
    pub topic: Topic,
    pub phases: &'static [Phase],
}

#[derive(Debug)]
pub struct Course {
    pub syllabus: Syllabus,
    pub stages: Vec<StageOutline>,
    pub chapters: Vec<Chapter>,
}

fn syllabus(method: Solver, first: FirstColour) -> Option<Syllabus> {
    Syllabus::new(method, Puzzle::plain(method.usual_size()?), first)
}

/// Far cheaper than the course itself. A solver that searches has none.
pub fn chapter_names(method: Solver) -> Vec<&'static str> {
    let Some(syllabus) = syllabus(method, FirstColour::Easiest) else { return Vec::new() };
    let basics = BASICS[usize::from(syllabus.size.longest_side() > 3)];
    [vec![basics], syllabus.stage_names(), vec![WHOLE_SOLVES]].concat()
}

impl Course {
    pub fn new(method: Solver, first: FirstColour) -> Option<Self> {
        use Phase::*;
        let syllabus = syllabus(method, first)?;
        let stages = syllabus.stages();

        let chapter = |(index, name): (usize, &'static str)| {
            let (topic, phases): (_, &[Phase]) = match index.checked_sub(1) {
                None => (Topic::Basics, &[Centres, Edges, Corners, Follow, Alone]),
                Some(stage) if stage >= stages.len() => (Topic::WholeSolves, &[Recall, Alone]),
                Some(stage) => (Topic::Stage(stage), &[Goal, Watch, Follow, Recall, Alone]),
            };
            Chapter { name, topic, phases }
        };
        let chapters = chapter_names(method).into_iter().enumerate().map(chapter).collect();
        Some(Self { syllabus, stages, chapters })
    }

    /// What a chapter ends with.
    pub fn goal(&self, chapter: &Chapter) -> Diagram {
        let solved = Diagram::of(self.syllabus.solved(Face::Up));
        let right = Turn::from_face(self.syllabus.size, Face::Right, 0..=0, 1);
        match chapter.topic {
            Topic::Stage(stage) => self.stages[stage].goal.clone(),
            Topic::Basics => Diagram { turn: right, ..solved },
            Topic::WholeSolves => solved,
        }
    }

    /// The cases to choose among: all, or where they are many, a few with the right one.
    pub fn cards(&self, stage: usize, dealt: Option<usize>) -> &[Case] {
        const MOST: usize = 7;
        const FEW: usize = 4;
        let cases = self.stages.get(stage).map_or(&[][..], |stage| &stage.cases);
        match dealt {
            _ if cases.len() <= MOST => cases,
            Some(case) => cases.chunks(FEW).nth(case / FEW).unwrap_or_default(),
            None => &[],
        }
    }
}
