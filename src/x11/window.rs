//! One top-level window, and what it tells the window manager.

use x11rb::connection::Connection;
use x11rb::properties::{WmHints, WmHintsState};
use x11rb::protocol::xproto::{
    self, Atom, AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConfigureWindowAux,
    ConnectionExt, CreateWindowAux, EventMask, GrabMode, Gravity, PropMode, StackMode, Timestamp,
    UnmapNotifyEvent, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;

use super::atoms::Atoms;
use super::canvas::Canvas;
use super::painter::Painter;
use super::placement::WindowGeometry;
use super::{Error, Server, latin_1};
use crate::app::WindowRole;
use crate::config::resources::CLASS;
use crate::draw::scene::{Colour, Frame, Rect};
use crate::draw::view::Palette;
use crate::draw::view::icon::{self, Dot, SIDE};

/// `IconicState` in the ICCCM.
const ICONIC: u32 = 3;
/// In the EWMH, as against a request from a pager.
const FROM_APPLICATION: u32 = 1;

pub struct Window<'s> {
    server: &'s Server,
    atoms: Atoms,
    pub id: xproto::Window,
    pub placement: WindowGeometry,
    role: WindowRole,
    pub canvas: Canvas<'s>,
    background: Colour,
    pub is_mapped: bool,
    title: String,
}

impl<'s> Window<'s> {
    pub fn create(
        server: &'s Server,
        atoms: Atoms,
        painter: &mut Painter,
        (role, placement, background): (WindowRole, WindowGeometry, Colour),
    ) -> Result<Self, Error> {
        let connection = &server.connection;
        let id = connection.generate_id()?;
        // The net has nothing to light up, so a pointer that passes over it wakes nobody.
        let motion = if role == WindowRole::Net {
            EventMask::BUTTON_MOTION
        } else {
            EventMask::POINTER_MOTION
        };
        let events = EventMask::KEY_PRESS
            | EventMask::BUTTON_PRESS
            | EventMask::BUTTON_RELEASE
            | motion
            | EventMask::ENTER_WINDOW
            | EventMask::LEAVE_WINDOW
            | EventMask::FOCUS_CHANGE
            | EventMask::EXPOSURE
            | EventMask::STRUCTURE_NOTIFY;
        let attributes = CreateWindowAux::new()
            .background_pixel(painter.colormap.pixel(background))
            .bit_gravity(Gravity::NORTH_WEST)
            .event_mask(events);
        let WindowGeometry { x, y, width, height, .. } = placement;
        let (root, class) = (server.screen().root, WindowClass::INPUT_OUTPUT);
        connection.create_window(
            0,
            id,
            root,
            x as i16,
            y as i16,
            width,
            height,
            0,
            class,
            0,
            &attributes,
        )?;
        placement.hints().set_normal_hints(connection, id)?;
        Ok(Self {
            server,
            atoms,
            id,
            placement,
            role,
            canvas: Canvas::new(server, id, Some(background)),
            background,
            is_mapped: false,
            title: String::new(),
        })
    }

    /// `leader` is the first window of the pair.
    pub fn introduce(
        &self,
        name: &str,
        icon: &[u32],
        iconic: bool,
        leader: xproto::Window,
    ) -> Result<(), Error> {
        let (connection, atoms) = (&self.server.connection, self.atoms);
        let hints = WmHints {
            input: Some(true),
            initial_state: Some(if iconic { WmHintsState::Iconic } else { WmHintsState::Normal }),
            window_group: Some(leader),
            ..WmHints::default()
        };
        hints.set(connection, self.id)?;
        let class = format!("{name}\0{CLASS}\0");
        let system = rustix::system::uname();
        for (property, bytes) in [
            (AtomEnum::WM_CLASS.into(), class.as_bytes()),
            (AtomEnum::WM_CLIENT_MACHINE.into(), system.nodename().to_bytes()),
            (atoms.WM_WINDOW_ROLE, if self.role == WindowRole::Net { b"net" } else { b"solid" }),
        ] {
            self.set_bytes(property, AtomEnum::STRING.into(), bytes)?;
        }
        self.set_text(AtomEnum::WM_ICON_NAME.into(), atoms._NET_WM_ICON_NAME, name)?;
        for (property, kind, values) in [
            (atoms.WM_PROTOCOLS, AtomEnum::ATOM, &[atoms.WM_DELETE_WINDOW][..]),
            (atoms._NET_WM_PID, AtomEnum::CARDINAL, &[std::process::id()]),
            (atoms._NET_WM_ICON, AtomEnum::CARDINAL, icon),
        ] {
            connection.change_property32(PropMode::REPLACE, self.id, property, kind, values)?;
        }
        Ok(())
    }

    fn set_bytes(&self, property: Atom, kind: Atom, bytes: &[u8]) -> Result<(), Error> {
        let connection = &self.server.connection;
        connection.change_property8(PropMode::REPLACE, self.id, property, kind, bytes)?;
        Ok(())
    }

    fn set_text(&self, latin: Atom, unicode: Atom, text: &str) -> Result<(), Error> {
        self.set_bytes(unicode, self.atoms.UTF8_STRING, text.as_bytes())?;
        let bytes = text.chars().map(|one| if one.is_control() { b' ' } else { latin_1(one) });
        self.set_bytes(latin, AtomEnum::STRING.into(), &Vec::from_iter(bytes))
    }

    pub fn set_title(&mut self, title: String) -> Result<(), Error> {
        if title != self.title {
            self.set_text(AtomEnum::WM_NAME.into(), self.atoms._NET_WM_NAME, &title)?;
            self.title = title;
        }
        Ok(())
    }

    pub fn map(&self) -> Result<(), Error> {
        self.server.connection.map_window(self.id)?;
        Ok(())
    }

