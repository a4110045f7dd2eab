//! A recipe made ready for searching: its text turned into points and shuffles of the home frame.

use super::board::{Board, Point, Points, Shuffle};
use super::recipe::{Algorithm, Chapter, Goal, Method, Pace, Style, Task};
use crate::cube::{Face, Move, Size, Spot, Turn};
use crate::notation::{self, Dialect};
use crate::solver::pieces::Rotation;

/// A sticker, and the points where it satisfies its goal.
#[derive(Clone, Copy)]
pub struct Mark {
    pub sticker: Point,
    pub allowed: Points,
}

/// What the learner places at one time: a piece, or both halves of a 4x4x4 edge.
pub struct Unit {
    pub marks: Vec<Mark>,
    pub goal: Goal,
}

impl Unit {
    /// `at` tells where the mark with a given index lies.
    pub fn is_met(&self, board: &Board, at: impl Fn(usize) -> Point) -> bool {
        match self.goal {
            Goal::Paired => board.side_by_side(at(0), at(1)),
            _ => {
                self.marks.iter().enumerate().all(|(index, mark)| mark.allowed.contains(at(index)))
            }
        }
    }

    /// `locate` tells where a sticker lies.
    pub fn is_done(&self, board: &Board, locate: impl Fn(Point) -> Point) -> bool {
        self.is_met(board, |index| locate(self.marks[index].sticker))
    }

    /// The marks that must hold from now on. A pair needs none: no later turn separates it.
    pub fn to_keep(&self) -> &[Mark] {
        if self.goal == Goal::Paired { &[] } else { &self.marks }
    }
}

/// A set-up turn, or an algorithm in one holding.
pub struct Action {
    pub turns: Vec<Turn>,
    pub shuffle: Shuffle,
    /// As the title counts.
    pub moves: u32,
    pub algorithm: Option<(&'static Algorithm, Rotation)>,
    /// Where the wanted piece must lie beforehand, if that matters.
    pub takes_from: Option<Points>,
}

impl Action {
    pub fn new(board: &Board, turns: Vec<Turn>) -> Self {
        let moves = turns.iter().flat_map(|&turn| Move::making(board.size, turn)).count() as u32;
        Self { shuffle: board.shuffle(&turns), turns, moves, algorithm: None, takes_from: None }
    }
}

/// A task, ready for searching.
pub struct Job {
    pub task: &'static Task,
    pub units: Vec<Unit>,
    /// The ways to hold the cube that the grip allows.
    pub holdings: Vec<Rotation>,
    pub by_sight: Vec<Action>,
    pub setups: Vec<Action>,
    pub algorithms: Vec<Action>,
}

impl Job {
    fn new(task: &'static Task, style: Style, board: &Board) -> Self {
        let size = board.size;
        let grip = Rotation::of(&parse(task.grip.rotation, size));
        let spins = Rotation::generated_by(&parse(task.grip.spins, size));
        let holdings: Vec<Rotation> = spins.into_iter().map(|spin| grip.then(spin)).collect();
        let action = |turns: &[Turn], holding: Rotation| {
            Action::new(
                board,
                turns.iter().map(|&turn| holding.inverse().turn(size, turn)).collect(),
            )
        };
        let every_angle = |layers: &str| -> Vec<Action> {
            let angles =
                |turn: Turn| [1, 3, 2].map(|n| Turn::new(size, turn.axis(), turn.layers(), n));
            let turns = parse(layers, size).into_iter().flat_map(angles).flatten();
            turns.map(|turn| action(&[turn], grip)).collect()
        };
        let mut algorithms = Vec::new();
        for algorithm in task.algorithms {
            let turns = parse(algorithm.turns, size);
            let held = |&holding| {
                let stickers = |place| {
                    units(board, place, Goal::Placed, holding)
                        .into_iter()
                        .flat_map(|unit| unit.marks)
                };
                let takes_from = algorithm
                    .takes_from
                    .map(|place| stickers(place).flat_map(|mark| mark.allowed.iter()).collect());
                Action {
                    algorithm: Some((algorithm, holding)),
                    takes_from,
                    ..action(&turns, holding)
                }
            };
            for action in holdings.iter().map(held) {
                // Where the cube is not rotated, one holding for each effect is enough.
                let repeats = |other: &Action| other.shuffle == action.shuffle;
                if style == Style::Teaching || !algorithms.iter().any(repeats) {
                    algorithms.push(action);
                }
            }
        }
        Self {
            task,
            units: units(board, task.pieces, task.goal, grip),
            by_sight: every_angle(task.by_sight.as_ref().map_or("", |sight| sight.layers)),
            setups: every_angle(task.setups),
            holdings,
            algorithms,
        }
    }

