//! What is installed beside the binary. `src/config/documents.rs` checks the man page's contents.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use rustix::process::{Pid, Signal, kill_process};

use crate::support::window::{PANEL, STAGE};
use crate::support::{Desk, Game, Home, Outcome, XRUBIK, eventually, succeed, until};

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

#[test]
fn the_appstream_metadata_is_valid_and_has_this_release() {
    let (home, file) = (Home::new(), format!("{REPOSITORY}/resources/xrubik.metainfo.xml"));
    let outcome =
        Outcome::of(home.program("appstreamcli").args(["validate", "--no-net", &file]), b"");
    assert_eq!(outcome.status, Some(0), "{}", outcome.stdout);
    let release = concat!("<release version=\"", env!("CARGO_PKG_VERSION"), "\"");
    assert!(fs::read_to_string(file).unwrap().contains(release));
}

/// Runs a target for a stage in the home. Returns what it says.
pub fn make(home: &Home, target: &str) -> String {
    make_with(home, &[target, &variable(home, "DESTDIR", "a stage"), "PREFIX=/opt"])
}

/// Runs make on the binary under test, with no cargo to call, as under sudo.
pub fn make_with(home: &Home, arguments: &[&str]) -> String {
    let mut make = home.program("make");
    make.args(["-s", "-o", XRUBIK, &format!("BINARY={XRUBIK}"), "CARGO=false"]).args(arguments);
    // The usual compression is slow.
    make.env("DPKG_DEB_COMPRESSOR_TYPE", "gzip").env("DPKG_DEB_COMPRESSOR_LEVEL", "1");
    make.current_dir(REPOSITORY);
    let outcome = Outcome::of(&mut make, b"");
    assert_eq!((outcome.status, outcome.stderr.as_str()), (Some(0), ""));
    outcome.stdout
}

/// Sets one of make's variables to a path in the home.
pub fn variable(home: &Home, name: &str, path: &str) -> String {
    format!("{name}={}", home.path(path).display())
}

pub fn assert_links_work(folder: &Path) {
    let is_page = |file: &PathBuf| file.extension().is_some_and(|end| end == "md");
    let pages: Vec<PathBuf> = files_under(folder).into_iter().filter(is_page).collect();
    assert!(["README.md", "CHANGELOG.md"].iter().all(|name| pages.contains(&folder.join(name))));
    for page in pages {
        for link in fs::read_to_string(&page).unwrap().split("](").skip(1) {
            let target = link.split([')', '#']).next().unwrap();
            let is_there = target.contains("://") || folder.join(target).exists();
            assert!(is_there, "{page:?} links to {target}");
        }
    }
}

pub fn files_under(path: &Path) -> Vec<PathBuf> {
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
        "metainfo/games.xrubik.xrubik.metainfo.xml",
        "X11/app-defaults/Rubik",
        "doc/xrubik/standard.keys",
    ] {
        assert!(installed.contains(&home.path("a stage/opt/share").join(file)), "{file}");
    }
    assert_links_work(&home.path("a stage/opt/share/doc/xrubik"));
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

/// Installs for a desktop whose PATH does not lead to the program.
fn make_for_desktop(home: &Home, target: &str) {
    let places = [("PREFIX", ".local"), ("BINDIR", "my games"), ("CONTEST", "contest")];
    let [prefix, bindir, contest] = places.map(|(name, path)| variable(home, name, path));
    make_with(home, &[target, &prefix, &bindir, &contest]);
}

#[test]
fn a_file_manager_tells_saves_from_other_logs_and_opens_them() {
    let (desk, home) = (Desk::new(), Home::new());
    make_for_desktop(&home, "install");
    let is_save = |name: &str| {
        let about =
            succeed(home.program("gio").args(["info", "-a", "standard::content-type", name]));
        String::from_utf8_lossy(&about).contains("application/x-xrubik-save")
    };
    for name in ["rubik.log", "5x5x5.log", "my game.log", "no ending"] {
        home.write(name, home.output(&["show", "-format", "log", "-size", "5"]));
        assert!(is_save(name), "{name}");
    }
    home.write("build.log", "all is well\n");
    assert!(!is_save("build.log"));

    // The game outlives gio, so it must not hold a pipe that is read to its end.
    let mut open = home.program("sh");
    succeed(open.args(["-c", "gio open 'my game.log' >output 2>&1"]).env("DISPLAY", &desk.display));
    let pid = eventually(|| {
        let is_it = |&window: &u32| desk.text(window, "WM_NAME").contains("5x5x5");
        let window = desk.windows_under(desk.root).into_iter().find(is_it);
        window.and_then(|window| desk.number(window, "_NET_WM_PID")).ok_or(home.read("output"))
    });
    kill_process(Pid::from_raw(pid as i32).unwrap(), Signal::KILL).unwrap();
    until("the game has gone", || fs::read_link(format!("/proc/{pid}/exe")).is_err());

    make_for_desktop(&home, "uninstall");
    assert!(!is_save("rubik.log") && !home.path("my games/xrubik").exists());
}

#[test]
fn every_desktop_action_starts_the_game() {
    let (desk, home) = (Desk::new(), Home::new());
    make_for_desktop(&home, "install");
    let file = ".local/share/applications/xrubik.desktop";
    assert_passes_silently("desktop-file-validate", &[home.path(file).to_str().unwrap()]);
    let entry = home.read(file);
    let (_, actions) = entry.split_once("[Desktop Action").unwrap();
    for line in actions.lines().filter_map(|line| line.strip_prefix("Exec=")) {
        let mut action = home.program("sh");
        action.args(["-c", &format!("exec {line}")]);
        assert_eq!(Game::launch(&desk, &home, action).output(), "", "{line}");
    }
}

#[test]
fn real_starts_at_a_page_that_covers_the_stage() {
    let (desk, home) = (Desk::new(), Home::new());
    let game = Game::start(&desk, &home, &["-real", "-nowelcome"]);
    let edge = game.place(game.solid, (4, 300));
    game.await_colour(edge, PANEL);
    desk.key(xkeysym::key::Escape);
    game.await_colour(edge, STAGE);
}
