//! The two windows together: X's events become the game's input, and its frames are shown.

use x11rb::connection::Connection;
use x11rb::cookie::Cookie;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    self, ConfigureWindowAux, ConnectionExt, EnterNotifyEvent, GetInputFocusReply, KeyButMask,
    KeyPressEvent, MotionNotifyEvent, NotifyMode, Timestamp,
};

use super::atoms::Atoms;
use super::copying::Copier;
use super::dropping::DropTarget;
use super::keyboard::Keyboard;
use super::painter::Painter;
use super::placement::Placement;
use super::selection::Paster;
use super::stream::ServerConnection;
use super::window::Window;
use super::{Error, Server, icon};
use crate::app::{Input, Pointer, Reply, Screen, Selection, WindowRole};
use crate::config::Settings;
use crate::draw::scene::{Frame, Point, Rect};
use crate::input::{Layout, Modifiers};

pub struct Desktop<'s> {
    server: &'s Server,
    atoms: Atoms,
    painter: Painter<'s>,
    /// By [`WindowRole`].
    windows: [Window<'s>; 2],
    keyboard: Keyboard<'s>,
    paster: Paster<'s>,
    copier: Copier<'s>,
    drop_target: DropTarget<'s>,
    layout: Layout,
    /// Whether the net's window has been asked to open, and not to go.
    is_net_open: bool,
    /// Whether we iconified both, so that when one comes back the other follows.
    is_hidden: bool,
    /// The solid window waits to learn where the window manager has put the net.
    solid_is_placed: bool,
    /// The event that ended a run of motions.
    unread: Option<Event>,
    hovered: Option<WindowRole>,
    /// Of the last key or click.
    time: Timestamp,
    /// Answered when the server has drawn the last frame. It is asked after each frame that is not
    /// small and in shared memory, so that little ever queues up.
    frame_in_flight: Option<Cookie<'s, ServerConnection, GetInputFocusReply>>,
}

impl<'s> Desktop<'s> {
    /// Creates the windows, still unmapped.
    pub fn new(
        server: &'s Server,
        name: &str,
        settings: &Settings,
        warnings: &mut Vec<String>,
    ) -> Result<(Self, Screen), Error> {
        let atoms = Atoms::new(&server.connection)?;
        let (mut painter, screen) = Painter::new(server, settings, warnings)?;
        let (atoms, keyboard) = (atoms.reply()?, Keyboard::new(server)?);
        let (palette, drop_target) = (screen.palette(settings), DropTarget::new(server)?);
        let icon = icon::property(&palette);
        let mut create = |role| {
            let placement = Placement::new(role, settings, screen.scale, server.screen());
            Window::create(server, atoms, &mut painter, (role, placement, palette.background))
        };
        let windows = [create(WindowRole::Net)?, create(WindowRole::Solid)?];
        for window in &windows {
            window.introduce(name, &icon, settings.iconic, windows[0].id)?;
            drop_target.accept_on(window.id)?;
        }
        let paster = Paster::new(server, atoms);
        let desktop = Self {
            server,
            atoms,
            painter,
            windows,
            keyboard,
            paster,
            copier: Copier::new(server),
            drop_target,
            layout: settings.layout,
            is_net_open: false,
            is_hidden: settings.iconic,
            solid_is_placed: false,
            unread: None,
            hovered: None,
            time: 0,
            frame_in_flight: None,
        };
        Ok((desktop, screen))
    }

    pub fn open(&mut self) -> Result<(), Error> {
        if self.layout == Layout::One {
            self.solid_is_placed = true;
            return self.windows[WindowRole::Solid as usize].map();
        }
        self.is_net_open = true;
        self.windows[0].map()?;
        if self.is_hidden { self.place_solid(self.windows[0].placement) } else { Ok(()) }
    }

    /// Opens the net's window beside the solid's, or takes it away.
    pub fn arrange(&mut self, layout: Layout) -> Result<(), Error> {
        self.layout = layout;
        match (layout, std::mem::replace(&mut self.is_net_open, layout == Layout::Two)) {
            (Layout::One, true) => {
                self.reveal()?;
                self.windows[0].withdraw()
            }
            (Layout::Two, false) => {
                let solid = self.on_screen(WindowRole::Solid)?;
                let net = &mut self.windows[0];
                net.map_at(net.placement.beside(solid, self.server.screen()))
            }
            _ => Ok(()),
        }
    }

