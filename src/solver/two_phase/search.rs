//! Kociemba's two phases, tried in order of the length of the first.
//!
//! Each position is looked at in six ways: with each axis upright, and inverted or not. Besides,
//! turns may be *premoved*: made before the scramble, and so last in the solution. Both multiply
//! the short first phases, which are the ones that lead to short solutions.

use hashbrown::HashSet;

use super::cubies::{
    Cubies, NO_FACE, PHASE_TWO_TURNS, SIDE_QUARTERS, TILTS, TURN_CUBIES, TURNS, UPRIGHT_SYMMETRIES,
    inverse_turn, turns_after, turns_under,
};
use super::tables::{LINES, Lines, Orientation, PHASE_ONE, PHASE_TWO, PhaseOne, PhaseTwo};
use crate::solver::pruning::bits;
use crate::solver::{SearchControl, SolveError};

/// Below this length, premoving costs more than searching from the result.
const SHORTEST_PREMOVED_PHASE: usize = 7;
/// The nodes between two looks at the [`SearchControl`].
const NODES_PER_LOOK: u64 = 1 << 12;
/// Progress shows 50% after so many nodes. A very hard position takes some four times that.
const NODES_TO_HALFWAY: u64 = 40_000_000;

/// When the search stops.
#[derive(Clone, Copy)]
pub struct Budget {
    /// The turns of an acceptable answer.
    pub longest: usize,
    /// Spent in any case, on looking for a shorter one.
    pub nodes: u64,
    /// After these it gives up on `longest`.
    pub most_nodes: u64,
}

/// A position to solve, and the turns that it took to get there.
pub struct StartingPosition {
    pub cubies: Cubies,
    pub spent: usize,
}

/// The shortest total that is found among `starts`, as the start's index and the turns.
pub fn shortest(
    starts: &[StartingPosition],
    orient: bool,
    budget: Budget,
    control: &SearchControl,
) -> Result<(usize, Vec<usize>), SolveError> {
    let views = views(starts);
    let least_spent = starts.iter().map(|start| start.spent).min().ok_or(SolveError::Stuck)?;
    let mut search = TwoPhaseSearch {
        one: &PHASE_ONE,
        two: &PHASE_TWO,
        lines: orient.then(|| &*LINES),
        control,
        nodes: 0,
        budget,
        view: &views[0],
        positions: Vec::new(),
        premoves: Vec::new(),
        path: Vec::new(),
        acceptable: least_spent + budget.longest,
        to_beat: usize::MAX,
        best: None,
    };
    match search.run(&views) {
        Err(Stop::Failed(error)) => Err(error),
        Ok(()) | Err(Stop::Enough) => search.best.ok_or(SolveError::Stuck),
    }
}

struct AxisView {
    start: usize,
    spent: usize,
    cubies: Cubies,
    is_inverted: bool,
    /// What each turn of the view is on the cube as it is held.
    turns: [usize; TURNS],
    /// The turns worth trying first, as bits: one of each kind that the view's symmetries leave.
    openings: u32,
    /// Those worth premoving first. One that commutes with the view gives nothing new.
    closings: u32,
}

/// Leaves out those that a symmetry makes the same as an earlier one.
fn views(starts: &[StartingPosition]) -> Vec<AxisView> {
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
                let mut openings = u32::MAX;
                for (symmetry, images) in UPRIGHT_SYMMETRIES.iter().zip(&mirrored_turns) {
                    let image = cubies.under(symmetry);
                    seen.insert(image);
                    if image == cubies {
                        openings &= turn_set(|turn| turn <= images[turn]);
                    }
                }
                let closings =
                    openings & turn_set(|turn| cubies.under(&TURN_CUBIES[turn]) != cubies);
                views.push(AxisView {
                    start,
                    spent,
                    cubies,
                    is_inverted,
                    turns,
                    openings,
                    closings,
                });
            }
        }
    }
    views
}

fn turn_set(includes: impl Fn(usize) -> bool) -> u32 {
    (0..TURNS).map(|turn| u32::from(includes(turn)) << turn).sum()
}

enum Stop {
    Enough,
    Failed(SolveError),
}

/// The coordinates of phase two.
#[derive(Clone, Copy)]
struct PieceOrder {
    corners: usize,
    edges: usize,
    equator: usize,
    spins: usize,
}

struct TwoPhaseSearch<'a> {
    one: &'a PhaseOne,
    two: &'a PhaseTwo,
    lines: Option<&'a Lines>,
    control: &'a SearchControl,
    nodes: u64,
    budget: Budget,
    view: &'a AxisView,
    /// The view with the premoves made before it, then after each turn of `path`, as far as needed.
    positions: Vec<Cubies>,
    /// From the end of the solution backwards.
    premoves: Vec<usize>,
    path: Vec<usize>,
    /// The total with which the search may stop when its budget is spent.
    acceptable: usize,
    to_beat: usize,
    best: Option<(usize, Vec<usize>)>,
}

impl<'a> TwoPhaseSearch<'a> {
    fn run(&mut self, views: &'a [AxisView]) -> Result<(), Stop> {
        let mut total = 0;
        while total < self.to_beat {
            for premoves in 0..=total {
                for view in views {
                    let Some(length) = (total - premoves).checked_sub(view.spent) else { continue };
                    if premoves == 0 || length >= SHORTEST_PREMOVED_PHASE {
                        self.view = view;
                        self.premove(view.cubies, premoves, length)?;
                    }
                }
            }
            total += 1;
        }
        Ok(())
    }

