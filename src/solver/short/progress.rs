//! A task's share of the progress that a [`SearchControl`] shows.

use crate::solver::{SearchControl, SolveError};

#[derive(Clone, Copy)]
pub struct Share<'a> {
    pub control: &'a SearchControl,
    from: usize,
    to: usize,
}

impl<'a> Share<'a> {
    pub fn whole(control: &'a SearchControl) -> Self {
        Self { control, from: 0, to: 100 }
    }

    /// From one percentage of this share to another.
    pub fn part(self, from: usize, to: usize) -> Self {
        Self { from: self.at(from, 100), to: self.at(to, 100), ..self }
    }

    /// Reports that `done` of `all` steps are done, and fails if the search has been cancelled.
    pub fn reached(self, done: usize, all: usize) -> Result<(), SolveError> {
        self.control.reached(self.at(done, all) as u8)
    }

    fn at(self, done: usize, all: usize) -> usize {
        self.from + (self.to - self.from) * done / all.max(1)
    }
}
