//! Pruning tables: the distance to a goal from every combination of a few coordinates.
//!
//! A coordinate numbers the states of one aspect of a puzzle. A table is a grid with the last
//! coordinate along its rows, and is filled a row at a time, which keeps the work in the cache.

use super::{SearchControl, SolveError};

/// The distance of an entry from which no moves lead to the goal.
pub const UNREACHABLE: u8 = u8::MAX;

/// The state of a coordinate that each move leads to from each state.
pub struct Transitions {
    moves: usize,
    next: Vec<u16>,
}

impl Transitions {
    /// `next` holds the results of all moves from the first state, then from the second, and so on.
    pub fn new(moves: usize, next: Vec<u16>) -> Self {
        Self { moves, next }
    }

    pub fn states(&self) -> usize {
        self.next.len() / self.moves
    }

    #[inline]
    pub fn from(&self, state: usize) -> &[u16] {
        &self.next[state * self.moves..][..self.moves]
    }

    /// For each move, where it takes each state.
    pub fn by_move(&self) -> Vec<Vec<u16>> {
        let of = |turn| self.next.iter().skip(turn).step_by(self.moves).copied().collect();
        (0..self.moves).map(of).collect()
    }
}

/// Numbers the combinations of some coordinates, the last one fastest.
pub fn product_index(coordinates: &[&Transitions], states: impl Iterator<Item = usize>) -> usize {
    coordinates.iter().zip(states).fold(0, |index, (of, state)| index * of.states() + state)
}

/// The table over one or more coordinates, by [`product_index`]. Its goal is all that the `free`
/// moves make of the `seeds`.
pub fn product_distances(
    coordinates: &[&Transitions],
    seeds: &[usize],
    free: &[usize],
    control: &SearchControl,
) -> Result<Vec<u8>, SolveError> {
    let (last, others) = coordinates.split_last().expect("a table has a coordinate");
    let columns = last.by_move();
    let links = |mut row: usize, links: &mut Vec<RowLink>| {
        links.extend((0..last.moves).map(|turn| RowLink { turn, row: 0, symmetry: None }));
        let mut stride = 1;
        for other in others.iter().rev() {
            for (link, &next) in links.iter_mut().zip(other.from(row % other.states())) {
                link.row += stride * usize::from(next);
            }
            (row, stride) = (row / other.states(), stride * other.states());
        }
    };
    let rows = others.iter().map(|other| other.states()).product();
    Grid { rows, columns, symmetries: &[], links: &links, control }.distances(seeds, free)
}

/// Numbers the pairs of two coordinates up to symmetries that leave the goal and the set of moves
/// alone: the first is carried to the representative of its class, and the second goes with it.
pub struct Quotient {
    /// For each state of the first coordinate: its class, and a symmetry that takes the class's
    /// representative to it.
    classes: Vec<(u16, u8)>,
    /// All such symmetries, as bits.
    alternatives: Vec<u32>,
    representatives: Vec<usize>,
    columns: usize,
    /// For each symmetry, the state of the second coordinate that it takes to each state.
    undone: Vec<u16>,
}

impl Quotient {
    /// Each coordinate comes as its number of states, and the image of a state under a symmetry.
    pub fn new(
        symmetries: usize,
        (states, image): (usize, impl Fn(usize, usize) -> usize),
        (columns, column_image): (usize, impl Fn(usize, usize) -> usize),
    ) -> Self {
        let (mut classes, mut alternatives) = (vec![(0, 0); states], vec![0_u32; states]);
        let mut representatives = Vec::new();
        for state in 0..states {
            if alternatives[state] == 0 {
                for symmetry in 0..symmetries {
                    let image = image(state, symmetry);
                    classes[image] = (representatives.len() as u16, symmetry as u8);
                    alternatives[image] |= 1 << symmetry;
                }
                representatives.push(state);
            }
        }
        let mut undone = vec![0; symmetries * columns];
        for (symmetry, undone) in undone.chunks_mut(columns).enumerate() {
            (0..columns).for_each(|state| undone[column_image(state, symmetry)] = state as u16);
        }
        Self { classes, alternatives, representatives, columns, undone }
    }

