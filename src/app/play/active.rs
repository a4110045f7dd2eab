//! One game with all that goes on around it. Every turn, whoever makes it, ends in `moved`.

use std::time::{Duration, Instant};

use super::board::{Board, MoveSource, Moved};
use super::focus::Focus;
use super::kind::GameKind;
use super::tuition::{Advance, Tuition};
use super::tutor::{Assistance, Tutor};
use super::verdict::{self, ask_for_randomize};
use crate::app::context::Context;
use crate::app::events::Effect;
use crate::app::objection::Objection;
use crate::app::tasks::Ticket;
use crate::cube::{Cube, Turn};
use crate::game::{Aid, Game, LessonMark, Script, TimedTurn, Timer, Timing};
use crate::input::{TimelineCommand, TutorCommand};
use crate::solver::{Solution, SolveError, Solver};

pub struct ActiveGame {
    board: Board,
    tuition: Tuition,
    /// Goes up each time that any game comes into play.
    serial: u64,
    /// What other games have yet to hear of, with the position that it was for.
    help: Option<(Aid, Cube)>,
    /// Whether the input in hand has made a turn already.
    has_turned: bool,
}

impl ActiveGame {
    pub fn new(game: Game, kind: GameKind) -> Self {
        let (board, tuition) = (Board::new(game), Tuition::new(kind));
        Self { board, tuition, serial: 0, help: None, has_turned: false }
    }

