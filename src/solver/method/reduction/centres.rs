//! The centres, one face at a time. Both algorithms change only the top and the face that they take
//! pieces from, so finished faces are safe in any order.

use std::cmp::Reverse;

use itertools::iproduct;

use super::draft::{ReductionDraft, layer, with_top};
use super::words::{self, CENTRE_CASES};
use crate::cube::{Axis, Cube, Face, Rotation, Size, Spot, Turn, carried};
use crate::notation::invert;
use crate::solver::TurnGroup;
use crate::solver::method::walk::SHORTCUT;

/// Where pieces are taken from. The cases are a slide and a cycle from each, in this order.
pub const SOURCES: [Face; 2] = [Face::Front, Face::Down];
/// Chance seldom gathers so many pieces, if they are also three quarters of a centre.
const DELIBERATE: usize = 6;

pub fn spots(size: Size, face: Face) -> impl Iterator<Item = Spot> {
    let inner = move || 1..size.longest_side() - 1;
    inner().flat_map(move |row| inner().map(move |column| size.spot(face, row, column)))
}

/// The slice that takes a column of the source to the top.
fn lift(size: Size, source: Face, column: usize) -> Option<Turn> {
    layer(size, Face::Left, column, if source == Face::Front { -1 } else { 2 })
}

/// Trades a column of the source for a line of the top.
pub fn slide(size: Size, source: Face, column: usize, quarters: i32) -> Option<Vec<Turn>> {
    let lift = lift(size, source, column)?;
    Some(vec![lift, layer(size, Face::Up, 0, quarters)?, lift.inverse()])
}

/// Takes one piece from the source's upper right quarter to the same place on top.
pub fn cycle(size: Size, source: Face, (row, column): (usize, usize)) -> Option<Vec<Turn>> {
    let (right, left) = (lift(size, source, column)?, lift(size, source, row)?);
    let top = layer(size, Face::Up, 0, 1)?;
    let half = |right, left| [right, top.inverse(), left, top];
    Some([half(right, left), half(right.inverse(), left.inverse())].concat())
}

/// The rows and columns of a centre's upper right quarter: one for each kind of piece.
pub fn quarter(size: Size) -> impl Iterator<Item = (usize, usize)> {
    let side = size.longest_side();
    (1..side / 2).flat_map(move |row| (side / 2..side - 1).map(move |column| (row, column)))
}

/// An algorithm in particular slices, and what it trades.
struct Trade {
    case: usize,
    source: Face,
    turns: Vec<Turn>,
    arrivals: Vec<Spot>,
    departures: Vec<Spot>,
}

impl Trade {
    fn all(size: Size) -> Vec<Self> {
        let mut trades = Vec::new();
        for (index, source) in SOURCES.into_iter().enumerate() {
            // Only slices on the right, so that a slide always looks the same.
            let columns = (size.longest_side() / 2..size.longest_side() - 1).rev();
            let slides = columns.flat_map(|at| [1, -1, 2].map(|top| slide(size, source, at, top)));
            let cycles = quarter(size).map(|at| (2 * index + 1, cycle(size, source, at)));
            for (case, turns) in slides.map(|turns| (2 * index, turns)).chain(cycles) {
                let turns = turns.unwrap_or_default();
                let leaving = |face| {
                    spots(size, face).filter(|&at| carried(size, at, &turns).face != face).collect()
                };
                let (arrivals, departures) = (leaving(source), leaving(Face::Up));
                trades.push(Self { case, source, turns, arrivals, departures });
            }
        }
        trades
    }
}

/// How many centre pieces of each colour are on each face.
struct Census {
    counts: [[usize; 6]; 6],
    full: usize,
}

impl Census {
    fn of(cube: &Cube) -> Self {
        let (size, mut counts) = (cube.size(), [[0; 6]; 6]);
        for spot in Face::ALL.into_iter().flat_map(|face| spots(size, face)) {
            counts[spot.face.index()][cube.sticker(spot).colour.index()] += 1;
        }
        Self { counts, full: (size.longest_side() - 2).pow(2) }
    }

    fn right(&self, layout: &[Face; 6], face: Face) -> usize {
        self.counts[face.index()][layout[face.index()].index()]
    }

    /// How many centres have one colour, on whatever face.
    fn whole(&self) -> usize {
        self.counts.iter().filter(|counts| counts.contains(&self.full)).count()
    }

    fn finished(&self, layout: &[Face; 6]) -> usize {
        Face::ALL.into_iter().filter(|&face| self.right(layout, face) == self.full).count()
    }
}

/// The ways in which the colours may lie on the faces. An odd cube's middle pieces leave one.
fn layouts(cube: &Cube, scheme: [Face; 6]) -> Vec<[Face; 6]> {
    let (size, side) = (cube.size(), cube.size().longest_side());
    if side % 2 == 1 {
        return vec![cube.colours_at(side / 2, side / 2)];
    }
    let layout = |way: Rotation| Face::ALL.map(|face| scheme[way.face(face).index()]);
    Rotation::all(size).into_iter().map(layout).collect()
}

/// How many centres are whole, and arranged as the corners require.
pub fn finished(cube: &Cube, scheme: [Face; 6]) -> usize {
    let census = Census::of(cube);
    layouts(cube, scheme).iter().map(|layout| census.finished(layout)).max().unwrap_or(0)
}

