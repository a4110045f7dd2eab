//! A method's milestones as the rungs of a ladder, for one choice of first layer, and how high a
//! solve stands on it after each turn.

use super::postures::{Posture, ROTATIONS, cell, middle_of};
use crate::cube::{Face, Rotation, Vector};
use crate::solver::{Condition, Milestone, Milestones, Pace};

/// In facts, of which a 3x3x3 has 40. A cross that comes with three pairs is 20.
const LONGEST_LEAP: u32 = 22;
/// In facts a turn, once the first stage is done. The last turns of any solve gain more by chance.
const FASTEST_PACE: usize = 2;

/// A piece's cell, and the set of rotations in which it meets its goal.
type WantedPiece = (usize, u32);

enum Test {
    /// One rung for each unit, up to the quota, if they count singly; else one for all.
    Units {
        units: Vec<Vec<WantedPiece>>,
        quota: usize,
        count_singly: bool,
    },
    InOrder(Vec<usize>),
    CentresGathered,
    EdgesPaired,
    EvenFlips(Vec<WantedPiece>),
    EvenSwaps,
}

pub struct Ladder {
    /// The face on which the first layer ends.
    pub first: Face,
    pivot: Option<usize>,
    tests: Vec<Test>,
    /// For each height, what is known there: a corner or an edge counts once for being in its place,
    /// and once for facing the right way.
    facts: Vec<u32>,
    /// The height at which each stage is done.
    pub stage_tops: Vec<usize>,
}

impl Ladder {
    /// `home` leads from having the first layer on top to how the solve ends.
    pub fn new(milestones: &Milestones, home: Rotation) -> Self {
        let place = |piece: &[Face]| home.vector(middle_of(piece));
        let wanted = |condition, piece: &[Face]| -> WantedPiece {
            let keeps = |way: &Rotation, &face| way.face(home.face(face)) == home.face(face);
            let meets = |way: &Rotation| match condition {
                Condition::Placed => way.vector(place(piece)) == place(piece),
                Condition::Facing => keeps(way, &piece[0]),
                _ => piece.iter().all(|face| keeps(way, face)),
            };
            let ways = ROTATIONS.all.iter().enumerate().map(|(n, way)| u32::from(meets(way)) << n);
            (cell(place(piece)), ways.sum())
        };
        let (mut tests, mut facts, mut stage_tops) = (Vec::new(), vec![0], Vec::new());
        let mut known = 0_u64;
        let mut learn = |condition, pieces: &[Vec<Face>]| {
            let both: u64 = match condition {
                Condition::Placed => 0b01,
                Condition::Facing => 0b10,
                _ => 0b11,
            };
            let rim = pieces.iter().filter(|piece| piece.len() > 1);
            rim.for_each(|piece| known |= both << (2 * cell(place(piece))));
            known.count_ones()
        };
        for (_, stage) in &milestones.stages {
            for milestone in stage {
                let (rungs, so_far) = (facts.len(), facts[facts.len() - 1]);
                tests.push(match milestone {
                    &Milestone::Pieces { condition, ref units, quota, pace } => {
                        // A piece or two of the first stage are often there by chance.
                        let count_singly = pace != Pace::Together && so_far > 0;
                        let at_once = if count_singly { 1 } else { quota.max(1) };
                        let steps = units[..quota].chunks(at_once);
                        facts.extend(steps.map(|step| learn(condition, &step.concat())));
                        let unit = |unit: &Vec<Vec<Face>>| {
                            unit.iter().map(|piece| wanted(condition, piece)).collect()
                        };
                        Test::Units { units: units.iter().map(unit).collect(), quota, count_singly }
                    }
                    Milestone::InOrder(pieces) => {
                        facts.push(learn(Condition::Placed, pieces));
                        Test::InOrder(pieces.iter().map(|piece| cell(place(piece))).collect())
                    }
                    Milestone::CentresGathered => Test::CentresGathered,
                    Milestone::EdgesPaired => Test::EdgesPaired,
                    Milestone::EvenFlips => {
                        let sides = [Face::Left, Face::Front, Face::Right, Face::Back];
                        let edges =
                            sides.map(|side| wanted(Condition::Facing, &[Face::Down, side]));
                        Test::EvenFlips(edges.into())
                    }
                    Milestone::EvenSwaps => Test::EvenSwaps,
                });
                facts.extend((facts.len() == rungs).then_some(so_far));
            }
            stage_tops.push(facts.len() - 1);
        }
        let pivot = milestones.pivot.as_ref().map(|piece| cell(place(piece)));
        Self { first: home.face(Face::Up), pivot, tests, facts, stage_tops }
    }

