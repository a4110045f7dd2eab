//! The cheapest set-ups and algorithms that reach a goal and keep what is done.
//!
//! Only the goal's stickers and those that a set-up can disturb are followed, which leaves a few
//! thousand states at most.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use hashbrown::HashMap;

use super::board::{BoardPermutation, BoardPoint, MethodBoard, PointSet};
use super::prepared::{Manoeuvre, PreparedTask, StickerGoal, Unit};
use super::recipe::AlgorithmUse;
use crate::cube::{Rotation, Turn};
use crate::solver::SearchControl;
use crate::solver::both_ends::{self, Limits, Stride};

/// Where the followed stickers lie. The most are the 24 centre pieces of a 4x4x4.
type Locations = [BoardPoint; 24];

/// Costs are in sixteenths of a move, which leaves room for ties to be broken.
const MOVE_COST: u32 = 16;
/// A little more than a move, so that the cube is not rotated just to save one.
const QUARTER_ROTATION_COST: u32 = 17;

/// A position in the midst of a task.
pub struct TaskSearch<'a> {
    pub board: &'a MethodBoard,
    pub task: &'a PreparedTask,
    pub position: &'a BoardPermutation,
    /// What earlier tasks achieved.
    pub kept: &'a [StickerGoal],
    /// What this task has achieved.
    pub placed: &'a [StickerGoal],
    /// How the cube is held, if it will be rotated to face each algorithm.
    pub holding: Option<Rotation>,
}

pub struct Path<'a> {
    pub manoeuvres: Vec<&'a Manoeuvre>,
    pub cost: u32,
}

struct Node<'a> {
    state: Locations,
    /// The node before, and the manoeuvre that leads from it.
    origin: Option<(usize, &'a Manoeuvre)>,
    holding: Option<Rotation>,
    algorithms: u32,
}

/// The stickers that a search follows: first those of the wanted units, then those to be kept.
struct Followed<'a> {
    board: &'a MethodBoard,
    wanted: &'a [&'a Unit],
    kept: Vec<StickerGoal>,
    first_kept: usize,
}

