//! `-photos`, on rendered photos of a cube.

#[allow(dead_code, reason = "the unit tests need more of it than we do")]
#[path = "../../src/photos/samples.rs"]
mod samples;

use samples::{Studio, WESTERN};

use crate::entering::{facelets, facelets_after};
use crate::support::{Desk, Game, Home};

const SCRAMBLE: &str = "R U2 F' D L2 B R' U F2 D' L B2 U' R2 F";

/// Fills the folder `cube` as a phone would, and returns the facelets.
fn photograph(home: &Home, moves: &str) -> String {
    let facelets = facelets_after(home, moves);
    let colours: Vec<usize> = facelets.trim().chars().map(|c| "ULFRDB".find(c).unwrap()).collect();
    let studio = Studio::PLAIN;
    for (n, face) in colours.chunks(9).enumerate() {
        let rgb = studio.shoot(face, &WESTERN, n as u64);
        match n {
            0 => home.write("cube/0.png", studio.png(&rgb)),
            _ => home.write(&format!("cube/{n}.JPG"), studio.jpeg(&rgb, n == 1, 6)),
        }
    }
    ["._0.png", "1.HEIC", "1.AAE"].iter().for_each(|name| home.write(&format!("cube/{name}"), "?"));
    facelets
}

fn refusal(home: &Home, folder: &str) -> String {
    let outcome = home.run(&["solve", "-photos", folder]);
    assert_eq!((outcome.status, &*outcome.stdout), (Some(1), ""));
    outcome.stderr
}

#[test]
fn the_commands_and_the_game_start_from_photos() {
    let (home, desk) = (Home::new(), Desk::new());
    let cube = photograph(&home, SCRAMBLE);
    assert_eq!(home.output(&["show", "-photos", "cube", "-format", "facelets"]), cube);
    let solution = home.output(&["solve", "-photos", "cube", "-solver", "beginner"]);
    let end =
        home.output(&["show", "-moves", &format!("{SCRAMBLE} {solution}"), "-format", "position"]);
    assert!(end.ends_with("solved: yes\n"), "{end}");
    let game = Game::start(&desk, &home, &["-photos", "cube"]);
    desk.key(xkeysym::key::Escape);
    assert_eq!(facelets(&game), cube);
}

#[test]
fn a_command_refuses_a_doubtful_reading_and_prints_it() {
    let home = Home::new();
    photograph(&home, "R");
    let message = refusal(&home, "cube");
    assert!(
        message.contains("fit more than one cube") && message.contains("check U1 "),
        "{message}"
    );
    let best = message.lines().map(str::trim).find(|line| line.len() == 54 && !line.contains(' '));
    home.output(&["solve", "-solver", "beginner", "-facelets", best.unwrap()]);
}

#[test]
fn a_folder_without_six_pictures_is_refused() {
    let home = Home::new();
    (1..=5).for_each(|n| home.write(&format!("cube/{n}.jpg"), ""));
    assert!(
        refusal(&home, "cube").contains("cube has 5 pictures (1.jpg, 2.jpg, 3.jpg, 4.jpg, 5.jpg)")
    );
    home.write("cube/6.heic", b"\0\0\0\x18ftypheic");
    assert!(refusal(&home, "cube").contains("6.heic: HEIC pictures cannot be read"));
    (6..=7).for_each(|n| home.write(&format!("cube/{n}.png"), ""));
    assert!(refusal(&home, "cube").contains("cube has 7 pictures"));
    assert!(refusal(&home, "none").contains("cannot read none: No such file"));
}
