//! One game with all that goes on around it. Every turn, whoever makes it, ends in `moved`.

use std::time::{Duration, Instant};

use super::board::{Board, MoveSource, Moved};
use super::focus::Focus;
use super::kind::GameKind;
use super::playback::Playback;
use super::study::StudyAdvice;
use super::tutor::{Assistance, Lesson, Tutor};
use super::verdict::{self, ask_for_randomize};
use crate::app::context::Context;
use crate::app::events::Effect;
use crate::app::objection::Objection;
use crate::app::tasks::Ticket;
use crate::course::Clue;
use crate::cube::{Cube, Turn};
use crate::game::{
    Aid, Corner, Game, LessonMark, Script, TimedTurn, TimelineEntry, Timer, Timing, USUAL_CORNER,
};
use crate::input::{TimelineCommand, TutorCommand};
use crate::notation::{Annotated, Comment, Workload};
use crate::patterns;
use crate::solver::{Solution, SolveError, Solver};

pub struct ActiveGame {
    board: Board,
    kind: GameKind,
    tutor: Tutor,
    /// Goes up each time that any game comes into play.
    serial: u64,
    news: News,
}

/// What has happened during the input in hand, for other parts to hear of.
#[derive(Default)]
struct News {
    /// With the position that it was for.
    help: Option<(Aid, Cube)>,
    calls_for_panel: bool,
    has_turned: bool,
}

impl ActiveGame {
    pub fn new(game: Game, kind: GameKind) -> Self {
        Self {
            board: Board::new(game),
            kind,
            tutor: Tutor::new(),
            serial: 0,
            news: News::default(),
        }
    }

    pub(super) fn with_lesson(mut self, mark: Option<LessonMark>) -> Self {
        mark.and_then(|mark| self.tutor.recall(mark, self.board.game()));
        self
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub(super) fn board_mut(&mut self) -> &mut Board {
        &mut self.board
    }

    pub fn game(&self) -> &Game {
        self.board.game()
    }

    pub fn kind(&self) -> &GameKind {
        &self.kind
    }

    pub(super) fn kind_mut(&mut self) -> &mut GameKind {
        &mut self.kind
    }

    pub fn tutor(&self) -> &Tutor {
        &self.tutor
    }

    pub fn serial(&self) -> u64 {
        self.serial
    }

    /// Whether the player is being told of the top, the front and the right.
    pub fn speaks_of_faces(&self) -> bool {
        self.kind.is_exercise()
            || self.tutor.lesson() == Lesson::Teaching
            || matches!(self.kind, GameKind::RealCube)
    }

    /// The turn that the arrows show.
    pub fn hint(&self) -> Option<Turn> {
        let is_shown = self.is_explained() && !self.board.is_playing();
        Some(self.game().timeline().ahead().first().filter(|_| is_shown)?.timed.turn)
    }

    pub fn focus(&self) -> Option<Focus<'_>> {
        self.is_explained().then(|| Focus::of(self.board.game(), self.board.is_playing()))?
    }

    fn is_explained(&self) -> bool {
        self.tutor.has_lesson() && self.tutor.has_plan(self.board.game())
    }

    /// From where to look so as to see what a picture shows. None: from where one is looking now.
    /// A lesson never moves the view, or a drag would turn another layer than the one meant.
    pub fn teaching_corner(&self) -> Option<Corner> {
        match &self.kind {
            GameKind::Example(_) if self.tutor.lesson() == Lesson::Teaching => None,
            &GameKind::Example(corner) => Some(corner),
            GameKind::Course(study) => Some(study.corner()),
            _ => Some(USUAL_CORNER),
        }
    }

    pub fn objection(&self, command: &TimelineCommand) -> Option<Objection> {
        use TimelineCommand::{Pause, Play, Redo, Seek, Undo};
        let timeline = self.game().timeline();
        let is_timed = self.board.is_paused()
            || self.kind.drill().is_some()
            || self.game().timer().is_some_and(Timer::is_running);
        match command {
            Undo if timeline.made().is_empty() => Objection::refuse("There is nothing to undo."),
            Redo if timeline.ahead().is_empty() => Objection::refuse("There is nothing to redo."),
            Play if timeline.entries().is_empty() => {
                Objection::refuse("There are no moves to play yet.")
            }
            Pause if !is_timed => Objection::refuse("The clock is not running."),
            Undo | Redo | Play | Seek(_) | Pause => None,
        }
    }

