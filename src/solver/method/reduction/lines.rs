//! The last stage in orient mode: each centre piece to the one place where its line is right.

use super::draft::{ReductionDraft, layer, with_top};
use super::words::{self, CENTRE_CASES, SWAP_CASE};
use super::{TURN_CENTRES, centres, layers};
use crate::cube::Face::{self, Front, Up};
use crate::cube::{Cube, Rotation, Size, Spot, Turn, carried};
use crate::notation::invert;
use crate::solver::TurnGroup;

/// A kind of centre piece, by its row and column in the upper right quarter.
type CentreKind = (usize, usize);

/// The cycle, and then the cycle with top and front exchanged, set up so that the colours come back.
/// That swaps two neighbours of one kind on top, and two in front.
pub fn two_swaps(size: Size, kind: CentreKind) -> Option<Vec<TurnGroup>> {
    let exchanges = |way: &Rotation| way.face(Up) == Front && way.face(Front) == Up;
    let exchange = Rotation::all(size).into_iter().find(exchanges)?;
    let there = centres::cycle(size, Front, kind)?;
    let back: Vec<_> = there.iter().map(|&turn| exchange.turn(size, turn)).collect();
    let [there, back] =
        [there, back].map(|it| vec![TurnGroup::once(CENTRE_CASES[1].algorithm, it)]);
    let groups = |setup| [there.clone(), set_up_by(setup, &back)].concat();
    with_top(size, Front).into_iter().map(groups).find(|groups| {
        let turns = TurnGroup::unrolled(groups);
        centres::spots(size, Up).all(|spot| carried(size, spot, &turns).face == Up)
    })
}

/// Some groups after a set-up, which is then undone.
fn set_up_by(setup: Vec<Turn>, groups: &[TurnGroup]) -> Vec<TurnGroup> {
    let [undo, setup] = [invert(&setup), setup].map(|it| TurnGroup::once(TurnGroup::SET_UP, it));
    let all = [&[setup], groups, &[undo]].concat();
    all.into_iter().filter(|group| !group.turns.is_empty()).collect()
}

/// For each of a face's four pieces of one kind, clockwise, where in that ring it belongs.
fn homes(cube: &Cube, face: Face, (row, column): CentreKind) -> [usize; 4] {
    let (size, line) = (cube.size(), |spot| cube.sticker(spot).line.index());
    std::array::from_fn(|index| {
        let turn = layer(size, face, 0, index as i32);
        let spot = carried(size, size.spot(face, row, column), turn.as_slice());
        (index + 4 + line(size.spot(face, 0, 0)) - line(spot)) % 4
    })
}

/// The fewest swaps of neighbours that put a ring in order.
fn swaps_needed(ring: [usize; 4]) -> usize {
    fn is_within(ring: [usize; 4], swaps: usize) -> bool {
        let helps = |index: usize| {
            let mut ring = ring;
            ring.swap(index, (index + 1) % 4);
            is_within(ring, swaps - 1)
        };
        ring.is_sorted() || (swaps > 0 && (0..4).any(helps))
    }
    (0..4).find(|&swaps| is_within(ring, swaps)).unwrap_or(4)
}

pub fn arrange(draft: &mut ReductionDraft) -> Option<()> {
    let size = draft.cube().size();
    if size.longest_side() % 2 == 1 {
        layers::follow(draft, TURN_CENTRES, |case| Some(case + 1))?;
    }
    // A face whose neighbours are all finished passes its swaps to one, which then needs a round.
    for _ in 0..2 * Face::ALL.len() {
        let cube = draft.cube();
        let is_done = |face| centres::quarter(size).all(|kind| homes(cube, face, kind).is_sorted());
        let done = |way: &Rotation| [Up, Front].map(|face| is_done(way.inverse().face(face)));
        let holding = Rotation::by_effort(size).into_iter().min_by_key(done)?;
        if done(&holding)[0] {
            return Some(());
        }
        let face = holding.inverse().face(Up);
        let upright = cube.sticker(size.spot(face, 0, 0)).line;
        let askew = |&spot: &Spot| cube.sticker(spot).line != upright;
        draft.mark(centres::spots(size, face).filter(askew).collect::<Vec<_>>(), Some(0));
        draft.rotate(words::HOLD_LINES, holding);
        centres::quarter(size).try_for_each(|kind| order_on_top(draft, kind))?;
    }
    None
}

fn order_on_top(draft: &mut ReductionDraft, kind: CentreKind) -> Option<()> {
    let size = draft.cube().size();
    let swaps = two_swaps(size, kind)?;
    for _ in 0..swaps_needed(homes(draft.cube(), Up, kind)) {
        let ways = with_top(size, Front).into_iter().map(|setup| set_up_by(setup, &swaps));
        let groups = ways.min_by_key(|groups| {
            let after = draft.cube().after(TurnGroup::unrolled(groups));
            [Up, Front].map(|face| swaps_needed(homes(&after, face, kind)))
        })?;
        let turns = TurnGroup::unrolled(&groups);
        draft.mark(centres::spots(size, Up).filter(|&at| carried(size, at, &turns) != at), Some(0));
        draft.make(SWAP_CASE.why, groups);
    }
    Some(())
}
