//! The beginnings of first phases, each a piece of work of its own.
//!
//! Each position is looked at in six ways: with each axis upright, and inverted or not. Besides,
//! turns may be *premoved*: made before the scramble, and so last in the solution. Both multiply
//! the short first phases, which are the ones that lead to short solutions.

use std::ops::ControlFlow;

use hashbrown::HashSet;

use super::cubies::{
    Cubies, NO_FACE, SIDE_QUARTERS, TILTS, TURN_CUBIES, TURNS, UPRIGHT_SYMMETRIES, inverse_turn,
    turns_after, turns_under,
};
use crate::solver::pruning::{bit_set, bits};

/// Below this length, premoving costs more than searching from the result.
const SHORTEST_PREMOVED_PHASE: usize = 9;
/// An opening leaves at most so many turns to be searched, which takes some hundred nodes.
const MOST_TURNS_LEFT: usize = 10;

/// A position to solve, and the turns that it took to get there.
pub struct StartingPosition {
    pub cubies: Cubies,
    pub spent: usize,
}

pub struct AxisView {
    pub start: usize,
    pub spent: usize,
    cubies: Cubies,
    is_inverted: bool,
    /// What each turn of the view is on the cube as it is held.
    turns: [usize; TURNS],
    /// The turns worth trying first, as bits: one of each kind that the view's symmetries leave.
    first_turns: u32,
    /// Those worth premoving first. One that commutes with the view gives nothing new.
    closings: u32,
}

/// Leaves out those that a symmetry makes the same as an earlier one.
pub fn views(starts: &[StartingPosition]) -> Vec<AxisView> {
    let tilts = TILTS.map(|tilt| (tilt, turns_under(&tilt.inverse())));
    let mirrored_turns = UPRIGHT_SYMMETRIES.each_ref().map(turns_under);
    let mut views = Vec::new();
    for (start, &StartingPosition { cubies, spent }) in starts.iter().enumerate() {
        let mut seen = HashSet::new();
        for (cubies, is_inverted) in [(cubies, false), (cubies.inverse(), true)] {
            for (tilt, turns) in tilts {
                let cubies = cubies.under(&tilt);
                if seen.contains(&cubies) {
                    continue;
                }
                let mut first_turns = u32::MAX;
                for (symmetry, images) in UPRIGHT_SYMMETRIES.iter().zip(&mirrored_turns) {
                    let image = cubies.under(symmetry);
                    seen.insert(image);
                    if image == cubies {
                        first_turns &= bit_set(TURNS, |turn| turn <= images[turn]);
                    }
                }
                let closings =
                    first_turns & bit_set(TURNS, |turn| cubies.under(&TURN_CUBIES[turn]) != cubies);
                views.push(AxisView {
                    start,
                    spent,
                    cubies,
                    is_inverted,
                    turns,
                    first_turns,
                    closings,
                });
            }
        }
    }
    views
}

#[derive(Clone)]
pub struct SearchOpening<'a> {
    pub view: &'a AxisView,
    /// The view with the premoves made before it.
    pub cubies: Cubies,
    /// From the end of the solution backwards.
    pub premoves: Vec<usize>,
    pub path: Vec<usize>,
    /// The turns that the first phase has after `path`.
    pub left: usize,
}

impl<'a> SearchOpening<'a> {
    /// Visits all whose first phases come to `total` turns with those spent and premoved.
    pub fn for_each(
        views: &'a [AxisView],
        total: usize,
        visit: &mut impl FnMut(Self) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for premoves in 0..=total {
            for view in views {
                let Some(left) = (total - premoves).checked_sub(view.spent) else { continue };
                if premoves == 0 || left >= SHORTEST_PREMOVED_PHASE {
                    let (cubies, path) = (view.cubies, Vec::new());
                    Self { view, cubies, premoves: Vec::new(), path, left }
                        .extend(premoves, visit)?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn extend(
        self,
        premoves: usize,
        visit: &mut impl FnMut(Self) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if premoves > 0 {
            let turns =
                self.premoves.last().map_or(self.view.closings, |turn| turns_after(turn / 3));
            // The premove next to phase two is none of its turns. It has the same first phases either
            // way round, so only the clockwise one is searched from, and the walk tries both.
            let allowed = if premoves == 1 { SIDE_QUARTERS & 0o111111 } else { u32::MAX };
            bits(turns & allowed).try_for_each(|turn| {
                let mut next =
                    Self { cubies: TURN_CUBIES[turn].then(&self.cubies), ..self.clone() };
                next.premoves.push(turn);
                next.extend(premoves - 1, visit)
            })
        } else if self.left > MOST_TURNS_LEFT {
            bits(self.next_turns()).try_for_each(|turn| {
                let mut next = Self { left: self.left - 1, ..self.clone() };
                next.path.push(turn);
                next.extend(0, visit)
            })
        } else {
            visit(self)
        }
    }

    /// Those that may follow `path`, as bits.
    pub fn next_turns(&self) -> u32 {
        match self.path.last() {
            Some(turn) => turns_after(turn / 3),
            None if self.premoves.is_empty() => self.view.first_turns & turns_after(NO_FACE),
            None => turns_after(NO_FACE),
        }
    }

    /// `path` and the premoves, as turns of the cube as it is held.
    pub fn solution(&self) -> Vec<usize> {
        let turns = self.path.iter().chain(self.premoves.iter().rev());
        let turns = turns.map(|&turn| self.view.turns[turn]);
        if self.view.is_inverted {
            turns.rev().map(inverse_turn).collect()
        } else {
            turns.collect()
        }
    }
}