    pub fn run(&mut self, command: &TimelineCommand, is_by_key: bool, cx: &mut Context) {
        match *command {
            TimelineCommand::Undo => self.step(MoveSource::Undo, cx),
            TimelineCommand::Redo => self.redo(cx),
            TimelineCommand::Play if self.board.is_playing() => self.board.stop_playing(),
            TimelineCommand::Play => {
                // At the end the button starts again, but a stray Enter must not rewind a game.
                if !is_by_key && self.game().timeline().ahead().is_empty() {
                    self.seek(0, cx);
                }
                self.board.play_from_here(cx.now);
            }
            TimelineCommand::Seek(target) => self.seek(target, cx),
            TimelineCommand::Pause => {
                self.stop_solver(cx);
                self.board.toggle_pause();
                cx.status.clear_message();
            }
        }
    }

    /// A turn of the player's. `from` is how far a hand has brought its layers already.
    pub fn make(&mut self, timed: TimedTurn, from: f32, cx: &mut Context) {
        let cursor = self.game().timeline().cursor();
        let is_planned = matches!(self.game().timeline().next_script(), Some(Script::Plan(_)));
        let planned = is_planned.then(|| self.game().cube().clone());
        let Ok((moved, cut)) = self.board.make(timed, from, cx) else {
            return ask_for_randomize(cx);
        };
        if std::mem::replace(&mut self.news.has_turned, true) {
            self.board.game_mut().disqualify_time(Timing::Macro);
        }
        self.kind.note_own_turn();
        if let Some(position) = planned {
            self.tutor.stray(position, cursor, cut);
        }
        self.moved(moved, cx);
    }

    fn step(&mut self, source: MoveSource, cx: &mut Context) {
        self.board
            .step(source, cx.preferences.pace(), cx.now)
            .into_iter()
            .for_each(|moved| self.moved(moved, cx));
    }

    fn redo(&mut self, cx: &mut Context) {
        let is_replay = matches!(self.game().timeline().next_script(), Some(Script::Replay));
        self.step(if is_replay { MoveSource::Machine } else { MoveSource::Player }, cx);
    }

    fn seek(&mut self, target: usize, cx: &mut Context) {
        // Looking back over one's own moves must not replace them with a new plan.
        if self.game().timeline().entries().get(target).is_some_and(|next| next.cue.is_none()) {
            self.close_lesson(cx);
        }
        self.board.seek(target, cx).into_iter().for_each(|moved| self.moved(moved, cx));
    }

    fn moved(&mut self, Moved { source, was_solved }: Moved, cx: &mut Context) {
        if cx.preferences.settings().sound {
            cx.ask(Effect::Sound);
        }
        cx.status.set_title_comment("");
        if self.tutor.reach_target(self.board.game(), cx) {
            return;
        }
        if self.kind.judge(source, &mut self.board, cx) {
            self.close_lesson(cx);
            return self.board.stop_playing();
        }
        if !self.game().cube().is_solved() || self.tutor.target().is_some() {
            if self.tutor.follow(source != MoveSource::Machine, self.board.game_mut(), cx) {
                self.give(Assistance::Steps(0), cx);
            } else if self.tutor.is_at_a_loss() {
                self.board.stop_playing();
            }
            return;
        }
        if self.kind.is_exercise() {
            self.close_lesson(cx)
        } else {
            self.tutor.finish(cx)
        }
        let is_shown =
            self.kind.study().is_some() || (self.kind.is_exercise() && self.board.is_playing());
        if !was_solved && source != MoveSource::Undo && !is_shown {
            self.solved(source, cx);
        }
    }

    fn solved(&mut self, source: MoveSource, cx: &mut Context) {
        if source == MoveSource::Machine || verdict::is_feat(self.board.game()) {
            self.board.celebrate(cx.now);
            verdict::congratulate(self.board.game(), cx);
        }
        if source == MoveSource::Player && self.game().is_practice() {
            self.board.game_mut().restart_count();
        } else if source == MoveSource::Player {
            cx.status.replace_title_comment(verdict::title_comment(
                self.board.game(),
                cx.preferences.user(),
            ));
        }
        let attempt = self.board.game_mut().finish(cx.preferences.user(), cx.now);
        attempt.into_iter().for_each(|attempt| cx.ask(Effect::Finish(attempt)));
    }

