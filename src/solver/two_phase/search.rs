//! Tries first phases in order of length, on all cores, for as long as the budget lasts.

use std::ops::ControlFlow::{self, Break, Continue};

use rayon::prelude::*;

use super::openings::{SearchOpening, StartingPosition, views};
use super::phase_one::PHASE_ONE;
use super::tables::{LINES, PHASE_TWO};
use super::walk::{BestRoute, Bounds, walk};
use super::{Effort, LONGEST_ORIENT, LONGEST_PLAIN, PATIENCE};
use crate::solver::{SearchControl, SolveError};

/// A wave's openings are walked side by side, and all have the same answer to beat. That improves
/// fastest at first, so waves begin small, and double up to this size.
const LARGEST_WAVE: usize = 128;
/// Progress shows 50% after so many nodes. A very hard position takes some four times that.
const NODES_TO_HALFWAY: u64 = 5_000_000;

/// The shortest total that is found among `starts`.
pub fn shortest(
    starts: &[StartingPosition],
    orient: bool,
    effort: Effort,
    control: &SearchControl,
) -> Result<BestRoute, SolveError> {
    let least_spent = starts.iter().map(|start| start.spent).min().ok_or(SolveError::Stuck)?;
    // The tables of the two phases are built side by side.
    let (_, views) =
        rayon::join(|| &*PHASE_ONE, || (&*PHASE_TWO, orient.then(|| &*LINES), views(starts)).2);
    let mut search = TwoPhaseSearch {
        orient,
        effort,
        control,
        acceptable: least_spent + if orient { LONGEST_ORIENT } else { LONGEST_PLAIN },
        nodes: 0,
        wave: Vec::new(),
        wave_size: 1,
        best: None,
    };
    for total in least_spent.. {
        if total >= search.to_beat()
            || SearchOpening::for_each(&views, total, &mut |opening| search.add(opening)).is_break()
            || search.walk_wave().is_break()
        {
            break;
        }
    }
    control.check_cancelled()?;
    search.best.ok_or(SolveError::Stuck)
}

struct TwoPhaseSearch<'a> {
    orient: bool,
    effort: Effort,
    control: &'a SearchControl,
    /// The total with which the search may stop when its budget is spent.
    acceptable: usize,
    nodes: u64,
    wave: Vec<SearchOpening<'a>>,
    wave_size: usize,
    best: Option<BestRoute>,
}

impl<'a> TwoPhaseSearch<'a> {
    fn to_beat(&self) -> usize {
        self.best.as_ref().map_or(usize::MAX, |best| best.total)
    }

    fn nodes_left(&self) -> u64 {
        let allowed = match &self.best {
            Some(best) if best.total <= self.acceptable => self.effort.nodes,
            Some(_) if self.orient || !self.effort.insists => PATIENCE * self.effort.nodes,
            _ => u64::MAX,
        };
        allowed.saturating_sub(self.nodes)
    }

    fn add(&mut self, opening: SearchOpening<'a>) -> ControlFlow<()> {
        self.wave.push(opening);
        if self.wave.len() < self.wave_size { Continue(()) } else { self.walk_wave() }
    }

    /// Breaks off when the budget is spent or the search is cancelled.
    fn walk_wave(&mut self) -> ControlFlow<()> {
        let (orient, control) = (self.orient, self.control);
        let bounds = Bounds { orient, to_beat: self.to_beat(), nodes: self.nodes_left(), control };
        let walked: Vec<_> = self.wave.par_drain(..).map(|opening| walk(opening, bounds)).collect();
        for (answer, nodes) in walked {
            self.nodes += nodes;
            if let Some(answer) = answer.filter(|answer| answer.total < self.to_beat()) {
                self.best = Some(answer);
            }
        }
        if self.best.is_some() {
            self.wave_size = LARGEST_WAVE.min(2 * self.wave_size);
        }
        let percent = 100 * self.nodes / (self.nodes + NODES_TO_HALFWAY);
        let is_cancelled = control.reached(percent as u8).is_err();
        if is_cancelled || self.nodes_left() == 0 { Break(()) } else { Continue(()) }
    }
}
