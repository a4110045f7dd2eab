//! Fair times, the daily puzzle, and the page of records.

use std::time::SystemTime;

use super::player::*;
use crate::game::{Attempt, GameStore, TimedTurn, Timing};
use crate::input::Setting;
use crate::records::rivalry::{ContestNews, Fallen};
use crate::records::{Holder, Place, Venue, Verdict, attempts, samples};

const SECOND: Duration = Duration::from_secs(1);

/// Solves by hand, a move a second.
fn solve(player: &mut Player) -> Attempt {
    let size = player.game().size();
    let solution = Solver::Short.solve(player.game().cube(), &SearchControl::default()).unwrap();
    for made in solution.turns().flat_map(|turn| TimedTurn::of_turn(size, turn).moves(size)) {
        player.wait(SECOND);
        player.make(made);
    }
    match player.effects.pop() {
        Some(Effect::Finish(attempt)) => attempt,
        other => panic!("{other:?} is no finish"),
    }
}

fn played_by(user: &str, game: &str, detours: usize) -> Vec<u8> {
    let mut player = Player::competitor();
    player.choose(&["Game", game]);
    (0..4 * detours).for_each(|_| player.twist(Face::Up, true));
    samples::line(&solve(&mut player), user, 1_700_000_000)
}

/// In an attempt whose scramble is none of those in the history.
fn under_way_after(history: Vec<Vec<u8>>) -> Player {
    let mut player = Player::competitor();
    player.history = history;
    player.keys("z");
    player.begin_attempt();
    player
}

fn copy_by_saving(player: &mut Player) {
    player.load(player.game().log());
}

#[test]
fn the_countdown_is_shown_and_then_the_clock_starts_unasked() {
    let mut player = Player::competitor();
    player.keys("z");
    player.assert_says("clock starts in 15 s");
    player.wait(14 * SECOND);
    player.assert_says("clock starts in 1 s");
    player.wait(8 * SECOND);
    player.assert_says("0:07");
}

#[test]
fn a_pause_hides_both_views_and_stops_the_clock_and_the_time_is_not_ranked() {
    let mut player = Player::competitor();
    player.begin_attempt();
    player.wait(5 * SECOND);
    player.choose(&["Game", "Pause"]);
    let shows = |(window, view)| player.sheet(window).find(&Control::Puzzle(view)).is_some();
    assert!(!shows((WindowRole::Net, View::Net)) && !shows((WindowRole::Solid, View::Solid)));
    assert_eq!(player.app.next_tick_in(), None);
    player.wait(600 * SECOND);
    player.choose(&["Paused"]);
    player.assert_says("0:05");
    let attempt = solve(&mut player);
    assert!(attempt.counts() && attempt.timing == Timing::Paused);
}

#[test]
fn the_key_that_ends_a_pause_does_nothing_else() {
    let mut player = Player::competitor();
    player.keys("z");
    let scramble = player.game().cube().clone();
    player.key(key::Pause);
    player.keys("z");
    assert!(!player.active().board().is_paused() && *player.game().cube() == scramble);
}

#[test]
fn the_clock_stands_while_no_window_is_on_the_screen() {
    let mut player = Player::competitor();
    player.begin_attempt();
    player.input(Input::OnScreen(false));
    player.wait(600 * SECOND);
    player.input(Input::OnScreen(true));
    player.wait(3 * SECOND);
    player.assert_says("0:03");
    player.assert_says("by moves, not by time");
}

#[test]
fn thinking_about_a_copy_is_on_the_clock() {
    let mut player = Player::competitor();
    player.begin_attempt();
    copy_by_saving(&mut player);
    player.wait(90 * SECOND);
    player.key(key::BackSpace);
    player.assert_says("1:30");
    assert_eq!(solve(&mut player).timing, Timing::Fair);
}

#[test]
fn help_with_any_position_reached_from_a_scramble_taints_it() {
    let mut player = Player::competitor();
    player.begin_attempt();
    copy_by_saving(&mut player);
    player.twist(Face::Front, true);
    player.keys("b\nh");
    player.key(key::BackSpace);
    player.key(key::BackSpace);
    assert_eq!((player.turns().as_str(), player.game().is_ranked()), ("U", false));
}

#[test]
fn the_daily_puzzle_is_the_same_for_everyone_and_sets_no_all_time_record() {
    let (mut amy, mut ben) = (Player::competitor(), Player::competitor());
    ben.keys("zz");
    amy.choose(&["Game", "Daily puzzle"]);
    ben.choose(&["Game", "Daily puzzle"]);
    assert_eq!(amy.game().cube(), ben.game().cube());
    let attempt = solve(&mut amy);
    assert!(attempt.day == Some(TODAY) && attempt.is_ranked() && !attempt.counts());
}

