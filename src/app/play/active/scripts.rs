//! Turns that are laid on the timeline and played: typed moves, examples and replays.

use std::time::Duration;

use super::ActiveGame;
use crate::app::context::Context;
use crate::app::play::playback::Playback;
use crate::app::play::verdict::ask_for_randomize;
use crate::cube::Turn;
use crate::game::{Aid, Script, TimedTurn, TimelineEntry};
use crate::notation::{Annotated, Comment, Workload};

impl ActiveGame {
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
}
