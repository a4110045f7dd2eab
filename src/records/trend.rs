//! A run of results, boiled down to what a chart can show.

/// More would be finer than a chart's pixels.
const MOST_POINTS: usize = 240;
/// Of so many attempts, or of a twentieth of them all if that is more.
const SHORTEST_AVERAGE: usize = 5;

/// Some attempts in a row; a single one unless there are very many.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TrendPoint {
    pub lowest: f64,
    pub highest: f64,
    /// The running average at the last of them.
    pub average: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Trend {
    pub points: Vec<TrendPoint>,
    pub attempts: usize,
    /// How many attempts the running average is of.
    pub span: usize,
}

impl Trend {
    /// The oldest value comes first.
    pub fn new(values: &[f64]) -> Self {
        let span = SHORTEST_AVERAGE.max(values.len() / 20);
        let (mut sum, mut seen) = (0.0, 0_usize);
        let point = |run: &[f64]| {
            for value in run {
                sum += value - seen.checked_sub(span).map_or(0.0, |dropped| values[dropped]);
                seen += 1;
            }
            TrendPoint {
                lowest: run.iter().copied().fold(f64::INFINITY, f64::min),
                highest: run.iter().copied().fold(0.0, f64::max),
                average: sum / seen.min(span) as f64,
            }
        };
        let points = values.chunks(values.len().div_ceil(MOST_POINTS).max(1)).map(point).collect();
        Self { points, attempts: values.len(), span }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_attempts_are_a_point_each_with_the_mean_of_the_last_five() {
        let trend = Trend::new(&[10.0, 20.0, 30.0, 40.0, 50.0, 60.0]);
        let averages: Vec<f64> = trend.points.iter().map(|point| point.average).collect();
        assert_eq!(averages, [10.0, 15.0, 20.0, 25.0, 30.0, 40.0]);
        assert_eq!(Trend::new(&[]).points, []);
    }

    #[test]
    fn very_many_attempts_keep_their_extremes_in_few_points() {
        let mut values = vec![50.0; 100_000];
        (values[777], values[99_999]) = (3.0, 900.0);
        let Trend { points, span, .. } = Trend::new(&values);
        assert_eq!((points.len(), span), (MOST_POINTS, 5000));
        assert_eq!((points[1].lowest, points[MOST_POINTS - 1].highest), (3.0, 900.0));
        assert_eq!(points[100].average, 50.0);
    }
}
