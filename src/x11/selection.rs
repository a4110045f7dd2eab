//! Pasting: fetches the text of PRIMARY or CLIPBOARD without waiting for its owner.

use x11rb::protocol::xproto::{
    Atom, AtomEnum, ConnectionExt, GetPropertyReply, Property, PropertyNotifyEvent,
    SelectionNotifyEvent, Timestamp, Window,
};

use super::atoms::Atoms;
use super::{Error, Server};
use crate::app::Selection;

const MOST_BYTES: usize = 1 << 20;

pub type PasteOutcome = Option<Result<String, String>>;

pub struct Paster<'s> {
    server: &'s Server,
    atoms: Atoms,
    /// A hidden window for owners to leave their text on; new for each paste, so that a slow owner
    /// cannot write into the next one.
    mailbox: Option<Window>,
    /// The text so far, while an owner sends it in parts.
    parts: Option<Vec<u8>>,
}

impl<'s> Paster<'s> {
    pub fn new(server: &'s Server, atoms: Atoms) -> Self {
        Self { server, atoms, mailbox: None, parts: None }
    }

    pub fn request(&mut self, selection: Selection, time: Timestamp) -> Result<(), Error> {
        let connection = &self.server.connection;
        let mailbox = self.server.hidden_window()?;
        if let Some(old) = self.mailbox.replace(mailbox) {
            connection.destroy_window(old)?;
        }
        self.parts = None;
        let Atoms { CLIPBOARD, UTF8_STRING, .. } = self.atoms;
        let selection = match selection {
            Selection::Primary => AtomEnum::PRIMARY.into(),
            Selection::Clipboard => CLIPBOARD,
        };
        connection.convert_selection(mailbox, selection, UTF8_STRING, selection, time)?;
        Ok(())
    }

    pub fn answered(&mut self, event: &SelectionNotifyEvent) -> Result<PasteOutcome, Error> {
        let SelectionNotifyEvent { requestor, property, .. } = *event;
        if Some(requestor) != self.mailbox {
            return Ok(None);
        }
        if property == x11rb::NONE {
            return Ok(Some(Err("There is no text to paste.".to_owned())));
        }
        let reply = self.take(requestor, property)?;
        if reply.type_ == self.atoms.INCR {
            self.parts = Some(Vec::new());
            return Ok(None);
        }
        Ok(Some(text(&reply.value)))
    }

    pub fn part_arrived(&mut self, event: &PropertyNotifyEvent) -> Result<PasteOutcome, Error> {
        let is_ours = Some(event.window) == self.mailbox && event.state == Property::NEW_VALUE;
        let Some(mut parts) = self.parts.take_if(|_| is_ours) else { return Ok(None) };
        let part = self.take(event.window, event.atom)?.value;
        let mut outcome = None;
        // The rest of a refused text is still taken, or its owner would wait for us for ever.
        if parts.len() <= MOST_BYTES {
            parts.extend(&part);
            outcome = (part.is_empty() || parts.len() > MOST_BYTES).then(|| text(&parts));
        }
        self.parts = (!part.is_empty()).then_some(parts);
        Ok(outcome)
    }

    /// Reads a property, no further than just past the limit, and deletes it.
    fn take(&self, window: Window, property: Atom) -> Result<GetPropertyReply, Error> {
        let (connection, words) = (&self.server.connection, MOST_BYTES as u32 / 4 + 1);
        let request = connection.get_property(false, window, property, AtomEnum::ANY, 0, words)?;
        connection.delete_property(window, property)?;
        Ok(request.reply()?)
    }
}

fn text(bytes: &[u8]) -> Result<String, String> {
    if bytes.len() > MOST_BYTES {
        return Err(format!("That is too long to paste: more than {} MiB.", MOST_BYTES >> 20));
    }
    let text = str::from_utf8(bytes).map_err(|_| "That cannot be pasted: it is not UTF-8 text.")?;
    Ok(text.replace("\r\n", "\n").trim_end_matches('\n').to_owned())
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::process::Stdio;

    use x11rb::protocol::Event;

    use super::*;
    use crate::x11::test_server::{Xvfb, pump};

    /// Pastes what xclip offers, and waits until xclip has handed over all of it.
    fn pasted(xvfb: &Xvfb, bytes: &[u8]) -> Result<String, String> {
        let server = xvfb.connect();
        let (connection, mut outcomes) = (&server.connection, Vec::new());
        let atoms = Atoms::new(connection).unwrap().reply().unwrap();
        let owner =
            || connection.get_selection_owner(atoms.CLIPBOARD).unwrap().reply().unwrap().owner;
        pump(&server, |_| (owner() == x11rb::NONE).then_some(()));
        let mut xclip = xvfb.tool("xclip", &["-quiet", "-loops", "1", "-selection", "clipboard"]);
        let mut xclip = xclip.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        xclip.stdin.take().unwrap().write_all(bytes).unwrap();
        pump(&server, |_| (owner() != x11rb::NONE).then_some(()));
        let mut paster = Paster::new(&server, atoms);
        paster.request(Selection::Clipboard, x11rb::CURRENT_TIME).unwrap();
        pump(&server, |event| {
            outcomes.extend(match event {
                Some(Event::SelectionNotify(event)) => paster.answered(&event).unwrap(),
                Some(Event::PropertyNotify(event)) => paster.part_arrived(&event).unwrap(),
                _ => None,
            });
            xclip.try_wait().unwrap().filter(|_| !outcomes.is_empty())
        });
        assert!(xclip.wait().unwrap().success() && outcomes.len() == 1);
        outcomes.remove(0)
    }

    #[test]
    fn a_paste_is_utf8_of_one_mebibyte_at_most() {
        let xvfb = Xvfb::start(&[]);
        assert_eq!(pasted(&xvfb, "R²\r\nU′\n".as_bytes()).unwrap(), "R²\nU′");
        assert!(pasted(&xvfb, b"R\xb2").unwrap_err().contains("not UTF-8"));
        assert_eq!(pasted(&xvfb, &b"R".repeat(1 << 20)).unwrap().len(), 1 << 20);
        for length in [(1 << 20) + 1, 3 << 20] {
            let refusal = pasted(&xvfb, &b"R".repeat(length)).map(|text| text.len()).unwrap_err();
            assert!(refusal.contains("more than 1 MiB"), "{refusal}");
        }
    }
}
