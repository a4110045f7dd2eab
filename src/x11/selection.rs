//! Pasting: fetches the text of PRIMARY or CLIPBOARD without waiting for its owner.

use x11rb::protocol::xproto::{
    Atom, AtomEnum, ConnectionExt, GetPropertyReply, Property, PropertyNotifyEvent,
    SelectionNotifyEvent, Timestamp, Window,
};

use super::atoms::Atoms;
use super::{Error, Server};
use crate::app::Selection;

const MOST_BYTES: usize = 4 << 20;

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
        let selection = if selection == Selection::Primary {
            AtomEnum::PRIMARY.into()
        } else {
            self.atoms.CLIPBOARD
        };
        connection.convert_selection(
            mailbox,
            selection,
            self.atoms.UTF8_STRING,
            selection,
            time,
        )?;
        Ok(())
    }

    pub fn answered(&mut self, event: &SelectionNotifyEvent) -> Result<PasteOutcome, Error> {
        let SelectionNotifyEvent { requestor, selection, target, property, time, .. } = *event;
        if Some(requestor) != self.mailbox {
            return Ok(None);
        }
        if property == x11rb::NONE {
            if target != self.atoms.UTF8_STRING {
                return Ok(Some(Err("There is no text to paste.".to_owned())));
            }
            self.server.connection.convert_selection(
                requestor,
                selection,
                AtomEnum::STRING.into(),
                selection,
                time,
            )?;
            return Ok(None);
        }
        let reply = self.take(requestor, property)?;
        if reply.type_ == self.atoms.INCR {
            self.parts = Some(Vec::new());
            return Ok(None);
        }
        Ok(Some(text(reply.value)))
    }

    pub fn part_arrived(&mut self, event: &PropertyNotifyEvent) -> Result<PasteOutcome, Error> {
        let is_ours = Some(event.window) == self.mailbox && event.state == Property::NEW_VALUE;
        let Some(mut parts) = self.parts.take_if(|_| is_ours) else { return Ok(None) };
        let part = self.take(event.window, event.atom)?.value;
        parts.extend(&part);
        if part.is_empty() || parts.len() > MOST_BYTES {
            return Ok(Some(text(parts)));
        }
        self.parts = Some(parts);
        Ok(None)
    }

    fn take(&self, window: Window, property: Atom) -> Result<GetPropertyReply, Error> {
        let words = MOST_BYTES as u32 / 4 + 1;
        Ok(self
            .server
            .connection
            .get_property(true, window, property, AtomEnum::ANY, 0, words)?
            .reply()?)
    }
}

/// What is not UTF-8 is Latin-1, whatever its owner calls it.
fn text(bytes: Vec<u8>) -> Result<String, String> {
    if bytes.len() > MOST_BYTES {
        return Err(format!("That is too long to paste: more than {} MB.", MOST_BYTES >> 20));
    }
    let text = String::from_utf8(bytes)
        .unwrap_or_else(|error| error.as_bytes().iter().copied().map(char::from).collect());
    Ok(text.replace("\r\n", "\n").trim_end_matches('\n').to_owned())
}
