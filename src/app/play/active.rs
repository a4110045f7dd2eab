//! One game with all that goes on around it. Every turn, whoever makes it, ends in `moved`.

use std::time::{Duration, Instant};

use super::animation::{Animation, FRAME, Sweep};
use super::drill::Drill;
use super::focus::Focus;
use super::playback::{Due, Playback};
use super::tutor::{Assistance, Lesson, Tutor};
use super::verdict::{self, CELEBRATION, ask_for_randomize};
use crate::app::context::Context;
use crate::app::control::Objection;
use crate::app::events::Effect;
use crate::app::status::counted;
use crate::app::tasks::Ticket;
use crate::cube::{Cube, Turn};
use crate::draw::view::Tilt;
use crate::game::{
    Aid, Attempt, Corner, Cue, Game, KeptId, Locked, Script, TimedTurn, TimelineEntry, Timer,
    Timing, USUAL_CORNER,
};
use crate::input::{TimelineCommand, TutorCommand};
use crate::notation::{Annotated, Comment, Workload};
use crate::patterns;
use crate::solver::{Outcome, Solution, SolveError, Solver};

#[derive(Debug)]
pub enum GameKind {
    Own,
    /// It was copied from the cube on the player's desk.
    RealCube,
    /// It is the player's own once they have turned it.
    Pattern,
    /// These two are set up to learn from, and are neither kept nor judged.
    Example(Corner),
    Drill(Box<Drill>),
}

/// Who made a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum MoveSource {
    Player,
    Undo,
    Machine,
}

impl MoveSource {
    /// Of a turn that lies ready on the timeline, when it is played.
    fn of(cue: Option<&Cue>) -> Self {
        match cue.map(|cue| &*cue.script) {
            Some(Script::Plan(_) | Script::Replay) => Self::Machine,
            Some(Script::Typed(_)) | None => Self::Player,
        }
    }
}

