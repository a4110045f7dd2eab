//! Fits the moves that are bound to keys to the puzzle in play, so that one table suits all sizes.

use crate::cube::{Axis, Size};

/// How many layers a bound wide turn such as `Rw` takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WideDepth(usize);

impl Default for WideDepth {
    fn default() -> Self {
        Self(2)
    }
}

impl WideDepth {
    /// At least two, and otherwise never the whole puzzle.
    pub fn layers(self, size: Size) -> usize {
        self.within(size.longest_side())
    }

    pub fn deeper(self, size: Size) -> Self {
        Self(Self(self.layers(size) + 1).layers(size))
    }

    pub fn shallower(self, size: Size) -> Self {
        Self(Self(self.layers(size) - 1).layers(size))
    }

    fn within(self, layers: usize) -> usize {
        self.0.min(layers - 1).max(2)
    }

    /// The text of a `Moves` action, with this depth on wide turns that name none, and with `M`, `E`
    /// and `S` turning all the inner slices where no slice is in the middle.
    pub fn fit(self, moves: &str, size: Size) -> String {
        let mut fitted = String::new();
        for (index, letter) in moves.char_indices() {
            let (axis, face) = match letter {
                'R' | 'L' | 'M' => (Axis::X, 'L'),
                'U' | 'D' | 'E' => (Axis::Y, 'D'),
                'F' | 'B' | 'S' => (Axis::Z, 'F'),
                _ => {
                    fitted.push(letter);
                    continue;
                }
            };
            let layers = size.layers(axis);
            let (depth, has_middle) = (self.within(layers), layers % 2 == 1);
            let is_numbered = moves[..index].ends_with(|before: char| before.is_ascii_digit());
            let is_wide = moves[index + 1..].starts_with('w');
            fitted += &match ("MES".contains(letter), is_wide) {
                (true, false) if !has_middle && layers > 2 => format!(" 2-{}{face}w", layers - 1),
                (false, true) if !is_numbered && depth > 2 => format!(" {depth}{letter}"),
                _ => letter.to_string(),
            };
        }
        fitted
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::{Cube, Puzzle};
    use crate::notation;

    #[test]
    fn bound_moves_fit_the_size_and_the_depth() {
        for (size, depth, bound, meant) in [
            ("3", 2, "Rw M' [E, S2]", "Rw M' [E, S2]"),
            ("4", 2, "M", "2L 3L"),
            ("4", 2, "E' S2", "2U 3U 2F2 3F2"),
            ("5", 2, "M", "3L"),
            ("6", 4, "M'", "2R 3R 4R 5R"),
            ("6", 4, "Rw' (UwF)2 2Lw", "4Rw' 4Uw F 4Uw F Lw"),
            ("3", 4, "Rw", "Rw"),
            ("5x3x3", 4, "Rw Uw2", "4Rw Uw2"),
        ] {
            let size: Size = size.parse().unwrap();
            let after =
                |text: &str| Cube::solved(Puzzle::oriented(size)).after(notation::wca(text, size));
            assert!(after(&WideDepth(depth).fit(bound, size)) == after(meant), "{bound} on {size}");
        }
    }

    #[test]
    fn the_depth_stays_between_two_layers_and_all_but_one() {
        let size: Size = "5".parse().unwrap();
        let deepest = (0..9).fold(WideDepth::default(), |depth, _| depth.deeper(size));
        assert_eq!([deepest, deepest.shallower(size)].map(|depth| depth.layers(size)), [4, 3]);
        assert_eq!(WideDepth::default().shallower(size).layers(size), 2);
        assert_eq!(deepest.layers("1".parse().unwrap()), 2);
    }
}
