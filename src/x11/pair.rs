//! The two windows in a window manager's hands: opening them side by side, and hiding them.

use std::time::{Duration, Instant};

use x11rb::protocol::xproto::{self, ConfigureNotifyEvent};

use super::placement::Planner;
use super::window::Window;
use super::{Error, Server, monitors};
use crate::app::{Reply, WindowRole};
use crate::config::{Geometry, Settings};
use crate::input::Layout;

/// A compositor places a window only once that has been painted. A later move is the user's.
const PLACING_TIME: Duration = Duration::from_secs(2);
/// A window manager need not say no. What it has not done in this time, it will not do.
const ANSWER_TIME: Duration = Duration::from_millis(700);

pub struct WindowPair<'s> {
    server: &'s Server,
    planner: Planner,
    pub net: Window<'s>,
    pub solid: Window<'s>,
    /// Whether the net's window has been asked to open, and not to go.
    is_net_open: bool,
    /// Whether we iconified both, so that when one comes back the other follows.
    is_hidden: bool,
    /// Whether one window may stand in for two, as the user asked for neither two nor their size.
    may_join: bool,
    placing: PairState,
    /// When to see whether the windows have become icons.
    icons_due: Option<Instant>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum PairState {
    /// The solid waits to learn where the window manager puts the net.
    AwaitingNet,
    AwaitingSolid,
    /// Either may yet be put over the other.
    Watching {
        until: Instant,
    },
    /// One was, and we have asked to move it.
    Parting {
        due: Instant,
        until: Instant,
    },
    Done,
}

impl<'s> WindowPair<'s> {
    pub fn new(
        server: &'s Server,
        planner: Planner,
        [net, solid]: [Window<'s>; 2],
        settings: &Settings,
    ) -> Self {
        let is_net_open = settings.layout == Layout::Two;
        Self {
            server,
            planner,
            net,
            solid,
            is_net_open,
            is_hidden: settings.iconic,
            may_join: !settings.layout_is_chosen && settings.geometry == Geometry::default(),
            placing: PairState::AwaitingNet,
            icons_due: None,
        }
    }

    pub fn role(&self, id: xproto::Window) -> Option<WindowRole> {
        WindowRole::ALL.into_iter().find(|&role| self.window(role).id == id)
    }

    pub fn window(&self, role: WindowRole) -> &Window<'s> {
        if role == WindowRole::Net { &self.net } else { &self.solid }
    }

