//! Kociemba's two phases, from one opening.

use super::cubies::{Cubies, NO_FACE, PHASE_TWO_TURNS, SIDE_QUARTERS, TURN_CUBIES, turns_after};
use super::openings::SearchOpening;
use super::phase_one::{Orientation, PHASE_ONE, PhaseOne};
use super::tables::{CentreLines, LINES, PHASE_TWO, PhaseTwo};
use crate::solver::SearchControl;
use crate::solver::pruning::bits;

/// The best solution so far.
pub struct BestRoute {
    pub start: usize,
    pub turns: Vec<usize>,
    /// With the turns that the start has cost.
    pub total: usize,
}

/// What a walk may do.
#[derive(Clone, Copy)]
pub struct Bounds<'a> {
    pub orient: bool,
    pub to_beat: usize,
    pub nodes: u64,
    pub control: &'a SearchControl,
}

/// The best answer that is under the bound, and the nodes that it took.
pub fn walk(opening: SearchOpening, bounds: Bounds) -> (Option<BestRoute>, u64) {
    let mut walk = TwoPhaseWalk {
        one: &PHASE_ONE,
        two: &PHASE_TWO,
        lines: bounds.orient.then(|| &*LINES),
        bounds,
        nodes: 0,
        positions: vec![opening.cubies],
        opening,
        best: None,
    };
    let cubies = walk.position();
    let (at, left) = (walk.one.orientation(&cubies), walk.opening.left);
    let crooked = if bounds.orient { crooked_sides(&cubies) } else { 0 };
    if walk.one.may_be_within(at, left) {
        // What it has found stands, though it is stopped.
        let (Ok(()) | Err(Stopped)) = walk.phase_one(at, crooked, left, walk.opening.next_turns());
    }
    (walk.best, walk.nodes)
}

/// Out of nodes, or cancelled.
struct Stopped;

/// The coordinates of phase two.
#[derive(Clone, Copy)]
struct PieceOrder {
    corners: usize,
    edges: usize,
    equator: usize,
    spins: usize,
}

struct TwoPhaseWalk<'a> {
    one: &'a PhaseOne,
    two: &'a PhaseTwo,
    lines: Option<&'a CentreLines>,
    bounds: Bounds<'a>,
    nodes: u64,
    /// Its path grows and shrinks as the walk goes.
    opening: SearchOpening<'a>,
    /// The opening's position, and those after each turn of the path, as far as needed.
    positions: Vec<Cubies>,
    best: Option<BestRoute>,
}

