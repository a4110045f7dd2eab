//! Copying: owns CLIPBOARD and PRIMARY, and hands a text to whoever asks for it.

use x11rb::protocol::xproto::{
    Atom, AtomEnum, ChangeWindowAttributesAux, ConnectionExt, EventMask, PropMode, Property,
    PropertyNotifyEvent, SELECTION_NOTIFY_EVENT, SelectionNotifyEvent, SelectionRequestEvent,
    Timestamp, Window,
};
use x11rb::wrapper::ConnectionExt as _;

use super::{Error, Server};

/// A longer text goes in parts of this size, which fit in a request on every server in use.
const PART_BYTES: usize = 1 << 16;
/// A requestor may vanish or stall, so the oldest transfer beyond these is given up.
const MOST_TRANSFERS: usize = 16;

x11rb::atom_manager! {
    CopyAtoms: CopyAtomsCookie {
        CLIPBOARD,
        INCR,
        TARGETS,
        TIMESTAMP,
        UTF8_STRING,
        PLAIN_TEXT: b"text/plain;charset=utf-8",
    }
}

pub struct Copier<'s> {
    server: &'s Server,
    /// None until the first copy, so that starting costs nothing.
    offer: Option<CopiedText>,
    transfers: Vec<Transfer>,
}

struct CopiedText {
    atoms: CopyAtoms,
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
    pub fn new(server: &'s Server) -> Self {
        Self { server, offer: None, transfers: Vec::new() }
    }

    /// `time` is that of the key or click. False if the clipboard did not become ours.
    pub fn copy(&mut self, text: String, time: Timestamp) -> Result<bool, Error> {
        let connection = &self.server.connection;
        let (atoms, owner) = match &self.offer {
            Some(offer) => (offer.atoms, offer.owner),
            None => (CopyAtoms::new(connection)?.reply()?, self.server.hidden_window()?),
        };
        self.offer = Some(CopiedText { atoms, owner, since: time, text });
        for selection in [AtomEnum::PRIMARY.into(), atoms.CLIPBOARD] {
            connection.set_selection_owner(owner, selection, time)?;
        }
        Ok(connection.get_selection_owner(atoms.CLIPBOARD)?.reply()?.owner == owner)
    }

    /// Takes every `SelectionRequest`.
    pub fn requested(&mut self, event: &SelectionRequestEvent) -> Result<(), Error> {
        let SelectionRequestEvent { requestor, selection, target, property, time, .. } = *event;
        let is_served = property != x11rb::NONE && self.convert(event)?;
        let answer = SelectionNotifyEvent {
            response_type: SELECTION_NOTIFY_EVENT,
            sequence: 0,
            time,
            requestor,
            selection,
            target,
            property: if is_served { property } else { x11rb::NONE },
        };
        let connection = &self.server.connection;
        connection.send_event(false, requestor, EventMask::NO_EVENT, answer)?.ignore_error();
        Ok(())
    }

