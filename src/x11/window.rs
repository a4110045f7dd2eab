//! One top-level window, and what it tells the window manager.

use x11rb::connection::Connection;
use x11rb::properties::{WmHints, WmHintsState};
use x11rb::protocol::xproto::{
    self, Atom, AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConfigureWindowAux,
    ConnectionExt, CreateWindowAux, EventMask, Gravity, PropMode, UnmapNotifyEvent, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;

use super::atoms::Atoms;
use super::canvas::Canvas;
use super::painter::Painter;
use super::placement::Placement;
use super::{Error, Server};
use crate::app::WindowRole;
use crate::config::resources::CLASS;
use crate::draw::scene::{Colour, Frame, Rect};

/// `IconicState` in the ICCCM.
const ICONIC: u32 = 3;

pub struct Window<'s> {
    server: &'s Server,
    atoms: Atoms,
    pub id: xproto::Window,
    pub placement: Placement,
    role: WindowRole,
    canvas: Canvas<'s>,
    background: Colour,
    pub is_mapped: bool,
    title: String,
}

impl<'s> Window<'s> {
    pub fn create(
        server: &'s Server,
        atoms: Atoms,
        painter: &mut Painter,
        (role, placement, background): (WindowRole, Placement, Colour),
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
            | EventMask::EXPOSURE
            | EventMask::STRUCTURE_NOTIFY;
        let attributes = CreateWindowAux::new()
            .background_pixel(painter.colormap.pixel(background))
            .bit_gravity(Gravity::NORTH_WEST)
            .event_mask(events);
        let Placement { x, y, width, height, .. } = placement;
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
        self.server.connection.change_property8(
            PropMode::REPLACE,
            self.id,
            property,
            kind,
            bytes,
        )?;
        Ok(())
    }

    fn set_text(&self, latin: Atom, unicode: Atom, text: &str) -> Result<(), Error> {
        self.set_bytes(unicode, self.atoms.UTF8_STRING, text.as_bytes())?;
        self.set_bytes(latin, AtomEnum::STRING.into(), &Vec::from_iter(text.chars().map(latin_1)))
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

    pub fn map_at(&mut self, placement: Placement) -> Result<(), Error> {
        let connection = &self.server.connection;
        self.placement = placement;
        placement.hints().set_normal_hints(connection, self.id)?;
        connection
            .configure_window(self.id, &ConfigureWindowAux::new().x(placement.x).y(placement.y))?;
        self.map()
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
        let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        connection.send_event(false, root, to_manager, notice)?;
        Ok(())
    }

    pub fn iconify(&self) -> Result<(), Error> {
        let message =
            ClientMessageEvent::new(32, self.id, self.atoms.WM_CHANGE_STATE, [ICONIC, 0, 0, 0, 0]);
        let to_manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        self.server.connection.send_event(false, self.server.screen().root, to_manager, message)?;
        Ok(())
    }

    pub fn exposed(&mut self, rect: Rect) {
        self.canvas.expose(rect);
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

/// The nearest that the older, Latin-1 properties can hold.
fn latin_1(character: char) -> u8 {
    match character {
        '‘' | '’' | '′' => b'\'',
        _ if character.is_control() => b' ',
        _ => u8::try_from(character).unwrap_or(b'?'),
    }
}
