//! Which game is in play: starting one, setting one aside, and bringing one back.

mod active;
mod animation;
mod discarded;
mod draft;
mod drill;
mod focus;
mod playback;
mod starts;
mod tutor;
mod verdict;

use std::time::Duration;

pub use active::{ActiveGame, GameKind};
pub use animation::FRAME;
use discarded::{Discard, Discards};
pub use draft::Draft;
pub use drill::Drill;
use drill::Schedules;
pub use focus::Focus;
pub use starts::Example;
pub use tutor::{Lesson, Slip};
#[cfg(test)]
pub use verdict::CELEBRATION;
pub use verdict::ask_for_randomize;

use super::context::Context;
use super::control::Objection;
use super::events::Effect;
use crate::cube::{Cube, Puzzle, Random, Size};
use crate::game::{Aid, DailyNote, Game, KeptGame, KeptId, Standing};
use crate::input::{DrillChoice, GameCommand, Start, TutorCommand};
use crate::{patterns, solver};

pub struct Play {
    active: ActiveGame,
    /// Where the player's game waits while a replay or a guide's example stands in for it.
    shelved: Option<ActiveGame>,
    /// What is being painted, in the game's place.
    draft: Option<Draft>,
    discards: Discards,
    schedules: Schedules,
    /// Those that the storage has.
    daily_notes: Vec<DailyNote>,
    /// Whether any window is on the screen.
    is_on_screen: bool,
    random: Random,
}

impl Play {
    pub fn new(game: Game, random: Random, cx: &mut Context) -> Self {
        let mut active = ActiveGame::new(game, GameKind::Own);
        active.enter(0, cx);
        let (shelved, draft, discards, schedules, daily_notes) = Default::default();
        let is_on_screen = !cx.preferences.settings().iconic;
        Self { active, shelved, draft, discards, schedules, daily_notes, is_on_screen, random }
    }

    pub fn active(&self) -> &ActiveGame {
        &self.active
    }

    pub fn active_mut(&mut self) -> &mut ActiveGame {
        &mut self.active
    }

    pub fn draft(&self) -> Option<&Draft> {
        self.draft.as_ref()
    }

    pub fn draft_mut(&mut self) -> Option<&mut Draft> {
        self.draft.as_mut()
    }

    pub fn set_on_screen(&mut self, is_on_screen: bool) {
        self.is_on_screen = is_on_screen;
    }

    pub fn objection(&self, command: &GameCommand) -> Option<Objection> {
        use GameCommand::*;
        let (active, game) = (&self.active, self.active.game());
        let is_touched = !game.is_untouched() || game.is_played();
        let is_busy = matches!(game.standing(), Standing::Competing(_))
            || active.tutor().has_lesson()
            || active.drill().is_some();
        match *command {
            PracticeMaybe if is_touched => {
                Objection::refuse("Click twice to switch practice mode and start afresh.")
            }
            RandomizeMaybe if is_touched => {
                Objection::refuse("Click twice to leave this game and randomize.")
            }
            NextScramble if is_busy => Objection::refuse("Finish this game first, or randomize."),
            Shuffle(_) | Daily if game.size().longest_side() == 1 => {
                Objection::refuse("A single piece cannot be mixed.")
            }
            Lesson(solver) if !solver.suits(game.puzzle()) => Objection::to_misfit(solver, game),
            Lesson(_) => Objection::forfeit("With a hint"),
            Paint => Objection::forfeit("Once stickers are painted"),
            Drill(_) => Objection::to_learning(active.tutor().solver()),
            NextDrill | EndDrill if active.drill().is_none() => {
                Objection::refuse("No drill is open.")
            }
            TogglePractice | PracticeMaybe | Practice2 | Randomize | RandomizeMaybe
            | Randomize2 | NextScramble | Daily | Clear | Restore | Increment | Decrement
            | IncrementX | IncrementY | IncrementZ | Size(_) | ToggleOrient | Shuffle(_)
            | Pattern(_) | FirstColour(_) | NextDrill | EndDrill => None,
        }
    }

