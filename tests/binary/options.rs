//! Options and resources, seen through the commands.

use std::ffi::OsStr;
use std::fs;
use std::os::unix::ffi::OsStrExt;
use std::process::Command;

use crate::support::{COLOURS, Desk, Game, Home, Outcome, XRUBIK, succeed};

const SHOW: [&str; 3] = ["show", "-format", "log"];

/// The width of the puzzle that a run of `SHOW` prints, and its warnings.
fn width_and_warnings(command: &mut Command) -> (usize, String) {
    let outcome = Outcome::of(command, b"");
    assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
    let width = outcome.stdout.lines().find_map(|line| line.strip_prefix("sizex:")).unwrap();
    (width.trim().parse().unwrap(), outcome.stderr)
}

fn width(command: &mut Command) -> usize {
    let (width, warnings) = width_and_warnings(command);
    assert_eq!(warnings, "");
    width
}

#[test]
fn help_and_version_need_no_display() {
    let home = Home::new();
    let help = home.output(&["-help"]);
    assert!(help.starts_with("Usage: xrubik") && help.contains("\n  -[no]orient  "), "{help}");
    assert!(help.lines().all(|line| line.len() <= 80), "{help}");
    for arguments in [&["--help"][..], &["-h"], &["help"], &["solve", "-help"], &["help", "solve"]]
    {
        assert_eq!(home.output(arguments), help);
    }
    let first_line = format!("Rubik Version {}\n", env!("CARGO_PKG_VERSION"));
    for arguments in [&["-version"][..], &["--version"], &["-vers"], &["-xrm", "*versionOnly: on"]]
    {
        assert!(home.output(arguments).starts_with(&first_line));
    }
    assert!(home.output(&["-xrm", "*scoreOnly: on"]).contains("HALL OF FAME"));
}

#[test]
fn playing_without_a_display_is_an_error_of_one_line() {
    let outcome = Home::new().run(&["-view", "9", "-bw", "2", "+synchronous", "-geom", "-0+0"]);
    assert_eq!(outcome.status, Some(1));
    assert_eq!(outcome.stderr, "xrubik: cannot open a display: DISPLAY is not set\n");
}

#[test]
fn commands_do_without_a_display_that_will_not_open() {
    assert_eq!(width(Home::new().command(&SHOW).env("DISPLAY", "nonsense")), 3);
}

#[test]
fn bad_usage_is_refused_in_one_line_that_names_the_cause() {
    let home = Home::new();
    for (arguments, cause) in [
        ("-frobnicate", "unknown option \"-frobnicate\""),
        ("-sc", "-sc is ambiguous"),
        ("-sizex", "-sizex needs a value"),
        ("--mono=no", "-mono takes no value"),
        ("slove", "\"slove\" is not a command"),
        ("show -moves R U", "unexpected \"U\""),
        ("show -nosound", "-nosound does not apply to \"xrubik show\", only to the game"),
        ("-count 2", "-count does not apply to the game, only to \"xrubik scramble\""),
        ("show -load x -seed 1", "-load and -seed cannot be used together"),
        ("-sizex 101", "-sizex: 101 is not between 1 and 100"),
        ("-sizez 99999999999999999999999", "is not between 1 and 100"),
        ("-size 3x0x3", "-size: a side of 0"),
        ("-seed -1", "-seed: \"-1\" is not a whole number"),
        ("-replay 0", "-replay: \"0\" is not a whole number from 1"),
        ("scramble -count many", "-count: \"many\""),
        ("-solver best", "there are cubist, short"),
        ("-notation morse", "there are wca, classic"),
        ("-keys dvorak", "there are standard, speedcubing"),
    ] {
        let outcome = home.run(&arguments.split(' ').collect::<Vec<_>>());
        assert_eq!((outcome.status, outcome.stdout.as_str()), (Some(1), ""), "{arguments}");
        assert_eq!(outcome.stderr.lines().count(), 1, "{}", outcome.stderr);
        assert!(outcome.stderr.contains(cause), "{arguments}: {}", outcome.stderr);
    }
}

