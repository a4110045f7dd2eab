//! Accepts files that are dragged onto a window, by the XDND protocol.

use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::PathBuf;

use percent_encoding::percent_decode;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, PropMode, SelectionNotifyEvent,
    Window,
};
use x11rb::wrapper::ConnectionExt as _;

use super::{Error, Server};

const VERSION: u32 = 5;
/// Room for six paths, however much of them is escaped, in units of four bytes.
const MOST_WORDS: u32 = 1 << 15;

x11rb::atom_manager! {
    DropAtoms: DropAtomsCookie {
        XdndActionCopy,
        XdndAware,
        XdndDrop,
        XdndEnter,
        XdndFinished,
        XdndLeave,
        XdndPosition,
        XdndSelection,
        XdndStatus,
        XdndTypeList,
        URI_LIST: b"text/uri-list",
    }
}

/// The files, or a sentence for the user. None until a drop is complete.
pub type DropOutcome = Option<Result<Vec<PathBuf>, String>>;

pub struct DropTarget<'s> {
    server: &'s Server,
    atoms: DropAtoms,
    /// The source of the drag that is over one of our windows, if it offers files.
    offering: Option<Window>,
    /// The source and our window, from the drop until the file's name arrives.
    fetching: Option<(Window, Window)>,
}

impl<'s> DropTarget<'s> {
    pub fn new(server: &'s Server) -> Result<Self, Error> {
        let atoms = DropAtoms::new(&server.connection)?.reply()?;
        Ok(Self { server, atoms, offering: None, fetching: None })
    }

    /// For each top-level window.
    pub fn accept_on(&self, window: Window) -> Result<(), Error> {
        let (name, kind) = (self.atoms.XdndAware, AtomEnum::ATOM);
        self.server.connection.change_property32(
            PropMode::REPLACE,
            window,
            name,
            kind,
            &[VERSION],
        )?;
        Ok(())
    }

    /// Takes every client message, and ignores those of other protocols.
    pub fn message(&mut self, event: &ClientMessageEvent) -> Result<(), Error> {
        let (atoms, window, data) = (self.atoms, event.window, event.data.as_data32());
        let source = data[0];
        let has_files = self.offering == Some(source);
        if event.type_ == atoms.XdndEnter {
            self.offering = self.types_offered(data)?.contains(&atoms.URI_LIST).then_some(source);
        } else if event.type_ == atoms.XdndPosition {
            let status = [window, has_files.into(), 0, 0, self.action(has_files)];
            self.send(source, atoms.XdndStatus, status)?;
        } else if event.type_ == atoms.XdndLeave {
            self.offering = None;
        } else if event.type_ == atoms.XdndDrop {
            self.offering = None;
            if !has_files {
                return self.finish(source, window, false);
            }
            self.fetching = Some((source, window));
            let (selection, time) = (atoms.XdndSelection, data[2]);
            self.server.connection.convert_selection(
                window,
                selection,
                atoms.URI_LIST,
                selection,
                time,
            )?;
        }
        Ok(())
    }

    /// Takes every `SelectionNotify`, and ignores those of other selections.
    pub fn answered(&mut self, event: &SelectionNotifyEvent) -> Result<DropOutcome, Error> {
        let is_ours = |&mut (_, window): &mut (Window, Window)| {
            (event.selection, event.requestor) == (self.atoms.XdndSelection, window)
        };
        let Some((source, window)) = self.fetching.take_if(is_ours) else { return Ok(None) };
        let file = if event.property == x11rb::NONE {
            Err("The other program did not say which file was dropped.".to_owned())
        } else {
            let connection = &self.server.connection;
            let list = connection
                .get_property(true, window, event.property, AtomEnum::ANY, 0, MOST_WORDS)?
                .reply()?;
            // Only a very long list is sent in parts, which starts with a number.
            if list.bytes_after > 0 || list.format == 32 {
                Err("Drop one file, or the six photos of a cube.".to_owned())
            } else {
                files(&list.value, rustix::system::uname().nodename().to_bytes())
            }
        };
        self.finish(source, window, file.is_ok())?;
        Ok(Some(file))
    }

    /// An `XdndEnter` holds three types, and has a flag for a longer list on the source's window.
    fn types_offered(&self, [source, flags, types @ ..]: [u32; 5]) -> Result<Vec<Atom>, Error> {
        if flags & 1 == 0 {
            return Ok(types.into());
        }
        let (connection, name) = (&self.server.connection, self.atoms.XdndTypeList);
        // The source may have gone already.
        let list = connection
            .get_property(false, source, name, AtomEnum::ATOM, 0, MOST_WORDS)?
            .reply()
            .ok();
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
        self.server
            .connection
            .send_event(false, source, EventMask::NO_EVENT, message)?
            .ignore_error();
        Ok(())
    }
}

const NOT_A_FILE: &str = "What was dropped is not a file; save it first.";

/// Reads a `text/uri-list`, which must name at least one.
fn files(list: &[u8], this_host: &[u8]) -> Result<Vec<PathBuf>, String> {
    let lines = list.split(|byte| b"\r\n\0".contains(byte));
    let uris = lines.filter(|line| !matches!(line, [] | [b'#', ..]));
    let files = uris.map(|uri| file(uri, this_host)).collect::<Result<Vec<_>, _>>()?;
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
    use x11rb::protocol::Event;
    use x11rb::protocol::xproto::SELECTION_NOTIFY_EVENT;

    use super::*;
    use crate::x11::test_server::{Xvfb, pump};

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

    /// Plays a file manager. Gives what the target yielded, and whether it said yes to the drag and
    /// to the drop.
    fn drag(types: &[&str], list: Option<&str>) -> (DropOutcome, [bool; 2]) {
        let xvfb = Xvfb::start(&[]);
        let (ours, theirs) = (xvfb.connect(), xvfb.connect());
        let mut target = DropTarget::new(&ours).unwrap();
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
                Some(Event::ClientMessage(event)) => target.message(&event).unwrap(),
                Some(Event::SelectionNotify(event)) => dropped = target.answered(&event).unwrap(),
                _ => {}
            }
            manager.flush().unwrap();
            match manager.poll_for_event().unwrap()? {
                Event::ClientMessage(event) => answers.push((event.type_, event.data.as_data32())),
                Event::SelectionRequest(asked) => {
                    let bytes = list.unwrap_or_default().as_bytes();
                    manager
                        .change_property8(replace, window, asked.property, asked.target, bytes)
                        .unwrap();
                    let answer = SelectionNotifyEvent {
                        response_type: SELECTION_NOTIFY_EVENT,
                        requestor: asked.requestor,
                        selection: asked.selection,
                        property: list.map_or(x11rb::NONE, |_| asked.property),
                        ..SelectionNotifyEvent::default()
                    };
                    manager.send_event(false, window, EventMask::NO_EVENT, answer).unwrap();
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
            assert_eq!(
                drag(types, Some("file:///a%20b\r\nfile:///c\r\n")),
                (Some(Ok(vec!["/a b".into(), "/c".into()])), [true; 2])
            );
        }
    }

    #[test]
    fn the_source_is_told_when_its_drop_is_of_no_use() {
        assert_eq!(drag(&["image/png"], None), (None, [false; 2]));
        let (dropped, answers) = drag(&["text/uri-list"], None);
        assert!(dropped.unwrap().unwrap_err().contains("did not say"));
        assert_eq!(answers, [true, false]);
    }
}