    pub fn run(&mut self, command: &GameCommand, is_shifted: bool, cx: &mut Context) {
        use GameCommand::*;
        let (game, grow) = (self.active.game(), if is_shifted { -1 } else { 1 });
        let (puzzle, practice) = (game.puzzle(), game.is_practice());
        match *command {
            TogglePractice | PracticeMaybe | Practice2 => {
                self.begin(Game::cleared(puzzle, !practice), cx);
                if practice {
                    ask_for_randomize(cx);
                }
            }
            Randomize | RandomizeMaybe | Randomize2 | NextScramble => self.randomize(cx),
            Daily => self.start_daily(puzzle, cx),
            Clear => self.begin(Game::cleared(puzzle, practice), cx),
            ToggleOrient => {
                self.begin(
                    Game::cleared(Puzzle { orient: !puzzle.orient, ..puzzle }, practice),
                    cx,
                );
            }
            Restore => self.restore(cx),
            Increment => self.resize([1; 3], cx),
            Decrement => self.resize([-1; 3], cx),
            IncrementX => self.resize([grow, 0, 0], cx),
            IncrementY => self.resize([0, grow, 0], cx),
            IncrementZ => self.resize([0, 0, grow], cx),
            Size(size) => self.set_size(size, cx),
            Shuffle(turns) => match starts::easy_game(puzzle, turns, &mut self.random) {
                Ok((game, challenge)) => {
                    self.begin(game, cx);
                    cx.status.notice(challenge);
                }
                Err(trouble) => cx.status.error(trouble),
            },
            Pattern(ref name) => {
                self.show_pattern(name, cx).err().into_iter().for_each(|why| cx.status.error(why));
            }
            Paint => self.start_painting(Draft::over(game.cube()), cx),
            Lesson(solver) => {
                if game.cube().is_solved() {
                    self.randomize(cx);
                }
                self.active.run_tutor(&TutorCommand::Solver(solver), cx);
                cx.preferences.forget_choice();
                self.active.run_tutor(&TutorCommand::Hint, cx);
            }
            FirstColour(ref name) => self.choose_first_colour(name, cx),
            Drill(stage) => self.start_drill_of(stage - 1, None, cx),
            NextDrill => self.next_drill(cx),
            EndDrill => _ = self.active.end_drill(cx),
        }
    }

    pub fn start(&mut self, start: Start, cx: &mut Context) {
        match start {
            Start::Drill(choice) => self.start_drill(choice, cx),
            Start::Daily(puzzle) => self.start_daily(puzzle, cx),
        }
    }

    fn randomize(&mut self, cx: &mut Context) {
        let scramble = solver::fair_position(self.active.game().puzzle(), &mut self.random);
        self.begin(Game::randomized(scramble), cx);
    }

    fn resize(&mut self, by: [isize; 3], cx: &mut Context) {
        let sides = self.active.game().size().sides();
        match Size::new([0, 1, 2].map(|axis| sides[axis].saturating_add_signed(by[axis]).max(1))) {
            Ok(size) => self.set_size(size, cx),
            Err(refusal) => cx.status.error(format!("Too big: {refusal}.")),
        }
    }

    fn set_size(&mut self, size: Size, cx: &mut Context) {
        let game = self.active.game();
        if size != game.size() {
            self.begin(Game::cleared(Puzzle { size, ..game.puzzle() }, game.is_practice()), cx);
        }
    }

    /// Makes a pattern on a fresh puzzle, turn by turn.
    pub fn show_pattern(&mut self, name: &str, cx: &mut Context) -> Result<(), String> {
        let puzzle = self.active.game().puzzle();
        let pattern = patterns::named(name, puzzle.size)?;
        self.wipe(ActiveGame::new(Game::cleared(puzzle, true), GameKind::Pattern), cx);
        self.active.play_captioned(pattern.turns, pattern.title, Duration::ZERO, cx);
        Ok(())
    }