#[test]
fn a_side_that_the_original_warned_of_warns_once_and_runs() {
    let home = Home::new();
    for side in ["0", "-3", "abc"] {
        let (width, warnings) = width_and_warnings(home.command(&SHOW).args(["-sizex", side]));
        assert_eq!((width, warnings.lines().count()), (3, 1));
        assert!(warnings.starts_with("xrubik: warning: -sizex: "), "{warnings}");
    }
}

#[test]
fn each_bad_resource_warns_once_by_name() {
    let home = Home::new();
    let names = ["sizex", "orient", "view", "delay", "geometry", "solver", "keys", "translations"];
    home.write("Rubik", names.map(|name| format!("Rubik*{name}: nonsense\n")).concat());
    let (width, warnings) = width_and_warnings(&mut home.command(&SHOW));
    assert_eq!((width, warnings.lines().count()), (3, names.len()), "{warnings}");
    for name in names {
        assert!(warnings.contains(&format!("resource {name}: \"nonsense\"")), "{warnings}");
    }
}

#[test]
fn a_malformed_line_for_us_draws_one_warning_with_its_place_and_cause() {
    let home = Home::new();
    for (text, side, cause) in [
        ("XTerm*font = a\nRubik*sizex = 4", 3, "line 2: \"Rubik*sizex = 4\" is ignored: a colon"),
        ("Rubik*sizex 4", 3, "line 1: \"Rubik*sizex 4\" is ignored: a colon"),
        ("Rubik*sizeX: 4", 3, "line 1: \"Rubik*sizeX: 4\" is ignored: there is no resource"),
        ("! mine\rRubik*size: 4\rRubik*sizey: 2\r", 4, "line 1: it ends in CR alone"),
    ] {
        home.write(".Xdefaults", text);
        let (width, warnings) = width_and_warnings(&mut home.command(&SHOW));
        assert_eq!((width, warnings.lines().count()), (side, 1), "{warnings}");
        assert!(warnings.contains(&format!("~/.Xdefaults, {cause}")), "{warnings}");
    }
}

#[test]
fn a_scheme_from_an_option_or_the_game_beats_a_face_colour_resource() {
    let (desk, home) = (Desk::new(), Home::new());
    home.write("Rubik", "*faceColor0: Red\n*translations: #override <Key>j: Scheme(western)");
    assert!(home.output(&["show", "-scheme", "western"]).trim_start().starts_with("W W W"));
    let game = Game::start(&desk, &home, &[]);
    game.await_colour(game.sticker(0, 2), COLOURS[0]);
    desk.type_text("j");
    game.await_colour(game.sticker(0, 2), 0xf7f7f4);
}

#[test]
fn arguments_need_not_be_utf_8() {
    let home = Home::new();
    let odd = OsStr::from_bytes(b"-\xff\xfe");
    fs::write(home.path("").join(odd), home.output(&["show", "-format", "log", "-size", "5"]))
        .unwrap();
    let options = ["-load", "-name", "-xrm"].map(|option| [option.as_ref(), odd]);
    assert_eq!(width(home.command(&SHOW).args(options.as_flattened())), 5);
    for before in [&[][..], &["-size"], &["-seed"], &["-moves"], &["-facelets"], &["-format"]] {
        let outcome = Outcome::of(home.command(&["show"]).args(before).arg(odd), b"");
        assert_eq!(outcome.status, Some(1), "{before:?}: {}", outcome.stderr);
    }
}

#[test]
fn each_source_of_resources_beats_the_one_before() {
    let home = Home::new();
    let host = rustix::system::uname().nodename().to_str().unwrap().to_owned();
    let mut command = home.command(&SHOW);
    command.env("XAPPLRESDIR", home.path("folder"));
    let files = ["app-defaults/Rubik", "Rubik", "folder/Rubik", ".Xdefaults"];
    for (side, file) in (4..).zip(files.into_iter().chain([&*format!(".Xdefaults-{host}")])) {
        home.write(file, format!("Rubik*sizex: {side}"));
        assert_eq!(width(&mut command), side, "{file}");
    }
    home.write("environment", "Rubik*sizex: 10");
    assert_eq!(width(command.env("XENVIRONMENT", home.path("environment"))), 10);
    assert_eq!(width(command.args(["-xrm", "Rubik*sizex: 11", "-xrm", "*sizey: 2"])), 11);
    assert_eq!(width(command.args(["-sizex", "12", "-xrm", "xrubik.rubik.sizex: 13"])), 12);
}

