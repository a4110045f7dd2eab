//! Which pixels must be painted again.

use hashbrown::HashMap;

use super::geometry::Rect;
use super::list::{Item, Scene};
use super::outline::covered;

/// Damage is kept in bands of this many rows: few enough to follow a slanting layer closely, and
/// to stay in the processor's cache while they are painted.
const BAND: i32 = 32;
/// Painting so few pixels costs less than starting another box.
const BRIDGED: i32 = 24;
/// When more shapes than this have moved, finding those that have not costs more than it saves.
const MOST_MATCHED: usize = 4000;

#[derive(Clone, Debug)]
pub struct Damage {
    area: Rect,
    /// From the top of the area; the boxes in a band are apart, and go from the left.
    bands: Vec<Vec<Rect>>,
}

impl Damage {
    /// No damage yet; any outside the area is dropped.
    pub fn within(area: Rect) -> Self {
        Self { area, bands: vec![Vec::new(); (area.height.max(0) / BAND + 1) as usize] }
    }

    pub fn add(&mut self, rect: Rect) {
        for (index, band) in self.bands_under(rect) {
            self.merge(index, rect.overlap(band));
        }
    }

    /// Adds every pixel in which two scenes may differ.
    pub fn add_changes(&mut self, old: &Scene, new: &Scene) {
        if (old.area, old.backdrop) != (new.area, new.backdrop) {
            return self.add(new.area);
        }
        self.add_differences(&old.items, &new.items, &[]);
    }

    /// Adds every pixel that may change when a run of a scene gets other items.
    pub fn add_replacement(&mut self, scene: &Scene, run: usize, new: &[Item]) {
        let old = scene.runs[run].clone();
        self.add_differences(&scene.items[old.clone()], new, &scene.items[old.end..]);
    }

    /// Goes from the front to the back, since nothing changes behind an opaque item that stays. Half
    /// of a turning layer is behind the layer before it.
    fn add_differences(&mut self, old: &[Item], new: &[Item], in_front: &[Item]) {
        let head = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let (old, new) = (&old[head..], &new[head..]);
        let tail = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
        let (old, (new, tail)) = (&old[..old.len() - tail], new.split_at(new.len() - tail));
        let kept = if old.len() <= MOST_MATCHED { common(old, new) } else { Vec::new() };
        let mut cover = Cover::default();
        tail.iter().chain(in_front).for_each(|item| cover.offer(item));
        let (mut old_end, mut new_end) = (old.len(), new.len());
        for (old_place, new_place) in kept.into_iter().rev() {
            let changed = old[old_place + 1..old_end].iter().chain(&new[new_place + 1..new_end]);
            changed.for_each(|item| self.add_item(item, &mut cover));
            cover.offer(&new[new_place]);
            (old_end, new_end) = (old_place, new_place);
        }
        let changed = old[..old_end].iter().chain(&new[..new_end]);
        changed.for_each(|item| self.add_item(item, &mut cover));
    }

    /// Boxes that do not overlap, none taller than a band.
    pub fn parts(&self) -> Vec<Rect> {
        self.bands.concat()
    }

    fn add_item(&mut self, item: &Item, cover: &mut Cover) {
        for (index, band) in self.bands_under(item.bounds) {
            for part in beside(item.bounds.overlap(band), cover.hidden(index, band)) {
                let is_known = |known: &Rect| known.overlap(part) == part;
                if !part.is_empty() && !self.bands[index].iter().any(is_known) {
                    self.merge(index, item.narrowed(part));
                }
            }
        }
    }

    fn bands_under(&self, rect: Rect) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let (area, rect) = (self.area, rect.overlap(self.area));
        let (top, bottom) = (rect.y - area.y, rect.bottom() - area.y);
        let indices = if rect.is_empty() { 0..0 } else { top / BAND..(bottom - 1) / BAND + 1 };
        let band = move |index| Rect { y: area.y + index * BAND, height: BAND, ..area };
        indices.map(move |index| (index as usize, band(index).overlap(area)))
    }

    fn merge(&mut self, band: usize, mut grown: Rect) {
        if grown.is_empty() {
            return;
        }
        let boxes = &mut self.bands[band];
        while let Some(near) = boxes.iter().position(|other| {
            other.x < grown.right() + BRIDGED && grown.x < other.right() + BRIDGED
        }) {
            grown = grown.span(boxes.remove(near));
        }
        boxes.insert(boxes.partition_point(|other| other.x < grown.x), grown);
    }
}

/// The largest opaque item that stays in front of those being compared.
#[derive(Default)]
struct Cover<'a> {
    item: Option<&'a Item>,
    /// What it hides of each band that has been asked about.
    hidden: Vec<Option<Rect>>,
}

impl<'a> Cover<'a> {
    fn offer(&mut self, item: &'a Item) {
        let is_larger = self.item.is_none_or(|best| item.bounds.area() > best.bounds.area());
        if is_larger && item.opaque_outline().is_some() {
            self.item = Some(item);
            self.hidden.clear();
        }
    }

    fn hidden(&mut self, index: usize, band: Rect) -> Rect {
        let Some(item) = self.item else { return Rect::default() };
        self.hidden.resize(self.hidden.len().max(index + 1), None);
        *self.hidden[index].get_or_insert_with(|| {
            let part = band.overlap(item.bounds);
            let outline = item.opaque_outline().filter(|_| part.height == band.height);
            outline.map_or(Rect::default(), |corners| covered(part, corners))
        })
    }
}

