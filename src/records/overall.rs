//! The standings over all puzzles.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::Serialize;

use super::name;
use super::ranking::{FIRST_PLACES, Measure, Ranking};
use super::scores;

pub const RULE: &str = "The first ten by moves and by time get 100 down to 10 points on each \
    puzzle with no side under 3, and a tenth of that on the others, of which only your best five \
    places count.";

const FULL_WEIGHT: usize = 10;
/// Together they are worth half of one win on the 3x3x3.
const MINOR_PLACES: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Total {
    /// As it is spelt.
    #[serde(rename = "user")]
    pub name: String,
    pub points: usize,
}

/// Of all who have points, the best first.
pub fn totals(ranking: &Ranking) -> Vec<Total> {
    let mut players = BTreeMap::<String, (Total, Vec<usize>)>::new();
    // Where the lines add nothing, both modes have the same ranking.
    let all_time = ranking.categories().filter(|category| {
        category.day.is_none() && (!category.orient || scores::orient_matters(category.size))
    });
    for (category, measure) in all_time.flat_map(|one| Measure::ALL.map(|by| (one, by))) {
        let placings = ranking.placings(category, measure);
        for (placing, points) in placings.into_iter().zip((1..=FIRST_PLACES).rev()) {
            let first = || (Total { name: placing.name.clone(), points: 0 }, Vec::new());
            let (total, minor) = players.entry(name::safe(&placing.name)).or_insert_with(first);
            match category.size.sides().iter().all(|&side| side >= 3) {
                true => total.points += FULL_WEIGHT * points,
                false => minor.push(points),
            }
        }
    }
    let sum = |(mut total, mut minor): (Total, Vec<usize>)| {
        minor.sort_by_key(|&points| Reverse(points));
        total.points += minor.iter().take(MINOR_PLACES).sum::<usize>();
        total
    };
    let mut totals: Vec<Total> = players.into_values().map(sum).collect();
    totals.sort_by_key(|total| Reverse(total.points));
    totals
}

/// From 1. Equal points share a rank.
pub fn rank(totals: &[Total], total: &Total) -> usize {
    totals.partition_point(|other| other.points > total.points) + 1
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Size;
    use crate::game::{Attempt, Timing};
    use crate::records::samples::{line, ranked, solve, standard};

    #[test]
    fn winning_every_trivial_shape_is_worth_less_than_one_good_place_on_the_standard_cube() {
        let trivial = Size::all_up_to(6).filter(|&size| size == size.sorted());
        let trivial = trivial.filter(|size| size.sides()[0] == 2);
        let mut lines: Vec<_> =
            trivial.map(|size| line(&solve(size, true, 1, 1), "eve", 1)).collect();
        lines.push(line(&standard(20, 60), "Amy Lee", 1));
        lines.push(line(&Attempt { timing: Timing::Paused, ..standard(30, 9) }, "bob", 1));
        lines.push(line(&solve("2".parse().unwrap(), false, 2, 2), "bob", 1));
        let found: Vec<_> =
            totals(&ranked(&lines)).into_iter().map(|one| (one.name, one.points)).collect();
        let expected = [("Amy Lee", 200), ("bob", 90 + 9 + 9), ("eve", 50)];
        assert_eq!(found, expected.map(|(name, points)| (name.to_owned(), points)));
    }
}
