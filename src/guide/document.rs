//! What a guide is made of.

use crate::cube::{Diagram, Turn};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Document {
    pub title: String,
    pub blocks: Vec<Block>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Block {
    Heading(String),
    Subheading(String),
    Paragraph(String),
    /// Side by side.
    Pictures(Vec<Figure>),
    Case(CaseCard),
    Exercise(Exercise),
    /// The whole method on one page.
    Summary(Vec<SummaryStage>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Figure {
    pub diagram: Diagram,
    pub caption: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CaseCard {
    /// Its place in the syllabus.
    pub stage: usize,
    pub case: usize,
    pub name: String,
    /// Its cube is the position to set up.
    pub diagram: Diagram,
    /// From that position to the stage's goal.
    pub turns: Vec<Turn>,
    pub spot: String,
    pub hold: String,
    pub algorithm: String,
    /// What is left to do after the algorithm, if anything.
    pub then: Option<String>,
    pub why: String,
}

impl CaseCard {
    pub const ALGORITHM: &str = "Turn";

    /// Its words under their labels, in the order of use.
    pub fn rows(&self) -> Vec<(&'static str, &str)> {
        let mut rows: Vec<(&str, &str)> =
            vec![("Spot", &self.spot), ("Hold", &self.hold), (Self::ALGORITHM, &self.algorithm)];
        rows.extend(self.then.as_deref().map(|then| ("Then", then)));
        rows.push(("Why", &self.why));
        rows
    }

    /// The algorithm, for the summary.
    pub fn in_brief(&self) -> String {
        let more = if self.then.is_some() { ", look again" } else { "" };
        format!("{}{more}", self.algorithm)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Exercise {
    pub question: String,
    /// Its cube is the position to try.
    pub diagram: Diagram,
    /// How to reach that position on a real cube.
    pub setup: String,
    /// One answer.
    pub turns: Vec<Turn>,
    pub answer: String,
}

impl Exercise {
    pub fn rows(&self) -> [(&'static str, &str); 2] {
        [("Set up", &self.setup), ("Answer", &self.answer)]
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SummaryStage {
    pub title: String,
    pub aim: String,
    pub cases: Vec<CaseCard>,
}
