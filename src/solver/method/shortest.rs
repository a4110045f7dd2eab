//! The fewest plain turns that solve a few pieces at once, by meeting in the middle.

use super::board::{BoardPermutation, BoardPoint};
use super::prepared::{Manoeuvre, PreparedTask};
use crate::cube::Turn;
use crate::solver::SearchControl;
use crate::solver::both_ends::{self, Limits, Stride};

/// A position holds the point at which each of the pieces lies.
impl Stride for Manoeuvre {
    fn apply(&self, position: &[BoardPoint], next: &mut [BoardPoint]) {
        next.iter_mut().zip(position).for_each(|(to, &from)| *to = self.permutation.of(from));
    }
}

/// For a task of a few pieces that comes before all others, so that nothing has to be kept.
pub fn route(task: &PreparedTask, position: &BoardPermutation, most: usize) -> Option<Vec<Turn>> {
    let goal: Vec<BoardPoint> = task.units.iter().map(|unit| unit.marks[0].sticker).collect();
    let start: Vec<BoardPoint> = goal.iter().map(|&sticker| position.of(sticker)).collect();
    let turn = |stride: usize| task.by_sight[stride].turns[0];
    let joined = |to_start: Vec<usize>, to_goal: Vec<usize>| {
        let onwards = to_goal.into_iter().map(turn).map(Turn::inverse);
        to_start.into_iter().rev().map(turn).chain(onwards).collect()
    };
    let limits = Limits { turns: most, alternates: true, ..Limits::NONE };
    let control = SearchControl::default();
    both_ends::search([&start, &goal], &task.by_sight, limits, joined, &control)
        .ok()?
        .routes()
        .next()
}
