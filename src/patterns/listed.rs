//! The patterns of `resources/patterns.txt`, each written for a small cube and stretched to fit.

use std::ops::RangeInclusive;
use std::sync::LazyLock;

use crate::cube::{Size, Turn};
use crate::notation::{self, Dialect};

const LIST: &str = include_str!("../../resources/patterns.txt");

pub struct ListedPattern {
    pub name: &'static str,
    pub title: &'static str,
    shapes: Shapes,
    /// Of single layers, on [`Shapes::model`].
    turns: Vec<Turn>,
}

/// The sizes that a heading of the list stands for.
#[derive(Clone)]
enum Shapes {
    Cubes(RangeInclusive<usize>),
    EvenCubes(RangeInclusive<usize>),
    Blocks([RangeInclusive<usize>; 3]),
}

pub fn all() -> &'static [ListedPattern] {
    static ALL: LazyLock<Vec<ListedPattern>> =
        LazyLock::new(|| parse(LIST).expect("the list is built in, and tested"));
    &ALL
}

fn parse(list: &'static str) -> Option<Vec<ListedPattern>> {
    let (mut entries, mut heading) = (Vec::new(), None);
    for line in list.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some(words) = line.strip_prefix('[') {
            heading = Shapes::parse(words.strip_suffix(']')?);
            continue;
        }
        let fields: Vec<&str> = line.split('|').map(str::trim).collect();
        let ([name, title, moves], shapes) = (fields.try_into().ok()?, heading.clone()?);
        let turns = notation::parse(moves, Dialect::Wca, shapes.model()).ok()?;
        entries.push(ListedPattern { name, title, shapes, turns });
    }
    Some(entries)
}

impl ListedPattern {
    /// None if the pattern is not for this size.
    pub fn turns(&self, size: Size) -> Option<Vec<Turn>> {
        if !self.shapes.contains(size) {
            return None;
        }
        let stretched = |turn: &Turn| {
            let count = size.layers(turn.axis());
            let layers = match (&self.shapes, turn.layers().start()) {
                (Shapes::EvenCubes(_), 0) => 0..=count / 2 - 1,
                (Shapes::EvenCubes(_), _) => count / 2..=count - 1,
                (_, 0) => 0..=0,
                (_, 1) => 1..=count - 2,
                _ => count - 1..=count - 1,
            };
            Turn::new(size, turn.axis(), layers, turn.quarters().into())
        };
        self.turns.iter().map(stretched).collect()
    }
}

impl Shapes {
    fn parse(heading: &str) -> Option<Self> {
        let sides = |word: &str| {
            let least = word.trim_end_matches('+').parse().ok()?;
            Some(least..=if word.ends_with('+') { Size::MAX_SIDE } else { least })
        };
        match heading.split(' ').collect::<Vec<_>>()[..] {
            ["cube", side] => sides(side).map(Self::Cubes),
            ["even", side] => sides(side).map(Self::EvenCubes),
            [x, y, z] => Some(Self::Blocks([sides(x)?, sides(y)?, sides(z)?])),
            _ => None,
        }
    }

    fn contains(&self, size: Size) -> bool {
        match (self, size.cube_side()) {
            (Self::Cubes(sides), Some(side)) => sides.contains(&side),
            (Self::EvenCubes(sides), Some(side)) => sides.contains(&side) && side % 2 == 0,
            (Self::Blocks(sides), _) => {
                sides.iter().zip(size.sides()).all(|(all, side)| all.contains(&side))
            }
            _ => false,
        }
    }

    /// The cube that the moves are written for.
    fn model(&self) -> Size {
        match self {
            Self::EvenCubes(_) => Size::new([2; 3]).expect("that is a size"),
            _ => Size::STANDARD,
        }
    }
}
