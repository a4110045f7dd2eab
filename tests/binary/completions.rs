//! The installed completions, by pressing Tab in the real shells.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;

use crate::manual::make;
use crate::support::{Home, Outcome};

/// What is typed, and the words that the program then gets.
const CASES: &[(&str, &str)] = &[
    ("scra\t", "scramble"),
    ("-nowel\t", "-nowelcome"),
    ("--layo\t", "--layout"),
    ("-size 2 solve -bat\t", "-size 2 solve -batch"),
    ("solve -geometr\t", "solve -geometr"),
    ("-title solve -nowel\t", "-title solve -nowelcome"),
    ("solve -solver twol\t", "solve -solver twolook"),
    ("solve --solver=git\t", "solve --solver=gitelson"),
    ("review -solver ro\t", "review -solver roux"),
    ("-course wi\t", "-course wi"),
    ("show -pattern superf\t", "show -pattern superflip"),
    ("show -format sv\t", "show -format svg"),
    ("solve -format sv\t", "solve -format sv"),
    ("solve -format les\t", "solve -format lesson"),
    ("-load my\t", "-load my game.log"),
    ("show my\t", "show my game.log"),
    ("-seed my\t", "-seed my"),
    ("-photos m\t1.jpg", "-photos mats/1.jpg"),
];

/// `setup` tells the shell where the stage is. A stand-in for the program notes its arguments.
fn assert_completes(shell: &str, setup: &str) {
    let home = Home::new();
    make(&home, "install");
    home.write("bin/xrubik", "#!/bin/sh\necho \"$*\" >>~/noted\n");
    fs::set_permissions(home.path("bin/xrubik"), Permissions::from_mode(0o755)).unwrap();
    home.write("my game.log", "");
    home.write("mats/1.jpg", "");
    // Without these, fish starts to read every man page.
    home.write(".local/share/fish/generated_completions/none", "");
    home.write(".cache/fish/generated_completions/none", "");

    let lines: String = CASES.iter().map(|(typed, _)| format!("xrubik {typed}\n")).collect();
    let mut terminal = home.program("script");
    terminal.args(["-qc", shell, "/dev/null"]).env("TERM", "dumb");
    terminal.env("PATH", format!("{}:/usr/bin:/bin", home.path("bin").display()));
    let outcome = Outcome::of(&mut terminal, format!("{setup}\n{lines}exit\n").as_bytes());
    let expected: Vec<&str> = CASES.iter().map(|&(_, words)| words).collect();
    assert_eq!(home.read("noted").lines().collect::<Vec<_>>(), expected, "{}", outcome.stdout);
}

#[test]
fn bash_completes_commands_options_and_values() {
    assert_completes("bash --norc", ". 'a stage/opt/share/bash-completion/completions/xrubik'");
}

#[test]
fn zsh_completes_commands_options_and_values() {
    let setup = "fpath+=~/'a stage/opt/share/zsh/site-functions'; autoload compinit; compinit -u";
    assert_completes("zsh -f", setup);
}

#[test]
fn fish_completes_commands_options_and_values() {
    let setup = "set -p fish_complete_path ~/'a stage/opt/share/fish/vendor_completions.d'";
    assert_completes("fish", setup);
}
