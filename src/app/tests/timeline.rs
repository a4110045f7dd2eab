use super::player::*;
use crate::game::{Attempt, TimedTurn, Timing};

fn scrub_to(player: &mut Player, share: f32) {
    let track = player.place_of(&Control::Timeline);
    let x = track.x as f32 + share * track.width as f32;
    player.click_at(Point::new(x, track.centre().y));
}

#[test]
fn a_click_on_a_turn_goes_there_and_counts_as_undo() {
    let mut player = Player::new("3");
    player.keys("z");
    for face in [Face::Up, Face::Left, Face::Front, Face::Right] {
        player.twist(face, false);
    }
    player.choose(&["L′"]);
    assert_eq!((player.turns().as_str(), player.game().count()), ("U' L'", 2));
    player.assert_says("U′ L′ F′ R′");
    assert!(player.game().is_ranked());
}

#[test]
fn a_solvers_answer_is_scrubbed_to_the_middle_and_played_on() {
    let mut player = Player::new("3");
    player.keys("zs");
    player.watch();
    let total = player.game().timeline().entries().len();
    scrub_to(&mut player, 0.5);
    assert!(player.game().timeline().cursor().abs_diff(total / 2) <= 1);
    player.keys("\n");
    player.watch();
    assert!(player.game().cube().is_solved());
}

#[test]
fn typed_moves_play_at_the_set_speed_and_can_be_stepped_through_with_their_comments() {
    let mut player = Player::new("3");
    player.keys("t");
    player.paste("R U // the cross\nF L D // a pair");
    player.keys("\n");
    assert_eq!(player.turns(), "R");
    player.key(key::Escape);
    player.watch();
    player.assert_says("the cross");
    player.keys(" ");
    player.watch();
    player.assert_says("a pair");
    player.keys("\n");
    assert!((600..700).contains(&player.watch().as_millis()));
    assert_eq!(player.turns(), "R U F L D");
}

#[test]
fn what_follows_typed_moves_finds_them_all_made() {
    let mut player = Player::new("3");
    player.keys("tR U F\nw");
    assert!(matches!(&player.effects[..], [Effect::Write(log)] if log.moves.len() == 3));
}

#[test]
fn any_number_of_turns_is_watched_in_under_a_minute() {
    for turns in [400, 5000, 100_000] {
        let mut player = Player::new("2");
        player.keys(&format!("t(R U2 F' U){}\n", turns / 4));
        let seconds = player.watch().as_secs();
        assert!((40..60).contains(&seconds), "{turns}: {seconds}");
        assert_eq!(player.game().timeline().cursor(), turns);
    }
}

#[test]
fn a_replay_keeps_the_attempts_pace_and_can_be_paused() {
    let mut player = Player::new("3");
    let made =
        TimedTurn::of_move(Size::STANDARD, Move::twist(Size::STANDARD, Face::Up, true, false));
    let played = [0, 3000, 9000].map(|millis| made.at(millis)).to_vec();
    let (start, time) =
        (Cube::solved(Puzzle::plain(Size::STANDARD)).after([made.turn]), Duration::from_secs(9));
    let (seed, aid, timing, day) = (None, None, Timing::Fair, None);
    let attempt = Attempt { start, played, count: 3, time, seed, aid, timing, day };
    player.app.dispatcher.open(Box::new(ReplayBar::of_own(1, attempt, false)));
    player.wait(Duration::from_millis(3999));
    player.assert_says("1 / 3");
    player.wait(Duration::from_millis(1));
    player.keys(" c");
    player.wait(Duration::from_secs(60));
    player.assert_says("2 / 3");
    player.key(key::Right);
    assert!(player.game().cube().is_solved() && player.effects.is_empty());
}

#[test]
fn a_paste_is_read_first_and_can_be_inverted_mirrored_and_simplified() {
    let mut player = Player::instant("3");
    player.choose(&["Edit", "Paste"]);
    player.paste("R R U F F'");
    assert_eq!(player.turns(), "");
    player.choose(&["Simplify", "Invert", "Mirror", "Play"]);
    assert_eq!(player.turns(), "U L2");
}

#[test]
fn whatever_is_copied_can_be_pasted_into_another_game() {
    for (what, is_whole) in [("The stickers", false), ("A link", true)] {
        let mut player = Player::instant("2");
        player.keys("ztR U2\n");
        player.choose(&["Edit", "Copy", what]);
        let text = match player.effects.pop().unwrap() {
            Effect::Copy(text) => text,
            Effect::Start(_, Task::FindScramble(task)) => {
                task.run(&SearchControl::default()).unwrap()
            }
            other => panic!("{other:?}"),
        };
        let mut other = Player::instant("5");
        other.paste(&text);
        assert_eq!(other.game().cube(), player.game().cube(), "{what}");
        assert_eq!(other.turns() == "R U2", is_whole);
    }
}

#[test]
fn copying_the_scramble_ends_a_record_attempt() {
    let mut player = Player::new("3");
    player.keys("z");
    player.choose(&["Edit", "Copy", "The scramble"]);
    assert!(!player.game().is_ranked());
}

#[test]
fn a_pattern_is_made_from_the_gallery_or_by_name_and_solved_to_from_anywhere() {
    let mut player = Player::instant("3");
    player.choose(&["Puzzle", "Patterns…", "Checkerboard"]);
    let checkerboard = player.game().cube().clone();
    assert!(!checkerboard.is_solved());
    player.keys("ctcheckerboard\n");
    assert_eq!(player.game().cube(), &checkerboard);
    player.keys("ctR U F2 D' L\n");
    player.choose(&["Solve", "Solve to a pattern…", "Checkerboard"]);
    player.watch();
    assert_eq!(player.game().cube(), &checkerboard);
    player.keys("s");
    player.watch();
    assert!(player.game().cube().is_solved());
}

#[test]
fn an_easy_game_says_how_many_turns_it_takes_and_whether_they_were_matched() {
    for (detour, verdict) in
        [(false, "1 turn. That is the fewest possible!"), (true, "It can be done in 1 turn.")]
    {
        let mut player = Player::new("3");
        player.choose(&["Game", "Easy game", "1 turn"]);
        player.assert_says("Can you solve it in 1 turn?");
        let (size, turn) = (player.game().size(), player.solving_turn());
        let commutator =
            [(Face::Up, true), (Face::Right, true), (Face::Up, false), (Face::Right, false)];
        for (face, way) in commutator.repeat(if detour { 6 } else { 0 }) {
            player.twist(face, way);
        }
        Move::making(size, turn).for_each(|made| player.make(made));
        player.assert_says(verdict);
    }
}

#[test]
fn pasted_stickers_with_one_face_turned_round_are_told_which() {
    let mut player = Player::new("3");
    let stickers = "obybwyyrr wooorgbyo gybggwgwr wbyyygwww gorrorobr ggbwboyrb";
    player.paste(stickers);
    player.assert_says("back face");
    player.keys("s");
    player.assert_says("back face");
}

#[test]
fn a_scramble_that_is_found_late_leaves_a_later_copy_on_the_clipboard() {
    let mut player = Player::new("2");
    player.keys("z");
    player.choose(&["Edit", "Copy", "The scramble"]);
    let search = player.effects.remove(0);
    player.choose(&["Edit", "Copy", "The stickers"]);
    player.answer(search);
    assert!(matches!(player.effects[..], [Effect::Cancel(_), Effect::Copy(_)]));
}
