//! Playback as on a desktop: through the system's ALSA configuration to a real PulseAudio.

use std::fs::{self, File};
use std::process::{Command, Stdio};

use xkeysym::key;

use crate::support::{Desk, Game, Home, Process, run, until};

/// Keeps a program to the sound server of this home, whether or not that runs.
pub fn with_own_server(home: &Home, mut command: Command) -> Command {
    command.env("PULSE_SERVER", format!("unix:{}", home.path("pulse-socket").display()));
    command.env("XDG_RUNTIME_DIR", home.path(""));
    command.env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}", home.path("none").display()));
    command
}

fn start<'a>(desk: &'a Desk, home: &'a Home, options: &[&str]) -> Game<'a> {
    Game::launch(desk, home, with_own_server(home, home.command(options)))
}

/// A server with a null sink, and a recording of all that the sink is given.
pub struct PulseAudio<'a> {
    home: &'a Home,
    _recorder: Process,
    _server: Process,
}

impl<'a> PulseAudio<'a> {
    pub fn start(home: &'a Home) -> Self {
        let program = |name| with_own_server(home, home.program(name));
        let socket = format!("module-native-protocol-unix socket={:?}", home.path("pulse-socket"));
        let mut server = program("pulseaudio");
        server.args(["-n", "--exit-idle-time=-1", "--realtime=no", "--high-priority=no"]);
        server.args(["-L", "module-null-sink", "-L", &socket]).stderr(Stdio::null());
        let _server = Process(server.spawn().unwrap());
        until("PulseAudio answers", || run(program("pactl").arg("info"), b"").status.success());
        let mut recorder = program("parec");
        recorder.args(["-d", "null.monitor", "--format=float32ne", "--latency-msec=20"]);
        recorder.stdout(File::create(home.path("heard")).unwrap());
        let pulse = Self { home, _recorder: Process(recorder.spawn().unwrap()), _server };
        until("the sink is listened to", || !pulse.levels().is_empty());
        pulse
    }

    fn levels(&self) -> Vec<f32> {
        let bytes = fs::read(self.home.path("heard")).unwrap();
        bytes.as_chunks().0.iter().map(|&sample| f32::from_ne_bytes(sample).abs()).collect()
    }

    /// Makes a move, and returns the loudest sample once a sound has come and gone.
    pub fn peak_of_a_move(&self, game: &Game) -> f32 {
        static SILENCE: [f32; 8000] = [0.0; 8000];
        let (before, mut peak) = (self.levels().len(), 0.0);
        game.drag([2, 0, 0, 0]);
        until("a sound has come and gone", || {
            assert_eq!(game.output(), "");
            let levels = self.levels();
            peak = levels[before..].iter().copied().fold(0.0, f32::max);
            peak > 0.0 && levels.ends_with(&SILENCE)
        });
        peak
    }
}

/// 16-bit mono at 8 kHz, steady at one sixteenth of full scale.
fn sun_audio(samples: usize) -> Vec<u8> {
    let header = [0x2e73_6e64, 24, 2 * samples as u32, 3, 8000, 1].map(u32::to_be_bytes).concat();
    [header, 2048i16.to_be_bytes().repeat(samples)].concat()
}

/// Whether a new stream begins with errors is a matter of chance, so one start would prove little.
#[test]
fn the_first_move_is_heard_at_every_start() {
    let (desk, home) = (Desk::new(), Home::new());
    let pulse = PulseAudio::start(&home);
    for _ in 0..6 {
        let peak = pulse.peak_of_a_move(&start(&desk, &home, &["-sound"]));
        assert!((0.1..1.0).contains(&peak), "{peak}");
    }
}

#[test]
fn a_sun_audio_file_is_played_at_its_own_level_once_the_at_key_has_turned_sound_on() {
    let (desk, home) = (Desk::new(), Home::new());
    let pulse = PulseAudio::start(&home);
    home.write("move.au", sun_audio(4000));
    let game = start(&desk, &home, &["-moveSound", "move.au"]);
    desk.type_text("@");
    let peak = pulse.peak_of_a_move(&game);
    assert!((peak - 0.0625).abs() < 0.01, "{peak}");
}

#[test]
fn a_server_that_ends_during_a_sound_is_named_and_its_successor_is_heard() {
    let (desk, home) = (Desk::new(), Home::new());
    let is_heard = |pulse: &PulseAudio| pulse.levels().iter().any(|&level| level > 0.0);
    let pulse = PulseAudio::start(&home);
    home.write("move.au", sun_audio(80_000));
    let game = start(&desk, &home, &["-sound", "-moveSound", "move.au"]);
    game.drag([2, 0, 0, 0]);
    until("the sound has begun", || is_heard(&pulse));
    drop(pulse);
    until("it warns", || game.output().contains("the audio device has stopped working"));
    let pulse = PulseAudio::start(&home);
    until("a move is heard again", || {
        game.drag([2, 0, 0, 0]);
        game.saved();
        is_heard(&pulse)
    });
}

#[test]
fn without_a_device_there_is_one_warning_and_a_working_game() {
    let (desk, home) = (Desk::new(), Home::new());
    home.write(".asoundrc", "pcm.!default { type hw card 31 }");
    let mut game = start(&desk, &home, &["-sound"]);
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
    let game = start(&desk, &home, &["-moveSound", "missing.au"]);
    let counts =
        || ["missing.au", "audio device"].map(|cause| game.output().matches(cause).count());
    desk.type_text("@");
    until("it warns of both", || counts() == [1, 1]);
    desk.type_text("@@");
    until("it warns again", || counts() == [2, 2]);
}
