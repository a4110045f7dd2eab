//! What the game costs beside the original, both run in turn on one Xvfb. Prints Markdown.

#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed benchmark")]

mod meter;
mod records;
mod relay;
#[allow(dead_code, unused_imports, reason = "the tests need more of it than we do")]
#[path = "../../tests/binary/support/mod.rs"]
mod support;

use std::fs::File;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use meter::Meter;
use relay::Relay;
use support::{Desk, Game, Home, XRUBIK, until};
use x11rb::protocol::xproto::{ConfigureWindowAux, ConnectionExt};
use xkeysym::key;

const ORIGINAL: &str = "/usr/games/xrubik";
const ROUNDS: usize = 9;
/// Of both programs' windows, when turns are compared. Together they fill the screen's width.
const LARGE_NET: (u32, u32) = (480, 640);
const LARGE_SOLID: (u32, u32) = (800, 800);

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn medians<const N: usize>(rounds: Vec<[f64; N]>) -> [f64; N] {
    std::array::from_fn(|figure| median(rounds.iter().map(|round| round[figure]).collect()))
}

fn millis(time: Duration) -> f64 {
    time.as_secs_f64() * 1e3
}

fn cube(side: &str) -> [&str; 6] {
    ["-sizex", side, "-sizey", side, "-sizez", side]
}

struct Bench {
    desk: Desk,
    home: Home,
}

impl Bench {
    fn command(&self, program: &str, options: &[&str]) -> Command {
        let mut command = self.home.program(program);
        command.args(options);
        command
    }

