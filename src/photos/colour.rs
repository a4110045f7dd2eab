//! Measures of colour that change little with the light.

use super::costs::median;

/// Red, green and blue as a camera gives them, with white at about 1.
pub type Levels = [f32; 3];

pub fn levels(rgb: [u8; 3]) -> Levels {
    rgb.map(|channel| f32::from(channel) / 255.0)
}

pub fn highest([red, green, blue]: Levels) -> f32 {
    red.max(green).max(blue)
}

pub fn brightness(rgb: [u8; 3]) -> f32 {
    f32::from(rgb[0].max(rgb[1]).max(rgb[2])) / 255.0
}

/// From 0 to nearly 1. Dark colours get less, since their tint is mostly noise.
pub fn saturation([red, green, blue]: [u8; 3]) -> f32 {
    let high = red.max(green).max(blue);
    f32::from(high - red.min(green).min(blue)) / (f32::from(high) + 30.0)
}

/// The greatest change of a channel, relative to the brightness of the first colour.
pub fn difference(a: [u8; 3], b: [u8; 3]) -> f32 {
    let change = a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]));
    f32::from(change) / (f32::from(a[0].max(a[1]).max(a[2])) + 50.0)
}

/// A place on the hexagon of hues, with grey in its middle, and the logarithm of the brightness.
pub fn tone(colour @ [red, green, blue]: Levels) -> [f32; 3] {
    let scale = highest(colour) + 0.06;
    [(red - (green + blue) / 2.0) / scale, 0.866 * (green - blue) / scale, scale.ln()]
}

/// How the stickers of one colour look: a middle, and a spread in saturation, hue and brightness.
#[derive(Clone, Copy, Debug)]
pub struct Shade {
    levels: Levels,
    tone: [f32; 3],
    /// The direction of more saturation.
    outwards: [f32; 2],
    spread: [f32; 3],
}

impl Shade {
    /// Glare lowers the saturation and shadow the brightness, but neither moves the hue.
    const USUAL_SPREAD: [f32; 3] = [0.075, 0.045, 0.16];
    /// How many stickers' worth of trust the usual spread gets.
    const TRUST: f32 = 8.0;

    pub fn new(levels: Levels) -> Self {
        let tone @ [x, y, _] = tone(levels);
        let (sine, cosine) = y.atan2(x).sin_cos();
        let mut spread = Self::USUAL_SPREAD;
        if x.hypot(y) < 0.25 {
            spread[..2].fill(0.06);
        }
        Self { levels, tone, outwards: [cosine, sine], spread }
    }

    /// Strays, such as a sticker under a finger, count for little.
    pub fn of(stickers: &[Levels]) -> Self {
        let rough = Self::new([0, 1, 2].map(|k| median(stickers.iter().map(|s| s[k]))));
        let weights: Vec<f32> = stickers.iter().map(|&sticker| rough.weight(sticker)).collect();
        let total: f32 = weights.iter().sum();
        let sum = |of: &dyn Fn(Levels) -> f32| -> f32 {
            stickers.iter().zip(&weights).map(|(&sticker, weight)| weight * of(sticker)).sum()
        };
        let mut shade = Self::new([0, 1, 2].map(|k| sum(&|sticker| sticker[k]) / total));
        shade.spread = [0, 1, 2].map(|k| {
            let seen = sum(&|sticker| shade.offsets(tone(sticker))[k].powi(2));
            ((seen + Self::TRUST * shade.spread[k].powi(2)) / (total + Self::TRUST)).sqrt()
        });
        shade
    }

    /// The same middle, for stickers that are expected to stray further.
    pub fn widened(self, factor: f32) -> Self {
        Self { spread: self.spread.map(|spread| spread * factor), ..self }
    }

    pub fn levels(&self) -> Levels {
        self.levels
    }

    fn offsets(&self, tone: [f32; 3]) -> [f32; 3] {
        let (x, y, [cosine, sine]) =
            (tone[0] - self.tone[0], tone[1] - self.tone[1], self.outwards);
        [x * cosine + y * sine, y * cosine - x * sine, tone[2] - self.tone[2]]
    }

    fn squared_distance(&self, tone: [f32; 3]) -> f32 {
        let ([a, b, c], spread) = (self.offsets(tone), self.spread);
        (a / spread[0]).powi(2) + (b / spread[1]).powi(2) + (c / spread[2]).powi(2)
    }

    /// How much a sticker should count in an average, up to 1.
    pub fn weight(&self, sticker: Levels) -> f32 {
        1.0 / (1.0 + self.squared_distance(tone(sticker)) / 12.0)
    }

    /// The negative log likelihood of a tone, by Student's t, whose long tails allow for strays.
    pub fn cost(&self, tone: [f32; 3]) -> f32 {
        let width: f32 = (0..3).map(|k| self.spread[k] / Self::USUAL_SPREAD[k]).product();
        3.5 * (1.0 + self.squared_distance(tone) / 4.0).ln() + width.ln()
    }
}
