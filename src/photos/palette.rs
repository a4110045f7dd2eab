//! Learns a cube's six colours, and the light in each photo, from the stickers themselves.
//!
//! Stickers are numbered photo by photo and row by row; colours are numbered from 0 to 5.

use std::array::from_fn;
use std::collections::BTreeMap;

use super::colour::{Levels, Shade, highest, levels, tone};
use super::costs::{assignment, least, least_by, median};
use super::names::NAMED;

/// What it costs to call a sticker each of the colours.
pub type Costs = [f32; 6];

const ROUNDS: usize = 6;
/// How much the photos of one cube differ, as logarithms: in exposure, and in one channel.
const EXPOSURE_SPREAD: f32 = 0.25;
const TINT_SPREAD: f32 = 0.08;

#[derive(Clone)]
pub struct RealPalette {
    side: usize,
    stickers: Vec<Levels>,
    /// The light of all the photos, and what each has on top of that.
    white: Levels,
    gains: [Levels; 6],
    shades: [Shade; 6],
}

impl RealPalette {
    /// The best of several starts: from the usual colours, and from the stickers furthest apart.
    pub fn learn(side: usize, colours: &[[u8; 3]]) -> Self {
        let stickers: Vec<Levels> = colours.iter().map(|&colour| levels(colour)).collect();
        let white = whitest(&stickers, stickers.len() / 6);
        let shades = from_fn(|colour| Shade::new(levels(NAMED[colour].1)));
        let plain = Self { side, stickers, white, gains: [[1.0; 3]; 6], shades };
        let exposed = Self { gains: plain.gains_by_brightest(), ..plain.clone() };
        let starts = [&plain, &exposed].into_iter().flat_map(|start| {
            let apart = |n| Self { shades: start.far_apart(n * side * side), ..start.clone() };
            (0..4).map(apart).chain([start.clone()])
        });
        least_by(starts.map(Self::settled), Self::misfit).unwrap_or(plain)
    }

    fn settled(mut self) -> Self {
        let mut labels = Vec::new();
        for _ in 0..ROUNDS {
            let earlier = std::mem::replace(&mut labels, self.even_labels());
            self.refit(&labels);
            if labels == earlier {
                break;
            }
        }
        self
    }

    fn photo_of(&self, sticker: usize) -> usize {
        sticker / (self.side * self.side)
    }

    /// A sticker as it would look in white light.
    fn balanced(&self, sticker: usize) -> Levels {
        let gain = self.gains[self.photo_of(sticker)];
        from_fn(|k| self.stickers[sticker][k] / (self.white[k] * gain[k]))
    }

    pub fn costs(&self) -> Vec<Costs> {
        let tones = (0..self.stickers.len()).map(|sticker| tone(self.balanced(sticker)));
        tones.map(|tone| from_fn(|colour| self.shades[colour].cost(tone))).collect()
    }

    /// Whether each sticker is far from all six colours. It goes by the usual spread, for a
    /// learnt one stretches to cover anything.
    pub fn strays(&self) -> Vec<bool> {
        let usual = self.shades.map(|shade| Shade::new(shade.levels()));
        let is_stray =
            |sticker| usual.iter().all(|shade| shade.weight(self.balanced(sticker)) < 0.5);
        (0..self.stickers.len()).map(is_stray).collect()
    }

    /// In white light.
    pub fn shades(&self) -> &[Shade; 6] {
        &self.shades
    }

    /// As the photos show a colour.
    pub fn rgb(&self, colour: usize) -> [u8; 3] {
        from_fn(|k| (self.shades[colour].levels()[k] * self.white[k] * 255.0).round() as u8)
    }

    /// The cheapest colours that a cube can have, however the photos fit together: the places that
    /// a quarter turn of a face exchanges hold each colour equally often.
    fn even_labels(&self) -> Vec<usize> {
        let (costs, last) = (self.costs(), self.side - 1);
        let mut families: BTreeMap<_, Vec<usize>> = BTreeMap::new();
        for sticker in 0..costs.len() {
            let (y, x) = (sticker / self.side % self.side, sticker % self.side);
            let family = (y, x).min((x, last - y)).min((last - y, last - x)).min((last - x, y));
            families.entry(family).or_default().push(sticker);
        }
        let mut labels = vec![0; costs.len()];
        for family in families.values() {
            let chosen = assignment(family.len(), |row, column| costs[family[row]][column % 6]);
            family.iter().zip(chosen).for_each(|(&sticker, column)| labels[sticker] = column % 6);
        }
        labels
    }

