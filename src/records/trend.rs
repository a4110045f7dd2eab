//! A run of results, boiled down to what a chart can show.

use super::statistics::trimmed_mean;

/// More would be finer than a chart's pixels.
const MOST_POINTS: usize = 240;
/// Of so many attempts, or of a twentieth of them all if that is more.
const SHORTEST_AVERAGE: usize = 5;

/// Some attempts in a row; a single one unless there are very many.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TrendPoint {
    pub lowest: f64,
    pub highest: f64,
    /// The running average at the last of them, once there are enough for one.
    pub average: Option<f64>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trend {
    pub points: Vec<TrendPoint>,
    pub attempts: usize,
    /// How many attempts the running average is of.
    pub span: usize,
}

impl Trend {
    /// Takes hundredths of a second or of a move, the oldest first, and gives whole ones.
    pub fn new(hundredths: &[u64]) -> Self {
        let span = SHORTEST_AVERAGE.max(hundredths.len() / 20);
        let mut seen = 0_usize;
        let point = |run: &[u64]| {
            seen += run.len();
            let latest = seen.checked_sub(span).map(|from| hundredths[from..seen].iter().copied());
            let values = || run.iter().map(|&value| value as f64 / 100.0);
            TrendPoint {
                lowest: values().fold(f64::INFINITY, f64::min),
                highest: values().fold(0.0, f64::max),
                average: latest.map(|latest| trimmed_mean(latest).round() / 100.0),
            }
        };
        let runs = hundredths.chunks(hundredths.len().div_ceil(MOST_POINTS).max(1));
        Self { points: runs.map(point).collect(), attempts: hundredths.len(), span }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::records::samples::entry;
    use crate::records::statistics::bests;

    #[test]
    fn a_few_attempts_are_a_point_each_with_the_average_of_5_that_is_listed() {
        let seconds = [10, 20, 31, 40, 150, 60];
        let trend = Trend::new(&seconds.map(|seconds| 100 * seconds));
        let averages: Vec<_> = trend.points.iter().map(|point| point.average).collect();
        assert_eq!(averages, [None, None, None, None, Some(30.33), Some(43.67)]);
        assert_eq!(bests(&seconds.map(entry), "amy")[0].average_of_5.unwrap().to_string(), "43.67");
        assert_eq!(Trend::new(&[]).points, []);
    }

    #[test]
    fn very_many_attempts_keep_their_extremes_in_few_points() {
        let mut values = vec![5000; 100_000];
        (values[777], values[99_999]) = (300, 90_000);
        let Trend { points, span, .. } = Trend::new(&values);
        assert_eq!((points.len(), span), (MOST_POINTS, 5000));
        assert_eq!((points[1].lowest, points[MOST_POINTS - 1].highest), (3.0, 900.0));
        assert_eq!(points[100].average, Some(50.0));
    }
}
