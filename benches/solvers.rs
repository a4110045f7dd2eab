//! What `xrubik solve` costs with `short`, `wide` and `reduction`, each solve in a process of its
//! own. Prints Markdown.

#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed benchmark")]

use std::io::Read;
use std::ops::RangeInclusive;
use std::path::Path;
use std::process::{Command, Stdio};

use wait4::Wait4;

const XRUBIK: &str = env!("CARGO_BIN_EXE_xrubik");
/// With the number of positions for each.
const SHAPES: [(&str, u64); 14] = [
    ("2x2x2", 20),
    ("2x2x3", 20),
    ("2x3x4", 20),
    ("3x3x3", 50),
    ("3x3x4", 20),
    ("4x4x4", 20),
    ("5x5x5", 20),
    ("6x6x6", 20),
    ("4x5x6", 20),
    ("10x10x10", 3),
    ("20x20x20", 3),
    ("100x100x100", 1),
    ("100x100x37", 1),
    ("37x64x100", 1),
];
const WIDE_POSITIONS: u64 = 20;
/// Makes this program a bare min2phase, for a cold start like xrubik's.
const BARE: &str = "--min2phase";

/// One solve in a process of its own.
struct Run {
    length: usize,
    seconds: f64,
    megabytes: f64,
}

impl Run {
    fn of(command: &mut Command, length: impl Fn(&str) -> usize) -> Self {
        #[allow(clippy::zombie_processes, reason = "wait4 reaps it")]
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut output = String::new();
        child.stdout.take().unwrap().read_to_string(&mut output).unwrap();
        let ended = child.wait4().unwrap();
        assert!(ended.status.success(), "{command:?}");
        let seconds = (ended.rusage.utime + ended.rusage.stime).as_secs_f64();
        Self { length: length(&output), seconds, megabytes: ended.rusage.maxrss as f64 / 1e6 }
    }
}

/// The user's resources must not change the puzzle.
fn xrubik(command: &str, size: &str, seed: u64) -> Command {
    let mut xrubik = Command::new(XRUBIK);
    xrubik.env_clear().args([command, "-size", size, "-seed", &seed.to_string()]);
    xrubik
}

fn solved(command: &mut Command) -> Run {
    Run::of(command.args(["-format", "json"]), |json| {
        let answer: serde_json::Value = serde_json::from_str(json).unwrap();
        answer["length"].as_u64().unwrap() as usize
    })
}

fn short(size: &str, mode: &str, seed: u64) -> Run {
    solved(xrubik("solve", size, seed).args([mode, "-solver", "short"]))
}

fn wide(size: &str, cache: &Path, seed: u64) -> Run {
    solved(xrubik("solve", size, seed).args(["-solver", "wide"]).env("XDG_CACHE_HOME", cache))
}

fn bare(seed: u64) -> Run {
    let shown = xrubik("show", "3", seed).args(["-format", "facelets"]).output().unwrap();
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args([BARE, String::from_utf8(shown.stdout).unwrap().trim()]);
    Run::of(&mut command, |moves| moves.split_whitespace().count())
}

/// Solves two positions at a time, since only CPU time is reported.
fn for_seeds(seeds: RangeInclusive<u64>, solve: impl Fn(u64) -> Run + Sync) -> Vec<Run> {
    let half = |parity| seeds.clone().filter(|seed| seed % 2 == parity).map(&solve).collect();
    std::thread::scope(|scope| {
        let even = scope.spawn(|| half(0));
        let mut runs: Vec<Run> = half(1);
        runs.extend(even.join().unwrap());
        runs
    })
}

fn mean(runs: &[Run], of: fn(&Run) -> f64) -> f64 {
    runs.iter().map(of).sum::<f64>() / runs.len() as f64
}

fn worst(runs: &[Run], of: fn(&Run) -> f64) -> f64 {
    runs.iter().map(of).fold(0.0, f64::max)
}

fn print_heading() {
    println!(
        "| Puzzle | Positions | Mean turns | Most turns | Mean CPU s | Most CPU s | Peak MB |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|");
}

fn print_row(name: &str, runs: &[Run]) {
    println!(
        "| {name} | {} | {:.1} | {} | {:.3} | {:.3} | {:.0} |",
        runs.len(),
        mean(runs, |run| run.length as f64),
        worst(runs, |run| run.length as f64),
        mean(runs, |run| run.seconds),
        worst(runs, |run| run.seconds),
        worst(runs, |run| run.megabytes),
    );
}

fn print_short() {
    println!("`short`, in turns of one layer, from a cold start:\n");
    print_heading();
    for (size, count) in SHAPES {
        print_row(size, &for_seeds(1..=count, |seed| short(size, "-noorient", seed)));
        if size == "3x3x3" {
            print_row("3x3x3, bare min2phase", &for_seeds(1..=count, bare));
        }
        let orient = for_seeds(1..=count, |seed| short(size, "-orient", seed));
        print_row(&format!("{size} orient"), &orient);
    }
}

fn print_wide() {
    println!("`wide`, in outer block turns; the first solve of each cube has an empty cache:\n");
    println!(
        "| Cube | Positions | Mean turns | Most turns | First solve, CPU s | Later solves, mean CPU s \
         | Most CPU s | Peak MB | Cache MB |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|--:|");
    for size in ["4x4x4", "5x5x5", "6x6x6", "7x7x7"] {
        let cache = tempfile::tempdir().unwrap();
        let mut runs = vec![wide(size, cache.path(), 1)];
        runs.extend(for_seeds(2..=WIDE_POSITIONS, |seed| wide(size, cache.path(), seed)));
        let files = std::fs::read_dir(cache.path().join("xrubik")).unwrap();
        let bytes: u64 = files.map(|file| file.unwrap().metadata().unwrap().len()).sum();
        println!(
            "| {size} | {} | {:.1} | {} | {:.2} | {:.2} | {:.2} | {:.0} | {:.0} |",
            runs.len(),
            mean(&runs, |run| run.length as f64),
            worst(&runs, |run| run.length as f64),
            runs[0].seconds,
            mean(&runs[1..], |run| run.seconds),
            worst(&runs[1..], |run| run.seconds),
            worst(&runs, |run| run.megabytes),
            bytes as f64 / 1e6,
        );
    }
}

/// A hint takes one whole solve.
fn print_reduction() {
    println!("`reduction`, from a cold start:\n");
    print_heading();
    for size in ["4x4x4", "5x5x5", "6x6x6", "7x7x7"] {
        for (mode, name) in [("-noorient", ""), ("-orient", " orient")] {
            let solve =
                |seed| solved(xrubik("solve", size, seed).args([mode, "-solver", "reduction"]));
            print_row(&format!("{size}{name}"), &for_seeds(1..=20, solve));
        }
    }
}

fn main() {
    if let [_, flag, facelets] = &std::env::args().collect::<Vec<String>>()[..]
        && flag == BARE
    {
        let moves = min2phase::solve(facelets, 20);
        assert!(!moves.starts_with("Error"), "{moves}");
        return println!("{moves}");
    }
    print_short();
    println!();
    print_wide();
    println!();
    print_reduction();
}
