//! The position that a phase of a chapter sets.

use super::basics;
use super::chapters::{Course, Topic};
use super::phase::Phase;
use super::route::{Route, is_preparation};
use crate::cube::{Cube, Face, Random, Rotation, Turn};

/// A longer stage is followed only through its end, so that a chapter is soon done.
const MOST_FOLLOWED: usize = 36;
/// A stage that leaves any one of four pieces out matches its picture once in four draws.
const MOST_DRAWS: usize = 40;

#[derive(Debug)]
pub struct Assignment {
    pub start: Cube,
    /// The one case that the position is of.
    pub case: Option<usize>,
    /// What is to be shown, where planning afresh might show something else.
    pub route: Option<Route>,
}

impl Assignment {
    pub fn at(start: Cube) -> Self {
        Self { start, case: None, route: None }
    }

    fn along(route: Route, case: Option<usize>) -> Self {
        Self { start: route.start.clone(), case, route: Some(route) }
    }

    /// `due` is the case that the learner most needs to see again.
    pub fn deal(
        course: &Course,
        (topic, phase): (Topic, Phase),
        due: Option<usize>,
        random: &mut Random,
    ) -> Option<Self> {
        let (syllabus, solved) = (course.syllabus, course.syllabus.solved(Face::Up));
        let stage = match (topic, phase) {
            (Topic::Stage(stage), _) => stage,
            (Topic::WholeSolves, _) => {
                return Some(Self::at(Cube::scrambled(solved.puzzle(), random)));
            }
            (_, Phase::Follow) => return Some(Self::along(basics::tour(&solved), None)),
            (_, Phase::Alone) => return Some(Self::along(basics::easy_mix(&solved, random), None)),
            (Topic::Basics, _) => return Some(Self::at(solved)),
        };
        if phase == Phase::Goal {
            return Some(Self::at(at_goal(course, stage, random)));
        }
        let cases = course.stages[stage].cases.len();
        let case = match phase {
            _ if cases == 0 => None,
            Phase::Watch => Some(0),
            Phase::Recall => due.or_else(|| Some(random.below(cases))),
            _ => None,
        };
        let start = syllabus.drill(stage, case, random)?.cube;
        if phase.is_test() {
            return Some(Self { case, ..Self::at(start) });
        }
        let route = Route::by_method(syllabus, &start)?.through_stage(stage);
        Some(Self::along(shortened(route, |cube| syllabus.stages_done(cube) == stage), case))
    }

    /// For the first chapter, which has no method yet: the way home after some turns.
    pub fn way_back(&self, made: &[Turn]) -> Option<Route> {
        self.route.as_ref().map(|route| basics::way_back(route, made))
    }
}

/// A cube that looks like a stage's picture, and is mixed where that is grey.
fn at_goal(course: &Course, stage: usize, random: &mut Random) -> Cube {
    let (syllabus, goal) = (course.syllabus, &course.stages[stage].goal);
    let is_alike = |cube: &Cube| {
        goal.shown.iter().all(|&spot| goal.colour(spot) == Some(cube.sticker(spot).colour))
    };
    let draw = |_| {
        let start = syllabus.drill(stage, None, random)?.cube;
        let done =
            start.after(Route::by_method(syllabus, &start)?.through_stage(stage).solution.turns());
        let ways = Rotation::all(syllabus.size).into_iter();
        ways.map(|way| done.after(way.turns(syllabus.size))).find(is_alike)
    };
    // A picture of an unsolved cube is one example of many, which chance would not meet.
    let draws = if goal.cube.is_solved() { MOST_DRAWS } else { 0 };
    (0..draws).find_map(draw).unwrap_or_else(|| goal.cube.clone())
}

/// It begins only where the earlier stages are whole, and never between a set-up and its algorithm.
fn shortened(route: Route, has_earlier_stages: impl Fn(&Cube) -> bool) -> Route {
    let (mut best, mut rest) = (route.clone(), route);
    while best.solution.turns().count() > MOST_FOLLOWED && rest.steps().count() > 1 {
        let ends_algorithm = rest.steps().take(1).all(|(_, step)| !is_preparation(step));
        rest.pass_step();
        if ends_algorithm && has_earlier_stages(&rest.start) {
            best = rest.clone();
        }
    }
    best
}
