//! A font of the server's, copied glyph by glyph so that it is drawn like any other.

use hashbrown::HashMap;
use x11rb::connection::Connection;
use x11rb::image::Image;
use x11rb::protocol::xproto::{
    ChangeGCAux, Charinfo, ConnectionExt, CreateGCAux, FontWrapper, GcontextWrapper, PixmapWrapper,
    QueryFontReply, Rectangle,
};

use super::{Error, Server, unless_refused};
use crate::app::LoadedFont;
use crate::draw::text::{FontFamily, Glyph};

/// The glyphs are drawn on a sheet of so many columns and rows.
const GRID: i32 = 16;
const LARGEST_CELL: i32 = 200;

/// None if the server has no such font.
pub fn open(server: &Server, name: &str) -> Result<Option<LoadedFont>, Error> {
    let connection = &server.connection;
    let id = connection.generate_id()?;
    connection.open_font(id, &name.as_bytes()[..name.len().min(1024)])?.ignore_error();
    let Some(about) = unless_refused(connection.query_font(id)?.reply())? else { return Ok(None) };
    let font = FontWrapper::for_font(connection, id);
    let (left, top) =
        (i32::from(about.min_bounds.left_side_bearing), i32::from(about.max_bounds.ascent));
    let width = i32::from(about.max_bounds.right_side_bearing) - left;
    let height = top + i32::from(about.max_bounds.descent);
    if ![width, height].iter().all(|side| (1..=LARGEST_CELL).contains(side)) {
        return Ok(None);
    }
    let (across, down) = ((GRID * width) as u16, (GRID * height) as u16);
    let sheet = PixmapWrapper::create_pixmap(connection, 1, server.screen().root, across, down)?;
    let blank = CreateGCAux::new().foreground(0).font(font.font());
    let gc = GcontextWrapper::create_gc(connection, sheet.pixmap(), &blank)?;
    let whole = Rectangle { x: 0, y: 0, width: across, height: down };
    connection.poly_fill_rectangle(sheet.pixmap(), gc.gcontext(), &[whole])?;
    connection.change_gc(gc.gcontext(), &ChangeGCAux::new().foreground(1))?;
    let corner = |code: u8| (i32::from(code) % GRID * width, i32::from(code) / GRID * height);
    for code in 0..=u8::MAX {
        let (x, y) = ((corner(code).0 - left) as i16, (corner(code).1 + top) as i16);
        connection.poly_text8(sheet.pixmap(), gc.gcontext(), x, y, &[1, 0, code])?;
    }
    let (image, _) = Image::get(connection, sheet.pixmap(), 0, 0, across, down)?;
    let glyph = |code: u8| {
        let info = metrics(&about, code).filter(|info| info.character_width > 0)?;
        let ((x, y), ascent) = (corner(code), i32::from(info.ascent).min(top));
        let is_set = |column, row| image.get_pixel((x + column) as u16, (y + row) as u16) != 0;
        // Rows above the ink are dropped, as text is centred by the top of its capitals.
        let first =
            (top - ascent..height).find(|&row| (0..width).any(|column| is_set(column, row)));
        let rows = first.unwrap_or(height)..height;
        let dots = rows.clone().flat_map(|row| (0..width).map(move |column| is_set(column, row)));
        let glyph = Glyph {
            advance: info.character_width.into(),
            left,
            top: top - rows.start,
            width,
            height: rows.len() as i32,
            coverage: dots.map(|is_set| if is_set { u8::MAX } else { 0 }).collect(),
            id: 0,
        };
        Some((char::from(code), glyph))
    };
    let glyphs: HashMap<char, Glyph> = (0..=u8::MAX).filter_map(glyph).collect();
    let size = (i32::from(about.font_ascent) + i32::from(about.font_descent)).clamp(4, LARGEST_CELL)
        as u16;
    Ok(Some(LoadedFont { family: FontFamily::Bitmap { size, glyphs }, size: Some(size.into()) }))
}

fn metrics(about: &QueryFontReply, code: u8) -> Option<&Charinfo> {
    let codes = about.min_char_or_byte2..=about.max_char_or_byte2;
    let index = usize::from(u16::from(code).checked_sub(*codes.start())?);
    let is_there = about.min_byte1 == 0 && codes.contains(&code.into());
    is_there.then(|| about.char_infos.get(index).unwrap_or(&about.max_bounds))
}
