//! What `xrubik show -photos` costs on six rendered photos of 12 megapixels. Prints Markdown.

#![allow(clippy::unwrap_used, reason = "a failed unwrap is a failed benchmark")]

#[allow(dead_code, reason = "the tests need more of it than we do")]
#[path = "../src/photos/samples.rs"]
mod samples;

use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, fs};

use samples::{Studio, WESTERN};
use wait4::Wait4;

const PHONE: Studio = Studio {
    width: 4032,
    height: 3024,
    fill: 0.4,
    noise: 6.0,
    glare: 0.5,
    logo: true,
    ..Studio::PLAIN
};
const FORMATS: [&str; 3] = ["JPEG", "progressive JPEG", "PNG"];
const ROUNDS: usize = 5;
/// Makes this program only render. A child's peak memory starts from its parent's.
const RENDER: &str = "--render";

fn facelets() -> Command {
    let mut xrubik = Command::new(env!("CARGO_BIN_EXE_xrubik"));
    xrubik.env_clear().args(["show", "-format", "facelets"]).stdout(Stdio::piped());
    xrubik
}

fn render(cube: &str, folder: &Path) {
    let colours: Vec<usize> = cube.trim().chars().map(|c| "ULFRDB".find(c).unwrap()).collect();
    for (n, face) in colours.chunks(colours.len() / 6).enumerate() {
        let rgb = PHONE.shoot(face, &WESTERN, n as u64);
        let files = [PHONE.jpeg(&rgb, false, 6), PHONE.jpeg(&rgb, true, 6), PHONE.png(&rgb)];
        for ((format, extension), file) in FORMATS.iter().zip(["jpg", "jpg", "png"]).zip(files) {
            fs::create_dir_all(folder.join(format)).unwrap();
            fs::write(folder.join(format!("{format}/{n}.{extension}")), file).unwrap();
        }
    }
}

/// Seconds by the clock, seconds of CPU, and megabytes.
fn read(folder: &Path, cube: &str) -> [f64; 3] {
    let start = Instant::now();
    #[allow(clippy::zombie_processes, reason = "wait4 reaps it")]
    let mut child = facelets().arg("-photos").arg(folder).spawn().unwrap();
    let mut output = String::new();
    child.stdout.take().unwrap().read_to_string(&mut output).unwrap();
    let used = child.wait4().unwrap().rusage;
    assert_eq!(output, cube);
    [
        start.elapsed().as_secs_f64(),
        (used.utime + used.stime).as_secs_f64(),
        used.maxrss as f64 / 1e6,
    ]
}

fn main() {
    if let [_, flag, cube, folder] = &env::args().collect::<Vec<_>>()[..]
        && flag == RENDER
    {
        return render(cube, Path::new(folder));
    }
    println!("| Cube | Six files | Seconds | CPU seconds | Peak MB |\n|---|---|---|---|---|");
    // No turn moves the middle stickers, so each cube is held as it will be read.
    for (size, moves) in
        [("3", "R U2 F' D L2 B R' U F2 D'"), ("7", "Rw U2 3Fw' D Lw2 B 3Rw' Uw F2 3Dw'")]
    {
        let cube = facelets().args(["-size", size, "-moves", moves]).output().unwrap().stdout;
        let cube = String::from_utf8(cube).unwrap();
        let folder = tempfile::tempdir().unwrap();
        let mut renderer = Command::new(env::current_exe().unwrap());
        assert!(renderer.args([RENDER, &cube]).arg(folder.path()).status().unwrap().success());
        for format in FORMATS {
            let mut rounds = [(); ROUNDS].map(|()| read(&folder.path().join(format), &cube));
            rounds.sort_by(|a, b| a[0].total_cmp(&b[0]));
            let [seconds, cpu, megabytes] = rounds[ROUNDS / 2];
            println!(
                "| {size}x{size}x{size} | {format} | {seconds:.2} | {cpu:.2} | {megabytes:.0} |"
            );
        }
    }
}
