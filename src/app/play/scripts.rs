//! Lays turns that were typed, or played before, on a game's timeline, and plays them.

use std::time::Duration;

use super::active::ActiveGame;
use super::playback::Playback;
use super::verdict::ask_for_randomize;
use crate::app::context::Context;
use crate::cube::Turn;
use crate::game::{Aid, Script, TimedTurn, TimelineEntry};
use crate::notation::{Annotated, Comment, Workload};

pub fn play_typed(
    active: &mut ActiveGame,
    typed: Annotated,
    cx: &mut Context,
) -> Result<(), String> {
    let size = active.game().size();
    // The game must stay one that can be saved and read again.
    let so_far = Workload::of_moves(size, &active.game().log().moves);
    let total = typed.turns.iter().fold(so_far, |sum, &turn| sum + Workload::of_turn(size, turn));
    total.checked().map_err(|refusal| format!("With the moves already made, that is {refusal}"))?;
    active.tuition_mut().kind_mut().note_own_turn();
    play(active, typed, Duration::ZERO, cx);
    Ok(())
}

/// Plays turns that one caption explains, after a time to see where they start.
pub fn play_captioned(
    active: &mut ActiveGame,
    turns: Vec<Turn>,
    text: String,
    lead: Duration,
    cx: &mut Context,
) {
    if turns.is_empty() {
        cx.status.notice(&text);
    }
    let comments = vec![Comment { text, turns: 0..turns.len() }];
    play(active, Annotated { turns, comments, times: Vec::new() }, lead, cx);
}

fn play(active: &mut ActiveGame, typed: Annotated, lead: Duration, cx: &mut Context) {
    let Annotated { turns, comments, times } = typed;
    if turns.is_empty() {
        return;
    }
    let (size, game) = (active.game().size(), active.board_mut().game_mut());
    let (mut times, mut clock) = (times.into_iter().peekable(), 0);
    let timed = turns.iter().enumerate().map(|(index, &turn)| {
        clock = times.next_if(|time| time.0 == index).map_or(clock, |time| time.1);
        TimedTurn::of_turn(size, turn).at(clock)
    });
    if game.lay(TimelineEntry::scripted(Script::Typed(comments), timed)).is_err() {
        return ask_for_randomize(cx);
    }
    game.forfeit(Aid::Typed, cx.now);
    if (cx.preferences.pace() + lead).is_zero() {
        return active.seek(usize::MAX, cx);
    }
    active.board_mut().play_from_here(cx.now + lead);
    active.tick(cx);
}

/// For a game that starts where these turns did.
pub fn replay(active: &mut ActiveGame, played: &[TimedTurn], cx: &mut Context) {
    active.accept_help(Aid::Hint, cx.now);
    let turns = TimelineEntry::scripted(Script::Replay, played.iter().copied());
    if active.board_mut().game_mut().lay(turns).is_ok() {
        active.board_mut().play(Playback::of_replay(cx.now));
    }
}