    /// Lays typed turns on the timeline and plays them.
    pub fn play_typed(&mut self, typed: Annotated, cx: &mut Context) -> Result<(), String> {
        let size = self.game().size();
        // The game must stay one that can be saved and read again.
        let so_far = Workload::of_moves(size, &self.game().log().moves);
        let total =
            typed.turns.iter().fold(so_far, |sum, &turn| sum + Workload::of_turn(size, turn));
        total
            .checked()
            .map_err(|refusal| format!("With the moves already made, that is {refusal}"))?;
        self.kind.note_own_turn();
        self.play_script(typed, Duration::ZERO, cx);
        Ok(())
    }

    /// Plays turns that one caption explains, after a time to see where they start.
    pub fn play_captioned(
        &mut self,
        turns: Vec<Turn>,
        text: String,
        lead: Duration,
        cx: &mut Context,
    ) {
        if turns.is_empty() {
            cx.status.notice(&text);
        }
        let comments = vec![Comment { text, turns: 0..turns.len() }];
        self.play_script(Annotated { turns, comments, times: Vec::new() }, lead, cx);
    }

    /// Typed moves count as made, so that what follows them finds them done.
    pub fn finish_typed(&mut self, cx: &mut Context) {
        if self.board.is_playing() && self.game().timeline().has_typed_ahead() {
            self.seek(usize::MAX, cx);
        }
    }

    /// For a game that starts where these turns did.
    pub fn replay(&mut self, played: &[TimedTurn], cx: &mut Context) {
        self.accept_help(Aid::Hint, cx.now);
        let turns = TimelineEntry::scripted(Script::Replay, played.iter().copied());
        if self.board.game_mut().lay(turns).is_ok() {
            self.board.play(Playback::of_replay(cx.now));
        }
    }

    fn play_script(
        &mut self,
        Annotated { turns, comments, times }: Annotated,
        lead: Duration,
        cx: &mut Context,
    ) {
        let (size, game) = (self.game().size(), self.board.game_mut());
        let (mut times, mut clock) = (times.into_iter().peekable(), 0);
        let timed = turns.iter().enumerate().map(|(index, &turn)| {
            clock = times.next_if(|time| time.0 == index).map_or(clock, |time| time.1);
            TimedTurn::of_turn(size, turn).at(clock)
        });
        if turns.is_empty() {
            return;
        }
        if game.lay(TimelineEntry::scripted(Script::Typed(comments), timed)).is_err() {
            return ask_for_randomize(cx);
        }
        game.forfeit(Aid::Typed, cx.now);
        if (cx.preferences.pace() + lead).is_zero() {
            return self.seek(usize::MAX, cx);
        }
        self.board.play_from_here(cx.now + lead);
        self.tick(cx);
    }

    pub fn run_tutor(&mut self, command: &TutorCommand, cx: &mut Context) {
        match *command {
            TutorCommand::Solve => self.ask_for(Assistance::Solve, cx),
            TutorCommand::SolveTo(ref name) => match patterns::named(name, self.game().size()) {
                Ok(pattern) => {
                    self.tutor.aim_at(pattern, self.board.game(), cx);
                    self.ask_for(Assistance::Solve, cx);
                }
                Err(trouble) => cx.status.error(trouble),
            },
            TutorCommand::Step if self.game().timeline().has_typed_ahead() => self.redo(cx),
            TutorCommand::Hint | TutorCommand::Step => {
                self.ask_for(Assistance::Steps((*command == TutorCommand::Step).into()), cx);
                self.call_for_panel();
            }
            TutorCommand::Solver(solver) => self.choose_solver(solver, cx),
            TutorCommand::NextSolver => {
                let all: Vec<Solver> = Solver::suiting(self.game().puzzle()).collect();
                let index = all.iter().position(|&solver| solver == self.tutor.solver());
                let next = all[index.map_or(0, |index| (index + 1) % all.len())];
                self.choose_solver(next, cx);
                let name =
                    |&one: &Solver| if one == next { format!("[{one}]") } else { one.to_string() };
                cx.status.info(format!(
                    "Method: {}",
                    all.iter().map(name).collect::<Vec<_>>().join(" ")
                ));
            }
            TutorCommand::WhichPiece => self.advise(Some(StudyAdvice::Piece), cx),
            TutorCommand::WhichCase => self.advise(Some(StudyAdvice::Case), cx),
            TutorCommand::WhichMove => self.advise(None, cx),
            TutorCommand::TakeBack => {
                let cursor = self.game().timeline().cursor();
                (self.tutor.slip().map_or(cursor, |slip| slip.cursor)..cursor)
                    .for_each(|_| self.step(MoveSource::Undo, cx));
            }
            TutorCommand::CloseLesson => self.close_lesson(cx),
        }
    }

