//! Waits for conditions and for child processes, each with a deadline.

use std::borrow::BorrowMut;
use std::io::{Read, Write};
use std::process::{Child, Command, ExitStatus, Output, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};

/// Only there to end a test that has failed.
pub const PATIENCE: Duration = Duration::from_secs(120);

/// What is found in time, or else what was seen last.
fn watch<T>(mut look: impl FnMut() -> Result<T, String>) -> Result<T, String> {
    let deadline = Instant::now() + PATIENCE;
    loop {
        match look() {
            Err(_) if Instant::now() < deadline => thread::sleep(Duration::from_millis(5)),
            last => return last,
        }
    }
}

/// Waits until something is found.
pub fn eventually<T>(look: impl FnMut() -> Result<T, String>) -> T {
    watch(look).unwrap_or_else(|seen| panic!("timed out: {seen}"))
}

pub fn until(what: &str, mut is_so: impl FnMut() -> bool) {
    eventually(|| is_so().then_some(()).ok_or_else(|| format!("waiting until {what}")));
}

/// For work that blocks, such as reading a pipe. If it takes too long, its thread is left behind.
pub fn in_time<T: Send + 'static>(what: &str, work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(work()).ok());
    receiver.recv_timeout(PATIENCE).unwrap_or_else(|error| panic!("waiting until {what}: {error}"))
}

/// Runs a program to its end.
pub fn run(command: &mut Command, input: &[u8]) -> Output {
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut process = Process(command.spawn().unwrap());
    let (mut stdin, input) = (process.0.stdin.take().unwrap(), input.to_vec());
    // The program may refuse its input before it has read all of it.
    thread::spawn(move || stdin.write_all(&input).ok());
    let (stdout, stderr) = (process.0.stdout.take().unwrap(), process.0.stderr.take().unwrap());
    let (stdout, stderr) = in_time(&format!("{command:?} closes its output"), || {
        let stderr = thread::spawn(|| read_all(stderr));
        (read_all(stdout), stderr.join().unwrap())
    });
    Output { status: process.exit_status(), stdout, stderr }
}

/// Runs a program that must succeed, and returns its stdout.
pub fn succeed(mut command: impl BorrowMut<Command>) -> Vec<u8> {
    let command = command.borrow_mut();
    let Output { status, stdout, stderr } = run(command, b"");
    assert!(status.success(), "{command:?}: {status}: {}", String::from_utf8_lossy(&stderr));
    stdout
}

fn read_all(mut pipe: impl Read) -> Vec<u8> {
    let mut bytes = Vec::new();
    pipe.read_to_end(&mut bytes).unwrap();
    bytes
}

/// A child that does not outlive its test.
pub struct Process(pub Child);

impl Process {
    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.0), signal).unwrap();
    }

    pub fn exit_status(&mut self) -> ExitStatus {
        eventually(|| self.ended())
    }

    fn ended(&mut self) -> Result<ExitStatus, String> {
        self.0.try_wait().unwrap().ok_or_else(|| format!("process {} still runs", self.0.id()))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if self.ended().is_err() {
            // Gently, so that a server removes its socket; a test may have left it stopped.
            self.signal(Signal::TERM);
            self.signal(Signal::CONT);
            if let Err(seen) = watch(|| self.ended()) {
                self.signal(Signal::KILL);
                assert!(thread::panicking(), "timed out after SIGTERM: {seen}");
            }
        }
    }
}
