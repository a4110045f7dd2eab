//! The machine's contest, as `make install` sets it up, between real accounts.
//!
//! Each program runs in a mount namespace of its own, where the staged `/var` stands in for the
//! real one. That takes root, so for anyone else these tests say so and end.

use std::fs::{self, Permissions};
use std::os::unix::fs::{MetadataExt, PermissionsExt};
use std::process::Command;

use serde_json::Value;
use x11rb::connection::Connection;
use xkeysym::key;

use crate::contest::{nearly_win, send_move};
use crate::manual::make;
use crate::support::{Desk, Game, Home, Outcome, data, run, succeed, until};

const SCORES: &str = "a stage/var/games/xpuzzles/rubik.scores";

/// Its accounts have numbers and no names.
struct Machine(Home);

impl Machine {
    fn install() -> Option<Self> {
        let is_root = rustix::process::getuid().is_root();
        if !is_root || !run(Command::new("unshare").args(["--mount", "true"]), b"").status.success()
        {
            eprintln!("not tested: it takes root, with the right to mount");
            return None;
        }
        let stage = Home::new();
        fs::set_permissions(stage.path(""), Permissions::from_mode(0o755)).unwrap();
        assert_eq!(make(&stage, "install"), "");
        Some(Self(stage))
    }

    fn games_group(&self) -> u32 {
        self.0.path(SCORES).metadata().unwrap().gid()
    }

