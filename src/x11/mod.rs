//! The X server: windows, keyboard, colours and drawing.

mod atoms;
mod back_buffer;
mod canvas;
mod colormap;
mod colours;
mod compose;
mod copying;
mod core_font;
mod core_keymap;
mod desktop;
mod dropping;
mod keyboard;
mod monitors;
mod painter;
mod pair;
mod placement;
mod render;
mod segment;
mod selection;
mod server;
mod socket;
mod stream;
#[cfg(test)]
mod test_server;
mod window;
mod xsettings;

use x11rb::errors::ReplyError;

pub use core_font::open as open_core_font;
pub use desktop::Desktop;
pub use server::Server;
pub use xsettings::XSettings;

/// In practice, the connection has been lost.
pub type Error = x11rb::errors::ReplyOrIdError;

/// The nearest that the older, Latin-1 properties can hold.
fn latin_1(character: char) -> u8 {
    match character {
        '‘' | '’' | '′' => b'\'',
        _ => u8::try_from(character).unwrap_or(b'?'),
    }
}

/// None if the server refused the request. Only a lost connection is an error.
fn unless_refused<T>(answer: Result<T, ReplyError>) -> Result<Option<T>, Error> {
    match answer {
        Err(ReplyError::X11Error(_)) => Ok(None),
        answer => Ok(Some(answer?)),
    }
}