    /// Without advice, it shows the move.
    fn advise(&mut self, advice: Option<fn(Clue) -> StudyAdvice>, cx: &mut Context) {
        let GameKind::Course(study) = &mut self.kind else { return };
        self.tutor.close(cx);
        match advice {
            Some(advice) => study.advise(advice, self.board.game(), cx),
            None if study.check_way(self.board.game()) => self.ask_for(Assistance::Steps(0), cx),
            None => {}
        }
    }

    fn ask_for(&mut self, help: Assistance, cx: &mut Context) {
        if !self.tutor.has_lesson() {
            self.tutor.set_teacher(self.kind.teacher(self.game().puzzle(), cx));
        }
        let granted = self.tutor.ask_for(help, self.board.game_mut(), cx);
        granted.into_iter().for_each(|help| self.give(help, cx));
    }

    pub fn search_reached(&mut self, ticket: Ticket, percent: u8) {
        self.tutor.search_reached(ticket, percent);
    }

    pub fn found(
        &mut self,
        ticket: Ticket,
        result: Result<Solution, SolveError>,
        cx: &mut Context,
    ) {
        if let Some(help) = self.tutor.found((ticket, result), self.board.game_mut(), cx) {
            self.accept_help(
                if help == Assistance::Steps(0) { Aid::Hint } else { Aid::Solver },
                cx.now,
            );
            self.give(help, cx);
        }
    }

    fn give(&mut self, help: Assistance, cx: &mut Context) {
        self.kind.note_help();
        cx.status.clear_message();
        match help {
            Assistance::Steps(count) => {
                for _ in 0..self.game().timeline().ahead().len().min(count as usize) {
                    self.step(MoveSource::Machine, cx);
                }
            }
            Assistance::Solve => self.board.play_from_here(cx.now),
        }
    }

    /// Whether the solver was playing, or about to.
    pub fn stop_solver(&mut self, cx: &mut Context) -> bool {
        if self.tutor.is_about_to_solve() {
            self.close_lesson(cx);
            cx.status.info("Search cancelled.");
            return true;
        }
        let is_plan = matches!(self.game().timeline().next_script(), Some(Script::Plan(_)));
        let was_playing = self.board.is_playing() && is_plan;
        if was_playing {
            self.board.stop_playing();
        }
        was_playing
    }

    pub fn close_lesson(&mut self, cx: &mut Context) {
        self.tutor.close(cx);
    }

    fn choose_solver(&mut self, solver: Solver, cx: &mut Context) {
        cx.preferences.choose_solver(solver);
        self.change_to(solver, cx);
    }

    /// Opens a lesson in a method, which later hints keep to.
    pub(super) fn teach(&mut self, method: Solver, cx: &mut Context) {
        cx.preferences.study(method);
        self.change_to(method, cx);
        self.run_tutor(&TutorCommand::Hint, cx);
    }

    fn change_to(&mut self, solver: Solver, cx: &mut Context) {
        let is_other = solver != self.tutor.solver();
        if is_other {
            self.end_exercise(cx);
        }
        self.tutor.set_solver(self.kind.solver(self.game().puzzle(), cx));
        self.tutor.set_teacher(self.kind.teacher(self.game().puzzle(), cx));
        if is_other {
            self.forget_plans(cx);
        }
    }

    pub(super) fn forget_plans(&mut self, cx: &mut Context) {
        self.tutor.forget_plans(self.board.game_mut(), cx);
    }

