//! The one path of every move, from the request to the verdict.

use std::time::Duration;

use super::animation::{Animation, Sweep};
use super::{MoveSource, Play};
use crate::app::context::Context;
use crate::app::events::Effect;
use crate::app::status::{counted, par_in_words};
use crate::draw::view::Tilt;
use crate::game::{Aid, Cue, Locked, Par, Script, TimedTurn};
use crate::input::Command;
use crate::notation::{
    Dialect, {self},
};
use crate::records;
use crate::records::name;

/// In practice, a turn and its reverse are no feat.
const FEWEST_CELEBRATED: u32 = 8;

impl Play {
    /// A turn of the player's. `from` is how far a hand has brought its layers already.
    pub fn make(&mut self, timed: TimedTurn, from: f32, cx: &mut Context) {
        let (was_solved, position) = (self.game.cube().is_solved(), self.plan_position());
        let cursor = self.game.timeline().cursor();
        match self.game.make(timed, cx.now) {
            Ok(cut) => {
                self.tutor.leave(position, cursor, cut);
                self.animation.push(Sweep::of(timed, from), cx.preferences.pace(), cx.now);
                self.moved(MoveSource::Player, was_solved, cx);
            }
            Err(Locked) => Self::ask_for_randomize(cx),
        }
    }

    /// The `Moves` command, which is the player's own hand and so costs no record.
    pub fn make_bound(&mut self, text: &str, cx: &mut Context) {
        let size = self.game.size();
        match notation::parse(&self.wide_depth.fit(text, size), Dialect::Wca, size) {
            Ok(turns) => {
                turns
                    .into_iter()
                    .for_each(|turn| self.make(TimedTurn::of_turn(size, turn), 0.0, cx));
            }
            Err(error) => cx.status.error(format!("{text}: {error}")),
        }
    }

    pub fn change_wide_depth(&mut self, is_deeper: bool, cx: &mut Context) {
        let (depth, size) = (self.wide_depth, self.game.size());
        self.wide_depth = if is_deeper { depth.deeper(size) } else { depth.shallower(size) };
        cx.status.info(format!("Wide turns take {} layers.", self.wide_depth.layers(size)));
    }

    pub fn ask_for_randomize(cx: &mut Context) {
        cx.status.set_title_comment("Randomize to start");
        let advice = cx.preferences.advice(&Command::Practice, "to turn freely");
        cx.status.notice(format!("Randomize to start. {advice}"));
    }

    /// A hand has taken hold of a layer, so the picture must be up to date.
    pub fn end_animation(&mut self) {
        self.animation = Animation::default();
    }

    /// Shows layers that were let go of falling back.
    pub fn let_fall(&mut self, tilt: Tilt, cx: &mut Context) {
        self.animation.push(Sweep::falling_back(tilt), cx.preferences.pace(), cx.now);
    }

    pub fn undo(&mut self, cx: &mut Context) {
        let was_solved = self.game.cube().is_solved();
        if let Some(timed) = self.game.undo(cx.now) {
            self.animation.push(Sweep::of(timed, 0.0), cx.preferences.pace(), cx.now);
            self.moved(MoveSource::Undo, was_solved, cx);
        }
    }

    pub fn redo(&mut self, cx: &mut Context) {
        let source = match self.next_script() {
            Some(Script::Replay) => MoveSource::Machine,
            _ => MoveSource::Player,
        };
        self.advance(source, cx.preferences.pace(), cx);
    }

    /// Makes the next turn on the timeline.
    pub(super) fn advance(&mut self, source: MoveSource, pace: Duration, cx: &mut Context) {
        let was_solved = self.game.cube().is_solved();
        if let Some(timed) = self.game.redo(cx.now) {
            self.animation.push(Sweep::of(timed, 0.0), pace, cx.now);
            self.moved(source, was_solved, cx);
        }
    }