    /// A daily game that was begun goes on.
    fn start_daily(&mut self, puzzle: Puzzle, cx: &mut Context) {
        self.take_over(cx);
        let (day, notes) = cx.storage.today();
        let scramble = solver::daily_position(day, puzzle);
        let is_begun = |game: &Game| {
            game.day() == Some(day) && *game.start() == scramble && !game.cube().is_solved()
        };
        if is_begun(self.active.game()) {
            cx.status.info("This is today's puzzle.");
        } else if let Some(begun) = self.discards.take_if(|one| one.game().is_some_and(is_begun)) {
            self.bring_back(begun, cx);
        } else {
            self.begin(Game::randomized(scramble).on_day(day, &notes), cx);
        }
    }

    fn choose_first_colour(&mut self, name: &str, cx: &mut Context) {
        if let Err(trouble) = cx.preferences.choose_first_colour(name) {
            return cx.status.error(trouble);
        }
        self.active.forget_plans(cx);
        if let Some(DrillChoice { stage, case, .. }) = self.active.drill().map(Drill::choice) {
            self.start_drill_of(stage, case, cx);
        }
    }

    /// For the solver in use.
    fn start_drill_of(&mut self, stage: usize, case: Option<usize>, cx: &mut Context) {
        let (solver, puzzle) = (self.active.tutor().solver(), self.active.game().puzzle());
        if let Some(syllabus) = cx.preferences.syllabus(solver, puzzle) {
            self.start_drill(DrillChoice { syllabus, stage, case }, cx);
        }
    }

    fn start_drill(&mut self, choice: DrillChoice, cx: &mut Context) {
        match Drill::new(choice) {
            Some(drill) => self.deal(drill, cx),
            None => cx.status.error(format!("{} has no such stage.", choice.syllabus.solver)),
        }
        self.active.call_for_panel();
    }

    /// Makes the game that the program started with a drill's first position, of some case.
    pub fn adopt_drill(&mut self, choice: DrillChoice, case: Option<usize>, cx: &mut Context) {
        if let Some(mut drill) = Drill::new(choice) {
            drill.begin(case);
            self.active = ActiveGame::new(self.active.game().clone(), GameKind::Drill(drill));
            self.active.enter(0, cx);
        }
    }

    fn next_drill(&mut self, cx: &mut Context) {
        if let Some(drill) = self.active.end_drill(cx) {
            self.deal(drill, cx);
        }
    }

    fn deal(&mut self, mut drill: Box<Drill>, cx: &mut Context) {
        match drill.deal(&mut self.schedules, &mut self.random) {
            Some(cube) => {
                self.wipe(ActiveGame::new(Game::practice_on(cube), GameKind::Drill(drill)), cx)
            }
            None => cx.status.error("No position for that stage could be found."),
        }
    }

    fn start_painting(&mut self, draft: Draft, cx: &mut Context) {
        self.active.close_lesson(cx);
        self.active.end_animation();
        cx.status.mark(Vec::new());
        self.draft = Some(draft);
    }

    pub fn cancel_painting(&mut self, cx: &mut Context) {
        let Some(draft) = self.draft.take() else { return };
        cx.status.mark(Vec::new());
        if draft.is_begun() {
            // The next BackSpace must reach what lies beyond one that came back and was left alone.
            let is_wiped = draft.is_touched();
            self.discards.add(Discard::Painting(draft), is_wiped, cx);
            cx.status
                .info(cx.preferences.advice(GameCommand::Restore, "to bring back the painting"));
        }
    }

    /// Plays on from the painted cube, or from one that was mended from it.
    pub fn accept_painting(&mut self, cube: Cube, cx: &mut Context) {
        // The draft began as a copy of this game, and the solver may now be asked about it.
        self.active.accept_help(Aid::Painted, cx.now);
        self.take_position(cube, Aid::Painted, cx);
        self.active.keep(true, cx);
        self.draft.take().into_iter().for_each(|draft| Discard::Painting(draft).forget(cx));
    }

