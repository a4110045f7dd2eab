//! Walks through a method from one start, and writes down each step for the learner.

use itertools::Itertools;

use super::board::{BoardPermutation, MethodBoard};
use super::prepared::{Manoeuvre, PreparedMethod, PreparedTask, StickerGoal, Unit};
use super::recipe::{AlgorithmRecipe, Condition, MethodStyle, Pace};
use super::search::{Path, TaskSearch};
use super::start::MethodStart;
use crate::cube::{Face, Rotation, Spot, Turn, merged};
use crate::solver::{ColourPhrase, Solution, SolveError, Stage, Step, TurnGroup, place};

pub const SHORTCUT: &str = "Several pieces are a turn or two from home: put them there first.";
const LINE_UP: &str =
    "The marked pieces are in order: turn their layer until it lines up with the rest.";
const DETOUR_SPIN: &str =
    "The marked piece cannot go home in one go. Turn the whole cube to have it at the {to}.";
const DETOUR_SETUP: &str = "The marked piece needs several algorithms. Set up the first.";
const BY_SIGHT: &str = "By sight";
const MORE_FOLLOWS: &str = " More will follow.";

/// Through the first so many stages.
pub fn through(
    prepared: &PreparedMethod,
    start: &MethodStart,
    stage_count: usize,
    check_cancelled: impl Fn() -> Result<(), SolveError>,
) -> Result<Solution, SolveError> {
    let mut walk = Walk::new(prepared, start);
    // The shortcut comes before all else, and is listed with the first stage that it mends.
    let (mended, astray) = prepared.first_unfinished(&start.position);
    walk.set_up(SHORTCUT, &astray, &start.shortcut);
    let mut stages = Vec::new();
    for (index, (recipe, tasks)) in prepared.stages.iter().take(stage_count).enumerate() {
        walk.cases = recipe.cases();
        for task in tasks {
            check_cancelled()?;
            walk.finish(task).ok_or(SolveError::Stuck)?;
        }
        let steps = if index < mended { Vec::new() } else { std::mem::take(&mut walk.steps) };
        stages.push(Stage { name: recipe.name, aim: recipe.aim, steps });
    }
    Ok(Solution { stages })
}

/// The turns that do the first so many tasks, and the start that they leave for the rest.
pub fn partly(
    prepared: &PreparedMethod,
    start: &MethodStart,
    tasks: usize,
) -> Option<(Vec<Turn>, MethodStart)> {
    let mut walk = Walk::new(prepared, start);
    prepared.tasks().take(tasks).try_for_each(|(_, task)| walk.finish(task))?;
    let Walk { position, holding, steps, .. } = walk;
    let turns = steps.into_iter().flat_map(|step| step.turns).collect();
    Some((turns, MethodStart { position, holding, shortcut: Vec::new(), ..*start }))
}

/// The steps that finish one more unit of a stage's first task, which `is_chosen` picks.
pub fn one_unit(
    prepared: &PreparedMethod,
    start: &MethodStart,
    stage: usize,
    is_chosen: impl Fn(&Unit) -> bool,
) -> Option<Vec<Step>> {
    let mut walk = Walk::new(prepared, start);
    let mut earlier = prepared.tasks().take_while(|&(own, _)| own < stage);
    earlier.try_for_each(|(_, task)| walk.finish(task))?;
    let (recipe, tasks) = prepared.stages.get(stage)?;
    let task = tasks.first()?;
    let (done, wanted): (Vec<&Unit>, Vec<&Unit>) =
        task.units.iter().partition(|unit| walk.is_done(unit));
    let placed: Vec<StickerGoal> = done.into_iter().flat_map(Unit::to_keep).copied().collect();
    walk.cases = recipe.cases();
    walk.advance(task, &placed, &[wanted.into_iter().find(|unit| is_chosen(unit))?])?;
    Some(walk.steps)
}