    fn start(&self, program: &str, options: &[&str]) -> Game<'_> {
        self.launch(self.command(program, options))
    }

    /// Returns at rest, with the windows apart and the pointer on the front face of the net.
    fn launch(&self, command: Command) -> Game<'_> {
        let game = Game::launch(&self.desk, &self.home, command);
        self.desk
            .connection
            .configure_window(game.solid, &ConfigureWindowAux::new().x(312))
            .unwrap();
        self.desk.point_at(game.place(game.net, (150, 150)));
        self.settle(&game);
        game
    }

    fn place_solid(&self, game: &Game, left: u32, (width, height): (u32, u32)) {
        let place = ConfigureWindowAux::new().x(left as i32).y(0).width(width).height(height);
        self.desk.connection.configure_window(game.solid, &place).unwrap().check().unwrap();
        self.settle(game);
    }

    /// Leaves the pointer on the front face of the net.
    fn enlarge(&self, game: &Game) {
        self.desk.resize(game.net, LARGE_NET.0, LARGE_NET.1);
        self.place_solid(game, LARGE_NET.0, LARGE_SOLID);
        self.desk.point_at(game.place(game.net, (240, 240)));
        self.settle(game);
    }

    fn settle(&self, game: &Game) {
        let meters = [Meter::of(&game.process), Meter::of(&self.desk.server)];
        let used = || meters.map(Meter::cpu);
        until("all is still", || {
            let before = used();
            sleep(Duration::from_millis(150));
            used() == before
        });
    }

    /// CPU in ms, and peak memory in MiB.
    fn start_up(&self, program: &str) -> [f64; 2] {
        self.desk.point_at((1200, 800));
        let game = Game::spawn(&self.desk, &self.home, self.command(program, &[]));
        self.settle(&game);
        let meter = Meter::of(&game.process);
        [millis(meter.cpu()), meter.peak_mebibytes()]
    }

    /// The CPU of one turn in ms, the server's included.
    fn turn(&self, game: &Game) -> f64 {
        let used = || Meter::of(&game.process).cpu() + Meter::of(&self.desk.server).cpu();
        let (up, before) = (self.desk.keys_for(key::Up), used());
        self.desk.strike(&up);
        self.settle(game);
        millis(used() - before)
    }

    fn local_turns(&self, program: &str) -> f64 {
        let game = self.start(program, &[]);
        self.enlarge(&game);
        let cpu = median((0..ROUNDS).map(|_| self.turn(&game)).collect());
        assert!(!game.title().contains("(0/"), "nothing was turned");
        cpu
    }

    /// The CPU in ms, the kilobytes sent and the frames a second of a turn without shared memory.
    fn remote_turns(&self, program: &str, is_large: bool) -> [f64; 3] {
        let relay = Relay::to(&self.desk.display);
        let mut command = self.command(program, &[]);
        command.env("DISPLAY", &relay.display);
        let game = self.launch(command);
        if is_large {
            self.enlarge(&game);
        }
        relay.take_tally();
        let turn = |_| {
            let (cpu, tally) = (self.turn(&game), relay.take_tally());
            [cpu, tally.bytes as f64 / 1e3, tally.frame_rate()]
        };
        medians((0..ROUNDS).map(turn).collect())
    }

    /// The CPU in ms, the server's included, for one step of a pointer that holds something.
    fn steps(&self, game: &Game, places: impl Iterator<Item = (i16, i16)>) -> f64 {
        let used = || Meter::of(&game.process).cpu() + Meter::of(&self.desk.server).cpu();
        let step = |place| {
            let before = used();
            self.desk.point_at(game.place(game.solid, place));
            self.settle(game);
            millis(used() - before)
        };
        median(places.map(step).collect())
    }

    /// While a layer in the middle of the front face follows the pointer.
    fn dragging_frame(&self, side: &str) -> f64 {
        let game = self.start(XRUBIK, &["-size", side, "-seed", "1", "-xrm", "Xft.dpi: 192"]);
        self.place_solid(&game, 0, (3840, 2160));
        self.desk.point_at((2250, 1250));
        self.desk.button(1, true);
        let frame = self.steps(&game, (1..=ROUNDS as i16).map(|step| (2250, 1230 - 25 * step)));
        self.desk.button(1, false);
        game.await_title("(1/");
        frame
    }

    /// While the timeline's slider is dragged to and fro.
    fn scrubbing(&self) -> f64 {
        let game = self.start(XRUBIK, &["-size", "100", "-moves", "(7R 31U' 50F2 44L 9D)20000"]);
        let [(start, y), (end, _)] = support::window::TIMELINE;
        self.desk.point_at(game.place(game.solid, (end - 70, y)));
        self.desk.button(1, true);
        let places = (0..=ROUNDS as i16)
            .map(|step| (if step % 2 == 0 { start + 9 * step } else { end - 70 - 7 * step }, y));
        let jump = self.steps(&game, places);
        self.desk.button(1, false);
        jump
    }

    /// From `z` on a 50x50x50 until a `w` after it has been answered, in ms.
    fn randomizing(&self, program: &str) -> f64 {
        let game = self.start(program, &cube("50"));
        let round = |_| {
            self.settle(&game);
            let start = Instant::now();
            self.desk.key(key::z);
            game.saved();
            millis(start.elapsed())
        };
        median((0..3).map(round).collect())
    }

    /// The slowest answer to a turn while others are being animated, in ms.
    fn slowest_turn(&self, side: &str) -> f64 {
        let game = self.start(XRUBIK, &[&cube(side)[..], &["-seed", "1"]].concat());
        let turn = |count| {
            sleep(Duration::from_millis(70));
            let start = Instant::now();
            self.desk.key(key::Up);
            game.await_title(&format!("({count}/"));
            millis(start.elapsed())
        };
        (1..=20).map(turn).fold(0.0, f64::max)
    }

    /// Wake-ups in five seconds, some time after a move with sound.
    fn idle(&self, program: &str) -> f64 {
        self.home.write(".asoundrc", "pcm.!default { type null }");
        let game = self.start(program, &["-sound"]);
        self.desk.key(key::Up);
        sleep(Duration::from_secs(4));
        self.settle(&game);
        let before = Meter::of(&game.process).wake_ups();
        sleep(Duration::from_secs(5));
        (Meter::of(&game.process).wake_ups() - before) as f64
    }

    /// The median count in the title after `s`, and the median CPU in ms, on seeded positions.
    fn solver(&self, program: &str, puzzle: &[&str], options: &[&str]) -> [f64; 2] {
        let game = self.start(program, &[options, &["-delay", "0"]].concat());
        let solve = |seed: usize| {
            let log = self.home.output(
                &[&["show", "-format", "log", "-seed", &seed.to_string()], puzzle].concat(),
            );
            self.home.write("rubik.log", log);
            self.desk.key(key::r);
            self.settle(&game);
            let before = Meter::of(&game.process).cpu();
            self.desk.key(key::s);
            self.settle(&game);
            let (title, cpu) = (game.title(), Meter::of(&game.process).cpu() - before);
            assert!(game.is_solved());
            [title.split(['(', '/']).rev().nth(1).unwrap().parse().unwrap(), millis(cpu)]
        };
        medians((1..=ROUNDS).map(solve).collect())
    }

    /// The time in ms of a command that must end with some status.
    fn command_time(&self, arguments: &[&str], status: i32) -> f64 {
        let run = |_| {
            let start = Instant::now();
            assert_eq!(self.home.run(arguments).status, Some(status));
            millis(start.elapsed())
        };
        median((0..ROUNDS).map(run).collect())
    }

    fn large_inputs(&self) {
        let million = self.home.output(&["show", "-moves", "(R U F' L D)200000", "-format", "log"]);
        self.home.write("million.log", million);
        own_row(
            "Loading a save of a million moves, ms",
            self.command_time(&["show", "-load", "million.log"], 0),
        );
        own_row(
            "Refusing `((((R)999)999)999)999`, ms",
            self.command_time(&["show", "-moves", "((((R)999)999)999)999"], 1),
        );
        File::create(self.home.path("huge.log")).unwrap().set_len(1 << 30).unwrap();
        own_row("Refusing a 1 GB file, ms", self.command_time(&["show", "-load", "huge.log"], 1));

        self.home.write(records::HISTORY, self.counted_attempt().repeat(100_000));
        own_row("Listing 100,000 attempts, ms", self.command_time(&["records"], 0));
    }
}

