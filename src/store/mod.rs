//! Everything kept on disk, and how it is written safely. `docs/records.md` has the rules.
//!
//! Most of this runs on the event loop, so waits are bounded, and only regular files are opened.

mod access;
pub mod backup;
pub mod cache;
pub mod daily;
pub mod exchange;
mod files;
pub mod fonts;
pub mod group;
pub mod history;
mod journal;
pub mod kept;
#[cfg(test)]
mod own_process;
pub mod own_records;
pub mod photos;
pub mod preferences;
pub mod progress;
mod ranking;
mod replace;
mod scores;
mod temporary;

use std::path::{Path, PathBuf};
use std::{env, io};

pub use ranking::{ContestReading, Wanted};
pub use replace::replace;
pub use scores::Scores;

use crate::config::{Settings, harmless};
use crate::records::name;

/// Who is playing, as the name is spelt.
pub fn user_name(settings: &Settings) -> String {
    let login = ["LOGNAME", "USER"].into_iter().filter_map(|variable| env::var(variable).ok());
    let account = std::iter::once_with(|| whoami::username().ok()).flatten();
    let mut names = settings.user_name.clone().into_iter().chain(login).chain(account);
    name::spelt(&names.find(|name| !name.trim().is_empty()).unwrap_or_default())
}

/// The system's name for the account. Unlike the player's name, it cannot be chosen.
pub fn account() -> String {
    let number = |_| format!("#{}", rustix::process::getuid().as_raw());
    name::safe(&whoami::username().unwrap_or_else(number))
}

/// The player's own folder, which need not exist yet.
fn data_folder() -> Result<PathBuf, String> {
    let data = dirs::data_dir().ok_or("there is no home directory to keep games in")?;
    Ok(data.join("xrubik"))
}

/// One line for the player, such as `cannot write rubik.scores: Permission denied`.
pub fn cannot(verb: &str, path: &Path, error: &io::Error) -> String {
    let cause = error.to_string();
    let cause = cause.split(" (os error").next().unwrap_or_default();
    format!("cannot {verb} {}: {cause}", shown(path))
}

pub fn shown(path: &Path) -> String {
    harmless(&path.to_string_lossy())
}