struct Walk<'a> {
    board: &'a MethodBoard,
    style: MethodStyle,
    position: BoardPermutation,
    /// Of each face of the home frame.
    colours: [Face; 6],
    holding: Rotation,
    kept: Vec<StickerGoal>,
    /// Of the current stage.
    steps: Vec<Step>,
    /// The names of the current stage's cases.
    cases: Vec<&'static str>,
    /// The case that is being set up or solved.
    case: Option<usize>,
}

impl<'a> Walk<'a> {
    fn new(prepared: &'a PreparedMethod, start: &MethodStart) -> Self {
        Self {
            board: &prepared.board,
            style: prepared.method.style,
            position: start.position,
            colours: start.colours,
            holding: start.holding,
            kept: prepared.anchors.iter().flat_map(Unit::to_keep).copied().collect(),
            steps: Vec::new(),
            cases: Vec::new(),
            case: None,
        }
    }

    fn finish(&mut self, task: &PreparedTask) -> Option<()> {
        // Every round finishes at least one more unit.
        for _ in 0..=task.quota() {
            let (done, wanted): (Vec<&Unit>, Vec<&Unit>) =
                task.units.iter().partition(|unit| self.is_done(unit));
            let placed = done.iter().take(task.quota()).flat_map(|unit| unit.to_keep()).copied();
            if done.len() >= task.quota() {
                self.kept.extend(placed);
                return Some(());
            }
            self.advance(task, &placed.collect::<Vec<_>>(), &wanted)?;
        }
        None
    }

    fn is_done(&self, unit: &Unit) -> bool {
        unit.is_done(self.board, &self.position)
    }

    /// Finishes one or more of the wanted units.
    fn advance(
        &mut self,
        task: &PreparedTask,
        placed: &[StickerGoal],
        wanted: &[&Unit],
    ) -> Option<()> {
        let holding = (self.style == MethodStyle::Teaching).then_some(self.holding);
        let (board, position, kept) = (self.board, &self.position.clone(), &self.kept.clone());
        let search = TaskSearch { board, task, position, kept, placed, holding };
        let all: Vec<&Unit> = task.units.iter().collect();
        if let (Pace::Together, Some(sight)) = (task.recipe.pace, &task.recipe.by_sight) {
            let turns = search.all_by_sight(sight.most_turns)?;
            self.take_grip(task, self.holding, &all);
            self.turn(sight.why, &all, BY_SIGHT, &turns);
        } else if task.recipe.pace == Pace::Together {
            let path = TaskSearch { placed: &[], ..search }.by_algorithms(&all, u32::MAX)?;
            self.follow(task, &path, &all);
        } else if let Some((sight, manoeuvres)) =
            task.recipe.by_sight.as_ref().zip(search.by_sight(wanted))
        {
            let turns = turns_of(&manoeuvres);
            let after = position.then(&board.permutation(&turns));
            let unit = *wanted.iter().find(|unit| unit.is_done(board, &after))?;
            self.take_grip(task, self.holding, &[unit]);
            self.turn(sight.why, &[unit], BY_SIGHT, &turns);
        } else {
            let mut easiest: Option<(Path, &Unit)> = None;
            for &unit in wanted {
                let limit = easiest.as_ref().map_or(u32::MAX, |(path, _)| path.cost);
                easiest = search.by_algorithms(&[unit], limit).map(|path| (path, unit)).or(easiest);
            }
            let (path, unit) = easiest?;
            self.follow(task, &path, &[unit]);
        }
        Some(())
    }

