//! What a solve meant, beside the player's earlier ones and everyone else's.

use super::category::Category;
use super::ranking::{Measure, Ranking};
use super::statistics::{Bests, Timed, bests};
use crate::cube::Puzzle;
use crate::game::Timing;
use crate::records::attempts::Entry;

/// Where a player stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// From 1.
    pub rank: usize,
    pub players: usize,
    /// Whether it is this solve that stands there, and not an earlier one.
    pub is_new: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Verdict {
    pub by_moves: Option<Place>,
    pub by_time: Option<Place>,
    /// Whether it beat an earlier best of the player's.
    pub is_fewest: bool,
    pub is_fastest: bool,
    pub average_of_5: Option<Timed>,
    /// For the caller to fill in, since an entry does not hold the turns.
    pub turns_a_second: Option<f64>,
}

impl Verdict {
    /// `history` may hold the solve, or not if it could not be written. `ranking` has taken it.
    pub fn new(solve: &Entry, history: &[Entry], ranking: &Ranking) -> Self {
        let is_same_game = |entry: &Entry| {
            let is_then = solve.timing == Timing::Again || entry.when == solve.when;
            is_then && (entry.scramble, &entry.user) == (solve.scramble, &solve.user)
        };
        let position = history.iter().rposition(is_same_game).unwrap_or(history.len());
        let own_bests = |entries: &[Entry]| {
            let puzzle = Puzzle { size: solve.puzzle.size.sorted(), ..solve.puzzle };
            let is_alike = |bests: &Bests| bests.puzzle == puzzle;
            bests(entries, &solve.user).into_iter().find(is_alike)
        };
        let before = own_bests(&history[..position]);
        let place = |measure| {
            let category = Category::of(solve.puzzle, solve.day);
            let placings = ranking.placings(category, measure);
            let index = placings.iter().position(|placing| placing.is_of(&solve.user))?;
            let placed = (placings[index].when, placings[index].moves, placings[index].time());
            // A game that could not be filed stands there as the bare record that it set.
            let is_new = placed == (Some(solve.when), solve.moves, Some(solve.time))
                || placed == (None, solve.moves, None);
            solve.is_ranked().then_some(Place { rank: index + 1, players: placings.len(), is_new })
        };
        let times = solve.fair_time().zip(before.as_ref().and_then(|bests| bests.best_time));
        Self {
            by_moves: place(Measure::Moves),
            by_time: place(Measure::Time),
            is_fewest: before.is_some_and(|bests| solve.moves < bests.best_moves),
            is_fastest: times.is_some_and(|(time, best)| time < best),
            average_of_5: own_bests(history).and_then(|bests| bests.average_of_5),
            turns_a_second: None,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::records::attempts;
    use crate::records::samples::{line, standard};

    /// Of the last of some games, each a player, moves and seconds.
    fn verdict(games: &[(&str, u32, u64)]) -> Verdict {
        let (mut ranking, mut history) = (Ranking::default(), Vec::new());
        for (&(user, moves, seconds), when) in games.iter().zip(1..) {
            let line = line(&standard(moves, seconds), user, when);
            let entry = attempts::read_entry(&line, when as usize).unwrap();
            ranking.take_attempt(&entry, &line).unwrap();
            history.push(entry);
        }
        Verdict::new(history.last().unwrap(), &history, &ranking)
    }

    #[test]
    fn a_first_solve_has_a_rank_and_beats_no_best() {
        let place = |rank| Some(Place { rank, players: 2, is_new: true });
        let expected = Verdict { by_moves: place(2), by_time: place(1), ..Verdict::default() };
        assert_eq!(verdict(&[("bob", 20, 90), ("amy", 30, 60)]), expected);
    }

    #[test]
    fn a_later_solve_is_held_against_the_player_s_own() {
        let found = verdict(&[20, 30, 40, 50, 60].map(|moves| ("amy", moves, 100 - moves as u64)));
        assert_eq!((found.is_fewest, found.is_fastest), (false, true));
        assert!(!found.by_moves.unwrap().is_new && found.by_time.unwrap().is_new);
        assert_eq!(found.average_of_5, Some(Timed::In(Duration::from_secs(60))));
    }
}
