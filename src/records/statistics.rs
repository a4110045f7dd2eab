//! Bests and averages over the history.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::cube::Puzzle;
use crate::formats::stored::millis;
use crate::game::Timing;
use crate::records::attempts::Entry;

/// One player's unaided attempts at one shape in one mode.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bests {
    /// With sorted sides, as in the score file.
    pub puzzle: Puzzle,
    pub attempts: usize,
    pub best_moves: u32,
    /// None if no time was fair.
    pub best_time: Option<Duration>,
    /// Of the latest five times, without the best and the worst.
    pub average_of_5: Option<Duration>,
    pub average_of_12: Option<Duration>,
}

#[derive(Clone, Copy)]
pub enum AveragePrecision {
    /// Each time is cut to hundredths, and the average is rounded to them (WCA regulation 9f1).
    Competition,
    Milliseconds,
}

/// How far back the first solve of a game that was solved again is looked for.
const MOST_BETWEEN: usize = 1000;

/// Adds an attempt to those before it. A scramble gives one time, so solving it again only lowers
/// the count of its entry, which then replays the shorter solve.
pub fn enter(entries: &mut Vec<Entry>, entry: Entry) {
    let is_first_solve = |earlier: &&mut Entry| {
        (earlier.scramble, earlier.puzzle, &earlier.user)
            == (entry.scramble, entry.puzzle, &entry.user)
    };
    let searched = if entry.timing == Timing::Again { MOST_BETWEEN } else { 0 };
    match entries.iter_mut().rev().take(searched).find(is_first_solve) {
        Some(first) => (first.moves, first.number) = (entry.moves, entry.number),
        None => entries.push(entry),
    }
}

/// A player's bests, by size and then mode.
pub fn bests(entries: &[Entry], user: &str) -> Vec<Bests> {
    let own = entries.iter().filter(|entry| entry.user == user);
    bests_by_user(own, AveragePrecision::Competition).into_iter().map(|(_, bests)| bests).collect()
}

/// Each with the name as it was last spelt.
pub fn bests_by_user<'a>(
    entries: impl IntoIterator<Item = &'a Entry>,
    precision: AveragePrecision,
) -> Vec<(&'a str, Bests)> {
    let mut groups = BTreeMap::<_, Vec<&Entry>>::new();
    for entry in entries.into_iter().filter(|entry| entry.aid.is_none()) {
        let key = (entry.user.as_str(), entry.puzzle.size.sorted(), entry.puzzle.orient);
        groups.entry(key).or_default().push(entry);
    }
    let summary = |((_, size, orient), group): (_, Vec<&'a Entry>)| {
        let times: Vec<Duration> = group.iter().filter_map(|entry| entry.fair_time()).collect();
        let bests = Bests {
            puzzle: Puzzle { size, orient },
            attempts: group.len(),
            best_moves: group.iter().map(|entry| entry.moves).min()?,
            best_time: times.iter().copied().min(),
            average_of_5: average(&times, 5, precision),
            average_of_12: average(&times, 12, precision),
        };
        Some((group.last()?.name.as_str(), bests))
    };
    groups.into_iter().filter_map(summary).collect()
}

fn average(times: &[Duration], count: usize, precision: AveragePrecision) -> Option<Duration> {
    let latest = times[times.len().checked_sub(count)?..].iter().copied();
    Some(Duration::from_millis(match precision {
        AveragePrecision::Competition => 10 * trimmed_mean(latest.map(hundredths)).round() as u64,
        AveragePrecision::Milliseconds => {
            trimmed_mean(latest.map(|time| millis(time).into())) as u64
        }
    }))
}

pub(super) fn hundredths(time: Duration) -> u64 {
    u64::from(millis(time) / 10)
}

