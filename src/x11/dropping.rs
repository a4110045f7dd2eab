//! Accepts files and text that are dragged onto a window, by the XDND protocol.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;
use std::time::Instant;

use percent_encoding::percent_decode;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, PropMode, Timestamp, Window,
};
use x11rb::wrapper::ConnectionExt as _;

use super::atoms::Atoms;
use super::selection::{self, PasteProgress, Paster};
use super::{Error, Server};
use crate::app::{Input, Reply};

const VERSION: u32 = 5;
const MOST_TYPES: u32 = 1024;

pub struct DropTarget<'s> {
    server: &'s Server,
    atoms: Atoms,
    paster: Paster<'s>,
    /// The drag that is over one of our windows, if it is of use.
    offered: Option<ForeignDrag>,
    /// From the drop until its data arrives.
    fetched: Option<ForeignDrag>,
}

#[derive(Clone, Copy)]
struct ForeignDrag {
    source: Window,
    window: Window,
    /// The best type that it has.
    kind: Atom,
}

impl<'s> DropTarget<'s> {
    pub fn new(server: &'s Server, atoms: Atoms) -> Self {
        Self { server, atoms, paster: Paster::new(server, atoms), offered: None, fetched: None }
    }

    /// For each top-level window.
    pub fn accept_on(&self, window: Window) -> Result<(), Error> {
        let (connection, name) = (&self.server.connection, self.atoms.XdndAware);
        connection.change_property32(
            PropMode::REPLACE,
            window,
            name,
            AtomEnum::ATOM,
            &[VERSION],
        )?;
        Ok(())
    }

    /// Takes every client message, and ignores those of other protocols. Gives the time of a drop.
    pub fn message(&mut self, event: &ClientMessageEvent) -> Result<Option<Timestamp>, Error> {
        let (atoms, window, data) = (self.atoms, event.window, event.data.as_data32());
        let (source, time) = (data[0], data[2]);
        let is_its = |drag: &mut ForeignDrag| drag.source == source;
        if event.type_ == atoms.XdndEnter {
            let types = self.types_offered(data)?;
            let latin = AtomEnum::STRING.into();
            let wanted =
                [atoms.URI_LIST, atoms.UTF8_STRING, atoms.UTF8_TEXT, atoms.PLAIN_TEXT, latin];
            let kind = wanted.into_iter().find(|kind| types.contains(kind));
            self.offered = kind.map(|kind| ForeignDrag { source, window, kind });
        } else if event.type_ == atoms.XdndPosition {
            let is_wanted = self.offered.as_mut().is_some_and(is_its);
            let status = [window, is_wanted.into(), 0, 0, self.action(is_wanted)];
            self.send(source, atoms.XdndStatus, status)?;
        } else if event.type_ == atoms.XdndLeave {
            self.offered.take_if(is_its);
        } else if event.type_ == atoms.XdndDrop {
            let Some(drag) = self.offered.take_if(is_its) else {
                return self.finish(source, window, false).map(|()| None);
            };
            if let Some(overtaken) = self.fetched.replace(drag) {
                self.finish(overtaken.source, overtaken.window, false)?;
            }
            self.paster.request(atoms.XdndSelection, drag.kind, time)?;
            return Ok(Some(time));
        }
        Ok(None)
    }

    /// Ignores the events that are not for it.
    pub fn take(&mut self, event: &Event) -> Result<Option<Input>, Error> {
        self.paster.take(event)?.map_or(Ok(None), |progress| self.report(progress))
    }

    /// When [`Self::overdue`] has something to say.
    pub fn deadline(&self) -> Option<Instant> {
        self.paster.deadline()
    }

    pub fn overdue(&mut self, now: Instant) -> Result<Option<Input>, Error> {
        self.paster.overdue(now).map_or(Ok(None), |progress| self.report(progress))
    }

    fn report(&mut self, progress: PasteProgress) -> Result<Option<Input>, Error> {
        let PasteProgress::Done(bytes) = progress else {
            return Ok(Some(Input::Reply(Reply::TextIsLate)));
        };
        let Some(ForeignDrag { source, window, kind }) = self.fetched.take() else {
            return Ok(None);
        };
        let dropped = bytes.and_then(|bytes| self.read(kind, &bytes));
        self.finish(source, window, dropped.is_ok())?;
        Ok(Some(dropped.unwrap_or_else(|trouble| Input::Dropped(Err(trouble)))))
    }