    /// Writes a path as rotations, set-ups and whole algorithms.
    fn follow(&mut self, task: &PreparedTask, path: &Path, units: &[&Unit]) {
        let recipe = task.recipe;
        let mut to_come =
            path.manoeuvres.iter().filter(|manoeuvre| manoeuvre.algorithm.is_some()).count();
        for run in path.manoeuvres.split_inclusive(|manoeuvre| manoeuvre.algorithm.is_some()) {
            let Some((last, setups)) = run.split_last() else { continue };
            let Some((algorithm, needed)) = last.algorithm else {
                self.take_grip(task, self.holding, units);
                self.turn(LINE_UP, units, "Line-up", &merged(turns_of(run)));
                continue;
            };
            to_come -= 1;
            let is_detour = to_come > 0;
            // As a detour, an algorithm is made in a position that its picture does not show.
            let is_pictured = !is_detour || !algorithm.then.is_empty();
            self.case = self.cases.iter().position(|&name| is_pictured && name == algorithm.name);
            let setups = turns_of(setups);
            let spin_why = recipe.spin_why.replace("{ready}", algorithm.ready);
            let why = algorithm.detour_why.filter(|_| is_detour).unwrap_or(algorithm.why);
            let mut why = why.replace("{case}", algorithm.name);
            if recipe.pace == Pace::Together {
                // The set-up shows the pattern; the rotation then brings it round.
                let units = &self.changed(units, &setups, last);
                self.take_grip(task, needed, units);
                self.set_up(recipe.setup_why, units, &setups);
                self.spin(&spin_why, units, needed);
                let is_unexplained = !is_pictured && algorithm.detour_why.is_none();
                if is_unexplained && self.style == MethodStyle::Teaching {
                    why += MORE_FOLLOWS;
                }
                self.make(&why, units, algorithm, &last.turns);
            } else {
                let spin_why = match is_detour {
                    true if algorithm.frees() => {
                        format!("Turn the whole cube so that {}.", algorithm.ready)
                    }
                    true => DETOUR_SPIN.into(),
                    false => spin_why,
                };
                let setup_why = if is_detour { DETOUR_SETUP } else { recipe.setup_why };
                self.take_grip(task, needed, units);
                self.spin(&spin_why, units, needed);
                self.set_up(setup_why, units, &setups);
                self.make(&why, units, algorithm, &last.turns);
            }
            self.case = None;
        }
    }

