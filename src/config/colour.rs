//! The spellings of a colour that the X server does not know: numbers, and Xt's two defaults.

use itertools::Itertools;

use crate::input::Rgb;

/// The white of sRGB (D65), as CIE 1976 u' and v'.
const WHITE: [f64; 2] = [0.1978, 0.4683];

/// None leaves it to the server, which knows colours by name.
pub fn parse(spelling: &str) -> Option<Rgb> {
    let spelling = spelling.trim().to_ascii_lowercase();
    match spelling.as_str() {
        "xtdefaultforeground" => return Some(Rgb([0; 3])),
        "xtdefaultbackground" => return Some(Rgb([u16::MAX; 3])),
        _ => {}
    }
    if let Some(digits) = spelling.strip_prefix('#') {
        return shifted(digits);
    }
    let (space, numbers) = spelling.split_once(':')?;
    if space == "rgb" {
        return three(numbers, scaled).map(Rgb);
    }
    let finite = |text: &str| text.parse().ok().filter(|number: &f64| number.is_finite());
    let [a, b, c] = three(numbers, finite)?;
    let xyz = match space {
        "rgbi" if [a, b, c].iter().all(|part| (0.0..=1.0).contains(part)) => {
            return Some(from_intensities([a, b, c]));
        }
        "ciexyz" => [a, b, c],
        "ciexyy" => [a * c / b, c, (1.0 - a - b) * c / b],
        "cieuvy" => from_uvy([a, b], c),
        "cielab" => from_lab(a, b, c),
        "cieluv" => from_offset([b, c].map(|part| part / (13.0 * a)), a),
        "tekhvc" => from_hvc(a, b, c),
        _ => return None,
    };
    Some(from_xyz(xyz))
}

fn three<T>(numbers: &str, parse: impl Fn(&str) -> Option<T>) -> Option<[T; 3]> {
    let [a, b, c] = numbers.split('/').map(parse).collect_array()?;
    Some([a?, b?, c?])
}

fn hexadecimal(digits: &str) -> Option<u32> {
    let valid = digits.len() <= 4 && digits.bytes().all(|byte| byte.is_ascii_hexdigit());
    u32::from_str_radix(digits, 16).ok().filter(|_| valid)
}

/// After `#`, the digits are the high bits: `#f00` is 0xf000.
fn shifted(digits: &str) -> Option<Rgb> {
    let width = digits.len() / 3;
    let parts = [digits.get(..width)?, digits.get(width..2 * width)?, digits.get(2 * width..)?];
    let channel = |part: &str| {
        let value = hexadecimal(part).filter(|_| part.len() == width)?;
        Some((value << (16 - 4 * width)) as u16)
    };
    Some(Rgb([channel(parts[0])?, channel(parts[1])?, channel(parts[2])?]))
}

/// After `rgb:`, they are a fraction: `f` is 0xffff.
fn scaled(digits: &str) -> Option<u16> {
    Some((hexadecimal(digits)? * 0xffff / ((1 << (4 * digits.len())) - 1)) as u16)
}

/// From linear light; what a screen cannot show is clipped.
fn from_intensities(intensities: [f64; 3]) -> Rgb {
    let encode = |light: f64| {
        if light <= 0.003_130_8 { 12.92 * light } else { 1.055 * light.powf(1.0 / 2.4) - 0.055 }
    };
    // The cast saturates, and takes the NaN that black gives in some spaces to 0.
    Rgb(intensities.map(|light| (encode(light) * 65535.0).round() as u16))
}

fn from_xyz([x, y, z]: [f64; 3]) -> Rgb {
    from_intensities([
        3.2406 * x - 1.5372 * y - 0.4986 * z,
        -0.9689 * x + 1.8758 * y + 0.0415 * z,
        0.0557 * x - 0.2040 * y + 1.0570 * z,
    ])
}

fn from_uvy([u, v]: [f64; 2], y: f64) -> [f64; 3] {
    [y * 9.0 * u / (4.0 * v), y, y * (12.0 - 3.0 * u - 20.0 * v) / (4.0 * v)]
}

