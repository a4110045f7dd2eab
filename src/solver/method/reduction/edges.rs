//! The edges, one at a time: each is gathered at the front right, from pieces at the front left.

use hashbrown::HashMap;
use itertools::iproduct;

use super::draft::{ReductionDraft, layer};
use super::words::{self, EDGE_CASES};
use crate::cube::Face::{self, Back, Down, Front, Left, Right, Up};
use crate::cube::{Cube, Rotation, Size, Spot, Turn, carried};
use crate::solver::TurnGroup;

/// Indices of the cases.
const JOIN_UPPER: usize = 0;
pub const JOIN_LOWER: usize = 1;
const FLIP: usize = 2;
pub const PARITY: usize = 3;

/// An edge's place by its two faces, or a piece's colours on those faces.
type FacePair = (Face, Face);

/// A case's algorithm, for the piece that is so many layers from the top, bottom or right.
pub fn algorithm(size: Size, case: usize, depth: usize) -> Vec<TurnGroup> {
    EDGE_CASES[case].groups(size, depth..=depth)
}

/// The stickers on an edge's first face, in order along it.
pub fn stickers(size: Size, (face, other): FacePair) -> impl Iterator<Item = Spot> {
    let last = size.longest_side() as i32 - 1;
    let middle = face.normal() * last + other.normal() * last;
    let along = face.normal().cross(other.normal());
    (1..last).map(move |index| size.spot_over(middle + along * (2 * index - last), face))
}

fn other_sticker(size: Size, spot: Spot) -> Spot {
    size.piece_spots(spot).find(|&other| other != spot).unwrap_or(spot)
}

fn place_of(size: Size, spot: Spot) -> FacePair {
    (spot.face, other_sticker(size, spot).face)
}

/// The pieces in one edge's place.
struct Edge {
    place: FacePair,
    /// Each one's sticker on the first face, and its colours.
    pieces: Vec<(Spot, FacePair)>,
    /// The colours that it is to have: its middle piece's, or else those that most pieces have.
    colours: FacePair,
}

impl Edge {
    fn at(cube: &Cube, place: FacePair) -> Self {
        let (size, colour) = (cube.size(), |spot| cube.sticker(spot).colour);
        let piece = |spot| (spot, (colour(spot), colour(other_sticker(size, spot))));
        let pieces: Vec<(Spot, FacePair)> = stickers(size, place).map(piece).collect();
        let mut edge = Self { place, colours: pieces[pieces.len() / 2].1, pieces };
        if edge.pieces.len().is_multiple_of(2) {
            let support =
                |&(a, b): &FacePair| (edge.count((a, b)) + edge.count((b, a)), edge.count((a, b)));
            let most = edge.pieces.iter().map(|&(_, colours)| colours).max_by_key(support);
            edge.colours = most.unwrap_or(edge.colours);
        }
        edge
    }

    fn all(cube: &Cube) -> Vec<Self> {
        let places = iproduct!(Face::ALL, Face::ALL).filter(|(a, b)| a < b && a.axis() != b.axis());
        places.map(|place| Self::at(cube, place)).collect()
    }

    fn count(&self, colours: FacePair) -> usize {
        self.pieces.iter().filter(|(_, own)| *own == colours).count()
    }

    fn matched(&self) -> usize {
        self.count(self.colours)
    }

    /// The pieces that belong in it, whichever way round they are.
    fn own(&self) -> usize {
        self.matched() + self.count((self.colours.1, self.colours.0))
    }

    fn is_mixed(&self) -> bool {
        self.own() < self.pieces.len()
    }

    fn spots(&self) -> impl Iterator<Item = Spot> {
        self.pieces.iter().map(|&(spot, _)| spot)
    }

    /// The two ways to hold the cube with this edge between two faces, the easier first.
    fn holdings(
        &self,
        ways: &[Rotation],
        (face, other): FacePair,
    ) -> impl Iterator<Item = Rotation> {
        let ends = move |way: &Rotation| (way.face(self.place.0), way.face(self.place.1));
        ways.iter().copied().filter(move |way| [(face, other), (other, face)].contains(&ends(way)))
    }
}

