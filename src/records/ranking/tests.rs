use itertools::Itertools;
use jiff::civil::date;

use super::*;
use crate::cube::{Puzzle, Random, Size};
use crate::game::{Aid, TimedTurn};
use crate::records::samples::{file, line, ranked, solve, standard};
use crate::records::strikes::Strike;
use crate::solver::{SearchControl, Solver};

const DAY: Date = date(2027, 1, 1);
const PLAIN: Category = Category { day: None, size: Size::STANDARD, orient: false };

fn listed(ranking: &Ranking, category: Category, measure: Measure) -> String {
    let describe = |placing: &Placing| {
        let seconds = placing.time().map_or("-".to_owned(), |time| time.as_secs().to_string());
        format!("{} {} {seconds}", placing.name, placing.moves)
    };
    ranking.placings(category, measure).into_iter().map(describe).join(", ")
}

fn record(moves: u32, user: &str) -> ScoreTable {
    ScoreTable::of_solve(PLAIN.puzzle(), moves, user)
}

/// A solve of the day's 2x2x2, after so many useless circles.
fn daily(circles: usize, seconds: u64) -> Attempt {
    let size = "2".parse().unwrap();
    let start = solver::daily_position(DAY, Puzzle::plain(size));
    let solution = Solver::Short.solve(&start, &SearchControl::default()).unwrap();
    let turn = solve(size, false, 1, 1).played[0];
    let solving = solution.turns().map(|turn| TimedTurn::of_turn(size, turn));
    let played: Vec<TimedTurn> = std::iter::repeat_n(turn, 4 * circles).chain(solving).collect();
    let count = played.iter().map(|timed| timed.count(size)).sum();
    Attempt { start, played, count, day: Some(DAY), ..standard(1, seconds) }
}

#[test]
fn each_player_is_listed_once_by_each_measure_whatever_the_order_of_the_lines() {
    let mut lines = vec![
        line(&standard(30, 50), "Amy Lee", 1),
        line(&standard(40, 20), "Amy Lee", 2),
        line(&standard(30, 25), "bob", 3),
        line(&standard(35, 90), "Amy_Lee", 4),
        line(&Attempt { timing: Timing::Paused, ..standard(20, 1) }, "cy", 5),
        line(&Attempt { timing: Timing::Again, ..standard(25, 2) }, "di", 6),
        line(&Attempt { timing: Timing::Macro, ..standard(50, 3) }, "ed", 7),
        line(&standard(1, 0), "flo", 8),
    ];
    let mut random = Random::from_seed(1);
    for _ in 0..50 {
        let ranking = ranked(&lines);
        let by_moves = "flo 1 0, cy 20 1, di 25 2, Amy Lee 30 50, bob 30 25, ed 50 3";
        assert_eq!(listed(&ranking, PLAIN, Measure::Moves), by_moves);
        assert_eq!(listed(&ranking, PLAIN, Measure::Time), "Amy Lee 40 20, bob 30 25");
        lines.swap(random.below(8), random.below(8));
    }
}

#[test]
fn a_solve_competes_in_the_modes_that_it_would_in_the_score_file() {
    for (size, orient) in [("3", false), ("3", true), ("2", false), ("3x2x3", true)] {
        let attempt = solve(size.parse().unwrap(), orient, 1, 1);
        let table = ScoreTable::of_solve(attempt.start.puzzle(), attempt.count, "amy");
        let expected = table.holders().map(|holder| Category::of(holder.puzzle, None));
        assert!(ranked(&[line(&attempt, "amy", 1)]).categories().eq(expected), "{size} {orient}");
    }
}

#[test]
fn a_game_that_is_not_what_it_claims_is_left_out_and_the_cause_named() {
    let good = standard(10, 5);
    let backwards = good.played.iter().map(|timed| timed.at(99 - timed.millis)).collect();
    for (forged, cause) in [
        (Attempt { count: 9, ..good.clone() }, "it takes 10 moves, not 9"),
        (Attempt { count: 11, ..good.clone() }, "it takes 10 moves, not 11"),
        (Attempt { played: good.played[..9].to_vec(), count: 9, ..good.clone() }, "do not solve"),
        (Attempt { time: Duration::from_millis(8), ..good.clone() }, "do not fit its time"),
        (Attempt { played: backwards, ..good.clone() }, "do not fit its time"),
        (standard(0, 1), "it starts solved"),
        (Attempt { aid: Some(Aid::Solver), ..good.clone() }, "it did not compete"),
        (Attempt { day: Some(DAY), ..good.clone() }, "not that day's scramble"),
    ] {
        let mut ranking = Ranking::default();
        let result = file(&mut ranking, &[line(&forged, "eve", 1)], &ScoreTable::default());
        assert!(matches!(&result, Some(Unreadable::Damaged(c)) if c.contains(cause)), "{result:?}");
        assert_eq!(ranking.categories().count(), 0);
    }
}

