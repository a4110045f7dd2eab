//! Pasting: fetches a selection without waiting for its owner.

use std::time::{Duration, Instant};

use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ConnectionExt, GetPropertyReply, Property, PropertyNotifyEvent,
    SelectionNotifyEvent, Timestamp, Window,
};

use super::atoms::Atoms;
use super::{Error, Server};
use crate::app::Selection;

const MOST_BYTES: usize = 1 << 20;
/// How long an owner may be silent before the user is told, and before it is given up.
const LATE: Duration = Duration::from_millis(400);
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Debug, PartialEq)]
pub enum PasteProgress {
    Late,
    /// The bytes, or a sentence for the user.
    Done(Result<Vec<u8>, String>),
}

/// None while more is to come.
type PasteOutcome = Option<Result<Vec<u8>, String>>;

pub struct Paster<'s> {
    server: &'s Server,
    atoms: Atoms,
    /// A hidden window for owners to leave their text on; new for each paste, so that a slow owner
    /// cannot write into the next one.
    mailbox: Option<Window>,
    /// The text so far, while an owner sends it in parts.
    parts: Option<Vec<u8>>,
    /// None once the outcome has been told.
    wait: Option<Wait>,
}

struct Wait {
    last_heard: Instant,
    is_late: bool,
}

impl<'s> Paster<'s> {
    pub fn new(server: &'s Server, atoms: Atoms) -> Self {
        Self { server, atoms, mailbox: None, parts: None, wait: None }
    }

    pub fn paste(&mut self, selection: Selection, time: Timestamp) -> Result<(), Error> {
        let selection = match selection {
            Selection::Primary => AtomEnum::PRIMARY.into(),
            Selection::Clipboard => self.atoms.CLIPBOARD,
        };
        self.request(selection, self.atoms.UTF8_STRING, time)
    }

    pub fn request(&mut self, selection: Atom, target: Atom, time: Timestamp) -> Result<(), Error> {
        let connection = &self.server.connection;
        let mailbox = self.server.hidden_window()?;
        if let Some(old) = self.mailbox.replace(mailbox) {
            connection.destroy_window(old)?;
        }
        (self.parts, self.wait) = (None, Some(Wait { last_heard: Instant::now(), is_late: false }));
        connection.convert_selection(mailbox, selection, target, selection, time)?;
        Ok(())
    }

    /// Ignores the events that are not for it.
    pub fn take(&mut self, event: &Event) -> Result<Option<PasteProgress>, Error> {
        let outcome = match event {
            Event::SelectionNotify(event) if Some(event.requestor) == self.mailbox => {
                self.answered(event)?
            }
            Event::PropertyNotify(event) if Some(event.window) == self.mailbox => {
                self.part_arrived(event)?
            }
            _ => return Ok(None),
        };
        self.wait.iter_mut().for_each(|wait| wait.last_heard = Instant::now());
        Ok(outcome.and_then(|outcome| self.wait.take().map(|_| PasteProgress::Done(outcome))))
    }

    /// When [`Self::overdue`] has something to say.
    pub fn deadline(&self) -> Option<Instant> {
        self.wait.as_ref().map(|wait| wait.last_heard + if wait.is_late { PATIENCE } else { LATE })
    }

    pub fn overdue(&mut self, now: Instant) -> Option<PasteProgress> {
        self.deadline().filter(|due| *due <= now)?;
        if !std::mem::replace(&mut self.wait.as_mut()?.is_late, true) {
            return Some(PasteProgress::Late);
        }
        self.wait = None;
        Some(PasteProgress::Done(Err("The program that has the text does not answer.".to_owned())))
    }

    fn answered(&mut self, event: &SelectionNotifyEvent) -> Result<PasteOutcome, Error> {
        if event.property == x11rb::NONE {
            return Ok(Some(Err("There is no text to paste.".to_owned())));
        }
        let reply = self.collect(event.requestor, event.property)?;
        if reply.type_ == self.atoms.INCR {
            self.parts = Some(Vec::new());
            return Ok(None);
        }
        Ok(Some(within_limit(reply.value)))
    }

