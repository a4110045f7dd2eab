//! What a step of the reduction sees of a cube: labels on a few of its stickers.
//!
//! Every orbit has 24 *points*, one for each face and neighbour of that face, so that the same
//! point of two orbits means pieces that belong together. Colours are named after their home faces.

use std::sync::LazyLock;

use crate::cube::{Axis, Cube, Direction, Face, Puzzle, Size, Spot, Turn, Vector};
use crate::solver::pieces::is_odd;

pub const EDGES: usize = 12;
/// The numbers of the edges in the equator.
pub const EQUATOR: [usize; 4] = [8, 9, 10, 11];

/// A face and one of its neighbours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct FaceSide(Face, Face);

/// Two for each edge of the cube, the high one first.
static POINTS: LazyLock<Vec<FaceSide>> = LazyLock::new(|| {
    let around = |face: Face| Direction::ALL.map(|to| FaceSide(face, face.neighbour(to)));
    let mut points: Vec<FaceSide> = Face::ALL.into_iter().flat_map(around).collect();
    points.sort_by_key(|&p| (p.is_in_equator(), p.0.normal() + p.1.normal(), !p.is_high()));
    points
});

impl FaceSide {
    pub fn axis(self) -> Axis {
        self.0.axis()
    }

    /// Only quarter turns of the left and right faces, and wide ones, take high points to low.
    pub fn is_high(self) -> bool {
        matches!((self.0.axis(), self.1.axis()), (Axis::Y, _) | (Axis::X, Axis::Z))
    }

    pub fn is_in_equator(self) -> bool {
        self.0.axis() != Axis::Y && self.1.axis() != Axis::Y
    }

    fn number(self) -> usize {
        static NUMBERS: LazyLock<[[usize; 6]; 6]> = LazyLock::new(|| {
            let number = |point| POINTS.iter().position(|&other| other == point).unwrap_or(0);
            Face::ALL.map(|face| Face::ALL.map(|neighbour| number(FaceSide(face, neighbour))))
        });
        NUMBERS[self.0.index()][self.1.index()]
    }
}

/// The stickers that lie so many layers in from a point's neighbour, and from the next face round.
#[derive(Clone, Copy)]
pub struct StickerOrbit(pub usize, pub usize);

impl StickerOrbit {
    /// Those of its points that pass a test.
    pub fn sites(self, size: Size, includes: impl Fn(FaceSide) -> bool) -> Vec<OrbitSite> {
        let from_middle = |layers: usize| size.longest_side() as i32 - 1 - 2 * layers as i32;
        let site = |&FaceSide(face, neighbour): &FaceSide| {
            let piece = face.normal() * from_middle(0)
                + neighbour.normal() * from_middle(self.0)
                + face.normal().cross(neighbour.normal()) * from_middle(self.1);
            let [spot, other] = [face, neighbour].map(|face| size.spot_over(piece, face));
            OrbitSite { spot, stickers: [spot, other].map(|spot| size.index(spot)) }
        };
        POINTS.iter().filter(|&&point| includes(point)).map(site).collect()
    }
}

/// A point of an orbit.
#[derive(Clone, Copy)]
pub struct OrbitSite {
    pub spot: Spot,
    /// The index of its sticker and, on an edge, that of the piece's other one.
    stickers: [usize; 2],
}

impl OrbitSite {
    fn colour(self, cube: &Cube) -> Face {
        cube.stickers()[self.stickers[0]].colour
    }

    /// The place among some sites to which a turn takes this one. It must keep them among themselves.
    pub fn after(self, turn: Turn, size: Size, sites: &[Self]) -> usize {
        let to = turn.carry(size, self.spot);
        sites.iter().position(|other| other.spot == to).expect("turns keep a feature closed")
    }