    pub fn entries(&self) -> usize {
        self.representatives.len() * self.columns
    }

    #[inline]
    pub fn index(&self, first: usize, second: usize) -> usize {
        let (class, symmetry) = self.classes[first];
        let column = self.undone[usize::from(symmetry) * self.columns + second];
        usize::from(class) * self.columns + usize::from(column)
    }

    /// Like [`product_distances`], by [`Quotient::index`].
    pub fn distances(
        &self,
        [first, second]: [&Transitions; 2],
        seeds: &[usize],
        free: &[usize],
        control: &SearchControl,
    ) -> Result<Vec<u8>, SolveError> {
        // A symmetric representative has the same pair in several columns, and all must be filled.
        let links = |row: usize, links: &mut Vec<RowLink>| {
            for (turn, &next) in first.from(self.representatives[row]).iter().enumerate() {
                let row = self.classes[usize::from(next)].0.into();
                let symmetries = bits(self.alternatives[usize::from(next)]);
                links.extend(symmetries.map(|one| RowLink { turn, row, symmetry: Some(one) }));
            }
        };
        let symmetries: Vec<&[u16]> = self.undone.chunks(self.columns).collect();
        let (rows, columns) = (self.representatives.len(), second.by_move());
        let grid = Grid { rows, columns, symmetries: &symmetries, links: &links, control };
        grid.distances(seeds, free)
    }
}

/// The places of the bits that are set, lowest first.
pub fn bits(mut set: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}

/// The set, as bits, of the places below `count` that it includes.
pub fn bit_set(count: usize, includes: impl Fn(usize) -> bool) -> u32 {
    (0..count).map(|place| u32::from(includes(place)) << place).sum()
}

/// Where a move takes a row.
struct RowLink {
    turn: usize,
    row: usize,
    /// Applied to the column after the move.
    symmetry: Option<usize>,
}

struct Grid<'a> {
    rows: usize,
    /// For each move, where it takes each column.
    columns: Vec<Vec<u16>>,
    symmetries: &'a [&'a [u16]],
    links: &'a dyn Fn(usize, &mut Vec<RowLink>),
    control: &'a SearchControl,
}

impl Grid<'_> {
    fn distances(&self, seeds: &[usize], free: &[usize]) -> Result<Vec<u8>, SolveError> {
        let width = self.columns[0].len();
        let mut table = vec![UNREACHABLE; self.rows * width];
        let (mut waiting, mut links) = (seeds.to_vec(), Vec::new());
        seeds.iter().for_each(|&seed| table[seed] = 0);
        while let Some(entry) = waiting.pop() {
            self.control.check_cancelled()?;
            links.clear();
            (self.links)(entry / width, &mut links);
            for link in links.iter().filter(|link| free.contains(&link.turn)) {
                let next = link.row * width + self.follower(link)((entry % width) as u16);
                if std::mem::replace(&mut table[next], 0) != 0 {
                    waiting.push(next);
                }
            }
        }
        filled(table, |table, depth, backwards| self.deepen(table, depth, backwards))
    }

    /// Where a link takes each column.
    #[inline]
    fn follower(&self, link: &RowLink) -> impl Fn(u16) -> usize {
        let moved = &self.columns[link.turn][..];
        let undone = link.symmetry.map(|symmetry| self.symmetries[symmetry]);
        move |column| {
            let column = moved[usize::from(column)];
            undone.map_or(column, |undone| undone[usize::from(column)]).into()
        }
    }

    /// Marks the entries that lie one move beyond those at `depth`.
    fn deepen(&self, table: &mut [u8], depth: u8, backwards: bool) -> Result<(), SolveError> {
        let width = self.columns[0].len();
        let sought = if backwards { UNREACHABLE } else { depth };
        let (mut columns, mut links) = (vec![0; width], Vec::new());
        for row in 0..self.rows {
            let start = row * width;
            if !table[start..][..width].contains(&sought) {
                continue;
            }
            self.control.check_cancelled()?;
            // These loops keep an item by stepping past it, since a branch would be mispredicted.
            let mut listed = 0;
            for (column, &distance) in table[start..][..width].iter().enumerate() {
                columns[listed] = column as u16;
                listed += usize::from(distance == sought);
            }
            links.clear();
            (self.links)(row, &mut links);
            if !backwards {
                for link in &links {
                    let (target, follow) = (&mut table[link.row * width..], self.follower(link));
                    for &column in &columns[..listed] {
                        let entry = &mut target[follow(column)];
                        *entry = (*entry).min(depth + 1);
                    }
                }
                continue;
            }
            columns[..listed].iter().for_each(|&at| table[start + usize::from(at)] = depth + 1);
            for link in &links {
                let (target, follow) = (&table[link.row * width..], self.follower(link));
                for index in 0..std::mem::take(&mut listed) {
                    let column = columns[index];
                    columns[listed] = column;
                    listed += usize::from(target[follow(column)] != depth);
                }
            }
            columns[..listed].iter().for_each(|&at| table[start + usize::from(at)] = UNREACHABLE);
        }
        Ok(())
    }
}

