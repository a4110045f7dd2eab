use super::*;
use crate::cube::Face;

const SIZE: Size = Size::STANDARD;

fn twist(face: Face) -> Move {
    Move::twist(SIZE, face, true, false)
}

fn one_move_from_solved() -> Game {
    Game::randomized(Cube::solved(SIZE, false).after([twist(Face::Up).inverse().turn(SIZE)]))
}

#[test]
fn undo_stops_at_the_scramble() {
    let (mut game, now) = (one_move_from_solved(), Instant::now());
    game.make(&[twist(Face::Left)], now);
    assert!(game.undo(now).is_some());
    assert!(game.undo(now).is_none());
    assert_eq!((game.cube(), game.count()), (game.start(), 0));
}

#[test]
fn rotations_enter_the_history_but_are_not_counted() {
    let mut game = one_move_from_solved();
    game.make(&[Move::twist(SIZE, Face::Up, true, true)], Instant::now());
    assert_eq!((game.count(), game.log().moves.len()), (0, 1));
}

#[test]
fn a_new_move_drops_the_moves_waiting_for_redo() {
    let (mut game, now) = (Game::cleared(SIZE, false, true), Instant::now());
    game.make(&[twist(Face::Up)], now);
    game.undo(now);
    game.make(&[twist(Face::Left)], now);
    assert!(game.redo(now).is_none());
    assert_eq!(game.log().moves, [twist(Face::Left)]);
}

#[test]
fn moves_made_together_are_undone_and_redone_together() {
    let (mut game, now) = (Game::cleared(SIZE, false, true), Instant::now());
    game.make(&[twist(Face::Left)], now);
    game.make(&[twist(Face::Up); 2], now);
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
    game.make(&[Move::twist(SIZE, Face::Up, true, true)], at(0));
    game.make(&[twist(Face::Left)], at(10));
    game.undo(at(12));
    game.make(&[twist(Face::Up)], at(15));
    let attempt = game.finish(at(60)).unwrap();
    assert_eq!((attempt.count, attempt.time), (1, Duration::from_secs(5)));
    let times: Vec<u32> = attempt.timeline.iter().map(|timed| timed.millis).collect();
    assert_eq!(times, [0, 0, 2000, 5000]);
    assert!(attempt.start.after(attempt.timeline.iter().map(|t| t.made.turn(SIZE))).is_solved());
}

#[test]
fn undo_and_redo_after_solving_make_no_second_attempt() {
    let (mut game, now) = (one_move_from_solved(), Instant::now());
    game.make(&[twist(Face::Up)], now);
    assert!(game.is_locked() && game.finish(now).is_some());
    game.undo(now);
    assert!(!game.is_locked());
    game.redo(now);
    assert!(game.finish(now).is_none());
}

#[test]
fn a_restored_game_has_everything_but_its_claim_to_a_record() {
    let (mut game, start) = (one_move_from_solved(), Instant::now());
    let later = start + Duration::from_secs(7);
    game.make(&[twist(Face::Left)], start);
    game.make(&[twist(Face::Back)], start);
    game.undo(start);
    let restored = Game::restored(game.snapshot(later));
    assert_eq!(restored.snapshot(later), game.snapshot(later));
    assert_eq!((restored.cube(), restored.aid()), (game.cube(), Some(Aid::Restored)));
}
