//! How each step is searched: the tables that guide it, their weights, and the width of its beam.
//!
//! The figures were tuned on random cubes. A step's score is a weighted sum of a power of each
//! distance, with weights in tenths and powers in halves.

use itertools::Itertools;

use super::feature::{FaceSide, Labels, StickerOrbit};
use super::outline::{Aim, Outline};
use super::step::{BeamEffort, Builder, ReductionStep};
use crate::cube::Axis;

/// All of a step but the distances in its tables.
pub fn step(outline: Outline) -> ReductionStep {
    let (turns, free) = outline.turns();
    let step = ReductionStep {
        name: outline.name(),
        stage: outline.stage(),
        turns,
        free,
        frames: outline.frames(),
        follows_core: outline.aim == Aim::Orient && outline.has_reference(),
        coordinates: Vec::new(),
        terms: Vec::new(),
        fixed_terms: 0,
        effort: effort(outline),
        sieved_wings: Vec::new(),
    };
    let mut plan =
        StepPlanner { outline, builder: Builder::new(step, outline.size, outline.goals()) };
    match outline.aim {
        Aim::Ring(axis) => plan.sort_ring(axis),
        Aim::Bars(axis) => plan.match_bars(axis, 10, false),
        Aim::RingAndOrient => plan.sort_and_orient(),
        Aim::Orient => plan.orient(),
        Aim::Slice | Aim::SliceAndColumns => plan.slice(),
        Aim::Columns => plan.columns(),
        Aim::Finish => plan.finish(),
    }
    plan.builder.step
}

fn effort(outline: Outline) -> BeamEffort {
    let is_hardest = outline.has_bars() && outline.has_reference();
    let (width, intake, patience, variety) = match outline.aim {
        Aim::Ring(_) if outline.has_bars() => (6000, 1000, 16, 1),
        Aim::Ring(Axis::X) if outline.has_reference() => (10_000, 1500, 16, 1),
        Aim::Ring(_) => (6000, 1500, 16, 1),
        Aim::Bars(_) if is_hardest => (27_000, 2000, 20, 1),
        Aim::Bars(_) => (9000, 2000, 20, 1),
        Aim::RingAndOrient => (0, 10_000, 12, 1),
        Aim::Orient if is_hardest => (18_000, 200, 10, 5),
        Aim::Orient => (10_000, 240, 9, 1),
        Aim::Slice if outline.has_bars() => (8000, 450, 14, 10),
        Aim::Slice => (12_000, 600, 12, 5),
        Aim::SliceAndColumns => (15_000, 2000, 12, 1),
        Aim::Columns if outline.has_bars() => (12_000, 1500, 16, 50),
        Aim::Columns => (6000, 3000, 14, 1),
        Aim::Finish if is_hardest => (18_000, 1500, 28, 300),
        Aim::Finish if !outline.has_reference() => (20_000, 6000, 20, 20),
        Aim::Finish => (20_000, 2400, 20, 20),
    };
    BeamEffort { width, intake, patience, variety }
}

const SIDES: [Axis; 2] = [Axis::X, Axis::Z];

struct StepPlanner {
    outline: Outline,
    builder: Builder,
}

impl StepPlanner {
    /// One coordinate for some orbits of centres on an axis.
    fn centres(&mut self, axis: Axis, orbits: &[StickerOrbit]) -> usize {
        self.builder.listed(self.outline.on_axis(axis, orbits), Labels::Positive)
    }

    /// One coordinate for each.
    fn centres_apart(&mut self, axis: Axis, orbits: &[StickerOrbit]) -> Vec<usize> {
        orbits.iter().map(|&orbit| self.centres(axis, &[orbit])).collect()
    }

    fn colour_mask(&mut self, axis: Axis, orbit: StickerOrbit) -> usize {
        self.builder.mask(orbit.sites(self.outline.size, |_| true), Labels::OnAxis(axis))
    }