    /// The number of the point at which the edge piece here belongs: twice its edge's, or one more.
    pub fn home(self, cube: &Cube) -> usize {
        FaceSide(self.colour(cube), cube.stickers()[self.stickers[1]].colour).number()
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Labels {
    /// Whether a centre has one of the two colours of an axis.
    OnAxis(Axis),
    /// Whether a centre has the colour of the face at the positive end of its axis.
    Positive,
    /// Whether an edge piece belongs at a high point. For an even number of edges, which the search
    /// chooses, it is the other way round.
    High,
    /// From 1 to 4 on the pieces of four edges, which the search chooses.
    ChosenFour,
    /// Whether a piece is of those four edges.
    AmongChosen,
    /// The same number on the pieces of the same edge, counting up as the edges first appear.
    Partners,
    /// One bit in all: whether an orbit of edge pieces is in an odd order.
    WingParity,
    /// One bit in all: whether twelve edges and the corners differ in parity.
    CornerEdgeParity,
    /// One bit in all: whether two strands of twelve differ in parity.
    StrandParity,
}

/// The labels of a feature, packed from the low bits up.
pub type FeatureValue = u64;

pub struct Feature {
    sites: Vec<OrbitSite>,
    pub labels: Labels,
}

impl Labels {
    fn are_a_parity(self) -> bool {
        matches!(self, Self::WingParity | Self::CornerEdgeParity | Self::StrandParity)
    }

    pub fn depend_on_choice(self) -> bool {
        matches!(self, Self::High | Self::ChosenFour | Self::AmongChosen)
    }
}

impl Feature {
    pub fn new(sites: Vec<OrbitSite>, labels: Labels) -> Self {
        Self { sites, labels }
    }

    fn label_bits(&self) -> usize {
        if matches!(self.labels, Labels::ChosenFour | Labels::Partners) { 4 } else { 1 }
    }

    fn packed(&self, label: impl Fn(OrbitSite) -> usize) -> FeatureValue {
        let bits = self.label_bits();
        self.sites
            .iter()
            .rev()
            .fold(0, |pattern, &site| pattern << bits | label(site) as FeatureValue)
    }

    /// Where the search has a choice: with no edge reversed, or with the equator's four.
    pub fn read(&self, cube: &Cube) -> FeatureValue {
        let homes = || self.sites.iter().map(|site| site.home(cube));
        match self.labels {
            Labels::OnAxis(axis) => self.packed(|site| (site.colour(cube).axis() == axis).into()),
            Labels::Positive => self.packed(|site| site.colour(cube).is_positive().into()),
            Labels::High => self.packed(|site| 1 - site.home(cube) % 2),
            Labels::ChosenFour | Labels::AmongChosen => self.choose(&self.edges(cube), EQUATOR),
            Labels::Partners => self.renumbered(self.packed(|site| site.home(cube) / 2)),
            Labels::WingParity => is_odd(homes()).into(),
            Labels::StrandParity => {
                let edges = || homes().map(|home| home / 2);
                (is_odd(edges().take(EDGES)) != is_odd(edges().skip(EDGES))).into()
            }
            Labels::CornerEdgeParity => {
                (is_odd(homes().map(|home| home / 2)) != corners_are_odd(cube)).into()
            }
        }
    }

    /// For each edge, the pattern that has a 1 where its pieces are.
    pub fn edges(&self, cube: &Cube) -> [FeatureValue; EDGES] {
        let mut edges = [0; EDGES];
        for (place, site) in self.sites.iter().enumerate() {
            edges[site.home(cube) / 2] |= 1 << (place * self.label_bits());
        }
        edges
    }

    /// The pattern for a choice of four edges, from [`Feature::edges`].
    #[inline]
    pub fn choose(&self, edges: &[FeatureValue; EDGES], chosen: [usize; 4]) -> FeatureValue {
        let labels = if self.labels == Labels::ChosenFour { [1, 2, 3, 4] } else { [1; 4] };
        chosen.into_iter().zip(labels).map(|(edge, label)| edges[edge] * label).sum()
    }

    /// What a turn does to patterns. It must keep the sites among themselves.
    pub fn mover(&self, size: Size, turn: Turn) -> impl Fn(FeatureValue) -> FeatureValue + '_ {
        let is_parity = self.labels.are_a_parity();
        let flip = is_parity.then(|| self.read(&Cube::solved(Puzzle::plain(size)).after([turn])));
        let bits = self.label_bits();
        let place = |site: &OrbitSite| site.after(turn, size, &self.sites);
        // For each byte of a pattern, where each value of it goes.
        let by_byte = |sites: &[OrbitSite]| {
            let places: Vec<usize> = sites.iter().map(place).collect();
            let label =
                |byte: usize, at: usize| (byte >> (at * bits) & ((1 << bits) - 1)) as FeatureValue;
            let moved =
                |byte| places.iter().zip(0..).map(|(to, at)| label(byte, at) << (to * bits)).sum();
            std::array::from_fn(moved)
        };
        let sites = if is_parity { &[] } else { &self.sites[..] };
        let by_byte: Vec<[FeatureValue; 256]> = sites.chunks(8 / bits).map(by_byte).collect();
        move |pattern| {
            if let Some(flip) = flip {
                return pattern ^ flip;
            }
            let bytes = by_byte.iter().zip(pattern.to_le_bytes());
            let moved = bytes.map(|(moved, byte)| moved[usize::from(byte)]).sum();
            if self.labels == Labels::Partners { self.renumbered(moved) } else { moved }
        }
    }

    /// The first strand holds each edge that appears, once, so an edge's number is its place there.
    fn renumbered(&self, pattern: FeatureValue) -> FeatureValue {
        let label = |place: usize| (pattern >> (4 * place) & 15) as usize;
        let mut numbers = [0; 16];
        for place in (0..self.sites.len()).rev() {
            numbers[label(place)] = place as FeatureValue;
        }
        (0..self.sites.len()).rev().fold(0, |all, place| all << 4 | numbers[label(place)])
    }
}

/// A pattern of [`Labels::ChosenFour`] with its four edges labelled in another order.
pub fn relabelled(pattern: FeatureValue, order: [usize; 4]) -> FeatureValue {
    const ONES: FeatureValue = 0x1111_1111_1111;
    let [ones, twos, fours] = [0, 1, 2].map(|bit| pattern >> bit & ONES);
    let places = [ones & !twos, twos & !ones, ones & twos, fours];
    places.into_iter().zip(order).map(|(place, label)| place * (label as FeatureValue + 1)).sum()
}

fn corners_are_odd(cube: &Cube) -> bool {
    let size = cube.size();
    let reach = size.longest_side() as i32 - 1;
    is_odd((0..8).map(|corner| {
        let piece = Vector([0, 1, 2].map(|axis| (2 * (corner >> axis & 1) - 1) * reach));
        let colours = size.spots_of(piece).map(|spot| cube.sticker(spot).colour);
        colours
            .map(|colour| usize::from(colour.is_positive()) << colour.axis() as usize)
            .sum::<usize>()
    }))
}
