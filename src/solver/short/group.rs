//! One orbit, or two that move together, with its algorithms and an estimate of the work left.

use std::ops::Range;

use hashbrown::HashMap;
use pathfinding::prelude::dijkstra_reach;

use super::algorithms::{Algorithm, CommutatorSearch};
use super::points::Points;
use super::word::Letter;
use crate::solver::pieces::{OrbitPermutation, is_odd};
use crate::solver::pruning::bits;
use crate::solver::{SearchControl, SolveError};

/// Estimates are in tenths of a turn.
pub const TURN: i32 = 10;
/// What cycling three pieces usually costs, once the ends of the algorithm have cancelled.
const CYCLE: i32 = 45;
/// The same for each wrong piece. A cycle places two, or more often three if some look alike.
const PIECE: i32 = CYCLE / 2;
const ALIKE_PIECE: i32 = CYCLE * 2 / 5;
/// Groups of up to this many points have few enough positions to list.
const SMALL: usize = 8;
/// On larger groups, only words this short are worth trying if they move many pieces.
const LONGEST_WIDE: usize = 6;

pub struct OrbitGroup {
    pub points: Range<usize>,
    pub algorithms: Vec<Algorithm>,
    solved: Vec<u8>,
    heuristic: Heuristic,
}

enum Heuristic {
    /// Any three pieces can be cycled, so some algorithm always leaves fewer of them wrong.
    Cycles {
        carriers: Carriers,
        /// Each algorithm's length, close together for the inner loop.
        prices: Vec<i32>,
        /// Whether each algorithm is odd; none where look-alikes make that meaningless.
        odd: Option<Vec<bool>>,
    },
    /// The cost of solving each position that the algorithms can solve, by [`key`].
    Table(HashMap<u32, i32>),
}

/// Which algorithms move what.
struct Carriers {
    /// At `from * points + to`, the numbers of those that make that step.
    by_step: Vec<Vec<u32>>,
    /// For each point, whether each algorithm moves it.
    by_point: Vec<Vec<bool>>,
}

impl OrbitGroup {
    /// Its algorithms are made of face turns, and of the slices that move its pieces.
    pub fn new(
        all: &Points,
        points: Range<usize>,
        control: &SearchControl,
    ) -> Result<Self, SolveError> {
        let count = points.len();
        let size = all.size();
        let effects = Letter::all(size).map(|turn| {
            let images = &all.turn(turn)[points.clone()];
            let local = images.iter().map(|&image| usize::from(image) - points.start);
            (turn, OrbitPermutation::padded(local))
        });
        let effects = effects.filter(|(turn, effect)| {
            turn.turn(size).is_outer(size) || *effect != OrbitPermutation::IDENTITY
        });
        let longest_wide = if count <= SMALL { usize::MAX } else { LONGEST_WIDE };
        let mut search = CommutatorSearch::new(effects, longest_wide, (all, points.start), control);
        let is_free = |algorithms: &[Algorithm]| {
            let cycles =
                algorithms.iter().filter(|algorithm| algorithm.moved.count_ones() == 3).count();
            count >= SMALL && cycles == count * (count - 1) * (count - 2) / 3
        };
        search.search()?;
        if !is_free(&search.algorithms) {
            search.search_deeper()?;
        }
        let algorithms = search.algorithms;
        let solved = all.solved()[points.clone()].to_vec();
        let heuristic = match is_free(&algorithms) {
            true => Heuristic::cycles(&algorithms, &solved),
            false if count <= SMALL => Heuristic::table(&algorithms, &solved),
            false => return Err(SolveError::Stuck),
        };
        Ok(Self { points, algorithms, solved, heuristic })
    }

    /// The turns that solving these labels is likely to add; none if the algorithms cannot do it.
    pub fn estimate(&self, labels: &[u8]) -> Option<i32> {
        match &self.heuristic {
            Heuristic::Table(costs) => costs.get(&key(labels, 0..)).copied(),
            Heuristic::Cycles { odd: None, .. } => {
                let wrong = labels.iter().zip(&self.solved).filter(|(is, due)| is != due).count();
                Some(if wrong == 0 { 0 } else { ALIKE_PIECE * (wrong as i32 + 1) })
            }
            Heuristic::Cycles { .. } => Some(CYCLE * half_cycles(labels) / 2),
        }
    }