    /// Goes to where so many turns are made, or all. A single step is animated.
    pub fn seek(&mut self, target: usize, cx: &mut Context) {
        let timeline = self.game.timeline();
        let (cursor, target) = (timeline.cursor(), target.min(timeline.entries().len()));
        let last_cue = target.checked_sub(1).and_then(|last| timeline.entries()[last].cue.as_ref());
        let source = if target < cursor { MoveSource::Undo } else { source_of(last_cue) };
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

    pub(super) fn next_cue(&self) -> Option<&Cue> {
        self.game.timeline().ahead().first()?.cue.as_ref()
    }

    pub fn next_script(&self) -> Option<&Script> {
        self.next_cue().map(|cue| &*cue.script)
    }

    fn moved(&mut self, source: MoveSource, was_solved: bool, cx: &mut Context) {
        if cx.preferences.settings.sound && cx.effects.last() != Some(&Effect::Sound) {
            cx.effects.push(Effect::Sound);
        }
        cx.status.set_title_comment("");
        self.celebrating_since = None;
        if self.reach_target(cx) || self.judge_drill(source, cx) {
            return;
        }
        if !self.game.cube().is_solved() || self.target().is_some() {
            return self.follow(source, cx);
        }
        self.close_lesson(cx);
        let is_shown = self.is_exercise() && self.is_playing();
        if !was_solved && source != MoveSource::Undo && !is_shown {
            self.solved(source, cx);
        }
    }

    fn solved(&mut self, source: MoveSource, cx: &mut Context) {
        let is_idle_practice = self.game.is_practice()
            && self.game.par().is_none()
            && self.game.count() < FEWEST_CELEBRATED;
        if source == MoveSource::Machine || !is_idle_practice {
            self.celebrating_since = Some(cx.now);
            self.congratulate(cx);
        }
        if source == MoveSource::Player {
            match (self.game.is_practice(), self.game.aid()) {
                (true, _) => self.game.restart_count(),
                (false, None) => cx.status.comment = "Solved!".to_owned(),
                (false, Some(_)) => {
                    cx.status.comment =
                        format!("No cheating {}!!", name::safe(&cx.preferences.user));
                }
            }
        }
        cx.effects.extend(self.game.finish(&cx.preferences.user, cx.now).map(Effect::Finish));
    }

    fn congratulate(&self, cx: &mut Context) {
        if let Some(par) = self.game.par() {
            let made = self.game.timeline().made();
            let turns = Par::turns_in(self.game.size(), made);
            let verdict = match turns <= par.turns {
                _ if made.iter().any(|entry| entry.cue.is_some()) => "With help.".to_owned(),
                true if par.is_exact => "That is the fewest possible!".to_owned(),
                true => format!("You matched the {} that mixed it!", par.turns),
                false => format!("It can be done in {}.", par_in_words(par)),
            };
            return cx.status.notice(format!("Solved in {}. {verdict}", counted(turns, "turn")));
        }
        let time = self.game.timer().map(|timer| records::clock(timer.elapsed(cx.now)));
        let time = time.map(|time| format!(", time {time}")).unwrap_or_default();
        let verdict = match (self.game.aid(), self.game.seed()) {
            (Some(Aid::Solver | Aid::Hint), _) => " With help, so no record.",
            (Some(_), _) => " Only a fresh randomize sets records.",
            (None, Some(_)) => " Seeded games set no records.",
            (None, None) => "",
        };
        let moves = counted(self.game.count(), "move");
        cx.status.notice(format!("Solved! {moves}{time}.{verdict}"));
    }
}

/// Who makes a turn that lies ready on the timeline, when it is played.
pub(super) fn source_of(cue: Option<&Cue>) -> MoveSource {
    match cue.map(|cue| &*cue.script) {
        Some(Script::Plan(_) | Script::Replay) => MoveSource::Machine,
        Some(Script::Typed(_)) | None => MoveSource::Player,
    }
}