#[test]
fn asking_for_the_daily_puzzle_again_forgets_neither_moves_nor_help() {
    let mut player = Player::competitor();
    player.choose(&["Game", "Daily puzzle"]);
    player.twist(Face::Up, true);
    player.keys("z");
    player.choose(&["Game", "Daily puzzle"]);
    assert_eq!(player.turns(), "U");
    player.keys("s");
    player.watch();
    player.choose(&["Game", "Daily puzzle"]);
    assert_eq!((player.turns().as_str(), player.game().is_ranked()), ("", false));
}

#[test]
fn a_click_on_a_ranking_watches_that_game_and_back_returns_to_ones_own() {
    let mut player =
        under_way_after(vec![played_by("amy", "Randomize", 2), played_by("Zoë B", "Randomize", 0)]);
    player.choose(&["Records", "Hall of fame"]);
    player.assert_says("1 Zoë B");
    player.assert_says("2 amy (you)");
    player.click_on(&Control::Own(Part::Row(0)));
    assert_eq!(player.unfinished()[0].turns.len(), 1);
    player.watch();
    assert!(player.game().cube().is_solved() && player.effects.is_empty());
    player.choose(&["Back"]);
    player.assert_says("2 amy (you)");
    player.key(key::Escape);
    assert_eq!((player.turns().as_str(), player.game().is_ranked()), ("U", true));
}

#[test]
fn your_games_are_never_those_of_another_contest_or_puzzle() {
    let mut player = Player::new("3");
    player.history = vec![played_by("amy", "Randomize", 0)];
    player.run(Page::HallOfFame);
    player.choose(&["2×2×2"]);
    player.assert_says("1 amy (you)");
    player.choose(&["This machine"]);
    assert!(player.says("None yet") && !player.says("amy"));
    player.choose(&["Your games"]);
    assert!(player.says("Best ") && player.model().records.elsewhere().is_none());
    player.choose(&["Stages"]);
    player.assert_says("Finding the stages");
    player.key(key::Right);
    player.key(key::Left);
    assert!(player.says("Best ") && !player.says("Finding the stages"));
}

#[test]
fn taking_over_a_watched_game_keeps_ones_own_within_reach() {
    let mut player = under_way_after(vec![played_by("ben", "Randomize", 0)]);
    player.choose(&["Records", "Hall of fame", "Watch", "Take over"]);
    assert!(player.top().is_none() && player.game().is_practice());
    player.key(key::BackSpace);
    assert_eq!(player.turns(), "U");
}

#[test]
fn todays_games_can_be_watched_only_after_ones_own() {
    let mut player = Player::competitor();
    player.history = vec![played_by("ben", "Daily puzzle", 0)];
    player.choose(&["Records", "Daily ranking", "ben"]);
    assert!(!player.says("Watch") && player.game().cube().is_solved());
    player.choose(&["Play today's puzzle"]);
    let line = attempts::write(&solve(&mut player), "amy", SystemTime::now());
    player.history.push(line);
    player.choose(&["Records", "Daily ranking", "ben"]);
    player.assert_says("Take over");
}

#[test]
fn your_games_are_charted_and_a_click_fetches_one() {
    let mut player = Player::competitor();
    player.history = ["amy", "ben", "amy"].map(|user| played_by(user, "Randomize", 1)).to_vec();
    player.choose(&["Records", "Your games"]);
    player.assert_says("fastest 11.00 0:11 0:12");
    assert_eq!(player.text().matches("Watch").count(), 2);
    player.choose(&["Watch"]);
    player.assert_says("There is no attempt 1.");
}

#[test]
fn a_solve_is_told_what_it_meant_unless_the_player_has_moved_on() {
    let verdict = Verdict {
        by_moves: Some(Place { rank: 2, players: 4, is_new: true }),
        by_time: Some(Place { rank: 11, players: 23, is_new: false }),
        is_fewest: true,
        is_fastest: false,
        average_of_5: Some(crate::records::Timed::In(Duration::from_millis(91_060))),
        turns_a_second: Some(1.24),
    };
    for moves_on in [false, true] {
        let mut player = Player::competitor();
        player.keys("z");
        solve(&mut player);
        player.reply(Reply::Judged { is_record: true, trouble: None });
        player.keys(if moves_on { "z" } else { "" });
        player.read_records(None, Some(verdict.clone()));
        let words = "A new record! Your shortest yet! 2nd of 4 by moves still 11th of 23 by time \
                     1:31.06 average of 5 1.2 turns a second";
        assert_eq!(player.says(words), !moves_on, "{}", player.text());
    }
}

