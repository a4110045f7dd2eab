//! The two windows together: X's events become the game's input, and its frames are shown.

use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::cookie::Cookie;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    self, ButtonPressEvent, ConnectionExt, EnterNotifyEvent, GetInputFocusReply, InputFocus,
    KeyButMask, KeyPressEvent, MotionNotifyEvent, NotifyMode, Timestamp,
};

use super::atoms::Atoms;
use super::copying::Copier;
use super::dropping::DropTarget;
use super::keyboard::Keyboard;
use super::painter::Painter;
use super::pair::WindowPair;
use super::placement::{Planner, WindowGeometry};
use super::selection::{self, PasteProgress, Paster};
use super::stream::ServerConnection;
use super::window::{self, Window};
use super::{Error, Server, XSettings, monitors};
use crate::app::{Input, Pointer, Reply, Screen, Selection, WindowRole};
use crate::config::Settings;
use crate::draw::scene::{Frame, Point, Rect};
use crate::input::Modifiers;

pub struct Desktop<'s> {
    server: &'s Server,
    atoms: Atoms,
    painter: Painter<'s>,
    pub windows: WindowPair<'s>,
    keyboard: Keyboard<'s>,
    paster: Paster<'s>,
    copier: Copier<'s>,
    drop_target: DropTarget<'s>,
    xsettings: XSettings<'s>,
    /// The event that ended a run of motions.
    unread: Option<Event>,
    hovered: Option<WindowRole>,
    /// The window of the last key, click or drop, until the focus moves on.
    in_use: Option<xproto::Window>,
    /// Of the last key, click or drop.
    time: Timestamp,
    is_menu_open: bool,
    /// Answered when the server has drawn the last frame. It is asked after each frame that is not
    /// small and in shared memory, so that little ever queues up.
    frame_in_flight: Option<Cookie<'s, ServerConnection, GetInputFocusReply>>,
}

impl<'s> Desktop<'s> {
    /// Creates the windows, still unmapped.
    pub fn new(
        server: &'s Server,
        xsettings: XSettings<'s>,
        name: &str,
        settings: &Settings,
        warnings: &mut Vec<String>,
    ) -> Result<(Self, Screen), Error> {
        let atoms = Atoms::new(&server.connection)?;
        let (mut painter, screen) = Painter::new(server, settings, warnings)?;
        let (atoms, keyboard) = (atoms.reply()?, Keyboard::new(server)?);
        let (palette, drop_target) = (screen.palette(settings), DropTarget::new(server, atoms));
        let (icon, monitor) = (window::icon(&palette), monitors::least(server)?);
        let planner =
            Planner { geometry: settings.geometry, scale: screen.scale, screen: server.area() };
        let mut create = |role| {
            let placement = planner.place(role, settings.layout, monitor);
            Window::create(server, atoms, &mut painter, (role, placement, palette.background))
        };
        let windows = [create(WindowRole::Net)?, create(WindowRole::Solid)?];
        for window in &windows {
            window.introduce(name, &icon, settings.iconic, windows[0].id)?;
            drop_target.accept_on(window.id)?;
        }
        let desktop = Self {
            server,
            atoms,
            painter,
            windows: WindowPair::new(server, planner, windows, settings),
            keyboard,
            paster: Paster::new(server, atoms),
            copier: Copier::new(server, atoms),
            drop_target,
            xsettings,
            unread: None,
            hovered: None,
            in_use: None,
            time: 0,
            is_menu_open: false,
            frame_in_flight: None,
        };
        Ok((desktop, screen))
    }

    /// Shows the solid's window, for something new that it holds. That may be a text field, which
    /// must not begin in the middle of a dead key.
    pub fn reveal(&mut self) -> Result<(), Error> {
        self.keyboard.cancel_sequence();
        self.windows.restore_solid()?;
        // Someone who has gone on to another program is not disturbed.
        self.in_use.map_or(Ok(()), |active| self.windows.solid.come_forward(self.time, active))
    }