pub fn are_paired(cube: &Cube) -> bool {
    Edge::all(cube).iter().all(|edge| edge.matched() == edge.pieces.len())
}

/// The fewest turns of some faces that bring an edge from each place to one of `goals`.
fn routes(size: Size, goals: &[FacePair], faces: &[Face]) -> HashMap<FacePair, Vec<Turn>> {
    let angles = |&face| [-1, 1, 2].map(|quarters| layer(size, face, 0, quarters));
    let turns: Vec<Turn> = faces.iter().flat_map(angles).flatten().collect();
    let mut routes: HashMap<FacePair, Vec<Turn>> =
        goals.iter().map(|&at| (at, Vec::new())).collect();
    let mut waiting = std::collections::VecDeque::from(goals.to_vec());
    while let Some(place) = waiting.pop_front() {
        let Some(spot) = stickers(size, place).next() else { continue };
        for turn in &turns {
            let before = place_of(size, turn.carry(size, spot));
            if !routes.contains_key(&before) {
                routes.insert(before, [&[turn.inverse()], &routes[&place][..]].concat());
                waiting.push_back(before);
            }
        }
    }
    routes
}

struct Pairing {
    size: Size,
    ways: Vec<Rotation>,
    /// These leave the front right edge alone.
    to_front_left: HashMap<FacePair, Vec<Turn>>,
    /// These leave the front left edge alone too.
    to_top_front: HashMap<FacePair, Vec<Turn>>,
}

pub fn pair(draft: &mut ReductionDraft) -> Option<()> {
    let size = draft.cube().size();
    let pairing = Pairing {
        size,
        ways: Rotation::by_effort(size),
        to_front_left: routes(size, &[(Left, Front)], &[Up, Left, Down, Back]),
        to_top_front: routes(size, &[(Up, Front), (Front, Up)], &[Up, Down, Back]),
    };
    loop {
        let (mixed, gathered): (Vec<Edge>, Vec<Edge>) =
            Edge::all(draft.cube()).into_iter().partition(Edge::is_mixed);
        match (gathered.iter().find(|edge| edge.matched() < edge.own()), &mixed[..]) {
            (Some(edge), _) => pairing.turn_over(draft, edge)?,
            (None, []) => return Some(()),
            (None, [one, other]) => pairing.share_out(draft, [one, other])?,
            (None, mixed) => pairing.join(draft, mixed)?,
        }
    }
}

impl Pairing {
    /// Adds a piece to an edge that is furthest on, with a third edge to stand in for it.
    fn join(&self, draft: &mut ReductionDraft, mixed: &[Edge]) -> Option<()> {
        let (size, most) = (self.size, mixed.iter().map(Edge::matched).max()?);
        let mut options = Vec::new();
        for edge in mixed.iter().filter(|edge| edge.matched() == most) {
            let others = || mixed.iter().filter(|other| other.place != edge.place);
            for holding in edge.holdings(&self.ways, (Front, Right)) {
                let (a, b) = edge.colours;
                let front = if holding.face(edge.place.0) == Front { a } else { b };
                let pieces = others().flat_map(|other| &other.pieces);
                for &(spot, colours) in pieces.filter(|(_, own)| [(a, b), (b, a)].contains(own)) {
                    // The slice takes its sticker on the left to the front.
                    let spot = if colours.0 == front { spot } else { other_sticker(size, spot) };
                    let held = |spot| holding.spot(size, spot);
                    let fetch = self.to_front_left.get(&place_of(size, held(spot)))?;
                    let spares = others().filter_map(|spare| {
                        let spot = carried(size, held(spare.pieces[0].0), fetch);
                        Some((self.to_top_front.get(&place_of(size, spot))?, spare))
                    });
                    let (bring, spare) = spares.min_by_key(|(turns, _)| turns.len())?;
                    let cost = 2 * (fetch.len() + bring.len()) + holding.effort() as usize;
                    options.push((cost, edge, holding, held(spot), fetch, spare, bring));
                }
            }
        }
        let (_, edge, holding, piece, fetch, spare, bring) =
            options.into_iter().min_by_key(|option| option.0)?;
        let matched = || edge.pieces.iter().filter(|own| own.1 == edge.colours).map(|own| own.0);
        let with = |piece| matched().map(|spot| holding.spot(size, spot)).chain([piece]);
        let row = size.row_and_column(carried(size, piece, fetch)).0;
        let (index, depth) = match size.longest_side() - 1 - row {
            from_below if from_below < row => (JOIN_LOWER, from_below),
            _ => (JOIN_UPPER, row),
        };
        let case = &EDGE_CASES[index];
        draft.mark(matched(), Some(index));
        draft.rotate(words::HOLD_EDGE, holding);
        draft.mark(with(piece), Some(index));
        draft.set_up(case.setup_why, fetch.clone());
        let fetched = |spot| carried(size, holding.spot(size, spot), fetch);
        draft.mark(spare.spots().map(fetched), Some(index));
        draft.set_up(words::BRING_SPARE, bring.clone());
        let piece = carried(size, piece, fetch);
        draft.mark(with(piece), Some(index));
        draft.make(case.why, algorithm(size, index, depth));
        Some(())
    }