/// What is left of a box on either side of some columns.
fn beside(part: Rect, gap: Rect) -> [Rect; 2] {
    if gap.is_empty() {
        return [part, Rect::default()];
    }
    let (left_end, right_start) = (gap.x.min(part.right()), gap.right().max(part.x));
    [
        Rect { width: left_end - part.x, ..part },
        Rect { x: right_start, width: part.right() - right_start, ..part },
    ]
}

/// The places of items that both lists have in the same order: the longest rising run of matches.
fn common(old: &[Item], new: &[Item]) -> Vec<(usize, usize)> {
    let places: HashMap<Rect, usize> = old.iter().map(|item| item.bounds).zip(0..).collect();
    let matches: Vec<(usize, usize)> = (0..new.len())
        .filter_map(|index| Some((*places.get(&new[index].bounds)?, index)))
        .filter(|&(before, after)| old[before] == new[after])
        .collect();
    // For each length, the match that ends the best run so far; for each match, the one before it.
    let (mut ends, mut previous): (Vec<usize>, Vec<Option<usize>>) = (Vec::new(), Vec::new());
    for (index, &(before, _)) in matches.iter().enumerate() {
        let length = ends.partition_point(|&end| matches[end].0 < before);
        previous.push(length.checked_sub(1).map(|shorter| ends[shorter]));
        match ends.get_mut(length) {
            Some(end) => *end = index,
            None => ends.push(index),
        }
    }
    let run = std::iter::successors(ends.last().copied(), |&index| previous[index]);
    let mut kept: Vec<(usize, usize)> = run.map(|index| matches[index]).collect();
    kept.reverse();
    kept
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cube::Random;
    use crate::draw::scene::raster::Rasterizer;
    use crate::draw::scene::{Colour, Point, Shape, outline};

    const AREA: Rect = Rect::new(0, 0, 400, 100);

    fn scene(lefts: &[i32]) -> Scene {
        let mut scene = Scene::new(AREA, Colour::WHITE);
        lefts.iter().for_each(|&x| scene.fill(Rect::new(x, 10, 10, 10), Colour::BLACK));
        scene
    }

    fn changes(old: &Scene, new: &Scene) -> Vec<Rect> {
        let mut damage = Damage::within(AREA);
        damage.add_changes(old, new);
        damage.parts()
    }

    #[test]
    fn only_the_old_and_new_places_of_what_moved_are_painted_again() {
        let old = scene(&[10, 100, 200]);
        assert_eq!(changes(&old, &old), []);
        let apart = [Rect::new(10, 10, 15, 10), Rect::new(300, 10, 10, 10)];
        assert_eq!(changes(&old, &scene(&[15, 100, 200, 300])), apart);
    }

    #[test]
    fn shapes_that_change_order_are_painted_again() {
        let parts = changes(&scene(&[10, 100, 105]), &scene(&[10, 105, 100]));
        assert!(parts.iter().any(|part| part.contains(Point::new(107.0, 15.0))), "{parts:?}");
    }

    #[test]
    fn a_slanting_shape_damages_much_less_than_its_bounds() {
        let mut new = scene(&[]);
        let corners = [(0.0, 0.0), (20.0, 0.0), (400.0, 100.0), (380.0, 100.0)];
        new.add(Shape::Polygon(Colour::BLACK, corners.map(|(x, y)| Point::new(x, y)).to_vec()));
        let pixels: i32 = changes(&scene(&[]), &new).iter().map(|p| p.width * p.height).sum();
        assert!((2000..400 * 100 * 2 / 5).contains(&pixels), "{pixels}");
    }

    #[test]
    fn what_moves_behind_an_opaque_shape_is_not_painted_again() {
        let behind = |left, colour| {
            let mut scene = scene(&[left, left + 300]);
            scene.add(Shape::Polygon(colour, Rect::new(0, -9, 200, 109).corners().to_vec()));
            scene
        };
        let moved = |colour| changes(&behind(10, colour), &behind(15, colour));
        assert_eq!(moved(Colour::BLACK), [Rect::new(310, 10, 15, 10)]);
        assert_eq!(moved(Colour::BLACK.with_alpha(250)).len(), 2);
    }

    #[test]
    fn every_pixel_that_differs_is_damaged_however_shapes_overlap() {
        const AREA: Rect = Rect::new(7, 5, 300, 250);
        let mut random = Random::from_seed(11);
        let mut item = || {
            let mut coordinate = || random.below(40_000) as f32 / 100.0 - 50.0;
            let corners =
                outline::hull((0..6).map(|_| Point::new(coordinate(), coordinate())).collect());
            let colour = Colour::hex(random.below(1 << 24) as u32);
            let mut scene = Scene::new(AREA.inset(20 * random.below(3) as i32), colour);
            scene.add(Shape::Polygon(colour.with_alpha([255, 255, 200][random.below(3)]), corners));
            scene.items
        };
        let painted = |scene: &Scene| Rasterizer::new(false).paint(scene, &[AREA]).to_vec();
        for changed in (0..5).cycle().take(300) {
            let mut layers: Vec<Vec<Item>> = (0..5).map(|_| item()).collect();
            let old = Scene { items: layers.concat(), ..Scene::new(AREA, Colour::WHITE) };
            (layers[changed], layers[changed / 3]) = (item(), item());
            let new = Scene { items: layers.concat(), ..old.clone() };
            let mut damage = Damage::within(AREA);
            damage.add_changes(&old, &new);
            let parts = damage.parts();
            for (place, (before, after)) in (0..).zip(painted(&old).into_iter().zip(painted(&new)))
            {
                let pixel =
                    Rect::new(AREA.x + place % AREA.width, AREA.y + place / AREA.width, 1, 1);
                assert!(
                    before == after || parts.iter().any(|part| part.touches(pixel)),
                    "{pixel:?}"
                );
            }
        }
    }
}
