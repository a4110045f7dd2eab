//! The X server: windows, keyboard, colours and drawing.

mod server;

pub use server::Server;
