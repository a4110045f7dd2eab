//! The methods that a solve may have followed, and which one it did.

use std::cell::OnceCell;
use std::fmt;
use std::ops::{Range, RangeInclusive};
use std::str::FromStr;

use hashbrown::HashSet;

use super::ladder::{Climb, Ladder};
use super::postures::{Posture, ROTATIONS, postures};
use super::solve::Reconstruction;
use crate::cube::{Face, Puzzle, Rotation, Size, Turn, merged, unrotated};
use crate::solver::{Condition, Milestone, Milestones, Pace, Solver};

/// The runs of turns by which an algorithm is known. Its ends may cancel with what is beside it, so
/// a long one need not be there whole.
const PHRASE: RangeInclusive<usize> = 3..=8;
/// A shorter run may be an accident, and counts for less.
const TELLING: usize = 5;
/// What a solve made wholly of a method's algorithms adds to that method's progress. It decides
/// between methods whose goals are alike.
const WEIGHT_OF_ALGORITHMS: f64 = 0.1;
/// What each step down the order of teaching costs, so that chance does not name a rare method.
const RARITY: f64 = 0.003;
/// No more turns than this only line a layer up.
const LINING_UP: usize = 3;
const PAIRS: [&str; 4] = ["pair 1", "pair 2", "pair 3", "pair 4"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HumanMethod {
    Taught(Solver),
    Roux,
}

impl HumanMethod {
    /// In the order of teaching.
    pub fn suiting(puzzle: Puzzle) -> Vec<Self> {
        let has_stages = |solver: &Solver| solver.suits(puzzle) && puzzle.size.longest_side() > 1;
        let taught = Solver::methods().into_iter().filter(has_stages).map(Self::Taught);
        taught.chain((puzzle.size == Size::STANDARD).then_some(Self::Roux)).collect()
    }

    pub fn title(self) -> &'static str {
        self.solver().map_or("Roux", Solver::title)
    }

    pub fn solver(self) -> Option<Solver> {
        match self {
            Self::Taught(solver) => Some(solver),
            Self::Roux => None,
        }
    }
}

impl fmt::Display for HumanMethod {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.solver().map_or("roux", Solver::name))
    }
}

impl FromStr for HumanMethod {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        if name.eq_ignore_ascii_case("roux") {
            Ok(Self::Roux)
        } else {
            name.parse().map(Self::Taught)
        }
    }
}

fn roux() -> Milestones {
    let named = |condition, names| Milestone::named(condition, names, Rotation::NONE);
    let corners = [Face::Left, Face::Right]
        .into_iter()
        .flat_map(|side| [Face::Front, Face::Back].map(|end| vec![Face::Down, side, end]));
    let cmll =
        vec![named(Condition::Facing, "DFL DFR DBL DBR"), Milestone::InOrder(corners.collect())];
    let stages = vec![
        ("first block", vec![named(Condition::Solved, "L UL FL BL UFL UBL")]),
        ("second block", vec![named(Condition::Solved, "UR FR BR UFR UBR")]),
        ("CMLL", cmll),
        ("last edges", vec![named(Condition::Solved, "U UF UB DF DR DB DL")]),
    ];
    Milestones { pivot: Some(vec![Face::Up, Face::Left]), stages, algorithms: Vec::new() }
}

/// One stage of a solve.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Split {
    pub name: &'static str,
    /// The indices of its turns.
    pub turns: Range<usize>,
    /// The method's own stages that it stands for.
    pub stages: Range<usize>,
    pub extent: Extent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    /// One of the four pairs, which the method has as one stage.
    OnePair,
    /// Its pieces are placed together, so it has one case.
    OneCase,
    PieceByPiece,
}

/// A solve as one method sees it.
pub struct MethodFit {
    pub method: HumanMethod,
    /// The face on which the first layer ends.
    pub first: Face,
    pub splits: Vec<Split>,
    climb: Climb,
}

impl MethodFit {
    pub fn is_plausible(&self) -> bool {
        self.climb.is_gradual
    }
}

/// A method, ready to be laid against many solves.
pub struct Yardstick {
    method: HumanMethod,
    size: Size,
    milestones: Milestones,
    /// One for each place where the solve may have begun.
    ladders: Vec<Ladder>,
    phrases: OnceCell<HashSet<Vec<Turn>>>,
}

impl Yardstick {
    /// None if the method is not for this puzzle.
    pub fn new(method: HumanMethod, puzzle: Puzzle) -> Option<Self> {
        HumanMethod::suiting(puzzle).contains(&method).then_some(())?;
        let milestones =
            method.solver().map_or_else(|| Some(roux()), |one| one.milestones(puzzle))?;
        let mut homes = ROTATIONS.all.clone();
        // Only Roux's goals differ from side to side.
        if method != HumanMethod::Roux {
            homes.sort_by_key(|home| home.face(Face::Up));
            homes.dedup_by_key(|home| home.face(Face::Up));
        }
        let ladders = homes.into_iter().map(|home| Ladder::new(&milestones, home)).collect();
        Some(Self { method, size: puzzle.size, milestones, ladders, phrases: OnceCell::new() })
    }

    pub fn all(puzzle: Puzzle) -> Vec<Self> {
        let methods = HumanMethod::suiting(puzzle).into_iter();
        methods.filter_map(|method| Self::new(method, puzzle)).collect()
    }

    pub fn fit(&self, solve: &Reconstruction) -> MethodFit {
        self.fit_postures(solve.turns(), &postures(solve))
    }

