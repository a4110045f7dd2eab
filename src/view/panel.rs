//! Lines of text on a dark ground: the status strip, and the pages of help and records.

use super::{Ink, Metrics, Rect, Shape, Tile, Typeface};

#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub text: String,
    pub ink: Ink,
    /// Drawn in reverse, as the current move or the cursor.
    pub marked: bool,
}

impl Span {
    pub fn new(ink: Ink, text: impl Into<String>) -> Self {
        Self { text: text.into(), ink, marked: false }
    }

    pub fn marked(ink: Ink, text: impl Into<String>) -> Self {
        Self { marked: true, ..Self::new(ink, text) }
    }
}

/// Spans from the left edge, and spans that end at the right edge if there is room.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Line {
    pub left: Vec<Span>,
    pub right: Vec<Span>,
}

impl Line {
    pub fn of(left: Vec<Span>) -> Self {
        Self { left, right: Vec::new() }
    }

    pub fn plain(ink: Ink, text: impl Into<String>) -> Self {
        Self::of(vec![Span::new(ink, text)])
    }
}

/// The measurements of a panel of some width, all in proportion to its font.
#[derive(Clone, Copy)]
pub struct Panel<'a> {
    pub metrics: &'a Metrics,
    pub width: i32,
}

impl Panel<'_> {
    fn margin(self) -> i32 {
        self.metrics.height() / 2
    }

    fn pitch(self) -> i32 {
        (self.metrics.height() * 11 / 10).max(1)
    }

    pub fn text_width(self) -> i32 {
        self.width - 2 * self.margin()
    }

    pub fn height(self, lines: usize) -> i32 {
        lines as i32 * self.pitch() + 2 * self.margin()
    }

    pub fn lines_in(self, height: i32) -> usize {
        ((height - 2 * self.margin()) / self.pitch()).max(0) as usize
    }

    /// The room that some lines take.
    pub fn rows(self, area: Rect, first: usize, count: usize) -> Rect {
        let y = area.y + self.margin() + first as i32 * self.pitch();
        Rect::new(area.x + self.margin(), y, self.text_width(), count as i32 * self.pitch())
    }

    pub fn paragraph(self, ink: Ink, text: &str) -> Vec<Line> {
        let lines = self.metrics.wrap(text, self.text_width());
        lines.into_iter().map(|line| Line::plain(ink, line)).collect()
    }

    /// As much of a long row of spans as fits, around the one that must be seen.
    pub fn scrolled(self, mut spans: Vec<Span>, focus: usize) -> Line {
        let width =
            |spans: &[Span]| spans.iter().map(|span| self.metrics.width(&span.text)).sum::<i32>();
        let (room, mut first) = (self.text_width(), 0);
        while first < focus
            && width(&spans[first..]) > room
            && width(&spans[first..=focus]) > room * 3 / 4
        {
            first += 1;
        }
        Line::of(spans.split_off(first))
    }

    pub fn draw(self, area: Rect, lines: &[Line]) -> Tile {
        let mut shapes = Vec::new();
        for (index, line) in lines.iter().enumerate().take(self.lines_in(area.height)) {
            let row = self.rows(area, index, 1);
            let end = self.write(&line.left, row, row.x, &mut shapes);
            let width: i32 = line.right.iter().map(|span| self.metrics.width(&span.text)).sum();
            let start = (row.right() - width).max(end + 2 * self.margin());
            self.write(&line.right, row, start, &mut shapes);
        }
        Tile { area, backdrop: Ink::Panel, smooth: false, shapes }
    }

    /// Returns where the text ends.
    fn write(self, spans: &[Span], row: Rect, mut x: i32, shapes: &mut Vec<Shape>) -> i32 {
        for span in spans {
            let text = self.metrics.fitting(&span.text, row.right() - x);
            let width = self.metrics.width(text);
            if span.marked && width > 0 {
                shapes
                    .push(Shape::Boxes(span.ink, vec![Rect { x: x - 1, width: width + 1, ..row }]));
            }
            if !text.trim().is_empty() {
                let ink = if span.marked { Ink::Panel } else { span.ink };
                let y = row.y + self.metrics.ascent;
                shapes.push(Shape::Text {
                    ink,
                    typeface: Typeface::Small,
                    x,
                    y,
                    text: text.to_owned(),
                });
            }
            x += self.metrics.width(&span.text);
        }
        x
    }
}
