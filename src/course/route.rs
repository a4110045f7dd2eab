//! A solution with the position that it starts from, so that it can be joined on the way.

use crate::cube::Cube;
use crate::solver::{SearchControl, Solution, Solver, Step, Syllabus, TurnGroup};

#[derive(Clone, Debug)]
pub struct Route {
    pub start: Cube,
    pub solution: Solution,
    /// None if it follows no method.
    pub syllabus: Option<Syllabus>,
}

impl Route {
    pub fn new(solver: Solver, start: Cube, solution: Solution) -> Self {
        Self { syllabus: Syllabus::of_solution(solver, &start, &solution), start, solution }
    }

    /// A method's own way, which takes no search worth waiting for.
    pub fn by_method(syllabus: Syllabus, start: &Cube) -> Option<Self> {
        let control = SearchControl::default();
        let solution = syllabus.solver.solve_from(start, Some(syllabus.first), &control).ok()?;
        Some(Self::new(syllabus.solver, start.clone(), solution))
    }

    pub fn steps(&self) -> impl Iterator<Item = (usize, &Step)> {
        let stages = self.solution.stages.iter().enumerate();
        stages.flat_map(|(index, stage)| stage.steps.iter().map(move |step| (index, step)))
    }

    /// The first stage that takes more than a turn or two of preparation.
    pub fn first_work(&self) -> Option<usize> {
        self.steps().find(|(_, step)| !is_preparation(step)).map(|(stage, _)| stage)
    }

    /// How many of its turns lead to a position, if that lies on the way.
    pub fn turns_to(&self, position: &Cube) -> Option<usize> {
        let mut cube = self.start.clone();
        self.solution.turns().position(|turn| {
            let is_there = cube == *position;
            cube.apply(turn);
            is_there
        })
    }

    /// From the step in which a position lies.
    pub fn joined_at(mut self, position: &Cube) -> Option<Self> {
        let mut passed = self.turns_to(position)?;
        while let Some(length) = self.first_length().filter(|&length| length <= passed) {
            self.pass_step();
            passed -= length;
        }
        Some(self)
    }

    fn first_length(&self) -> Option<usize> {
        self.steps().next().map(|(_, step)| step.turns.len())
    }

    pub(super) fn pass_step(&mut self) {
        if let Some(stage) = self.solution.stages.iter_mut().find(|one| !one.steps.is_empty()) {
            self.start = self.start.after(stage.steps.remove(0).turns);
        }
    }

    pub fn through_stage(self, last: usize) -> Self {
        let count = self.steps().take_while(|&(stage, _)| stage <= last).count();
        self.first_steps(count)
    }

    /// Its first algorithm, with what sets that up.
    pub fn through_algorithm(self) -> Self {
        let count = self.steps().take_while(|(_, step)| is_preparation(step)).count();
        self.first_steps(count + 1)
    }

    /// All that follows that.
    pub fn past_algorithm(mut self) -> Self {
        let count = self.steps().take_while(|(_, step)| is_preparation(step)).count();
        (0..=count).for_each(|_| self.pass_step());
        self
    }

    fn first_steps(mut self, mut count: usize) -> Self {
        for stage in &mut self.solution.stages {
            stage.steps.truncate(count);
            count -= stage.steps.len();
        }
        self
    }
}

pub(super) fn is_preparation(step: &Step) -> bool {
    let prepares =
        |group: &TurnGroup| [TurnGroup::SET_UP, TurnGroup::ROTATION].contains(&group.name);
    !step.groups.is_empty() && step.groups.iter().all(prepares)
}
