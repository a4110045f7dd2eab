//! The parts of the screen that monitors show.

use x11rb::connection::RequestConnection;
use x11rb::protocol::xinerama::{self, ConnectionExt, ScreenInfo};

use super::{Error, Server};
use crate::draw::scene::{Point, Rect};

/// Never empty, and the primary one first.
/// RandR answers for Xinerama too, whose protocol is far smaller.
fn all(server: &Server) -> Result<Vec<Rect>, Error> {
    let connection = &server.connection;
    let listed = match connection.extension_information(xinerama::X11_EXTENSION_NAME)? {
        Some(_) => connection.xinerama_query_screens()?.reply()?.screen_info,
        None => Vec::new(),
    };
    let area = |one: &ScreenInfo| {
        Rect::new(one.x_org.into(), one.y_org.into(), one.width.into(), one.height.into())
    };
    let areas: Vec<Rect> = listed.iter().map(area).filter(|area| !area.is_empty()).collect();
    Ok(if areas.is_empty() { vec![server.area()] } else { areas })
}

/// The primary one, cut down to what fits on each: for a window that may open on any.
pub fn least(server: &Server) -> Result<Rect, Error> {
    let monitors = all(server)?;
    Ok(monitors.iter().fold(monitors[0], |least, one| Rect {
        width: least.width.min(one.width),
        height: least.height.min(one.height),
        ..least
    }))
}

/// The one that shows the middle of a window, or comes nearest to that.
pub fn showing(server: &Server, window: Rect) -> Result<Rect, Error> {
    let Point { x, y } = window.centre();
    let outside = |at: i32, from: i32, to: i32| (from - at).max(at - to).max(0);
    let distance =
        |one: &Rect| outside(x as i32, one.x, one.right()) + outside(y as i32, one.y, one.bottom());
    Ok(all(server)?.into_iter().min_by_key(distance).unwrap_or(server.area()))
}