    /// Starts a game from a position that the player has entered.
    pub fn take_position(&mut self, start: Cube, aid: Aid, cx: &mut Context) {
        let kind = if aid == Aid::Painted { GameKind::RealCube } else { GameKind::Own };
        let game = starts::entered(start, self.active.game().is_practice(), aid);
        self.wipe(ActiveGame::new(game, kind), cx);
        let cube = self.active.game().cube();
        match solver::check(cube) {
            Ok(()) if cube.is_solved() => {}
            Ok(()) => cx.status.notice("Solve shows the way from here, and Hint teaches it."),
            Err(fault) => cx.status.show_fault(fault, cube),
        }
    }

    /// Starts a game of the player's own.
    pub fn begin(&mut self, game: Game, cx: &mut Context) {
        self.wipe(ActiveGame::new(game, GameKind::Own), cx);
    }

    /// Starts another game, and keeps the one in play within reach.
    fn wipe(&mut self, mut new: ActiveGame, cx: &mut Context) {
        self.find_family(&mut new);
        let old = self.switch_to(new, cx);
        self.set_aside(old, cx);
        self.take_over(cx);
    }

    fn set_aside(&mut self, old: ActiveGame, cx: &mut Context) {
        if old.is_under_way() {
            cx.status.info(
                cx.preferences.advice(GameCommand::Restore, "to bring back the game you had"),
            );
        }
        self.discards.add(Discard::Game(Box::new(old)), true, cx);
    }

    /// Returns the game that was in play.
    fn switch_to(&mut self, new: ActiveGame, cx: &mut Context) -> ActiveGame {
        self.settle(cx);
        let mut old = std::mem::replace(&mut self.active, new);
        old.leave(cx);
        cx.status.set_title_comment("");
        self.active.enter(old.serial() + 1, cx);
        old
    }

    /// A game that starts where another has been is its copy: saving and reading makes one.
    fn find_family(&mut self, new: &mut ActiveGame) {
        let game = new.game();
        let is_fresh = game.is_ranked() && game.day().is_none() && new.kept_id().is_none();
        if new.family().is_none() && !is_fresh {
            let original = self.all_games().find(|held| held.game().has_shown(game.start()));
            new.join_family(original.and_then(|original| original.family()));
        }
    }

    fn all_games(&mut self) -> impl Iterator<Item = &mut ActiveGame> {
        self.discards.games().chain(&mut self.shelved).chain([&mut self.active])
    }

    /// Puts a replay or an example in play. What is on the shelf already stays there.
    pub fn stand_in(&mut self, mut stand_in: ActiveGame, cx: &mut Context) -> &mut ActiveGame {
        self.find_family(&mut stand_in);
        let old = self.switch_to(stand_in, cx);
        self.shelved.get_or_insert(old);
        &mut self.active
    }

    /// Whether going back to the shelf would be better than staying with what stands in.
    pub fn has_shelved_work(&self) -> bool {
        self.shelved.as_ref().is_some_and(|shelved| shelved.game().is_worth_keeping())
    }

    /// Goes back to the game on the shelf, or else stays with the stand-in.
    pub fn end_stand_in(&mut self, goes_back: bool, cx: &mut Context) {
        match self.shelved.take_if(|_| goes_back) {
            Some(shelved) => drop(self.switch_to(shelved, cx)),
            None if self.shelved.is_some() => {
                self.active.stop_playing();
                self.take_over(cx);
            }
            None => {}
        }
    }

    /// The stand-in stays for good.
    fn take_over(&mut self, cx: &mut Context) {
        self.shelved.take().into_iter().for_each(|shelved| self.set_aside(shelved, cx));
    }

    /// Whether a lesson or a drill has just been asked for. It takes the place of any guide.
    pub fn take_call_for_panel(&mut self, cx: &mut Context) -> bool {
        let is_called = self.active.take_call_for_panel();
        if is_called {
            self.take_over(cx);
        }
        is_called
    }

    fn restore(&mut self, cx: &mut Context) {
        if self.has_shelved_work() {
            return self.end_stand_in(true, cx);
        }
        self.take_over(cx);
        match self.discards.take_next(self.active.kept_id(), cx) {
            Ok(Some(discard)) => self.bring_back(discard, cx),
            Ok(None) => cx.status.info("There is no game to bring back."),
            Err(trouble) => cx.status.error(trouble),
        }
    }

