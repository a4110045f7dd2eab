//! Pictures of goals and cases: which stickers to show, and from where.

use itertools::Itertools;

use super::board::{BoardPermutation, BoardPoint};
use super::prepared::{Manoeuvre, PreparedMethod, PreparedTask, Unit, parse};
use super::recipe::{Condition, Pace};
use crate::cube::{Angle, Cube, Diagram, Face, Rotation, Spot, Turn};

/// Leaves the edges whole, but anywhere.
pub const OUTER_SCRAMBLE: &str = "R U F' L D2 B";

pub struct Illustrator<'a> {
    pub prepared: &'a PreparedMethod,
    /// In the home frame.
    pub solved: Cube,
}

/// A position in the home frame, and how the learner holds it.
pub struct Pose {
    pub position: BoardPermutation,
    pub holding: Rotation,
}

impl Illustrator<'_> {
    pub fn goal(&self, stage: usize) -> Option<Diagram> {
        let tasks = self.prepared.tasks().take_while(|&(own, _)| own <= stage).count();
        let (_, task) = self.prepared.tasks().nth(tasks - 1)?;
        let board = &self.prepared.board;
        // Pieces that need only be in place are shown twisted, as a later stage will find them.
        let leaves_twisted = |turns: &Vec<Turn>| {
            let position = board.permutation(turns);
            self.prepared.tasks_done(&position) >= Some(tasks)
                && task.stickers().any(|sticker| position.of(sticker) != sticker)
        };
        let later =
            self.prepared.tasks().skip(tasks).filter(|_| task.recipe.goal == Condition::Placed);
        let mut examples = later.filter_map(|(_, task)| Some(task.algorithms.first()?.backwards()));
        let turns = match task.recipe.goal {
            Condition::Paired => parse(OUTER_SCRAMBLE, board.size),
            _ => examples.find(leaves_twisted).unwrap_or_default(),
        };
        let pose = Pose { position: board.permutation(&turns), holding: task.holdings[0] };
        let cube = self.solved.after(turns).rotated(pose.holding);
        let mut shown = self.finished(tasks, &pose);
        if task.recipe.goal == Condition::Paired {
            shown.extend(task.stickers().flat_map(|sticker| self.piece(sticker, &pose)));
            shown.sort_unstable();
        }
        let is_below = self.spot(task.units.first()?.sticker(), &pose).face == Face::Down;
        let level = if is_below { Face::Down } else { Face::Up };
        let angle = Angle::Corner { level, side: Face::Right };
        Some(Diagram { shown, angle, ..Diagram::of(cube) })
    }

    pub fn diagram(
        &self,
        cube: Cube,
        index: usize,
        task: &PreparedTask,
        manoeuvre: &Manoeuvre,
        pose: &Pose,
    ) -> Diagram {
        let (board, subjects) = (&self.prepared.board, self.subjects(task, manoeuvre, pose));
        let stickers = || subjects.iter().flat_map(|unit| unit.stickers());
        let lying = |sticker| self.piece(pose.position.of(sticker), pose);
        let marked: Vec<Spot> = stickers().flat_map(lying).collect();
        let goal = task.recipe.goal;
        let travels = |&at: &BoardPoint| board.piece(at) != board.piece(pose.position.of(at));
        let is_whole_layer = task.recipe.pace == Pace::Together && task.recipe.by_sight.is_none();
        // Pairs are all pictured from one side, where their slot needs no pointing out.
        let is_pair = subjects.iter().any(|unit| unit.is_corner_and_edge(board));
        let has_arrows = match goal {
            _ if is_pair => false,
            Condition::Solved | Condition::Placed => {
                !manoeuvre.algorithm.is_some_and(|(one, _)| one.frees())
            }
            Condition::Facing => !is_whole_layer,
            Condition::Upright => true,
            Condition::Paired => false,
        };
        let travellers: Vec<BoardPoint> =
            stickers().filter(|sticker| has_arrows && travels(sticker)).collect();
        let homes: Vec<Spot> =
            travellers.iter().flat_map(|&sticker| self.piece(sticker, pose)).collect();

        let plan = self.common_face(task, pose).filter(|_| is_whole_layer);
        let mut shown = self.finished(index, pose);
        if is_whole_layer {
            // Where pieces only turn on the spot, one colour makes the pattern.
            let is_pattern = plan.is_some() && travellers.is_empty();
            for sticker in task.stickers() {
                shown.retain(|spot| lying(sticker).all(|own| own != *spot));
                let key = self.spot(pose.position.of(sticker), pose);
                shown.extend(lying(sticker).filter(|&spot| !is_pattern || spot == key));
            }
        } else {
            shown.extend(&marked);
            if goal == Condition::Facing {
                shown.extend(task.stickers().flat_map(lying));
            }
        }
        shown.sort_unstable();
        shown.dedup();

        let angle = match plan {
            Some(face) => Angle::Plan(face),
            None if is_pair => Angle::USUAL,
            None => best_angle(&marked, &homes, is_whole_layer, pose),
        };
        let arrow = |&sticker: &BoardPoint| {
            let seen =
                |point| self.piece(point, pose).min_by_key(|spot| obliqueness(angle, spot.face));
            seen(pose.position.of(sticker)).zip(seen(sticker))
        };
        // Across a net, arrows would cover the very stickers that they are about.
        let arrows = travellers.iter().filter(|_| angle != Angle::Net).filter_map(arrow).collect();
        Diagram { cube, shown, marked, arrows, turn: None, angle }
    }

    /// The units that the case is about.
    pub fn subjects<'t>(
        &self,
        task: &'t PreparedTask,
        manoeuvre: &Manoeuvre,
        pose: &Pose,
    ) -> Vec<&'t Unit> {
        let (board, position) = (&self.prepared.board, &pose.position);
        let astray = task.units.iter().filter(|unit| !unit.is_done(board, position));
        if task.recipe.pace == Pace::Together {
            return astray.collect();
        }
        let is_taken = |unit: &&Unit| {
            let mut points = unit.stickers().map(|sticker| position.of(sticker));
            manoeuvre.takes_from.is_none_or(|place| points.any(|point| place.contains(point)))
        };
        astray.filter(is_taken).take(1).collect()
    }

    /// The face that all of a task's pieces belong on.
    fn common_face(&self, task: &PreparedTask, pose: &Pose) -> Option<Face> {
        task.units.iter().map(|unit| self.spot(unit.sticker(), pose).face).all_equal_value().ok()
    }

    /// The stickers that so many tasks have put right, and the centres that they go by.
    fn finished(&self, tasks: usize, pose: &Pose) -> Vec<Spot> {
        let (board, size) = (&self.prepared.board, self.solved.size());
        let mut spots = Vec::new();
        let mut add = |unit: &Unit| {
            for mark in unit.to_keep() {
                let point = pose.position.of(mark.sticker);
                match unit.goal {
                    Condition::Facing => spots.push(self.spot(point, pose)),
                    _ => spots.extend(self.piece(point, pose)),
                }
            }
        };
        self.prepared.anchors.iter().for_each(&mut add);
        for (_, task) in self.prepared.tasks().take(tasks) {
            let is_done = |unit: &&Unit| unit.is_done(board, &pose.position);
            task.units.iter().filter(is_done).take(task.quota()).for_each(&mut add);
        }
        let is_centre = |spot: &Spot| size.piece_spots(*spot).count() == 1;
        // Two centres leave no choice for the others, nor one for its opposite.
        let faces = spots.iter().copied().filter(is_centre).map(|it| it.face).dedup().collect_vec();
        if faces.len() > 1 {
            spots.extend(size.spots().filter(is_centre));
        } else if let ([face], false) = (&faces[..], self.prepared.anchors.is_empty()) {
            spots.extend(size.spots_on(face.opposite()).filter(is_centre));
        }
        spots.into_iter().sorted_unstable().dedup().collect()
    }

    fn spot(&self, point: BoardPoint, pose: &Pose) -> Spot {
        pose.holding.spot(self.solved.size(), self.prepared.board.spot(point))
    }

    /// The stickers of the piece at a point, as the cube is held.
    pub fn piece(&self, point: BoardPoint, pose: &Pose) -> impl Iterator<Item = Spot> + use<> {
        self.solved.size().piece_spots(self.spot(point, pose))
    }
}