    /// Where the window manager has put a window.
    fn on_screen(&self, role: WindowRole) -> Result<Placement, Error> {
        let (window, root) = (&self.windows[role as usize], self.server.screen().root);
        let corner =
            self.server.connection.translate_coordinates(window.id, root, 0, 0)?.reply()?;
        Ok(window.placement.at(corner.dst_x.into(), corner.dst_y.into()))
    }

    fn open_windows(&self) -> impl Iterator<Item = &Window<'s>> {
        self.windows.iter().skip(usize::from(!self.is_net_open))
    }

    /// Brings the solid's window back if it is iconified, for something new that it holds. That
    /// may be a text field, which must not begin in the middle of a dead key.
    pub fn reveal(&mut self) -> Result<(), Error> {
        self.keyboard.cancel_sequence();
        let solid = &self.windows[WindowRole::Solid as usize];
        if self.solid_is_placed && !solid.is_mapped { solid.map() } else { Ok(()) }
    }

    fn mapped(&mut self, id: xproto::Window) -> Result<(), Error> {
        self.window(id).is_mapped = true;
        if !self.solid_is_placed {
            self.place_solid(self.on_screen(WindowRole::Net)?)?;
        } else if std::mem::take(&mut self.is_hidden) {
            self.open_windows().filter(|window| !window.is_mapped).try_for_each(Window::map)?;
        }
        Ok(())
    }

    fn place_solid(&mut self, mut net: Placement) -> Result<(), Error> {
        self.solid_is_placed = true;
        if let Some(x) = net.making_room_for(self.windows[1].placement, self.server.screen()) {
            self.server
                .connection
                .configure_window(self.windows[0].id, &ConfigureWindowAux::new().x(x))?;
            net.x = x;
        }
        let solid = &mut self.windows[WindowRole::Solid as usize];
        solid.map_at(solid.placement.beside(net, self.server.screen()))
    }

    /// Tells the game how large a window is.
    pub fn size(&self, role: WindowRole) -> Input {
        let Placement { width, height, .. } = self.windows[role as usize].placement;
        Input::Resized { window: role, width, height }
    }

    pub fn set_title(&mut self, role: WindowRole, title: String) -> Result<(), Error> {
        self.windows[role as usize].set_title(title)
    }

    pub fn iconify(&mut self) -> Result<(), Error> {
        self.is_hidden = true;
        self.open_windows().try_for_each(Window::iconify)
    }

    pub fn paste(&mut self, selection: Selection) -> Result<(), Error> {
        self.paster.request(selection, self.time)
    }

    /// False if the clipboard did not become ours.
    pub fn copy(&mut self, text: String) -> Result<bool, Error> {
        self.copier.copy(text, self.time)
    }

    /// Waits for the server to finish the last frame. False if it had.
    pub fn await_frame(&mut self) -> Result<bool, Error> {
        Ok(self.frame_in_flight.take().map(Cookie::reply).transpose()?.is_some())
    }

    /// `frame` is told whether the window still has its last scene.
    pub fn show(&mut self, frame: impl Fn(WindowRole, bool) -> Frame) -> Result<(), Error> {
        self.await_frame()?;
        let mut must_await = false;
        for (role, window) in WindowRole::ALL.into_iter().zip(&mut self.windows) {
            must_await |= window.show(&mut self.painter, |has_scene| frame(role, has_scene))?;
        }
        if must_await {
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
            let Some(event) = self.next_event()? else { return Ok(None) };
            match self.translate(event) {
                Ok(None) => {}
                // A window was destroyed under us; its event follows.
                Err(Error::X11Error(_)) => {}
                other => return other,
            }
        }
    }

    /// Of a run of motions only the last counts, so that no drag falls behind the pointer.
    fn next_event(&mut self) -> Result<Option<Event>, Error> {
        let connection = &self.server.connection;
        let mut event = self
            .unread
            .take()
            .map_or_else(|| connection.poll_for_event(), |unread| Ok(Some(unread)))?;
        while matches!(event, Some(Event::MotionNotify(_))) {
            match connection.poll_for_event()? {
                later @ Some(Event::MotionNotify(_)) => event = later,
                other => {
                    self.unread = other;
                    break;
                }
            }
        }
        Ok(event)
    }

    fn role(&self, window: xproto::Window) -> WindowRole {
        if window == self.windows[0].id { WindowRole::Net } else { WindowRole::Solid }
    }

    fn window(&mut self, id: xproto::Window) -> &mut Window<'s> {
        &mut self.windows[self.role(id) as usize]
    }

    fn pointer(&self, window: xproto::Window, (x, y): (i16, i16), state: KeyButMask) -> Pointer {
        let at = Point::new(f32::from(x) + 0.5, f32::from(y) + 0.5);
        Pointer { window: self.role(window), at, modifiers: Modifiers(state.into()) }
    }

    fn translate(&mut self, event: Event) -> Result<Option<Input>, Error> {
        Ok(match event {
            Event::KeyPress(event) => {
                self.time = event.time;
                let key = self.keyboard.key(event.detail, event.state.into())?;
                Some(Input::Key(key, self.pointer_at_key(&event)?))
            }
            Event::ButtonPress(event) => {
                self.time = event.time;
                self.keyboard.cancel_sequence();
                let pointer =
                    self.pointer(event.event, (event.event_x, event.event_y), event.state);
                Some(Input::Press { button: event.detail, pointer, millis: event.time })
            }
            Event::ButtonRelease(event) => {
                self.time = event.time;
                let pointer =
                    self.pointer(event.event, (event.event_x, event.event_y), event.state);
                Some(Input::Release { button: event.detail, pointer })
            }
            Event::MotionNotify(MotionNotifyEvent { event, event_x, event_y, state, .. }) => {
                Some(Input::Motion(self.pointer(event, (event_x, event_y), state)))
            }
            Event::EnterNotify(event) => Some(self.crossed(&event, true)),
            // A window manager that looks at a click first takes the pointer for a moment.
            Event::LeaveNotify(event) if event.mode != NotifyMode::GRAB => {
                Some(self.crossed(&event, false))
            }
            Event::Expose(event) => {
                let [x, y, width, height] =
                    [event.x, event.y, event.width, event.height].map(i32::from);
                let rect = Rect::new(x, y, width, height);
                self.window(event.window).exposed(rect);
                (event.count == 0).then_some(Input::Tick)
            }
            Event::ConfigureNotify(event) => {
                let is_new = self.window(event.window).resized(event.width, event.height);
                is_new.then(|| self.size(self.role(event.window)))
            }
            Event::MapNotify(event) => {
                self.mapped(event.window)?;
                Some(Input::OnScreen(true))
            }
            Event::UnmapNotify(event) => {
                self.window(event.window).unmapped();
                Some(Input::OnScreen(self.windows.iter().any(|window| window.is_mapped)))
            }
            Event::DestroyNotify(_) => Some(Input::Close),
            Event::ClientMessage(event) => {
                self.drop_target.message(&event)?;
                let asked = (event.type_, event.data.as_data32()[0]);
                (asked == (self.atoms.WM_PROTOCOLS, self.atoms.WM_DELETE_WINDOW))
                    .then_some(Input::Close)
            }
            Event::MappingNotify(_) | Event::XkbNewKeyboardNotify(_) | Event::XkbMapNotify(_) => {
                self.keyboard.layout_changed();
                None
            }
            Event::SelectionNotify(event) => {
                let pasted = self.paster.answered(&event)?.map(Reply::Pasted).map(Input::Reply);
                pasted.or(self.drop_target.answered(&event)?.map(Input::Dropped))
            }
            Event::SelectionRequest(event) => {
                self.copier.requested(&event)?;
                None
            }
            Event::PropertyNotify(event) => {
                self.copier.part_taken(&event)?;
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
        let pointer = self.pointer(event.event, (event.event_x, event.event_y), event.state);
        self.hovered = inside.then_some(pointer.window);
        Input::Crossed { inside, pointer }
    }

    /// Keys act where the pointer is, which need not be in the window that has the focus.
    fn pointer_at_key(&self, event: &KeyPressEvent) -> Result<Pointer, Error> {
        match self.hovered.map(|role| self.windows[role as usize].id) {
            Some(other) if other != event.event => {
                let connection = &self.server.connection;
                let there = connection
                    .translate_coordinates(event.event, other, event.event_x, event.event_y)?
                    .reply()?;
                Ok(self.pointer(other, (there.dst_x, there.dst_y), event.state))
            }
            _ => Ok(self.pointer(event.event, (event.event_x, event.event_y), event.state)),
        }
    }
}