/// Undoes the cube root by which CIE lightness, from 0 to 100, follows the eye.
fn luminance(lightness: f64) -> f64 {
    if lightness > 8.0 { ((lightness + 16.0) / 116.0).powi(3) } else { lightness / 903.3 }
}

fn from_lab(lightness: f64, a: f64, b: f64) -> [f64; 3] {
    let [x, _, z] = from_uvy(WHITE, 1.0);
    let shifted = |by: f64| luminance(lightness + 116.0 * by);
    [x * shifted(a / 500.0), shifted(0.0), z * shifted(-b / 200.0)]
}

/// From a chromaticity given as its distance from white.
fn from_offset([u, v]: [f64; 2], lightness: f64) -> [f64; 3] {
    from_uvy([WHITE[0] + u, WHITE[1] + v], luminance(lightness))
}

/// Tektronix's hue is the angle about white, in degrees from its "best red".
fn from_hvc(hue: f64, value: f64, chroma: f64) -> [f64; 3] {
    const BEST_RED: [f64; 2] = [0.7127, 0.4931];
    const CHROMA_SCALE: f64 = 7.50725;
    let angle = hue.to_radians() + (BEST_RED[1] - WHITE[1]).atan2(BEST_RED[0] - WHITE[0]);
    let distance = chroma / (value * CHROMA_SCALE);
    from_offset([distance * angle.cos(), distance * angle.sin()], value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn digits_are_shifted_after_a_hash_and_scaled_after_rgb() {
        for (spelling, expected) in [
            ("#f08", [0xf000, 0, 0x8000]),
            ("#AEB2C3 ", [0xae00, 0xb200, 0xc300]),
            ("#123456789", [0x1230, 0x4560, 0x7890]),
            ("#0123456789ab", [0x0123, 0x4567, 0x89ab]),
            ("RGB:f/80/1234", [0xffff, 0x8080, 0x1234]),
            ("rgbi:1/0/1.0", [0xffff, 0, 0xffff]),
            ("XtDefaultForeground", [0; 3]),
            ("XtDefaultBackground", [0xffff; 3]),
        ] {
            assert_eq!(parse(spelling), Some(Rgb(expected)), "{spelling}");
        }
    }

    #[test]
    fn a_terminal_gets_the_nearest_of_its_colours() {
        let number = |spelling| parse(spelling).unwrap().on_terminal();
        assert_eq!(["#000", "#fff", "#ff8a1e", "#1c62d6"].map(number), [16, 231, 208, 26]);
    }

    #[test]
    fn each_colour_space_finds_srgb_red_and_black() {
        let bytes = |spelling| parse(spelling).unwrap().0.map(|channel| channel >> 8);
        for (red, black) in [
            ("CIEXYZ:0.4124/0.2126/0.0193", "CIEXYZ:0/0/0"),
            ("CIExyY:0.64/0.33/0.2126", "CIExyY:0/0/0"),
            ("CIEuvY:0.4507/0.5229/0.2126", "CIEuvY:0/0/0"),
            ("CIELab:53.24/80.09/67.20", "CIELab:0/0/0"),
            ("CIELuv:53.24/175.01/37.76", "CIELuv:0/0/0"),
            ("TekHVC:9.42/53.24/103.4", "TekHVC:0/0/0"),
        ] {
            assert!(matches!(bytes(red), [254..=255, 0..=2, 0..=2]), "{red}: {:?}", bytes(red));
            assert_eq!(bytes(black), [0; 3], "{black}");
        }
    }

    #[test]
    fn names_and_malformed_numbers_are_left_to_the_server() {
        let spellings = "red # #ff #ffff #ggg #+1+1+1 #éé #fffffffffffffff rgb:1/2 rgb:1/2/3/4 \
            rgb://1 rgb:12345/0/0 rgbi:2/0/0 CIEXYZ:nan/0/0 hsv:0/0/0";
        for spelling in spellings.split(' ') {
            assert_eq!(parse(spelling), None, "{spelling}");
        }
    }
}
