//! Copying: owns CLIPBOARD and PRIMARY, and hands a text to whoever asks for it.

use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ConnectionExt, EventMask, PropMode, Property, PropertyNotifyEvent,
    SELECTION_NOTIFY_EVENT, SelectionNotifyEvent, SelectionRequestEvent, Timestamp, Window,
};
use x11rb::wrapper::ConnectionExt as _;

use super::atoms::Atoms;
use super::{Error, Server, latin_1, unless_refused};

/// A longer text goes in parts of this size, which fit in a request on every server in use.
const PART_BYTES: usize = 1 << 16;
/// A requestor may vanish or stall, so the oldest transfer beyond these is given up.
const MOST_TRANSFERS: usize = 16;
/// Of a MULTIPLE request; several times as many as there are targets.
const MOST_PAIRS: u32 = 32;
/// How long a clipboard manager can hold up the end of the game.
const HANDOVER_TIME: Duration = Duration::from_secs(3);

fn text_targets(atoms: Atoms) -> [Atom; 5] {
    [atoms.UTF8_STRING, atoms.UTF8_TEXT, atoms.TEXT, atoms.PLAIN_TEXT, AtomEnum::STRING.into()]
}

pub struct Copier<'s> {
    server: &'s Server,
    atoms: Atoms,
    offer: Option<CopiedText>,
    transfers: Vec<Transfer>,
}

struct CopiedText {
    owner: Window,
    since: Timestamp,
    text: String,
}

/// A text on its way in parts. A later copy does not disturb it.
struct Transfer {
    window: Window,
    property: Atom,
    kind: Atom,
    bytes: Vec<u8>,
    sent: usize,
}

impl<'s> Copier<'s> {
    pub fn new(server: &'s Server, atoms: Atoms) -> Self {
        Self { server, atoms, offer: None, transfers: Vec::new() }
    }