    #[inline]
    fn count_node(&mut self) -> Result<(), Stop> {
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_PER_LOOK) {
            let percent = 100 * self.nodes / (self.nodes + NODES_TO_HALFWAY);
            self.control.reached(percent as u8).map_err(Stop::Failed)?;
            let Budget { nodes, most_nodes, .. } = self.budget;
            let enough = if self.to_beat <= self.acceptable { nodes } else { most_nodes };
            if self.nodes > enough && self.best.is_some() {
                return Err(Stop::Enough);
            }
        }
        Ok(())
    }

    /// Tries every `left` more premoves, each followed by first phases of `length` turns.
    fn premove(&mut self, cubies: Cubies, left: usize, length: usize) -> Result<(), Stop> {
        self.count_node()?;
        if left == 0 {
            let at = self.one.orientation(&cubies);
            let crooked = if self.lines.is_some() { crooked_sides(&cubies) } else { 0 };
            if self.one.bound(at) > length {
                return Ok(());
            }
            self.positions.clear();
            self.positions.push(cubies);
            let openings = if self.premoves.is_empty() { self.view.openings } else { u32::MAX };
            return self.phase_one(at, crooked, length, openings & turns_after(NO_FACE));
        }
        let turns = self.premoves.last().map_or(self.view.closings, |turn| turns_after(turn / 3));
        // The premove next to phase two is none of its turns. It has the same first phases either
        // way round, so only the clockwise one is searched from, and `probe` tries both.
        let allowed = if left == 1 { SIDE_QUARTERS & 0o111111 } else { u32::MAX };
        for turn in bits(turns & allowed) {
            self.premoves.push(turn);
            self.premove(TURN_CUBIES[turn].then(&cubies), left - 1, length)?;
            self.premoves.pop();
        }
        Ok(())
    }

    /// `crooked` has a bit for each side face whose centre needs a quarter turn, and `turns` for
    /// each turn that may come next.
    fn phase_one(
        &mut self,
        at: Orientation,
        crooked: u8,
        left: usize,
        turns: u32,
    ) -> Result<(), Stop> {
        if left == 0 {
            return if crooked == 0 { self.probe() } else { Ok(()) };
        }
        self.count_node()?;
        // With any other last turn, it would be a shorter first phase that has been tried.
        let allowed = if left == 1 { turns & SIDE_QUARTERS } else { turns };
        for turn in bits(self.one.keeping_within(at, allowed, |turn| turn, left - 1)) {
            let spins_a_side = self.lines.is_some() && SIDE_QUARTERS >> turn & 1 == 1;
            let crooked = crooked ^ u8::from(spins_a_side) << (turn / 3);
            if (crooked.count_ones() as usize) < left {
                self.path.push(turn);
                let next = self.one.turned(at, turn);
                self.phase_one(next, crooked, left - 1, turns_after(turn / 3))?;
                self.path.pop();
                self.positions.truncate(self.path.len() + 1);
            }
        }
        Ok(())
    }

    /// Looks for second phases after the first one in `path`.
    fn probe(&mut self) -> Result<(), Stop> {
        let mut cubies = self.positions[self.positions.len() - 1];
        for &turn in &self.path[self.positions.len() - 1..] {
            cubies = cubies.then(&TURN_CUBIES[turn]);
            self.positions.push(cubies);
        }
        self.finish(&cubies)?;
        if let Some(turn) = self.premoves.pop() {
            self.premoves.push(turn + 2);
            self.finish(&TURN_CUBIES[turn + 1].then(&cubies))?;
            self.premoves.pop();
            self.premoves.push(turn);
        }
        Ok(())
    }

    fn finish(&mut self, cubies: &Cubies) -> Result<(), Stop> {
        self.count_node()?;
        let at = PieceOrder {
            corners: self.two.corners.of(cubies),
            edges: self.two.edges.of(cubies),
            equator: self.two.equator.of(cubies),
            spins: self.lines.map_or(0, |lines| lines.spins.of(cubies)),
        };
        let first_phase = self.path.len();
        let spent = self.view.spent + self.premoves.len() + first_phase;
        // A longer second phase takes more time to find than another first phase.
        let longest = if self.lines.is_some() { 13 } else { 12 };
        for length in 0..self.to_beat.saturating_sub(spent).min(longest + 1) {
            if self.is_within(at, length) && self.phase_two(at, length, NO_FACE)? {
                self.to_beat = spent + length;
                self.best = Some((self.view.start, self.solution()));
                self.path.truncate(first_phase);
                break;
            }
        }
        Ok(())
    }

    /// Leaves the turns on `path` if there are any that solve it.
    fn phase_two(&mut self, at: PieceOrder, left: usize, last: usize) -> Result<bool, Stop> {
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
                self.path.push(turn);
                if self.phase_two(next, left - 1, turn / 3)? {
                    return Ok(true);
                }
                self.path.pop();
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

    fn solution(&self) -> Vec<usize> {
        let turns = self.path.iter().chain(self.premoves.iter().rev());
        let turns = turns.map(|&turn| self.view.turns[turn]);
        if self.view.is_inverted {
            turns.rev().map(inverse_turn).collect()
        } else {
            turns.collect()
        }
    }
}

/// A bit for each side face whose centre is a quarter turn out, which phase two cannot mend.
fn crooked_sides(cubies: &Cubies) -> u8 {
    (2..6).map(|face| (cubies.centres[4 * face] % 2) << face).sum()
}
