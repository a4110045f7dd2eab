//! From the colours of all the stickers to the cubes that explain them.

use std::iter::zip;

use super::costs::least;
use super::names::{self, NAMED, RealColour};
use super::palette::{Costs, RealPalette};
use super::pieces::{Fit, best_fits};
use super::{layout, scheme};
use crate::cube::{Cube, Rotation, Size};

pub struct Findings {
    pub palette: RealPalette,
    /// Above those of each sticker's cheapest colour.
    pub costs: Vec<Costs>,
    pub best: Fit,
    /// The other cubes that fit nearly as well, the best first, each held as much like it as can be.
    pub rivals: Vec<Cube>,
}

impl Findings {
    pub fn new(size: Size, colours: &[[u8; 3]]) -> Self {
        let first = Self::with(size, RealPalette::learn(size.longest_side(), colours));
        // The pieces may have corrected some stickers, and with them the colours and the lights.
        let mut labels = vec![0; colours.len()];
        for spot in size.spots() {
            labels[first.best.layout.sticker(size, spot)] = first.best.colour(spot);
        }
        if labels.iter().zip(&first.costs).all(|(&label, costs)| costs[label] == 0.0) {
            return first;
        }
        let mut palette = first.palette;
        palette.refit(&labels);
        Self::with(size, palette)
    }

    fn with(size: Size, palette: RealPalette) -> Self {
        let above_least = |costs: Costs| costs.map(|cost| cost - least(costs));
        let costs: Vec<Costs> = palette.costs().into_iter().map(above_least).collect();
        let layouts = layout::search(size, &costs, &scheme::all(names::of(palette.shades())));
        let mut fits = best_fits(size, &costs, &layouts);
        let mut best = fits.remove(0);
        if size.longest_side().is_multiple_of(2) {
            let (cube, rotation) = held_like(&best.cube, &Cube::solved(best.cube.puzzle()));
            (best.cube, best.layout) = (cube, best.layout.rotated(rotation));
        }
        let rivals = fits.iter().map(|fit| held_like(&fit.cube, &best.cube).0);
        let rivals = rivals.filter(|rival| *rival != best.cube).collect();
        Self { palette, costs, best, rivals }
    }

    pub fn colours(&self) -> [RealColour; 6] {
        let names = names::of(self.palette.shades());
        let real = |colour: usize| RealColour {
            name: NAMED[names[colour]].0,
            rgb: self.palette.rgb(colour),
        };
        self.best.layout.colouring.colours.map(real)
    }
}

/// A cube held as much like another as can be, and the rotation that holds it so.
fn held_like(cube: &Cube, other: &Cube) -> (Cube, Rotation) {
    let held = |rotation: Rotation| (cube.rotated(rotation), rotation);
    let differences = |(cube, _): &(Cube, _)| {
        zip(cube.stickers(), other.stickers()).filter(|(a, b)| a != b).count()
    };
    let all = Rotation::all(cube.size()).into_iter().map(held);
    all.min_by_key(differences).expect("there is always the rotation that does nothing")
}
