//! The shortest solution of a position that is near to solved.
//!
//! Whatever solves the cube also ends phase one, with any axis upright. That gives three lower
//! bounds, which rule out a dozen turns on a random position within milliseconds. They say little
//! about patterns that only exchange pieces or turn centres, so for those the last turns are looked
//! up as well.

use super::cubies::{Cubies, NO_FACE, TILTS, TURN_CUBIES, TURNS, turns_after, turns_under};
use super::endgame::{BRANCHING, Endgame, Keys};
use super::phase_one::{Orientation, PHASE_ONE, PhaseOne};
use crate::solver::pruning::bits;
use crate::solver::{SearchControl, SolveError};

/// The most turns that are looked up: half of the longest search.
const LONGEST_ENDGAME: usize = 6;
/// An endgame is listed once the search has entered one position for so many that it would hold.
const LISTED_PER_ENTERED: usize = 64;

/// None if it takes more than `longest` turns.
pub fn within(
    cubies: Cubies,
    orient: bool,
    longest: usize,
    control: &SearchControl,
) -> Result<Option<Vec<usize>>, SolveError> {
    let at = TILTS.map(|tilt| PHASE_ONE.orientation(&cubies.under(&tilt)));
    let mut search = OptimalSearch {
        one: &PHASE_ONE,
        turns: TILTS.each_ref().map(turns_under),
        orient,
        keys: &Keys::new(orient),
        control,
        entered: [0; LONGEST_ENDGAME + 1],
        endgames: Default::default(),
        path: Vec::new(),
    };
    for length in 0..=longest {
        if search.solves(&cubies, at, length, NO_FACE)? {
            return Ok(Some(search.path));
        }
    }
    Ok(None)
}

struct OptimalSearch<'a> {
    one: &'a PhaseOne,
    /// What each turn is with each axis upright.
    turns: [[usize; TURNS]; 3],
    orient: bool,
    keys: &'a Keys,
    control: &'a SearchControl,
    /// By the turns left: the positions entered, and those that can be solved.
    entered: [usize; LONGEST_ENDGAME + 1],
    endgames: [Option<Endgame<'a>>; LONGEST_ENDGAME + 1],
    path: Vec<usize>,
}

impl OptimalSearch<'_> {
    /// Leaves the turns on `path` if there are any that solve it.
    fn solves(
        &mut self,
        cubies: &Cubies,
        at: [Orientation; 3],
        left: usize,
        last: usize,
    ) -> Result<bool, SolveError> {
        if left == 0 {
            return Ok(cubies.is_solved(self.orient));
        }
        self.control.check_cancelled()?;
        self.count_entry(left)?;
        let mut promising = turns_after(last);
        if let Some(Some(endgame)) = self.endgames.get(left - 1) {
            promising = endgame.entrances(cubies, promising);
        }
        for (&at, seen) in at.iter().zip(&self.turns) {
            promising = self.one.keeping_within(at, promising, |turn| seen[turn], left - 1);
        }
        for turn in bits(promising) {
            let next = [0, 1, 2].map(|axis| self.one.turning(at[axis])(self.turns[axis][turn]));
            self.path.push(turn);
            if self.solves(&cubies.then(&TURN_CUBIES[turn]), next, left - 1, turn / 3)? {
                return Ok(true);
            }
            self.path.pop();
        }
        Ok(false)
    }

    fn count_entry(&mut self, left: usize) -> Result<(), SolveError> {
        let Some(entered) = self.entered.get_mut(left) else { return Ok(()) };
        *entered += 1;
        if *entered == BRANCHING.pow(left as u32).div_ceil(LISTED_PER_ENTERED) {
            self.endgames[left] = Some(Endgame::new(self.keys, left, self.control)?);
        }
        Ok(())
    }
}
