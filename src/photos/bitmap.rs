//! Pixels in memory.

pub type Coordinates = [f32; 2];

/// A picture of at least one pixel: sRGB, row by row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    width: usize,
    height: usize,
    pixels: Vec<[u8; 3]>,
}

impl Bitmap {
    pub(super) fn from_fn(
        width: usize,
        height: usize,
        mut pixel: impl FnMut(usize, usize) -> [u8; 3],
    ) -> Self {
        let (width, height) = (width.max(1), height.max(1));
        let mut pixels = Vec::with_capacity(width * height);
        for y in 0..height {
            pixels.extend((0..width).map(|x| pixel(x, y)));
        }
        Self { width, height, pixels }
    }

    /// Averages squares of `factor` pixels a side. A pixel is grey or RGB, and any alpha is ignored.
    pub(super) fn shrunk(bytes: &[u8], (width, height): (usize, usize), factor: usize) -> Self {
        let channels = bytes.len() / (width * height);
        let [green, blue] = if channels < 3 { [0, 0] } else { [1, 2] };
        let (across, down) = (factor.min(width), factor.min(height));
        Self::from_fn(width / across, height / down, |x, y| {
            let mut sum = [0; 3];
            for row in y * down..(y + 1) * down {
                let run = &bytes[(row * width + x * across) * channels..][..across * channels];
                for pixel in run.chunks_exact(channels) {
                    sum[0] += usize::from(pixel[0]);
                    sum[1] += usize::from(pixel[green]);
                    sum[2] += usize::from(pixel[blue]);
                }
            }
            sum.map(|sum| (sum / (across * down)) as u8)
        })
    }

    pub(super) fn halved(&self) -> Self {
        Self::shrunk(self.pixels.as_flattened(), (self.width, self.height), 2)
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn pixels(&self) -> &[[u8; 3]] {
        &self.pixels
    }

    pub(super) fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        self.pixels[y * self.width + x]
    }

    pub(super) fn contains(&self, [x, y]: Coordinates) -> bool {
        (0.0..self.width as f32).contains(&x) && (0.0..self.height as f32).contains(&y)
    }

    /// The pixel under a point, or the nearest to it.
    pub(super) fn at(&self, [x, y]: Coordinates) -> [u8; 3] {
        self.pixel((x as usize).min(self.width - 1), (y as usize).min(self.height - 1))
    }
}
