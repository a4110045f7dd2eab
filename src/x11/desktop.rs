//! The two windows together: X's events become the game's input, and its frames are shown.

use x11rb::connection::Connection;
use x11rb::cookie::Cookie;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    self, ConfigureWindowAux, ConnectionExt, EnterNotifyEvent, GetInputFocusReply, KeyPressEvent,
    NotifyMode, Timestamp,
};
use x11rb::rust_connection::RustConnection;

use super::atoms::Atoms;
use super::icon::Icon;
use super::keyboard::Keyboard;
use super::placement::Placement;
use super::selection::Paster;
use super::toolbox::Toolbox;
use super::window::Window;
use super::{Error, Server};
use crate::app::{Input, Pane, Pointer, Reply, Selection};
use crate::config::{Modifiers, Settings};
use crate::view::{Point, Style, Tile};

pub struct Desktop<'s> {
    server: &'s Server,
    atoms: Atoms,
    tools: Toolbox,
    /// By [`Pane`].
    windows: [Window<'s>; 2],
    keyboard: Keyboard<'s>,
    paster: Paster<'s>,
    /// The solid window waits to learn where the window manager has put the net.
    solid_is_placed: bool,
    hovered: Option<Pane>,
    /// Of the last key or click.
    time: Timestamp,
    /// Answered when the server has drawn the last frame; frames never queue up behind it.
    frame_in_flight: Option<Cookie<'s, RustConnection, GetInputFocusReply>>,
}

impl<'s> Desktop<'s> {
    /// Creates the windows, still unmapped.
    pub fn new(
        server: &'s Server,
        name: &str,
        settings: &Settings,
        warnings: &mut Vec<String>,
    ) -> Result<(Self, Style), Error> {
        let atoms = Atoms::new(&server.connection)?;
        let (tools, style) = Toolbox::new(server, settings, warnings)?;
        let (atoms, keyboard) = (atoms.reply()?, Keyboard::new(server)?);
        let icon = Icon::new(server, &tools.palette)?;
        let create = |pane| {
            Window::create(
                server,
                atoms,
                &tools,
                Placement::new(pane, settings, server.scale(settings), server.screen()),
            )
        };
        let windows = [create(Pane::Net)?, create(Pane::Solid)?];
        for window in &windows {
            window.introduce(name, &icon, settings.iconic, windows[0].id)?;
        }
        let paster = Paster::new(server, atoms);
        let desktop = Self {
            server,
            atoms,
            tools,
            windows,
            keyboard,
            paster,
            solid_is_placed: false,
            hovered: None,
            time: 0,
            frame_in_flight: None,
        };
        Ok((desktop, style))
    }

    pub fn open(&mut self, iconic: bool) -> Result<(), Error> {
        self.windows[0].map()?;
        if iconic { self.place_solid(self.windows[0].placement) } else { Ok(()) }
    }

    fn place_solid(&mut self, mut net: Placement) -> Result<(), Error> {
        self.solid_is_placed = true;
        if let Some(x) = net.making_room_for(self.windows[1].placement, self.server.screen()) {
            self.server
                .connection
                .configure_window(self.windows[0].id, &ConfigureWindowAux::new().x(x))?;
            net.x = x;
        }
        let solid = &mut self.windows[Pane::Solid as usize];
        solid.map_at(solid.placement.beside(net, self.server.screen()))
    }

    /// Tells the game how large a window is.
    pub fn size(&self, pane: Pane) -> Input {
        let Placement { width, height, .. } = self.windows[pane as usize].placement;
        Input::Resized { pane, width, height }
    }

    pub fn set_title(&mut self, pane: Pane, title: String) -> Result<(), Error> {
        self.windows[pane as usize].set_title(title)
    }

    pub fn iconify(&self) -> Result<(), Error> {
        self.windows.iter().try_for_each(Window::iconify)
    }

    pub fn paste(&mut self, selection: Selection) -> Result<(), Error> {
        self.paster.request(selection, self.time)
    }

    pub fn show(&mut self, frame: impl Fn(Pane) -> Vec<Tile>) -> Result<(), Error> {
        if let Some(cookie) = self.frame_in_flight.take() {
            cookie.reply()?;
        }
        let mut painted = false;
        for (pane, window) in Pane::ALL.into_iter().zip(&mut self.windows) {
            if window.is_visible() {
                painted |= window.show(&self.tools, frame(pane))?;
            }
        }
        if painted {
            self.frame_in_flight = Some(self.server.connection.get_input_focus()?);
        }
        Ok(())
    }

    pub fn flush(&self) -> Result<(), Error> {
        Ok(self.server.connection.flush()?)
    }

    /// Only after this has returned None is the socket worth waiting on: a request that waits for
    /// a reply moves events off it into a queue.
    pub fn poll(&mut self) -> Result<Option<Input>, Error> {
        loop {
            self.flush()?;
            let Some(event) = self.server.connection.poll_for_event()? else { return Ok(None) };
            match self.translate(event) {
                Ok(None) => {}
                // A window was destroyed under us; its event follows.
                Err(Error::X11Error(_)) => {}
                other => return other,
            }
        }
    }