/// The corner from which most can be seen of the marked pieces and their places.
fn best_angle(marked: &[Spot], homes: &[Spot], needs_all: bool, pose: &Pose) -> Angle {
    // Once the first layer is at the bottom, nobody looks there.
    let levels = if pose.holding.face(Face::Up) == Face::Down { 1 } else { 2 };
    let corners = [Face::Up, Face::Down]
        .into_iter()
        .take(levels)
        .flat_map(|level| [Face::Right, Face::Left].map(|side| Angle::Corner { level, side }));
    let loss = |&angle: &Angle| (hidden(marked, angle), hidden(homes, angle));
    let best = corners.min_by_key(loss).unwrap_or(Angle::USUAL);
    if needs_all && hidden(marked, best) > 0 { Angle::Net } else { best }
}

pub fn hidden(spots: &[Spot], angle: Angle) -> usize {
    spots.iter().filter(|spot| obliqueness(angle, spot.face) == HIDDEN).count()
}

const HIDDEN: u8 = 3;

/// How badly a face is seen: an arrow ends on the sticker for which this is least.
fn obliqueness(angle: Angle, face: Face) -> u8 {
    match angle {
        Angle::Plan(own) => u8::from(face != own),
        Angle::Net | Angle::Corner { .. } if face == Face::Front => 0,
        Angle::Corner { level, .. } if face == level => 1,
        Angle::Corner { side, .. } if face != side => HIDDEN,
        Angle::Corner { .. } | Angle::Net => 2,
    }
}
