//! No game that was played is lost.

use super::player::*;
use super::random::{commands, disturb};

fn counts(player: &Player) -> Vec<u32> {
    player.disk.games().iter().map(|game| game.progress.count).collect()
}

/// The game in play is looked at before each input. If it is then left unfinished, it must be found
/// after every later kill, until it has been brought back.
#[test]
fn after_a_kill_at_any_moment_every_played_game_is_found_again() {
    let (mut random, mut commands) = (Random::from_seed(19), commands());
    // Only its player deletes a game, and typed patterns are nobody's work.
    commands.retain(|command| {
        !["KeptGames", "Pattern checkerboard"].contains(&command.to_string().as_str())
    });
    let (mut player, mut left, mut kills) = (Player::new("3"), Vec::<Log>::new(), 0);
    for _ in 0..1500 {
        let own = |player: &Player| {
            let is_own =
                player.model().activity == Activity::Playing && player.active().is_under_way();
            is_own.then(|| (player.active().serial(), player.game().log()))
        };
        let before = own(&player);
        match random.below(4) {
            0 => disturb(&mut player, &mut random, &commands),
            1 => player.make_moves(["R", "U2", "F'", "x"][random.below(4)]),
            2 => player.keys(["z", "u", "e", "p", "c", "r"][random.below(6)]),
            _ => player.key([key::Escape, key::BackSpace][random.below(2)]),
        }
        let is_finishing =
            player.active().board().is_playing() || player.game().timeline().has_typed_ahead();
        left.extend(
            before.filter(|(serial, _)| *serial != player.active().serial()).map(|(_, log)| log),
        );
        left.retain(|log| *log != player.game().log() && !is_finishing);
        let found: Vec<Log> =
            player.disk.games().into_iter().map(|game| Game::restored(game).log()).collect();
        let wanted = left.iter().cloned().chain(own(&player).map(|(_, log)| log));
        for log in wanted {
            let holds_it =
                |kept: &Log| kept.start == log.start && kept.moves.starts_with(&log.moves);
            assert!(found.iter().any(holds_it));
        }
        if random.below(100) == 0 {
            left.extend(own(&player).map(|(_, log)| log));
            (player, kills) = (player.killed(), kills + 1);
        }
    }
    assert!(kills > 5 && left.len() > 20, "{kills} {}", left.len());
}

#[test]
fn a_game_is_kept_whatever_wipes_it_and_however_many_follow() {
    for wiper in ["Randomize", "Practice", "Read", "Daily", "Shuffle"] {
        let mut player = Player::new("3");
        player.disk.contents().log = Some(player.game().log());
        player.keys("z");
        (0..7).for_each(|_| player.twist(Face::Up, true));
        for _ in 0..30 {
            player.run(Command::parse(wiper, "3").unwrap());
            player.twist(Face::Left, true);
        }
        assert!(counts(&player.restarted()).contains(&7), "{wiper}");
    }
}

#[test]
fn backspace_reaches_each_of_many_games_and_then_goes_round() {
    let mut player = Player::new("3");
    for count in 1..=50 {
        player.keys("z");
        (0..count).for_each(|_| player.make_moves("U"));
    }
    let mut player = player.restarted();
    let mut back = || {
        player.key(key::BackSpace);
        player.game().count()
    };
    assert_eq!([(); 50].map(|()| back()).to_vec(), (1..=50).rev().collect::<Vec<_>>());
    assert!((0..50).map(|_| back()).any(|count| count == 50));
}

#[test]
fn nothing_is_written_while_only_the_clock_runs_or_the_view_changes() {
    let mut player = Player::new("3");
    player.begin_attempt();
    let writes = player.disk.contents().writes;
    (0..10).for_each(|_| player.wait(Duration::from_secs(1)));
    player.keys("v+?v");
    assert_eq!(player.disk.contents().writes, writes);
}

#[test]
fn the_page_lists_kept_games_and_resumes_or_deletes_one() {
    let mut player = Player::new("3");
    player.twist(Face::Up, true);
    player.keys("iz");
    (0..2).for_each(|_| player.twist(Face::Up, true));
    let mut player = player.restarted();
    player.choose(&["Game", "Unfinished games…"]);
    player.assert_says("4×4×4, 2 moves 25 Dec 2026, 09:30, counts for a record");
    player.assert_says("3×3×3, 1 move 25 Dec 2026, 09:30");
    player.choose(&["Delete", "Keep it"]);
    assert_eq!(counts(&player), [1, 2]);
    player.choose(&["Delete", "Delete it", "Resume"]);
    assert_eq!((counts(&player), player.game().count()), (vec![2], 2));
    assert!(player.top().is_none());
}

#[test]
fn quitting_asks_first_if_a_played_game_cannot_be_kept() {
    let mut player = Player::new("3");
    player.disk.contents().is_full = true;
    player.keys("zq");
    assert_eq!(std::mem::take(&mut player.effects), [Effect::Quit]);
    player.twist(Face::Up, true);
    player.input(Input::Close);
    player.assert_says("No space left");
    player.choose(&["Save as…", "Save"]);
    assert!(player.effects.is_empty() && player.disk.contents().files.len() == 1);
    player.keys("q");
    player.choose(&["Quit"]);
    assert_eq!(player.effects, [Effect::Quit]);
}

#[test]
fn neither_one_right_click_on_a_painted_cube_nor_a_right_drag_deals_a_scramble() {
    let mut player = Player::new("3");
    player.move_to(WindowRole::Solid, Point::new(20.0, 200.0));
    player.press(3);
    player.move_to(WindowRole::Solid, Point::new(60.0, 200.0));
    player.release(3);
    assert!(player.game().cube().is_solved() && player.model().viewport.is_displaced());
    player.click(3);
    let scramble = player.game().cube().clone();
    assert!(!scramble.is_solved());
    player.keys("b\n");
    player.move_to(WindowRole::Solid, Point::new(20.0, 200.0));
    player.click(3);
    assert_eq!(player.game().cube(), &scramble);
}
