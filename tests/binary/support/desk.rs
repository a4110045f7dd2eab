//! A private X server, with a keyboard and a pointer to play on.

use std::io::{self, BufRead, BufReader};
use std::process::{Command, Stdio};

use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::retry_on_intr;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    AtomEnum, ConnectionExt, ImageFormat, Keycode, PropMode, Window, {self},
};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::reexports::x11rb_protocol::parse_display::ConnectAddress;
use x11rb::rust_connection::{DefaultStream, PollMode, RustConnection, Stream};
use x11rb::utils::RawFdContainer;
use x11rb::wrapper::ConnectionExt as _;
use xkeysym::key;

use super::waiting::{PATIENCE, Process, in_time};

/// A socket on which no answer is awaited for ever.
pub struct TimedStream(DefaultStream);

impl Stream for TimedStream {
    fn poll(&self, mode: PollMode) -> io::Result<()> {
        let mut flags = PollFlags::empty();
        flags.set(PollFlags::IN, mode.readable());
        flags.set(PollFlags::OUT, mode.writable());
        let (mut socket, limit) = ([PollFd::new(&self.0, flags)], PATIENCE.try_into().unwrap());
        match retry_on_intr(|| poll(&mut socket, Some(&limit)))? {
            0 => Err(io::Error::new(io::ErrorKind::TimedOut, "the X server does not answer")),
            _ => Ok(()),
        }
    }

    fn read(&self, bytes: &mut [u8], files: &mut Vec<RawFdContainer>) -> io::Result<usize> {
        self.0.read(bytes, files)
    }

    fn write(&self, bytes: &[u8], files: &mut Vec<RawFdContainer>) -> io::Result<usize> {
        self.0.write(bytes, files)
    }
}

pub struct Desk {
    pub connection: RustConnection<TimedStream>,
    pub root: Window,
    pub display: String,
    pub server: Process,
}

impl Desk {
    pub fn new() -> Self {
        Self::with("1280x900x24", &[])
    }

    /// Without a window manager, so keys go to the window under the pointer.
    pub fn with(screen: &str, options: &[&str]) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", screen])
            .args(options);
        let mut server =
            Process(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        let mut lines = BufReader::new(server.0.stdout.take().unwrap()).lines();
        let number = in_time("Xvfb is up", move || lines.next()).expect("Xvfb has ended").unwrap();
        let display = format!(":{number}");
        let socket = ConnectAddress::Socket(format!("/tmp/.X11-unix/X{number}"));
        let stream = TimedStream(DefaultStream::connect(&socket).unwrap().0);
        let connection = RustConnection::connect_to_stream(stream, 0).unwrap();
        let root = connection.setup().roots[0].root;
        Self { connection, root, display, server }
    }

    pub fn tool(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(arguments).env("DISPLAY", &self.display);
        command
    }

