//! Paint mode: copying a real cube, sticker by sticker.

use xkeysym::key;

use super::input::Drag;
use super::{App, Key, Mode, Pane, Pointer};
use crate::config::Command;
use crate::cube::{Cube, Face, Spot, Sticker};
use crate::game::Aid;
use crate::solver::{self, Fault};
use crate::view::{Point, swatches};

/// A draft; the game is not touched until it is accepted.
#[derive(Clone, Debug)]
pub struct Canvas {
    /// Stickers that are not painted keep the game's colours.
    pub cube: Cube,
    pub painted: Vec<bool>,
    pub colour: Face,
}

impl Canvas {
    /// A real cube has no orient lines, so the draft has none.
    fn over(cube: &Cube) -> Self {
        let plain = Cube::from_fn(cube.size(), false, |spot| cube.sticker(spot));
        Self { painted: vec![false; plain.stickers().len()], cube: plain, colour: Face::Up }
    }

    fn paint(&mut self, spot: Spot) {
        self.cube.set_sticker(spot, Sticker::plain(self.colour));
        self.painted[self.cube.size().index(spot)] = true;
    }

    pub fn is_begun(&self) -> bool {
        self.painted.contains(&true)
    }

    /// How many stickers of each colour are still to be painted; negative if there are too many.
    pub fn remaining(&self) -> [i32; 6] {
        let mut remaining = Face::ALL.map(|face| self.cube.size().area(face) as i32);
        for (sticker, &painted) in self.cube.stickers().iter().zip(&self.painted) {
            remaining[sticker.colour.index()] -= i32::from(painted);
        }
        remaining
    }
}

impl App {
    pub(super) fn start_painting(&mut self) {
        self.enter(Mode::Painting(Canvas::over(self.game.cube())));
    }

    fn cancel_painting(&mut self) {
        if let Mode::Painting(canvas) = &self.mode {
            self.cancelled_painting = canvas.is_begun().then(|| canvas.clone());
        }
        self.enter(Mode::Playing);
        if self.cancelled_painting.is_some() {
            self.tell(self.advice(&Command::Restore, "to bring back the painting"));
        }
    }

    /// Whether the key had a meaning here.
    pub(super) fn paint_key(&mut self, key: &Key) -> bool {
        let colour = self.colour_for(key);
        let Mode::Painting(canvas) = &mut self.mode else { return false };
        if let Some(colour) = colour {
            canvas.colour = colour;
        } else if key.is(&[key::Escape]) {
            self.cancel_painting();
        } else if key.is(&[key::Return, key::KP_Enter]) {
            let cube = canvas.cube.clone();
            match solver::check(&cube) {
                Ok(()) => {
                    // The draft began as a copy of this game, and the solver may now be asked about it.
                    self.game.forfeit(Aid::Painted);
                    self.take_position(cube, Aid::Painted);
                }
                Err(fault) => self.show_fault(fault),
            }
        } else {
            return false;
        }
        true
    }

    /// A colour's initial, where case tells two alike apart, or its place in the row from 1.
    fn colour_for(&self, key: &Key) -> Option<Face> {
        let letters = self.style.letters;
        let symbols = key.symbols.iter().filter_map(|&symbol| u8::try_from(symbol).ok());
        let mut typed = key.text.into_iter().chain(symbols.map(char::from));
        let index = typed.find_map(|typed| {
            let by_place = || "123456".find(typed);
            let any_case = || letters.iter().position(|letter| letter.eq_ignore_ascii_case(&typed));
            letters.iter().position(|&letter| letter == typed).or_else(any_case).or_else(by_place)
        });
        Face::from_index(index.filter(|_| !key.modifiers.control())?)
    }

    pub(super) fn paint_press(&mut self, pointer: Pointer) {
        let swatch =
            swatches::pick(self.swatch_row(), pointer.at).filter(|_| pointer.pane == Pane::Solid);
        if let (Mode::Painting(canvas), Some(colour)) = (&mut self.mode, swatch) {
            canvas.colour = colour;
        } else if self.pointed(pointer).is_some() || pointer.pane == Pane::Net {
            self.paint_stroke(pointer.at, pointer);
        } else {
            self.start_looking(pointer);
        }
    }

    /// The server reports a fast drag in leaps, so the way between is painted too.
    pub(super) fn paint_stroke(&mut self, from: Point, to: Pointer) {
        let steps = (to.at - from).length().ceil().max(1.0) as usize;
        let along =
            |step| Pointer { at: from + (to.at - from) * (step as f32 / steps as f32), ..to };
        let spots: Vec<Spot> =
            (0..=steps).filter_map(|step| Some(self.pointed(along(step))?.1)).collect();
        if let Mode::Painting(canvas) = &mut self.mode {
            self.faulty.retain(|spot| !spots.contains(spot));
            spots.into_iter().for_each(|spot| canvas.paint(spot));
            self.drag = Some(Drag::Brushing(to.at));
        }
    }

    pub(super) fn show_fault(&mut self, fault: Fault) {
        self.complain(format!("This cannot be solved: {}", fault.message));
        self.faulty = fault.spots;
    }
}