    /// Trades pieces between the last two edges, where there is no third.
    fn share_out(&self, draft: &mut ReductionDraft, edges: [&Edge; 2]) -> Option<()> {
        let (size, side) = (self.size, self.size.longest_side());
        let flips: Vec<_> =
            (1..side / 2).map(|depth| (depth, algorithm(size, FLIP, depth))).collect();
        let mut options = Vec::new();
        for [edge, other] in [edges, [edges[1], edges[0]]] {
            for holding in edge.holdings(&self.ways, (Front, Right)) {
                let (a, b) = (holding.face(other.place.0), holding.face(other.place.1));
                for fetch in [(a, b), (b, a)].iter().filter_map(|at| self.to_front_left.get(at)) {
                    let ready = draft.cube().rotated(holding).after(fetch);
                    for (depth, flip) in &flips {
                        let after = Edge::all(&ready.after(TurnGroup::unrolled(flip)));
                        let sum =
                            |count: fn(&Edge) -> usize| after.iter().map(count).sum::<usize>();
                        let ease = std::cmp::Reverse(2 * fetch.len() + holding.effort() as usize);
                        let merit = (sum(Edge::own), sum(Edge::matched), ease);
                        options.push((merit, edge, holding, fetch, *depth, flip));
                    }
                }
            }
        }
        let ((own, ..), edge, holding, fetch, depth, flip) =
            options.into_iter().max_by_key(|option| option.0)?;
        if own <= Edge::all(draft.cube()).iter().map(Edge::own).sum() {
            return None;
        }
        draft.mark(edge.spots(), Some(FLIP));
        draft.rotate(words::HOLD_LAST_EDGES, holding);
        let (level, back) = ([0, side - 1], crate::notation::invert(fetch));
        let level = level.map(|column| carried(size, size.spot(Front, depth, column), &back));
        draft.mark(level, Some(FLIP));
        draft.set_up(EDGE_CASES[FLIP].setup_why, fetch.clone());
        draft.make(EDGE_CASES[FLIP].why, flip.clone());
        Some(())
    }

    /// Flips two pieces that are in their edge, but the wrong way round.
    fn turn_over(&self, draft: &mut ReductionDraft, edge: &Edge) -> Option<()> {
        let index = edge.pieces.iter().position(|&(_, colours)| colours != edge.colours)?;
        let twins = [index, edge.pieces.len() - 1 - index].map(|index| edge.pieces[index].0);
        draft.mark(twins, Some(PARITY));
        draft.rotate(words::HOLD_FLIPPED, edge.holdings(&self.ways, (Up, Front)).next()?);
        draft.make(EDGE_CASES[PARITY].why, algorithm(self.size, PARITY, index + 1));
        Some(())
    }
}
