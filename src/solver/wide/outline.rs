//! The steps that reduce each size of cube: their turns, their goals and the pieces concerned.
//!
//! The steps at a *depth* use turns of at most that many layers. They work on the *ring* of centres
//! and the *wings* of edges that such a turn has in its innermost layer. Centres further out that
//! face the finished block are *bars*, and edge pieces further in are the wings' *reference*.

use super::feature::{FaceSide, OrbitSite, StickerOrbit};
use super::step::StepFrame;
use crate::cube::{Axis, Cube, Puzzle, Rotation, Size, Sticker, Turn};
use crate::solver::blocks::all_outer_blocks;

/// The turns that are left at some point of the reduction: by axis, the least angle in quarters
/// for the faces and for the wide turns, where 4 allows none.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Group {
    faces: [u8; 3],
    wide: [u8; 3],
}

const ALL: Group = Group { faces: [1, 1, 1], wide: [1, 1, 1] };
/// The left and right faces hold their own two colours.
const HALF_STAGED: Group = Group { wide: [1, 2, 2], ..ALL };
/// So does each pair of faces.
const STAGED: Group = Group { wide: [2, 2, 2], ..ALL };
/// Each edge has a high and a low wing, so that the wings make two *strands* of twelve.
const ORIENTED: Group = Group { faces: [2, 1, 1], ..STAGED };
/// The equator holds the same four edges in each strand.
const SLICED: Group = Group { faces: [2, 1, 2], ..STAGED };
/// Those four are paired, and the side centres stand in columns.
const COLUMNS: Group = Group { wide: [2, 4, 2], ..SLICED };
const REDUCED: Group = Group { faces: [4; 3], wide: [4; 3] };

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// Brings the colours of an axis to that axis, in the ring.
    Ring(Axis),
    /// Gives each bar those colours throughout, or not at all.
    Bars(Axis),
    /// `Ring` for the last two axes, and `Orient` in the same step.
    RingAndOrient,
    Orient,
    Slice,
    Columns,
    /// `Slice` and `Columns` in the same step.
    SliceAndColumns,
    Finish,
}

/// A step, before any work has gone into it.
#[derive(Clone, Copy)]
pub struct Outline {
    pub size: Size,
    depth: usize,
    pub aim: Aim,
}

/// For a cube with a side from 4 to 7.
pub fn outlines(size: Size) -> Vec<Outline> {
    use Aim::{Bars, Columns, Finish, Orient, Ring, RingAndOrient, Slice, SliceAndColumns};
    use Axis::{X, Y};
    let pass = |depth| [Orient, Slice, Columns, Finish].map(|aim| (depth, aim));
    let steps = match size.longest_side() {
        4 => vec![(2, Ring(X)), (2, RingAndOrient), (2, SliceAndColumns), (2, Finish)],
        5 => [&[(2, Ring(X)), (2, Ring(Y))], &pass(2)[..]].concat(),
        _ => {
            let staging = [X, Y].map(|axis| [(3, Ring(axis)), (3, Bars(axis)), (2, Ring(axis))]);
            [staging.as_flattened(), &pass(3), &pass(2)].concat()
        }
    };
    steps.into_iter().map(|(depth, aim)| Outline { size, depth, aim }).collect()
}

impl Outline {
    /// The step's turns, and the places among them of those that keep its goal.
    pub fn turns(self) -> (Vec<Turn>, Vec<usize>) {
        let (group, next) = self.groups();
        let mut turns = all_outer_blocks(self.size);
        turns.retain(|&turn| self.allows(group, turn));
        let free = (0..turns.len()).filter(|&place| self.allows(next, turns[place])).collect();
        (turns, free)
    }

    fn side(self) -> usize {
        self.size.longest_side()
    }

    /// If not, this is the middle of an even cube, where nothing tells which way is up.
    pub fn has_reference(self) -> bool {
        self.side() > 2 * self.depth
    }

    pub fn has_bars(self) -> bool {
        self.depth > 2
    }

    /// The outer steps of the larger cubes are those of the 5x5x5, and share its tables.
    pub fn name(self) -> String {
        let aim = match self.aim {
            Aim::Ring(Axis::X) => "first-ring",
            Aim::Ring(_) | Aim::RingAndOrient => "second-ring",
            Aim::Bars(Axis::X) => "first-bars",
            Aim::Bars(_) => "second-bars",
            Aim::Orient => "orient",
            Aim::Slice | Aim::SliceAndColumns => "slice",
            Aim::Columns => "columns",
            Aim::Finish => "finish",
        };
        format!("{}-{aim}", self.side().min(2 * self.depth + 1))
    }

    /// Its place among the stages of a solution.
    pub fn stage(self) -> usize {
        match self.aim {
            Aim::Ring(Axis::X) | Aim::Bars(Axis::X) => 0,
            Aim::Ring(_) | Aim::Bars(_) | Aim::RingAndOrient => 1,
            _ if self.has_bars() => 2,
            _ => 3,
        }
    }

    /// Those of the step and of its goal.
    fn groups(self) -> (Group, Group) {
        match self.aim {
            Aim::Ring(Axis::X) => (ALL, HALF_STAGED),
            Aim::Bars(Axis::X) => (HALF_STAGED, HALF_STAGED),
            Aim::Ring(_) => (HALF_STAGED, STAGED),
            Aim::Bars(_) => (STAGED, STAGED),
            Aim::RingAndOrient => (HALF_STAGED, ORIENTED),
            Aim::Orient => (STAGED, ORIENTED),
            Aim::Slice => (ORIENTED, SLICED),
            Aim::SliceAndColumns => (ORIENTED, COLUMNS),
            Aim::Columns => (SLICED, COLUMNS),
            Aim::Finish => (COLUMNS, REDUCED),
        }
    }