    /// The first layer is chosen with hindsight. A stage ends when its goal is first reached, so
    /// mending it later counts towards the stage that broke it.
    fn fit_postures(&self, turns: &[Turn], postures: &[Posture]) -> MethodFit {
        let climbs = self.ladders.iter().map(|ladder| (ladder, ladder.climb(postures)));
        let (ladder, climb) = climbs
            .max_by(|(_, a), (_, b)| a.progress.total_cmp(&b.progress))
            .expect("a cube has faces");
        let (is_cfop, end) = (self.method.solver() == Some(Solver::Cfop), postures.len() - 1);
        let mut splits: Vec<Split> = Vec::new();
        let mut add = |name, height: usize, stage: usize, extent| {
            let from = splits.last().map_or(0, |split| split.turns.end);
            let to = climb.reached.get(height).copied().unwrap_or(end);
            splits.push(Split { name, turns: from..to, stages: stage..stage + 1, extent });
        };
        let is_one_case = |milestone: &Milestone| {
            use Milestone::*;
            matches!(milestone, Pieces { pace: Pace::Together, .. } | EvenFlips | EvenSwaps)
        };
        let stages = self.milestones.stages.iter().zip(&ladder.stage_tops);
        for (stage, ((name, milestones), &top)) in stages.enumerate() {
            match stage {
                1 if is_cfop => (PAIRS.into_iter().zip(top + 1 - PAIRS.len()..))
                    .for_each(|(name, height)| add(name, height, stage, Extent::OnePair)),
                // Speedcubers have no stage for turning centres.
                _ if is_cfop && milestones.is_empty() => {}
                _ if milestones.iter().all(is_one_case) => add(name, top, stage, Extent::OneCase),
                _ => add(name, top, stage, Extent::PieceByPiece),
            }
        }
        if let Some(last) = splits.last_mut() {
            (last.turns.end, last.stages.end) = (end, self.milestones.stages.len());
        }
        // After a PLL skip, the turn that lines the top up belongs to the algorithm before.
        let is_turn = |turn: &&Turn| !turn.is_rotation(self.size);
        if let [.., oll, pll] = &mut splits[..]
            && is_cfop
            && !oll.turns.is_empty()
            && turns[pll.turns.clone()].iter().filter(is_turn).count() <= 2
        {
            (oll.turns.end, pll.turns.start) = (end, end);
        }
        MethodFit { method: self.method, first: ladder.first, splits, climb }
    }

    /// The share of the turns that come from the method's algorithms, from whichever side.
    fn familiarity(&self, turns: &[Turn]) -> f64 {
        let phrases = self.phrases.get_or_init(|| {
            let mut phrases = HashSet::new();
            for algorithm in &self.milestones.algorithms {
                for &holding in &ROTATIONS.all {
                    let turns = normalized(self.size, algorithm, holding);
                    let length = turns.len() - usize::from(turns.len() > TELLING);
                    let runs = turns.windows(length.clamp(*PHRASE.start(), *PHRASE.end()));
                    phrases.extend(runs.map(<[Turn]>::to_vec));
                }
            }
            phrases
        });
        let turns = normalized(self.size, turns, Rotation::NONE);
        let mut known = vec![0.0; turns.len()];
        for length in PHRASE {
            let weight = (length.min(TELLING) as f64 / TELLING as f64).powi(2);
            let runs = turns.windows(length).enumerate().filter(|(_, run)| phrases.contains(*run));
            runs.for_each(|(start, _)| known[start..start + length].fill(weight));
        }
        known.iter().sum::<f64>() / turns.len().max(1) as f64
    }

    /// Whatever meets CFOP's goals meets those of two looks as well. So it takes all four looks, or
    /// else a second look among the method's own algorithms, where luck has saved another.
    fn takes_two_looks(&self, fit: &MethodFit, turns: &[Turn]) -> bool {
        let looks = fit.splits[2..6].iter().map(|split| &turns[split.turns.clone()]);
        let is_look =
            |turns: &[Turn]| normalized(self.size, turns, Rotation::NONE).len() > LINING_UP;
        let seen: Vec<bool> = looks.clone().map(is_look).collect();
        let are_own = looks.filter(|look| is_look(look)).all(|look| self.familiarity(look) > 0.7);
        !seen.contains(&false) || (are_own && seen.chunks(2).any(|half| half == [true, true]))
    }
}

/// The turns as made without rotating the cube from one holding, and with none that cancel.
fn normalized(size: Size, turns: &[Turn], holding: Rotation) -> Vec<Turn> {
    merged(unrotated(size, turns).into_iter().map(|turn| holding.turn(size, turn)))
}

/// The method that counts the most as done, the soonest. None if the solve follows none.
pub fn recognise(all: &[Yardstick], solve: &Reconstruction) -> Option<MethodFit> {
    // A puzzle without methods may be no cube, and then has no postures.
    if all.is_empty() {
        return None;
    }
    let (turns, postures) = (solve.turns(), postures(solve));
    let mut fits: Vec<(f64, &Yardstick, MethodFit)> = Vec::new();
    for (rank, one) in all.iter().enumerate() {
        let fit = one.fit_postures(turns, &postures);
        let merit = fit.climb.progress + WEIGHT_OF_ALGORITHMS * one.familiarity(turns);
        fits.push((merit - RARITY * rank as f64, one, fit));
    }
    fits.sort_by(|a, b| b.0.total_cmp(&a.0));
    let of = |solver| fits.iter().position(|(_, one, _)| one.method.solver() == Some(solver));
    let best = match of(Solver::Twolook).zip(of(Solver::Cfop)) {
        Some((two, one)) if two.min(one) == 0 => {
            if fits[two].1.takes_two_looks(&fits[two].2, turns) { two } else { one }
        }
        _ => 0,
    };
    fits.into_iter().nth(best).map(|(.., fit)| fit).filter(MethodFit::is_plausible)
}
