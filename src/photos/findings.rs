//! From the colours of all the stickers to the cubes that explain them.

use super::costs::least;
use super::names::{self, NAMED, RealColour};
use super::palette::{Costs, RealPalette};
use super::pieces::{Fit, best_fits};
use super::{layout, scheme};
use crate::cube::{Cube, Rotation, Size, Sticker};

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
        let Fit { layout, cube, .. } = &first.best;
        for spot in size.spots() {
            labels[layout.sticker(size, spot)] =
                layout.colouring.colours[cube.sticker(spot).colour.index()];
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
            let rotation = nearest_holding(&best.cube, &Cube::solved(best.cube.puzzle()));
            (best.cube, best.layout) = (held(&best.cube, rotation), best.layout.rotated(rotation));
        }
        let rivals = fits.iter().map(|fit| held(&fit.cube, nearest_holding(&fit.cube, &best.cube)));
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

pub fn held(cube: &Cube, rotation: Rotation) -> Cube {
    let back = rotation.inverse();
    Cube::from_fn(cube.puzzle(), |spot| cube.sticker(back.spot(cube.size(), spot)))
}

fn nearest_holding(cube: &Cube, other: &Cube) -> Rotation {
    let differences = |rotation: &Rotation| {
        let differs = |(a, b): &(&Sticker, &Sticker)| a != b;
        held(cube, *rotation).stickers().iter().zip(other.stickers()).filter(differs).count()
    };
    Rotation::all(cube.size()).into_iter().min_by_key(differences).unwrap_or(Rotation::NONE)
}