    /// The rungs reached, up to the first that is not.
    fn height(&self, posture: &Posture) -> usize {
        let Some(holding) = self.pivot.map(|cell| posture.rotations[cell]).or(posture.holding)
        else {
            return 0;
        };
        let table = &*ROTATIONS;
        let rotation = |cell: usize| table.within(posture.rotations[cell], holding);
        let meets = |&(cell, ways): &WantedPiece| ways >> rotation(cell) & 1 == 1;
        let mut height = 0;
        for test in &self.tests {
            let is_passed = match test {
                &Test::Units { ref units, quota, count_singly: true } => {
                    let done = units.iter().filter(|unit| unit.iter().all(meets)).count();
                    height += done.min(quota - 1);
                    done >= quota
                }
                &Test::Units { ref units, quota, .. } => {
                    let mut astray = units.iter().filter(|unit| !unit.iter().all(meets));
                    astray.nth(units.len() - quota).is_none()
                }
                Test::InOrder(cells) => {
                    cells.iter().all(|&cell| rotation(cell) == rotation(cells[0]))
                }
                Test::CentresGathered => true,
                Test::EdgesPaired => posture.are_edges_paired,
                Test::EvenFlips(edges) => edges.iter().filter(|edge| meets(edge)).count() % 2 == 0,
                Test::EvenSwaps => is_even(|cell| table.all[usize::from(rotation(cell))]),
            };
            if !is_passed {
                break;
            }
            height += 1;
        }
        height
    }

    pub fn climb(&self, postures: &[Posture]) -> Climb {
        let top = self.facts[self.facts.len() - 1];
        let (mut reached, mut held, mut sum, mut leap) = (Vec::new(), 0, 0, 0);
        let mut begun = None;
        for (turns, posture) in postures.iter().enumerate() {
            let height = self.height(posture);
            let facts = self.facts[height];
            if height >= reached.len() {
                let before = reached.len().checked_sub(1).map_or(facts, |last| self.facts[last]);
                leap = leap.max(facts - before);
                begun = begun.or((facts > 0).then_some((turns, facts)));
                reached.resize(height + 1, turns);
            }
            // An algorithm upsets the lower layers for a while, which is no loss. What it has undone
            // in the last layer once they are back was only there by chance.
            if facts > held || 5 * facts >= 3 * top {
                held = facts;
            }
            sum += u64::from(held);
        }
        let progress = sum as f64 / postures.len() as f64 / f64::from(top);
        let is_rushed = begun.is_some_and(|(turns, facts)| {
            (top - facts) as usize > FASTEST_PACE * (postures.len() - 1 - turns)
        });
        Climb { reached, progress, is_gradual: leap <= LONGEST_LEAP && leap < top && !is_rushed }
    }
}

/// Whether corners and edges together are an even permutation.
fn is_even(rotation: impl Fn(usize) -> Rotation) -> bool {
    let places = (0..27).map(|cell| Vector([cell / 9 - 1, cell / 3 % 3 - 1, cell % 3 - 1]));
    let rim = places.filter(|place| place.dot(*place) > 1);
    let now: Vec<usize> = rim.map(|place| cell(rotation(cell(place)).vector(place))).collect();
    let passed = |(index, one)| now[..index].iter().filter(|&earlier| earlier > one).count();
    now.iter().enumerate().map(passed).sum::<usize>() % 2 == 0
}

pub struct Climb {
    /// For each height, after how many turns it was first reached.
    pub reached: Vec<usize>,
    /// The share of the puzzle that the method counts as done, on average over the solve.
    pub progress: f64,
    /// False if so much came right at once that the player must have been going another way.
    pub is_gradual: bool,
}
