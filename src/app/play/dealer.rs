//! Deals new games: scrambles, other sizes, easy games, the daily puzzle and drills.

use std::time::Duration;

use super::active::ActiveGame;
use super::draft::Draft;
use super::drill::{Drill, WayBack};
use super::in_play::Play;
use super::kind::GameKind;
use super::starts;
use super::study::Study;
use super::verdict::ask_for_randomize;
use crate::app::context::Context;
use crate::app::objection::Objection;
use crate::course::{Course, CoursePlace, Phase, Resumption};
use crate::cube::{Puzzle, Random, Size};
use crate::game::{Game, Standing};
use crate::input::{CaseSet, DrillChoice, GameCommand, Start, TutorCommand};
use crate::solver::FirstColour;
use crate::{patterns, solver};

pub struct Dealer {
    random: Random,
}

impl Dealer {
    pub fn new(random: Random) -> Self {
        Self { random }
    }

    pub fn objection(command: &GameCommand, active: &ActiveGame) -> Option<Objection> {
        use GameCommand::*;
        let game = active.game();
        let is_touched = !game.is_untouched() || game.is_played();
        let is_busy = matches!(game.standing(), Standing::Competing(_))
            || active.tutor().has_lesson()
            || active.kind().drill().is_some()
            || active.kind().study().is_some();
        match *command {
            PracticeMaybe if is_touched => {
                Objection::refuse("Click twice to switch practice mode and start afresh.")
            }
            RandomizeMaybe if is_touched => {
                Objection::refuse("Click twice to leave this game and randomize.")
            }
            NextScramble if is_busy => Objection::refuse("Finish this game first, or randomize."),
            // The game is set aside for one on a cube that the method suits.
            Lesson(solver) if !solver.suits(game.puzzle()) => Objection::to_learning(solver),
            Course(method) => Objection::to_learning(method),
            EndDrill if active.kind().study().is_some() => None,
            Lesson(_) => Objection::forfeit("With a hint"),
            Paint => Objection::forfeit("Once stickers are painted"),
            Drill(_) => Objection::to_learning(active.tutor().solver()),
            NextDrill | EndDrill if active.kind().drill().is_none() => {
                Objection::refuse("No drill is open.")
            }
            TogglePractice | PracticeMaybe | Practice2 | Randomize | RandomizeMaybe
            | Randomize2 | NextScramble | Daily | Clear | Restore | Increment | Decrement
            | IncrementX | IncrementY | IncrementZ | Size(_) | ToggleOrient | Shuffle(_)
            | Pattern(_) | FirstColour(_) | NextDrill | EndDrill | Learn => None,
        }
    }