    /// `time` is that of the key or click. Why not, if other programs cannot have the text.
    pub fn copy(&mut self, text: String, time: Timestamp) -> Result<Option<&'static str>, Error> {
        let (connection, atoms) = (&self.server.connection, self.atoms);
        // An untrusted client may own a selection, but not write its answer on another's window.
        // Deleting a property that the root has not got tells that, and changes nothing.
        let probe = connection.delete_property(self.server.screen().root, atoms.SAVE_TARGETS)?;
        if unless_refused(probe.check())?.is_none() {
            return Ok(Some(
                "the display does not trust this connection; ssh -Y makes one that it does",
            ));
        }
        let owner =
            self.offer.as_ref().map_or_else(|| self.server.hidden_window(), |old| Ok(old.owner))?;
        self.offer = Some(CopiedText { owner, since: time, text });
        for selection in [AtomEnum::PRIMARY.into(), atoms.CLIPBOARD] {
            connection.set_selection_owner(owner, selection, time)?;
        }
        Ok((self.owner_of(atoms.CLIPBOARD)? != owner)
            .then_some("another program kept the clipboard"))
    }

    fn owner_of(&self, selection: Atom) -> Result<Window, Error> {
        Ok(self.server.connection.get_selection_owner(selection)?.reply()?.owner)
    }

    /// Lets a clipboard manager save the text, if that is still on the clipboard. It takes all
    /// events meanwhile. `sleep` returns when the server has something to say, or after so long.
    pub fn hand_over(&mut self, time: Timestamp, sleep: impl Fn(Duration)) -> Result<(), Error> {
        let Some(CopiedText { owner, .. }) = self.offer else { return Ok(()) };
        let atoms = self.atoms;
        if self.owner_of(atoms.CLIPBOARD)? != owner {
            return Ok(());
        }
        let (connection, save) = (&self.server.connection, atoms.SAVE_TARGETS);
        self.put_numbers(owner, save, AtomEnum::ATOM.into(), &text_targets(atoms))?;
        // If there is no manager, the server answers at once.
        connection.convert_selection(owner, atoms.CLIPBOARD_MANAGER, save, save, time)?;
        let deadline = Instant::now() + HANDOVER_TIME;
        while let Some(left) = deadline.checked_duration_since(Instant::now()) {
            connection.flush()?;
            match connection.poll_for_event()? {
                Some(Event::SelectionNotify(answer)) if answer.requestor == owner => break,
                Some(event) => self.take(&event)?,
                None => sleep(left),
            }
        }
        Ok(())
    }

    /// Ignores the events that are not for it.
    pub fn take(&mut self, event: &Event) -> Result<(), Error> {
        match event {
            Event::SelectionRequest(event) => self.requested(event),
            Event::PropertyNotify(event) => self.part_taken(event),
            _ => Ok(()),
        }
    }

    fn requested(&mut self, event: &SelectionRequestEvent) -> Result<(), Error> {
        let SelectionRequestEvent { requestor, selection, target, property, time, .. } = *event;
        // The ICCCM's rule for old requestors, which name none.
        let property = if property == x11rb::NONE { target } else { property };
        // The server's clock wraps round.
        let is_early =
            |since: Timestamp| time != 0 && since != 0 && (time.wrapping_sub(since) as i32) < 0;
        let is_served = match self.offer.as_ref().filter(|offer| !is_early(offer.since)) {
            Some(_) if target == self.atoms.MULTIPLE => self.convert_each(requestor, property)?,
            Some(_) => self.convert(requestor, target, property)?,
            None => false,
        };
        let answer = SelectionNotifyEvent {
            response_type: SELECTION_NOTIFY_EVENT,
            sequence: 0,
            time,
            requestor,
            selection,
            target,
            property: if is_served { property } else { x11rb::NONE },
        };
        self.server.send(requestor, EventMask::NO_EVENT, answer.into())
    }

    /// By deleting a part, a requestor asks for the next.
    fn part_taken(&mut self, event: &PropertyNotifyEvent) -> Result<(), Error> {
        let is_it = |transfer: &Transfer| {
            (transfer.window, transfer.property, Property::DELETE)
                == (event.window, event.atom, event.state)
        };
        let Some(index) = self.transfers.iter().position(is_it) else { return Ok(()) };
        let Transfer { window, property, kind, ref bytes, sent } = self.transfers[index];
        let end = bytes.len().min(sent + PART_BYTES);
        self.put_bytes(window, property, kind, &bytes[sent..end])?;
        self.transfers[index].sent = end;
        // An empty part marks the end.
        if end == sent {
            self.transfers.remove(index);
        }
        Ok(())
    }

    /// `list` holds pairs of a target and a property, and is told which targets were refused.
    fn convert_each(&mut self, window: Window, list: Atom) -> Result<bool, Error> {
        let (connection, any) = (&self.server.connection, AtomEnum::ANY);
        let asked = connection.get_property(false, window, list, any, 0, 2 * MOST_PAIRS)?;
        let Some(reply) = unless_refused(asked.reply())? else { return Ok(false) };
        let pairs = reply.value32().filter(|_| reply.bytes_after == 0);
        let Some(mut pairs) = pairs.map(Vec::from_iter) else { return Ok(false) };
        for [target, property] in pairs.as_chunks_mut().0 {
            if *property == x11rb::NONE || !self.convert(window, *target, *property)? {
                *target = x11rb::NONE;
            }
        }
        self.put_numbers(window, list, reply.type_, &pairs).map(|()| true)
    }

    /// Puts the answer on the requestor's window, unless there is none to give.
    fn convert(&mut self, window: Window, target: Atom, property: Atom) -> Result<bool, Error> {
        let Some(CopiedText { since, ref text, .. }) = self.offer else { return Ok(false) };
        let atoms = self.atoms;
        if target == atoms.TARGETS {
            let others = [atoms.TARGETS, atoms.TIMESTAMP, atoms.MULTIPLE, atoms.SAVE_TARGETS];
            let targets = [&others[..], &text_targets(atoms)].concat();
            self.put_numbers(window, property, AtomEnum::ATOM.into(), &targets)?;
        } else if target == atoms.TIMESTAMP {
            self.put_numbers(window, property, AtomEnum::INTEGER.into(), &[since])?;
        } else if target == atoms.SAVE_TARGETS {
            // It only marks an owner that hands its text over.
            self.put_numbers(window, property, atoms.NULL, &[])?;
        } else if text_targets(atoms).contains(&target) {
            let bytes = match target == atoms.PLAIN_TEXT || target == Atom::from(AtomEnum::STRING) {
                true => text.chars().map(latin_1).collect(),
                false => text.as_bytes().into(),
            };
            let kind = if target == atoms.TEXT { atoms.UTF8_STRING } else { target };
            self.put_text(Transfer { window, property, kind, bytes, sent: 0 })?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    fn put_text(&mut self, transfer: Transfer) -> Result<(), Error> {
        let Transfer { window, property, kind, ref bytes, .. } = transfer;
        self.transfers.retain(|other| (other.window, other.property) != (window, property));
        if bytes.len() <= PART_BYTES {
            return self.put_bytes(window, property, kind, bytes);
        }
        self.server.watch(window, EventMask::PROPERTY_CHANGE)?;
        let length = bytes.len().try_into().unwrap_or(u32::MAX);
        self.put_numbers(window, property, self.atoms.INCR, &[length])?;
        if self.transfers.len() == MOST_TRANSFERS {
            self.transfers.remove(0);
        }
        self.transfers.push(transfer);
        Ok(())
    }

    // The requestor may be gone at any time, so these two ignore the server's errors.

    fn put_bytes(&self, window: Window, name: Atom, kind: Atom, bytes: &[u8]) -> Result<(), Error> {
        let connection = &self.server.connection;
        connection.change_property8(PropMode::REPLACE, window, name, kind, bytes)?.ignore_error();
        Ok(())
    }

    fn put_numbers(
        &self,
        window: Window,
        name: Atom,
        kind: Atom,
        all: &[u32],
    ) -> Result<(), Error> {
        let connection = &self.server.connection;
        connection.change_property32(PropMode::REPLACE, window, name, kind, all)?.ignore_error();
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::x11::test_server::{Xvfb, atoms_of, pump};

    /// What xclip gets; None if it is refused.
    fn paste(xvfb: &Xvfb, copier: &mut Copier, selection: &str, target: &str) -> Option<Vec<u8>> {
        let mut xclip = xvfb.tool("xclip", &["-o", "-selection", selection, "-t", target]);
        let pasting = std::thread::spawn(move || xclip.output().unwrap());
        pump(copier.server, |event| {
            assert!(!matches!(event, Some(Event::Error(_))), "{event:?}");
            event.iter().for_each(|event| copier.take(event).unwrap());
            pasting.is_finished().then_some(())
        });
        let output = pasting.join().unwrap();
        output.status.success().then_some(output.stdout)
    }

    fn copier_on(server: &Server) -> Copier<'_> {
        Copier::new(server, atoms_of(server))
    }

    #[test]
    fn a_copied_text_is_offered_in_both_selections_and_both_encodings() {
        let xvfb = Xvfb::start(&[]);
        let server = xvfb.connect();
        let mut copier = copier_on(&server);
        assert_eq!(copier.copy("replaced".to_owned(), x11rb::CURRENT_TIME).unwrap(), None);
        assert_eq!(copier.copy("R² U′".to_owned(), x11rb::CURRENT_TIME).unwrap(), None);
        let mut paste =
            |selection: &str, target: &str| paste(&xvfb, &mut copier, selection, target);
        for selection in ["clipboard", "primary"] {
            assert_eq!(paste(selection, "UTF8_STRING").unwrap(), "R² U′".as_bytes());
        }
        for target in ["TEXT", "text/plain;charset=utf-8"] {
            assert_eq!(paste("clipboard", target).unwrap(), "R² U′".as_bytes());
        }
        for target in ["STRING", "text/plain"] {
            assert_eq!(paste("clipboard", target).unwrap(), b"R\xb2 U'");
        }
        assert_eq!(paste("clipboard", "image/png"), None);
        let targets = String::from_utf8(paste("clipboard", "TARGETS").unwrap()).unwrap();
        assert_eq!(targets.lines().count(), 9);
        for target in targets.lines().filter(|target| *target != "MULTIPLE") {
            assert!(paste("clipboard", target).is_some(), "{target}");
        }
    }

    /// The property that the answer names.
    fn ask(copier: &mut Copier, window: Window, target: Atom, property: Atom) -> Atom {
        let (server, primary) = (copier.server, AtomEnum::PRIMARY.into());
        server.connection.convert_selection(window, primary, target, property, 0_u32).unwrap();
        pump(server, |event| match event? {
            Event::SelectionNotify(event) => Some(event.property),
            other => copier.take(&other).map(|()| None).unwrap(),
        })
    }

    #[test]
    fn several_targets_are_served_at_once_and_an_old_requestor_needs_no_property() {
        let xvfb = Xvfb::start(&[]);
        let server = xvfb.connect();
        let mut copier = copier_on(&server);
        assert_eq!(copier.copy("R²".to_owned(), x11rb::CURRENT_TIME).unwrap(), None);
        let (window, atoms) = (server.hidden_window().unwrap(), copier.atoms);
        let read = |name: Atom| {
            let asked = server.connection.get_property(false, window, name, AtomEnum::ANY, 0, 99);
            asked.unwrap().reply().unwrap()
        };
        assert_eq!(ask(&mut copier, window, atoms.TEXT, x11rb::NONE), atoms.TEXT);
        assert_eq!(read(atoms.TEXT).type_, atoms.UTF8_STRING);

        let (list, [one, two, three]) = (atoms.MULTIPLE, [9, 10, 11]);
        assert_eq!(ask(&mut copier, window, atoms.MULTIPLE, list), x11rb::NONE);
        let mut pairs = [atoms.UTF8_STRING, one, atoms.MULTIPLE, two, atoms.PLAIN_TEXT, three];
        copier.put_numbers(window, list, AtomEnum::ATOM.into(), &pairs).unwrap();
        assert_eq!(ask(&mut copier, window, atoms.MULTIPLE, list), list);
        pairs[2] = x11rb::NONE;
        assert_eq!(Vec::from_iter(read(list).value32().unwrap()), pairs);
        assert_eq!(
            [one, two, three].map(|name| read(name).value),
            ["R²".as_bytes(), b"", b"R\xb2"]
        );
    }

    #[test]
    fn the_time_of_the_copy_is_told_and_a_stale_copy_fails() {
        let xvfb = Xvfb::start(&[]);
        let (server, rival) = (xvfb.connect(), xvfb.connect());
        // Changing a property is the way to learn the server's time.
        let (window, name) = (server.hidden_window().unwrap(), AtomEnum::WM_NAME);
        server.connection.change_property8(PropMode::REPLACE, window, name, name, b"").unwrap();
        let now = pump(&server, |event| match event? {
            Event::PropertyNotify(event) => Some(event.time),
            _ => None,
        });
        let mut copier = copier_on(&server);
        assert_eq!(copier.copy("R".to_owned(), now).unwrap(), None);
        let refusal = copier_on(&rival).copy("U".to_owned(), now - 1).unwrap();
        assert_eq!(refusal, Some("another program kept the clipboard"));
        let told = paste(&xvfb, &mut copier, "clipboard", "TIMESTAMP").unwrap();
        assert_eq!(String::from_utf8(told).unwrap().trim(), now.to_string());
    }

    #[test]
    fn a_long_text_arrives_whole() {
        let xvfb = Xvfb::start(&[]);
        let server = xvfb.connect();
        let mut copier = copier_on(&server);
        for length in [PART_BYTES, PART_BYTES + 1, 40 * PART_BYTES] {
            let text: String = "R U' F2 ".chars().chain(['.']).cycle().take(length).collect();
            assert_eq!(copier.copy(text.clone(), x11rb::CURRENT_TIME).unwrap(), None);
            let pasted = paste(&xvfb, &mut copier, "clipboard", "UTF8_STRING").unwrap();
            assert!(pasted == text.as_bytes(), "{} of {length} bytes", pasted.len());
        }
    }
}