    /// An open menu must hear of a click on another program.
    pub fn set_menu_open(&mut self, is_open: bool) -> Result<(), Error> {
        let is_new = std::mem::replace(&mut self.is_menu_open, is_open) != is_open;
        if is_new { self.windows.solid.hold_pointer(is_open) } else { Ok(()) }
    }

    /// Tells the game how large a window is.
    pub fn size(&self, role: WindowRole) -> Input {
        let WindowGeometry { width, height, .. } = self.windows.window(role).placement;
        Input::Resized { window: role, width, height }
    }

    pub fn paste(&mut self, selection: Selection) -> Result<(), Error> {
        self.paster.paste(selection, self.time)
    }

    /// Why not, if other programs cannot have the text.
    pub fn copy(&mut self, text: String) -> Result<Option<&'static str>, Error> {
        self.copier.copy(text, self.time)
    }

    /// For the end. `sleep` returns when the server has something to say, or after so long.
    pub fn hand_over_clipboard(&mut self, sleep: impl Fn(Duration)) -> Result<(), Error> {
        self.copier.hand_over(self.time, sleep)
    }

    /// When [`Self::poll`] must be called, though no event has come.
    pub fn deadline(&self) -> Option<Instant> {
        let all = [self.windows.deadline(), self.paster.deadline(), self.drop_target.deadline()];
        all.into_iter().flatten().min()
    }

    /// Waits for the server to finish the last frame. False if it had.
    pub fn await_frame(&mut self) -> Result<bool, Error> {
        Ok(self.frame_in_flight.take().map(Cookie::reply).transpose()?.is_some())
    }

    /// `frame` is told whether the window still has its last scene.
    pub fn show(&mut self, frame: impl Fn(WindowRole, bool) -> Frame) -> Result<(), Error> {
        self.await_frame()?;
        let mut must_await = false;
        for role in WindowRole::ALL {
            let window = self.windows.window_mut(role);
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
            let (event, now) = (self.next_event()?, Instant::now());
            let input = match event {
                Some(event) => self.translate(event),
                None if self.deadline().is_some_and(|due| due <= now) => self.overdue(now),
                None => return Ok(None),
            };
            match input {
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

    /// What another program has been slow to do.
    fn overdue(&mut self, now: Instant) -> Result<Option<Input>, Error> {
        if let Some(progress) = self.paster.overdue(now) {
            Ok(Some(pasted(progress)))
        } else if let Some(reply) = self.windows.unanswered(now)? {
            Ok(Some(Input::Reply(reply)))
        } else {
            self.drop_target.overdue(now)
        }
    }

    /// For the events that only our own windows get.
    fn role(&self, window: xproto::Window) -> WindowRole {
        self.windows.role(window).unwrap_or(WindowRole::Solid)
    }

    fn note_use(&mut self, window: xproto::Window, time: Timestamp) {
        (self.in_use, self.time) = (Some(window), time);
        self.windows.stop_placing();
    }

    fn pointer(&self, window: xproto::Window, (x, y): (i16, i16), state: KeyButMask) -> Pointer {
        let at = Point::new(f32::from(x) + 0.5, f32::from(y) + 0.5);
        Pointer { window: self.role(window), at, modifiers: Modifiers(state.into()) }
    }

    fn translate(&mut self, event: Event) -> Result<Option<Input>, Error> {
        Ok(match event {
            _ if self.xsettings.is_changed_by(&event) => {
                self.xsettings.read()?.theme.map(Reply::DesktopTheme).map(Input::Reply)
            }
            Event::KeyPress(event) => {
                self.note_use(event.event, event.time);
                let key = self.keyboard.key(event.detail, event.state.into())?;
                Some(Input::Key(key, self.pointer_at_key(&event)?))
            }
            Event::ButtonPress(event) if self.is_menu_open && !self.is_on_us(&event) => {
                Some(Input::Elsewhere)
            }
            Event::ButtonPress(event) => {
                self.note_use(event.event, event.time);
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
            // A grab does not move the pointer: neither a menu's, nor that of a window manager
            // which looks at a click first.
            Event::EnterNotify(event) if event.mode != NotifyMode::GRAB => {
                Some(self.crossed(&event, true))
            }
            Event::LeaveNotify(event) if event.mode != NotifyMode::GRAB => {
                Some(self.crossed(&event, false))
            }
            Event::FocusOut(event) if event.mode != NotifyMode::GRAB => {
                self.in_use = None;
                (self.is_menu_open && self.is_focus_elsewhere()?).then_some(Input::Elsewhere)
            }
            Event::Expose(event) => {
                let [x, y, width, height] =
                    [event.x, event.y, event.width, event.height].map(i32::from);
                let rect = Rect::new(x, y, width, height);
                self.windows.window_mut(self.role(event.window)).canvas.expose(rect);
                (event.count == 0).then_some(Input::Tick)
            }
            Event::ConfigureNotify(event) if event.window != self.server.screen().root => {
                let role = self.role(event.window);
                self.windows.configured(role, &event)?.then(|| self.size(role))
            }
            Event::MapNotify(event) => {
                self.windows.mapped(self.role(event.window))?;
                Some(Input::OnScreen(true))
            }
            Event::UnmapNotify(event) => {
                self.windows.unmapped(self.role(event.window));
                Some(Input::OnScreen(self.windows.net.is_mapped || self.windows.solid.is_mapped))
            }
            Event::DestroyNotify(_) => Some(Input::Close),
            Event::ClientMessage(event) => {
                if let Some(time) = self.drop_target.message(&event)? {
                    self.note_use(event.window, time);
                }
                let asked = (event.type_, event.data.as_data32()[0]);
                (asked == (self.atoms.WM_PROTOCOLS, self.atoms.WM_DELETE_WINDOW))
                    .then_some(Input::Close)
            }
            Event::MappingNotify(_) | Event::XkbNewKeyboardNotify(_) | Event::XkbMapNotify(_) => {
                self.keyboard.layout_changed();
                None
            }
            Event::SelectionNotify(_) | Event::SelectionRequest(_) | Event::PropertyNotify(_) => {
                self.copier.take(&event)?;
                self.paster.take(&event)?.map(pasted).or(self.drop_target.take(&event)?)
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

    /// While the pointer is held, a click on any other window is reported as one on the solid's.
    fn is_on_us(&self, click: &ButtonPressEvent) -> bool {
        let WindowGeometry { width, height, .. } =
            self.windows.window(self.role(click.event)).placement;
        let is_within = |at: i16, length: u16| (0..length.into()).contains(&i32::from(at));
        is_within(click.event_x, width) && is_within(click.event_y, height)
    }

    fn is_focus_elsewhere(&self) -> Result<bool, Error> {
        let focus = self.server.connection.get_input_focus()?.reply()?.focus;
        Ok(focus != u32::from(InputFocus::POINTER_ROOT) && self.windows.role(focus).is_none())
    }

    fn crossed(&mut self, event: &EnterNotifyEvent, inside: bool) -> Input {
        let pointer = self.pointer(event.event, (event.event_x, event.event_y), event.state);
        self.hovered = inside.then_some(pointer.window);
        Input::Crossed { inside, pointer }
    }

    /// Keys act where the pointer is, which need not be in the window that has the focus.
    fn pointer_at_key(&self, event: &KeyPressEvent) -> Result<Pointer, Error> {
        match self.hovered.map(|role| self.windows.window(role).id) {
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

fn pasted(progress: PasteProgress) -> Input {
    Input::Reply(match progress {
        PasteProgress::Late => Reply::TextIsLate,
        PasteProgress::Done(bytes) => {
            Reply::Pasted(bytes.and_then(|bytes| selection::text(&bytes)))
        }
    })
}