    /// While centres are sorted, wide turns short of the depth need only keep what is done.
    fn allows(self, group: Group, turn: Turn) -> bool {
        let shallow = match self.aim {
            Aim::Ring(Axis::X) | Aim::Bars(Axis::X) => ALL,
            Aim::Ring(_) | Aim::Bars(_) => HALF_STAGED,
            _ => group,
        };
        let angles = match turn.layers().count() {
            1 => group.faces,
            depth if depth < self.depth => shallow.wide,
            depth if depth == self.depth => group.wide,
            _ => return false,
        };
        turn.quarters().is_multiple_of(angles[turn.axis() as usize])
    }

    pub fn frames(self) -> Vec<StepFrame> {
        let rotation = |axis| Turn::whole(self.size, axis, 1);
        let homes = |rotation: Option<Turn>| rotation.map_or(Rotation::NONE, Turn::rotation);
        let tilted = |rotation| StepFrame { rotation, homes: homes(rotation) };
        let any_axis = [None, rotation(Axis::Y), rotation(Axis::Z)];
        let either_side = [None, rotation(Axis::X)];
        let is_innermost = self.depth == self.side() / 2;
        match self.aim {
            Aim::Ring(Axis::X) if !self.has_reference() => {
                let any_colours =
                    |rotation| any_axis.map(|to| StepFrame { rotation, ..tilted(to) });
                any_axis.map(any_colours).concat()
            }
            Aim::Ring(_) | Aim::RingAndOrient if !self.has_reference() => {
                either_side.map(|to| StepFrame { rotation: None, ..tilted(to) }).into()
            }
            Aim::Ring(Axis::X) if is_innermost => any_axis.map(tilted).into(),
            Aim::Orient => any_axis.map(tilted).into(),
            Aim::Slice | Aim::SliceAndColumns => either_side.map(tilted).into(),
            _ => vec![tilted(None)],
        }
    }

    /// The solved cube in each way that half turns can leave it held. A bar is done when it has one
    /// colour, so each comes with the 70 ways to share out the two colours of an axis among its bars.
    pub fn goals(self) -> Vec<Vec<Cube>> {
        let flips = Axis::ALL.map(|axis| Turn::whole(self.size, axis, 2));
        let flips = flips.into_iter().filter(|_| !self.has_reference());
        let bars: Vec<Vec<OrbitSite>> = (self.bars().into_iter())
            .flat_map(|orbit| Axis::ALL.map(|axis| self.on_axis(axis, &[orbit])))
            .collect();
        let patterns = (0..=u8::MAX).filter(|pattern| pattern.count_ones() == 4);
        let patterns = patterns.take(if self.has_bars() { 70 } else { 1 });
        let held = |flip: Option<Turn>| {
            let solved = Cube::solved(Puzzle::plain(self.size)).after(flip);
            let with_bars = |pattern: u8| {
                let mut cube = solved.clone();
                for (place, site) in bars.iter().flat_map(|sites| sites.iter().enumerate()) {
                    let face = site.spot.face.axis().face();
                    let colour = if pattern >> place & 1 == 1 { face } else { face.opposite() };
                    cube.set_sticker(site.spot, Sticker::plain(colour));
                }
                cube
            };
            patterns.clone().map(with_bars).collect()
        };
        [None].into_iter().chain(flips).map(held).collect()
    }

    /// The ring's corners, and the middles of its sides if it has them.
    pub fn ring(self) -> Vec<StickerOrbit> {
        let last = self.depth - usize::from(!self.has_reference());
        (self.depth - 1..=last).map(|along| StickerOrbit(self.depth - 1, along)).collect()
    }

    /// From one end of a bar to the other.
    pub fn bars(self) -> Vec<StickerOrbit> {
        (2..self.side() - 2)
            .filter(|_| self.has_bars())
            .map(|along| StickerOrbit(1, along))
            .collect()
    }

    pub fn wings(self, includes: impl Fn(FaceSide) -> bool) -> Vec<OrbitSite> {
        StickerOrbit(0, self.depth - 1).sites(self.size, includes)
    }

    /// The high wings, the low ones, and any reference.
    pub fn strands(self, includes: impl Fn(FaceSide) -> bool) -> Vec<Vec<OrbitSite>> {
        let high = |point: FaceSide| includes(point) && point.is_high();
        let low = |point: FaceSide| includes(point) && !point.is_high();
        [self.wings(high), self.wings(low)].into_iter().chain(self.reference(high)).collect()
    }

    pub fn reference(self, includes: impl Fn(FaceSide) -> bool) -> Option<Vec<OrbitSite>> {
        self.has_reference().then(|| StickerOrbit(0, self.depth).sites(self.size, includes))
    }

    pub fn on_axis(self, axis: Axis, orbits: &[StickerOrbit]) -> Vec<OrbitSite> {
        let sites = |orbit: &StickerOrbit| orbit.sites(self.size, |point| point.axis() == axis);
        orbits.iter().flat_map(sites).collect()
    }
}