fn row(what: &str, [ours, original]: [f64; 2]) {
    let ratio = if original > 0.0 { format!("{:.4}", ours / original) } else { "-".to_owned() };
    println!("| {what} | {ours:.1} | {original:.1} | {ratio} |");
}

fn own_row(what: &str, ours: f64) {
    println!("| {what} | {ours:.1} | | |");
}

fn main() {
    let bench = Bench { desk: Desk::new(), home: Home::new() };
    let both = [XRUBIK, ORIGINAL];
    // `cargo bench --bench window -- turn` runs one part.
    let parts: Vec<String> =
        std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    let wanted = |part: &str| parts.is_empty() || parts.iter().any(|named| named == part);
    println!("| Measure | xrubik | Original | Ratio |\n|---|--:|--:|--:|");
    if wanted("start") {
        let rounds = (0..ROUNDS).map(|_| both.map(|program| bench.start_up(program)));
        let [our_cpu, their_cpu, our_peak, their_peak] =
            medians(rounds.map(|[a, b]| [a[0], b[0], a[1], b[1]]).collect());
        row("Start-up CPU, ms", [our_cpu, their_cpu]);
        row("Peak memory, MiB", [our_peak, their_peak]);
    }
    if wanted("turn") {
        let local = both.map(|program| bench.local_turns(program));
        row("CPU for a turn at 800x800, the server's included, ms", local);
        row(
            "The same without shared memory, ms",
            both.map(|program| bench.remote_turns(program, true)[0]),
        );
        let [ours, original] = both.map(|program| bench.remote_turns(program, false));
        row("Sent for such a turn at the default size, kB", [ours[1], original[1]]);
        own_row("Frames a second without shared memory", ours[2]);
    }
    if wanted("drag") {
        let large = Bench { desk: Desk::with("3840x2160x24", &[]), home: Home::new() };
        for side in ["3", "20", "100"] {
            let what =
                format!("CPU for a frame while dragging {side}x{side}x{side} at 3840x2160, ms");
            own_row(&what, large.dragging_frame(side));
        }
        own_row("CPU for a jump across 100,000 turns of 100x100x100, ms", bench.scrubbing());
    }
    if wanted("idle") {
        row("Wake-ups in 5 idle seconds, sound on", both.map(|program| bench.idle(program)));
    }
    if wanted("big") {
        row("Randomizing 50x50x50, ms", both.map(|program| bench.randomizing(program)));
        for side in ["30", "100"] {
            own_row(
                &format!("Slowest answer in 20 quick turns of {side}x{side}x{side}, ms"),
                bench.slowest_turn(side),
            );
        }
    }
    if wanted("solver") {
        for puzzle in [&["-size", "2"][..], &["-size", "3"], &["-size", "3", "-orient"]] {
            let original = bench.solver(ORIGINAL, puzzle, &[]);
            for solver in ["cubist", "short"] {
                let (ours, name) =
                    (bench.solver(XRUBIK, puzzle, &["-solver", solver]), puzzle.join(" "));
                row(&format!("`s` with {solver}, `{name}`: title count"), [ours[0], original[0]]);
                row(&format!("`s` with {solver}, `{name}`: CPU, ms"), [ours[1], original[1]]);
            }
        }
    }
    if wanted("records") {
        bench.records_page();
    }
    if wanted("review") {
        bench.reviews();
    }
    if wanted("files") {
        bench.large_inputs();
    }
}
