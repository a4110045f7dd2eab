//! Permutations of numbered points.

use std::ops::Deref;

/// Where a permutation keeps its images: an array where it must be fast, a vector where it is long.
pub trait Images: Clone + AsRef<[Self::Point]> + AsMut<[Self::Point]> {
    type Point: Copy + Into<usize>;

    fn point(index: usize) -> Self::Point;
}

impl<const N: usize> Images for [u8; N] {
    type Point = u8;

    fn point(index: usize) -> u8 {
        index as u8
    }
}

impl Images for Vec<u16> {
    type Point = u16;

    fn point(index: usize) -> u16 {
        index as u16
    }
}

/// Reads as a slice that holds, for each point, the point that it goes to.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Permutation<I>(I);

impl<const N: usize> Permutation<[u8; N]> {
    pub const IDENTITY: Self = {
        let mut images = [0; N];
        let mut point = 0;
        while point < N {
            images[point] = point as u8;
            point += 1;
        }
        Self(images)
    };

    /// From the images of the first points. The others stay.
    pub fn padded(images: impl IntoIterator<Item = usize>) -> Self {
        Self::from_steps(images.into_iter().enumerate())
    }

    /// From pairs of a point and its image. The others stay.
    pub fn from_steps(steps: impl IntoIterator<Item = (usize, usize)>) -> Self {
        let mut permutation = Self::IDENTITY;
        steps.into_iter().for_each(|(from, to)| permutation.0[from] = to as u8);
        permutation
    }
}

impl FromIterator<usize> for Permutation<Vec<u16>> {
    fn from_iter<T: IntoIterator<Item = usize>>(images: T) -> Self {
        Self(images.into_iter().map(|image| image as u16).collect())
    }
}

impl<I: Images> Permutation<I> {
    pub fn of(&self, point: I::Point) -> I::Point {
        self[point.into()]
    }

    pub fn then(&self, next: &Self) -> Self {
        let mut both = self.clone();
        both.0.as_mut().iter_mut().for_each(|image| *image = next.of(*image));
        both
    }

    pub fn inverse(&self) -> Self {
        let mut inverse = self.clone();
        for (from, &to) in self.iter().enumerate() {
            inverse.0.as_mut()[to.into()] = I::point(from);
        }
        inverse
    }

    /// The points that do not stay.
    pub fn moved(&self) -> impl Iterator<Item = I::Point> + '_ {
        let steps = self.iter().enumerate();
        steps.filter(|&(from, &to)| from != to.into()).map(|(from, _)| I::point(from))
    }

    /// Labels, one for each point, after each has gone with its point.
    pub fn carry(&self, labels: &[u8]) -> Vec<u8> {
        let mut carried = vec![0; labels.len()];
        for (&label, &to) in labels.iter().zip(self.iter()) {
            carried[to.into()] = label;
        }
        carried
    }
}

impl<I: Images> Deref for Permutation<I> {
    type Target = [I::Point];

    fn deref(&self) -> &Self::Target {
        self.0.as_ref()
    }
}

/// Whether a permutation of up to 32 points, given as the image of each, is odd.
pub fn is_odd(images: impl IntoIterator<Item = impl Into<usize>>) -> bool {
    let mut seen = 0u32;
    let mut inversions = 0;
    for image in images.into_iter().map(Into::<usize>::into) {
        inversions += (seen >> image).count_ones();
        seen |= 1 << image;
    }
    inversions % 2 == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn permutations_compose_from_left_to_right() {
        let cycle = Permutation::<[u8; 5]>::padded([1, 2, 0]);
        let swap = Permutation::from_steps([(2, 3), (3, 2)]);
        assert_eq!(*cycle.then(&swap), [1, 3, 0, 2, 4]);
        assert_eq!(cycle.then(&swap).carry(b"abcde"), swap.carry(&cycle.carry(b"abcde")));
        assert_eq!(cycle.then(&cycle.inverse()), Permutation::IDENTITY);
        assert!(swap.moved().eq([2, 3]));
    }
}
