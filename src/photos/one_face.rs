//! One photo, read against the known colours of a cube.

use std::array::from_fn;

use super::colour::{Levels, Shade, levels, tone};
use super::costs::{MARGIN, least, least_by};
use super::layout::PhotoPose;
use super::names::RealColour;
use super::palette::{Costs, strangeness};
use super::photo::Photo;
use crate::cube::{Cube, Face};

/// It may be any way up.
#[derive(Clone, Debug)]
pub struct FaceReading {
    side: usize,
    /// One face says too little about its light, so all that it might have had are kept.
    lights: Vec<Light>,
}

#[derive(Clone, Debug)]
struct Light {
    cost: f32,
    stickers: Vec<Costs>,
}

impl Light {
    fn total(&self) -> f32 {
        self.cost + self.stickers.iter().map(|&costs| least(costs)).sum::<f32>()
    }
}

impl FaceReading {
    /// `colours` are in the order of `Face::ALL`: a reading's, or those that the cube is drawn in.
    pub fn new(photo: &Photo, side: usize, colours: &[RealColour; 6]) -> Result<Self, String> {
        let grid = photo.grid(side)?;
        let shades = colours.map(|colour| Shade::new(levels(colour.rgb)).widened(1.3));
        let light = |n: i32| {
            let step =
                |n: i32, count: i32, size: f32| (size * (n % count - count / 2) as f32).exp();
            let gain: Levels = [step(n, 7, 0.09), 1.0, step(n / 7, 7, 0.09)];
            let gain = gain.map(|tint| tint * step(n / 49, 11, 0.15));
            let costs = |&rgb: &[u8; 3]| {
                let tone = tone(from_fn(|k| levels(rgb)[k] / gain[k]));
                shades.map(|shade| shade.cost(tone))
            };
            // The light may have changed more than it does among six photos taken together.
            Light {
                cost: strangeness(gain) / 2.0,
                stickers: grid.colours.iter().map(costs).collect(),
            }
        };
        let mut lights: Vec<Light> = (0..7 * 7 * 11).map(light).collect();
        lights.sort_by_cached_key(|light| (light.total() * 1e3) as i64);
        Ok(Self { side, lights })
    }

    /// The face of a cube that the photo could show, if any, and its misfit: 0 at best. Of several
    /// cubes, the one with the least misfit is the likeliest.
    pub fn find_on(&self, cube: &Cube) -> Option<(Face, f32)> {
        if cube.size().cube_side() != Some(self.side) {
            return None;
        }
        let best = self.lights[0].total();
        let misfit = |face: Face, quarters| {
            let place =
                |position| PhotoPose { photo: 0, quarters }.sticker(false, self.side, position);
            let stickers = cube.face(face).iter().enumerate();
            let wanted: Vec<_> = stickers.map(|(n, s)| (place(n), s.colour.index())).collect();
            let total = |light: &Light| {
                // A logo can give the middle sticker any colour.
                let cost = |&(place, colour): &(usize, usize)| match light.stickers[place] {
                    costs if 2 * place + 1 == wanted.len() => {
                        costs[colour].min(least(costs) + MARGIN / 2.0)
                    }
                    costs => costs[colour],
                };
                light.cost + wanted.iter().map(cost).sum::<f32>()
            };
            (face, least(self.lights.iter().map(total)) - best)
        };
        let ways = Face::ALL.into_iter().flat_map(|face| [0, 1, 2, 3].map(|q| misfit(face, q)));
        least_by(ways, |way| way.1).filter(|way| way.1 < MARGIN)
    }
}
