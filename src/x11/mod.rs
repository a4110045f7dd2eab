//! The X server: windows, keyboard, colours and drawing.

mod atoms;
mod canvas;
mod compose;
#[cfg_attr(not(test), expect(dead_code))]
mod copying;
mod core_keymap;
mod desktop;
#[cfg_attr(not(test), expect(dead_code))]
mod dropping;
mod fonts;
mod icon;
mod keyboard;
mod palette;
mod placement;
mod segment;
mod selection;
mod server;
mod socket;
#[cfg(test)]
mod test_server;
mod toolbox;
mod window;

pub use desktop::Desktop;
pub use server::Server;

/// In practice, the connection has been lost.
pub type Error = x11rb::errors::ReplyOrIdError;
