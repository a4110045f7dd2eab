//! A recipe made ready for searching: its text as points and permutations of the home frame.

use itertools::Itertools;

use super::board::{BoardPermutation, BoardPoint, MethodBoard, PointSet};
use super::recipe::{
    AlgorithmRecipe, Condition, Method, MethodStyle, Pace, StageRecipe, TaskRecipe,
};
use crate::cube::{Face, Move, Puzzle, Rotation, Size, Spot, Turn, unrotated};
use crate::notation::{self, Dialect};

/// A sticker, and the points where it satisfies its goal.
#[derive(Clone, Copy)]
pub struct StickerGoal {
    pub sticker: BoardPoint,
    pub allowed: PointSet,
}

/// What the learner places at one time: a piece, a pair, or both halves of a 4x4x4 edge.
pub struct Unit {
    pub marks: Vec<StickerGoal>,
    pub goal: Condition,
}

impl Unit {
    /// The first of its marks' stickers, by which it is known.
    pub fn sticker(&self) -> BoardPoint {
        self.marks[0].sticker
    }

    pub fn stickers(&self) -> impl Iterator<Item = BoardPoint> {
        self.marks.iter().map(|mark| mark.sticker)
    }

    /// `at` tells where the mark with a given index lies.
    pub fn is_met(&self, board: &MethodBoard, at: impl Fn(usize) -> BoardPoint) -> bool {
        match self.goal {
            Condition::Paired => board.side_by_side(at(0), at(1)),
            _ => {
                self.marks.iter().enumerate().all(|(index, mark)| mark.allowed.contains(at(index)))
            }
        }
    }

    pub fn is_done(&self, board: &MethodBoard, position: &BoardPermutation) -> bool {
        self.is_met(board, |index| position.of(self.marks[index].sticker))
    }

    pub fn is_corner_and_edge(&self, board: &MethodBoard) -> bool {
        !self.stickers().map(|sticker| board.piece_spots(sticker).count()).all_equal()
    }

    /// The marks that must hold from now on. A pair needs none: no later turn separates it.
    pub fn to_keep(&self) -> &[StickerGoal] {
        if self.goal == Condition::Paired { &[] } else { &self.marks }
    }
}

/// A set-up turn, or an algorithm in one holding.
pub struct Manoeuvre {
    pub turns: Vec<Turn>,
    pub permutation: BoardPermutation,
    /// As the title counts.
    pub moves: u32,
    pub algorithm: Option<(&'static AlgorithmRecipe, Rotation)>,
    /// Where the wanted piece must lie beforehand, if that matters.
    pub takes_from: Option<PointSet>,
    /// Whether the search can do without it, since an earlier one has the same effect.
    pub is_repeat: bool,
    /// What finishes the algorithm's case.
    pub then: Vec<Turn>,
    /// The algorithm together with that.
    pub whole_case: BoardPermutation,
}

impl Manoeuvre {
    pub fn new(board: &MethodBoard, turns: Vec<Turn>) -> Self {
        let moves = turns.iter().flat_map(|&turn| Move::making(board.size, turn)).count() as u32;
        let permutation = board.permutation(&turns);
        Self {
            permutation,
            whole_case: permutation,
            turns,
            moves,
            algorithm: None,
            takes_from: None,
            is_repeat: false,
            then: Vec::new(),
        }
    }

    /// The turns that lead from the goal to the algorithm's case.
    pub fn backwards(&self) -> Vec<Turn> {
        notation::invert(&[self.turns.as_slice(), &self.then].concat())
    }
}

/// A task, ready for searching.
pub struct PreparedTask {
    pub recipe: &'static TaskRecipe,
    pub units: Vec<Unit>,
    /// The ways to hold the cube that the grip allows.
    pub holdings: Vec<Rotation>,
    pub by_sight: Vec<Manoeuvre>,
    pub setups: Vec<Manoeuvre>,
    pub algorithms: Vec<Manoeuvre>,
}

impl PreparedTask {
    fn new(task: &'static TaskRecipe, style: MethodStyle, board: &MethodBoard) -> Self {
        let size = board.size;
        let grip = Rotation::of(&parse(task.grip.rotation, size));
        let spins = Rotation::generated_by(&parse(task.grip.spins, size));
        let holdings: Vec<Rotation> = spins.into_iter().map(|spin| grip.then(spin)).collect();
        let manoeuvre = |turns: &[Turn], holding: Rotation| {
            let at_home = turns.iter().map(|&turn| holding.inverse().turn(size, turn));
            Manoeuvre::new(board, at_home.collect())
        };
        let every_angle = |layers: &str| -> Vec<Manoeuvre> {
            let angles =
                |turn: Turn| [1, 3, 2].map(|n| Turn::new(size, turn.axis(), turn.layers(), n));
            let turns = parse(layers, size).into_iter().flat_map(angles).flatten();
            turns.map(|turn| manoeuvre(&[turn], grip)).collect()
        };
        let mut algorithms = Vec::new();
        for algorithm in task.algorithms {
            let turns = parse(algorithm.turns, size);
            let then = unrotated(size, &parse(algorithm.then, size));
            for &holding in &holdings {
                let points_of = |place| {
                    let units = units(board, place, Condition::Placed, holding);
                    units
                        .iter()
                        .flat_map(|unit| &unit.marks)
                        .flat_map(|it| it.allowed.iter())
                        .collect()
                };
                let (plain, then) = (manoeuvre(&turns, holding), manoeuvre(&then, holding));
                // Where the cube is not rotated, one holding for each effect is enough.
                let repeats = |other: &Manoeuvre| other.permutation == plain.permutation;
                algorithms.push(Manoeuvre {
                    algorithm: Some((algorithm, holding)),
                    takes_from: algorithm.takes_from.map(points_of),
                    is_repeat: style != MethodStyle::Teaching && algorithms.iter().any(repeats),
                    whole_case: plain.permutation.then(&then.permutation),
                    then: then.turns,
                    ..plain
                });
            }
        }
        Self {
            recipe: task,
            units: units(board, task.pieces, task.goal, grip),
            by_sight: every_angle(task.by_sight.as_ref().map_or("", |sight| sight.layers)),
            setups: every_angle(task.setups),
            holdings,
            algorithms,
        }
    }