    pub fn run(
        &mut self,
        command: &GameCommand,
        is_shifted: bool,
        play: &mut Play,
        cx: &mut Context,
    ) {
        use GameCommand::*;
        let (game, grow) = (play.active().game(), if is_shifted { -1 } else { 1 });
        let (puzzle, practice) = (game.puzzle(), game.is_practice());
        let standard = Puzzle { size: crate::cube::Size::STANDARD, ..puzzle };
        let mixable = if puzzle.size.longest_side() == 1 { standard } else { puzzle };
        match *command {
            TogglePractice | PracticeMaybe | Practice2 => {
                play.begin(Game::cleared(puzzle, !practice), cx);
                if practice {
                    ask_for_randomize(cx);
                }
            }
            Randomize | RandomizeMaybe | Randomize2 | NextScramble => {
                self.randomize(puzzle, play, cx)
            }
            Daily => Self::start_daily(mixable, play, cx),
            Clear => play.begin(Game::cleared(puzzle, practice), cx),
            ToggleOrient => {
                play.begin(
                    Game::cleared(Puzzle { orient: !puzzle.orient, ..puzzle }, practice),
                    cx,
                );
            }
            Restore => play.restore(cx),
            Increment => Self::resize([1; 3], play, cx),
            Decrement => Self::resize([-1; 3], play, cx),
            IncrementX => Self::resize([grow, 0, 0], play, cx),
            IncrementY => Self::resize([0, grow, 0], play, cx),
            IncrementZ => Self::resize([0, 0, grow], play, cx),
            Size(size) => Self::set_size(size, play, cx),
            Shuffle(turns) => match starts::easy_game(mixable, turns, &mut self.random) {
                Ok((game, challenge)) => {
                    play.begin(game, cx);
                    cx.status.notice(challenge);
                }
                Err(trouble) => cx.status.error(trouble),
            },
            Pattern(ref name) => {
                if patterns::for_size(puzzle.size).is_empty() {
                    Self::set_size(standard.size, play, cx);
                }
                play.show_pattern(name, cx).err().into_iter().for_each(|why| cx.status.error(why));
            }
            Paint => play.start_painting(Draft::over(game), cx),
            Learn => self.run(&Course(cx.progress().method_ahead()), is_shifted, play, cx),
            Course(method) => {
                play.active().keep_study(cx);
                self.start_course(cx.progress().resumed(cx.progress().place(method)), play, cx);
            }
            Lesson(solver) => {
                let taught = cx.preferences.puzzle_for(solver, puzzle);
                if game.cube().is_solved() || taught != puzzle {
                    self.randomize(taught, play, cx);
                }
                play.active_mut().teach(solver, cx);
            }
            FirstColour(ref name) => self.choose_first_colour(name, play, cx),
            Drill(stage) => self.start_drill_of(stage - 1, CaseSet::default(), play, cx),
            NextDrill => self.next_drill(play, cx),
            EndDrill => _ = play.active_mut().end_exercise(cx),
        }
    }

    pub fn start(&mut self, start: Start, play: &mut Play, cx: &mut Context) {
        match start {
            Start::Drill(choice) => self.start_drill(choice, play, cx),
            // Asking for the present phase gives its position up for another.
            Start::Course(place)
                if play.active().kind().study().map(Study::place) == Some(place) =>
            {
                play.active_mut().end_exercise(cx);
                self.start_course((place, None), play, cx);
            }
            Start::Course(place) => {
                play.active().keep_study(cx);
                self.start_course(cx.progress().resumed(place), play, cx);
            }
            Start::Daily(puzzle) => Self::start_daily(puzzle, play, cx),
        }
    }

    fn randomize(&mut self, puzzle: Puzzle, play: &mut Play, cx: &mut Context) {
        let scramble = solver::fair_position(puzzle, &mut self.random);
        play.begin(Game::randomized(scramble), cx);
    }

    fn resize(by: [isize; 3], play: &mut Play, cx: &mut Context) {
        let sides = play.active().game().size().sides();
        match Size::new([0, 1, 2].map(|axis| sides[axis].saturating_add_signed(by[axis]).max(1))) {
            Ok(size) => Self::set_size(size, play, cx),
            Err(refusal) => cx.status.error(format!("Too big: {refusal}.")),
        }
    }

    fn set_size(size: Size, play: &mut Play, cx: &mut Context) {
        let game = play.active().game();
        if size != game.size() {
            play.begin(Game::cleared(Puzzle { size, ..game.puzzle() }, game.is_practice()), cx);
        }
    }

    /// A daily game that was begun goes on.
    fn start_daily(puzzle: Puzzle, play: &mut Play, cx: &mut Context) {
        let (day, notes) = cx.storage.today();
        if !play.return_to_daily(day, puzzle, cx) {
            let scramble = solver::daily_position(day, puzzle);
            play.begin(Game::randomized(scramble).on_day(day, &notes), cx);
        }
    }

    fn choose_first_colour(&mut self, name: &str, play: &mut Play, cx: &mut Context) {
        if let Err(trouble) = cx.preferences.choose_first_colour(name) {
            return cx.status.error(trouble);
        }
        play.active_mut().forget_plans(cx);
        if let Some(DrillChoice { stage, cases, .. }) =
            play.active().kind().drill().map(Drill::choice)
        {
            self.start_drill_of(stage, cases, play, cx);
        } else if let Some(place) = play.active().kind().study().map(Study::place) {
            play.active().keep_study(cx);
            let at = cx.progress().resumed(place);
            let is_going_on = at.1.is_some() && place.phase.is_some_and(Phase::is_test);
            self.start_course(at, play, cx);
            if is_going_on {
                cx.status.info("This solve keeps its first colour.");
            }
        }
    }