    fn misfit(&self) -> f32 {
        let stickers: f32 = self.costs().iter().zip(self.even_labels()).map(|(c, n)| c[n]).sum();
        stickers + self.gains.iter().map(|&gain| strangeness(gain)).sum::<f32>()
    }

    /// Moves the colours and the lights to suit a colour for each sticker.
    pub fn refit(&mut self, labels: &[usize]) {
        for _ in 0..2 {
            self.refit_shades(labels);
            self.gains = from_fn(|photo| self.gain(photo, labels));
        }
        self.refit_shades(labels);
    }

    fn refit_shades(&mut self, labels: &[usize]) {
        self.shades = from_fn(|colour| {
            let members = (0..labels.len()).filter(|&sticker| labels[sticker] == colour);
            Shade::of(&members.map(|sticker| self.balanced(sticker)).collect::<Vec<_>>())
        });
    }

    /// Weighted least squares, leaning to no gain.
    fn gain(&self, photo: usize, labels: &[usize]) -> Levels {
        let (mut exposure, mut total) = (0.0, 0.4);
        let (mut seen, mut expected) = ([0.4; 3], [0.4; 3]);
        for sticker in (0..labels.len()).filter(|&sticker| self.photo_of(sticker) == photo) {
            let shade = &self.shades[labels[sticker]];
            let weight = shade.weight(self.balanced(sticker));
            let is: Levels = from_fn(|k| self.stickers[sticker][k] / self.white[k] + 0.02);
            let ought = shade.levels().map(|level| level + 0.02);
            let scale = is.iter().sum::<f32>() / ought.iter().sum::<f32>();
            exposure += weight * scale.ln();
            total += weight;
            for k in 0..3 {
                let weight = weight * ought[k] / highest(ought).powi(2);
                seen[k] += weight * is[k] / scale;
                expected[k] += weight * ought[k];
            }
        }
        from_fn(|k| (exposure / total).exp() * seen[k] / expected[k])
    }

    /// A first guess at the lights: most faces have a sticker that is bright in each channel.
    fn gains_by_brightest(&self) -> [Levels; 6] {
        let brightest: [Levels; 6] = from_fn(|photo| {
            let face = &self.stickers[photo * self.side * self.side..][..self.side * self.side];
            from_fn(|k| face.iter().map(|sticker| sticker[k]).fold(0.05, f32::max))
        });
        let usual: Levels = from_fn(|k| median(brightest.map(|photo| photo[k])));
        brightest.map(|photo| {
            let gain: Levels = from_fn(|k| photo[k] / usual[k]);
            let exposure = median(gain);
            gain.map(|gain| gain.clamp(0.85 * exposure, 1.15 * exposure))
        })
    }

    /// Six stickers, each the least like those before it.
    fn far_apart(&self, first: usize) -> [Shade; 6] {
        let mut shades = [Shade::new(self.balanced(first)); 6];
        for next in 1..6 {
            let all = (0..self.stickers.len()).map(|sticker| self.balanced(sticker));
            let mut ranked: Vec<(f32, Levels)> = all
                .map(|one| (least(shades[..next].iter().map(|shade| shade.cost(tone(one)))), one))
                .collect();
            ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
            // The very furthest are strays.
            shades[next] = Shade::new(ranked[ranked.len() / 18].1);
        }
        shades
    }
}

/// What it costs to suppose that a photo's light differs so from the others'.
pub fn strangeness(gain: Levels) -> f32 {
    let logs = gain.map(f32::ln);
    let exposure = logs.iter().sum::<f32>() / 3.0;
    let tint: f32 = logs.iter().map(|log| ((log - exposure) / TINT_SPREAD).powi(2)).sum();
    (tint + (exposure / EXPOSURE_SPREAD).powi(2)) / 2.0
}

/// The colour of the light, going by the `count` stickers with the most of their weakest channel.
/// A cube without white gets a mild tint, not a strong one.
fn whitest(stickers: &[Levels], count: usize) -> Levels {
    let mut sorted = stickers.to_vec();
    sorted.sort_by(|a, b| least(*b).total_cmp(&least(*a)));
    let white: Levels = from_fn(|k| median(sorted[..count].iter().map(|sticker| sticker[k])));
    white.map(|level| level.max(0.55 * highest(white)).max(0.05))
}