    fn read(&self, kind: Atom, bytes: &[u8]) -> Result<Input, String> {
        if kind != self.atoms.URI_LIST {
            // The older types are in Latin-1 by rule, and often in UTF-8 in practice.
            let latin = |_| bytes.iter().copied().map(char::from).collect();
            return Ok(Input::DroppedText(selection::text(bytes).unwrap_or_else(latin)));
        }
        match Vec::from_iter(uris(bytes))[..] {
            [link] if link.starts_with(b"http") => selection::text(link).map(Input::DroppedText),
            _ => {
                Ok(Input::Dropped(Ok(files(bytes, rustix::system::uname().nodename().to_bytes())?)))
            }
        }
    }

    /// An `XdndEnter` holds three types, and has a flag for a longer list on the source's window.
    fn types_offered(&self, [source, flags, types @ ..]: [u32; 5]) -> Result<Vec<Atom>, Error> {
        if flags & 1 == 0 {
            return Ok(types.into());
        }
        let (connection, name) = (&self.server.connection, self.atoms.XdndTypeList);
        let asked = connection.get_property(false, source, name, AtomEnum::ATOM, 0, MOST_TYPES)?;
        // The source may have gone already.
        let list = asked.reply().ok();
        Ok(list.iter().filter_map(|list| list.value32()).flatten().chain(types).collect())
    }

    /// Always a copy: after a move, the source would delete the file.
    fn action(&self, is_accepted: bool) -> Atom {
        if is_accepted { self.atoms.XdndActionCopy } else { x11rb::NONE }
    }

    fn finish(&self, source: Window, window: Window, is_taken: bool) -> Result<(), Error> {
        let outcome = [window, is_taken.into(), self.action(is_taken), 0, 0];
        self.send(source, self.atoms.XdndFinished, outcome)
    }

    fn send(&self, source: Window, kind: Atom, data: [u32; 5]) -> Result<(), Error> {
        let message = ClientMessageEvent::new(32, source, kind, data);
        self.server.send(source, EventMask::NO_EVENT, message.into())
    }
}

const NOT_A_FILE: &str = "What was dropped is not a file; save it first.";

fn uris(list: &[u8]) -> impl Iterator<Item = &[u8]> {
    list.split(|byte| b"\r\n\0".contains(byte)).filter(|line| !matches!(line, [] | [b'#', ..]))
}

/// Reads a `text/uri-list`, which must name at least one.
fn files(list: &[u8], this_host: &[u8]) -> Result<Vec<PathBuf>, String> {
    let files = uris(list).map(|uri| file(uri, this_host)).collect::<Result<Vec<_>, _>>()?;
    if files.is_empty() { Err(NOT_A_FILE.to_owned()) } else { Ok(files) }
}

fn file(uri: &[u8], this_host: &[u8]) -> Result<PathBuf, String> {
    let not_a_file = || NOT_A_FILE.to_owned();
    let (host, path) = match uri.strip_prefix(b"file:").unwrap_or(uri) {
        [b'/', b'/', rest @ ..] => {
            rest.split_at(rest.iter().position(|byte| *byte == b'/').ok_or_else(not_a_file)?)
        }
        path @ [b'/', ..] => (&b""[..], path),
        _ => return Err(not_a_file()),
    };
    if ![b"", &b"localhost"[..], this_host].iter().any(|local| local.eq_ignore_ascii_case(host)) {
        return Err(format!("That file is on another machine, {}.", host.escape_ascii()));
    }
    Ok(OsString::from_vec(percent_decode(path).collect()).into())
}

#[cfg(test)]
mod tests {
    use x11rb::connection::Connection;
    use x11rb::protocol::xproto::{
        SELECTION_NOTIFY_EVENT, SelectionNotifyEvent, SelectionRequestEvent,
    };

    use super::*;
    use crate::x11::test_server::{Xvfb, atoms_of, pump};

    #[test]
    fn a_file_is_named_in_many_ways() {
        for (list, path) in [
            ("file:///a%20b/w%C3%BCrfel.log\r\n", "/a b/würfel.log"),
            ("# comment\nfile://localhost/a\n\0", "/a"),
            ("file://Here/a", "/a"),
            ("file:/100%/%2", "/100%/%2"),
            ("/a b", "/a b"),
        ] {
            assert_eq!(files(list.as_bytes(), b"here"), Ok(vec![path.into()]));
        }
        for (list, cause) in [
            ("file://there/a", "another machine, there"),
            ("sftp://there/a", "not a file"),
            ("file://", "not a file"),
            ("", "not a file"),
        ] {
            assert!(files(list.as_bytes(), b"here").unwrap_err().contains(cause), "{list}");
        }
    }

