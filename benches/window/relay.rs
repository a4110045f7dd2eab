//! A display on the loopback address that leads to our Xvfb, as `ssh -X` would, and counts.

use std::io::{
    Read, Write, {self},
};
use std::net::{Shutdown, TcpListener, TcpStream};
use std::os::unix::net::UnixStream;
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Instant;

const FIRST_PORT: u16 = 6000;
/// The request with which xrubik ends a frame.
const GET_INPUT_FOCUS: u8 = 43;

#[derive(Default)]
pub struct Tally {
    pub bytes: usize,
    frames: Vec<Instant>,
}

impl Tally {
    pub fn frame_rate(&self) -> f64 {
        match self.frames[..] {
            [first, .., last] => (self.frames.len() - 1) as f64 / (last - first).as_secs_f64(),
            _ => 0.0,
        }
    }
}

pub struct Relay {
    pub display: String,
    tally: Arc<Mutex<Tally>>,
}

impl Relay {
    /// Serves one client.
    pub fn to(display: &str) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let server = UnixStream::connect(format!("/tmp/.X11-unix/X{}", &display[1..])).unwrap();
        let display = format!("127.0.0.1:{}", listener.local_addr().unwrap().port() - FIRST_PORT);
        let relay = Self { display, tally: Arc::default() };
        let tally = Arc::clone(&relay.tally);
        thread::spawn(move || {
            let client = listener.accept().unwrap().0;
            client.set_nodelay(true).unwrap();
            thread::scope(|scope| {
                scope.spawn(|| io::copy(&mut &server, &mut &client));
                // It ends when the client goes.
                forward_requests(&client, &server, &tally).ok();
                server.shutdown(Shutdown::Both).ok();
            });
        });
        relay
    }

    pub fn take_tally(&self) -> Tally {
        std::mem::take(&mut self.tally.lock().unwrap())
    }
}

fn forward_requests(
    client: &TcpStream,
    mut server: &UnixStream,
    tally: &Mutex<Tally>,
) -> io::Result<()> {
    let mut client = io::BufReader::new(client);
    let mut pass = |length: usize| -> io::Result<Vec<u8>> {
        let mut bytes = vec![0; length];
        client.read_exact(&mut bytes)?;
        // A local client could otherwise be given shared memory, which ssh cannot carry.
        if bytes.ends_with(b"MIT-SHM\0") {
            let last = bytes.len() - 2;
            bytes[last] = b'_';
        }
        server.write_all(&bytes)?;
        tally.lock().unwrap().bytes += length;
        Ok(bytes)
    };
    // The greeting, which has no cookie.
    pass(12)?;
    loop {
        let head = pass(4)?;
        let rest = match u16::from_ne_bytes([head[2], head[3]]) {
            0 => 4 * u32::from_ne_bytes(pass(4)?.try_into().unwrap()) as usize - 8,
            words => 4 * usize::from(words) - 4,
        };
        pass(rest)?;
        if head[0] == GET_INPUT_FOCUS {
            tally.lock().unwrap().frames.push(Instant::now());
        }
    }
}
