//! Some orbits of a puzzle as one row of labelled points, which turns permute.

use super::word::{Letter, Word};
use crate::cube::{Cube, Puzzle, Rotation, Size, Turn};
use crate::solver::pieces::{Goal, Orbit, Permutation};

/// For each point, the point that its label goes to.
pub type RowPermutation = Permutation<Vec<u16>>;

/// A point's label is the first point of its orbit at which the solved puzzle has the same look.
/// So look-alikes share a label, and the labels of a solved puzzle do not depend on its colours.
pub struct Points {
    size: Size,
    orbits: Vec<Orbit>,
    /// Orbits of which only the parity counts. Each is two points, swapped when it is odd.
    parities: Vec<Orbit>,
    /// By [`Letter::index`].
    turns: Vec<RowPermutation>,
    /// The points that each of those moves.
    moved: Vec<Vec<u16>>,
    solved: Vec<u8>,
}

impl Points {
    pub fn new(size: Size, orbits: Vec<Orbit>, parities: Vec<Orbit>) -> Self {
        let mut points = Self {
            size,
            orbits,
            parities,
            turns: Vec::new(),
            moved: Vec::new(),
            solved: Vec::new(),
        };
        let mut turns = vec![Permutation::default(); Letter::COUNT];
        for letter in Letter::all(size) {
            turns[letter.index()] = points.permutation(letter.turn(size));
        }
        points.moved = turns.iter().map(|turn| turn.moved().collect()).collect();
        points.turns = turns;
        points.solved = points.labels(&Cube::solved(Puzzle::oriented(size)), Goal::standard(true));
        points
    }

    pub fn of_whole(puzzle: Puzzle) -> Self {
        Self::new(puzzle.size, Orbit::all(puzzle), Vec::new())
    }

    /// No fewer than the puzzle has positions: the ways of putting its pieces into their orbits.
    pub fn arrangements(&self) -> f64 {
        let mut labels = self.solved.as_slice();
        let mut count = 1.0;
        for orbit in &self.orbits {
            let pieces: Vec<&[u8]> = labels[..orbit.points()].chunks(orbit.twists()).collect();
            labels = &labels[orbit.points()..];
            for (place, piece) in pieces.iter().enumerate() {
                let alike = pieces[..=place].iter().filter(|other| other.contains(&piece[0]));
                count *= ((place + 1) * orbit.twists()) as f64 / alike.count() as f64;
            }
        }
        count / Rotation::all(self.size).len() as f64
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn len(&self) -> usize {
        self.solved.len()
    }

    pub fn solved(&self) -> &[u8] {
        &self.solved
    }

    /// The labels of a position that has the same pieces as `goal`.
    pub fn labels(&self, cube: &Cube, goal: Goal) -> Vec<u8> {
        self.parts(|orbit| labels(orbit, cube, goal)).concat()
    }

    pub fn turn(&self, letter: Letter) -> &RowPermutation {
        &self.turns[letter.index()]
    }

    /// Of any turn, a block included.
    pub fn permutation(&self, turn: Turn) -> RowPermutation {
        self.combined(|orbit| orbit.permutation(turn)[..orbit.points()].to_vec())
    }

    pub fn rotation(&self, rotation: Rotation) -> RowPermutation {
        self.combined(|orbit| {
            (0..orbit.points()).map(|p| orbit.rotated(p, rotation) as u8).collect()
        })
    }

    /// Whether a word and a turn do the same to the first `count` points in either order.
    pub fn commute(&self, count: usize, word: &Word, letter: Letter) -> bool {
        // Checking the points that the turn moves is enough: the word then keeps that set.
        let (turn, moved) = (self.turn(letter), &self.moved[letter.index()]);
        let end = |start| word.letters().fold(start, |point, letter| self.turn(letter).of(point));
        let mut moved = moved.iter().take_while(|&&point| usize::from(point) < count);
        moved.all(|&point| end(turn.of(point)) == turn.of(end(point)))
    }

    pub fn after(&self, labels: &[u8], word: &Word) -> Vec<u8> {
        let (mut labels, mut next) = (labels.to_vec(), vec![0; labels.len()]);
        for letter in word.letters() {
            for (&label, &to) in labels.iter().zip(self.turn(letter).iter()) {
                next[usize::from(to)] = label;
            }
            std::mem::swap(&mut labels, &mut next);
        }
        labels
    }

    fn combined(&self, images_of: impl Fn(&Orbit) -> Vec<u8>) -> RowPermutation {
        let mut combined = Vec::new();
        for part in self.parts(images_of) {
            let start = combined.len();
            combined.extend(part.into_iter().map(|image| start + usize::from(image)));
        }
        combined.into_iter().collect()
    }

    fn parts(&self, of: impl Fn(&Orbit) -> Vec<u8>) -> Vec<Vec<u8>> {
        let parity = |orbit: &Orbit| if orbit.swaps_oddly(&of(orbit)) { [1, 0] } else { [0, 1] };
        self.orbits.iter().map(&of).chain(self.parities.iter().map(|o| parity(o).into())).collect()
    }
}

/// For each look that is seen, the first point at which it is wanted.
pub fn labels(orbit: &Orbit, cube: &Cube, goal: Goal) -> Vec<u8> {
    let (seen, wanted) = (orbit.looks_on(cube), goal.looks(orbit));
    let label = |look| wanted.iter().position(|other| other == look);
    seen.iter().map(|look| label(look).expect("the goal has the same pieces") as u8).collect()
}