    /// The units that an algorithm changes as far as their goal goes, or else the unfinished ones.
    fn changed<'u>(
        &self,
        units: &[&'u Unit],
        setups: &[Turn],
        algorithm: &Manoeuvre,
    ) -> Vec<&'u Unit> {
        let board = self.board;
        let before = self.position.then(&board.permutation(setups));
        let changes = |unit: &&Unit| {
            let from = before.of(unit.sticker());
            let to = algorithm.permutation.of(from);
            match unit.goal {
                Condition::Placed => board.piece(from) != board.piece(to),
                Condition::Facing => board.spot(from).face != board.spot(to).face,
                _ => from != to,
            }
        };
        let changed: Vec<&Unit> = units.iter().copied().filter(changes).collect();
        let unfinished = units.iter().copied().filter(|unit| !self.is_done(unit));
        if changed.is_empty() { unfinished.collect() } else { changed }
    }

    /// Holds the cube as the task asks, by the smallest rotation; `next` breaks a tie.
    fn take_grip(&mut self, task: &PreparedTask, next: Rotation, units: &[&Unit]) {
        self.rotate(task.recipe.grip.why, units, task.nearest_holding(self.holding, next));
    }

    /// Faces an algorithm, in the methods that do.
    fn spin(&mut self, why: &str, units: &[&Unit], holding: Rotation) {
        if self.style == MethodStyle::Teaching {
            self.rotate(why, units, holding);
        }
    }

    fn rotate(&mut self, why: &str, units: &[&Unit], holding: Rotation) {
        if holding != self.holding {
            let turns = self.holding.to(holding).turns(self.board.size);
            let group = TurnGroup::once(TurnGroup::ROTATION, turns);
            self.record(why, units, group, self.position, holding);
        }
    }

    fn set_up(&mut self, why: &str, units: &[&Unit], turns: &[Turn]) {
        self.turn(why, units, TurnGroup::SET_UP, &merged(turns.iter().copied()));
    }

    fn make(&mut self, why: &str, units: &[&Unit], algorithm: &AlgorithmRecipe, turns: &[Turn]) {
        let name = if algorithm.called.is_empty() { algorithm.name } else { algorithm.called };
        self.turn(why, units, name, turns);
        if let Some(step) = self.steps.last_mut() {
            step.groups = TurnGroup::split(name, algorithm.turns, &step.turns);
        }
    }

    /// Makes turns that are given in the home frame.
    fn turn(&mut self, why: &str, units: &[&Unit], name: &'static str, turns: &[Turn]) {
        if !turns.is_empty() {
            let as_held =
                turns.iter().map(|&turn| self.holding.turn(self.board.size, turn)).collect();
            let position = self.position.then(&self.board.permutation(turns));
            self.record(why, units, TurnGroup::once(name, as_held), position, self.holding);
        }
    }

    /// Adds the step that leads to a new position and holding.
    fn record(
        &mut self,
        why: &str,
        units: &[&Unit],
        group: TurnGroup,
        position: BoardPermutation,
        holding: Rotation,
    ) {
        // The stickers of each of the units' pieces, as the learner holds the cube.
        let pieces = |position: &BoardPermutation, holding: Rotation| -> Vec<Vec<Spot>> {
            let points = units.iter().flat_map(|unit| unit.stickers()).map(|it| position.of(it));
            let spots = points.map(|point| holding.spot(self.board.size, self.board.spot(point)));
            spots.map(|spot| self.board.size.piece_spots(spot).collect()).collect()
        };
        let (from, to) = (pieces(&self.position, self.holding), pieces(&position, holding));
        let homes = |holding| pieces(&BoardPermutation::IDENTITY, holding);
        let why = why.replace("{from}", &places(&from)).replace("{to}", &places(&to));
        let why = why.replace("{home}", &places(&homes(holding)));
        let has_a_place = |unit: &&Unit| matches!(unit.goal, Condition::Solved | Condition::Placed);
        let target =
            if units.iter().all(has_a_place) { homes(self.holding).concat() } else { Vec::new() };
        self.steps.push(Step {
            phrases: self.phrases(&why, units, holding),
            why,
            turns: group.turns.clone(),
            groups: vec![group],
            pieces: from.concat(),
            target,
            case: self.case,
            first: Some(self.colours[Face::Up.index()]),
        });
        (self.position, self.holding) = (position, holding);
    }

    fn phrases(&self, why: &str, units: &[&Unit], holding: Rotation) -> Vec<ColourPhrase> {
        let colour = |home: Face| self.colours[home.index()];
        let on = |face| colour(holding.inverse().face(face));
        let mut phrases = vec![
            ColourPhrase::new("the top colour", "{}", on(Face::Up)),
            ColourPhrase::new("top colour", "{}", on(Face::Up)),
            ColourPhrase::new("the bottom colour", "{}", on(Face::Down)),
            ColourPhrase::new("matching centre", "{} centre", on(Face::Front)),
        ];
        phrases.extend(ColourPhrase::of_layers(colour(Face::Up), colour(Face::Down)));
        if let [unit] = units {
            let colours =
                self.board.piece_spots(unit.sticker()).map(|it| colour(it.face)).collect();
            phrases.extend(ColourPhrase::of_piece(why, colours));
        }
        phrases
    }
}

fn turns_of(manoeuvres: &[&Manoeuvre]) -> Vec<Turn> {
    manoeuvres.iter().flat_map(|manoeuvre| manoeuvre.turns.iter().copied()).collect()
}

/// "top front right", or "front left and front right".
fn places(pieces: &[Vec<Spot>]) -> String {
    let place = |piece: &Vec<Spot>| {
        let spots = place::in_spoken_order(piece.iter().copied());
        spots.iter().map(|spot| place::face_name(spot.face)).join(" ")
    };
    pieces.iter().map(place).dedup().join(" and ")
}
