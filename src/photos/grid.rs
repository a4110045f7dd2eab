//! Picks the square of a lattice that is a face, for each size, and takes its colours.

use std::collections::BTreeMap;
use std::f32::consts::SQRT_2;
use std::ops::RangeInclusive;

use super::bitmap::{Bitmap, Coordinates};
use super::colour::{brightness, difference, saturation};
use super::costs::{least, least_by, median};
use super::lattice::{self, Lattice, LatticeNode, point};
use super::patches::{self, distance};

/// Of the cubes that can be read.
pub const SIDES: RangeInclusive<usize> = 2..=7;

/// The side of a grid's picture, in pixels.
const PICTURE_SIDE: usize = 168;
/// Of what a sticker at every node would give, the least that makes a face.
const LEAST_EVIDENCE: f32 = 0.35;
/// Added to that, divided by the side: clutter makes a small square more easily than a large one.
const LUCK: f32 = 0.5;
/// With this share of stickers round it, a square is only part of something.
const MOST_SURROUNDED: f32 = 0.45;

/// A face as one photo shows it.
#[derive(Clone, Debug)]
pub struct FaceGrid {
    pub side: usize,
    /// How much it looks like a face. Comparable between sizes and photos.
    pub score: f32,
    /// Row by row.
    pub colours: Vec<[u8; 3]>,
    pub picture: Bitmap,
}

/// The best grid of each side that has any.
pub fn find(bitmap: &Bitmap) -> Vec<FaceGrid> {
    let mut patches = patches::find(bitmap);
    let mut lattices = lattice::find(&patches);
    // Again without the greys: tiles or keys as large as the stickers can draw a lattice astray.
    patches.retain(|patch| saturation(patch.colour) > 0.4);
    lattices.extend(lattice::find(&patches));
    let surveys: Vec<Survey> = lattices.iter().map(|found| Survey::new(bitmap, found)).collect();
    let best = |side| {
        let squares = surveys.iter().flat_map(|survey| {
            let scored = move |&corner: &LatticeNode| {
                let square = Square { corner, side: side as i32 };
                Some((survey.score(square)?, survey, square))
            };
            survey.sites.keys().filter_map(scored)
        });
        least_by(squares, |found| -found.0)
            .map(|(score, survey, square)| survey.grid(square, score))
    };
    SIDES.filter_map(best).collect()
}

#[derive(Clone, Copy)]
struct Square {
    corner: LatticeNode,
    side: i32,
}

impl Square {
    fn nodes(self) -> impl Iterator<Item = LatticeNode> {
        let ([x, y], side) = (self.corner, self.side);
        (0..side * side).map(move |n| [x + n % side, y + n / side])
    }

    fn surroundings(self) -> impl Iterator<Item = LatticeNode> + Clone {
        let ([x, y], side) = (self.corner, self.side);
        (0..side).flat_map(move |n| {
            [[x + n, y - 1], [x + n, y + side], [x - 1, y + n], [x + side, y + n]]
        })
    }

    fn contains(self, node: LatticeNode) -> bool {
        (0..2).all(|axis| (0..self.side).contains(&(node[axis] - self.corner[axis])))
    }
}

struct LatticeSite {
    /// That a sticker is here, from -1 to 1.
    evidence: f32,
    colour: [u8; 3],
}

/// What the pixels show at the nodes in and round a lattice.
struct Survey<'a> {
    bitmap: &'a Bitmap,
    lattice: &'a Lattice,
    sites: BTreeMap<LatticeNode, LatticeSite>,
}

impl<'a> Survey<'a> {
    fn new(bitmap: &'a Bitmap, lattice: &'a Lattice) -> Self {
        let mut survey = Self { bitmap, lattice, sites: BTreeMap::new() };
        let usual = median(lattice.patches.values().map(|patch| brightness(patch.colour)));
        for &[x, y] in lattice.patches.keys() {
            for node in (Square { corner: [x - 2, y - 2], side: 5 }).nodes() {
                if !survey.sites.contains_key(&node)
                    && bitmap.contains(lattice.view.map(point(node)))
                {
                    survey.sites.insert(node, survey.site(node, usual));
                }
            }
        }
        survey
    }

    /// Where no patch was found, a logo, glare or a faint gap may have hidden one. It then still
    /// has mostly one colour, which ends on every side.
    fn site(&self, node: LatticeNode, usual_brightness: f32) -> LatticeSite {
        let [x, y] = point(node);
        let at = |[dx, dy]: Coordinates| self.bitmap.at(self.lattice.view.map([x + dx, y + dy]));
        let inside: Vec<[u8; 3]> = spread(5, 0.26).map(at).collect();
        let (colour, share) = commonest(&inside);
        let is_dull = brightness(colour) < 0.5 * usual_brightness && saturation(colour) < 0.45;
        let evidence = match self.lattice.patches.get(&node) {
            Some(_) if is_dull => 0.4,
            Some(patch) => {
                // Every other sticker, along the diagonals, makes a lattice too, but a loose one.
                let corner = |[dx, dy]: Coordinates| self.lattice.view.map([x + dx, y + dy]);
                let span = |dy: f32| distance(corner([-0.5, -dy]), corner([0.5, dy]));
                let width = patch.side / (span(0.5) * span(-0.5) / 2.0).sqrt();
                (0.7 + 0.1 * patch.sightings.min(3) as f32) * (4.0 * width - 2.0).clamp(0.2, 1.0)
            }
            None if is_dull => -0.8,
            None => {
                let noise = median(inside.iter().map(|&other| difference(colour, other)));
                let differs = |point| difference(colour, at(point)) > 0.05 + 3.0 * noise;
                let ends = |&[dx, dy]: &Coordinates| {
                    let is_crossed = |aside: &f32| {
                        let mut ray = (0..16).map(|step| 0.3 + 0.022 * step as f32);
                        ray.any(|out| differs([out * dx + aside * dy, out * dy + aside * dx]))
                    };
                    [-0.2, 0.0, 0.2].iter().all(is_crossed)
                };
                let sides = [[1.0, 0.0], [-1.0, 0.0], [0.0, 1.0], [0.0, -1.0]];
                let ended = sides.into_iter().filter(ends).count() as f32;
                ((share - 0.3) / 0.6).clamp(0.0, 1.0) * (0.2 + 0.3 * ended) - 0.7
            }
        };
        LatticeSite { evidence, colour }
    }