#[test]
fn help_with_the_daily_puzzle_outlasts_the_run() {
    let mut player = Player::competitor();
    player.choose(&["Game", "Daily puzzle", "Hint"]);
    let mut player = player.restarted();
    player.choose(&["Game", "Daily puzzle"]);
    player.app.dispatcher.model_mut().cx.status.clear_message();
    player.assert_says("You have had help");
    assert!(!solve(&mut player).is_ranked());
}

#[test]
fn a_daily_game_that_is_resumed_in_another_run_is_ranked_by_moves() {
    let mut player = Player::competitor();
    player.choose(&["Game", "Daily puzzle"]);
    player.twist(Face::Up, true);
    let mut player = player.restarted();
    player.key(key::BackSpace);
    let attempt = solve(&mut player);
    assert_eq!((attempt.day, attempt.timing), (Some(TODAY), Timing::Paused));
    assert_eq!(attempt.verify(), Ok(()));
    assert!(attempt.is_ranked());
}

#[test]
fn the_daily_puzzle_goes_on_after_a_kill_and_says_what_it_counts_for() {
    let mut player = Player::competitor();
    player.choose(&["Game", "Daily puzzle"]);
    player.twist(Face::Up, true);
    player.keys("z");
    let mut player = player.killed();
    player.run(Page::KeptGames);
    player.assert_says(&TODAY.strftime(", daily of %-d %b").to_string());
    player.run(GameCommand::Daily);
    assert_eq!(player.turns(), "U");
    player.app.dispatcher.model_mut().cx.status.clear_message();
    player.assert_says("your first solve counts by moves.");
}

#[test]
fn the_daily_puzzle_gives_one_time_however_often_it_is_solved() {
    let mut player = Player::competitor();
    player.choose(&["Game", "Daily puzzle"]);
    (0..4).for_each(|_| player.twist(Face::Up, true));
    assert_eq!(solve(&mut player).timing, Timing::Fair);
    let mut player = player.restarted();
    player.choose(&["Game", "Daily puzzle"]);
    player.assert_says("first solve of today's puzzle stands");
    assert_eq!(solve(&mut player).timing, Timing::Again);
}

#[test]
fn each_name_has_its_own_first_daily_solve_but_the_account_has_seen_the_puzzle() {
    let mut player = Player::competitor();
    player.choose(&["Game", "Daily puzzle"]);
    solve(&mut player);
    let mut player = player.restarted();
    player.choose(&["Game", "Daily puzzle"]);
    player.run(Setting::UserName("ben".to_owned()));
    player.app.dispatcher.model_mut().cx.status.clear_message();
    player.assert_says("your first solve counts");
    let attempt = solve(&mut player);
    assert_eq!((attempt.is_ranked(), attempt.timing), (true, Timing::Seen));
}

#[test]
fn a_game_that_a_watched_one_took_over_from_is_kept_at_exit() {
    let mut player = under_way_after(vec![played_by("ben", "Randomize", 0)]);
    let own = player.game().start().clone();
    player.choose(&["Records", "Hall of fame", "Watch"]);
    player.watch();
    player.choose(&["Take over"]);
    player.assert_says("to bring back the game you had");
    assert_eq!(player.unfinished()[0].start, own);
}

#[test]
fn a_new_game_ends_a_replay_or_a_review_and_the_game_that_waited_is_kept() {
    let starts = [GameCommand::Randomize, GameCommand::Daily, GameCommand::Learn];
    for (start, is_reviewed) in itertools::iproduct!(starts, [false, true]) {
        let mut player = under_way_after(vec![played_by("ben", "Randomize", 0)]);
        let own = player.game().cube().clone();
        player.choose(&["Records", "Hall of fame", "Watch"]);
        if is_reviewed {
            player.choose(&["Review"]);
        }
        player.run(GameCommand::Clear);
        assert_eq!(player.model().activity, Activity::Replaying);
        player.run(start);
        assert!(player.top().is_none() && player.game().cube() != &own);
        player.run(GameCommand::Restore);
        assert_eq!(player.game().cube(), &own);
    }
}

