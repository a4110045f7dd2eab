//! What `xrubik solve` costs with `short`, `wide` and `reduction`, each solve in a process of its
//! own. Prints Markdown.

#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed benchmark")]

use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use wait4::Wait4;

const XRUBIK: &str = env!("CARGO_BIN_EXE_xrubik");
/// With the number of positions for each.
const SHAPES: [(&str, u64); 16] = [
    ("2x2x2", 20),
    ("2x2x3", 20),
    ("2x3x4", 20),
    ("3x3x3", 400),
    ("3x3x4", 20),
    ("4x4x4", 20),
    ("5x5x5", 20),
    ("6x6x6", 20),
    ("4x5x6", 20),
    ("8x8x8", 5),
    ("9x9x9", 5),
    ("10x10x10", 5),
    ("20x20x20", 3),
    ("100x100x100", 1),
    ("100x100x37", 1),
    ("37x64x100", 1),
];
const WIDE_POSITIONS: u64 = 100;
const MOST_ORIENT_POSITIONS: u64 = 50;
/// Makes this program a bare min2phase, for a cold start like xrubik's.
const BARE: &str = "--min2phase";

/// One solve in a process of its own.
struct Run {
    length: usize,
    wait: f64,
    cpu: f64,
    megabytes: f64,
}

impl Run {
    fn of(command: &mut Command, length: impl Fn(&str) -> usize) -> Self {
        let start = Instant::now();
        #[allow(clippy::zombie_processes, reason = "wait4 reaps it")]
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut output = String::new();
        child.stdout.take().unwrap().read_to_string(&mut output).unwrap();
        let ended = child.wait4().unwrap();
        assert!(ended.status.success(), "{command:?}");
        Self {
            wait: start.elapsed().as_secs_f64(),
            cpu: (ended.rusage.utime + ended.rusage.stime).as_secs_f64(),
            megabytes: ended.rusage.maxrss as f64 / 1e6,
            length: length(&output),
        }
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

/// One at a time, so that each has all cores.
fn for_seeds(count: u64, solve: impl Fn(u64) -> Run) -> Vec<Run> {
    (1..=count).map(solve).collect()
}

fn mean(runs: &[Run], of: fn(&Run) -> f64) -> f64 {
    runs.iter().map(of).sum::<f64>() / runs.len() as f64
}

fn worst(runs: &[Run], of: fn(&Run) -> f64) -> f64 {
    runs.iter().map(of).fold(0.0, f64::max)
}

/// The mean, and its standard error where there are enough runs to tell.
fn turns(runs: &[Run]) -> String {
    let (count, mean) = (runs.len() as f64, mean(runs, |run| run.length as f64));
    let squares: f64 = runs.iter().map(|run| (run.length as f64 - mean).powi(2)).sum();
    let error = (squares / (count - 1.0) / count).sqrt();
    match runs.len() {
        ..5 => format!("{mean:.0}"),
        _ if error < 0.1 => format!("{mean:.2} ± {error:.2}"),
        _ => format!("{mean:.1} ± {error:.1}"),
    }
}

fn print_heading(title: &str) {
    println!("\n{title}:\n");
    println!(
        "| Puzzle | Positions | Mean turns | Most turns | Mean wait s | Most wait s | Mean CPU s \
         | Peak MB |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|--:|");
}

fn print_row(name: &str, runs: &[Run]) {
    println!(
        "| {name} | {} | {} | {} | {:.2} | {:.2} | {:.2} | {:.0} |",
        runs.len(),
        turns(runs),
        worst(runs, |run| run.length as f64),
        mean(runs, |run| run.wait),
        worst(runs, |run| run.wait),
        mean(runs, |run| run.cpu),
        worst(runs, |run| run.megabytes),
    );
}

fn print_short() {
    print_heading("`short`, in turns of one layer, from a cold start");
    for (size, count) in SHAPES {
        print_row(size, &for_seeds(count, |seed| short(size, "-noorient", seed)));
        if size == "3x3x3" {
            print_row("3x3x3, bare min2phase", &for_seeds(count, bare));
        }
        let orient = |seed| short(size, "-orient", seed);
        print_row(&format!("{size} orient"), &for_seeds(count.min(MOST_ORIENT_POSITIONS), orient));
    }
}

fn print_wide() {
    print_heading("`wide`, in outer block turns");
    for size in ["4x4x4", "5x5x5", "6x6x6", "7x7x7"] {
        let cache = tempfile::tempdir().unwrap();
        let first = wide(size, cache.path(), 0);
        let files = std::fs::read_dir(cache.path().join("xrubik")).unwrap();
        let bytes: u64 = files.map(|file| file.unwrap().metadata().unwrap().len()).sum();
        print_row(&format!("{size}, building {:.0} MB of tables", bytes as f64 / 1e6), &[first]);
        print_row(size, &for_seeds(WIDE_POSITIONS, |seed| wide(size, cache.path(), seed)));
    }
}

/// A hint takes one whole solve.
fn print_reduction() {
    print_heading("`reduction`, from a cold start");
    for size in ["4x4x4", "5x5x5", "6x6x6", "7x7x7"] {
        for (mode, name) in [("-noorient", ""), ("-orient", " orient")] {
            let solve =
                |seed| solved(xrubik("solve", size, seed).args([mode, "-solver", "reduction"]));
            print_row(&format!("{size}{name}"), &for_seeds(20, solve));
        }
    }
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, facelets] = &arguments[..]
        && flag == BARE
    {
        let moves = min2phase::solve(facelets, 20);
        assert!(!moves.starts_with("Error"), "{moves}");
        return println!("{moves}");
    }
    // `cargo bench --bench solvers -- wide` runs one part.
    let named: Vec<&String> = arguments.iter().filter(|word| !word.starts_with('-')).collect();
    let parts: [(&str, fn()); 3] =
        [("short", print_short), ("wide", print_wide), ("reduction", print_reduction)];
    for (name, print) in parts {
        if named.is_empty() || named.iter().any(|word| *word == name) {
            print();
        }
    }
}
