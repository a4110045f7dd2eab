//! The 3x3x3 in face turns, by the min2phase crate.
//!
//! A call cannot be cancelled, and one that asks for 20 turns can take minutes. One that asks for
//! 21 takes about a millisecond. So we make many of those, each with other turns forced at the
//! start and the end, until an answer is short enough.

use super::centres::Spins;
use super::meet::{Limits, Meeting, Search};
use super::outer_first;
use super::points::Points;
use super::word::Word;
use crate::cube::{Cube, Face, Rotation, Size, Spot, Turn};
use crate::solver::pieces::Goal;
use crate::solver::{SolveError, Watch};

const SIZE: Size = Size::STANDARD;
/// No position needs more, if the lines on its centres are ignored.
const GOOD_ENOUGH: usize = 20;

fn face_turns() -> impl Iterator<Item = Turn> {
    Turn::all_single(SIZE).filter(|turn| !turn.layers().contains(&1))
}

/// The shortest of up to `calls` answers, or a better one if the cube is nearly solved.
/// `goal` must follow the centres.
pub fn solve(cube: &Cube, goal: Goal, calls: usize, watch: &Watch) -> Result<Word, SolveError> {
    // min2phase stops at its first answer, which is often twice as long as a short scramble.
    let points = Points::of_whole(SIZE, cube.orient());
    let labels = points.labels(cube, goal);
    for (turns, most) in [(outer_first(SIZE), 3), (face_turns().collect(), 8)] {
        let limits = Limits { turns: most, ..Limits::NONE };
        if let Meeting::Found(mut words) =
            Search::new(&points, turns).run(&labels, limits, watch)?
        {
            return Ok(words.swap_remove(0));
        }
    }
    best_answer(cube, goal, calls, watch)
}

fn best_answer(cube: &Cube, goal: Goal, calls: usize, watch: &Watch) -> Result<Word, SolveError> {
    let spins = cube.orient().then(Spins::new);
    let completed = |faces: Word| match &spins {
        Some(spins) => spins.mended(cube, faces),
        None => faces,
    };
    watch.reached(0)?;
    let first = ask(cube, goal)?;
    let scramble = first.inverse();
    let mut best = completed(first);
    for (opening, closing) in forced_turns().take(calls - 1) {
        if best.len() <= GOOD_ENOUGH {
            break;
        }
        watch.reached(0)?;
        // What comes last in a solution can equally be done before the scramble.
        let between = Word::joined(&[&closing, &scramble, &opening]);
        let rest =
            ask(&Cube::solved(SIZE, false).after(between.turns(SIZE)), Goal::standard(false))?;
        let word = completed(Word::joined(&[&opening, &rest, &closing]));
        best = std::cmp::min_by_key(best, word, Word::len);
    }
    Ok(best)
}

/// Openings and closings of one turn in all, then of two.
fn forced_turns() -> impl Iterator<Item = (Word, Word)> {
    let turns: Vec<Turn> = face_turns().collect();
    // One place further on each time round, so that neighbours in the list share no turn.
    let pairs: Vec<[Turn; 2]> = (0..turns.len().pow(2))
        .map(|n| [turns[n % turns.len()], turns[(n + n / turns.len()) % turns.len()]])
        .collect();
    let split = |forced: &[Turn], at| {
        let (opening, closing) = forced.split_at(at);
        (Word::from_turns(opening.to_vec()), Word::from_turns(closing.to_vec()))
    };
    let ones = turns.into_iter().flat_map(move |turn| [1, 0].map(|at| split(&[turn], at)));
    let twos = pairs.into_iter().flat_map(move |pair| [1, 2, 0].map(|at| split(&pair, at)));
    ones.chain(twos.filter(|(opening, closing)| opening.len() + closing.len() == 2))
}

fn ask(cube: &Cube, goal: Goal) -> Result<Word, SolveError> {
    let mut homes = Face::ALL;
    for (face, colour) in Face::ALL.into_iter().zip(goal.colours()) {
        homes[colour.index()] = face;
    }
    let home = |spot| homes[cube.sticker(spot).colour.index()];
    let facelets: String = SIZE.facelets().map(|spot| home(spot).letter()).collect();
    // Symmetry makes the search repeat itself: at 21 turns the superflip takes it a second.
    let limit = if is_symmetric(home) { 22 } else { 21 };
    let turn = |name: &str| {
        let face = Face::ALL.into_iter().find(|face| name.starts_with(face.letter()))?;
        let quarters = ["", "2", "'"].iter().position(|&suffix| suffix == &name[1..])? + 1;
        Turn::from_face(SIZE, face, 0..=0, quarters as i32)
    };
    let turns: Option<Vec<Turn>> =
        min2phase::solve(&facelets, limit).split_whitespace().map(turn).collect();
    turns.map(Word::from_turns).ok_or(SolveError::Stuck)
}

/// Whether a position shows the same pattern when held in another way.
fn is_symmetric(home: impl Fn(Spot) -> Face) -> bool {
    Rotation::all(SIZE).into_iter().skip(1).any(|rotation| {
        SIZE.spots().all(|spot| {
            let image = SIZE.spot_over(rotation.vector(SIZE.piece(spot)), rotation.face(spot.face));
            home(image) == rotation.face(home(spot))
        })
    })
}
