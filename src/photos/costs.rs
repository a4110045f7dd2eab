//! Choosing by cost.

use pathfinding::prelude::{Matrix, kuhn_munkres_min};

/// How much costlier a second explanation of the photos must be for it to be ruled out. Costs are
/// negative log likelihoods, so this is odds of about 50 to 1.
pub const MARGIN: f32 = 4.0;

pub fn least_by<T>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> f32) -> Option<T> {
    let keyed = items.into_iter().map(|item| (key(&item), item));
    keyed.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, item)| item)
}

pub fn least(values: impl IntoIterator<Item = f32>) -> f32 {
    values.into_iter().fold(f32::INFINITY, f32::min)
}

pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    values.sort_by(f32::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(0.0)
}

/// The column for each row that gives the least total, no column being used twice.
pub fn assignment(count: usize, cost: impl Fn(usize, usize) -> f32) -> Vec<usize> {
    let whole = |(row, column)| (cost(row, column).min(1e6) * 1e3) as i64;
    kuhn_munkres_min(&Matrix::from_fn(count, count, whole)).1
}
