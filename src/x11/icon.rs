//! The icon, in the forms that old and new window managers take.

use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    ChangeGCAux, ConnectionExt, CoordMode, CreateGCAux, Pixmap, Point, Rectangle,
};

use super::{Error, Server};
use crate::draw::view::Palette;
use crate::draw::view::icon::{
    Dot, SIDE, {self},
};

pub struct WindowIcon {
    /// For `_NET_WM_ICON`: width, height, then ARGB.
    pub argb: Vec<u32>,
    /// For `WM_HINTS`: the lines between the stickers.
    pub bitmap: Pixmap,
}

impl WindowIcon {
    pub fn new(server: &Server, palette: &Palette) -> Result<Self, Error> {
        let dots = icon::dots();
        let argb = |dot: &Dot| {
            let [red, green, blue] = match dot {
                Dot::Outside => return 0,
                Dot::Plastic => palette.body.rgb,
                Dot::Sticker(_) if palette.is_mono => palette.background.rgb,
                Dot::Sticker(face) => palette.faces[face.index()].rgb,
            };
            u32::from_be_bytes([u8::MAX, red, green, blue])
        };
        let argb = [SIDE as u32; 2].into_iter().chain(dots.iter().map(argb)).collect();

        let (connection, side) = (&server.connection, SIDE as u16);
        let (bitmap, gc) = (connection.generate_id()?, connection.generate_id()?);
        let lines = (0..dots.len()).filter(|&index| dots[index] == Dot::Plastic);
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
