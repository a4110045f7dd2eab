//! Chooses any size, by three sliders and a preview.

use xkeysym::key;

use super::dialog;
use super::overlay::{Overlay, Response};
use crate::app::control::{Button, Control, Part, Ui};
use crate::app::model::Model;
use crate::app::status::shape;
use crate::cube::{Cube, Puzzle, Size};
use crate::draw::scene::Rect;
use crate::draw::text::Icon;
use crate::draw::view::{Motion, Solid};
use crate::input::{GameCommand, Key};

/// A side is the square of its slider's place, which gives the small ones room.
const PLACES: std::ops::RangeInclusive<i64> = 100..=1000;
/// Each side has a button for less and one for more; this one comes after those.
const ALL_ALIKE: usize = 6;

pub struct SizeChooser {
    size: Size,
    /// Whether the sliders move together.
    is_cube: bool,
    /// The side that digits have been typed for, and their number so far.
    typed: Option<(usize, usize)>,
}

impl SizeChooser {
    pub fn new(size: Size) -> Self {
        Self { size, is_cube: false, typed: None }
    }

    fn set_side(&mut self, axis: usize, side: usize) {
        let (side, mut sides) = (side.clamp(1, Size::MAX_SIDE), self.size.sides());
        sides[axis] = side;
        self.size = Size::new(if self.is_cube { [side; 3] } else { sides }).unwrap_or(self.size);
    }

    fn nudge(&mut self, axis: usize, by: isize) {
        self.set_side(axis, self.size.sides()[axis].saturating_add_signed(by));
    }

    fn draw_side(&self, ui: &mut Ui, mut row: Rect, axis: usize) {
        let side = self.size.sides()[axis];
        ui.label(row.take_left(ui.em(3.8)), ["Width", "Height", "Depth"][axis], ui.text_pen());
        let mut stepper = row.take_right(ui.em(6.2)).padded(0, ui.em(0.25));
        row.take_right(ui.em(0.4));
        let place = ((side as f64).sqrt() * 100.0).round() as i64;
        ui.slider(row, Part::Slider(axis), PLACES, place);
        let step =
            |label, part, limit| Button::new(label, Part::Button(part)).enabled(side != limit);
        ui.button(stepper.take_left(ui.em(1.8)), step("−", 2 * axis, 1));
        ui.button(stepper.take_right(ui.em(1.8)), step("+", 2 * axis + 1, Size::MAX_SIDE));
        ui.label(stepper, &side.to_string(), ui.text_pen().bold().centred());
    }
}

impl Overlay for SizeChooser {
    fn opened(&mut self, _: &mut Model) -> Option<Part> {
        Some(Part::Slider(0))
    }

    fn draw(&self, ui: &mut Ui, window: Rect, model: &Model) {
        let (width, row_height) = (dialog::inner_width(ui, window, 25.0), ui.em(2.3));
        let title = format!("Size: {}", shape(self.size));
        let (mut body, mut row) =
            dialog::frame(ui, window, &title, (width, 4 * row_height + ui.em(12.5)));
        let mut rows = body.take_bottom(4 * row_height);
        let cube = Cube::solved(Puzzle::plain(self.size));
        let preview = body.padded(0, ui.em(0.3));
        if preview.height > ui.em(2.0) {
            Solid::portray(&model.picture_of(&cube), preview, Motion::Still, &mut ui.scene);
        }
        (0..3).for_each(|axis| self.draw_side(ui, rows.take_top(row_height), axis));
        let alike = Button::new("All sides alike", Part::Button(ALL_ALIKE));
        let alike =
            alike.with_icon(if self.is_cube { Icon::Ticked } else { Icon::Unticked }).flat();
        let mut last = rows.padded(-ui.em(0.4), ui.em(0.2));
        ui.buttons_left(&mut last, [alike]);
        ui.buttons_right(&mut row, [dialog::cancel("Cancel"), dialog::accept("Use this size")]);
    }

    fn key(&mut self, key: &Key, focus: Option<Part>, _: &mut Model) -> Option<Response> {
        let (Some(Part::Slider(axis)), typed) = (focus, self.typed.take()) else { return None };
        if let Some(digit) = key.text.and_then(|typed| typed.to_digit(10)) {
            let before = typed.filter(|&(other, _)| other == axis).map_or(0, |(_, number)| number);
            let longer = 10 * before + digit as usize;
            let number = if longer <= Size::MAX_SIDE { longer } else { digit as usize };
            self.typed = Some((axis, number));
            self.set_side(axis, number);
        } else {
            let steps = [
                (key::Left, -1),
                (key::Down, -1),
                (key::Right, 1),
                (key::Up, 1),
                (key::Next, -10),
                (key::Prior, 10),
            ];
            self.nudge(axis, steps.into_iter().find(|(symbol, _)| key.is(&[*symbol]))?.1);
        }
        Some(Response::Stay)
    }

    fn activate(&mut self, part: Part, _: &mut Model) -> Response {
        match part {
            Part::Accept => return Response::close_and_run(GameCommand::Size(self.size)),
            Part::Button(ALL_ALIKE) => {
                self.is_cube = !self.is_cube;
                self.nudge(0, 0);
            }
            Part::Button(index) => self.nudge(index / 2 % 3, if index % 2 == 0 { -1 } else { 1 }),
            _ => {}
        }
        Response::Stay
    }

    fn slide(&mut self, control: &Control, place: i64) -> Response {
        if let Control::Own(Part::Slider(axis @ 0..3)) = *control {
            self.set_side(axis, (place as f64 / 100.0).powi(2).round() as usize);
        }
        Response::Stay
    }
}
