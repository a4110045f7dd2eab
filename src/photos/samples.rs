//! Renders photos of a cube's face for the tests and the benchmark, so it needs nothing of the crate.

use rand_xoshiro::Xoshiro256PlusPlus;
use rand_xoshiro::rand_core::{Rng, SeedableRng};

pub type Paint = [u8; 3];

/// White, orange, green, red, yellow, blue.
pub const WESTERN: [Paint; 6] =
    [[235, 235, 230], [245, 115, 25], [25, 160, 75], [190, 25, 35], [240, 215, 35], [20, 70, 185]];

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Plastic {
    Black,
    White,
    Stickerless,
}

/// The conditions of a set of photos. Each photo draws its own angle, light and clutter.
#[derive(Clone, Copy, Debug)]
pub struct Studio {
    pub width: usize,
    pub height: usize,
    pub plastic: Plastic,
    /// The face's share of the height.
    pub fill: f32,
    /// The most by which the cube faces away from the camera, in radians about each axis.
    pub tilt: f32,
    /// The colour of the light.
    pub cast: [f32; 3],
    /// How far a highlight goes towards white.
    pub glare: f32,
    pub noise: f32,
    /// On the middle sticker, if that is of the first colour.
    pub logo: bool,
    pub fingers: bool,
    /// Whether a grid of grey keys lies behind.
    pub keyboard: bool,
}

impl Studio {
    pub const PLAIN: Self = Self {
        width: 240,
        height: 180,
        plastic: Plastic::Black,
        fill: 0.6,
        tilt: 0.15,
        cast: [1.0; 3],
        glare: 0.0,
        noise: 3.0,
        logo: false,
        fingers: false,
        keyboard: false,
    };

    /// RGB bytes. `face` has the place in `paints` of each sticker, row by row.
    pub fn shoot(&self, face: &[usize], paints: &[Paint; 6], seed: u64) -> Vec<u8> {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut any = move || (random.next_u64() >> 40) as f32 / (1 << 23) as f32 - 1.0;
        let paints = paints.map(|paint| paint.map(f32::from));
        let exposure = 0.88 + 0.15 * any();
        let light = self.cast.map(|cast| cast * exposure * (1.0 + 0.04 * any()));
        let slack = (0.5 - 0.75 * self.fill).max(0.0);
        let scene = Set {
            studio: self,
            face,
            paints,
            middle: [slack * any(), slack * any()],
            angles: [3.2 * any(), self.tilt * any(), self.tilt * any()].map(f32::sin_cos),
            highlight: [0.4 * any(), 0.4 * any()],
            slope: [0.2 * any(), 0.2 * any()],
            clutter: (0..14).map(|_| std::array::from_fn(|_| any())).collect(),
        };
        // Small pictures need smooth edges.
        let offsets: &[f32] = if self.height < 1000 { &[0.25, 0.75] } else { &[0.5] };
        let mut bytes = Vec::with_capacity(3 * self.width * self.height);
        for n in 0..self.width * self.height {
            let [x, y] = [(n % self.width, self.width), (n / self.width, self.height)]
                .map(|(place, length)| place as f32 - length as f32 / 2.0);
            let mut sum = [0.0; 3];
            for offset in offsets {
                let seen = scene.at([x + offset, y + offset].map(|part| part / self.height as f32));
                (0..3).for_each(|k| sum[k] += seen[k] * light[k] / offsets.len() as f32);
            }
            bytes.extend(sum.map(|level| (level + self.noise * any()) as u8));
        }
        bytes
    }

    pub fn png(&self, rgb: &[u8]) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.width as u32, self.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fastest);
        encoder.write_header().unwrap().write_image_data(rgb).unwrap();
        file
    }

    /// `orientation` is EXIF's, and only labels the pixels.
    pub fn jpeg(&self, rgb: &[u8], progressive: bool, orientation: u8) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = jpeg_encoder::Encoder::new(&mut file, 89);
        encoder.set_progressive(progressive);
        let tag = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
        encoder.add_app_segment(1, &[&tag[..], &[orientation], &[0; 6]].concat()).unwrap();
        let (width, height) = (self.width as u16, self.height as u16);
        encoder.encode(rgb, width, height, jpeg_encoder::ColorType::Rgb).unwrap();
        file
    }
}

struct Set<'a> {
    studio: &'a Studio,
    face: &'a [usize],
    paints: [[f32; 3]; 6],
    middle: [f32; 2],
    /// The sine and cosine of the roll, the pitch and the yaw.
    angles: [(f32, f32); 3],
    highlight: [f32; 2],
    /// Of the light across the face.
    slope: [f32; 2],
    /// Boxes: a place, a size and a colour.
    clutter: Vec<[f32; 7]>,
}

