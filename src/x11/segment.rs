//! Memory shared with a server on this machine. It is a file that we write to, since mapping it
//! would take `unsafe`.

use std::fs::File;
use std::os::unix::fs::FileExt;

use rustix::fs::{MemfdFlags, memfd_create};
use rustix::net::{AddressFamily, getsockname};
use x11rb::connection::{Connection, RequestConnection};
use x11rb::protocol::shm::{self, ConnectionExt, SegWrapper};
use x11rb::protocol::xproto::{Drawable, Gcontext, ImageFormat, ImageOrder, VisualClass};

use super::stream::ServerConnection;
use super::{Error, Server, unless_refused};
use crate::draw::scene::raster::Rasterizer;
use crate::draw::scene::{Rect, Scene};

const DEPTH: u8 = 24;
/// Several parts go in one write, as far as they stay in the processor's cache.
const PIXELS_AT_ONCE: usize = 1 << 15;

pub struct Segment<'s> {
    connection: &'s ServerConnection,
    segment: SegWrapper<&'s ServerConnection>,
    file: File,
    /// Frames follow one another in the file, until this many bytes are in use.
    spare: u64,
    /// How many bytes the server may still have to read.
    unread: u64,
}

impl<'s> Segment<'s> {
    /// Whether the server can share memory with us, and takes pixels as we make them.
    pub fn is_possible(server: &Server) -> Result<bool, Error> {
        let connection = &server.connection;
        let is_local = getsockname(connection.stream())
            .is_ok_and(|name| name.address_family() == AddressFamily::UNIX);
        let mut formats = connection.setup().pixmap_formats.iter();
        Ok(is_local
            && server.screen().root_depth == DEPTH
            && connection.setup().image_byte_order == ImageOrder::LSB_FIRST
            && server.visual().is_some_and(|visual| {
                (visual.class, visual.red_mask, visual.blue_mask)
                    == (VisualClass::TRUE_COLOR, 0xff_0000, 0xff)
            })
            && formats.any(|format| (format.depth, format.bits_per_pixel) == (DEPTH, 32))
            && connection.extension_information(shm::X11_EXTENSION_NAME)?.is_some()
            && Segment::new(server, 1)?.is_some())
    }

    /// For frames of at most so many pixels. None if the memory cannot be had, or does not reach
    /// the server.
    pub fn new(server: &'s Server, pixels: u32) -> Result<Option<Self>, Error> {
        let Ok(file) = memfd_create("xrubik", MemfdFlags::CLOEXEC).map(File::from) else {
            return Ok(None);
        };
        let (largest, spare) = (4 * u64::from(pixels), 2 * u64::from(pixels));
        let Ok(shared) = file.set_len(largest + spare).and_then(|()| file.try_clone()) else {
            return Ok(None);
        };
        let (connection, id) = (&server.connection, server.connection.generate_id()?);
        let attached = unless_refused(connection.shm_attach_fd(id, shared, true)?.check())?;
        let segment = attached.map(|()| SegWrapper::for_seg(connection, id));
        Ok(segment.map(|segment| Self { connection, segment, file, spare, unread: 0 }))
    }

    /// Whether the server must finish before the next frame, which then starts the file again.
    /// Asking it after every frame would wake us twice as often.
    pub fn must_await(&self) -> bool {
        self.unread > self.spare
    }

    /// False if memory ran out.
    pub fn paint(
        &mut self,
        rasterizer: &mut Rasterizer,
        scene: &Scene,
        parts: &[Rect],
        (target, gc): (Drawable, Gcontext),
    ) -> Result<bool, Error> {
        let mut start = if self.must_await() { 0 } else { self.unread };
        self.unread = start;
        let largest = parts.iter().map(|part| part.area()).max().unwrap_or(0).max(1);
        for some in parts.chunks((PIXELS_AT_ONCE / largest).max(1)) {
            let bytes = rasterizer.paint(scene, some).as_flattened();
            if self.file.write_all_at(bytes, self.unread).is_err() {
                return Ok(false);
            }
            self.unread += bytes.len() as u64;
        }
        let (id, format) = (self.segment.seg(), ImageFormat::Z_PIXMAP.into());
        for part in parts {
            let (x, y) = (part.x as i16, part.y as i16);
            let (width, height) = (part.width as u16, part.height as u16);
            self.connection.shm_put_image(
                target,
                gc,
                width,
                height,
                0,
                0,
                width,
                height,
                x,
                y,
                DEPTH,
                format,
                false,
                id,
                start as u32,
            )?;
            start += 4 * part.area() as u64;
        }
        Ok(true)
    }
}