    fn pane(&self, window: xproto::Window) -> Pane {
        if window == self.windows[0].id { Pane::Net } else { Pane::Solid }
    }

    fn window(&mut self, id: xproto::Window) -> &mut Window<'s> {
        &mut self.windows[self.pane(id) as usize]
    }

    fn pointer(&self, window: xproto::Window, x: i16, y: i16) -> Pointer {
        Pointer { pane: self.pane(window), at: Point::new(f32::from(x) + 0.5, f32::from(y) + 0.5) }
    }

    fn translate(&mut self, event: Event) -> Result<Option<Input>, Error> {
        Ok(match event {
            Event::KeyPress(event) => {
                self.time = event.time;
                Some(Input::Key(
                    self.keyboard.key(event.detail, event.state.into())?,
                    self.pointer_at_key(&event)?,
                ))
            }
            Event::ButtonPress(event) => {
                self.time = event.time;
                self.keyboard.cancel_sequence();
                let pointer = self.pointer(event.event, event.event_x, event.event_y);
                Some(Input::Press {
                    button: event.detail,
                    modifiers: Modifiers(event.state.into()),
                    pointer,
                    millis: event.time,
                })
            }
            Event::ButtonRelease(event) => {
                let pointer = self.pointer(event.event, event.event_x, event.event_y);
                Some(Input::Release {
                    button: event.detail,
                    modifiers: Modifiers(event.state.into()),
                    pointer,
                })
            }
            Event::MotionNotify(event) => {
                Some(Input::Motion(self.pointer(event.event, event.event_x, event.event_y)))
            }
            Event::EnterNotify(event) => Some(self.crossed(&event, true)),
            // A window manager that looks at a click first takes the pointer for a moment.
            Event::LeaveNotify(event) if event.mode != NotifyMode::GRAB => {
                Some(self.crossed(&event, false))
            }
            Event::Expose(event) if event.count == 0 => {
                self.window(event.window).exposed();
                Some(Input::Tick)
            }
            Event::ConfigureNotify(event) => {
                let is_new = self.window(event.window).resized(event.width, event.height);
                is_new.then(|| self.size(self.pane(event.window)))
            }
            Event::MapNotify(_) if !self.solid_is_placed => {
                let (net, root) = (&self.windows[0], self.server.screen().root);
                let corner =
                    self.server.connection.translate_coordinates(net.id, root, 0, 0)?.reply()?;
                self.place_solid(net.placement.at(corner.dst_x.into(), corner.dst_y.into()))?;
                None
            }
            Event::UnmapNotify(event) => {
                self.window(event.window).unmapped();
                None
            }
            Event::DestroyNotify(_) => Some(Input::Close),
            Event::ClientMessage(event) => {
                let asked = (event.type_, event.data.as_data32()[0]);
                (asked == (self.atoms.WM_PROTOCOLS, self.atoms.WM_DELETE_WINDOW))
                    .then_some(Input::Close)
            }
            Event::MappingNotify(_) | Event::XkbNewKeyboardNotify(_) | Event::XkbMapNotify(_) => {
                self.keyboard.layout_changed();
                None
            }
            Event::SelectionNotify(event) => {
                self.paster.answered(&event)?.map(Reply::Pasted).map(Input::Reply)
            }
            Event::PropertyNotify(event) => {
                self.paster.part_arrived(&event)?.map(Reply::Pasted).map(Input::Reply)
            }
            Event::Error(error) if error.error_kind != x11rb::protocol::ErrorKind::Window => {
                Some(Input::Reply(Reply::Trouble(format!(
                    "the X server refused {}: {:?}",
                    error.request_name.unwrap_or("a request"),
                    error.error_kind
                ))))
            }
            _ => None,
        })
    }

    fn crossed(&mut self, event: &EnterNotifyEvent, inside: bool) -> Input {
        let pointer = self.pointer(event.event, event.event_x, event.event_y);
        self.hovered = inside.then_some(pointer.pane);
        Input::Crossed { inside, modifiers: Modifiers(event.state.into()), pointer }
    }

    /// Keys act where the pointer is, which need not be in the window that has the focus.
    fn pointer_at_key(&self, event: &KeyPressEvent) -> Result<Pointer, Error> {
        match self.hovered.map(|pane| self.windows[pane as usize].id) {
            Some(other) if other != event.event => {
                let connection = &self.server.connection;
                let there = connection
                    .translate_coordinates(event.event, other, event.event_x, event.event_y)?
                    .reply()?;
                Ok(self.pointer(other, there.dst_x, there.dst_y))
            }
            _ => Ok(self.pointer(event.event, event.event_x, event.event_y)),
        }
    }
}