impl TwoPhaseWalk<'_> {
    #[inline]
    fn count_node(&mut self) -> Result<(), Stopped> {
        self.nodes += 1;
        if self.nodes > self.bounds.nodes {
            return Err(Stopped);
        }
        self.bounds.control.check_cancelled().map_err(|_| Stopped)
    }

    /// At the end of the path.
    fn position(&mut self) -> Cubies {
        let mut cubies = self.positions[self.positions.len() - 1];
        for &turn in &self.opening.path[self.positions.len() - 1..] {
            cubies = cubies.then(&TURN_CUBIES[turn]);
            self.positions.push(cubies);
        }
        cubies
    }

    /// `crooked` has a bit for each side face whose centre needs a quarter turn, and `turns` for
    /// each turn that may come next.
    fn phase_one(
        &mut self,
        at: Orientation,
        crooked: u8,
        left: usize,
        turns: u32,
    ) -> Result<(), Stopped> {
        if left == 0 {
            let is_done = at == Orientation::default() && crooked == 0;
            return if is_done { self.probe() } else { Ok(()) };
        }
        self.count_node()?;
        // With any other last turn, it would be a shorter first phase that has been tried.
        let allowed = if left == 1 { turns & SIDE_QUARTERS } else { turns };
        for turn in bits(self.one.keeping_within(at, allowed, |turn| turn, left - 1)) {
            let spins_a_side = self.lines.is_some() && SIDE_QUARTERS >> turn & 1 == 1;
            let crooked = crooked ^ u8::from(spins_a_side) << (turn / 3);
            if (crooked.count_ones() as usize) < left {
                self.opening.path.push(turn);
                let next = self.one.turning(at)(turn);
                self.phase_one(next, crooked, left - 1, turns_after(turn / 3))?;
                self.opening.path.pop();
                self.positions.truncate(self.opening.path.len() + 1);
            }
        }
        Ok(())
    }

    /// Looks for second phases after the first one in `path`.
    fn probe(&mut self) -> Result<(), Stopped> {
        let cubies = self.position();
        self.finish(&cubies)?;
        if let Some(turn) = self.opening.premoves.pop() {
            self.opening.premoves.push(turn + 2);
            self.finish(&TURN_CUBIES[turn + 1].then(&cubies))?;
            self.opening.premoves.pop();
            self.opening.premoves.push(turn);
        }
        Ok(())
    }

    fn finish(&mut self, cubies: &Cubies) -> Result<(), Stopped> {
        self.count_node()?;
        let at = PieceOrder {
            corners: self.two.corners.of(cubies),
            edges: self.two.edges.of(cubies),
            equator: self.two.equator.of(cubies),
            spins: self.lines.map_or(0, |lines| lines.spins.of(cubies)),
        };
        let first_phase = self.opening.path.len();
        let spent = self.opening.view.spent + self.opening.premoves.len() + first_phase;
        // A longer second phase takes more time to find than another first phase.
        let longest = if self.lines.is_some() { 13 } else { 12 };
        for length in 0..self.bounds.to_beat.saturating_sub(spent).min(longest + 1) {
            if self.is_within(at, length) && self.phase_two(at, length, NO_FACE)? {
                self.bounds.to_beat = spent + length;
                let (start, turns) = (self.opening.view.start, self.opening.solution());
                self.best = Some(BestRoute { start, turns, total: spent + length });
                self.opening.path.truncate(first_phase);
                break;
            }
        }
        Ok(())
    }

    /// Leaves the turns on `path` if there are any that solve it.
    fn phase_two(&mut self, at: PieceOrder, left: usize, last: usize) -> Result<bool, Stopped> {
        if left == 0 {
            return Ok(true);
        }
        self.count_node()?;
        let corners = self.two.corners.transitions.from(at.corners);
        let edges = self.two.edges.transitions.from(at.edges);
        let equator = self.two.equator.transitions.from(at.equator);
        let spins = self.lines.map_or(&[0; 10][..], |lines| lines.spins.transitions.from(at.spins));
        for (index, turn) in PHASE_TWO_TURNS.into_iter().enumerate() {
            let [corners, edges, equator, spins] =
                [corners, edges, equator, spins].map(|next| usize::from(next[index]));
            let next = PieceOrder { corners, edges, equator, spins };
            if turns_after(last) >> turn & 1 == 1 && self.is_within(next, left - 1) {
                self.opening.path.push(turn);
                if self.phase_two(next, left - 1, turn / 3)? {
                    return Ok(true);
                }
                self.opening.path.pop();
            }
        }
        Ok(false)
    }

    #[inline]
    fn is_within(&self, at: PieceOrder, turns: usize) -> bool {
        self.lines.is_none_or(|lines| {
            lines.corners_spins.at(at.corners, at.spins) <= turns
                && lines.edges_spins.at(at.edges, at.spins) <= turns
        }) && self.two.corners_equator.at(at.corners, at.equator) <= turns
            && self.two.edges_equator.at(at.edges, at.equator) <= turns
    }
}

/// A bit for each side face whose centre is a quarter turn out, which phase two cannot mend.
fn crooked_sides(cubies: &Cubies) -> u8 {
    (2..6).map(|face| (cubies.centres[4 * face] % 2) << face).sum()
}
