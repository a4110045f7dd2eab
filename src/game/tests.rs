use super::*;
use crate::cube::{Face, Move, Puzzle, Turn};

const SIZE: Size = Size::STANDARD;

fn twist(face: Face) -> TimedTurn {
    TimedTurn::of_move(SIZE, Move::twist(SIZE, face, true, false))
}

fn rotation() -> TimedTurn {
    TimedTurn::of_move(SIZE, Move::twist(SIZE, Face::Up, true, true))
}

fn half_turn(face: Face) -> TimedTurn {
    TimedTurn::of_turn(SIZE, Turn::from_face(SIZE, face, 0..=0, 2).unwrap())
}

fn one_move_from_solved() -> Game {
    Game::randomized(Cube::solved(Puzzle::plain(SIZE)).after([twist(Face::Up).inverse().turn]))
}

#[test]
fn undo_stops_at_the_scramble() {
    let (mut game, now) = (one_move_from_solved(), Instant::now());
    game.make(twist(Face::Left), now).unwrap();
    assert!(game.undo(now).is_some());
    assert!(game.undo(now).is_none());
    assert_eq!((game.cube(), game.count()), (game.start(), 0));
}

#[test]
fn rotations_enter_the_history_but_are_not_counted() {
    let mut game = one_move_from_solved();
    game.make(rotation(), Instant::now()).unwrap();
    assert_eq!((game.count(), game.log().moves.len()), (0, 1));
}

#[test]
fn a_new_move_drops_the_moves_waiting_for_redo() {
    let (mut game, now) = (Game::cleared(Puzzle::plain(SIZE), true), Instant::now());
    game.make(twist(Face::Up), now).unwrap();
    game.undo(now);
    game.make(twist(Face::Left), now).unwrap();
    assert!(game.redo(now).is_none());
    assert_eq!(game.log().moves, [Move::twist(SIZE, Face::Left, true, false)]);
}

#[test]
fn a_half_turn_is_undone_and_redone_whole() {
    let (mut game, now) = (Game::cleared(Puzzle::plain(SIZE), true), Instant::now());
    game.make(twist(Face::Left), now).unwrap();
    game.make(half_turn(Face::Up), now).unwrap();
    game.undo(now);
    assert_eq!(game.count(), 1);
    game.undo(now);
    game.redo(now);
    assert_eq!(game.count(), 1);
    game.redo(now);
    assert_eq!(game.count(), 3);
}

#[test]
fn the_clock_runs_from_the_first_turn_to_the_last() {
    let (mut game, start) = (one_move_from_solved(), Instant::now());
    let at = |seconds| start + Duration::from_secs(seconds);
    game.make(rotation(), at(0)).unwrap();
    game.make(twist(Face::Left), at(10)).unwrap();
    game.undo(at(12));
    game.make(twist(Face::Up), at(15)).unwrap();
    let attempt = game.finish("amy", at(60)).unwrap();
    assert_eq!((attempt.count, attempt.time), (1, Duration::from_secs(5)));
    let times: Vec<u32> = attempt.played.iter().map(|timed| timed.millis).collect();
    assert_eq!(times, [0, 0, 2000, 5000]);
    assert!(attempt.start.after(attempt.played.iter().map(|t| t.turn)).is_solved());
}

#[test]
fn undo_and_redo_after_solving_make_no_second_attempt() {
    let (mut game, now) = (one_move_from_solved(), Instant::now());
    game.make(twist(Face::Up), now).unwrap();
    assert!(game.is_locked() && game.finish("amy", now).is_some());
    game.undo(now);
    assert!(!game.is_locked());
    game.redo(now);
    assert!(game.finish("amy", now).is_none());
}

#[test]
fn a_restored_game_has_everything_but_a_fair_time_and_keeps_its_help() {
    let (mut game, start) = (one_move_from_solved(), Instant::now());
    let later = start + Duration::from_secs(7);
    game.make(twist(Face::Left), start).unwrap();
    game.make(twist(Face::Back), start).unwrap();
    game.undo(start);
    let mut restored = Game::restored(game.take_snapshot(later));
    assert_eq!(restored.take_snapshot(later), game.take_snapshot(later));
    assert_eq!((restored.cube(), restored.aid()), (game.cube(), None));
    assert_eq!(restored.timing(), Timing::Paused);
    game.forfeit(Aid::Hint, later);
    assert_eq!(Game::restored(game.take_snapshot(later)).aid(), Some(Aid::Restored));
}

#[test]
fn a_solved_puzzle_outside_practice_refuses_turns_and_scripts_but_not_rotations() {
    let (mut game, now) = (Game::cleared(Puzzle::plain(SIZE), false), Instant::now());
    assert_eq!(game.make(twist(Face::Up), now), Err(Locked));
    assert_eq!(game.lay(vec![TimelineEntry::own(twist(Face::Up))]), Err(Locked));
    assert!(game.make(rotation(), now).is_ok());
    assert_eq!((game.log().moves.len(), game.finish("amy", now)), (1, None));
}

#[test]
fn seeking_counts_as_undo_and_redo_do_and_leaves_an_attempt_that_replays() {
    let (mut game, now) = (one_move_from_solved(), Instant::now());
    let turns = [half_turn(Face::Left), half_turn(Face::Left), twist(Face::Up)];
    game.lay(turns.map(TimelineEntry::own).to_vec()).unwrap();
    for (target, count) in [(2, 4), (0, 0), (1, 2), (2, 4), (1, 2), (9, 5)] {
        game.seek(target, now);
        assert_eq!(game.count(), count);
    }
    assert_eq!(game.finish("amy", now).unwrap().played, turns);
}
