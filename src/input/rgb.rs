//! A colour as X gives it.

/// Red, green and blue, from 0 to 65535.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rgb(pub [u16; 3]);

impl Rgb {
    /// The nearest in the 6x6x6 cube of a terminal's 256 colours.
    pub fn on_terminal(self) -> u8 {
        const LEVELS: [u16; 6] = [0, 95, 135, 175, 215, 255];
        let nearest = |channel: u16| (0..6).min_by_key(|&step| LEVELS[step].abs_diff(channel >> 8));
        let [red, green, blue] = self.0.map(|channel| nearest(channel).unwrap_or(0) as u8);
        16 + 36 * red + 6 * green + blue
    }
}