    pub fn atom(&self, name: &str) -> u32 {
        self.connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    /// Sets a property on a screen's root, as `xrdb` does.
    pub fn load_resources(&self, screen: usize, property: &str, text: &str) {
        let (root, name) = (self.connection.setup().roots[screen].root, self.atom(property));
        let (mode, kind) = (PropMode::REPLACE, AtomEnum::STRING);
        self.connection
            .change_property8(mode, root, name, kind, text.as_bytes())
            .unwrap()
            .check()
            .unwrap();
    }

    /// Empty if the property or the window is missing.
    pub fn property(&self, window: Window, name: &str) -> Vec<u8> {
        let request =
            self.connection.get_property(false, window, self.atom(name), AtomEnum::ANY, 0, 1 << 20);
        request.unwrap().reply().map(|reply| reply.value).unwrap_or_default()
    }

    pub fn text(&self, window: Window, name: &str) -> String {
        String::from_utf8_lossy(&self.property(window, name)).into_owned()
    }

    pub fn number(&self, window: Window, name: &str) -> Option<u32> {
        self.property(window, name).first_chunk().copied().map(u32::from_ne_bytes)
    }

    pub fn windows_under(&self, window: Window) -> Vec<Window> {
        let children =
            self.connection.query_tree(window).unwrap().reply().map(|tree| tree.children);
        children
            .unwrap_or_default()
            .into_iter()
            .flat_map(|child| [vec![child], self.windows_under(child)].concat())
            .collect()
    }

    pub fn is_viewable(&self, window: Window) -> bool {
        let attributes = self.connection.get_window_attributes(window).unwrap().reply();
        attributes.is_ok_and(|attributes| attributes.map_state == xproto::MapState::VIEWABLE)
    }

    /// Left, top, width and height, on the screen.
    pub fn frame(&self, window: Window) -> [i16; 4] {
        let size = self.connection.get_geometry(window).unwrap().reply().unwrap();
        let corner = self
            .connection
            .translate_coordinates(window, self.root, 0, 0)
            .unwrap()
            .reply()
            .unwrap();
        [corner.dst_x, corner.dst_y, size.width as i16, size.height as i16]
    }

    pub fn resize(&self, window: Window, width: u32, height: u32) {
        let size = xproto::ConfigureWindowAux::new().width(width).height(height);
        self.connection.configure_window(window, &size).unwrap().check().unwrap();
    }

    /// As 0xRRGGBB, at any depth, to the precision that the screen has.
    pub fn colour(&self, (x, y): (i16, i16)) -> u32 {
        let image = self
            .connection
            .get_image(ImageFormat::Z_PIXMAP, self.root, x, y, 1, 1, !0)
            .unwrap()
            .reply()
            .unwrap();
        let pixel =
            u32::from_ne_bytes(*image.data.first_chunk().unwrap()) & ((1 << image.depth) - 1);
        let colormap = self.connection.setup().roots[0].default_colormap;
        let found =
            self.connection.query_colors(colormap, &[pixel]).unwrap().reply().unwrap().colors[0];
        u32::from_be_bytes([
            0,
            (found.red >> 8) as u8,
            (found.green >> 8) as u8,
            (found.blue >> 8) as u8,
        ])
    }

    /// A window's pixels on a 24-bit screen, row by row.
    pub fn pixels(&self, window: Window) -> Vec<u32> {
        let [x, y, width, height] = self.frame(window);
        let image = self.connection.get_image(
            ImageFormat::Z_PIXMAP,
            self.root,
            x,
            y,
            width as u16,
            height as u16,
            !0,
        );
        let data = image.unwrap().reply().unwrap().data;
        data.as_chunks().0.iter().map(|&pixel| u32::from_ne_bytes(pixel) & 0xff_ffff).collect()
    }

    fn fake(&self, kind: u8, detail: u8, (x, y): (i16, i16)) {
        self.connection.xtest_fake_input(kind, detail, 0, self.root, x, y, 0).unwrap();
        self.connection.sync().unwrap();
    }

    pub fn point_at(&self, place: (i16, i16)) {
        self.fake(xproto::MOTION_NOTIFY_EVENT, 0, place);
    }

    pub fn button(&self, button: u8, down: bool) {
        self.fake(
            if down { xproto::BUTTON_PRESS_EVENT } else { xproto::BUTTON_RELEASE_EVENT },
            button,
            (0, 0),
        );
    }

    pub fn click(&self, button: u8) {
        self.button(button, true);
        self.button(button, false);
    }

    /// The server stamps each event as it takes it, so all four go at once: a round trip between
    /// them can outlast a double click on a busy machine.
    pub fn double_click(&self, button: u8) {
        for kind in [xproto::BUTTON_PRESS_EVENT, xproto::BUTTON_RELEASE_EVENT].repeat(2) {
            self.connection.xtest_fake_input(kind, button, 0, self.root, 0, 0, 0).unwrap();
        }
        self.connection.sync().unwrap();
    }

    pub fn drag(&self, from: (i16, i16), to: (i16, i16)) {
        self.point_at(from);
        self.button(1, true);
        self.point_at(to);
        self.button(1, false);
    }

    /// Presses keys in order, and lets go of them in reverse.
    pub fn strike(&self, codes: &[Keycode]) {
        codes.iter().for_each(|&code| self.fake(xproto::KEY_PRESS_EVENT, code, (0, 0)));
        codes.iter().rev().for_each(|&code| self.fake(xproto::KEY_RELEASE_EVENT, code, (0, 0)));
    }

    /// The keys that make a symbol: its own, after Shift if it needs that.
    pub fn keys_for(&self, symbol: u32) -> Vec<Keycode> {
        let map = self.connection.get_keyboard_mapping(8, 248).unwrap().reply().unwrap();
        let in_column = |column: usize| {
            let mut rows = map.keysyms.chunks(map.keysyms_per_keycode.into());
            rows.position(|row| row[column] == symbol).map(|row| row as u8 + 8)
        };
        match in_column(0) {
            Some(code) => vec![code],
            None => [self.keys_for(key::Shift_L), vec![in_column(1).unwrap()]].concat(),
        }
    }

    pub fn chord(&self, symbols: &[u32]) {
        self.strike(&symbols.iter().flat_map(|&symbol| self.keys_for(symbol)).collect::<Vec<_>>());
    }

    pub fn key(&self, symbol: u32) {
        self.chord(&[symbol]);
    }

    pub fn type_text(&self, text: &str) {
        let symbol = |character| match character {
            '\n' => key::Return,
            '\t' => key::Tab,
            _ => u32::from(character),
        };
        text.chars().for_each(|c| self.key(symbol(c)));
    }
}