#[test]
fn the_servers_resources_replace_xdefaults_and_a_screens_beat_them() {
    let (desk, home) = (Desk::with("8x8x24", &["-screen", "1", "8x8x24"]), Home::new());
    let width_on =
        |screen| width(home.command(&SHOW).arg(format!("-display={}.{screen}", desk.display)));

    home.write(".Xdefaults", "xrubik*sizex: 4");
    assert_eq!([0, 1].map(width_on), [4, 4]);
    desk.load_resources(0, "RESOURCE_MANAGER", "Rubik*sizex:\t5\n");
    assert_eq!([0, 1].map(width_on), [5, 5]);
    desk.load_resources(1, "SCREEN_RESOURCES", "Rubik*sizex:\t6\n");
    assert_eq!([0, 1].map(width_on), [5, 6]);
}

#[test]
fn a_specific_entry_in_a_weak_source_beats_a_loose_one_in_a_strong_source() {
    let home = Home::new();
    home.write("Rubik", "xrubik.rubik.sizex: 4\nsmall.rubik.sizex: 2");
    assert_eq!(width(home.command(&SHOW).args(["-xrm", "*sizex: 5"])), 4);
    assert_eq!(width(home.command(&SHOW).args(["-name", "small"])), 2);
}

#[test]
fn the_users_search_path_replaces_the_usual_places() {
    let home = Home::new();
    home.write("Rubik", "*sizex: 4");
    home.write(".Xresources", "*sizex: 9");
    let mut command = home.command(&SHOW);
    command.env("XUSERFILESEARCHPATH", "missing/%N:%l/%N%C").env("LANG", "de_AT.UTF-8");
    assert_eq!(width(&mut command), 3);
    home.write("de/Rubik", "*sizex: 5");
    assert_eq!(width(&mut command), 5);
    home.write("fr/Rubik-big", "*sizex: 6");
    assert_eq!(width(command.args(["-xnllanguage", "fr", "-xrm", "*customization: -big"])), 6);
}

#[test]
fn defaults_that_the_system_file_repeats_do_not_shadow_the_user() {
    let home = Home::new();
    home.write(".Xdefaults", "*sizex: 5");
    home.write("app-defaults/Rubik", "Rubik*sizex: 3\nRubik*pixmapSize: 16");
    assert_eq!(width(&mut home.command(&SHOW)), 5);
    home.write("app-defaults/Rubik", "Rubik*sizex: 4");
    assert_eq!(width(&mut home.command(&SHOW)), 4);
}

#[test]
fn an_include_is_relative_to_the_file_that_has_it() {
    let home = Home::new();
    home.write(".Xdefaults", "#include \"missing\"\n  # include \"x/games\"\n");
    home.write("x/games", "*sizex: 4\n#include \"cube\"");
    home.write("x/cube", "*sizex: 5");
    assert_eq!(width(&mut home.command(&SHOW)), 5);
}

#[test]
fn a_resource_file_without_end_draws_one_warning() {
    let home = Home::new();
    home.write("Rubik", "#include \"Rubik\"\n#include \"Rubik\"\n*sizex: 4");
    home.write(".Xdefaults", "*sizex: 5\n".repeat(500_000));
    let (width, warnings) = width_and_warnings(&mut home.command(&SHOW));
    assert_eq!((width, warnings.lines().count()), (4, 2), "{warnings}");
    assert!(warnings.contains("include itself") && warnings.contains("over 4 MiB"), "{warnings}");
}

#[test]
fn a_pipe_among_the_resource_files_draws_a_warning_and_is_not_waited_for() {
    let home = Home::new();
    succeed(home.program("mkfifo").args(["pipe", ".Xdefaults"]));
    home.write("Rubik", "#include \"pipe\"\n*sizex: 4");
    let (width, warnings) =
        width_and_warnings(home.command(&SHOW).env("XENVIRONMENT", "/dev/null"));
    assert_eq!((width, warnings.matches("not a regular file\n").count()), (4, 2), "{warnings}");
    assert_eq!(warnings.lines().count(), 2);
}

