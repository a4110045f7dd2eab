//! What is installed beside the binary. `src/config/documents.rs` checks the man page's contents.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use crate::support::{Home, Outcome, XRUBIK};

const REPOSITORY: &str = env!("CARGO_MANIFEST_DIR");

fn assert_passes_silently(program: &str, arguments: &[&str]) {
    let home = Home::new();
    let outcome = Outcome::of(home.program(program).current_dir(REPOSITORY).args(arguments), b"");
    assert_eq!((outcome.status, outcome.stdout + &outcome.stderr), (Some(0), String::new()));
}

#[test]
fn the_man_page_is_clean() {
    assert_passes_silently("mandoc", &["-T", "lint", "man/xrubik.6"]);
}

#[test]
fn the_desktop_entry_is_valid() {
    assert_passes_silently("desktop-file-validate", &["resources/xrubik.desktop"]);
}

/// Runs a target on the binary under test, with no cargo to call, as under sudo. Returns what it
/// says.
pub fn make(home: &Home, target: &str) -> String {
    let stage = format!("DESTDIR={}", home.path("a stage").display());
    let binary = format!("BINARY={XRUBIK}");
    let arguments = ["-s", "-o", XRUBIK, target, &binary, &stage, "PREFIX=/opt", "CARGO=false"];
    let outcome = Outcome::of(home.program("make").current_dir(REPOSITORY).args(arguments), b"");
    assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
    outcome.stdout
}

fn files_under(path: &Path) -> Vec<PathBuf> {
    match fs::read_dir(path) {
        Ok(entries) => entries.flat_map(|entry| files_under(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
    }
}

#[test]
fn install_puts_everything_in_place_and_uninstall_takes_it_away() {
    let home = Home::new();
    let said = make(&home, "install");
    assert_eq!(said.contains("Left out the machine's contest"), !home.path("a stage/var").exists());
    let icons = home.path("a stage/opt/share/icons/hicolor");
    fs::File::open(&icons).unwrap().set_modified(UNIX_EPOCH).unwrap();
    make(&home, "install");
    assert_ne!(icons.metadata().unwrap().modified().unwrap(), UNIX_EPOCH);
    let installed = files_under(&home.path("a stage"));
    for file in [
        "man/man6/xrubik.6",
        "applications/xrubik.desktop",
        "icons/hicolor/scalable/apps/xrubik.svg",
        "X11/app-defaults/Rubik",
        "doc/xrubik/standard.keys",
    ] {
        assert!(installed.contains(&home.path("a stage/opt/share").join(file)), "{file}");
    }
    for page in installed.iter().filter(|file| file.extension().is_some_and(|end| end == "md")) {
        for link in fs::read_to_string(page).unwrap().split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            let is_there = target.contains("://") || page.parent().unwrap().join(target).exists();
            assert!(is_there, "{page:?} links to {target}");
        }
    }
    let mut binary = home.program(home.path("a stage/opt/bin/xrubik").to_str().unwrap());
    assert!(Outcome::of(binary.arg("-version"), b"").stdout.starts_with("Rubik Version"));

    make(&home, "uninstall");
    assert_eq!(files_under(&home.path("a stage/opt")), [] as [PathBuf; 0]);
}

#[test]
fn the_originals_app_defaults_survive_install_and_uninstall() {
    let home = Home::new();
    let file = "a stage/opt/share/X11/app-defaults/Rubik";
    home.write(file, "Rubik*delay: 10\n");
    for target in ["install", "uninstall"] {
        make(&home, target);
        assert_eq!(home.read(file), "Rubik*delay: 10\n");
    }
}
