//! Grows square lattices, seen in perspective, from pairs of neighbouring patches.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::bitmap::Coordinates;
use super::colour::saturation;
use super::homography::Homography;
use super::patches::{Patch, distance, ratio};

/// A column and a row. Columns run to the right when rows run down, so nothing is mirrored.
pub type LatticeNode = [i32; 2];

/// How many lattices are worth a look at their pixels.
const MOST_LATTICES: usize = 16;
/// How many of those may share a patch.
const MOST_USES: u32 = 4;
/// How far from its seed a lattice grows: enough to see that a grid goes on beyond seven rows.
const REACH: i32 = 8;

pub struct Lattice {
    pub patches: BTreeMap<LatticeNode, Patch>,
    /// From nodes to the picture.
    pub view: Homography,
}

impl Lattice {
    /// The same, fitted to only those patches that are kept.
    pub fn within(&self, keep: impl Fn(LatticeNode) -> bool) -> Self {
        let mut patches = self.patches.clone();
        patches.retain(|&node, _| keep(node));
        Self { view: fitted(&patches, |point| self.view.map(point)), patches }
    }

    fn promise(&self) -> f32 {
        let worth = |patch: &Patch| {
            (0.3 + saturation(patch.colour)) * (patch.sightings.min(6) as f32 * patch.side).sqrt()
        };
        self.patches.values().map(worth).sum::<f32>() / (self.patches.len() as f32).sqrt()
    }
}

pub fn point(node: LatticeNode) -> Coordinates {
    node.map(|part| part as f32)
}

/// The likeliest to be a cube's face.
pub fn find(patches: &[Patch]) -> Vec<Lattice> {
    let key = |patch: &Patch| patch.centre.map(f32::to_bits);
    let mut joined = HashSet::new();
    let mut lattices = Vec::new();
    for first in patches {
        let neighbours: Vec<&Patch> = patches.iter().filter(|p| are_neighbours(first, p)).collect();
        for &second in &neighbours {
            let is_diagonal = neighbours.iter().any(|third| is_between(third, [first, second]));
            if is_diagonal || !joined.insert([key(first), key(second)]) {
                continue;
            }
            let lattice = grown(first, second, patches);
            // Those that it holds would only grow it again.
            for (&[x, y], patch) in &lattice.patches {
                let sides = [[x + 1, y], [x - 1, y], [x, y + 1], [x, y - 1]];
                let beside = sides.iter().filter_map(|node| lattice.patches.get(node));
                joined.extend(beside.map(|other| [key(patch), key(other)]));
            }
            lattices.push((lattice.promise(), lattice));
        }
    }
    lattices.sort_by(|a, b| b.0.total_cmp(&a.0));
    // Or the many lattices of a tiled floor would crowd out the cube's.
    let mut uses = HashMap::new();
    let is_fresh = |lattice: &Lattice| {
        let used = |patch: &&Patch| {
            let count = uses.entry(key(patch)).or_insert(0);
            *count += 1;
            *count > MOST_USES
        };
        2 * lattice.patches.values().filter(used).count() <= lattice.patches.len()
    };
    lattices.into_iter().map(|(_, lattice)| lattice).filter(is_fresh).take(MOST_LATTICES).collect()
}

/// Whether a patch lies beside both of a pair, as the third corner of a square would.
fn is_between(patch: &Patch, pair: [&Patch; 2]) -> bool {
    let apart = distance(pair[0].centre, pair[1].centre);
    pair.iter().all(|end| (0.55..0.85).contains(&(distance(patch.centre, end.centre) / apart)))
}

fn are_neighbours(a: &Patch, b: &Patch) -> bool {
    let pitch = 2.0 * distance(a.centre, b.centre) / (a.side + b.side);
    (0.85..1.6).contains(&pitch) && ratio(a.side, b.side) < 1.35
}

/// The guess, round one of the patches, decides what too few of them leave open.
fn fitted(
    patches: &BTreeMap<LatticeNode, Patch>,
    guess: impl Fn(Coordinates) -> Coordinates,
) -> Homography {
    let [x, y] = patches.keys().nth(patches.len() / 2).map_or([0.0; 2], |&node| point(node));
    let around = [[x - 1.0, y], [x + 1.0, y], [x, y - 1.0], [x, y + 1.0]];
    let seen = patches.iter().map(|(&node, patch)| (point(node), patch.centre, 1.0));
    Homography::fit(seen.chain(around.map(|point| (point, guess(point), 0.02))))
}

fn grown(first: &Patch, second: &Patch, all: &[Patch]) -> Lattice {
    let [x, y] = first.centre;
    let along = [second.centre[0] - x, second.centre[1] - y];
    let down = conjugate(along, [first, second]);
    let guess =
        |[i, j]: Coordinates| [x + i * along[0] + j * down[0], y + i * along[1] + j * down[1]];
    let pitch = distance(first.centre, second.centre);
    let width = (first.side + second.side) / 2.0 / (along[0] * down[1] - along[1] * down[0]).sqrt();
    let is_near = |patch: &&Patch| {
        ratio(patch.side, first.side) < 1.8
            && distance(patch.centre, first.centre) < 1.4 * REACH as f32 * pitch
    };
    let near: Vec<&Patch> = all.iter().filter(is_near).collect();
    let mut patches = BTreeMap::from([([0, 0], *first), ([1, 0], *second)]);
    loop {
        let view = fitted(&patches, guess);
        let back = view.inverse();
        let mut arrivals = BTreeMap::new();
        for &patch in &near {
            let Some(node @ [x, y]) = node_of(patch, &back, width) else { continue };
            let touches = |n: i32| patches.contains_key(&[x + n % 3 - 1, y + n / 3 - 1]);
            if !patches.contains_key(&node) && (0..9).any(touches) {
                arrivals.entry(node).or_insert(*patch);
            }
        }
        if arrivals.is_empty() {
            return Lattice { patches, view };
        }
        patches.append(&mut arrivals);
    }
}

/// The step at right angles to `step` on a plane where the patches are square. Only half of their
/// slant is believed, for the outer stickers of a large cube are oblong.
fn conjugate(step: Coordinates, patches: [&Patch; 2]) -> Coordinates {
    let mut sum = [-step[1] / 2.0, step[0] / 2.0];
    for patch in patches {
        for [x, y] in patch.axes {
            let share = (x * step[1] - y * step[0]) / patch.side.powi(2);
            sum = [sum[0] - share * x, sum[1] - share * y];
        }
    }
    sum
}

/// The node on which a patch lies, if it has the shape of a sticker of that width there. The
/// foreshortened stickers of the next face do not.
fn node_of(patch: &Patch, back: &Homography, width: f32) -> Option<LatticeNode> {
    let centre = back.map(patch.centre);
    let node = [centre[0].round(), centre[1].round()];
    if !(distance(centre, node) < 0.3 && node.iter().all(|part| part.abs() <= REACH as f32)) {
        return None;
    }
    let [a, b] = patch.axes.map(|[x, y]| {
        let end = back.map([patch.centre[0] + x, patch.centre[1] + y]);
        [end[0] - centre[0], end[1] - centre[1]]
    });
    let [across, down] = [0, 1].map(|axis| a[axis].hypot(b[axis]));
    let shear = (a[0] * a[1] + b[0] * b[1]) / (across * down);
    let fits = ratio(2.0 * across, width).max(ratio(2.0 * down, width)) < 1.45;
    (fits && shear.abs() < 0.35).then_some(node.map(|part| part as i32))
}