pub struct ActiveGame {
    game: Game,
    kind: GameKind,
    tutor: Tutor,
    playback: Playback,
    animation: Animation,
    celebrating_since: Option<Instant>,
    is_paused: bool,
    /// Goes up each time that any game comes into play.
    serial: u64,
    /// The same for a game and its copies, which share their help and their time in view.
    family: Option<u64>,
    kept: Option<KeptId>,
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
            game,
            kind,
            tutor: Tutor::new(),
            playback: Playback::Stopped,
            animation: Animation::default(),
            celebrating_since: None,
            is_paused: false,
            serial: 0,
            family: None,
            kept: None,
            news: News::default(),
        }
    }

    pub(super) fn kept_as(self, id: KeptId) -> Self {
        Self { kept: Some(id), ..self }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn tutor(&self) -> &Tutor {
        &self.tutor
    }

    pub fn animation(&self) -> &Animation {
        &self.animation
    }

    pub fn serial(&self) -> u64 {
        self.serial
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn is_playing(&self) -> bool {
        !matches!(self.playback, Playback::Stopped)
    }

    pub fn drill(&self) -> Option<&Drill> {
        if let GameKind::Drill(drill) = &self.kind { Some(drill) } else { None }
    }

    pub(super) fn drill_mut(&mut self) -> Option<&mut Drill> {
        if let GameKind::Drill(drill) = &mut self.kind { Some(drill) } else { None }
    }

    pub fn is_exercise(&self) -> bool {
        matches!(self.kind, GameKind::Example(_) | GameKind::Drill(_))
    }

    /// Whether the player is being told of the top, the front and the right.
    pub fn speaks_of_faces(&self) -> bool {
        self.is_exercise()
            || self.tutor.lesson() == Lesson::Teaching
            || matches!(self.kind, GameKind::RealCube)
    }

    /// How far the celebration of a solve has come, from 0 to 1.
    pub fn celebration(&self, now: Instant) -> Option<f32> {
        self.celebrating_since.map(|since| (now - since).div_duration_f32(CELEBRATION))
    }

    /// The turn that the arrows show.
    pub fn hint(&self) -> Option<Turn> {
        let is_shown = self.is_explained() && !self.is_playing();
        Some(self.game.timeline().ahead().first().filter(|_| is_shown)?.timed.turn)
    }

    pub fn focus(&self) -> Option<Focus<'_>> {
        self.is_explained().then(|| Focus::of(&self.game, self.is_playing()))?
    }

    fn is_explained(&self) -> bool {
        self.tutor.has_lesson() && self.tutor.has_plan(&self.game)
    }

    /// From where to look so as to see what is being taught. None: from where one is looking now.
    pub fn teaching_corner(&self) -> Option<Corner> {
        match (self.tutor.lesson(), &self.kind) {
            (Lesson::Teaching, _) if !self.is_playing() => {
                Some(self.focus()?.place.illustration?.corner)
            }
            (Lesson::Watching | Lesson::Closed, &GameKind::Example(corner)) => Some(corner),
            _ => Some(USUAL_CORNER),
        }
    }

    /// The comment on the typed turn that is being made, or is next.
    pub fn comment(&self) -> Option<&str> {
        let timeline = self.game.timeline();
        let last = timeline.made().last().filter(|_| self.animation.is_running());
        last.or(timeline.ahead().first())?.cue.as_ref()?.comment()
    }

    pub fn objection(&self, command: &TimelineCommand) -> Option<Objection> {
        use TimelineCommand::{Pause, Play, Redo, Seek, Undo};
        let timeline = self.game.timeline();
        let is_timed = self.is_paused
            || self.drill().is_some()
            || self.game.timer().is_some_and(Timer::is_running);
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
            TimelineCommand::Undo => self.undo(cx),
            TimelineCommand::Redo => self.redo(cx),
            TimelineCommand::Play if self.is_playing() => self.stop_playing(),
            TimelineCommand::Play => {
                // At the end the button starts again, but a stray Enter must not rewind a game.
                if !is_by_key && self.game.timeline().ahead().is_empty() {
                    self.seek(0, cx);
                }
                self.playback = Playback::resuming(self.game.timeline(), cx.now);
            }
            TimelineCommand::Seek(target) => self.seek(target, cx),
            TimelineCommand::Pause => {
                self.stop_solver(cx);
                self.stop_playing();
                self.end_animation();
                self.is_paused = !self.is_paused;
                cx.status.clear_message();
            }
        }
    }

    pub fn run_tutor(&mut self, command: &TutorCommand, cx: &mut Context) {
        match *command {
            TutorCommand::Solve => self.ask_for(Assistance::Solve, cx),
            TutorCommand::SolveTo(ref name) => match patterns::named(name, self.game.size()) {
                Ok(pattern) => {
                    self.tutor.aim_at(pattern, &self.game, cx);
                    self.ask_for(Assistance::Solve, cx);
                }
                Err(trouble) => cx.status.error(trouble),
            },
            TutorCommand::Step if self.game.timeline().has_typed_ahead() => self.redo(cx),
            TutorCommand::Hint | TutorCommand::Step => {
                self.ask_for(Assistance::Steps((*command == TutorCommand::Step).into()), cx);
                self.call_for_panel();
            }
            TutorCommand::Solver(solver) => self.choose_solver(solver, cx),
            TutorCommand::NextSolver => {
                let all: Vec<Solver> = Solver::suiting(self.game.puzzle()).collect();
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
            TutorCommand::TakeBack => {
                let cursor = self.game.timeline().cursor();
                (self.tutor.slip().map_or(cursor, |slip| slip.cursor)..cursor)
                    .for_each(|_| self.undo(cx));
            }
            TutorCommand::CloseLesson => self.close_lesson(cx),
        }
    }

    /// A turn of the player's. `from` is how far a hand has brought its layers already.
    pub fn make(&mut self, timed: TimedTurn, from: f32, cx: &mut Context) {
        let (was_solved, cursor) = (self.game.cube().is_solved(), self.game.timeline().cursor());
        let planned = self.tutor.has_plan(&self.game).then(|| self.game.cube().clone());
        let Ok(cut) = self.game.make(timed, cx.now) else { return ask_for_randomize(cx) };
        if std::mem::replace(&mut self.news.has_turned, true) {
            self.game.disqualify_time(Timing::Macro);
        }
        self.make_own();
        planned.into_iter().zip([cut]).for_each(|(at, rest)| self.tutor.stray(at, cursor, rest));
        self.animation.push(Sweep::of(timed, from), cx.preferences.pace(), cx.now);
        self.moved(MoveSource::Player, was_solved, cx);
    }

    fn make_own(&mut self) {
        if matches!(self.kind, GameKind::Pattern) {
            self.kind = GameKind::Own;
        }
    }

    fn undo(&mut self, cx: &mut Context) {
        let was_solved = self.game.cube().is_solved();
        if let Some(timed) = self.game.undo(cx.now) {
            self.animation.push(Sweep::of(timed, 0.0), cx.preferences.pace(), cx.now);
            self.moved(MoveSource::Undo, was_solved, cx);
        }
    }

    fn redo(&mut self, cx: &mut Context) {
        let source = match self.game.timeline().next_script() {
            Some(Script::Replay) => MoveSource::Machine,
            _ => MoveSource::Player,
        };
        self.advance(source, cx.preferences.pace(), cx);
    }

    /// Makes the next turn on the timeline.
    fn advance(&mut self, source: MoveSource, pace: Duration, cx: &mut Context) {
        let was_solved = self.game.cube().is_solved();
        if let Some(timed) = self.game.redo(cx.now) {
            self.animation.push(Sweep::of(timed, 0.0), pace, cx.now);
            self.moved(source, was_solved, cx);
        }
    }

    /// Goes to where so many turns are made, or all. A single step is animated.
    fn seek(&mut self, target: usize, cx: &mut Context) {
        let timeline = self.game.timeline();
        let (cursor, target) = (timeline.cursor(), target.min(timeline.entries().len()));
        let last_cue = target.checked_sub(1).and_then(|last| timeline.entries()[last].cue.as_ref());
        let source = if target < cursor { MoveSource::Undo } else { MoveSource::of(last_cue) };
        // Looking back over one's own moves must not replace them with a new plan.
        if timeline.entries().get(target).is_some_and(|next| next.cue.is_none()) {
            self.close_lesson(cx);
        }
        if target + 1 == cursor {
            self.undo(cx);
        } else if target == cursor + 1 {
            self.advance(source, cx.preferences.pace(), cx);
        } else if target != cursor {
            let was_solved = self.game.cube().is_solved();
            self.game.seek(target, cx.now);
            self.end_animation();
            self.moved(source, was_solved, cx);
        }
    }

    fn moved(&mut self, source: MoveSource, was_solved: bool, cx: &mut Context) {
        if cx.preferences.settings().sound {
            cx.ask(Effect::Sound);
        }
        cx.status.set_title_comment("");
        self.celebrating_since = None;
        let is_unaided = self.game.timer().is_some() && self.game.aid().is_none();
        if is_unaided && self.kept.is_some_and(|id| cx.kept.was_helped(id)) {
            self.game.forfeit(Aid::Hint, cx.now);
            cx.status.notice("The solver was asked about this game, so it sets no record.");
        }
        if self.tutor.reach_target(&self.game, cx) || self.judge_drill(source, cx) {
            return;
        }
        if !self.game.cube().is_solved() || self.tutor.target().is_some() {
            if self.tutor.follow(source != MoveSource::Machine, &mut self.game, cx) {
                self.give(Assistance::Steps(0), cx);
            } else if self.tutor.is_at_a_loss() {
                self.stop_playing();
            }
            return;
        }
        self.close_lesson(cx);
        let is_shown = self.is_exercise() && self.is_playing();
        if !was_solved && source != MoveSource::Undo && !is_shown {
            self.solved(source, cx);
        }
    }

    fn solved(&mut self, source: MoveSource, cx: &mut Context) {
        if source == MoveSource::Machine || verdict::is_feat(&self.game) {
            self.celebrating_since = Some(cx.now);
            verdict::congratulate(&self.game, cx);
        }
        if source == MoveSource::Player && self.game.is_practice() {
            self.game.restart_count();
        } else if source == MoveSource::Player {
            cx.status
                .replace_title_comment(verdict::title_comment(&self.game, cx.preferences.user()));
        }
        let attempt = self.game.finish(cx.preferences.user(), cx.now);
        attempt.into_iter().for_each(|attempt| cx.ask(Effect::Finish(attempt)));
    }

    /// Says whether a drill's position has met its goal, now or before.
    fn judge_drill(&mut self, source: MoveSource, cx: &mut Context) -> bool {
        let GameKind::Drill(drill) = &mut self.kind else { return false };
        if source == MoveSource::Undo {
            drill.note(Outcome::Missed);
        }
        let Some(result) = drill.judge(&self.game, cx.now) else { return drill.is_met() };
        let (moves, seconds) = (counted(result.moves, "move"), result.time.as_secs_f32());
        cx.status
            .notice(format!("Goal met in {moves} and {seconds:.1} seconds. Here comes the next."));
        self.close_lesson(cx);
        self.stop_playing();
        true
    }

    /// Its position stays.
    pub(super) fn end_drill(&mut self, cx: &Context) -> Option<Box<Drill>> {
        self.drill()?;
        let kind = std::mem::replace(&mut self.kind, GameKind::Example(USUAL_CORNER));
        self.pick_solver(cx);
        if let GameKind::Drill(drill) = kind { Some(drill) } else { None }
    }

    /// A hand has taken hold of a layer, so the picture must be up to date.
    pub fn end_animation(&mut self) {
        self.animation = Animation::default();
    }

    /// Shows layers that were let go of falling back.
    pub fn let_fall(&mut self, tilt: Tilt, cx: &mut Context) {
        self.animation.push(Sweep::falling_back(tilt), cx.preferences.pace(), cx.now);
    }

    pub fn stop_playing(&mut self) {
        self.playback = Playback::Stopped;
    }

    /// Says whether the game was paused.
    pub fn resume(&mut self) -> bool {
        std::mem::take(&mut self.is_paused)
    }

    /// Whether there was something for Escape to end.
    pub fn escape(&mut self, cx: &mut Context) -> bool {
        let was_playing = self.is_playing();
        self.stop_playing();
        was_playing || self.tutor.close(cx) || self.end_drill(cx).is_some()
    }

    /// Lays typed turns on the timeline and plays them.
    pub fn play_typed(&mut self, typed: Annotated, cx: &mut Context) -> Result<(), String> {
        let size = self.game.size();
        // The game must stay one that can be saved and read again.
        let so_far = Workload::of_moves(size, &self.game.log().moves);
        let total =
            typed.turns.iter().fold(so_far, |sum, &turn| sum + Workload::of_turn(size, turn));
        total
            .checked()
            .map_err(|refusal| format!("With the moves already made, that is {refusal}"))?;
        self.make_own();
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
        self.play_script(Annotated { turns, comments }, lead, cx);
    }

    fn play_script(
        &mut self,
        Annotated { turns, comments }: Annotated,
        lead: Duration,
        cx: &mut Context,
    ) {
        if turns.is_empty() {
            return;
        }
        let size = self.game.size();
        let timed = turns.iter().map(|&turn| TimedTurn::of_turn(size, turn));
        if let Err(Locked) = self.game.lay(TimelineEntry::scripted(Script::Typed(comments), timed))
        {
            return ask_for_randomize(cx);
        }
        self.game.forfeit(Aid::Typed, cx.now);
        if (cx.preferences.pace() + lead).is_zero() {
            return self.seek(usize::MAX, cx);
        }
        self.playback = Playback::Paced { turns: turns.len(), since: cx.now + lead };
        self.play_on(cx);
    }

    /// Typed moves count as made, so that what follows them finds them done.
    pub fn finish_typed(&mut self, cx: &mut Context) {
        if self.is_playing() && self.game.timeline().has_typed_ahead() {
            self.seek(usize::MAX, cx);
        }
    }

    /// For a game that starts where the attempt did.
    pub fn replay(&mut self, attempt: &Attempt, cx: &mut Context) {
        self.accept_help(Aid::Hint, cx.now);
        let turns = TimelineEntry::scripted(Script::Replay, attempt.played.iter().copied());
        if self.game.lay(turns).is_ok() {
            self.playback = Playback::of_replay(cx.now);
        }
    }

    fn play_on(&mut self, cx: &mut Context) {
        loop {
            let speed = (cx.preferences.pace(), self.animation.is_running());
            let timeline = self.game.timeline();
            match self.playback.take_due(timeline, speed, cx.now) {
                Some(Due::One(pace)) => self.advance(MoveSource::of(timeline.next_cue()), pace, cx),
                Some(Due::Several(due)) => {
                    self.seek(timeline.cursor().saturating_add(due), cx);
                    self.end_animation();
                }
                None => break,
            }
            // Only a replay can fall behind.
            if !matches!(self.playback, Playback::Timed(_)) {
                break;
            }
        }
        if self.game.timeline().ahead().is_empty() {
            self.stop_playing();
        }
    }

    pub(super) fn tick(&mut self, cx: &mut Context) {
        self.animation.advance(cx.now);
        self.celebrating_since.take_if(|since| cx.now - *since >= CELEBRATION);
        self.play_on(cx);
    }

    /// None if nothing changes until there is input.
    pub fn next_tick_in(&self, now: Instant) -> Option<Duration> {
        if self.animation.is_running() || self.celebrating_since.is_some() {
            return Some(FRAME);
        }
        if self.tutor.search_percent().is_some() {
            return Some(Duration::from_millis(100));
        }
        let due = self.playback.next_turn_in(self.game.timeline(), now).or(self.next_drill_in(now));
        due.or_else(|| self.game.timer()?.next_second_in(now))
    }

    pub(super) fn next_drill_in(&self, now: Instant) -> Option<Duration> {
        self.drill().filter(|_| !self.is_paused)?.next_in(now)
    }

    fn ask_for(&mut self, help: Assistance, cx: &mut Context) {
        let granted = self.tutor.ask_for(help, &mut self.game, cx);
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
        if let Some(help) = self.tutor.found((ticket, result), &mut self.game, cx) {
            self.accept_help(
                if help == Assistance::Steps(0) { Aid::Hint } else { Aid::Solver },
                cx.now,
            );
            self.give(help, cx);
        }
    }

    fn give(&mut self, help: Assistance, cx: &mut Context) {
        self.drill_mut().into_iter().for_each(|drill| drill.note(Outcome::Helped));
        cx.status.clear_message();
        match help {
            Assistance::Steps(count) => {
                for _ in 0..self.game.timeline().ahead().len().min(count as usize) {
                    self.advance(MoveSource::Machine, cx.preferences.pace(), cx);
                }
            }
            Assistance::Solve => self.playback = Playback::resuming(self.game.timeline(), cx.now),
        }
    }

    /// Whether the solver was playing, or about to.
    pub fn stop_solver(&mut self, cx: &mut Context) -> bool {
        if self.tutor.is_about_to_solve() {
            self.close_lesson(cx);
            cx.status.info("Search cancelled.");
            return true;
        }
        let is_plan = matches!(self.game.timeline().next_script(), Some(Script::Plan(_)));
        let was_playing = self.is_playing() && is_plan;
        if was_playing {
            self.stop_playing();
        }
        was_playing
    }

    pub fn close_lesson(&mut self, cx: &mut Context) {
        self.tutor.close(cx);
    }

    fn choose_solver(&mut self, solver: Solver, cx: &mut Context) {
        cx.preferences.choose_solver(solver);
        if solver != self.tutor.solver() {
            self.end_drill(cx);
            self.pick_solver(cx);
            self.forget_plans(cx);
        }
    }

    /// A real cube is turned a block at a time, which is what `wide` counts.
    fn pick_solver(&mut self, cx: &Context) {
        let puzzle = self.game.puzzle();
        let drilled = self.drill().map(|drill| drill.choice().syllabus.solver);
        let wish = drilled.or(cx.preferences.solver_for(puzzle));
        let suggested = matches!(self.kind, GameKind::RealCube).then_some(Solver::Wide);
        self.tutor.set_solver(Solver::choose(wish.or(suggested), wish.is_some(), puzzle, false));
    }

    pub(super) fn forget_plans(&mut self, cx: &mut Context) {
        self.tutor.forget_plans(&mut self.game, cx);
    }

    /// Gives up the record for this game, and soon for any other that the help would serve.
    pub fn accept_help(&mut self, aid: Aid, now: Instant) {
        self.game.forfeit(aid, now);
        self.news.help = Some((aid, self.game.cube().clone()));
    }

    pub(super) fn take_help(&mut self) -> Option<(Aid, Cube)> {
        self.news.help.take()
    }

    /// A game of some family has had help at a position.
    pub(super) fn share_help(
        &mut self,
        aid: Aid,
        family: Option<u64>,
        position: &Cube,
        now: Instant,
    ) {
        let is_served = || self.family == family || self.game.has_shown(position);
        if self.game.timer().is_some() && self.game.aid().is_none() && is_served() {
            self.game.forfeit(aid, now);
        }
    }

    pub(super) fn family(&self) -> Option<u64> {
        self.family
    }

    pub(super) fn join_family(&mut self, family: Option<u64>) {
        self.family = family;
    }

    pub(super) fn call_for_panel(&mut self) {
        self.news.calls_for_panel = true;
    }

    pub(super) fn take_call_for_panel(&mut self) -> bool {
        std::mem::take(&mut self.news.calls_for_panel)
    }

    /// A game's time runs while its position can be seen, in it or in a copy, and at no other time.
    pub(super) fn keep_time(&mut self, is_seen: bool, is_in_play: bool, now: Instant) {
        self.game.set_visible(is_seen, now);
        self.drill_mut()
            .into_iter()
            .for_each(|drill| drill.set_visible(is_seen && is_in_play, now));
    }

    pub(super) fn end_input(&mut self, cx: &mut Context) {
        self.news.has_turned = false;
        let first = self.drill().map(|drill| drill.choice().syllabus.first);
        self.tutor.send_search(&self.game, first, cx);
    }

    /// It comes into play, for the first time or again.
    pub(super) fn enter(&mut self, serial: u64, cx: &mut Context) {
        self.serial = serial;
        self.family.get_or_insert(serial);
        self.game.touch();
        self.pick_solver(cx);
        if self.tutor.has_lesson() {
            self.ask_for(Assistance::Steps(0), cx);
        }
    }

    pub(super) fn leave(&mut self, cx: &mut Context) {
        self.tutor.suspend(cx);
        self.stop_playing();
        self.end_animation();
        (self.celebrating_since, self.is_paused) = (None, false);
        self.game.touch();
    }

    /// Whether wiping it would lose anything.
    pub(super) fn is_worth_keeping(&self) -> bool {
        !self.is_exercise() && self.game.is_worth_keeping()
    }

    pub fn is_under_way(&self) -> bool {
        matches!(self.kind, GameKind::Own | GameKind::RealCube) && self.game.is_under_way()
    }

    pub(super) fn kept_id(&self) -> Option<KeptId> {
        self.kept
    }

    /// Makes it the latest in the store, with its clock as it is now.
    pub(super) fn touch(&mut self) {
        self.game.touch();
    }

    /// Brings the store up to date. Whether that made it the latest there.
    pub(super) fn keep(&mut self, is_wanted: bool, cx: &mut Context) -> bool {
        if !self.game.is_changed() {
            return false;
        }
        match (self.kept, is_wanted && !self.is_exercise() && self.game.is_unfinished()) {
            (Some(id), true) => {
                cx.kept.update(id, self.game.take_update(cx.now), self.game.summary())
            }
            (None, true) => {
                self.kept = Some(cx.kept.add(self.game.take_snapshot(cx.now), self.game.summary()));
            }
            (_, false) => self.kept.take().into_iter().for_each(|id| cx.kept.remove(id)),
        }
        self.kept.is_some()
    }
}