impl<'a> Followed<'a> {
    fn new(search: &TaskSearch<'a>, wanted: &'a [&'a Unit], turns: &[Manoeuvre]) -> Self {
        let exposed = search.kept.iter().filter(|mark| !is_safe(mark, turns));
        let kept = exposed.chain(search.placed).copied().collect();
        let first_kept = wanted.iter().map(|unit| unit.marks.len()).sum();
        Self { board: search.board, wanted, kept, first_kept }
    }

    fn state(&self, position: &BoardPermutation) -> Locations {
        let mut state = Locations::default();
        let marks = self.wanted.iter().flat_map(|unit| &unit.marks).chain(&self.kept);
        marks.enumerate().for_each(|(index, mark)| state[index] = position.of(mark.sticker));
        state
    }

    fn after(&self, state: &Locations, permutation: &BoardPermutation) -> Locations {
        let mut next = *state;
        for point in &mut next[..self.first_kept + self.kept.len()] {
            *point = permutation.of(*point);
        }
        next
    }

    fn kept_within(&self, state: &Locations, sets: impl Iterator<Item = PointSet>) -> bool {
        sets.zip(&state[self.first_kept..]).all(|(set, &point)| set.contains(point))
    }

    /// How many wanted units are done; none if something that should be kept is not.
    fn score(&self, state: &Locations) -> usize {
        if !self.kept_within(state, self.kept.iter().map(|mark| mark.allowed)) {
            return 0;
        }
        let (mut first, mut done) = (0, 0);
        for unit in self.wanted {
            done += usize::from(unit.is_met(self.board, |index| state[first + index]));
            first += unit.marks.len();
        }
        done
    }

    /// Visits the end of every sequence of `length` single turns, in one order where turns commute.
    fn each_sequence<'m>(
        &self,
        turns: &'m [Manoeuvre],
        state: &Locations,
        length: usize,
        path: &mut Vec<&'m Manoeuvre>,
        visit: &mut impl FnMut(&Locations, &[&'m Manoeuvre]),
    ) {
        if path.len() == length {
            return visit(state, path);
        }
        let last = path.last().map(|manoeuvre| manoeuvre.turns[0]);
        for manoeuvre in turns {
            let turn = manoeuvre.turns[0];
            let in_order = last.is_none_or(|last| {
                last.axis() != turn.axis() || last.layers().start() > turn.layers().start()
            });
            if in_order {
                path.push(manoeuvre);
                let next = self.after(state, &manoeuvre.permutation);
                self.each_sequence(turns, &next, length, path, visit);
                path.pop();
            }
        }
    }
}

/// A position holds the point at which each of the pieces lies.
impl Stride for Manoeuvre {
    fn apply(&self, position: &[BoardPoint], next: &mut [BoardPoint]) {
        next.iter_mut().zip(position).for_each(|(to, &from)| *to = self.permutation.of(from));
    }
}

impl<'a> TaskSearch<'a> {
    /// The fewest plain turns that finish at least one of `wanted`, and as many of them as can be.
    pub fn by_sight(&self, wanted: &[&Unit]) -> Option<Vec<&'a Manoeuvre>> {
        let turns = &self.task.by_sight;
        let followed = Followed::new(self, wanted, turns);
        let start = followed.state(self.position);
        (1..=self.task.recipe.by_sight.as_ref()?.most_turns).find_map(|length| {
            let mut best = None;
            followed.each_sequence(turns, &start, length, &mut Vec::new(), &mut |state, path| {
                let score = followed.score(state);
                if score > 0 {
                    let merit = (score, Reverse(path.iter().map(|turn| turn.moves).sum::<u32>()));
                    if best.as_ref().is_none_or(|(record, _)| merit > *record) {
                        best = Some((merit, path.to_vec()));
                    }
                }
            });
            best.map(|(_, path)| path)
        })
    }

    /// The fewest plain turns that finish all the units at once, by meeting in the middle. For a
    /// task of a few pieces that comes before all others, so that nothing has to be kept.
    pub fn all_by_sight(&self, most: usize) -> Option<Vec<Turn>> {
        let goal: Vec<BoardPoint> = self.task.units.iter().map(Unit::sticker).collect();
        let start: Vec<BoardPoint> =
            goal.iter().map(|&sticker| self.position.of(sticker)).collect();
        let (strides, control) = (&self.task.by_sight, SearchControl::default());
        let turn = |stride: usize| strides[stride].turns[0];
        let joined = |to_start: Vec<usize>, to_goal: Vec<usize>| {
            let onwards = to_goal.into_iter().map(turn).map(Turn::inverse);
            to_start.into_iter().rev().map(turn).chain(onwards).collect()
        };
        let limits = Limits { turns: most, alternates: true, ..Limits::NONE };
        both_ends::search([&start, &goal], strides, limits, joined, &control).ok()?.routes().next()
    }

    /// The cheapest path that finishes all of `wanted`, if it costs less than `limit`.
    pub fn by_algorithms(&self, wanted: &[&Unit], limit: u32) -> Option<Path<'a>> {
        let setups = &self.task.setups;
        let followed = Followed::new(self, wanted, setups);
        // An algorithm may move a finished piece no further than set-ups can bring it back from.
        let ranges: Vec<PointSet> = followed.kept.iter().map(|mark| range(mark, setups)).collect();
        let unfollowed: Vec<&StickerGoal> =
            self.kept.iter().filter(|mark| is_safe(mark, setups)).collect();
        let harmless = |manoeuvre: &&Manoeuvre| {
            unfollowed.iter().all(|mark| mark.allowed.survives(&manoeuvre.permutation))
        };
        let choice = self.task.recipe.choice;
        let side = self.holding.map(|held| self.task.nearest_holding(held, held));
        let usable = |manoeuvre: &&Manoeuvre| match choice {
            AlgorithmUse::FromOneSide => manoeuvre.algorithm.map(|(_, needed)| needed) == side,
            _ => !manoeuvre.is_repeat && harmless(manoeuvre),
        };
        let manoeuvres: Vec<&Manoeuvre> =
            setups.iter().chain(self.task.algorithms.iter().filter(usable)).collect();

        let state = followed.state(self.position);
        let mut nodes = vec![Node { state, origin: None, holding: self.holding, algorithms: 0 }];
        let mut waiting = BinaryHeap::from([Reverse((0, 0))]);
        let mut cheapest = HashMap::<_, _>::from([(state, 0)]);
        while let Some(Reverse((cost, index))) = waiting.pop() {
            let Node { state, holding, algorithms, .. } = nodes[index];
            if cheapest[&state] < cost {
                continue;
            }
            if followed.score(&state) == wanted.len() {
                return Some(Path { manoeuvres: trace(&nodes, index), cost });
            }
            let applies = |manoeuvre: &&Manoeuvre| {
                let marked = &state[..wanted[0].marks.len()];
                manoeuvre.takes_from.is_none_or(|place| marked.iter().any(|&at| place.contains(at)))
                    && self.is_its_case(&followed, &state, manoeuvre)
            };
            for manoeuvre in manoeuvres.iter().copied().filter(applies) {
                let state = followed.after(&state, &manoeuvre.permutation);
                let to_beat = cheapest.get(&state).copied().unwrap_or(limit);
                let cost = cost + MOVE_COST * manoeuvre.moves;
                if cost >= to_beat || !followed.kept_within(&state, ranges.iter().copied()) {
                    continue;
                }
                let (surcharge, holding, algorithms) = match manoeuvre.algorithm {
                    // Learners set up before an algorithm, rather than tidy up after it.
                    None => (algorithms, holding, algorithms),
                    Some((algorithm, _)) if algorithm.opens && algorithms > 0 => continue,
                    Some((_, needed)) => {
                        let effort = holding.map_or(0, |held| held.to(needed).effort());
                        (QUARTER_ROTATION_COST * effort, holding.and(Some(needed)), algorithms + 1)
                    }
                };
                if cost + surcharge < to_beat {
                    cheapest.insert(state, cost + surcharge);
                    waiting.push(Reverse((cost + surcharge, nodes.len())));
                    let origin = Some((index, manoeuvre));
                    nodes.push(Node { state, origin, holding, algorithms });
                }
            }
        }
        None
    }