    fn part_arrived(&mut self, event: &PropertyNotifyEvent) -> Result<PasteOutcome, Error> {
        let is_new = event.state == Property::NEW_VALUE;
        let Some(mut parts) = self.parts.take_if(|_| is_new) else { return Ok(None) };
        let part = self.collect(event.window, event.atom)?.value;
        parts.extend(&part);
        let is_over = part.is_empty() || parts.len() > MOST_BYTES;
        let outcome = is_over.then(|| within_limit(std::mem::take(&mut parts)));
        // The rest of a refused text is still taken, or its owner would wait for us for ever.
        self.parts = (!part.is_empty()).then_some(parts);
        Ok(outcome)
    }

    /// Reads a property, no further than just past the limit, and deletes it.
    fn collect(&self, window: Window, property: Atom) -> Result<GetPropertyReply, Error> {
        let (connection, words) = (&self.server.connection, MOST_BYTES as u32 / 4 + 1);
        let request = connection.get_property(false, window, property, AtomEnum::ANY, 0, words)?;
        connection.delete_property(window, property)?;
        Ok(request.reply()?)
    }
}

fn within_limit(bytes: Vec<u8>) -> Result<Vec<u8>, String> {
    if bytes.len() > MOST_BYTES {
        return Err(format!("That is too long to paste: more than {} MiB.", MOST_BYTES >> 20));
    }
    Ok(bytes)
}

pub fn text(bytes: &[u8]) -> Result<String, String> {
    let text = str::from_utf8(bytes).map_err(|_| "That cannot be pasted: it is not UTF-8 text.")?;
    Ok(text.replace("\r\n", "\n").trim_end_matches(['\n', '\0']).to_owned())
}

#[cfg(test)]
mod tests {
    use std::io::Write;
    use std::process::Stdio;

    use super::*;
    use crate::x11::copying::Copier;
    use crate::x11::test_server::{Xvfb, atoms_of, pump};

    /// Pastes what xclip offers, and waits until xclip has handed over all of it.
    fn pasted(xvfb: &Xvfb, bytes: &[u8]) -> Result<String, String> {
        let server = xvfb.connect();
        let (connection, mut outcomes) = (&server.connection, Vec::new());
        let atoms = atoms_of(&server);
        let owner =
            || connection.get_selection_owner(atoms.CLIPBOARD).unwrap().reply().unwrap().owner;
        pump(&server, |_| (owner() == x11rb::NONE).then_some(()));
        let mut xclip = xvfb.tool("xclip", &["-quiet", "-loops", "1", "-selection", "clipboard"]);
        let mut xclip = xclip.stdin(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        xclip.stdin.take().unwrap().write_all(bytes).unwrap();
        pump(&server, |_| (owner() != x11rb::NONE).then_some(()));
        let mut paster = Paster::new(&server, atoms);
        paster.paste(Selection::Clipboard, x11rb::CURRENT_TIME).unwrap();
        pump(&server, |event| {
            outcomes.extend(event.and_then(|event| paster.take(&event).unwrap()));
            xclip.try_wait().unwrap().filter(|_| !outcomes.is_empty())
        });
        assert!(xclip.wait().unwrap().success() && outcomes.len() == 1);
        let PasteProgress::Done(bytes) = outcomes.remove(0) else { panic!("it was not done") };
        text(&bytes?)
    }

    #[test]
    fn a_silent_owner_is_reported_and_then_given_up_for_good() {
        let xvfb = Xvfb::start(&[]);
        let server = xvfb.connect();
        let atoms = atoms_of(&server);
        let mut copier = Copier::new(&server, atoms);
        assert_eq!(copier.copy("R".to_owned(), x11rb::CURRENT_TIME).unwrap(), None);
        let (mut paster, start) = (Paster::new(&server, atoms), Instant::now());
        paster.paste(Selection::Clipboard, x11rb::CURRENT_TIME).unwrap();
        assert_eq!(paster.overdue(start), None);
        assert_eq!(paster.overdue(paster.deadline().unwrap()), Some(PasteProgress::Late));
        let last = paster.overdue(paster.deadline().unwrap());
        assert!(
            matches!(last, Some(PasteProgress::Done(Err(why))) if why.contains("does not answer"))
        );
        pump(&server, |event| {
            let event = event?;
            copier.take(&event).unwrap();
            assert_eq!((paster.take(&event).unwrap(), paster.deadline()), (None, None));
            matches!(event, Event::SelectionNotify(_)).then_some(())
        });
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
