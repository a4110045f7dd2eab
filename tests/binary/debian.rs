//! The package that `make deb` builds, as dpkg installs it under a root of its own.

use std::fs;
use std::path::PathBuf;

use crate::manual::{assert_links_work, files_under, make_with, variable};
use crate::support::{Home, Outcome, succeed};

/// What xpuzzles has under our names.
const SHARED: [&str; 3] =
    ["usr/games/xrubik", "usr/share/man/man6/xrubik.6.gz", "usr/share/applications/xrubik.desktop"];
const RECORDS: [&str; 2] =
    ["root/var/games/xpuzzles/rubik.scores", "root/var/games/xpuzzles/rubik.scores.ranking"];

/// A home with `xrubik.deb`, a stand-in `xpuzzles.deb`, and an empty `root`.
fn packages() -> Home {
    let home = Home::new();
    make_with(&home, &["deb", &variable(&home, "CARGO_TARGET_DIR", "target")]);
    let [package] = &files_under(&home.path("target"))[..] else { panic!("not one file") };
    assert!(package.to_string_lossy().contains(concat!("xrubik_", env!("CARGO_PKG_VERSION"), "_")));
    fs::rename(package, home.path("xrubik.deb")).unwrap();

    let control =
        "Package: xpuzzles\nVersion: 7\nArchitecture: all\nMaintainer: a\nDescription: b\n";
    home.write("xpuzzles/DEBIAN/control", control);
    SHARED.iter().for_each(|file| home.write(&format!("xpuzzles/{file}"), "original"));
    succeed(home.program("dpkg-deb").args(["--nocheck", "--build", "xpuzzles"]));
    home.write("root/var/lib/dpkg/status", "");
    home
}

fn dpkg(home: &Home, action: &str, package: &str) {
    let mut dpkg = home.program("fakeroot");
    dpkg.args(["dpkg", "--force-script-chrootless", "--force-depends", "--path-include=*"]);
    dpkg.arg("--root").arg(home.path("root")).arg("--log").arg(home.path("log"));
    succeed(dpkg.args([action, package]).env("PATH", "/usr/sbin:/usr/bin:/sbin:/bin"));
}

/// How many of the shared names lead to the files of xpuzzles.
fn originals(home: &Home) -> usize {
    let contents = |file: &str| fs::read(home.path("root").join(file)).unwrap();
    SHARED.into_iter().filter(|file| contents(file) == b"original").count()
}

#[test]
fn lintian_finds_no_error_and_the_program_is_set_group_id_games() {
    let home = packages();
    // The binary under test is not stripped, as a release is.
    let arguments = ["--suppress-tags", "unstripped-binary-or-object", "xrubik.deb"];
    let outcome = Outcome::of(home.program("lintian").args(arguments), b"");
    assert_eq!(outcome.status, Some(0), "{outcome:?}");
    let listing = succeed(home.program("dpkg-deb").args(["--contents", "xrubik.deb"]));
    for line in String::from_utf8_lossy(&listing).lines() {
        let is_program = line.ends_with(" ./usr/games/xrubik");
        assert!(line.contains(if is_program { "-rwxr-sr-x root/games " } else { " root/root " }));
    }
}

#[test]
fn it_takes_the_names_of_xpuzzles_in_either_order_and_gives_them_back() {
    let home = packages();
    for order in [["xpuzzles.deb", "xrubik.deb"], ["xrubik.deb", "xpuzzles.deb"]] {
        order.iter().for_each(|package| dpkg(&home, "--install", package));
        assert_eq!(originals(&home), 0);
        assert_eq!(home.read("root/usr/games/xrubik.xpuzzles"), "original");
        dpkg(&home, "--purge", "xrubik");
        assert_eq!(originals(&home), SHARED.len());
        assert!(RECORDS.iter().all(|file| home.path(file).exists()));
        dpkg(&home, "--purge", "xpuzzles");
    }
}

#[test]
fn the_records_outlast_an_upgrade_and_a_removal_and_a_purge_leaves_nothing() {
    let home = packages();
    dpkg(&home, "--install", "xrubik.deb");
    assert_links_work(&home.path("root/usr/share/doc/xrubik"));
    assert!(home.read(RECORDS[0]).starts_with("-1 noaccess\n"));
    RECORDS.iter().for_each(|file| home.write(file, "played\n"));
    for (action, package) in [("--install", "xrubik.deb"), ("--remove", "xrubik")] {
        dpkg(&home, action, package);
        assert_eq!(RECORDS.map(|file| home.read(file)), ["played\n"; 2]);
    }
    dpkg(&home, "--purge", "xrubik");
    assert_eq!(home.read("root/var/lib/dpkg/diversions"), "");
    fs::remove_dir_all(home.path("root/var/lib/dpkg")).unwrap();
    assert_eq!(files_under(&home.path("root")), [] as [PathBuf; 0]);
}