    /// All but the one in play, the latest first.
    pub fn kept_games(&mut self, cx: &mut Context) -> Vec<KeptGame> {
        self.keep(cx);
        let own = self.shelved.as_ref().unwrap_or(&self.active).kept_id();
        cx.kept.list().into_iter().filter(|game| Some(game.id) != own).collect()
    }

    pub fn resume(&mut self, id: KeptId, cx: &mut Context) -> Result<(), String> {
        let discard = self.discards.take(id, cx)?;
        self.take_over(cx);
        self.bring_back(discard, cx);
        Ok(())
    }

    pub fn delete(&mut self, id: KeptId, cx: &mut Context) {
        self.discards.take_if(|one| one.kept_id() == Some(id));
        cx.kept.remove(id);
    }

    fn bring_back(&mut self, discard: Discard, cx: &mut Context) {
        let mut game = match discard {
            Discard::Painting(draft) => return self.start_painting(draft.resumed(), cx),
            Discard::Game(game) => *game,
        };
        self.find_family(&mut game);
        let old = self.switch_to(game, cx);
        self.discards.add(Discard::Game(Box::new(old)), false, cx);
        cx.status.info("Your game is back.");
    }

    pub fn tick(&mut self, cx: &mut Context) {
        self.active.tick(cx);
        if self.active.next_drill_in(cx.now) == Some(Duration::ZERO) {
            self.next_drill(cx);
        }
    }

    /// Passes on what has happened in the game in play. Its copies share its help and its time.
    pub fn settle(&mut self, cx: &mut Context) {
        self.active.drill_mut().into_iter().for_each(|drill| drill.report(&mut self.schedules));
        let (family, help) = (self.active.family(), self.active.take_help());
        if let Some((aid, position)) = help {
            self.all_games().for_each(|held| held.share_help(aid, family, &position, cx.now));
            cx.kept.note_help(position);
        }
        let (serial, is_shown) =
            (self.active.serial(), self.is_on_screen && !self.active.is_paused());
        let mut notes = Vec::new();
        for held in self.all_games() {
            held.keep_time(is_shown && held.family() == family, held.serial() == serial, cx.now);
            notes.extend(held.game().daily_note().filter(|note| note.aid != Some(Aid::Restored)));
        }
        for note in notes {
            if !self.daily_notes.contains(&note) {
                self.daily_notes.push(note.clone());
                cx.storage.add_daily_note(note);
            }
        }
    }

    pub fn end_input(&mut self, cx: &mut Context) {
        self.active.end_input(cx);
        // A game that is solved stays kept until its attempt is in the history.
        if !cx.effects().iter().any(|effect| matches!(effect, Effect::Finish(_))) {
            self.keep(cx);
        }
    }

    /// Tells the store what has changed. The player's own game comes last, to be offered first.
    fn keep(&mut self, cx: &mut Context) {
        let own = self.shelved.as_mut().unwrap_or(&mut self.active);
        if self.discards.keep(cx) {
            own.touch();
        }
        own.keep(true, cx);
        self.draft.iter_mut().for_each(|draft| draft.keep(cx));
    }

    /// Returns once all is on disk. It fails only if work would be lost.
    pub fn secure(&mut self, cx: &mut Context) -> Result<(), String> {
        self.shelved.as_mut().unwrap_or(&mut self.active).touch();
        self.keep(cx);
        let has_painting =
            self.draft.as_ref().is_some_and(Draft::is_begun) || self.discards.has_painting();
        let has_work = has_painting || self.all_games().any(|game| game.is_under_way());
        cx.kept.flush().or_else(|trouble| if has_work { Err(trouble) } else { Ok(()) })
    }

    pub fn close(&mut self, cx: &mut Context) -> Result<(), String> {
        self.discards.forget_unplayed(cx);
        self.secure(cx)
    }
}