    /// Where the window manager has put its inside.
    pub fn area(&self) -> Result<Rect, Error> {
        let (connection, root) = (&self.server.connection, self.server.screen().root);
        let corner = connection.translate_coordinates(self.id, root, 0, 0)?.reply()?;
        let WindowGeometry { width, height, .. } = self.placement;
        Ok(Rect::new(corner.dst_x.into(), corner.dst_y.into(), width.into(), height.into()))
    }

    /// Only asks; an event tells what came of it.
    fn configure(&self, change: ConfigureWindowAux) -> Result<(), Error> {
        self.server.connection.configure_window(self.id, &change)?;
        Ok(())
    }

    pub fn move_to(&self, placement: WindowGeometry) -> Result<(), Error> {
        let WindowGeometry { x, y, width, height, .. } = placement;
        placement.hints().set_normal_hints(&self.server.connection, self.id)?;
        let place = ConfigureWindowAux::new().x(x).y(y);
        self.configure(place.width(u32::from(width)).height(u32::from(height)))
    }

    pub fn move_sideways(&self, x: i32) -> Result<(), Error> {
        self.configure(ConfigureWindowAux::new().x(x))
    }

    pub fn set_width(&self, width: i32) -> Result<(), Error> {
        self.configure(ConfigureWindowAux::new().width(width as u32))
    }

    /// `time` and `active` are those of the input that asked for it. A window manager with tabs
    /// heeds only the message, and one older than the EWMH only the request.
    pub fn come_forward(&self, time: Timestamp, active: xproto::Window) -> Result<(), Error> {
        self.configure(ConfigureWindowAux::new().stack_mode(StackMode::ABOVE))?;
        self.tell_manager(self.atoms._NET_ACTIVE_WINDOW, [FROM_APPLICATION, time, active, 0, 0])
    }

    /// While it is held, a click on any other program comes here. It may be refused.
    pub fn hold_pointer(&self, is_held: bool) -> Result<(), Error> {
        let (connection, now) = (&self.server.connection, x11rb::CURRENT_TIME);
        if is_held {
            let events =
                EventMask::BUTTON_PRESS | EventMask::BUTTON_RELEASE | EventMask::BUTTON_MOTION;
            let (mode, none) = (GrabMode::ASYNC, x11rb::NONE);
            let grab = connection.grab_pointer(true, self.id, events, mode, mode, none, none, now);
            grab?.discard_reply_and_errors();
        } else {
            connection.ungrab_pointer(now)?;
        }
        Ok(())
    }

    /// Takes the window off the screen and out of the window manager's care.
    pub fn withdraw(&self) -> Result<(), Error> {
        let (connection, root) = (&self.server.connection, self.server.screen().root);
        connection.unmap_window(self.id)?;
        let notice = UnmapNotifyEvent {
            response_type: xproto::UNMAP_NOTIFY_EVENT,
            event: root,
            window: self.id,
            ..UnmapNotifyEvent::default()
        };
        self.send_to_manager(notice.into())
    }

    pub fn iconify(&self) -> Result<(), Error> {
        self.tell_manager(self.atoms.WM_CHANGE_STATE, [ICONIC, 0, 0, 0, 0])
    }

    pub fn is_iconic(&self) -> Result<bool, Error> {
        let name = self.atoms.WM_STATE;
        let state = self.server.connection.get_property(false, self.id, name, name, 0, 1)?;
        Ok(state.reply()?.value == ICONIC.to_ne_bytes())
    }

    fn tell_manager(&self, kind: Atom, data: [u32; 5]) -> Result<(), Error> {
        self.send_to_manager(ClientMessageEvent::new(32, self.id, kind, data).into())
    }

    fn send_to_manager(&self, event: [u8; 32]) -> Result<(), Error> {
        let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        self.server.send(self.server.screen().root, to_manager, event)
    }

    pub fn unmapped(&mut self) {
        (self.is_mapped, self.canvas) = (false, Canvas::new(self.server, self.id, None));
    }

    /// Whether the size is a new one.
    pub fn resized(&mut self, width: u16, height: u16) -> bool {
        let old = (self.placement.width, self.placement.height);
        (self.placement.width, self.placement.height) = (width, height);
        old != (width, height)
    }

    /// Whether the server must finish this frame before it is given another.
    /// `frame` is told whether the window still has its last scene.
    pub fn show(
        &mut self,
        painter: &mut Painter<'s>,
        frame: impl FnOnce(bool) -> Frame,
    ) -> Result<bool, Error> {
        if !self.canvas.is_visible() {
            return Ok(false);
        }
        let frame = frame(self.canvas.has_scene());
        if let Frame::Whole(scene) = &frame
            && std::mem::replace(&mut self.background, scene.backdrop) != scene.backdrop
        {
            let change = ChangeWindowAttributesAux::new()
                .background_pixel(painter.colormap.pixel(scene.backdrop));
            self.server.connection.change_window_attributes(self.id, &change)?;
        }
        self.canvas.show(painter, frame)
    }
}

/// For `_NET_WM_ICON`: width, height, then ARGB.
pub fn icon(palette: &Palette) -> Vec<u32> {
    let argb = |dot: Dot| {
        let [red, green, blue] = match dot {
            Dot::Outside => return 0,
            Dot::Plastic => palette.body.rgb,
            Dot::Sticker(_) if palette.is_mono => palette.background.rgb,
            Dot::Sticker(face) => palette.faces[face.index()].rgb,
        };
        u32::from_be_bytes([u8::MAX, red, green, blue])
    };
    [SIDE as u32; 2].into_iter().chain(icon::dots().into_iter().map(argb)).collect()
}
