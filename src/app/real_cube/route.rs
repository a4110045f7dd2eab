//! A solution as turns that two hands can make.

use crate::cube::{SeenTurn, Size, Spot, Turn, simplify};
use crate::solver::{Solution, capitalised};

/// One turn of a route.
#[derive(Clone, Debug, PartialEq)]
pub struct Leg {
    pub turn: Turn,
    /// Its stage and its reason; empty if it was found by search.
    pub why: String,
    /// The stickers that the reason speaks of, sorted, where they lie before the turn.
    pub marked: Vec<Spot>,
}

pub fn of_method(solution: &Solution, size: Size) -> Vec<Leg> {
    let mut legs = Vec::new();
    for stage in &solution.stages {
        for step in &stage.steps {
            let why = format!("{}: {}", capitalised(stage.name), step.why);
            let mut marked = step.pieces.clone();
            for turn in step.turns.iter().flat_map(|&turn| by_hand(turn, size)) {
                marked.sort();
                legs.push(Leg { turn, why: why.clone(), marked: marked.clone() });
                marked.iter_mut().for_each(|spot| *spot = turn.carry(size, *spot));
            }
        }
    }
    legs
}

pub fn of_turns(turns: impl IntoIterator<Item = Turn>, size: Size) -> Vec<Leg> {
    let turns = simplify(size, turns).into_iter().flat_map(|turn| by_hand(turn, size));
    turns.map(|turn| Leg { turn, why: String::new(), marked: Vec::new() }).collect()
}

/// A slice is turned with the layers outside it, and those are then turned back.
fn by_hand(turn: Turn, size: Size) -> Vec<Turn> {
    let SeenTurn { face, depths, quarters } = turn.seen(size);
    let block = |depth, quarters| Turn::from_face(size, face, 0..=depth, quarters);
    let outside = depths.start().checked_sub(1).and_then(|last| block(last, -i32::from(quarters)));
    block(*depths.end(), quarters.into()).into_iter().chain(outside).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Cube, Puzzle};

    #[test]
    fn every_turn_is_made_by_blocks_that_reach_a_face() {
        for size in [3, 4, 7].map(|side| Size::new([side; 3]).unwrap()) {
            let cube = Cube::solved(Puzzle::plain(size));
            for turn in Turn::all_single(size) {
                let turns = by_hand(turn, size);
                assert!(turns.iter().all(|one| *one.seen(size).depths.start() == 0));
                assert_eq!(cube.after(turns), cube.after([turn]));
            }
        }
    }
}