#[test]
fn a_turn_back_may_have_been_an_undo_or_a_move() {
    let mut game = standard(10, 5);
    let detour = game.played[1].at(0);
    game.played.splice(..0, [detour, detour.inverse()]);
    assert_eq!(
        [9, 10, 12, 13].map(|count| Attempt { count, ..game.clone() }.verify().is_ok()),
        [false, true, true, false]
    );
}

#[test]
fn a_holder_is_listed_until_the_game_that_set_the_record_joins() {
    let table = record(30, "Amy_Lee");
    let mut ranking = ranked(&[line(&standard(40, 9), "Amy Lee", 1)]);
    assert_eq!(ranking.take_records(&table).len(), 1);
    assert_eq!(listed(&ranking, PLAIN, Measure::Moves), "Amy Lee 30 -");
    assert_eq!(listed(&ranking, PLAIN, Measure::Time), "Amy Lee 40 9");
    assert_eq!(file(&mut ranking, &[line(&standard(30, 70), "Amy Lee", 2)], &table), None);
    assert_eq!(ranking.take_records(&table), []);
    assert_eq!(listed(&ranking, PLAIN, Measure::Moves), "Amy Lee 30 70");
}

#[test]
fn the_score_file_settles_a_tie_and_learns_of_a_better_game() {
    let lines = [line(&standard(30, 9), "amy", 1), line(&standard(30, 9), "bob", 1)];
    for (table, first, second) in
        [(record(30, "bob"), "bob", "amy"), (record(31, "cy"), "amy", "bob")]
    {
        let mut ranking = ranked(&lines);
        ranking.take_records(&table);
        assert_eq!(ranking.records(), record(30, first));
        assert_eq!(ranking.placings(PLAIN, Measure::Moves)[0].name, first);
        assert_eq!(ranking.rank(PLAIN, Measure::Moves, second).unwrap().0, 2);
    }
}

#[test]
fn a_daily_solve_under_your_name_from_another_account_spends_nothing_of_yours() {
    let mut ranking = Ranking::new("amy".to_owned(), None);
    let category = Category::new("2".parse().unwrap(), false, Some(DAY));
    for (account, circles, second, has_placed) in [("eve", 1, 1, false), ("amy", 0, 2, true)] {
        let origin = attempts::Origin { account: Some(account.to_owned()), score_file: None };
        let when = std::time::UNIX_EPOCH + Duration::from_secs(second);
        let line = attempts::write_from(origin, &daily(circles, 9), "amy", when);
        assert_eq!(file(&mut ranking, &[line], &ScoreTable::default()), None);
        assert_eq!(ranking.has_placed(category, "amy"), has_placed);
    }
    let placings = ranking.placings(category, Measure::Moves);
    let rows: Vec<_> = placings.iter().map(|row| (row.label(), row.is_of("amy"))).collect();
    assert_eq!(rows, [("amy".to_owned(), true), ("amy (account eve)".to_owned(), false)]);
}

#[test]
fn a_holder_s_line_cannot_beat_the_score_file() {
    let table = record(30, "amy");
    let mut ranking = Ranking::default();
    for (user, moves) in [("eve", 29), ("bob\x1b", 31)] {
        let holder = Holder { user: user.to_owned(), puzzle: Puzzle::plain(Size::STANDARD), moves };
        assert_eq!(file(&mut ranking, &[holder.write()], &table), None);
    }
    assert_eq!(listed(&ranking, PLAIN, Measure::Moves), "bob_ 31 -");
}