    /// A course knows the way without a search.
    pub(super) fn plan_study(&mut self, cx: &mut Context) {
        if let GameKind::Course(study) = &mut self.kind
            && let Some(help) = self.tutor.wanted().filter(|_| self.tutor.target().is_none())
            && let Some(route) = study.lesson(self.board.game(), help == Assistance::Solve)
            && let Some(help) = self.tutor.join(route, self.board.game_mut())
        {
            self.give(help, cx);
        }
    }

    pub(super) fn keep_study(&self, cx: &mut Context) {
        self.kind.study().into_iter().for_each(|study| study.keep(self.game(), cx));
    }

    /// Ends a drill or a course, and returns it. Its position stays.
    pub(super) fn end_exercise(&mut self, cx: &mut Context) -> Option<GameKind> {
        self.kind.syllabus()?;
        self.keep_study(cx);
        self.close_lesson(cx);
        let kind = std::mem::replace(&mut self.kind, GameKind::Example(USUAL_CORNER));
        self.tutor.set_solver(self.kind.solver(self.game().puzzle(), cx));
        Some(kind)
    }

    /// Whether there was something for Escape to end.
    pub fn escape(&mut self, cx: &mut Context) -> bool {
        let was_playing = self.board.is_playing();
        self.board.stop_playing();
        was_playing || self.tutor.close(cx) || self.end_exercise(cx).is_some()
    }

    pub fn tick(&mut self, cx: &mut Context) {
        self.board.tick(cx.now);
        while let Some(moved) = self.board.play_on(cx) {
            self.moved(moved, cx);
            if !self.board.is_replaying() {
                break;
            }
        }
        if self.game().timeline().ahead().is_empty() {
            self.board.stop_playing();
        }
    }

    /// None if nothing changes until there is input.
    pub fn next_tick_in(&self, now: Instant) -> Option<Duration> {
        let search = self.tutor.search_percent().map(|_| Duration::from_millis(100));
        let due = self.board.next_tick_in(now).or(search).or(self.next_drill_in(now));
        due.or_else(|| self.game().timer()?.next_second_in(now))
    }

    pub(super) fn next_drill_in(&self, now: Instant) -> Option<Duration> {
        self.kind.drill().filter(|_| !self.board.is_paused())?.next_in(now)
    }

    /// Gives up the record for this game, and soon for any other that the help would serve.
    pub fn accept_help(&mut self, aid: Aid, now: Instant) {
        self.board.game_mut().forfeit(aid, now);
        self.news.help = Some((aid, self.game().cube().clone()));
    }

    pub(super) fn take_help(&mut self) -> Option<(Aid, Cube)> {
        self.news.help.take()
    }

    pub(super) fn call_for_panel(&mut self) {
        self.news.calls_for_panel = true;
    }

    pub(super) fn take_call_for_panel(&mut self) -> bool {
        std::mem::take(&mut self.news.calls_for_panel)
    }

    /// A game's time runs while its position can be seen, in it or in a copy, and at no other time.
    pub(super) fn keep_time(&mut self, is_seen: bool, is_in_play: bool, now: Instant) {
        self.board.game_mut().set_visible(is_seen, now);
        self.kind
            .drill_mut()
            .into_iter()
            .for_each(|drill| drill.set_visible(is_seen && is_in_play, now));
    }

    pub(super) fn end_input(&mut self, cx: &mut Context) {
        self.news.has_turned = false;
        self.plan_study(cx);
        let first = self.kind.syllabus().map(|syllabus| syllabus.first);
        self.tutor.send_search(self.board.game(), first, cx);
    }

    /// It comes into play, for the first time or again.
    pub(super) fn enter(&mut self, serial: u64, cx: &mut Context) {
        self.serial = serial;
        self.board.game_mut().touch();
        self.tutor.set_solver(self.kind.solver(self.game().puzzle(), cx));
        if self.tutor.has_lesson() {
            self.ask_for(Assistance::Steps(0), cx);
        }
    }

    pub(super) fn leave(&mut self, cx: &mut Context) {
        self.keep_study(cx);
        self.tutor.suspend(cx);
        self.board.come_to_rest();
        self.board.game_mut().touch();
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self.kind, GameKind::Own | GameKind::RealCube) && self.game().is_under_way()
    }
}
