//! A window being laid out: its shapes so far, and the regions that take input.

use std::ops::RangeInclusive;

use super::skin::Skin;
use crate::draw::scene::{Colour, Point, Rect, Scene, Shape, outline};
use crate::draw::text::Fonts;

/// Which controls the pointer is on and holds down, and which has the keys.
#[derive(Clone, Debug, PartialEq)]
pub struct Attention<C> {
    pub hovered: Option<C>,
    pub pressed: Option<C>,
    pub focused: Option<C>,
}

impl<C> Default for Attention<C> {
    fn default() -> Self {
        Self { hovered: None, pressed: None, focused: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Behaviour {
    /// Only keeps the pointer from what is beneath.
    Inert,
    Button,
    /// A part of a list or menu, which acts as a button but is not a stop for Tab.
    Row,
    /// The ends of the range lie at the ends of the track.
    Slider {
        track: [Point; 2],
        range: RangeInclusive<i64>,
        value: i64,
    },
    /// Like a slider, but the thumb stays where it was grabbed.
    Scrollbar {
        track: [Point; 2],
        most: i64,
        value: i64,
        thumb: Rect,
    },
    /// What the wheel moves by `step`.
    Scrolled {
        value: i64,
        step: i64,
    },
    /// Each place for the cursor, with its index.
    Field(Vec<(Point, usize)>),
}

impl Behaviour {
    /// The value that a press at `start` and a drag to `at` choose.
    pub fn value_at(&self, start: Point, at: Point) -> Option<i64> {
        let along = |[from, to]: [Point; 2], offset: Point, span: i64| {
            let share = offset.dot(to - from) / (to - from).dot(to - from).max(1.0);
            (f64::from(share) * span as f64).round() as i64
        };
        match self {
            Self::Slider { track, range, .. } => {
                let steps = along(*track, at - track[0], range.end() - range.start());
                Some((range.start() + steps).clamp(*range.start(), *range.end()))
            }
            Self::Scrollbar { track, most, value, thumb } => {
                let grabbed = if thumb.contains(start) { start } else { thumb.centre() };
                Some((value + along(*track, at - grabbed, *most)).clamp(0, *most))
            }
            Self::Field(stops) => {
                let distance = |(stop, _): &&(Point, usize)| {
                    ((stop.y - at.y).abs() as i32, (stop.x - at.x).abs() as i32)
                };
                stops.iter().min_by_key(distance).map(|(_, index)| *index as i64)
            }
            Self::Inert | Self::Button | Self::Row | Self::Scrolled { .. } => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Region<C> {
    pub rect: Rect,
    pub control: C,
    pub behaviour: Behaviour,
    pub is_enabled: bool,
    /// For the status line.
    pub hint: String,
}

pub struct Ui<'a, C> {
    pub scene: Scene,
    /// Later ones lie on top.
    pub regions: Vec<Region<C>>,
    pub skin: &'a Skin,
    pub fonts: &'a Fonts,
    /// The size of ordinary text in pixels. Every other size is a multiple of it.
    pub text_size: f32,
    pub attention: Attention<C>,
}

impl<C: Clone + PartialEq> Ui<'_, C> {
    /// So many times the size of text, in pixels.
    pub fn em(&self, times: f32) -> i32 {
        (times * self.text_size).round() as i32
    }

    /// The width of a thin line.
    pub fn hairline(&self) -> i32 {
        (self.em(1.0) / 14).max(1)
    }

    pub fn is_hovered(&self, control: &C) -> bool {
        self.attention.hovered.as_ref() == Some(control)
    }

    pub fn is_pressed(&self, control: &C) -> bool {
        self.attention.pressed.as_ref() == Some(control)
    }

    pub fn is_focused(&self, control: &C) -> bool {
        self.attention.focused.as_ref() == Some(control)
    }

    pub fn region(&mut self, rect: Rect, of: impl Into<C>, behaviour: Behaviour) -> &mut Region<C> {
        let (rect, index) = (rect.overlap(self.scene.clip), self.regions.len());
        let (control, hint) = (of.into(), String::new());
        self.regions.push(Region { rect, control, behaviour, is_enabled: true, hint });
        &mut self.regions[index]
    }

    /// Draws something that is cut off at the edges of a box.
    pub fn clipped<T>(&mut self, rect: Rect, draw: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.scene.clip;
        self.scene.clip = outer.overlap(rect);
        let result = draw(self);
        self.scene.clip = outer;
        result
    }

    /// How much some content would cut off the top of an area of this width. Nothing is drawn.
    pub fn height_of(&mut self, width: i32, content: impl FnOnce(&mut Self, &mut Rect)) -> i32 {
        let (mut flow, regions) = (Rect::new(0, 0, width.max(0), i32::MAX / 4), self.regions.len());
        self.clipped(Rect::default(), |ui| content(ui, &mut flow));
        self.regions.truncate(regions);
        flow.y
    }

    pub fn fill(&mut self, rect: Rect, colour: Colour) {
        self.scene.fill(rect, colour);
    }

    pub fn rounded(&mut self, rect: Rect, radius: i32, colour: Colour) {
        if !rect.is_empty() {
            self.scene.add(Shape::Polygon(colour, outline::rounded_box(rect, radius)));
        }
    }

    pub fn outlined(&mut self, rect: Rect, radius: i32, [line, ground]: [Colour; 2], width: i32) {
        self.rounded(rect, radius, line);
        self.rounded(rect.inset(width), radius - width, ground);
    }

    /// The corner of buttons and fields.
    pub fn radius(&self) -> i32 {
        self.em(0.45)
    }

    /// Cuts a thin line off the top of an area.
    pub fn rule(&mut self, area: &mut Rect) {
        self.fill(area.take_top(self.hairline()), self.skin.line);
    }

    /// Something that floats above the window, with its shadow.
    pub fn card(&mut self, rect: Rect) {
        let radius = self.em(0.6);
        if !self.skin.is_mono {
            for spread in [0.15, 0.3, 0.5, 0.75].map(|ems| self.em(ems)) {
                let shadow = Rect { y: rect.y + self.em(0.25), ..rect }.inset(-spread);
                self.rounded(shadow, radius + spread, Colour::BLACK.with_alpha(10));
            }
        }
        self.outlined(rect, radius, [self.skin.line, self.skin.raised], self.hairline());
    }
}