#[test]
fn a_drill_waits_while_a_game_is_watched() {
    let mut player = under_way_after(vec![played_by("ben", "Randomize", 0)]);
    let own = player.game().start().clone();
    player.run(GameCommand::Drill(1));
    player.twist(Face::Up, true);
    player.choose(&["Records", "Hall of fame", "Watch", "Back"]);
    assert!(player.active().kind().drill().is_some());
    let kept: Vec<Cube> = player.unfinished().into_iter().map(|one| one.start).collect();
    assert_eq!(kept, [own]);
}

#[test]
fn a_key_that_makes_several_turns_leaves_a_game_competing_by_moves_only() {
    for (bound, timing) in
        [(&["R2"][..], Timing::Fair), (&["R U"], Timing::Macro), (&["R", "U"], Timing::Macro)]
    {
        let mut player = Player::competitor();
        player.keys("z");
        let commands: Vec<_> =
            bound.iter().map(|text| Command::parse("Moves", text).unwrap()).collect();
        player.app.dispatcher.run_bound(&commands, player.pointer);
        let attempt = solve(&mut player);
        assert_eq!((attempt.counts(), attempt.timing), (true, timing), "{bound:?}");
    }
}

#[test]
fn an_attempt_outlasts_a_kill_by_moves_unless_it_or_a_copy_had_help() {
    for help in ["none", "a hint", "a hint for a copy in the next run", "the solve command"] {
        let mut player = Player::competitor();
        player.keys("z");
        let log = player.game().log();
        player.twist(Face::Up, true);
        if help == "a hint" {
            player.choose(&["Hint", "Give it up"]);
        }
        let mut player = player.killed();
        if help.contains("copy") {
            player.load(log.clone());
            player.keys("h");
        }
        player.key(key::BackSpace);
        if help.contains("command") {
            player.disk.note_help(log.start);
        }
        let attempt = solve(&mut player);
        let expected = (help == "none", Timing::Paused, Ok(()));
        assert_eq!((attempt.counts(), attempt.timing, attempt.verify()), expected, "{help}");
    }
}

#[test]
fn with_speedcubing_keys_space_deals_a_scramble_only_between_attempts() {
    let mut player = Player::with("2", |settings| {
        settings.bindings = settings.bindings_for(crate::input::KeyLayout::Speedcubing);
    });
    player.keys(" ");
    let scramble = player.game().cube().clone();
    player.keys(" ");
    assert!(player.game().is_ranked() && *player.game().cube() == scramble);
}

#[test]
fn to_watch_todays_games_under_one_name_is_help_for_the_others() {
    for is_begun in [false, true] {
        let mut player = Player::competitor();
        player.history = vec![played_by("amy", "Daily puzzle", 0)];
        if is_begun {
            player.run(GameCommand::Daily);
            player.twist(Face::Up, true);
        }
        player.choose(&["Records", "Daily ranking", "Watch", "Back"]);
        player.key(key::Escape);
        player.run(Setting::UserName("ben".to_owned()));
        player.run(GameCommand::Daily);
        assert!(!solve(&mut player).is_ranked(), "{is_begun}");
    }
}

#[test]
fn the_daily_puzzle_shows_its_date_the_streak_and_when_the_next_comes() {
    let mut player = Player::competitor();
    player.run(GameCommand::Daily);
    player.assert_says("Daily of 25 Dec: your first solve counts. Streak 0, next at 00:00.");
    solve(&mut player);
    player.run(Page::DailyRanking);
    player.assert_says("Fri 25 Dec 2026  ·  Your streak: 1 day  ·  Next puzzle at 00:00");
}

#[test]
fn news_of_a_fallen_record_leads_to_that_game_and_goes_with_the_first_scramble() {
    let mut player = Player::new("3");
    player.history = vec![played_by("ben", "Randomize", 0)];
    let puzzle = Puzzle::of("2");
    let rival = Holder { user: "ben".to_owned(), puzzle, moves: 9 };
    let news = ContestNews::Fallen(Fallen { rival, own_moves: 12, more: 0 });
    player.reply(Reply::News(news));
    player.assert_says("ben took your 2×2×2 record: 9 moves to your 12.");
    player.choose(&["Watch"]);
    assert_eq!((player.model().activity, player.game().puzzle()), (Activity::Replaying, puzzle));

    let mut player = Player::competitor();
    player.reply(Reply::News(ContestNews::FirstMeeting(Venue::Machine)));
    player.assert_says("You are new to this machine's contest. Enter your earlier games?");
    player.keys("z");
    assert!(!player.says("earlier games"));
}