    /// The installed program, run by an account that now owns a home.
    fn xrubik(&self, home: &Home, id: u32, is_member: bool, arguments: &[&str]) -> Command {
        let mut chown = Command::new("chown");
        chown.args(["-R", &format!("{id}:{id}")]).arg(home.path(""));
        succeed(chown);
        let groups = if is_member { "--groups=games" } else { "--clear-groups" };
        let mut command = home.program("unshare");
        command.args(["--mount", "sh", "-c", r#"mount -n --bind "$0" /var && exec "$@""#]);
        command.arg(self.0.path("a stage/var"));
        command.args(["setpriv", &format!("--reuid={id}"), &format!("--regid={id}"), groups]);
        command.arg(self.0.path("a stage/opt/bin/xrubik")).args(arguments);
        command.env_remove("XRUBIK_MACHINE_SCORES").env("LOGNAME", format!("player{id}"));
        command
    }

    fn outcome(&self, id: u32, arguments: &[&str]) -> Outcome {
        let home = Home::new();
        Outcome::of(&mut self.xrubik(&home, id, false, arguments), b"")
    }
}

#[test]
fn three_accounts_compete_at_once_and_the_program_holds_no_group_of_games() {
    let Some(machine) = Machine::install() else { return };
    let (desk, homes) = (Desk::new(), [Home::new(), Home::new(), Home::new()]);
    let inode = machine.0.path(SCORES).metadata().unwrap().ino();
    let start = |(home, (id, is_member))| {
        let command = machine.xrubik(home, id, is_member, &["-size", "2", "-delay", "0"]);
        let game = Game::launch(&desk, home, command);
        let (last, moves) = nearly_win(&game);
        (game, last, moves, id)
    };
    let accounts = [(61_001, true), (61_002, true), (61_003, false)];
    let games: Vec<_> = homes.iter().zip(accounts).map(start).collect();
    let last_moves: Vec<_> = games.iter().map(|(game, last, ..)| send_move(game, *last)).collect();
    last_moves.iter().for_each(|send| send());
    desk.connection.flush().unwrap();
    for (game, _, _, id) in &games {
        until("the solve is announced", || game.title().ends_with('!'));
        assert!(!game.output().contains("warning"), "{}", game.output());
        for thread in fs::read_dir(format!("/proc/{}/task", game.process.0.id())).unwrap() {
            let Ok(status) = fs::read_to_string(thread.unwrap().path().join("status")) else {
                continue;
            };
            // Real, effective, saved, and for files.
            assert!(status.contains(&format!("\nGid:\t{id}\t{id}\t{id}\t{id}\n")), "{status}");
        }
        assert_eq!(game.home.path("rubik.log").metadata().unwrap().gid(), *id);
    }
    let json: Value =
        machine.outcome(61_004, &["ranking", "-format", "json"]).stdout.parse().unwrap();
    assert_eq!(json["file"], "/var/games/xpuzzles/rubik.scores");
    let ranked = json["rankings"][0]["by_moves"].as_array().unwrap();
    for (_, _, moves, id) in &games {
        let is_it = |row: &Value| row["user"] == format!("player{id}") && row["moves"] == *moves;
        assert!(ranked.iter().any(is_it), "{json}");
    }
    let leader = ranked[0]["user"].as_str().unwrap();
    assert!(machine.0.read(SCORES).contains(&format!("\n{} {leader}\n", ranked[0]["moves"])));

    let refusal = machine.outcome(61_003, &["ranking", "-remove", leader]);
    assert!(refusal.status == Some(1) && refusal.stderr.contains("only the owner"), "{refusal:?}");
    assert_eq!(machine.outcome(0, &["ranking", "-remove", leader]).status, Some(0));
    assert!(!machine.0.read(SCORES).contains(leader));
    // The games that are running could not open another.
    assert_eq!(machine.0.path(SCORES).metadata().unwrap().ino(), inode);
}

#[test]
fn no_option_lends_the_group_to_another_file() {
    let Some(machine) = Machine::install() else { return };
    let (home, other) = (Home::new(), "a stage/var/games/other.scores");
    machine.0.write(other, "");
    std::os::unix::fs::chown(machine.0.path(other), None, Some(machine.games_group())).unwrap();
    fs::set_permissions(machine.0.path(other), Permissions::from_mode(0o664)).unwrap();
    home.write("games", crate::exchange::game("eve", 1, 1));
    home.write("own", "");
    let ranking = "/var/games/xpuzzles/rubik.scores.ranking";
    std::os::unix::fs::symlink(ranking, home.path("own.ranking")).unwrap();
    for file in ["/var/games/other.scores", ranking, "own"] {
        let arguments = ["ranking", "-import", "games", "-scoreFile", file];
        let outcome = Outcome::of(&mut machine.xrubik(&home, 61_001, false, &arguments), b"");
        assert!(outcome.stderr.contains("Permission denied"), "{outcome:?}");
    }
    assert_eq!(machine.0.read(other) + &machine.0.read(&format!("{SCORES}.ranking")), "");
}

#[test]
fn fonts_the_clipboard_and_sound_work_when_it_is_so_installed() {
    let Some(machine) = Machine::install() else { return };
    let (desk, home) = (Desk::new(), Home::new());
    #[cfg(feature = "sound")]
    let pulse = crate::sounds::PulseAudio::start(&home);
    let sound = if cfg!(feature = "sound") { "-sound" } else { "-nosound" };
    let options = ["-font", "DejaVu Serif-12", "-moves", "R U2", sound];
    let command = machine.xrubik(&home, 61_001, false, &options);
    #[cfg(feature = "sound")]
    let command = crate::sounds::with_own_server(&home, command);
    let game = Game::launch(&desk, &home, command);
    desk.chord(&[key::Control_L, key::Insert]);
    let pasted = || Outcome::of(&mut desk.tool("xclip", &["-o", "-selection", "clipboard"]), b"");
    until("the moves are copied", || pasted().stdout == "R U2");
    #[cfg(feature = "sound")]
    assert!(pulse.peak_of_a_move(&game) > 0.1);
    assert_eq!(game.output(), "");
}

#[test]
fn the_records_that_are_there_outlast_install_and_uninstall() {
    let Some(Machine(stage)) = Machine::install() else { return };
    let played = fs::read_to_string(data("scores/played_all.scores")).unwrap();
    let blank = |line: &str| if line.is_empty() { "\n" } else { "-1 noaccess\n" };
    assert_eq!(stage.read(SCORES), played.lines().map(blank).collect::<String>());
    let ranking = format!("{SCORES}.ranking");
    fs::remove_file(stage.path(SCORES)).unwrap();
    stage.write(SCORES, &played);
    stage.write(&ranking, "games\n");
    for target in ["install", "uninstall"] {
        make(&stage, target);
        assert_eq!([stage.read(SCORES), stage.read(&ranking)], [played.as_str(), "games\n"]);
        assert_eq!(stage.path(SCORES).metadata().unwrap().mode() & 0o777, 0o664);
    }
}