    pub(super) fn with_lesson(mut self, mark: Option<LessonMark>) -> Self {
        mark.and_then(|mark| self.tuition.tutor_mut().recall(mark, self.board.game()));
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

    pub fn tuition(&self) -> &Tuition {
        &self.tuition
    }

    pub(super) fn tuition_mut(&mut self) -> &mut Tuition {
        &mut self.tuition
    }

    pub fn kind(&self) -> &GameKind {
        self.tuition.kind()
    }

    pub fn tutor(&self) -> &Tutor {
        self.tuition.tutor()
    }

    pub fn serial(&self) -> u64 {
        self.serial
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
        self.tutor().has_lesson() && self.tutor().has_plan(self.board.game())
    }

    pub fn objection(&self, command: &TimelineCommand) -> Option<Objection> {
        use TimelineCommand::{Pause, Play, Redo, Seek, Undo};
        let timeline = self.game().timeline();
        let is_timed = self.board.is_paused()
            || self.kind().drill().is_some()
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
        if std::mem::replace(&mut self.has_turned, true) {
            self.board.game_mut().disqualify_time(Timing::Macro);
        }
        self.tuition.kind_mut().note_own_turn();
        if let Some(position) = planned {
            self.tuition.tutor_mut().stray(position, cursor, cut);
        }
        self.moved(moved, cx);
    }

    fn step(&mut self, source: MoveSource, cx: &mut Context) {
        let moved = self.board.step(source, cx.preferences.pace(), cx.now);
        moved.into_iter().for_each(|moved| self.moved(moved, cx));
    }

    fn redo(&mut self, cx: &mut Context) {
        let is_replay = matches!(self.game().timeline().next_script(), Some(Script::Replay));
        self.step(if is_replay { MoveSource::Machine } else { MoveSource::Player }, cx);
    }

    pub fn seek(&mut self, target: usize, cx: &mut Context) {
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
        let is_solved = self.tuition.follow(source, &mut self.board, cx);
        if is_solved && !was_solved && source != MoveSource::Undo {
            verdict::conclude(source, &mut self.board, cx);
        }
    }

    /// Typed moves count as made, so that what follows them finds them done.
    pub fn finish_typed(&mut self, cx: &mut Context) {
        if self.board.is_playing() && self.game().timeline().has_typed_ahead() {
            self.seek(usize::MAX, cx);
        }
    }

    pub fn run_tutor(&mut self, command: &TutorCommand, cx: &mut Context) {
        let advance = self.tuition.run(command, self.board.game_mut(), cx);
        self.advance(advance, cx);
    }

    pub fn search_reached(&mut self, ticket: Ticket, percent: u8) {
        self.tuition.tutor_mut().search_reached(ticket, percent);
    }

    pub fn found(
        &mut self,
        ticket: Ticket,
        result: Result<Solution, SolveError>,
        cx: &mut Context,
    ) {
        let tutor = self.tuition.tutor_mut();
        let Some(help) = tutor.found((ticket, result), self.board.game_mut(), cx) else { return };
        let aid = if help == Assistance::Steps(0) { Aid::Hint } else { Aid::Solver };
        self.accept_help(aid, cx.now);
        self.advance(Some(Advance::Help(help)), cx);
    }

    fn advance(&mut self, advance: Option<Advance>, cx: &mut Context) {
        let timeline = self.game().timeline();
        let (cursor, ahead) = (timeline.cursor(), timeline.ahead().len());
        match advance {
            Some(Advance::Help(help)) => {
                self.tuition.kind_mut().note_help(cx);
                let Assistance::Steps(count) = help else {
                    return self.board.play_from_here(cx.now);
                };
                (0..ahead.min(count as usize)).for_each(|_| self.step(MoveSource::Machine, cx));
            }
            Some(Advance::Redo) => self.redo(cx),
            Some(Advance::UndoTo(to)) => (to..cursor).for_each(|_| self.step(MoveSource::Undo, cx)),
            None => {}
        }
    }

    /// Whether the solver was playing, or about to.
    pub fn stop_solver(&mut self, cx: &mut Context) -> bool {
        if self.tutor().is_about_to_solve() {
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
        self.tuition.tutor_mut().close(cx);
    }

    /// Opens a lesson in a method, which later hints keep to.
    pub(super) fn teach(&mut self, method: Solver, cx: &mut Context) {
        cx.preferences.study(method);
        self.tuition.change_to(method, self.board.game_mut(), cx);
        self.run_tutor(&TutorCommand::Hint, cx);
    }

    pub(super) fn forget_plans(&mut self, cx: &mut Context) {
        self.tuition.tutor_mut().forget_plans(self.board.game_mut(), cx);
    }

    pub(super) fn plan_study(&mut self, cx: &mut Context) {
        let advance = self.tuition.plan_study(self.board.game_mut());
        self.advance(advance, cx);
    }

    pub(super) fn keep_study(&self, cx: &mut Context) {
        self.kind().keep_study(self.game(), cx);
    }

    pub(super) fn end_exercise(&mut self, cx: &mut Context) -> Option<GameKind> {
        self.tuition.end_exercise(self.board.game(), cx)
    }

    /// Whether there was something for Escape to end.
    pub fn escape(&mut self, cx: &mut Context) -> bool {
        let was_playing = self.board.is_playing();
        self.board.stop_playing();
        was_playing || self.tuition.tutor_mut().close(cx) || self.end_exercise(cx).is_some()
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
        let search = self.tutor().search_percent().map(|_| Duration::from_millis(100));
        let due = self.board.next_tick_in(now).or(search).or(self.next_drill_in(now));
        due.or_else(|| self.game().timer()?.next_second_in(now))
    }

    pub(super) fn next_drill_in(&self, now: Instant) -> Option<Duration> {
        self.kind().drill().filter(|_| !self.board.is_paused())?.next_in(now)
    }

    /// Gives up the record for this game, and soon for any other that the help would serve.
    pub fn accept_help(&mut self, aid: Aid, now: Instant) {
        self.board.game_mut().forfeit(aid, now);
        self.help = Some((aid, self.game().cube().clone()));
    }

    pub(super) fn take_help(&mut self) -> Option<(Aid, Cube)> {
        self.help.take()
    }

    /// A game's time runs while its position can be seen, in it or in a copy, and at no other time.
    pub(super) fn keep_time(&mut self, is_seen: bool, is_in_play: bool, now: Instant) {
        self.board.game_mut().set_visible(is_seen, now);
        if let Some(drill) = self.tuition.kind_mut().drill_mut() {
            drill.set_visible(is_seen && is_in_play, now);
        }
    }

    pub(super) fn end_input(&mut self, cx: &mut Context) {
        self.has_turned = false;
        self.plan_study(cx);
        let first = self.kind().syllabus().map(|syllabus| syllabus.first);
        self.tuition.tutor_mut().send_search(self.board.game(), first, cx);
    }

    /// It comes into play, for the first time or again.
    pub(super) fn enter(&mut self, serial: u64, cx: &mut Context) {
        self.serial = serial;
        self.board.game_mut().touch();
        let advance = self.tuition.enter(self.board.game_mut(), cx);
        self.advance(advance, cx);
    }

    pub(super) fn leave(&mut self, cx: &mut Context) {
        self.keep_study(cx);
        self.tuition.tutor_mut().suspend(cx);
        self.board.come_to_rest();
        self.board.game_mut().touch();
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self.kind(), GameKind::Own | GameKind::RealCube) && self.game().is_under_way()
    }
}
