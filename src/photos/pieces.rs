//! Fills a layout with real pieces, each used once, as cheaply as can be.

use std::iter::zip;

use itertools::Itertools;

use super::costs::{MARGIN, assignment, least_by};
use super::layout::PhotoLayout;
use super::palette::Costs;
use crate::cube::{Cube, Face, Puzzle, Rotation, Size, Spot, Sticker};
use crate::solver::is_possible;

/// How many layouts are filled at most, and how many of those in more than one way.
const MOST_LAYOUTS: usize = 150;
const MOST_VARIED: usize = 6;
/// What it costs to suppose that the real cube cannot be solved, as when a corner has been twisted.
const IMPOSSIBLE: f32 = 3.0 * MARGIN;

/// One explanation of the photos.
#[derive(Clone)]
pub struct Fit {
    pub layout: PhotoLayout,
    pub cube: Cube,
    pub cost: f32,
}

impl Fit {
    /// As the palette numbers it.
    pub fn colour(&self, spot: Spot) -> usize {
        self.layout.colouring.colours[self.cube.sticker(spot).colour.index()]
    }
}

/// The best fit, and then its rivals: those within the margin of it. There must be a layout.
pub fn best_fits(size: Size, costs: &[Costs], layouts: &[PhotoLayout]) -> Vec<Fit> {
    let families = Family::all(size);
    let mut fits: Vec<Fit> = Vec::new();
    let mut limit = f32::INFINITY;
    let mut offer = |mut fit: Fit, limit: &mut f32| {
        if fit.cost < *limit {
            fit.cost += if is_possible(&fit.cube) { 0.0 } else { IMPOSSIBLE };
            *limit = limit.min(fit.cost + MARGIN);
            fits.push(fit);
        }
    };
    let mut filled = Vec::new();
    for &layout in layouts.iter().take(MOST_LAYOUTS) {
        if layout.bound < limit {
            let filling = Filling::new(size, &families, costs, layout);
            offer(filling.fit.clone(), &mut limit);
            filled.push(filling);
        }
    }
    filled.sort_by(|a, b| a.fit.cost.total_cmp(&b.fit.cost));
    for filling in filled.iter().take(MOST_VARIED) {
        if filling.fit.cost < limit {
            filling.variations().for_each(|fit| offer(fit, &mut limit));
        }
    }
    fits.retain(|fit| fit.cost < limit);
    fits.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    fits
}

/// Places whose pieces can be exchanged.
struct Family {
    /// The spots of each place.
    places: Vec<Vec<Spot>>,
    /// For a place and a piece: the colours on those spots, for each way that the piece can lie.
    ways: Vec<Vec<Vec<Vec<Face>>>>,
}

impl Family {
    /// Without the fixed centres, which stay at home.
    fn all(size: Size) -> Vec<Self> {
        let rotations = Rotation::all(size);
        let mut seen = Vec::new();
        let mut families = Vec::new();
        for piece in size.spots().map(|spot| size.piece(spot)) {
            if seen.contains(&piece) {
                continue;
            }
            let members = rotations.iter().map(|r| r.vector(piece)).sorted().dedup().collect_vec();
            seen.extend(&members);
            let places: Vec<Vec<Spot>> =
                members.iter().map(|&m| size.spots_of(m).collect()).collect();
            let mut ways = vec![vec![Vec::new(); members.len()]; members.len()];
            for (place, spots) in places.iter().enumerate() {
                for rotation in &rotations {
                    if let Ok(home) = members.binary_search(&rotation.vector(members[place])) {
                        ways[place][home]
                            .push(spots.iter().map(|s| rotation.face(s.face)).collect());
                    }
                }
            }
            if members.len() > 6 {
                families.push(Self { places, ways });
            }
        }
        families
    }
}

struct Filling<'a> {
    families: &'a [Family],
    /// By spot, and by the face that a colour belongs to.
    costs: Vec<Costs>,
    fit: Fit,
}

impl<'a> Filling<'a> {
    fn new(size: Size, families: &'a [Family], costs: &[Costs], layout: PhotoLayout) -> Self {
        let at =
            |spot| layout.colouring.colours.map(|colour| costs[layout.sticker(size, spot)][colour]);
        let fit = Fit { layout, cube: Cube::solved(Puzzle::plain(size)), cost: 0.0 };
        let mut filling = Self { families, costs: size.spots().map(at).collect(), fit };
        for family in families {
            filling.fit = filling.refilled(family, None);
        }
        filling
    }

    /// The next best for each place, if it may not have the colours that it has now.
    fn variations(&self) -> impl Iterator<Item = Fit> {
        self.families.iter().flat_map(move |family| {
            (0..family.places.len()).map(move |place| self.refilled(family, Some(place)))
        })
    }

    fn refilled(&self, family: &Family, to_change: Option<usize>) -> Fit {
        let Fit { layout, mut cube, .. } = self.fit.clone();
        let size = cube.size();
        let cheapest = |place: usize, piece: usize| {
            let spots = &family.places[place];
            let is_as_now = |way: &Vec<Face>| {
                zip(spots, way).all(|(&spot, &face)| self.fit.cube.sticker(spot).colour == face)
            };
            let cost = |way: &Vec<Face>| -> f32 {
                zip(spots, way).map(|(&s, face)| self.costs[size.index(s)][face.index()]).sum()
            };
            let ways = family.ways[place][piece].iter();
            let allowed = ways.filter(|way| to_change != Some(place) || !is_as_now(way));
            least_by(allowed.map(|way| (cost(way), way)), |way| way.0)
        };
        let cost = |place, piece| cheapest(place, piece).map_or(f32::INFINITY, |way| way.0);
        for (place, piece) in assignment(family.places.len(), cost).into_iter().enumerate() {
            let way = cheapest(place, piece).into_iter().flat_map(|way| way.1);
            for (&spot, &colour) in family.places[place].iter().zip(way) {
                cube.set_sticker(spot, Sticker::plain(colour));
            }
        }
        let stickers = cube.stickers().iter().zip(&self.costs);
        let cost: f32 = stickers.map(|(sticker, costs)| costs[sticker.colour.index()]).sum();
        Fit { layout, cube, cost: cost + layout.colouring.cost }
    }
}
