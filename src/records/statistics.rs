//! Bests and averages over the history.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use super::columns::clock;
use crate::cube::Puzzle;
use crate::formats::stored::millis;
use crate::game::Timing;
use crate::records::attempts::Entry;

/// What an attempt or an average came to. A DNF, "did not finish", is worse than any time.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Timed {
    In(Duration),
    Dnf,
}

impl Timed {
    /// None if the attempt has no part in the averages.
    pub(super) fn of(entry: &Entry) -> Option<Self> {
        let result = if entry.is_finished() { Self::In(entry.fair_time()?) } else { Self::Dnf };
        entry.is_in_session().then_some(result)
    }

    pub fn time(self) -> Option<Duration> {
        if let Self::In(time) = self { Some(time) } else { None }
    }
}

impl fmt::Display for Timed {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&self.time().map_or("DNF".to_owned(), clock))
    }
}

/// One player's unaided attempts at one shape in one mode.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bests {
    /// With sorted sides, as in the score file.
    pub puzzle: Puzzle,
    /// Those that were finished.
    pub attempts: usize,
    pub best_moves: u32,
    /// None if no time was fair.
    pub best_time: Option<Duration>,
    /// Of the latest five times, without the best and the worst.
    pub average_of_5: Option<Timed>,
    pub average_of_12: Option<Timed>,
    pub average_of_100: Option<Timed>,
    /// Of any five in a row.
    pub best_average_of_5: Option<Timed>,
    pub best_average_of_12: Option<Timed>,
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
    bests_by_user(own, AveragePrecision::Competition).map(|(_, bests)| bests).collect()
}

/// Each with the name as it was last spelt.
pub fn bests_by_user<'a>(
    entries: impl IntoIterator<Item = &'a Entry>,
    precision: AveragePrecision,
) -> impl Iterator<Item = (&'a str, Bests)> {
    let mut groups = BTreeMap::<_, Vec<&Entry>>::new();
    for entry in entries.into_iter().filter(|entry| entry.is_in_session()) {
        let key = (entry.user.as_str(), entry.puzzle.size.sorted(), entry.puzzle.orient);
        groups.entry(key).or_default().push(entry);
    }
    let summary = move |((_, size, orient), group): (_, Vec<&'a Entry>)| {
        let times: Vec<Timed> = group.iter().filter_map(|entry| Timed::of(entry)).collect();
        let finished = || group.iter().filter(|entry| entry.is_finished());
        let averages = |count| times.windows(count).map(move |run| average(run, precision));
        let bests = Bests {
            puzzle: Puzzle { size, orient },
            attempts: finished().count(),
            best_moves: finished().map(|entry| entry.moves).min()?,
            best_time: times.iter().filter_map(|one| one.time()).min(),
            average_of_5: averages(5).next_back(),
            average_of_12: averages(12).next_back(),
            average_of_100: averages(100).next_back(),
            best_average_of_5: averages(5).min(),
            best_average_of_12: averages(12).min(),
        };
        Some((group.last()?.name.as_str(), bests))
    };
    groups.into_iter().filter_map(summary)
}

/// A DNF is dropped as a worst time is. With more than are dropped, the average is one too (WCA
/// regulations 9f8 and 9f9).
fn average(results: &[Timed], precision: AveragePrecision) -> Timed {
    if results.iter().filter(|&&one| one == Timed::Dnf).count() > trimmed(results.len()) {
        return Timed::Dnf;
    }
    let times = results.iter().map(|one| one.time().unwrap_or(Duration::MAX));
    Timed::In(Duration::from_millis(match precision {
        AveragePrecision::Competition => 10 * trimmed_mean(times.map(hundredths)).round() as u64,
        AveragePrecision::Milliseconds => {
            trimmed_mean(times.map(|time| millis(time).into())) as u64
        }
    }))
}

/// How many of the best results an average drops, and as many of the worst.
fn trimmed(results: usize) -> usize {
    results.div_ceil(20)
}

pub(super) fn hundredths(time: Duration) -> u64 {
    u64::from(millis(time) / 10)
}

/// The cubers' average, of at least three results: without the best and the worst twentieth.
pub(super) fn trimmed_mean(results: impl Iterator<Item = u64>) -> f64 {
    let mut results: Vec<u64> = results.collect();
    results.sort_unstable();
    let trimmed = trimmed(results.len());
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
            bests(&entries, "amy")[0].average_of_5.unwrap().time().unwrap().as_millis()
        };
        assert_eq!(average([9000, 10_000, 10_010, 10_010, 12_000]), 10_010);
        assert_eq!(average([9000, 10_009, 10_009, 10_019, 12_000]), 10_000);
    }

    #[test]
    fn averages_drop_one_best_and_one_worst_of_the_latest_times() {
        let entries = [1, 5, 20, 20, 20, 20, 20, 20, 10, 10, 20, 30, 190].map(entry);
        let averages = |count: usize| {
            let bests = bests(&entries[..count], "amy").remove(0);
            [bests.average_of_5, bests.average_of_12].map(|time| Some(time?.time()?.as_secs_f64()))
        };
        assert_eq!(averages(4), [None, None]);
        assert_eq!(averages(5), [Some(15.0), None]);
        assert_eq!(averages(13), [Some(20.0), Some(19.0)]);
    }

    #[test]
    fn one_dnf_is_the_worst_time_and_two_spoil_an_average_of_5() {
        let dnf = || Entry { number: 0, moves: 1, ..entry(1) };
        let figures = |entries: &[Entry]| {
            let bests = bests(entries, "amy").remove(0);
            let [latest, best] = [bests.average_of_5, bests.best_average_of_5].map(Option::unwrap);
            format!("{} {} {latest} {best}", bests.attempts, bests.best_moves)
        };
        let mut entries = vec![entry(10), entry(20), dnf(), entry(30), entry(40)];
        assert_eq!(figures(&entries), "4 160 30.00 30.00");
        entries.push(dnf());
        assert_eq!(figures(&entries), "4 160 DNF 30.00");
        entries[5].is_hidden = true;
        assert_eq!(figures(&entries), "4 160 30.00 30.00");

        let of_100 = |dnfs| {
            let entries: Vec<Entry> =
                (0..100).map(|n| if n < dnfs { dnf() } else { entry(n) }).collect();
            bests(&entries, "amy")[0].average_of_100.unwrap().to_string()
        };
        assert_eq!([of_100(5), of_100(6)], ["54.50", "DNF"]);
    }

    #[test]
    fn bests_are_of_one_players_unaided_attempts_by_shape_and_mode() {
        let domino = |sides| Entry { puzzle: Puzzle::of(sides), ..entry(9) };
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
