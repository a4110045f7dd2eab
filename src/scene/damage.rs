//! Which pixels must be painted again.

use hashbrown::HashMap;

use super::geometry::Rect;
use super::list::{Item, Scene, Shape};
use super::outline::narrowed;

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
    /// From the top of the area; the boxes in a band are apart.
    bands: Vec<Vec<Rect>>,
}

impl Damage {
    /// No damage yet; any outside the area is dropped.
    pub fn within(area: Rect) -> Self {
        Self { area, bands: vec![Vec::new(); (area.height.max(0) / BAND + 1) as usize] }
    }

    pub fn add(&mut self, rect: Rect) {
        self.add_by_band(rect, |part| part);
    }

    /// Adds every pixel in which two scenes may differ.
    pub fn add_changes(&mut self, old: &Scene, new: &Scene) {
        if (old.area, old.backdrop) != (new.area, new.backdrop) {
            return self.add(new.area);
        }
        self.add_differences(&old.items, &new.items);
    }

    pub fn add_differences(&mut self, old: &[Item], new: &[Item]) {
        let head = old.iter().zip(new).take_while(|(a, b)| a == b).count();
        let (old, new) = (&old[head..], &new[head..]);
        let tail = old.iter().rev().zip(new.iter().rev()).take_while(|(a, b)| a == b).count();
        let (old, new) = (&old[..old.len() - tail], &new[..new.len() - tail]);
        let kept = if old.len() <= MOST_MATCHED { common(old, new) } else { Vec::new() };
        let (mut old_start, mut new_start) = (0, 0);
        for (old_end, new_end) in kept.into_iter().chain([(old.len(), new.len())]) {
            let changed = old[old_start..old_end].iter().chain(&new[new_start..new_end]);
            changed.for_each(|item| self.add_item(item));
            (old_start, new_start) = (old_end + 1, new_end + 1);
        }
    }

    /// Boxes that do not overlap, none taller than a band.
    pub fn parts(&self) -> Vec<Rect> {
        self.bands.concat()
    }

    fn add_item(&mut self, item: &Item) {
        match &item.shape {
            Shape::Polygon(_, corners) | Shape::Draft(_, corners) if item.bounds.height > BAND => {
                self.add_by_band(item.bounds, |part| narrowed(part, corners));
            }
            Shape::Mosaic(mosaic) => {
                self.add_by_band(item.bounds, |part| narrowed(part, &mosaic.corners()));
            }
            _ => self.add(item.bounds),
        }
    }

    fn add_by_band(&mut self, rect: Rect, narrow: impl Fn(Rect) -> Rect) {
        let rect = rect.overlap(self.area);
        if rect.is_empty() {
            return;
        }
        for index in (rect.y - self.area.y) / BAND..=(rect.bottom() - 1 - self.area.y) / BAND {
            let band = Rect { y: self.area.y + index * BAND, height: BAND, ..self.area };
            let mut grown = narrow(rect.overlap(band));
            if grown.is_empty() {
                continue;
            }
            let boxes = &mut self.bands[index as usize];
            while let Some(near) = boxes.iter().position(|other| {
                other.x < grown.right() + BRIDGED && grown.x < other.right() + BRIDGED
            }) {
                grown = grown.span(boxes.swap_remove(near));
            }
            boxes.push(grown);
        }
    }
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
    use crate::scene::{Colour, Point};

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
}
