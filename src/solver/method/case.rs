//! A recipe's cases as positions: each is where its algorithm leads from.

use super::diagrams::{Illustrator, Pose, hidden};
use super::prepared::{Manoeuvre, PreparedMethod, PreparedTask, Unit, parse};
use super::recipe::{AlgorithmUse, Pace};
use crate::cube::{Angle, Cube, Diagram, Face, Size, Turn};
use crate::notation::{self, invert};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StageOutline {
    pub name: &'static str,
    pub aim: &'static str,
    /// Paragraphs, in which `{first}` and `{last}` stand for the colours of those layers.
    pub tips: Vec<&'static str>,
    pub goal: Diagram,
    pub cases: Vec<Case>,
    /// Whether its algorithm undoes the stage before it, which is then done again.
    pub reopens_previous: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Case {
    pub name: &'static str,
    /// Its cube is the position, held ready for the algorithm.
    pub diagram: Diagram,
    /// Where the first layer is.
    pub first_layer: Face,
    /// Whether the same case may lie in other slices, so that the picture is only one of many.
    pub is_example: bool,
    pub algorithm: Written,
    /// What then finishes this position; empty if the algorithm does.
    pub then: Written,
    /// How to know it; empty if the picture says it all. May name colours as the tips do.
    pub spot: &'static str,
    /// Completes "Hold it so that"; empty if the picture says it all.
    pub ready: &'static str,
    pub why: &'static str,
}

impl Case {
    /// All the way to the goal.
    pub fn turns(&self) -> Vec<Turn> {
        [self.algorithm.turns.as_slice(), &self.then.turns].concat()
    }
}

/// Turns, and their text in standard notation with the brackets that help to remember them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Written {
    pub turns: Vec<Turn>,
    pub text: String,
}

impl Written {
    pub(super) fn new(text: &str, size: Size) -> Self {
        Self { turns: parse(text, size), text: text.trim().into() }
    }
}

/// `solved` has the first layer on top.
pub fn outlines(prepared: &PreparedMethod, solved: Cube) -> Option<Vec<StageOutline>> {
    let illustrator = Illustrator { prepared, solved };
    let outline = |stage: usize| {
        let (recipe, _) = prepared.stages[stage];
        let cases = recipe.cases().into_iter().map(|name| illustrator.case(stage, name));
        Some(StageOutline {
            name: recipe.name,
            aim: recipe.aim,
            tips: recipe.tips.to_vec(),
            goal: illustrator.goal(stage)?,
            cases: cases.collect::<Option<_>>()?,
            reopens_previous: false,
        })
    };
    (0..prepared.stages.len()).map(outline).collect()
}

impl Illustrator<'_> {
    /// The case as it arises in the first task, and on the first side, that it fits.
    fn case(&self, stage: usize, name: &str) -> Option<Case> {
        let tasks = self.prepared.tasks().enumerate().filter(|(_, (own, _))| *own == stage);
        let mut ways = tasks.flat_map(|(index, (_, task))| {
            task.algorithms.iter().map(move |manoeuvre| (index, task, manoeuvre))
        });
        ways.find_map(|(index, task, manoeuvre)| {
            let (algorithm, holding) = manoeuvre.algorithm.filter(|(one, _)| one.name == name)?;
            let (board, size) = (&self.prepared.board, self.solved.size());
            let closing = self.closing(index, task, manoeuvre);
            let mut backwards = [invert(closing), manoeuvre.backwards()].concat();
            let pose = |turns: &[Turn]| Pose { position: board.permutation(turns), holding };
            let opening = self.opening(task, manoeuvre, &pose(&backwards));
            backwards.extend(invert(opening));
            let pose = pose(&backwards);
            let is_due = self.prepared.tasks_done(&pose.position)? >= index;
            if !is_due || self.subjects(task, manoeuvre, &pose).is_empty() {
                return None;
            }
            let cube = self.solved.after(backwards).rotated(holding);
            let [opening, closing] = [opening, closing].map(|turns| {
                let as_held = turns.iter().map(|&turn| holding.turn(size, turn));
                notation::write(&Vec::from_iter(as_held), size)
            });
            Some(Case {
                name: algorithm.name,
                diagram: self.diagram(cube, index, task, manoeuvre, &pose),
                first_layer: holding.face(Face::Up),
                is_example: false,
                algorithm: Written::new(&format!("{opening} {} {closing}", algorithm.turns), size),
                then: Written::new(algorithm.then, size),
                spot: algorithm.spot,
                ready: algorithm.ready,
                why: if algorithm.because.is_empty() { algorithm.why } else { algorithm.because },
            })
        })
    }

    /// The set-up turn before an algorithm that lets a pair be pictured in full view: the corner
    /// above its slot or, failing that, the edge in front.
    fn opening<'t>(
        &self,
        task: &'t PreparedTask,
        manoeuvre: &Manoeuvre,
        ready: &Pose,
    ) -> &'t [Turn] {
        let board = &self.prepared.board;
        let subjects = self.subjects(task, manoeuvre, ready);
        let pair = subjects.first().filter(|unit| unit.is_corner_and_edge(board));
        let Some(pair) = pair.filter(|_| manoeuvre.then.is_empty()) else { return &[] };
        let unseen = |turns: &&[Turn]| -> Vec<usize> {
            let position = ready.position.then(&board.permutation(&invert(turns)));
            let pieces = pair.stickers().map(|sticker| self.piece(position.of(sticker), ready));
            pieces.map(|spots| hidden(&spots.collect::<Vec<_>>(), Angle::USUAL)).collect()
        };
        setups(task).min_by_key(unseen).unwrap_or_default()
    }

    /// The set-up turn after an algorithm with which the fewest pieces move in all and, as the
    /// G perms are known, no more edges than corners.
    fn closing<'t>(
        &self,
        index: usize,
        task: &'t PreparedTask,
        manoeuvre: &Manoeuvre,
    ) -> &'t [Turn] {
        let is_exact = task.recipe.choice == AlgorithmUse::ByCase || !manoeuvre.then.is_empty();
        if task.recipe.pace != Pace::Together || is_exact {
            return &[];
        }
        let board = &self.prepared.board;
        let moved = |turns: &&[Turn]| {
            let whole = manoeuvre.permutation.then(&board.permutation(turns));
            let moved = task.units.iter().filter(|unit| !unit.is_done(board, &whole));
            let (corners, edges): (Vec<&Unit>, Vec<&Unit>) =
                moved.partition(|unit| board.piece_spots(unit.sticker()).count() == 3);
            let spoils = self.prepared.tasks_done(&whole) < Some(index);
            (spoils, corners.len() + edges.len(), corners.len().abs_diff(edges.len()))
        };
        setups(task).min_by_key(moved).unwrap_or_default()
    }
}

/// No turn at all, and then each of a task's set-up turns.
fn setups(task: &PreparedTask) -> impl Iterator<Item = &[Turn]> {
    std::iter::once(&[][..]).chain(task.setups.iter().map(|setup| setup.turns.as_slice()))
}
