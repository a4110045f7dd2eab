//! The connection, and the resources that the server holds.

use std::os::fd::{AsFd, BorrowedFd};

use x11rb::connection::Connection;
use x11rb::errors::{ConnectError, ReplyError};
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ChangeWindowAttributesAux, ConnectionExt, CreateWindowAux, EventMask, Screen,
    Visualtype, Window, WindowClass,
};

use super::stream::ServerConnection;
use super::{Error, socket};
use crate::config::Settings;
use crate::draw::scene::Rect;

pub struct Server {
    pub(super) connection: ServerConnection,
    pub(super) screen_number: usize,
}

impl Server {
    /// Connects to `display`, or else to `$DISPLAY`. The error is one line for the user.
    pub fn connect(display: Option<&str>) -> Result<Self, String> {
        let from_environment = std::env::var("DISPLAY").ok();
        let Some(name) = display.or(from_environment.as_deref()).filter(|name| !name.is_empty())
        else {
            return Err("cannot open a display: DISPLAY is not set".to_owned());
        };
        let refused = |error: ConnectError| {
            let reason = error.to_string().replace('\n', " ");
            format!("cannot open display {name:?}: {}", reason.trim())
        };
        let (connection, screen_number) = socket::connect(name).map_err(refused)?;
        // Over TCP, as with `ssh -X`, the end of a frame must not wait to fill a packet. Other sockets
        // refuse the option.
        let _ = rustix::net::sockopt::set_tcp_nodelay(connection.stream(), true);
        Ok(Self { connection, screen_number })
    }

    pub fn socket(&self) -> BorrowedFd<'_> {
        self.connection.stream().as_fd()
    }

    pub(super) fn screen(&self) -> &Screen {
        &self.connection.setup().roots[self.screen_number]
    }

    pub(super) fn area(&self) -> Rect {
        let screen = self.screen();
        Rect::new(0, 0, screen.width_in_pixels.into(), screen.height_in_pixels.into())
    }

    pub(super) fn has_window_manager(&self) -> Result<bool, Error> {
        let root = self.connection.get_window_attributes(self.screen().root)?.reply()?;
        Ok(root.all_event_masks.contains(EventMask::SUBSTRUCTURE_REDIRECT))
    }

    /// How many times larger than at 96 dots an inch to draw: as it was set, or else by the screen.
    pub fn scale(&self, settings: &Settings) -> f32 {
        let screen = self.screen();
        settings.dpi_scale.unwrap_or_else(|| {
            let across = scale_of(screen.width_in_pixels, screen.width_in_millimeters);
            across.min(scale_of(screen.height_in_pixels, screen.height_in_millimeters))
        })
    }

    pub(super) fn visual(&self) -> Option<Visualtype> {
        let screen = self.screen();
        let mut visuals = screen.allowed_depths.iter().flat_map(|depth| &depth.visuals);
        visuals.find(|visual| visual.visual_id == screen.root_visual).copied()
    }

    /// A window that is never shown, for selections. It reports changes of its properties.
    pub(super) fn hidden_window(&self) -> Result<Window, Error> {
        let (window, root) = (self.connection.generate_id()?, self.screen().root);
        let events = CreateWindowAux::new().event_mask(EventMask::PROPERTY_CHANGE);
        let class = WindowClass::INPUT_ONLY;
        self.connection.create_window(0, window, root, 0, 0, 1, 1, 0, class, 0, &events)?;
        Ok(window)
    }

    /// A refusal is ignored: the window may be gone, or the server may not trust us.
    pub(super) fn send(&self, to: Window, mask: EventMask, event: [u8; 32]) -> Result<(), Error> {
        self.connection.send_event(false, to, mask, event)?.ignore_error();
        Ok(())
    }

    /// Asks for events from another program's window. A refusal is ignored here too.
    pub(super) fn watch(&self, window: Window, events: EventMask) -> Result<(), Error> {
        let change = ChangeWindowAttributesAux::new().event_mask(events);
        self.connection.change_window_attributes(window, &change)?.ignore_error();
        Ok(())
    }

    /// What `xrdb` loaded for all screens, if it has been run.
    pub fn resource_manager(&self) -> Option<Vec<u8>> {
        let root = self.connection.setup().roots.first()?.root;
        self.text_property(root, AtomEnum::RESOURCE_MANAGER.into()).ok()?
    }

    /// What `xrdb` loaded for our screen alone.
    pub fn screen_resources(&self) -> Option<Vec<u8>> {
        let name = self.connection.intern_atom(false, b"SCREEN_RESOURCES").ok()?.reply().ok()?;
        self.text_property(self.screen().root, name.atom).ok()?
    }

    fn text_property(&self, window: Window, name: Atom) -> Result<Option<Vec<u8>>, ReplyError> {
        let all = u32::MAX / 4;
        let reply =
            self.connection.get_property(false, window, name, AtomEnum::STRING, 0, all)?.reply()?;
        Ok((reply.type_ != x11rb::NONE).then_some(reply.value))
    }
}

/// In quarters, and never below 1. Servers round the millimetres, and some make them up.
fn scale_of(pixels: u16, millimetres: u16) -> f32 {
    let dpi = f32::from(pixels) * 25.4 / f32::from(millimetres);
    if (115.0..=600.0).contains(&dpi) { (dpi / 24.0).round() / 4.0 } else { 1.0 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::x11::test_server::Xvfb;

    #[test]
    fn the_screens_resolution_sets_the_scale_unless_xft_dpi_does() {
        let mut settings = Settings::for_tests();
        let servers = ["100", "192"].map(|dpi| Xvfb::start(&["-dpi", dpi]).connect());
        assert_eq!(servers.each_ref().map(|server| server.scale(&settings)), [1.0, 2.0]);
        settings.dpi_scale = Some(1.5);
        assert_eq!(servers.each_ref().map(|server| server.scale(&settings)), [1.5, 1.5]);
    }

    #[test]
    fn only_a_dense_screen_with_a_believable_size_is_scaled() {
        let scales = [0, 16, 254, 339, 406, 488, 508, 650].map(|mm| scale_of(1920, mm));
        assert_eq!(scales, [1.0, 1.0, 2.0, 1.5, 1.25, 1.0, 1.0, 1.0]);
    }
}