    fn start_course(
        &mut self,
        at: (CoursePlace, Option<Resumption>),
        play: &mut Play,
        cx: &mut Context,
    ) {
        let method = at.0.method;
        // White must be found among the colours that the course will be shown in.
        cx.preferences.use_real_colours(None);
        let resumed = at.1.as_ref().filter(|_| at.0.phase.is_some_and(Phase::is_test));
        let first = resumed.and_then(|solve| solve.first).map(FirstColour::Chosen);
        let course =
            Course::new(method, first.unwrap_or(cx.preferences.settings().first_for(method)));
        let dealt = course.and_then(|course| Study::deal(course, at, &mut self.random, cx));
        let Some((study, game)) = dealt else {
            return cx.status.error("No position for that chapter could be found.");
        };
        let is_led = study.is_led();
        cx.preferences.study(method);
        play.wipe(ActiveGame::new(game, GameKind::Course(study)), cx);
        let active = play.active_mut();
        active.keep_study(cx);
        active.tuition_mut().call_for_panel();
        if is_led {
            active.run_tutor(&TutorCommand::Hint, cx);
            active.plan_study(cx);
        }
    }

    /// For the solver in use.
    fn start_drill_of(&mut self, stage: usize, cases: CaseSet, play: &mut Play, cx: &mut Context) {
        let (solver, puzzle) = (play.active().tutor().solver(), play.active().game().puzzle());
        if let Some(syllabus) = cx.preferences.syllabus(solver, puzzle) {
            let syllabus = syllabus.in_colours_of(play.active().game().cube());
            self.start_drill(DrillChoice { syllabus, stage, cases }, play, cx);
        }
    }

    fn start_drill(&mut self, choice: DrillChoice, play: &mut Play, cx: &mut Context) {
        let active = play.active();
        let way_back = match active.kind().drill() {
            Some(drill) => drill.way_back(),
            None if active.kind().study().is_some() => Some(WayBack::Course),
            None => (active.tutor().has_lesson() && !active.kind().is_exercise())
                .then_some(WayBack::Lesson),
        };
        match Drill::new(choice, way_back) {
            Some(drill) => self.deal(drill, play, cx),
            None => cx.status.error(format!("{} has no such stage.", choice.syllabus.solver)),
        }
        play.active_mut().tuition_mut().call_for_panel();
    }

    /// Makes the game that the program started with a drill's first position, of some case.
    pub fn adopt_drill(
        &mut self,
        choice: DrillChoice,
        case: Option<usize>,
        play: &mut Play,
        cx: &mut Context,
    ) {
        if let Some(mut drill) = Drill::new(choice, None) {
            drill.begin(case);
            let game = play.active().game().clone();
            *play = Play::new(ActiveGame::new(game, GameKind::Drill(drill)), cx);
        }
    }

    fn next_drill(&mut self, play: &mut Play, cx: &mut Context) {
        if let Some(GameKind::Drill(drill)) = play.active_mut().end_exercise(cx) {
            self.deal(drill, play, cx);
        }
    }

    fn deal(&mut self, mut drill: Box<Drill>, play: &mut Play, cx: &mut Context) {
        match drill.deal(&mut self.random, cx) {
            Some(cube) => {
                play.wipe(ActiveGame::new(Game::practice_on(cube), GameKind::Drill(drill)), cx)
            }
            None => cx.status.error("No position for that stage could be found."),
        }
    }

    /// Hears how a drill's position went, and deals the next when that is due.
    pub fn follow(&mut self, play: &mut Play, cx: &mut Context) {
        let drill = play.active_mut().tuition_mut().kind_mut().drill_mut();
        drill.into_iter().for_each(|drill| drill.report(cx));
        if play.active().next_drill_in(cx.now) == Some(Duration::ZERO) {
            self.next_drill(play, cx);
        }
    }
}
