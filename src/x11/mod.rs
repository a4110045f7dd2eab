//! The X server: windows, keyboard, colours and drawing.

mod atoms;
mod canvas;
mod desktop;
mod fonts;
mod icon;
mod keyboard;
mod palette;
mod placement;
mod segment;
mod selection;
mod server;
mod toolbox;
mod window;

pub use desktop::Desktop;
pub use server::Server;

/// In practice, the connection has been lost.
pub type Error = x11rb::errors::ReplyOrIdError;