    /// Takes every `PropertyNotify`. By deleting a part, a requestor asks for the next.
    pub fn part_taken(&mut self, event: &PropertyNotifyEvent) -> Result<(), Error> {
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

    /// Puts the answer on the requestor's window, unless there is none to give.
    fn convert(&mut self, event: &SelectionRequestEvent) -> Result<bool, Error> {
        let SelectionRequestEvent { requestor: window, target, property, time, .. } = *event;
        // The server's clock wraps round.
        let is_early =
            |since: Timestamp| time != 0 && since != 0 && (time.wrapping_sub(since) as i32) < 0;
        let Some(CopiedText { atoms, since, text, .. }) =
            self.offer.as_ref().filter(|offer| !is_early(offer.since))
        else {
            return Ok(false);
        };
        let targets = [atoms.TARGETS, atoms.TIMESTAMP, atoms.UTF8_STRING, atoms.PLAIN_TEXT];
        if !targets.contains(&target) {
            return Ok(false);
        } else if target == atoms.TARGETS {
            self.put_numbers(window, property, AtomEnum::ATOM.into(), &targets)?;
        } else if target == atoms.TIMESTAMP {
            self.put_numbers(window, property, AtomEnum::INTEGER.into(), &[*since])?;
        } else {
            let (kind, bytes) = (target, text.as_bytes().into());
            self.put_text(Transfer { window, property, kind, bytes, sent: 0 }, atoms.INCR)?;
        }
        Ok(true)
    }

    fn put_text(&mut self, transfer: Transfer, incr: Atom) -> Result<(), Error> {
        let Transfer { window, property, kind, ref bytes, .. } = transfer;
        self.transfers.retain(|other| (other.window, other.property) != (window, property));
        if bytes.len() <= PART_BYTES {
            return self.put_bytes(window, property, kind, bytes);
        }
        let watch = ChangeWindowAttributesAux::new().event_mask(EventMask::PROPERTY_CHANGE);
        self.server.connection.change_window_attributes(window, &watch)?.ignore_error();
        self.put_numbers(window, property, incr, &[bytes.len().try_into().unwrap_or(u32::MAX)])?;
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
    use x11rb::protocol::Event;

    use super::*;
    use crate::x11::test_server::{Xvfb, pump};

    /// What xclip gets; None if it is refused.
    fn paste(xvfb: &Xvfb, copier: &mut Copier, selection: &str, target: &str) -> Option<Vec<u8>> {
        let mut xclip = xvfb.tool("xclip", &["-o", "-selection", selection, "-t", target]);
        let pasting = std::thread::spawn(move || xclip.output().unwrap());
        pump(copier.server, |event| {
            match event {
                Some(Event::SelectionRequest(event)) => copier.requested(&event).unwrap(),
                Some(Event::PropertyNotify(event)) => copier.part_taken(&event).unwrap(),
                other => assert!(other.is_none(), "{other:?}"),
            }
            pasting.is_finished().then_some(())
        });
        let output = pasting.join().unwrap();
        output.status.success().then_some(output.stdout)
    }

    #[test]
    fn a_copied_text_is_offered_in_both_selections_as_utf8() {
        let xvfb = Xvfb::start(&[]);
        let server = xvfb.connect();
        let mut copier = Copier::new(&server);
        assert!(copier.copy("replaced".to_owned(), x11rb::CURRENT_TIME).unwrap());
        assert!(copier.copy("R² U′".to_owned(), x11rb::CURRENT_TIME).unwrap());
        let mut paste =
            |selection: &str, target: &str| paste(&xvfb, &mut copier, selection, target);
        for selection in ["clipboard", "primary"] {
            assert_eq!(paste(selection, "UTF8_STRING").unwrap(), "R² U′".as_bytes());
        }
        assert_eq!(paste("clipboard", "STRING"), None);
        assert_eq!(paste("clipboard", "image/png"), None);
        let targets = String::from_utf8(paste("clipboard", "TARGETS").unwrap()).unwrap();
        assert_eq!(targets.lines().count(), 4);
        for target in targets.lines() {
            assert!(paste("clipboard", target).is_some(), "{target}");
        }
    }

    #[test]
    fn a_requestor_that_names_no_property_is_refused() {
        let xvfb = Xvfb::start(&[]);
        let server = xvfb.connect();
        let mut copier = Copier::new(&server);
        assert!(copier.copy("R".to_owned(), x11rb::CURRENT_TIME).unwrap());
        let (window, atoms) =
            (server.hidden_window().unwrap(), copier.offer.as_ref().unwrap().atoms);
        let (selection, target) = (atoms.CLIPBOARD, atoms.UTF8_STRING);
        server.connection.convert_selection(window, selection, target, x11rb::NONE, 0_u32).unwrap();
        let answer = pump(&server, |event| match event? {
            Event::SelectionRequest(event) => copier.requested(&event).map(|()| None).unwrap(),
            Event::SelectionNotify(event) => Some(event.property),
            _ => None,
        });
        assert_eq!(answer, x11rb::NONE);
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
        let mut copier = Copier::new(&server);
        assert!(copier.copy("R".to_owned(), now).unwrap());
        assert!(!Copier::new(&rival).copy("U".to_owned(), now - 1).unwrap());
        let told = paste(&xvfb, &mut copier, "clipboard", "TIMESTAMP").unwrap();
        assert_eq!(String::from_utf8(told).unwrap().trim(), now.to_string());
    }

    #[test]
    fn a_long_text_arrives_whole() {
        let xvfb = Xvfb::start(&[]);
        let server = xvfb.connect();
        let mut copier = Copier::new(&server);
        for length in [PART_BYTES, PART_BYTES + 1, 40 * PART_BYTES] {
            let text: String = "R U' F2 ".chars().chain(['.']).cycle().take(length).collect();
            assert!(copier.copy(text.clone(), x11rb::CURRENT_TIME).unwrap());
            let pasted = paste(&xvfb, &mut copier, "clipboard", "UTF8_STRING").unwrap();
            assert!(pasted == text.as_bytes(), "{} of {length} bytes", pasted.len());
        }
    }
}
