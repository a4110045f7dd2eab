//! The socket to the server. x11rb asks the kernel for room before each request, even one that it
//! only buffers; this asks once a write has found none.

use std::io::{self, IoSlice};
use std::os::fd::{AsFd, BorrowedFd};
use std::sync::atomic::{AtomicBool, Ordering};

use x11rb::rust_connection::{DefaultStream, PollMode, RustConnection, Stream};
use x11rb::utils::RawFdContainer;

pub type ServerConnection = RustConnection<ServerStream>;

pub struct ServerStream {
    socket: DefaultStream,
    is_full: AtomicBool,
}

impl ServerStream {
    pub fn new(socket: DefaultStream) -> Self {
        Self { socket, is_full: AtomicBool::new(false) }
    }

    fn noted(&self, written: io::Result<usize>) -> io::Result<usize> {
        self.is_full.store(written.is_err(), Ordering::Relaxed);
        written
    }
}

impl Stream for ServerStream {
    fn poll(&self, mode: PollMode) -> io::Result<()> {
        let may_write = mode.writable() && !self.is_full.load(Ordering::Relaxed);
        if may_write { Ok(()) } else { self.socket.poll(mode) }
    }

    fn read(&self, bytes: &mut [u8], fds: &mut Vec<RawFdContainer>) -> io::Result<usize> {
        self.socket.read(bytes, fds)
    }

    fn write(&self, bytes: &[u8], fds: &mut Vec<RawFdContainer>) -> io::Result<usize> {
        self.noted(self.socket.write(bytes, fds))
    }

    fn write_vectored(
        &self,
        slices: &[IoSlice<'_>],
        fds: &mut Vec<RawFdContainer>,
    ) -> io::Result<usize> {
        self.noted(self.socket.write_vectored(slices, fds))
    }
}

impl AsFd for ServerStream {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.socket.as_fd()
    }
}

#[cfg(test)]
mod tests {
    use std::os::unix::net::UnixStream;
    use std::thread;

    use super::*;

    #[test]
    fn a_writer_sleeps_while_the_socket_is_full() {
        let (ours, mut theirs) = UnixStream::pair().unwrap();
        let stream = ServerStream::new(DefaultStream::from_unix_stream(ours).unwrap().0);
        let write = || stream.write(&[0; 1 << 16], &mut Vec::new());
        while write().is_ok() {}
        let reader = thread::spawn(move || io::copy(&mut theirs, &mut io::sink()));
        let mut was_refused = true;
        for _ in 0..1000 {
            stream.poll(PollMode::ReadAndWritable).unwrap();
            let is_refused = write().is_err();
            assert!(!(was_refused && is_refused), "woken with no room");
            was_refused = is_refused;
        }
        drop(stream);
        reader.join().unwrap().unwrap();
    }
}
