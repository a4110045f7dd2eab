//! Solvers: from the stickers alone to a checked solution, or the reason why there is none.

mod check;
mod method;
mod pieces;
#[cfg(test)]
mod samples;
mod short;
mod solution;
mod watch;

use std::fmt;
use std::str::FromStr;

pub use check::{check, place};
pub use short::scramble;
pub use solution::{Fault, Solution, SolveError, Stage, Step};
pub use watch::Watch;

use crate::cube::{Cube, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solver {
    Cubist,
    Short,
    Gitelson,
    Tezel,
    Bowen,
}

impl Solver {
    /// In order of preference.
    pub const ALL: [Self; 5] =
        [Self::Cubist, Self::Short, Self::Gitelson, Self::Tezel, Self::Bowen];

    pub fn name(self) -> &'static str {
        match self {
            Self::Cubist => "cubist",
            Self::Short => "short",
            Self::Gitelson => "gitelson",
            Self::Tezel => "tezel",
            Self::Bowen => "bowen",
        }
    }

    pub fn suits(self, size: Size) -> bool {
        match self {
            Self::Cubist => matches!(size.cube_side(), Some(1..=3)),
            Self::Short => size.longest_side() <= short::LONGEST_SIDE,
            Self::Gitelson | Self::Tezel => size.cube_side() == Some(3),
            Self::Bowen => size.cube_side() == Some(4),
        }
    }

    pub fn suiting(size: Size) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |solver| solver.suits(size))
    }

    pub fn default_for(size: Size) -> Self {
        Self::suiting(size).next().unwrap_or(Self::Short)
    }

    /// Why this solver cannot take a size, and which ones can.
    pub fn refusal(self, size: Size) -> Option<String> {
        if self.suits(size) {
            return None;
        }
        let others: Vec<&str> = Self::suiting(size).map(Self::name).collect();
        Some(if others.is_empty() {
            format!("no solver takes {size}: sides go up to {}", short::LONGEST_SIDE)
        } else {
            format!("{self} does not solve {size}; try {}", others.join(", "))
        })
    }

    /// A solution that has been replayed on `cube`, and is empty if that is solved already.
    pub fn solve(self, cube: &Cube, watch: &Watch) -> Result<Solution, SolveError> {
        if cube.is_solved() {
            return Ok(Solution::default());
        }
        if let Some(refusal) = self.refusal(cube.size()) {
            return Err(SolveError::Unsuited(refusal));
        }
        let goal = check::goal(cube).map_err(SolveError::Impossible)?;
        if !goal.has_six_colours() {
            return Err(SolveError::Unsuited("the solvers need six different colours".into()));
        }
        let solution = match self {
            Self::Short => short::solve(cube, goal, watch)?,
            method => method::solve(method, cube, watch)?,
        };
        if cube.after(solution.turns()).is_solved() { Ok(solution) } else { Err(SolveError::Stuck) }
    }
}

impl fmt::Display for Solver {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name())
    }
}

impl FromStr for Solver {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let named = |solver: &Self| solver.name().eq_ignore_ascii_case(name);
        Self::ALL.into_iter().find(named).ok_or_else(|| {
            let names = Self::ALL.map(Self::name).join(", ");
            format!("{name:?} is not a solver; there are {names}")
        })
    }
}
