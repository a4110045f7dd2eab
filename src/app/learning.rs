//! Opens guides and drills, and keeps what they teach in view.

use strum::VariantArray;

use super::App;
use super::model::Activity;
use super::overlays::{Gallery, GuidePage};
use super::play::{DrillChoice, Example, Lesson, Play};
use crate::cube::{Puzzle, Size};
use crate::guide;
use crate::notation::Dialect;
use crate::solver::{Solver, Syllabus};

impl App {
    /// For the puzzle in play if the method suits that, and else for one that it does.
    pub(super) fn syllabus(&self, solver: Solver) -> Option<Syllabus> {
        let (cube, settings) = (self.state.play.game().cube(), &self.state.preferences.settings);
        let cubes = [3, 4, 2].into_iter().filter_map(|side| Size::new([side; 3]).ok());
        let puzzles = [(cube.size(), cube.orient())].into_iter();
        let mut puzzles = puzzles.chain(cubes.map(|size| (size, false)));
        puzzles.find_map(|(size, orient)| {
            Syllabus::new(solver, Puzzle { size, orient }, settings.first_for(solver))
        })
    }

    /// `at` is a stage, and perhaps one of its cases.
    pub(super) fn open_guide(&mut self, solver: Solver, at: Option<(usize, Option<usize>)>) {
        let Some(syllabus) = self.syllabus(solver) else { return };
        let settings = &self.state.preferences.settings;
        let document = guide::method(syllabus, settings.notation, &settings.colour_names());
        self.read(GuidePage::new(document, Some(syllabus), at));
    }

    pub(super) fn open_notation(&mut self) {
        let chosen = self.state.preferences.settings.notation;
        let mut dialects = Dialect::VARIANTS.to_vec();
        dialects.sort_by_key(|&dialect| dialect != chosen);
        self.read(GuidePage::new(guide::notation(Size::STANDARD, &dialects), None, None));
    }

    fn read(&mut self, page: GuidePage) {
        self.close_guide();
        self.open(page);
    }

    pub(super) fn close_guide(&mut self) {
        while self.overlays.has(Activity::Reading) {
            self.close_overlay();
        }
    }

    /// The stage being taught, and the case.
    pub(super) fn lesson_topic(&self) -> Option<(usize, Option<usize>)> {
        let place = self.state.play.focus()?.place;
        Some((place.stage_index, place.step.case))
    }

    pub(super) fn choose_stage(&mut self, solver: Solver) {
        self.syllabus(solver)
            .into_iter()
            .for_each(|syllabus| self.open(Gallery::of_stages(syllabus)));
    }

    /// Stages count from 0. It is of the solver in use.
    pub(super) fn drill_stage(&mut self, stage: usize) {
        if let Some(syllabus) = self.syllabus(self.state.play.solver()) {
            self.start_drill(DrillChoice { syllabus, stage, case: None });
        }
    }

    /// Makes the game that the program started with a drill's first position, of some case.
    pub fn adopt_drill(&mut self, syllabus: Syllabus, stage: usize, case: Option<usize>) {
        self.state.play.adopt_drill(DrillChoice { syllabus, stage, case: None }, case);
    }

    pub(super) fn start_drill(&mut self, choice: DrillChoice) {
        self.close_guide();
        self.play(|play, cx| play.start_drill(choice, cx));
    }

    /// An empty name leaves the choice to the method.
    pub(super) fn choose_first_colour(&mut self, name: &str) {
        let settings = &mut self.state.preferences.settings;
        if let (Err(trouble), false) = (settings.colour_named(name), name.is_empty()) {
            return self.state.status.error(trouble);
        }
        settings.first = Some(name.to_owned()).filter(|name| !name.is_empty());
        self.play(Play::forget_plans);
        let Some(drill) = self.state.play.drill() else { return };
        let (stage, case) = (drill.stage, drill.narrowed);
        if let Some(syllabus) = self.syllabus(drill.syllabus.solver) {
            self.start_drill(DrillChoice { syllabus, stage, case });
        }
    }

    pub(super) fn show_example(&mut self, example: Example) {
        self.play(|play, cx| play.show_example(example, cx));
    }

    pub(super) fn steer_camera(&mut self) {
        let (play, viewport) = (&self.state.play, &mut self.state.viewport);
        viewport.wants_cubers_view |= play.is_exercise() || play.lesson() == Lesson::Teaching;
        // One thing moves at a time, and never what a hand is holding.
        if !play.animation().is_running() && viewport.drag.is_none() {
            play.teaching_corner()
                .into_iter()
                .for_each(|corner| viewport.swing.aim(corner, self.state.now));
        }
        viewport.swing.advance(self.state.now);
    }
}
