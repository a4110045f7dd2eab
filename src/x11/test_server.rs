//! A private X server for the tests of this module.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use x11rb::connection::Connection;
use x11rb::protocol::Event;

use super::Server;
use super::atoms::Atoms;

pub struct Xvfb {
    process: Child,
    pub display: String,
}

impl Xvfb {
    pub fn start(options: &[&str]) -> Self {
        let mut command = Command::new("Xvfb");
        command.args("-displayfd 1 -nolisten tcp -noreset -screen 0 640x480x8".split(' '));
        command.args(options).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut process = command.spawn().unwrap();
        let mut number = String::new();
        BufReader::new(process.stdout.take().unwrap()).read_line(&mut number).unwrap();
        Self { process, display: format!(":{}", number.trim()) }
    }

    pub fn connect(&self) -> Server {
        Server::connect(Some(&self.display)).unwrap()
    }

    pub fn tool(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(arguments).env("DISPLAY", &self.display);
        command
    }
}

impl Drop for Xvfb {
    fn drop(&mut self) {
        // Gently, so that it removes its socket.
        kill_process(Pid::from_child(&self.process), Signal::TERM).unwrap();
        self.process.wait().unwrap();
    }
}

pub fn atoms_of(server: &Server) -> Atoms {
    Atoms::new(&server.connection).unwrap().reply().unwrap()
}

/// Offers each event, or None while there is none, until one yields something. The limit is only
/// there to end a test that has failed.
pub fn pump<T>(server: &Server, mut take: impl FnMut(Option<Event>) -> Option<T>) -> T {
    let deadline = Instant::now() + Duration::from_secs(120);
    loop {
        server.connection.flush().unwrap();
        let event = server.connection.poll_for_event().unwrap();
        if event.is_none() {
            assert!(Instant::now() < deadline, "timed out");
            std::thread::sleep(Duration::from_millis(1));
        }
        if let Some(found) = take(event) {
            server.connection.flush().unwrap();
            return found;
        }
    }
}
