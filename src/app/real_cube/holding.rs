//! The six ways of holding a cube that show its faces one after another.

use crate::cube::{Face, Rotation, Size, Spot, Turn};

/// Each face in its turn, and the roll that brings it to the front: clockwise about a face, so many
/// times, and in words. The sides come first, since they force most of the top and the bottom.
const ROLLS: [(Face, Face, usize, &str); 6] = [
    (Face::Front, Face::Up, 0, ""),
    (Face::Right, Face::Up, 1, "Turn the whole cube to the left."),
    (Face::Back, Face::Up, 1, "Turn the whole cube to the left again."),
    (Face::Left, Face::Up, 1, "Turn the whole cube to the left once more."),
    (Face::Up, Face::Left, 1, "Tip the top towards you."),
    (Face::Down, Face::Left, 2, "Tip it towards you twice."),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Holding(usize);

impl Holding {
    pub const ALL: [Self; 6] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5)];

    pub fn showing(face: Face) -> Self {
        Self::ALL.into_iter().find(|holding| holding.face() == face).unwrap_or_default()
    }

    pub fn face(self) -> Face {
        ROLLS[self.0].0
    }

    /// From 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.0 + 1).copied()
    }

    pub fn previous(self) -> Option<Self> {
        self.0.checked_sub(1).map(Self)
    }

    /// From the holding before, a quarter at a time: a half turn has no way for an arrow to point.
    pub fn rolls(self, size: Size) -> Vec<Turn> {
        let (_, about, times, _) = ROLLS[self.0];
        let quarter = Turn::from_face(size, about, 0..=size.longest_side() - 1, 1);
        quarter.map(|quarter| vec![quarter; times]).unwrap_or_default()
    }

    pub fn roll_in_words(self) -> &'static str {
        ROLLS[self.0].3
    }

    /// From the first holding.
    pub fn rotation(self, size: Size) -> Rotation {
        let rolls = Self::ALL[..=self.0].iter().flat_map(|holding| holding.rolls(size));
        Rotation::of(&Vec::from_iter(rolls))
    }

    /// The stickers in front, row by row as they are seen.
    pub fn spots(self, size: Size) -> Vec<Spot> {
        let back = self.rotation(size).inverse();
        size.spots_on(Face::Front).map(|spot| back.spot(size, spot)).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_roll_goes_the_way_that_its_words_say_and_brings_its_face() {
        let size = Size::STANDARD;
        for holding in Holding::ALL {
            let (words, rolls) = (holding.roll_in_words(), holding.rolls(size));
            let comes = if words.contains("towards you") { Face::Up } else { Face::Right };
            assert!(rolls.iter().all(|roll| roll.carry_face(comes) == Face::Front), "{words}");
            assert_eq!(rolls.len() == 2, words.contains("twice"));
            assert_eq!(holding.rotation(size).face(holding.face()), Face::Front);
        }
    }
}
