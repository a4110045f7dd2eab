//! The group of a program that is installed set-group-id, as games often are.
//!
//! It opens the machine's score file and ranking, and is then given up for good. A library that the
//! player has loaded, as through `.asoundrc`, can write those two files, but no other game's.

use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use rustix::process::{Gid, getegid, getgid};

use super::files;
use super::replace::resolve;

/// Where the original looks too.
const MACHINE_FILE: &str = "/var/games/xpuzzles/rubik.scores";
pub(super) const RANKING_SUFFIX: &str = ".ranking";

static SCORE_FILE: OnceLock<File> = OnceLock::new();
static RANKING: OnceLock<File> = OnceLock::new();

/// To be called first of all: before any thread is started, and before anything is read that the
/// player controls.
pub fn use_and_give_up() -> io::Result<()> {
    if getegid() == getgid() {
        return Ok(());
    }
    let scores = Path::new(MACHINE_FILE);
    let ranking = files::suffixed(scores, RANKING_SUFFIX);
    // Without them, the player has the private records.
    let _ = files::open_to_change(scores).map(|file| SCORE_FILE.set(file));
    let _ = files::open(&ranking, File::options().append(true)).map(|file| RANKING.set(file));
    become_only(getgid())
}

#[cfg(target_os = "linux")]
fn become_only(group: Gid) -> io::Result<()> {
    Ok(rustix::thread::set_thread_res_gid(group, group, group)?)
}

#[cfg(not(target_os = "linux"))]
fn become_only(_: Gid) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}

/// The machine's score file. The group is never used for one that the environment names.
pub(super) fn machine_file() -> PathBuf {
    std::env::var_os("XRUBIK_MACHINE_SCORES").map_or(MACHINE_FILE.into(), PathBuf::from)
}

pub(super) fn is_machine_file(score_file: &Path) -> bool {
    resolve(score_file) == resolve(&machine_file())
}

/// The score file, open for writing, if it is the one that the group opened.
pub(super) fn opened_scores(score_file: &Path) -> Option<&'static File> {
    SCORE_FILE.get().filter(|file| files::is_at(file, score_file))
}

/// Likewise for the ranking of a score file. A link from another's ranking is not enough, or that
/// one's owner could strike entries here.
pub(super) fn opened_ranking(score_file: &Path) -> Option<&'static File> {
    let path = files::suffixed(score_file, RANKING_SUFFIX);
    opened_scores(score_file).and(RANKING.get()).filter(|file| files::is_at(file, &path))
}