    /// Calls `visit(algorithm, gain)` for the algorithms that, used at a moment, bring the group
    /// nearer to solved: to a lower cost in its table, or to fewer wrong pieces. So repeating this
    /// ends. The gain is a quick estimate. The group has `labels` at that moment, and the rest of
    /// the solution takes each point to its place in `ends`.
    ///
    /// One whose length less its gain reaches the `limit` may be passed over. Each visit returns the
    /// limit from then on.
    pub fn for_each_help<'a>(
        &'a self,
        labels: &[u8],
        ends: &[u8],
        mut limit: i32,
        mut visit: impl FnMut(&'a Algorithm, i32) -> i32,
    ) {
        match &self.heuristic {
            Heuristic::Table(costs) => {
                let Some(before) = costs.get(&key(labels, ends.iter().copied())) else { return };
                for algorithm in &self.algorithms {
                    let ends = algorithm.effect.iter().map(|&to| ends[usize::from(to)]);
                    if let Some(after) = costs.get(&key(labels, ends)).filter(|&a| a < before) {
                        visit(algorithm, before - after);
                    }
                }
            }
            Heuristic::Cycles { carriers, prices, odd } => {
                let wanted: Vec<u8> =
                    ends.iter().map(|&end| self.solved[usize::from(end)]).collect();
                let per_piece = if odd.is_some() { PIECE } else { ALIKE_PIECE };
                let is_odd_algorithm = |number: usize| odd.as_ref().is_some_and(|odd| odd[number]);
                // An odd group is made even first, at whatever cost, and then kept so.
                let must_be_odd = odd.is_some()
                    && is_odd(labels.iter().copied()) != is_odd(wanted.iter().copied());
                let gains = self.pieces_gained(carriers, labels, &wanted);
                for (number, (gain, price)) in gains.zip(prices).enumerate() {
                    let gain = per_piece * i32::from(gain);
                    if price - gain < limit
                        && (gain > 0 || must_be_odd)
                        && is_odd_algorithm(number) == must_be_odd
                    {
                        limit = visit(&self.algorithms[number], gain);
                    }
                }
            }
        }
    }

    /// For each algorithm, how many more pieces are right after it.
    fn pieces_gained(
        &self,
        Carriers { by_step, by_point }: &Carriers,
        labels: &[u8],
        wanted: &[u8],
    ) -> impl Iterator<Item = i8> {
        let mut gains = vec![0_i8; self.algorithms.len()];
        for (from, &label) in labels.iter().enumerate() {
            if label == wanted[from] {
                for (gain, &moves) in gains.iter_mut().zip(&by_point[from]) {
                    *gain -= i8::from(moves);
                }
            }
            for to in (0..wanted.len()).filter(|&to| wanted[to] == label) {
                let making_it = &by_step[from * labels.len() + to];
                making_it.iter().for_each(|&number| gains[number as usize] += 1);
            }
        }
        gains.into_iter()
    }
}

impl Heuristic {
    fn cycles(algorithms: &[Algorithm], solved: &[u8]) -> Self {
        let count = solved.len();
        let mut by_step = vec![Vec::new(); count * count];
        let mut by_point = vec![vec![false; algorithms.len()]; count];
        for (number, algorithm) in algorithms.iter().enumerate() {
            for from in bits(algorithm.moved) {
                by_step[from * count + usize::from(algorithm.effect[from])].push(number as u32);
                by_point[from][number] = true;
            }
        }
        let all_differ = solved.iter().enumerate().all(|(point, &is)| usize::from(is) == point);
        let parities = algorithms.iter().map(|algorithm| is_odd(algorithm.effect.iter().copied()));
        let odd = all_differ.then(|| parities.collect());
        let prices = algorithms.iter().map(|algorithm| TURN * algorithm.length as i32).collect();
        Self::Cycles { carriers: Carriers { by_step, by_point }, prices, odd }
    }

    fn table(algorithms: &[Algorithm], solved: &[u8]) -> Self {
        // About a third of an algorithm cancels.
        let steps: Vec<(OrbitPermutation, i32)> = algorithms
            .iter()
            .map(|algorithm| (algorithm.effect.inverse(), 7 * algorithm.length as i32))
            .collect();
        let moved = |&position: &u32| {
            let labels: Vec<u8> =
                (0..solved.len()).map(|p| (position >> (4 * p) & 15) as u8).collect();
            steps.iter().map(move |(effect, price)| (key(&labels, effect.iter().copied()), *price))
        };
        let reached = dijkstra_reach(&key(solved, 0..), moved);
        Self::Table(reached.map(|one| (one.node, one.total_cost)).collect())
    }
}

/// The labels of a small group, four bits apiece, once each has gone to its place in `ends`.
fn key(labels: &[u8], ends: impl IntoIterator<Item = u8>) -> u32 {
    labels.iter().zip(ends).map(|(&label, end)| u32::from(label) << (4 * end)).sum()
}

/// Twice the number of 3-cycles that a permutation is made of.
fn half_cycles(images: &[u8]) -> i32 {
    let mut seen = 0u32;
    let mut total = 0;
    for start in 0..images.len() {
        let (mut point, mut length) = (start, 0);
        while seen >> point & 1 == 0 {
            seen |= 1 << point;
            point = usize::from(images[point]);
            length += 1;
        }
        total += length & !1;
    }
    total
}