    /// Where the top and bottom colours are, once the left and right ones are sorted.
    fn unsorted_centres(&mut self, orbit: StickerOrbit) -> usize {
        let sites = orbit.sites(self.outline.size, |point| point.axis() != Axis::X);
        self.builder.listed(sites, Labels::OnAxis(Axis::Y))
    }

    /// Only wide quarter turns change it, so the last step that has those must make it even.
    fn wing_parity(&mut self) -> usize {
        self.builder.listed(self.outline.wings(|_| true), Labels::WingParity)
    }

    /// Tables for the ring and the bars of an axis. Returns the ring's coordinates.
    ///
    /// The five orbits of the 7x7x7 are taken three at a time. The ends of the bars obey a law
    /// together, and one orbit of them alone is never wrong, so each table has two or more.
    fn whole_axis(&mut self, axis: Axis, tenths: u32) -> Vec<usize> {
        let ring = self.centres_apart(axis, &self.outline.ring());
        let bars = self.centres_apart(axis, &self.outline.bars());
        if ring.len() + bars.len() <= 3 {
            self.builder.product(tenths, &[&ring[..], &bars].concat());
            return ring;
        }
        self.builder.product(tenths, &bars);
        for pair in pairs(&bars) {
            let is_ends = pair == [bars[0], bars[2]];
            let some = [ring[usize::from(!is_ends)]];
            let partners = if self.outline.aim == Aim::Finish { &ring[..] } else { &some };
            for &orbit in partners {
                self.builder.product(tenths, &[orbit, pair[0], pair[1]]);
            }
        }
        ring
    }

    fn sort_ring(&mut self, axis: Axis) {
        self.builder.power = 3;
        self.match_bars(axis, 4, true);
        if axis == Axis::X {
            self.join_ring();
        }
        let parity = (axis != Axis::X).then(|| self.wing_parity());
        for orbit in self.outline.ring() {
            if let Some(parity) = parity {
                let centres = self.unsorted_centres(orbit);
                self.builder.product(10, &[parity, centres]);
            } else {
                let mask = self.colour_mask(axis, orbit);
                self.builder.subset(10, mask);
            }
        }
    }

    /// Each table sees one orbit. Neighbours that match tell of turns that serve both at once.
    fn join_ring(&mut self) {
        let [StickerOrbit(depth, _), middles] = self.outline.ring()[..] else { return };
        let middles = self.colour_mask(Axis::X, middles);
        for along in [depth, self.outline.size.longest_side() - 1 - depth] {
            let corners = self.colour_mask(Axis::X, StickerOrbit(depth, along));
            self.builder.mismatch(20, [middles, corners], true);
        }
    }

    fn match_bars(&mut self, axis: Axis, tenths: u32, is_hint: bool) {
        let bars = self.outline.bars().into_iter();
        let masks: Vec<usize> = bars.map(|orbit| self.colour_mask(axis, orbit)).collect();
        pairs(&masks).for_each(|pair| self.builder.mismatch(tenths, pair, is_hint));
    }

    fn sort_and_orient(&mut self) {
        let ring = self.outline.ring();
        let parity = self.wing_parity();
        let centres = [parity, self.centres(Axis::X, &ring), self.unsorted_centres(ring[0])];
        self.builder.product(10, &centres);
        self.builder.step.sieved_wings = self.outline.wings(|_| true);
    }

    fn orient(&mut self) {
        self.builder.power = 8;
        let ring = match self.outline.has_bars() {
            true => self.whole_axis(Axis::X, if self.outline.has_reference() { 10 } else { 20 }),
            false => self.centres_apart(Axis::X, &self.outline.ring()),
        };
        let wings = self.builder.mask(self.outline.wings(|_| true), Labels::High);
        self.builder.subset(20, wings);
        if let Some(reference) = self.outline.reference(|_| true) {
            let middles = self.builder.mask(reference.clone(), Labels::High);
            self.builder.mismatch(6000, [wings, middles], true);
            let flips = self.builder.listed(reference, Labels::High);
            self.builder.product(20, &[&ring[..], &[flips]].concat());
        }
    }

