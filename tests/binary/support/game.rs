//! A running xrubik, seen through its windows.

use std::fs::{
    File, {self},
};
use std::os::unix::fs::MetadataExt;
use std::process::{Command, ExitStatus};

use x11rb::protocol::xproto::Window;
use xkeysym::key;

use super::{Desk, Home, Outcome, Process, eventually, until};

/// The default colours, by face.
pub const COLOURS: [u32; 6] = [0xff0000, 0xffff00, 0xffffff, 0x00ff00, 0xffa500, 0x0000ff];
/// By the save file's directions.
pub const ARROWS: [u32; 4] = [key::Up, key::Right, key::Down, key::Left];

/// A row of a save file: face, position, direction, control.
pub type Row = [usize; 4];

pub fn rows(log: &str) -> Vec<Row> {
    let table = log.lines().skip_while(|line| !line.starts_with("moves\t")).skip(1);
    let row = |line: &str| line.split('\t').skip(1).map(|n| n.parse().unwrap()).collect::<Vec<_>>();
    table.map(|line| row(line).try_into().unwrap()).collect()
}

pub struct Game<'a> {
    pub desk: &'a Desk,
    pub home: &'a Home,
    pub process: Process,
    pub net: Window,
    pub solid: Window,
}

impl<'a> Game<'a> {
    pub fn start(desk: &'a Desk, home: &'a Home, arguments: &[&str]) -> Self {
        Self::launch(desk, home, home.command(arguments))
    }

    /// Returns with both windows up, and the pointer on the net's background.
    pub fn launch(desk: &'a Desk, home: &'a Home, command: Command) -> Self {
        let game = Self::spawn(desk, home, command);
        until("both windows are up", || desk.is_viewable(game.net) && desk.is_viewable(game.solid));
        desk.point_at(game.place(game.net, (0, 0)));
        game
    }

    /// Returns when both windows exist.
    pub fn spawn(desk: &'a Desk, home: &'a Home, mut command: Command) -> Self {
        let output = File::options().create(true).append(true).open(home.path("output")).unwrap();
        if command.get_envs().all(|(name, _)| name != "DISPLAY") {
            command.env("DISPLAY", &desk.display);
        }
        let mut process =
            Process(command.stdout(output.try_clone().unwrap()).stderr(output).spawn().unwrap());
        let mut find = |names: &[&str]| {
            eventually(|| {
                assert_eq!(process.0.try_wait().unwrap(), None, "{}", home.read("output"));
                let is_it = |&window: &Window| {
                    let title = desk.text(window, "WM_NAME");
                    names.iter().any(|name| title.contains(name))
                        && desk
                            .number(window, "_NET_WM_PID")
                            .is_none_or(|pid| pid == process.0.id())
                };
                desk.windows_under(desk.root)
                    .into_iter()
                    .find(is_it)
                    .ok_or(format!("no window {names:?}"))
            })
        };
        // The benchmark starts the original too, whose second window is "GL".
        let (net, solid) = (find(&["2d: "]), find(&["3d: ", "GL: "]));
        Self { desk, home, process, net, solid }
    }

    pub fn title(&self) -> String {
        self.desk.text(self.net, "WM_NAME")
    }

    pub fn await_title(&self, part: &str) -> String {
        eventually(|| {
            let title = self.title();
            if title.contains(part) {
                Ok(title)
            } else {
                Err(format!("{part:?} is not in {title:?}; {}", self.output()))
            }
        })
    }

    /// Both stdout and stderr.
    pub fn output(&self) -> String {
        self.home.read("output")
    }

    pub fn exit_status(&mut self) -> ExitStatus {
        self.process.exit_status()
    }

    /// Presses `w` and returns the file; all earlier input has then been dealt with.
    pub fn saved(&self) -> String {
        // The old file must stay, as an earlier `r` may be yet to read it.
        let stamp = || {
            let about = fs::metadata(self.home.path("rubik.log")).ok()?;
            Some((about.ino(), about.modified().unwrap()))
        };
        let old = stamp();
        self.desk.key(key::w);
        until("the game is saved", || {
            stamp() != old && self.home.read("rubik.log").contains("moves\t")
        });
        self.home.read("rubik.log")
    }

    /// The rows that solve the game in play, as the command line finds them in another account.
    pub fn solution(&self) -> Vec<Row> {
        let log = self.saved();
        let elsewhere = Home::new();
        let mut solve =
            elsewhere.command(&["solve", "-load", "-", "-format", "log", "-solver", "short"]);
        rows(&Outcome::of(&mut solve, log.as_bytes()).stdout).split_off(rows(&log).len())
    }

    pub fn size(&self) -> [usize; 3] {
        let title = self.title();
        let sides = title.split_once("2d: ").unwrap().1.split([' ', '@']).next().unwrap();
        sides.split('x').map(|side| side.parse().unwrap()).collect::<Vec<_>>().try_into().unwrap()
    }

    /// A point of a window, on the screen.
    pub fn place(&self, window: Window, (x, y): (i16, i16)) -> (i16, i16) {
        let [left, top, ..] = self.desk.frame(window);
        (left + x, top + y)
    }

    /// The middle of a sticker in the tall net, by the original's measurements.
    pub fn sticker(&self, face: usize, position: usize) -> (i16, i16) {
        let ([x, y, z], [_, _, width, height]) =
            (self.size().map(|n| n as i16), self.desk.frame(self.net));
        let (columns, rows) = (x + 2 * z, 2 * (y + z));
        let pitch = ((width - 7) / columns).min((height - 9) / rows);
        let (left, faces_left, across) =
            [(z, 1, x), (0, 0, z), (z, 1, x), (z + x, 2, z), (z, 1, x), (z, 1, x)][face];
        let (top, faces_above) = [(0, 0), (z, 1), (z, 1), (z, 1), (z + y, 2), (2 * z + y, 3)][face];
        let middle =
            |room: i16, cell: i16, faces: i16| room / 2 + cell * pitch + 2 * faces + 2 + pitch / 2;
        let (row, column) = (position as i16 / across, position as i16 % across);
        let x = middle(width - columns * pitch - 6, left + column, faces_left);
        self.place(self.net, (x, middle(height - rows * pitch - 8, top + row, faces_above)))
    }

    /// Makes a move by dragging its sticker onto the next face.
    pub fn drag(&self, [face, position, direction, _]: Row) {
        let neighbours =
            [[5, 3, 2, 1], [0, 2, 4, 5], [0, 3, 4, 1], [0, 5, 4, 2], [2, 3, 5, 1], [4, 3, 0, 1]];
        self.desk.drag(self.sticker(face, position), self.sticker(neighbours[face][direction], 0));
    }

    /// Randomizes, and returns the solution.
    pub fn randomize(&self) -> Vec<Row> {
        self.desk.key(key::z);
        self.solution()
    }

    /// Randomizes and solves by hand; returns the number of moves.
    pub fn win(&self) -> usize {
        let solution = self.randomize();
        solution.iter().for_each(|&row| self.drag(row));
        solution.len()
    }

    pub fn await_colour(&self, place: (i16, i16), expected: u32) {
        eventually(|| match self.desk.colour(place) {
            seen if seen == expected => Ok(()),
            seen => Err(format!("{place:?} is {seen:06x}, not {expected:06x}")),
        });
    }

    pub fn is_solved(&self) -> bool {
        self.saved();
        self.home
            .output(&["show", "-load", "rubik.log", "-format", "position"])
            .ends_with("solved: yes\n")
    }
}