    fn score(&self, square: Square) -> Option<f32> {
        let sites: Vec<&LatticeSite> =
            square.nodes().map(|node| self.sites.get(&node)).collect::<Option<_>>()?;
        let mean = |of: fn(&LatticeSite) -> f32| {
            sites.iter().map(|c| of(c)).sum::<f32>() / sites.len() as f32
        };
        let evidence = mean(|site| site.evidence);
        let around = square.surroundings().filter_map(|node| self.sites.get(&node));
        let in_view = around.clone().count().max(1) as f32;
        let surrounded = around.map(|site| site.evidence.max(0.0).powi(2)).sum::<f32>() / in_view;
        if evidence < LEAST_EVIDENCE + LUCK / square.side as f32 || surrounded > MOST_SURROUNDED {
            return None;
        }
        // Keyboards and tiles have grids too, but a cube is bright, colourful, and aimed at.
        let appeal = mean(|site| (0.4 + saturation(site.colour)) * brightness(site.colour).sqrt());
        let likeness = (evidence * (1.0 - surrounded)).powi(2) * (square.side as f32).sqrt();
        Some(likeness * appeal * self.prominence(square)?)
    }

    /// Greater for what is large, in the middle and seen from in front. None for what is too far
    /// from a square.
    fn prominence(&self, square: Square) -> Option<f32> {
        let ([x, y], side) = (point(square.corner), square.side as f32);
        let [a, b, c, d] = [[0.0, 0.0], [side, 0.0], [side, side], [0.0, side]]
            .map(|[dx, dy]| self.lattice.view.map([x + dx - 0.5, y + dy - 0.5]));
        let sides = [[a, b], [b, c], [c, d], [d, a]].map(|[from, to]| distance(from, to));
        let diagonals = [distance(a, c), distance(b, d)].map(|length| length / SQRT_2);
        let lengths = sides.into_iter().chain(diagonals);
        let squareness = least(lengths.clone()) / lengths.fold(0.0, f32::max);
        let frame = [self.bitmap.width() as f32, self.bitmap.height() as f32];
        let relative = |length: f32| length / distance([0.0; 2], frame);
        let astray = relative(distance([a[0] + c[0], a[1] + c[1]], frame));
        let size = relative(diagonals[0]) * (1.0 - astray * astray).max(0.1);
        (squareness > 0.55).then(|| squareness * size.sqrt())
    }

    fn grid(&self, square: Square, score: f32) -> FaceGrid {
        let Lattice { patches, view } = self.lattice.within(|node| square.contains(node));
        let back = view.inverse();
        let colour = |node| {
            let [x, y] = patches.get(&node).map_or(point(node), |patch| back.map(patch.centre));
            let at = |[dx, dy]: Coordinates| self.bitmap.at(view.map([x + dx, y + dy]));
            commonest(&spread(11, 0.29).map(at).collect::<Vec<_>>()).0
        };
        let fine = 2 * PICTURE_SIDE;
        let picture = Bitmap::from_fn(fine, fine, |x, y| {
            let along =
                |n: usize| (n as f32 + 0.5) / fine as f32 * (square.side as f32 + 0.2) - 0.6;
            let [left, top] = point(square.corner);
            self.bitmap.at(view.map([left + along(x), top + along(y)]))
        });
        let colours = square.nodes().map(colour).collect();
        FaceGrid { side: square.side as usize, score, colours, picture: picture.halved() }
    }
}

/// `count` by `count` points, up to `reach` from the middle.
fn spread(count: usize, reach: f32) -> impl Iterator<Item = Coordinates> {
    let along = move |n: usize| reach * (2.0 * n as f32 / (count - 1) as f32 - 1.0);
    (0..count * count).map(move |n| [along(n % count), along(n / count)])
}

/// The mean of the largest group of like colours, and its share. A median would blend in a logo.
/// Strong colours count for more, since glare washes them out.
fn commonest(colours: &[[u8; 3]]) -> ([u8; 3], f32) {
    let like = |one: [u8; 3]| colours.iter().filter(move |&&other| difference(one, other) < 0.12);
    let typical = least_by(colours.iter().step_by(3), |&&one| {
        -(like(one).count() as f32) * (1.0 + saturation(one))
    });
    let group: Vec<&[u8; 3]> = typical.into_iter().flat_map(|&one| like(one)).collect();
    let sum =
        |channel: usize| group.iter().map(|colour| usize::from(colour[channel])).sum::<usize>();
    let mean = [0, 1, 2].map(|channel| (sum(channel) / group.len().max(1)) as u8);
    (mean, group.len() as f32 / colours.len() as f32)
}
