//! Real playback, through ALSA's file plugin.

use std::fs::File;
use std::io::Read;

use xkeysym::key;

use crate::support::{Desk, Game, Home, until};

/// The loudest sample that one move plays.
fn peak_of_a_move(home: &Home, options: &[&str], keys: &str) -> f32 {
    let pipe = home.path("speaker");
    assert!(home.program("mkfifo").arg(&pipe).status().unwrap().success());
    home.write(
        ".asoundrc",
        format!("pcm.!default {{ type file slave.pcm {{ type null }} file {pipe:?} format raw }}"),
    );
    let desk = Desk::new();
    let game = Game::start(&desk, home, options);
    desk.type_text(keys);
    game.drag([2, 0, 0, 0]);
    // Open for writing too, so that opening does not wait for a program that stays silent.
    let mut speaker = File::options().read(true).write(true).open(&pipe).unwrap();
    let mut peak = 0.0f32;
    until("a sound has come and gone", || {
        // The null device has no clock, so the reader sets the pace, at about that of real time.
        let waiting = rustix::io::ioctl_fionread(&speaker).unwrap() as usize;
        let mut samples = vec![0; waiting.min(1920) / 4 * 4];
        speaker.read_exact(&mut samples).unwrap();
        let levels = samples.as_chunks().0.iter().map(|&bytes| f32::from_ne_bytes(bytes).abs());
        let loudest = levels.reduce(f32::max);
        peak = peak.max(loudest.unwrap_or(0.0));
        peak > 0.0 && loudest == Some(0.0)
    });
    assert_eq!(game.output(), "");
    peak
}

#[test]
fn the_built_in_sound_is_played_once_the_at_key_has_turned_it_on() {
    let peak = peak_of_a_move(&Home::new(), &[], "@");
    assert!((0.1..1.0).contains(&peak), "{peak}");
}

#[test]
fn a_sun_audio_file_is_played_at_its_own_level() {
    let home = Home::new();
    // 16-bit mono at 8 kHz, steady at one sixteenth of full scale.
    let header = [0x2e73_6e64u32, 24, 1600, 3, 8000, 1].map(u32::to_be_bytes).concat();
    home.write("move.au", [header, 2048i16.to_be_bytes().repeat(800)].concat());
    let peak = peak_of_a_move(&home, &["-sound", "-moveSound", "move.au"], "");
    assert!((peak - 0.0625).abs() < 0.01, "{peak}");
}

#[test]
fn without_a_device_there_is_one_warning_and_a_working_game() {
    let (desk, home) = (Desk::new(), Home::new());
    home.write(".asoundrc", "pcm.!default { type hw card 31 }");
    let mut game = Game::start(&desk, &home, &["-sound"]);
    game.drag([2, 0, 0, 0]);
    until("it warns", || game.output().contains("warning"));
    game.drag([2, 0, 1, 0]);
    game.await_title("(2/practice)");
    desk.key(key::q);
    assert!(game.exit_status().success());
    assert_eq!(game.output().lines().count(), 1, "{}", game.output());
}

#[test]
fn switching_the_sound_on_names_all_that_is_wrong_each_time() {
    let (desk, home) = (Desk::new(), Home::new());
    home.write(".asoundrc", "pcm.!default { type hw card 31 }");
    let game = Game::start(&desk, &home, &["-moveSound", "missing.au"]);
    let counts =
        || ["missing.au", "audio device"].map(|cause| game.output().matches(cause).count());
    desk.type_text("@");
    until("it warns of both", || counts() == [1, 1]);
    desk.type_text("@@");
    until("it warns again", || counts() == [2, 2]);
}

#[test]
fn a_device_that_fails_during_a_sound_is_closed_and_named() {
    let (desk, home) = (Desk::new(), Home::new());
    let full = "pcm.!default { type file slave.pcm { type null } file \"/dev/full\" format raw }";
    home.write(".asoundrc", full);
    let game = Game::start(&desk, &home, &["-sound"]);
    game.drag([2, 0, 0, 0]);
    until("it warns", || game.output().contains("the audio device has stopped working"));
    let files = std::fs::read_dir(format!("/proc/{}/fd", game.process.0.id())).unwrap();
    let mut open = files.flatten().filter_map(|file| file.path().read_link().ok());
    assert!(open.all(|path| !path.ends_with("full")));
}