/// Completes a table that has its goal marked. `deepen(table, depth, backwards)` marks the entries
/// that lie one move beyond those at `depth`.
pub fn filled(
    mut table: Vec<u8>,
    mut deepen: impl FnMut(&mut [u8], u8, bool) -> Result<(), SolveError>,
) -> Result<Vec<u8>, SolveError> {
    let mut unreached = table.len();
    for depth in 0..UNREACHABLE - 1 {
        let frontier = count(&table, depth);
        unreached -= frontier;
        if frontier == 0 || unreached == 0 {
            break;
        }
        // Late on it is less work to ask each entry that is left whether it has a neighbour.
        deepen(&mut table, depth, 2 * frontier > unreached)?;
    }
    Ok(table)
}

/// How many entries are at a distance. Summing in bytes lets the compiler use vector instructions.
fn count(table: &[u8], distance: u8) -> usize {
    let in_chunk = |chunk: &[u8]| {
        chunk.iter().fold(0_u8, |sum, &entry| sum.wrapping_add(u8::from(entry == distance)))
    };
    table.chunks(224).map(|chunk| usize::from(in_chunk(chunk))).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A dial that the two moves turn one notch either way.
    fn dial(notches: u16) -> Transitions {
        let next = (0..notches).flat_map(|at| [(at + 1) % notches, (at + notches - 1) % notches]);
        Transitions::new(2, next.collect())
    }

    #[test]
    fn dials_that_turn_together_are_as_far_from_zero_as_their_common_reading() {
        let dials = [&dial(3), &dial(4), &dial(10)];
        let table = product_distances(&dials, &[0], &[], &SearchControl::default()).unwrap();
        for reading in 0..60 {
            let index = product_index(&dials, [3, 4, 10].map(|of| reading % of).into_iter());
            assert_eq!(usize::from(table[index]), reading.min(60 - reading));
        }
        assert_eq!(count(&table, UNREACHABLE), 60);
    }

    #[test]
    fn free_moves_spread_the_goal() {
        let table = product_distances(&[&dial(2), &dial(4)], &[0], &[0], &SearchControl::default())
            .unwrap();
        assert_eq!((count(&table, 0), count(&table, UNREACHABLE)), (4, 4));
    }

    #[test]
    fn a_table_reduced_by_a_mirror_gives_the_same_distances() {
        let dials = [&dial(6), &dial(7)];
        let mirrored = |of: usize| (of, move |at, mirror| [at, (of - at) % of][mirror]);
        let quotient = Quotient::new(2, mirrored(6), mirrored(7));
        let reduced = quotient.distances(dials, &[0], &[], &SearchControl::default()).unwrap();
        let whole = product_distances(&dials, &[0], &[], &SearchControl::default()).unwrap();
        assert_eq!(reduced.len(), 4 * 7);
        assert!((0..42).all(|at| reduced[quotient.index(at / 7, at % 7)] == whole[at]));
    }
}