#[test]
fn only_a_player_s_first_daily_solve_counts_and_only_for_its_day() {
    let first = Attempt { timing: Timing::Paused, ..daily(2, 60) };
    let again = Attempt { timing: Timing::Again, ..daily(0, 70) };
    let mut lines = [(&first, 1), (&again, 2), (&daily(1, 5), 3)].map(|(a, at)| line(a, "amy", at));
    let category = Category::new(first.start.size(), false, Some(DAY));
    for _ in 0..2 {
        let ranking = ranked(&lines);
        assert_eq!(ranking.categories().collect::<Vec<_>>(), [category]);
        assert_eq!(listed(&ranking, category, Measure::Moves), format!("amy {} 60", first.count));
        assert_eq!(listed(&ranking, category, Measure::Time), "");
        lines.reverse();
    }
    let mut later = Ranking::new(String::new(), Some(date(2027, 1, 2)));
    assert_eq!(file(&mut later, &lines[..1], &ScoreTable::default()), None);
    assert_eq!(later.categories().count(), 0);
}

#[test]
fn an_attempt_from_the_history_is_news_once_and_only_if_it_betters_a_placing() {
    let mut ranking = Ranking::default();
    let seeded = Attempt { seed: Some(1), ..standard(5, 1) };
    let games = [standard(30, 30), standard(30, 30), standard(31, 31), standard(31, 29), seeded];
    let news = games.map(|game| {
        let line = line(&game, "amy", 1);
        ranking.take_attempt(&attempts::read_entry(&line, 1).unwrap(), &line).unwrap()
    });
    assert_eq!(news, [true, false, false, true, false]);
}

#[test]
fn a_player_s_own_placings_are_enough_to_tell_which_games_need_filing() {
    let lines = [line(&standard(30, 30), "amy", 1), line(&standard(9, 9), "bob", 2)];
    let own = ranked(&lines).of_player("amy");
    assert_eq!(listed(&own, PLAIN, Measure::Moves), "amy 30 30");
    let needs_filing = [(31, 31), (29, 31), (31, 29)].map(|(moves, seconds)| {
        let line = line(&standard(moves, seconds), "amy", 3);
        own.is_bettered_by(&attempts::read_entry(&line, 0).unwrap())
    });
    assert_eq!(needs_filing, [false, true, true]);
}

#[test]
fn the_first_places_are_those_of_the_whole_ranking_and_cost_few_replays() {
    let mut random = Random::from_seed(2);
    let mut game = |number: u64| {
        let game = standard(5 + random.below(30) as u32, 1 + random.below(30) as u64);
        let count = if number.is_multiple_of(5) { 1 } else { game.count };
        line(&Attempt { count, ..game }, &format!("p{}", random.below(200)), number / 3)
    };
    let lines: Vec<_> = (0..600).map(&mut game).collect();
    let mut whole = Ranking::default();
    for line in &lines {
        let _ = whole.take_attempt(&attempts::read_entry(line, 0).unwrap(), line);
    }
    for is_wanted in [false, true] {
        let (mut ranking, fetched) = (Ranking::default(), std::cell::Cell::new(0));
        let fetch = |bytes: std::ops::Range<u64>| {
            fetched.set(fetched.get() + 1);
            lines[bytes.start as usize].clone()
        };
        let mut sieve = Sieve::new(&mut ranking, &fetch);
        lines.iter().enumerate().for_each(|(index, line)| sieve.note(index, index as u64, line));
        sieve.settle(&ScoreTable::default(), "p7", |_| is_wanted);
        for measure in Measure::ALL {
            let mut expected = whole.placings(PLAIN, measure);
            expected.truncate(if is_wanted { 200 } else { FIRST_PLACES });
            assert_eq!(ranking.placings(PLAIN, measure), expected);
        }
        assert!(ranking.is_whole(PLAIN) == is_wanted && ranking.has_placed(PLAIN, "p7"));
        assert!(fetched.get() < lines.len(), "{}", fetched.get());
    }
}

#[test]
fn a_strike_takes_earlier_games_whatever_their_date_and_leaves_later_ones() {
    let (early, postdated) = (line(&standard(9, 9), "eve", 5), line(&standard(8, 8), "eve", 900));
    let mut strike = Strike::new("eve", None, None, Timestamp::from_second(100).unwrap());
    assert!(strike.add_game(&attempts::read_entry(&postdated, 0).unwrap()));
    let mut lines = vec![early, postdated, strike.write(), line(&standard(30, 30), "eve", 101)];
    assert_eq!(listed(&ranked(&lines), PLAIN, Measure::Moves), "eve 30 30");
    lines.push(strike.opposite().write());
    assert_eq!(listed(&ranked(&lines), PLAIN, Measure::Moves), "eve 8 8");
}
