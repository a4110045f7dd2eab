//! From a display's name to a connection, by all the ways that Xlib tries.

use std::io;
use std::os::unix::net::UnixStream;

use x11rb::errors::{ConnectError, DisplayParsingError};
use x11rb::reexports::x11rb_protocol::parse_display::{
    ConnectAddress, ParsedDisplay, parse_display,
};
use x11rb::reexports::x11rb_protocol::xauth::get_auth;
use x11rb::rust_connection::DefaultStream;

use super::stream::{ServerConnection, ServerStream};

/// Display N listens on TCP port 6000 + N.
const LAST_DISPLAY: u16 = u16::MAX - 6000;

/// The connection, and the number of the screen.
pub fn connect(name: &str) -> Result<(ServerConnection, usize), ConnectError> {
    let display = parse(name)?;
    let mut failure = io::Error::other("there is no such way to connect");
    for address in addresses(&display) {
        let stream = match &address {
            ConnectAddress::Socket(path) => {
                local_socket(path).and_then(DefaultStream::from_unix_stream)
            }
            remote => DefaultStream::connect(remote),
        };
        match stream {
            Ok((stream, (family, peer))) => {
                // Without a key the server may still let us in, and says so if it will not.
                let key = get_auth(family, &peer, display.display).ok().flatten();
                let ((method, secret), screen) = (key.unwrap_or_default(), display.screen.into());
                let connection = ServerConnection::connect_to_stream_with_auth_info(
                    ServerStream::new(stream),
                    screen,
                    method,
                    secret,
                )?;
                return Ok((connection, screen));
            }
            Err(error) => failure = error,
        }
    }
    Err(failure.into())
}

fn parse(name: &str) -> Result<ParsedDisplay, DisplayParsingError> {
    // x11rb takes whatever follows `unix:` for a path.
    let is_number = |rest: &&str| rest.starts_with(|first: char| first.is_ascii_digit());
    let local = name.strip_prefix("unix:").filter(is_number).map(|rest| format!("unix/:{rest}"));
    let display = parse_display(Some(local.as_deref().unwrap_or(name)))?;
    if display.display > LAST_DISPLAY {
        return Err(DisplayParsingError::MalformedValue(name.into()));
    }
    Ok(display)
}

fn addresses(display: &ParsedDisplay) -> Vec<ConnectAddress<'_>> {
    // For the path of a socket, x11rb would connect to display 0 instead.
    if display.host.contains('/') {
        return vec![ConnectAddress::Socket(display.host.clone())];
    }
    display.connect_instruction().collect()
}

/// In a container, often only the abstract socket of that name can be reached.
#[cfg(target_os = "linux")]
fn local_socket(path: &str) -> io::Result<UnixStream> {
    use std::os::linux::net::SocketAddrExt;
    std::os::unix::net::SocketAddr::from_abstract_name(path)
        .and_then(|address| UnixStream::connect_addr(&address))
        .or_else(|_| UnixStream::connect(path))
}

#[cfg(not(target_os = "linux"))]
fn local_socket(path: &str) -> io::Result<UnixStream> {
    UnixStream::connect(path)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::x11::test_server::Xvfb;

    #[test]
    fn a_local_display_has_many_names() {
        let xvfb = Xvfb::start(&["-screen", "1", "8x8x8"]);
        let number = &xvfb.display[1..];
        for (name, screen) in [
            (format!("unix:{number}"), 0),
            (format!("unix:{number}.1"), 1),
            (format!("unix/:{number}"), 0),
            (format!("/tmp/.X11-unix/X{number}.1"), 1),
        ] {
            assert_eq!(connect(&name).unwrap().1, screen, "{name}");
        }
    }

    #[cfg(target_os = "linux")]
    #[test]
    fn a_server_with_only_an_abstract_socket_is_reached() {
        let xvfb = Xvfb::start(&["-nolisten", "unix"]);
        assert!(connect(&xvfb.display).is_ok());
    }

    #[test]
    fn a_display_number_beyond_the_last_port_is_refused() {
        assert!(parse(":59535").is_ok() && parse(":59536").is_err());
    }
}
