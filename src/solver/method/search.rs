//! The cheapest set-ups and algorithms that reach a goal and keep what is done.
//!
//! Only the goal's stickers and those that a set-up can disturb are followed, which leaves a few
//! thousand states at most.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::board::{Board, Point, Points, Shuffle};
use super::job::{Action, Job, Mark, Unit};
use crate::solver::pieces::Rotation;

/// Where the followed stickers lie. The most are the 24 centre pieces of a 4x4x4.
type State = [Point; 24];

/// Costs are in sixteenths of a move, which leaves room for ties to be broken.
const MOVE_COST: u32 = 16;
/// A little more than a move, so that the cube is not rotated just to save one.
const QUARTER_ROTATION_COST: u32 = 17;

/// A position in the course of a job.
pub struct Search<'a> {
    pub board: &'a Board,
    pub job: &'a Job,
    pub position: &'a Shuffle,
    /// What earlier jobs achieved.
    pub kept: &'a [Mark],
    /// What this job has achieved.
    pub placed: &'a [Mark],
    /// How the cube is held, if it will be rotated to face each algorithm.
    pub holding: Option<Rotation>,
}

pub struct Path<'a> {
    pub actions: Vec<&'a Action>,
    pub cost: u32,
}

struct Node<'a> {
    state: State,
    /// The node before, and the action that leads from it.
    origin: Option<(usize, &'a Action)>,
    holding: Option<Rotation>,
    algorithms: u32,
}

/// The stickers that a search follows: first those of the wanted units, then those to be kept.
struct Followed<'a> {
    board: &'a Board,
    wanted: &'a [&'a Unit],
    kept: Vec<Mark>,
    first_kept: usize,
}

impl<'a> Followed<'a> {
    fn new(search: &Search<'a>, wanted: &'a [&'a Unit], turns: &[Action]) -> Self {
        let exposed = search.kept.iter().filter(|mark| !is_safe(mark, turns));
        let kept = exposed.chain(search.placed).copied().collect();
        let first_kept = wanted.iter().map(|unit| unit.marks.len()).sum();
        Self { board: search.board, wanted, kept, first_kept }
    }

    fn state(&self, position: &Shuffle) -> State {
        let mut state = State::default();
        let marks = self.wanted.iter().flat_map(|unit| &unit.marks).chain(&self.kept);
        marks.enumerate().for_each(|(index, mark)| state[index] = position.of(mark.sticker));
        state
    }

    fn after(&self, state: &State, action: &Action) -> State {
        let mut next = *state;
        for point in &mut next[..self.first_kept + self.kept.len()] {
            *point = action.shuffle.of(*point);
        }
        next
    }

    fn kept_within(&self, state: &State, sets: impl Iterator<Item = Points>) -> bool {
        sets.zip(&state[self.first_kept..]).all(|(set, &point)| set.contains(point))
    }

    /// How many wanted units are done; none if something that should be kept is not.
    fn score(&self, state: &State) -> usize {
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
}

impl<'a> Search<'a> {
    /// The fewest plain turns that finish at least one of `wanted`, and as many of them as can be.
    pub fn by_sight(&self, wanted: &[&Unit]) -> Option<Vec<&'a Action>> {
        let turns = &self.job.by_sight;
        let followed = Followed::new(self, wanted, turns);
        let start = followed.state(self.position);
        (1..=self.job.task.by_sight.as_ref()?.most_turns).find_map(|length| {
            let mut best = None;
            each_sequence(&followed, turns, &start, length, &mut Vec::new(), &mut |state, path| {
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

    /// The cheapest path that finishes all of `wanted`, if it costs less than `limit`.
    pub fn by_algorithms(&self, wanted: &[&Unit], limit: u32) -> Option<Path<'a>> {
        let setups = &self.job.setups;
        let followed = Followed::new(self, wanted, setups);
        // An algorithm may move a finished piece no further than set-ups can bring it back from.
        let ranges: Vec<Points> = followed.kept.iter().map(|mark| range(mark, setups)).collect();
        let unfollowed: Vec<&Mark> =
            self.kept.iter().filter(|mark| is_safe(mark, setups)).collect();
        let harmless =
            |action: &&Action| unfollowed.iter().all(|mark| mark.allowed.survives(&action.shuffle));
        let actions: Vec<&Action> =
            setups.iter().chain(self.job.algorithms.iter().filter(harmless)).collect();

        let state = followed.state(self.position);
        let mut nodes = vec![Node { state, origin: None, holding: self.holding, algorithms: 0 }];
        let mut waiting = BinaryHeap::from([Reverse((0, 0))]);
        let mut cheapest = FxHashMap::from_iter([(state, 0)]);
        while let Some(Reverse((cost, index))) = waiting.pop() {
            let Node { state, holding, algorithms, .. } = nodes[index];
            if cheapest[&state] < cost {
                continue;
            }
            if followed.score(&state) == wanted.len() {
                return Some(Path { actions: trace(&nodes, index), cost });
            }
            let applies =
                |action: &&Action| action.takes_from.is_none_or(|place| place.contains(state[0]));
            for action in actions.iter().copied().filter(applies) {
                let state = followed.after(&state, action);
                let to_beat = cheapest.get(&state).copied().unwrap_or(limit);
                let cost = cost + MOVE_COST * action.moves;
                if cost >= to_beat || !followed.kept_within(&state, ranges.iter().copied()) {
                    continue;
                }
                let (surcharge, holding, algorithms) = match action.algorithm {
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
                    nodes.push(Node { state, origin: Some((index, action)), holding, algorithms });
                }
            }
        }
        None
    }
}

/// Whether no sequence of these turns can spoil a mark.
fn is_safe(mark: &Mark, turns: &[Action]) -> bool {
    turns.iter().all(|turn| mark.allowed.survives(&turn.shuffle))
}

/// Everywhere that these turns can take a mark that holds.
fn range(mark: &Mark, turns: &[Action]) -> Points {
    let mut range = mark.allowed;
    while let Some(turn) = turns.iter().find(|turn| !range.survives(&turn.shuffle)) {
        range = range.iter().flat_map(|point| [point, turn.shuffle.of(point)]).collect();
    }
    range
}

/// Visits the end of every sequence of `length` single turns, in one order where turns commute.
fn each_sequence<'a>(
    followed: &Followed,
    turns: &'a [Action],
    state: &State,
    length: usize,
    path: &mut Vec<&'a Action>,
    visit: &mut impl FnMut(&State, &[&'a Action]),
) {
    if path.len() == length {
        return visit(state, path);
    }
    let last = path.last().map(|action| action.turns[0]);
    for action in turns {
        let turn = action.turns[0];
        let in_order = last.is_none_or(|last| {
            last.axis() != turn.axis() || last.layers().start() > turn.layers().start()
        });
        if in_order {
            path.push(action);
            each_sequence(followed, turns, &followed.after(state, action), length, path, visit);
            path.pop();
        }
    }
}

fn trace<'a>(nodes: &[Node<'a>], last: usize) -> Vec<&'a Action> {
    let origins = std::iter::successors(nodes[last].origin, |&(before, _)| nodes[before].origin);
    let mut actions: Vec<&Action> = origins.map(|(_, action)| action).collect();
    actions.reverse();
    actions
}
