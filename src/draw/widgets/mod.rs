//! Buttons, sliders, lists and text fields. They know nothing of the game.
//!
//! Laying a window out draws it and notes what is where, so what is seen is what is hit.

mod button;
mod field;
mod list;
mod scroller;
mod skin;
mod slider;
mod text;
mod ui;

pub use button::Button;
pub use field::TextField;
pub use list::List;
pub use scroller::Scroller;
pub use skin::Skin;
pub use text::{Align, Pen};
pub use ui::{Attention, Behaviour, Region, Ui};
