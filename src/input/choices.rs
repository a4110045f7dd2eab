//! The named choices of the View menu: windows, keys, theme and sticker colours.

use strum::{Display, EnumString, VariantArray};

use super::Rgb;
use super::values::not_a_choice;

/// A value of `-layout`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = String, parse_err_fn = not_a_choice::<Self>)]
pub enum Layout {
    /// A window for the net and one for the solid.
    Two,
    One,
}

/// A value of `-keys`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = String, parse_err_fn = not_a_choice::<Self>)]
pub enum KeyLayout {
    Standard,
    Speedcubing,
}

/// A value of `-theme`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = String, parse_err_fn = not_a_choice::<Self>)]
pub enum Theme {
    Light,
    Dark,
}

/// A value of `-scheme`: the colours of the faces.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = String, parse_err_fn = not_a_choice::<Self>)]
pub enum Scheme {
    /// The original's.
    Classic,
    /// Today's cubes: white on top, green in front, red on the right.
    Western,
    /// Western with blue and yellow swapped.
    Japanese,
    /// Western with cyan for green, and with red, orange and yellow far apart in lightness.
    Contrast,
}

impl Scheme {
    /// The initial of each face's colour.
    pub fn letters(self) -> [char; 6] {
        self.colours().map(|(name, _)| char::from(name.as_bytes()[0]))
    }

    /// The name and the colour of each face, in the order of `Face::ALL`. No two names have the
    /// same initial, and X knows them all, though only for `Classic` as exactly these colours.
    pub fn colours(self) -> [(&'static str, Rgb); 6] {
        let [white, orange, green, red, yellow, blue] = [
            ("White", 0xf7f7f4),
            ("Orange", 0xff8a1e),
            ("Green", 0x1fae54),
            ("Red", 0xd7262f),
            ("Yellow", 0xffdc26),
            ("Blue", 0x1c62d6),
        ];
        let colours = match self {
            Self::Classic => [
                ("Red", 0xff0000),
                ("Yellow", 0xffff00),
                ("White", 0xffffff),
                ("Green", 0x00ff00),
                ("Orange", 0xffa500),
                ("Blue", 0x0000ff),
            ],
            Self::Western => [white, orange, green, red, yellow, blue],
            Self::Japanese => [white, orange, green, red, blue, yellow],
            Self::Contrast => [
                ("White", 0xffffff),
                ("Orange", 0xe8790c),
                ("Cyan", 0x3cbcf0),
                ("Red", 0xa0122c),
                ("Yellow", 0xfff23c),
                ("Blue", 0x1a36d0),
            ],
        };
        colours.map(|(name, hex): (_, u32)| {
            (name, Rgb([16, 8, 0].map(|shift| ((hex >> shift) & 0xff) as u16 * 0x101)))
        })
    }
}

/// A whole look, chosen at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = String, parse_err_fn = not_a_choice::<Self>)]
pub enum Style {
    Original,
    Modern,
}

impl Style {
    fn pick<T>(self, original: T, modern: T) -> T {
        if self == Self::Original { original } else { modern }
    }

    pub fn title(self) -> &'static str {
        self.pick("Original look", "Modern look")
    }

    pub fn description(self) -> &'static str {
        self.pick("Two windows, in xrubik's own colours", "One dark window, in today's colours")
    }

    pub fn layout(self) -> Layout {
        self.pick(Layout::Two, Layout::One)
    }

    pub fn theme(self) -> Theme {
        self.pick(Theme::Light, Theme::Dark)
    }

    pub fn scheme(self) -> Scheme {
        self.pick(Scheme::Classic, Scheme::Western)
    }

    /// Top, front and right, as today's cubes are pictured; or as if nobody had chosen.
    pub fn view(self) -> Option<u8> {
        self.pick(None, Some(4))
    }
}

/// What the `Copy` command puts on the clipboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = String, parse_err_fn = not_a_choice::<Self>)]
pub enum Copied {
    Moves,
    Scramble,
    Facelets,
    Link,
}

#[cfg(test)]
mod tests {
    use super::*;

    type Matrix = [[f64; 3]; 3];

    const NORMAL: Matrix = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
    // What dichromats see, in linear light, by the method of Viénot, Brettel and Mollon.
    const PROTANOPIA: Matrix = [[0.112, 0.888, 0.0], [0.112, 0.888, 0.0], [0.004, -0.004, 1.0]];
    const DEUTERANOPIA: Matrix = [[0.293, 0.707, 0.0], [0.293, 0.707, 0.0], [-0.022, 0.022, 1.0]];

    fn times(matrix: Matrix, vector: [f64; 3]) -> [f64; 3] {
        matrix.map(|row| (0..3).map(|index| row[index] * vector[index]).sum())
    }

    fn cielab(Rgb(channels): Rgb, eye: Matrix) -> [f64; 3] {
        const TO_XYZ_OVER_WHITE: Matrix =
            [[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]];
        let linear = channels.map(|channel| (f64::from(channel) / 65535.0).powf(2.2));
        let [x, y, z] = times(TO_XYZ_OVER_WHITE, times(eye, linear)).map(f64::cbrt);
        [116.0 * y - 16.0, 500.0 * (x - y), 200.0 * (y - z)]
    }

    /// The distance in CIELAB between the two faces that look most alike.
    fn least_difference(scheme: Scheme, eye: Matrix) -> f64 {
        let seen = scheme.colours().map(|(_, rgb)| cielab(rgb, eye));
        let pairs = (0..6).flat_map(|one| (0..one).map(move |other| (seen[one], seen[other])));
        let distance = |(one, other): ([f64; 3], [f64; 3])| {
            (0..3).map(|index| (one[index] - other[index]).powi(2)).sum::<f64>().sqrt()
        };
        pairs.map(distance).fold(f64::INFINITY, f64::min)
    }

    #[test]
    fn the_contrast_scheme_keeps_all_faces_apart_for_red_green_colour_blindness() {
        for eye in [NORMAL, PROTANOPIA, DEUTERANOPIA] {
            let least = least_difference(Scheme::Contrast, eye);
            assert!(least > 30.0, "{least} for {eye:?}");
        }
        assert!(least_difference(Scheme::Classic, DEUTERANOPIA) < 20.0);
    }

    #[test]
    fn each_face_of_a_scheme_has_its_own_letter() {
        let letters = Scheme::VARIANTS.iter().map(|scheme| String::from_iter(scheme.letters()));
        assert_eq!(Vec::from_iter(letters), ["RYWGOB", "WOGRYB", "WOGRBY", "WOCRYB"]);
    }
}