    fn slice(&mut self) {
        if self.outline.aim == Aim::Slice {
            self.builder.power = 6;
            self.whole_axis(Axis::Z, 12);
        } else {
            let rings = SIDES.map(|axis| self.centres(axis, &self.outline.ring()));
            self.builder.product(10, &rings);
        }
        let strands = self.outline.strands(|_| true);
        let wings = [0, 1].map(|of| self.builder.listed(strands[of].clone(), Labels::ChosenFour));
        self.builder.pairing(10, wings);
        // The next step can mend the wings' order against the reference, but not against each other.
        if self.outline.has_reference() {
            let among = |sites| self.builder.listed(sites, Labels::AmongChosen);
            let sets: Vec<usize> = strands.into_iter().map(among).collect();
            sets[..2].iter().for_each(|&wings| self.builder.product(10, &[wings, sets[2]]));
        }
    }

    fn columns(&mut self) {
        let equator = self.outline.strands(FaceSide::is_in_equator).concat();
        let edges = self.builder.listed(equator, Labels::Partners);
        let rings = SIDES.map(|axis| self.centres(axis, &self.outline.ring()));
        if self.outline.has_reference() {
            pairs(&[edges, rings[0], rings[1]]).for_each(|of| self.builder.product(10, &of));
        }
        let orbits = self.outline.bars();
        let [first, .., last] = orbits[..] else { return };
        let ends = SIDES.map(|axis| self.centres(axis, &[first, last]));
        if self.outline.has_reference() {
            self.builder.product(20, &ends);
            for (axis, ring) in SIDES.into_iter().zip(rings) {
                let bars = self.centres(axis, &orbits);
                self.builder.product(20, &[ring, bars]);
            }
        } else {
            ends.iter().for_each(|&of| self.builder.product(10, &[edges, rings[0], rings[1], of]));
            self.builder.product(10, &[edges, ends[0], ends[1]]);
        }
    }

    fn finish(&mut self) {
        self.builder.power = 6;
        let outline = self.outline;
        let sides = SIDES.map(|axis| self.centres(axis, &outline.ring()));
        let caps = if outline.has_bars() {
            let bars = SIDES.map(|axis| self.centres(axis, &outline.bars()));
            // Bars with a middle piece can show whether the wide turns were odd in number, as the
            // edges do. A cube in which the two disagree cannot be finished.
            let strands = outline.reference(FaceSide::is_high).map(|reference| {
                let sites = [outline.wings(FaceSide::is_high), reference].concat();
                self.builder.listed(sites, Labels::StrandParity)
            });
            self.builder.product(50, &[strands.as_slice(), &sides, &bars].concat());
            self.whole_axis(Axis::Y, if outline.has_reference() { 12 } else { 50 })
        } else {
            self.centres_apart(Axis::Y, &outline.ring())
        };
        // With no reference, the edges could be paired in an order that no 3x3x3 can have.
        let mut parity = Vec::new();
        if !outline.has_reference() {
            let wings = outline.wings(FaceSide::is_high);
            parity.push(self.builder.listed(wings, Labels::CornerEdgeParity));
        }
        self.builder.product(17, &[&sides[..], &caps, &parity].concat());
        let tenths = if outline.has_reference() { 10 } else { 50 };
        for pair in pairs(&outline.strands(|point| !point.is_in_equator())) {
            let partners = self.builder.listed(pair.concat(), Labels::Partners);
            for &cap in &caps {
                self.builder.product(tenths, &[&parity[..], &[cap, partners]].concat());
            }
        }
    }
}

fn pairs<T: Clone>(items: &[T]) -> impl Iterator<Item = [T; 2]> {
    items.iter().cloned().array_combinations()
}