    /// How many of the units must be done.
    pub fn quota(&self) -> usize {
        self.units.len() - usize::from(self.task.pace == Pace::AllButOne)
    }
}

/// A method, ready for searching.
pub struct Course<'a> {
    pub method: &'static Method,
    pub board: &'a Board,
    pub anchors: Vec<Unit>,
    pub stages: Vec<(&'static Chapter, Vec<Job>)>,
}

impl<'a> Course<'a> {
    pub fn new(method: &'static Method, board: &'a Board, orient: bool) -> Self {
        let applies =
            |stage: &&Chapter| orient || stage.tasks.iter().all(|t| t.goal != Goal::Upright);
        let jobs = |stage: &Chapter| {
            stage.tasks.iter().map(|task| Job::new(task, method.style, board)).collect()
        };
        let stages =
            method.stages.iter().filter(applies).map(|stage| (stage, jobs(stage))).collect();
        let anchors = units(board, method.anchors, Goal::Solved, Rotation::NONE);
        Self { method, board, anchors, stages }
    }

    /// How many units are done, up to the first unfinished task; none if an anchor is wrong.
    pub fn progress(&self, locate: impl Fn(Point) -> Point) -> Option<usize> {
        let is_done = |unit: &&Unit| unit.is_done(self.board, &locate);
        if !self.anchors.iter().all(|anchor| is_done(&anchor)) {
            return None;
        }
        let mut total = 0;
        for job in self.stages.iter().flat_map(|(_, jobs)| jobs) {
            let done = job.units.iter().filter(is_done).take(job.quota()).count();
            total += done;
            if done < job.quota() {
                break;
            }
        }
        Some(total)
    }

    /// The first stage with work to do, and the units of that work.
    pub fn first_unfinished(&self, locate: impl Fn(Point) -> Point) -> (usize, Vec<&Unit>) {
        let is_astray = |unit: &&Unit| !unit.is_done(self.board, &locate);
        let anchors: Vec<&Unit> = self.anchors.iter().filter(is_astray).collect();
        if anchors.is_empty() {
            for (index, (_, jobs)) in self.stages.iter().enumerate() {
                for job in jobs {
                    let astray: Vec<&Unit> = job.units.iter().filter(is_astray).collect();
                    if job.units.len() - astray.len() < job.quota() {
                        return (index, astray);
                    }
                }
            }
        }
        (0, anchors)
    }
}

fn parse(text: &str, size: Size) -> Vec<Turn> {
    notation::parse(text, Dialect::Wca, size).expect("a recipe's turns suit its cube")
}

fn units(board: &Board, names: &str, goal: Goal, grip: Rotation) -> Vec<Unit> {
    let mut units = Vec::new();
    for name in names.split_whitespace() {
        let spots = spots_named(board.size, name).map(|spot| grip.inverse().spot(board.size, spot));
        let marks: Vec<Mark> = spots.map(|spot| mark(board, spot, goal)).collect();
        // The four pieces of a 4x4x4 centre are placed separately.
        let per_unit = if name.len() == 1 { 1 } else { marks.len() };
        units.extend(marks.chunks(per_unit).map(|marks| Unit { marks: marks.to_vec(), goal }));
    }
    units
}

/// The stickers on the first-named face of the pieces that touch just the named faces.
fn spots_named(size: Size, name: &str) -> impl Iterator<Item = Spot> {
    let named = move |face: Face| name.contains(face.letter());
    size.spots().filter(move |&spot| {
        let stickers = || size.spots_of(size.piece(spot));
        name.starts_with(spot.face.letter())
            && stickers().count() == name.len()
            && stickers().all(|sticker| named(sticker.face))
    })
}

fn mark(board: &Board, home: Spot, goal: Goal) -> Mark {
    let size = board.size;
    let sticker = if goal == Goal::Upright { board.line_point(home) } else { board.point(home) };
    let stickers_of = |spot| size.spots_of(size.piece(spot));
    let alike = |spot: &Spot| stickers_of(*spot).count() == stickers_of(home).count();
    let point = |spot| board.point(spot);
    let allowed = match goal {
        Goal::Solved | Goal::Upright => [sticker].into_iter().collect(),
        Goal::Placed => stickers_of(home).map(point).collect(),
        Goal::Facing => size.spots_on(home.face).filter(alike).map(point).collect(),
        Goal::Paired => size.spots().filter(alike).map(point).collect(),
    };
    Mark { sticker, allowed }
}