impl Set<'_> {
    /// The colour at a point, measured in heights from the middle of the picture.
    fn at(&self, point: [f32; 2]) -> [f32; 3] {
        const DISTANCE: f32 = 3.0;
        let [x, y] = [0, 1].map(|k| (point[k] - self.middle[k]) / self.studio.fill);
        if self.face.is_empty() || x * x + y * y > 1.2 {
            return self.background(point);
        }
        let turned = |mut v: [f32; 3]| {
            for (k, (sine, cosine)) in self.angles.into_iter().enumerate() {
                let next = (k + 1) % 3;
                (v[k], v[next]) = (cosine * v[k] - sine * v[next], sine * v[k] + cosine * v[next]);
            }
            v
        };
        let (eye, ray) = (turned([0.0, 0.0, -DISTANCE - 0.5]), turned([x, y, DISTANCE]));
        for axis in [2, 0, 1] {
            let reach = (0.5_f32.copysign(eye[axis]) - eye[axis]) / ray[axis];
            let [u, v] = [1, 2].map(|k| eye[(axis + k) % 3] + reach * ray[(axis + k) % 3]);
            let is_finger = |end: f32| ((u - end) / 2.5).hypot(v - 0.3 * end) < 0.11;
            if axis == 2 && self.studio.fingers && (is_finger(0.67) || is_finger(-0.67)) {
                return [215.0, 150.0, 120.0].map(|level| level * (1.0 - 0.3 * v.abs()));
            }
            if eye[axis].abs() > 0.5 && u.abs() < 0.5 && v.abs() < 0.5 {
                return self.surface([u, v], axis == 2);
            }
        }
        self.background(point)
    }

    fn surface(&self, [u, v]: [f32; 2], is_front: bool) -> [f32; 3] {
        let side = self.face.len().isqrt();
        let [x, y] = [u, v].map(|part| (part + 0.5) * side as f32);
        let place = (y as usize).min(side - 1) * side + (x as usize).min(side - 1);
        let colour = if is_front { self.face[place] } else { (place * place + place / 2) % 6 };
        let [dx, dy] = [x, y].map(|part| part.fract() - 0.5);
        let rounded = (dx.abs() - 0.3).max(0.0).hypot((dy.abs() - 0.3).max(0.0)) + 0.3;
        let has_logo = self.studio.logo && colour == 0 && place == side / 2 * (side + 1);
        let paint = match self.studio.plastic {
            Plastic::Black if rounded > 0.43 => [18.0; 3],
            Plastic::White if rounded > 0.485 => [130.0; 3],
            Plastic::White if rounded > 0.42 => [225.0; 3],
            Plastic::Stickerless if rounded > 0.52 => [25.0; 3],
            Plastic::Stickerless if rounded > 0.48 => self.paints[colour].map(|level| 0.65 * level),
            _ if has_logo && dx.hypot(dy) < 0.3 && (8.0 * (dx + dy)).rem_euclid(2.0) < 1.0 => {
                [30.0, 60.0, 170.0]
            }
            _ => self.paints[colour],
        };
        let shade = if is_front { 1.0 + self.slope[0] * u + self.slope[1] * v } else { 0.7 };
        let off = (u - self.highlight[0]).hypot(v - self.highlight[1]) / 0.12;
        let glare = self.studio.glare / (1.0 + off * off).powi(2);
        paint.map(|level| level * shade * (1.0 - glare) + 290.0 * glare)
    }

    fn background(&self, [x, y]: [f32; 2]) -> [f32; 3] {
        if self.studio.keyboard && y < 0.1 {
            let is_key = [x, y].iter().all(|part| (9.0 * part).rem_euclid(1.0) < 0.8);
            return if is_key { [60.0; 3] } else { [170.0; 3] };
        }
        let covers = |thing: &&[f32; 7]| {
            (x - 0.7 * thing[0]).abs() < 0.1 + 0.08 * thing[2]
                && (y - 0.5 * thing[1] + 0.3 * thing[0] * x).abs() < 0.1 + 0.08 * thing[3]
        };
        match self.clutter.iter().find(covers) {
            Some(thing) => [4, 5, 6].map(|k| 125.0 + 100.0 * thing[k]),
            None => [150.0, 110.0, 75.0].map(|level| level + 10.0 * (90.0 * y + 9.0 * x * x).sin()),
        }
    }
}
