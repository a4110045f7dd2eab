//! What the game costs beside the original, both run in turn on one Xvfb. Prints Markdown.

#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed benchmark")]

mod meter;
mod relay;
#[allow(dead_code, unused_imports, reason = "the tests need more of it than we do")]
#[path = "../../tests/binary/support/mod.rs"]
mod support;

use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use meter::Meter;
use relay::Relay;
use support::{Desk, Game, Home, XRUBIK, until};
use xkeysym::key;

const ORIGINAL: &str = "/usr/games/xrubik";
const ROUNDS: usize = 9;

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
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
        use x11rb::protocol::xproto::{ConfigureWindowAux, ConnectionExt};
        let game = Game::launch(&self.desk, &self.home, command);
        self.desk
            .connection
            .configure_window(game.solid, &ConfigureWindowAux::new().x(312))
            .unwrap();
        self.desk.point_at(game.place(game.net, (150, 150)));
        self.settle(&game);
        game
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

    /// CPU in ms for each of some turns, the server's included.
    fn turns(&self, program: &str, options: &[&str]) -> f64 {
        let game = self.start(program, options);
        let used = || Meter::of(&game.process).cpu() + Meter::of(&self.desk.server).cpu();
        let up = self.desk.keys_for(key::Up);
        let turn = |_| {
            let before = used();
            self.desk.strike(&up);
            self.settle(&game);
            millis(used() - before)
        };
        median((0..ROUNDS).map(turn).collect())
    }

    /// The kilobytes that a turn sends, and how many times a second it waits for the server.
    fn traffic(&self, program: &str) -> (f64, f64) {
        let relay = Relay::to(&self.desk.display);
        let mut command = self.command(program, &[]);
        command.env("DISPLAY", &relay.display);
        let game = self.launch(command);
        let turn = |_| {
            relay.take_tally();
            self.desk.key(key::Up);
            self.settle(&game);
            relay.take_tally()
        };
        let tallies: Vec<_> = (0..ROUNDS).map(turn).collect();
        let kilobytes = tallies.iter().map(|tally| tally.bytes as f64 / 1e3).collect();
        (median(kilobytes), median(tallies.iter().map(relay::Tally::frame_rate).collect()))
    }

    /// From a key until a `w` after it has been answered, in ms.
    fn response(&self, game: &Game, symbol: u32) -> f64 {
        let start = Instant::now();
        self.desk.key(symbol);
        game.saved();
        millis(start.elapsed())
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
            (title.split(['(', '/']).rev().nth(1).unwrap().parse::<f64>().unwrap(), millis(cpu))
        };
        let (counts, times) = (1..=ROUNDS).map(solve).unzip();
        [median(counts), median(times)]
    }
}

fn row(what: &str, [ours, original]: [f64; 2]) {
    let ratio = if original > 0.0 { format!("{:.4}", ours / original) } else { "-".to_owned() };
    println!("| {what} | {ours:.1} | {original:.1} | {ratio} |");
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
        let starts: Vec<_> =
            (0..ROUNDS).map(|_| both.map(|program| bench.start_up(program))).collect();
        let column = |figure: usize| {
            [0, 1].map(|who| median(starts.iter().map(|start| start[who][figure]).collect()))
        };
        row("Start-up CPU, ms", column(0));
        row("Peak memory, MiB", column(1));
    }
    if wanted("turn") {
        row("CPU for a turn with the server's, ms", both.map(|program| bench.turns(program, &[])));
        let [(ours, frame_rate), (original, _)] = both.map(|program| bench.traffic(program));
        row("Sent for a turn without shared memory, kB", [ours, original]);
        println!("| Frames a second | {frame_rate:.1} | | |");
    }
    if wanted("idle") {
        row("Wake-ups in 5 idle seconds, sound on", both.map(|program| bench.idle(program)));
    }
    if wanted("big") {
        row(
            "Randomizing 50x50x50, ms",
            both.map(|program| bench.response(&bench.start(program, &cube("50")), key::z)),
        );
        for side in ["30", "100"] {
            println!(
                "| Slowest of 20 quick turns on {side}x{side}x{side}, ms | {:.1} | | |",
                bench.slowest_turn(side)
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
}
