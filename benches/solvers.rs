//! What `xrubik solve -solver short` costs on each shape, from a cold start. Prints Markdown.

#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed benchmark")]

use std::io::Read;
use std::process::{Command, Stdio};

use wait4::Wait4;

const XRUBIK: &str = env!("CARGO_BIN_EXE_xrubik");
/// With the number of positions for each.
const SHAPES: [(&str, u64); 10] = [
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
];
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

fn short(size: &str, mode: &str, seed: u64) -> Run {
    let mut command = xrubik("solve", size, seed);
    command.args([mode, "-solver", "short", "-format", "json"]);
    Run::of(&mut command, |json| {
        let answer: serde_json::Value = serde_json::from_str(json).unwrap();
        answer["length"].as_u64().unwrap() as usize
    })
}

fn bare(seed: u64) -> Run {
    let shown = xrubik("show", "3", seed).args(["-format", "facelets"]).output().unwrap();
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args([BARE, String::from_utf8(shown.stdout).unwrap().trim()]);
    Run::of(&mut command, |moves| moves.split_whitespace().count())
}

fn print_row(name: &str, runs: &[Run]) {
    let mean = |of: fn(&Run) -> f64| runs.iter().map(of).sum::<f64>() / runs.len() as f64;
    let worst = |of: fn(&Run) -> f64| runs.iter().map(of).fold(0.0, f64::max);
    println!(
        "| {name} | {} | {:.1} | {} | {:.3} | {:.3} | {:.0} |",
        runs.len(),
        mean(|run| run.length as f64),
        worst(|run| run.length as f64),
        mean(|run| run.seconds),
        worst(|run| run.seconds),
        worst(|run| run.megabytes),
    );
}

fn main() {
    if let [_, flag, facelets] = &std::env::args().collect::<Vec<String>>()[..]
        && flag == BARE
    {
        let moves = min2phase::solve(facelets, 20);
        assert!(!moves.starts_with("Error"), "{moves}");
        return println!("{moves}");
    }
    println!(
        "| Puzzle | Positions | Mean turns | Most turns | Mean CPU s | Most CPU s | Peak MB |"
    );
    println!("|---|--:|--:|--:|--:|--:|--:|");
    for (size, count) in SHAPES {
        let runs = |solve: &dyn Fn(u64) -> Run| (1..=count).map(solve).collect::<Vec<Run>>();
        print_row(size, &runs(&|seed| short(size, "-noorient", seed)));
        if size == "3x3x3" {
            print_row("3x3x3, bare min2phase", &runs(&bare));
        }
        print_row(&format!("{size} orient"), &runs(&|seed| short(size, "-orient", seed)));
    }
}