/// The cubers' average, of at least three results: without the best and the worst twentieth.
pub(super) fn trimmed_mean(results: impl Iterator<Item = u64>) -> f64 {
    let mut results: Vec<u64> = results.collect();
    results.sort_unstable();
    let trimmed = results.len().div_ceil(20);
    let kept = &results[trimmed..results.len() - trimmed];
    kept.iter().sum::<u64>() as f64 / kept.len() as f64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Aid;
    use crate::records::samples::entry;

    #[test]
    fn a_scramble_gives_one_time_and_its_fewest_moves() {
        let mut entries = Vec::new();
        enter(&mut entries, entry(10));
        enter(&mut entries, Entry { scramble: 1, number: 2, ..entry(50) });
        for (number, seconds) in (3..).zip(11..16) {
            enter(&mut entries, Entry { timing: Timing::Again, number, ..entry(seconds) });
        }
        assert_eq!(entries[0], Entry { moves: 185, number: 7, ..entry(10) });
        assert_eq!((entries.len(), bests(&entries, "amy")[0].average_of_5), (2, None));
    }

    #[test]
    fn a_paused_game_gives_its_moves_but_no_time() {
        let paused = Entry { timing: Timing::Paused, moves: 3, ..entry(1) };
        assert_eq!(bests(std::slice::from_ref(&paused), "amy")[0].best_time, None);
        let found = bests(&[entry(7), entry(7), entry(7), entry(7), paused], "amy").remove(0);
        assert_eq!((found.best_moves, found.best_time), (3, Some(Duration::from_secs(7))));
        assert_eq!(found.average_of_5, None);
    }

    #[test]
    fn a_time_that_shows_as_zero_is_no_best() {
        let entries =
            [0, 9, 10].map(|time| Entry { time: Duration::from_millis(time), ..entry(1) });
        assert_eq!(bests(&entries, "amy")[0].best_time, Some(Duration::from_millis(10)));
    }

    #[test]
    fn singles_are_cut_to_hundredths_and_their_average_is_rounded() {
        let average = |times: [u64; 5]| {
            let entries = times.map(|time| Entry { time: Duration::from_millis(time), ..entry(1) });
            bests(&entries, "amy")[0].average_of_5.unwrap().as_millis()
        };
        assert_eq!(average([9000, 10_000, 10_010, 10_010, 12_000]), 10_010);
        assert_eq!(average([9000, 10_009, 10_009, 10_019, 12_000]), 10_000);
    }

    #[test]
    fn averages_drop_one_best_and_one_worst_of_the_latest_times() {
        let entries = [1, 5, 20, 20, 20, 20, 20, 20, 10, 10, 20, 30, 190].map(entry);
        let averages = |count: usize| {
            let bests = bests(&entries[..count], "amy").remove(0);
            [bests.average_of_5, bests.average_of_12].map(|time| time.map(|t| t.as_secs_f64()))
        };
        assert_eq!(averages(4), [None, None]);
        assert_eq!(averages(5), [Some(15.0), None]);
        assert_eq!(averages(13), [Some(20.0), Some(19.0)]);
    }

    #[test]
    fn bests_are_of_one_players_unaided_attempts_by_shape_and_mode() {
        let domino =
            |sides: &str| Entry { puzzle: Puzzle::plain(sides.parse().unwrap()), ..entry(9) };
        let entries = [
            entry(30),
            entry(40),
            Entry { aid: Some(Aid::Solver), ..entry(1) },
            Entry { user: "bob".to_owned(), ..entry(2) },
            Entry { puzzle: Puzzle::oriented(crate::cube::Size::STANDARD), ..entry(3) },
            domino("3x3x2"),
            domino("3x2x3"),
        ];
        let summary = |bests: &Bests| {
            let Bests { puzzle: Puzzle { size, orient }, attempts, best_moves, best_time, .. } =
                bests;
            format!("{size} {orient} {attempts} {best_moves} {:?}", best_time.unwrap())
        };
        let found: Vec<String> = bests(&entries, "amy").iter().map(summary).collect();
        assert_eq!(found, ["2x3x3 false 2 191 9s", "3x3x3 false 2 160 30s", "3x3x3 true 1 197 3s"]);
    }
}
