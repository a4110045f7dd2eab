//! Finds the font that a name means.

use crate::app::LoadedFont;
use crate::draw::text::{FontFamily, ScalableName};
use crate::store::fonts;
use crate::x11::{self, Server};

/// A core font if the server has one of that name, or else a scalable one; None if neither.
pub fn open(name: &str, server: &Server, scale: f32) -> Result<Option<LoadedFont>, x11::Error> {
    if name.is_empty() {
        return Ok(Some(LoadedFont { family: FontFamily::Embedded, size: None }));
    }
    if let Some(font) = x11::open_core_font(server, name)? {
        return Ok(Some(font));
    }
    Ok(ScalableName::parse(name).and_then(|name| {
        Some(LoadedFont { family: fonts::family(&name)?, size: name.pixels(scale) })
    }))
}
