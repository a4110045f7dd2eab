//! For tests that change or kill a whole process: runs one test again in a process of its own.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, thread};

use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

const FOLDER: &str = "XRUBIK_TEST_FOLDER";

/// Runs the calling test again. There, `folder` is the home directory, and [`folder`] gives it back.
pub fn command(folder: &Path) -> Command {
    let mut command = Command::new(env::current_exe().unwrap());
    // The harness names each test's thread after the test.
    command.args([thread::current().name().unwrap(), "--exact", "--nocapture"]).env(FOLDER, folder);
    command.env("HOME", folder).env_remove("XDG_CONFIG_HOME").env_remove("XDG_DATA_HOME");
    command
}

pub fn folder() -> Option<PathBuf> {
    env::var_os(FOLDER).map(PathBuf::from)
}

/// Runs the body of a test in a process of its own, with an empty folder.
pub fn run(body: impl FnOnce(&Path)) {
    if let Some(folder) = folder() {
        return body(&folder);
    }
    let folder = tempfile::tempdir().unwrap();
    let output = command(folder.path()).output().unwrap();
    let passed = String::from_utf8_lossy(&output.stdout).contains("ok. 1 passed");
    assert!(passed, "{}: {}", output.status, String::from_utf8_lossy(&output.stderr));
}

/// `ulimit -f`, in bytes.
pub fn limit_file_size(bytes: Option<u64>) {
    let maximum = getrlimit(Resource::Fsize).maximum;
    setrlimit(Resource::Fsize, Rlimit { current: bytes.or(maximum), maximum }).unwrap();
}