    /// Plays the source. Gives what the target yielded, and whether it said yes to the drag and
    /// to the drop.
    fn drag(types: &[&str], list: Option<&[u8]>) -> (Option<Input>, [bool; 2]) {
        let xvfb = Xvfb::start(&[]);
        let (ours, theirs) = (xvfb.connect(), xvfb.connect());
        let mut target = DropTarget::new(&ours, atoms_of(&ours));
        let (window, source) = (ours.hidden_window().unwrap(), theirs.hidden_window().unwrap());
        target.accept_on(window).unwrap();
        ours.connection.sync().unwrap();

        let (atoms, manager) = (target.atoms, &theirs.connection);
        let aware = manager.get_property(false, window, atoms.XdndAware, AtomEnum::ATOM, 0, 1);
        assert_eq!(aware.unwrap().reply().unwrap().value, 5_u32.to_ne_bytes());
        let intern = |name: &&str| {
            manager.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
        };
        let types: Vec<Atom> = types.iter().map(intern).collect();
        let replace = PropMode::REPLACE;
        manager
            .change_property32(replace, source, atoms.XdndTypeList, AtomEnum::ATOM, &types)
            .unwrap();
        manager.set_selection_owner(source, atoms.XdndSelection, x11rb::CURRENT_TIME).unwrap();
        let [a, b, c] = [0, 1, 2].map(|index| types.get(index).copied().unwrap_or(0));
        for (kind, data) in [
            (atoms.XdndEnter, [source, 5 << 24 | u32::from(types.len() > 3), a, b, c]),
            (atoms.XdndPosition, [source, 0, 0, 0, atoms.XdndActionCopy]),
            (atoms.XdndDrop, [source, 0, 0, 0, 0]),
        ] {
            let message = ClientMessageEvent::new(32, window, kind, data);
            manager.send_event(false, window, EventMask::NO_EVENT, message).unwrap();
        }

        let (mut dropped, mut answers) = (None, Vec::new());
        pump(&ours, |event| {
            match event {
                Some(Event::ClientMessage(event)) => _ = target.message(&event).unwrap(),
                Some(other) => dropped = target.take(&other).unwrap().or(dropped.take()),
                None => {}
            }
            manager.flush().unwrap();
            match manager.poll_for_event().unwrap()? {
                Event::ClientMessage(event) => answers.push((event.type_, event.data.as_data32())),
                Event::SelectionRequest(asked) => {
                    let SelectionRequestEvent { requestor, selection, target, property, .. } =
                        asked;
                    let bytes = list.unwrap_or_default();
                    manager.change_property8(replace, requestor, property, target, bytes).unwrap();
                    let answer = SelectionNotifyEvent {
                        response_type: SELECTION_NOTIFY_EVENT,
                        requestor,
                        selection,
                        property: list.map_or(x11rb::NONE, |_| property),
                        ..SelectionNotifyEvent::default()
                    };
                    manager.send_event(false, requestor, EventMask::NO_EVENT, answer).unwrap();
                }
                other => assert!(matches!(other, Event::PropertyNotify(_)), "{other:?}"),
            }
            (answers.len() == 2).then_some(())
        });
        assert_eq!([answers[0].0, answers[1].0], [atoms.XdndStatus, atoms.XdndFinished]);
        assert!(answers.iter().all(|(_, data)| data[0] == window));
        (dropped, [0, 1].map(|index| answers[index].1[1] & 1 == 1))
    }

    #[test]
    fn a_dropped_file_is_accepted_whether_the_list_of_types_is_short_or_long() {
        for types in [&["text/uri-list"][..], &["a", "b", "c", "text/uri-list"]] {
            let (dropped, answers) = drag(types, Some(b"file:///a%20b\r\nfile:///c\r\n"));
            let Some(Input::Dropped(Ok(paths))) = dropped else { panic!("{types:?}") };
            assert_eq!((paths, answers), (vec!["/a b".into(), "/c".into()], [true; 2]));
        }
    }

    #[test]
    fn text_in_either_encoding_and_a_link_are_accepted() {
        let link = "https://alg.cubing.net/?alg=R_U";
        for (types, bytes, expected) in [
            (&["text/html", "UTF8_STRING"][..], "R² U′\r\n".as_bytes(), "R² U′"),
            (&["text/plain"], b"R\xb2", "R²"),
            (&["text/plain", "text/uri-list"], format!("{link}\r\n").as_bytes(), link),
        ] {
            let (dropped, answers) = drag(types, Some(bytes));
            let Some(Input::DroppedText(text)) = dropped else { panic!("{types:?}") };
            assert_eq!((text.as_str(), answers), (expected, [true; 2]));
        }
    }

    #[test]
    fn the_source_is_told_when_its_drop_is_of_no_use() {
        assert!(matches!(drag(&["image/png"], None), (None, [false, false])));
        let refused = drag(&["text/uri-list"], None);
        assert!(matches!(refused, (Some(Input::Dropped(Err(_))), [true, false])));
    }
}
