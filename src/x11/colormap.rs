//! From a colour to the number that the screen takes for it.

use hashbrown::HashMap;
use x11rb::image::PixelLayout;
use x11rb::protocol::xproto::{ConnectionExt, VisualClass};

use super::{Error, Server, unless_refused};
use crate::draw::scene::Colour;

/// Of a shared colour map we take no more cells than this, and make do with the nearest.
const MOST_CELLS: usize = 128;

pub struct Colormap<'s> {
    server: &'s Server,
    /// On a true-colour screen, the number is worked out.
    layout: Option<PixelLayout>,
    /// Elsewhere: what we have asked for, with the cell if we got one.
    cells: HashMap<[u8; 3], Option<u32>>,
    nearest: HashMap<[u8; 3], u32>,
}

impl<'s> Colormap<'s> {
    pub fn new(server: &'s Server) -> Self {
        let visual = server.visual().filter(|visual| visual.class == VisualClass::TRUE_COLOR);
        let layout = visual.and_then(|visual| PixelLayout::from_visual_type(visual).ok());
        let screen = server.screen();
        let cells = [([0; 3], Some(screen.black_pixel)), ([u8::MAX; 3], Some(screen.white_pixel))];
        Self { server, layout, cells: cells.into(), nearest: HashMap::new() }
    }

    /// Gets cells for colours that should be exact. False if the map had no room for one.
    pub fn allocate(&mut self, colours: impl IntoIterator<Item = Colour>) -> Result<bool, Error> {
        if self.layout.is_some() {
            return Ok(true);
        }
        let (connection, map) = (&self.server.connection, self.server.screen().default_colormap);
        let mut cookies = Vec::new();
        for colour in colours {
            if self.cells.len() < MOST_CELLS && !self.cells.contains_key(&colour.rgb) {
                let [red, green, blue] = colour.wide();
                self.cells.insert(colour.rgb, None);
                cookies.push((colour.rgb, connection.alloc_color(map, red, green, blue)?));
            }
        }
        let mut has_all = true;
        for (rgb, cookie) in cookies {
            self.nearest.clear();
            let cell = unless_refused(cookie.reply())?.map(|reply| reply.pixel);
            has_all &= cell.is_some();
            self.cells.insert(rgb, cell);
        }
        Ok(has_all)
    }

    pub fn pixel(&mut self, colour: Colour) -> u32 {
        if let Some(layout) = self.layout {
            return layout.encode(colour.wide().into());
        }
        *self.nearest.entry(colour.rgb).or_insert_with(|| {
            let distance = |rgb: &[u8; 3]| {
                let squares =
                    rgb.iter().zip(colour.rgb).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2));
                squares.sum::<u32>()
            };
            let cells = self.cells.iter().filter_map(|(rgb, cell)| Some((distance(rgb), (*cell)?)));
            cells.min().map_or(0, |(_, cell)| cell)
        })
    }
}