    pub fn window_mut(&mut self, role: WindowRole) -> &mut Window<'s> {
        if role == WindowRole::Net { &mut self.net } else { &mut self.solid }
    }

    fn open_windows(&self) -> impl Iterator<Item = &Window<'s>> {
        [&self.net, &self.solid].into_iter().skip(usize::from(!self.is_net_open))
    }

    pub fn open(&mut self) -> Result<(), Error> {
        if !self.is_net_open {
            self.placing = PairState::Done;
            return self.solid.map();
        }
        self.net.map()?;
        if self.is_hidden {
            self.placing = PairState::Done;
            self.place_solid()?;
            self.solid.map()?;
        }
        Ok(())
    }

    /// Opens the net's window beside the solid's, or takes it away.
    pub fn arrange(&mut self, layout: Layout) -> Result<(), Error> {
        match (layout, std::mem::replace(&mut self.is_net_open, layout == Layout::Two)) {
            (Layout::One, true) => {
                self.restore_solid()?;
                self.net.withdraw()
            }
            (Layout::Two, false) => {
                let solid = self.solid.area()?;
                let monitor = monitors::showing(self.server, solid)?;
                self.net.move_to(self.net.placement.beside(solid, monitor))?;
                self.net.map()
            }
            _ => Ok(()),
        }
    }

    /// If it is iconified.
    pub fn restore_solid(&self) -> Result<(), Error> {
        let is_away = self.placing != PairState::AwaitingNet && !self.solid.is_mapped;
        if is_away { self.solid.map() } else { Ok(()) }
    }

    /// The reply, if it is known at once that nothing will come of it.
    pub fn iconify(&mut self) -> Result<Option<Reply>, Error> {
        if !self.server.has_window_manager()? {
            return Ok(Some(Reply::NotIconified));
        }
        (self.is_hidden, self.icons_due) = (true, Some(Instant::now() + ANSWER_TIME));
        self.open_windows().try_for_each(Window::iconify).map(|()| None)
    }

    pub fn mapped(&mut self, role: WindowRole) -> Result<(), Error> {
        self.window_mut(role).is_mapped = true;
        match self.placing {
            PairState::AwaitingNet => {
                self.placing = PairState::AwaitingSolid;
                self.place_solid()?;
                self.solid.map()
            }
            PairState::AwaitingSolid => {
                self.placing = PairState::Watching { until: Instant::now() + PLACING_TIME };
                self.keep_apart()
            }
            _ if std::mem::take(&mut self.is_hidden) => {
                self.open_windows().filter(|window| !window.is_mapped).try_for_each(Window::map)
            }
            _ => Ok(()),
        }
    }

    pub fn unmapped(&mut self, role: WindowRole) {
        self.window_mut(role).unmapped();
        self.icons_due = None;
    }

    /// Whether the size is a new one.
    pub fn configured(
        &mut self,
        role: WindowRole,
        event: &ConfigureNotifyEvent,
    ) -> Result<bool, Error> {
        let is_resized = self.window_mut(role).resized(event.width, event.height);
        // A window that is maximized is meant to cover the other.
        if is_resized && matches!(self.placing, PairState::Watching { .. }) {
            self.placing = PairState::Done;
        }
        self.keep_apart()?;
        Ok(is_resized)
    }

    /// Nothing moves under the hands of someone who has begun to play.
    pub fn stop_placing(&mut self) {
        if self.placing != PairState::AwaitingNet {
            self.placing = PairState::Done;
        }
    }

    /// Beside the net, at the size that suits the net's monitor.
    fn place_solid(&self) -> Result<(), Error> {
        let mut net = self.net.area()?;
        let monitor = monitors::showing(self.server, net)?;
        let solid = self.planner.place(WindowRole::Solid, Layout::Two, monitor);
        if let Some(x) = solid.room_beside(net, monitor) {
            self.net.move_sideways(x)?;
            net.x = x;
        }
        self.solid.move_to(solid.beside(net, monitor))
    }

    /// Some window managers ignore where a window asks to open, but let it move afterwards.
    fn keep_apart(&mut self) -> Result<(), Error> {
        let now = Instant::now();
        if let PairState::Watching { until } = self.placing
            && now < until
            && self.overlap()?
        {
            self.placing = PairState::Parting { due: now + ANSWER_TIME, until };
            self.place_solid()?;
        }
        Ok(())
    }

    fn overlap(&self) -> Result<bool, Error> {
        let both_show = self.net.is_mapped && self.solid.is_mapped;
        Ok(both_show && !self.net.area()?.overlap(self.solid.area()?).is_empty())
    }

    /// When [`Self::unanswered`] is next worth asking.
    pub fn deadline(&self) -> Option<Instant> {
        if let PairState::Parting { due, .. } = self.placing { Some(due) } else { self.icons_due }
    }

    /// What the window manager has been given time for, and has not done.
    pub fn unanswered(&mut self, now: Instant) -> Result<Option<Reply>, Error> {
        if self.icons_due.take_if(|due| *due <= now).is_some() && !self.solid.is_iconic()? {
            return Ok(Some(Reply::NotIconified));
        }
        let PairState::Parting { due, until } = self.placing else { return Ok(None) };
        if now < due {
            return Ok(None);
        }
        self.placing = PairState::Done;
        if !self.overlap()? {
            self.placing = PairState::Watching { until };
        } else if self.may_join {
            self.widen_solid()?;
            return Ok(Some(Reply::Crowded));
        }
        Ok(None)
    }

    /// To hold the net too, as far as the monitor has room to its right.
    fn widen_solid(&self) -> Result<(), Error> {
        let solid = self.solid.area()?;
        let monitor = monitors::showing(self.server, solid)?;
        let wanted = self.planner.place(WindowRole::Solid, Layout::One, monitor).width;
        self.solid.set_width(i32::from(wanted).min(monitor.right() - solid.x).max(solid.width))
    }
}
