//! A temporary account to run xrubik in.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use super::{run, succeed};

pub const XRUBIK: &str = env!("CARGO_BIN_EXE_xrubik");

/// The path of a file under `tests/data`.
pub fn data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)
}

/// An empty folder that is both home and working directory.
pub struct Home(tempfile::TempDir);

#[derive(Debug)]
pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Outcome {
    pub fn of(command: &mut Command, input: &[u8]) -> Self {
        let output = run(command, input);
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Self {
            status: output.status.code(),
            stdout: text(&output.stdout),
            stderr: text(&output.stderr),
        }
    }
}

impl Home {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    /// A program that sees no display, and neither this machine's app-defaults nor its contest.
    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().current_dir(self.0.path());
        command.env("PATH", std::env::var_os("PATH").unwrap());
        command.env("HOME", self.0.path()).env("LOGNAME", "tester");
        command.env("XFILESEARCHPATH", self.path("app-defaults/%N"));
        command.env("XRUBIK_MACHINE_SCORES", self.path("machine/rubik.scores"));
        command
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = self.program(XRUBIK);
        command.args(arguments);
        command
    }

    pub fn run(&self, arguments: &[&str]) -> Outcome {
        Outcome::of(&mut self.command(arguments), b"")
    }

    /// The output of a run that must succeed.
    pub fn output(&self, arguments: &[&str]) -> String {
        String::from_utf8_lossy(&succeed(self.command(arguments))).into_owned()
    }
}