/// The face to work on, and its colour: one that is well begun, or else the first colour, its
/// opposite, and then the sides so that the last two are neighbours.
fn next_face(cube: &Cube, scheme: [Face; 6], first: Option<Face>) -> Option<(Face, Face)> {
    let (census, layouts) = (Census::of(cube), layouts(cube, scheme));
    let merit = |&(layout, face): &(&[Face; 6], Face)| {
        let (right, finished) = (census.right(layout, face), census.finished(layout));
        let is_begun = right >= DELIBERATE && 4 * right >= 3 * census.full;
        let faces_a_finished = census.right(layout, face.opposite()) == census.full;
        let is_due = (Some(layout[face.index()]) == first, faces_a_finished == (finished == 1));
        (finished, right < census.full, is_begun, is_due, right, face == Face::Up)
    };
    let (layout, face) = iproduct!(&layouts, Face::ALL).max_by_key(merit)?;
    (census.right(layout, face) < census.full).then(|| (face, layout[face.index()]))
}

pub fn gather(draft: &mut ReductionDraft, scheme: [Face; 6]) -> Option<()> {
    take_back_slip(draft, scheme);
    let trades = Trade::all(draft.cube().size());
    while let Some((face, colour)) = next_face(draft.cube(), scheme, draft.first.colour()) {
        add_to(draft, &trades, scheme, (face, colour))?;
    }
    Some(())
}

/// Makes the trade that gains the most pieces for its turns.
fn add_to(
    draft: &mut ReductionDraft,
    trades: &[Trade],
    scheme: [Face; 6],
    (face, colour): (Face, Face),
) -> Option<()> {
    let (size, mut best, mut record) = (draft.cube().size(), None, 0);
    for holding in Rotation::by_effort(size).into_iter().filter(|way| way.face(face) == Face::Up) {
        let held = draft.cube().rotated(holding);
        for source in SOURCES {
            for setup in with_top(size, source) {
                let ready = held.after(setup.iter().copied());
                let has_colour = |spot: &&Spot| ready.sticker(**spot).colour == colour;
                for trade in trades.iter().filter(|trade| trade.source == source) {
                    let arrivals = || trade.arrivals.iter().filter(has_colour);
                    let lost = trade.departures.iter().filter(has_colour).count();
                    // A rotation is no turn, but the learner must find the pieces again.
                    let cost = setup.len() + trade.turns.len() + 2 * holding.effort() as usize;
                    let merit = 1000 * arrivals().count().saturating_sub(lost) / cost;
                    if merit > record {
                        let arrivals: Vec<Spot> = arrivals().copied().collect();
                        (best, record) = (Some((holding, setup.clone(), trade, arrivals)), merit);
                    }
                }
            }
        }
    }
    let (holding, setup, trade, arrivals) = best?;
    let case = &CENTRE_CASES[trade.case];
    let back = invert(&[holding.turns(size), setup.clone()].concat());
    let pieces = if arrivals.len() == 1 { "piece" } else { "pieces" };
    // No card shows a whole centre being taken apart.
    let is_rebuilding = Census::of(draft.cube()).whole() > finished(draft.cube(), scheme);
    let say =
        |why| if is_rebuilding { words::WRONG_ORDER } else { why }.replace("{pieces}", pieces);
    let marked = arrivals.into_iter().map(|spot| carried(size, spot, &back));
    draft.mark(marked, (!is_rebuilding).then_some(trade.case));
    draft.rotate(&say(words::HOLD_CENTRE[trade.case / 2]), holding);
    draft.set_up(&say(case.setup_why), setup);
    draft.make(&say(case.why), vec![TurnGroup::once(case.algorithm, trade.turns.clone())]);
    Some(())
}

/// Mends centres that a stray slice has broken, even if an outer turn came after it.
fn take_back_slip(draft: &mut ReductionDraft, scheme: [Face; 6]) {
    let cube = draft.cube().clone();
    let (size, last) = (cube.size(), cube.size().longest_side() - 2);
    let enough = finished(&cube, scheme) + 2;
    if enough > Face::ALL.len() {
        return;
    }
    let slices = iproduct!(1..=last, 1..=last, Axis::ALL, [1, -1, 2])
        .filter_map(|(from, to, axis, by)| Turn::new(size, axis, from..=to, by));
    let outer = iproduct!(Face::ALL, [1, -1, 2]).map(|(face, by)| layer(size, face, 0, by));
    let ways = iproduct!([None].into_iter().chain(outer), slices)
        .map(|(outer, slice)| Vec::from_iter(outer.into_iter().chain([slice])));
    let mends = ways.filter_map(|turns| {
        let after = cube.after(turns.iter().copied());
        let finished = (Census::of(&after).whole() >= enough).then(|| finished(&after, scheme))?;
        let centres = after.colours_at(1, 1);
        let astray =
            size.spots().filter(|&at| after.sticker(at).colour != centres[at.face.index()]);
        (finished >= enough).then_some(((Reverse(finished), turns.len(), astray.count()), turns))
    });
    if let Some((_, turns)) = mends.min_by_key(|(demerit, _)| *demerit) {
        let travels = |&spot: &Spot| carried(size, spot, &turns).face != spot.face;
        draft.mark(Face::ALL.into_iter().flat_map(|face| spots(size, face)).filter(travels), None);
        draft.set_up(SHORTCUT, turns);
    }
}