    /// Whether the task lets this manoeuvre be made in this state.
    fn is_its_case(&self, followed: &Followed, state: &Locations, manoeuvre: &Manoeuvre) -> bool {
        let closing: &[Manoeuvre] = match self.task.recipe.choice {
            AlgorithmUse::Cheapest | AlgorithmUse::FromOneSide => return true,
            AlgorithmUse::ByCase => &[],
            AlgorithmUse::ByShape => &self.task.setups,
        };
        let Some((algorithm, _)) = manoeuvre.algorithm else { return true };
        if algorithm.frees() {
            // In its own slot, a pair has cases of its own.
            let unit = followed.wanted[0];
            let is_home = manoeuvre.takes_from.is_some_and(|at| at.contains(unit.sticker()));
            return !(is_home && unit.is_corner_and_edge(self.board));
        }
        let end = followed.after(state, &manoeuvre.whole_case);
        let is_goal = |state: &Locations| followed.score(state) == followed.wanted.len();
        is_goal(&end)
            || closing.iter().any(|turn| is_goal(&followed.after(&end, &turn.permutation)))
    }
}

/// Whether no sequence of these turns can spoil a mark.
fn is_safe(mark: &StickerGoal, turns: &[Manoeuvre]) -> bool {
    turns.iter().all(|turn| mark.allowed.survives(&turn.permutation))
}

/// Everywhere that these turns can take a mark that holds.
fn range(mark: &StickerGoal, turns: &[Manoeuvre]) -> PointSet {
    let mut range = mark.allowed;
    while let Some(turn) = turns.iter().find(|turn| !range.survives(&turn.permutation)) {
        range = range.iter().flat_map(|point| [point, turn.permutation.of(point)]).collect();
    }
    range
}

fn trace<'a>(nodes: &[Node<'a>], last: usize) -> Vec<&'a Manoeuvre> {
    let origins = std::iter::successors(nodes[last].origin, |&(before, _)| nodes[before].origin);
    let mut manoeuvres: Vec<&Manoeuvre> = origins.map(|(_, manoeuvre)| manoeuvre).collect();
    manoeuvres.reverse();
    manoeuvres
}
