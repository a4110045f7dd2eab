//! Sliders and scrollbars.

use std::ops::RangeInclusive;

use super::ui::{Behaviour, Ui};
use crate::draw::scene::{Point, Rect};

impl<C: Clone + PartialEq> Ui<'_, C> {
    pub fn slider(&mut self, rect: Rect, of: impl Into<C>, range: RangeInclusive<i64>, value: i64) {
        let (control, skin, span) = (of.into(), self.skin, range.end() - range.start());
        let is_lively = span > 0 && (self.is_hovered(&control) || self.is_pressed(&control));
        let (knob, track) = (self.em(1.0), self.slider_track(rect));
        let thickness = self.em(0.28).max(2);
        let share = (value - range.start()).clamp(0, span) as f64 / span.max(1) as f64;
        let done = Rect { width: (share * f64::from(track.width)) as i32, ..track };
        let rest = if skin.is_mono { skin.disabled } else { skin.pressed };
        self.rounded(track, thickness, rest);
        self.rounded(done, thickness, skin.accent);
        let disc = Rect::new(done.right() - knob / 2, track.y + (thickness - knob) / 2, knob, knob);
        if is_lively || self.is_focused(&control) {
            self.rounded(disc.inset(-self.em(0.28)), knob, skin.accent.with_alpha(70));
        }
        self.rounded(disc, knob, if span > 0 { skin.accent } else { rest });
        let ends = [track.x, track.right()].map(|x| Point::new(x as f32, track.y as f32));
        let behaviour = Behaviour::Slider { track: ends, range, value };
        self.region(rect, control, behaviour).is_enabled = span > 0;
    }

    fn slider_track(&self, rect: Rect) -> Rect {
        rect.centred((rect.width - self.em(1.0) - self.em(0.3)).max(0), self.em(0.28).max(2))
    }

    /// Notches at shares of the way, for a slider that is then drawn in the same box.
    pub fn slider_marks(&mut self, rect: Rect, shares: impl Iterator<Item = f64>) {
        let (track, notch) =
            (self.slider_track(rect), rect.centred(2 * self.hairline(), self.em(1.0)));
        for share in shares {
            let x = track.x + (share * f64::from(track.width)) as i32 - self.hairline();
            self.fill(Rect { x, ..notch }, self.skin.faint);
        }
    }

    /// Lies along the longer side of its box. `shown` pixels of `whole` are in view, from `offset`.
    pub fn scrollbar(&mut self, rect: Rect, control: C, [offset, shown, whole]: [i32; 3]) {
        let (is_upright, most) = (rect.height > rect.width, i64::from(whole - shown).max(1));
        let room = if is_upright { rect.height } else { rect.width };
        let scaled = |pixels: i32, part: i32, all: i64| {
            (i64::from(pixels) * i64::from(part) / all.max(1)) as i32
        };
        let length = scaled(room, shown, whole.into()).max(self.em(2.0)).min(room);
        let (start, travel) = (scaled(room - length, offset, most), (room - length) as f32);
        let (thumb, end) = match is_upright {
            true => (Rect { y: rect.y + start, height: length, ..rect }, Point::new(0.0, travel)),
            false => (Rect { x: rect.x + start, width: length, ..rect }, Point::new(travel, 0.0)),
        };
        let is_lively = self.is_hovered(&control) || self.is_pressed(&control);
        let colour = if is_lively { self.skin.accent } else { self.skin.disabled };
        self.rounded(thumb.inset(self.em(0.2)), self.em(1.0), colour);
        let track = [Point::default(), end];
        let behaviour = Behaviour::Scrollbar { track, most, value: offset.into(), thumb };
        self.region(rect, control, behaviour);
    }

    pub fn scrollbar_width(&self) -> i32 {
        self.em(0.85)
    }
}