#[test]
fn the_app_defaults_under_the_programs_own_prefix_are_read() {
    let home = Home::new();
    home.write(".local/share/X11/app-defaults/Rubik", "xrubik*sizex: 4");
    let install = ["-D", XRUBIK, ".local/bin/xrubik"];
    succeed(home.program("install").args(install));
    let mut command = home.program(home.path(".local/bin/xrubik").to_str().unwrap());
    assert_eq!(width(command.args(SHOW)), 3);
    assert_eq!(width(command.env_remove("XFILESEARCHPATH")), 4);
}

#[test]
fn a_bare_file_name_opens_that_game() {
    let home = Home::new();
    home.write("my game", home.output(&["show", "-format", "log", "-size", "5"]));
    assert_eq!(width(home.command(&SHOW).arg("my game")), 5);
    Game::start(&Desk::new(), &home, &["my game"]).await_title("5x5x5");
}

#[test]
fn a_scheme_gives_the_commands_its_letters_and_a_face_overrides_one() {
    let home = Home::new();
    let letters = |options: &[&str]| {
        let net = home.output(&[&["show", "-size", "1"], options].concat());
        net.split_whitespace().collect::<String>()
    };
    assert_eq!(letters(&["-scheme", "western"]), "WOGRBY");
    assert_eq!(letters(&["-scheme", "contrast", "-face0", "pink"]), "POCRBY");
    assert_eq!(letters(&["-scheme", "western", "-face0", "#222"]), "WOGRBY");
    let lesson = ["solve", "-moves", "R U", "-format", "lesson", "-scheme", "contrast"];
    assert!(home.output(&lesson).contains("cyan"));
}

#[test]
fn the_initials_of_a_scheme_are_read_as_its_colours() {
    let home = Home::new();
    for scheme in ["classic", "western", "japanese", "contrast"] {
        let show =
            |options: &[&str]| home.output(&[&["show", "-scheme", scheme], options].concat());
        let net = show(&["-seed", "1"]);
        assert_eq!(show(&["-facelets", &net]), net);
        let stickers = show(&["-seed", "1", "-format", "position"]);
        assert_eq!(show(&["-facelets", &net, "-format", "position"]), stickers, "{scheme}");
    }
}

#[test]
fn remembered_choices_reach_the_game_and_show_but_not_solve() {
    let home = Home::new();
    let solve = ["solve", "-seed", "1", "-format", "lesson"];
    let before = home.output(&solve);
    home.write(".config/xrubik/Rubik", "Rubik*scheme: western\nRubik*solver: bowen\n");
    assert_eq!(home.output(&solve), before);
    assert!(home.output(&["show"]).trim_start().starts_with("W W W"));

    // bowen does not solve this size.
    let desk = Desk::new();
    let game = Game::start(&desk, &home, &["-moves", "R", "-face0", "Red"]);
    game.await_colour(game.sticker(0, 2), 0x1fae54);
    desk.type_text("s");
    game.await_colour(game.sticker(0, 2), COLOURS[0]);

    home.write(".Xdefaults", "*scheme: classic");
    assert!(home.output(&["show"]).trim_start().starts_with("R R R"));
}

#[test]
fn control_characters_reach_neither_the_terminal_nor_the_title() {
    let (home, nasty) = (Home::new(), "a\x1b]0;b\x07\u{9b}\r\nc");
    home.write(&format!("{nasty}.log"), "no save file");
    let (option, file) = (format!("-{nasty}"), format!("{nasty}.log"));
    for arguments in [
        &["show", "-load", nasty][..],
        &["show", &file],
        &["show", "-size", nasty],
        &["show", "-format", nasty],
        &["-display", nasty],
        &["-scores", "-scoreFile", &file],
        &[&option],
        &[nasty],
    ] {
        let said = home.run(arguments).stderr;
        assert!(said.lines().all(|line| line.starts_with("xrubik: ")), "{arguments:?}: {said:?}");
        assert!(!said.replace('\n', "").contains(char::is_control), "{said:?}");
    }
    let desk = Desk::new();
    let game = Game::start(&desk, &home, &["-title", nasty]);
    assert!(desk.text(game.net, "_NET_WM_NAME").starts_with("a?]0;b????c "));
}
