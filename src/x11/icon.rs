//! The icon, in the forms that old and new window managers take.

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    ChangeGCAux, ConnectionExt, CoordMode, CreateGCAux, Pixmap, Point, Rectangle,
};

use super::palette::Palette;
use super::{Error, Server};
use crate::view::Ink;
use crate::view::icon::{self, SIDE};

pub struct Icon {
    /// For `_NET_WM_ICON`: width, height, then ARGB.
    pub argb: Vec<u32>,
    /// For `WM_HINTS`: the lines between the stickers.
    pub bitmap: Pixmap,
}

impl Icon {
    pub fn new(server: &Server, palette: &Palette) -> Result<Self, Error> {
        let pixels = icon::pixels();
        let opaque = |ink| {
            let ink = if palette.mono && ink != Ink::Border { Ink::Background } else { ink };
            palette
                .colour(ink)
                .rgb
                .0
                .iter()
                .fold(0xff, |argb, part| argb << 8 | u32::from(part >> 8))
        };
        let argb = [SIDE as u32; 2]
            .into_iter()
            .chain(pixels.iter().map(|pixel| pixel.map_or(0, opaque)))
            .collect();

        let (connection, side) = (&server.connection, SIDE as u16);
        let (bitmap, gc) = (connection.generate_id()?, connection.generate_id()?);
        let lines = (0..pixels.len()).filter(|&index| pixels[index] == Some(Ink::Border));
        let points: Vec<Point> = lines
            .map(|index| Point { x: (index % SIDE) as i16, y: (index / SIDE) as i16 })
            .collect();
        connection.create_pixmap(1, bitmap, server.screen().root, side, side)?;
        connection.create_gc(gc, bitmap, &CreateGCAux::new().foreground(0))?;
        connection.poly_fill_rectangle(
            bitmap,
            gc,
            &[Rectangle { x: 0, y: 0, width: side, height: side }],
        )?;
        connection.change_gc(gc, &ChangeGCAux::new().foreground(1))?;
        connection.poly_point(CoordMode::ORIGIN, bitmap, gc, &points)?;
        connection.free_gc(gc)?;
        Ok(Self { argb, bitmap })
    }
}
