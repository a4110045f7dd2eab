//! What a game says when it is solved, or cannot be turned.

use super::board::{Board, MoveSource};
use crate::app::context::Context;
use crate::app::events::Effect;
use crate::app::status::{counted, par_in_words};
use crate::game::{Aid, Game, Par};
use crate::input::GameCommand;
use crate::records::{self, name};

/// In practice, a turn and its reverse are no feat.
const FEWEST_CELEBRATED: u32 = 8;

pub fn ask_for_randomize(cx: &mut Context) {
    cx.status.set_title_comment("Randomize to start");
    let advice = cx.preferences.advice(GameCommand::TogglePractice, "to turn freely");
    cx.status.notice(format!("Randomize to start. {advice}"));
}

/// A turn has just solved the puzzle.
pub fn conclude(source: MoveSource, board: &mut Board, cx: &mut Context) {
    let game = board.game();
    let is_feat = !game.is_practice() || game.par().is_some() || game.count() >= FEWEST_CELEBRATED;
    if source == MoveSource::Machine || is_feat {
        congratulate(game, cx);
        board.celebrate(cx.now);
    }
    let (game, user) = (board.game_mut(), cx.preferences.user());
    // The title has the original's words.
    match game.aid() {
        _ if source != MoveSource::Player => {}
        _ if game.is_practice() => game.restart_count(),
        None => cx.status.replace_title_comment("Solved!"),
        Some(_) => cx.status.replace_title_comment(format!("No cheating {}!!", name::safe(user))),
    }
    game.finish(user, cx.now).into_iter().for_each(|attempt| cx.ask(Effect::Finish(attempt)));
}

fn congratulate(game: &Game, cx: &mut Context) {
    if let Some(par) = game.par() {
        let made = game.timeline().made();
        let turns = Par::turns_in(game.size(), made);
        let verdict = match turns <= par.turns {
            _ if made.iter().any(|entry| entry.cue.is_some()) => "With help.".to_owned(),
            true if par.is_exact => "That is the fewest possible!".to_owned(),
            true => format!("You matched the {} that mixed it!", par.turns),
            false => format!("It can be done in {}.", par_in_words(par)),
        };
        return cx
            .status
            .announce_result(format!("Solved in {}. {verdict}", counted(turns, "turn")));
    }
    let time = game.timer().map(|timer| records::clock(timer.elapsed(cx.now)));
    let time = time.map(|time| format!(", time {time}")).unwrap_or_default();
    let verdict = match (game.aid(), game.seed()) {
        (Some(Aid::Solver | Aid::Hint), _) => " With help, so no record.",
        (Some(_), _) => " Only a fresh randomize sets records.",
        (None, Some(_)) => " Seeded games set no records.",
        (None, None) => "",
    };
    let moves = counted(game.count(), "move");
    cx.status.announce_result(format!("Solved! {moves}{time}.{verdict}"));
}
