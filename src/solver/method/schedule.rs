//! Which case a drill brings next: one that went badly comes back soon, then less and less often.

/// After a miss, the case is this many drills away; after help, the next figure. Each clean solve
/// moves it one figure on, and after the last it is left to chance again.
const GAPS: [usize; 4] = [2, 3, 6, 12];

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    /// Solved alone.
    Clean,
    /// Solved after a hint.
    Helped,
    /// Given up, or solved by the program.
    Missed,
}

/// For the drills of one stage.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Schedule {
    /// How many drills have been dealt.
    dealt: usize,
    reviews: Vec<DueCase>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct DueCase {
    case: usize,
    /// An index into [`GAPS`].
    level: usize,
    due: usize,
}

impl Schedule {
    /// The case that has been due the longest, or none if any position will do.
    pub fn next_case(&mut self) -> Option<usize> {
        self.dealt += 1;
        let due = self.reviews.iter_mut().filter(|review| review.due <= self.dealt);
        let review = due.min_by_key(|review| review.due)?;
        // If no outcome is recorded, it waits its turn again.
        review.due = self.dealt + GAPS[review.level];
        Some(review.case)
    }

    pub fn record(&mut self, case: usize, outcome: Outcome) {
        let known = self.reviews.iter().position(|review| review.case == case);
        let earlier = known.map(|index| self.reviews.remove(index).level);
        let level = match outcome {
            Outcome::Missed => 0,
            Outcome::Helped => earlier.map_or(1, |level| level.min(1)),
            Outcome::Clean => earlier.map_or(GAPS.len(), |level| level + 1),
        };
        if let Some(gap) = GAPS.get(level) {
            self.reviews.push(DueCase { case, level, due: self.dealt + gap });
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The drills, counted from 1, at which a case comes back if it is then always solved alone.
    fn returns(outcome: Outcome) -> Vec<usize> {
        let mut schedule = Schedule::default();
        schedule.record(7, outcome);
        let mut is_dealt = |_: &usize| {
            schedule.next_case().inspect(|&case| schedule.record(case, Outcome::Clean)) == Some(7)
        };
        (1..100).filter(&mut is_dealt).collect()
    }

    #[test]
    fn the_worse_a_case_went_the_sooner_and_more_often_it_comes_back() {
        assert_eq!(returns(Outcome::Missed), [2, 5, 11, 23]);
        assert_eq!(returns(Outcome::Helped), [3, 9, 21]);
        assert_eq!(returns(Outcome::Clean), [0; 0]);
    }

    #[test]
    fn cases_that_are_always_missed_take_turns() {
        let mut schedule = Schedule::default();
        (0..3).for_each(|case| schedule.record(case, Outcome::Missed));
        let deal = |_| schedule.next_case().inspect(|&case| schedule.record(case, Outcome::Missed));
        assert_eq!((0..7).filter_map(deal).collect::<Vec<_>>(), [0, 1, 2, 0, 1, 2]);
    }
}