    /// The way to hold the cube for it that is least effort from `held`; `next` breaks a tie.
    pub fn nearest_holding(&self, held: Rotation, next: Rotation) -> Rotation {
        let effort = |holding: &Rotation| (held.to(*holding).effort(), holding.to(next).effort());
        self.holdings.iter().copied().min_by_key(effort).unwrap_or(held)
    }

    /// Those of all its units.
    pub fn stickers(&self) -> impl Iterator<Item = BoardPoint> {
        self.units.iter().flat_map(Unit::stickers)
    }

    /// How many of the units must be done.
    pub fn quota(&self) -> usize {
        self.units.len() - usize::from(self.recipe.pace == Pace::AllButOne)
    }
}

/// A method, ready for searching.
pub struct PreparedMethod {
    pub method: &'static Method,
    pub board: MethodBoard,
    pub anchors: Vec<Unit>,
    pub stages: Vec<(&'static StageRecipe, Vec<PreparedTask>)>,
}

impl PreparedMethod {
    pub fn new(method: &'static Method, puzzle: Puzzle) -> Self {
        let board = MethodBoard::new(puzzle.size);
        let tasks = |stage: &StageRecipe| {
            stage.tasks.iter().map(|task| PreparedTask::new(task, method.style, &board)).collect()
        };
        let stages = method.stages_for(puzzle).map(|stage| (stage, tasks(stage))).collect();
        let anchors = units(&board, method.anchors, Condition::Solved, Rotation::NONE);
        Self { method, board, anchors, stages }
    }

    /// Every task in order, with the index of its stage.
    pub fn tasks(&self) -> impl Iterator<Item = (usize, &PreparedTask)> {
        let stages = self.stages.iter().enumerate();
        stages.flat_map(|(index, (_, tasks))| tasks.iter().map(move |task| (index, task)))
    }

    /// How many tasks are done, up to the first that is not; none if an anchor is wrong.
    pub fn tasks_done(&self, position: &BoardPermutation) -> Option<usize> {
        let is_done = |unit: &&Unit| unit.is_done(&self.board, position);
        let is_met =
            |task: &PreparedTask| task.units.iter().filter(is_done).count() >= task.quota();
        let done = self.tasks().take_while(|(_, task)| is_met(task)).count();
        self.anchors.iter().all(|anchor| is_done(&anchor)).then_some(done)
    }

    /// How many units are done, up to the first unfinished task; none if an anchor is wrong.
    /// `locate` tells where a sticker lies.
    pub fn progress(&self, locate: impl Fn(BoardPoint) -> BoardPoint) -> Option<usize> {
        let is_done = |unit: &&Unit| unit.is_met(&self.board, |at| locate(unit.marks[at].sticker));
        if !self.anchors.iter().all(|anchor| is_done(&anchor)) {
            return None;
        }
        let mut total = 0;
        for task in self.stages.iter().flat_map(|(_, tasks)| tasks) {
            let done = task.units.iter().filter(is_done).take(task.quota()).count();
            total += done;
            if done < task.quota() {
                break;
            }
        }
        Some(total)
    }

    /// The first stage with work to do, and the units of that work.
    pub fn first_unfinished(&self, position: &BoardPermutation) -> (usize, Vec<&Unit>) {
        let (stage, units) = match self.tasks_done(position).and_then(|it| self.tasks().nth(it)) {
            Some((stage, task)) => (stage, &task.units),
            None => (0, &self.anchors),
        };
        (stage, units.iter().filter(|unit| !unit.is_done(&self.board, position)).collect())
    }
}

pub fn parse(text: &str, size: Size) -> Vec<Turn> {
    notation::parse(text, Dialect::Wca, size).expect("a recipe's turns suit its cube")
}

fn units(board: &MethodBoard, names: &str, goal: Condition, grip: Rotation) -> Vec<Unit> {
    let mut units = Vec::new();
    for name in names.split_whitespace() {
        let spots = name.split('+').flat_map(|piece| spots_named(board.size, piece));
        let spots = spots.map(|spot| grip.inverse().spot(board.size, spot));
        let marks: Vec<StickerGoal> = spots.map(|spot| mark(board, spot, goal)).collect();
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
        name.starts_with(spot.face.letter())
            && size.piece_spots(spot).count() == name.len()
            && size.piece_spots(spot).all(|sticker| named(sticker.face))
    })
}

fn mark(board: &MethodBoard, home: Spot, goal: Condition) -> StickerGoal {
    let size = board.size;
    let sticker =
        if goal == Condition::Upright { board.line_point(home) } else { board.point(home) };
    let alike = |spot: &Spot| size.piece_spots(*spot).count() == size.piece_spots(home).count();
    let point = |spot| board.point(spot);
    let allowed = match goal {
        Condition::Solved | Condition::Upright => [sticker].into_iter().collect(),
        Condition::Placed => size.piece_spots(home).map(point).collect(),
        Condition::Facing => size.spots_on(home.face).filter(alike).map(point).collect(),
        Condition::Paired => size.spots().filter(alike).map(point).collect(),
    };
    StickerGoal { sticker, allowed }
}
